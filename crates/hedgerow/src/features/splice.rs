use super::Levels;
use crate::{
    Action, Bits, Cell, DisjointSets, Parts, Progress, Result,
    base::{
        progress::{in_pieces, stage},
        step::Trace,
    },
    random::Stream,
    shape::{Side, Tiling, Topology},
};

/// Works new passages into a perfect maze and keeps it so. The new ones are joined first; then the
/// old ones are tried in random order, as in Kruskal's algorithm, and those that would close a
/// loop are walled up.
pub(super) struct Splice<'a, T> {
    pub levels: Levels<'a, T>,
    pub parts: &'a mut Parts,
    pub random: Stream,
    /// Cells that are in a room, hold stairs or are a tunnel's mouth.
    pub taken: Bits,
    sets: DisjointSets,
    kept: Bits,
    trace: &'a mut Trace,
}

impl<'a, T: Tiling> Splice<'a, T> {
    pub fn new(levels: Levels<'a, T>, parts: &'a mut Parts, random: Stream, trace: &'a mut Trace) -> Self {
        let (cells, walls) = (levels.cells(), levels.walls());
        let (taken, sets, kept) = (Bits::new(cells), DisjointSets::new(cells), Bits::new(walls));
        Self { levels, parts, random, taken, sets, kept, trace }
    }

    /// Opens a wall for good, loop or not.
    pub fn force(&mut self, from: Cell, side: Side) {
        self.sets.union(from as usize, side.cell as usize);
        self.kept.set(side.wall);
        if !self.parts.open.get(side.wall) {
            self.parts.open.set(side.wall);
            self.trace.note(Action::Open, || [from, side.cell]);
        }
    }

    /// Keeps an old passage for good, unless that would close a loop.
    pub fn keep(&mut self, from: Cell, side: Side) -> bool {
        if self.sets.union(from as usize, side.cell as usize) {
            self.kept.set(side.wall);
        }
        self.kept.get(side.wall)
    }

    /// Joins two cells by stairs or a tunnel, unless that would close a loop.
    pub fn link(&mut self, cells: [Cell; 2]) -> bool {
        let joined = self.sets.union(cells[0] as usize, cells[1] as usize);
        if joined {
            cells.iter().for_each(|&cell| self.taken.set(cell as usize));
            self.trace.note(Action::Open, || cells);
        }
        joined
    }

    pub fn finish(mut self, progress: Progress) -> Result<()> {
        let mut old = Vec::with_capacity(self.levels.member_count());
        in_pieces(self.levels.walls(), &stage(progress, 0, 3), |walls| {
            old.extend(
                self.parts.open.ones_in(walls).filter(|&wall| !self.kept.get(wall)).map(|wall| wall as u32),
            )
        })?;
        self.random.shuffle_with(&mut old, &stage(progress, 1, 3))?;
        in_pieces(old.len(), &stage(progress, 2, 3), |piece| {
            for &wall in &old[piece] {
                let [a, b] = self.levels.cells_beside(wall as usize);
                if !self.sets.union(a as usize, b as usize) {
                    self.parts.open.clear(wall as usize);
                    self.trace.note(Action::Close, || [a, b]);
                }
            }
        })
    }
}
