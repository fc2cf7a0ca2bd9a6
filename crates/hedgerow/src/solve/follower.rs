//! The wall followers, by the left hand and by the right.

use super::Search;
use crate::{
    Action, Bits, Cell,
    base::step::Trace,
    maze::passages::{Passages, Way},
};

pub(super) fn left(passages: &impl Passages, start: Cell, end: Cell, trace: &mut Trace) -> Search {
    follow(passages, [start, end], true, trace)
}

pub(super) fn right(passages: &impl Passages, start: Cell, end: Cell, trace: &mut Trace) -> Search {
    follow(passages, [start, end], false, trace)
}

/// Each move decides the next and the one before, so a walk that does not reach the end comes back to
/// its first move. By then it has used each passage at most once each way.
fn follow(passages: &impl Passages, [start, end]: [Cell; 2], is_left: bool, trace: &mut Trace) -> Search {
    let (mut entered, mut on_path) = (Bits::new(passages.cells()), Bits::new(passages.cells()));
    let (mut path, mut ways, mut visited) = (Vec::new(), Vec::new(), 0);
    let (mut from, mut cell, mut first_move) = (start, start, None);
    loop {
        let (is_new, is_back) = (!entered.get(cell as usize), path.iter().nth_back(1) == Some(&cell));
        let action = if is_back { Action::Back } else { Action::Walk };
        trace.note(if is_new { Action::Enter } else { action }, || [from, cell]);
        visited += usize::from(is_new);
        entered.set(cell as usize);
        // The path leaves out each dead end and loop of the walk.
        while on_path.get(cell as usize) {
            on_path.clear(path.pop().expect("the cell is on the path") as usize);
        }
        on_path.set(cell as usize);
        path.push(cell);
        if cell == end {
            return Search::found(Some(path), visited);
        }

        passages.ways_round(cell, &mut ways);
        let place = |wanted: Way| ways.iter().position(|&way| way == wanted);
        let hand = match first_move {
            Some(_) => place(Way::Open(from)),
            // Only the outer wall is sure to lead to an end on the border.
            None => place(Way::Outside).or_else(|| place(Way::Wall)).or((!is_new).then_some(0)),
        };
        let turned =
            |by: usize| hand.map_or(0, |hand| if is_left { hand + by } else { hand + ways.len() - by });
        // In the middle of a room there is no wall to touch, so the walk goes straight on to one.
        let next = (1..=ways.len())
            .map(turned)
            .find_map(|nth| ways[nth.checked_sub(ways.len()).unwrap_or(nth)].cell());
        let Some(next) = next.filter(|&next| first_move != Some([cell, next])) else {
            return Search { gave_up: true, ..Search::found(None, visited) };
        };
        first_move = first_move.or(hand.map(|_| [cell, next]));
        (from, cell) = (cell, next);
    }
}
