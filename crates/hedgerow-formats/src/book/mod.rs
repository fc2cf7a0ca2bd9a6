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

mod chapter;
mod cover;
mod file;
mod kdp;
mod list;
mod options;
mod order;
mod ornament;
mod pages;
mod preflight;
mod series;
mod slots;
mod volume;

use hedgerow::{IntoProgress, Progress, Recipe, Seed, Solver, options::Table};

use self::{
    chapter::{Chapter, Drawing, Matter, check_for_solutions},
    order::Order,
    volume::check_count,
};
pub use self::{
    file::{Keys, Manuscript, Place},
    kdp::Stock,
    options::{Cover, Design, Layout, MAX_MAZES, PerPage, Scope, Section, Words},
    volume::{Book, Puzzle, ReadFile, Volume, parse_count},
};
use crate::{
    Error, Format, Result, Style, Theme,
    format::pdf::{self, Text},
};

impl Book {
    /// The defaults, with these options set as [`with_pairs`](Self::with_pairs) sets them.
    pub fn of_pairs(pairs: Vec<(impl AsRef<str>, impl AsRef<str>)>) -> Result<Self> {
        Self::default().with_pairs(pairs)
    }

    /// Sets options of the [`Layout`], the [`Style`] and, if it has one, the [`Cover`] from text.
    pub fn with_pairs(
        mut self,
        pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self> {
        for (name, value) in pairs {
            let (name, value) = (name.as_ref(), value.as_ref());
            if let Some(spec) = Cover::spec(name) {
                let no_cover = || {
                    Error::unsupported("has no effect without a cover")
                        .said_of(spec.name, "")
                        .remedy_with("add {}", &[("cover", "")])
                };
                self.cover = Some(self.cover.ok_or_else(no_cover)?.with(name, value)?);
            } else if Layout::spec(name).is_some() {
                self.layout = self.layout.with(name, value)?;
            } else {
                self.style = self.style.with(name, value)?;
            }
        }
        Ok(self)
    }

    /// Reads the fonts and the pictures that were given as paths.
    pub fn load(mut self, read: ReadFile) -> Result<Self> {
        self.style = self.style.load(read)?;
        let font = self.layout.text_font.map(|font| font.load(read)).transpose();
        self.layout.text_font = font.map_err(|error| error.about("text_font"))?;
        if let Some(Cover { cover_picture, .. }) = &mut self.cover {
            let picture = cover_picture.take().map(|picture| picture.load(read)).transpose();
            *cover_picture = picture.map_err(|error| error.about("cover_picture"))?;
        }
        Ok(self)
    }

    /// `count` different mazes of one recipe, from the easiest to the hardest. With a seed, the
    /// recipe gives the same book every time.
    pub fn of_series<'a>(
        &self,
        recipe: &Recipe,
        count: usize,
        progress: impl IntoProgress<'a>,
    ) -> Result<Volume> {
        let (book, progress) = (self.checked()?, progress.into_progress());
        slots::check(&book, &book.layout, &book.style, recipe.check_every_seed()?)?;
        let mazes = series::of_one_recipe(recipe, check_count(count)?, progress)?;
        book.of_drawings(
            mazes.into_iter().map(|maze| Drawing::new(maze, book.style.clone())).collect(),
            progress,
        )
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
        let (book, progress) = (self.checked()?, progress.into_progress());
        book.of_drawings(list::drawings(&book, name, list, seed, read, progress)?, progress)
    }

    /// The sections of a manuscript, in this layout and look, which are usually those of [`Manuscript::book`].
    /// Sections without a seed draw theirs from `seed`, and `read` gives the files that they name.
    pub fn of_manuscript<'a>(
        &self,
        manuscript: &Manuscript,
        seed: Seed,
        read: ReadFile,
        progress: impl IntoProgress<'a>,
    ) -> Result<Volume> {
        let (book, progress) =
            (self.checked().map_err(|error| manuscript.blame(error))?, progress.into_progress());
        bind(&manuscript.matter(&book, seed, read, progress)?, progress)
    }

    /// These puzzles, in this order.
    ///
    /// # Errors
    /// If one is too fine to print or has no solution, or the font lacks a character.
    pub fn of_puzzles<'a>(&self, puzzles: &[Puzzle], progress: impl IntoProgress<'a>) -> Result<Volume> {
        let book = self.checked()?;
        check_count(puzzles.len())?;
        let drawing = |Puzzle { maze, caption }: &Puzzle| {
            let style = caption.iter().try_fold(book.style.clone(), |style, it| style.set("caption", it))?;
            Ok(Drawing::new(maze.clone(), style))
        };
        book.of_drawings(puzzles.iter().map(drawing).collect::<Result<_>>()?, progress.into_progress())
    }

    fn of_drawings(&self, drawings: Vec<Drawing>, progress: Progress) -> Result<Volume> {
        bind(
            &Matter {
                book: self,
                chapters: vec![Chapter::whole(self, drawings.len())],
                drawings,
                emblem: None,
                manuscript: None,
            },
            progress,
        )
    }

    /// With its theme settled, unless an option has no effect or a font lacks a letter.
    fn checked(&self) -> Result<Self> {
        let Self { layout, style, .. } = self;
        check_for_solutions(layout, style)?;
        preflight::check_units(self)?;
        let on_title_page = [
            ("subtitle", layout.subtitle.is_some()),
            ("author", layout.author.is_some()),
            ("cover", self.cover.is_some()),
        ];
        if let Some((option, _)) =
            on_title_page.into_iter().find(|&(_, is_given)| is_given && style.title.is_none())
        {
            return Err(Error::unsupported("needs a title")
                .said_of(option, "")
                .remedy_with("add {}", &[("title", "")]));
        }
        Style { solve: Solver::default().into(), ..style.clone() }.check_used(&[Format::Pdf])?;
        style.check_files()?;
        let (font, text_font, cover) =
            (style.font.as_ref(), slots::text_font(layout, style), self.cover.as_ref());
        let texts = [
            (font, "title", style.title.as_deref()),
            (font, "author", layout.author.as_deref()),
            (text_font, "subtitle", layout.subtitle.as_deref()),
            (text_font, "copyright", layout.copyright.as_deref()),
            (text_font, "instructions", layout.instructions.as_deref()),
            (font, "badge", cover.and_then(|cover| cover.badge.as_deref())),
            (text_font, "blurb", cover.and_then(|cover| cover.blurb.as_deref())),
            (font, "maze", Some(&self.words.maze)),
            (font, "font", Some("0123456789")),
        ];
        for (font, option, text) in texts {
            text.iter().try_for_each(|text| Text::prose(font, option, text).check())?;
        }
        Ok(Self { style: Style { theme: style.theme.or(Some(Theme::Ink)), ..style.clone() }, ..self.clone() })
    }
}

fn bind(matter: &Matter, progress: Progress) -> Result<Volume> {
    let (Book { layout, style, cover, .. }, order) = (matter.book, Order::new(matter)?);
    let (pages, gutter) = (order.leaves.len(), slots::gutter(matter.book, order.leaves.len()));
    let cover = cover.as_ref().map(|cover| cover::make(matter, cover, pages));
    let cover = cover.transpose().map_err(|error| matter.blame(error))?;
    let inside = pages::make(matter, &order, gutter, progress)?;
    let file = |pages: &[_]| pdf::bind(pages, style.title.as_deref(), layout.author.as_deref());
    Ok(Volume {
        objections: preflight::objections(matter.book, gutter, &inside, cover.as_ref()),
        cover: cover.map(|cover| file(&[cover])).transpose()?,
        pdf: file(&inside)?,
        mazes: matter.drawings.len(),
        pages,
        sections: order.openings,
        gutter,
        spine: kdp::spine(layout.stock, pages),
        paper: style.paper.unwrap_or_default(),
        stock: layout.stock,
    })
}
