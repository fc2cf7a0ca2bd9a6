//! The `hedgerow` command, as a library so that the Python wheel can offer it too.

mod commands;
mod flags;
mod interrupts;
mod manual;
mod offers;
mod output;
mod session;
mod slips;

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::error::ErrorKind;

const DONE: u8 = 0;
/// No path was found, or a check failed.
const ANSWER_IS_NO: u8 = 1;
const FAILED: u8 = 2;

/// Runs the command on these arguments, the program's name first, and returns its exit status.
///
/// It takes over the process's thread pool and interrupt handling, so call it once.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let message = match commands::Cli::read(arguments).map(commands::Cli::run) {
        Ok(Ok(has_passed)) => return if has_passed { DONE } else { ANSWER_IS_NO },
        Ok(Err(error)) if error.is_closed_pipe() => return DONE,
        Ok(Err(error)) => format!("error: {}", error.worded(flags::word)),
        Err(help)
            if !help.use_stderr() || help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =>
        {
            // As for a maze, a reader that stops early is no error.
            let _ = help.print();
            return if help.use_stderr() { FAILED } else { DONE };
        }
        Err(usage) => hedgerow::printable(&usage_line(&usage)),
    };
    // There is nowhere to report a failure to report.
    let _ = writeln!(io::stderr(), "{message}");
    FAILED
}

/// Clap's message and tips on one line, without its usage text.
fn usage_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let paragraphs =
        text.split("\n\n").take_while(|text| !text.starts_with("Usage:") && !text.starts_with("For more"));
    let paragraphs = paragraphs.map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
    paragraphs.collect::<Vec<_>>().join("; ")
}

/// The Rust examples in the manual run as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
#[doc = include_str!("../../../docs/large-mazes.md")]
#[doc = include_str!("../../../docs/game-level.md")]
#[doc = include_str!("../../../docs/reading.md")]
struct Manual;
