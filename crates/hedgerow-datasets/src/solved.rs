//! What batches of mazes and of obstacles share: the walls and a shortest path of each, packed.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hedgerow::{Bits, Cell, Error, Grid, Progress, Result, Shape, report};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    Array, Question, Unit,
    array::not_free,
    filter::{Found, Scratch, distinct, hash_of_walls},
    to_arrays::positions,
};

/// About how many cells one thread makes at a time.
const RUN_CELLS: usize = 1 << 14;

/// Solved grids of one size. Methods that take `i` panic if it is past the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    size: [u32; 2],
    first: u64,
    seeds: Vec<u64>,
    /// Each grid's bits, in whole words.
    walls: Vec<u64>,
    /// The cells of every path, one path after another.
    paths: Vec<Cell>,
    /// Where each path begins, and where the last one ends.
    path_offsets: Vec<usize>,
}

/// An endless series from which [`Solved`] takes a part.
pub(crate) trait Series: Sync {
    /// One of its grids.
    type Item;

    fn grid(&self) -> Grid;

    /// The number of bits in an item's walls.
    fn bits(&self) -> usize;

    /// If repeats are left out, how many tries running may bring nothing new.
    fn patience(&self) -> Option<usize>;

    fn item(&self, index: u64, scratch: &mut Scratch, progress: Progress) -> Result<Found<Self::Item>>;

    fn walls(item: &Self::Item) -> &Bits;

    /// `scratch` is as [`item`](Self::item) left it.
    fn path(item: &Self::Item, scratch: &mut Scratch) -> Vec<Cell>;
}

impl Solved {
    /// Makes and solves items `first`, `first + 1`, … on all threads.
    pub(crate) fn part_of<S: Series>(
        series: &S,
        first: u64,
        count: usize,
        progress: Progress,
    ) -> Result<Self> {
        let grid = series.grid();
        let size = [grid.rows(), grid.cols()];
        let what = || format!("a batch of {count} mazes of {grid}");
        hedgerow::check_memory(what, 0, count as u128 * (2 * grid.cells() as u128 + 64))
            .map_err(|error| error.remedy("make it in parts"))?;
        if first.checked_add(count.saturating_sub(1) as u64).is_none() {
            return Err(Error::outside(format!("mazes are numbered up to {}", u64::MAX)));
        }
        let hash_of = |index, scratch: &mut Scratch| {
            let Found { maze, seed, tries } = series.item(index, scratch, progress)?;
            Ok(Found { maze: hash_of_walls(size, S::walls(&maze).words()), seed, tries })
        };
        let numbers = |patience| distinct(u128::from(first) + count as u128, patience, progress, hash_of);
        let numbers = series.patience().map(numbers).transpose()?;

        let (words, run) = (series.bits().div_ceil(64), RUN_CELLS.div_ceil(grid.cells()));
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
            let (mut paths, mut scratch) = (Vec::new(), Scratch::default());
            for (i, walls) in walls.chunks_mut(words).enumerate() {
                if i == 0 || i % 8 == 7 {
                    report(&go_on, 0, 0)?;
                }
                let index = first + (nth * run + i) as u64;
                let index = numbers.as_ref().map_or(index, |numbers| numbers[index as usize]);
                let found = series.item(index, &mut scratch, &go_on)?;
                let path = S::path(&found.maze, &mut scratch);
                walls.copy_from_slice(S::walls(&found.maze).words());
                (seeds[i], lengths[i]) = (found.seed, path.len());
                paths.try_reserve(path.len()).map_err(|_| not_free(what()))?;
                paths.extend(path);
            }
            done.fetch_add(seeds.len() as u64, Relaxed);
            Ok(paths)
        });
        let runs: Vec<Vec<Cell>> = runs.collect::<Result<_>>()?;
        (0..count).for_each(|i| path_offsets[i + 1] += path_offsets[i]);
        let paths = Array::collect(&[path_offsets[count]], runs.into_iter().flatten())?.values;
        Ok(Self { size, first, seeds, walls, paths, path_offsets })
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

    /// The position of every start.
    pub fn starts(&self) -> Result<Array<i32>> {
        self.positions_of(|i| self.ends_of(i)[0])
    }

    /// The position of every end.
    pub fn ends(&self) -> Result<Array<i32>> {
        self.positions_of(|i| self.ends_of(i)[1])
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

    /// Grid `i`, whose bits are in this unit.
    pub(crate) fn as_question(&self, i: usize, unit: Unit) -> Question<'_> {
        Question { unit, size: self.size, open: self.walls(i).into(), path: self.path(i).into() }
    }

    /// The start and the end of grid `i`.
    pub(crate) fn ends_of(&self, i: usize) -> [Cell; 2] {
        let path = self.path(i);
        [path[0], path[path.len() - 1]]
    }

    pub(crate) fn seed(&self, i: usize) -> u64 {
        self.seeds[i]
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        self.size
    }

    pub(crate) fn walls(&self, i: usize) -> &[u64] {
        let words = self.walls.len() / self.len();
        &self.walls[i * words..][..words]
    }

    /// Reports progress at every sixteenth grid, and is an error if the work is cancelled.
    pub(crate) fn report_at(&self, i: usize, progress: Progress) -> Result<()> {
        if i % 16 != 15 || progress(i as u64, self.len() as u64) { Ok(()) } else { Err(Error::cancelled()) }
    }

    fn positions_of(&self, cell_in: impl Fn(usize) -> Cell) -> Result<Array<i32>> {
        let cells = Array::collect(&[self.len()], (0..self.len()).map(cell_in))?;
        positions(self.grid(), &cells.values)
    }
}
