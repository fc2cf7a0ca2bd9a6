//! Puzzle books as PDF, ready for a print shop.
//!
//! ```
//! use hedgerow_formats::book::Book;
//! let book = Book::of_pairs(vec![("title", "Twelve Mazes"), ("per-page", "2"), ("paper", "6x9in")])?;
//! let volume = book.of_series(&hedgerow::Recipe::new(15, 20).seed(7), 12, None)?;
//! assert!(volume.pdf.starts_with(b"%PDF"));
//! assert_eq!((volume.mazes, volume.pages), (12, 10));
//! # Ok::<(), hedgerow::Error>(())
//! ```

mod kdp;
mod list;
mod options;
mod pages;
mod series;

use hedgerow::{IntoProgress, Recipe, Seed, Solver, options::Table};

use self::options::check_count;
pub use self::{
    list::ReadFile,
    options::{Book, Layout, MAX_MAZES, PerPage, Puzzle, Volume, parse_count},
};
use crate::{Error, Format, Result, Style, Theme};

impl Book {
    /// The defaults, with these options of the [`Layout`] and the [`Style`] set from text.
    pub fn of_pairs(mut pairs: Vec<(impl AsRef<str>, impl AsRef<str>)>) -> Result<Self> {
        Ok(Self { layout: Layout::take(&mut pairs)?, style: Style::of_pairs(pairs)? })
    }

    /// `count` different mazes of one recipe, from the easiest to the hardest. With a seed, the
    /// recipe gives the same book every time.
    pub fn of_series<'a>(
        &self,
        recipe: &Recipe,
        count: usize,
        progress: impl IntoProgress<'a>,
    ) -> Result<Volume> {
        let progress = progress.into_progress();
        self.check()?;
        let mazes = self.series(recipe, count, progress)?;
        let puzzles = mazes.into_iter().map(|maze| Puzzle { maze, caption: None });
        self.of_puzzles(&puzzles.collect::<Vec<_>>(), progress)
    }

    /// The mazes of a list, in its order. Errors give `name` and the line.
    ///
    /// A line is a recipe as the command line takes it (with `--count` for several), an id or a
    /// maze file, and then perhaps `|` and a caption. Recipes without a seed draw theirs from `seed`.
    /// `read` gives the bytes of the masks and mazes that the list names.
    ///
    /// ```
    /// let list = "10 12 --count 3 | Warm-up\n8 --shape circle | Round and round";
    /// let no_files = |_: &str| Err(hedgerow::Error::unreadable("no such file"));
    /// let volume = hedgerow_formats::book::Book::default().of_list("list", list, 7.into(), &no_files, None)?;
    /// assert_eq!(volume.mazes, 4);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn of_list<'a>(
        &self,
        name: &str,
        list: &str,
        seed: Seed,
        read: ReadFile,
        progress: impl IntoProgress<'a>,
    ) -> Result<Volume> {
        let progress = progress.into_progress();
        self.check()?;
        self.of_puzzles(&list::puzzles(self, name, list, seed, read, progress)?, progress)
    }

    /// These puzzles, in this order.
    ///
    /// # Errors
    /// If one is too fine to print or has no solution, or the font lacks a character.
    pub fn of_puzzles<'a>(&self, puzzles: &[Puzzle], progress: impl IntoProgress<'a>) -> Result<Volume> {
        self.check()?;
        check_count(puzzles.len())?;
        let theme = self.style.theme.or(Some(Theme::Ink));
        pages::make(
            &Self { style: Style { theme, ..self.style.clone() }, ..self.clone() },
            puzzles,
            progress.into_progress(),
        )
    }

    fn check(&self) -> Result<()> {
        let mut given = self.layout.given().into_iter().chain(self.style.given()).map(|(name, _)| name);
        let for_solutions = ["solutions_per_page", "solve", "path_colour", "heat"];
        if let Some(option) = given.find(|name| !self.layout.solutions && for_solutions.contains(name)) {
            return Err(
                Error::unsupported("is for the solutions, which this book leaves out").said_of(option, "")
            );
        }
        Style { solve: Solver::default().into(), ..self.style.clone() }.check_used(&[Format::Pdf])?;
        self.style.title.iter().try_for_each(|title| self.style.lettering("title", title).map(drop))
    }
}
