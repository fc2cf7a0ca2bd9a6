//! How long work reports its progress, and is cancelled.

use std::ops::Range;

use crate::{Error, Result};

/// Hears how long work is going, as (done, total), and returns `false` to cancel it.
///
/// It is called every few milliseconds, from any thread. Short work may not call it at all.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) -> bool + Sync);

/// What long work takes: a reference to a [`Progress`] callback, or `None`.
pub trait IntoProgress<'a> {
    /// The callback.
    fn into_progress(self) -> Progress<'a>;
}

impl<'a, F: Fn(u64, u64) -> bool + Sync> IntoProgress<'a> for &'a F {
    fn into_progress(self) -> Progress<'a> {
        self
    }
}

impl<'a> IntoProgress<'a> for Progress<'a> {
    fn into_progress(self) -> Self {
        self
    }
}

impl<'a> IntoProgress<'a> for Option<Progress<'a>> {
    fn into_progress(self) -> Progress<'a> {
        self.unwrap_or(UNWATCHED)
    }
}

/// For work that nobody watches.
pub(crate) const UNWATCHED: Progress<'static> = &|_, _| true;

/// Tells `progress`, and gives an error if it says to stop.
pub fn report(progress: Progress, done: u64, total: u64) -> Result<()> {
    if progress(done, total) { Ok(()) } else { Err(Error::cancelled()) }
}

/// How many items of a loop go by between two reports.
const PIECE: usize = 1 << 16;

/// The progress of part `nth` of `count`, as its share of the whole.
pub(crate) fn stage(progress: Progress, nth: u64, count: u64) -> impl Fn(u64, u64) -> bool + Sync {
    const STEPS: u64 = 1 << 20;
    move |done, total| {
        let within = u128::from(done.min(total)) * u128::from(STEPS) / u128::from(total.max(1));
        progress(nth * STEPS + within as u64, count * STEPS)
    }
}

/// Gives the progress of each of the stages that are `used`, in turn.
pub(crate) fn stages<'a>(progress: Progress<'a>, used: &[bool]) -> impl FnMut() -> Stage<'a> + use<'a> {
    let (count, mut begun) = (used.iter().filter(|&&is_used| is_used).count() as u64, 0..);
    move || Box::new(stage(progress, begun.next().unwrap_or_default(), count))
}

type Stage<'a> = Box<dyn Fn(u64, u64) -> bool + Sync + 'a>;

/// Reports now and then, from a loop that is at item `nth` of `count`.
#[inline(always)]
pub(crate) fn tick(progress: Progress, nth: usize, count: usize) -> Result<()> {
    if nth % PIECE == PIECE - 1 { report(progress, nth as u64, count as u64) } else { Ok(()) }
}

/// Does `work` on `0..count` a piece at a time, and reports between the pieces.
pub(crate) fn in_pieces(count: usize, progress: Progress, mut work: impl FnMut(Range<usize>)) -> Result<()> {
    (0..count).step_by(PIECE).try_for_each(|from| {
        let to = count.min(from + PIECE);
        work(from..to);
        tick(progress, to - 1, count)
    })
}
