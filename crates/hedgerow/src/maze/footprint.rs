use crate::{Grid, Maze, Opening, Shape};

/// What an output must know of a maze to say whether it can take it. A recipe gives one with no work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Footprint {
    /// The shape and size.
    pub grid: Grid,
    /// The cells, less those outside a mask. From a recipe with a mask it is a low estimate.
    pub cells: usize,
    /// Whether passages cross.
    pub has_crossings: bool,
    /// Whether it has an outline for drawings to follow.
    pub has_outline: bool,
    /// Whether it has a start, and an end.
    pub has_ends: [bool; 2],
    /// The doors of the start and the end. A recipe does not know them.
    pub doors: [Option<Opening>; 2],
}

impl Footprint {
    /// Whether this is one level of squares with no crossings and no joins.
    pub fn is_flat_square(&self) -> bool {
        self.grid.shape() == Shape::Square
            && self.grid.levels() == 1
            && !self.has_crossings
            && !self.grid.is_joined()
    }
}

impl From<Grid> for Footprint {
    fn from(grid: Grid) -> Self {
        Self {
            grid,
            cells: grid.cells() / if grid.face_side().is_some() { 2 } else { 1 },
            has_crossings: false,
            has_outline: false,
            has_ends: [true; 2],
            doors: [None; 2],
        }
    }
}

impl Maze {
    /// Its shape, size and kind.
    pub fn footprint(&self) -> Footprint {
        let (has_crossings, has_ends) = (!self.parts.crossings.is_empty(), [self.start(), self.end()]);
        Footprint {
            grid: self.grid(),
            cells: self.cell_count(),
            has_crossings,
            has_outline: self.parts.outline.is_some(),
            has_ends: has_ends.map(|end| end.is_some()),
            doors: has_ends.map(|end| self.doors().find(|door| Some(door.cell) == end)),
        }
    }
}
