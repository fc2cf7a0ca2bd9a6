//! A contest's maze: long corridors round the goal, and then short cuts that leave the way long.

use super::{Arena, NORTH};
use crate::{
    Action, Algorithm, Bits, Cell, Grid, Maze, Parts, Result, UNWATCHED,
    base::step::Trace,
    random::{Purpose, Stream, key},
    shape::{Masked, Topology},
};

/// A short cut joins cells that were at least this many moves apart, so it makes another route.
const LEAST_SAVED: u32 = 7;

/// A maze that keeps every rule. A draft that cannot have its loops and its length is dropped.
pub(crate) fn make(grid: Grid, seed: u64, trace: &mut Trace) -> Result<Parts> {
    let (mut random, quarters) = (Stream::new(key(seed, Purpose::Contest)), (grid.rows() / 16).pow(2));
    let least_moves = 50 * grid.rows() / 16;
    loop {
        trace.clear();
        let mut draft = Draft::carve(grid, random.draw(), trace)?;
        let short_cuts = quarters * (11 + random.below(9) as u32);
        let mut walls: Vec<_> = draft.maze.walls().filter(|&cells| draft.may_open(cells)).collect();
        random.shuffle(&mut walls);
        // The first short cut parts the goal's wall from the outer one, which defeats both followers.
        let is_island = |arena: Arena| !arena.follower_arrives(true) && !arena.follower_arrives(false);
        let has_island = walls.iter().any(|&cells| draft.try_open(cells, least_moves, &is_island));
        let opened =
            walls.iter().filter(|&&cells| has_island && draft.try_open(cells, least_moves, &|_| true));
        if opened.take(short_cuts as usize - 1).count() == short_cuts as usize - 1 {
            return Ok(draft.maze.into_parts());
        }
    }
}

struct Draft<'a> {
    maze: Maze,
    trace: &'a mut Trace,
}

impl<'a> Draft<'a> {
    /// A backtracker's maze of all but the start and the goal, which opens where it is farthest away.
    fn carve(grid: Grid, seed: u64, trace: &'a mut Trace) -> Result<Self> {
        let (tiling, arena) = (grid.lattice(), Arena { side: grid.rows(), open: &Bits::default() });
        let (start, goals) = (arena.start(), arena.goals());
        let inside =
            Bits::from_fn(grid.cells(), |cell| cell != start as usize && !goals.contains(&(cell as Cell)));
        let open =
            Algorithm::Backtracker.run(&Masked { tiling, inside: Some(&inside) }, seed, trace, UNWATCHED)?;
        let mut parts =
            Parts { start: Some(start), openings: Some(Vec::new()), ..Parts::with_open(grid, open) };
        let mut open = |parts: &mut Parts, wall| {
            parts.open.set(wall);
            trace.note(Action::Open, || tiling.cells_beside(wall));
        };
        let bay = arena.ahead(start, NORTH).map(|(_, wall)| wall);
        bay.into_iter().chain(arena.walls_at_post(goals[0])).for_each(|wall| open(&mut parts, wall));

        let distances = Maze::trusted(parts.clone()).distances(start);
        let farthest = arena.gates().max_by_key(|&(_, outside, wall)| (distances[outside as usize], wall));
        let (end, _, gate) = farthest.expect("the goal has sides");
        open(&mut parts, gate);
        parts.end = Some(end);
        parts.other_ends[1] = goals.into_iter().filter(|&goal| goal != end).collect();
        Ok(Self { maze: Maze::trusted(parts), trace })
    }

    fn arena(&self) -> Arena<'_> {
        Arena { side: self.maze.grid().rows(), open: &self.maze.parts().open }
    }

    /// The walls of the start and of the goal stay.
    fn may_open(&self, cells: [Cell; 2]) -> bool {
        let arena = self.arena();
        !cells.iter().any(|cell| *cell == arena.start() || arena.goals().contains(cell))
    }

    /// Opens a wall if that is a short cut which bares no post, leaves the way long and `suits`.
    fn try_open(&mut self, [a, b]: [Cell; 2], least_moves: u32, suits: &dyn Fn(Arena) -> bool) -> bool {
        let moves = |maze: &Maze, from, to: Cell| maze.distances(from)[to as usize];
        if moves(&self.maze, a, b) < LEAST_SAVED {
            return false;
        }
        let wall = self.maze.grid().wall_between(a, b);
        self.maze.set_wall(wall, true);
        let arena = self.arena();
        let is_kept = arena.bare_posts().next().is_none()
            && moves(&self.maze, arena.start(), self.maze.end().unwrap_or_default()) >= least_moves
            && suits(arena);
        self.maze.set_wall(wall, is_kept);
        if is_kept {
            self.trace.note(Action::Open, || [a, b]);
        }
        is_kept
    }
}
