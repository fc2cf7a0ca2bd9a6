use super::effort;
use crate::{
    Cell, Maze, Solver,
    maze::passages::{Passages, with_passages},
    shape::{Tiling, Topology, with_tiling},
    solve::Sweep,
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
    /// Counts and measures the maze, in O(cells) time and two bits a cell.
    ///
    /// ```
    /// let stats = hedgerow::Recipe::new(20, 40).generate()?.stats();
    /// assert_eq!((stats.passages, stats.loops, stats.perfect), (799, 0, true));
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn stats(&self) -> Stats {
        let (cells, passages) = (self.cell_count(), self.parts().open.count() + self.parts().links().count());
        let survey = with_passages!(self, |passages| survey(passages, self.cells()));
        let loops = passages + survey.components - cells;
        let longest_path =
            (loops == 0).then(|| with_passages!(self, |passages| longest_path(passages, &survey.tips)));
        let mut difficulty = 0;
        let mut leg = |maze: &Maze, from, to| {
            let search = maze.search_between(Solver::Bfs, from, to);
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
        with_passages!(self, |maze| match has_loops {
            true => effort::walked_moves(maze, spot, [start, end]).min(effort::walked_moves(
                maze,
                spot,
                [end, start]
            )),
            false => {
                let [forward, backward] = effort::wrong_cells(maze, spot, path);
                path.len() as u64 - 1 + (forward.min(backward) + effort::SURE / 2) / effort::SURE
            }
        })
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

#[derive(Default)]
struct Survey {
    components: usize,
    dead_ends: usize,
    junctions: usize,
    /// In each component that has a passage, a cell farthest from some other.
    tips: Vec<Cell>,
}

fn survey(passages: &impl Passages, cells: impl Iterator<Item = Cell>) -> Survey {
    let (mut survey, mut sweep) = (Survey::default(), Sweep::new(passages.cells()));
    for cell in cells {
        let degree = passages.degree(cell);
        survey.dead_ends += usize::from(degree == 1);
        survey.junctions += usize::from(degree > 2);
        if !sweep.has_reached(cell) {
            survey.components += 1;
            survey.tips.extend((degree > 0).then(|| sweep.farthest(passages, cell).0));
        }
    }
    survey
}

/// In a tree, the cell farthest from any cell is one end of a longest path.
fn longest_path(passages: &impl Passages, tips: &[Cell]) -> usize {
    let mut sweep = Sweep::new(passages.cells());
    tips.iter().map(|&tip| sweep.farthest(passages, tip).1 as usize).max().unwrap_or(0)
}
