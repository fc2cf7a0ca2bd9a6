//! What goes into a book, and what comes out.

use std::fmt;

use hedgerow::{Error, Maze, Result};

use super::{
    kdp::Stock,
    options::{Cover, Layout, MAX_MAZES, Words},
};
use crate::{Paper, Style, format::pdf::INCH};

/// Gives the bytes of a file that a book names.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>>;

/// The layout and the look of a book.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Book {
    /// What goes on a page.
    pub layout: Layout,
    /// The title, paper, margin and look. The theme is ink unless one is set.
    pub style: Style,
    /// The cover, if one is wanted.
    pub cover: Option<Cover>,
    /// The words that it prints of its own accord.
    pub words: Words,
}

/// A maze in a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The maze.
    pub maze: Maze,
    /// Printed under its number, on as many lines as it needs.
    pub caption: Option<String>,
}

/// A finished book. It displays as a one-line summary.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Volume {
    /// The file of its pages.
    pub pdf: Vec<u8>,
    /// The file of its cover, if one was wanted.
    pub cover: Option<Vec<u8>>,
    /// The number of puzzles.
    pub mazes: usize,
    /// The number of pages, which is even.
    pub pages: usize,
    /// The page on which each section begins, from 1.
    pub sections: Vec<usize>,
    /// The margin at the binding, in points.
    pub gutter: f64,
    /// The width of the spine, in points.
    pub spine: f64,
    /// The trim size.
    pub paper: Paper,
    /// The paper and ink.
    pub stock: Stock,
    /// Each reason why KDP would refuse it, or print it worse than it looks.
    pub objections: Vec<String>,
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
        let plural = if self.mazes == 1 { "" } else { "s" };
        let [gutter, spine] =
            [self.gutter, self.spine].map(|points| (points / INCH * 1000.0).round() / 1000.0);
        write!(f, "{} maze{plural} on {} pages, with a gutter of {gutter} in", self.mazes, self.pages)?;
        if self.cover.is_some() {
            write!(f, " and a spine of {spine} in")?;
        }
        if self.objections.is_empty() { Ok(()) } else { write!(f, " ({})", self.objections.join("; ")) }
    }
}
