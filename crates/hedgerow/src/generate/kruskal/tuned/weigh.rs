//! The weights of a tile of plain squares, from a key for each of its rows and columns.

use fearless_simd::{dispatch, prelude::*};

use super::{
    bounds::Bounds,
    links::Row,
    peel::{Extent, SOLID},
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
}

impl Keys {
    pub const EMPTY: Self = Self { rows: [[0; _]; 2], cols: [[0; _]; 2] };

    /// Unlike in the other methods, `area` is as the maze has it.
    pub fn fill<const TURNED: bool>(&mut self, maze: &Bounds, area: Window) {
        let (rows, cols) =
            if TURNED { (&mut self.cols, &mut self.rows) } else { (&mut self.rows, &mut self.cols) };
        let line = |first: u32, nth: usize| u64::from((first + nth as u32).wrapping_sub(HALO as u32));
        dispatch!(maze.level, _ => for side in 0..2 {
            for (nth, key) in rows[side][..area.rows as usize + 2 * HALO].iter_mut().enumerate() {
                *key = maze.order.row_key(line(area.top, nth));
            }
            for (nth, key) in cols[side][..area.cols as usize + 2 * HALO].iter_mut().enumerate() {
                *key = maze.order.column_key(line(area.left, nth), side as u64 ^ u64::from(TURNED));
            }
        })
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
        let (width, needed) = (S::u8s::LEN, LANES.min(HALO + (extent.cols - left) as usize));
        for group in 0..2 * needed.div_ceil(width) {
            let (side, first) = (group % 2, group / 2 * width);
            let keys = &self.cols[side][(left - area.left) as usize + first..][..width];
            let row_keys = &self.rows[side][top as usize + HALO - area.top as usize..];
            // Each word gets the top bytes of four weights. That takes no shuffle if the nth bytes of
            // all the words are worked out together.
            let [mut low, mut high, mut tilts] = [[S::u32s::splat(simd, 0); 4]; 3];
            let mut exists = S::u8s::splat(simd, 0);
            for lane in 0..width {
                let (nth, word, key) = (lane % 4, lane / 4, keys[lane]);
                (low[nth][word], high[nth][word]) = (key as u32, (key >> 32) as u32);
                tilts[nth][word] = (u32::from(TURNED) * (first + lane) as u32) << (TILT + 1);
                let col = (left + (first + lane) as u32).wrapping_sub(HALO as u32);
                exists[lane] = if col < extent.cols + side as u32 - 1 { u8::MAX } else { 0 };
            }
            for y in 0..rows.len() {
                let (key, tilt) = (row_keys[y], S::u32s::splat(simd, (y as u32) << (TILT + 1)));
                let mut words = S::u32s::splat(simd, 0);
                for nth in 0..4 {
                    let noise = noises::<S>(low[nth] ^ key as u32, high[nth] ^ (key >> 32) as u32);
                    let weight =
                        noise.min(u32::from(SOLID - 1) << 24) + if TURNED { tilts[nth] } else { tilt };
                    words = words >> 8 | weight & 0xff00_0000;
                }
                (!words.bitcast::<S::u8s>() & exists)
                    .store_slice(&mut rows[y].walls[side][first..first + width]);
            }
        }
        if let Some(last) = rows.get_mut((extent.rows - 1 - top) as usize) {
            last.walls_mut(1).fill(!SOLID);
        }
    }
}
