use crate::{
    Band, Error, Grid, IntoProgress, Maze, Position, Progress, Recipe, Result, UNWATCHED, Window,
    generate::kruskal::tuned::Bounds, options::Table, recipe::limits::check_memory,
};

/// The widest maze that is streamed. Memory grows with the width, and not with the height.
pub const MAX_STREAMED_COLS: u32 = 1 << 22;

/// A Kruskal maze on squares that is never held whole, with sides up to 2^31.
///
/// ```
/// use hedgerow::{Recipe, Window};
/// let world = Recipe::new(1 << 31, 1 << 31).seed(7).world()?;
/// let chunk = world.window(Window { top: 1_000_000, left: 5_000, rows: 64, cols: 64 })?;
/// assert_eq!(world.is_open((1_000_000, 5_000), (1_000_000, 5_001))?, chunk.exits(0).contains(&1));
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct World {
    recipe: Recipe,
    maze: Bounds,
    ends: [Position; 2],
}

impl Recipe {
    /// The maze as a [`World`], which takes no time or memory.
    ///
    /// # Errors
    /// If an option is bad, or needs the whole maze.
    pub fn world(&self) -> Result<World> {
        let [rows, cols, _] = self.check()?;
        if let Some(option) = self.lacks_world() {
            let error =
                Error::impossible("needs the whole maze, and only Kruskal on plain squares has windows");
            return Err(error.said_of(option, ""));
        }
        let (seed, last) = (self.seed_or_random(), Position::new(rows - 1, cols - 1));
        let ends = [self.start.unwrap_or(Position::new(0, 0)), self.end.unwrap_or(last)];
        let mut recipe = self.clone().seed(seed);
        recipe.window = None;
        let world = World { recipe, maze: Bounds::new(rows, cols, seed.0), ends };
        for (option, end) in ["start", "end"].into_iter().zip(ends) {
            world.check_position(end).map_err(|error| error.about(option))?;
        }
        Ok(world)
    }

    /// The first option that needs the whole maze.
    pub(crate) fn lacks_world(&self) -> Option<&'static str> {
        let row = self.given_rows().find(|row| !row.rules.allows_window);
        row.map(|row| row.spec.name)
            .or(self.mask.as_ref().map(|_| "mask"))
            .or(self.solution_mask.as_ref().map(|_| "solution_mask"))
    }

    /// The recipe of a window of this recipe's maze, if that has one. A window of a window is
    /// counted from the outer one's corner.
    pub fn for_window(&self, window: Window) -> Option<Self> {
        let (top, left) = self.window.map_or((0, 0), |outer| (outer.top, outer.left));
        let window =
            Window { top: top.checked_add(window.top)?, left: left.checked_add(window.left)?, ..window };
        self.lacks_world().is_none().then(|| self.clone().window(window))
    }
}

impl World {
    /// The recipe of the whole maze, with its seed.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.maze.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.maze.cols
    }

    /// The start and the end.
    pub fn ends(&self) -> [Position; 2] {
        self.ends
    }

    /// Whether there is a passage between two neighbours, in constant memory and usually in well
    /// under a microsecond.
    ///
    /// # Errors
    /// If they are not neighbours in the maze.
    pub fn is_open(&self, a: impl Into<Position>, b: impl Into<Position>) -> Result<bool> {
        let (a, b) = (a.into(), b.into());
        self.check_position(a).and(self.check_position(b))?;
        if a.row.abs_diff(b.row) + a.col.abs_diff(b.col) != 1 {
            return Err(Error::impossible(format!("{a} and {b} are not neighbours")));
        }
        Ok(self.maze.opens(a.row.min(b.row), a.col.min(b.col), usize::from(a.col == b.col)))
    }

    /// One part of the maze, computed without the rest and equal to [`Maze::window`] of the whole.
    pub fn window(&self, window: Window) -> Result<Maze> {
        self.window_with(window, UNWATCHED)
    }

    /// Hands over the whole maze in bands of rows, from the top, working on all threads.
    ///
    /// # Errors
    /// If the maze is wider than [`MAX_STREAMED_COLS`], or `take` fails, or `progress` cancels.
    ///
    /// ```
    /// let mut passages = 0;
    /// hedgerow::Recipe::new(1000, 50).world()?.bands(None, |band| {
    ///     passages += band.open.count() + band.late.len();
    ///     Ok(())
    /// })?;
    /// assert_eq!(passages, 1000 * 50 - 1);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn bands<'a>(
        &self,
        progress: impl IntoProgress<'a>,
        take: impl FnMut(Band) -> Result<()> + Send,
    ) -> Result<()> {
        if self.cols() > MAX_STREAMED_COLS {
            let size = format!("{} x {}", self.rows(), self.cols());
            let cause =
                format!("{size} is too wide to stream, which takes at most {MAX_STREAMED_COLS} columns");
            return Err(Error::too_large(cause)
                .about("cols")
                .remedy_with("ask for a part with {}", &[("window", "")]));
        }
        self.maze.bands(self.maze.whole(), progress.into_progress(), take).map(drop)
    }

    pub(crate) fn window_grid(&self, window: Window) -> Result<Grid> {
        let (grid, region) = (window.grid_within(self.rows(), self.cols())?, self.region_round(window));
        let cells = u128::from(region.rows) * u128::from(region.cols);
        let bytes =
            cells / 2 + Bounds::working_bytes(region.rows, region.cols) + 200 * u128::from(region.rows);
        check_memory(|| format!("a window of {grid}"), cells, bytes)
            .map(|()| grid)
            .map_err(|error| error.about("window").remedy("ask for a smaller one"))
    }

    /// The window and a margin. Tiles are far cheaper a cell than walks, and a wider margin leaves
    /// fewer walls of the window to walk from.
    fn region_round(&self, window: Window) -> Window {
        let margin = window.rows.min(window.cols).clamp(8, 128);
        let (top, left) = (window.top.saturating_sub(margin), window.left.saturating_sub(margin));
        let bottom = (window.top + window.rows + margin).min(self.rows());
        Window {
            top,
            left,
            rows: bottom - top,
            cols: (window.left + window.cols + margin).min(self.cols()) - left,
        }
    }

    pub(crate) fn window_with(&self, window: Window, progress: Progress) -> Result<Maze> {
        self.window_grid(window)?;
        let region = self.region_round(window);
        let (mut open, mut waiting) = self.maze.settle(region, progress)?;
        let east_of = |row: u32, col: u32| {
            2 * ((row - region.top) as usize * region.cols as usize + (col - region.left) as usize)
        };
        // The walls into the window from above and from the left belong to the cells outside it.
        waiting.retain(|wall| {
            let (row, col, side) = (wall.row(), wall.col(), wall.side() as u32);
            [(row, col), (row + side, col + 1 - side)]
                .iter()
                .any(|&cell| window.own_cell(cell.into()).is_some())
        });
        self.maze.keep_open(window, &mut waiting);
        for wall in waiting {
            open.set(east_of(wall.row(), wall.col()) + wall.side());
        }
        let walls = |row, col, count: usize| Ok::<_, Error>(open.slice(east_of(row, col), 2 * count));
        let mut parts = window.cut(self.rows(), self.cols(), walls)?;
        [parts.start, parts.end] = self.ends.map(|end| window.own_cell(end));
        Ok(Maze::trusted(parts).made_from(self.recipe.for_window(window)))
    }

    fn check_position(&self, position: Position) -> Result<()> {
        let is_inside = position.row < self.maze.rows
            && position.col < self.maze.cols
            && position.level.unwrap_or(0) == 0;
        if is_inside {
            Ok(())
        } else {
            Err(position.outside(Position::new(self.maze.rows - 1, self.maze.cols - 1)))
        }
    }
}
