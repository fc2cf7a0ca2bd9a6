//! Formats that list the four sides of each cell, and so give each wall twice.

use hedgerow::{Bits, Cell, Grid, Opening, Parts, Position, Shape};

use super::marked::MarkedMaze;
use crate::{Error, Result};

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// The line that it is on, in a text.
    pub line: Option<usize>,
    pub position: Position,
    /// Left, top, bottom, right.
    pub is_open: [bool; 4],
}

/// The maze of these cells. `name` words a position as the file does.
pub(crate) fn assemble(
    entries: impl Iterator<Item = Entry> + Clone,
    name: impl Fn(Position) -> String,
) -> Result<MarkedMaze> {
    let (rows, cols, count) =
        entries.clone().fold((0, 0, 0), |(rows, cols, count), Entry { position, .. }| {
            (rows.max(u64::from(position.row) + 1), cols.max(u64::from(position.col) + 1), count + 1)
        });
    if count == 0 || rows.saturating_mul(cols) > count {
        return Err(Error::unreadable(format!(
            "it lists {count} cells, too few for {rows} x {cols}; is it cut short?"
        )));
    }
    let fault = |entry: Entry, cause: &str| {
        let error = Error::unreadable(format!("cell {} {cause}", name(entry.position)));
        entry.line.into_iter().fold(error, Error::on_line)
    };
    let mut parts = Parts::closed(Grid::new(Shape::Square, rows, cols, 1)?);
    let (mut listed, mut gaps, width) = (Bits::new(parts.grid.cells()), Vec::new(), cols as usize);
    for entry in entries {
        let (row, col) = (entry.position.row as usize, entry.position.col as usize);
        let cell = row * width + col;
        if listed.get(cell) {
            return Err(fault(entry, "is listed twice"));
        }
        listed.set(cell);
        let beyond = [
            (col > 0).then(|| (cell - 1, 2 * cell - 2)),
            (row > 0).then(|| (cell - width, 2 * (cell - width) + 1)),
            (row + 1 < rows as usize).then_some((cell + width, 2 * cell + 1)),
            (col + 1 < width).then_some((cell + 1, 2 * cell)),
        ];
        for (nth, ((beyond, is_open), side)) in
            beyond.into_iter().zip(entry.is_open).zip(["west", "north", "south", "east"]).enumerate()
        {
            match beyond {
                Some((next, wall)) if listed.get(next) && parts.open.get(wall) != is_open => {
                    return Err(fault(
                        entry,
                        &format!("and its neighbour to the {side} disagree about the wall between them"),
                    ));
                }
                Some((_, wall)) if is_open => parts.open.set(wall),
                None if is_open => gaps.push(Opening { cell: cell as Cell, side: nth }),
                _ => {}
            }
        }
    }
    gaps.sort_unstable();
    MarkedMaze::new(Parts { openings: Some(gaps), ..parts }, Default::default())
}
