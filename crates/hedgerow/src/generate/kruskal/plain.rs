//! The plain method, which defines Kruskal's maze: sort the walls, then open each that parts two sets.

use crate::{
    Action, Bits, DisjointSets, Progress, Result,
    base::sort::sort_by_high_half,
    base::step::Trace,
    generate::Carver,
    random::{SquareOrder, TILT, WallOrder},
    shape::{Tiling, Topology},
};

pub(in crate::generate) fn carve(carver: &mut Carver<impl Topology>) -> Result<()> {
    match carver.topology.as_square() {
        Some(square) => {
            let order = SquareOrder::new(carver.seed);
            open_in_order(carver, (1 << 31) + (u64::from(square.rows) << TILT), |wall| {
                let (row, col) = square.position(wall / 2);
                order.weight(row.into(), col.into(), (wall % 2).into())
            })
        }
        None => {
            let order = WallOrder::new(carver.seed);
            open_in_order(carver, 1 << 32, |wall| order.weight(wall.into()).into())
        }
    }
}

/// The maze of other weights, which are below 2^32.
pub(crate) fn by_weight(
    topology: &impl Topology,
    weight: impl Fn(u32) -> u64,
    trace: &mut Trace,
    progress: Progress,
) -> Result<Bits> {
    let mut carver = Carver::new(topology, 0, trace, progress);
    open_in_order(&mut carver, 1 << 32, &weight as &dyn Fn(u32) -> u64).map(|()| carver.finish())
}

/// Sorts in two stages: into buckets of rising weight, then each bucket as its turn comes. By then
/// half of the walls lie within one set, and are dropped unsorted.
fn open_in_order(
    carver: &mut Carver<impl Topology>,
    weight_limit: u64,
    weight: impl Fn(u32) -> u64,
) -> Result<()> {
    let topology = carver.topology;
    let wanted = (topology.walls().isqrt() as u64 / 32).max(1);
    let shift = (weight_limit / wanted).ilog2().min(32);
    let share = topology.walls() / (weight_limit >> shift).max(1) as usize;
    let mut buckets: Vec<_> =
        (0..=(weight_limit - 1) >> shift).map(|_| Vec::with_capacity(share + share / 16)).collect();
    for wall in (0..topology.walls() as u32).filter(|&wall| topology.is_wall(wall as usize)) {
        buckets[(weight(wall) >> shift) as usize].push(wall);
    }

    let mut sets = DisjointSets::new(topology.cells());
    let (mut order, mut spare, mut cells, mut most_stay) = (Vec::new(), Vec::new(), Vec::new(), false);
    let mut unflattened = 0;
    for mut walls in buckets {
        let (tried, sets_before) = (walls.len(), sets.count());
        if most_stay && !carver.is_traced() {
            // One pass in order compresses paths for less than the searches would, each on its own.
            if unflattened > sets.len() / 3 {
                sets.flatten();
                unflattened = 0;
            }
            walls.retain(|&wall| {
                let [a, b] = topology.cells_beside(wall as usize);
                let [a, b] = [a, b].map(|cell| sets.shortcut(cell as usize));
                a != b && sets.are_disjoint(a, b)
            });
        }
        order.clear();
        order.extend(walls.iter().map(|&wall| weight(wall) << (64 - shift) | u64::from(wall)));
        sort_by_high_half(&mut order, &mut spare);
        for next in order.chunks(256) {
            cells.clear();
            cells.extend(next.iter().map(|&entry| topology.cells_beside(entry as u32 as usize)));
            // Taking the first steps of each search ahead lets the cache misses overlap.
            cells.as_flattened_mut().iter_mut().for_each(|cell| *cell = sets.shortcut(*cell as usize) as u32);
            for (&entry, &[a, b]) in next.iter().zip(&cells) {
                if sets.union(a as usize, b as usize) {
                    carver.open(entry as u32 as usize);
                } else {
                    carver.note(Action::Keep, entry as u32 as usize);
                }
            }
        }
        carver.report(sets.len() - sets.count())?;
        unflattened += tried;
        most_stay = 2 * (sets_before - sets.count()) < tried;
    }
    Ok(())
}
