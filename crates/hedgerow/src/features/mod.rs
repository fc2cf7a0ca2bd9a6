//! What is added to a perfect maze after its generator: rooms, stairs, crossings, loops and keys.
//! Working on the result is what lets each combine with every algorithm.

pub(crate) mod keys;
mod loops;
mod rooms;
mod splice;
mod stairs;
mod weave;

use std::ops::Range;

use self::splice::Splice;
use crate::{
    Cell, Parts, Progress, Recipe, Result, UNWATCHED,
    base::{
        progress::{in_pieces, stage, stages},
        step::Trace,
    },
    random::{Purpose, Stream, key},
    shape::{Masked, Side, Tiling, Topology},
};

/// Whether a recipe has rooms, stairs or crossings.
pub(crate) fn is_spliced(recipe: &Recipe) -> bool {
    recipe.rooms > 0 || recipe.levels > 1 || !recipe.weave.is_zero()
}

pub(crate) fn has_loops(recipe: &Recipe) -> bool {
    !recipe.braid.is_zero() || !recipe.percolation.is_zero()
}

/// Adds the rooms, stairs and crossings.
pub(crate) fn splice(
    floor: Masked<impl Tiling>,
    parts: &mut Parts,
    recipe: &Recipe,
    seed: u64,
    trace: &mut Trace,
    progress: Progress,
) -> Result<()> {
    let levels = Levels { floor, count: recipe.levels as usize };
    let (has_rooms, has_stairs, has_weave) = (recipe.rooms > 0, recipe.levels > 1, !recipe.weave.is_zero());
    let mut next = stages(progress, &[has_rooms, has_stairs, has_weave, true]);
    let mut splice = Splice::new(levels, parts, Stream::new(key(seed, Purpose::Features)), trace);
    if has_rooms {
        rooms::add(&mut splice, room_count(recipe), recipe.room_size, &next())?;
    }
    if has_stairs {
        stairs::add(&mut splice, &next())?;
    }
    if has_weave {
        weave::add(&mut splice, recipe.weave, &next())?;
    }
    splice.finish(&next())
}

/// Adds the braid and the percolation. With `zones`, a wall opens only between cells of one zone.
pub(crate) fn add_loops(
    floor: Masked<impl Tiling>,
    parts: &mut Parts,
    zones: Option<&[u8]>,
    recipe: &Recipe,
    seed: u64,
    trace: &mut Trace,
    progress: Progress,
) -> Result<()> {
    let levels = Levels { floor, count: recipe.levels as usize };
    let [has_braid, has_percolation] = [recipe.braid, recipe.percolation].map(|share| !share.is_zero());
    let mut next = stages(progress, &[has_braid, has_percolation]);
    if has_braid {
        loops::braid(
            &levels,
            parts,
            zones,
            recipe.braid,
            Stream::new(key(seed, Purpose::Braid)),
            trace,
            &next(),
        )?;
    }
    if has_percolation {
        loops::percolate(
            &levels,
            parts,
            zones,
            recipe.percolation,
            key(seed, Purpose::Percolation),
            trace,
            &next(),
        )?;
    }
    Ok(())
}

/// Refuses a recipe with rooms if [`splice()`] could for some seed.
pub(crate) fn check_rooms(floor: Masked<impl Tiling>, recipe: &Recipe) -> Result<()> {
    let (levels, count) = (Levels { floor, count: recipe.levels as usize }, room_count(recipe));
    rooms::pack(levels, [count, count], recipe.room_size, UNWATCHED).map(drop)
}

fn room_count(recipe: &Recipe) -> usize {
    recipe.rooms.try_into().unwrap_or(usize::MAX)
}

/// All the levels as one topology, with nothing between them.
#[derive(Clone, Copy)]
struct Levels<'a, T> {
    floor: Masked<'a, T>,
    count: usize,
}

impl<T: Tiling> Levels<'_, T> {
    /// The level of a cell or wall, where each level has `each`, and its number within that level.
    #[inline(always)]
    fn split(number: usize, each: usize) -> (usize, usize) {
        if number < each { (0, number) } else { (number / each, number % each) }
    }

    /// The cells that `wanted` lists from each piece of the maze, shuffled.
    fn shuffled(
        &self,
        mut wanted: impl FnMut(Range<usize>, &mut Vec<Cell>),
        random: &mut Stream,
        progress: Progress,
    ) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        in_pieces(self.cells(), &stage(progress, 0, 2), |piece| wanted(piece, &mut cells))?;
        random.shuffle_with(&mut cells, &stage(progress, 1, 2)).map(|()| cells)
    }
}

impl<T: Tiling> Topology for Levels<'_, T> {
    fn cells(&self) -> usize {
        self.count * self.floor.cells()
    }

    fn walls(&self) -> usize {
        self.count * self.floor.walls()
    }

    fn contains(&self, cell: Cell) -> bool {
        self.floor.contains(Self::split(cell as usize, self.floor.cells()).1 as Cell)
    }

    fn member_count(&self) -> usize {
        self.count * self.floor.member_count()
    }

    #[inline]
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        let (level, on_floor) = Self::split(cell as usize, self.floor.cells());
        let (first_wall, on_floor) = (level * self.floor.walls(), on_floor as Cell);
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
        self.floor.is_wall(Self::split(wall, self.floor.walls()).1)
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        let (level, on_floor) = Self::split(wall, self.floor.walls());
        let (first, [a, b]) = ((level * self.floor.cells()) as Cell, self.floor.cells_beside(on_floor));
        [first + a, first + b]
    }
}
