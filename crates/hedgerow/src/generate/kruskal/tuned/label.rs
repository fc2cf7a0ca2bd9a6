//! Step 2: gives the cells that open walls already join one set.
//!
//! Eight cells at a time take their labels from above, or else from the left, or else get new ones.
//! Where a passage then joins two labels, their sets merge.

use fearless_simd::{mask16x32, prelude::*, u8x16, u16x8, u16x32};

use super::table::{PITCH, Table};

/// For each choice of eight lanes, in each lane: what `rule` makes of the lanes chosen up to it.
macro_rules! lane_table {
    (|$chosen:ident, $lane:ident| $rule:expr) => {{
        let (mut table, mut i) = ([[0u16; 8]; 256], 0);
        while i < 256 * 8 {
            let $lane = (i % 8) as u32;
            let $chosen = (i / 8) as u32 & ((2 << $lane) - 1);
            table[i / 8][i % 8] = $rule as u16;
            i += 1;
        }
        table
    }};
}

/// All ones in the chosen lanes.
static MASKS: [[u16; 8]; 256] = lane_table!(|chosen, lane| (chosen >> lane) * 0xffff);
/// The chosen lanes count from zero, and the rest are zero.
static COUNTS: [[u16; 8]; 256] =
    lane_table!(|chosen, lane| (chosen >> lane) * (chosen.count_ones().saturating_sub(1)));
/// The two bytes of the nearest chosen lane at or before each lane.
static NEAREST: [[u16; 8]; 256] = lane_table!(|chosen, _lane| (chosen | 1).ilog2() * 0x0202 + 0x0100);

/// Labels `WIDTH` cells in one row of a strip, whose first is `first`. `next` is the first unused label.
/// Returns the cells whose passage to the west joins two labels.
#[inline(always)]
pub(super) fn label_row<S: Simd, const WIDTH: usize>(
    simd: S,
    labels: &mut Table<u16>,
    next: &mut u16,
    first: usize,
    [from_north, from_west]: [u64; 2],
    cells: u64,
) -> u64 {
    // The first of each eight has no lane to its left.
    let copies_west = from_west & !from_north & !0x0101_0101_0101_0101;
    let fresh = cells & !from_north & !copies_west;
    let above: [u16; WIDTH] = *labels[first.saturating_sub(PITCH)..].first_chunk().expect("within the tile");
    let row: &mut [u16; WIDTH] = labels[first..].first_chunk_mut().expect("within the tile");
    for (nth, (above, row)) in above.as_chunks::<8>().0.iter().zip(row.as_chunks_mut::<8>().0).enumerate() {
        let look_up = |table: &[[u16; 8]; 256], bits: u64| {
            u16x8::simd_from(simd, table[usize::from((bits >> (8 * nth)) as u8)])
        };
        let keep = look_up(&MASKS, from_north);
        let own = u16x8::simd_from(simd, *above) & keep | (look_up(&COUNTS, fresh) + *next) & !keep;
        let nearest: u8x16<S> = look_up(&NEAREST, !copies_west).bitcast();
        *row = own.swizzle_dyn_within_blocks(nearest).into();
        *next += ((fresh >> (8 * nth)) as u8).count_ones() as u16;
    }
    from_west & !copies_west
}

/// The numbers of some cells of a tile.
pub(super) struct CellList {
    cells: Table<u16>,
    len: usize,
}

impl CellList {
    pub fn new() -> Self {
        Self { cells: super::table::table(), len: 0 }
    }

    /// Adds `first + i` for each set bit `i`.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, first: usize, bits: u64) {
        // Below AVX-512 there is no instruction for this, and the library's stand-in is slow.
        if S::u8s::LEN < 64 {
            self.len = add_in_steps::<8>(&mut self.cells, self.len, first, bits);
            return;
        }
        for half in [0, 32] {
            let (cells, bits) =
                (u16x32::from_fn(simd, |lane| lane as u16) + (first + half) as u16, (bits >> half) as u32);
            let chosen = cells.compress(mask16x32::from_bitmask(simd, bits.into()));
            chosen.store_slice(&mut self.cells[self.len..][..32]);
            self.len += bits.count_ones() as usize;
        }
    }

    /// Adds the few cells `within` each row of the strip that begins at column `left`.
    #[inline(always)]
    pub fn add_sparse(&mut self, left: usize, rows: &[u64], within: u64) {
        let (cells, mut len) = (&mut *self.cells, self.len);
        for (row, bits) in rows.iter().enumerate() {
            len = add_in_steps::<4>(cells, len, row * PITCH + left, bits & within);
        }
        self.len = len;
    }

    /// The cells, which leaves the list empty.
    pub fn take(&mut self) -> &[u16] {
        &self.cells[..std::mem::take(&mut self.len)]
    }
}

/// Writes `STEP` cells whether there are so many or not. Few rows have more, so the loop's end is foreseen.
/// Returns the new length of the list.
#[inline(always)]
fn add_in_steps<const STEP: usize>(
    cells: &mut [u16; 1 << 16],
    len: usize,
    first: usize,
    mut bits: u64,
) -> usize {
    let (mut place, end) = (len, len + bits.count_ones() as usize);
    loop {
        for cell in &mut cells[usize::from(place as u16)..][..STEP] {
            *cell = (first as u16).wrapping_add(bits.trailing_zeros() as u16);
            bits &= bits.wrapping_sub(1);
        }
        place += STEP;
        if bits == 0 {
            return end;
        }
    }
}
