use hedgerow::{Position, Solver, Window};

use crate::{Error, Result};

/// How a [`Source`](super::Source) is read and solved.
///
/// Positions are in the terms of the answer: the source's own (cells, blocks or pixels) when it is
/// solved, and cells when it gives a maze.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The start, in place of the source's own.
    pub start: Option<Position>,
    /// The end, in place of the source's own.
    pub end: Option<Position>,
    /// In a grid of blocks, the characters that are walls. In a picture, `dark` or `light`.
    pub walls: Option<String>,
    /// In text, the symbols of the start and the end: two characters, or two codes with a comma between.
    pub marks: Option<String>,
    /// The solver; by default, one that finds a shortest path.
    pub method: Option<Solver>,
    /// Only these cells. All positions are then cells, counted from the window's corner.
    pub window: Option<Window>,
}

impl Options {
    /// Sets an option by its name, from text as the command line takes it.
    ///
    /// ```
    /// let options = hedgerow_formats::read::Options::default().set("start", "3,4")?;
    /// assert_eq!(options.start, Some(hedgerow::Position::new(3, 4)));
    /// # Ok::<(), hedgerow_formats::Error>(())
    /// ```
    pub fn set(mut self, option: &str, value: &str) -> Result<Self> {
        match option {
            "start" => self.start = Some(value.parse()?),
            "end" => self.end = Some(value.parse()?),
            "walls" => self.walls = Some(value.to_owned()),
            "marks" => self.marks = Some(value.to_owned()),
            "method" => self.method = Some(value.parse()?),
            "window" => self.window = Some(value.parse()?),
            _ => {
                let known = "one of start, end, walls, marks, method, window";
                return Err(hedgerow::Error::value("an option", known, option).into());
            }
        }
        Ok(self)
    }

    /// An error if `walls` is set, for a source that leaves no doubt about its walls.
    pub(super) fn refuse_walls(&self) -> Result<()> {
        let cause = "--walls is for a grid of blocks or a picture, and this is neither";
        self.walls.as_ref().map_or(Ok(()), |_| Err(Error::Unsupported(cause.into())))
    }
}
