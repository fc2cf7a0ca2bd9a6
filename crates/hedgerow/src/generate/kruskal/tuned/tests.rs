use fearless_simd::Level;

use super::{peel::STRIP, *};
use crate::{Recipe, UNWATCHED};

/// Asking for the steps takes the plain method.
fn plain(rows: usize, cols: usize, seed: u64) -> Bits {
    Recipe::new(rows as u64, cols as u64).seed(seed).steps().unwrap().0.into_parts().open
}

fn tuned(rows: usize, cols: usize, seed: u64, level: Level) -> Bits {
    let maze = Bounds { level, ..Bounds::new(rows as u32, cols as u32, seed) };
    let (open, waiting) = maze.settle(maze.whole(), UNWATCHED).unwrap();
    assert!(waiting.is_empty());
    open
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels
        .extend([best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)].into_iter().flatten());
    levels.dedup_by_key(|level| format!("{level:?}"));
    levels
}

#[test]
fn tuned_kruskal_equals_the_reference_at_every_tile_boundary_and_vector_level() {
    let around = |sizes: &[usize]| sizes.iter().flat_map(|size| size - 1..=size + 1).collect::<Vec<_>>();
    for rows in around(&[2, 5, ROWS, ROWS + 4, 2 * ROWS]) {
        for cols in around(&[2, 8, 32, STRIP, STRIP + 4, COLS, 2 * COLS]) {
            let seed = (1000 * rows + cols) as u64;
            let expected = plain(rows, cols, seed);
            for level in levels() {
                assert!(tuned(rows, cols, seed, level) == expected, "{rows} x {cols} at {level:?}");
            }
        }
    }
}

#[cfg(feature = "threads")]
#[test]
fn tuned_kruskal_equals_the_reference_on_any_number_of_threads() {
    for (rows, cols) in [(1500, 1300), (40_000, 9), (3, 100_000), (9000, 300)] {
        let expected = plain(rows, cols, 5);
        for threads in [1, 2, 3, 8] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            assert!(
                pool.install(|| tuned(rows, cols, 5, Level::new())) == expected,
                "{rows} x {cols} on {threads}"
            );
        }
    }
}
