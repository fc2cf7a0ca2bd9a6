//! Micromouse `.maz` and `.num` files, and the contest's ends. Both count X, Y from the bottom left.

use std::collections::BTreeSet;

use hedgerow::{Cell, Maze, Position, Shape};

use super::{
    line::{Line, lines},
    sides::{Entry, SOUTH, WEST, assemble},
};
use crate::{Result, read::marked::MarkedMaze};

/// How a file that lists cells is read.
pub(super) const LISTED: &str = "micromouse cells, from the bottom left to the centre";

/// The maze, if the file is binary with a byte a cell, column by column.
pub(super) fn read_maz(bytes: &[u8]) -> Option<Result<MarkedMaze>> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len() as u64)? as u32;
    // Some programs keep flags in the high bits, so not every byte is below 16.
    let controls = bytes.iter().filter(|byte| **byte < 16 && !b"\0\t\n\r".contains(byte)).count();
    let cell = |(nth, walls)| Entry {
        line: 0,
        position: Position::new(nth % side, nth / side),
        content: walls & 15,
    };
    (controls >= side as usize && bytes.iter().step_by(side as usize).all(|walls| walls & SOUTH != 0))
        .then(|| from_cells((0..).zip(bytes.iter().copied()).map(cell).collect()))
}

/// The cell on a line of `X Y N E S W`, with Y as its row.
fn listed(line: &Line) -> Option<Entry> {
    let (mut bytes, mut numbers) = (line.text.bytes(), [0u32; 6]);
    for slot in &mut numbers {
        let mut number = char::from(bytes.find(|&byte| byte > b' ')?).to_digit(10)?;
        while let Some(byte) = bytes.next().filter(|&byte| byte > b' ') {
            number = number.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?)?;
        }
        *slot = number;
    }
    let [x, y, north, east, south, west] = numbers;
    (bytes.all(|byte| byte <= b' ') && north | east | south | west <= 1).then(|| Entry {
        line: line.number as u32,
        position: Position::new(y, x),
        content: (north + 2 * east + 4 * south + 8 * west) as u8,
    })
}

/// The maze, if the lines after any title are `X Y N E S W`, and not a grid of digits that is six wide.
pub(super) fn read_num(text: &str) -> Option<Result<MarkedMaze>> {
    let title = lines(text).take(20).position(|line| listed(&line).is_some())?;
    let body = lines(text).skip(title).filter(|line| !line.is_blank());
    let first: Vec<_> = body.take(8).filter_map(|line| listed(&line)).collect();
    let places: BTreeSet<_> = first.iter().map(|cell| [cell.position.row, cell.position.col]).collect();
    let is_walled = |Entry { position, content, .. }: &Entry| {
        (position.col > 0 || content & WEST != 0) && (position.row > 0 || content & SOUTH != 0)
    };
    let is_num = 2 * first.len() > lines(text).filter(|line| !line.is_blank()).take(8).count()
        && places.len() == first.len()
        && first.iter().all(is_walled);
    let mut cells = Vec::new();
    for line in is_num.then(|| lines(text).skip(title))? {
        match listed(&line) {
            None if line.text.trim_start().starts_with(char::is_numeric) => {
                return Some(Err(line.fault("a line must be X Y N E S W, with 0 or 1 for each wall")));
            }
            cell => cells.extend(cell),
        }
    }
    Some(from_cells(cells))
}

fn from_cells(mut cells: Vec<Entry>) -> Result<MarkedMaze> {
    let top = cells.iter().map(|cell| cell.position.row).max().unwrap_or(0);
    cells.iter_mut().for_each(|cell| cell.position.row = top - cell.position.row);
    let mut marked_maze = assemble(&cells, &|at| format!("X={} Y={}", at.col, top - at.row))?;
    add_contest_ends(&mut marked_maze);
    Ok(marked_maze)
}

/// The four cells in the middle; along a side of odd length there is just one.
fn centre(maze: &Maze) -> [Cell; 4] {
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    [(1, 1), (1, 0), (0, 1), (0, 0)].map(|(up, back)| (rows - up) / 2 * cols + (cols - back) / 2)
}

/// Whether a maze has the size of a contest's, its open square in the middle, and its starting bay.
pub(super) fn is_contest(maze: &Maze) -> bool {
    let grid = maze.grid();
    if grid.shape() != Shape::Square || grid.rows() != grid.cols() || ![16, 32].contains(&grid.rows()) {
        return false;
    }
    let ([a, b, c, d], corner) = (centre(maze), (grid.rows() - 1) * grid.cols());
    let is_open = |[from, to]: [Cell; 2]| maze.exits(from).contains(&to);
    [[a, b], [a, c], [d, b], [d, c]].into_iter().all(is_open) && !is_open([corner, corner + 1])
}

/// Unless they are marked, a mouse starts at the bottom left and runs to the centre.
pub(super) fn add_contest_ends(marked_maze: &mut MarkedMaze) {
    let (maze, grid) = (&marked_maze.maze, marked_maze.maze.grid());
    let usual = [vec![(grid.rows() - 1) * grid.cols()], centre(maze).to_vec()];
    for (marks, usual) in marked_maze.clues.marks.iter_mut().zip(usual).filter(|(marks, _)| marks.is_empty())
    {
        marks.extend(usual.into_iter().filter(|&cell| maze.parts().contains(cell)));
    }
}
