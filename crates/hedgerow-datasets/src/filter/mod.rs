//! What a series keeps, and how it finds that. Stored datasets depend on these rules.

mod distinct;
mod misses;
mod scratch;
mod split;

use std::ops::RangeInclusive;

use hedgerow::{Error, Progress, Result, report};
use serde::{Deserialize, Serialize};

use self::misses::{Missed, moves};
pub use self::split::Split;
pub(crate) use self::{distinct::distinct, misses::Miss, scratch::Scratch, split::hash_of_walls};
use crate::purpose::Purpose;

/// Which mazes a series keeps. By default, all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// The fewest moves on the shortest path.
    pub min_length: u64,
    /// The most moves on the shortest path.
    pub max_length: Option<u64>,
    /// The side of the split.
    pub split: Option<Split>,
    /// Whether a maze with the walls of an earlier one is left out. Maze i then takes O(i) to find.
    pub unique: bool,
}

/// What passed a filter, the seed that made it, and how many tries that took.
pub(crate) struct Found<T> {
    pub maze: T,
    pub seed: u64,
    pub tries: usize,
}

impl Filter {
    /// Refuses lengths that no path in `grid`, of this many cells, has.
    pub(crate) fn check(&self, grid: impl std::fmt::Display, cells: usize) -> Result<()> {
        let (least, longest) = (self.min_length, cells as u64 - 1);
        match self.max_length {
            _ if least > longest => Err(Error::impossible(format!(
                "no path in {grid} has {}: the most is {longest}",
                moves(least)
            ))),
            Some(most) if most < least => Err(Error::value("max_length", format!("at least {least}"), most)),
            _ => Ok(()),
        }
    }

    /// The lengths that pass, unless all do.
    pub(crate) fn lengths(&self) -> Option<RangeInclusive<u32>> {
        let [least, most] = [self.min_length, self.max_length.unwrap_or(u64::MAX)];
        (least > 0 || self.max_length.is_some()).then(|| least as u32..=most.min(u32::MAX.into()) as u32)
    }

    /// How many tries make about a second's work, if one costs as much as this many cells of a plain maze.
    pub(crate) fn tries(&self, cost: usize) -> usize {
        // A split alone fails 400 times running less than once in 10^18.
        ((1 << 26) / cost.max(1)).clamp(if self.split.is_some() { 400 } else { 50 }, 1 << 18)
    }

    /// Tries `seed`, and then others drawn from it, until one passes. After `enough` tries, the search
    /// ends as soon as it is plainly in vain.
    pub(crate) fn first_passing<T>(
        &self,
        mut seed: u64,
        most: usize,
        enough: usize,
        progress: Progress,
        mut attempt: impl FnMut(u64) -> Result<Result<T, Miss>>,
    ) -> Result<Found<T>> {
        let (mut retries, mut missed) = (Purpose::Retries.stream(seed), Missed::default());
        for tries in 1..=most {
            match attempt(seed)? {
                Ok(maze) => return Ok(Found { maze, seed, tries }),
                Err(Miss::Length(length)) => missed.add(length, self),
                Err(Miss::Split) => {}
            }
            if tries >= enough && missed.count == tries && missed.are_far_off(self) {
                return Err(missed.error(self, tries));
            } else if tries.is_multiple_of(8) {
                report(progress, 0, 1)?;
            }
            seed = retries.draw();
        }
        Err(missed.error(self, most))
    }
}

#[cfg(test)]
mod tests {
    use super::{Filter, Miss};

    /// Why 500 tries of these lengths, in turn, give no path of 9 moves.
    fn refusal(lengths: &[u32], enough: usize) -> String {
        let filter = Filter { min_length: 9, max_length: Some(9), ..Filter::default() };
        let mut lengths = lengths.iter().cycle();
        let attempt = |_| Ok(Err::<(), _>(Miss::Length(*lengths.next().unwrap())));
        filter.first_passing(1, 500, enough, &|_, _| true, attempt).err().unwrap().to_string()
    }

    #[test]
    fn a_refusal_has_the_nearest_lengths_and_comes_early_only_if_they_are_far_off() {
        for (lengths, enough, tries, nearest) in [
            (&[4, 8, 10, 12][..], 100, 500, "the nearest had 8 and 10"),
            (&[2, 4], 100, 100, "the longest had 4"),
            (&[2, 4], 300, 300, "the longest had 4"),
            (&[2, 6], 100, 500, "the longest had 6"),
            (&[20, 22], 100, 100, "the nearest had 20"),
        ] {
            let said = refusal(lengths, enough);
            let expected = format!("none of {tries} mazes had a path of 9 moves, and {nearest};");
            assert!(said.starts_with(&expected), "{said}");
        }
    }
}
