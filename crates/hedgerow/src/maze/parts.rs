use crate::{
    Bits, Cell, DisjointSets, Error, Grid, Result, Shape,
    shape::{Topology, with_tiling},
};

/// Everything that a maze consists of. Readers fill it in, and [`Maze::new`](crate::Maze::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parts {
    /// The numbering of cells and walls.
    pub grid: Grid,
    /// A bit for each wall number, set where the wall is a passage.
    pub open: Bits,
    /// Under a mask, a bit for each cell of one level, set where the cell is part of the maze.
    pub inside: Option<Bits>,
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
        let (stairs, crossings, rooms, rim) = Default::default();
        Self { grid, open, inside: None, stairs, crossings, rooms, rim, start: None, end: None }
    }

    /// Whether a cell is part of the maze.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell as usize) < self.grid.cells()
            && self.inside.as_ref().is_none_or(|inside| inside.get(self.grid.split(cell).1 as usize))
    }

    /// Whether this is one level of squares with no crossings, and so can be laid out in blocks.
    pub fn is_flat_square(&self) -> bool {
        self.grid.shape() == Shape::Square && self.grid.levels() == 1 && self.crossings.is_empty()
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
        require(self.opens_only_walls(), "a passage leads out of the maze")?;
        let mut marked = self.start.iter().chain(&self.end).chain(self.rooms.iter().flatten());
        require(marked.all(|&cell| self.contains(cell)), "the start, the end or a room is outside it")?;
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
        if self.is_flat_square() && self.inside.is_none() {
            return !self.grid.lattice().outer_walls().any(|wall| self.open.get(wall));
        }
        let inside = |cell: Cell| self.inside.as_ref().is_none_or(|inside| inside.get(cell as usize));
        with_tiling!(self.grid, |tiling| self.open.ones().all(|wall| {
            let wall = if wall < tiling.walls() { wall } else { wall % tiling.walls() };
            tiling.parted_by(wall).is_some_and(|[a, b]| inside(a) && inside(b))
        }))
    }

    fn has_room_for(&self, &Crossing { cell, tunnel: [a, b] }: &Crossing) -> bool {
        let is_closed = |end| self.grid.wall_between(cell, end).is_some_and(|wall| !self.open.get(wall));
        a != b && [cell, a, b].iter().all(|&cell| self.contains(cell)) && is_closed(a) && is_closed(b)
    }
}
