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
