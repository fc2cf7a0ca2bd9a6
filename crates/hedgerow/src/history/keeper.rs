//! Notes the changes to what an algorithm holds.

use super::Change;
use crate::{Bits, Cell};

pub(super) struct Keeper {
    pub changes: Vec<Change>,
    /// The step that changes belong to.
    pub step: usize,
    held: Bits,
    /// Cells that have been held or done, and so never join a frontier again.
    seen: Bits,
    /// Each held cell, in the order of adding. Unless it is used as a stack, some have been let go.
    order: Vec<Cell>,
    /// How many of a trail's first cells have been let go.
    gone: usize,
}

impl Keeper {
    pub fn new(cells: usize) -> Self {
        Self {
            changes: Vec::new(),
            step: 0,
            held: Bits::new(cells),
            seen: Bits::new(cells),
            order: Vec::new(),
            gone: 0,
        }
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.held.get(cell as usize)
    }

    pub fn has_seen(&self, cell: Cell) -> bool {
        self.seen.get(cell as usize)
    }

    /// The end of a trail.
    pub fn last(&self) -> Option<Cell> {
        self.order.last().copied()
    }

    pub fn add(&mut self, cell: Cell) {
        if !self.holds(cell) {
            self.held.set(cell as usize);
            self.order.push(cell);
            self.changes.push(Change { step: self.step as u32, cell, is_added: true });
        }
    }

    /// Lets a cell go if it is held, and counts it as done.
    pub fn finish(&mut self, cell: Cell) {
        self.seen.set(cell as usize);
        if self.holds(cell) {
            self.held.clear(cell as usize);
            self.changes.push(Change { step: self.step as u32, cell, is_added: false });
        }
    }

    /// Adds those of the cells that are new to a frontier.
    pub fn discover(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            if !self.has_seen(cell) {
                self.seen.set(cell as usize);
                self.add(cell);
            }
        }
    }

    /// Makes a trail end at `cell`: longer by one, or cut back to where it passed before.
    pub fn lead_to(&mut self, cell: Cell) {
        self.add(cell);
        while let Some(last) = self.order.pop_if(|last| *last != cell) {
            self.finish(last);
        }
    }

    /// Shortens a trail at its beginning.
    pub fn finish_first(&mut self) {
        self.finish(self.order[self.gone]);
        self.gone += 1;
    }

    /// The first to have been added is let go last.
    pub fn finish_all(&mut self) {
        self.gone = 0;
        while let Some(last) = self.order.pop() {
            self.finish(last);
        }
    }

    /// Begins another search.
    pub fn restart(&mut self) {
        self.finish_all();
        self.seen = Bits::new(self.seen.len());
    }
}
