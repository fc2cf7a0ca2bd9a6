use std::{fmt, str::FromStr};

use crate::{
    Bits, Cell, Error, Grid, Lock, Maze, Opening, Parts, Position, Result, Shape,
    shape::position::parse_numbers,
};

/// A rectangle of cells in a square maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    /// Its first row.
    pub top: u32,
    /// Its first column.
    pub left: u32,
    /// Its height.
    pub rows: u32,
    /// Its width.
    pub cols: u32,
}

impl Window {
    /// The window's own grid, or an error if it is empty or not within `rows` by `cols`.
    pub fn grid_within(self, rows: u32, cols: u32) -> Result<Grid> {
        if self.rows == 0 || self.cols == 0 {
            return Err(Error::outside(format!("the window {self} has no cells")).about("window"));
        }
        if self.top.saturating_add(self.rows) > rows || self.left.saturating_add(self.cols) > cols {
            return Err(Error::outside(format!(
                "the window {self} reaches outside the {rows} x {cols} maze"
            ))
            .about("window"));
        }
        let cells = u128::from(self.rows) * u128::from(self.cols);
        let what = || format!("a window of {} x {}", self.rows, self.cols);
        crate::check_memory(what, cells, cells / 2)
            .map_err(|error| error.about("window").remedy("ask for a smaller one"))?;
        Grid::new(Shape::Square, self.rows.into(), self.cols.into(), 1)
    }

    /// The cell, in the window's own numbering, at a position of the whole maze.
    pub fn own_cell(self, position: Position) -> Option<Cell> {
        let (row, col) = (position.row.checked_sub(self.top)?, position.col.checked_sub(self.left)?);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    /// Cuts the window out of a `rows` by `cols` maze, wherever that is kept.
    ///
    /// `walls(row, col, count)` gives the wall bits of `count` cells from that position on. It is
    /// asked only for the window, the row above it and the column to its left, from the top down.
    pub fn cut<E: From<Error>>(
        self,
        rows: u32,
        cols: u32,
        mut walls: impl FnMut(u32, u32, usize) -> Result<Bits, E>,
    ) -> Result<Parts, E> {
        let mut parts = Parts::closed(self.grid_within(rows, cols)?);
        let (height, width, margin) = (self.rows as usize, self.cols as usize, usize::from(self.left > 0));
        let mut read = |row| walls(row, self.left - margin as u32, margin + width);
        let downward = |line: &Bits| Bits::from_fn(width, |col| line.get(2 * (margin + col) + 1));
        let top = (self.top > 0).then(|| read(self.top - 1).map(|line| downward(&line))).transpose()?;
        let (mut left, mut right, mut line) = (Bits::new(height), Bits::new(height), Bits::default());
        for row in 0..height {
            line = read(self.top + row as u32)?;
            parts.open.set_from(2 * row * width, &line, 2 * margin, 2 * width);
            left.set_from(row, &line, 0, 1);
            right.set_from(row, &line, 2 * (margin + width - 1), 1);
        }
        parts.grid.lattice().outer_walls().for_each(|wall| parts.open.clear(wall));
        let bottom = (self.top + self.rows < rows).then(|| downward(&line));
        parts.rim =
            [(margin > 0).then_some(left), top, bottom, (self.left + self.cols < cols).then_some(right)];
        Ok(parts)
    }

    /// Where the window reaches a side of `whole` that was itself cut, it takes its part of that rim.
    fn cut_walls_and_mask(self, whole: &Parts) -> Result<Parts> {
        let grid = whole.grid;
        let first = |row: u32, col: u32| row as usize * grid.cols() as usize + col as usize;
        let mut parts = self.cut(grid.rows(), grid.cols(), |row, col, count| {
            Ok::<_, Error>(whole.open.slice(2 * first(row, col), 2 * count))
        })?;
        let (rows, cols) = ((self.top, self.rows), (self.left, self.cols));
        for ((side, old), (from, length)) in
            parts.rim.iter_mut().zip(&whole.rim).zip([rows, cols, cols, rows])
        {
            *side = side.take().or_else(|| old.as_ref().map(|old| old.slice(from as usize, length as usize)));
        }
        parts.inside = whole.inside.as_ref().map(|inside| {
            let width = self.cols as usize;
            let in_whole =
                |cell: usize| first(self.top + (cell / width) as u32, self.left + (cell % width) as u32);
            Bits::from_fn(parts.grid.cells(), |cell| inside.get(in_whole(cell)))
        });
        if parts.inside.as_ref().is_some_and(|inside| inside.count() == 0) {
            return Err(Error::outside(format!("the window {self} is outside the mask")).about("window"));
        }
        Ok(parts)
    }

    /// Gives `parts` the ends, openings, rooms and locks of `whole` that lie in the window.
    fn copy_contents(self, whole: &Parts, parts: &mut Parts) {
        let own_cell = |cell: Cell| self.own_cell(whole.grid.position(cell));
        let [mut starts, mut ends] = whole.marks().map(|cells| cells.into_iter().filter_map(own_cell));
        (parts.start, parts.end) = (starts.next(), ends.next());
        parts.other_ends = [starts.collect(), ends.collect()];
        let own_opening = |&at: &Opening| self.own_opening(whole.grid, at);
        parts.openings = whole.openings.as_ref().map(|all| all.iter().filter_map(own_opening).collect());
        parts.rooms =
            whole.rooms.iter().map(|room| room.iter().copied().filter_map(own_cell).collect()).collect();
        parts.rooms.retain(|room| !room.is_empty());
        let own_lock = |&Lock { key, door: [a, b] }| {
            Some(Lock { key: own_cell(key)?, door: [own_cell(a)?, own_cell(b)?] })
        };
        parts.locks = whole.locks.iter().filter_map(own_lock).collect();
    }

    fn own_opening(self, whole: Grid, at: Opening) -> Option<Opening> {
        Some(Opening { cell: self.own_cell(whole.position(at.cell))?, ..at })
    }
}

impl Maze {
    /// A part of a square maze of one level, in its own coordinates. Its rim shows where passages
    /// lead on, and it keeps the start and the end if they lie in it, and a lock if all of it does.
    /// O(cells of the window).
    pub fn window(&self, window: Window) -> Result<Maze> {
        let whole = self.parts();
        if !whole.is_flat_square() {
            return Err(Error::impossible(
                "only one level of squares with no crossings or joins has windows",
            )
            .about("window"));
        }
        let mut parts = window.cut_walls_and_mask(whole)?;
        window.copy_contents(whole, &mut parts);
        let mut maze = Maze::trusted(parts);
        // A hole that the window cuts through is still a hole, so an end beside it gains no door.
        let mut doors: Vec<_> =
            self.doors().filter_map(|door| window.own_opening(whole.grid, door)).collect();
        if whole.inside.is_some()
            && whole.openings.is_none()
            && maze.doors().any(|door| !doors.contains(&door))
        {
            crate::base::sort::sort(&mut doors);
            doors.dedup();
            maze.parts.openings = Some(doors);
        }
        Ok(maze.made_from(self.recipe().and_then(|recipe| recipe.for_window(window))))
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{},{}", self.top, self.left, self.rows, self.cols)
    }
}

impl FromStr for Window {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match parse_numbers(text).as_deref() {
            Some(&[top, left, rows, cols]) => Ok(Self { top, left, rows, cols }),
            _ => Err(Error::value("window", "four whole numbers, TOP,LEFT,ROWS,COLS", text)),
        }
    }
}

crate::parsed_value!(Window, crate::options::Kind::Window);
