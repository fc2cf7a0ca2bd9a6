//! Greedy best-first search: the cell that looks nearest to the end is entered first.

use super::Search;
use crate::{Action, Bits, Cell, base::step::Trace, maze::passages::Passages};

const NONE: u32 = u32::MAX;

/// A cell that has been seen. The others are places in the list of those.
#[derive(Clone, Copy)]
struct Seen {
    cell: Cell,
    from: u32,
    /// The one that was seen before it, and is waiting as far from the end.
    under: u32,
}

/// A move changes the distance to the end by at most one, so a stack for each distance serves as the queue.
pub(super) fn search(passages: &impl Passages, start: Cell, end: Cell, trace: &mut Trace) -> Search {
    let (mut is_seen, mut seen) =
        (Bits::new(passages.cells()), vec![Seen { cell: start, from: 0, under: NONE }]);
    let (mut nearest, mut visited) = (passages.distance(start, end) as usize, 0);
    let mut tops = vec![NONE; nearest + 2];
    tops[nearest] = 0;
    is_seen.set(start as usize);
    while visited < seen.len() {
        while tops[nearest] == NONE {
            nearest += 1;
        }
        let mut place = tops[nearest];
        let Seen { cell, from, under } = seen[place as usize];
        tops[nearest] = under;
        visited += 1;
        trace.note(Action::Enter, || [seen[from as usize].cell, cell]);
        if cell == end {
            let mut path = vec![end];
            while place > 0 {
                place = seen[place as usize].from;
                path.push(seen[place as usize].cell);
            }
            path.reverse();
            return Search::found(Some(path), visited);
        }
        tops.resize(tops.len().max(nearest + 2), NONE);
        for next in passages.open_exits(cell) {
            if !is_seen.get(next as usize) {
                is_seen.set(next as usize);
                let far = passages.distance(next, end) as usize;
                let under = std::mem::replace(&mut tops[far], seen.len() as u32);
                seen.push(Seen { cell: next, from: place, under });
                nearest = nearest.min(far);
            }
        }
    }
    Search::found(None, visited)
}
