//! Breadth-first search.

use super::{Search, depths::Depths};
use crate::{Action, Cell, base::step::Trace, maze::passages::Passages};

/// Breadth-first searches that share what they have reached. Statistics are built on it too.
pub(crate) struct Sweep {
    pub(super) depths: Depths,
    /// Cells to enter, each with the cell that it was seen from.
    frontier: Vec<[Cell; 2]>,
    beyond: Vec<[Cell; 2]>,
}

impl Sweep {
    pub fn new(cells: usize) -> Self {
        Self { depths: Depths::new(cells), frontier: Vec::new(), beyond: Vec::new() }
    }

    pub fn has_reached(&self, cell: Cell) -> bool {
        self.depths.has(cell)
    }

    /// Calls `enter([from, cell], depth)` on each new cell that `starts` lead to, nearest first,
    /// until it returns `false`. Returns the last cell entered, and its depth.
    #[inline(always)]
    pub fn run(
        &mut self,
        passages: &impl Passages,
        starts: &[Cell],
        mut enter: impl FnMut([Cell; 2], u32) -> bool,
    ) -> (Cell, u32) {
        self.frontier.clear();
        self.frontier.extend(starts.iter().map(|&start| [start; 2]));
        let (mut last, mut depth, mut count) = ((0, 0), 0, starts.len());
        while count > 0 {
            let mut seen = 0;
            for &[from, cell] in &self.frontier[..count] {
                if self.depths.has(cell) {
                    continue;
                }
                self.depths.set(cell, depth);
                last = (cell, depth);
                if !enter([from, cell], depth) {
                    return last;
                }
                seen = passages.push_exits([from, cell], &mut self.beyond, seen, |next| [cell, next]);
            }
            std::mem::swap(&mut self.frontier, &mut self.beyond);
            (count, depth) = (seen, depth + 1);
        }
        last
    }

    /// The cell farthest from `start` among those not reached before, and its distance.
    pub fn farthest(&mut self, passages: &impl Passages, start: Cell) -> (Cell, u32) {
        self.run(passages, &[start], |_, _| true)
    }
}

pub(super) fn search(passages: &impl Passages, start: Cell, end: Cell, trace: &mut Trace) -> Search {
    nearest(passages, &[start], |cell| cell == end, trace)
}

/// A shortest path from any of `starts` to any cell that `is_end`.
pub(crate) fn nearest(
    passages: &impl Passages,
    starts: &[Cell],
    is_end: impl Fn(Cell) -> bool,
    trace: &mut Trace,
) -> Search {
    let (mut sweep, mut visited) = (Sweep::new(passages.cells()), 0);
    let (last, depth) = sweep.run(passages, starts, |cells, _| {
        visited += 1;
        trace.note(Action::Enter, || cells);
        !is_end(cells[1])
    });
    Search::found((visited > 0 && is_end(last)).then(|| sweep.depths.path_to(passages, last, depth)), visited)
}
