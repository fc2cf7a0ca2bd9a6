//! The solvers, one a file.

mod astar;
mod bfs;
mod bidirectional;
mod dead_end;
mod depths;
pub(crate) mod exit_table;
mod follower;
mod greedy;
mod locked;
pub(crate) mod pruned;
mod tremaux;

pub(crate) use self::bfs::{Sweep, nearest};
use crate::{Cell, base::step::Trace, maze::passages::Passages};

/// Each row names the function that searches.
macro_rules! solvers {
    ($($(#[doc = $help:literal])+ $variant:ident = $name:literal, $label:literal => $search:path;)+) => {
        crate::choices! {
            /// How a path is found. Each takes O(cells) time; a perfect maze has just one path to find.
            pub enum Solver for "method", default Bfs { $($(#[doc = $help])+ $variant = $name, $label;)+ }
        }

        impl Solver {
            pub(crate) fn run(self, maze: &impl Passages, start: Cell, end: Cell, trace: &mut Trace) -> Search {
                match self {
                    $(Self::$variant => $search(maze, start, end, trace),)+
                }
            }
        }
    };
}

solvers! {
    /// Follows one corridor as far as it goes, and backs out of dead ends. With loops its path may
    /// not be the shortest.
    Tremaux = "tremaux", "Trémaux" => tremaux::search;
    /// Floods outward from the start, and finds a shortest path.
    Bfs = "bfs", "Breadth first" => bfs::search;
    /// Floods towards the end first, and finds a shortest path.
    AStar = "astar", "A*" => astar::search;
    /// Keeps its left hand on the wall. With loops it may go in a circle, and then gives up.
    LeftHand = "left-hand", "Left hand" => follower::left;
    /// Keeps its right hand on the wall. With loops it may go in a circle, and then gives up.
    RightHand = "right-hand", "Right hand" => follower::right;
    /// Fills every dead end, and finds a shortest path through what is left.
    DeadEnd = "dead-end", "Dead-end filling" => dead_end::search;
    /// Always goes on from the cell that looks nearest to the end. With loops its path may not be the shortest.
    Greedy = "greedy", "Greedy" => greedy::search;
    /// Floods from both ends until they meet, and finds a shortest path.
    Bidirectional = "bidirectional", "Bidirectional" => bidirectional::search;
}

/// What a solver found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Search {
    /// The cells from the start to the end, both included, if there is a way.
    pub path: Option<Vec<Cell>>,
    /// The distinct cells entered, start and end included.
    pub visited: usize,
    /// Whether a wall follower went in a circle. It then has no path, though there may be one.
    pub gave_up: bool,
}

impl Search {
    pub(crate) fn found(path: Option<Vec<Cell>>, visited: usize) -> Self {
        Self { path, visited, gave_up: false }
    }

    /// Whether there is a path, unless the solver gave up.
    pub fn solvable(&self) -> Option<bool> {
        (!self.gave_up).then_some(self.path.is_some())
    }

    /// What was found, in a few words: `solvable in 12 steps`, `no path` or `gave up`.
    pub fn verdict(&self) -> String {
        match self.steps() {
            Some(1) => "solvable in 1 step".into(),
            Some(steps) => format!("solvable in {steps} steps"),
            None => if self.gave_up { "gave up" } else { "no path" }.into(),
        }
    }

    /// The number of moves on the path.
    pub fn steps(&self) -> Option<usize> {
        self.path.as_ref().map(|path| path.len() - 1)
    }
}
