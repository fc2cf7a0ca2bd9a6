//! Which maze is number i of a dataset. Stored datasets depend on these rules, so they may not change.

use hedgerow::{
    Cell, Ends, Error, Grid, Maze, Position, Progress, Recipe, Result, Seed, Shape, Solver,
    options::Table,
    random::{Stream, derive, mix},
};
use serde::{Deserialize, Serialize};

hedgerow::choices! {
    /// One side of a division of all mazes by their walls alone.
    #[derive(Serialize, Deserialize)]
    pub enum Split for "split" {
        /// Nine tenths of all mazes.
        Train = "train";
        /// The other tenth.
        Test = "test";
    }
}

impl Split {
    /// The side that a maze is on, whatever its ends and however it was made. O(cells).
    pub fn of(maze: &Maze) -> Self {
        let size = u64::from(maze.grid().rows()) << 32 | u64::from(maze.grid().cols());
        let hash = maze.parts().open.words().iter().fold(mix(size), |hash, &word| derive(hash, word));
        if hash.is_multiple_of(10) { Self::Test } else { Self::Train }
    }
}

/// The uses of a maze's seed that are this crate's own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Retries = 100,

    Tokens = 102,
}

impl Purpose {
    pub fn stream(self, seed: u64) -> Stream {
        Stream::new(derive(mix(seed), self as u64))
    }
}

/// An endless series of solved mazes. Maze i depends on the options, the seed and i alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sampler {
    recipe: Recipe,

    min_length: u64,
    split: Option<Split>,
}

/// One solved maze, and the seed from which [`Sampler::recipe_of`] makes it again.
pub(crate) struct Sample {
    pub seed: u64,
    pub maze: Maze,
    pub path: Vec<Cell>,
}

impl Sampler {
    /// The series of [`Recipe::nth`]. A recipe with no seed gets a fresh one.
    pub fn new(recipe: Recipe) -> Self {
        let seed = recipe.seed_or_random();
        Self { recipe: recipe.seed(seed), min_length: 0, split: None }
    }

    /// Starts and ends each maze at two different cells, all pairs being as likely.
    pub fn random_ends(self) -> Self {
        Self { recipe: self.recipe.ends(Ends::Random), ..self }
    }

    /// Keeps only mazes whose shortest path has at least this many moves.
    pub fn min_length(self, moves: u64) -> Self {
        Self { min_length: moves, ..self }
    }

    /// Keeps only mazes on this side of the split.
    pub fn split(self, split: Split) -> Self {
        Self { split: Some(split), ..self }
    }

    /// The seed of the series.
    pub fn seed(&self) -> Seed {
        self.recipe.seed_or_random()
    }

    /// The grid of every maze, or the reason why the series cannot be made.
    pub fn grid(&self) -> Result<Grid> {
        let (grid, options) = (self.recipe.check_every_seed()?.grid, self.recipe.given());
        let given = |names: &[&str]| options.iter().map(|option| option.0).find(|name| names.contains(name));
        let refuse = |cause: String| Err(Error::impossible(cause));
        let longest = grid.cells() as u64 - 1;
        let is_masked = self.recipe.has_mask();
        if grid.shape() != Shape::Square {
            refuse(format!("a batch holds mazes of squares, not the {} shape", grid.shape()))
        } else if let Some(option) = given(&["levels", "weave", "window"]).or(is_masked.then_some("a mask")) {
            refuse(format!("a batch holds whole, flat grids of squares; leave out {option}"))
        } else if self.min_length > longest {
            refuse(format!("no path in {grid} has {} moves: the most is {longest}", self.min_length))
        } else {
            Ok(grid)
        }
    }

    /// Tries seeds until a maze passes the filters. The first is that of [`Recipe::nth`].
    pub(crate) fn sample(&self, grid: Grid, index: u64, progress: Progress) -> Result<Sample> {
        // About a second's work. A split alone fails 400 times running less than once in 10^18.
        let least = if self.split.is_some() { 400 } else { 50 };
        let tries = ((1 << 26) / grid.cells()).clamp(least, 1 << 18);
        let Seed(mut seed) = self.seed().nth(index);
        let (mut retries, mut longest) = (Purpose::Retries.stream(seed), None);
        for tried in 1..=tries {
            let maze = self.recipe_of(seed).generate_with(progress)?;
            if self.split.is_none_or(|split| split == Split::of(&maze)) {
                let path = maze.search(Solver::Bfs).path.expect("a generated maze is connected");
                if path.len() as u64 > self.min_length {
                    return Ok(Sample { seed, maze, path });
                }
                longest = longest.max(Some(path.len() - 1));
            }
            if tried.is_multiple_of(8) && !progress(0, 1) {
                return Err(Error::cancelled());
            }
            seed = retries.draw();
        }
        Err(Error::impossible(match (longest, self.split) {
            (None, Some(split)) => {
                format!(
                    "none of {tries} mazes was in the {split} split: {grid} has too few with these options"
                )
            }
            _ => format!(
                "none of {tries} mazes had a path of {} moves, and the longest had {}; lower min_length",
                self.min_length,
                longest.unwrap_or(0)
            ),
        }))
    }

    pub(crate) fn has_rooms(&self) -> bool {
        self.recipe != self.recipe.clone().rooms(0)
    }

    pub(crate) fn recipe_of(&self, seed: u64) -> Recipe {
        self.recipe.clone().seed(seed)
    }

    /// The id of a maze with these ends, without making it.
    pub(crate) fn id_of(&self, seed: u64, [start, end]: [Position; 2]) -> String {
        let (recipe, plain) = (self.recipe_of(seed), self.recipe_of(seed).ends(Ends::Default));
        if recipe == plain { recipe } else { plain.start(start).end(end) }.id().expect("a batch has no masks")
    }
}
