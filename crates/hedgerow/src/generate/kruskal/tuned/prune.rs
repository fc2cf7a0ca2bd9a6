//! Fills the dead ends that lead to no undecided wall, so that fewer cells need a label.

use super::{peel::Plane, table::ROWS};

/// The passages within a strip, laid out as a [`Plane`] is.
pub(super) struct Passages {
    pub east: Plane,
    pub south: Plane,
    /// The cells that must keep their label.
    pub anchors: Plane,
    /// The cells that a round keeps; below them, one more row.
    kept: [u64; ROWS + 2],
}

impl Passages {
    pub const EMPTY: Self = Self { east: [0; _], south: [0; _], anchors: [0; _], kept: [0; _] };

    /// Each round shortens every dead end by one cell, in a few instructions for each 64 cells.
    #[inline(always)]
    pub fn prune(&mut self, rows: usize, rounds: usize) {
        let Self { east, south, anchors, kept } = self;
        let end = rows.min(ROWS) + 1;
        for _ in 0..rounds {
            for y in 1..end {
                let [left, right, up, down] = [east[y] << 1, east[y], south[y - 1], south[y]];
                kept[y] = anchors[y] | left & right | up & down | (left | right) & (up | down);
            }
            for y in 1..end {
                east[y] &= kept[y] & kept[y] >> 1;
                south[y] &= kept[y];
            }
            // Joined with the last, this loop is not vectorised.
            for y in 1..end {
                south[y] &= kept[y + 1];
            }
        }
    }
}
