//! The answer of breadth-first search in a large maze of squares, without entering most of its cells.
//!
//! Short dead ends are filled, 64 cells to a word, and the search runs through what is left. The filled
//! cells that it would have entered are then counted, 64 to a word as well.

use std::collections::VecDeque;

use super::{Search, Sweep, dead_end::Unfilled, nearest};
use crate::{
    Bits, Cell,
    base::step::Trace,
    maze::{passages::Passages, squares::Squares},
};

/// The plain search tries one cell in so many first, so that ends that are near are spared the filling.
const NEAR: usize = 128;

/// The same path, with no count of the cells that the plain search would enter.
pub(crate) fn path(maze: Squares, ends @ [start, end]: [Cell; 2]) -> Search {
    near(maze, ends).unwrap_or_else(|| {
        let trunk = maze.trunk(&ends, maze.rounds());
        Search::found(nearest(&maze.with(&trunk), &[start], |cell| cell == end, &mut Trace(None)).path, 0)
    })
}

pub(crate) fn search(maze: Squares, ends @ [start, end]: [Cell; 2]) -> Search {
    if let Some(search) = near(maze, ends) {
        return search;
    }
    let rounds = maze.rounds();
    let trunk = maze.trunk(&[start, end], rounds);
    let whole = &maze.with(maze.open);
    // With many loops there is little to fill.
    if 4 * trunk.count() > 3 * maze.open.count() {
        return nearest(whole, &[start], |cell| cell == end, &mut Trace(None));
    }
    let Outcome { path, passed, frontier } = search_trunk(&maze.with(&trunk), ends, rounds);
    // Every filled cell that hangs from a passed one is nearer than the end. Beyond those, it matters
    // in which order the cells come, so the last moves are searched again in the whole maze.
    let (twigs, rest) = (trunk.complement_in(maze.open), Unfilled { passages: whole, filled: passed });
    let beyond = nearest(&rest, &frontier, |cell| cell == end, &mut Trace(None)).visited;
    Search::found(path, beyond + Squares { open: &twigs, ..maze }.flooded(rest.filled, rounds).count())
}

/// The plain search, if it is over soon.
fn near(maze: Squares, [start, end]: [Cell; 2]) -> Option<Search> {
    let (whole, most) = (&maze.with(maze.open), maze.cells() / NEAR);
    let (mut sweep, mut visited) = (Sweep::new(whole.cells()), 0);
    let (last, depth) = sweep.run(whole, &[start], |[_, cell], _| {
        visited += 1;
        cell != end && visited < most
    });
    let path = (last == end).then(|| sweep.depths.path_to(whole, end, depth));
    (last == end || visited < most).then(|| Search::found(path, visited))
}

struct Outcome {
    path: Option<Vec<Cell>>,
    /// The cells that were entered, less those of the last moves before the end.
    passed: Bits,
    /// The cells of the first of those moves, in the order that they were entered.
    frontier: Vec<Cell>,
}

fn search_trunk(trunk: &impl Passages, [start, end]: [Cell; 2], last_moves: usize) -> Outcome {
    // The cells of each of the last moves.
    let (mut recent, mut newest) = (VecDeque::from(vec![Vec::new(); last_moves]), Vec::new());
    let (mut sweep, mut reached) = (Sweep::new(trunk.cells()), 0);
    let (last, depth) = sweep.run(trunk, &[start], |[_, cell], depth| {
        if depth > reached {
            recent.push_back(std::mem::take(&mut newest));
            (newest, reached) = (recent.pop_front().unwrap_or_default(), depth);
            newest.clear();
        }
        newest.push(cell);
        cell != end
    });
    let mut passed = sweep.depths.reached(trunk.cells());
    if last != end {
        return Outcome { path: None, passed, frontier: Vec::new() };
    }
    recent.push_back(newest);
    recent.iter().flatten().for_each(|&cell| passed.clear(cell as usize));
    let frontier = recent.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default();
    Outcome { path: Some(sweep.depths.path_to(trunk, end, depth)), passed, frontier }
}
