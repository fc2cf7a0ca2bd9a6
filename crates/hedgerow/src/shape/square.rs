use super::{Corners, Point, ShapeFacts, Sheet, Side, Tiling, Topology, polygon};
use crate::{Bits, Cell};

pub(super) const FACTS: ShapeFacts = ShapeFacts {
    code: 0,
    narrowest: 1.0,
    goes_by_centres: true,
    has_columns: true,
    least_cols: 1,
    has_facing_sides: true,
    kruskal_bytes: 24,
    cells: |rows, cols| rows as u128 * cols as u128,
};

/// A square's sides, in the order of [`Topology::sides`].
pub(crate) const LEFT: usize = 0;
pub(crate) const TOP: usize = 1;
pub(crate) const BOTTOM: usize = 2;
pub(crate) const RIGHT: usize = 3;

/// Rows and columns of squares. Wall 2·cell is east of the cell, and 2·cell + 1 south of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub rows: u32,
    pub cols: u32,
}

impl Square {
    /// A set bit for every wall between two cells.
    pub fn inner_walls(&self) -> Bits {
        let mut walls = Bits::from_words(vec![u64::MAX; self.walls().div_ceil(64)], self.walls());
        self.outer_walls().for_each(|outer| walls.clear(outer));
        walls
    }

    /// The wall numbers that lie on the right and bottom borders, and so are never open.
    pub fn outer_walls(&self) -> impl Iterator<Item = usize> + use<> {
        let (walls, row) = (self.walls(), 2 * self.cols as usize);
        (row - 2..walls).step_by(row).chain((walls + 1 - row..walls).step_by(2))
    }

    /// The cell `down` rows and `right` columns from (`row`, `col`), and the wall between them. The
    /// earlier cell owns that wall, as number `slot` of its `slots`.
    #[inline(always)]
    pub(super) fn step(
        &self,
        (row, col): (u32, u32),
        [down, right]: [i32; 2],
        slot: usize,
        slots: usize,
    ) -> Side {
        let (to_row, to_col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        let to = to_row.wrapping_mul(self.cols).wrapping_add(to_col);
        let owner = if (down, right) < (0, 0) { to } else { row * self.cols + col };
        let wall = (owner as usize).wrapping_mul(slots).wrapping_add(slot);
        let exists = (to_row < self.rows) & (to_col < self.cols);
        Side { cell: to, wall: if exists { wall } else { Side::NONE.wall }, exists }
    }
}

impl Topology for Square {
    fn cells(&self) -> usize {
        self.rows as usize * self.cols as usize
    }

    fn walls(&self) -> usize {
        2 * self.cells()
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        // Past the border these numbers are an outer wall or out of range, so never open. A solver
        // reads only them, and the compiler then drops the division.
        let (cols, east, col) = (self.cols, 2 * cell as usize, cell % self.cols);
        let north = (east + 1).wrapping_sub(2 * cols as usize);
        [
            Side { cell: cell.wrapping_sub(1), wall: east.wrapping_sub(2), exists: col > 0 },
            Side { cell: cell.wrapping_sub(cols), wall: north, exists: cell >= cols },
            Side { cell: cell.wrapping_add(cols), wall: east + 1, exists: cell < (self.rows - 1) * cols },
            Side { cell: cell.wrapping_add(1), wall: east, exists: col + 1 < cols },
        ]
        .into_iter()
    }

    #[inline(always)]
    fn is_wall(&self, wall: usize) -> bool {
        let (cell, south) = ((wall / 2) as Cell, wall % 2 == 1);
        south & (cell < (self.rows - 1) * self.cols) | !south & (cell % self.cols + 1 < self.cols)
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        let cell = (wall / 2) as Cell;
        [cell, cell.wrapping_add(std::hint::select_unpredictable(wall % 2 == 1, self.cols, 1))]
    }

    fn as_square(&self) -> Option<Square> {
        Some(*self)
    }

    fn sheets(&self) -> Vec<Sheet<'_>> {
        vec![Sheet::of(*self)]
    }
}

impl Tiling for Square {
    #[inline(always)]
    fn position(&self, cell: Cell) -> (u32, u32) {
        (cell / self.cols, cell % self.cols)
    }

    fn cell_at(&self, row: u32, col: u32) -> Option<Cell> {
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    fn size(&self) -> Point {
        [self.cols.into(), self.rows.into()]
    }

    fn centre(&self, cell: Cell) -> Point {
        let (row, col) = self.position(cell);
        [f64::from(col) + 0.5, f64::from(row) + 0.5]
    }

    fn corners(&self, cell: Cell) -> Corners {
        let [x, y] = self.centre(cell);
        polygon([
            (x - 0.5, y - 0.5, TOP),
            (x + 0.5, y - 0.5, RIGHT),
            (x + 0.5, y + 0.5, BOTTOM),
            (x - 0.5, y + 0.5, LEFT),
        ])
    }
}

/// The methods of [`Tiling`] that a shape laid out in rows and columns takes from its lattice.
macro_rules! positions_from_lattice {
    () => {
        #[inline(always)]
        fn position(&self, cell: Cell) -> (u32, u32) {
            self.0.position(cell)
        }

        fn cell_at(&self, row: u32, col: u32) -> Option<Cell> {
            self.0.cell_at(row, col)
        }
    };
}
pub(super) use positions_from_lattice;
