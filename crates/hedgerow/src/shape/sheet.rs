//! A shape as rectangles of rows and columns, on which many cells can be worked at once.

use super::Square;
use crate::{Bits, Cell};

/// The walls on one side of a row's cells.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// A wall's number, less the first of its cell's own.
    pub offset: usize,
    /// The columns that have one, as a pattern that repeats every two.
    pub cols: u64,
}

impl Line {
    pub const NONE: Self = Self { offset: 0, cols: 0 };

    pub const fn every(offset: usize) -> Self {
        Self { offset, cols: u64::MAX }
    }

    pub const fn even(offset: usize) -> Self {
        Self { offset, cols: 0x5555_5555_5555_5555 }
    }

    pub const fn odd(offset: usize) -> Self {
        Self { offset, cols: 0xaaaa_aaaa_aaaa_aaaa }
    }
}

/// A rectangle of cells. Two that touch, even at a corner, have either no wall or the one that
/// `lines` gives. Any other wall is between cells on the edges of sheets.
#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    pub rows: u32,
    pub cols: u32,
    /// The cell at the top left, and what a row adds to a cell's number.
    pub first: Cell,
    pub pitch: u32,
    /// The wall numbers that each cell takes up: two, three or four.
    pub slots: usize,
    /// For even rows, then odd rows: the walls to the east and to the south, then the falling and the
    /// rising diagonal of the four cells there. Diagonals do not cross.
    pub lines: [[Line; 4]; 2],
    /// Whether there are any other walls.
    pub is_joined: bool,
    /// The cells that a mask keeps.
    pub inside: Option<&'a Bits>,
}

impl Sheet<'_> {
    /// The whole of a square grid.
    pub fn of(Square { rows, cols }: Square) -> Self {
        let lines = [[Line::every(0), Line::every(1), Line::NONE, Line::NONE]; 2];
        Self { rows, cols, first: 0, pitch: cols, slots: 2, lines, is_joined: false, inside: None }
    }

    /// Two, or four if it has diagonals.
    pub fn sides(&self) -> usize {
        if self.lines.iter().any(|[.., falling, rising]| falling.cols | rising.cols != 0) { 4 } else { 2 }
    }

    #[inline(always)]
    pub fn line(&self, row: u32, side: usize) -> Line {
        self.lines[row as usize % 2][side]
    }

    #[inline(always)]
    pub fn cell(&self, row: u32, col: u32) -> Cell {
        self.first + row * self.pitch + col
    }

    #[inline(always)]
    pub fn wall(&self, row: u32, col: u32, side: usize) -> usize {
        self.slots * self.cell(row, col) as usize + self.line(row, side).offset
    }

    /// Which of the 64 places from (`row`, `col`) on hold a cell. They may begin a little before the sheet.
    #[inline(always)]
    pub fn cells_from(&self, row: u32, col: i64) -> u64 {
        let (before, col) = (-col.min(0), col.max(0) as u32);
        if row >= self.rows || col >= self.cols {
            return 0;
        }
        let kept = self.inside.map_or(u64::MAX, |inside| inside.word_from(self.cell(row, col) as usize));
        (kept & u64::MAX >> 64u32.saturating_sub(self.cols - col)) << before
    }
}
