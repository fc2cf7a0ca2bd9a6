//! Leaving out the mazes that repeat an earlier one.

use std::collections::HashSet;

use hedgerow::{Error, Progress, Result, check_memory, report};
use rayon::prelude::*;

use super::{Found, Scratch};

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
