use super::{
    Corners, Line, Point, ShapeFacts, Sheet, Side, Square, Tiling, Topology, polygon,
    square::positions_from_lattice,
};
use crate::Cell;

pub(super) const FACTS: ShapeFacts = ShapeFacts {
    code: 2,
    narrowest: 0.866,
    goes_by_centres: false,
    least_cols: 2,
    has_facing_sides: false,
    ..super::square::FACTS
};

/// Half a triangle's base, and its height, for sides of 1.5.
const X: f64 = 0.75;
const Y: f64 = 1.299_038_105_676_658;

/// Triangles. Walls are numbered as on squares; only a triangle that points up has a south wall.
#[derive(Clone, Copy)]
pub(crate) struct Triangle(pub Square);

impl Triangle {
    #[inline(always)]
    fn points_up(&self, cell: Cell) -> bool {
        let (row, col) = self.position(cell);
        (row ^ col) & 1 == 0
    }
}

impl Topology for Triangle {
    fn cells(&self) -> usize {
        self.0.cells()
    }

    fn walls(&self) -> usize {
        self.0.walls()
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        let step = |by, slot| self.0.step(self.position(cell), by, slot, 2);
        [step([0, -1], 0), step([if self.points_up(cell) { 1 } else { -1 }, 0], 1), step([0, 1], 0)]
            .into_iter()
    }

    #[inline(always)]
    fn is_wall(&self, wall: usize) -> bool {
        self.0.is_wall(wall) & ((wall & 1 == 0) | self.points_up((wall / 2) as Cell))
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        self.0.cells_beside(wall)
    }

    fn sheets(&self) -> Vec<Sheet<'_>> {
        let lines =
            [Line::even(1), Line::odd(1)].map(|south| [Line::every(0), south, Line::NONE, Line::NONE]);
        vec![Sheet { lines, ..Sheet::of(self.0) }]
    }
}

impl Tiling for Triangle {
    positions_from_lattice!();

    fn size(&self) -> Point {
        [(f64::from(self.0.cols) + 1.0) * X, f64::from(self.0.rows) * Y]
    }

    fn centre(&self, cell: Cell) -> Point {
        let (row, col) = self.position(cell);
        let depth = if self.points_up(cell) { 2.0 / 3.0 } else { 1.0 / 3.0 };
        [(f64::from(col) + 1.0) * X, (f64::from(row) + depth) * Y]
    }

    fn corners(&self, cell: Cell) -> Corners {
        let (row, col) = self.position(cell);
        let corners = if self.points_up(cell) {
            [(1, 0, 2), (2, 1, 1), (0, 1, 0)]
        } else {
            [(0, 0, 1), (2, 0, 2), (1, 1, 0)]
        };
        polygon(corners.map(|(dx, dy, side)| (f64::from(col + dx) * X, f64::from(row + dy) * Y, side)))
    }

    /// Triangles are half as wide as a column of squares, so a room takes twice as many. The
    /// smallest is a hexagon, which begins with a triangle that points up.
    fn patch(&self, first: Cell, height: u32, width: u32) -> Option<Vec<Cell>> {
        self.0.patch(first, height, 2 * width - 1).filter(|_| self.points_up(first))
    }
}
