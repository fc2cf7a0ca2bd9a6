//! Mazes by design: a route is laid first, for its length, its difficulty or the picture that it
//! draws, and wrong turns then fill the page. It reworks a finished maze, and so keeps its look.

mod aim;
mod cells;
mod decoys;
mod length;
mod network;
mod picture;
mod queue;
mod roam;
mod route;
mod values;

pub(crate) use self::length::first_in_reach;
pub use self::values::{Difficulty, Length};
use self::{
    aim::Aim,
    cells::Cells,
    decoys::fill,
    network::{Network, noise},
    roam::{Roaming, roam},
};
use crate::{Bits, Parts, Progress, Result, base::step::Trace, random::Stream, report};

/// The most cells of a designed maze.
pub(crate) const MAX_CELLS: usize = 1 << 23;

const FILLS_A_ROUTE: usize = 4;

/// What is asked of a design.
#[derive(Clone, Copy)]
pub(crate) struct Brief {
    pub difficulty: Option<Difficulty>,
    pub length: Option<Length>,
    /// Whether only to try the route that no seed changes, and leave the maze as it is.
    pub is_trial: bool,
}

/// Reworks a connected maze between its start and its end. `false` if its picture cannot be drawn.
pub(crate) fn design(
    parts: &mut Parts,
    brief: Brief,
    key: u64,
    trace: &mut Trace,
    progress: Progress,
) -> Result<bool> {
    let ((cells, mut network), mut random) = (Cells::of(parts), Stream::new(key));
    let ends = [parts.start, parts.end].map(|end| cells.node_of[end.unwrap_or_default() as usize]);
    let (how, has_picture) = (Roaming::of(brief.difficulty), parts.picture.is_some());
    let lay = |network: &Network, how, random: &mut Stream| match (&parts.picture, brief.length) {
        (Some(picture), _) => {
            let mut nodes = Bits::new(network.len());
            picture.ones().for_each(|cell| nodes.set(cells.node_of[cell] as usize));
            let mut tries = (0..tries(network.len()).max(4)).filter(|_| nodes.count() > 0);
            Ok(tries.find_map(|_| picture::trace(network, ends, &nodes, random)))
        }
        (_, Some(length)) => {
            length::route(network, ends, length.moves(network.len()), how, random, progress).map(Some)
        }
        _ => Ok(Some(Vec::new())),
    };
    // A route that must draw a picture or have a length is laid once. Where the seed's fails, one that no
    // seed changes is tried, so that a recipe which passes that trial never fails.
    let own = if brief.is_trial { None } else { lay(&network, how, &mut random).ok().flatten() };
    let carved = std::mem::take(&mut network.carved);
    let Some(mut route) =
        own.map_or_else(|| lay(&network, Roaming::of(None), &mut Stream::new(0)), |own| Ok(Some(own)))?
    else {
        return Ok(false);
    };
    if brief.is_trial {
        return Ok(true);
    }
    // The grain of an algorithm would show where a picture ends, and so would straight wrong turns.
    network.carved = if has_picture {
        Bits::from_fn(carved.len(), |edge| noise(key, edge as u32, 2) == 0)
    } else {
        carved
    };
    let (is_free, mut aim, mut best) = (route.is_empty(), Aim::new(brief.difficulty, network.len()), None);
    let fills = brief.difficulty.map_or(1, |_| fills(network.len()));
    for nth in 0..fills {
        report(progress, nth as u64, fills as u64)?;
        if let Some(difficulty) = brief.difficulty.filter(|_| is_free && nth % FILLS_A_ROUTE == 0) {
            // A small maze needs more of its cells to get anywhere.
            let nodes = (network.len() * difficulty.row().route / 100).max(network.len().isqrt() * 3);
            route = roam(&network, ends, [nodes, nodes + nodes * 3 / 10], how, &mut random).nodes().collect();
        }
        let open = fill(&network, &route, aim.guile, has_picture, &mut random);
        let maze = network.graph.with_open(cells.keep_features(&network, &route, open));
        let miss = aim.judge(&network, &maze, &route);
        if best.as_ref().is_none_or(|(least, _)| miss < *least) {
            best = Some((miss, maze));
        }
    }
    if let Some((_, maze)) = best {
        cells.apply(maze.open(), parts, trace);
    }
    Ok(true)
}

/// How many times to try for a route that may fail.
fn tries(nodes: usize) -> usize {
    (16_000 / nodes).clamp(1, 16)
}

/// A small maze takes the best of many designs. In a large one chance evens out, and a few serve to
/// find the guile.
fn fills(nodes: usize) -> usize {
    let least = match nodes {
        ..0x1_0000 => 4,
        0x1_0000..0x8_0000 => 3,
        _ => 2,
    };
    (64_000 / nodes).clamp(least, 400)
}
