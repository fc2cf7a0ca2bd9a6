use std::ops::Deref;

use hedgerow::{
    Bits, Block, BlockGrid, Cell, Doors, Grid, IntoProgress, Maze, Parts, Progress, Recipe, Result, Seed,
    Shape, Solver, TileGrid, Tiles,
};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    Array, Question, Questions, Sampler, Score, Solved, Unit,
    filter::{Found, Scratch},
    sampler::CheckedSampler,
    solved::Series,
    to_arrays::{self, colour, paint, spread_walls, wall_flag},
};

/// Solved mazes of one size, at two bits a cell. Methods that take `i` panic if it is past the last.
///
/// Its ends and paths are those of [`Solved`], and its prompts those of [`Questions`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    sampler: Sampler,
    solved: Solved,
}

impl Deref for Batch {
    type Target = Solved;

    fn deref(&self) -> &Solved {
        &self.solved
    }
}

impl Sampler {
    /// Makes and solves mazes `first`, `first + 1`, … on all threads. O(count · cells).
    ///
    /// # Errors
    /// If the options do not suit a batch, no maze passes the filters, or it cannot fit in memory.
    pub fn batch<'a>(&self, first: u64, count: usize, progress: impl IntoProgress<'a>) -> Result<Batch> {
        let series = MazeSeries {
            sampler: self.checked_for_batch()?,
            seed: self.seed(),
            is_unique: self.filter.unique,
        };
        let solved = Solved::part_of(&series, first, count, progress.into_progress())?;
        Ok(Batch { sampler: self.clone(), solved })
    }
}

struct MazeSeries {
    sampler: CheckedSampler,
    seed: Seed,
    is_unique: bool,
}

impl Series for MazeSeries {
    type Item = Maze;

    fn grid(&self) -> Grid {
        self.sampler.grid
    }

    fn bits(&self) -> usize {
        self.sampler.grid.walls()
    }

    fn patience(&self) -> Option<usize> {
        self.is_unique.then_some(self.sampler.tries)
    }

    fn item(&self, index: u64, scratch: &mut Scratch, progress: Progress) -> Result<Found<Maze>> {
        self.sampler.maze(self.seed, index, scratch, progress)
    }

    fn walls(maze: &Maze) -> &Bits {
        &maze.parts().open
    }

    fn path(maze: &Maze, _: &mut Scratch) -> Vec<Cell> {
        maze.search(Solver::Bfs).path.expect("a generated maze is connected")
    }
}

impl Batch {
    /// The series that the mazes are from.
    pub fn sampler(&self) -> &Sampler {
        &self.sampler
    }

    /// Maze `i`, made again from its seed.
    pub fn maze<'a>(&self, i: usize, progress: impl IntoProgress<'a>) -> Result<Maze> {
        self.recipe(i).generate_with(progress.into_progress())
    }

    /// The id of maze `i`.
    pub fn id(&self, i: usize) -> String {
        self.recipe(i).id().expect("a batch has no masks")
    }

    fn recipe(&self, i: usize) -> Recipe {
        let ends = self.ends_of(i).map(|cell| self.grid().position(cell));
        self.sampler.recipe_of(self.seed(i), ends)
    }

    /// The id of every maze.
    pub fn ids<'a>(&self, progress: impl IntoProgress<'a>) -> Result<Vec<String>> {
        let progress = progress.into_progress();
        let id = |i| self.report_at(i, progress).map(|()| self.id(i));
        (0..self.len()).into_par_iter().map(id).collect()
    }

    /// Every [connection list](crate::to_arrays::connection_list): count by 2 by rows by cols.
    pub fn connection_lists(&self) -> Result<Array<bool>> {
        let [rows, cols] = self.size().map(|side| side as usize);
        Array::filled(&[self.len(), 2, rows, cols], |i, list| {
            spread_walls(self.walls(i), list);
            Ok(())
        })
    }

    /// Every [grid of blocks](crate::to_arrays::blocks).
    pub fn blocks<'a>(&self, progress: impl IntoProgress<'a>) -> Result<Array<i8>> {
        self.blocks_in(Tiles::ONE, progress)
    }

    /// As [`blocks`](Self::blocks), with passages and walls as wide as `tiles` says.
    pub fn blocks_in<'a>(&self, tiles: Tiles, progress: impl IntoProgress<'a>) -> Result<Array<i8>> {
        self.painted(&[], wall_flag, false, tiles, progress.into_progress())
    }

    /// Every [picture](crate::to_arrays::pixels), with its path or without.
    pub fn pixels<'a>(&self, with_paths: bool, progress: impl IntoProgress<'a>) -> Result<Array<u8>> {
        self.pixels_in(with_paths, Tiles::ONE, progress)
    }

    /// As [`pixels`](Self::pixels), with a pixel for each of `tiles`.
    pub fn pixels_in<'a>(
        &self,
        with_paths: bool,
        tiles: Tiles,
        progress: impl IntoProgress<'a>,
    ) -> Result<Array<u8>> {
        self.painted(&[3], colour, with_paths, tiles, progress.into_progress())
    }

    /// Scores a path through maze `i`. `None` stands for anything that is not a cell. O(path).
    pub fn score(&self, i: usize, path: impl IntoIterator<Item = Option<Cell>>) -> Score {
        self.as_question(i, Unit::Cells).judge_cells(path.into_iter()).score
    }

    /// The cells of a path given as rows and columns, for [`score`](Self::score). It stops at (−1, −1).
    pub fn cells_at<'a>(&self, positions: &'a [[i32; 2]]) -> impl Iterator<Item = Option<Cell>> + use<'a> {
        let grid = self.grid();
        let path = positions.iter().take_while(|&&position| position != [-1, -1]);
        path.map(move |&[row, col]| grid.cell_at((row as u32, col as u32).into()).ok())
    }

    /// As much of maze `i` as its blocks show.
    fn outlined(&self, i: usize, progress: Progress) -> Result<Maze> {
        // The wall bits do not say where rooms are, and corner posts go only there.
        if self.sampler.has_rooms() {
            return self.maze(i, progress);
        }
        let (grid, [start, end]) = (self.grid(), self.ends_of(i).map(Some));
        let open = Bits::from_words(self.walls(i).to_vec(), grid.walls());
        Maze::new(Parts { start, end, ..Parts::with_open(grid, open) })
    }

    fn painted<T: bytemuck::Zeroable + Send, const N: usize>(
        &self,
        channels: &[usize],
        value: impl Fn(Block) -> [T; N] + Sync,
        with_paths: bool,
        tiles: Tiles,
        progress: Progress,
    ) -> Result<Array<T>> {
        let [height, width] = tiles.size(self.size()[0], self.size()[1])?;
        Array::filled(&[&[self.len(), height, width], channels].concat(), |i, values| {
            self.report_at(i, progress)?;
            let (maze, path) = (self.outlined(i, progress)?, if with_paths { self.path(i) } else { &[] });
            let blocks = BlockGrid::new(&maze, path, Doors::Closed)?;
            paint(TileGrid::new(&blocks, tiles)?, &value, values);
            Ok(())
        })
    }
}

impl Questions for Batch {
    fn solved(&self) -> &Solved {
        self
    }

    fn question(&self, i: usize, unit: Option<Unit>) -> Result<Question<'_>> {
        if unit != Some(Unit::Blocks) {
            return Ok(self.as_question(i, Unit::Cells));
        }
        let [height, width] = self.size().map(|side| 2 * u64::from(side) + 1);
        let grid = Grid::new(Shape::Square, height, width, 1)?;
        let walls = to_arrays::blocks(&self.outlined(i, None.into_progress())?)?.values;
        let open = Bits::from_fn(walls.len(), |block| walls[block] == 0).words().to_vec();
        let cols = self.size()[1];
        let block = |cell: Cell| u64::from(2 * (cell / cols) + 1) * width + u64::from(2 * (cell % cols) + 1);
        let (first, pairs) = (block(self.path(i)[0]), self.path(i).windows(2));
        let rest = pairs.flat_map(|pair| [block(pair[0]).midpoint(block(pair[1])), block(pair[1])]);
        let path = [first].into_iter().chain(rest).map(|block| block as Cell).collect();
        Ok(Question { unit: Unit::Blocks, size: [grid.rows(), grid.cols()], open: open.into(), path })
    }
}
