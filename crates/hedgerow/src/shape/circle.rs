use arrayvec::ArrayVec;

use super::{Corner, Corners, Line, Point, ShapeFacts, Sheet, Side, Square, Tiling, Topology};
use crate::Cell;

pub(super) const FACTS: ShapeFacts = ShapeFacts {
    code: 4,
    goes_by_centres: false,
    has_columns: false,
    cells: |rings, _| cells_within(rings),
    ..super::square::FACTS
};

/// Rings round a centre cell. Ring r > 0 has 8·2^⌊log₂ r⌋ cells, so their width stays between 0.8
/// and 1.6 times their depth. Wall 2·cell is clockwise of the cell, and 2·cell + 1 inward of it.
#[derive(Clone, Copy)]
pub(crate) struct Circle {
    pub rings: u32,
}

#[inline(always)]
fn ring_size(ring: u32) -> u32 {
    if ring == 0 { 1 } else { 8 << ring.ilog2() }
}

/// The number of cells in the rings within `ring`, which is at least 1.
#[inline(always)]
fn cells_within(ring: u32) -> u128 {
    let (ring, first_as_wide) = (u64::from(ring), 1u64 << ring.ilog2());
    1 + 8 * u128::from((first_as_wide * first_as_wide - 1) / 3 + (ring - first_as_wide) * first_as_wide)
}

/// How often the rings have doubled in size on the way out to a cell, and the cell's place among
/// the rings of that size. Those hold four times as many cells as the rings of the size before.
#[inline(always)]
fn among_equal_rings(cell: Cell) -> (u32, u32) {
    let past_centre = cell.saturating_sub(1);
    let doublings = (past_centre / 8 * 3 + 1).ilog2() / 2;
    (doublings, past_centre - 8 * (0x5555_5555 & ((1 << (2 * doublings)) - 1)))
}

/// The cells anticlockwise, clockwise and inward of any cell but the centre.
#[inline(always)]
fn around(cell: Cell) -> [Cell; 3] {
    let (doublings, place) = among_equal_rings(cell);
    let (size, index) = (8 << doublings, place & ((8 << doublings) - 1));
    let along = |by: u32| cell - index + ((index + by) & (size - 1));
    let inward = match doublings {
        _ if place >= size => cell - size,
        0 => 0,
        _ => cell - index - size / 2 + index / 2,
    };
    [along(size - 1), along(1), inward]
}

impl Circle {
    /// `libm` keeps these points, and so a mask's cells, the same on every machine.
    fn point(&self, radius: f64, turns: f64) -> Point {
        let (sin, cos) = libm::sincos(turns.fract() * std::f64::consts::TAU);
        [f64::from(self.rings) + radius * sin, f64::from(self.rings) - radius * cos]
    }

    /// How many sides a cell of `ring` has on its outer edge.
    #[inline(always)]
    fn outer_sides(&self, ring: u32) -> u32 {
        match ring {
            0 => 8,
            _ => 1 + u32::from(ring + 1 < self.rings && (ring + 1).is_power_of_two()),
        }
    }
}

impl Topology for Circle {
    fn cells(&self) -> usize {
        cells_within(self.rings) as usize
    }

    fn walls(&self) -> usize {
        2 * self.cells()
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        let (ring, index) = self.position(cell);
        let wall = |owner: Cell, slot: usize| (owner as usize).wrapping_mul(2) | slot;
        let [before, after, inward] = around(cell);
        let mut sides = ArrayVec::<Side, 8>::new();
        if ring > 0 {
            sides.push(Side::new(true, before, wall(before, 0)));
            sides.push(Side::new(true, inward, wall(cell, 1)));
        }
        let count = self.outer_sides(ring);
        for nth in 0..count {
            let outer = (cell - index + ring_size(ring)).wrapping_add(index * count + nth);
            sides.push(Side::new(ring + 1 < self.rings, outer, wall(outer, 1)));
        }
        if ring > 0 {
            sides.push(Side::new(true, after, wall(cell, 0)));
        }
        sides.into_iter()
    }

    #[inline(always)]
    fn is_wall(&self, wall: usize) -> bool {
        wall >= 2
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        let cell = (wall / 2) as Cell;
        let [_, after, inward] = around(cell);
        [cell, std::hint::select_unpredictable(wall % 2 == 1, inward, after)]
    }

    fn sheets(&self) -> Vec<Sheet<'_>> {
        let of_equal_rings = |ring: u32| {
            let (rows, cols) = (ring.clamp(1, self.rings - ring), ring_size(ring));
            let lines = [[Line::every(0), Line::every(2 * cols as usize + 1), Line::NONE, Line::NONE]; 2];
            let first = self.cell_at(ring, 0).unwrap_or_default();
            Sheet { first, lines, is_joined: true, ..Sheet::of(Square { rows, cols }) }
        };
        let firsts = std::iter::successors(Some(0u32), |ring| Some((2 * ring).max(1)));
        firsts.take_while(|&ring| ring < self.rings).map(of_equal_rings).collect()
    }
}

impl Tiling for Circle {
    #[inline(always)]
    fn position(&self, cell: Cell) -> (u32, u32) {
        if cell == 0 {
            return (0, 0);
        }
        let (doublings, past) = among_equal_rings(cell);
        ((1 << doublings) + (past >> (doublings + 3)), past & ((8 << doublings) - 1))
    }

    fn cell_at(&self, ring: u32, index: u32) -> Option<Cell> {
        let first = || if ring == 0 { 0 } else { cells_within(ring) as Cell };
        (ring < self.rings && index < ring_size(ring)).then(|| first() + index)
    }

    fn size(&self) -> Point {
        [2.0 * f64::from(self.rings); 2]
    }

    fn centre(&self, cell: Cell) -> Point {
        let (ring, index) = self.position(cell);
        let radius = if ring == 0 { 0.0 } else { f64::from(ring) + 0.5 };
        self.point(radius, (f64::from(index) + 0.5) / f64::from(ring_size(ring)))
    }

    fn corners(&self, cell: Cell) -> Corners {
        let (ring, index) = self.position(cell);
        let (inner, outer, count) = (f64::from(ring), f64::from(ring) + 1.0, self.outer_sides(ring));
        let corner = |distance, across: f64, side: u32, radius| {
            let at = self.point(distance, (f64::from(index) + across) / f64::from(ring_size(ring)));
            Corner { at, side: side as usize, radius }
        };
        let first = if ring == 0 { 0 } else { 2 };
        let mut corners: Corners = (0..count)
            .map(|nth| corner(outer, f64::from(nth) / f64::from(count), first + nth, outer))
            .collect();
        if ring > 0 {
            corners.extend([
                corner(outer, 1.0, first + count, 0.0),
                corner(inner, 1.0, 1, -inner),
                corner(inner, 0.0, 0, 0.0),
            ]);
        }
        corners
    }

    fn distance(&self, a: Cell, b: Cell) -> u32 {
        self.position(a).0.abs_diff(self.position(b).0)
    }

    fn hub(&self) -> Option<Point> {
        Some([f64::from(self.rings); 2])
    }

    /// Going round a ring counts as straight on.
    fn sideways(&self, _: Cell, _: Cell) -> std::cmp::Ordering {
        std::cmp::Ordering::Equal
    }

    /// A sector of `height` rings, as wide in angle as `width` cells of the innermost.
    fn patch(&self, first: Cell, height: u32, width: u32) -> Option<Vec<Cell>> {
        let (top, left) = self.position(first);
        if 2 * width > ring_size(top) {
            return None;
        }
        let ring_part = |ring| {
            let (size, scale) = (ring_size(ring), ring_size(ring) / ring_size(top));
            (left * scale..(left + width) * scale).map(move |index| self.cell_at(ring, index % size))
        };
        (top..top + height).flat_map(ring_part).collect()
    }
}
