//! The arguments that say where a maze goes, and what a terminal changes about that.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anstream::{AutoStream, ColorChoice};
use clap::Args;
use hedgerow::{Error, Result};
use hedgerow_formats::{Format, Style};
use hedgerow_jobs::OutputPlan;

use crate::flags::AnyText;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// A file to write, in the format of its extension; may be repeated [default: standard output]
    #[arg(short, long = "output", value_name = "FILE")]
    pub output: Vec<PathBuf>,
    /// The format; of several files, for those whose extension names no other [default: unicode]
    #[arg(long, value_name = "NAME", value_parser = AnyText(Format::CHOICES))]
    pub format: Option<String>,
}

impl OutputArgs {
    /// With a count, it is the plan of a batch.
    pub fn plan(&self, mut style: Style, is_json: bool, count: Option<&str>) -> Result<OutputPlan> {
        let mut paths: Vec<_> = self.output.iter().map(|path| file(path)).collect();
        paths.resize(paths.len().max(1), None);
        if io::stdout().is_terminal() && paths.iter().all(Option::is_none) {
            style.terminal_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
            style.terminal_width = terminal_size::terminal_size().map(|(width, _)| width.0.into());
        }
        let format = self.format.as_deref().map(str::parse).transpose()?.or(is_json.then_some(Format::Json));
        spare_the_terminal(match count {
            Some(count) => OutputPlan::numbered(&paths, format, style, count),
            None => OutputPlan::new(&paths, format, style),
        }?)
    }
}

/// `-` is standard output.
pub fn file(path: &Path) -> Option<PathBuf> {
    (path.as_os_str() != "-").then(|| path.into())
}

/// The formats that go to standard output.
pub fn printed(plan: &OutputPlan) -> impl Iterator<Item = Format> {
    plan.outputs().iter().filter(|output| output.path.is_none()).map(|output| output.format)
}

pub fn spare_the_terminal(plan: OutputPlan) -> Result<OutputPlan> {
    let binary = printed(&plan).find(|format| format.is_binary() && io::stdout().is_terminal());
    binary.map_or(Ok(plan), |format| {
        let error = Error::unsupported(format!("{format} is binary"));
        Err(error.remedy_with("write it to a file with {}", &[("format", format.name())]))
    })
}

pub fn print_json(answer: &impl serde::Serialize) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    serde_json::to_writer(&mut out, answer).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
