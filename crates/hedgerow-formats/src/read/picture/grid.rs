//! The cells of a picture of a rectangular maze.

use std::cmp::Reverse;

use hedgerow::Cell;

use super::{Picture, bitmap::Piece, choice::may_cross, lines, measure::Widths, region::Region};
use crate::{
    Result,
    read::{
        block_map::BlockMap,
        cells::{self, Plan},
        lattice::Lattice,
        marked::{MarkedMaze, Marks},
        raster::{Area, Raster},
        unreadable,
    },
};

/// Among more pieces of floor than this, an end that is cut off is more likely a speck of clip art.
const MOST_PIECES: usize = 10;

impl Picture {
    /// The cells, with `marks` on them, which are the file's pixels; or with the picture's own.
    pub fn marked_maze(&self, marks: Option<&Marks>) -> Result<MarkedMaze> {
        self.check_stands_alone()?;
        let maze = self.cells(marks)?;
        let Region { enclosure, widths, .. } = &self.region;
        let are_ends = enclosure.gaps.len() < 2 || self.marks.iter().all(|mark| !mark.places.is_empty());
        let is_end = |it: &Piece| {
            let mut places = self.marks.iter().flat_map(|mark| &mark.places);
            are_ends && it.area.long() <= widths.pitch() && places.any(|&[y, x]| it.area.contains(y, x))
        };
        self.covers().find(|it| !is_end(it)).map_or(Ok(maze), |cover| Err(self.hidden_by(cover)))
    }

    fn cells(&self, marks: Option<&Marks>) -> Result<MarkedMaze> {
        let (Region { walls, area, widths, .. }, floor) = (&self.region, self.region.floor());
        let raster = walls.to_raster();
        let marks: Marks = [0, 1].map(|nth| {
            let given =
                marks.map(|marks| marks[nth].iter().map(|&at| self.in_region(self.pixel(at))).collect());

            let places: Vec<_> = given.unwrap_or_else(|| self.marks[nth].places.clone());
            places
                .into_iter()
                .filter_map(|at| self.brought_in(&floor, at))
                .map(|[y, x]| (y * raster.width + x) as Cell)
                .collect()
        });

        if let Some(lattice) = self.region.exact_lattice(&raster) {
            let margins = [
                area.cols.start,
                area.rows.start,
                raster.height - area.rows.end,
                raster.width - area.cols.end,
            ];
            let margins = lattice.in_cells(margins);
            let (blocks, marks) = (lattice.sample(&raster), lattice.cells_of(&marks, raster.width));
            return cells::recover(Plan { blocks, marks, shows_posts: true, margins });
        }
        if let Some(blocks) = self.as_blocks(&raster) {
            let block =
                |&at: &Cell| self.block_of(&blocks, [at as usize / raster.width, at as usize % raster.width]);
            let marks = marks.each_ref().map(|marks| {
                marks.iter().map(block).filter(|&at| !blocks.walls[at]).map(|at| at as Cell).collect()
            });
            let blocks = BlockMap::new(blocks, marks)?;
            return blocks.marked_maze(&blocks.marks);
        }
        self.check_is_flat(None)?;
        let fitted = lines::fit(walls, &raster, area, *widths);
        let (lattice, blocks) =
            fitted.filter(|(lattice, blocks)| !self.is_cut(lattice, blocks)).ok_or_else(|| {
                unreadable(
                    "this picture is not of a rectangular maze with even cells, so it can only be solved",
                )
            })?;
        let marks = lattice.cells_of(&marks, raster.width);
        cells::recover(Plan { blocks, marks, shows_posts: false, margins: None })
    }

    /// An error unless the two largest pieces of the floor, or those with the `ends` on them, are nearly
    /// all of it. They are not where passages cross, or where a reading is poor.
    pub(super) fn check_is_flat(&self, ends: Option<[[usize; 2]; 2]>) -> Result<()> {
        let Region { walls, enclosure, widths, is_boxed, .. } = &self.region;
        let mut pieces = enclosure.inside.clone().without(walls).pieces();
        pieces.retain(|piece| piece.touches(&enclosure.core));
        let has_end = |piece: &Piece| ends.iter().flatten().any(|&end| piece.has(end));
        pieces.sort_by_cached_key(|piece| Reverse((has_end(piece), piece.outline)));
        let outline = |count| pieces.iter().take(count).map(|piece| piece.outline).sum::<usize>();
        let is_whole = 10 * outline(2) > 9 * outline(pieces.len())
            && (ends.is_none() || pieces.len() <= MOST_PIECES)
            && (*is_boxed || enclosure.is_sound() || enclosure.openness < 0.1);
        // Blocks cannot show a crossing, and a part of a larger maze is in pieces anyway.
        let is_plain = |raster: Raster| {
            widths.floor <= widths.wall && self.as_blocks(&raster).is_some()
                || *is_boxed && self.region.exact_lattice(&raster).is_some()
        };
        if is_whole || is_plain(walls.to_raster()) {
            return Ok(());
        }
        Err(may_cross(pieces.len()))
    }

    /// Whether the cells fall into more pieces than the floor does, so that some of their walls are false.
    fn is_cut(&self, Lattice { down, across, .. }: &Lattice, blocks: &Raster) -> bool {
        let enclosure = &self.region.enclosure;
        let is_cell = |&at: &Cell| {
            let [row, col] = [at as usize / blocks.width, at as usize % blocks.width];
            row % 2 == 1 && col % 2 == 1 && enclosure.core.get([down.0[row] as usize, across.0[col] as usize])
        };
        blocks.pieces(|at| !blocks.walls[at]).filter(|it| it.iter().any(is_cell)).count() > enclosure.pieces
    }

    /// The grid of blocks that the picture is an enlargement of, if its walls are one block thick.
    pub(super) fn as_blocks(&self, raster: &Raster) -> Option<Raster> {
        let (Area { rows, cols }, Widths { wall: scale, floor }) = (&self.region.area, self.region.widths);
        let block = |y: usize, x: usize| raster.is_wall(rows.start + y * scale, cols.start + x * scale);
        let blocks = Raster::from_fn(rows.len().div_ceil(scale), cols.len().div_ceil(scale), block);
        let is_same = |y: usize| {
            cols.clone().all(|x| raster.is_wall(y, x) == blocks.walls[self.block_of(&blocks, [y, x])])
        };
        (floor <= 2 * scale && rows.clone().all(is_same)).then_some(blocks)
    }

    fn block_of(&self, blocks: &Raster, [y, x]: [usize; 2]) -> usize {
        let (Area { rows, cols }, scale) = (&self.region.area, self.region.widths.wall);
        let (y, x) = (y.clamp(rows.start, rows.end - 1), x.clamp(cols.start, cols.end - 1));
        (y - rows.start) / scale * blocks.width + (x - cols.start) / scale
    }
}
