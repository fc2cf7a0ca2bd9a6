//! A square maze as a grid of blocks, which text, square pictures, tile maps and arrays all start from.

use crate::{
    Cell, Error, Grid, Maze, Opening, Result,
    base::sort::sort_by_key,
    shape::square::{BOTTOM, RIGHT},
};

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

impl Block {
    /// Whether it is a wall or lies outside, which formats of two tones show alike.
    #[doc(hidden)]
    #[inline(always)]
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Outside)
    }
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

/// Places among the blocks of a grid of squares, as a line and a column.
#[doc(hidden)]
impl Grid {
    #[inline]
    pub fn block_of(&self, cell: Cell) -> [usize; 2] {
        [cell / self.cols(), cell % self.cols()].map(|nth| 2 * nth as usize + 1)
    }

    pub fn block_beside(&self, Opening { cell, side }: Opening) -> [usize; 2] {
        let [y, x] = self.block_of(cell);
        [[y, x - 1], [y - 1, x], [y + 1, x], [y, x + 1]][side]
    }

    /// The block beside each of two neighbours that lies between them. It is one block, except on a join.
    #[inline]
    pub fn doorway_blocks(&self, from: Cell, to: Cell) -> [[usize; 2]; 2] {
        let [a, b] = [from, to].map(|cell| self.block_of(cell));
        let within = [[0, 1].map(|axis| a[axis].midpoint(b[axis])); 2];
        self.join_between(from, to).map_or(within, |gaps| gaps.map(|gap| self.block_beside(gap)))
    }
}

impl<'a> BlockGrid<'a> {
    /// The blocks of a maze, with `path` marked.
    ///
    /// # Errors
    /// Unless the maze is one level of squares with no crossings. A cube's net is only for drawings,
    /// which open its `doors` and number its joins.
    pub fn new(maze: &'a Maze, path: &[Cell], doors: Doors) -> Result<Self> {
        let parts = maze.parts();
        if !parts.fits_blocks() {
            return Err(Error::impossible("only one level of squares with no crossings is a grid of blocks"));
        }
        let (grid, cols) = (parts.grid, parts.grid.cols() as usize);
        if grid.face_side().is_some() && doors == Doors::Closed {
            return Err(Error::impossible("a grid of blocks cannot show how six faces are joined"));
        }
        let (at, beside) = (|cell| grid.block_of(cell), |gap| grid.block_beside(gap));
        let mut patches = Vec::new();
        let mut patch = |[y, x]: [usize; 2], block| patches.push((y, x, block));
        parts.gaps().for_each(|gap| patch(beside(gap), Block::Open));
        for cell in parts.rooms.iter().flatten().copied() {
            let east = 2 * cell as usize;
            let is_by_join =
                [BOTTOM, RIGHT].into_iter().any(|side| grid.across(Opening { cell, side }).is_some());
            if !is_by_join
                && [east, east + 1, east + 3, east + 2 * cols].iter().all(|&wall| parts.open.get(wall))
            {
                patch(at(cell).map(|nth| nth + 1), Block::Open);
            }
        }
        for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
            let [near, far] = grid.doorway_blocks(from, to);
            patch(at(from), Block::Path);
            patch(near, Block::Path);
            if far != near {
                patch(far, Block::Path);
            }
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
