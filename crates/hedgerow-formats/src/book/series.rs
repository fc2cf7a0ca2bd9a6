//! Different mazes, from the easiest to the hardest.

use std::collections::HashSet;

use hedgerow::{Difficulty, Maze, Parts, Progress, Recipe};

use crate::{Error, Result, writing::in_order};

/// Small mazes repeat, so this many more are tried for each one wanted.
const SPARE: usize = 20;

pub(super) fn of_one_recipe(recipe: &Recipe, count: usize, progress: Progress) -> Result<Vec<Maze>> {
    series(&vec![recipe.clone().seed(recipe.seed_or_random()); count], &mut HashSet::new(), progress)
}

/// A maze for each recipe, none of them `seen` before. Unless they are designed already, they go through
/// the levels. Each recipe needs a seed, from which its mazes draw theirs.
pub(super) fn series(recipes: &[Recipe], seen: &mut HashSet<Parts>, progress: Progress) -> Result<Vec<Maze>> {
    let count = recipes.len();
    // Only mazes of one recipe may change places, since each place has its own caption and look.
    let runs =
        recipes.chunk_by(|a, b| a == b).enumerate().flat_map(|(nth, run)| run.iter().map(move |_| nth));
    let runs: Vec<_> = runs.collect();
    let ramps = |place: usize| !recipes[place].is_designed() && !recipes[place].is_window();
    let (mut scored, mut tried) = (Vec::new(), 0);
    let mut wanted: Vec<_> =
        (0..count).map(|place| (place, (2 * place + 1) * Difficulty::ALL.len() / (2 * count))).collect();
    while !wanted.is_empty() {
        if tried > SPARE * count + 100 {
            let error = Error::unsupported(format!("this recipe gave only {} different mazes", scored.len()));
            return Err(error.about("count").remedy("make them larger, or ask for fewer"));
        }
        let make = |nth: usize| {
            let (place, level) = wanted[nth];
            let recipe = recipes[place].nth((tried + nth) as u64);
            let maze =
                if ramps(place) { recipe.difficulty(Difficulty::ALL[level]) } else { recipe }.generate()?;
            Ok((place, level, maze.stats().difficulty, maze))
        };
        let mut repeated = Vec::new();
        in_order(wanted.len(), progress, make, |(place, level, score, maze)| {
            match seen.insert(maze.parts().clone()) {
                true => scored.push(((runs[place], ramps(place).then_some(level), score), maze)),
                // A tiny maze has few designs at one level.
                false => {
                    repeated.push((place, (level + usize::from(tried > 4 * count)) % Difficulty::ALL.len()))
                }
            }
            Ok(())
        })?;
        (tried, wanted) = (tried + wanted.len(), repeated);
    }
    scored.sort_by_key(|&(rank, _)| rank);
    Ok(scored.into_iter().map(|(_, maze)| maze).collect())
}
