use super::{
    Corners, Line, Point, ShapeFacts, Sheet, Side, Square, Tiling, Topology, polygon,
    square::positions_from_lattice,
};
use crate::Cell;

pub(super) const FACTS: ShapeFacts =
    ShapeFacts { code: 1, narrowest: 1.15, kruskal_bytes: 32, ..super::square::FACTS };

/// Half a hexagon's width, and a quarter of its height, for sides of 0.75.
const X: f64 = 0.649_519_052_838_329;
const Y: f64 = 0.375;

/// Hexagons. A cell owns three walls: east, south-west and south-east.
#[derive(Clone, Copy)]
pub(crate) struct Hex(pub Square);

impl Hex {
    #[inline(always)]
    fn owned_side(&self, wall: usize) -> Side {
        let (at, slot) = (self.position((wall / 3) as Cell), wall % 3);
        let right = [[1, -1, 0], [1, 0, 1]][at.0 as usize % 2][slot];
        self.0.step(at, [i32::from(slot > 0), right], slot, 3)
    }

    /// The centre, in steps of `X` and `Y`.
    fn lattice_point(&self, cell: Cell) -> (i64, i64) {
        let (row, col) = self.position(cell);
        (2 * i64::from(col) + 1 + i64::from(row % 2), 3 * i64::from(row) + 2)
    }
}

impl Topology for Hex {
    fn cells(&self) -> usize {
        self.0.cells()
    }

    fn walls(&self) -> usize {
        3 * self.cells()
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        let at = self.position(cell);
        let odd = (at.0 % 2) as i32;
        let step = |by, slot| self.0.step(at, by, slot, 3);
        let (above, below) = ([[-1, odd - 1], [-1, odd]], [[1, odd - 1], [1, odd]]);
        [
            step([0, -1], 0),
            step(above[0], 2),
            step(above[1], 1),
            step(below[0], 1),
            step(below[1], 2),
            step([0, 1], 0),
        ]
        .into_iter()
    }

    #[inline(always)]
    fn is_wall(&self, wall: usize) -> bool {
        self.owned_side(wall).exists
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        [(wall / 3) as Cell, self.owned_side(wall).cell]
    }

    fn sheets(&self) -> Vec<Sheet<'_>> {
        let even = [Line::every(0), Line::every(2), Line::NONE, Line::every(3 + 1)];
        let odd = [Line::every(0), Line::every(1), Line::every(2), Line::NONE];
        vec![Sheet { slots: 3, lines: [even, odd], ..Sheet::of(self.0) }]
    }
}

impl Tiling for Hex {
    positions_from_lattice!();

    fn size(&self) -> Point {
        let Square { rows, cols } = self.0;
        [(2.0 * f64::from(cols) + f64::from(rows > 1)) * X, (3.0 * f64::from(rows) + 1.0) * Y]
    }

    fn centre(&self, cell: Cell) -> Point {
        let (x, y) = self.lattice_point(cell);
        [x as f64 * X, y as f64 * Y]
    }

    fn corners(&self, cell: Cell) -> Corners {
        let (x, y) = self.lattice_point(cell);
        let corners = [(-1, -1, 1), (0, -2, 2), (1, -1, 5), (1, 1, 4), (0, 2, 3), (-1, 1, 0)];
        polygon(corners.map(|(dx, dy, side)| ((x + dx) as f64 * X, (y + dy) as f64 * Y, side)))
    }

    fn distance(&self, a: Cell, b: Cell) -> u32 {
        let (a, b) = (self.lattice_point(a), self.lattice_point(b));
        let (half_columns, rows) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1) / 3);
        (rows + half_columns.saturating_sub(rows) / 2) as u32
    }
}
