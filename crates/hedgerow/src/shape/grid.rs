use std::{fmt, ops::Range};

use super::{Point, Shape, Square, Tiling, Topology, with_tiling};
use crate::{Cell, Error, MAX_CELLS, MAX_SIDE, Position, Result, Surface, Wrap};

/// A shape, a size and a number of levels: the numbering of a maze's cells and walls.
///
/// Methods that take a [`Cell`] expect one below [`cells`](Self::cells).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    rows: u32,
    cols: u32,
    levels: u32,
    pub(super) wrap: Option<Wrap>,
    pub(super) surface: Option<Surface>,
}

impl Grid {
    /// A grid of at least one cell and at most [`MAX_CELLS`]. A circle has `rows` rings, and as
    /// many `cols`.
    pub fn new(shape: Shape, rows: u64, cols: u64, levels: u64) -> Result<Self> {
        let [rows, cols, levels] = [("rows", rows), ("cols", cols), ("levels", levels)]
            .map(|(option, count)| check_count(option, count));
        let grid = Self { shape, rows: rows?, cols: cols?, levels: levels?, wrap: None, surface: None };
        if !shape.has_columns() && grid.rows != grid.cols {
            return Err(Error::impossible(format!("a {shape} has rings and no columns"))
                .about("cols")
                .remedy("give one size"));
        }
        if Self::count_cells(shape, grid.rows, grid.cols, grid.levels) > MAX_CELLS.into() {
            return Err(Error::too_large(format!(
                "{grid} has more than the {MAX_CELLS} cells that memory may hold"
            ))
            .about("rows"));
        }
        Ok(grid)
    }

    pub(crate) fn count_cells(shape: Shape, rows: u32, cols: u32, levels: u32) -> u128 {
        (shape.row().cells)(rows, cols) * u128::from(levels)
    }

    /// A size in words. It need not be one that a grid can have.
    pub(crate) fn describe(shape: Shape, [rows, cols, levels]: [u32; 3]) -> String {
        let floor = match shape {
            Shape::Square => format!("{rows} x {cols}"),
            _ if shape.has_columns() => format!("{rows} x {cols} {shape}"),
            _ => format!("a {shape} of {rows} rings"),
        };
        if levels > 1 { format!("{floor} on {levels} levels") } else { floor }
    }

    pub(crate) fn lattice(&self) -> Square {
        Square { rows: self.rows, cols: self.cols }
    }

    /// The shape of the cells.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The number of rows, or of rings. A cube's are those of its net.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns; for a circle, of rings.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The number of levels.
    pub fn levels(&self) -> u32 {
        self.levels
    }

    /// The cells on all levels, those outside a mask included.
    pub fn cells(&self) -> usize {
        self.floor_cells() * self.levels as usize
    }

    /// The cells of one level.
    pub fn floor_cells(&self) -> usize {
        with_tiling!(self, |tiling| tiling.cells())
    }

    /// One more than the highest wall number. On squares, wall 2·cell is east of the cell and
    /// wall 2·cell + 1 south of it.
    pub fn walls(&self) -> usize {
        with_tiling!(self, |tiling| tiling.walls()) * self.levels as usize
    }

    /// The level that a cell is on, and its number within that level.
    #[inline]
    pub fn split(&self, cell: Cell) -> (u32, Cell) {
        if self.levels == 1 {
            return (0, cell);
        }
        let floor = self.floor_cells() as Cell;
        (cell / floor, cell % floor)
    }

    /// Some cells of the lowest level, and the same on each level above.
    pub(crate) fn on_every_level(&self, cells: &[Cell]) -> Vec<Cell> {
        let firsts = (0..self.cells()).step_by(self.floor_cells());
        firsts.flat_map(|first| cells.iter().map(move |cell| first as Cell + cell)).collect()
    }

    /// Where a cell is.
    pub fn position(&self, cell: Cell) -> Position {
        let (level, cell) = self.split(cell);
        let (row, col) = with_tiling!(self, |tiling| tiling.position(cell));
        Position { level: (self.levels > 1).then_some(level), row, col }
    }

    /// The cell at a position, or an error that says what the positions are.
    pub fn cell_at(&self, position: Position) -> Result<Cell> {
        let Position { level, row, col } = position;
        if level.is_none() && self.levels > 1 {
            return Err(Error::outside(format!("{position} has no level"))
                .remedy(format!("write LEVEL,ROW,COL, such as 0,{position}")));
        }
        let level = level.unwrap_or(0);
        if let Some(n) = self.face_side() {
            let [first, last] = if row / n == 1 { [0, 4 * n - 1] } else { [n, 2 * n - 1] };
            let outside = |why| Err(Error::outside(format!("{position} is outside the net: {why}")));
            if row >= 3 * n {
                return outside(format!("its last row is {}", 3 * n - 1));
            } else if !(first..=last).contains(&col) {
                return outside(format!("row {row} has columns {first} to {last}"));
            }
        }
        match with_tiling!(self, |tiling| tiling.cell_at(row, col)) {
            Some(cell) if level < self.levels => Ok(level * self.floor_cells() as Cell + cell),
            None if !self.shape.has_columns() && row < self.rows => {
                let last = self.row_cells(row).len() - 1;
                Err(Error::outside(format!(
                    "{position} is outside the maze: ring {row} has cells 0 to {last}"
                )))
            }
            _ => Err(position.outside(self.position(self.cells() as Cell - 1))),
        }
    }

    /// The cells of a row or ring of the lowest level.
    pub fn row_cells(&self, row: u32) -> Range<Cell> {
        let first =
            |row| with_tiling!(self, |tiling| tiling.cell_at(row, 0).unwrap_or(tiling.cells() as Cell));
        first(row)..first(row.saturating_add(1))
    }

    /// The two cells that a wall parts, if that number is a wall.
    pub fn parted_by(&self, wall: usize) -> Option<[Cell; 2]> {
        with_tiling!(self, |tiling| {
            let level = wall / tiling.walls();
            let cells = tiling.parted_by(wall % tiling.walls()).filter(|_| level < self.levels as usize)?;
            Some(cells.map(|cell| cell + (level * tiling.cells()) as Cell))
        })
    }

    /// The number of the wall between two cells, if they are neighbours on one level.
    pub fn wall_between(&self, a: Cell, b: Cell) -> Option<usize> {
        let ((level, a), (level_of_b, b)) = (self.split(a), self.split(b));
        if level != level_of_b || level >= self.levels || a as usize >= self.floor_cells() {
            return None;
        }
        with_tiling!(self, |tiling| {
            let side = tiling.neighbours(a).find(|side| side.cell == b)?;
            Some(level as usize * tiling.walls() + side.wall)
        })
    }

    /// The width and height of one level, whose top left is the origin.
    pub fn size(&self) -> Point {
        with_tiling!(self, |tiling| tiling.size())
    }

    /// The point about which a circle's arcs turn.
    pub fn hub(&self) -> Option<Point> {
        with_tiling!(self, |tiling| tiling.hub())
    }

    /// The centre of a cell within its level.
    pub fn centre(&self, cell: Cell) -> Point {
        with_tiling!(self, |tiling| tiling.centre(self.split(cell).1))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = Self::describe(self.shape, [self.rows, self.cols, self.levels]);
        match (self.surface.filter(|_| self.is_joined()), self.face_side()) {
            (Some(surface), Some(side)) => write!(f, "a {surface} of side {side}"),
            (Some(surface), None) => write!(f, "a {surface} of {size}"),
            _ if self.is_joined() => write!(f, "{size} wrapped"),
            _ => f.write_str(&size),
        }
    }
}

pub(crate) fn check_count(option: &'static str, count: u64) -> Result<u32> {
    let fits = (1..=MAX_SIDE).contains(&count);
    if fits {
        Ok(count as u32)
    } else {
        Err(Error::value(option, format!("a whole number from 1 to {MAX_SIDE}"), count))
    }
}
