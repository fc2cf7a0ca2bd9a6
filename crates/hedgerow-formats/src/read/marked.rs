//! From what a source marks, and what the user asks, to one start and one end.

use hedgerow::{Cell, Grid, Maze, Parts, Search, Solver};

use super::{Answer, Options};
use crate::{Error, Result};

/// The starts, then the ends. Several of either mean the nearest pair.
pub(crate) type Marks = [Vec<Cell>; 2];

/// What a source shows of its ends.
#[derive(Clone, Debug, Default)]
pub(crate) struct Clues {
    pub marks: Marks,
    /// The middle of each gap in the outer wall, in reading order.
    pub gaps: Vec<Cell>,
    /// How far from a gap a mark may be, and still be that gap's own.
    pub reach: u32,
}

impl Clues {
    /// The candidates for each end, with `given` in place of the marks; none where that is unclear.
    pub fn candidates(&self, grid: Grid, given: [Option<Cell>; 2]) -> Marks {
        if grid.cells() == 1 {
            return [vec![0], vec![0]];
        }
        let mut ends =
            [0, 1].map(|nth| given[nth].map_or_else(|| self.marks[nth].clone(), |cell| vec![cell]));
        let is_near = |a: Cell, b: Cell| {
            let (a, b) = (grid.position(a), grid.position(b));
            a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) <= self.reach
        };
        let is_taken =
            |gap| self.marks.iter().flatten().chain(given.iter().flatten()).any(|&end| is_near(end, gap));
        let gaps = if self.gaps.len() <= 2 { &self.gaps[..] } else { &[] };
        let free: Vec<Cell> = gaps.iter().copied().filter(|&gap| !is_taken(gap)).collect();
        let is_marked = self.marks.iter().any(|marks| !marks.is_empty());
        let known = ends.each_ref().map(|end| !end.is_empty());
        for nth in (0..2).filter(|&nth| !known[nth]) {
            ends[nth].extend(match free[..] {
                [gap] if known[1 - nth] => Some(gap),
                [_, _] if !is_marked => Some(free[nth]),
                _ => None,
            });
        }
        ends
    }

    /// Says which of the ends are taken from gaps, if any is.
    pub fn account(&self, grid: Grid, options: &Options) -> Option<String> {
        let (ends, is_given) =
            (self.candidates(grid, [None; 2]), [options.start, options.end].map(|at| at.is_some()));
        let is_found = |nth: usize| !ends[nth].is_empty() || is_given[1 - nth] && self.gaps.len() == 1;
        let is_gap = |nth: usize| {
            !self.gaps.is_empty() && !is_given[nth] && self.marks[nth].is_empty() && is_found(nth)
        };
        let which = match [0, 1].map(is_gap) {
            [false, false] => return None,
            [true, true] => "the ends are not marked, and are taken to be the two gaps",
            [true, false] => "the start is not marked, and is taken to be the gap",
            [false, true] => "the end is not marked, and is taken to be the gap",
        };
        Some(format!("{which} in the outer wall"))
    }

    /// Whether both ends would be clear, with these marks.
    pub fn has_ends(&self, grid: Grid, marks: &Marks) -> bool {
        Self { marks: marks.clone(), ..self.clone() }
            .candidates(grid, [None; 2])
            .iter()
            .all(|end| !end.is_empty())
    }

    /// As [`candidates`](Self::candidates), or an error that says what was found and what to pass.
    pub fn require(&self, grid: Grid, given: [Option<Cell>; 2], unit: &str) -> Result<Marks> {
        let ends = self.candidates(grid, given);
        let [start, end] = [("start", "ROW,COL"), ("end", "ROW,COL")];
        let (missing, advice, options) = match ends.each_ref().map(Vec::is_empty) {
            [false, false] => return Ok(ends),
            [true, true] => ("the start and the end are", "{} and {}", &[start, end][..]),
            [true, false] => ("the start is", "{}", &[start][..]),
            [false, true] => ("the end is", "{}", &[end][..]),
        };
        let listed: Vec<_> = self.gaps.iter().take(4).map(|&gap| grid.position(gap).to_string()).collect();
        let gaps = match self.gaps.len() {
            0 => "there are no gaps in an outer wall to go by".to_owned(),
            1 => format!("the outer wall has one gap, at {}", listed[0]),
            count @ ..=4 => format!("the outer wall has {count} gaps, at {}", listed.join(" and ")),
            count => format!("the outer wall has {count} gaps"),
        };
        let error = Error::unsupported(format!("{missing} not marked, and {gaps}")).about(options[0].0);
        Err(error.remedy_with(&format!("pass {advice}, in {unit} from 0"), options))
    }
}

/// Searches between the nearest pair of `starts` and `ends`, neither of which is empty.
pub(super) fn search(maze: &Maze, [starts, ends]: &Marks, method: Option<Solver>) -> (Search, [Cell; 2]) {
    let (method, mut pair) = (method.unwrap_or(Solver::Bfs), [starts[0], ends[0]]);
    if starts.len() + ends.len() > 2 {
        let nearest = maze.search_nearest(starts, ends);
        let Some(path) = &nearest.path else { return (nearest, pair) };
        pair = [path[0], path[path.len() - 1]];
        if method == Solver::Bfs && maze.locks().is_empty() {
            return (nearest, pair);
        }
    }
    (maze.search_between(method, pair[0], pair[1]), pair)
}

/// A maze of cells whose ends are still to be settled.
#[derive(Clone, Debug)]
pub(crate) struct MarkedMaze {
    pub maze: Maze,
    pub clues: Clues,
    /// How its shape was read, if that is not the whole rectangle.
    pub shape: Option<String>,
}

impl MarkedMaze {
    /// The maze that a source shows. The openings of `parts` are its gaps.
    pub fn new(parts: Parts, mut marks: Marks) -> Result<Self> {
        marks.iter_mut().for_each(|marks| marks.retain(|&cell| parts.contains(cell)));
        let clues = Clues { marks, gaps: parts.gaps().map(|gap| gap.cell).collect(), reach: 0 };
        Ok(Self { maze: Maze::new(parts)?, clues, shape: None })
    }

    /// A maze that says where its ends are.
    pub fn of(maze: Maze) -> Self {
        Self { clues: Clues { marks: maze.parts().marks(), ..Clues::default() }, maze, shape: None }
    }

    /// For a drawing. If it opens just where Hedgerow draws the doors of its two marks, those are
    /// doors, which the formats for data do not show.
    pub fn with_usual_doors(self) -> Result<Self> {
        let [&[start], &[end]] = self.clues.marks.each_ref().map(Vec::as_slice) else { return Ok(self) };
        Ok(Self { maze: self.maze.with_usual_doors([start, end]).unwrap_or(self.maze), ..self })
    }

    fn given(&self, options: &Options) -> Result<[Option<Cell>; 2]> {
        let [start, end] =
            [options.start, options.end].map(|at| at.map(|at| self.maze.cell_at(at)).transpose());
        Ok([start?, end?])
    }

    pub fn solve(&self, options: &Options) -> Result<Answer> {
        let grid = self.maze.grid();
        let ends = self.clues.require(grid, self.given(options)?, "cells")?;
        let (search, ends) = search(&self.maze, &ends, options.method);
        Ok(Answer { search, grid, ends, unit: "cells", places: self.maze.cell_count(), read_as: None })
    }

    /// The maze, with whichever of its ends are clear. Of several, the nearest pair comes first.
    pub fn into_maze(self, options: &Options) -> Result<Maze> {
        let (marks, mut maze) = (self.clues.candidates(self.maze.grid(), self.given(options)?), self.maze);
        if marks == maze.parts().marks() {
            return Ok(maze);
        } else if marks.iter().any(|cells| cells.len() > 1) {
            return maze.with_marks(marks);
        }
        let [start, end] = marks.map(|cells| Some(maze.position(*cells.first()?)));
        maze.set_ends(start, end).map(|()| maze)
    }
}
