//! Steps, with what the algorithm holds between them. That follows from the steps, so it is worked
//! out afterwards, and costs a run that nobody watches nothing.

mod generators;
mod keeper;
mod solvers;

use crate::{Cell, Step};

/// What an algorithm keeps, to know where to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Holds {
    /// No cells: Kruskal keeps sets, and the rest only their place.
    Nothing,
    /// The cells next to those that it has done: Prim's frontier, a queue, or an open set.
    Frontier,
    /// The way back to its first cell: a stack, or a walk with its loops erased.
    Trail,
    /// The cells of the maze that still have a neighbour outside it.
    Growing,
    /// Sidewinder's run.
    Run,
    /// Eller's row.
    Row,
}

/// A cell that an algorithm takes up or lets go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The place of its step in [`History::steps`].
    pub step: u32,
    /// The cell.
    pub cell: Cell,
    /// Whether it is taken up. Within a step, all that are let go come first.
    pub is_added: bool,
}

/// The steps of a generator or a solver, and the cells that it holds after each.
///
/// ```
/// use hedgerow::{Recipe, Solver};
/// let (_, history) = Recipe::new(1, 3).generate()?.search_history(Solver::Bfs);
/// let changes: Vec<_> = history.changes_at(1).iter().map(|change| (change.cell, change.is_added)).collect();
/// assert_eq!(changes, [(1, false), (2, true)]);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct History {
    /// The steps.
    pub steps: Vec<Step>,
    /// What kind of thing the algorithm holds.
    pub holds: Holds,
    /// Each change to that, in order. A queue or a stack has its cells in the order of adding.
    pub changes: Vec<Change>,
    /// How many of the steps are the algorithm's own. Rooms, stairs, crossings, a design and loops follow.
    pub own_steps: usize,
    /// The first step of each search, and the cell that it seeks: each key that is fetched, then the end.
    pub legs: Vec<(usize, Cell)>,
}

impl History {
    /// The changes that one step makes. O(log changes).
    pub fn changes_at(&self, step: usize) -> &[Change] {
        let before = |step| self.changes.partition_point(|change| (change.step as usize) < step);
        &self.changes[before(step)..before(step + 1)]
    }
}
