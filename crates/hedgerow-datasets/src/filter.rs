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
            _ if least > longest => {
                Err(Error::impossible(format!("no path in {grid} has {least} moves: the most is {longest}")))
            }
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

    /// Tries `seed`, and then others drawn from it, until one passes.
    pub(crate) fn first_passing<T>(
        &self,
        mut seed: u64,
        most: usize,
        progress: Progress,
        mut attempt: impl FnMut(u64) -> Result<Result<T, Miss>>,
    ) -> Result<Found<T>> {
        let (mut retries, mut nearest) = (Purpose::Retries.stream(seed), None);
        let gap = |&length: &u32| u64::from(length).abs_diff(self.min_length);
        for tries in 1..=most {
            match attempt(seed)? {
                Ok(maze) => return Ok(Found { maze, seed, tries }),
                Err(Miss::Length(length)) => nearest = nearest.into_iter().chain([length]).min_by_key(gap),
                Err(Miss::Split) => {}
            }
            if tries.is_multiple_of(8) {
                report(progress, 0, 1)?;
            }
            seed = retries.draw();
        }
        let (least, none) = (self.min_length, format!("none of {most} mazes"));
        Err(match (nearest, self.max_length) {
            (Some(length), _) if u64::from(length) < least => {
                Error::impossible(format!("{none} had a path of {least} moves, and the longest had {length}"))
                    .remedy_with("lower {}", &[("min_length", "")])
            }
            (Some(length), Some(limit)) => Error::impossible(format!(
                "{none} had a path of {least} to {limit} moves, and the nearest had {length}"
            ))
            .remedy_with("raise {}", &[("max_length", "")]),
            _ => Error::impossible(format!(
                "{none} was in the {} split: this size has too few with these options",
                self.split.unwrap_or(Split::Train)
            )),
        })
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
