//! What the steps so far have come to.

use std::collections::BTreeSet;

use hedgerow::{Action, Algorithm, Bits, Cell, Crossing, DisjointSets, Maze, Solver, Step};

use super::{Film, Tint, Worker, forest::Finds, rooms::Rooms};

#[derive(Clone, Debug)]
pub(super) struct State {
    pub done: usize,
    pub is_over: bool,
    pub open: Bits,
    /// Stairs and tunnels, each with its lower cell first.
    pub links: BTreeSet<[Cell; 2]>,
    /// The tint of each cell, unless it is held.
    pub marks: Vec<Tint>,
    /// How many cells have each mark.
    pub counts: [usize; Tint::ALL.len()],
    /// For each held cell, one more than the place of the change that added it; else zero.
    pub since: Vec<u32>,
    pub held: usize,
    /// How many of the history's changes have been made.
    changes: usize,
    /// The cells that a solver has entered or filled, in all its searches.
    pub visited: Bits,
    /// The moves by which a solver came to each cell.
    pub depths: Vec<u32>,
    pub sets: DisjointSets,
    pub finds: Option<Finds>,
    /// The loop that Wilson's walk erased last.
    pub erased: Vec<Cell>,
    pub rooms: Rooms,
}

impl State {
    pub fn new(maze: &Maze, worker: Worker) -> Self {
        let (grid, cells) = (maze.grid(), maze.grid().cells());
        let (open, mark) = match worker {
            Worker::Solver(_) => (maze.parts().open.clone(), Tint::Floor),
            Worker::Generator(Algorithm::Division) => {
                (Bits::from_fn(grid.walls(), |wall| grid.parted_by(wall).is_some()), Tint::Floor)
            }
            Worker::Generator(_) => (Bits::new(grid.walls()), Tint::Unjoined),
        };
        let (is_solver, mut counts) = (matches!(worker, Worker::Solver(_)), [0; Tint::ALL.len()]);
        counts[mark as usize] = maze.cell_count();
        let links = maze.passages().skip(maze.parts().open.count()).map(|[a, b]| [a.min(b), a.max(b)]);
        Self {
            done: 0,
            is_over: false,
            open,
            links: if is_solver { links.collect() } else { BTreeSet::new() },
            marks: vec![mark; cells],
            counts,
            since: vec![0; cells],
            held: 0,
            changes: 0,
            visited: Bits::new(cells),
            depths: vec![0; if is_solver { cells } else { 0 }],
            sets: DisjointSets::new(if worker.has_sets() { cells } else { 0 }),
            finds: None,
            erased: Vec::new(),
            rooms: Rooms::default(),
        }
    }

    fn mark(&mut self, cell: Cell, tint: Tint) {
        self.counts[std::mem::replace(&mut self.marks[cell as usize], tint) as usize] -= 1;
        self.counts[tint as usize] += 1;
    }
}

impl Film {
    /// What only a caption needs is noted just for a step that `is_shown`.
    pub(super) fn take_step(&mut self, is_shown: bool) {
        let (nth, step) = (self.now.done, self.history.steps[self.now.done]);
        self.now.done += 1;
        match self.worker {
            Worker::Generator(algorithm) => self.build(algorithm, step, is_shown),
            Worker::Solver(solver) => self.explore(solver, step),
        }
        let (now, is_solver) = (&mut self.now, matches!(self.worker, Worker::Solver(_)));
        let changes =
            self.history.changes[now.changes..].iter().take_while(|change| change.step as usize == nth);
        let is_walk = step.action == Action::Walk && !is_solver;
        if !is_walk || changes.clone().any(|change| !change.is_added) {
            now.erased.clear();
        }
        for change in changes {
            now.changes += 1;
            now.since[change.cell as usize] = if change.is_added { now.changes as u32 } else { 0 };
            now.held = if change.is_added { now.held + 1 } else { now.held - 1 };
            now.erased.extend(Some(change.cell).filter(|_| is_walk && !change.is_added));
        }
    }

    fn build(&mut self, algorithm: Algorithm, step @ Step { action, from, to, .. }: Step, is_shown: bool) {
        if self.worker.has_sets() && action != Action::Close {
            self.now.finds = (is_shown && self.is_own_turn()).then(|| Finds::of(&self.now.sets, [from, to]));
            self.now.sets.union(from as usize, to as usize);
        }
        if algorithm == Algorithm::Division && self.is_own_turn() {
            self.now.rooms.build(self.maze.grid(), step);
        }
        if algorithm == Algorithm::Wilson && action == Action::Walk && self.now.held == 0 {
            // The first walk of a level seeks the one cell with which its maze begins.
            let walk =
                self.steps()[self.now.done - 1..].iter().take_while(|step| step.action == Action::Walk);
            if let Some(goal) = walk.last().map(|last| last.to) {
                self.now.mark(goal, Tint::Floor);
            }
        }
        let (pair, is_open) = ([from.min(to), from.max(to)], action == Action::Open);
        if is_open || action == Action::Close {
            match self.maze.grid().wall_between(from, to).filter(|_| !self.is_new_tunnel(step)) {
                Some(wall) if is_open => self.now.open.set(wall),
                Some(wall) => self.now.open.clear(wall),
                None if is_open => self.now.links.extend([pair]),
                None => _ = self.now.links.remove(&pair),
            }
            pair.into_iter().for_each(|cell| self.now.mark(cell, Tint::Floor));
        }
    }

    /// In a circle, the two mouths of a tunnel may also be neighbours.
    fn is_new_tunnel(&self, Step { action, from, to, .. }: Step) -> bool {
        let is_its_tunnel = |over: Crossing| over.tunnel == [from, to];
        action == Action::Open
            && !self.is_own_turn()
            && !self.has_link([from, to])
            && self
                .maze
                .outline(from)
                .iter()
                .filter_map(|edge| self.maze.crossing_at(edge.neighbour?))
                .any(is_its_tunnel)
    }

    fn explore(&mut self, solver: Solver, step @ Step { action, from, to, .. }: Step) {
        let ((leg, goal), now) = (self.leg(), &mut self.now);
        if leg > 0 && self.history.legs[leg].0 + 1 == now.done {
            self.maze.cells().for_each(|cell| now.mark(cell, Tint::Floor));
        }
        now.visited.set(step.place() as usize);
        match action {
            Action::Fill => now.mark(from, Tint::Left),
            Action::Enter => {
                let is_from_end = solver == Solver::Bidirectional
                    && (from == goal || now.marks[from as usize] == Tint::FromEnd);
                now.depths[to as usize] = if from == to { 0 } else { now.depths[from as usize] + 1 };
                // A cell that is off the trail again has been given up.
                let tint =
                    if self.history.holds == hedgerow::Holds::Trail { Tint::Left } else { Tint::Entered };
                now.mark(to, if is_from_end { Tint::FromEnd } else { tint });
            }
            _ => {}
        }
    }
}
