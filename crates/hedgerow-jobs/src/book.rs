//! Writing a book.

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use hedgerow::{Error, IntoProgress, Recipe, Result, Seed};
use hedgerow_formats::{
    Format, Style,
    book::{Book, Manuscript, Puzzle, Volume},
};

use crate::{destination::is_stream, drafts::Draft, plan::OutputPlan, single::Written};

/// Where a book's mazes come from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contents {
    /// This many of one recipe.
    Series(Box<Recipe>, usize),
    /// A list in a text file, or on standard input for `-`, and the seed for its recipes. The files
    /// that it names are sought from its folder.
    List(PathBuf, Seed),
    /// The sections of the `book.toml` at this path, and the seed for their recipes.
    Sections(Box<Manuscript>, PathBuf, Seed),
    /// These, in this order.
    Puzzles(Vec<Puzzle>),
}

impl Contents {
    /// The seed that gives these mazes again.
    pub fn seed(&self) -> Option<Seed> {
        match self {
            Self::Series(recipe, _) => Some(recipe.seed_or_random()),
            Self::List(_, seed) | Self::Sections(.., seed) => Some(*seed),
            Self::Puzzles(_) => None,
        }
    }
}

impl OutputPlan {
    /// The plan of a book: a PDF file, or `None` for standard output.
    fn for_book(path: Option<PathBuf>) -> Result<Self> {
        path.iter().try_for_each(|path| check_pdf("a book", path))?;
        Self::new(&[path], Some(Format::Pdf), Style::default())
    }

    /// The plan of a book and, if there is a path for it, of its cover.
    pub fn for_book_and_cover(path: Option<PathBuf>, cover: Option<PathBuf>) -> Result<Self> {
        let plan = Self::for_book(path.clone())?;
        let Some(cover) = cover else { return Ok(plan) };
        check_pdf("a cover", &cover)?;
        let target = |path: &Path| Draft::new(path).map(|draft| draft.target);
        let pages = path.as_deref().filter(|path| !is_stream(path)).map(target).transpose()?;
        if is_stream(&cover) || pages == Some(target(&cover)?) {
            return Err(Error::unsupported("the cover needs a file of its own")
                .about("cover")
                .in_file(cover));
        }
        Self::new(&[path, Some(cover)], Some(Format::Pdf), Style::default())
    }

    /// A book with the defaults, which has a cover if the plan has.
    pub fn new_book(&self) -> Book {
        self.with_cover(Book::default())
    }

    /// The book that a file asks for: a manuscript if its name ends in `.toml`, or else a list. `seed`
    /// replaces the file's own, and `otherwise` serves if there is neither.
    pub fn open_book(&self, path: PathBuf, seed: Option<Seed>, otherwise: Seed) -> Result<(Book, Contents)> {
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            return Ok((self.new_book(), Contents::List(path, seed.unwrap_or(otherwise))));
        }
        let manuscript = Manuscript::parse(&name_of(&path), &self.read_text(&path)?)?;
        let book = self.with_cover(manuscript.book(&|file| self.read_beside(&path, file))?);
        let seed = seed.or(manuscript.seed()?).unwrap_or(otherwise);
        Ok((book, Contents::Sections(manuscript.into(), path, seed)))
    }

    /// Makes a book and writes it. Its cover is written if the plan has a place for that.
    pub fn write_book<'a>(
        &self,
        book: &Book,
        contents: &Contents,
        progress: impl IntoProgress<'a>,
    ) -> Result<(Volume, Written)> {
        let book = self.with_cover(book.clone()).load(&|path| self.read(path.as_ref()))?;
        let volume = match contents {
            Contents::Series(recipe, count) => book.of_series(recipe, *count, progress),
            Contents::Puzzles(puzzles) => book.of_puzzles(puzzles, progress),
            Contents::List(path, seed) => book.of_list(
                &name_of(path),
                &self.read_text(path)?,
                *seed,
                &|file| self.read_beside(path, file),
                progress,
            ),
            Contents::Sections(manuscript, path, seed) => {
                book.of_manuscript(manuscript, *seed, &|file| self.read_beside(path, file), progress)
            }
        }?;
        let cover = self.cover().zip(volume.cover.as_ref());
        let cover =
            cover.map(|(path, bytes)| Draft::filled(path, |out| Ok(out.write_all(bytes)?))).transpose()?;
        let files = self.write_each(Vec::from_iter(cover), &mut self.stdout(), |_, out| {
            Ok(out.write_all(&volume.pdf)?)
        })?;
        Ok((volume, Written { files, ..Written::default() }))
    }

    fn cover(&self) -> Option<&Path> {
        self.outputs.get(1)?.path.as_deref()
    }

    fn with_cover(&self, mut book: Book) -> Book {
        book.cover = self.cover().map(|_| book.cover.take().unwrap_or_default());
        book
    }

    fn read_beside(&self, list: &Path, file: &str) -> Result<Vec<u8>> {
        // A book that was written on Windows is made anywhere.
        self.read(&list.with_file_name("").join(file.replace('\\', MAIN_SEPARATOR_STR)))
    }

    fn read_text(&self, path: &Path) -> Result<String> {
        let bytes = self.read(path)?;
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) if !text.contains('\0') => Ok(text.into()),
            _ => Err(Error::unreadable("this is not UTF-8 text")
                .remedy("save it as UTF-8")
                .in_file(name_of(path))),
        }
    }
}

fn name_of(path: &Path) -> String {
    if path.as_os_str() == "-" { "input".into() } else { path.display().to_string() }
}

fn check_pdf(what: &str, path: &Path) -> Result<()> {
    let error = || {
        Error::unsupported(format!("{what} is a PDF")).remedy("give a name that ends in .pdf").in_file(path)
    };
    if Format::of_path(path) == Ok(Format::Pdf) { Ok(()) } else { Err(error()) }
}
