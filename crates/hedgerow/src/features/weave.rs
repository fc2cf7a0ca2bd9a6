//! Crossings: tunnels under straight corridors.

use std::ops::Range;

use super::{Splice, splice::AHEAD};
use crate::{
    Bits, Cell, Crossing, Progress, Result, Share,
    base::{
        progress::{stage, tick},
        sort::sort_by_key,
    },
    maze::squares::Squares,
    shape::{Side, Tiling, Topology},
};

/// Tries a tunnel under `share` of the cells that a corridor runs straight through.
pub(super) fn add(splice: &mut Splice<impl Tiling>, share: Share, progress: Progress) -> Result<()> {
    let mut random = splice.random.clone();
    let is_straight = |[left, top, bottom, right]: [u64; 4]| !(left ^ right) & !(top ^ bottom) & (left ^ top);
    let likely = Squares::of(splice.parts).map(|squares| squares.cells_where(is_straight));
    let list = |piece: Range<usize>, cells: &mut Vec<Cell>| {
        let can_cross = |&cell: &Cell| splice.levels.contains(cell) && ways(splice, cell).is_some();
        match &likely {
            Some(likely) => cells.extend(likely.ones_in(piece).map(|cell| cell as Cell).filter(can_cross)),
            None => cells.extend(piece.map(|cell| cell as Cell).filter(can_cross)),
        }
    };
    let straight = splice.levels.shuffled(list, &mut random, &stage(progress, 0, 2))?;
    splice.random = random;
    let (mut on_top, count) = (Bits::new(splice.levels.cells()), share.of(straight.len()));
    for (nth, &cell) in straight[..count].iter().enumerate() {
        tick(&stage(progress, 1, 2), nth, count)?;
        if nth % AHEAD == 0 {
            let (coming, cols) = (straight[nth..].iter().take(AHEAD), splice.parts.grid.cols());
            splice.fetch(coming.flat_map(|&cell| [cell.wrapping_sub(cols), cell, cell.wrapping_add(cols)]));
        }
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
    let (mut sides, mut count, mut open) = ([Side::NONE; 8], 0, 0u32);
    for side in splice.levels.sides(cell) {
        open |= u32::from(splice.parts.open.get(side.wall)) << count;
        sides[count] = side;
        count += 1;
    }
    let (axes, over) = (count / 2, open.trailing_zeros() as usize);
    let is_corridor = count % 2 == 0 && over < axes && open == 1 << over | 1 << (count - 1 - over);
    let is_hub = splice.levels.floor.tiling.hub().is_some() && splice.parts.grid.split(cell).1 == 0;
    if !is_corridor || splice.taken.get(cell as usize) || is_hub {
        return None;
    }
    let facing = |axis: usize| [sides[axis], sides[count - 1 - axis]];
    let under = facing((over + axes / 2) % axes);
    under.iter().all(|side| side.exists).then(|| (facing(over), [under[0].cell, under[1].cell]))
}
