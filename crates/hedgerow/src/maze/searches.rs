//! The ways to ask a maze for a path. The solvers themselves are in `solve/`.

use super::{
    passages::{Passages, with_passages},
    squares::Squares,
};
use crate::{
    Bits, Cell, Maze, Position, Search, Solver, Step,
    base::step::Trace,
    solve::{nearest, pruned},
};

impl Maze {
    /// The path from the start to the end, both included, or `None` if there is none. O(cells).
    /// With locks it fetches each key that it needs, and so passes some cells more than once.
    ///
    /// ```
    /// let maze = hedgerow::Recipe::new(1, 3).generate()?;
    /// assert_eq!(maze.solve(hedgerow::Solver::Tremaux).unwrap().len(), 3);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn solve(&self, solver: Solver) -> Option<Vec<Position>> {
        Some(self.search(solver).path?.into_iter().map(|cell| self.position(cell)).collect())
    }

    /// As [`solve`](Self::solve), in cell numbers, with how many cells the solver entered.
    pub fn search(&self, solver: Solver) -> Search {
        self.run(solver, &mut Trace(None))
    }

    /// As [`search`](Self::search), with each step that the solver took.
    pub fn search_steps(&self, solver: Solver) -> (Search, Vec<Step>) {
        let mut trace = Trace(Some(Vec::new()));
        (self.run(solver, &mut trace), trace.0.unwrap_or_default())
    }

    fn run(&self, solver: Solver, trace: &mut Trace) -> Search {
        let Some((start, end)) = self.start().zip(self.end()) else { return Search::default() };
        self.run_between(solver, [start, end], trace)
    }

    pub(crate) fn run_between(&self, solver: Solver, ends: [Cell; 2], trace: &mut Trace) -> Search {
        if !self.locks().is_empty() {
            return self.run_locked(solver, ends, trace);
        }
        if let Some(squares) =
            Squares::of_flat(&self.parts).filter(|_| solver == Solver::Bfs && !trace.is_on())
        {
            return pruned::search(squares, ends);
        }
        with_passages!(self, |passages| solver.run(passages, ends[0], ends[1], trace))
    }

    /// As [`search`](Self::search), between any two cells.
    ///
    /// # Panics
    /// If either is past the grid.
    pub fn search_between(&self, solver: Solver, start: Cell, end: Cell) -> Search {
        self.expect_cells(&[start, end]);
        self.run_between(solver, [start, end], &mut Trace(None))
    }

    /// The shortest path from any of `starts` to any of `ends`, by breadth-first search. It takes
    /// every door to be open.
    ///
    /// # Panics
    /// If one of them is past the grid.
    pub fn search_nearest(&self, starts: &[Cell], ends: &[Cell]) -> Search {
        self.expect_cells(starts);
        self.expect_cells(ends);
        let is_end = Bits::with_ones(self.grid().cells(), ends);
        with_passages!(self, |passages| nearest(
            passages,
            starts,
            |cell| is_end.get(cell as usize),
            &mut Trace(None)
        ))
    }

    /// The fewest moves that could lead from one cell to another if no wall stood. A* and the greedy search
    /// go by it. In a circle it counts only rings.
    ///
    /// # Panics
    /// If either is past the grid.
    pub fn least_moves(&self, from: Cell, to: Cell) -> u32 {
        self.expect_cells(&[from, to]);
        with_passages!(self, |passages| passages.distance(from, to))
    }
}
