//! Squares on a flat net whose edges are joined: a maze that wraps, a cylinder, or a cube.

use super::{
    Corners, Point, Sheet, Side, Square, Tiling, Topology,
    square::{BOTTOM, LEFT, RIGHT, TOP, positions_from_lattice},
};
use crate::{Bits, Cell};

/// Which edges of a net are joined.
#[derive(Clone, Copy)]
pub(crate) struct Joins {
    /// The last column and the first.
    pub cols: bool,
    /// The last row and the first.
    pub rows: bool,
    /// The side of a cube's face, or zero. Its net is a cross: a belt of four faces, with one above the
    /// second and one below.
    pub face: u32,
}

/// Cells and walls are numbered as on the rectangle round the net. A wall on a join has the number of
/// its place beside a cube's belt, or else on the right or the bottom.
#[derive(Clone, Copy)]
pub(crate) struct Joined(pub Square, pub Joins);

impl Joined {
    /// The cells of a cube's net. Any other net is the whole rectangle.
    pub fn inside(&self) -> Option<Bits> {
        let (n, cols) = (self.1.face as usize, self.0.cols as usize);
        (n > 0).then(|| {
            let (mut inside, line) = (Bits::new(self.cells()), vec![u64::MAX; cols.div_ceil(64)]);
            let line = Bits::from_words(line, cols);
            for row in 0..3 * n {
                let (first, count) = if row / n == 1 { (0, cols) } else { (n, n) };
                inside.set_from(row * cols + first, &line, 0, count);
            }
            inside
        })
    }

    /// For each side of a cell of the net, whether it lies on a join.
    #[inline(always)]
    fn on_joins(&self, (row, col): (u32, u32)) -> [bool; 4] {
        let (Square { rows, cols }, n) = (self.0, self.1.face);
        let [left, right] = if n == 0 || self.is_middle(row) { [0, cols] } else { [n, 2 * n] };
        let [top, bottom] = if n == 0 || self.is_middle(col) { [0, rows] } else { [n, 2 * n] };
        let (across, down) = (self.1.cols, self.1.rows);
        [across & (col == left), down & (row == top), down & (row + 1 == bottom), across & (col + 1 == right)]
    }

    /// Whether a row crosses a cube's belt, or a column its top and bottom.
    #[inline(always)]
    fn is_middle(&self, line: u32) -> bool {
        line.wrapping_sub(self.1.face) < self.1.face
    }

    /// The cell beyond a side that lies on a join, and which of its own sides that is.
    fn beyond(&self, (row, col): (u32, u32), side: usize) -> (Cell, usize) {
        let (Square { rows, cols }, n) = (self.0, self.1.face);
        let is_belt = self.is_middle(row);
        let (row, col, side) = match side {
            LEFT if n == 0 || is_belt => (row, cols - 1, RIGHT),
            RIGHT if n == 0 || is_belt => (row, 0, LEFT),
            TOP if n == 0 => (rows - 1, col, BOTTOM),
            BOTTOM if n == 0 => (0, col, TOP),
            LEFT if row < n => (n, row, TOP),
            LEFT => (2 * n - 1, 3 * n - 1 - row, BOTTOM),
            RIGHT if row < n => (n, 3 * n - 1 - row, TOP),
            RIGHT => (2 * n - 1, row, BOTTOM),
            TOP if !is_belt => (n, 5 * n - 1 - col, TOP),
            TOP if col < n => (col, n, LEFT),
            TOP if col < 3 * n => (3 * n - 1 - col, 2 * n - 1, RIGHT),
            TOP => (0, 5 * n - 1 - col, TOP),
            _ if !is_belt => (2 * n - 1, 5 * n - 1 - col, BOTTOM),
            _ if col < n => (3 * n - 1 - col, n, LEFT),
            _ if col < 3 * n => (col, 2 * n - 1, RIGHT),
            _ => (3 * n - 1, 5 * n - 1 - col, BOTTOM),
        };
        (row * cols + col, side)
    }

    /// As [`beyond`](Self::beyond), for any side of a cell of the net.
    pub fn across(&self, cell: Cell, side: usize) -> Option<(Cell, usize)> {
        let at = self.position(cell);
        let is_in_net = self.1.face == 0 || self.is_middle(at.0) || self.is_middle(at.1);
        (is_in_net && *self.on_joins(at).get(side)?).then(|| self.beyond(at, side))
    }

    /// The sides as they would be with no join.
    #[inline(always)]
    fn flat_sides(&self, cell: Cell) -> [Side; 4] {
        let mut sides = self.0.sides(cell);
        let mut next = || sides.next().unwrap_or(Side::NONE);
        // `array::from_fn` is not always inlined, and a search then takes three times as long.
        [next(), next(), next(), next()]
    }

    #[cold]
    fn joined_sides(&self, cell: Cell) -> [Side; 4] {
        let (at, mut sides) = (self.position(cell), self.flat_sides(cell));
        for side in (0..4).filter(|&side| self.on_joins(at)[side]) {
            let (next, its_side) = self.beyond(at, side);
            let is_own = match self.1.face {
                0 => side > its_side,
                _ => side != LEFT && self.is_middle(at.0),
            };
            let wall = if is_own { sides[side].wall } else { self.flat_sides(next)[its_side].wall };
            sides[side] = Side { cell: next, wall, exists: true };
        }
        sides
    }

    /// The centre of a cube's cell, in half cells from the cube's left, top and back.
    fn on_cube(&self, cell: Cell) -> [u32; 3] {
        let ((row, col), n) = (self.position(cell), self.1.face);
        let (down, right, side) = (2 * (row % n) + 1, 2 * (col % n) + 1, 2 * n);
        match (row / n, col / n) {
            (0, _) => [right, 0, down],
            (2, _) => [right, side, side - down],
            (_, 0) => [0, down, right],
            (_, 1) => [right, down, side],
            (_, 2) => [side, down, side - right],
            _ => [side - right, down, 0],
        }
    }

    /// Where a cell of a cube is in space, in sixteenths of a cell.
    pub fn spot(&self, cell: Cell) -> Option<[i64; 3]> {
        (self.1.face > 0).then(|| self.on_cube(cell).map(|halves| 8 * i64::from(halves)))
    }
}

impl Topology for Joined {
    fn cells(&self) -> usize {
        self.0.cells()
    }

    fn walls(&self) -> usize {
        self.0.walls()
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        let [left, top, bottom, right] = self.on_joins(self.position(cell));
        if left | top | bottom | right { self.joined_sides(cell) } else { self.flat_sides(cell) }.into_iter()
    }

    #[inline(always)]
    fn is_wall(&self, wall: usize) -> bool {
        let (Square { rows, cols }, n) = (self.0, self.1.face);
        let (row, col) = self.position((wall / 2) as Cell);
        let [east, south] = match n {
            0 => [self.1.cols | (col + 1 < cols), self.1.rows | (row + 1 < rows)],
            _ => [
                self.is_middle(row) | (col.wrapping_sub(n) < n - 1),
                self.is_middle(col) & (row + 1 < rows) | ((row + 1).wrapping_sub(n) <= n),
            ],
        };
        std::hint::select_unpredictable(wall % 2 == 1, south, east)
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        let ([cell, next], n) = (self.0.cells_beside(wall), self.1.face);
        let (is_south, (row, col)) = (wall % 2 == 1, self.position(cell));
        let is_by_belt = (n > 0) & !self.is_middle(col) & ((row + 1 == n) | (row + 1 == 2 * n));
        let is_last = [col + 1 == self.0.cols, is_by_belt | (n == 0) & (row + 1 == self.0.rows)];
        if !std::hint::select_unpredictable(is_south, is_last[1], is_last[0]) {
            return [cell, next];
        }
        let (cell, (other, _)) = match is_south {
            true if row + 1 == n => (next, self.beyond((n, col), TOP)),
            true => (cell, self.beyond((row, col), BOTTOM)),
            false => (cell, (cell - col, LEFT)),
        };
        [cell.min(other), cell.max(other)]
    }

    fn sheets(&self) -> Vec<Sheet<'_>> {
        let (net, n) = (Sheet { is_joined: true, ..Sheet::of(self.0) }, self.1.face);
        let faces = |row, col, cols| Sheet { rows: n, cols, first: net.cell(row, col), ..net };
        if n == 0 { vec![net] } else { vec![faces(0, n, n), faces(n, 0, 4 * n), faces(2 * n, n, n)] }
    }
}

impl Tiling for Joined {
    positions_from_lattice!();

    fn size(&self) -> Point {
        self.0.size()
    }

    fn centre(&self, cell: Cell) -> Point {
        self.0.centre(cell)
    }

    fn corners(&self, cell: Cell) -> Corners {
        self.0.corners(cell)
    }

    fn edge_count(&self, _: Cell) -> usize {
        4
    }

    fn distance(&self, a: Cell, b: Cell) -> u32 {
        if self.1.face > 0 {
            // A move is two half cells along one axis, or over an edge one along each of two.
            let (a, b) = (self.on_cube(a), self.on_cube(b));
            return (0..3).map(|axis| a[axis].abs_diff(b[axis])).sum::<u32>() / 2;
        }
        let (a, b) = (self.position(a), self.position(b));
        let shorter = |apart: u32, all: u32, wraps: bool| if wraps { apart.min(all - apart) } else { apart };
        shorter(a.0.abs_diff(b.0), self.0.rows, self.1.rows)
            + shorter(a.1.abs_diff(b.1), self.0.cols, self.1.cols)
    }
}
