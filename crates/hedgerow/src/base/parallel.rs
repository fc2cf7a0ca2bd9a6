//! The one place that knows whether there are threads.

#[cfg(feature = "threads")]
use rayon::prelude::*;

pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// `work(i)` for each `i` below `count`, in order; on all threads if the work `is_worth_sharing`.
pub(crate) fn map<T: Send>(
    is_worth_sharing: bool,
    count: usize,
    work: impl Fn(usize) -> T + Sync + Send,
) -> Vec<T> {
    if is_worth_sharing {
        #[cfg(feature = "threads")]
        return (0..count).into_par_iter().with_max_len(1).map(work).collect();
    }
    (0..count).map(work).collect()
}

pub(crate) fn join<A: Send, B: Send>(
    is_worth_sharing: bool,
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if is_worth_sharing {
        #[cfg(feature = "threads")]
        return rayon::join(first, second);
    }
    (first(), second())
}
