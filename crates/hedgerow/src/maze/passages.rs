//! A finished maze as solvers and statistics see it.

use crate::{
    Bits, Cell, Graph, Parts,
    shape::{Tiling, Topology},
};

pub(crate) trait Passages {
    /// One more than the highest cell number.
    fn cells(&self) -> usize;

    fn most_exits(&self) -> usize;

    /// Each way out of a cell, and whether it is open: left, top, bottom, right, then stairs and
    /// tunnels. Closed ways are listed, with any cell number, so that callers need not branch.
    fn exits(&self, cell: Cell) -> impl DoubleEndedIterator<Item = (Cell, bool)>;

    /// A lower bound on the moves from `a` to `b`, which no move changes by more than one.
    fn distance(&self, a: Cell, b: Cell) -> u32;

    #[inline(always)]
    fn open_exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.exits(cell).filter_map(|(next, open)| open.then_some(next))
    }

    /// Writes `entry(next)` into `list` from `count` on, for each way on from `cell` but that back to
    /// `from`, the last first. Returns the new count. Writing closed ways too, and not counting them,
    /// leaves nothing to mispredict.
    #[inline(always)]
    fn push_exits<T: Copy>(
        &self,
        [from, cell]: [Cell; 2],
        list: &mut Vec<T>,
        mut count: usize,
        entry: impl Fn(Cell) -> T,
    ) -> usize {
        if list.len() <= count + self.most_exits() {
            list.resize(count + 2 * self.most_exits() + 8, entry(cell));
        }
        self.exits(cell).rev().for_each(|(next, open)| {
            list[count] = entry(next);
            count += usize::from(open & (next != from));
        });
        count
    }

    #[inline(always)]
    fn degree(&self, cell: Cell) -> usize {
        self.exits(cell).fold(0, |count, (_, open)| count + usize::from(open))
    }
}

/// One level with no crossings.
pub(crate) struct Flat<'a, T> {
    pub topology: T,
    pub open: &'a Bits,
}

impl<T: Tiling> Passages for Flat<'_, T> {
    fn cells(&self) -> usize {
        self.topology.cells()
    }

    fn most_exits(&self) -> usize {
        self.topology.most_sides()
    }

    #[inline(always)]
    fn exits(&self, cell: Cell) -> impl DoubleEndedIterator<Item = (Cell, bool)> {
        self.topology.sides(cell).map(|side| (side.cell, self.open.get(side.wall)))
    }

    #[inline(always)]
    fn distance(&self, a: Cell, b: Cell) -> u32 {
        self.topology.distance(a, b)
    }
}

/// Any number of levels, with `links` for the stairs and tunnels.
pub(crate) struct Linked<'a, T> {
    pub floor: T,
    pub parts: &'a Parts,
    pub links: Option<&'a Graph>,
}

impl<T: Tiling> Linked<'_, T> {
    #[inline(always)]
    fn split(&self, cell: Cell) -> (u32, Cell) {
        let floor = self.floor.cells() as Cell;
        if cell < floor { (0, cell) } else { (cell / floor, cell % floor) }
    }
}

impl<T: Tiling> Passages for Linked<'_, T> {
    fn cells(&self) -> usize {
        self.parts.grid.cells()
    }

    fn most_exits(&self) -> usize {
        self.floor.most_sides() + self.links.map_or(0, Graph::most_sides)
    }

    #[inline(always)]
    fn exits(&self, cell: Cell) -> impl DoubleEndedIterator<Item = (Cell, bool)> {
        let (level, on_floor) = self.split(cell);
        let first_wall = level as usize * self.floor.walls();
        let sides = self.floor.sides(on_floor).map(move |side| {
            let open = side.exists & self.parts.open.get(side.wall.wrapping_add(first_wall));
            (side.cell.wrapping_add(cell - on_floor), open)
        });
        let links = self.links.map_or(&[][..], |links| links.links_of(cell));
        sides.chain(links.iter().map(|link| (link.cell, true)))
    }

    #[inline(always)]
    fn distance(&self, a: Cell, b: Cell) -> u32 {
        let (a, b) = (self.split(a), self.split(b));
        // A tunnel covers two cells in one move.
        let stride = if self.parts.crossings.is_empty() { 1 } else { 2 };
        a.0.abs_diff(b.0) + self.floor.distance(a.1, b.1).div_ceil(stride)
    }
}

/// Runs `$body` with `$passages` bound to the maze's own kind of [`Passages`].
macro_rules! with_passages {
    ($maze:expr, |$passages:ident| $body:expr) => {{
        let (parts, links) = ($maze.parts(), $maze.links());
        if parts.is_flat_square() {
            let $passages =
                &$crate::maze::passages::Flat { topology: parts.grid.lattice(), open: &parts.open };
            $body
        } else {
            $crate::shape::with_tiling!(parts.grid, |floor| {
                let $passages = &$crate::maze::passages::Linked { floor, parts, links };
                $body
            })
        }
    }};
}
pub(crate) use with_passages;
