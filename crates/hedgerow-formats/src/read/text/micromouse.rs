//! Micromouse `.maz` and `.num` files, and the contest's ends. Both count X, Y from the bottom left.

use hedgerow::{Cell, Maze, Position, Shape};

use crate::{
    Result,
    read::{
        marked::MarkedMaze,
        sides::{Entry, assemble},
        text::line::Line,
    },
};

/// How a file that lists cells is read.
pub(crate) const LISTED: &str = "micromouse cells, from the bottom left to the centre";

/// The side of the maze in a binary file: a byte a cell, column by column.
pub(crate) fn maz_side(bytes: &[u8]) -> Option<usize> {
    const SOUTH: u8 = 4;
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    // Some programs keep flags in the high bits, so not every byte is below 16.
    let controls = bytes.iter().filter(|byte| **byte < 16 && !b"\0\t\n\r".contains(byte)).count();
    (controls >= side && bytes.iter().step_by(side).all(|walls| walls & SOUTH != 0)).then_some(side)
}

pub(crate) fn read_maz(bytes: &[u8], side: usize) -> Result<MarkedMaze> {
    let cell = |(nth, &walls): (usize, &u8)| {
        (None, [(nth / side) as u32, (nth % side) as u32], [1, 2, 4, 8].map(|bit| walls & bit != 0))
    };
    from_cells(&bytes.iter().enumerate().map(cell).collect::<Vec<_>>())
}

/// A line's number, X and Y, and the walls to the north, east, south and west.
type Listed = (Option<usize>, [u32; 2], [bool; 4]);

fn listed(line: &Line) -> Option<Listed> {
    let mut fields = line.text.split_ascii_whitespace();
    let mut number = || fields.next()?.parse::<u32>().ok();
    let (x, y, walls) = (number()?, number()?, [number()?, number()?, number()?, number()?]);
    (fields.next().is_none() && walls.iter().all(|&wall| wall <= 1))
        .then(|| (Some(line.number), [x, y], walls.map(|wall| wall == 1)))
}

/// Whether the lines are `X Y N E S W`, and not a grid of digits that happens to be six wide.
pub(crate) fn is_num(lines: &[Line]) -> bool {
    let first: Vec<_> = lines.iter().take(8).filter_map(listed).collect();
    let mut places: Vec<_> = first.iter().map(|cell| cell.1).collect();
    places.sort_unstable();
    places.dedup();
    let is_walled = |&(_, [x, y], [_, _, south, west]): &Listed| (x > 0 || west) && (y > 0 || south);
    2 * first.len() > lines.len().min(8) && places.len() == first.len() && first.iter().all(is_walled)
}

pub(crate) fn read_num(lines: &[Line]) -> Result<MarkedMaze> {
    let cell = |line: &Line| {
        listed(line).ok_or_else(|| line.fault("a line must be X Y N E S W, with 0 or 1 for each wall"))
    };
    from_cells(&lines.iter().map(cell).collect::<Result<Vec<_>>>()?)
}

fn from_cells(cells: &[Listed]) -> Result<MarkedMaze> {
    let top = cells.iter().map(|cell| cell.1[1]).max().unwrap_or(0);
    let entry = |&(line, [x, y], [north, east, south, west]): &Listed| Entry {
        line,
        position: Position::new(top - y, x),
        is_open: [!west, !north, !south, !east],
    };
    let mut marked_maze = assemble(cells.iter().map(entry), |at| format!("X={} Y={}", at.col, top - at.row))?;
    add_contest_ends(&mut marked_maze);
    Ok(marked_maze)
}

/// The four cells in the middle; along a side of odd length there is just one.
fn centre(maze: &Maze) -> [Cell; 4] {
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    [(1, 1), (1, 0), (0, 1), (0, 0)].map(|(up, back)| (rows - up) / 2 * cols + (cols - back) / 2)
}

/// Whether a maze has the size of a contest's, its open square in the middle, and its starting bay.
pub(crate) fn is_contest(maze: &Maze) -> bool {
    let grid = maze.grid();
    if grid.shape() != Shape::Square || grid.rows() != grid.cols() || ![16, 32].contains(&grid.rows()) {
        return false;
    }
    let ([a, b, c, d], corner) = (centre(maze), (grid.rows() - 1) * grid.cols());
    let is_open = |[from, to]: [Cell; 2]| maze.exits(from).contains(&to);
    [[a, b], [a, c], [d, b], [d, c]].into_iter().all(is_open) && !is_open([corner, corner + 1])
}

/// Unless they are marked, a mouse starts at the bottom left and runs to the centre.
pub(crate) fn add_contest_ends(marked_maze: &mut MarkedMaze) {
    let (maze, grid) = (&marked_maze.maze, marked_maze.maze.grid());
    let usual = [vec![(grid.rows() - 1) * grid.cols()], centre(maze).to_vec()];
    for (marks, usual) in marked_maze.clues.marks.iter_mut().zip(usual).filter(|(marks, _)| marks.is_empty())
    {
        marks.extend(usual.into_iter().filter(|&cell| maze.parts().contains(cell)));
    }
}
