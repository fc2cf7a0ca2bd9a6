use super::{
    effort,
    squares::{Squares, at_least},
};
use crate::{
    Bits, Cell, Maze, Solver,
    maze::passages::{Passages, with_passages},
    shape::{Tiling, Topology, with_tiling},
    solve::{Sweep, pruned},
};

/// What [`Maze::stats`] measures. Those about the solution are `None` where there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Stats {
    /// Cells, less those outside a mask.
    pub cells: usize,
    /// Opened walls, stairs and tunnels.
    pub passages: usize,
    /// Parts with no way between them.
    pub components: usize,
    /// Independent loops: the passages that could close without cutting anything off.
    pub loops: usize,
    /// Whether there is exactly one path between any two cells.
    pub perfect: bool,
    /// Whether a path leads from the start to the end; `None` if the maze lacks either.
    pub solvable: Option<bool>,
    /// Cells with one passage.
    pub dead_ends: usize,
    /// Cells with three passages or more.
    pub junctions: usize,
    /// Moves on a shortest path from the start to the end.
    pub solution_length: Option<usize>,
    /// Changes of heading on that path.
    pub turns: Option<usize>,
    /// Moves on the longest path between any two cells. With loops that is NP-hard, so it is `None`.
    pub longest_path: Option<usize>,
    /// The moves that a model of a person is expected to make, right and wrong, from the easier end.
    pub difficulty: Option<u64>,
}

impl Maze {
    /// Counts and measures the maze, in O(cells) time and under a byte a cell.
    ///
    /// ```
    /// let stats = hedgerow::Recipe::new(20, 40).generate()?.stats();
    /// assert_eq!((stats.passages, stats.loops, stats.perfect), (799, 0, true));
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn stats(&self) -> Stats {
        let (cells, passages) = (self.cell_count(), self.parts().open.count() + self.parts().links().count());
        let by_words =
            Squares::of_flat(self.parts()).and_then(|squares| Survey::by_words(squares, cells, passages));
        let survey = by_words.unwrap_or_else(|| Survey::by_cells(self, cells, passages));
        let (loops, longest_path) = (passages + survey.components - cells, survey.longest_path);
        let mut difficulty = 0;
        let mut leg = |maze: &Maze, from, to| {
            let search = match Squares::of_flat(maze.parts()) {
                Some(squares) => pruned::path(squares, [from, to]),
                None => maze.search_between(Solver::Bfs, from, to),
            };
            difficulty += search.path.as_ref().map_or(0, |path| maze.difficulty(path, loops > 0));
            search
        };
        let path = self.start().zip(self.end()).and_then(|ends| self.by_legs(ends.into(), &mut leg).path);
        Stats {
            cells,
            passages,
            components: survey.components,
            loops,
            perfect: survey.components == 1 && loops == 0,
            solvable: self.start().and(self.end()).map(|_| path.is_some()),
            dead_ends: survey.dead_ends,
            junctions: survey.junctions,
            solution_length: path.as_ref().map(|path| path.len() - 1),
            turns: path.as_ref().map(|path| self.turns(path)),
            longest_path,
            difficulty: path.map(|_| difficulty),
        }
    }

    fn difficulty(&self, path: &[Cell], has_loops: bool) -> u64 {
        let (spot, [start, end]) = (|cell| effort::spot(self.grid(), cell), [path[0], path[path.len() - 1]]);
        if has_loops {
            let walk = |ends| with_passages!(self, |maze| effort::walked_moves(maze, spot, ends));
            return walk([start, end]).min(walk([end, start]));
        }
        let [forward, backward] = match Squares::of_flat(self.parts()) {
            Some(maze) => {
                let open = &maze.trunk(&[start, end], effort::GLANCE as usize);
                effort::wrong_cells_left(&maze.with(open), spot, path)
            }
            None => with_passages!(self, |maze| effort::wrong_cells(maze, spot, path)),
        };
        path.len() as u64 - 1 + (forward.min(backward) + effort::SURE / 2) / effort::SURE
    }

    fn turns(&self, path: &[Cell]) -> usize {
        let grid = self.grid();
        if let Some(net) = grid.net() {
            // Headings turn with the faces of a cube, but a way straight on still leaves by the facing side.
            let side = |from, to| net.sides(from).position(|side| side.cell == to).unwrap_or(0);
            return path.windows(3).filter(|way| side(way[1], way[0]) + side(way[1], way[2]) != 3).count();
        }
        let heading = |from: Cell, to: Cell| {
            let (a, b) = (grid.position(from), grid.position(to));
            let sideways = with_tiling!(grid, |tiling| tiling.sideways(grid.split(from).1, grid.split(to).1));
            (a.level.cmp(&b.level), a.row.cmp(&b.row), sideways)
        };
        path.windows(3).filter(|cells| heading(cells[0], cells[1]) != heading(cells[1], cells[2])).count()
    }
}

struct Survey {
    components: usize,
    dead_ends: usize,
    junctions: usize,
    longest_path: Option<usize>,
}

impl Survey {
    /// Of a maze that has `count` cells and so many `passages`.
    fn by_cells(maze: &Maze, count: usize, passages: usize) -> Self {
        with_passages!(maze, |ways| {
            let (mut dead_ends, mut junctions) = (0, 0);
            let cells = maze.cells().inspect(|&cell| {
                let degree = ways.degree(cell);
                dead_ends += usize::from(degree == 1);
                junctions += usize::from(degree > 2);
            });
            let (components, longest_path) = components_and_longest_path(ways, cells, count, passages);
            Self { components, dead_ends, junctions, longest_path }
        })
    }

    /// Searches only what is left after some rounds of filling dead ends, if any is. A round keeps every
    /// loop, and takes a cell from each end of the longest path.
    fn by_words(maze: Squares, count: usize, passages: usize) -> Option<Self> {
        let rounds = 2 * maze.rounds();
        let left = maze.unfilled(Bits::new(maze.cells()), rounds);
        let (count_left, open) = (Some(left.count()).filter(|&count| count > 0)?, maze.passages_among(&left));
        drop(left);
        let (cells, passages_left) = (open.ones().map(|wall| (wall / 2) as Cell), open.count());
        let (components, longest_path) =
            components_and_longest_path(&maze.with(&open), cells, count_left, passages_left);
        drop(open);
        let loops = passages_left + components - count_left;
        Some(Self {
            components: count + loops - passages,
            dead_ends: maze.cells_where(|sides| at_least(sides)[0] & !at_least(sides)[1]).count(),
            junctions: maze.cells_where(|sides| at_least(sides)[2]).count(),
            longest_path: longest_path.map(|moves| moves + 2 * rounds),
        })
    }
}

/// Of a maze that has `count` cells and so many `passages`. Among `cells` is an end of each passage.
fn components_and_longest_path(
    maze: &impl Passages,
    cells: impl Iterator<Item = Cell>,
    count: usize,
    passages: usize,
) -> (usize, Option<usize>) {
    // In each component that has a passage, a cell farthest from some other.
    let (mut reached, mut sweep, mut tips) = (0, Sweep::new(maze.cells()), Vec::new());
    for cell in cells {
        if !sweep.has_reached(cell) && maze.degree(cell) > 0 {
            let (tip, _) = sweep.run(maze, &[cell], |_, _| {
                reached += 1;
                true
            });
            tips.push(tip);
        }
    }
    drop(sweep);
    // Any other cell is a component by itself.
    let components = tips.len() + count - reached;
    (components, (passages + components == count).then(|| longest_path(maze, &tips)))
}

/// In a tree, the cell farthest from any cell is one end of a longest path.
fn longest_path(passages: &impl Passages, tips: &[Cell]) -> usize {
    let mut sweep = Sweep::new(passages.cells());
    tips.iter().map(|&tip| sweep.farthest(passages, tip).1 as usize).max().unwrap_or(0)
}
