//! The tuned Kruskal. The order of the walls has one minimum spanning tree, so
//! this gives the plain method's maze bit for bit, on any threads and any vector width.
//!
//! In each [tile], [peel] settles all but a few walls in a hundred, [label] finds the sets that they
//! make, and Kruskal's algorithm takes the rest. [merge] then joins the tiles of plain
//! [squares], and [sheets] those of any other shape.

mod bounds;
mod hook;
mod label;
mod links;
mod merge;
mod peel;
mod prune;
mod reduce;
mod sheets;
mod squares;
mod table;
#[cfg(test)]
mod tests;
mod tile;
mod waiting;
mod walk;
mod weigh;

use fearless_simd::{Level, dispatch};

pub(crate) use self::bounds::Bounds;
pub use self::merge::Band;
use self::{
    merge::Merger,
    squares::Tile,
    table::{COLS, ROWS},
    waiting::Wall,
};
use crate::{Bits, Progress, Result, Window, base::parallel, random::WallOrder, report, shape::Topology};

/// With fewer cells to a sheet, the plain method is faster.
const LEAST_CELLS_A_SHEET: usize = 40;

/// The open walls of Kruskal's maze, unless this topology is better left to the plain method.
pub(crate) fn carve(topology: &impl Topology, seed: u64, progress: Progress) -> Result<Option<Bits>> {
    if let Some(square) = topology.as_square() {
        // One row or column has only one maze.
        if square.rows.min(square.cols) == 1 {
            return Ok(Some(square.inner_walls()));
        }
        let maze = Bounds::new(square.rows, square.cols, seed);
        return Ok(Some(maze.settle(maze.whole(), progress)?.0));
    }
    if cfg!(feature = "compact") {
        return Ok(None);
    }
    let sheets = topology.sheets();
    if sheets.is_empty() || topology.cells() < LEAST_CELLS_A_SHEET * sheets.len() {
        return Ok(None);
    }
    sheets::carve(topology, &sheets, WallOrder::new(seed), Level::new(), progress).map(Some)
}

impl Bounds {
    /// An upper estimate of the memory that a maze this wide takes besides its wall bits.
    pub fn working_bytes(rows: u32, cols: u32) -> u128 {
        let seams = if rows as usize > ROWS { 200 } else { 1 };
        u128::from(cols) * (seams + u128::from(rows.min(ROWS as u32)) * 3 / 2)
    }

    pub fn whole(&self) -> Window {
        Window { top: 0, left: 0, rows: self.rows, cols: self.cols }
    }

    /// The open walls of `region`, in its own numbering, and the walls in it that only the rest of
    /// the maze can settle.
    pub fn settle(&self, region: Window, progress: Progress) -> Result<(Bits, Vec<Wall>)> {
        let is_one_tile = region.rows as usize <= Tile::rows_for(region.cols) && region.cols as usize <= COLS;
        if is_one_tile && region == self.whole() && !cfg!(feature = "compact") {
            let tiles = [Tile::settle(self, region)];
            return Ok((dispatch!(self.level, _ => merge::gather(&tiles, region)), Vec::new()));
        }
        let (walls, mut words) = (2 * region.rows as usize * region.cols as usize, Vec::new());
        let waiting = self.bands(region, progress, |band| {
            if band.open.len() == walls {
                words = band.open.into_words();
                return Ok(());
            }
            // Each band but the last has a multiple of 32 rows, and so fills whole words.
            debug_assert_eq!(band.first_wall, 64 * words.len() as u64);
            words.reserve_exact(walls.div_ceil(64) - words.len());
            words.extend_from_slice(band.open.words());
            band.late.iter().for_each(|&wall| words[wall as usize / 64] |= 1 << (wall % 64));
            Ok(())
        })?;
        Ok((Bits::from_words(words, walls), waiting))
    }

    /// As [`settle`](Self::settle), a band at a time. While one batch of bands merges and goes to
    /// `take`, the other threads are at the tiles of the next.
    pub fn bands(
        &self,
        region: Window,
        progress: Progress,
        mut take: impl FnMut(Band) -> Result<()> + Send,
    ) -> Result<Vec<Wall>> {
        let height = Tile::rows_for(region.cols);
        let (across, bands) =
            ((region.cols as usize).div_ceil(COLS), (region.rows as usize).div_ceil(height));
        let is_small = u64::from(region.rows) * u64::from(region.cols) < 1 << 17;
        let threads = if is_small { 1 } else { parallel::threads() };
        let batch = if threads == 1 { 1 } else { (16 * threads).div_ceil(across) };
        let settle_batch = |first: usize| {
            let tile = |nth: usize| {
                let (top, left) = (((first + nth / across) * height) as u32, (nth % across * COLS) as u32);
                let (rows, cols) =
                    ((region.rows - top).min(height as u32), (region.cols - left).min(COLS as u32));
                Tile::settle(self, Window { top: region.top + top, left: region.left + left, rows, cols })
            };
            parallel::map(threads > 1, across * batch.min(bands.saturating_sub(first)), tile)
        };
        let (mut merger, mut tiles) = (Merger::default(), settle_batch(0));
        for next in (0..bands).step_by(batch).map(|first| first + batch) {
            let merge = || tiles.chunks_mut(across).try_for_each(|band| take(merger.add(self, region, band)));
            let (merged, next_tiles) = parallel::join(threads > 1, merge, || settle_batch(next));
            tiles = merged.map(|()| next_tiles)?;
            if next < bands {
                report(progress, next as u64, bands as u64)?;
            }
        }
        Ok(merger.waiting.walls)
    }
}
