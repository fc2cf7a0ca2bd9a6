//! Aldous and Broder's algorithm: one random walk, which opens the wall into each cell that is new to it.

use super::Carver;
use crate::{Bits, Result, shape::Topology};

pub(super) fn carve(carver: &mut Carver<impl Topology>) -> Result<()> {
    let mut visited = Bits::new(carver.topology.cells());
    let (mut cell, mut done) = (carver.random_cell(), 1);
    visited.set(cell as usize);
    while done < carver.members {
        let side = carver.pick(cell, |_| true).expect("the topology is connected");
        if visited.get(side.cell as usize) {
            carver.walk(cell, side.cell);
        } else {
            visited.set(side.cell as usize);
            carver.open_side(cell, side);
            done += 1;
        }
        cell = side.cell;
        carver.pulse(done)?;
    }
    Ok(())
}
