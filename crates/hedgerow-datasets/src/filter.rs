//! What a series keeps, and how it finds that. Stored datasets depend on these rules.

use std::{collections::HashSet, ops::RangeInclusive};

use hedgerow::{
    Error, Maze, Progress, Result, check_memory,
    random::{Stream, derive, mix},
    report,
};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::board::{Board, Place, Sweep};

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
        Self::of_walls([maze.grid().rows(), maze.grid().cols()], maze.parts().open.words())
    }

    pub(crate) fn of_walls(size: [u32; 2], words: &[u64]) -> Self {
        if hash(size, words).is_multiple_of(10) { Self::Test } else { Self::Train }
    }
}

pub(crate) fn hash([rows, cols]: [u32; 2], words: &[u64]) -> u64 {
    words.iter().fold(mix(u64::from(rows) << 32 | u64::from(cols)), |hash, &word| derive(hash, word))
}

/// The uses of a maze's seed that are this crate's own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Retries = 100,

    Tokens = 102,
    Distance = 103,
    Obstacles = 104,
}

impl Purpose {
    pub fn stream(self, seed: u64) -> Stream {
        Stream::new(derive(mix(seed), self as u64))
    }
}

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

/// Why a maze was not kept.
pub(crate) enum Miss {
    Split,
    /// The length that came nearest.
    Length(u32),
}

/// The lengths of the tries that missed.
#[derive(Default)]
struct Missed {
    count: usize,
    /// The least and the greatest of those that were too short, and of those that were too long.
    short: Option<[u32; 2]>,
    long: Option<[u32; 2]>,
}

impl Missed {
    fn add(&mut self, length: u32, filter: &Filter) {
        let side = if u64::from(length) < filter.min_length { &mut self.short } else { &mut self.long };
        *side = Some(side.map_or([length; 2], |[least, most]| [least.min(length), most.max(length)]));
        self.count += 1;
    }

    /// Whether the lengths lie farther from the wanted ones than from one another.
    fn are_far_off(&self, filter: &Filter) -> bool {
        let (gap, spread) = match (self.short, self.long, filter.max_length) {
            (Some([least, most]), None, _) => (filter.min_length - u64::from(most), most - least),
            (None, Some([least, most]), Some(limit)) => {
                (u64::from(least).saturating_sub(limit), most - least)
            }
            _ => return false,
        };
        // Lengths between fixed ends go up in twos.
        gap > u64::from(spread) + 2
    }

    fn error(&self, filter: &Filter, tries: usize) -> Error {
        let (least, none) = (filter.min_length, format!("none of {tries} mazes"));
        let wanted = match filter.max_length {
            Some(most) if most > least => format!("{none} had a path of {least} to {most} moves"),
            _ => format!("{none} had a path of {}", moves(least)),
        };
        match (self.short, self.long) {
            (Some([_, short]), Some([long, _])) => {
                Error::impossible(format!("{wanted}, and the nearest had {short} and {long}"))
                    .remedy_with("lower {} or raise {}", &[("min_length", ""), ("max_length", "")])
            }
            (Some([_, short]), None) => Error::impossible(format!("{wanted}, and the longest had {short}"))
                .remedy_with("lower {}", &[("min_length", "")]),
            (None, Some([long, _])) => Error::impossible(format!("{wanted}, and the nearest had {long}"))
                .remedy_with("raise {}", &[("max_length", "")]),
            (None, None) => Error::impossible(format!(
                "{none} was in the {} split: this size has too few with these options",
                filter.split.unwrap_or(Split::Train)
            )),
        }
    }
}

fn moves(count: u64) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}

/// Memory that one thread's searches share.
#[derive(Default)]
pub(crate) struct Scratch {
    pub board: Board,
    pub sweep: Sweep,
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

impl Scratch {
    /// Two places a wanted distance apart, given a sweep for those distances from `start`.
    ///
    /// The start stays if it has such an end. If not, sweeps from the farthest place look for a longer way.
    pub fn ends_apart(
        &mut self,
        start: Place,
        lengths: &RangeInclusive<u32>,
        random: &mut Stream,
    ) -> Result<[Place; 2], Miss> {
        let Self { board, sweep } = self;
        if let Some(end) = sweep.any_wanted(random) {
            return Ok([start, end]);
        }
        for _ in 0..3 {
            let (longest, far) = sweep.farthest;
            sweep.run(board, [far; 2], lengths);
            if let Some(end) = sweep.any_wanted(random) {
                // Drawn from the other side too, or every start would be the tip of a dead end.
                sweep.run(board, [end; 2], lengths);
                let start = sweep.any_wanted(random).expect("the farthest place is one");
                return Ok(if random.below(2) == 0 { [start, end] } else { [end, start] });
            }
            // A third sweep seldom gains a quarter.
            if sweep.farthest.0 == longest || sweep.farthest.0 < lengths.start() / 4 * 3 {
                break;
            }
        }
        Err(Miss::Length(sweep.farthest.0))
    }
}

/// The numbers of the first `count` mazes of a series that repeat no earlier one. `hash_of` gives the hash
/// of a maze's walls, and `patience` is how many tries running may bring nothing new.
pub(crate) fn distinct(
    count: u128,
    patience: usize,
    progress: Progress,
    hash_of: impl Fn(u64, &mut Scratch) -> Result<Found<u64>> + Sync,
) -> Result<Vec<u64>> {
    check_memory(|| format!("telling {count} mazes apart"), 0, 40 * count)
        .map_err(|error| error.remedy_with("leave out {}", &[("unique", "")]))?;
    let (count, mut kept, mut seen) = (count as usize, Vec::new(), HashSet::new());
    let (mut next, mut in_vain) = (0, 0);
    while kept.len() < count {
        let round = next..next + (count - kept.len()).max(in_vain).min(next.clamp(16, 4096));
        let hashes = round.clone().into_par_iter().map_init(Scratch::default, |scratch, index| {
            report(progress, kept.len() as u64, count as u64)?;
            hash_of(index as u64, scratch)
        });
        for (index, found) in round.clone().zip(hashes.collect::<Result<Vec<_>>>()?) {
            in_vain += found.tries;
            if kept.len() == count {
                break;
            } else if seen.insert(found.maze) {
                kept.push(index as u64);
                in_vain = 0;
            } else if in_vain > patience {
                let cause = format!("only {} different mazes turned up, of {count} wanted", kept.len());
                return Err(Error::impossible(cause)
                    .about("unique")
                    .remedy("ask for fewer, or for larger ones"));
            }
        }
        next = round.end;
    }
    Ok(kept)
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
