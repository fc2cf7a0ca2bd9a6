use std::ops::Range;

use hedgerow::{Progress, Result, report};

/// Makes `count` pieces on all threads, a few at a time, and hands them over in order.
pub fn in_order<T: Send>(
    count: usize,
    progress: Progress,
    make: impl Fn(usize) -> Result<T> + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let mut first = 0;
    while first < count {
        if first > 0 {
            report(progress, first as u64, count as u64)?;
        }
        let pieces = some_pieces(first..count, &make);
        first += pieces.len();
        pieces.into_iter().try_for_each(|piece| take(piece?))?;
    }
    Ok(())
}

fn some_pieces<T: Send>(left: Range<usize>, make: &(impl Fn(usize) -> T + Sync)) -> Vec<T> {
    #[cfg(feature = "threads")]
    if left.len() > 1 && rayon::current_num_threads() > 1 {
        use rayon::prelude::*;
        return left.into_par_iter().take(4 * rayon::current_num_threads()).map(make).collect();
    }
    vec![make(left.start)]
}
