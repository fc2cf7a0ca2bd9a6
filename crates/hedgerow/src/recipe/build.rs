//! From a recipe to a maze.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::ends;
use crate::{
    Algorithm, Bits, Cell, Difficulty, Ends, Error, Footprint, Grid, Maze, Parts, Progress, Recipe, Result,
    Seed, Shape, Solver, Step, UNWATCHED,
    base::parallel,
    base::progress::stage,
    base::step::Trace,
    features,
    generate::kruskal::tuned::Bounds,
    random::{Purpose, derive, key},
    recipe::limits::{MAX_STEPS, check_memory},
    report,
    shape::{Masked, Tiling, Topology, with_tiling},
};

const CANDIDATES: usize = 32;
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
        let builder = Builder::new(self)?;
        builder.make(builder.pick_seed(progress)?, &mut Trace(None), progress)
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
        let maze = builder.make(builder.pick_seed(UNWATCHED)?, &mut trace, UNWATCHED)?;
        Ok((maze, trace.0.unwrap_or_default()))
    }

    /// The grid that the maze will have, after the checks that need no work: options and memory.
    pub fn grid(&self) -> Result<Grid> {
        if let Some(window) = self.window {
            return self.world()?.window_grid(window);
        }
        let [rows, cols, levels] = self.check()?;
        let cells = Grid::count_cells(self.shape, rows, cols, levels);
        let is_plain = self.lacks_world().is_none();
        let bytes = if is_plain { cells / 4 } else { cells * self.bytes_a_cell() };
        let what = || Grid::describe(self.shape, [rows, cols, levels]);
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
        Grid::new(self.shape, rows.into(), cols.into(), levels.into())
    }

    /// Refuses a recipe that would fail for any seed, so that a series cannot fail part way, and gives
    /// what any of its mazes may be like. O(cells) with rooms.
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
            footprint.cells = (0.75 * mask.coverage(footprint.grid.size()) * footprint.cells as f64) as usize;
        }
        Ok(footprint)
    }

    /// An upper estimate. It also keeps wall numbers within 32 bits wherever they are stored so.
    fn bytes_a_cell(&self) -> u128 {
        let generator = match (self.algorithm, self.shape) {
            (Algorithm::Kruskal, Shape::Square) if self.mask.is_none() => 1,
            (Algorithm::Kruskal, shape) => shape.row().kruskal_bytes,
            _ => 8,
        };
        let searched = !self.braid.is_zero() || self.ends == Ends::Farthest;
        let others = [(self.mask.is_some(), 24), (features::is_spliced(self), 24), (searched, 8)];
        others.into_iter().filter(|&(used, _)| used).map(|(_, bytes)| bytes).fold(generator, u128::max)
    }
}

/// What does not depend on the seed.
struct Builder<'a> {
    recipe: &'a Recipe,
    grid: Grid,
    inside: Option<Bits>,
    /// Where the mask says so, the cells at which to start, and those at which to end.
    places: Option<[Vec<Cell>; 2]>,
    start: Cell,
    end: Cell,
}

impl<'a> Builder<'a> {
    fn new(recipe: &'a Recipe) -> Result<Self> {
        let grid = recipe.grid()?;
        let inside = recipe
            .mask
            .as_ref()
            .map(|mask| with_tiling!(grid, |tiling| mask.cells_of(tiling)))
            .transpose()?;
        let contains = |&cell: &Cell| inside.as_ref().is_none_or(|inside| inside.get(cell as usize));
        let floor = 0..grid.floor_cells() as Cell;
        let [first, last] =
            [floor.clone().find(contains), floor.clone().rfind(contains)].map(Option::unwrap_or_default);
        let masked = recipe.mask.as_ref().zip(inside.as_ref());
        let places =
            masked.and_then(|(mask, inside)| with_tiling!(grid, |tiling| mask.end_places(tiling, inside)));
        let (start, end) = match (&places, grid.hub()) {
            (Some([starts, ends]), _) => (starts[0], ends[ends.len() - 1]),
            // Round a hub, the way leads in from the outermost ring.
            (_, Some(_)) => (grid.row_cells(grid.position(last).row).find(contains).unwrap_or(last), first),
            _ => (first, last),
        };
        let top_level = (grid.cells() - floor.len()) as Cell;
        let given = |position, default| {
            let Some(position) = position else { return Ok(default) };
            let cell = Some(grid.cell_at(position)?).filter(|&cell| contains(&grid.split(cell).1));
            cell.ok_or_else(|| position.outside_mask())
        };
        let start = given(recipe.start, start).map_err(|error| error.about("start"))?;
        let end = given(recipe.end, top_level + end).map_err(|error| error.about("end"))?;
        Ok(Self { recipe, grid, inside, places, start, end })
    }

    fn pick_seed(&self, progress: Progress) -> Result<u64> {
        let Seed(seed) = self.recipe.seed_or_random();
        let Some(difficulty) = self.recipe.difficulty else { return Ok(seed) };
        let done = AtomicU64::new(0);
        let score = |nth: usize| {
            // The shift keeps ids short, and the seed within a JavaScript number.
            let seed = derive(key(seed, Purpose::Candidates), nth as u64) >> 11;
            let maze =
                self.make(seed, &mut Trace(None), &|_, _| progress(done.load(Relaxed), CANDIDATES as u64))?;
            report(progress, done.fetch_add(1, Relaxed), CANDIDATES as u64)?;
            Ok((maze.search(Solver::Bfs).path.map(|path| maze.difficulty(&path)), seed))
        };
        // Large candidates take turns, to stay within the memory that was checked.
        let mut scores: Vec<_> = if self.grid.cells() <= 1 << 22 {
            parallel::map(true, CANDIDATES, score).into_iter().collect::<Result<_>>()?
        } else {
            (0..CANDIDATES).map(score).collect::<Result<_>>()?
        };
        scores.sort_unstable();
        Ok(match difficulty {
            Difficulty::Easy => scores[0].1,
            Difficulty::Medium => scores[CANDIDATES / 2].1,
            Difficulty::Hard => scores[CANDIDATES - 1].1,
        })
    }

    fn make(&self, seed: u64, trace: &mut Trace, progress: Progress) -> Result<Maze> {
        let (inside, is_farthest) = (self.inside.as_ref(), self.recipe.ends == Ends::Farthest);
        let stages = 1 + u64::from(features::stages(self.recipe) > 0) + u64::from(is_farthest);
        let parts = with_tiling!(self.grid, |tiling| {
            let floor = Masked { tiling, inside };
            let mut parts = self.carve(floor, seed, trace, &stage(progress, 0, stages))?;
            features::add(floor, &mut parts, self.recipe, seed, trace, &stage(progress, 1, stages))?;
            parts
        });
        let parts =
            Parts { inside: self.inside.clone(), start: Some(self.start), end: Some(self.end), ..parts };
        let mut recipe = self.recipe.clone().seed(seed);
        recipe.difficulty = None;
        let mut maze = Maze::trusted(parts).made_from(Some(recipe));
        if is_farthest {
            let places = match &self.places {
                Some(places) => places.each_ref().map(|cells| self.grid.on_every_level(cells)),
                None => {
                    let border = maze.border();
                    [border.clone(), border]
                }
            };
            let ends = ends::farthest(&maze, places, &stage(progress, stages - 1, stages))?;
            let [start, end] = ends.map(|cell| Some(maze.position(cell)));
            maze.set_ends(start, end)?;
        }
        Ok(maze)
    }

    /// Each level is a maze of its own, which the features then join.
    fn carve(
        &self,
        floor: Masked<impl Tiling>,
        seed: u64,
        trace: &mut Trace,
        progress: Progress,
    ) -> Result<Parts> {
        let (algorithm, levels) = (self.recipe.algorithm, self.grid.levels() as usize);
        if levels == 1 {
            return Ok(Parts::with_open(self.grid, algorithm.run(&floor, seed, trace, progress)?));
        }
        let mut parts = Parts::closed(self.grid);
        for level in 0..levels {
            let progress = &stage(progress, level as u64, levels as u64);
            report(progress, 0, 1)?;
            let (seed, noted) = (derive(key(seed, Purpose::Levels), level as u64), trace.steps_mut().len());
            let open = algorithm.run(&floor, seed, trace, progress)?;
            parts.open.set_from(level * open.len(), &open, 0, open.len());
            let first = (level * floor.cells()) as Cell;
            for step in &mut trace.steps_mut()[noted..] {
                (step.from, step.to) = (first + step.from, first + step.to);
            }
        }
        Ok(parts)
    }
}
