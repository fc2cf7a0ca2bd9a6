//! Formats that list the four sides of each cell, and so give each wall twice.

use hedgerow::{Cell, Grid, Opening, Parts, Position, Shape};

use crate::{Error, Result, read::marked::MarkedMaze};

/// The bits of a cell's walls.
pub(super) const SIDES: [u8; 4] = [NORTH, EAST, SOUTH, WEST];
const NORTH: u8 = 1;
const EAST: u8 = 2;
pub(super) const SOUTH: u8 = 4;
pub(super) const WEST: u8 = 8;

/// The bits for walls to the north, east, south and west.
#[inline]
pub(super) fn walls(are_walls: [bool; 4]) -> u8 {
    let [north, east, south, west] = are_walls.map(u8::from);
    north * NORTH + east * EAST + south * SOUTH + west * WEST
}

pub(super) struct Entry<T = u8> {
    /// The line that it is on, or 0 if it is not in a text.
    pub line: u32,
    pub position: Position,
    pub content: T,
}

/// Words a position as the file does.
type Name<'a> = &'a dyn Fn(Position) -> String;

impl<T> Entry<T> {
    fn fault(&self, name: Name, cause: &str) -> Error {
        let error = Error::unreadable(format!("cell {} {cause}", name(self.position)));
        if self.line > 0 { error.on_line(self.line as usize) } else { error }
    }
}

/// The width of the grid that these cells fill, and the cells in reading order.
pub(super) fn arrange<'a, T>(entries: &'a [Entry<T>], name: Name) -> Result<(usize, Vec<&'a Entry<T>>)> {
    let span = |of: fn(&Entry<T>) -> u32| entries.iter().map(of).max().map_or(0, |last| u64::from(last) + 1);
    let (rows, cols, count) = (span(|at| at.position.row), span(|at| at.position.col), entries.len());
    if count == 0 || rows.saturating_mul(cols) > count as u64 {
        let cause = format!("it lists {count} cells, too few for {rows} x {cols}; is it cut short?");
        return Err(Error::unreadable(cause));
    }
    let mut cells = vec![None; count];
    for entry in entries {
        let cell = entry.position.row as usize * cols as usize + entry.position.col as usize;
        if cells[cell].replace(entry).is_some() {
            return Err(entry.fault(name, "is listed twice"));
        }
    }
    Ok((cols as usize, cells.into_iter().flatten().collect()))
}

/// The maze of cells that are listed in any order.
pub(super) fn assemble(entries: &[Entry], name: Name) -> Result<MarkedMaze> {
    let (width, cells) = arrange(entries, name)?;
    let walls: Vec<_> = cells.iter().map(|entry| entry.content).collect();
    maze(&walls, width, |cell, cause| cells[cell].fault(name, cause))
}

/// The maze of these rows of cells. `fault` words what is wrong with a cell.
pub(super) fn maze(walls: &[u8], width: usize, fault: impl Fn(usize, &str) -> Error) -> Result<MarkedMaze> {
    let (height, mut gaps) = (walls.len() / width, Vec::new());
    let mut parts = Parts::closed(Grid::new(Shape::Square, height as u64, width as u64, 1)?);
    for (y, row) in walls.chunks(width).enumerate() {
        for (x, (cell, &own)) in (y * width..).zip(row).enumerate() {
            let outer = self::walls([y == 0, x + 1 == width, y + 1 == height, x == 0]);
            for (name, side, facing, back) in [("west", WEST, EAST, 1), ("north", NORTH, SOUTH, width)] {
                if outer & side == 0 && (own & side == 0) != (walls[cell - back] & facing == 0) {
                    let cause =
                        format!("and its neighbour to the {name} disagree about the wall between them");
                    return Err(fault(cell, &cause));
                }
            }
            // The bits for the east and the south are in the order of a cell's two walls.
            parts.open.set_word(2 * cell, u64::from((!own & !outer & (EAST | SOUTH)) / EAST));
            if outer & !own != 0 {
                let sides = (0..4).filter(|&side| outer & !own & [WEST, NORTH, SOUTH, EAST][side] != 0);
                gaps.extend(sides.map(|side| Opening { cell: cell as Cell, side }));
            }
        }
    }
    MarkedMaze::new(Parts { openings: Some(gaps), ..parts }, Default::default())
}
