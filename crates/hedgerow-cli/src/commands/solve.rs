//! `hedgerow solve`.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use hedgerow::{Error, Result};
use hedgerow_formats::{
    Style,
    read::{Options, Source},
};

use crate::{
    flags::Flags,
    offers::{Answering, Solving, SourceArg},
    output::{OutputArgs, print_json, printed},
    session::{Session, SessionOptions},
};

const EXAMPLES: &str = "\
Examples:
  hedgerow solve maze.maze --method tremaux --json
  hedgerow solve puzzle.jpg -o answer.png
  hedgerow solve level.txt --start 1,1 --end 19,39
  hedgerow solve arena.map --scenarios arena.map.scen";

#[derive(Args)]
#[command(after_help = EXAMPLES, session_options_last())]
pub struct SolveArgs {
    #[command(flatten)]
    source: SourceArg,
    #[command(flatten)]
    reading: Flags<Solving>,
    /// Give the length of each scenario in this Moving AI .scen file, moving in eight directions
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "end", "method", "output", "format"])]
    scenarios: Option<PathBuf>,
    /// Answer in JSON, with the path
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    style: Flags<Answering>,
}

impl SolveArgs {
    pub fn run(self, session: &Session) -> Result<bool> {
        let (options, mut style): (Options, Style) = (self.reading.table()?, self.style.table()?);
        style.solve = options.method.unwrap_or_default().into();
        let plan = self.output.plan(style, false, None)?;
        let draws = !self.output.output.is_empty() || self.output.format.is_some();
        let draws_here = draws && printed(&plan).next().is_some();
        if draws_here && self.json {
            let error = Error::unsupported("the answer and the drawing cannot share standard output");
            return Err(error.remedy("write the drawing with -o FILE"));
        }
        let source =
            session.watch(|progress| plan.open(&self.source.path, options)?.into_source(progress))?;
        if let Some(scenarios) = &self.scenarios {
            return plan.protect(scenarios).and_then(|()| self.run_scenarios(&source, scenarios));
        }
        let answer = session.spin(|| source.solve())?;
        if draws {
            session.list_files(&session.watch(|progress| plan.write_answer(source, &answer, progress))?);
        }
        match (self.json, draws_here) {
            (true, _) => print_json(&answer)?,
            (_, true) => answer.to_string().lines().for_each(|line| session.say(line)),
            _ => writeln!(io::stdout(), "{answer}")?,
        }
        Ok(answer.is_solvable())
    }

    fn run_scenarios(&self, source: &Source, path: &Path) -> Result<bool> {
        let answer = source.scenarios_in(path)?;
        if self.json {
            print_json(&answer)?;
        } else {
            let mut out = BufWriter::new(io::stdout().lock());
            answer.lengths.iter().try_for_each(|length| match length {
                Some(length) => writeln!(out, "{length:.8}"),
                None => writeln!(out, "no path"),
            })?;
            out.flush()?;
        }
        Ok(!answer.lengths.contains(&None))
    }
}
