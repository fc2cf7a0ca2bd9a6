//! The table of a book's options, and what goes into a book and comes out.

use std::fmt;

use hedgerow::{Error, Maze, Result, options::Spec};

use super::kdp;
use crate::{Length, Paper, Style, format::pdf::INCH};

/// The most mazes in a book.
pub const MAX_MAZES: usize = 10_000;

hedgerow::options! {
    /// How a book is laid out. The defaults meet the rules of print-on-demand services.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Layout with () {
        /// Puzzles on a page.
        pub per_page: PerPage = PerPage::One => Spec::new(BOOK, "On a page", "2").or("1"), ();
        /// The solutions at the back.
        pub solutions: bool = true => Spec::new(BOOK, "Solutions", "false").or("true"), ();
        /// Solutions on a page.
        pub solutions_per_page: Option<PerPage> = None
            => Spec::new(BOOK, "Solutions on a page", "2").or("the most that stay easy to read"), ();
        /// The margin at the binding.
        pub gutter: Option<Length> = None
            => Spec::new(BOOK, "Gutter", "1in").or("0.625in, or more in a thick book"), ();
    }
}

const BOOK: &str = "Book";

hedgerow::choices! {
    /// How many mazes share a page.
    pub enum PerPage for "per_page", with u32 {
        /// A page each.
        One = "1" => 1;
        /// Half a page each.
        Two = "2" => 2;
        /// Two by two.
        Four = "4" => 4;
        /// Two by three.
        Six = "6" => 6;
    }
}

/// The layout and the look of a book.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Book {
    /// What goes on a page.
    pub layout: Layout,
    /// The title, paper, margin and look. The theme is ink unless one is set.
    pub style: Style,
}

/// A maze in a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The maze.
    pub maze: Maze,
    /// Printed opposite its number. Without one, a maze of a known difficulty has stars there.
    pub caption: Option<String>,
}

/// A finished book. It displays as a one-line summary.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Volume {
    /// The file.
    pub pdf: Vec<u8>,
    /// The number of puzzles.
    pub mazes: usize,
    /// The number of pages, which is even.
    pub pages: usize,
    /// The margin at the binding, in points.
    pub gutter: f64,
    /// The trim size.
    pub paper: Paper,
}

/// Reads the number of mazes in a book or on a line of its list.
pub fn parse_count(text: &str) -> Result<usize> {
    check_count(text.parse().map_err(|_| bad_count(text))?)
}

pub(super) fn check_count(count: usize) -> Result<usize> {
    Some(count).filter(|count| (1..=MAX_MAZES).contains(count)).ok_or_else(|| bad_count(count))
}

fn bad_count(found: impl ToString) -> Error {
    Error::value("count", format!("1 to {MAX_MAZES} mazes in a book"), found)
}

impl fmt::Display for Volume {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (plural, inches) =
            (if self.mazes == 1 { "" } else { "s" }, (self.gutter / INCH * 1000.0).round() / 1000.0);
        write!(f, "{} maze{plural} on {} pages, with a gutter of {inches} in", self.mazes, self.pages)?;
        kdp::objection(self.paper, self.pages).map_or(Ok(()), |objection| write!(f, " ({objection})"))
    }
}
