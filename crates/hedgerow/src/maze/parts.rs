use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::{
    Bits, Cell, Grid, Lock, Mask, Shape,
    base::bits::ones_of,
    shape::{Masked, Topology, with_tiling},
};

/// Everything that a maze consists of. Readers fill it in, and [`Maze::new`](crate::Maze::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parts {
    /// The numbering of cells and walls.
    pub grid: Grid,
    /// A bit for each wall number, set where the wall is a passage.
    pub open: Bits,
    /// Under a mask or in a cube's net, a bit for each cell of one level, set where the cell is part of the maze.
    pub inside: Option<Bits>,
    /// The mask itself, where it is fine enough for drawings to follow its outline.
    pub outline: Option<Arc<Mask>>,
    /// The cells with stairs up to the same place on the next level, in rising order.
    pub stairs: Vec<Cell>,
    /// The crossings, in rising order of their cells.
    pub crossings: Vec<Crossing>,
    /// The cells of each room.
    pub rooms: Vec<Vec<Cell>>,
    /// Where a window's passages lead on.
    pub rim: Rim,
    /// The start. A window or a file may have none.
    pub start: Option<Cell>,
    /// The end. A window or a file may have none.
    pub end: Option<Cell>,
    /// Further cells that are marked as a start, then as an end, such as a micromouse's other goals.
    /// Each list rises.
    pub other_ends: [Vec<Cell>; 2],
    /// The outer wall of a maze that was read: it is open at just these places, in rising order, in
    /// every format. With `None`, drawings open it beside the start and the end.
    pub openings: Option<Vec<Opening>>,
    /// Where the solution draws a picture, a bit for each cell, set where it is part of that.
    pub picture: Option<Bits>,
    /// The locked doors and their keys, in the order of use.
    pub locks: Vec<Lock>,
}

/// A side of a cell at which the outer wall is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Opening {
    /// The cell.
    pub cell: Cell,
    /// As [`Edge::side`](crate::Edge::side).
    pub side: usize,
}

impl Opening {
    /// The opening at cell `nth` along the left, top, bottom or right of a grid of squares.
    pub(crate) fn on_rim(grid: Grid, side: usize, nth: u32) -> Self {
        let (row, col) = [(nth, 0), (0, nth), (grid.rows() - 1, nth), (nth, grid.cols() - 1)][side];
        Self { cell: row * grid.cols() + col, side }
    }
}

/// A tunnel that passes under a cell. That cell's own passages are the way over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Crossing {
    /// The cell on top.
    pub cell: Cell,
    /// The two facing neighbours that the tunnel joins, in one move.
    pub tunnel: [Cell; 2],
}

/// The left, top, bottom and right of a square maze of one level. A side along which it was cut
/// from a larger maze has a bit for each cell on that side, set where a passage leads on.
pub type Rim = [Option<Bits>; 4];

impl Parts {
    /// A grid with every wall standing, and no start or end.
    pub fn closed(grid: Grid) -> Self {
        Self::with_open(grid, Bits::new(grid.walls()))
    }

    /// A grid with these walls open, and no start or end.
    pub fn with_open(grid: Grid, open: Bits) -> Self {
        let (stairs, crossings, rooms, rim, other_ends) = Default::default();
        Self {
            grid,
            open,
            inside: grid.net().and_then(|net| net.inside()),
            outline: None,
            stairs,
            crossings,
            rooms,
            rim,
            start: None,
            end: None,
            other_ends,
            openings: None,
            picture: None,
            locks: Vec::new(),
        }
    }

    /// Whether a cell is part of the maze.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell as usize) < self.grid.cells()
            && self.inside.as_ref().is_none_or(|inside| inside.get(self.grid.split(cell).1 as usize))
    }

    /// Whether two cells are neighbours on one level, and the wall between them is open.
    #[doc(hidden)]
    #[inline]
    pub fn is_open_between(&self, a: Cell, b: Cell) -> bool {
        self.grid.wall_between(a, b).is_some_and(|wall| self.open.get(wall))
    }

    /// Whether stairs lead up from a cell, and whether down. O(log stairs).
    #[doc(hidden)]
    #[inline]
    pub fn stairs_at(&self, cell: Cell) -> [bool; 2] {
        let is_foot = |cell: Cell| self.stairs.binary_search(&cell).is_ok();
        [is_foot(cell), cell.checked_sub(self.grid.floor_cells() as Cell).is_some_and(is_foot)]
    }

    /// Whether this is one level of squares with no crossings and no joins.
    pub fn is_flat_square(&self) -> bool {
        self.fits_blocks() && !self.grid.is_joined()
    }

    /// Whether this is one level of squares with no crossings, and so can be laid out in blocks.
    pub(crate) fn fits_blocks(&self) -> bool {
        self.grid.shape() == Shape::Square && self.grid.levels() == 1 && self.crossings.is_empty()
    }

    /// Where the outer wall is open in every format: the openings, a window's passages that lead on, and
    /// both ends of each passage across a join.
    pub fn gaps(&self) -> impl Iterator<Item = Opening> + '_ {
        let on_rim = self.rim.iter().enumerate().flat_map(move |(side, cut)| {
            cut.iter().flat_map(Bits::ones).map(move |nth| Opening::on_rim(self.grid, side, nth as u32))
        });
        on_rim.chain(self.openings.iter().flatten().copied()).chain(self.open_joins().into_iter().flatten())
    }

    /// The passages across joins, in the order of [`Grid::joins`]. O(rows + cols).
    pub fn open_joins(&self) -> Vec<[Opening; 2]> {
        let is_open = |[a, b]: &[Opening; 2]| self.is_open_between(a.cell, b.cell);
        if self.grid.is_joined() {
            self.grid.joins().into_iter().filter(is_open).collect()
        } else {
            Vec::new()
        }
    }

    /// Every cell that is marked as a start, and as an end. The start and the end come first.
    pub fn marks(&self) -> [Vec<Cell>; 2] {
        [0, 1].map(|nth| [self.start, self.end][nth].iter().chain(&self.other_ends[nth]).copied().collect())
    }

    /// The cells beside wall `first + i`, for each set bit `i` of `word` that is a wall of the maze.
    pub(super) fn parted_by_word(&self, first: usize, word: u64) -> ArrayVec<[Cell; 2], 64> {
        let (mut pairs, walls) =
            (ArrayVec::new(), u64::MAX >> 64usize.saturating_sub(self.open.len() - first));
        with_tiling!(self.grid, |tiling| {
            let floor = Masked { tiling, inside: self.inside.as_ref() };
            let (each, open) = (floor.walls(), self.open.word_from(first));
            for bit in ones_of(word & walls) {
                let level = if first + bit < each { 0 } else { (first + bit) / each };
                let wall = first + bit - level * each;
                // Only walls are ever open.
                if open >> bit & 1 == 1 || floor.is_wall(wall) {
                    let (lowest, [a, b]) = ((level * floor.cells()) as Cell, floor.cells_beside(wall));
                    pairs.push([lowest + a, lowest + b]);
                }
            }
        });
        pairs
    }

    /// The passages that are not walls: stairs, then tunnels.
    pub(crate) fn links(&self) -> impl Iterator<Item = [Cell; 2]> + '_ {
        let floor = self.grid.floor_cells() as Cell;
        let stairs = self.stairs.iter().map(move |&foot| [foot, foot + floor]);
        stairs.chain(self.crossings.iter().map(|crossing| crossing.tunnel))
    }
}
