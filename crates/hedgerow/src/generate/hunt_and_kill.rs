//! Hunt and kill: a random walk which, when stuck, goes on from the first cell that has a new neighbour.

use super::Carver;
use crate::{Bits, Cell, Result, shape::Topology};

pub(super) fn carve(carver: &mut Carver<impl Topology>) -> Result<()> {
    let mut visited = Bits::new(carver.topology.cells());
    // The visited cells not yet found to be stuck. A hunt reads only these, from the lowest, so
    // all hunts together try each cell about once.
    let mut hopeful = visited.clone();
    let mut cell = carver.random_cell();
    let mut lowest = cell;
    for done in 1..carver.members {
        visited.set(cell as usize);
        hopeful.set(cell as usize);
        lowest = lowest.min(cell);
        let side = loop {
            if let Some(side) = carver.pick(cell, |next| !visited.get(next)) {
                break side;
            }
            hopeful.clear(cell as usize);
            lowest = hopeful.next_one(lowest as usize).expect("the topology is connected") as Cell;
            cell = lowest;
        };
        carver.open_side(cell, side);
        cell = side.cell;
        carver.pulse(done)?;
    }
    Ok(())
}
