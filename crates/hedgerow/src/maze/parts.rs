use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::{
    Bits, Cell, DisjointSets, Error, Grid, Lock, MAX_KEYS, Mask, Result, Shape,
    base::bits::ones_of,
    shape::{Masked, Tiling, Topology, with_tiling},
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

    /// Whether this is one level of squares with no crossings and no joins.
    pub fn is_flat_square(&self) -> bool {
        self.fits_blocks() && !self.grid.is_joined()
    }

    /// Whether this is one level of squares with no crossings, and so can be laid out in blocks.
    pub fn fits_blocks(&self) -> bool {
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
        let is_open = |[a, b]: &[Opening; 2]| {
            self.grid.wall_between(a.cell, b.cell).is_some_and(|wall| self.open.get(wall))
        };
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

    pub(crate) fn check(&self) -> Result<()> {
        let require = |holds: bool, fault: &str| {
            if holds { Ok(()) } else { Err(Error::unreadable(format!("this is not a valid maze: {fault}"))) }
        };
        let (grid, floor) = (self.grid, self.grid.floor_cells());
        require(self.open.len() == grid.walls(), "the number of walls does not match the size")?;
        let mask_fits = self.inside.as_ref().is_none_or(|inside| inside.len() == floor && inside.count() > 0);
        require(mask_fits, "the mask is empty, or does not match the size")?;
        let is_whole = grid.net().is_none_or(|net| {
            self.inside == net.inside() && self.outline.is_none() && self.crossings.is_empty()
        });
        require(is_whole, "a maze with joined edges has no mask and no crossings")?;
        let outline_fits = |mask: &Arc<Mask>| self.inside.is_some() && mask.has_outline_on(grid);
        require(self.outline.as_ref().is_none_or(outline_fits), "its outline does not suit its cells")?;
        require(self.opens_only_walls(), "a passage leads out of the maze")?;
        let marks = self.marks();
        let mut marked = marks.iter().chain(&self.rooms).flatten();
        require(marked.all(|&cell| self.contains(cell)), "the start, the end or a room is outside it")?;
        let mut others = [self.start, self.end].into_iter().zip(&self.other_ends);
        let are_others = |(end, others): (Option<Cell>, &Vec<Cell>)| {
            others.is_sorted_by(|a, b| a < b)
                && others.iter().all(|&other| end.is_some_and(|end| end != other))
        };
        require(others.all(are_others), "its other starts or ends are out of order, or lack a first")?;
        require(
            self.picture.as_ref().is_none_or(|picture| picture.len() == grid.cells()),
            "its picture does not fit",
        )?;
        let openings = self.openings.as_deref().unwrap_or_default();
        let openings_fit =
            openings.is_sorted_by(|a, b| a < b) && openings.iter().all(|&at| self.is_outer(at));
        require(openings_fit, "an opening is not in the outer wall")?;
        require(self.locks.len() <= MAX_KEYS, "it has more than 99 locks")?;
        require(self.locks_fit(), "a key is outside it, or a door has no passage of its own")?;
        let leads_up = |&foot: &Cell| self.contains(foot) && foot as usize + floor < grid.cells();
        require(
            self.stairs.is_sorted_by(|a, b| a < b) && self.stairs.iter().all(leads_up),
            "stairs lead nowhere",
        )?;
        let crossings_fit = self.crossings.is_sorted_by(|a, b| a.cell < b.cell)
            && self.crossings.iter().all(|crossing| self.has_room_for(crossing));
        require(crossings_fit, "a tunnel does not pass under a cell")?;
        let linkable = self.links().next().is_none() || grid.cells() <= DisjointSets::MAX_LEN;
        require(linkable, "it has too many cells for stairs or crossings")?;
        let lengths = [grid.rows(), grid.cols(), grid.cols(), grid.rows()];
        let mut cut =
            self.rim.iter().zip(lengths).filter_map(|(side, length)| Some((side.as_ref()?, length)));
        require(
            cut.all(|(side, length)| side.len() == length as usize && self.is_flat_square()),
            "its rim does not fit",
        )
    }

    fn opens_only_walls(&self) -> bool {
        if self.is_flat_square() {
            let cols = self.grid.cols() as usize;
            let is_open = |cell: usize| {
                let (left, above) = (cell.saturating_sub(1), cell.checked_sub(cols).unwrap_or(cell));
                [2 * cell, 2 * cell + 1, 2 * left, 2 * above + 1].iter().any(|&wall| self.open.get(wall))
            };
            let outside = |inside: &Bits| {
                Bits::from_words(inside.words().iter().map(|word| !word).collect(), inside.len())
            };
            return !self.grid.lattice().outer_walls().any(|wall| self.open.get(wall))
                && self.inside.as_ref().is_none_or(|inside| !outside(inside).ones().any(is_open));
        }
        let inside = |cell: Cell| self.inside.as_ref().is_none_or(|inside| inside.get(cell as usize));
        with_tiling!(self.grid, |tiling| self.open.ones().all(|wall| {
            let wall = if wall < tiling.walls() { wall } else { wall % tiling.walls() };
            tiling.parted_by(wall).is_some_and(|[a, b]| inside(a) && inside(b))
        }))
    }

    fn is_outer(&self, Opening { cell, side }: Opening) -> bool {
        self.contains(cell)
            && with_tiling!(self.grid, |tiling| {
                let (cell, masked) =
                    (self.grid.split(cell).1, Masked { tiling, inside: self.inside.as_ref() });
                tiling.corners(cell).iter().any(|corner| corner.side == side)
                    && masked.sides(cell).nth(side).is_some_and(|side| !side.exists)
            })
    }

    fn has_room_for(&self, &Crossing { cell, tunnel: [a, b] }: &Crossing) -> bool {
        let is_closed = |end| self.grid.wall_between(cell, end).is_some_and(|wall| !self.open.get(wall));
        a != b && [cell, a, b].iter().all(|&cell| self.contains(cell)) && is_closed(a) && is_closed(b)
    }
}
