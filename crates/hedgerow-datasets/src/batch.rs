use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hedgerow::{
    Bits, Block, BlockGrid, Cell, Doors, Error, Grid, IntoProgress, Maze, Parts, Progress, Result, Shape,
    TileGrid, Tiles,
};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    Array, Sampler,
    array::not_free,
    to_arrays::{colour, paint, positions, spread_walls, wall_flag},
};

/// About how many cells one thread makes at a time.
const RUN_CELLS: usize = 1 << 14;

/// Solved mazes of one size, at two bits a cell. Methods that take `i` panic if it is past the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    sampler: Sampler,
    size: [u32; 2],
    first: u64,
    seeds: Vec<u64>,
    /// Each maze's wall bits, in whole words.
    walls: Vec<u64>,
    /// The cells of every path, one path after another.
    paths: Vec<Cell>,
    /// Where each path begins, and where the last one ends.
    path_offsets: Vec<usize>,
}

impl Sampler {
    /// Makes and solves mazes `first`, `first + 1`, … on all threads. O(count · cells).
    ///
    /// # Errors
    /// If the options do not suit a batch, no maze passes the filters, or it cannot fit in memory.
    pub fn batch<'a>(&self, first: u64, count: usize, progress: impl IntoProgress<'a>) -> Result<Batch> {
        let progress = progress.into_progress();
        let grid = self.grid()?;
        let what = || format!("a batch of {count} mazes of {grid}");
        hedgerow::check_memory(what, 0, count as u128 * (2 * grid.cells() as u128 + 64))
            .map_err(|error| error.remedy("make it in parts"))?;
        if first.checked_add(count.saturating_sub(1) as u64).is_none() {
            return Err(Error::outside(format!("mazes are numbered up to {}", u64::MAX)));
        }
        let (words, run) = (grid.walls().div_ceil(64), RUN_CELLS.div_ceil(grid.cells()));
        let (mut seeds, mut walls) = (Array::zeros(&[count])?.values, Array::zeros(&[count, words])?.values);
        let mut path_offsets = Array::<usize>::zeros(&[count + 1])?.values;
        let done = AtomicU64::new(0);
        let go_on = |_, _| progress(done.load(Relaxed), count as u64);
        let runs = (
            seeds.par_chunks_mut(run),
            walls.par_chunks_mut(run * words),
            path_offsets[1..].par_chunks_mut(run),
        );
        let runs = runs.into_par_iter().enumerate().map(|(nth, (seeds, walls, lengths))| {
            let mut paths = Vec::new();
            for (i, walls) in walls.chunks_mut(words).enumerate() {
                if (i == 0 || i % 8 == 7) && !go_on(0, 0) {
                    return Err(Error::cancelled());
                }
                let sample = self.sample(grid, first + (nth * run + i) as u64, &go_on)?;
                walls.copy_from_slice(sample.maze.parts().open.words());
                (seeds[i], lengths[i]) = (sample.seed, sample.path.len());
                paths.try_reserve(sample.path.len()).map_err(|_| not_free(what()))?;
                paths.extend(sample.path);
            }
            done.fetch_add(seeds.len() as u64, Relaxed);
            Ok(paths)
        });
        let runs: Vec<Vec<Cell>> = runs.collect::<Result<_>>()?;
        (0..count).for_each(|i| path_offsets[i + 1] += path_offsets[i]);
        let paths = Array::collect(&[path_offsets[count]], runs.into_iter().flatten())?.values;
        Ok(Batch {
            sampler: self.clone(),
            size: [grid.rows(), grid.cols()],
            first,
            seeds,
            walls,
            paths,
            path_offsets,
        })
    }
}

impl Batch {
    /// The series that the mazes are from.
    pub fn sampler(&self) -> &Sampler {
        &self.sampler
    }

    /// The grid of every maze.
    pub fn grid(&self) -> Grid {
        Grid::new(Shape::Square, self.size[0].into(), self.size[1].into(), 1)
            .expect("a sampler gave the size")
    }

    /// The number, in the series, of the first maze.
    pub fn first(&self) -> u64 {
        self.first
    }

    /// The number of mazes.
    pub fn len(&self) -> usize {
        self.seeds.len()
    }

    /// Whether there are no mazes.
    pub fn is_empty(&self) -> bool {
        self.seeds.is_empty()
    }

    /// A shortest path of maze `i`, from its start to its end.
    pub fn path(&self, i: usize) -> &[Cell] {
        &self.paths[self.path_offsets[i]..self.path_offsets[i + 1]]
    }

    /// Maze `i`, made again from its seed.
    pub fn maze<'a>(&self, i: usize, progress: impl IntoProgress<'a>) -> Result<Maze> {
        self.sampler.recipe_of(self.seeds[i]).generate_with(progress.into_progress())
    }

    /// The id of maze `i`.
    pub fn id(&self, i: usize) -> String {
        let path = self.path(i);
        self.sampler
            .id_of(self.seeds[i], [path[0], path[path.len() - 1]].map(|cell| self.grid().position(cell)))
    }

    /// The id of every maze.
    pub fn ids<'a>(&self, progress: impl IntoProgress<'a>) -> Result<Vec<String>> {
        let progress = progress.into_progress();
        let id = |i| self.heed(i, progress).map(|()| self.id(i));
        (0..self.len()).into_par_iter().map(id).collect()
    }

    /// Every [connection list](crate::to_arrays::connection_list): count by 2 by rows by cols.
    pub fn connection_lists(&self) -> Result<Array<bool>> {
        let [rows, cols] = self.size.map(|side| side as usize);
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

    /// The position of every start.
    pub fn starts(&self) -> Result<Array<i32>> {
        self.position_on_paths(|path| path[0])
    }

    /// The position of every end.
    pub fn ends(&self) -> Result<Array<i32>> {
        self.position_on_paths(|path| path[path.len() - 1])
    }

    /// The number of moves on every path.
    pub fn lengths(&self) -> Result<Array<i64>> {
        Array::collect(&[self.len()], (0..self.len()).map(|i| self.path(i).len() as i64 - 1))
    }

    /// The positions on every path, one path after another.
    pub fn paths(&self) -> Result<Array<i32>> {
        positions(self.grid(), &self.paths)
    }

    /// Where each path begins in [`paths`](Self::paths), and where the last one ends.
    pub fn path_offsets(&self) -> Result<Array<i64>> {
        Array::collect(&[self.len() + 1], self.path_offsets.iter().map(|&offset| offset as i64))
    }

    /// Every path, with −1 after its end: count by the longest by 2.
    pub fn padded_paths(&self) -> Result<Array<i32>> {
        let longest = (0..self.len()).map(|i| self.path(i).len()).max().unwrap_or(0);
        let cols = self.size[1];
        Array::filled(&[self.len(), longest, 2], |i, positions| {
            positions.fill(-1);
            for (position, cell) in positions.as_chunks_mut().0.iter_mut().zip(self.path(i)) {
                *position = [(cell / cols) as i32, (cell % cols) as i32];
            }
            Ok(())
        })
    }

    pub(crate) fn seed(&self, i: usize) -> u64 {
        self.seeds[i]
    }

    pub(crate) fn cols(&self) -> u32 {
        self.size[1]
    }

    pub(crate) fn walls(&self, i: usize) -> &[u64] {
        let words = (self.size[0] as usize * self.size[1] as usize).div_ceil(32);
        &self.walls[i * words..][..words]
    }

    pub(crate) fn heed(&self, i: usize, progress: Progress) -> Result<()> {
        if i % 16 != 15 || progress(i as u64, self.len() as u64) { Ok(()) } else { Err(Error::cancelled()) }
    }

    fn position_on_paths(&self, pick: fn(&[Cell]) -> Cell) -> Result<Array<i32>> {
        let cells = Array::collect(&[self.len()], (0..self.len()).map(|i| pick(self.path(i))))?;
        positions(self.grid(), &cells.values)
    }

    fn painted<T: bytemuck::Zeroable + Send, const N: usize>(
        &self,
        channels: &[usize],
        value: impl Fn(Block) -> [T; N] + Sync,
        with_paths: bool,
        tiles: Tiles,
        progress: Progress,
    ) -> Result<Array<T>> {
        let (grid, [height, width]) = (self.grid(), tiles.size(self.size[0], self.size[1])?);
        let has_rooms = self.sampler.has_rooms();
        Array::filled(&[&[self.len(), height, width], channels].concat(), |i, values| {
            self.heed(i, progress)?;
            let path = self.path(i);
            // The wall bits do not say where rooms are, and corner posts go only there.
            let maze = if has_rooms {
                self.maze(i, progress)?
            } else {
                let open = Bits::from_words(self.walls(i).to_vec(), grid.walls());
                let (start, end) = (path.first().copied(), path.last().copied());
                Maze::new(Parts { start, end, ..Parts::with_open(grid, open) })?
            };
            paint(
                TileGrid::new(
                    &BlockGrid::new(&maze, if with_paths { path } else { &[] }, Doors::Closed)?,
                    tiles,
                )?,
                &value,
                values,
            );
            Ok(())
        })
    }
}
