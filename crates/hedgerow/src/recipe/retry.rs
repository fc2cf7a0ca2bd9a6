//! Keys need a maze with enough side turnings. Where a seed's has too few, other seeds are tried, and
//! the maze's id names the one that served.

use super::builder::{Attempt, Builder};
use crate::{
    Error, Maze, Progress, Recipe, Result, Seed,
    base::step::Trace,
    random::{Purpose, derive, key},
};

impl Builder<'_> {
    /// The maze of a recipe with keys. The last seeds to be tried are those of seed 0, so a recipe
    /// that passes [`try_keys`](Self::try_keys) never fails.
    pub(super) fn make_locked(&self, trace: &mut Trace, progress: Progress) -> Result<Maze> {
        let Seed(seed) = self.recipe.seed_or_random();
        match self.first_to_fit(seed, trace, progress)? {
            Ok(maze) => Ok(maze),
            Err(_) => self.try_keys(trace, progress),
        }
    }

    /// The maze of seed 0, or an error that says how many keys fit whatever the seed.
    pub(super) fn try_keys(&self, trace: &mut Trace, progress: Progress) -> Result<Maze> {
        let mut most = match self.first_to_fit(0, trace, progress)? {
            Ok(maze) => return Ok(maze),
            Err(most) => most,
        };
        while most > 0 {
            let fewer = Recipe { keys: most as u64, ..self.recipe.clone() };
            match Builder::new(&fewer)?.first_to_fit(0, &mut Trace(None), progress)? {
                Ok(_) => break,
                Err(fewer) => most = fewer,
            }
        }
        let cause = match (most, self.recipe.keys) {
            (0, _) => "no key fits".to_owned(),
            (1, keys) => format!("only 1 of {keys} keys fits"),
            (_, keys) => format!("only {most} of {keys} keys fit"),
        };
        let error =
            Error::impossible(cause + ", since each needs a side turning of its own on the way through");
        Err(error.about("keys").remedy("ask for fewer, a larger maze or ends that lie farther apart"))
    }

    /// The first maze that takes all the keys, of `seed` and those that follow from it; or else the
    /// most keys that one of them had room for.
    fn first_to_fit(&self, seed: u64, trace: &mut Trace, progress: Progress) -> Result<Result<Maze, usize>> {
        let others = match self.recipe.difficulty {
            Some(_) => 3,
            None => ((1 << 16) / self.grid.cells() as u64).clamp(3, 63),
        };
        let mut most = 0;
        for seed in [seed].into_iter().chain((0..others).map(|nth| derive(key(seed, Purpose::Retry), nth))) {
            trace.clear();
            match self.attempt(seed, false, trace, progress)? {
                Attempt::Made(maze) => return Ok(Ok(*maze)),
                Attempt::RoomForKeys(count) => most = most.max(count),
                Attempt::PictureTooFine => {}
            }
        }
        Ok(Err(most))
    }
}
