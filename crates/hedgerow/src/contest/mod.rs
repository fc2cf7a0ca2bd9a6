//! Micromouse contests: their rules, and mazes that keep them.

mod make;
mod rules;

pub(crate) use self::make::make;
pub use self::rules::ContestRule;
use crate::{Bits, Cell, Maze, Parts};

/// The sides of a classic and of a half-size maze.
pub(crate) const SIDES: [u32; 2] = [16, 32];

/// Headings, clockwise.
const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;

impl Maze {
    /// The maze as a micromouse simulator takes it: with no locks and, where it has a contest's size
    /// and its recipe left the ends to the default, from the bottom left to the four centre cells.
    #[doc(hidden)]
    pub fn for_simulators(&self) -> Self {
        let (grid, mut parts) = (self.grid(), Parts { locks: Vec::new(), ..self.parts().clone() });
        let are_ends_free = self.recipe().is_some_and(|recipe| {
            recipe.start.or(recipe.end).is_none()
                && !recipe.is_designed()
                && !recipe.has_mask()
                && !recipe.is_window()
        });
        if are_ends_free
            && grid.rows() == grid.cols()
            && SIDES.contains(&grid.rows())
            && parts.is_flat_square()
        {
            let arena = Arena { side: grid.rows(), open: &self.parts().open };
            let [first, others @ ..] = arena.goals();
            (parts.start, parts.end, parts.other_ends[1]) = (Some(arena.start()), Some(first), others.into());
        }
        Self::trusted(parts)
    }
}

/// A square of square cells with an even side, seen by its open walls.
#[derive(Clone, Copy)]
struct Arena<'a> {
    side: u32,
    open: &'a Bits,
}

impl Arena<'_> {
    fn start(self) -> Cell {
        (self.side - 1) * self.side
    }

    /// In rising order.
    fn goals(self) -> [Cell; 4] {
        let first = (self.side / 2 - 1) * (self.side + 1);
        [first, first + 1, first + self.side, first + self.side + 1]
    }

    /// The neighbour on a heading and the wall before it, unless that is the outer wall.
    fn ahead(self, cell: Cell, heading: usize) -> Option<(Cell, usize)> {
        let (side, last) = (self.side, self.side - 1);
        let next = match heading {
            NORTH => cell.checked_sub(side),
            EAST => (cell % side < last).then_some(cell + 1),
            SOUTH => (cell / side < last).then_some(cell + side),
            _ => (!cell.is_multiple_of(side)).then(|| cell - 1),
        }?;
        Some((next, 2 * cell.min(next) as usize + 1 - heading % 2))
    }

    /// The neighbour on a heading, if the way to it is open.
    fn step(self, cell: Cell, heading: usize) -> Option<Cell> {
        self.ahead(cell, heading).filter(|&(_, wall)| self.open.get(wall)).map(|(next, _)| next)
    }

    /// The eight ways into the goal, each as its goal cell, the cell outside and the wall between.
    fn gates(self) -> impl Iterator<Item = (Cell, Cell, usize)> {
        let goals = self.goals();
        let sides = goals.into_iter().flat_map(|goal| (0..4).map(move |heading| (goal, heading)));
        let gates = sides.filter_map(move |(goal, heading)| Some((goal, self.ahead(goal, heading)?)));
        gates
            .filter(move |(_, (next, _))| !goals.contains(next))
            .map(|(goal, (next, wall))| (goal, next, wall))
    }

    /// The walls that meet at the post at the bottom right of a cell.
    fn walls_at_post(self, cell: Cell) -> [usize; 4] {
        let (east, row) = (2 * cell as usize, 2 * self.side as usize);
        [east, east + 1, east + 3, east + row]
    }

    /// The cells, besides the goal's first, whose post at the bottom right touches no wall.
    fn bare_posts(self) -> impl Iterator<Item = Cell> {
        let is_bare = move |&cell: &Cell| self.walls_at_post(cell).iter().all(|&wall| self.open.get(wall));
        (0..self.start()).filter(is_bare).filter(move |&cell| cell != self.goals()[0])
    }

    /// Whether a mouse that sets out northward with its left hand on the wall, or its right, enters the goal.
    fn follower_arrives(self, is_left: bool) -> bool {
        let turns = if is_left { [3, 0, 1, 2] } else { [1, 0, 3, 2] };
        let onward = |&(cell, heading): &(Cell, usize)| {
            let mut headings = turns.iter().map(|turn| (heading + turn) % 4);
            headings.find_map(|heading| Some((self.step(cell, heading)?, heading)))
        };
        // By then it has been in each cell on each heading, and goes round again.
        let longest = 4 * self.side.pow(2) as usize;
        let mut walk = std::iter::successors(Some((self.start(), NORTH)), onward).take(longest);
        walk.any(|(cell, _)| self.goals().contains(&cell))
    }
}
