use std::collections::HashSet;

use hedgerow::{Difficulty, Maze, Progress, Recipe};

use super::{
    options::{Book, check_count},
    pages,
};
use crate::{Error, Result, writing::in_order};

/// Small mazes repeat, so this many more are tried for each one wanted.
const SPARE: usize = 20;

impl Book {
    /// `count` different mazes of a recipe, from the easiest to the hardest. Unless it is designed
    /// already, they go through the levels.
    pub(super) fn series(&self, recipe: &Recipe, count: usize, progress: Progress) -> Result<Vec<Maze>> {
        check_count(count)?;
        pages::check_size(self, recipe.check_every_seed()?.grid)?;
        let recipe = recipe.clone().seed(recipe.seed_or_random());
        let ramps = !recipe.is_designed() && !recipe.is_window();
        let (mut seen, mut scored, mut tried) = (HashSet::new(), Vec::new(), 0);
        let mut wanted: Vec<_> =
            (0..count).map(|nth| (2 * nth + 1) * Difficulty::ALL.len() / (2 * count)).collect();
        while !wanted.is_empty() {
            if tried > SPARE * count + 100 {
                let error =
                    Error::unsupported(format!("this recipe gave only {} different mazes", scored.len()));
                return Err(error.about("count").remedy("make them larger, or ask for fewer"));
            }
            let make = |nth: usize| {
                let (recipe, level) = (recipe.nth((tried + nth) as u64), wanted[nth]);
                let maze =
                    if ramps { recipe.difficulty(Difficulty::ALL[level]) } else { recipe }.generate()?;
                Ok((level, maze.stats().difficulty, maze))
            };
            let mut repeated = Vec::new();
            in_order(wanted.len(), progress, make, |(level, score, maze)| {
                match seen.insert(maze.parts().clone()) {
                    true => scored.push(((ramps.then_some(level), score), maze)),
                    // A tiny maze has few designs at one level.
                    false => repeated.push((level + usize::from(tried > 4 * count)) % Difficulty::ALL.len()),
                }
                Ok(())
            })?;
            (tried, wanted) = (tried + wanted.len(), repeated);
        }
        scored.sort_by_key(|&(rank, _)| rank);
        Ok(scored.into_iter().map(|(_, maze)| maze).collect())
    }
}
