//! What maze to make: the options, their ids and limits, and the way from them to a maze.

mod build;
mod builder;
mod carve;
mod check;
mod ends;
mod id;
mod joins;
pub(crate) mod limits;
mod options;
mod retry;
mod room_size;
#[cfg(feature = "serde")]
mod serde;
pub(crate) mod share;
mod world;

use std::sync::Arc;

use crate::{Difficulty, Error, Mask, Result, Seed, shape::with_tiling};

pub use self::{
    options::{Ends, InId, Recipe, Rules},
    room_size::RoomSize,
    world::{MAX_STREAMED_COLS, World},
};

impl Recipe {
    /// Kruskal's algorithm on `rows` by `cols` squares, with a fresh seed each time.
    pub fn new(rows: u64, cols: u64) -> Self {
        Self { rows, cols: Some(cols), ..Self::default() }
    }

    /// As many columns as rows or, under a mask, as many as suit its proportions. A circle has
    /// `rows` rings.
    pub fn with_rows(rows: u64) -> Self {
        Self { rows, ..Self::default() }
    }

    /// Keeps only the cells under a mask.
    pub fn mask(self, mask: impl Into<Arc<Mask>>) -> Self {
        Self { mask: Some(mask.into()), ..self }
    }

    /// Designs the solution to draw this picture, which the unsolved maze does not show.
    pub fn solution_mask(self, picture: impl Into<Arc<Mask>>) -> Self {
        Self { solution_mask: Some(picture.into()), ..self }
    }

    /// Whether it has a mask of either kind, which is the one thing that its options do not say.
    pub fn has_mask(&self) -> bool {
        self.mask.is_some() || self.solution_mask.is_some()
    }

    /// Whether it asks for a difficulty, a length, a picture, keys or a contest, and so needs the
    /// `design` feature.
    pub fn is_designed(&self) -> bool {
        self.lays_a_route() || self.keys > 0 || self.contest
    }

    fn lays_a_route(&self) -> bool {
        self.difficulty.is_some() || self.length.is_some() || self.solution_mask.is_some()
    }

    /// A copy of its mask about `side` pixels across, to send or store, and whether the recipe gives
    /// the same maze with that. It does where the copy has a pixel or two for each cell. O(side²).
    ///
    /// ```
    /// use hedgerow::{Mask, Recipe};
    /// let wedge = Recipe::with_rows(20).seed(7).mask(Mask::from_fn(900, 900, |x, y| x < y)?);
    /// let (small, is_exact) = wedge.small_mask(64)?;
    /// assert!(is_exact && small.width() == 64);
    /// assert_eq!(wedge.generate()?.to_string(), wedge.mask(small).generate()?.to_string());
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn small_mask(&self, side: usize) -> Result<(Mask, bool)> {
        let mask = self.mask.as_ref().ok_or_else(|| Error::impossible("is missing").said_of("mask", ""))?;
        let grid = self.grid()?;
        let (small, is_exact) = with_tiling!(grid, |tiling| mask.shrunk(tiling, side, |_| grid.size()))?;
        let has_same_columns = self.clone().mask(small.clone()).grid().is_ok_and(|other| other == grid);
        Ok((small, is_exact && has_same_columns && mask.end_boxes().is_none()))
    }

    /// As [`small_mask`](Self::small_mask), for the picture that its solution draws.
    pub fn small_solution_mask(&self, side: usize) -> Result<(Mask, bool)> {
        let missing = || Error::impossible("is missing").said_of("solution_mask", "");
        let (mask, grid) = (self.solution_mask.as_ref().ok_or_else(missing)?, self.grid()?);
        let (small, is_exact) =
            with_tiling!(grid, |tiling| mask.shrunk(tiling, side, |mask| mask.room_in(tiling)))?;
        let is_exact = is_exact && with_tiling!(grid, |tiling| small.is_bold_in(tiling));
        let has_same_columns =
            self.clone().solution_mask(small.clone()).grid().is_ok_and(|other| other == grid);
        Ok((small, is_exact && has_same_columns))
    }

    /// Whether this is the recipe of a window.
    pub fn is_window(&self) -> bool {
        self.window.is_some()
    }

    #[doc(hidden)]
    pub fn chosen_difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// The seed, or a fresh one if none was set.
    pub fn seed_or_random(&self) -> Seed {
        self.seed.unwrap_or_else(Seed::random)
    }

    /// The recipe of maze `index` in a batch or a book. Set a seed first, or each call draws its own.
    pub fn nth(&self, index: u64) -> Self {
        self.clone().seed(self.seed_or_random().nth(index))
    }
}
