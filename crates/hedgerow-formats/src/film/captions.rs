//! What a step did and why, in words.

use hedgerow::{Action, Algorithm, Cell, Holds, Solver, Step};

use super::{Film, Tint, Worker, forest::Finds};
use crate::wording::counted;

impl Film {
    /// Why the last step was taken; before the first, how it begins; and after all, the result.
    pub fn caption(&self) -> String {
        match (self.worker, self.last_step()) {
            _ if self.is_over() => self.result(),
            (_, None) => self.beginning().into(),
            (Worker::Generator(algorithm), Some(step)) if self.is_own_turn() => {
                self.of_generator_step(algorithm, step)
            }
            (Worker::Generator(_), Some(step)) => self.of_later_step(step),
            (Worker::Solver(solver), Some(step)) => self.errand() + &self.of_solver_step(solver, step),
        }
    }

    fn beginning(&self) -> &'static str {
        match self.worker {
            Worker::Generator(Algorithm::Kruskal | Algorithm::Eller) => {
                "Every wall stands, and each cell is a set of its own."
            }
            Worker::Generator(Algorithm::Division) => "It begins with one empty room.",
            Worker::Generator(_) => "Every wall stands, and no cell is joined to another.",
            Worker::Solver(_) if self.steps().is_empty() => "This maze lacks a start or an end.",
            Worker::Solver(_) => "No cell has been entered yet.",
        }
    }

    fn result(&self) -> String {
        let Some(search) = self.search() else {
            let joined = format!(
                "Done: {} join {}",
                counted(self.maze.passages().count(), "passage"),
                counted(self.maze.cell_count(), "cell")
            );
            return match self.maze.passages().count() + 1 - self.maze.cell_count() {
                0 => format!("{joined}, with one way between any two."),
                loops => format!("{joined}, with {}.", counted(loops, "loop")),
            };
        };
        let entered = counted(search.visited, "cell");
        match search.steps() {
            Some(steps) => format!("Done: a path of {}, after entering {entered}.", counted(steps, "step")),
            None if search.gave_up => {
                format!("Gave up: after {entered} it would only go round again. There may still be a path.")
            }
            None => format!("There is no path: after {entered}, nothing is left to try."),
        }
    }

    /// How many cells the last step let go, and took up.
    fn changed(&self) -> [usize; 2] {
        let changes = self.history.changes_at(self.now.done - 1);
        let removed = changes.partition_point(|change| !change.is_added);
        [removed, changes.len() - removed]
    }

    /// Such as " That adds 2 neighbours to the queue."
    fn joiners(&self) -> String {
        let name = self.held_name().unwrap_or_default();
        match self.changed()[1] {
            0 => format!(" Nothing new joins the {name}."),
            count => format!(" That adds {} to the {name}.", counted(count, "neighbour")),
        }
    }

    fn of_generator_step(&self, algorithm: Algorithm, step: Step) -> String {
        let ([from, to], [removed, _]) =
            ([step.from, step.to].map(|cell| self.maze.position(cell)), self.changed());
        let before = self.now.done.checked_sub(2).map(|nth| self.steps()[nth]);
        let before = before.filter(|before| self.maze.position(before.to).level == to.level);
        let (is_walk, is_across) = (step.action == Action::Walk, from.row == to.row);
        let is_in_maze = self.now.marks[step.to as usize] == Tint::Floor;
        match algorithm {
            Algorithm::Kruskal => self.now.finds.as_ref().map(of_finds).unwrap_or_default(),
            Algorithm::Backtracker if removed > 0 && before.is_some() => format!(
                "A dead end, so the stack drops {}, back to {from}. Its neighbour {to} is new: the wall opens.",
                counted(removed, "cell")
            ),
            Algorithm::Backtracker => {
                format!("{to} is a new neighbour of {from}: the wall opens, and it goes on the stack.")
            }
            Algorithm::Prim if removed == 0 => {
                format!(
                    "A random cell and one of its neighbours begin the maze: {from} and {to}.{}",
                    self.joiners()
                )
            }
            Algorithm::Prim => {
                format!("{to} is picked from the frontier at random, and joined to {from}.{}", self.joiners())
            }
            Algorithm::Wilson if !is_walk => {
                format!("The walk has reached the maze, and becomes a corridor: {from} joins {to}.")
            }
            Algorithm::Wilson if removed > 0 => {
                format!(
                    "The walk meets itself at {to}, so its loop of {} is erased.",
                    counted(removed, "cell")
                )
            }
            Algorithm::Wilson if is_in_maze => format!("The walk reaches the maze at {to}."),
            Algorithm::Wilson if self.changed()[1] > 1 => {
                format!("A walk begins at {from}, which is not joined, and moves at random to {to}.")
            }
            Algorithm::Wilson => format!("The walk moves at random to {to}."),
            Algorithm::AldousBroder if is_walk => {
                format!("The walk moves to {to}, which is joined already, so no wall changes.")
            }
            Algorithm::AldousBroder => {
                format!("The walk moves to {to} for the first time, so the wall opens.")
            }
            Algorithm::HuntAndKill if before.is_some_and(|before| before.to != step.from) => {
                format!(
                    "The walk is stuck. The hunt finds {from}, the first cell with a new neighbour, and joins {to}."
                )
            }
            Algorithm::HuntAndKill => format!("The walk goes on to {to}, which is new: the wall opens."),
            Algorithm::GrowingTree if before.is_some_and(|before| before.to == step.from) => {
                format!("The newest cell, {from}, grows to {to}.")
            }
            Algorithm::GrowingTree => format!("The maze grows from {from} to {to}."),
            Algorithm::Eller if !is_across => {
                format!("The set of {from} goes on down to {to}. Each set must, at least once.")
            }
            Algorithm::Eller if from.row + 1 == self.maze.grid().rows() => {
                format!("In the last row all sets must merge, so the wall between {from} and {to} opens.")
            }
            Algorithm::Eller => {
                format!("{from} and {to} are in two sets, and a coin says to merge them: the wall opens.")
            }
            Algorithm::Sidewinder | Algorithm::BinaryTree if is_across && from.row == 0 => {
                format!("The top row cannot open upward, so {from} opens to the right.")
            }
            Algorithm::Sidewinder if is_across => format!("A coin says that the run goes on, to {to}."),
            Algorithm::Sidewinder => {
                format!("The run ends. One of its cells is picked at random, {to}, and opens upward.")
            }
            Algorithm::BinaryTree if is_across => format!("A coin says that {from} opens to the right."),
            Algorithm::BinaryTree if to.col + 1 == self.maze.grid().cols() => {
                format!("The last column cannot open to the right, so {to} opens upward.")
            }
            Algorithm::BinaryTree => format!("A coin says that {to} opens upward."),
            Algorithm::Division => {
                let [rows, cols] = self.now.rooms.size();
                let state =
                    if self.now.rooms.lacking() > 0 { "is going up" } else { "is done, and has one gap" };
                format!("The wall across this room of {rows} × {cols} {state}.")
            }
            _ => format!("From {from} to {to}."),
        }
    }

    /// A step of the rooms, stairs, crossings, design or loops.
    fn of_later_step(&self, Step { action, from, to, .. }: Step) -> String {
        let ([a, b], grid) = ([from, to].map(|cell| self.maze.position(cell)), self.maze.grid());
        let is_link = self.has_link([from, to]) || grid.wall_between(from, to).is_none();
        let is_in_room = || self.maze.rooms().iter().any(|room| room.contains(&from) && room.contains(&to));
        let will_close = || self.steps()[self.now.done..].iter().any(|step| step.action == Action::Close);
        let is_designed = self.maze.recipe().is_some_and(|recipe| recipe.is_designed());
        match (action == Action::Open, is_link, a.level == b.level) {
            (true, true, true) => format!("A tunnel joins {a} to {b}, under the corridor between them."),
            (true, true, false) => format!("Stairs join {a} to {b}."),
            (false, true, true) => format!("The design has no use for the tunnel from {a} to {b}."),
            (false, true, false) => format!("The design has no use for the stairs from {a} to {b}."),
            (true, ..) if is_in_room() => format!("The wall between {a} and {b} opens, to make a room."),
            (true, ..) if is_designed || will_close() => {
                format!("The design opens the wall between {a} and {b}.")
            }
            (true, ..) => format!("The wall between {a} and {b} opens, to make a loop."),
            (false, ..) if is_designed => format!("The design puts a wall between {a} and {b}."),
            (false, ..) => {
                format!("There is now another way from {a} to {b}, so a wall goes up between them.")
            }
        }
    }

    /// With locks, what a search that has just begun is for.
    fn errand(&self) -> String {
        let ((leg, goal), legs) = (self.leg(), &self.history.legs);
        let key = self.maze.locks().iter().position(|lock| lock.key == goal);
        match key {
            _ if self.maze.locks().is_empty() || legs[leg].0 + 1 != self.now.done => String::new(),
            Some(nth) => format!("A new search, for key {} at {}. ", nth + 1, self.maze.position(goal)),
            None => "A new search, for the end. ".into(),
        }
    }

    fn of_solver_step(&self, solver: Solver, step: Step) -> String {
        let ([from, to], goal) = ([step.from, step.to].map(|cell| self.maze.position(cell)), self.leg().1);
        let (depth, left) = (self.now.depths[step.to as usize], self.maze.least_moves(step.to, goal));
        let (hand, [removed, _]) =
            (if solver == Solver::LeftHand { "left" } else { "right" }, self.changed());
        let target = if self.maze.end() == Some(goal) { "the end" } else { "the key" };
        let source = if self.leg().0 > 0 { "the last key" } else { "the start" };
        let origin = if self.now.marks[step.to as usize] == Tint::FromEnd { target } else { source };
        let reason = match (step.action, solver) {
            (Action::Fill, _) => {
                return format!("{from} has only one way out, so no path needs it: it is filled in.");
            }
            (Action::Meet, _) => {
                return format!("The two searches meet at {to}, and their ways join into the path.");
            }
            (_, Solver::Bidirectional) if step.from == step.to => {
                format!("One search begins at {origin}, {to}.")
            }
            _ if step.to == goal => return format!("{to} is {target}."),
            (_, Solver::DeadEnd) if step.from == step.to => {
                format!("No dead end is left. A search of the rest begins at {to}.")
            }
            _ if step.from == step.to => format!("The search begins at {to}."),
            (Action::Back, Solver::Tremaux) => {
                format!("Nothing new lies beyond {from}, so it comes off the stack.")
            }
            (_, Solver::Tremaux) => {
                format!("{to} is the first new neighbour of {from}, and goes on the stack.")
            }
            (Action::Back, _) => format!("The {hand} hand leads back out of {from}."),
            (Action::Walk, _) if removed > 0 => {
                format!("The {hand} hand has led round a loop, to {to} again.")
            }
            (_, Solver::LeftHand | Solver::RightHand) => {
                format!("The first opening from the {hand} leads to {to}.")
            }
            (_, Solver::AStar) => format!(
                "{to} is the most promising: {depth} so far + at least {left} to go = {}.",
                depth + left
            ),
            (_, Solver::Greedy) => format!(
                "{to} looks nearest to {target}: {} if no wall stood.",
                counted(left as usize, "move")
            ),
            _ => {
                format!("{to} has waited longest, and is {} from {origin}.", counted(depth as usize, "move"))
            }
        };
        if self.history.holds == Holds::Frontier { reason + &self.joiners() } else { reason }
    }
}

fn of_finds(finds: &Finds) -> String {
    let ([a, b], roots) = (finds.paths.each_ref().map(|path| path[0]), finds.roots());
    let mut caption = format!("find({a}) = {} and find({b}) = {}: ", roots[0], roots[1]);
    caption += &match finds.union() {
        None => "one set, so the wall stays. Opening it would make a loop.".into(),
        Some(sides) => {
            let [small, large] =
                sides.map(|side| format!("{} ({})", roots[side], counted(finds.sizes[side], "cell")));
            format!("two sets, so the wall opens. Root {small} goes under root {large}.")
        }
    };
    for side in (0..2).filter(|&side| !finds.compressed(side).is_empty()) {
        let cells: Vec<_> = finds.compressed(side).iter().map(Cell::to_string).collect();
        caption += &format!(" Compression points {} straight at {}.", cells.join(" and "), roots[side]);
    }
    caption
}
