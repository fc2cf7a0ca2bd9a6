//! A maze of plain squares, as every step of the tuned path sees it.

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

impl Bounds {
    pub fn new(rows: u32, cols: u32, seed: u64) -> Self {
        Self { rows, cols, order: SquareOrder::new(seed), level: Level::new() }
    }
}
