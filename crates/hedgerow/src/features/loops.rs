use arrayvec::ArrayVec;

use crate::{
    Action, Bits, Cell, Parts, Share,
    base::step::Trace,
    random::{Stream, derive},
    shape::{Side, Topology},
};

/// Opens a wall of random dead ends until `share` of them are gone.
pub(super) fn braid(
    topology: &impl Topology,
    parts: &mut Parts,
    share: Share,
    mut random: Stream,
    trace: &mut Trace,
) {
    let mut degrees = vec![0u8; topology.cells()];
    for cell in parts.open.ones().map(|wall| topology.cells_beside(wall)).chain(parts.links()).flatten() {
        degrees[cell as usize] += 1;
    }
    let mut dead_ends: Vec<Cell> = topology.members().filter(|&cell| degrees[cell as usize] == 1).collect();
    random.shuffle(&mut dead_ends);
    let (on_top, mut wanted) = (crossing_tops(parts), share.of(dead_ends.len()));
    for cell in dead_ends {
        if wanted == 0 {
            break;
        }
        let can_open = |side: &Side| !parts.open.get(side.wall) && !on_top.get(side.cell as usize);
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
}

/// Opens each wall with chance `share`.
pub(super) fn percolate(
    topology: &impl Topology,
    parts: &mut Parts,
    share: Share,
    key: u64,
    trace: &mut Trace,
) {
    let on_top = crossing_tops(parts);
    let chosen = Bits::from_fn(topology.walls(), |wall| {
        !parts.open.get(wall) & share.covers(derive(key, wall as u64))
    });
    for wall in chosen.ones() {
        if let Some(cells) =
            topology.parted_by(wall).filter(|cells| cells.iter().all(|&c| !on_top.get(c as usize)))
        {
            parts.open.set(wall);
            trace.note(Action::Open, || cells);
        }
    }
}

/// A bridge's sides stay closed.
fn crossing_tops(parts: &Parts) -> Bits {
    let mut tops = Bits::new(parts.grid.cells());
    parts.crossings.iter().for_each(|crossing| tops.set(crossing.cell as usize));
    tops
}
