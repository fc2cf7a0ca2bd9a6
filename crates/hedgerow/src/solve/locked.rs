//! Solving with locks, by any solver: the way is cut into legs, each to the next key and the last to
//! the end, and a leg is searched in a copy of the maze whose locked doors are walls.

use super::Search;
use crate::{Bits, Cell, Lock, Maze, Solver, UNREACHABLE, base::step::Trace};

/// A bit for each lock.
type Keys = u128;

impl Maze {
    /// A cell that several legs enter counts once, which only their steps can tell.
    pub(crate) fn run_locked(&self, solver: Solver, ends: [Cell; 2], trace: &mut Trace) -> Search {
        let mut entered = Bits::new(self.grid().cells());
        let search = self.by_legs(ends, &mut |maze, from, to| {
            let mut steps = Trace(Some(Vec::new()));
            let leg = maze.run_between(solver, [from, to], &mut steps);
            steps.steps_mut().iter().for_each(|step| entered.set(step.place() as usize));
            trace.0.iter_mut().for_each(|all| all.extend_from_slice(steps.steps_mut()));
            leg
        });
        Search { visited: entered.count(), ..search }
    }

    /// Joins the paths that `search(maze, from, to)` finds for the legs. With no locks there is one.
    /// It does not count the cells that were visited.
    pub(crate) fn by_legs(
        &self,
        [start, end]: [Cell; 2],
        search: &mut dyn FnMut(&Maze, Cell, Cell) -> Search,
    ) -> Search {
        if self.locks().is_empty() {
            return search(self, start, end);
        }
        let (mut shut, mut path) = (self.shut(), vec![start]);
        let fetched = Zones::of(&shut, self.locks(), [start, end]).keys_to_fetch();
        let (mut held, mut noted) = (0 as Keys, 0);
        for errand in fetched.into_iter().map(Some).chain([None]) {
            for (nth, &lock) in self.locks().iter().enumerate() {
                if held >> nth & 1 == 0 && path[noted..].contains(&lock.key) {
                    held |= 1 << nth;
                    shut.set_wall(self.parts().doorway(lock), true);
                }
            }
            noted = path.len();
            if errand.is_some_and(|nth| held >> nth & 1 == 1) {
                continue;
            }
            let leg = search(&shut, path[noted - 1], errand.map_or(end, |nth| self.locks()[nth].key));
            let Some(cells) = &leg.path else { return leg };
            path.extend(&cells[1..]);
        }
        Search::found(Some(path), 0)
    }

    /// A copy with a wall in place of each door.
    fn shut(&self) -> Maze {
        let mut shut = self.unlocked(&Vec::from_iter(0..self.locks().len()));
        self.locks().iter().for_each(|&lock| shut.set_wall(self.parts().doorway(lock), false));
        shut
    }
}

/// The parts into which the doors cut a maze, by number: those of the ends, and of each lock's key
/// and two sides.
struct Zones {
    ends: [usize; 2],
    locks: Vec<[usize; 3]>,
}

impl Zones {
    fn of(shut: &Maze, locks: &[Lock], ends: [Cell; 2]) -> Self {
        let mut places = ends.to_vec();
        locks.iter().for_each(|lock| places.extend([lock.key, lock.door[0], lock.door[1]]));
        // A zone takes the number of the first place in it.
        let mut zones: Vec<_> = (0..places.len()).collect();
        for first in 0..places.len() {
            if zones[first] == first {
                let distances = shut.distances(places[first]);
                let is_within = |&nth: &usize| distances[places[nth] as usize] != UNREACHABLE;
                (first..places.len()).filter(is_within).for_each(|nth| zones[nth] = first);
            }
        }
        Self { ends: [zones[0], zones[1]], locks: zones[2..].as_chunks().0.to_vec() }
    }

    /// The keys that lead to the end, of which none can be spared; with no way, all that are in reach.
    fn keys_to_fetch(&self) -> Vec<usize> {
        let mut allowed = Keys::MAX;
        for nth in (0..self.locks.len()).rev() {
            if self.gather(allowed & !(1 << nth)).1 {
                allowed &= !(1 << nth);
            }
        }
        self.gather(allowed).0
    }

    /// Takes the first `allowed` key that is in reach until the end is, and says whether it came to be.
    fn gather(&self, allowed: Keys) -> (Vec<usize>, bool) {
        let (mut is_reached, mut taken) = (vec![false; 2 + 3 * self.locks.len()], Vec::new());
        let mut left = allowed;
        is_reached[self.ends[0]] = true;
        while !is_reached[self.ends[1]] {
            let mut doors = taken.iter().rev().map(|&nth: &usize| self.locks[nth]);
            let is_in_reach = |&nth: &usize| left >> nth & 1 == 1 && is_reached[self.locks[nth][0]];
            if let Some([_, a, b]) = doors.find(|&[_, a, b]| is_reached[a] != is_reached[b]) {
                (is_reached[a], is_reached[b]) = (true, true);
            } else if let Some(nth) = (0..self.locks.len()).find(is_in_reach) {
                left &= !(1 << nth);
                taken.push(nth);
            } else {
                break;
            }
        }
        (taken, is_reached[self.ends[1]])
    }
}
