//! The size of a tile, and tables with an entry for each of its cells.

pub(super) const LANES: usize = 64;
/// Cells on each side of a strip that are there only to inform it.
pub(super) const HALO: usize = 4;
/// The columns that one strip settles.
pub(super) const STRIP: usize = LANES - 2 * HALO;
pub(super) const COLS: usize = 4 * STRIP;
pub(super) const ROWS: usize = 256;

/// A cell's number in its tile is its row above its column, so any `u16` indexes a table with no bounds check.
pub(super) const PITCH: usize = 256;

pub(super) type Table<T> = Box<[T; 1 << 16]>;

pub(super) fn table<T: Copy + Default>() -> Table<T> {
    vec![T::default(); 1 << 16].try_into().ok().expect("the length is right")
}
