use super::{
    Corners, Line, Point, ShapeFacts, Sheet, Side, Square, Tiling, Topology, polygon,
    square::positions_from_lattice,
};
use crate::Cell;

pub(super) const FACTS: ShapeFacts =
    ShapeFacts { code: 3, narrowest: 0.9, kruskal_bytes: 32, ..super::square::FACTS };

/// Half the length of every wall.
const HALF: f64 = 0.4;
/// From an octagon's centre to the centre of a square beside it.
const PITCH: f64 = HALF * (2.0 + std::f64::consts::SQRT_2);

/// The direction of each wall that a cell owns: east, south, and for an octagon south-west and south-east.
const OWNED: [[i32; 2]; 4] = [[0, 1], [1, 0], [1, -1], [1, 1]];

/// Octagons and squares, alternating as on a chessboard.
#[derive(Clone, Copy)]
pub(crate) struct Octagon(pub Square);

#[inline(always)]
fn is_octagon((row, col): (u32, u32)) -> bool {
    (row ^ col) & 1 == 0
}

/// A coordinate `halves` times `HALF` from the centre of row or column `index`.
fn coordinate(index: i64, halves: i64) -> f64 {
    (index + 1) as f64 * PITCH + (halves - 1) as f64 * HALF
}

impl Topology for Octagon {
    fn cells(&self) -> usize {
        self.0.cells()
    }

    fn walls(&self) -> usize {
        4 * self.cells()
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        let at = self.position(cell);
        let step = |sign: i32, slot: usize| {
            let [down, right] = OWNED[slot];
            let side = self.0.step(at, [sign * down, sign * right], slot, 4);
            if slot < 2 || is_octagon(at) { side } else { Side::NONE }
        };
        [step(-1, 0), step(-1, 3), step(-1, 1), step(-1, 2), step(1, 2), step(1, 1), step(1, 3), step(1, 0)]
            .into_iter()
    }

    #[inline(always)]
    fn is_wall(&self, wall: usize) -> bool {
        let (at, slot) = (self.position((wall / 4) as Cell), wall % 4);
        self.0.step(at, OWNED[slot], slot, 4).exists & ((slot < 2) | is_octagon(at))
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        let (cell, [down, right]) = ((wall / 4) as Cell, OWNED[wall % 4]);
        [cell, cell.wrapping_add(down as u32 * self.0.cols).wrapping_add_signed(right)]
    }

    fn sheets(&self) -> Vec<Sheet<'_>> {
        let even = [Line::every(0), Line::every(1), Line::even(3), Line::odd(4 + 2)];
        let odd = [Line::every(0), Line::every(1), Line::odd(3), Line::even(4 + 2)];
        vec![Sheet { slots: 4, lines: [even, odd], ..Sheet::of(self.0) }]
    }
}

impl Tiling for Octagon {
    positions_from_lattice!();

    fn size(&self) -> Point {
        [self.0.cols, self.0.rows].map(|count| coordinate(count.into(), -1))
    }

    fn centre(&self, cell: Cell) -> Point {
        let (row, col) = self.position(cell);
        [coordinate(col.into(), 0), coordinate(row.into(), 0)]
    }

    fn corners(&self, cell: Cell) -> Corners {
        // Every corner is one of a small square's: (that square's offset, which corner, the side).
        const OF_SQUARE: [([i64; 2], [i64; 2], usize); 4] =
            [([0, 0], [-1, -1], 2), ([0, 0], [1, -1], 7), ([0, 0], [1, 1], 5), ([0, 0], [-1, 1], 0)];
        const OF_OCTAGON: [([i64; 2], [i64; 2], usize); 8] = [
            ([0, -1], [-1, 1], 2),
            ([0, -1], [1, 1], 3),
            ([1, 0], [-1, -1], 7),
            ([1, 0], [-1, 1], 6),
            ([0, 1], [1, -1], 5),
            ([0, 1], [-1, -1], 4),
            ([-1, 0], [1, 1], 0),
            ([-1, 0], [1, -1], 1),
        ];
        let at = self.position(cell);
        let corners: &[_] = if is_octagon(at) { &OF_OCTAGON } else { &OF_SQUARE };
        polygon(corners.iter().map(|&([dx, dy], [x, y], side)| {
            (coordinate(i64::from(at.1) + dx, x), coordinate(i64::from(at.0) + dy, y), side)
        }))
    }

    fn edge_count(&self, cell: Cell) -> usize {
        if is_octagon(self.position(cell)) { 8 } else { 4 }
    }

    fn distance(&self, a: Cell, b: Cell) -> u32 {
        let (a, b) = (self.position(a), self.position(b));
        a.0.abs_diff(b.0).max(a.1.abs_diff(b.1))
    }
}
