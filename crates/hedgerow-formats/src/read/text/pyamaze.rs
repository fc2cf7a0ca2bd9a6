//! pyamaze's CSV: `cell,E,W,N,S`, counted from one, with 1 for an open side.

use hedgerow::{Cell, Position};

use super::{
    line::{Line, lines, number},
    sides::{Entry, SIDES, assemble},
};
use crate::{Result, read::marked::MarkedMaze};

/// The cell, then its [`SIDES`].
const COLUMNS: [&str; 5] = ["cell", "N", "E", "S", "W"];

/// The maze, if the text has a header with most of the columns.
pub(super) fn read(text: &str) -> Option<Result<MarkedMaze>> {
    lines(text).take(20).filter(|line| line.text.len() < 200).find_map(|header| {
        let separator = [',', ';', '\t'].into_iter().find(|&by| header.text.trim().contains(by))?;
        let names = Line { text: header.text.trim(), ..header }.fields(separator).collect::<Vec<_>>();
        let columns =
            COLUMNS.map(|wanted| names.iter().position(|name| name.trim().eq_ignore_ascii_case(wanted)));
        let found = columns.iter().flatten().count();
        (found > 3 && names.len() <= found + 2 || found > 1 && columns[0].is_some()).then(|| {
            match columns.iter().position(Option::is_none) {
                Some(nth) => Err(header.fault(format!("pyamaze's column {} is missing", COLUMNS[nth]))),
                None => {
                    cells(lines(text).skip(header.number), separator, columns.map(Option::unwrap_or_default))
                }
            }
        })
    })
}

fn cells<'a>(
    body: impl Iterator<Item = Line<'a>>,
    separator: char,
    [cell, sides @ ..]: [usize; 5],
) -> Result<MarkedMaze> {
    let body: Vec<_> = body.filter(|line| line.text.bytes().any(|byte| byte.is_ascii_digit())).collect();
    let table = body.iter().map(|line| line.text.trim()).collect::<Vec<_>>().join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(table.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut entry = |line: &Line| {
        reader.read_record(&mut record).ok()?;
        let mut numbers = record
            .get(cell)?
            .as_bytes()
            .split(|byte| b"(,; )".contains(byte))
            .filter(|number| !number.is_empty());
        let mut coordinate = || str::from_utf8(numbers.next()?).ok()?.parse::<u32>().ok()?.checked_sub(1);
        let wall = |(&column, side): (&usize, u8)| match record.get(column)? {
            digit @ ("0" | "1") => Some(u8::from(digit == "0") * side),
            other => {
                number(other.trim()).filter(|bit| [0.0, 1.0].contains(bit)).map(|bit| (1 - bit as u8) * side)
            }
        };
        let content = sides.iter().zip(SIDES).map(wall).sum::<Option<_>>()?;
        Some(Entry {
            line: line.number as u32,
            position: Position::new(coordinate()?, coordinate()?),
            content,
        })
    };
    let layout = "a line must be \"(ROW, COL)\", from 1, then 0 or 1 for each side";
    let entries =
        body.iter().map(|line| entry(line).ok_or_else(|| line.fault(layout))).collect::<Result<Vec<_>>>()?;
    let mut marked_maze = assemble(&entries, &|at| format!("({}, {})", at.row + 1, at.col + 1))?;
    // pyamaze's agents go from the last cell to the first.
    marked_maze.clues.marks = [vec![marked_maze.maze.grid().cells() as Cell - 1], vec![0]];
    Ok(marked_maze)
}
