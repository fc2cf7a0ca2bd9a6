//! Which maze is number i of a dataset. Stored datasets depend on these rules.

use hedgerow::{
    Cell, Ends, Error, Grid, Maze, Position, Progress, Recipe, Result, Seed, Shape, options::Table,
};
use serde::{Deserialize, Serialize};

use crate::{
    Filter, Split,
    filter::{Found, Miss, Scratch},
    purpose::Purpose,
};

/// The options whose mazes are all in their walls, rooms and two ends. Any other is refused, so that a
/// new one is never ignored.
const HONOURED: &[&str] = &[
    "rows",
    "cols",
    "seed",
    "algorithm",
    "bias",
    "rooms",
    "room_size",
    "braid",
    "percolation",
    "start",
    "end",
    "ends",
    "difficulty",
    "length",
    "contest",
];

/// An endless series of solved mazes. Maze i depends on the options, the seed and i alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sampler {
    recipe: Recipe,
    pub(crate) filter: Filter,
}

/// A sampler that has been checked, with what all its mazes share.
#[derive(Clone, Debug)]
pub(crate) struct CheckedSampler {
    recipe: Recipe,
    filter: Filter,
    pub grid: Grid,
    /// About how many cells of a plain maze take as long as one try.
    pub cost: usize,
    pub tries: usize,
    /// Whether ends that miss the lengths may be moved. A design is made between its own.
    moves_ends: bool,
}

impl Sampler {
    /// The series of [`Recipe::nth`]. A recipe with no seed gets a fresh one.
    pub fn new(recipe: Recipe) -> Self {
        let seed = recipe.seed_or_random();
        Self { recipe: recipe.seed(seed), filter: Filter::default() }
    }

    /// Starts and ends each maze at two different cells, all pairs being as likely. If those miss the
    /// lengths asked for, others are chosen by their distance.
    pub fn random_ends(self) -> Self {
        Self { recipe: self.recipe.ends(Ends::Random), ..self }
    }

    /// Keeps only mazes that pass this filter, in place of any set before.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Keeps only mazes whose shortest path has at least this many moves.
    pub fn min_length(self, moves: u64) -> Self {
        Self { filter: Filter { min_length: moves, ..self.filter }, ..self }
    }

    /// Keeps only mazes whose shortest path has at most this many moves.
    pub fn max_length(self, moves: u64) -> Self {
        Self { filter: Filter { max_length: Some(moves), ..self.filter }, ..self }
    }

    /// Keeps only mazes on this side of the split.
    pub fn split(self, split: Split) -> Self {
        Self { filter: Filter { split: Some(split), ..self.filter }, ..self }
    }

    /// Leaves out each maze with the walls of an earlier one.
    pub fn unique(self) -> Self {
        Self { filter: Filter { unique: true, ..self.filter }, ..self }
    }

    /// The seed of the series.
    pub fn seed(&self) -> Seed {
        self.recipe.seed_or_random()
    }

    /// The grid of every maze, or the reason why a batch of them cannot be made.
    pub fn grid(&self) -> Result<Grid> {
        Ok(self.checked_for_batch()?.grid)
    }

    /// A batch keeps a maze as its id, which a mask does not have.
    pub(crate) fn checked_for_batch(&self) -> Result<CheckedSampler> {
        if self.recipe.has_mask() {
            return Err(Error::impossible(
                "a batch holds whole, flat grids of squares; leave out a mask, an outline or a word",
            ));
        }
        self.checked("a batch")
    }

    /// Checks the options for this `holder` of mazes.
    pub(crate) fn checked(&self, holder: &str) -> Result<CheckedSampler> {
        let (recipe, mut filter) = (self.recipe.clone(), self.filter);
        let grid = recipe.check_every_seed()?.grid;
        if grid.shape() != Shape::Square {
            let cause = format!("{holder} holds mazes of squares, not the {} shape", grid.shape());
            return Err(Error::impossible(cause));
        }
        if let Some(option) =
            recipe.given_rows().map(|row| row.spec.name).find(|name| !HONOURED.contains(name))
        {
            let cause = match option {
                "keys" => "has no locks: a path in it is open from the start",
                _ => "holds whole, flat grids of squares",
            };
            let error = Error::impossible(format!("{holder} {cause}")).about(option);
            return Err(error.remedy_with("leave out {}", &[(option, "")]));
        }
        let are_random = recipe == recipe.clone().ends(Ends::Random);
        // Random ends are two cells, also when they are chosen again.
        filter.min_length = filter.min_length.max((are_random && filter.max_length.is_some()).into());
        filter.check(grid, grid.cells())?;
        let cost = grid.cells() * if recipe.is_designed() { 256 } else { 1 };
        let moves_ends = are_random && !recipe.is_designed();
        Ok(CheckedSampler { recipe, filter, grid, cost, tries: filter.tries(cost), moves_ends })
    }

    pub(crate) fn has_rooms(&self) -> bool {
        self.recipe.given_rows().any(|row| row.spec.name == "rooms")
    }

    /// The recipe of the maze that a seed gave, with the ends that it was given.
    pub(crate) fn recipe_of(&self, seed: u64, [start, end]: [Position; 2]) -> Recipe {
        let recipe = self.recipe.clone().seed(seed);
        let plain = recipe.clone().ends(Ends::Default);
        if recipe == plain { recipe } else { plain.start(start).end(end) }
    }
}

impl CheckedSampler {
    /// Maze `index` of the series of `seed`. The first that is tried is that of [`Recipe::nth`].
    pub fn maze(
        &self,
        seed: Seed,
        index: u64,
        scratch: &mut Scratch,
        progress: Progress,
    ) -> Result<Found<Maze>> {
        let is_designed = self.recipe.is_designed();
        // Designs are slow, and their lengths lie close together.
        let enough = if is_designed { 100 } else { (self.tries / 8).max(1000) };
        self.filter.first_passing(seed.nth(index).0, self.tries, enough, progress, |seed| {
            let mut maze = self.recipe.clone().seed(seed).generate_with(progress)?;
            let is_in_split = self.filter.split.is_none_or(|split| split == Split::of(&maze));
            let kept = |maze| Ok(if is_in_split { Ok(maze) } else { Err(Miss::Split) });
            // A design of the other split is measured too, to learn sooner that no length will do.
            let Some(lengths) = self.filter.lengths().filter(|_| is_in_split || is_designed) else {
                return kept(maze);
            };
            scratch.board.set_maze(&maze);
            let ends = ends_of(&maze).map(|cell| scratch.board.place(cell));
            scratch.sweep.run(&scratch.board, ends, &lengths);
            let length = scratch.sweep.to_target.expect("a generated maze is connected");
            if lengths.contains(&length) {
                return kept(maze);
            } else if !self.moves_ends {
                return Ok(Err(Miss::Length(length)));
            }
            match scratch.ends_apart(ends[0], &lengths, &mut Purpose::Distance.stream(seed)) {
                Ok(ends) => {
                    let [start, end] = ends.map(|place| Some(self.grid.position(scratch.board.cell(place))));
                    maze.set_ends(start, end).map(|()| Ok(maze))
                }
                Err(miss) => Ok(Err(miss)),
            }
        })
    }
}

pub(crate) fn ends_of(maze: &Maze) -> [Cell; 2] {
    [maze.start(), maze.end()].map(|end| end.expect("a whole maze has its ends"))
}
