//! What can be asked of a recipe: its maze, its steps, and before any work its grid.

use super::{builder::Builder, share::Bias};
use crate::{
    Algorithm, Ends, Error, Footprint, Grid, Maze, Progress, Recipe, Result, Shape, Step, UNWATCHED,
    base::step::Trace,
    design, features,
    generate::kruskal::tuned::Bounds,
    recipe::limits::{MAX_STEPS, check_memory},
    shape::{Masked, with_tiling},
};

const FEW_CELLS: usize = 1 << 16;

impl Recipe {
    /// Makes the maze, in O(cells) time for all but the two random walks.
    ///
    /// # Errors
    /// If an option is out of range, the options cannot combine, or the maze cannot fit in memory.
    pub fn generate(&self) -> Result<Maze> {
        self.generate_with(UNWATCHED)
    }

    /// As [`generate`](Self::generate), telling `progress` how it goes.
    pub fn generate_with(&self, progress: Progress) -> Result<Maze> {
        if let Some(window) = self.window {
            return self.world()?.window_with(window, progress);
        }
        Builder::new(self)?.make(&mut Trace(None), progress)
    }

    /// Makes the maze, and lists each step that its generator took.
    ///
    /// ```
    /// use hedgerow::{Action, Recipe};
    /// let (maze, steps) = Recipe::new(5, 5).seed(7).steps()?;
    /// assert_eq!(steps.len(), 40);
    /// assert_eq!(steps.iter().filter(|step| step.action == Action::Open).count(), maze.passages().count());
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn steps(&self) -> Result<(Maze, Vec<Step>)> {
        if self.window.is_some() {
            return Err(Error::impossible("a window is not made step by step")
                .about("window")
                .remedy("watch a whole maze"));
        }
        let (builder, mut trace) = (Builder::new(self)?, Trace(Some(Vec::new())));
        if builder.grid.cells() > MAX_STEPS / 8 {
            return Err(
                Error::too_large(format!("steps are kept for at most {} cells", MAX_STEPS / 8)).about("rows")
            );
        }
        let maze = builder.make(&mut trace, UNWATCHED)?;
        Ok((maze, trace.0.unwrap_or_default()))
    }

    /// The grid that the maze will have, after the checks that need no work: options and memory.
    pub fn grid(&self) -> Result<Grid> {
        if let Some(window) = self.window {
            return self.world()?.window_grid(window);
        }
        let [rows, cols, levels] = self.net_size(self.check()?)?;
        let cells = Grid::count_cells(self.shape, rows, cols, levels);
        if self.lays_a_route() && cells > design::MAX_CELLS as u128 {
            let error = Error::too_large(format!("a designed maze may have {} cells", design::MAX_CELLS));
            return Err(error.about("rows").remedy("make it smaller"));
        }
        let is_plain = self.lacks_world().is_none();
        let bytes = if is_plain { cells / 4 } else { cells * self.bytes_a_cell() };
        let what =
            || self.describe_cube().unwrap_or_else(|| Grid::describe(self.shape, [rows, cols, levels]));
        check_memory(what, cells, bytes + Bounds::working_bytes(rows, cols)).map_err(|error| {
            let (error, window) = (error.about("rows"), ("window", ""));
            match is_plain {
                false => error.remedy("only Kruskal on plain squares can be larger"),
                true if cfg!(target_family = "wasm") => {
                    error.remedy_with("ask for a part with {}", &[window])
                }
                true => error.remedy_with(
                    "stream it to a file with {}, or ask for a part with {}",
                    &[("format", "maze"), window],
                ),
            }
        })?;
        Grid::new(self.shape, rows.into(), cols.into(), levels.into())?.joined(self.wrap, self.surface)
    }

    /// Refuses a recipe that would fail for any seed, so that a series cannot fail part way, and gives
    /// what any of its mazes may be like. O(cells) with rooms or keys.
    ///
    /// ```
    /// let recipe = hedgerow::Recipe::new(6, 6);
    /// assert!(recipe.clone().rooms(4).check_every_seed().is_ok());
    /// assert!(recipe.rooms(5).check_every_seed().is_err());
    /// ```
    pub fn check_every_seed(&self) -> Result<Footprint> {
        if self.rooms > 0 {
            let Builder { grid, inside, .. } = Builder::new(self)?;
            with_tiling!(grid, |tiling| features::check_rooms(
                Masked { tiling, inside: inside.as_ref() },
                self
            ))?;
        }
        if self.length.is_some() || self.solution_mask.is_some() {
            Builder::new(&Self { difficulty: None, ..self.clone().seed(0) })?.try_route()?;
        }
        if self.keys > 0 && cfg!(feature = "design") {
            Builder::new(self)?.try_keys(&mut Trace(None), UNWATCHED)?;
        }
        self.likely_footprint()
    }

    /// What the maze will be like, with no work, so that an output can refuse it first.
    ///
    /// `None` for a small weave, which may come out with no crossing, and is made in no time.
    pub fn footprint(&self) -> Result<Option<Footprint>> {
        let is_sure = |footprint: &Footprint| !footprint.has_crossings || footprint.grid.cells() > FEW_CELLS;
        Ok(Some(self.likely_footprint()?).filter(is_sure))
    }

    fn likely_footprint(&self) -> Result<Footprint> {
        let mut footprint = Footprint { has_crossings: !self.weave.is_zero(), ..self.grid()?.into() };
        if let Some(window) = self.window {
            footprint.has_ends = self.world()?.ends().map(|end| window.own_cell(end).is_some());
        }
        if let Some(mask) = &self.mask {
            footprint.has_outline = mask.has_outline_on(footprint.grid);
            footprint.cells = (0.75 * mask.coverage(footprint.grid.size()) * footprint.cells as f64) as usize;
        }
        Ok(footprint)
    }

    /// An upper estimate. It also keeps wall numbers within 32 bits wherever they are stored so.
    fn bytes_a_cell(&self) -> u128 {
        let generator = match (self.algorithm, self.shape) {
            (Algorithm::Kruskal, Shape::Square)
                if self.mask.is_none() && !self.is_joined() && self.bias == Bias::NONE =>
            {
                1
            }
            (Algorithm::Kruskal, shape) => shape.row().kruskal_bytes,
            _ => 8,
        };
        let searched = !self.braid.is_zero() || self.ends == Ends::Farthest;
        let others = [
            (self.mask.is_some(), 24),
            (features::is_spliced(self), 24),
            (searched, 8),
            (self.lays_a_route(), 160),
            (self.keys > 0, 24),
        ];
        others.into_iter().filter(|&(used, _)| used).map(|(_, bytes)| bytes).fold(generator, u128::max)
    }
}
