//! JSON with an object for each cell, which says true or false of each of its sides.

use hedgerow::Position;
use serde_json::{Map, Value, from_str, value::RawValue};

use super::{
    ends::{Ends, Stated},
    line::lines,
};
use crate::{
    Error, Result,
    read::{
        marked::MarkedMaze,
        sides::{Entry, assemble},
    },
};

/// In the order of an [`Entry`].
const SIDES: [&[&str]; 4] = [
    &["left", "west", "w"],
    &["top", "up", "north", "n"],
    &["bottom", "down", "south", "s"],
    &["right", "east", "e"],
];

/// The cells of a list of rows, or of one flat list. A side that is true counts as open, so far.
pub(super) fn listed(text: &str, width: Option<usize>) -> Option<Vec<Entry>> {
    let mut cells = Vec::new();
    for (nth, item) in from_str::<Vec<&RawValue>>(text).ok()?.into_iter().enumerate() {
        if let Ok(row) = from_str::<Vec<&RawValue>>(item.get()) {
            for (col, item) in row.into_iter().enumerate() {
                cells.push(cell(item, Some([nth, col]))?);
            }
        } else {
            cells.push(cell(item, width.and_then(|width| Some([nth.checked_div(width)?, nth % width])))?);
        }
    }
    (cells.len() > 1).then_some(cells)
}

/// `place` is its row and column in the list, for a cell that does not give its own.
fn cell(item: &RawValue, place: Option<[usize; 2]>) -> Option<Entry> {
    let object: Map<String, Value> = from_str(item.get()).ok()?;
    let members = || object.iter().chain(object.values().filter_map(Value::as_object).flatten());
    let number = |names: &[&str]| {
        let mut named = members().filter(|(key, _)| names.iter().any(|name| key.eq_ignore_ascii_case(name)));
        named.find_map(|(_, value)| u32::try_from(value.as_u64().or(value.as_bool().map(u64::from))?).ok())
    };
    let [west, north, south, east] =
        SIDES.map(|names| number(names).filter(|&bit| bit < 2).map(|bit| bit == 1));
    let own = number(&["row", "y"]).zip(number(&["col", "column", "x"]));
    let (row, col) = own.or(place.map(|[row, col]| (row as u32, col as u32)))?;
    Some(Entry { line: None, position: Position::new(row, col), is_open: [west?, north?, south?, east?] })
}

/// The outer wall tells whether true is a wall or an opening.
pub(super) fn read(cells: &[Entry], notes: &str) -> Result<(MarkedMaze, String, Ends)> {
    let under = |is_wall: bool| {
        let entries = cells
            .iter()
            .map(move |&cell| Entry { is_open: cell.is_open.map(|side| side != is_wall), ..cell });
        assemble(entries, |at| at.to_string())
    };
    let (walled, opened) = (under(true)?, under(false)?);
    let (mut marked_maze, meaning) = match [&walled, &opened].map(|reading| reading.clues.gaps.len()) {
        [few, many] if 2 * few < many => (walled, "a wall"),
        [many, few] if 2 * few < many => (opened, "an opening"),
        _ => {
            return Err(Error::unreadable(
                "without an outer wall, it is not clear whether true is a wall or an opening",
            ));
        }
    };
    let size = [marked_maze.maze.grid().rows() as usize, marked_maze.maze.grid().cols() as usize];
    let ends = Stated::mark(Stated::among(&lines(notes).collect::<Vec<_>>(), size), &mut marked_maze);
    Ok((marked_maze, format!("an object a cell, in which true is {meaning}"), ends))
}
