//! `hedgerow ROWS COLS` and `hedgerow draw`.

use clap::Args;
use hedgerow::{Maze, Result, Solver, describe_bytes};
use hedgerow_formats::{Style, read::Opened};
use hedgerow_jobs::OutputPlan;

use crate::{
    flags::Flags,
    offers::{Drawing, Making, Reading, SourceArg},
    output::{OutputArgs, printed},
    session::{Session, SessionOptions},
};

// Clap makes a line break of `{n}`. The style code between hides it from clap, and prints as nothing.
const COUNT: &str =
    "Makes this many mazes; {\x1b[mn} in a file's name or the title becomes each one's number";

#[derive(Args)]
pub struct MakeArgs {
    #[command(flatten)]
    recipe: Flags<Making>,
    #[arg(long, value_name = "N", help = COUNT, help_heading = "Output", allow_negative_numbers = true)]
    count: Option<String>,
    #[command(flatten)]
    drawing: DrawingArgs,
}

#[derive(Args)]
#[command(after_help = "Example:\n  hedgerow draw maze.maze --solve -o answer.png", session_options_last())]
pub struct DrawArgs {
    #[command(flatten)]
    source: SourceArg,
    #[command(flatten)]
    reading: Flags<Reading>,
    #[command(flatten)]
    drawing: DrawingArgs,
}

#[derive(Args)]
struct DrawingArgs {
    #[command(flatten)]
    output: OutputArgs,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    style: Flags<Drawing>,
}

impl DrawingArgs {
    fn plan(&self, count: Option<&str>, has_word: bool) -> Result<OutputPlan> {
        let mut style: Style = self.style.table()?;
        // A font that sets a word has its use, whatever the format.
        style.font.take_if(|_| has_word && style.title.is_none());
        self.output.plan(style, self.json, count)
    }
}

impl MakeArgs {
    pub fn run(self, session: &Session) -> Result<()> {
        self.recipe.refuse_misplaced_words()?;
        let plan = self.drawing.plan(self.count.as_deref(), self.recipe.has_word())?;
        let recipe = self.recipe.recipe(&plan)?;
        if self.count.is_none() {
            return write(&plan, recipe.into(), session);
        }
        let done = session.watch(|progress| plan.write_numbered(&recipe, progress))?;
        session.say(format_args!("seed: {}", done.seed.0));
        if done.files > 0 {
            let plural = if done.files == 1 { "" } else { "s" };
            session.say(format_args!(
                "wrote {} file{plural} ({})",
                done.files,
                describe_bytes(done.bytes.into())
            ));
        }
        Ok(())
    }
}

impl DrawArgs {
    pub fn run(self, session: &Session) -> Result<()> {
        let plan = self.drawing.plan(None, false)?;
        write(&plan, plan.open(&self.source.path, self.reading.table()?)?, session)
    }
}

fn write(plan: &OutputPlan, maze: Opened, session: &Session) -> Result<()> {
    let written = session.watch(|progress| plan.write(maze, progress))?;
    if let Some(id) = &written.id {
        session.say(format_args!("id: {id}"));
    }
    let is_seen = !session.is_quiet() && printed(plan).any(|format| !format.is_binary());
    if let Some(maze) = written.maze.as_ref().filter(|maze| is_seen && maze.footprint().has_ends == [true; 2])
    {
        session.say(format_args!("Trémaux: {}", verdict(maze)));
    }
    let follower = plan.style().solve.filter(|solver| matches!(solver, Solver::LeftHand | Solver::RightHand));
    if let Some((solver, _)) =
        follower.zip(written.maze.as_ref()).filter(|(solver, maze)| maze.search(*solver).gave_up)
    {
        session.say(format_args!("{solver}: gave up, after going in a circle, so no path is drawn"));
    }
    session.list_files(&written);
    Ok(())
}

fn verdict(maze: &Maze) -> String {
    let search = maze.search(Solver::Tremaux);
    format!("{}, {} of {} cells visited", search.verdict(), search.visited, maze.cell_count())
}
