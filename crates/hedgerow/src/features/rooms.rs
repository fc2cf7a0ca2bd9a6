use super::Splice;
use crate::{
    Cell, Error, Result,
    shape::{Tiling, Topology},
};

const RANDOM_TRIES: usize = 32;

/// Places `count` rooms that do not touch. Where the maze is too crowded for a room of random size
/// at a random place, it takes the first place that has space for the smallest.
pub(super) fn add(splice: &mut Splice<impl Tiling>, count: usize) -> Result<()> {
    let (cells, members) = (splice.levels.cells(), splice.levels.member_count());
    let longest = ((members / count.max(1)).isqrt() / 2).clamp(2, 8);
    let mut unscanned = 0..cells;
    for placed in 0..count {
        let at_random = (0..RANDOM_TRIES).find_map(|_| {
            let first = splice.random.below(cells);
            let size = [(); 2].map(|()| 2 + splice.random.below(longest - 1) as u32);
            free_patch(splice, first, size)
        });
        let room = at_random.or_else(|| unscanned.find_map(|first| free_patch(splice, first, [2, 2])));
        let mut room = room.ok_or_else(|| {
            Error::impossible(format!("only {placed} of {count} rooms fit"))
                .about("rooms")
                .remedy("ask for fewer, or a larger maze")
        })?;
        room.sort_unstable();
        room.iter().for_each(|&cell| splice.taken.set(cell as usize));
        let levels = splice.levels;
        for &cell in &room {
            for side in levels.neighbours(cell).filter(|side| room.binary_search(&side.cell).is_ok()) {
                splice.force(cell, side);
            }
        }
        splice.parts.rooms.push(room);
    }
    Ok(())
}

fn free_patch(splice: &Splice<impl Tiling>, first: usize, [height, width]: [u32; 2]) -> Option<Vec<Cell>> {
    let (levels, on_floor) = (&splice.levels, first % splice.levels.floor.cells());
    let mut patch = levels.floor.tiling.patch(on_floor as Cell, height, width)?;
    patch.iter_mut().for_each(|cell| *cell += (first - on_floor) as Cell);
    let is_free = |cell: Cell| !splice.taken.get(cell as usize);
    let fits = |&cell: &Cell| levels.contains(cell) && levels.neighbours(cell).all(|side| is_free(side.cell));
    patch.iter().all(fits).then_some(patch)
}
