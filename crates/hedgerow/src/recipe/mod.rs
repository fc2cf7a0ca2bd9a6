//! What maze to make: the options, their ids and limits, and the way from them to a maze.

mod build;
mod builder;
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

use self::share::Bias;
pub use self::{
    options::{Ends, InId, Recipe, Rules},
    room_size::RoomSize,
    world::{MAX_STREAMED_COLS, World},
};
use crate::{
    Algorithm, Difficulty, Error, Grid, Mask, Result, Seed, Shape, contest, options::Table,
    shape::with_tiling,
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

    /// Checks each option and how they combine, and returns the rows, columns and levels.
    pub(crate) fn check(&self) -> Result<[u32; 3]> {
        self.check_values()?;
        let (shape, rows) = (self.shape, self.rows as u32);
        let cols = crate::shape::check_count("cols", self.columns(rows))?;
        self.check_joins([rows, cols, self.levels as u32])?;
        let refuse_weave = |cause: &str| Error::impossible(cause).said_of("weave", "");
        if self.contest {
            self.check_contest([rows, cols]).map(|()| [rows, cols, 1])
        } else if self.room_size.is_some() && self.rooms == 0 {
            Err(Error::impossible("needs rooms")
                .said_of("room_size", "")
                .remedy_with("give {} too", &[("rooms", "")]))
        } else if self.algorithm.needs_rows() && shape != Shape::Square {
            Err(self.algorithm.no_rows_in(&format!("the {shape} shape")))
        } else if self.algorithm.needs_rows() && self.mask.is_some() {
            Err(self.algorithm.no_rows_in("a mask"))
        } else if cols < shape.row().least_cols && rows > 2 {
            let error = Error::impossible(format!("one column of {shape}s falls into pieces"));
            Err(error.about("cols").remedy("use at least 2 columns"))
        } else if !self.weave.is_zero() && !shape.row().has_facing_sides {
            Err(refuse_weave(&format!("needs cells with facing sides, which {shape}s lack"))
                .remedy("use another shape"))
        } else if !self.weave.is_zero() && rows.min(cols) < 3 {
            Err(refuse_weave("needs a maze at least 3 cells each way"))
        } else if self.ends != Ends::Default && self.start.or(self.end).is_some() {
            let error =
                Error::impossible("chooses both the start and the end").said_of("ends", self.ends.name());
            Err(error.remedy("leave out one option or the other"))
        } else if self.ends == Ends::Random && self.net_size([rows, cols, self.levels as u32])? == [1; 3] {
            Err(Error::impossible("needs a maze of at least 2 cells").said_of("ends", "random"))
        } else if self.bias != Bias::NONE && self.algorithm != Algorithm::Kruskal {
            let error = Error::impossible("works through Kruskal's weights").said_of("bias", "");
            Err(error.remedy_with("leave out {}", &[("algorithm", "")]))
        } else if let Some((option, other)) = self.spoils_the_solution() {
            let error = Error::impossible(format!("does not combine with a solution that {option}"))
                .said_of(other, "");
            Err(error.remedy("leave out one or the other"))
        } else {
            Ok([rows, cols, self.levels as u32])
        }
    }

    /// The rules leave nothing to choose but the size and the seed.
    fn check_contest(&self, [rows, cols]: [u32; 2]) -> Result<()> {
        let given = self.given_rows().map(|row| row.spec.name);
        let masks = [("mask", &self.mask), ("solution_mask", &self.solution_mask)];
        let mut others = given.chain(masks.into_iter().filter(|mask| mask.1.is_some()).map(|mask| mask.0));
        if let Some(other) = others.find(|name| !["rows", "cols", "seed", "contest", "window"].contains(name))
        {
            let error = Error::impossible("does not combine with a contest's rules").said_of(other, "");
            Err(error.remedy_with("leave out that or {}", &[("contest", "")]))
        } else if rows != cols || !contest::SIDES.contains(&rows) {
            let error = Error::impossible(format!("needs 16 x 16 or 32 x 32 cells, not {rows} x {cols}"));
            Err(error.said_of("contest", ""))
        } else {
            Ok(())
        }
    }

    /// Loops would open a shorter way, keys make a longer one, and a picture needs one whole sheet.
    fn spoils_the_solution(&self) -> Option<(&'static str, &'static str)> {
        let (option, others) = match (&self.solution_mask, self.length) {
            (Some(_), _) => (
                "draws a picture",
                &["rooms", "braid", "percolation", "levels", "weave", "length", "bias", "keys"][..],
            ),
            (_, Some(_)) => ("has a set length", &["rooms", "braid", "percolation", "keys"][..]),
            _ => return None,
        };
        self.given_rows().map(|row| (option, row.spec.name)).find(|(_, name)| others.contains(name))
    }

    fn columns(&self, rows: u32) -> u64 {
        let suited = |mask: &Arc<Mask>| {
            // Two grids of one height tell how width grows with the columns, whatever the shape.
            let size = |cols| Some(Grid::new(self.shape, rows.into(), cols, 1).ok()?.size());
            let ([narrow, height], [wide, _]) = (size(1)?, size(2)?);
            Some((1.0 + (mask.aspect() * height - narrow) / (wide - narrow)).round().max(2.0) as u64)
        };
        let mask = self.mask.as_ref().or(self.solution_mask.as_ref()).filter(|_| self.shape.has_columns());
        self.cols.or_else(|| mask.and_then(suited)).unwrap_or(self.rows)
    }
}
