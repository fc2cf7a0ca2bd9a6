//! Where an existing maze comes from.

use std::path::PathBuf;

use clap::Args;
use hedgerow::{Position, Progress, Solver, Window};
use hedgerow_formats::{
    Result,
    deliver::Subject,
    read::{Opened, Options, Source},
};

use crate::choice::Choice;

#[derive(Args)]
pub struct SourceArgs {
    /// A maze id, a file (text, CSV, JSON, a picture, .maze, micromouse, Moving AI), or - for standard input
    source: PathBuf,
    /// Start here: ROW,COL from 0 (RING,INDEX in a circle; LEVEL,ROW,COL with levels). To solve a
    /// grid of blocks or a picture, count blocks or pixels
    #[arg(long, value_name = "P", allow_hyphen_values = true, value_parser = Choice::<Position>::of(&[]))]
    start: Option<Position>,
    /// End here
    #[arg(long, value_name = "P", allow_hyphen_values = true, value_parser = Choice::<Position>::of(&[]))]
    end: Option<Position>,
    /// The characters that are walls in a grid of blocks; in a picture, dark or light
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    walls: Option<String>,
    /// The symbols of the start and the end in text, such as AB or 10,20
    #[arg(long, value_name = "AB", allow_hyphen_values = true)]
    marks: Option<String>,
    /// Take only these cells; positions then count from their corner
    #[arg(long, value_name = "TOP,LEFT,ROWS,COLS", allow_hyphen_values = true)]
    #[arg(value_parser = Choice::<Window>::of(&[]))]
    window: Option<Window>,
}

impl SourceArgs {
    /// The maze's cells, left out of memory where that can be.
    pub fn subject(&self) -> Result<Subject> {
        self.open(None)?.into_subject(&|_, _| true)
    }

    /// The maze in its own terms.
    pub fn source(&self, method: Option<Solver>, progress: Progress) -> Result<Source> {
        self.open(method)?.into_source(progress)
    }

    fn open(&self, method: Option<Solver>) -> Result<Opened> {
        let Self { start, end, window, .. } = *self;
        let (walls, marks) = (self.walls.clone(), self.marks.clone());
        Opened::new(&self.source, Options { start, end, walls, marks, method, window })
    }
}
