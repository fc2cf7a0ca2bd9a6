//! The size of a tile, and tables with an entry for each of its cells.

use super::peel::STRIP;

const STRIPS: usize = 4;
pub(super) const COLS: usize = STRIPS * STRIP;
pub(super) const ROWS: usize = 256;

/// Any `u16` indexes it with no bounds check.
pub(super) type Table<T> = Box<[T; 1 << 16]>;

pub(super) fn table<T: Copy + Default>() -> Table<T> {
    vec![T::default(); 1 << 16].try_into().ok().expect("the length is right")
}
