//! What each solver holds.

use super::{History, Holds, keeper::Keeper};
use crate::{Action, Bits, Cell, Maze, Search, Solver, Step, base::step::Trace};

impl Maze {
    /// As [`search_steps`](Self::search_steps), with the stack, queue or open set. O(cells).
    pub fn search_history(&self, solver: Solver) -> (Search, History) {
        let holds = match solver {
            Solver::Tremaux | Solver::LeftHand | Solver::RightHand => Holds::Trail,
            Solver::Bfs | Solver::AStar | Solver::DeadEnd | Solver::Greedy | Solver::Bidirectional => {
                Holds::Frontier
            }
        };
        let mut trace = Trace(Some(Vec::new()));
        let mut keeper = Keeper::new(self.grid().cells());
        let mut legs = Vec::new();
        let mut leg = |maze: &Maze, start, end| {
            let first = trace.steps_mut().len();
            let search = maze.run_between(solver, [start, end], &mut trace);
            legs.push((first, end));
            keeper.step = first;
            keeper.restart();
            for (nth, &step) in trace.steps_mut().iter().enumerate().skip(first) {
                keeper.step = nth;
                match holds {
                    Holds::Trail => keeper.lead_to(step.to),
                    _ => frontier(maze, &mut keeper, step, [start, end]),
                }
            }
            search
        };
        let ends = self.start().zip(self.end());
        let mut search = ends.map(|ends| self.by_legs(ends.into(), &mut leg)).unwrap_or_default();
        let (steps, mut entered) = (trace.0.unwrap_or_default(), Bits::new(self.grid().cells()));
        steps.iter().for_each(|step| entered.set(step.place() as usize));
        search.visited = entered.count();
        (search, History { own_steps: steps.len(), steps, holds, changes: keeper.changes, legs })
    }
}

/// How a step of the search from `start` to `end` changes its frontier.
fn frontier(maze: &Maze, keeper: &mut Keeper, step: Step, [start, end]: [Cell; 2]) {
    match step.action {
        Action::Fill => keeper.finish(step.from),
        Action::Enter => {
            keeper.finish(step.to);
            // The search stops at the end, unless one begins there.
            if step.to != end || step.from == end && start != end {
                keeper.discover(maze.exits(step.to).into_iter().rev());
            }
        }
        _ => {}
    }
}
