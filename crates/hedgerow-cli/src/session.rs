//! What all commands share: threads, interrupts, the progress bar and the summary.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use clap::{Args, Command};
use hedgerow::{Progress, Result, describe_bytes, printable};
use hedgerow_jobs::Written;
use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Args)]
#[command(next_help_heading = "Running")]
pub struct SessionArgs {
    /// How many threads to use [default: every core]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print no summary and no progress bar
    #[arg(short, long, global = true)]
    quiet: bool,
}

/// A command is given these options before it adds its own, and its help should list them last.
pub trait SessionOptions {
    fn session_options_last(self) -> Self;
}

impl SessionOptions for Command {
    fn session_options_last(self) -> Self {
        let shared = self.get_arguments().filter(|arg| arg.is_global_set());
        let ids: Vec<_> = shared.map(|arg| arg.get_id().clone()).collect();
        ids.into_iter().fold(self, |command, id| command.mut_arg(id, |arg| arg))
    }
}

pub struct Session {
    quiet: bool,
}

impl Session {
    pub fn start(args: &SessionArgs) -> Result<Self> {
        if let Some(threads) = args.threads {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads.into())
                .build_global()
                .map_err(io::Error::other)?;
        }
        crate::interrupts::watch()?;
        Ok(Self { quiet: args.quiet })
    }

    /// Runs `work`, with a progress bar at a terminal if it takes long.
    pub fn watch<T>(&self, work: impl FnOnce(Progress) -> T) -> T {
        let bar = if self.quiet { ProgressBar::hidden() } else { ProgressBar::new(1) };
        bar.set_style(
            ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed}")
                .expect("the template is valid"),
        );
        let result = work(&|done, total| {
            if bar.elapsed() > PATIENCE {
                bar.update(|state| {
                    state.set_len(total);
                    state.set_pos(done);
                });
            }
            true
        });
        if bar.elapsed() > PATIENCE {
            bar.finish_and_clear();
        } else {
            bar.set_draw_target(indicatif::ProgressDrawTarget::hidden());
        }
        result
    }

    /// Runs a search, which cannot tell how much is left, with a spinner at a terminal if it takes long.
    pub fn spin<T>(&self, work: impl FnOnce() -> T) -> T {
        if self.quiet || !io::stderr().is_terminal() {
            return work();
        }
        let (working, done) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                if done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    let spinner = ProgressBar::new_spinner().with_message("searching");
                    while done.recv_timeout(PATIENCE / 4) == Err(RecvTimeoutError::Timeout) {
                        spinner.tick();
                    }
                    spinner.finish_and_clear();
                }
            });
            let _hangs_up_when_done = working;
            work()
        })
    }

    pub fn is_quiet(&self) -> bool {
        self.quiet
    }

    pub fn list_files(&self, written: &Written) {
        for (path, bytes) in &written.files {
            self.say(format_args!("wrote {} ({})", path.display(), describe_bytes((*bytes).into())));
        }
    }

    /// Adds a line to the summary on standard error.
    pub fn say(&self, line: impl Display) {
        if !self.quiet {
            // The work is done; a summary that cannot be written does not undo it.
            let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
        }
    }
}
