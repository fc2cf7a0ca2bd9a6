//! Loops: the braid, which opens dead ends, and the percolation, which opens any wall.

use super::Levels;
use crate::{
    Action, Bits, Cell, Parts, Progress, Result, Share,
    base::{
        progress::{in_pieces, stage, tick},
        step::Trace,
    },
    maze::squares::{Squares, at_least},
    random::{Stream, derive},
    shape::{Side, Tiling, Topology},
};

/// Opens a wall of random dead ends until `share` of them are gone.
pub(super) fn braid(
    topology: &Levels<impl Tiling>,
    parts: &mut Parts,
    zones: Option<&[u8]>,
    share: Share,
    mut random: Stream,
    trace: &mut Trace,
    progress: Progress,
) -> Result<()> {
    let mut is_dead_end = dead_ends(topology, parts, &stage(progress, 0, 3))?;
    let list =
        |piece, cells: &mut Vec<Cell>| is_dead_end.ones_in(piece).for_each(|cell| cells.push(cell as Cell));
    let dead_ends = topology.shuffled(list, &mut random, &stage(progress, 1, 3))?;
    let (may_join, mut wanted) = (joinable(parts, zones), share.of(dead_ends.len()));
    for (nth, &cell) in dead_ends.iter().enumerate() {
        tick(&stage(progress, 2, 3), nth, dead_ends.len())?;
        if wanted == 0 {
            break;
        }
        if !is_dead_end.get(cell as usize) {
            continue;
        }
        // Listing every side, and counting only those that can open, leaves nothing to mispredict.
        let (mut sides, mut count) = ([Side::NONE; 8], 0);
        for side in topology.sides(cell) {
            sides[count] = side;
            count += usize::from(side.exists && !parts.open.get(side.wall) & may_join([cell, side.cell]));
        }
        if count > 0 {
            let side = sides[random.below(count)];
            parts.open.set(side.wall);
            trace.note(Action::Open, || [cell, side.cell]);
            wanted = wanted.saturating_sub(1 + usize::from(is_dead_end.get(side.cell as usize)));
            [cell, side.cell].iter().for_each(|&joined| is_dead_end.clear(joined as usize));
        }
    }
    Ok(())
}

/// The cells with one passage.
fn dead_ends(topology: &impl Topology, parts: &Parts, progress: Progress) -> Result<Bits> {
    let squares = Squares::of(parts);
    let (mut one, mut two) = match squares {
        Some(maze) => {
            (maze.cells_where(|sides| at_least(sides)[0]), maze.cells_where(|sides| at_least(sides)[1]))
        }
        None => (Bits::new(topology.cells()), Bits::new(topology.cells())),
    };
    let mut count = |cell: Cell| {
        two.set_word(cell as usize, one.get(cell as usize).into());
        one.set(cell as usize);
    };
    parts.links().flatten().for_each(&mut count);
    if squares.is_none() {
        in_pieces(topology.walls(), progress, |walls| {
            parts.open.ones_in(walls).flat_map(|wall| topology.cells_beside(wall)).for_each(&mut count)
        })?;
    }
    Ok(two.complement_in(&one))
}

/// Opens each wall with chance `share`.
pub(super) fn percolate(
    topology: &impl Topology,
    parts: &mut Parts,
    zones: Option<&[u8]>,
    share: Share,
    key: u64,
    trace: &mut Trace,
    progress: Progress,
) -> Result<()> {
    let may_join = joinable(parts, zones);
    in_pieces(topology.walls(), progress, |walls| {
        let is_chosen = |wall| !parts.open.get(wall) & share.covers(derive(key, wall as u64));
        for wall in
            Bits::from_fn(walls.len(), |nth| is_chosen(walls.start + nth)).ones().map(|nth| walls.start + nth)
        {
            if let Some(cells) = topology.parted_by(wall).filter(|&cells| may_join(cells)) {
                parts.open.set(wall);
                trace.note(Action::Open, || cells);
            }
        }
    })
}

/// A bridge's sides stay closed, and so does a wall that would lead round a locked door.
fn joinable<'a>(parts: &Parts, zones: Option<&'a [u8]>) -> impl Fn([Cell; 2]) -> bool + use<'a> {
    let mut tops = Bits::new(parts.grid.cells());
    parts.crossings.iter().for_each(|crossing| tops.set(crossing.cell as usize));
    move |cells| {
        let (a, b) = (cells[0] as usize, cells[1] as usize);
        !tops.get(a) && !tops.get(b) && zones.is_none_or(|zones| zones[a] == zones[b])
    }
}
