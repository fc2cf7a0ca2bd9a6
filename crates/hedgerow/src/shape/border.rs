//! The outer border of a shape, as against the edges of a mask's holes.

use super::{Masked, Tiling, Topology, pieces::find_pieces};
use crate::{Bits, Cell};

/// The cells of a mask and those of its holes: all that cannot be reached from beyond the grid.
pub(crate) fn fill_holes(tiling: impl Tiling, inside: &Bits) -> Bits {
    let blank = inside.inverse();
    let (runs, mut pieces) = find_pieces(tiling, &blank);
    let mut is_outer = Bits::new(runs.len());
    for (nth, run) in runs.iter().enumerate() {
        // A run that reaches the grid's edge does so within two cells of its beginning or at its end.
        if run.clone().take(2).chain([run.end - 1]).any(|cell| lacks_neighbours(tiling, None, cell as Cell)) {
            is_outer.set(pieces.find(nth));
        }
    }
    let mut filled = inside.clone();
    for (_, run) in runs.iter().enumerate().filter(|&(nth, _)| !is_outer.get(pieces.find(nth))) {
        filled.set_from(run.start, &blank, run.start, run.len());
    }
    filled
}

/// The cells on the border of a shape that has no holes, in rising order.
pub(crate) fn border_of(tiling: impl Tiling, filled: Option<&Bits>) -> Vec<Cell> {
    Masked { tiling, inside: filled }
        .members()
        .filter(|&cell| lacks_neighbours(tiling, filled, cell))
        .collect()
}

#[inline(always)]
fn lacks_neighbours(tiling: impl Tiling, inside: Option<&Bits>, cell: Cell) -> bool {
    Masked { tiling, inside }.neighbours(cell).count() < tiling.edge_count(cell)
}
