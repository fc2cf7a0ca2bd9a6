//! A route that draws a picture.

use super::{
    network::{Network, noise},
    route::{Route, Wish},
};
use crate::{Bits, Cell, DisjointSets, random::Stream};

/// A patch of the picture that the route has missed is worth a way to it from this many nodes.
const PATCH: usize = 4;

/// A route over nine tenths of the picture with at most a fifth of its moves outside, if one is found.
pub(super) fn trace(
    network: &Network,
    ends: [Cell; 2],
    picture: &Bits,
    random: &mut Stream,
) -> Option<Vec<Cell>> {
    let (key, inside) = (random.draw(), |node: Cell| picture.get(node as usize));
    let cost = |node: Cell, edge| noise(key, edge, 4) + if inside(node) { 1 } else { 32 };
    let mut route = Route::new(network, &network.cheapest(ends, |_, link| Some(cost(link.cell, link.edge))));
    let mut improve = |route: &mut Route, bridges: &Bits, shakes| {
        let worth = |node| {
            if inside(node) {
                8
            } else if bridges.get(node as usize) {
                1
            } else {
                -8
            }
        };
        route.improve(&Wish { worth: &worth, lengths: [usize::MAX; 2] }, shakes, random);
    };
    let none = Bits::default();
    improve(&mut route, &none, 2);
    for _ in 0..3 {
        // A way three nodes wide lets the route go out to a missed patch and come back.
        let spread =
            network.spread(&route.nodes().collect::<Vec<_>>(), |_, link| Some(cost(link.cell, link.edge)));
        let (mut patches, mut bridges) = (DisjointSets::new(network.len()), Bits::new(network.len()));
        let is_missed = |node: Cell| inside(node) && !route.has(node);
        for &[a, b] in network.graph.edges().iter().filter(|nodes| nodes.iter().all(|&node| is_missed(node)))
        {
            patches.union(a as usize, b as usize);
        }
        let mut is_reached = Bits::new(network.len());
        for &node in &spread.order {
            let patch = patches.find(node as usize);
            if patches.size(patch) >= PATCH && !is_reached.get(patch) {
                is_reached.set(patch);
                let near = spread.way_back(node).flat_map(|node| network.links(node)).flat_map(|link| {
                    [link.cell].into_iter().chain(network.links(link.cell).iter().map(|link| link.cell))
                });
                near.for_each(|node| bridges.set(node as usize));
            }
        }
        improve(&mut route, &bridges, 2);
    }
    improve(&mut route, &none, 12);
    let covered = route.nodes().filter(|&node| inside(node)).count();
    let path: Vec<_> = route.nodes().collect();
    let moves_outside = path.windows(2).filter(|pair| !inside(pair[0]) || !inside(pair[1])).count();
    (10 * covered >= 9 * picture.count() && 5 * moves_outside < path.len()).then_some(path)
}
