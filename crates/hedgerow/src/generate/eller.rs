//! Eller's algorithm: sets merge along a row, and each goes on into the next row at least once.

use super::Carver;
use crate::{Result, shape::Square};

pub(super) fn carve(carver: &mut Carver<Square>) -> Result<()> {
    let (rows, cols) = (carver.topology.rows as usize, carver.topology.cols as usize);
    // Each set of the row is a ring of columns in rising order. Sets cannot cross in a plane, so two
    // neighbours share a set just when one follows the other in its ring.
    let mut next: Vec<u32> = (0..cols as u32).collect();
    let mut previous = next.clone();
    for row in 0..rows {
        let last_row = row + 1 == rows;
        for col in 0..cols {
            let (cell, coins) = (row * cols + col, carver.random.draw());
            if (col + 1 < cols) & (next[col] as usize != col + 1) & (last_row | (coins & 1 == 1)) {
                let (after, before) = (next[col], previous[col + 1]);
                (next[before as usize], previous[after as usize]) = (after, before);
                (next[col], previous[col + 1]) = (col as u32 + 1, col as u32);
                carver.open(2 * cell);
            }
            if (next[col] as usize != col) & (coins & 2 == 0) & !last_row {
                let (after, before) = (next[col], previous[col]);
                (next[before as usize], previous[after as usize]) = (after, before);
                (next[col], previous[col]) = (col as u32, col as u32);
            } else if !last_row {
                carver.open(2 * cell + 1);
            }
            carver.pulse(cell)?;
        }
    }
    Ok(())
}
