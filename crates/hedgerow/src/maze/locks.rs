//! Locked doors and their keys, as parts of a maze.

use crate::{Cell, Maze, Parts};

/// The most locks of one maze.
pub const MAX_KEYS: usize = 99;

/// A door across a passage, and where its key lies. Whoever enters that cell has the key for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lock {
    /// The cell of the key.
    pub key: Cell,
    /// The neighbours between which the door stands. A recipe puts the one nearer the start first.
    pub door: [Cell; 2],
}

impl Maze {
    /// The locks, in the order of use. Solvers respect them; all else takes a door for a passage.
    ///
    /// ```
    /// let maze = hedgerow::Recipe::new(12, 12).keys(2).seed(7).generate()?;
    /// let path = maze.search(hedgerow::Solver::Bfs).path.unwrap();
    /// let first_at = |cell| path.iter().position(|&on| on == cell).unwrap();
    /// assert!(maze.locks().iter().all(|lock| first_at(lock.key) < first_at(lock.door[1])));
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn locks(&self) -> &[Lock] {
        &self.parts.locks
    }

    /// The maze as it is to someone who holds the keys of these locks, by their places in the list.
    pub fn unlocked(&self, held: &[usize]) -> Self {
        let left = self.locks().iter().enumerate().filter(|(nth, _)| !held.contains(nth));
        Self::trusted(Parts { locks: left.map(|(_, &lock)| lock).collect(), ..self.parts.clone() })
    }
}

impl Parts {
    /// The number of the open wall in which a door stands.
    pub(crate) fn doorway(&self, Lock { door: [a, b], .. }: Lock) -> Option<usize> {
        let are_cells = self.contains(a) && self.contains(b);
        are_cells.then(|| self.grid.wall_between(a, b)).flatten().filter(|&wall| self.open.get(wall))
    }

    /// Whether each key lies in the maze, and each door has a passage to itself.
    pub(super) fn locks_fit(&self) -> bool {
        self.locks.iter().enumerate().all(|(nth, &lock)| {
            let is_own = |wall| self.locks[..nth].iter().all(|&other| self.doorway(other) != Some(wall));
            self.contains(lock.key) && self.doorway(lock).is_some_and(is_own)
        })
    }
}
