//! pyamaze's CSV: `cell,E,W,N,S`, counted from one, with 1 for an open side.

use hedgerow::{Cell, Position};

use super::{
    line::{Line, lines, number},
    sides::{Entry, assemble, walls},
};
use crate::{Result, read::marked::MarkedMaze};

/// The cell, then its sides.
const COLUMNS: [&str; 5] = ["cell", "N", "E", "S", "W"];

/// The maze, if the text has a header with most of the columns.
pub(super) fn read(text: &str) -> Option<Result<MarkedMaze>> {
    lines(text).take(20).filter(|line| line.text.len() < 200).find_map(|header| {
        let separator = [',', ';', '\t'].into_iter().find(|&by| header.text.trim().contains(by))?;
        let names = Line { text: header.text.trim(), ..header }.fields(separator).collect::<Vec<_>>();
        let columns = COLUMNS.map(|own| names.iter().position(|name| name.trim().eq_ignore_ascii_case(own)));
        let found = columns.iter().flatten().count();
        let is_header = found > 3 && names.len() <= found + 2 || found > 1 && columns[0].is_some();
        is_header.then(|| match columns.iter().position(Option::is_none) {
            Some(nth) => Err(header.fault(format!("pyamaze's column {} is missing", COLUMNS[nth]))),
            None => cells(text, header.number, separator as u8, columns.map(Option::unwrap_or_default)),
        })
    })
}

fn cells(text: &str, header: usize, separator: u8, [cell, sides @ ..]: [usize; 5]) -> Result<MarkedMaze> {
    let (mut record, mut entries) = (csv::ByteRecord::new(), Vec::new());
    let body = || lines(text).skip(header).filter(|line| line.text.bytes().any(|byte| byte.is_ascii_digit()));
    let table = body().fold(String::with_capacity(text.len()), |table, line| table + line.text.trim() + "\n");
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.has_headers(false).flexible(true).delimiter(separator).from_reader(table.as_bytes());
    let mut entry = |line: &Line| {
        reader.read_byte_record(&mut record).ok()?;
        let mut numbers =
            record.get(cell)?.split(|byte| b"(,; )".contains(byte)).filter(|part| !part.is_empty());
        let mut coordinate = || str::from_utf8(numbers.next()?).ok()?.parse::<u32>().ok()?.checked_sub(1);
        let is_wall = |column: usize| match record.get(column)? {
            &[digit @ (b'0' | b'1')] => Some(digit == b'0'),
            other => number(str::from_utf8(other).ok()?.trim())
                .filter(|bit| [0.0, 1.0].contains(bit))
                .map(|bit| bit == 0.0),
        };
        let [north, east, south, west] = sides.map(is_wall);
        let (position, content) =
            (Position::new(coordinate()?, coordinate()?), walls([north?, east?, south?, west?]));
        Some(Entry { line: line.number as u32, position, content })
    };
    let layout = "a line must be \"(ROW, COL)\", from 1, then 0 or 1 for each side";
    for line in body() {
        entries.push(entry(&line).ok_or_else(|| line.fault(layout))?);
    }
    let mut marked_maze = assemble(&entries, &|at| format!("({}, {})", at.row + 1, at.col + 1))?;
    // pyamaze's agents go from the last cell to the first.
    marked_maze.clues.marks = [vec![marked_maze.maze.grid().cells() as Cell - 1], vec![0]];
    Ok(marked_maze)
}
