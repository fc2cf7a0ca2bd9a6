//! The one grid of blocks, whether they came from characters, numbers or pixels.

use std::ops::Range;

use hedgerow::{Bits, BlockGrid, Cell, Doors, Grid, Maze, Parts, Shape};

use super::check_area;
use crate::Result;

/// Rows of blocks, each a wall or not. It has at least one block, and at most `MAX_AREA`.
#[derive(Clone, Debug)]
pub(crate) struct Raster {
    pub width: usize,
    pub height: usize,
    pub walls: Vec<bool>,
}

/// A rectangle of blocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Area {
    pub fn at([y, x]: [usize; 2]) -> Self {
        Self { rows: y..y + 1, cols: x..x + 1 }
    }

    pub fn short(&self) -> usize {
        self.rows.len().min(self.cols.len())
    }

    pub fn long(&self) -> usize {
        self.rows.len().max(self.cols.len())
    }

    pub fn middle(&self) -> [usize; 2] {
        [&self.rows, &self.cols].map(|range| (range.start + range.end) / 2)
    }

    /// Larger by `by` on each side.
    pub fn outset(&self, by: usize) -> Self {
        let [rows, cols] =
            [&self.rows, &self.cols].map(|range| range.start.saturating_sub(by)..range.end + by);
        Self { rows, cols }
    }

    pub fn contains(&self, y: usize, x: usize) -> bool {
        self.rows.contains(&y) && self.cols.contains(&x)
    }

    /// The least rectangle that holds both.
    pub fn with(&self, other: &Self) -> Self {
        let span = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { rows: span(&self.rows, &other.rows), cols: span(&self.cols, &other.cols) }
    }

    pub fn holds(&self, other: &Self) -> bool {
        self.with(other) == *self
    }

    /// Whether the two overlap, or are less than `slack` apart.
    pub fn meets(&self, other: &Self, slack: usize) -> bool {
        let both = self.with(other);
        both.rows.len() < self.rows.len() + other.rows.len() + slack
            && both.cols.len() < self.cols.len() + other.cols.len() + slack
    }

    /// Smaller by `by` on each side, as far as that leaves a block.
    pub fn inset(&self, by: usize) -> Self {
        let by = by.min((self.rows.len().min(self.cols.len()) - 1) / 2);
        Self {
            rows: self.rows.start + by..self.rows.end - by,
            cols: self.cols.start + by..self.cols.end - by,
        }
    }
}

impl Raster {
    pub fn from_fn(height: usize, width: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Self {
        let mut walls = Vec::with_capacity(width * height);
        (0..height).for_each(|y| walls.extend((0..width).map(|x| is_wall(y, x))));
        Self { width, height, walls }
    }

    /// The blocks of a maze, as its Moving AI map has them.
    pub fn of_maze(maze: &Maze) -> Result<Self> {
        use hedgerow::Block::{Outside, Wall};
        if maze.grid().is_joined() {
            return Err(hedgerow::Error::unsupported("a Moving AI map cannot show edges that are joined"));
        }
        let (blocks, mut line, mut walls) =
            (BlockGrid::new(maze, &[], Doors::Closed)?, Vec::new(), Vec::new());
        check_area(blocks.height(), blocks.width(), "blocks")?;
        for y in 0..blocks.height() {
            blocks.line(y, &mut line);
            walls.extend(line.iter().map(|block| matches!(block, Wall | Outside)));
        }
        Ok(Self { width: blocks.width(), height: blocks.height(), walls })
    }

    pub fn grid(&self) -> Result<Grid> {
        Grid::new(Shape::Square, self.height as u64, self.width as u64, 1)
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, bool> {
        self.walls.chunks_exact(self.width)
    }

    #[inline(always)]
    pub fn is_wall(&self, y: usize, x: usize) -> bool {
        self.walls[y * self.width + x]
    }

    pub fn open_count(&self) -> usize {
        self.walls.iter().filter(|&&wall| !wall).count()
    }

    /// The blocks that share a side with block `at`.
    #[inline(always)]
    pub fn beside(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        let (x, width) = (at % self.width, self.width);
        let sides = [
            (x > 0, at.wrapping_sub(1)),
            (at >= width, at.wrapping_sub(width)),
            (at + width < self.walls.len(), at + width),
            (x + 1 < width, at + 1),
        ];
        sides.into_iter().filter_map(|(exists, next)| exists.then_some(next))
    }

    /// The pieces, joined side to side, of the blocks at which `belongs` holds, in reading order.
    pub fn pieces(&self, belongs: impl Fn(usize) -> bool) -> impl Iterator<Item = Vec<Cell>> {
        let (mut seen, mut seeds, width) = (vec![false; self.walls.len()], Vec::new(), self.width);
        (0..self.walls.len()).filter_map(move |first| {
            if seen[first] || !belongs(first) {
                return None;
            }
            let mut piece = Vec::new();
            seeds.push(first);
            while let Some(seed) = seeds.pop() {
                if seen[seed] {
                    continue;
                }
                let row = seed - seed % width;
                let from = (row..seed).rev().take_while(|&at| belongs(at)).last().unwrap_or(seed);
                let to = (seed..row + width).find(|&at| !belongs(at)).unwrap_or(row + width);
                seen[from..to].fill(true);
                piece.extend(from as Cell..to as Cell);
                let cols = from - row..to - row;
                for next_row in
                    [row.wrapping_sub(width), row + width].into_iter().filter(|&row| row < seen.len())
                {
                    let mut was_new = false;
                    for (at, &is_seen) in (next_row + cols.start..).zip(&seen[next_row..][cols.clone()]) {
                        let is_new = !is_seen && belongs(at);
                        seeds.extend((is_new && !was_new).then_some(at));
                        was_new = is_new;
                    }
                }
            }
            Some(piece)
        })
    }

    pub fn whole(&self) -> Area {
        Area { rows: 0..self.height, cols: 0..self.width }
    }

    /// The blocks round the edge of `area`, clockwise from its top left.
    pub fn perimeter(&self, Area { rows, cols }: &Area) -> Vec<usize> {
        let ([top, bottom], [left, right]) = ([rows.start, rows.end - 1], [cols.start, cols.end - 1]);
        let mut edge: Vec<_> = cols.clone().map(|x| (top, x)).collect();
        edge.extend((top + 1..=bottom).map(|y| (y, right)));
        if top < bottom && left < right {
            edge.extend((left..right).rev().map(|x| (bottom, x)));
            edge.extend((top + 1..bottom).rev().map(|y| (y, left)));
        }
        edge.into_iter().map(|(y, x)| y * self.width + x).collect()
    }

    /// Each stretch of open blocks round the edge of `area`.
    pub fn openings(&self, area: &Area) -> Vec<Vec<usize>> {
        let mut edge = self.perimeter(area);
        let first_wall = edge.iter().position(|&at| self.walls[at]).unwrap_or(0);
        edge.rotate_left(first_wall);
        edge.split(|&at| self.walls[at]).filter(|gap| !gap.is_empty()).map(<[_]>::to_vec).collect()
    }

    /// A maze with a cell for each block, for the solvers. A wall is a cell with no passages.
    pub fn to_maze(&self) -> Result<Maze> {
        let grid = self.grid()?;
        let (mut open, mut sides) = (Bits::new(grid.walls()), vec![0u8; self.width.next_multiple_of(32)]);
        let below = self.rows().skip(1).map(Some).chain([None]);
        for (y, (row, below)) in self.rows().zip(below).enumerate() {
            sides.fill(0);
            for ((sides, here), east) in sides.iter_mut().zip(row).zip(&row[1..]) {
                *sides = u8::from(!(here | east));
            }
            for ((sides, here), south) in sides.iter_mut().zip(row).zip(below.unwrap_or_default()) {
                *sides |= u8::from(!(here | south)) << 1;
            }
            for (nth, cells) in sides.as_chunks::<32>().0.iter().enumerate() {
                // The product gathers the two low bits of each of four bytes into the top byte.
                let gather =
                    |four: [u8; 4]| u64::from(u32::from_le_bytes(four).wrapping_mul(0x0104_1040) >> 24);
                let word = cells.as_chunks().0.iter().rev().fold(0, |word, &four| word << 8 | gather(four));
                open.set_word(2 * y * self.width + 64 * nth, word);
            }
        }
        Maze::new(Parts::with_open(grid, open))
    }
}
