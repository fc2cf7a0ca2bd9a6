//! The room that division is halving, which follows from the walls that it has built.

use std::ops::Range;

use hedgerow::{Cell, Grid, Step};

/// Its rows, then its columns. The rows of each level follow on from those of the one before.
type Room = [Range<u32>; 2];

#[derive(Clone, Debug, Default)]
pub(super) struct Rooms {
    current: Room,
    waiting: Vec<Room>,
    /// The walls that the current room's line still lacks.
    lacking: usize,
}

impl Rooms {
    pub fn build(&mut self, grid: Grid, Step { from, to, .. }: Step) {
        if self.lacking == 0 {
            let (at, axis) = ([from / grid.cols(), from % grid.cols()], usize::from(to == from + 1));
            let has_wall = |room: &Room| room[0].contains(&at[0]) && room[1].contains(&at[1]);
            let top = at[0] - at[0] % grid.rows();
            let next = std::iter::from_fn(|| self.waiting.pop()).find(has_wall);
            self.current = next.unwrap_or([top..top + grid.rows(), 0..grid.cols()]);
            let [mut near, mut far] = [(); 2].map(|()| self.current.clone());
            (near[axis].end, far[axis].start) = (at[axis] + 1, at[axis] + 1);
            self.waiting.extend([far, near]);
            self.lacking = self.current[1 - axis].len() - 1;
        }
        self.lacking -= 1;
    }

    /// The current room's rows and columns.
    pub fn size(&self) -> [usize; 2] {
        self.current.each_ref().map(Range::len)
    }

    pub fn lacking(&self) -> usize {
        self.lacking
    }

    pub fn cells(&self, grid: Grid) -> impl Iterator<Item = Cell> {
        let [rows, cols] = self.current.clone();
        rows.flat_map(move |row| cols.clone().map(move |col| row * grid.cols() + col))
    }
}
