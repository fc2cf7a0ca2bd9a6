//! A finished maze as solvers and statistics see it.

use arrayvec::ArrayVec;

use crate::{
    Bits, Cell, Graph, Parts,
    shape::{
        Tiling, Topology,
        graph::Link,
        square::{BOTTOM, RIGHT},
    },
};

/// What lies on one side of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Open(Cell),
    Wall,
    Outside,
}

impl Way {
    #[inline(always)]
    fn of(cell: Cell, is_open: bool, exists: bool) -> Self {
        if is_open { Self::Open(cell) } else { [Self::Outside, Self::Wall][usize::from(exists)] }
    }

    #[inline(always)]
    pub fn cell(self) -> Option<Cell> {
        if let Self::Open(cell) = self { Some(cell) } else { None }
    }
}

pub(crate) trait Passages {
    /// One more than the highest cell number.
    fn cells(&self) -> usize;

    fn most_exits(&self) -> usize;

    /// Each way out of a cell, and whether it is open: left, top, bottom, right, then stairs and
    /// tunnels. Closed ways are listed, with any cell number, so that callers need not branch.
    fn exits(&self, cell: Cell) -> impl DoubleEndedIterator<Item = (Cell, bool)>;

    /// A lower bound on the moves from `a` to `b`, which no move changes by more than one.
    fn distance(&self, a: Cell, b: Cell) -> u32;

    /// Puts the cell's sides into `ways`, clockwise, with stairs last. No cell is beyond two of them.
    fn ways_round(&self, cell: Cell, ways: &mut Vec<Way>) {
        ways.clear();
        ways.extend(self.open_exits(cell).map(Way::Open));
    }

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
        count: usize,
        entry: impl Fn(Cell) -> T,
    ) -> usize {
        push_ways(self.exits(cell), from, list, count, entry)
    }

    #[inline(always)]
    fn degree(&self, cell: Cell) -> usize {
        self.exits(cell).fold(0, |count, (_, open)| count + usize::from(open))
    }
}

/// [`Passages::push_exits`] for some of a cell's ways.
#[inline(always)]
fn push_ways<T: Copy>(
    mut ways: impl DoubleEndedIterator<Item = (Cell, bool)>,
    from: Cell,
    list: &mut Vec<T>,
    mut count: usize,
    entry: impl Fn(Cell) -> T,
) -> usize {
    let most = ways.size_hint().1.expect("a cell has few ways");
    if list.len() < count + most {
        list.resize(count + 2 * most + 8, entry(from));
    }
    let list = &mut list[..];
    // `for_each` is compiled apart from the search, and a call for each cell would double its time.
    while let Some((next, open)) = ways.next_back() {
        list[count] = entry(next);
        count += usize::from(open & (next != from));
    }
    count
}

/// One level of squares with no crossings.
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

    #[inline(always)]
    fn ways_round(&self, cell: Cell, ways: &mut Vec<Way>) {
        ways.clear();
        let sides = self.topology.sides(cell);
        ways.extend(sides.map(|side| Way::of(side.cell, self.open.get(side.wall), side.exists)));
        // A square lists its bottom before its right.
        ways.swap(BOTTOM, RIGHT);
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

    #[inline(always)]
    fn ways_on_floor(&self, cell: Cell) -> impl DoubleEndedIterator<Item = (Cell, bool)> {
        let (level, on_floor) = self.split(cell);
        let first_wall = level as usize * self.floor.walls();
        self.floor.sides(on_floor).map(move |side| {
            let open = side.exists & self.parts.open.get(side.wall.wrapping_add(first_wall));
            (side.cell.wrapping_add(cell - on_floor), open)
        })
    }

    #[inline(always)]
    fn ways_by_links(&self, cell: Cell) -> impl DoubleEndedIterator<Item = (Cell, bool)> {
        self.links.map_or(&[][..], |links| links.links_of(cell)).iter().map(|link| (link.cell, true))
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
        self.ways_on_floor(cell).chain(self.ways_by_links(cell))
    }

    /// Apart, the loop over the sides is unrolled.
    #[inline(always)]
    fn push_exits<E: Copy>(
        &self,
        [from, cell]: [Cell; 2],
        list: &mut Vec<E>,
        count: usize,
        entry: impl Fn(Cell) -> E,
    ) -> usize {
        let count = push_ways(self.ways_by_links(cell), from, list, count, &entry);
        push_ways(self.ways_on_floor(cell), from, list, count, &entry)
    }

    #[inline(always)]
    fn distance(&self, a: Cell, b: Cell) -> u32 {
        let (a, b) = (self.split(a), self.split(b));
        // A tunnel covers two cells in one move.
        let stride = if self.parts.crossings.is_empty() { 1 } else { 2 };
        a.0.abs_diff(b.0) + self.floor.distance(a.1, b.1).div_ceil(stride)
    }

    fn ways_round(&self, cell: Cell, ways: &mut Vec<Way>) {
        ways.clear();
        let (on_floor, crossings) = (self.split(cell).1, &self.parts.crossings);
        let exits: ArrayVec<_, 8> = self.exits(cell).zip(self.floor.sides(on_floor)).collect();
        for corner in self.floor.corners(on_floor) {
            let ((next, is_open), side) = exits[corner.side];
            let over = crossings.binary_search_by_key(&next, |crossing| crossing.cell).ok();
            let tunnel =
                over.map(|nth| crossings[nth].tunnel).filter(|mouths| side.exists && mouths.contains(&cell));
            let way = match tunnel {
                Some([a, b]) => Way::Open(a ^ b ^ cell),
                None => Way::of(next, is_open, side.exists && self.parts.contains(next)),
            };
            ways.push(if way.cell().is_some() && ways.contains(&way) { Way::Wall } else { way });
        }
        let links = self.links.map_or(&[][..], |links| links.links_of(cell));
        let is_stairs = |link: &&Link| self.split(link.cell).1 == on_floor;
        ways.extend(links.iter().filter(is_stairs).map(|link| Way::Open(link.cell)));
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
