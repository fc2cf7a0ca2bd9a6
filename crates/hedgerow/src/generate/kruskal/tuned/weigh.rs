//! The weights of a tile of plain squares, from a key for each of its rows and columns.

use std::array::from_fn;

use fearless_simd::dispatch;

use super::{
    bounds::Bounds,
    links::Row,
    peel::{Extent, SOLID},
    table::{HALO, LANES, ROWS},
};
use crate::{
    Window,
    random::{SquareOrder, TILT, noise},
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
    pub fn weigh<const TURNED: bool>(
        &self,
        extent: Extent,
        area: Window,
        rows: &mut [Row<0>],
        [top, left]: [u32; 2],
    ) {
        for side in 0..2 {
            let keys: &[u64; LANES] =
                self.cols[side][(left - area.left) as usize..].first_chunk().expect("in the tile");
            // Each word gets the top bytes of four weights, which takes no shuffle if its nth byte is
            // worked out together with the nth of the others.
            let (mut low, mut high, mut exists) = ([[0; LANES / 4]; 4], [[0; LANES / 4]; 4], [0; LANES]);
            for (lane, &key) in keys.iter().enumerate() {
                (low[lane % 4][lane / 4], high[lane % 4][lane / 4]) = (key as u32, (key >> 32) as u32);
            }
            for (lane, exists) in exists.iter_mut().enumerate() {
                let col = (left + lane as u32).wrapping_sub(HALO as u32);
                *exists = if col < extent.cols + side as u32 - 1 { u8::MAX } else { 0 };
            }
            let exists: [u32; LANES / 4] = from_fn(|word| u32::from_le_bytes(exists.as_chunks().0[word]));
            let row_keys = &self.rows[side][top as usize + HALO - area.top as usize..];
            for (y, (row, &key)) in rows.iter_mut().zip(row_keys).enumerate() {
                for (word, walls) in row.walls_mut(side).as_chunks_mut().0.iter_mut().enumerate() {
                    let mut bytes = 0;
                    for nth in 0..4 {
                        let noise = noise(low[nth][word] ^ key as u32, high[nth][word] ^ (key >> 32) as u32);
                        let tilt = if TURNED { 4 * word + nth } else { y } << (TILT + 1);
                        let weight = noise.min(u32::from(SOLID - 1) << 24).wrapping_add(tilt as u32);
                        bytes |= weight >> 24 << (8 * nth);
                    }
                    *walls = (!bytes & exists[word]).to_le_bytes();
                }
            }
        }
        if let Some(last) = rows.get_mut((extent.rows - 1 - top) as usize) {
            last.walls_mut(1).fill(!SOLID);
        }
    }
}
