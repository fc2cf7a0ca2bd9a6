//! `hedgerow compare`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use hedgerow::{Error, Result, Solver, options::Table};
use hedgerow_formats::{Style, read::Opened};
use hedgerow_jobs::OutputPlan;

use crate::{
    flags::Flags,
    offers::{Racing, Reading, SourceArg},
    output::print_json,
    session::{Session, SessionOptions},
};

const EXAMPLES: &str = "\
Examples:
  hedgerow compare maze.txt
  hedgerow compare maze.maze -o race.gif --duration 20";

#[derive(Args)]
#[command(after_help = EXAMPLES, session_options_last())]
pub struct CompareArgs {
    #[command(flatten)]
    source: SourceArg,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// Also draw the solvers side by side: their race as a .gif, or its finish as a .png; may be repeated
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    #[command(flatten)]
    reading: Flags<Reading>,
    #[command(flatten)]
    style: Flags<Racing>,
}

impl CompareArgs {
    /// Returns whether there is a path.
    pub fn run(self, session: &Session) -> Result<bool> {
        let (options, mut style): (_, Style) = (self.reading.table()?, self.style.table()?);
        if let Some(row) = style.given_rows().next().filter(|_| self.output.is_empty()) {
            let error = Error::unsupported("has no effect on the table").said_of(row.spec.name, "");
            return Err(error.remedy_with("add {}", &[("output", "race.gif")]));
        }
        style.solve = Solver::default().into();
        let paths: Vec<_> = self.output.into_iter().map(Some).collect();
        let plan = (!paths.is_empty()).then(|| OutputPlan::new(&paths, None, style)).transpose()?;
        let opened = match &plan {
            Some(plan) => plan.open(&self.source.path, options),
            None => Opened::new(&self.source.path, options),
        };
        let source = session.watch(|progress| opened?.into_source(progress))?;
        let comparison = session.spin(|| source.compare())?;
        if let Some(plan) = plan {
            session.list_files(&session.watch(|progress| plan.write_race(source, progress))?);
        }
        if self.json {
            print_json(&comparison)?;
        } else {
            write!(io::stdout(), "{comparison}")?;
        }
        Ok(comparison.shortest().is_some())
    }
}
