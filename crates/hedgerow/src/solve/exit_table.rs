//! Breadth-first search for those who need many searches of one maze.

use crate::{
    Cell, Maze, UNREACHABLE,
    maze::passages::{Passages, with_passages},
};

/// Larger mazes get no table, since it takes about 24 bytes a cell.
const MOST_CELLS: usize = 1 << 24;

/// Each cell's exits, worked out once. They come in fours, padded with the cell itself, which leaves
/// a search little to mispredict.
pub(crate) struct ExitTable {
    /// Where each cell's fours begin.
    firsts: Vec<u32>,
    fours: Vec<[Cell; 4]>,
}

impl ExitTable {
    pub fn of(maze: &Maze) -> Option<Self> {
        let cells = Some(maze.grid().cells()).filter(|&cells| cells <= MOST_CELLS)?;
        let (mut firsts, mut fours, mut exits) = (vec![0], Vec::with_capacity(cells), Vec::new());
        with_passages!(maze, |passages| for cell in 0..cells as Cell {
            exits.extend(passages.open_exits(cell));
            exits.resize(exits.len().next_multiple_of(4), cell);
            fours.extend_from_slice(exits.as_chunks().0);
            firsts.push(fours.len() as u32);
            exits.clear();
        });
        Some(Self { firsts, fours })
    }

    /// As [`Maze::distances`].
    pub fn distances(&self, from: Cell) -> Vec<u32> {
        let mut distances = vec![UNREACHABLE; self.firsts.len() - 1];
        let (mut queue, mut done, mut queued) = (vec![from; self.firsts.len()], 0, 1);
        distances[from as usize] = 0;
        while done < queued {
            let cell = queue[done] as usize;
            let (beyond, fours) =
                (distances[cell] + 1, self.firsts[cell] as usize..self.firsts[cell + 1] as usize);
            for four in &self.fours[fours] {
                for &next in four {
                    let known = distances[next as usize];
                    (distances[next as usize], queue[queued]) = (known.min(beyond), next);
                    queued += usize::from(known == UNREACHABLE);
                }
            }
            done += 1;
        }
        distances
    }
}
