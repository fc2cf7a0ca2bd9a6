//! A*: the cell with the fewest moves so far plus the fewest to go is entered first.

use super::{Search, depths::Depths};
use crate::{Action, Cell, base::step::Trace, maze::passages::Passages};

/// A move adds 0, 1 or 2 to the estimate of the whole path, so three stacks serve as the queue. New
/// cells all go on the first, without a branch, and are put off if their turn has not come.
pub(super) fn search(passages: &impl Passages, start: Cell, end: Cell, trace: &mut Trace) -> Search {
    let (mut depths, mut visited) = (Depths::new(passages.cells()), 0);
    let (mut now, mut later) = (vec![([start; 2], 0u32)], [Vec::new(), Vec::new()]);
    for estimate in u64::from(passages.distance(start, end)).. {
        let mut waiting = now.len();
        while waiting > 0 {
            waiting -= 1;
            let ([from, cell], depth) = now[waiting];
            if depths.has(cell) {
                continue;
            }
            let added = u64::from(depth) + u64::from(passages.distance(cell, end)) - estimate;
            if added > 0 {
                later[added as usize - 1].push(now[waiting]);
                continue;
            }
            depths.set(cell, depth);
            visited += 1;
            trace.note(Action::Enter, || [from, cell]);
            if cell == end {
                return Search::found(Some(depths.path_to(passages, end, depth)), visited);
            }
            waiting = passages.push_exits([from, cell], &mut now, waiting, |next| ([cell, next], depth + 1));
        }
        if later.iter().all(Vec::is_empty) {
            break;
        }
        now.clear();
        std::mem::swap(&mut now, &mut later[0]);
        later.swap(0, 1);
    }
    Search::found(None, visited)
}
