//! A route of a given length.

use super::{
    cells::Cells,
    network::Network,
    roam::{Roaming, roam},
    route::Wish,
    values::Length,
};
use crate::{Cell, Error, Parts, Progress, Result, random::Stream, report};

/// The first of a few pairs of ends between which a solution can have its length.
pub(crate) fn first_in_reach(
    parts: &Parts,
    length: Option<Length>,
    pairs: impl Iterator<Item = [Cell; 2]>,
) -> [Cell; 2] {
    let mut pairs = pairs.take(256).peekable();
    let first = pairs.peek().copied().unwrap_or_default();
    let Some(length) = length else { return first };
    let (cells, network) = Cells::of(parts);
    let (moves, start) = (length.moves(network.len()), cells.node_of[first[0] as usize]);
    // One search serves, so all pairs take the first's start, and failing those the nearest cells.
    let spread = network.spread(&[start], |_, _| Some(1));
    let suits = |&end: &Cell| {
        let least = spread.way_back(cells.node_of[end as usize]).take(moves.saturating_add(2)).count() - 1;
        end != first[0] && least <= moves && (moves >= 20 || (moves - least).is_multiple_of(2))
    };
    let cell_of =
        |&node: &Cell| cells.node_of.iter().position(|&other| other == node).map(|cell| cell as Cell);
    let near = spread.order.iter().take(16).filter_map(cell_of);
    [first[0], pairs.map(|pair| pair[1]).chain(near).find(suits).unwrap_or(first[1])]
}

/// A route of `moves`, to within a twentieth, or an error with the range that there can be.
pub(super) fn route(
    network: &Network,
    ends: [Cell; 2],
    moves: usize,
    how: Roaming,
    random: &mut Stream,
    progress: Progress,
) -> Result<Vec<Cell>> {
    let (least, slack) = (network.cheapest(ends, |_, _| Some(1)).len() - 1, moves / 20);
    let mut lay = |lengths| {
        let mut route = roam(network, ends, lengths, how, random);
        route.improve(&Wish { worth: &|_| 1, lengths }, 24, random);
        report(progress, 0, 1).map(|()| route)
    };
    let (is_in_reach, mut most) = (least <= moves.saturating_add(slack) && moves - slack < network.len(), 0);
    for _ in 0..if is_in_reach { super::tries(network.len()) } else { 0 } {
        let route = lay([moves + 1, moves + 1 + slack.min(1)])?;
        if (route.len - 1).abs_diff(moves) <= slack {
            return Ok(route.nodes().collect());
        }
        most = most.max(route.len - 1);
    }
    most = most.max(lay([network.len(); 2])?.len - 1);
    let range = if most > least { format!("can be {least} to about {most}") } else { format!("is {least}") };
    let cause = format!("cannot be {moves} moves: between these ends it {range}");
    let error = Error::impossible(cause).said_of("length", "");
    // On squares, every way between two cells is even, or every one odd.
    Err(if (least..most).contains(&moves) {
        error.remedy(format!("try {} or {}", moves - 1, moves + 1))
    } else {
        error
    })
}
