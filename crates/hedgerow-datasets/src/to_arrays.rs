//! One maze as an array, in the layouts that other libraries take. Each takes O(cells).

use hedgerow::{Block, BlockGrid, Cell, Doors, Error, Grid, Maze, Result, TileGrid, Tiles};
use rayon::prelude::*;

use crate::Array;

/// maze-dataset's colour for each [`Block`].
pub(crate) fn colour(block: Block) -> [u8; 3] {
    match block {
        Block::Open => [255, 255, 255],
        Block::Wall | Block::Outside => [0, 0, 0],
        Block::Path => [0, 0, 255],
        Block::Start => [0, 255, 0],
        Block::End => [255, 0, 0],
    }
}

pub(crate) fn wall_flag(block: Block) -> [i8; 1] {
    [block.is_solid().into()]
}

/// mazelib's grid: 2·rows + 1 by 2·cols + 1, with 1 for a wall.
///
/// ```
/// let blocks = hedgerow_datasets::to_arrays::blocks(&hedgerow::Recipe::new(1, 1).generate()?)?;
/// assert_eq!(blocks.values, [1, 1, 1, 1, 0, 1, 1, 1, 1]);
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub fn blocks(maze: &Maze) -> Result<Array<i8>> {
    blocks_in(maze, Tiles::ONE)
}

/// As [`blocks`], with passages and walls as wide as `tiles` says.
pub fn blocks_in(maze: &Maze, tiles: Tiles) -> Result<Array<i8>> {
    let blocks = BlockGrid::new(maze, &[], Doors::Closed)?;
    let grid = TileGrid::new(&blocks, tiles)?;
    let mut array = Array::zeros(&[grid.height(), grid.width()])?;
    paint(grid, wall_flag, &mut array.values);
    Ok(array)
}

/// maze-dataset's picture, a pixel a block, with the ends and `path` in colour.
pub fn pixels(maze: &Maze, path: &[Cell]) -> Result<Array<u8>> {
    pixels_in(maze, path, Tiles::ONE)
}

/// As [`pixels`], with a pixel for each of `tiles`.
pub fn pixels_in(maze: &Maze, path: &[Cell], tiles: Tiles) -> Result<Array<u8>> {
    let blocks = BlockGrid::new(maze, path, Doors::Closed)?;
    let grid = TileGrid::new(&blocks, tiles)?;
    let mut array = Array::zeros(&[grid.height(), grid.width(), 3])?;
    paint(grid, colour, &mut array.values);
    Ok(array)
}

pub(crate) fn paint<T: Send, const N: usize>(
    grid: TileGrid,
    value: impl Fn(Block) -> [T; N] + Sync,
    values: &mut [T],
) {
    let lines = values.as_chunks_mut().0.par_chunks_mut(grid.width());
    let lines = lines.with_min_len(usize::div_ceil(1 << 16, grid.width()));
    lines.enumerate().for_each_init(Vec::new, |line, (y, values)| {
        grid.line(y, line);
        values.iter_mut().zip(line).for_each(|(slot, block)| *slot = value(*block));
    });
}

/// maze-dataset's connection list: `[0, r, c]` is open downward, and `[1, r, c]` rightward.
pub fn connection_list(maze: &Maze) -> Result<Array<bool>> {
    if !maze.parts().is_flat_square() {
        return Err(Error::impossible("only one level of squares with no crossings has a connection list"));
    }
    let mut array = Array::zeros(&[2, maze.grid().rows() as usize, maze.grid().cols() as usize])?;
    spread_walls(maze.parts().open.words(), &mut array.values);
    Ok(array)
}

/// For the wall bits of four cells, whether each is open rightward, and whether downward.
static FOUR_CELLS: [[[bool; 4]; 2]; 256] = {
    let mut table = [[[false; 4]; 2]; 256];
    let mut i = 0;
    while i < 256 * 8 {
        let (bits, wall) = (i / 8, i % 8);
        table[bits][wall % 2][wall / 2] = bits >> wall & 1 == 1;
        i += 1;
    }
    table
};

pub(crate) fn spread_walls(words: &[u64], list: &mut [bool]) {
    let (down, right) = list.split_at_mut(list.len() / 2);
    for (side, plane) in [right, down].into_iter().enumerate() {
        let spread = |word: u64| word.to_le_bytes().map(|four| FOUR_CELLS[usize::from(four)][side]);
        let (whole, rest) = plane.as_chunks_mut::<32>();
        for (cells, &word) in whole.iter_mut().zip(words) {
            cells.copy_from_slice(spread(word).as_flattened());
        }
        rest.copy_from_slice(&spread(words[words.len() - 1]).as_flattened()[..rest.len()]);
    }
}

/// The passages as pairs of cell numbers, for a graph library.
pub fn edges(maze: &Maze) -> Result<Array<i64>> {
    let parts = maze.parts();
    let count = parts.open.count() + parts.stairs.len() + parts.crossings.len();
    Array::collect(&[count, 2], maze.passages().flatten().map(i64::from))
}

/// The position of each of `cells`: a row and a column, after a level if the grid has several.
pub fn positions(grid: Grid, cells: &[Cell]) -> Result<Array<i32>> {
    let axes = 2 + usize::from(grid.levels() > 1);
    Array::filled(&[cells.len(), axes], |i, coordinates| {
        let position = grid.position(cells[i]);
        coordinates[0] = position.level.unwrap_or(0) as i32;
        coordinates[axes - 2..].copy_from_slice(&[position.row as i32, position.col as i32]);
        Ok(())
    })
}
