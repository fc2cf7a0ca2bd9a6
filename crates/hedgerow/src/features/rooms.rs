//! Rooms: blocks of cells with no walls inside.

use super::{Levels, Splice};
use crate::{
    Bits, Cell, Error, Progress, Result, RoomSize,
    base::progress::{stage, tick},
    random::Stream,
    shape::{Tiling, Topology},
};

const RANDOM_TRIES: usize = 32;

/// The height and width of the smallest room.
fn smallest(size: Option<RoomSize>) -> [u32; 2] {
    [size.map_or(2, |size| size.least); 2]
}

/// Opens `count` rooms that do not touch.
pub(super) fn add(
    splice: &mut Splice<impl Tiling>,
    count: usize,
    size: Option<RoomSize>,
    progress: Progress,
) -> Result<()> {
    let levels = splice.levels;
    let mut rooms = scatter(levels, count, size, &mut splice.random, &stage(progress, 0, 3))?;
    if rooms.len() < count {
        rooms = pack(levels, [count, usize::MAX], size, &stage(progress, 1, 3))?;
        splice.random.shuffle(&mut rooms);
        rooms.truncate(count);
    }
    for (nth, room) in rooms.iter().enumerate() {
        tick(&stage(progress, 2, 3), nth, count)?;
        for &cell in room {
            splice.taken.set(cell as usize);
            for side in levels.neighbours(cell).filter(|side| room.binary_search(&side.cell).is_ok()) {
                splice.force(cell, side);
            }
        }
    }
    splice.parts.rooms = rooms;
    Ok(())
}

/// Up to `count` rooms of random sizes at random places. Where the maze is too crowded for that, a
/// room takes the first place that has space for the smallest.
fn scatter(
    levels: Levels<impl Tiling>,
    count: usize,
    size: Option<RoomSize>,
    random: &mut Stream,
    progress: Progress,
) -> Result<Vec<Vec<Cell>>> {
    let (mut site, cells) = (Site::new(levels), levels.cells());
    let suited = ((levels.member_count() / count).isqrt() / 2).clamp(2, 8) as u32;
    let RoomSize { least, most } = size.unwrap_or((2..=suited).into());
    let mut unscanned = 0..cells;
    for placed in 0..count {
        tick(progress, placed, count)?;
        let mut is_placed = (0..RANDOM_TRIES).any(|_| {
            let first = random.below(cells);
            site.take(first, [(); 2].map(|()| least + random.below((most - least + 1) as usize) as u32))
        });
        while !is_placed {
            let Some(first) = unscanned.next() else { return Ok(site.rooms) };
            tick(&|_, _| progress(placed as u64, count as u64), first, cells)?;
            is_placed = site.take(first, smallest(size));
        }
    }
    Ok(site.rooms)
}

/// From `least` to `most` of the smallest rooms, each at the first place with space. No seed changes them.
pub(super) fn pack(
    levels: Levels<impl Tiling>,
    [least, most]: [usize; 2],
    size: Option<RoomSize>,
    progress: Progress,
) -> Result<Vec<Vec<Cell>>> {
    let mut site = Site::new(levels);
    for first in 0..levels.cells() {
        tick(progress, first, levels.cells())?;
        if site.take(first, smallest(size)) && site.rooms.len() == most {
            break;
        }
    }
    if site.rooms.len() < least {
        let error = Error::impossible(format!("only {} of {least} rooms fit", site.rooms.len()));
        let advice = if size.is_some() { "fewer or smaller ones" } else { "fewer" };
        return Err(error.about("rooms").remedy(format!("ask for {advice}, or a larger maze")));
    }
    Ok(site.rooms)
}

/// The rooms chosen so far.
struct Site<'a, T> {
    levels: Levels<'a, T>,
    taken: Bits,
    rooms: Vec<Vec<Cell>>,
}

impl<'a, T: Tiling> Site<'a, T> {
    fn new(levels: Levels<'a, T>) -> Self {
        Self { levels, taken: Bits::new(levels.cells()), rooms: Vec::new() }
    }

    /// Adds the room of this size whose first cell is `first`, if it fits.
    fn take(&mut self, first: usize, [height, width]: [u32; 2]) -> bool {
        let (levels, on_floor) = (self.levels, first % self.levels.floor.cells());
        // Most places for a large room fail at a corner, before its cells are listed.
        let (tiling, (top, left)) = (levels.floor.tiling, levels.floor.tiling.position(on_floor as Cell));
        let is_free = |[down, right]: [u32; 2]| {
            let cell = tiling.cell_at(top + down, left + right).map(|cell| cell as usize + first - on_floor);
            cell.is_some_and(|cell| levels.contains(cell as Cell) && !self.taken.get(cell))
        };
        let corners = [[0, 0], [0, width - 1], [height - 1, 0], [height - 1, width - 1]];
        if !corners[..if tiling.hub().is_some() { 1 } else { 4 }].iter().copied().all(is_free) {
            return false;
        }
        let Some(mut room) = levels.floor.tiling.patch(on_floor as Cell, height, width) else { return false };
        room.iter_mut().for_each(|cell| *cell += (first - on_floor) as Cell);
        let is_apart = |cell| levels.neighbours(cell).all(|side| !self.taken.get(side.cell as usize));
        let fits = room.iter().all(|&cell| levels.contains(cell) && is_apart(cell));
        if fits {
            crate::base::sort::sort(&mut room);
            room.iter().for_each(|&cell| self.taken.set(cell as usize));
            self.rooms.push(room);
        }
        fits
    }
}
