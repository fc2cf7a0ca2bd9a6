//! The cells of a maze and every wall that may open, as one graph whatever the shape.

use super::queue::Queue;
use crate::{Bits, Cell, Graph, base::sort::sort, maze::effort::Spot, random::derive, shape::graph::Link};

pub(super) const NONE: Cell = Cell::MAX;

/// Nodes are cells, or at a coarser scale regions.
pub(super) struct Network {
    pub graph: Graph,
    pub spots: Vec<Spot>,
    /// The edges that the chosen algorithm opened. Following them keeps its look.
    pub carved: Bits,
}

/// How a search reached each node.
pub(super) struct Spread {
    /// The node before, and the edge from it; `NONE` where it was not reached, and at a root.
    pub from: Vec<Link>,
    /// The nodes reached, the earliest first.
    pub order: Vec<Cell>,
}

impl Network {
    pub fn new(spots: Vec<Spot>, edges: &[[Cell; 2]], carved: Bits) -> Self {
        Self { graph: Graph::new(spots.len(), edges).expect("edges join nodes"), spots, carved }
    }

    pub fn len(&self) -> usize {
        self.spots.len()
    }

    #[inline]
    pub fn links(&self, node: Cell) -> &[Link] {
        self.graph.links_of(node)
    }

    pub fn spot(&self, node: Cell) -> Spot {
        self.spots[node as usize]
    }

    /// Dijkstra's search from all `roots` at once. `cost(from, link)` is at least 1, or `None` where there is no
    /// way. Of the nodes that are reached at one time, the lowest goes first.
    pub fn spread(&self, roots: &[Cell], mut cost: impl FnMut(Cell, Link) -> Option<u64>) -> Spread {
        let mut spread =
            Spread { from: vec![Link { cell: NONE, edge: NONE }; self.len()], order: Vec::new() };
        let mut times = vec![u64::MAX; self.len()];
        roots.iter().for_each(|&root| times[root as usize] = 0);
        let (mut queue, mut nodes, mut next_time) = (Queue::new(), roots.to_vec(), Some(0));
        sort(&mut nodes);
        while let Some(time) = next_time {
            for &node in &nodes {
                if time > times[node as usize] {
                    continue;
                }
                spread.order.push(node);
                for &link in self.links(node) {
                    let next = link.cell as usize;
                    if times[next] > time
                        && let Some(cost) = cost(node, link)
                        && time + cost < times[next]
                    {
                        (times[next], spread.from[next]) = (time + cost, Link { cell: node, ..link });
                        queue.push(time + cost, link.cell);
                    }
                }
            }
            next_time = queue.pop_earliest(&mut nodes);
        }
        spread
    }

    /// The cheapest path, where there is one.
    pub fn cheapest(
        &self,
        [start, end]: [Cell; 2],
        cost: impl FnMut(Cell, Link) -> Option<u64>,
    ) -> Vec<Cell> {
        let mut path: Vec<_> = self.spread(&[start], cost).way_back(end).collect();
        path.reverse();
        path
    }

    /// A path of the fewest moves, drawn from among them by `key`.
    pub fn shortest(&self, ends: [Cell; 2], key: u64, allows: impl Fn(Cell, Link) -> bool) -> Vec<Cell> {
        self.cheapest(ends, |from, link| allows(from, link).then(|| (1 << 32) + noise(key, link.edge, 64)))
    }
}

impl Spread {
    /// From a node back to its root.
    pub fn way_back(&self, node: Cell) -> impl Iterator<Item = Cell> + '_ {
        std::iter::successors(Some(node), |&node| {
            Some(self.from[node as usize].cell).filter(|&from| from != NONE)
        })
    }

    /// The root from which each node was reached.
    pub fn roots(&self) -> Vec<Cell> {
        let mut roots = vec![NONE; self.from.len()];
        for &node in &self.order {
            let from = self.from[node as usize].cell;
            roots[node as usize] = if from == NONE { node } else { roots[from as usize] };
        }
        roots
    }
}

/// A number below `bound` that belongs to one edge or node.
#[inline]
pub(super) fn noise(key: u64, index: u32, bound: u64) -> u64 {
    derive(key, index.into()) % bound
}
