//! `hedgerow check`.

use std::io::{self, Write};

use clap::Args;
use hedgerow::Position;
use hedgerow_formats::{
    Result,
    read::{Places, Report},
};

use crate::{choice::Choice, session::Session, solve::print_json, source::SourceArgs};

#[derive(Args)]
#[command(after_help = "Example:\n  hedgerow check maze.maze --spots 5 --json")]
pub struct CheckArgs {
    #[command(flatten)]
    source: SourceArgs,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// Also list this many well-spread cells
    #[arg(long, value_name = "N", help_heading = "Places")]
    spots: Option<usize>,
    /// Also list the dead ends
    #[arg(long, help_heading = "Places")]
    dead_ends: bool,
    /// Also list the number of moves from this position to each cell
    #[arg(long, value_name = "P", help_heading = "Places", value_parser = Choice::<Position>::of(&[]))]
    distances: Option<Position>,
}

impl CheckArgs {
    pub fn run(self, session: &Session) -> Result<()> {
        let source = session.watch(|progress| self.source.source(None, progress))?;
        let (read_as, maze) = (source.read_as().map(str::to_owned), source.into_maze()?);
        let places = Places { spots: self.spots, dead_ends: self.dead_ends, distances: self.distances };
        let report = session.spin(|| Report::new(&maze, &places))?.read_as(read_as);
        if self.json {
            print_json(&report)
        } else {
            Ok(io::stdout().write_all(report.to_string().as_bytes())?)
        }
    }
}
