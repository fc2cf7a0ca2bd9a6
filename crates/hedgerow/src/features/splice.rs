use std::hint::black_box;

use fearless_simd::{Level, dispatch};

use super::Levels;
use crate::{
    Action, Bits, Cell, DisjointSets, Parts, Progress, Result,
    base::{
        bits::ones_of,
        progress::{in_pieces, stage},
        step::Trace,
    },
    maze::squares::Squares,
    random::Stream,
    shape::{Side, Tiling, Topology},
};

/// For how many walls or cells the first steps are taken ahead, so that their cache misses overlap.
pub(super) const AHEAD: usize = 128;

/// Holds the place in the shuffle of a passage that need not be tried.
const UNTRIED: u32 = u32::MAX;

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

    /// Brings the sets of some cells into the cache. Their misses overlap here, which in the work they cannot.
    #[inline(always)]
    pub fn fetch(&self, cells: impl Iterator<Item = Cell>) {
        if !cfg!(feature = "compact") {
            let parents = self.sets.parents();
            black_box(cells.fold(0, |all, cell| all ^ parents.get(cell as usize).unwrap_or(&0)));
        }
    }

    pub fn finish(mut self, progress: Progress) -> Result<()> {
        let (levels, taken) = (self.levels, std::mem::take(&mut self.taken));
        let unkept = std::mem::take(&mut self.kept).complement_in(&self.parts.open);
        // A passage that leads only to dead ends is on no loop, so it stays and need not be tried.
        let trunk = Squares::of(self.parts).map(|squares| {
            (squares.lattice, squares.passages_among(&squares.unfilled(taken, squares.rounds())))
        });
        let (mut old, wanted) =
            (Vec::with_capacity(unkept.count()), trunk.as_ref().map_or(&unkept, |it| &it.1));
        in_pieces(levels.walls(), &stage(progress, 0, 3), |walls| {
            let words = walls.start / 64..walls.end.div_ceil(64);
            dispatch!(Level::new(), _ => for nth in words {
                list(64 * nth, unkept.words()[nth], wanted.words()[nth], &mut old);
            })
        })?;
        self.random.shuffle_with(&mut old, &stage(progress, 1, 3))?;
        in_pieces(old.len(), &stage(progress, 2, 3), |piece| match &trunk {
            Some((lattice, _)) => self.try_walls(lattice, less_untried(&mut old[piece])),
            None => self.try_walls(&levels, &old[piece]),
        })
    }

    fn try_walls(&mut self, topology: &impl Topology, walls: &[u32]) {
        let mut ahead = [[0; 2]; AHEAD];
        for walls in walls.chunks(AHEAD) {
            for (&wall, nearer) in walls.iter().zip(&mut ahead) {
                let [a, b] = topology.cells_beside(wall as usize);
                *nearer = [self.sets.shortcut(a as usize), self.sets.shortcut(b as usize)];
            }
            for (&wall, &[a, b]) in walls.iter().zip(&ahead) {
                if !self.sets.union(a, b) {
                    self.parts.open.clear(wall as usize);
                    self.trace.note(Action::Close, || topology.cells_beside(wall as usize));
                }
            }
        }
    }
}

/// Adds an entry for each of the 64 `walls` from `first` on: its number if it is `wanted`, or else [`UNTRIED`].
#[inline(always)]
fn list(first: usize, walls: u64, wanted: u64, entries: &mut Vec<u32>) {
    let before = entries.len();
    entries.resize(before + walls.count_ones() as usize, UNTRIED);
    for bit in ones_of(walls & wanted) {
        entries[before + (walls & !(u64::MAX << bit)).count_ones() as usize] = (first + bit) as u32;
    }
}

/// Moves the walls that are to be tried to the front, with no branch to mispredict.
fn less_untried(walls: &mut [u32]) -> &[u32] {
    let mut count = 0;
    for nth in 0..walls.len() {
        let wall = walls[nth];
        walls[count] = wall;
        count += usize::from(wall != UNTRIED);
    }
    &walls[..count]
}
