//! Step 1: settles nearly all the walls of a strip with vector instructions, 64 cells at a time.
//!
//! A wall opens if the lighter walls round one of its cells lead only into dead ends, for then no
//! loop of them passes through it. So each cell tells each neighbour the least weight at which a walk
//! that comes from there could go on, and a few sweeps carry that word a few cells. The same test
//! on the corners between cells, with the weights turned over, finds the walls that stay.
//!
//! Weights are cut to a byte, and what lies beyond the strip is taken to lead on for ever. Both can
//! only leave a wall undecided, never decide it wrongly.

use fearless_simd::{prelude::*, u8x64};

use super::bounds::Bounds;
use crate::random::{TILT, noise};

const LANES: usize = 64;
/// Cells on each side of a strip that are there only to inform it.
const HALO: usize = 4;
/// The columns that one strip settles.
pub(super) const STRIP: usize = LANES - 2 * HALO;
/// The coarse weight of a wall that is known to stay, or is not in the maze.
const SOLID: u8 = u8::MAX;

/// One row of a strip, as a bit a column for the east walls, then for the south walls.
#[derive(Clone, Copy, Default)]
pub(super) struct Verdicts {
    pub open: [u64; 2],
    pub undecided: [u64; 2],
    /// Whether the wall west of the first column may be open.
    pub may_enter: bool,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row {
    /// The coarse weights of each cell's east wall and south wall.
    walls: [[u8; LANES]; 2],
    /// What each cell has heard: across the wall that it owns, from the opposite side, and from the
    /// direction in which the next sweep goes.
    heard: [[u8; LANES]; 3],
}

#[derive(Default)]
pub(super) struct Peeler {
    rows: Vec<Row>,
}

impl Peeler {
    /// Judges the strip whose first cell is (`top`, `left`). `verdicts[0]` is for the row above it.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, maze: &Bounds, top: u32, left: u32, verdicts: &mut [Verdicts]) {
        let above = HALO.min(top as usize);
        let count = (above + verdicts.len() - 1 + HALO).min((maze.rows - top) as usize + above);
        if self.rows.len() < count {
            self.rows.resize(count, Row { walls: [[0; LANES]; 2], heard: [[0; LANES]; 3] });
        }
        let rows = &mut self.rows[..count];
        weigh(rows, maze, top - above as u32, left);
        let solid = u8x64::splat(simd, SOLID);
        peel::<S, true>(
            simd,
            rows,
            #[inline(always)]
            |_, row, [south, east]| {
                for (wall, stays) in row.walls.iter_mut().zip([east, south]) {
                    *wall = stays.select(solid, !u8x64::simd_from(simd, *wall)).into();
                }
            },
        );
        verdicts[0] = Verdicts::default();
        peel::<S, false>(
            simd,
            rows,
            #[inline(always)]
            |y, row, opens| {
                let Some(verdict) = verdicts.get_mut((y + 1).wrapping_sub(above)) else { return };
                let open = [opens[0].to_bitmask(), opens[1].to_bitmask()];
                let [east, south] = row.walls;
                let possible = [
                    !u8x64::simd_from(simd, east).simd_eq(solid).to_bitmask(),
                    !u8x64::simd_from(simd, south).simd_eq(solid).to_bitmask(),
                ];
                *verdict = Verdicts {
                    open: [open[0] >> HALO, open[1] >> HALO],
                    undecided: [(possible[0] & !open[0]) >> HALO, (possible[1] & !open[1]) >> HALO],
                    may_enter: possible[0] >> (HALO - 1) & 1 == 1,
                };
            },
        );
    }
}

/// Fills in the coarse weights, turned over, for the corners come first.
#[inline(always)]
fn weigh(rows: &mut [Row], maze: &Bounds, top: u32, left: u32) {
    let first = u64::from(left).wrapping_sub(HALO as u64);
    for side in 0..2 {
        let (mut low, mut high, mut exists) = ([0u32; LANES], [0u32; LANES], [0u8; LANES]);
        for lane in 0..LANES {
            let col = first.wrapping_add(lane as u64);
            let key = maze.order.column_key(col & u64::from(u32::MAX), side);
            (low[lane], high[lane]) = (key as u32, (key >> 32) as u32);
            exists[lane] = if col < u64::from(maze.cols) + side - 1 { u8::MAX } else { 0 };
        }
        for (y, row) in rows.iter_mut().enumerate() {
            let (key, tilt) = (maze.order.row_key(u64::from(top) + y as u64), (y as u32) << TILT);
            for lane in 0..LANES {
                let weight =
                    noise(low[lane] ^ key as u32, high[lane] ^ (key >> 32) as u32).wrapping_add(tilt);
                row.walls[side as usize][lane] =
                    !((weight >> 23).min(u32::from(SOLID) - 1) as u8) & exists[lane];
            }
        }
    }
    if let Some(last) = rows.get_mut((maze.rows - 1 - top) as usize) {
        last.walls[1] = [!SOLID; LANES];
    }
}

/// Sweeps up and down, then tells `judge` which links of each row lead into dead ends: those along
/// the row, and those to the next row.
///
/// A cell owns the walls to its right and below. With `CORNERS` the grid is that of the corners, each
/// of which owns the walls to its left and above: the same picture, turned half round.
#[inline(always)]
fn peel<S: Simd, const CORNERS: bool>(
    simd: S,
    rows: &mut [Row],
    mut judge: impl FnMut(usize, &mut Row, [fearless_simd::mask8x64<S>; 2]),
) {
    // Sweeps cost less on wider vectors, and each leaves less for the scalar steps.
    let round_trips = if S::u8s::LEN >= 32 { 3 } else { 2 };
    let (unknown, last) = (u8x64::splat(simd, 0), rows.len() - 1);
    let place = |nth: usize| if CORNERS { last - nth } else { nth };
    let mut carried = unknown;
    for nth in 0..=last {
        let row = &mut rows[place(nth)];
        let links = Links::<S, CORNERS>::of(simd, row);
        row.heard = [links.along.into(), links.onward(links.along).into(), links.across.into()];
        carried = links.across.max(links.update(row, carried).0);
    }
    for trip in (0..round_trips).rev() {
        carried = unknown;
        for nth in (0..=last).rev() {
            let row = &mut rows[place(nth)];
            let links = Links::<S, CORNERS>::of(simd, row);
            carried = links.update(row, carried.max(links.across)).0;
        }
        carried = unknown;
        for nth in 0..=last {
            let row = &mut rows[place(nth)];
            let (links, from_next) =
                (Links::<S, CORNERS>::of(simd, row), u8x64::simd_from(simd, row.heard[2]));
            let (onward, sideways) = links.update(row, carried);
            carried = links.across.max(onward);
            if trip == 0 {
                judge(
                    place(nth),
                    row,
                    [sideways.simd_gt(links.along), from_next.max(onward).simd_gt(links.across)],
                );
            }
        }
    }
}

/// The weights of the links that one row owns.
#[derive(Clone, Copy)]
struct Links<S: Simd, const CORNERS: bool> {
    along: u8x64<S>,
    across: u8x64<S>,
}

impl<S: Simd, const CORNERS: bool> Links<S, CORNERS> {
    #[inline(always)]
    fn of(simd: S, row: &Row) -> Self {
        let along = u8x64::simd_from(simd, row.walls[usize::from(CORNERS)]);
        Self { along, across: u8x64::simd_from(simd, row.walls[usize::from(!CORNERS)]) }
    }

    /// Moves each lane's value over the link that it owns.
    #[inline(always)]
    fn onward(self, values: u8x64<S>) -> u8x64<S> {
        if CORNERS { values.shift_elements_left::<1>(0) } else { values.shift_elements_right::<1>(0) }
    }

    #[inline(always)]
    fn backward(self, values: u8x64<S>) -> u8x64<S> {
        if CORNERS { values.shift_elements_right::<1>(0) } else { values.shift_elements_left::<1>(0) }
    }

    /// Passes word along the row, given what the sweep has `carried` in. Returns the least weight at
    /// which a walk that comes from the sweep's next row goes on, and the greater of the two at which
    /// a walk over each link along the row does.
    #[inline(always)]
    fn update(self, row: &mut Row, carried: u8x64<S>) -> (u8x64<S>, u8x64<S>) {
        let simd = carried.simd;
        let (own, opposite) = (u8x64::simd_from(simd, row.heard[0]), u8x64::simd_from(simd, row.heard[1]));
        let upright = carried.min(u8x64::simd_from(simd, row.heard[2]));
        let (outward, inward) =
            (self.along.max(upright.min(opposite)), self.along.max(self.backward(upright.min(own))));
        row.heard = [inward.into(), self.onward(outward).into(), carried.into()];
        (carried.min(own.min(opposite)), outward.max(inward))
    }
}
