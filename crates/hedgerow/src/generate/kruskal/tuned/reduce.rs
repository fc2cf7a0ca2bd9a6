//! Kruskal's algorithm on a part of the maze, some of whose sets lead out of it.

use std::hint::select_unpredictable;

pub(super) const NO_TERMINAL: u32 = u32::MAX;

/// Added to a terminal's size, so that it stays the root of its set.
const LEADS_OUT: u32 = 1 << 31;

const BATCH: usize = 128;

/// What becomes of a wall that parts two sets.
pub(super) enum Fate {
    Opens,
    /// Both of its sets lead out, and might meet there. It now parts these two terminals.
    Waits([u32; 2]),
}

/// Disjoint sets, of which those that lead out of the part have numbers: the terminals.
///
/// Unlike in [`DisjointSets`](crate::DisjointSets), a root is its own parent. Joining a set to itself then
/// changes nothing, so no branch need foresee whether a wall opens.
#[derive(Default)]
pub(super) struct Reducer {
    parents: Vec<u32>,
    sizes: Vec<u32>,
    terminal_of: Vec<u32>,
    pub terminals: u32,
    /// For some walls: their places in a batch, and an element of each of their two sets.
    batch: Vec<[u32; 3]>,
}

impl Reducer {
    pub fn reset(&mut self, count: usize) {
        for (list, value) in
            [(&mut self.parents, 0), (&mut self.sizes, 1), (&mut self.terminal_of, NO_TERMINAL)]
        {
            list.clear();
            list.resize(count, value);
        }
        self.parents.iter_mut().enumerate().for_each(|(element, parent)| *parent = element as u32);
        self.terminals = 0;
    }

    /// Joins the sets of a wall that is certain to open.
    pub fn union(&mut self, ends: [u32; 2]) {
        join(&mut self.parents, &mut self.sizes, ends);
    }

    /// Marks a set as leading out. Do it after the unions that are certain, and before `try_walls`.
    #[inline]
    pub fn terminal(&mut self, element: u32) -> u32 {
        let root = find(&mut self.parents, element);
        self.sizes[root] |= LEADS_OUT;
        let terminal = &mut self.terminal_of[root];
        let is_new = *terminal == NO_TERMINAL;
        *terminal = (*terminal).min(self.terminals);
        self.terminals += u32::from(is_new);
        *terminal
    }

    /// Tries `walls`, which rise in weight, and tells the fate of each that does not stay. Those that
    /// wait form a tree on the terminals.
    #[inline]
    pub fn try_walls<W>(
        &mut self,
        walls: &[W],
        ends: impl Fn(&W) -> [u32; 2],
        mut tell: impl FnMut(&W, Fate),
    ) {
        if self.batch.len() < BATCH.min(walls.len()) {
            self.batch.resize(BATCH.min(walls.len()), [0; 3]);
        }
        for walls in walls.chunks(BATCH) {
            for (nth, (entry, wall)) in self.batch.iter_mut().zip(walls).enumerate() {
                let [a, b] = ends(wall);
                *entry = [nth as u32, a, b];
            }
            let count = self.join_batch(walls.len());
            for &[nth, lesser, greater] in &self.batch[..count] {
                let fate = match self.terminal_of[lesser as usize] {
                    NO_TERMINAL => Fate::Opens,
                    terminal => Fate::Waits([terminal, self.terminal_of[greater as usize]]),
                };
                tell(&walls[nth as usize], fate);
            }
        }
    }

    /// Keeps those of the first `count` that part two sets, with their roots, and says how many they are.
    /// The sets merge even if the wall waits: should it stay, lighter walls outside join them.
    fn join_batch(&mut self, count: usize) -> usize {
        let (parents, batch) = (&mut self.parents[..], &mut self.batch[..count]);
        let (sizes, mut apart, mut kept) = (&mut self.sizes[..parents.len()], 0, 0);
        // These searches wait for no merge, so they overlap, and they drop most of the walls that stay.
        for place in 0..count {
            let ([nth, a, b], up) = (batch[place], |element: u32| parents[element as usize]);
            let (a, b) = (up(up(up(a))), up(up(up(b))));
            batch[apart] = [nth, a, b];
            apart += usize::from(a != b);
        }
        for place in 0..apart {
            let [nth, a, b] = batch[place];
            let [lesser, greater] = join(parents, sizes, [a, b]);
            batch[kept] = [nth, lesser, greater];
            kept += usize::from(lesser != greater);
        }
        kept
    }
}

/// Merges by size, and returns the two roots: that which is one no more, then the other.
#[cfg_attr(not(feature = "compact"), inline(always))]
fn join(parents: &mut [u32], sizes: &mut [u32], [a, b]: [u32; 2]) -> [u32; 2] {
    let (a, b) = (find(parents, a), find(parents, b));
    let (size_a, size_b) = (sizes[a], sizes[b]);
    let (lesser, greater) = select_unpredictable(size_a < size_b, (a, b), (b, a));
    parents[lesser] = greater as u32;
    sizes[greater] = size_a.max(size_b) + select_unpredictable(a == b, 0, size_a.min(size_b) & !LEADS_OUT);
    [lesser as u32, greater as u32]
}

/// Few elements are more than two steps from their root.
#[cfg_attr(not(feature = "compact"), inline(always))]
fn find(parents: &mut [u32], element: u32) -> usize {
    let mut root = parents[parents[element as usize] as usize] as usize;
    while parents[root] as usize != root {
        root = parents[root] as usize;
    }
    parents[element as usize] = root as u32;
    root
}
