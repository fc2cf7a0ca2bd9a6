//! Lays a route that roams: first over a few large regions, then within those, and so on down.

use super::{
    network::{NONE, Network, noise},
    route::{Route, Wish},
    values::Difficulty,
};
use crate::{Bits, Cell, maze::effort::apart, random::Stream, shape::graph::Link};

/// A network this small is searched as it is.
const FEW: usize = 48;
/// The nodes to a region, unless that would leave fewer regions than half of [`FEW`].
const REGION: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Roaming {
    /// The percentage of regions that the route may enter.
    spread: usize,
    /// Of this many ways over the largest regions, it takes the one that turns back farthest.
    tries: usize,
}

impl Roaming {
    /// An easy route goes near every cell, and a hard one leaves room for deep wrong turns.
    pub fn of(difficulty: Option<Difficulty>) -> Self {
        let hardness = difficulty.map_or(0, |difficulty| difficulty.row().misleads as usize / 40);
        Self { spread: 90 - hardness, tries: hardness.max(4) }
    }
}

/// A route of about `lengths[0]` nodes. It has more than `lengths[1]` only if every route does.
pub(super) fn roam<'a>(
    network: &'a Network,
    ends: [Cell; 2],
    lengths: [usize; 2],
    how: Roaming,
    random: &mut Stream,
) -> Route<'a> {
    let (key, fits) = (random.draw(), |path: &Vec<Cell>| path.len() <= lengths[1]);
    let path = if network.len() <= FEW {
        let paths = (0..how.tries).map(|_| wander(network, ends, random)).filter(fits);
        paths.max_by_key(|path| turning_back(network, path))
    } else {
        let (regions, region_of) = coarsen(network, ends, key);
        // A route crosses a region in about 1.4 times the root of its nodes.
        let wanted = (10 * lengths[0] / (200 * network.len() / regions.len()).isqrt())
            .min(regions.len() * how.spread / 100);
        let way = roam(
            &regions,
            ends.map(|end| region_of[end as usize]),
            [wanted, wanted + wanted / 4],
            how,
            random,
        );
        let mut place = vec![NONE - 1; regions.len()];
        way.nodes().zip(0..).for_each(|(region, nth)| place[region as usize] = nth);
        let place = |node: Cell| place[region_of[node as usize] as usize];
        let allows = |from, link: Link| place(link.cell).wrapping_sub(place(from)) < 2;
        let cost = |link: Link| {
            noise(key, link.edge, 4) + if network.carved.get(link.edge as usize) { 1 } else { 20 }
        };
        let carved = network.cheapest(ends, |from, link| allows(from, link).then(|| cost(link)));
        Some(carved).filter(fits).or_else(|| Some(network.shortest(ends, key, allows)).filter(fits))
    };
    let mut route = Route::new(network, &path.unwrap_or_else(|| network.shortest(ends, key, |_, _| true)));
    route.improve(&Wish { worth: &|_| 1, lengths }, 0, random);
    route
}

/// The regions round random nodes and the two ends, and the region of each node.
fn coarsen(network: &Network, ends: [Cell; 2], key: u64) -> (Network, Vec<Cell>) {
    let (nodes, wanted) = (network.len() as u64, (network.len() / REGION).max(FEW / 2) as u64);
    let is_centre = |node: &Cell| ends.contains(node) || noise(!key, *node, nodes) < wanted;
    let centres: Vec<Cell> = (0..nodes as Cell).filter(is_centre).collect();
    let mut numbers = vec![NONE; network.len()];
    centres.iter().zip(0..).for_each(|(&centre, nth)| numbers[centre as usize] = nth);
    let roots = network.spread(&centres, |_, link| Some(4 + noise(key, link.edge, 4))).roots();
    let region_of: Vec<Cell> = roots.into_iter().map(|root| numbers[root as usize]).collect();
    let sides = network.graph.edges().iter().map(|nodes| nodes.map(|node| region_of[node as usize]));
    let mut edges: Vec<_> = sides.filter(|[a, b]| a != b).map(|[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    edges.dedup();
    (
        Network::new(
            centres.into_iter().map(|centre| network.spot(centre)).collect(),
            &edges,
            Bits::default(),
        ),
        region_of,
    )
}

/// The path of a random depth-first search.
fn wander(network: &Network, [start, end]: [Cell; 2], random: &mut Stream) -> Vec<Cell> {
    let (mut path, mut seen) = (vec![start], Bits::new(network.len()));
    while let Some(&node) = path.last().filter(|&&node| node != end) {
        seen.set(node as usize);
        let mut ways = network.links(node).iter().filter(|link| !seen.get(link.cell as usize));
        match ways.clone().count() {
            0 => drop(path.pop()),
            count => path.extend(ways.nth(random.below(count)).map(|link| link.cell)),
        }
    }
    path
}

/// The most ground that a path gives up after it has gained it.
fn turning_back(network: &Network, path: &[Cell]) -> i64 {
    let [start, end] = [path[0], path[path.len() - 1]].map(|node| network.spot(node));
    let gains = path.iter().map(|&node| apart(network.spot(node), start) - apart(network.spot(node), end));
    gains.fold((i64::MIN, 0), |(best, lost), gain| (best.max(gain), lost.max(best.max(gain) - gain))).1
}
