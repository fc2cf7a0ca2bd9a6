//! The walls that tiles leave for the merge.

use super::reduce::{Fate, Reducer};
use crate::base::sort::sort_by_weight;

/// A wall that a tile could not settle. Walls sort as Kruskal's algorithm takes them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wall {
    pub(super) weight: u64,
    /// The row, the column and the side, in that order from the high bits down; on sheets, its number.
    pub(super) place: u64,
    pub(super) ends: [u32; 2],
}

impl Wall {
    pub(super) fn new(weight: u64, row: u32, col: u32, side: usize, ends: [u32; 2]) -> Self {
        Self { weight, place: u64::from(row) << 32 | u64::from(col) << 1 | side as u64, ends }
    }

    pub fn row(self) -> u32 {
        (self.place >> 32) as u32
    }

    pub fn col(self) -> u32 {
        self.place as u32 >> 1
    }

    pub fn side(self) -> usize {
        self.place as usize & 1
    }
}

/// Walls between terminals, and the memory to try them in.
#[derive(Default)]
pub(super) struct Waiting {
    pub walls: Vec<Wall>,
    spare: Vec<Wall>,
}

impl Waiting {
    /// Tries them in order, hands over those that open, and keeps those that must wait again.
    pub fn reduce(&mut self, reducer: &mut Reducer, open: &mut dyn FnMut(Wall)) {
        sort_by_weight(&mut self.walls, &mut self.spare, |wall| wall.weight);
        self.spare.clear();
        reducer.try_walls(
            &self.walls,
            |wall| wall.ends,
            |&wall, fate| match fate {
                Fate::Opens => open(wall),
                Fate::Waits(ends) => self.spare.push(Wall { ends, ..wall }),
            },
        );
        std::mem::swap(&mut self.walls, &mut self.spare);
    }
}
