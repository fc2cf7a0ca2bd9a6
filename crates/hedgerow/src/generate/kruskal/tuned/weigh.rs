//! The weights of a tile of plain squares, from a key for each of its rows and columns.

use fearless_simd::{dispatch, prelude::*};

use super::{
    bounds::Bounds,
    links::Row,
    peel::{Extent, SOLID, halo_in},
    table::{HALO, LANES, ROWS},
};
use crate::{
    Window,
    random::{SquareOrder, TILT, noises},
};

/// For each side, the keys of some lines and their halo.
type Lines = [[u64; ROWS + 2 * HALO]; 2];

/// The keys of a tile. If it is `TURNED`, its rows are the maze's columns, and its east the maze's south.
pub(super) struct Keys {
    rows: Lines,
    cols: Lines,
    /// For each side, the keys of the columns dealt out to four hands, as low halves and high halves. Each
    /// word of a row gets the top bytes of four weights, which takes no shuffle if a vector holds one hand.
    dealt: [[[[u32; ROWS / 4]; 2]; 4]; 2],
}

impl Keys {
    pub const EMPTY: Self = Self { rows: [[0; _]; 2], cols: [[0; _]; 2], dealt: [[[[0; _]; 2]; 4]; 2] };

    /// Unlike in the other methods, `area` is as the maze has it.
    pub fn fill<const TURNED: bool>(&mut self, maze: &Bounds, area: Window) {
        let (rows, cols) =
            if TURNED { (&mut self.cols, &mut self.rows) } else { (&mut self.rows, &mut self.cols) };
        let line = |first: u32, nth: usize| u64::from((first + nth as u32).wrapping_sub(HALO as u32));
        // Beyond the maze's border, no key is needed.
        let needed = |first: u32, own: u32, all: u32| {
            HALO.saturating_sub(first as usize)..HALO + (own as usize + HALO).min((all - first) as usize)
        };
        dispatch!(maze.level, _ => {
            for nth in needed(area.top, area.rows, maze.rows) {
                let key = maze.order.row_key(line(area.top, nth));
                (rows[0][nth], rows[1][nth]) = (key, key);
            }
            for (side, keys) in cols.iter_mut().enumerate() {
                for nth in needed(area.left, area.cols, maze.cols) {
                    keys[nth] = maze.order.column_key(line(area.left, nth), side as u64 ^ u64::from(TURNED));
                }
            }
        });
        let count = (if TURNED { area.rows } else { area.cols }) as usize + 2 * HALO;
        for (keys, hands) in self.cols.iter().zip(&mut self.dealt) {
            for (word, four) in
                keys.as_chunks::<4>().0.iter().take(count.div_ceil(4).min(ROWS / 4)).enumerate()
            {
                for ([low, high], &key) in hands.iter_mut().zip(four) {
                    (low[word], high[word]) = (key as u32, (key >> 32) as u32);
                }
            }
        }
    }

    /// The weight of a wall, less the tilt of the tile's first cell.
    #[inline(always)]
    pub fn weight<const TURNED: bool>(&self, [row, col]: [usize; 2], side: usize) -> u32 {
        let both_keys = self.rows[side][row + HALO] ^ self.cols[side][col + HALO];
        SquareOrder::weight_from(both_keys, if TURNED { col } else { row } as u64) as u32
    }

    /// A [`Weigh`](super::peel::Weigh) for the tile that the keys are of.
    #[inline(always)]
    pub fn weigh<S: Simd, const TURNED: bool>(
        &self,
        simd: S,
        extent: Extent,
        area: Window,
        rows: &mut [Row<0>],
        [top, left]: [u32; 2],
    ) {
        let (width, halo) = (S::u8s::LEN, halo_in(extent.lanes));
        let needed = extent.lanes.min(halo + (extent.cols - left) as usize);
        for group in 0..2 * needed.div_ceil(width) {
            let (side, first) = (group % 2, group / 2 * width);
            let lane = (left - area.left) as usize + HALO - halo + first;
            let row_keys = &self.rows[side][top as usize + HALO - area.top as usize..];
            let [mut low, mut high, mut tilts] = [[S::u32s::splat(simd, 0); 4]; 3];
            for (nth, halves) in self.dealt[side].iter().enumerate() {
                low[nth] = S::u32s::from_slice(simd, &halves[0][lane / 4..][..width / 4]);
                high[nth] = S::u32s::from_slice(simd, &halves[1][lane / 4..][..width / 4]);
                if TURNED {
                    tilts[nth] =
                        S::u32s::from_fn(simd, |word| ((first + 4 * word + nth) as u32) << (TILT + 1));
                }
            }
            let before = if left == 0 { halo } else { 0 };
            let end = (halo + (extent.cols - left) as usize + side - 1).min(LANES);
            let walls = u64::MAX << before & u64::MAX.unbounded_shr((LANES - end) as u32);
            let exists = S::mask8s::from_bitmask(simd, walls >> first)
                .select(S::u8s::splat(simd, u8::MAX), S::u8s::splat(simd, 0));
            for (y, (row, &key)) in rows.iter_mut().zip(row_keys).enumerate() {
                let tilt = S::u32s::splat(simd, (y as u32) << (TILT + 1));
                let mut words = S::u32s::splat(simd, 0);
                for nth in 0..4 {
                    let noise = noises::<S>(low[nth] ^ key as u32, high[nth] ^ (key >> 32) as u32);
                    let weight =
                        noise.min(u32::from(SOLID - 1) << 24) + if TURNED { tilts[nth] } else { tilt };
                    words = words >> 8 | weight & 0xff00_0000;
                }
                (!words.bitcast::<S::u8s>() & exists)
                    .store_slice(&mut row.walls[side][first % LANES..][..width]);
            }
        }
        if let Some(last) = rows.get_mut((extent.rows - 1 - top) as usize) {
            last.walls_mut(1).fill(!SOLID);
        }
    }
}
