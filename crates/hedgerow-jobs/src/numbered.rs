//! Many mazes of one recipe, in numbered files.

use std::{
    io::{BufWriter, Write},
    path::PathBuf,
};

use hedgerow::{Error, IntoProgress, Recipe, Result, Seed, report};
use hedgerow_formats::{Format, in_order};

use crate::{pattern::Pattern, plan::OutputPlan};

/// Larger mazes take turns, so that a batch needs the memory of one.
const MOST_SHARED_CELLS: usize = 1 << 16;

/// What [`OutputPlan::write_numbered`] wrote.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NumberedFiles {
    /// The seed from which they can be made again.
    pub seed: Seed,
    /// The number of files.
    pub files: u64,
    /// Their bytes, in all.
    pub bytes: u64,
}

impl OutputPlan {
    /// Writes each maze of a [`numbered`](Self::numbered) plan. Maze n is [`Recipe::nth`] of n - 1. Text
    /// and JSON may also go to standard output, one maze after another.
    pub fn write_numbered<'a>(
        &self,
        recipe: &Recipe,
        progress: impl IntoProgress<'a>,
    ) -> Result<NumberedFiles> {
        let (count, progress) = (self.count.unwrap_or(1), progress.into_progress());
        let printed =
            || self.outputs.iter().filter(|output| output.path.is_none()).map(|output| output.format);
        if let Some(format) = printed().find(|format| !format.holds_many()) {
            let (error, name) =
                (Error::unsupported(format!("one {format} file holds one maze")), format.extension());
            return Err(
                error.remedy_with("number the files, as in {}", &[("output", &format!("maze-{{n}}.{name}"))])
            );
        }
        let has_blank_lines = printed().any(|format| format != Format::Json);
        let mut done = NumberedFiles { seed: recipe.seed_or_random(), files: 0, bytes: 0 };
        let recipe = recipe.clone().seed(done.seed);
        // Every seed of a world has a maze, and it may be too large to check as one in memory.
        if recipe.world().is_err() {
            self.check(recipe.check_every_seed()?)?;
        }
        let one = |nth: u64, stdout: &mut dyn Write| {
            if nth > 0 && has_blank_lines {
                self.despite_closed_pipe(writeln!(stdout).map_err(Error::from))?;
            }
            let written = self
                .of_maze(nth + 1, count)?
                .write_one(recipe.nth(nth).into(), stdout, &|_, _| progress(nth, count));
            written.map(|written| written.files)
        };
        let mut tally = |files: Vec<(PathBuf, u64)>| {
            done.files += files.len() as u64;
            done.bytes += files.iter().map(|file| file.1).sum::<u64>();
        };
        // The first goes alone, so that a fault of the outputs is met before any file is written.
        let alone = if recipe.grid().is_ok_and(|grid| grid.cells() <= MOST_SHARED_CELLS) { 1 } else { count };
        let mut stdout = BufWriter::with_capacity(1 << 16, self.stdout());
        for nth in 0..alone {
            report(progress, nth, count)?;
            tally(one(nth, &mut stdout)?);
        }
        let held = |nth: usize| {
            let mut text = Vec::new();
            one(alone + nth as u64, &mut text).map(|files| (files, text))
        };
        in_order((count - alone) as usize, progress, held, |(files, text)| {
            tally(files);
            self.despite_closed_pipe(stdout.write_all(&text).map_err(Error::from))
        })?;
        self.despite_closed_pipe(stdout.flush().map_err(Error::from)).map(|()| done)
    }

    /// The plan of one maze, with its number in the paths and the title.
    fn of_maze(&self, number: u64, count: u64) -> Result<Self> {
        let mut plan = Self { count: None, ..self.clone() };
        for path in plan.outputs.iter_mut().flat_map(|output| &mut output.path) {
            *path = Pattern::new(path, count)?.path(number);
        }
        if let Some(title) = &self.style.title {
            plan.style = plan.style.set("title", &title.replace("{n}", &number.to_string()))?;
        }
        Ok(plan)
    }
}
