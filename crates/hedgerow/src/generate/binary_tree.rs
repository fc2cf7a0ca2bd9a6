//! The binary tree: each cell opens upward or to the right, on a coin's toss.

use super::Carver;
use crate::{Result, shape::Square};

pub(super) fn carve(carver: &mut Carver<Square>) -> Result<()> {
    let (rows, cols) = (carver.topology.rows as usize, carver.topology.cols as usize);
    for cell in 0..cols - 1 {
        carver.open(2 * cell);
    }
    for row in 1..rows {
        let last = (row + 1) * cols - 1;
        for cell in row * cols..last + 1 {
            let up = (carver.random.draw() & 1 == 1) | (cell == last);
            carver.open(std::hint::select_unpredictable(up, 2 * (cell - cols) + 1, 2 * cell));
            carver.pulse(cell)?;
        }
    }
    Ok(())
}
