//! Breadth-first searches from the start and from the end, until they meet.

use super::{Search, depths::Depths};
use crate::{Action, Cell, base::step::Trace, maze::passages::Passages};

/// The search from one end.
struct Flood {
    depths: Depths,
    /// The first `count` are cells to enter, each with the cell that it was seen from.
    frontier: Vec<[Cell; 2]>,
    count: usize,
    /// How far from its end those are.
    depth: u32,
}

/// The two floods take turns to go one move farther. A whole turn at a time means that the first
/// cell that they share is on a shortest path.
pub(super) fn search(passages: &impl Passages, start: Cell, end: Cell, trace: &mut Trace) -> Search {
    let flood =
        |cell| Flood { depths: Depths::new(passages.cells()), frontier: vec![[cell; 2]], count: 1, depth: 0 };
    let (mut own, mut other) = (&mut flood(start), &mut flood(end));
    let (mut beyond, mut visited) = (Vec::new(), 0);
    while own.count > 0 {
        let mut seen = 0;
        for &[from, cell] in &own.frontier[..own.count] {
            if own.depths.has(cell) {
                continue;
            }
            own.depths.set(cell, own.depth);
            if other.depths.has(cell) {
                trace.note(Action::Meet, || [from, cell]);
                let mut path = own.depths.path_to(passages, cell, own.depth);
                path.extend(other.depths.path_to(passages, cell, other.depth - 1).iter().rev().skip(1));
                if path[0] != start {
                    path.reverse();
                }
                return Search::found(Some(path), visited);
            }
            visited += 1;
            trace.note(Action::Enter, || [from, cell]);
            seen = passages.push_exits([from, cell], &mut beyond, seen, |next| [cell, next]);
        }
        std::mem::swap(&mut own.frontier, &mut beyond);
        (own.count, own.depth) = (seen, own.depth + 1);
        (own, other) = (other, own);
    }
    Search::found(None, visited)
}
