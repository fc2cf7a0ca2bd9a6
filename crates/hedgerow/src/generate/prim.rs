//! Prim's algorithm: a random cell of the frontier joins the maze at each step.

use super::Carver;
use crate::{Bits, Result, shape::Topology};

/// The form that keeps a frontier of cells, not of walls.
pub(super) fn carve(carver: &mut Carver<impl Topology>) -> Result<()> {
    let topology = carver.topology;
    let (mut joined, mut seen) = (Bits::new(topology.cells()), Bits::new(topology.cells()));
    let mut frontier = vec![carver.random_cell()];
    seen.set(frontier[0] as usize);
    for done in 0..carver.members {
        let cell = frontier.swap_remove(carver.random.below(frontier.len()));
        if let Some(side) = carver.pick(cell, |next| joined.get(next)) {
            carver.open(side.wall);
        }
        joined.set(cell as usize);
        topology.neighbours(cell).for_each(|side| {
            frontier.push(side.cell);
            frontier.truncate(frontier.len() - usize::from(seen.get(side.cell as usize)));
            seen.set(side.cell as usize);
        });
        carver.pulse(done)?;
    }
    Ok(())
}
