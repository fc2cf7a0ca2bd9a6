//! The commands, and which arguments each takes.

mod book;
mod check;
mod compare;
mod make;
mod solve;

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::{
    CommandFactory, FromArgMatches, Parser, Subcommand,
    error::{ContextKind, ErrorKind},
    parser::ValueSource,
};
use hedgerow::Result;

use self::{
    book::BookArgs,
    check::CheckArgs,
    compare::CompareArgs,
    make::{DrawArgs, MakeArgs},
    solve::SolveArgs,
};
use crate::{
    flags::SIZES,
    manual,
    session::{Session, SessionArgs},
    slips,
};

const EXAMPLES: &str = "\
Examples:
  hedgerow 20 40                        print a maze
  hedgerow 20 40 --seed 7 --solve       the same maze every time, with its path
  hedgerow 30 -o maze.png -o maze.maze  save a picture, and the maze itself
  hedgerow 12 --shape circle -o m.svg   other shapes; also .png, .pdf, .gif, .glb and .stl
  hedgerow 20 --count 9 -o m{\x1b[mn}.png     a batch
  hedgerow book 25 --count 40 -o b.pdf  a puzzle book with solutions
  hedgerow 20000 20000 -o big.maze      400 million cells
  hedgerow solve big.maze               prove that it has a path
  hedgerow draw big.maze --window 9000,9000,12,20

Exit status: 0 done; 1 no path was found, or a check failed; 2 bad usage, bad input or a failed write.";

/// Make, solve, check and draw mazes.
#[derive(Parser)]
#[command(
    name = "hedgerow",
    version,
    after_help = EXAMPLES,
    arg_required_else_help = true,
    override_usage = "hedgerow [OPTIONS] <ROWS> [COLS]\n       hedgerow <COMMAND>",
    subcommand_negates_reqs = true,
    max_term_width = 110
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    make: MakeArgs,
    #[command(flatten)]
    session: SessionArgs,
}

// Building the options of every command would take longer than making a small maze.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Show a maze, or convert it to another format
    Draw(DrawArgs),
    /// Find the path from the start to the end
    Solve(SolveArgs),
    /// Run every solver on one maze, and show how each does
    Compare(CompareArgs),
    /// Say whether mazes are perfect and solvable, and whether a path solves one
    Check(CheckArgs),
    /// Make a puzzle book, ready to print
    Book(BookArgs),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(hedgerow completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  hedgerow manual > hedgerow.1 && man ./hedgerow.1")]
    Manual,
}

impl Cli {
    /// Only the options that every command takes may come before a command's name.
    pub fn read(
        arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    ) -> Result<Self, clap::Error> {
        let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
        let mut command = Self::command();
        let matches = command.try_get_matches_from_mut(&arguments).map_err(|error| {
            Self::advice(&error, &arguments)
                .map_or(error, |advice| clap::Error::raw(ErrorKind::UnknownArgument, advice))
        })?;
        let is_given =
            |arg: &&clap::Arg| matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine);
        let early = command.get_arguments().filter(|arg| !arg.is_global_set()).find(is_given);
        match (matches.subcommand_name(), early) {
            (Some(name), Some(arg)) => Err(clap::Error::raw(
                ErrorKind::ArgumentConflict,
                format!("{arg} cannot come before `{name}`"),
            )),
            _ => Self::from_arg_matches(&matches),
        }
    }

    /// Clap blames the first argument that has no place, but the slip may be in a size before that.
    fn advice(error: &clap::Error, arguments: &[OsString]) -> Option<String> {
        let unknown = error
            .get(ContextKind::InvalidArg)
            .filter(|_| error.kind() == ErrorKind::UnknownArgument)?
            .to_string();
        let so_far = Self::command().ignore_errors(true).try_get_matches_from(arguments).ok()?;
        let sizes = match so_far.subcommand() {
            None => &so_far,
            Some(("book", book)) => book,
            Some(("draw" | "solve" | "compare", _)) => return slips::left_over(&unknown),
            Some(_) => return None,
        };
        let in_size = |size| slips::in_place_of(size, sizes.get_one::<String>(size)?);
        SIZES.into_iter().find_map(in_size).or(slips::size_as_flag(&unknown)).or(slips::left_over(&unknown))
    }

    /// Returns whether every path that was sought was found, and every check passed.
    pub fn run(self) -> Result<bool> {
        let session = Session::start(&self.session)?;
        match self.command {
            None => self.make.run(&session)?,
            Some(Command::Book(book)) => book.run(&session)?,
            Some(Command::Draw(draw)) => draw.run(&session)?,
            Some(Command::Solve(solve)) => return solve.run(&session),
            Some(Command::Check(check)) => return check.run(&session),
            Some(Command::Compare(compare)) => return compare.run(&session),
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "hedgerow", &mut script);
                io::stdout().write_all(&script)?;
            }
            Some(Command::Manual) => io::stdout().write_all(manual::page(Self::command()).as_bytes())?,
        }
        Ok(true)
    }
}
