//! A book described by a file, such as `book.toml`.

mod keys;
mod places;
mod ramp;
mod sections;
mod syntax;

use hedgerow::{Recipe, Seed};

pub(super) use self::keys::Origin;
pub use self::{keys::Keys, places::Place};
use super::{
    options::{Cover, Layout, Words},
    volume::{Book, ReadFile},
};
use crate::{Error, Result, Style};

/// What a `book.toml` says. It displays as that file.
///
/// ```
/// use hedgerow_formats::book::Manuscript;
/// let text = r#"
///     title = "Twelve Mazes"
///
///     [[section]]
///     count = 12
///     rows = "10..20"
/// "#;
/// let manuscript = Manuscript::parse("book.toml", text)?;
/// let no_files = |_: &str| Err(hedgerow::Error::unreadable("no such file"));
/// let book = manuscript.book(&no_files)?;
/// let volume = book.of_manuscript(&manuscript, 7.into(), &no_files, None)?;
/// assert_eq!((volume.mazes, volume.pages), (12, 18));
/// assert!(volume.cover.is_some());
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Manuscript {
    /// The name of its file, for messages.
    pub name: String,
    /// The keys before the first table.
    pub top: Keys,
    /// Those of `[cover]`.
    pub cover: Keys,
    /// Those of `[words]`.
    pub words: Keys,
    /// Those of each `[[section]]`.
    pub sections: Vec<Keys>,
}

impl Manuscript {
    /// Reads TOML. Errors, now and when the book is made, give `name` and the line.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        syntax::parse(name, text.trim_start_matches('\u{feff}')).map_err(|error| error.in_file(name))
    }

    /// Refuses a key that its table does not take.
    pub fn check_keys(&self) -> Result<()> {
        let sections = (0..self.sections.len()).map(|nth| (Place::Section, nth));
        let mut tables = [(Place::Top, 0), (Place::Cover, 0), (Place::Words, 0)].into_iter().chain(sections);
        tables.try_for_each(|(place, nth)| self.origin(place, nth).check_keys())
    }

    /// The book's seed, if it has one.
    pub fn seed(&self) -> Result<Option<Seed>> {
        let recipe: Recipe = self.origin(Place::Top, 0).set(Recipe::default(), 0, 1)?;
        Ok(self.top.find("seed").map(|_| recipe.seed_or_random()))
    }

    /// The layout, look, words and cover that it asks for; with a title, it has a cover. Change
    /// them if you like, and then call [`of_manuscript`](Book::of_manuscript). `read` gives the files that it names.
    pub fn book(&self, read: ReadFile) -> Result<Book> {
        let [top, cover, words] = [Place::Top, Place::Cover, Place::Words].map(|place| self.origin(place, 0));
        self.check_keys()?;
        let has_cover = self.top.find("title").is_some() || self.cover.iter().next().is_some();
        let book = Book {
            layout: top.set(Layout::default(), 0, 1)?,
            style: top.set(Style::default(), 0, 1)?,
            words: words.set(Words::default(), 0, 1)?,
            cover: Some(cover.set(Cover::default(), 0, 1)?).filter(|_| has_cover),
        };
        book.load(read).map_err(|error| self.blame(error))
    }

    fn origin(&self, place: Place, nth: usize) -> Origin<'_> {
        let keys = match place {
            Place::Top => &self.top,
            Place::Cover => &self.cover,
            Place::Words => &self.words,
            Place::Section => &self.sections[nth],
        };
        Origin { file: &self.name, place, nth, keys, top: &self.top }
    }

    /// Traces an error to the key that it is about, among those outside the sections.
    pub(super) fn blame(&self, error: Error) -> Error {
        let origins = [Place::Top, Place::Cover, Place::Words].map(|place| self.origin(place, 0));
        match origins
            .iter()
            .find(|origin| error.option().is_some_and(|option| origin.keys.find(option).is_some()))
        {
            Some(origin) => origin.blame(error),
            None => error,
        }
    }
}
