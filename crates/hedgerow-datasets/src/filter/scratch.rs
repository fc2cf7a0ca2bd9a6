//! The memory for searches, and the choice of ends that are a wanted distance apart.

use std::ops::RangeInclusive;

use hedgerow::random::Stream;

use super::Miss;
use crate::board::{Board, Place, Sweep};

/// Memory that one thread's searches share.
#[derive(Default)]
pub(crate) struct Scratch {
    pub board: Board,
    pub sweep: Sweep,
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
