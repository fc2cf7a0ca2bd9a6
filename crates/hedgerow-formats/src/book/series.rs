use std::collections::HashSet;

use hedgerow::{Maze, Progress, Recipe};

use super::{
    options::{Book, check_count},
    pages,
};
use crate::{Error, Result, writing::in_order};

/// Small mazes repeat, so this many more are tried for each one wanted.
const SPARE: usize = 20;

impl Book {
    /// The first `count` different mazes of a recipe, in rising order of difficulty.
    pub(super) fn series(&self, recipe: &Recipe, count: usize, progress: Progress) -> Result<Vec<Maze>> {
        check_count(count)?;
        pages::check_size(self, recipe.check_every_seed()?.grid)?;
        let recipe = recipe.clone().seed(recipe.seed_or_random());
        let (mut seen, mut scored, mut tried) = (HashSet::new(), Vec::new(), 0);
        while scored.len() < count {
            if tried > SPARE * count + 100 {
                return Err(Error::unsupported(format!(
                    "this recipe gave only {} different mazes",
                    scored.len()
                ))
                .about("count")
                .remedy("make them larger, or ask for fewer"));
            }
            let make = |nth: usize| {
                let maze = recipe.nth((tried + nth) as u64).generate()?;
                Ok((maze.stats().difficulty, maze))
            };
            let wanted = count - scored.len();
            in_order(wanted, progress, make, |(score, maze)| {
                scored.extend(seen.insert(maze.parts().clone()).then_some((score, maze)));
                Ok(())
            })?;
            tried += wanted;
        }
        scored.sort_by_key(|&(score, _)| score);
        Ok(scored.into_iter().map(|(_, maze)| maze).collect())
    }
}
