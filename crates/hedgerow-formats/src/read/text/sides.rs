//! Formats that list the four sides of each cell, and so give each wall twice.

use hedgerow::{Cell, Grid, Opening, Parts, Position, Shape};

use crate::{Error, Result, read::marked::MarkedMaze};

/// The bits of a cell's walls.
pub(super) const SIDES: [u8; 4] = [NORTH, EAST, SOUTH, WEST];
pub(super) const NORTH: u8 = 1;
pub(super) const EAST: u8 = 2;
pub(super) const SOUTH: u8 = 4;
pub(super) const WEST: u8 = 8;

pub(super) struct Entry<T = u8> {
    /// The line that it is on, or 0 if it is not in a text.
    pub line: u32,
    pub position: Position,
    pub content: T,
}

impl<T> Entry<T> {
    /// `name` words a position as the file does.
    fn fault(&self, name: &dyn Fn(Position) -> String, cause: &str) -> Error {
        let error = Error::unreadable(format!("cell {} {cause}", name(self.position)));
        if self.line > 0 { error.on_line(self.line as usize) } else { error }
    }
}

/// The width of the grid that these cells fill, and the cells in reading order.
pub(super) fn arrange<'a, T>(
    entries: &'a [Entry<T>],
    name: &dyn Fn(Position) -> String,
) -> Result<(usize, Vec<&'a Entry<T>>)> {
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
pub(super) fn assemble(entries: &[Entry], name: &dyn Fn(Position) -> String) -> Result<MarkedMaze> {
    let (width, cells) = arrange(entries, name)?;
    let walls: Vec<_> = cells.iter().map(|entry| entry.content).collect();
    maze(&walls, width, |cell, cause| cells[cell].fault(name, cause))
}

/// The maze of these rows of cells. `fault` words what is wrong with a cell.
pub(super) fn maze(walls: &[u8], width: usize, fault: impl Fn(usize, &str) -> Error) -> Result<MarkedMaze> {
    let height = walls.len() / width;
    let (mut parts, mut gaps) =
        (Parts::closed(Grid::new(Shape::Square, height as u64, width as u64, 1)?), Vec::new());
    for (y, row) in walls.chunks(width).enumerate() {
        for (x, &own) in row.iter().enumerate() {
            let cell = y * width + x;
            let mut join = |side: u8, name: &str, next: usize, facing: u8, wall: usize| {
                if (own & side == 0) != (walls[next] & facing == 0) {
                    let cause =
                        format!("and its neighbour to the {name} disagree about the wall between them");
                    return Err(fault(cell, &cause));
                } else if own & side == 0 {
                    parts.open.set(wall);
                }
                Ok(())
            };
            if x > 0 {
                join(WEST, "west", cell - 1, EAST, 2 * cell - 2)?;
            }
            if y > 0 {
                join(NORTH, "north", cell - width, SOUTH, 2 * (cell - width) + 1)?;
            }
            let outer = [(x == 0, WEST), (y == 0, NORTH), (y + 1 == height, SOUTH), (x + 1 == width, EAST)];
            for side in (0..4).filter(|&side| outer[side].0 && own & outer[side].1 == 0) {
                gaps.push(Opening { cell: cell as Cell, side });
            }
        }
    }
    MarkedMaze::new(Parts { openings: Some(gaps), ..parts }, Default::default())
}
