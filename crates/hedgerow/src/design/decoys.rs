//! Fills the rest of the page with wrong turns off a route.

use super::network::{NONE, Network, Spread, noise};
use crate::{
    Bits, Cell,
    maze::effort::{SURE, apart, lure},
    random::Stream,
    shape::graph::Link,
};

/// The greatest guile. At none, the route has many short dead ends. With more, the wrong turns are
/// fewer and deeper, and begin where they tempt from both ends; with the most, they also wind.
pub(super) const MOST_GUILE: u64 = 1024;
/// With less, the wrong turns have no room to wind.
const LEAST_TO_WIND: u64 = 512;

/// The passages of a perfect maze in which `route` is the way through. Wrong turns that always wind
/// look like a route that fills a picture, and so hide it.
pub(super) fn fill(
    network: &Network,
    route: &[Cell],
    guile: u64,
    always_winds: bool,
    random: &mut Stream,
) -> Bits {
    let guile = if always_winds { guile.max(LEAST_TO_WIND) } else { guile };
    let (key, mut open) = (random.draw(), Bits::new(network.graph.edges().len()));
    let mut place = vec![NONE; network.len()];
    route.iter().zip(0..).for_each(|(&node, nth)| place[node as usize] = nth);
    for pair in route.windows(2) {
        if let Some(link) = network.links(pair[0]).iter().find(|link| link.cell == pair[1]) {
            open.set(link.edge as usize);
        }
    }

    let spread = share_out(network, route, &place, guile, key);
    let mut entrance_of = vec![NONE; network.len()];
    for &node in &spread.order[route.len()..] {
        let from = spread.from[node as usize].cell as usize;
        entrance_of[node as usize] = if place[from] == NONE { entrance_of[from] } else { node };
    }

    // Each entrance's cells are then joined depth first, as they were won or by winding among them.
    let winding = if always_winds { SURE } else { guile.saturating_sub(512) * 12 / 5 };
    let mut stack = Vec::new();
    for entrance in spread.order[route.len()..].iter().copied() {
        if entrance_of[entrance as usize] == entrance {
            stack.push(Link { cell: entrance, ..spread.from[entrance as usize] });
        }
        while let Some(&Link { cell: node, edge }) = stack.last() {
            open.set(edge as usize);
            entrance_of[node as usize] = NONE;
            let free = network.links(node).iter().filter(|link| entrance_of[link.cell as usize] == entrance);
            let draw = random.draw();
            let winds = draw % SURE < winding;
            let ways = free.filter(|link| winds || spread.from[link.cell as usize].edge == link.edge);
            let rank = |link: &&Link| (!network.carved.get(link.edge as usize), noise(draw, link.edge, SURE));
            match ways.min_by_key(rank) {
                Some(&link) => stack.push(link),
                None => drop(stack.pop()),
            }
        }
    }
    open
}

/// Every possible entrance races for the free cells, and a poor one starts late. `place` has each node's
/// place on the route, or `NONE`.
fn share_out(network: &Network, route: &[Cell], place: &[Cell], guile: u64, key: u64) -> Spread {
    let (retreats, [start, end]) =
        (retreats(network, route), [route[0], route[route.len() - 1]].map(|node| network.spot(node)));
    let reach = guile * guile * (network.len() as u64).isqrt() / (96 * SURE);
    let delay = |nth: usize, link: Link| {
        let ways = [(route.get(nth + 1), end), (route.get(nth.wrapping_sub(1)), start)];
        let lures = ways.map(|(right, goal)| {
            right.map_or(0, |&right| lure(network.spot(link.cell), network.spot(right), goal))
        });
        let faults = 2 * (2 * SURE - lures[0] - lures[1])
            + (SURE - retreats[nth]) * 2
            + noise(!key, link.edge, SURE / 2);
        (reach * faults + (lures[0] + lures[1]) * 2) / SURE
            + noise(key ^ 1, link.edge, 1 + guile.min(104) / 8)
    };
    network.spread(route, |from, link| {
        let step = 4
            + noise(key, link.edge, 4)
            + if network.carved.get(link.edge as usize) { 0 } else { 2 + guile.min(512) / 20 };
        Some(step + if place[from as usize] == NONE { 0 } else { delay(place[from as usize] as usize, link) })
    })
}

/// For each node of a route, how far the way will yet lead from the goal, as a share of the distance
/// between the ends; the less of the two directions. Whoever always goes on from the point nearest
/// the goal will try a wrong turn there before they give up that ground.
fn retreats(network: &Network, route: &[Cell]) -> Vec<u64> {
    let [start, end] = [route[0], route[route.len() - 1]].map(|node| network.spot(node));
    let farthest = |goal| {
        move |most: &mut i64, &node: &Cell| {
            *most = apart(network.spot(node), goal).max(*most);
            Some(*most)
        }
    };
    let ahead: Vec<_> = route.iter().rev().scan(0, farthest(end)).collect();
    let both = route.iter().scan(0, farthest(start)).zip(ahead.into_iter().rev());
    both.map(|(behind, ahead)| (behind.min(ahead) as u64 * SURE / apart(start, end).max(1) as u64).min(SURE))
        .collect()
}
