//! Trémaux's depth-first search.

use super::Search;
use crate::{Action, Bits, Cell, base::step::Trace, maze::passages::Passages};

/// The stack holds the turnings not yet tried, each with the length of the path up to it. Taking
/// one cuts the path back to there, so leaving a dead end costs nothing.
pub(super) fn search(passages: &impl Passages, start: Cell, end: Cell, trace: &mut Trace) -> Search {
    let (mut entered, mut visited) = (Bits::new(passages.cells()), 0);
    let (mut untried, mut waiting) = (vec![(start, 0u32); 64], 1);
    let mut path: Vec<Cell> = Vec::new();
    while waiting > 0 {
        waiting -= 1;
        let (cell, depth) = untried[waiting];
        if entered.get(cell as usize) {
            continue;
        }
        entered.set(cell as usize);
        visited += 1;
        note_way_back(trace, &path, depth as usize);
        path.truncate(depth as usize);
        let from = *path.last().unwrap_or(&cell);
        trace.note(Action::Enter, || [from, cell]);
        path.push(cell);
        if cell == end {
            return Search::found(Some(path), visited);
        }
        waiting = passages.push_exits([from, cell], &mut untried, waiting, |next| (next, depth + 1));
    }
    note_way_back(trace, &path, 1);
    Search::found(None, visited)
}

#[inline(always)]
fn note_way_back(trace: &mut Trace, path: &[Cell], kept: usize) {
    if trace.is_on() {
        (kept..path.len()).rev().for_each(|last| trace.note(Action::Back, || [path[last], path[last - 1]]));
    }
}
