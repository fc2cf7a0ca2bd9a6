//! A finished maze: its parts, and what can be asked of them.

pub(crate) mod blocks;
pub(crate) mod effort;
pub(crate) mod footprint;
pub(crate) mod from_blocks;
mod glyphs;
mod labels;
pub(crate) mod locks;
mod marks;
pub(crate) mod outline;
pub(crate) mod parts;
pub(crate) mod passages;
pub(crate) mod places;
mod searches;
pub(crate) mod squares;
pub(crate) mod stats;
pub(crate) mod text;
pub(crate) mod tiles;
mod validity;
mod wall_bits;
pub(crate) mod window;

use std::hash::{Hash, Hasher};

use once_cell::race::OnceBox;

use crate::{
    Bits, Cell, Ends, Error, Graph, Grid, Opening, Parts, Position, Recipe, Result, Solver,
    maze::passages::{Passages, with_passages},
    shape::{
        border::{border_of, fill_holes},
        with_tiling,
    },
};

/// A maze: one bit a wall, and no explicit graph.
///
/// Two mazes are equal when their [`Parts`] are, wherever they came from. Doors beside the start and
/// the end do not count, so a maze equals what is read from a drawing of it, or from an array.
#[derive(Clone, Debug)]
pub struct Maze {
    parts: Parts,
    recipe: Option<Recipe>,
    /// The stairs and tunnels of each cell, once a search has asked.
    links: OnceBox<Option<Graph>>,
    /// The mask with its holes filled.
    silhouette: OnceBox<Bits>,
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.essence() == other.essence()
    }
}

impl Eq for Maze {}

impl Hash for Maze {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.essence().hash(state);
    }
}

impl Maze {
    /// What equal mazes share.
    fn essence(&self) -> impl Eq + Hash {
        let Parts {
            grid,
            open,
            inside,
            stairs,
            crossings,
            rooms,
            start,
            end,
            other_ends,
            rim: _,
            openings: _,
            picture: _,
            outline: _,
            locks,
        } = &self.parts;
        let mut gaps: Vec<_> =
            self.parts.gaps().filter(|gap| ![*start, *end].contains(&Some(gap.cell))).collect();
        crate::base::sort::sort(&mut gaps);
        (grid, open, inside, stairs, crossings, rooms, start, end, other_ends, gaps, locks)
    }

    /// The maze of these parts, or an error if they do not fit together. O(cells).
    ///
    /// ```
    /// use hedgerow::{Grid, Maze, Parts, Shape};
    /// let mut parts = Parts::closed(Grid::new(Shape::Square, 1, 2, 1)?);
    /// parts.open.set(parts.grid.wall_between(0, 1).unwrap());
    /// assert!(Maze::new(parts)?.stats().perfect);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn new(parts: Parts) -> Result<Self> {
        parts.check()?;
        Ok(Self::trusted(parts))
    }

    pub(crate) fn trusted(parts: Parts) -> Self {
        Self { parts, recipe: None, links: OnceBox::new(), silhouette: OnceBox::new() }
    }

    /// Records that `recipe` gives this maze, as a file that stores an id says. It is not checked.
    #[doc(hidden)]
    pub fn made_from(self, recipe: Option<Recipe>) -> Self {
        Self { recipe, ..self }
    }

    /// What the maze consists of.
    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    /// Takes the maze apart, to change it.
    pub fn into_parts(self) -> Parts {
        self.parts
    }

    /// Opens or closes a wall, if there is one, of a maze that has no recipe.
    pub(crate) fn set_wall(&mut self, wall: Option<usize>, is_open: bool) {
        match wall {
            Some(wall) if is_open => self.parts.open.set(wall),
            Some(wall) => self.parts.open.clear(wall),
            None => {}
        }
    }

    pub(crate) fn links(&self) -> Option<&Graph> {
        let graph = || {
            let links: Vec<_> = self.parts.links().collect();
            (!links.is_empty()).then(|| Graph::new(self.grid().cells(), &links).expect("links are checked"))
        };
        self.links.get_or_init(|| graph().into()).as_ref()
    }

    /// The shape and size, and the numbering of cells and walls.
    pub fn grid(&self) -> Grid {
        self.parts.grid
    }

    /// The recipe that gives exactly this maze, if one is known.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    /// The id from which [`Recipe::from_id`] makes this maze again. A masked maze has none.
    pub fn id(&self) -> Option<String> {
        self.recipe.as_ref()?.id()
    }

    /// The start. A window or a file may have none.
    pub fn start(&self) -> Option<Cell> {
        self.parts.start
    }

    /// The end. A window or a file may have none.
    pub fn end(&self) -> Option<Cell> {
        self.parts.end
    }

    /// Moves the start, the end or both, in place of all that were marked; the id follows, unless the
    /// maze was designed between its ends. Ends between which the locks leave no way are refused, and
    /// an error leaves the maze as it was.
    pub fn set_ends(&mut self, start: Option<Position>, end: Option<Position>) -> Result<()> {
        let cell = |position: Option<Position>| position.map(|position| self.cell_at(position)).transpose();
        let (start, end) = (cell(start)?, cell(end)?);
        if start.is_none() && end.is_none() {
            return Ok(());
        }
        let before = (self.start(), self.end());
        let after = (start.or(self.start()), end.or(self.end()));
        if let (Some(start), Some(end)) = after
            && !self.locks().is_empty()
            && self.search_between(Solver::Bfs, start, end).path.is_none()
        {
            return Err(
                Error::impossible("the locks would leave no way from the start to the end").about("start")
            );
        }
        (self.parts.start, self.parts.end) = after;
        for (others, moved) in self.parts.other_ends.iter_mut().zip([start, end]) {
            if moved.is_some() {
                others.clear();
            }
        }
        // A recipe's ends are in the whole maze, so none can say where a window's are.
        self.recipe.take_if(|recipe| recipe.window.is_some());
        self.recipe.take_if(|recipe| recipe.contest || recipe.is_designed() && before != after);
        let [start, end] = [self.parts.start, self.parts.end].map(|cell| Some(self.position(cell?)));
        if let Some(recipe) = &mut self.recipe {
            (recipe.start, recipe.end, recipe.ends) = (start, end, Ends::Default);
        }
        Ok(())
    }

    /// Where a cell is.
    pub fn position(&self, cell: Cell) -> Position {
        self.grid().position(cell)
    }

    /// The cell at a position, or an error if that is outside the maze or its mask.
    pub fn cell_at(&self, position: impl Into<Position>) -> Result<Cell> {
        let position = position.into();
        let cell = Some(self.grid().cell_at(position)?).filter(|&cell| self.parts.contains(cell));
        cell.ok_or_else(|| position.outside_mask())
    }

    /// The cells of the maze, in rising order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.grid().cells() as Cell)
            .filter(|&cell| self.parts.inside.is_none() || self.parts.contains(cell))
    }

    /// The number of cells, less those outside a mask.
    pub fn cell_count(&self) -> usize {
        let grid = self.grid();
        self.parts.inside.as_ref().map_or(grid.floor_cells(), Bits::count) * grid.levels() as usize
    }

    /// Every pair of cells one move apart: opened walls, then stairs, then tunnels.
    pub fn passages(&self) -> impl Iterator<Item = [Cell; 2]> + '_ {
        self.parted(0).chain(self.parts.links())
    }

    /// Every pair of neighbours on one level that has no passage between them.
    pub fn walls(&self) -> impl Iterator<Item = [Cell; 2]> + '_ {
        self.parted(u64::MAX)
    }

    /// The cells beside each wall whose bit differs from `flip`. The shape is matched once for 64 walls.
    fn parted(&self, flip: u64) -> impl Iterator<Item = [Cell; 2]> + '_ {
        let words = self.parts.open.words().iter().enumerate();
        words.flat_map(move |(nth, word)| self.parts.parted_by_word(64 * nth, word ^ flip))
    }

    /// The cells one move from `cell`: left, top, bottom, right, then by stairs and tunnels.
    ///
    /// # Panics
    /// If `cell` is past the grid.
    pub fn exits(&self, cell: Cell) -> Vec<Cell> {
        self.expect_cells(&[cell]);
        with_passages!(self, |passages| passages.open_exits(cell).collect())
    }

    /// Both gaps of each passage across a join, with the number that drawings put beside them. After 999
    /// the numbers begin again. O(rows + cols).
    ///
    /// ```
    /// let ring = hedgerow::Recipe::new(1, 3).wrap(hedgerow::Wrap::Cols).percolation(1.0).generate()?;
    /// let gaps: Vec<_> = ring.numbered_joins().map(|(number, gap)| (number, gap.cell)).collect();
    /// assert_eq!(gaps, [(1, 0), (1, 2)]);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn numbered_joins(&self) -> impl Iterator<Item = (usize, Opening)> + use<> {
        let joins = self.parts.open_joins().into_iter().enumerate();
        joins.flat_map(|(nth, gaps)| gaps.map(|gap| (nth % 999 + 1, gap)))
    }

    /// The cells on the outer border, in rising order. The edge of a mask's hole is no part of it.
    pub fn border(&self) -> Vec<Cell> {
        self.grid().on_every_level(&with_tiling!(self.grid(), |tiling| border_of(
            tiling,
            self.silhouette().or(self.parts.inside.as_ref())
        )))
    }

    fn silhouette(&self) -> Option<&Bits> {
        let inside = self.parts.inside.as_ref().filter(|_| !self.grid().is_joined())?;
        Some(
            self.silhouette
                .get_or_init(|| with_tiling!(self.grid(), |tiling| fill_holes(tiling, inside)).into()),
        )
    }

    pub(crate) fn expect_cells(&self, cells: &[Cell]) {
        assert!(cells.iter().all(|&cell| (cell as usize) < self.grid().cells()), "a cell is past the grid");
    }
}
