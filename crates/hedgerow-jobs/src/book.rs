//! Writing a book.

use std::{io, path::PathBuf};

use hedgerow::{Error, IntoProgress, Recipe, Result, Seed};
use hedgerow_formats::{
    Format, Style,
    book::{Book, Puzzle, Volume},
};

use crate::{plan::OutputPlan, single::Written};

/// Where a book's mazes come from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contents {
    /// This many of one recipe.
    Series(Box<Recipe>, usize),
    /// A list in a UTF-8 file, or on standard input for `-`, and the seed for its recipes. The files
    /// that it names are sought from its folder.
    List(PathBuf, Seed),
    /// These, in this order.
    Puzzles(Vec<Puzzle>),
}

impl OutputPlan {
    /// The plan of a book: a PDF file, or `None` for standard output.
    pub fn for_book(path: Option<PathBuf>) -> Result<Self> {
        if let Some(path) = path.as_ref().filter(|path| Format::of_path(path) != Ok(Format::Pdf)) {
            return Err(Error::unsupported("a book is a PDF")
                .remedy("give a name that ends in .pdf")
                .in_file(path));
        }
        Self::new(&[path], Some(Format::Pdf), Style::default())
    }

    /// Makes a book and writes it.
    pub fn write_book<'a>(
        &self,
        book: &Book,
        contents: &Contents,
        progress: impl IntoProgress<'a>,
    ) -> Result<(Volume, Written)> {
        let mut book = book.clone();
        book.style = book.style.load(|path| self.read(path.as_ref()))?;
        let volume = match contents {
            Contents::Series(recipe, count) => book.of_series(recipe, *count, progress),
            Contents::Puzzles(puzzles) => book.of_puzzles(puzzles, progress),
            Contents::List(path, seed) => {
                let name = if path.as_os_str() == "-" { "input".into() } else { path.display().to_string() };
                let not_text = |_| {
                    Error::unreadable("this list is not UTF-8 text").remedy("save it as UTF-8").in_file(&name)
                };
                let list = String::from_utf8(self.read(path)?).map_err(not_text)?;
                book.of_list(
                    &name,
                    &list,
                    *seed,
                    &|file| self.read(&path.with_file_name("").join(file)),
                    progress,
                )
            }
        }?;
        let files =
            self.write_each(Vec::new(), &mut io::stdout(), |_, out| Ok(out.write_all(&volume.pdf)?))?;
        Ok((volume, Written { files, ..Written::default() }))
    }
}
