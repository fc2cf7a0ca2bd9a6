//! Step 1: settles nearly all the walls of a strip with vector instructions, 64 cells at a time.
//!
//! A wall opens if the lighter walls round one of its cells lead only into dead ends, for then no
//! loop of them passes through it. So each cell tells each neighbour the least weight at which a walk
//! that comes from there could go on, and a few sweeps carry that word a few cells. The same test
//! on the corners between cells, with the weights turned over, finds the walls that stay.
//!
//! Weights are cut to a byte, and what lies beyond the strip is taken to lead on for ever. Both can
//! only leave a wall undecided, never decide it wrongly.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u8x64};

use super::{
    links::{Links, Row, Weights, Word},
    table::{HALO, LANES, ROWS, STRIP},
};
use crate::Window;

/// The coarse weight of a wall that is known to stay, or is not in the maze.
pub(super) const SOLID: u8 = u8::MAX;

/// The rows that are swept together, which should fit the nearest cache.
const PIECE: usize = 128;

/// A bit a column, for the row above a tile and then for each of its rows. The highest bit is for
/// the column before the strip.
pub(super) type Plane = [u64; ROWS + 1];

/// What is known of one strip's walls: east, south, and then the two diagonals.
#[derive(Clone)]
pub(super) struct Verdicts {
    pub open: [Plane; 4],
    pub undecided: [Plane; 4],
}

/// The rows and columns of which a tile is a part.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub rows: u32,
    pub cols: u32,
    /// Whether other walls lead out of the cells on its edges.
    pub is_joined: bool,
    /// The lanes that are swept. Fewer than [`LANES`] hold all the columns, with no halo before them.
    pub lanes: usize,
}

impl Extent {
    /// The whole maze of plain squares, for a tile that has `own` of its columns.
    pub fn of_squares(rows: u32, cols: u32, own: u32) -> Self {
        let is_narrow = own == cols && cols <= 32 && !cfg!(feature = "compact");
        Self {
            rows,
            cols,
            is_joined: false,
            lanes: if is_narrow { cols.next_multiple_of(16) as usize } else { LANES },
        }
    }
}

/// The lanes before a strip's first column, if it has so many in all.
#[inline(always)]
pub(super) fn halo_in(lanes: usize) -> usize {
    if lanes < LANES { 0 } else { HALO }
}

/// Fills in the coarse weights of the rows from (`top`, `left`), turned over, for the corners come first.
/// Lanes past the last column may hold anything: the border stops all word from there.
pub(super) type Weigh<'a, const DIAGONALS: usize> = &'a dyn Fn(&mut [Row<DIAGONALS>], [u32; 2]);

#[derive(Default)]
pub(super) struct Peeler<const DIAGONALS: usize> {
    rows: Vec<Row<DIAGONALS>>,
}

impl<const DIAGONALS: usize> Peeler<DIAGONALS> {
    /// Judges each strip of a tile.
    pub fn run(
        &mut self,
        level: Level,
        extent: Extent,
        area: Window,
        weigh: Weigh<DIAGONALS>,
        strips: &mut Vec<Verdicts>,
    ) {
        let count = (area.cols as usize).div_ceil(STRIP);
        while strips.len() < count {
            strips.push(Verdicts { open: [[0; ROWS + 1]; 4], undecided: [[0; ROWS + 1]; 4] });
        }
        for (strip, verdicts) in strips[..count].iter_mut().enumerate() {
            for first in (0..area.rows as usize).step_by(PIECE) {
                let (top, left) = (area.top + first as u32, area.left + (strip * STRIP) as u32);
                let (above, own) = (HALO.min(top as usize), PIECE.min(area.rows as usize - first));
                let count = above + (own + HALO).min((extent.rows - top) as usize);
                if self.rows.len() < count {
                    self.rows.resize(count, Row::EMPTY);
                }
                let (rows, top) = (&mut self.rows[..count], top - above as u32);
                weigh(rows, [top, left]);
                let places = first + usize::from(first > 0)..first + own + 1;
                let record = Record { verdicts, places, of_first_row: (first + 1).wrapping_sub(above) };
                let first = [top, left];
                match if DIAGONALS > 0 || cfg!(feature = "compact") { LANES } else { extent.lanes } {
                    16 => {
                        dispatch!(level, simd => judge::<_, u8x16<_>, _>(simd, rows, extent, first, record))
                    }
                    32 => {
                        dispatch!(level, simd => judge::<_, u8x32<_>, _>(simd, rows, extent, first, record))
                    }
                    _ => dispatch!(level, simd => judge::<_, u8x64<_>, _>(simd, rows, extent, first, record)),
                }
            }
        }
    }
}

/// Where the verdicts on some rows go.
struct Record<'a> {
    verdicts: &'a mut Verdicts,
    /// The places in a plane that are to be filled.
    places: std::ops::Range<usize>,
    of_first_row: usize,
}

#[cfg_attr(optimised, inline(always))]
fn judge<S: Simd, V: Weights<S>, const DIAGONALS: usize>(
    simd: S,
    rows: &mut [Row<DIAGONALS>],
    extent: Extent,
    [top, left]: [u32; 2],
    record: Record,
) {
    let (unknown, solid) = (V::splat(simd, 0), V::splat(simd, SOLID));
    let halo = halo_in(V::LEN) as u32;
    // Sweeps cost less on wider vectors, and each leaves less for the scalar steps.
    let round_trips = if 2 * S::u8s::LEN >= V::LEN { 3 } else { 2 };
    if DIAGONALS == 0 && !extent.is_joined && !cfg!(feature = "compact") {
        open_lightest::<S, V, DIAGONALS>(simd, rows);
    }
    sweep::<S, V, true, DIAGONALS>(
        simd,
        rows,
        round_trips,
        unknown,
        #[cfg_attr(optimised, inline(always))]
        |_, row, side, stays| {
            stays.select(solid, !V::load(simd, row.walls_mut(side))).store(row.walls_mut(side));
        },
    );
    if extent.is_joined && V::LEN == LANES {
        lead_on_at_edges(rows, extent, [top, left]);
    }
    sweep::<S, V, false, DIAGONALS>(
        simd,
        rows,
        round_trips + 1,
        if top == 0 && !extent.is_joined { solid } else { unknown },
        #[cfg_attr(optimised, inline(always))]
        |y, row, side, opens| {
            let place = record.of_first_row.wrapping_add(y);
            if record.places.contains(&place) {
                let stays = V::load(simd, row.walls_mut(side)).simd_eq(solid);
                record.verdicts.open[side][place] = opens.to_bitmask().rotate_right(halo);
                record.verdicts.undecided[side][place] = (!(opens | stays)).to_bitmask().rotate_right(halo);
            }
        },
    );
}

/// A cell's lightest wall opens. As the lightest that there can be, it breaks the loop of walls round that
/// cell, in which word between corners would circle for ever. The weights are still turned over.
#[cfg_attr(optimised, inline(always))]
fn open_lightest<S: Simd, V: Weights<S>, const DIAGONALS: usize>(simd: S, rows: &mut [Row<DIAGONALS>]) {
    let lightest = V::splat(simd, u8::MAX);
    let (mut north, mut north_before, mut above) = (lightest, lightest, &mut [0; LANES]);
    for row in rows {
        let [east_walls, south_walls] = &mut row.walls;
        let (east, south) = (V::load(simd, east_walls), V::load(simd, south_walls));
        let (west, upright) = (east.shifted_east(!SOLID), north.max(south));
        let (level, beyond) = (east.max(west), upright.max(east).shift_elements_left::<1>(u8::MAX));
        east.simd_gt(upright.max(west).min(beyond)).select(lightest, east).store(east_walls);
        north.simd_gt(level.max(south).min(north_before)).select(lightest, north).store(above);
        (north_before, north, above) = (level.max(north), south, south_walls);
    }
}

/// Stands in for the walls that lead out of the extent, by the lightest that there can be.
#[cfg_attr(optimised, inline(always))]
fn lead_on_at_edges<const DIAGONALS: usize>(
    rows: &mut [Row<DIAGONALS>],
    extent: Extent,
    [top, left]: [u32; 2],
) {
    let col = |lane: usize| (left + lane as u32).wrapping_sub(HALO as u32);
    let is_inner: [u8; LANES] = std::array::from_fn(|lane| u8::from(col(lane) < extent.cols - 1) * u8::MAX);
    for row in &mut *rows {
        row.walls_mut(0).iter_mut().zip(is_inner).for_each(|(wall, is_inner)| *wall &= is_inner);
    }
    if let Some(last) = rows.get_mut((extent.rows - 1 - top) as usize) {
        last.walls_mut(1).fill(0);
    }
}

/// Sweeps up and down, then tells `judge` which links of each row and side lead into dead ends.
/// `before` is the word from before the first row.
#[cfg_attr(optimised, inline(always))]
fn sweep<S: Simd, V: Weights<S>, const CORNERS: bool, const DIAGONALS: usize>(
    simd: S,
    rows: &mut [Row<DIAGONALS>],
    round_trips: u32,
    before: V,
    mut judge: impl FnMut(usize, &mut Row<DIAGONALS>, usize, V::Mask),
) {
    let last = rows.len() - 1;
    let place = |nth: usize| if CORNERS { last - nth } else { nth };
    for trip in (0..=round_trips).rev() {
        let (is_first, mut word) = (trip == round_trips, Word::all(V::splat(simd, 0)));
        for nth in (0..if is_first { 0 } else { rows.len() }).rev() {
            let row = &mut rows[place(nth)];
            let links = Links::<S, V, CORNERS, DIAGONALS>::of(simd, row);
            word = links.update::<false>(row, links.cross::<false>(word)).0;
        }
        word = Word::all(before);
        for nth in 0..rows.len() {
            let row = &mut rows[place(nth)];
            let links = Links::<S, V, CORNERS, DIAGONALS>::of(simd, row);
            if is_first {
                links.begin(row);
            }
            let (onward, dead_ends) = links.update::<true>(row, word);
            word = links.cross::<true>(onward);
            if trip == 0 {
                judge(place(nth), row, 0, dead_ends[0]);
                judge(place(nth), row, 1, dead_ends[1]);
                if DIAGONALS > 0 {
                    judge(place(nth), row, 2, dead_ends[2]);
                    judge(place(nth), row, 3, dead_ends[3]);
                }
            }
        }
    }
}
