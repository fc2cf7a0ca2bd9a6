use crate::{
    Action, Bits, Cell, Error, Progress, Result,
    base::step::Trace,
    random::{Purpose, Stream, key},
    recipe::limits::MAX_STEPS,
    report,
    shape::{Side, Square, Topology},
};

/// What every generator works with: the walls, the random stream, and whoever is watching.
pub(super) struct Carver<'a, T> {
    pub topology: &'a T,
    pub seed: u64,
    pub random: Stream,
    /// The number of cells to join.
    pub members: usize,
    open: Bits,
    trace: &'a mut Trace,
    progress: Progress<'a>,
    pulses: u16,
    choices: Vec<Side>,
}

impl<'a, T: Topology> Carver<'a, T> {
    pub fn new(topology: &'a T, seed: u64, trace: &'a mut Trace, progress: Progress<'a>) -> Self {
        Self {
            topology,
            seed,
            random: Stream::new(key(seed, Purpose::Generator)),
            members: topology.member_count(),
            open: Bits::new(topology.walls()),
            trace,
            progress,
            pulses: 0,
            choices: vec![Side::NONE; topology.most_sides() + 1],
        }
    }

    pub fn is_traced(&self) -> bool {
        self.trace.is_on()
    }

    pub fn finish(self) -> Bits {
        self.open
    }

    #[inline(always)]
    pub fn open(&mut self, wall: usize) {
        self.open.set(wall);
        self.note(Action::Open, wall);
    }

    /// Closes `wall(nth)` for each `nth` below `count`, which is at least one.
    #[inline(always)]
    pub fn close_line(&mut self, count: usize, wall: impl Fn(usize) -> usize) {
        // Most lines are short, and closing a wall twice costs less than mispredicting the length.
        for nth in [0, 1, 2].map(|nth: usize| nth.min(count - 1)) {
            self.open.clear(wall(nth));
        }
        (3..count).for_each(|nth| self.open.clear(wall(nth)));
        if self.is_traced() {
            (0..count).for_each(|nth| self.note(Action::Close, wall(nth)));
        }
    }

    #[inline(always)]
    pub fn note(&mut self, action: Action, wall: usize) {
        self.trace.note(action, || self.topology.cells_beside(wall));
    }

    /// Opens the wall on one side of `from`.
    #[inline(always)]
    pub fn open_side(&mut self, from: Cell, side: Side) {
        self.open.set(side.wall);
        self.trace.note(Action::Open, || [from, side.cell]);
    }

    #[inline(always)]
    pub fn walk(&mut self, from: Cell, to: Cell) {
        self.trace.note(Action::Walk, || [from, to]);
    }

    pub fn random_cell(&mut self) -> Cell {
        let nth = self.random.below(self.members);
        if self.members == self.topology.cells() {
            return nth as Cell;
        }
        self.topology.members().nth(nth).expect("there are that many members")
    }

    /// A random one of the neighbours that `suits`, from one draw; with none, no draw is made.
    #[inline(always)]
    pub fn pick(&mut self, cell: Cell, suits: impl Fn(usize) -> bool) -> Option<Side> {
        let mut count = 0;
        // Writing every side and counting the suitable ones leaves nothing to mispredict.
        self.topology.sides(cell).for_each(|side| {
            self.choices[count] = side;
            count += usize::from(side.exists & suits(side.cell as usize));
        });
        (count > 0).then(|| self.choices[self.random.below(count)])
    }

    /// Call once a turn of the main loop, with how many cells are done.
    #[inline(always)]
    pub fn pulse(&mut self, done: usize) -> Result<()> {
        self.pulses = self.pulses.wrapping_add(1);
        if self.pulses == 0 { self.report(done) } else { Ok(()) }
    }

    #[cold]
    pub fn report(&mut self, done: usize) -> Result<()> {
        if self.trace.steps_mut().len() > MAX_STEPS {
            return Err(Error::too_large(format!("this maze takes over {MAX_STEPS} steps"))
                .about("rows")
                .remedy("watch a smaller one"));
        }
        report(self.progress, done as u64, self.members as u64)
    }
}

impl Carver<'_, Square> {
    /// Opens every wall between two cells.
    pub fn open_all(&mut self) {
        self.open = self.topology.inner_walls();
        if self.trace.is_on() {
            self.open.clone().ones().for_each(|wall| self.note(Action::Open, wall));
        }
    }
}
