//! PlacedDoors on the way through, and a key before each.
//!
//! The doors are placed while the only loops are within rooms, so each cuts the maze in two. Later
//! loops keep within the zones between the doors, and the keys are laid last.

use crate::{Bits, Cell, Lock, Maze, Parts, Solver, UNREACHABLE};

/// The fewest moves that a key adds to the way: it lies at least two cells off.
const LEAST_DETOUR: u32 = 4;

/// The doors, in order from the start.
pub(crate) struct PlacedDoors {
    doors: Vec<[Cell; 2]>,
    /// For each cell, how many doors lie between it and the start.
    pub zones: Vec<u8>,
}

impl PlacedDoors {
    /// Places `count` doors, or says how many there is room for.
    pub fn place(maze: &Maze, count: usize) -> Result<Self, usize> {
        let (detours, path) = (Detours::of(maze), maze.search(Solver::Bfs).path.unwrap_or_default());
        let mut in_room = Bits::new(maze.grid().cells());
        maze.rooms().iter().flatten().for_each(|&cell| in_room.set(cell as usize));
        let takes_door = |pair: &[Cell]| {
            pair.iter().all(|&cell| detours.is_plain(cell))
                && !pair.iter().all(|&cell| in_room.get(cell as usize))
        };
        let mut way =
            Way { longest: vec![0; path.len()], takes_door: path.windows(2).map(takes_door).collect() };
        for cell in maze.cells() {
            let longest = &mut way.longest[detours.turning(cell)];
            *longest = detours.to(cell).max(*longest);
        }
        let moves = way.spread(count)?;
        let mut zones = vec![0; maze.grid().cells()];
        for cell in maze.cells() {
            zones[cell as usize] = moves.partition_point(|&door| door < detours.turning(cell)) as u8;
        }
        Ok(Self { doors: moves.into_iter().map(|nth| [path[nth], path[nth + 1]]).collect(), zones })
    }

    /// Lays each key as far out of the way as the zone before its door allows. If loops have left a
    /// zone no detour, it says how many zones have one.
    pub fn lock(&self, maze: Maze) -> Result<Parts, usize> {
        let (detours, mut best) = (Detours::of(&maze), vec![(0, 0); self.doors.len() + 1]);
        for cell in maze.cells() {
            let best = &mut best[usize::from(self.zones[cell as usize])];
            if detours.to(cell) > best.0 {
                *best = (detours.to(cell), cell);
            }
        }
        let keyed = self.doors.iter().zip(best).filter(|(_, (detour, _))| *detour >= LEAST_DETOUR);
        let locks: Vec<_> = keyed.map(|(&door, (_, key))| Lock { key, door }).collect();
        if locks.len() < self.doors.len() {
            Err(locks.len())
        } else {
            Ok(Parts { locks, ..maze.into_parts() })
        }
    }
}

/// How each cell lies to the shortest way through.
struct Detours {
    from_start: Vec<u32>,
    from_end: Vec<u32>,
    length: u32,
    /// Cells with stairs, a bridge or a tunnel's mouth, which leave no space for a key or a door.
    taken: Bits,
}

impl Detours {
    fn of(maze: &Maze) -> Self {
        let (parts, [start, end]) = (maze.parts(), [maze.start(), maze.end()].map(Option::unwrap_or_default));
        let (from_start, from_end) = (maze.distances(start), maze.distances(end));
        debug_assert!(maze.cells().all(|cell| from_start[cell as usize] != UNREACHABLE));
        let mut taken = Bits::new(parts.grid.cells());
        let tops = parts.crossings.iter().map(|crossing| crossing.cell);
        parts.links().flatten().chain(tops).for_each(|cell| taken.set(cell as usize));
        Self { length: from_start[end as usize], from_start, from_end, taken }
    }

    fn is_plain(&self, cell: Cell) -> bool {
        !self.taken.get(cell as usize)
    }

    /// The moves that going by a cell adds, or none if no key can lie there.
    fn to(&self, cell: Cell) -> u32 {
        let detour = self.from_start[cell as usize] + self.from_end[cell as usize] - self.length;
        if self.is_plain(cell) { detour } else { 0 }
    }

    /// After how many moves one turns off the way to reach a cell.
    fn turning(&self, cell: Cell) -> usize {
        ((self.from_start[cell as usize] + self.length - self.from_end[cell as usize]) / 2) as usize
    }
}

/// The shortest way through. Move `n` leads from its cell `n` to the next.
struct Way {
    /// The longest detour that turns off at each cell.
    longest: Vec<u32>,
    /// Whether a door may stand across each move.
    takes_door: Vec<bool>,
}

impl Way {
    /// The first move that can take a door, with a detour of `least` between cell `from` and it.
    fn earliest(&self, from: usize, least: u32) -> Option<usize> {
        let turning = (from..self.longest.len()).find(|&nth| self.longest[nth] >= least)?;
        (turning..self.takes_door.len()).find(|&nth| self.takes_door[nth])
    }

    /// How many doors fit, up to `most`, with such a detour before each.
    fn room(&self, least: u32, most: usize) -> usize {
        std::iter::successors(self.earliest(0, least), |&door| self.earliest(door + 1, least))
            .take(most)
            .count()
    }

    /// The moves of `count` doors, as evenly spaced as leaves a good detour before each.
    fn spread(&self, count: usize) -> Result<Vec<usize>, usize> {
        let fitting = self.room(LEAST_DETOUR, count);
        if fitting < count {
            return Err(fitting);
        }
        // The longest detour that every key can have, bit by bit. Some of it is given up for even spacing.
        let longer =
            |best: u32, bit: u32| if self.room(best + bit, count) == count { best + bit } else { best };
        let least = ((0..30).rev().map(|bit| 1 << bit).fold(0, longer) * 2 / 3).max(LEAST_DETOUR);

        // The last move for each door that leaves room for those after it.
        let (mut latest, mut before) = (vec![0; count], self.takes_door.len());
        for latest in latest.iter_mut().rev() {
            *latest = (0..before).rfind(|&nth| self.takes_door[nth]).unwrap_or_default();
            before = (0..=*latest).rfind(|&nth| self.longest[nth] >= least).unwrap_or_default();
        }
        let (length, mut from) = (self.takes_door.len() as u64, 0);
        let place = |(nth, latest): (u64, usize)| {
            // The stretch after the last door holds no key, so it gets half a share.
            let even = (2 * nth * length / (2 * count as u64 + 1)) as usize;
            let moves = self.earliest(from, least).unwrap_or(latest)..=latest;
            let door = moves.filter(|&door| self.takes_door[door]).min_by_key(|door| door.abs_diff(even));
            from = door.unwrap_or(latest) + 1;
            from - 1
        };
        Ok((1..).zip(latest).map(place).collect())
    }
}
