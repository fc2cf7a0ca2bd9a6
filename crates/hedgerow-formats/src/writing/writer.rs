//! What a format's module gives to the table of formats.

use std::io::Write;

use hedgerow::{BlockGrid, Cell, Doors, Footprint, Maze, Progress, Result};

use super::strips::Strips;
use crate::Style;

/// What there is to write.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub maze: &'a Maze,
    /// Empty unless the style draws one.
    pub path: &'a [Cell],
    pub style: &'a Style,
    pub progress: Progress<'a>,
}

#[derive(Clone, Copy)]
pub(crate) struct Writer {
    /// Refuses what the format's row does not already rule out.
    pub check: fn(Footprint, &Style) -> Result<()>,
    pub write: fn(&Request, &mut dyn Write) -> Result<()>,
    /// How a maze that is not in memory is written in this style, if it can be.
    pub in_strips: fn(&Style) -> Option<StripWriter>,
    pub companion: fn(&Style) -> Result<Option<Companion>>,
}

impl Writer {
    /// A writer that takes every maze, and only from memory.
    pub const fn new(write: fn(&Request, &mut dyn Write) -> Result<()>) -> Self {
        Self { check: |_, _| Ok(()), write, in_strips: |_| None, companion: |_| Ok(None) }
    }
}

/// A file that another expects beside it, as a Tiled map does its tileset.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Companion {
    /// Its name, which depends on its content, so that files that look alike share it.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// How a format is written from [`Strips`].
#[derive(Clone, Copy)]
pub(crate) struct StripWriter {
    pub doors: Doors,
    /// Refuses rows and columns that it cannot take.
    pub check: fn(u32, u32, &Style) -> Result<()>,
    pub write: fn(&Strips, &Style, &mut dyn Write, Progress) -> Result<()>,
}

impl StripWriter {
    pub fn write_held(self, request: &Request, out: &mut dyn Write) -> Result<()> {
        let strips = Strips::Held(request.maze, BlockGrid::new(request.maze, request.path, self.doors)?);
        (self.write)(&strips, request.style, out, request.progress)
    }
}
