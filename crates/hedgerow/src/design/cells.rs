//! From a maze to its network, and from a design on the network back to the maze.

use super::network::{NONE, Network};
use crate::{Action, Bits, Cell, DisjointSets, Parts, base::step::Trace, maze::effort::spot};

/// What each node and edge of a maze's network stands for. A room is one node.
pub(super) struct Cells {
    pub node_of: Vec<Cell>,
    /// The wall of each edge. The edges after these are the stairs, and then the tunnels.
    walls: Vec<usize>,
    /// Stairs, tunnels and the passages over them.
    features: Vec<usize>,
}

impl Cells {
    pub fn of(parts: &Parts) -> (Self, Network) {
        let grid = parts.grid;
        let (mut first_of_room, mut node_of, mut spots) =
            (vec![NONE; grid.cells()], vec![NONE; grid.cells()], Vec::new());
        parts
            .rooms
            .iter()
            .for_each(|room| room[1..].iter().for_each(|&cell| first_of_room[cell as usize] = room[0]));
        for cell in (0..grid.cells() as Cell).filter(|&cell| parts.contains(cell)) {
            node_of[cell as usize] = match first_of_room[cell as usize] {
                NONE => {
                    spots.push(spot(grid, cell));
                    spots.len() as Cell - 1
                }
                first => node_of[first as usize],
            };
        }
        let mut is_bridge = Bits::new(grid.cells());
        parts.crossings.iter().for_each(|crossing| is_bridge.set(crossing.cell as usize));
        let (mut edges, mut walls, mut features) = (Vec::new(), Vec::new(), Vec::new());
        for (wall, cells) in (0..grid.walls()).filter_map(|wall| Some((wall, grid.parted_by(wall)?))) {
            let ([a, b], is_on_bridge) = (
                cells.map(|cell| node_of[cell as usize]),
                cells.iter().any(|&cell| is_bridge.get(cell as usize)),
            );
            if a != b && a.max(b) != NONE && (!is_on_bridge || parts.open.get(wall)) {
                features.extend(is_on_bridge.then_some(edges.len()));
                edges.push([a, b]);
                walls.push(wall);
            }
        }
        edges.extend(parts.links().map(|cells| cells.map(|cell| node_of[cell as usize])));
        features.extend(walls.len()..edges.len());
        let carved =
            Bits::from_fn(edges.len(), |edge| walls.get(edge).is_none_or(|&wall| parts.open.get(wall)));
        (Self { node_of, walls, features }, Network::new(spots, &edges, carved))
    }

    /// Puts back the stairs and crossings that a design left out, by Kruskal's algorithm: the route and
    /// its entrances first, then those features, then the rest of the design.
    pub fn keep_features(&self, network: &Network, route: &[Cell], open: Bits) -> Bits {
        if self.features.is_empty() {
            return open;
        }
        let (mut sets, mut kept) = (DisjointSets::new(network.len()), Bits::new(open.len()));
        let on_route = route.iter().flat_map(|&node| network.links(node)).map(|link| link.edge as usize);
        for edge in
            on_route.filter(|&edge| open.get(edge)).chain(self.features.iter().copied()).chain(open.ones())
        {
            let [a, b] = network.graph.edges()[edge];
            if sets.union(a as usize, b as usize) {
                kept.set(edge);
            }
        }
        kept
    }

    pub fn apply(&self, open: &Bits, parts: &mut Parts, trace: &mut Trace) {
        for (edge, &wall) in self.walls.iter().enumerate() {
            let cells = || parts.grid.parted_by(wall).unwrap_or_default();
            if open.get(edge) != parts.open.get(wall) {
                trace.note(if open.get(edge) { Action::Open } else { Action::Close }, cells);
                if open.get(edge) { parts.open.set(wall) } else { parts.open.clear(wall) }
            }
        }
        for (cells, _) in parts.links().zip(self.walls.len()..).filter(|&(_, edge)| !open.get(edge)) {
            trace.note(Action::Close, || cells);
        }
        let mut links = (self.walls.len()..).map(|edge| open.get(edge));
        parts.stairs.retain(|_| links.next() == Some(true));
        parts.crossings.retain(|_| links.next() == Some(true));
    }
}
