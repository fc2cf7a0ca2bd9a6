//! The steps from a checked recipe to its maze.

use super::{ends, joins};
use crate::{
    Bits, Cell, Ends, Error, Grid, Maze, Parts, Progress, Recipe, Result, Seed, UNWATCHED,
    base::{progress::stages, step::Trace},
    contest,
    design::{self, Brief},
    features::{self, keys::PlacedDoors},
    random::{Purpose, Stream, key},
    shape::{Masked, with_tiling},
};

/// What does not depend on the seed.
pub(super) struct Builder<'a> {
    pub recipe: &'a Recipe,
    pub grid: Grid,
    pub inside: Option<Bits>,
    /// Where the mask says so, the cells at which to start, and those at which to end.
    places: Option<[Vec<Cell>; 2]>,
    start: Cell,
    end: Cell,
}

/// What came of one seed.
pub(super) enum Attempt {
    Made(Box<Maze>),
    /// The solution cannot draw its picture.
    PictureTooFine,
    /// Only this many of the keys fit.
    RoomForKeys(usize),
}

impl<'a> Builder<'a> {
    pub fn new(recipe: &'a Recipe) -> Result<Self> {
        let grid = recipe.grid()?;
        let inside = recipe
            .mask
            .as_ref()
            .map(|mask| with_tiling!(grid, |tiling| mask.cells_of(tiling)))
            .transpose()?
            .or_else(|| grid.net()?.inside());
        let contains = |&cell: &Cell| inside.as_ref().is_none_or(|inside| inside.get(cell as usize));
        let floor = 0..grid.floor_cells() as Cell;
        let [first, last] =
            [floor.clone().find(contains), floor.clone().rfind(contains)].map(Option::unwrap_or_default);
        let masked = recipe.mask.as_ref().zip(inside.as_ref());
        let places =
            masked.and_then(|(mask, inside)| with_tiling!(grid, |tiling| mask.end_places(tiling, inside)));
        let places = places.or_else(|| joins::rims(grid));
        let (start, end) = match (&places, grid.hub()) {
            _ if grid.is_joined() && recipe.ends != Ends::Centre => joins::opposite_ends(grid).into(),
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

    pub fn make(&self, trace: &mut Trace, progress: Progress) -> Result<Maze> {
        let recipe = self.recipe;
        if recipe.is_designed() && !cfg!(feature = "design") {
            Err(no_designs())
        } else if recipe.contest && cfg!(feature = "design") {
            let Seed(seed) = recipe.seed_or_random();
            let parts = contest::make(self.grid, seed, trace)?;
            Ok(Maze::trusted(parts).made_from(Some(recipe.clone().seed(seed))))
        } else if recipe.keys > 0 && cfg!(feature = "design") {
            self.make_locked(trace, progress)
        } else {
            self.try_make(false, trace, progress)?.ok_or_else(|| self.too_fine(progress))
        }
    }

    /// Fails unless the route that no seed changes can be laid.
    pub fn try_route(&self) -> Result<()> {
        self.try_make(true, &mut Trace(None), UNWATCHED)?.map(drop).ok_or_else(|| self.too_fine(UNWATCHED))
    }

    /// `None` if the solution cannot draw its picture.
    fn try_make(&self, is_trial: bool, trace: &mut Trace, progress: Progress) -> Result<Option<Maze>> {
        let attempt = self.attempt(self.recipe.seed_or_random().0, is_trial, trace, progress)?;
        Ok(if let Attempt::Made(maze) = attempt { Some(*maze) } else { None })
    }

    pub fn attempt(
        &self,
        seed: u64,
        is_trial: bool,
        trace: &mut Trace,
        progress: Progress,
    ) -> Result<Attempt> {
        let (recipe, has_keys) = (self.recipe, self.recipe.keys > 0 && cfg!(feature = "design"));
        let (is_spliced, is_designed, has_loops) =
            (features::is_spliced(recipe), recipe.lays_a_route(), features::has_loops(recipe));
        let is_farthest = recipe.ends == Ends::Farthest;
        let mut next = stages(progress, &[true, is_spliced, is_designed, has_loops, is_farthest]);
        let mut parts = with_tiling!(self.grid, |tiling| {
            let floor = Masked { tiling, inside: self.inside.as_ref() };
            let mut parts = self.carve(floor, seed, trace, &next())?;
            if is_spliced {
                features::splice(floor, &mut parts, recipe, seed, trace, &next())?;
            }
            parts.picture = recipe
                .solution_mask
                .as_ref()
                .filter(|_| cfg!(feature = "design"))
                .map(|picture| picture.cells_drawn(floor));
            parts
        });
        parts.inside = self.inside.clone();
        parts.outline = recipe.mask.clone().filter(|mask| mask.has_outline_on(self.grid));
        [parts.start, parts.end] = self.chosen_ends(&parts, seed)?.map(Some);
        // A design and locks are made between the ends, so the farthest are those of the maze before them.
        let are_ends_needed = is_designed || has_keys;
        if is_farthest && are_ends_needed {
            parts = self.between_farthest(parts, &next())?;
        }
        if is_designed && !self.design(&mut parts, seed, is_trial, trace, &next())? {
            return Ok(Attempt::PictureTooFine);
        }
        let mut doors = None;
        if has_keys {
            let maze = Maze::trusted(parts);
            match PlacedDoors::place(&maze, recipe.keys as usize) {
                Ok(placed) => (doors, parts) = (Some(placed), maze.into_parts()),
                Err(count) => return Ok(Attempt::RoomForKeys(count)),
            }
        }
        if has_loops {
            with_tiling!(self.grid, |tiling| features::add_loops(
                Masked { tiling, inside: self.inside.as_ref() },
                &mut parts,
                doors.as_ref().map(|doors| &doors.zones[..]),
                recipe,
                seed,
                trace,
                &next()
            ))?;
        }
        if let Some(doors) = doors {
            match doors.lock(Maze::trusted(parts)) {
                Ok(locked) => parts = locked,
                Err(count) => return Ok(Attempt::RoomForKeys(count)),
            }
        }
        if is_farthest && !are_ends_needed {
            parts = self.between_farthest(parts, &next())?;
        }
        let own = self.recipe_of(&parts, seed);
        Ok(Attempt::Made(Maze::trusted(parts).made_from(Some(own)).into()))
    }

    /// Reworks the maze as the recipe asks. `false` if the solution cannot draw its picture.
    fn design(
        &self,
        parts: &mut Parts,
        seed: u64,
        is_trial: bool,
        trace: &mut Trace,
        progress: Progress,
    ) -> Result<bool> {
        if !cfg!(feature = "design") {
            return Err(no_designs());
        }
        let brief = Brief { difficulty: self.recipe.difficulty, length: self.recipe.length, is_trial };
        let mut design =
            |parts: &mut Parts| design::design(parts, brief, key(seed, Purpose::Design), trace, progress);
        // A picture that cannot be drawn between ends that the seed chose falls back on the usual ones.
        let are_seeded = matches!(self.recipe.ends, Ends::Random | Ends::Farthest) && parts.picture.is_some();
        if !(are_seeded && is_trial) && design(parts)? {
            return Ok(true);
        }
        [parts.start, parts.end] = [self.start, self.end].map(Some);
        Ok(are_seeded && design(parts)?)
    }

    /// The recipe with its seed, and with any ends that were chosen as positions.
    fn recipe_of(&self, parts: &Parts, seed: u64) -> Recipe {
        let mut own = self.recipe.clone().seed(seed);
        if own.ends != Ends::Default {
            [own.start, own.end] = [parts.start, parts.end].map(|end| Some(self.grid.position(end?)));
            own.ends = Ends::Default;
        }
        own
    }

    /// The ends, as far as they do not depend on the walls.
    fn chosen_ends(&self, parts: &Parts, seed: u64) -> Result<[Cell; 2]> {
        let cells =
            || (0..self.grid.cells() as Cell).filter(|&cell| self.inside.is_none() || parts.contains(cell));
        match self.recipe.ends {
            Ends::Random => {
                let count = self.inside.as_ref().map_or(self.grid.floor_cells(), Bits::count)
                    * self.grid.levels() as usize;
                let nth = |nth: usize| {
                    if self.inside.is_none() { nth as Cell } else { cells().nth(nth).unwrap_or_default() }
                };
                let mut random = Stream::new(key(seed, Purpose::Ends));
                let pairs = std::iter::repeat_with(|| ends::two_below(count, &mut random).map(nth));
                if count < 2 {
                    return Err(ends::too_few_cells());
                }
                Ok(design::first_in_reach(
                    parts,
                    self.recipe.length.filter(|_| cfg!(feature = "design")),
                    pairs,
                ))
            }
            Ends::Centre => {
                let top = cells().skip_while(|&cell| self.grid.split(cell).0 + 1 < self.grid.levels());
                Ok([
                    self.start,
                    ends::middle(self.grid, top.filter(|&cell| cell != self.start)).unwrap_or(self.start),
                ])
            }
            Ends::Default | Ends::Farthest => Ok([self.start, self.end]),
        }
    }

    fn between_farthest(&self, parts: Parts, progress: Progress) -> Result<Parts> {
        let maze = Maze::trusted(parts);
        if self.grid.joined_edges() == [true; 2] {
            let [start, end] = joins::farthest_anywhere(&maze, self.start, progress)?.map(Some);
            return Ok(Parts { start, end, ..maze.into_parts() });
        }
        let places = match &self.places {
            Some(places) => places.each_ref().map(|cells| self.grid.on_every_level(cells)),
            None => {
                let border = maze.border();
                [border.clone(), border]
            }
        };
        let [start, end] = ends::farthest(&maze, places, progress)?.map(Some);
        Ok(Parts { start, end, ..maze.into_parts() })
    }

    /// Finds by trial the rows at which every seed can draw the picture.
    fn too_fine(&self, progress: Progress) -> Error {
        const MOST_CELLS: usize = 1 << 18;
        let error =
            Error::impossible(format!("the solution cannot draw its picture in {}", self.grid)).about("rows");
        let mut larger = self.recipe.clone();
        loop {
            larger.rows += larger.rows.div_ceil(12);
            larger.cols = self.recipe.cols.map(|cols| (cols * larger.rows).div_ceil(self.recipe.rows));
            let Some(builder) =
                Builder::new(&larger).ok().filter(|builder| builder.grid.cells() <= MOST_CELLS)
            else {
                return error.remedy("use a bolder, more compact picture");
            };
            match builder.try_make(true, &mut Trace(None), &|_, _| progress(0, 1)) {
                Ok(None) => {}
                Ok(Some(_)) if larger.cols.is_none() => {
                    return error.remedy(format!("it needs {} rows", larger.rows));
                }
                Ok(Some(_)) => {
                    let (rows, cols) = (larger.rows, builder.grid.cols());
                    return error
                        .remedy(format!("leave out the columns, or use {rows} rows and {cols} columns"));
                }
                Err(other) => return other,
            }
        }
    }
}

fn no_designs() -> Error {
    Error::unsupported("this build of Hedgerow leaves out designed mazes")
}
