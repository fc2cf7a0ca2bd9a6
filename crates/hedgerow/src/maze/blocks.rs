//! A square maze as a grid of blocks, which text, square pictures, tile maps and arrays all start from.

use crate::{Cell, Error, Maze, Opening, Result, base::sort::sort_by_key};

/// One block of a [`BlockGrid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Block {
    /// A cell or a passage.
    Open,
    /// A wall or a corner post.
    Wall,
    /// Beyond the mask and the wall round it.
    Outside,
    /// A cell or a passage on the path.
    Path,
    /// The start cell.
    Start,
    /// The end cell.
    End,
}

/// Whether the outer wall opens beside a start or an end on the border. A maze that was read keeps
/// its own [openings](crate::Parts::openings) either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doors {
    /// It does, as in drawings.
    Open,
    /// It does not, as in data.
    Closed,
}

/// A maze as 2·rows + 1 lines of 2·cols + 1 blocks, with cell (r, c) at line 2r + 1, column 2c + 1.
/// Corner posts always stand, except within rooms. Lines are made on demand.
///
/// ```
/// use hedgerow::{Block::*, BlockGrid, Doors};
/// let maze = hedgerow::Recipe::new(1, 2).generate()?;
/// let mut line = Vec::new();
/// BlockGrid::new(&maze, &[], Doors::Closed)?.line(1, &mut line);
/// assert_eq!(line, [Wall, Start, Open, End, Wall]);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BlockGrid<'a> {
    pub(super) maze: &'a Maze,
    /// Blocks that the wall bits do not give, as (line, column, block) by line. Later ones win.
    patches: Vec<(usize, usize, Block)>,
}

/// For the wall bits of four cells, their eight blocks: on the line below them, and on their own.
static FOUR_CELLS: [[[Block; 8]; 256]; 2] = {
    let mut table = [[[Block::Wall; 8]; 256]; 2];
    let mut i = 0;
    while i < 256 * 4 {
        let (bits, cell) = (i / 4, i % 4);
        table[1][bits][2 * cell] = Block::Open;
        if bits >> (2 * cell) & 1 == 1 {
            table[1][bits][2 * cell + 1] = Block::Open;
        }
        if bits >> (2 * cell) & 2 == 2 {
            table[0][bits][2 * cell] = Block::Open;
        }
        i += 1;
    }
    table
};

impl<'a> BlockGrid<'a> {
    /// The blocks of a maze, with `path` marked.
    ///
    /// # Errors
    /// Unless the maze is one level of squares with no crossings.
    pub fn new(maze: &'a Maze, path: &[Cell], doors: Doors) -> Result<Self> {
        let parts = maze.parts();
        if !parts.is_flat_square() {
            return Err(Error::impossible("only one level of squares with no crossings is a grid of blocks"));
        }
        let cols = parts.grid.cols() as usize;
        let at = |cell: Cell| (2 * (cell as usize / cols) + 1, 2 * (cell as usize % cols) + 1);
        let mut patches = Vec::new();
        let mut patch = |(y, x), block| patches.push((y, x, block));
        let beside = |Opening { cell, side }| {
            let (y, x) = at(cell);
            [(y, x - 1), (y - 1, x), (y + 1, x), (y, x + 1)][side]
        };
        parts.gaps().for_each(|gap| patch(beside(gap), Block::Open));
        for cell in parts.rooms.iter().flatten().copied() {
            let east = 2 * cell as usize;
            if [east, east + 1, east + 3, east + 2 * cols].iter().all(|&wall| parts.open.get(wall)) {
                patch((at(cell).0 + 1, at(cell).1 + 1), Block::Open);
            }
        }
        for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
            let (from, to) = (at(from), at(to));
            patch(from, Block::Path);
            patch(((from.0 + to.0) / 2, (from.1 + to.1) / 2), Block::Path);
        }
        for (cells, block) in parts.marks().into_iter().zip([Block::Start, Block::End]).rev() {
            cells.into_iter().for_each(|cell| patch(at(cell), block));
        }
        if doors == Doors::Open {
            let way = if path.is_empty() { Block::Open } else { Block::Path };
            maze.doors().for_each(|door| patch(beside(door), way));
        }
        sort_by_key(&mut patches, |&(y, _, _)| y as u64);
        Ok(Self { maze, patches })
    }

    /// The number of lines.
    pub fn height(&self) -> usize {
        2 * self.maze.grid().rows() as usize + 1
    }

    /// The number of blocks in a line.
    pub fn width(&self) -> usize {
        2 * self.maze.grid().cols() as usize + 1
    }

    /// Fills `line` with line `y`. Past the last line, all is outside.
    pub fn line(&self, y: usize, line: &mut Vec<Block>) {
        let (cols, parts) = (self.width() / 2, self.maze.parts());
        line.resize(1 + 64 * cols.div_ceil(32), Block::Wall);
        line[0] = Block::Wall;
        if y == 0 {
            line.fill(Block::Wall);
        } else if y >= self.height() {
            line.fill(Block::Outside);
        } else {
            let (first, table) = (2 * cols * ((y - 1) / 2), &FOUR_CELLS[y % 2]);
            for (nth, blocks) in line[1..].as_chunks_mut::<64>().0.iter_mut().enumerate() {
                let bits = parts.open.word_from(first + 64 * nth).to_le_bytes();
                blocks.copy_from_slice(bits.map(|four| table[usize::from(four)]).as_flattened());
            }
        }
        line.truncate(self.width());
        if let Some(inside) = &parts.inside {
            // A block touches the cells on either side of it; on a cell, those are the same.
            let touched = |at: usize| [at.wrapping_sub(1) / 2, at / 2];
            let rows = touched(y).map(|row| (row < self.height() / 2).then(|| row * cols));
            let is_inside =
                |col: usize| col < cols && rows.iter().flatten().any(|first| inside.get(first + col));
            for (x, block) in line.iter_mut().enumerate() {
                if !touched(x).into_iter().any(is_inside) {
                    *block = Block::Outside;
                }
            }
        }
        let from = self.patches.partition_point(|patch| patch.0 < y);
        for &(_, x, block) in self.patches[from..].iter().take_while(|patch| patch.0 == y) {
            line[x] = block;
        }
    }
}
