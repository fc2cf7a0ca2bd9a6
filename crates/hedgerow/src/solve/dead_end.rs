//! Dead-end filling.

use super::{Search, bfs};
use crate::{Action, Bits, Cell, base::step::Trace, maze::passages::Passages};

/// Fills each dead end back to its junction. What is left is the path and any loops, and a
/// breadth-first search picks a shortest way through that.
pub(super) fn search(passages: &impl Passages, start: Cell, end: Cell, trace: &mut Trace) -> Search {
    let (mut rest, mut filled) = (Unfilled { passages, filled: Bits::new(passages.cells()) }, 0);
    for mut cell in 0..passages.cells() as Cell {
        while let Some(next) = rest.only_exit(cell).filter(|_| cell != start && cell != end) {
            rest.filled.set(cell as usize);
            filled += 1;
            trace.note(Action::Fill, || [cell, next]);
            cell = next;
        }
    }
    let search = bfs::search(&rest, start, end, trace);
    Search { visited: filled + search.visited, ..search }
}

pub(super) struct Unfilled<'a, P> {
    pub passages: &'a P,
    pub filled: Bits,
}

impl<P: Passages> Unfilled<'_, P> {
    #[inline(always)]
    fn only_exit(&self, cell: Cell) -> Option<Cell> {
        // Counting every way, without a branch, leaves nothing to mispredict.
        let (count, only) = self.exits(cell).fold((0, 0), |(count, only), (next, open)| {
            (count + usize::from(open), std::hint::select_unpredictable(open, next, only))
        });
        ((count == 1) & !self.filled.get(cell as usize)).then_some(only)
    }
}

impl<P: Passages> Passages for Unfilled<'_, P> {
    fn cells(&self) -> usize {
        self.passages.cells()
    }

    fn most_exits(&self) -> usize {
        self.passages.most_exits()
    }

    #[inline(always)]
    fn exits(&self, cell: Cell) -> impl DoubleEndedIterator<Item = (Cell, bool)> {
        self.passages.exits(cell).map(|(next, open)| (next, open & !self.filled.get(next as usize)))
    }

    fn distance(&self, a: Cell, b: Cell) -> u32 {
        self.passages.distance(a, b)
    }
}
