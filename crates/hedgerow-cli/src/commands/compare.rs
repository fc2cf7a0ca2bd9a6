//! `hedgerow compare`.

use std::io::{self, Write};

use clap::Args;
use hedgerow::Result;
use hedgerow_formats::read::Opened;

use crate::{
    flags::Flags,
    offers::{Reading, SourceArg},
    output::print_json,
    session::Session,
};

#[derive(Args)]
#[command(after_help = "Example:\n  hedgerow compare maze.txt")]
pub struct CompareArgs {
    #[command(flatten)]
    source: SourceArg,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Flags<Reading>,
}

impl CompareArgs {
    /// Returns whether there is a path.
    pub fn run(self, session: &Session) -> Result<bool> {
        let source = session
            .watch(|progress| Opened::new(&self.source.path, self.reading.table()?)?.into_source(progress))?;
        let comparison = session.spin(|| source.compare())?;
        if self.json {
            print_json(&comparison)?;
        } else {
            write!(io::stdout(), "{comparison}")?;
        }
        Ok(comparison.shortest().is_some())
    }
}
