//! Wilson's algorithm: from each cell in turn, a random walk reaches the maze and joins it without its loops.

use super::Carver;
use crate::{Bits, Result, shape::Topology};

pub(super) fn carve(carver: &mut Carver<impl Topology>) -> Result<()> {
    let topology = carver.topology;
    let (mut joined, mut done) = (Bits::new(topology.cells()), 1);
    joined.set(carver.random_cell() as usize);
    // Keeping only the last way out of each cell erases the walk's loops.
    let mut way_out = vec![0u32; topology.cells()];
    for first in topology.members() {
        let mut cell = first;
        while !joined.get(cell as usize) {
            let side = carver.pick(cell, |_| true).expect("the topology is connected");
            way_out[cell as usize] = side.wall as u32;
            carver.walk(std::mem::replace(&mut cell, side.cell), side.cell);
            carver.pulse(done)?;
        }
        cell = first;
        while !joined.get(cell as usize) {
            joined.set(cell as usize);
            let wall = way_out[cell as usize] as usize;
            let [a, b] = topology.cells_beside(wall);
            carver.open(wall);
            cell ^= a ^ b;
            done += 1;
        }
    }
    Ok(())
}
