//! Sidewinder: each row is cut into runs, and a random cell of each run opens upward.

use std::hint::select_unpredictable;

use super::Carver;
use crate::{Result, random::scale, shape::Square};

pub(super) fn carve(carver: &mut Carver<Square>) -> Result<()> {
    let (rows, cols) = (carver.topology.rows as usize, carver.topology.cols as usize);
    for cell in 0..cols - 1 {
        carver.open(2 * cell);
    }
    let mut run_start = cols;
    for row in 1..rows {
        let last = (row + 1) * cols - 1;
        for cell in row * cols..=last {
            let draw = carver.random.draw();
            let run_ends = (draw & 1 == 1) | (cell == last);
            let way_up = 2 * (run_start + scale(draw, cell + 1 - run_start) - cols) + 1;
            carver.open(select_unpredictable(run_ends, way_up, 2 * cell));
            run_start = select_unpredictable(run_ends, cell + 1, run_start);
            carver.pulse(cell)?;
        }
    }
    Ok(())
}
