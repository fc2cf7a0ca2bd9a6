//! A generator or a solver at work, as frames: the walls, a tint for each cell, a legend and a caption.
//! The GIF and the studio both show these.

mod captions;
mod colouring;
mod forest;
mod frame;
mod legend;
mod rooms;
mod state;
mod tints;

use hedgerow::{Action, Algorithm, Bits, Cell, History, Maze, Recipe, Result, Search, Solver, Step};

use self::state::State;
pub use self::{forest::Forest, frame::Frame, legend::Key, tints::Tint};

/// What is shown at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Worker {
    Generator(Algorithm),
    Solver(Solver),
}

/// A generator or a solver, stopped after some of its steps.
///
/// ```
/// let mut film = hedgerow_formats::film::Film::of_generator(&hedgerow::Recipe::new(1, 2))?;
/// film.seek(1);
/// assert!(film.caption().starts_with("find(0) = 0 and find(1) = 1: two sets, so the wall opens."));
/// assert_eq!(film.tally(), (1, "set"));
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Film {
    maze: Maze,
    worker: Worker,
    history: History,
    search: Search,
    /// For each cell that is ever the root of a set, that set's colour.
    set_colours: Vec<u8>,
    now: State,
}

impl Film {
    /// The making of a recipe's maze. O(steps + cells log cells).
    ///
    /// # Errors
    /// As [`Recipe::steps`].
    pub fn of_generator(recipe: &Recipe) -> Result<Self> {
        let ((maze, mut history), algorithm) = (recipe.history()?, recipe.carving_algorithm());
        if algorithm == Algorithm::Division {
            // It begins with an empty room, and its first steps only take a grid away.
            let (later, mut own) = (history.steps.split_off(history.own_steps), history.steps);
            own.retain(|step| step.action == Action::Close);
            (history.own_steps, history.steps) = (own.len(), [own, later].concat());
        }
        if matches!(algorithm, Algorithm::Prim | Algorithm::Wilson) {
            // Their steps name a wall, and the cell that is let go tells which way the move went.
            for change in history.changes.iter().filter(|change| !change.is_added) {
                let step = &mut history.steps[change.step as usize];
                let wrong_end = if algorithm == Algorithm::Prim { step.from } else { step.to };
                if step.action == Action::Open
                    && change.cell == wrong_end
                    && (change.step as usize) < history.own_steps
                {
                    std::mem::swap(&mut step.from, &mut step.to);
                }
            }
        }
        Ok(Self::new(maze, Worker::Generator(algorithm), history, Search::default()))
    }

    /// A search of a maze. It has no steps if the maze lacks an end. O(cells).
    pub fn of_solver(maze: &Maze, solver: Solver) -> Self {
        let (search, history) = maze.search_history(solver);
        Self::new(maze.clone(), Worker::Solver(solver), history, search)
    }

    fn new(maze: Maze, worker: Worker, history: History, search: Search) -> Self {
        let own = &history.steps[..history.own_steps];
        let set_colours = if worker.has_sets() { colouring::of_sets(&maze, own) } else { Vec::new() };
        Self { now: State::new(&maze, worker), maze, worker, history, search, set_colours }
    }

    /// The finished maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The name of the generator or the solver, for a person.
    pub fn name(&self) -> &'static str {
        match self.worker {
            Worker::Generator(algorithm) => Algorithm::CHOICES[algorithm as usize].label,
            Worker::Solver(solver) => Solver::CHOICES[solver as usize].label,
        }
    }

    /// What a solver finds in the end.
    pub fn search(&self) -> Option<&Search> {
        matches!(self.worker, Worker::Solver(_)).then_some(&self.search)
    }

    /// Every step that is shown.
    pub fn steps(&self) -> &[Step] {
        &self.history.steps
    }

    /// Stops after `done` steps; past the last, it shows the result. Going back replays from the first.
    pub fn seek(&mut self, done: usize) {
        let total = self.steps().len();
        if done < self.now.done {
            self.now = State::new(&self.maze, self.worker);
        }
        while self.now.done < done.min(total) {
            self.take_step(self.now.done + 1 == done);
        }
        self.now.is_over = done > total;
    }

    /// The steps that have been taken.
    pub fn done(&self) -> usize {
        self.now.done
    }

    /// Whether it shows the result.
    pub fn is_over(&self) -> bool {
        self.now.is_over
    }

    /// The step that has just been taken.
    pub fn last_step(&self) -> Option<Step> {
        self.steps().get(self.now.done.checked_sub(1)?).copied().filter(|_| !self.is_over())
    }

    /// A bit for each wall number, set where it is open now.
    pub fn open(&self) -> &Bits {
        &self.now.open
    }

    /// Whether stairs or a tunnel join two cells now.
    pub(crate) fn has_link(&self, [a, b]: [Cell; 2]) -> bool {
        self.now.links.contains(&[a.min(b), a.max(b)])
    }

    /// Whether the algorithm itself is at work, and not what follows it.
    fn is_own_turn(&self) -> bool {
        self.now.done <= self.history.own_steps && !self.is_over()
    }

    /// The search that the last step is part of: its number, and the cell that it seeks.
    fn leg(&self) -> (usize, Cell) {
        let nth = self.history.legs.partition_point(|leg| leg.0 < self.now.done).saturating_sub(1);
        (nth, self.history.legs.get(nth).map_or(0, |leg| leg.1))
    }
}

impl Worker {
    fn has_sets(self) -> bool {
        matches!(self, Self::Generator(Algorithm::Kruskal | Algorithm::Eller))
    }
}
