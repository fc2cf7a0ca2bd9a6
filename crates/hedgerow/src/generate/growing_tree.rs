//! The growing tree: the maze grows from its newest cell or a random one, on a coin's toss.

use super::Carver;
use crate::{Bits, Result, random::scale, shape::Topology};

pub(super) fn carve(carver: &mut Carver<impl Topology>) -> Result<()> {
    let mut visited = Bits::new(carver.topology.cells());
    let (mut active, mut done) = (vec![carver.random_cell()], 1);
    visited.set(active[0] as usize);
    while done < carver.members {
        let (draw, newest) = (carver.random.draw(), active.len() - 1);
        let place = std::hint::select_unpredictable(draw & 1 == 0, newest, scale(draw, active.len()));
        let cell = active[place];
        if let Some(side) = carver.pick(cell, |next| !visited.get(next)) {
            carver.open_side(cell, side);
            visited.set(side.cell as usize);
            active.push(side.cell);
            done += 1;
            carver.pulse(done)?;
        } else {
            // The second newest fills the gap, so that the newest stays last.
            let filler = place.max(newest.saturating_sub(1));
            active[place] = active[filler];
            active.swap_remove(filler);
        }
    }
    Ok(())
}
