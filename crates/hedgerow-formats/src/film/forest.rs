//! Kruskal's disjoint sets, and what the last step did to them.

use hedgerow::{Algorithm, Cell, DisjointSets};
use serde::Serialize;

use super::{Film, Worker};

/// The searches from the two sides of a wall.
#[derive(Clone, Debug)]
pub(super) struct Finds {
    /// From each cell up to its root, before that way was shortened.
    pub paths: [Vec<Cell>; 2],
    /// The size of each set, before any union.
    pub sizes: [usize; 2],
}

impl Finds {
    pub fn of(sets: &DisjointSets, cells: [Cell; 2]) -> Self {
        // The second search may use the short cuts of the first.
        let first: Vec<_> = way_up(sets, cells[0]).collect();
        let mut second: Vec<_> = way_up(sets, cells[1]).collect();
        if let Some(shared) = second.iter().position(|cell| first.contains(cell)) {
            second.drain((shared + 1).min(second.len() - 1)..second.len() - 1);
        }
        let paths = [first, second];
        let sizes = paths
            .each_ref()
            .map(|path| sets.parents()[path[path.len() - 1] as usize].unsigned_abs() as usize);
        Self { paths, sizes }
    }

    pub fn roots(&self) -> [Cell; 2] {
        self.paths.each_ref().map(|path| path[path.len() - 1])
    }

    /// The cells of one search that now point straight at its root, and did not before.
    pub fn compressed(&self, side: usize) -> &[Cell] {
        &self.paths[side][..self.paths[side].len().saturating_sub(2)]
    }

    /// The side whose root goes under the other's, and then that other, if the sets are two.
    pub fn union(&self) -> Option<[usize; 2]> {
        let small = usize::from(self.sizes[1] <= self.sizes[0]);
        (self.roots()[0] != self.roots()[1]).then_some([small, 1 - small])
    }
}

/// A cell, its parent and so on up to its root, with no change to the sets.
pub(super) fn way_up(sets: &DisjointSets, cell: Cell) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(cell), |&cell| sets.parents()[cell as usize].try_into().ok())
}

pub(super) fn root(sets: &DisjointSets, cell: Cell) -> Cell {
    way_up(sets, cell).last().unwrap_or(cell)
}

/// Kruskal's array, and what the last step did with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Forest {
    /// Each cell's parent, or for a root minus the size of its set.
    pub parents: Vec<i32>,
    /// The cells that each of the two searches passed, from beside the wall up to the root.
    pub finds: Vec<Vec<Cell>>,
    /// The cells that those searches pointed straight at their root.
    pub compressed: Vec<Cell>,
    /// The root of the smaller set, then the root that it went under.
    pub union: Option<[Cell; 2]>,
}

impl Film {
    /// The sets, if it is Kruskal's algorithm that is shown. O(cells).
    pub fn forest(&self) -> Option<Forest> {
        (self.worker == Worker::Generator(Algorithm::Kruskal)).then(|| {
            let mut forest = Forest { parents: self.now.sets.parents().to_vec(), ..Forest::default() };
            if let Some(finds) = self.now.finds.as_ref().filter(|_| self.is_own_turn()) {
                forest.finds = finds.paths.to_vec();
                forest.compressed = [finds.compressed(0), finds.compressed(1)].concat();
                forest.union = finds.union().map(|sides| sides.map(|side| finds.roots()[side]));
            }
            forest
        })
    }
}
