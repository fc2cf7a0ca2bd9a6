//! Stairs between each level and the next.

use super::Splice;
use crate::{
    Cell, Progress, Result,
    base::progress::stage,
    report,
    shape::{Tiling, Topology},
};

/// Few enough that each level still reads as a maze of its own.
const CELLS_PER_FLIGHT: usize = 48;

pub(super) fn add(splice: &mut Splice<impl Tiling>, progress: Progress) -> Result<()> {
    let floor = splice.levels.floor;
    let (height, mut members) = (floor.cells() as Cell, Vec::with_capacity(floor.member_count()));
    members.extend(floor.members());
    let (count, wanted) = (members.len(), members.len().div_ceil(CELLS_PER_FLIGHT));
    // The first and last cells are the default start and end, whose marks would hide stairs.
    let places = &mut members[if count > 3 { 1..count - 1 } else { 0..count }];
    let below_top = splice.levels.count as Cell - 1;
    for level in 0..below_top {
        let progress = &stage(progress, level.into(), below_top.into());
        report(progress, 0, 1)?;
        splice.random.shuffle_with(places, progress)?;
        let flights = places.iter().map(|place| [level * height + place, (level + 1) * height + place]);
        let is_free = |cells: &[Cell; 2]| cells.iter().all(|&cell| !splice.taken.get(cell as usize));
        let free_first = flights.clone().filter(is_free).chain(flights.filter(|cells| !is_free(cells)));
        for cells in free_first.take(wanted).collect::<Vec<_>>() {
            if splice.link(cells) {
                splice.parts.stairs.push(cells[0]);
            }
        }
    }
    crate::base::sort::sort(&mut splice.parts.stairs);
    Ok(())
}
