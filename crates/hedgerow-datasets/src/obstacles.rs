//! Grids of blocks that are each a wall by chance. Stored datasets depend on these rules.

use std::ops::{Deref, RangeInclusive};

use hedgerow::{Bits, Block, Cell, Error, Grid, IntoProgress, Progress, Result, Seed, Shape, random::Stream};
use serde::{Deserialize, Serialize};

use crate::{
    Array, Filter, Question, Questions, Solved, Split, Unit,
    board::{Board, Place, nth_one},
    filter::{Found, Miss, Scratch},
    purpose::Purpose,
    solved::Series,
    to_arrays::{colour, wall_flag},
};

/// A density is kept in this many binary places, so that no float decides a wall.
const PLACES: u32 = 16;

/// An endless series of grids of random blocks. Grid i depends on the options, the seed and i alone.
///
/// ```
/// use hedgerow_datasets::{Filter, ObstacleSampler};
/// let long = Filter { min_length: 111, ..Filter::default() };
/// let fields = ObstacleSampler::new(30, 30, 7)?.filter(long).batch(0, 10, None)?;
/// assert!(fields.path(9).len() > 111);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ObstacleSampler {
    size: [u32; 2],
    seed: u64,
    density: u32,
    filter: Filter,
}

/// Solved grids of random blocks, at one bit a block. Their ends and paths are those of [`Solved`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Obstacles {
    sampler: ObstacleSampler,
    solved: Solved,
}

impl ObstacleSampler {
    /// Grids of `rows` by `cols` blocks, of which three in eight are walls. Long paths are commonest near there.
    ///
    /// # Errors
    /// If a side is 0, or one grid cannot fit in memory.
    pub fn new(rows: u64, cols: u64, seed: impl Into<Seed>) -> Result<Self> {
        let grid = Grid::new(Shape::Square, rows, cols, 1)?;
        let size = [grid.rows(), grid.cols()];
        hedgerow::check_memory(|| format!("a grid of {grid}"), 0, 6 * Board::plane_bytes(size))?;
        Ok(Self { size, seed: seed.into().0, density: 3 << (PLACES - 3), filter: Filter::default() })
    }

    /// Makes each block a wall with this chance, to the nearest 1/65,536.
    ///
    /// # Errors
    /// Unless it is from 0 to below 1.
    pub fn density(self, share: f64) -> Result<Self> {
        if !(0.0..1.0).contains(&share) {
            return Err(Error::value("density", "a share from 0 to below 1", share));
        }
        let density = ((share * f64::from(1 << PLACES)).round() as u32).min((1 << PLACES) - 1);
        Ok(Self { density, ..self })
    }

    /// Keeps only grids that pass this filter. The ends are always two different blocks.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// The seed of the series.
    pub fn seed(&self) -> Seed {
        Seed(self.seed)
    }

    /// The size of every grid.
    pub fn grid(&self) -> Grid {
        Grid::new(Shape::Square, self.size[0].into(), self.size[1].into(), 1).expect("the size is checked")
    }

    /// Makes and solves grids `first`, `first + 1`, … on all threads.
    ///
    /// # Errors
    /// If no grid passes the filter, or they cannot fit in memory.
    pub fn batch<'a>(&self, first: u64, count: usize, progress: impl IntoProgress<'a>) -> Result<Obstacles> {
        let (grid, filter) =
            (self.grid(), Filter { min_length: self.filter.min_length.max(1), ..self.filter });
        filter.check(grid, grid.cells())?;
        let lengths = filter.lengths().expect("there is a least length");
        let series = ObstacleSeries { sampler: self, filter, lengths, tries: filter.tries(grid.cells() / 4) };
        Ok(Obstacles {
            sampler: self.clone(),
            solved: Solved::part_of(&series, first, count, progress.into_progress())?,
        })
    }

    /// 64 blocks, set where open. Each binary place of the density halves or fills up the chance so far.
    fn open_word(&self, random: &mut Stream) -> u64 {
        let places = self.density.trailing_zeros().min(PLACES)..PLACES;
        !places.fold(0, |walls, place| {
            if self.density >> place & 1 == 1 { walls | random.draw() } else { walls & random.draw() }
        })
    }
}

struct ObstacleSeries<'a> {
    sampler: &'a ObstacleSampler,
    filter: Filter,
    lengths: RangeInclusive<u32>,
    tries: usize,
}

impl Series for ObstacleSeries<'_> {
    type Item = (Bits, [Place; 2]);

    fn grid(&self) -> Grid {
        self.sampler.grid()
    }

    fn bits(&self) -> usize {
        self.grid().cells()
    }

    fn patience(&self) -> Option<usize> {
        self.filter.unique.then_some(self.tries)
    }

    fn item(&self, index: u64, scratch: &mut Scratch, progress: Progress) -> Result<Found<Self::Item>> {
        let (size, blocks) = (self.sampler.size, self.bits());
        // Now and then a field has a path far longer than all before, so every try is made.
        self.filter.first_passing(
            self.sampler.seed().nth(index).0,
            self.tries,
            self.tries,
            progress,
            |seed| {
                let mut random = Purpose::Obstacles.stream(seed);
                let words = (0..blocks.div_ceil(64)).map(|_| self.sampler.open_word(&mut random));
                let open = Bits::from_words(words.collect(), blocks);
                if self.filter.split.is_some_and(|split| split != Split::of_walls(size, open.words())) {
                    return Ok(Err(Miss::Split));
                }
                let count @ 1.. = open.count() else { return Ok(Err(Miss::Length(0))) };
                scratch.board.set_free(size, &open);
                let start = scratch.board.place(nth_one(open.words(), random.below(count)) as Cell);
                scratch.sweep.run(&scratch.board, [start; 2], &self.lengths);
                Ok(scratch.ends_apart(start, &self.lengths, &mut random).map(|ends| (open, ends)))
            },
        )
    }

    fn walls(item: &Self::Item) -> &Bits {
        &item.0
    }

    fn path(item: &Self::Item, scratch: &mut Scratch) -> Vec<Cell> {
        scratch.sweep.path(&scratch.board, item.1)
    }
}

impl Deref for Obstacles {
    type Target = Solved;

    fn deref(&self) -> &Solved {
        &self.solved
    }
}

impl Obstacles {
    /// The series that the grids are from.
    pub fn sampler(&self) -> &ObstacleSampler {
        &self.sampler
    }

    /// Count by rows by cols, with 1 for a wall.
    pub fn blocks(&self) -> Result<Array<i8>> {
        self.painted(&[], wall_flag, false)
    }

    /// A pixel a block, in the colours of a maze's [picture](crate::to_arrays::pixels).
    pub fn pixels(&self, with_paths: bool) -> Result<Array<u8>> {
        self.painted(&[3], colour, with_paths)
    }

    fn painted<T: bytemuck::Zeroable + Copy + Send + Sync, const N: usize>(
        &self,
        channels: &[usize],
        value: impl Fn(Block) -> [T; N] + Sync,
        with_paths: bool,
    ) -> Result<Array<T>> {
        let ([rows, cols], plain) =
            (self.size().map(|side| side as usize), [Block::Wall, Block::Open].map(&value));
        Array::filled(&[&[self.len(), rows, cols], channels].concat(), |i, values| {
            let (blocks, path) = (values.as_chunks_mut().0, self.path(i));
            for (blocks, word) in blocks.chunks_mut(64).zip(self.walls(i)) {
                blocks
                    .iter_mut()
                    .enumerate()
                    .for_each(|(nth, block)| *block = plain[(word >> nth & 1) as usize]);
            }
            let marks = path.iter().filter(|_| with_paths).map(|&cell| (cell, Block::Path));
            for (cell, block) in marks.chain([(path[0], Block::Start), (path[path.len() - 1], Block::End)]) {
                blocks[cell as usize] = value(block);
            }
            Ok(())
        })
    }
}

impl Questions for Obstacles {
    fn solved(&self) -> &Solved {
        self
    }

    fn question(&self, i: usize, unit: Option<Unit>) -> Result<Question<'_>> {
        if unit == Some(Unit::Cells) {
            return Err(Error::value("unit", "blocks, since obstacles have no cells", Unit::Cells));
        }
        Ok(self.as_question(i, Unit::Blocks))
    }
}
