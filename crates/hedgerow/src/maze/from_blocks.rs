//! From a grid of blocks back to cells and walls: the reverse of [`BlockGrid`](crate::BlockGrid).

use crate::{
    Bits, Cell, Error, Grid, Opening, Parts, Result, Shape,
    shape::square::{BOTTOM, LEFT, RIGHT, TOP},
};

/// 2·rows + 1 lines of 2·cols + 1 blocks, in which any value but zero or `false` is a wall.
///
/// ```
/// let parts = hedgerow::BlockArray::new(3, 3, &[1u8, 1, 1, 0, 0, 1, 1, 1, 1])?.parts();
/// assert_eq!(parts.openings, Some(vec![hedgerow::Opening { cell: 0, side: 0 }]));
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BlockArray<'a, T> {
    grid: Grid,
    blocks: &'a [T],
}

/// The cells round some neighbouring posts that are missing and have no wall on them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clearing {
    /// In rising order.
    pub cells: Vec<Cell>,
    /// Whether one of the posts is on the edge of the grid.
    pub reaches_edge: bool,
    /// Whether one of the posts is not.
    pub is_wide: bool,
}

impl<'a, T: Copy + Into<u8>> BlockArray<'a, T> {
    /// The blocks, line by line; an error unless both sides are odd and at least 3.
    pub fn new(height: usize, width: usize, blocks: &'a [T]) -> Result<Self> {
        let is_odd = |side: usize| side % 2 == 1 && side >= 3;
        if !is_odd(height) || !is_odd(width) || height.checked_mul(width) != Some(blocks.len()) {
            return Err(Error::impossible(format!(
                "a grid of blocks must have the shape (2*rows+1, 2*cols+1), not ({height}, {width})"
            )));
        }
        Ok(Self { grid: Grid::new(Shape::Square, height as u64 / 2, width as u64 / 2, 1)?, blocks })
    }

    /// The passages, the rooms and the openings in the outer wall, with no start or end. A cell whose
    /// block is a wall is outside the maze. O(cells).
    pub fn parts(&self) -> Parts {
        let (mut parts, inside) = self.wall_bits();
        let ([rows, cols], is_masked) = (self.size(), inside.count() < inside.len());
        let mut openings =
            if is_masked { close_ways_out(&mut parts.open, &inside, cols) } else { Vec::new() };
        for (side, length) in [rows, cols, cols, rows].into_iter().enumerate() {
            let block = |at: usize| [[at, 0], [0, at], [2 * rows, at], [at, 2 * cols]][side];
            let gaps = (0..length).filter(|nth| self.is_open(block(2 * nth + 1)));
            let gaps = gaps.map(|nth| Opening::on_rim(self.grid, side, nth as u32));
            openings.extend(gaps.filter(|gap| inside.get(gap.cell as usize)));
        }
        openings.sort_unstable();
        let is_room = |clearing: &Clearing| {
            !clearing.reaches_edge && clearing.cells.iter().all(|&cell| inside.get(cell as usize))
        };
        let rooms = self.clearings().into_iter().filter(is_room).map(|clearing| clearing.cells).collect();
        Parts { rooms, openings: Some(openings), inside: is_masked.then_some(inside), ..parts }
    }

    /// The clearings, in reading order. They are rooms, or the blank space round a drawing. O(cells).
    pub fn clearings(&self) -> Vec<Clearing> {
        let [rows, cols] = self.size();
        let (mut bare, mut posts) = (Bits::new((rows + 1) * (cols + 1)), Vec::new());
        for row in 0..=rows {
            let line = self.line(2 * row);
            // Judging the whole line first lets it be done with vector instructions.
            let pairs = line.iter().zip(&line[1..]);
            if pairs.fold(false, |found, (&a, &b)| found | (a.into() | b.into() == 0)) {
                posts.extend((0..=cols).map(|col| [row, col]).filter(|&post| self.is_bare(post)));
            }
        }
        let number = |[row, col]: [usize; 2]| row * (cols + 1) + col;
        posts.iter().for_each(|&post| bare.set(number(post)));
        let grow = |first: [usize; 2]| {
            let mut clearing = Clearing { cells: Vec::new(), reaches_edge: false, is_wide: false };
            let mut waiting = vec![first];
            while let Some(post @ [row, col]) = waiting.pop() {
                if row > rows || col > cols || !bare.get(number(post)) {
                    continue;
                }
                bare.clear(number(post));
                waiting.extend(beside(post));
                let is_on_edge = row % rows == 0 || col % cols == 0;
                clearing.reaches_edge |= is_on_edge;
                clearing.is_wide |= !is_on_edge;
                for row in row.saturating_sub(1)..rows.min(row + 1) {
                    let round = col.saturating_sub(1)..cols.min(col + 1);
                    clearing.cells.extend(round.map(|col| (row * cols + col) as Cell));
                }
            }
            clearing.cells.sort_unstable();
            clearing.cells.dedup();
            (!clearing.cells.is_empty()).then_some(clearing)
        };
        posts.into_iter().filter_map(grow).collect()
    }

    /// The open blocks between cells, and the open cells.
    fn wall_bits(&self) -> (Parts, Bits) {
        let [rows, cols] = self.size();
        let (mut parts, mut inside) = (Parts::closed(self.grid), Bits::new(rows * cols));
        for row in 0..rows {
            let [own, below] = [1, 2].map(|line| self.line(2 * row + line)[1..].as_chunks::<2>().0);
            for (nth, (own, below)) in own.chunks(32).zip(below.chunks(32)).enumerate() {
                let (mut cells, mut sides) = ([0; 32], [0; 32]);
                let flag = |block: T| u8::from(block.into() == 0);
                let flags = cells.iter_mut().zip(&mut sides);
                for ((cell, sides), (&[own, east], &[south, _])) in flags.zip(own.iter().zip(below)) {
                    (*cell, *sides) = (flag(own), flag(east) | (flag(south) & u8::from(row + 1 < rows)) << 1);
                }
                let (cells, open) = (gather(cells, 1), gather(sides, 2));
                inside.set_word(row * cols + 32 * nth, cells);
                parts.open.set_word(2 * row * cols + 64 * nth, open);
            }
            parts.open.clear(2 * (row + 1) * cols - 2);
        }
        (parts, inside)
    }

    fn is_bare(&self, post: [usize; 2]) -> bool {
        let ([rows, cols], block) = (self.size(), post.map(|at| 2 * at));
        let is_clear = |[y, x]: [usize; 2]| y > 2 * rows || x > 2 * cols || self.is_open([y, x]);
        self.is_open(block) && beside(block).into_iter().all(is_clear)
    }

    fn is_open(&self, [y, x]: [usize; 2]) -> bool {
        self.line(y)[x].into() == 0
    }

    fn line(&self, y: usize) -> &'a [T] {
        let width = 2 * self.grid.cols() as usize + 1;
        &self.blocks[y * width..][..width]
    }

    fn size(&self) -> [usize; 2] {
        [self.grid.rows() as usize, self.grid.cols() as usize]
    }
}

/// Closes each passage that has a cell outside the mask, and gives the openings that they were.
fn close_ways_out(open: &mut Bits, inside: &Bits, cols: usize) -> Vec<Opening> {
    let mut openings = Vec::new();
    for wall in open.clone().ones() {
        let cells = [wall / 2, wall / 2 + [1, cols][wall % 2]];
        let is_inside = cells.map(|cell| inside.get(cell));
        if is_inside != [true; 2] {
            open.clear(wall);
            let sides = [[RIGHT, LEFT], [BOTTOM, TOP]][wall % 2];
            let own = (0..2).filter(|&nth| is_inside[nth]);
            openings.extend(own.map(|nth| Opening { cell: cells[nth] as Cell, side: sides[nth] }));
        }
    }
    openings
}

/// Past the top or the left, a place wraps to one that is far past the other side.
fn beside([y, x]: [usize; 2]) -> [[usize; 2]; 4] {
    [[y, x.wrapping_sub(1)], [y.wrapping_sub(1), x], [y + 1, x], [y, x + 1]]
}

/// The lowest `bits` bits of each byte, side by side. A product moves those of four bytes to the top one.
#[inline(always)]
fn gather(bytes: [u8; 32], bits: u32) -> u64 {
    let spread = (0..4).fold(0, |spread, nth| spread | 1 << (24 - nth * (8 - bits)));
    let four = |&four: &[u8; 4]| u64::from(u32::from_le_bytes(four).wrapping_mul(spread) >> 24);
    bytes.as_chunks().0.iter().rev().fold(0, |word, bytes| word << (4 * bits) | four(bytes))
}
