use arrayvec::ArrayVec;

use super::Levels;
use crate::{
    Action, Bits, Cell, Parts, Progress, Result, Share,
    base::{
        progress::{in_pieces, stage, tick},
        step::Trace,
    },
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
    let mut degrees = vec![0u8; topology.cells()];
    let mut count = |cell: Cell| degrees[cell as usize] += 1;
    parts.links().flatten().for_each(&mut count);
    in_pieces(topology.walls(), &stage(progress, 0, 3), |walls| {
        parts.open.ones_in(walls).flat_map(|wall| topology.cells_beside(wall)).for_each(&mut count)
    })?;
    let dead_ends =
        topology.shuffled(|cell| degrees[cell as usize] == 1, &mut random, &stage(progress, 1, 3))?;
    let (may_join, mut wanted) = (joinable(parts, zones), share.of(dead_ends.len()));
    for (nth, &cell) in dead_ends.iter().enumerate() {
        tick(&stage(progress, 2, 3), nth, dead_ends.len())?;
        if wanted == 0 {
            break;
        }
        let can_open = |side: &Side| !parts.open.get(side.wall) && may_join([cell, side.cell]);
        let walls: ArrayVec<Side, 8> = topology.neighbours(cell).filter(can_open).collect();
        if degrees[cell as usize] == 1 && !walls.is_empty() {
            let side = walls[random.below(walls.len())];
            parts.open.set(side.wall);
            trace.note(Action::Open, || [cell, side.cell]);
            for joined in [cell, side.cell] {
                wanted = wanted.saturating_sub(usize::from(degrees[joined as usize] == 1));
                degrees[joined as usize] += 1;
            }
        }
    }
    Ok(())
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
        let [a, b] = cells.map(|cell| cell as usize);
        !tops.get(a) && !tops.get(b) && zones.is_none_or(|zones| zones[a] == zones[b])
    }
}
