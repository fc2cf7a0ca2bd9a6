//! Where to put things in a level.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    Cell, Error, Maze, Result,
    maze::passages::{Passages, with_passages},
    solve::Sweep,
};

/// The distance of a cell that no path reaches, or that is outside the mask.
pub const UNREACHABLE: u32 = u32::MAX;

impl Maze {
    /// The number of moves from `from` to each cell, by cell number, with every door open. O(cells).
    ///
    /// # Panics
    /// If `from` is past the grid.
    ///
    /// ```
    /// assert_eq!(hedgerow::Recipe::new(1, 4).generate()?.distances(1), [1, 0, 1, 2]);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn distances(&self, from: Cell) -> Vec<u32> {
        self.expect_cells(&[from]);
        let mut distances = vec![UNREACHABLE; self.grid().cells()];
        let record = |[_, cell]: [Cell; 2], depth| {
            distances[cell as usize] = depth;
            true
        };
        with_passages!(self, |passages| Sweep::new(passages.cells()).run(passages, &[from], record));
        distances
    }

    /// The cells with one passage, in rising order. O(cells).
    pub fn dead_ends(&self) -> Vec<Cell> {
        with_passages!(self, |passages| self.cells().filter(|&cell| passages.degree(cell) == 1).collect())
    }

    /// The cells of each room.
    pub fn rooms(&self) -> &[Vec<Cell>] {
        &self.parts().rooms
    }

    /// `count` well-spread cells: each is as long a walk as can be from the start, the end, the
    /// keys and the spots before it, so a shorter list is the beginning of a longer one.
    ///
    /// # Errors
    /// If there are not that many cells besides the start, the end and the keys.
    ///
    /// ```
    /// assert_eq!(hedgerow::Recipe::new(1, 9).generate()?.spots(3)?, [4, 2, 6]);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn spots(&self, count: usize) -> Result<Vec<Cell>> {
        let mut taken: Vec<Cell> = self.start().into_iter().chain(self.end()).collect();
        taken.extend(self.locks().iter().map(|lock| lock.key));
        crate::base::sort::sort_by_key(&mut taken, |&cell| cell);
        taken.dedup();
        let free = self.cell_count() - taken.len();
        if count > free {
            return Err(
                Error::impossible(format!("{count} spots do not fit in {free} free cells")).about("spots")
            );
        }
        let mut distances = vec![0; self.grid().cells()];
        self.cells().for_each(|cell| distances[cell as usize] = UNREACHABLE);
        Ok(with_passages!(self, |passages| spread(passages, distances, &taken, count)))
    }
}

fn spread(passages: &impl Passages, mut distances: Vec<u32>, taken: &[Cell], count: usize) -> Vec<Cell> {
    const RUN: usize = 64;
    let mut queue = Vec::new();
    taken.iter().for_each(|&cell| bring_near(passages, &mut distances, cell, &mut queue));
    // Distances only fall, so a run's entry is an upper bound, and is refreshed when it comes up.
    let farthest_in = |distances: &[u32], run: usize| {
        let cells = (run * RUN..distances.len()).take(RUN);
        cells.map(|cell| (distances[cell], Reverse(cell))).max().unwrap_or_default()
    };
    let mut runs: BinaryHeap<_> =
        (0..distances.len().div_ceil(RUN)).map(|run| farthest_in(&distances, run)).collect();
    let mut spots = Vec::with_capacity(count);
    while spots.len() < count {
        let mut top = runs.peek_mut().expect("a maze has a cell");
        let (distance, Reverse(cell)) = *top;
        if distances[cell] == distance {
            spots.push(cell as Cell);
            bring_near(passages, &mut distances, cell as Cell, &mut queue);
        }
        *top = farthest_in(&distances, cell / RUN);
    }
    spots
}

/// Lowers `distances` wherever `spot` is nearer, and looks no farther.
fn bring_near(passages: &impl Passages, distances: &mut [u32], spot: Cell, queue: &mut Vec<Cell>) {
    distances[spot as usize] = 0;
    queue.clear();
    queue.push(spot);
    let mut next = 0;
    while let Some(&cell) = queue.get(next) {
        next += 1;
        let distance = distances[cell as usize] + 1;
        for beyond in passages.open_exits(cell) {
            if distance < distances[beyond as usize] {
                distances[beyond as usize] = distance;
                queue.push(beyond);
            }
        }
    }
}
