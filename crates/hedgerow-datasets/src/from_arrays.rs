//! Mazes from the arrays of [`to_arrays`](crate::to_arrays). Each takes O(cells).
//!
//! Unless the array marks them, the start is the first cell and the end the last.

use hedgerow::{Bits, Block, BlockArray, Cell, Error, Grid, Maze, Parts, Result, Shape};

use crate::{Array, ArrayView, to_arrays::colour};

/// The maze of mazelib's grid, in which 1 is a wall. A cell that is a wall is outside the maze.
/// The outer wall stays as it is; if it has just two gaps, they are the start and the end.
pub fn blocks<'a>(array: impl Into<ArrayView<'a, u8>>) -> Result<Maze> {
    let array = array.into();
    let &[height, width] = array.shape else {
        return Err(bad_shape("blocks", "(2*rows+1, 2*cols+1)", array.shape));
    };
    finish(lattice(height, width, array.values)?)
}

/// The maze of maze-dataset's picture, with the start and the end that it marks.
pub fn pixels<'a>(array: impl Into<ArrayView<'a, u8>>) -> Result<Maze> {
    let array = array.into();
    let &[height, width, 3] = array.shape else {
        return Err(bad_shape("pixels", "(2*rows+1, 2*cols+1, 3)", array.shape));
    };
    let pixels = array.values.as_chunks::<3>().0;
    let mut walls = Array::zeros(&[height, width])?.values;
    walls
        .iter_mut()
        .zip(pixels)
        .for_each(|(wall, [red, green, blue])| *wall = u8::from(red | green | blue == 0));
    let mut parts = lattice(height, width, &walls)?;
    let mut marks = [None; 2];
    // Black, white and blue, told without a branch that no predictor could learn.
    let is_plain = |&[red, green, blue]: &[u8; 3]| {
        (red == green) & (red.wrapping_add(1) < 2) & (blue.wrapping_add(1) < 2) & (red <= blue)
    };
    for (block, pixel) in pixels.iter().enumerate().filter(|(_, pixel)| !is_plain(pixel)) {
        let (y, x) = (block / width, block % width);
        let fault = |cause| Err(Error::impossible(format!("the pixel at {y},{x} is {pixel:?}, {cause}")));
        match [Block::Start, Block::End].map(colour).iter().position(|mark| mark == pixel) {
            None => return fault("which is not pure black, white, green, red or blue"),
            Some(_) if y % 2 == 0 || x % 2 == 0 => return fault("which marks an end, and is not on a cell"),
            Some(end) if marks[end].is_some() => return fault("which marks an end that is marked already"),
            Some(end) => marks[end] = Some((y / 2 * (width / 2) + x / 2) as Cell),
        }
    }
    (parts.start, parts.end) = (marks[0].or(parts.start), marks[1].or(parts.end));
    finish(parts)
}

/// The maze of maze-dataset's connection list.
pub fn connection_list<'a>(array: impl Into<ArrayView<'a, u8>>) -> Result<Maze> {
    let array = array.into();
    let &[2, rows, cols] = array.shape else {
        return Err(bad_shape("a connection list", "(2, rows, cols)", array.shape));
    };
    let grid = squares(rows, cols)?;
    let (down, right) = array.values.split_at(grid.cells());
    let open = Bits::from_fn(grid.walls(), |wall| [right, down][wall % 2][wall / 2] != 0);
    finish(Parts::with_open(grid, open))
}

/// The maze on `grid` whose passages join these pairs of cell numbers, each in either order.
/// A cell and the one above it are joined by stairs.
pub fn edges(grid: Grid, edges: &[[Cell; 2]]) -> Result<Maze> {
    let words = Array::zeros(&[grid.walls().div_ceil(64)])?.values;
    let mut parts = Parts::with_open(grid, Bits::from_words(words, grid.walls()));
    for &[a, b] in edges {
        if a.max(b) as usize >= grid.cells() {
            let (cell, last) = (a.max(b), grid.cells() - 1);
            return Err(Error::outside(format!(
                "cell {cell} is outside the maze, whose last cell is {last}"
            )));
        }
        match grid.wall_between(a, b) {
            Some(wall) => parts.open.set(wall),
            None if a.abs_diff(b) as usize == grid.floor_cells() => parts.stairs.push(a.min(b)),
            None => return Err(Error::impossible(format!("cells {a} and {b} are not neighbours in {grid}"))),
        }
    }
    parts.stairs.sort_unstable();
    parts.stairs.dedup();
    finish(parts)
}

fn squares(rows: usize, cols: usize) -> Result<Grid> {
    Grid::new(Shape::Square, rows as u64, cols as u64, 1)
}

fn bad_shape(what: &str, expected: &str, shape: &[usize]) -> Error {
    let found = shape.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    Error::impossible(format!("{what} must have the shape {expected}, not ({found})"))
}

fn lattice(height: usize, width: usize, walls: &[u8]) -> Result<Parts> {
    let mut parts = BlockArray::new(height, width, walls)?.parts();
    if let Some([y, x]) = stray_block(height, width, walls) {
        return Err(Error::impossible(format!(
            "the open block at {y},{x} does not fit cells at odd rows and columns with walls between them"
        ))
        .remedy("check which value is a wall, or use load, which takes any grid"));
    }
    if let Some(&[a, b]) = parts.openings.as_deref() {
        (parts.start, parts.end) = (Some(a.cell), Some(b.cell));
    }
    Ok(parts)
}

/// An open block that cells and walls cannot stand for: a passage with no cell beside it, or a post
/// outside a room.
fn stray_block(height: usize, width: usize, walls: &[u8]) -> Option<[usize; 2]> {
    // Beyond an edge is the mirror image of what is within, so that the edge needs no rule of its own.
    let line = |y: usize| &walls[y.min(2 * (height - 1) - y) * width..][..width];
    let all_if = |holds: bool| if holds { u8::MAX } else { 0 };
    let between_cells: Vec<_> = (0..width).map(|x| all_if(x % 2 == 0)).collect();
    let mut padded = vec![0; width + 2];
    (0..height).find_map(|y| {
        padded[1..=width].copy_from_slice(line(y));
        (padded[0], padded[width + 1]) = (padded[2], padded[width - 1]);
        let has_posts = all_if(y % 2 == 0);
        let round = padded.iter().zip(&padded[2..]).zip(line(y.abs_diff(1)).iter().zip(line(y + 1)));
        let blocked = round.zip(&between_cells).map(|(((&left, &right), (&above, &below)), &between)| {
            let post = (left | right | above | below) & between & has_posts;
            post | left.min(right) & between & !has_posts | above.min(below) & !between & has_posts
        });
        let mut strays = line(y).iter().zip(blocked).map(|(&own, blocked)| (own == 0) & (blocked != 0));
        // Judging the whole line first lets it be done with vector instructions.
        let has_stray = strays.clone().fold(false, |found, is_stray| found | is_stray);
        has_stray.then(|| strays.position(|is_stray| is_stray).map(|x| [y, x])).flatten()
    })
}

fn finish(mut parts: Parts) -> Result<Maze> {
    let cells = 0..parts.grid.cells() as Cell;
    let is_inside = |cell: &Cell| parts.contains(*cell);
    let (first, last) = (cells.clone().find(is_inside), cells.clone().rfind(is_inside));
    (parts.start, parts.end) = (parts.start.or(first), parts.end.or(last));
    Maze::new(parts)
}
