//! The cells round a maze's own, into which a smooth outline reaches.

use hedgerow::{Cell, Grid, Maze, Parts, Point};

use crate::plane::{chords, distance, minus};

/// The maze's grid with more cells all round, since the region reaches past it.
pub(super) struct Wider {
    pub own: Grid,
    pub all: Maze,
    offset: Point,
}

impl Wider {
    const MORE: [u32; 2] = [2, 4];

    pub fn new(own: Grid) -> Option<Self> {
        let [rows, cols] = [own.rows() + 2 * Self::MORE[0], own.cols() + 2 * Self::MORE[1]].map(u64::from);
        let grid = Grid::new(own.shape(), rows, if own.hub().is_some() { rows } else { cols }, 1).ok()?;
        let first = if own.hub().is_some() { 0 } else { Self::MORE[0] * grid.cols() + Self::MORE[1] };
        Some(Self {
            own,
            all: Maze::new(Parts::closed(grid)).ok()?,
            offset: minus(grid.centre(first), own.centre(0)),
        })
    }

    fn own_cell(&self, cell: Cell) -> Option<Cell> {
        if self.own.hub().is_some() {
            return Some(cell).filter(|&cell| (cell as usize) < self.own.floor_cells());
        }
        let cols = self.all.grid().cols();
        let (row, col) =
            ((cell / cols).checked_sub(Self::MORE[0])?, (cell % cols).checked_sub(Self::MORE[1])?);
        (row < self.own.rows() && col < self.own.cols()).then(|| row * self.own.cols() + col)
    }

    /// The cell of a maze's level that this is, if it is one.
    pub fn in_maze(&self, cell: Cell, maze: &Maze, level: u32) -> Option<Cell> {
        let first = level * self.own.floor_cells() as Cell;
        self.own_cell(cell).map(|own| first + own).filter(|&own| maze.parts().contains(own))
    }

    pub fn centre(&self, cell: Cell) -> Point {
        minus(self.all.grid().centre(cell), self.offset)
    }

    /// The outlines of the cells within `reach` of a point that are not the maze's.
    pub fn spare_cells(&self, maze: &Maze, around: Point, reach: f64) -> Vec<Vec<Point>> {
        let is_spare = |&cell: &Cell| {
            distance(self.centre(cell), around) < reach && self.in_maze(cell, maze, 0).is_none()
        };
        let corners = |cell| {
            self.edges(cell)
                .iter()
                .flat_map(|edge| chords(edge, self.own.hub()))
                .map(|chord| chord[0])
                .collect()
        };
        self.all.cells().filter(is_spare).map(corners).collect()
    }

    pub fn edges(&self, cell: Cell) -> hedgerow::Outline {
        let mut edges = self.all.outline(cell);
        for edge in &mut edges {
            [edge.from, edge.to] = [edge.from, edge.to].map(|end| minus(end, self.offset));
        }
        edges
    }
}
