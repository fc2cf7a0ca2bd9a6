//! The maze and its walls, as every step of the tuned path sees them.

use fearless_simd::Level;

use crate::random::SquareOrder;

/// A whole maze, and the vector instructions to make it with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub rows: u32,
    pub cols: u32,
    pub order: SquareOrder,
    pub(super) level: Level,
}

/// A wall that a tile could not settle. Walls sort as Kruskal's algorithm takes them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wall {
    pub(super) weight: u64,
    /// The row, the column and the side, in that order from the high bits down.
    pub(super) place: u64,
    pub(super) ends: [u32; 2],
}

impl Wall {
    pub(super) fn new(weight: u64, row: u32, col: u32, side: usize, ends: [u32; 2]) -> Self {
        Self { weight, place: u64::from(row) << 32 | u64::from(col) << 1 | side as u64, ends }
    }

    pub fn row(self) -> u32 {
        (self.place >> 32) as u32
    }

    pub fn col(self) -> u32 {
        self.place as u32 >> 1
    }

    pub fn side(self) -> usize {
        self.place as usize & 1
    }
}

impl Bounds {
    pub fn new(rows: u32, cols: u32, seed: u64) -> Self {
        Self { rows, cols, order: SquareOrder::new(seed), level: Level::new() }
    }
}
