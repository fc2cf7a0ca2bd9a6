//! The backtracker: a depth-first search in random order, with its own stack.

use super::Carver;
use crate::{Bits, Result, shape::Topology};

pub(super) fn carve(carver: &mut Carver<impl Topology>) -> Result<()> {
    let mut visited = Bits::new(carver.topology.cells());
    let (mut cell, mut way_back, mut done) = (carver.random_cell(), Vec::new(), 1);
    visited.set(cell as usize);
    while done < carver.members {
        if let Some(side) = carver.pick(cell, |next| !visited.get(next)) {
            carver.open_side(cell, side);
            visited.set(side.cell as usize);
            way_back.push(std::mem::replace(&mut cell, side.cell));
            done += 1;
            carver.pulse(done)?;
        } else {
            cell = way_back.pop().expect("the topology is connected");
        }
    }
    Ok(())
}
