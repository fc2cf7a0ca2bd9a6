//! What each generator holds.

use super::{History, Holds, keeper::Keeper};
use crate::{Action, Algorithm, Cell, Maze, Recipe, Result, Step};

/// How a step changes what is held.
type Rule = fn(&Maze, &mut Keeper, Step);

impl Recipe {
    /// As [`steps`](Self::steps), with the generator's frontier, stack, walk, run or row. O(steps).
    ///
    /// ```
    /// let (_, history) = hedgerow::Recipe::new(1, 4).algorithm(hedgerow::Algorithm::Prim).history()?;
    /// assert_eq!((history.holds, history.steps.len()), (hedgerow::Holds::Frontier, 3));
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn history(&self) -> Result<(Maze, History)> {
        let (maze, steps) = self.steps()?;
        let (holds, rule): (_, Rule) = match self.carving_algorithm() {
            Algorithm::Prim => (Holds::Frontier, frontier),
            Algorithm::Backtracker => (Holds::Trail, stack),
            Algorithm::Wilson => (Holds::Trail, walk),
            Algorithm::GrowingTree => (Holds::Growing, growing),
            Algorithm::Sidewinder => (Holds::Run, run),
            Algorithm::Eller => (Holds::Row, row),
            _ => (Holds::Nothing, |_, _, _| {}),
        };
        let (own_steps, mut keeper) = (self.own_steps(&maze, &steps), Keeper::new(maze.grid().cells()));
        for (nth, &step) in steps.iter().enumerate().take(own_steps + 1) {
            keeper.step = nth;
            if nth < own_steps { rule(&maze, &mut keeper, step) } else { keeper.finish_all() }
        }
        Ok((maze, History { steps, holds, changes: keeper.changes, own_steps, legs: Vec::new() }))
    }

    /// The algorithm whose steps come first. A contest has its own.
    #[doc(hidden)]
    pub fn carving_algorithm(&self) -> Algorithm {
        if self.contest { Algorithm::Backtracker } else { self.algorithm }
    }

    /// A generator is done when each level is one tree.
    fn own_steps(&self, maze: &Maze, steps: &[Step]) -> usize {
        let (grid, levels) = (maze.grid(), maze.grid().levels() as usize);
        // A contest's start and its four goals are joined afterwards.
        let mut to_open = maze.cell_count() - levels - if self.contest { 5 } else { 0 };
        if self.algorithm == Algorithm::Division {
            let walls = grid.walls() - levels * (grid.rows() + grid.cols()) as usize;
            return 2 * walls - to_open;
        }
        let is_own = |step: &&Step| {
            let is_own = to_open > 0 || step.action == Action::Keep;
            to_open -= usize::from(is_own && step.action == Action::Open);
            is_own
        };
        steps.iter().take_while(is_own).count()
    }
}

fn neighbours(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
    maze.outline(cell).into_iter().filter_map(|edge| edge.beyond())
}

/// A step joins a cell of the frontier to one of the maze. Of a level's first two, neither has been seen.
fn frontier(maze: &Maze, keeper: &mut Keeper, Step { from, to, .. }: Step) {
    let new = [from, to].map(|cell| Some(cell).filter(|&cell| keeper.holds(cell) || !keeper.has_seen(cell)));
    [from, to].into_iter().for_each(|cell| keeper.finish(cell));
    keeper.discover(new.into_iter().flatten().flat_map(|cell| neighbours(maze, cell)));
}

fn stack(_: &Maze, keeper: &mut Keeper, Step { from, to, .. }: Step) {
    if !keeper.holds(from) {
        keeper.finish_all();
    }
    keeper.lead_to(from);
    keeper.lead_to(to);
}

/// A walk ends on a cell of the maze. The others then join that, from the first on.
fn walk(maze: &Maze, keeper: &mut Keeper, step: Step) {
    match step.action {
        Action::Walk => stack(maze, keeper, step),
        _ if [step.from, step.to].map(Some).contains(&keeper.last()) => keeper.finish_all(),
        _ => keeper.finish_first(),
    }
}

fn growing(maze: &Maze, keeper: &mut Keeper, Step { from, to, .. }: Step) {
    let can_grow = |keeper: &Keeper, cell| {
        neighbours(maze, cell)
            .any(|next| ![from, to].contains(&next) && !keeper.holds(next) && !keeper.has_seen(next))
    };
    for cell in neighbours(maze, to).chain([to]) {
        if (keeper.holds(cell) || [from, to].contains(&cell)) && !can_grow(keeper, cell) {
            keeper.finish(cell);
        }
    }
    for cell in [from, to] {
        if !keeper.has_seen(cell) {
            keeper.add(cell);
        }
    }
}

/// A run is kept for the step that ends it, which leads down to one of its cells.
fn run(maze: &Maze, keeper: &mut Keeper, Step { from, to, .. }: Step) {
    let first = if maze.position(from).row == maze.position(to).row { from } else { to };
    if !keeper.holds(first) {
        keeper.finish_all();
    }
    [first, to].into_iter().for_each(|cell| keeper.add(cell));
}

fn row(maze: &Maze, keeper: &mut Keeper, Step { from, .. }: Step) {
    if !keeper.holds(from) {
        let first = from - maze.position(from).col;
        keeper.finish_all();
        (first..first + maze.grid().cols()).for_each(|cell| keeper.add(cell));
    }
}
