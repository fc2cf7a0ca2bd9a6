//! Every shape as one type, so that generic code is compiled once and not five times.

use arrayvec::ArrayVec;

use super::{Corners, Point, Side, Square, Tiling, Topology, match_tiling};
use crate::{Cell, Grid};

/// The tiling of one level of a grid.
#[derive(Clone, Copy)]
pub(crate) struct Compact(pub Grid);

/// Methods that ask the grid's own type.
macro_rules! forward {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)+) => {$(
        fn $name(&self, $($argument: $type),*) -> $result {
            match_tiling!(self.0, |tiling| tiling.$name($($argument),*))
        }
    )+};
}

impl Topology for Compact {
    forward! {
        fn cells() -> usize;
        fn walls() -> usize;
        fn most_sides() -> usize;
        fn is_wall(wall: usize) -> bool;
        fn cells_beside(wall: usize) -> [Cell; 2];
        fn as_square() -> Option<Square>;
    }

    #[inline(never)]
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        let mut sides = ArrayVec::<Side, 8>::new();
        match_tiling!(self.0, |tiling| tiling.sides(cell).for_each(|side| sides.push(side)));
        sides.into_iter()
    }
}

impl Tiling for Compact {
    forward! {
        fn position(cell: Cell) -> (u32, u32);
        fn cell_at(row: u32, col: u32) -> Option<Cell>;
        fn size() -> Point;
        fn centre(cell: Cell) -> Point;
        fn corners(cell: Cell) -> Corners;
        fn edge_count(cell: Cell) -> usize;
        fn hub() -> Option<Point>;
        fn sideways(from: Cell, to: Cell) -> std::cmp::Ordering;
        fn distance(a: Cell, b: Cell) -> u32;
        fn patch(first: Cell, height: u32, width: u32) -> Option<Vec<Cell>>;
    }
}
