//! `hedgerow check`.

use std::io::{self, Write};

use clap::Args;
use hedgerow::{Error, Result};
use hedgerow_formats::read::{Opened, Places, Report};

use crate::{
    flags::Flags,
    offers::{Reading, SourceArg},
    output::print_json,
    session::Session,
};

#[derive(Args)]
#[command(after_help = "Example:\n  hedgerow check maze.maze --spots 5 --json")]
pub struct CheckArgs {
    #[command(flatten)]
    source: SourceArg,
    #[command(flatten)]
    reading: Flags<Reading>,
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
    #[arg(long, value_name = "P", help_heading = "Places")]
    distances: Option<String>,
}

impl CheckArgs {
    pub fn run(self, session: &Session) -> Result<()> {
        let distances = self
            .distances
            .map(|from| from.parse().map_err(|error: Error| error.renamed("distances")))
            .transpose()?;
        let source = session
            .watch(|progress| Opened::new(&self.source.path, self.reading.table()?)?.into_source(progress))?;
        let (maze, read_as) = source.into_maze_read_as()?;
        let places = Places { spots: self.spots, dead_ends: self.dead_ends, distances };
        let report = session.spin(|| Report::new(&maze, &places))?.read_as(read_as);
        if self.json {
            print_json(&report)
        } else {
            Ok(io::stdout().write_all(report.to_string().as_bytes())?)
        }
    }
}
