use crate::Cell;

crate::choices! {
    /// What a generator or a solver did in one step.
    pub enum Action for "action" {
        /// The wall between the two cells opened.
        Open = "open";
        /// Kruskal tried the wall and kept it: the cells were in one set already.
        Keep = "keep";
        /// The passage between the two cells became a wall.
        Close = "close";
        /// A random walk moved and changed nothing, or a wall follower came to a cell again.
        Walk = "walk";
        /// A solver entered a cell for the first time. At the start, both cells are the same.
        Enter = "enter";
        /// Trémaux's search or a wall follower went back out of a cell, the way that it came.
        Back = "back";
        /// The first cell was filled in as a dead end. The second was its only way out.
        Fill = "fill";
        /// The search from one end came to a cell that the search from the other had entered.
        Meet = "meet";
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Action {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// One step of a generator or a solver. Generators begin with every wall standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Step {
    /// What happened.
    pub action: Action,
    /// The cell that the step left, or the first cell of the wall.
    pub from: Cell,
    /// The cell that the step reached, or the second cell of the wall.
    pub to: Cell,
}

impl Step {
    /// The cell at which the step leaves its algorithm: the one that it fills in, or else reaches.
    pub fn place(self) -> Cell {
        if self.action == Action::Fill { self.from } else { self.to }
    }
}

/// Where steps go, if anyone asked for them. A full run is the same code with no list.
pub(crate) struct Trace(pub Option<Vec<Step>>);

impl Trace {
    #[inline(always)]
    pub fn note(&mut self, action: Action, cells: impl FnOnce() -> [Cell; 2]) {
        if let Some(steps) = &mut self.0 {
            let [from, to] = cells();
            steps.push(Step { action, from, to });
        }
    }

    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// Forgets the steps of a maze that was dropped.
    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    pub fn steps_mut(&mut self) -> &mut [Step] {
        self.0.as_deref_mut().unwrap_or_default()
    }
}
