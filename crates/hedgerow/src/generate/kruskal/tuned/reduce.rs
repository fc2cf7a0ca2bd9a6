//! Kruskal's algorithm on a part of the maze, some of whose sets lead out of it.

use crate::DisjointSets;

pub(super) const NO_TERMINAL: u32 = u32::MAX;

/// What becomes of a wall.
pub(super) enum Fate {
    Stays,
    Opens,
    /// Both of its sets lead out, and might meet there. It now parts these two terminals.
    Waits([u32; 2]),
}

/// Disjoint sets, of which those that lead out of the part have numbers: the terminals.
#[derive(Default)]
pub(super) struct Reducer {
    pub sets: DisjointSets,
    /// For a root, a terminal in its set.
    terminal_of: Vec<u32>,
    pub terminals: u32,
}

impl Reducer {
    pub fn reset(&mut self, count: usize) {
        self.sets.reset(count);
        self.terminal_of.clear();
        self.terminal_of.resize(count, NO_TERMINAL);
        self.terminals = 0;
    }

    /// Marks a set as leading out. Do it after the unions that are certain, and before any `try_wall`.
    pub fn terminal(&mut self, element: usize) -> u32 {
        let terminal = &mut self.terminal_of[self.sets.find(element)];
        let is_new = *terminal == NO_TERMINAL;
        *terminal = (*terminal).min(self.terminals);
        self.terminals += u32::from(is_new);
        *terminal
    }

    /// Call it on the walls from the lightest up. Those that wait form a tree on the terminals.
    #[inline(always)]
    pub fn try_wall(&mut self, [a, b]: [usize; 2]) -> Fate {
        let (a, b) = (self.sets.find(a), self.sets.find(b));
        if a == b {
            return Fate::Stays;
        }
        // The sets merge even if the wall waits: should it stay, lighter walls outside join them.
        let terminals = [self.terminal_of[a], self.terminal_of[b]];
        self.terminal_of[self.sets.merge_roots(a, b)] = terminals[0].min(terminals[1]);
        if terminals[0].max(terminals[1]) == NO_TERMINAL { Fate::Opens } else { Fate::Waits(terminals) }
    }
}
