//! All that a film shows at one step, as data for a page.

use hedgerow::{Algorithm, Cell, Holds, Position, Solver, Step};
use serde::Serialize;

use super::{Film, Forest, Key, Worker, forest::root};

/// What a [`Film`] shows now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Frame {
    /// As [`Film::caption`].
    pub caption: String,
    /// As [`Film::tally`].
    pub tally: (usize, &'static str),
    /// As [`Film::legend`].
    pub legend: Vec<Key>,
    /// As [`Film::tints`].
    pub tints: Vec<u8>,
    /// As [`Film::standing`], for a solver.
    pub standing: Option<String>,
    /// As [`Film::last_step`].
    pub step: Option<Step>,
    /// Each key that there is now, and the two cells of its door.
    pub locks: Vec<(Cell, [Cell; 2])>,
    /// The two cells of each wall that is open now, unless those are the finished maze's.
    pub passages: Option<Vec<[Cell; 2]>>,
    /// The two cells of each tunnel and flight of stairs that there is now.
    pub links: Vec<[Cell; 2]>,
    /// What the held cells are called.
    pub held_name: Option<&'static str>,
    /// Those cells, with the next to be taken first; a stack has its top first.
    pub held: Vec<Position>,
    /// A line to draw: a stack, a walk, or at last the path.
    pub line: Vec<Cell>,
    /// Cells that are shown as part of a set, each with its root.
    pub roots: Vec<[Cell; 2]>,
    /// As [`Film::forest`].
    pub forest: Option<Forest>,
}

impl Film {
    /// The cells that the algorithm holds now, with the next to be taken first. O(cells log cells).
    pub fn held(&self) -> Vec<Cell> {
        let (now, goal) = (&self.now, self.leg().1);
        let mut held: Vec<Cell> =
            self.maze.cells().filter(|&cell| now.since[cell as usize] > 0 && !self.is_over()).collect();
        held.sort_by_key(|&cell| now.since[cell as usize]);
        match self.worker {
            // The order among equals is the solver's own, and the steps to come show it.
            Worker::Solver(solver @ (Solver::AStar | Solver::Greedy)) => {
                let next = self.steps().get(now.done).map(|step| step.to);
                let so_far = |cell| {
                    let entered = self
                        .maze
                        .exits(cell)
                        .into_iter()
                        .filter(|&from| now.marks[from as usize] == super::Tint::Entered);
                    entered
                        .map(|from| now.depths[from as usize])
                        .min()
                        .filter(|_| solver == Solver::AStar)
                        .unwrap_or(0)
                };
                held.sort_by_cached_key(|&cell| {
                    (so_far(cell) + self.maze.least_moves(cell, goal), Some(cell) != next)
                });
            }
            _ if self.history.holds == Holds::Trail => held.reverse(),
            _ => {}
        }
        held
    }

    /// Everything that it shows now. O(cells log cells).
    pub fn frame(&self) -> Frame {
        let (held, grid) = (self.held(), self.maze.grid());
        let in_sets: Vec<Cell> = match self.worker {
            Worker::Generator(Algorithm::Kruskal) if self.is_own_turn() => self.maze.cells().collect(),
            Worker::Generator(Algorithm::Eller) if self.is_own_turn() => self.cells_in_sets().collect(),
            _ => Vec::new(),
        };
        let is_built = self.search().is_some() || self.is_over();
        Frame {
            caption: self.caption(),
            tally: self.tally(),
            legend: self.legend(),
            tints: self.tints(),
            standing: self.search().map(|_| self.standing()),
            step: self.last_step(),
            locks: self.maze.locks().iter().filter(|_| is_built).map(|lock| (lock.key, lock.door)).collect(),
            passages: (!is_built)
                .then(|| self.open().ones().filter_map(|wall| grid.parted_by(wall)).collect()),
            links: self.now.links.iter().copied().collect(),
            held_name: self.held_name(),
            held: held
                .iter()
                .filter(|_| self.held_name().is_some())
                .map(|&cell| grid.position(cell))
                .collect(),
            line: match self.history.holds {
                _ if self.is_over() => self.search.path.clone().unwrap_or_default(),
                Holds::Trail => held,
                _ => Vec::new(),
            },
            roots: in_sets.into_iter().map(|cell| [cell, root(&self.now.sets, cell)]).collect(),
            forest: self.forest(),
        }
    }
}
