use arrayvec::ArrayVec;

use super::Splice;
use crate::{
    Bits, Cell, Crossing, Progress, Result, Share,
    base::{
        progress::{stage, tick},
        sort::sort_by_key,
    },
    shape::{Side, Tiling, Topology},
};

/// Tries a tunnel under `share` of the cells that a corridor runs straight through.
pub(super) fn add(splice: &mut Splice<impl Tiling>, share: Share, progress: Progress) -> Result<()> {
    let mut random = splice.random.clone();
    let straight =
        splice.levels.shuffled(|cell| ways(splice, cell).is_some(), &mut random, &stage(progress, 0, 2))?;
    splice.random = random;
    let (mut on_top, count) = (Bits::new(splice.levels.cells()), share.of(straight.len()));
    for (nth, &cell) in straight[..count].iter().enumerate() {
        tick(&stage(progress, 1, 2), nth, count)?;
        let Some((over, tunnel)) = ways(splice, cell) else { continue };
        let is_clear = tunnel.iter().all(|&mouth| !on_top.get(mouth as usize));
        if is_clear && over.iter().all(|&side| splice.keep(cell, side)) && splice.link(tunnel) {
            on_top.set(cell as usize);
            splice.parts.crossings.push(Crossing { cell, tunnel });
        }
    }
    sort_by_key(&mut splice.parts.crossings, |crossing| crossing.cell);
    Ok(())
}

/// The corridor through a cell, and the two neighbours that a tunnel across it would join.
fn ways(splice: &Splice<impl Tiling>, cell: Cell) -> Option<([Side; 2], [Cell; 2])> {
    let grid = splice.parts.grid;
    let sides: ArrayVec<Side, 8> = splice.levels.sides(cell).collect();
    let is_hub = splice.levels.floor.tiling.hub().is_some() && grid.split(cell).1 == 0;
    let is_open = |side: &Side| splice.parts.open.get(side.wall);
    if splice.taken.get(cell as usize) || is_hub || sides.len() % 2 == 1 {
        return None;
    }
    let axes = sides.len() / 2;
    let facing = |axis: usize| [sides[axis], sides[sides.len() - 1 - axis]];
    let over = (0..axes).find(|&axis| facing(axis).iter().all(is_open))?;
    let under = facing((over + axes / 2) % axes);
    let is_corridor = sides.iter().filter(|side| is_open(side)).count() == 2;
    (is_corridor && under.iter().all(|side| side.exists)).then(|| (facing(over), under.map(|side| side.cell)))
}
