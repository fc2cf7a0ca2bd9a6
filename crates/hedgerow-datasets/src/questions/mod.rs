//! Solved grids as questions for a language model: a prompt, its answer, and a verdict on any other.

mod prompt;
mod reply;
mod verdict;

use std::borrow::Cow;

use hedgerow::{Cell, IntoProgress, Result};
use rayon::prelude::*;

pub use self::verdict::{Fault, Prediction, Score, Verdict};
use crate::{Move, Solved, moves::Spot};

hedgerow::choices! {
    /// What one move of a question crosses, and what its positions count.
    pub enum Unit for "unit" {
        /// A maze's cells, with thin walls between them.
        Cells = "cells";
        /// Blocks, each a wall or open. A move between cells is two of these.
        Blocks = "blocks";
    }
}

/// One grid with its ends and a shortest path, in one [`Unit`].
#[derive(Clone, Debug)]
pub struct Question<'a> {
    pub(crate) unit: Unit,
    pub(crate) size: [u32; 2],
    /// In cells, a bit for each open wall. In blocks, a bit for each open block.
    pub(crate) open: Cow<'a, [u64]>,
    pub(crate) path: Cow<'a, [Cell]>,
}

/// Batches whose grids can be asked as questions.
///
/// ```
/// use hedgerow_datasets::{Prediction, Questions, Sampler};
/// let batch = Sampler::new(hedgerow::Recipe::new(1, 4)).batch(0, 1, None)?;
/// assert_eq!(batch.moves(None, None)?, ["RRR"]);
/// assert!(batch.judge(0, None, Prediction::Text("Go right three times."))?.score.shortest);
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub trait Questions: Sync {
    /// The ends and paths.
    fn solved(&self) -> &Solved;

    /// Grid `i` in a unit; by default cells for mazes, and blocks for obstacles.
    ///
    /// # Errors
    /// If the grids do not have that unit.
    fn question(&self, i: usize, unit: Option<Unit>) -> Result<Question<'_>>;

    /// Each shortest path as [letters](Question::moves).
    fn moves<'a>(&self, unit: Option<Unit>, progress: impl IntoProgress<'a>) -> Result<Vec<String>>
    where
        Self: Sized,
    {
        each_text(self, unit, progress, |question| question.moves())
    }

    /// Each [prompt](Question::prompt).
    fn prompts<'a>(&self, unit: Option<Unit>, progress: impl IntoProgress<'a>) -> Result<Vec<String>>
    where
        Self: Sized,
    {
        each_text(self, unit, progress, |question| question.prompt())
    }

    /// As [`Question::judge`]. If a wrong answer is right in the other unit, the reason says so.
    fn judge(&self, i: usize, unit: Option<Unit>, prediction: Prediction) -> Result<Verdict> {
        let question = self.question(i, unit)?;
        let mut verdict = question.judge(prediction);
        if matches!(prediction, Prediction::Text(_))
            && !verdict.score.valid
            && verdict.fault != Some(Fault::Unreadable)
        {
            let other = if question.unit == Unit::Cells { Unit::Blocks } else { Unit::Cells };
            if self.question(i, Some(other)).is_ok_and(|question| question.judge(prediction).score.valid) {
                verdict.reason += &format!("; it is right in {other}, and was scored in {}", question.unit);
            }
        }
        Ok(verdict)
    }
}

/// A text for each question, made on all threads.
///
/// # Errors
/// If the grids do not have that unit, or the texts cannot fit in memory.
pub fn each_text<'a>(
    questions: &dyn Questions,
    unit: Option<Unit>,
    progress: impl IntoProgress<'a>,
    write: impl Fn(&Question) -> String + Sync,
) -> Result<Vec<String>> {
    let (solved, progress) = (questions.solved(), progress.into_progress());
    let text = |i| solved.report_at(i, progress).and_then(|()| Ok(write(&questions.question(i, unit)?)));
    if !solved.is_empty() {
        let bytes = solved.len() as u128 * text(0)?.len() as u128;
        hedgerow::check_memory(|| format!("the text of {} mazes", solved.len()), 0, bytes)
            .map_err(|error| error.remedy("make it in parts"))?;
    }
    (0..solved.len()).into_par_iter().map(text).collect()
}

impl Question<'_> {
    /// The shortest path, as `U`, `D`, `L` or `R` for each move.
    pub fn moves(&self) -> String {
        let way = |pair: &[Cell]| Move::between(self.spot(pair[0]), self.spot(pair[1]));
        self.path.windows(2).filter_map(way).map(|(way, _)| way.letter()).collect()
    }

    fn spot(&self, cell: Cell) -> Spot {
        [cell / self.size[1], cell % self.size[1]].map(i64::from)
    }

    fn ends(&self) -> [Spot; 2] {
        [self.path[0], self.path[self.path.len() - 1]].map(|cell| self.spot(cell))
    }

    fn number(&self, [row, col]: Spot) -> Option<usize> {
        let [rows, cols] = self.size.map(i64::from);
        ((0..rows).contains(&row) && (0..cols).contains(&col)).then(|| (row * cols + col) as usize)
    }

    fn bit(&self, nth: usize) -> bool {
        self.open[nth / 64] >> (nth % 64) & 1 == 1
    }

    /// Whether there is a way from one place to its neighbour, or `None` if either is outside.
    fn joins(&self, from: Spot, to: Spot) -> Option<bool> {
        let (a, b) = (self.number(from)?, self.number(to)?);
        Some(match self.unit {
            Unit::Cells => self.bit(2 * a.min(b) + usize::from(from[1] == to[1])),
            Unit::Blocks => self.bit(b),
        })
    }
}
