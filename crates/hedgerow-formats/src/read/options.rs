//! The table of the options for reading.

use hedgerow::{
    Error, Position, Result, Solver, Window,
    options::{Kind, Spec},
};

const READING: &str = "Reading";

hedgerow::options! {
    /// How a [`Source`](super::Source) is read and solved.
    ///
    /// Positions are in the terms of the answer: the source's own (cells, blocks or pixels) when it is
    /// solved, and cells when it gives a maze.
    ///
    /// ```
    /// let options = hedgerow_formats::read::Options::default().set("start", "3,4")?;
    /// assert_eq!(options.start, Some(hedgerow::Position::new(3, 4)));
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    #[derive(Clone, Debug, PartialEq)]
    pub struct Options with Purpose {
        /// Starts here: ROW,COL from 0; RING,INDEX in a circle; LEVEL,ROW,COL with levels. To solve a
        /// grid of blocks or a picture, count blocks or pixels.
        pub start: Option<Position> = None => Spec::new(READING, "Start", "1,1"), Purpose::Reading;
        /// Ends here.
        pub end: Option<Position> = None => Spec::new(READING, "End", "3,5"), Purpose::Reading;
        /// The characters that are walls in a grid of blocks; in a picture, dark, light or a colour.
        pub walls: Option<String> = None => Spec::new(READING, "Walls", "#").taking(Kind::Symbols), Purpose::Reading;
        /// The symbols of the start and the end in text, such as AB or 10,20.
        pub marks: Option<String> = None => Spec::new(READING, "Marks", "AB").taking(Kind::Symbols), Purpose::Reading;
        /// Takes only these cells. Positions are then cells, counted from their corner.
        pub window: Option<Window> = None => Spec::new(READING, "Window", "0,0,8,8"), Purpose::Reading;
        /// How to search; bfs, astar, dead-end and bidirectional find a shortest path.
        pub method: Option<Solver> = None => Spec::new(READING, "Method", "tremaux").or("bfs"), Purpose::Solving;
    }
}

/// When an option for reading has an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Always.
    Reading,
    /// Only when the maze is solved.
    Solving,
}

impl Options {
    /// The characters of `walls` and `marks`.
    pub(super) fn symbols(&self) -> String {
        [&self.walls, &self.marks].into_iter().flatten().cloned().collect()
    }

    /// An error if `marks` is set, for a source that has no symbols for its ends.
    pub(super) fn refuse_marks(&self) -> Result<()> {
        let cause = "is for a maze that is drawn as text, and this is none";
        self.marks.as_ref().map_or(Ok(()), |_| Err(Error::unsupported(cause).said_of("marks", "")))
    }

    /// An error if `walls` or `marks` is set, for a source that leaves no doubt about either.
    pub(super) fn refuse_walls(&self) -> Result<()> {
        self.refuse_marks()?;
        let cause = "is for a grid of blocks or a picture, and this is neither";
        self.walls.as_ref().map_or(Ok(()), |_| Err(Error::unsupported(cause).said_of("walls", "")))
    }
}
