//! What is added to a perfect maze after its generator: rooms, stairs, crossings and loops. Working
//! on the result is what lets each combine with every algorithm.

mod loops;
mod rooms;
mod splice;
mod stairs;
mod weave;

use self::splice::Splice;
use crate::{
    Cell, Parts, Recipe, Result,
    base::step::Trace,
    random::{Purpose, Stream, key},
    shape::{Masked, Side, Tiling, Topology},
};

pub(crate) fn add<T: Tiling>(
    floor: Masked<T>,
    parts: &mut Parts,
    recipe: &Recipe,
    seed: u64,
    trace: &mut Trace,
) -> Result<()> {
    let levels = Levels { floor, count: parts.grid.levels() as usize };
    if recipe.rooms > 0 || levels.count > 1 || !recipe.weave.is_zero() {
        let mut splice = Splice::new(levels, parts, Stream::new(key(seed, Purpose::Features)), trace);
        rooms::add(&mut splice, recipe.rooms.try_into().unwrap_or(usize::MAX))?;
        stairs::add(&mut splice);
        weave::add(&mut splice, recipe.weave);
        splice.finish();
    }
    if !recipe.braid.is_zero() {
        loops::braid(&levels, parts, recipe.braid, Stream::new(key(seed, Purpose::Braid)), trace);
    }
    if !recipe.percolation.is_zero() {
        loops::percolate(&levels, parts, recipe.percolation, key(seed, Purpose::Percolation), trace);
    }
    Ok(())
}

/// All the levels as one topology, with nothing between them.
#[derive(Clone, Copy)]
struct Levels<'a, T> {
    floor: Masked<'a, T>,
    count: usize,
}

impl<T: Tiling> Topology for Levels<'_, T> {
    fn cells(&self) -> usize {
        self.count * self.floor.cells()
    }

    fn walls(&self) -> usize {
        self.count * self.floor.walls()
    }

    fn contains(&self, cell: Cell) -> bool {
        self.floor.contains(cell % self.floor.cells() as Cell)
    }

    fn member_count(&self) -> usize {
        self.count * self.floor.member_count()
    }

    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        let (level, on_floor) = (cell / self.floor.cells() as Cell, cell % self.floor.cells() as Cell);
        let first_wall = level as usize * self.floor.walls();
        self.floor.sides(on_floor).map(move |side| {
            Side::new(
                side.exists,
                side.cell.wrapping_add(cell - on_floor),
                side.wall.wrapping_add(first_wall),
            )
        })
    }

    #[inline(always)]
    fn is_wall(&self, wall: usize) -> bool {
        self.floor.is_wall(wall % self.floor.walls())
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        let first = (wall / self.floor.walls() * self.floor.cells()) as Cell;
        self.floor.cells_beside(wall % self.floor.walls()).map(|cell| first + cell)
    }
}
