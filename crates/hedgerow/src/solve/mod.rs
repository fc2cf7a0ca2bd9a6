//! The solvers, one a file.

mod astar;
mod bfs;
mod depths;
pub(crate) mod exit_table;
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
}

/// What a solver found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Search {
    /// The cells from the start to the end, both included, if there is a way.
    pub path: Option<Vec<Cell>>,
    /// The distinct cells entered, start and end included.
    pub visited: usize,
}

impl Search {
    /// The number of moves on the path.
    pub fn steps(&self) -> Option<usize> {
        self.path.as_ref().map(|path| path.len() - 1)
    }
}
