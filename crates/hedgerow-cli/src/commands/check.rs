//! `hedgerow check`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use hedgerow::{Error, Result};
use hedgerow_formats::read::{Places, Requirement};
use hedgerow_jobs::Marking;

use crate::{
    flags::{AnyText, Flags, word},
    offers::Reading,
    output::print_json,
    session::{Session, SessionOptions},
};

const EXAMPLES: &str = "\
Examples:
  hedgerow check maze.maze --spots 5 --json
  hedgerow check class/*.txt --require perfect
  hedgerow check maze.txt --path answers/*.txt --require shortest";

#[derive(Args)]
#[command(after_help = EXAMPLES, session_options_last())]
pub struct CheckArgs {
    /// Maze ids, files or folders, or - for standard input. Several give a row each
    #[arg(value_name = "SOURCE", required_unless_present = "path")]
    sources: Vec<PathBuf>,
    /// Exit with status 1 unless each maze is this; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = AnyText(Requirement::CHOICES))]
    require: Vec<String>,
    /// Follow the path in each of these files or folders, as positions or moves, and name its first illegal move
    #[arg(long, value_name = "FILE", num_args = 1..)]
    path: Vec<PathBuf>,
    /// Answer in JSON, a line for each row
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Flags<Reading>,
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
    /// Returns whether every row passed.
    pub fn run(mut self, session: &Session) -> Result<bool> {
        // In `check --path FILE SOURCE`, the option has taken both.
        if self.sources.is_empty() {
            self.sources = self.path.split_off(1);
        }
        if self.sources.is_empty() {
            return Err(Error::unsupported("needs a maze as well")
                .said_of("path", "")
                .remedy("name one first"));
        }
        let distances =
            self.distances.map(|from| from.parse().map_err(|error: Error| error.renamed("distances")));
        let marking = Marking {
            options: self.reading.table()?,
            require: self.require.iter().map(|name| name.parse()).collect::<Result<_>>()?,
            paths: self.path,
            places: Places {
                spots: self.spots,
                dead_ends: self.dead_ends,
                distances: distances.transpose()?,
            },
        };
        let has_folder = self.sources.iter().chain(&marking.paths).any(|path| path.is_dir());
        let has_rows = has_folder || self.sources.len().max(marking.paths.len()) > 1;
        let has_table = has_rows && !self.json;
        if has_table && marking.places != Places::default() {
            let error = Error::unsupported("lists of places do not fit in a table");
            return Err(error.remedy_with("add {}, or check one maze", &[("json", "")]));
        }
        let sheet = session.spin(|| marking.run(&self.sources, None))?;
        let printed = match &sheet.rows[..] {
            [row] if !has_rows => match row.marked.as_ref().map_err(Clone::clone)? {
                marked if !self.json => print(marked),
                marked if marking.require.is_empty() && marking.paths.is_empty() => print_json(marked),
                _ => print_json(&row.to_json(word)),
            },
            rows if self.json => rows.iter().try_for_each(|row| print_json(&row.to_json(word))),
            _ => print(sheet.table(word)).map(|()| session.say(sheet.summary())),
        };
        // A reader that stops early must not turn a failure into a pass.
        match (printed, sheet.rows.iter().all(|row| row.has_passed())) {
            (Err(error), false) if error.is_closed_pipe() => Ok(false),
            (printed, have_passed) => printed.map(|()| have_passed),
        }
    }
}

fn print(text: impl ToString) -> Result<()> {
    Ok(io::stdout().write_all(text.to_string().as_bytes())?)
}
