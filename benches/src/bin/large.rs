//! Windows of an endless maze, and mazes larger than memory.

use std::{hint::black_box, time::Instant};

use hedgerow::{MAX_SIDE, Recipe, Window, World};
use hedgerow_benches::{
    HEDGEROW, at_most, attempt, faster, measure, on_threads, scaled, seconds, table, time,
};

const FAR: u32 = 1 << 30;

/// The sorted times of `work` on this many different worlds.
fn times(count: u64, work: impl Fn(&World)) -> Vec<f64> {
    let time = |seed| {
        let (world, start) = (Recipe::new(MAX_SIDE, MAX_SIDE).seed(seed).world().unwrap(), Instant::now());
        work(&world);
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..scaled(count)).map(time).collect();
    times.sort_by(f64::total_cmp);
    times
}

fn median(times: &[f64]) -> f64 {
    times[times.len() / 2]
}

fn windows(side: u32, target: f64) {
    let windows = times(1000, |world| {
        drop(black_box(world.window(Window { top: FAR, left: FAR, rows: side, cols: side })))
    });
    let queries = times(61, |world| {
        for (row, col) in (FAR..FAR + side).flat_map(|row| (FAR..FAR + side).map(move |col| (row, col))) {
            black_box([(row + 1, col), (row, col + 1)].map(|next| world.is_open((row, col), next).unwrap()));
        }
    });
    faster(
        &format!("median {side} × {side} window"),
        median(&windows),
        "a query for every wall",
        median(&queries),
        target,
    );
    if let (256, Some(&worst)) = (side, windows.last()) {
        at_most(
            &format!("the worst of 1,000, {}, over the median", time(worst)),
            worst / median(&windows),
            100.0,
            "×",
        );
    }
}

fn main() {
    table("Windows of a 2^31 × 2^31 maze, and mazes larger than memory");
    for (side, target) in [(64, 4.0), (256, 10.0)] {
        attempt("windows", || on_threads(1, || windows(side, target)));
    }

    let folder = tempfile::tempdir_in("target").unwrap();
    let file = folder.path().join("a.maze");
    let file = file.to_str().unwrap();
    let [held, streamed] = [16_000, 100_000].map(scaled);
    let cells = |side: u64| side.pow(2) as f64;
    let in_memory = seconds(|seed| Recipe::new(held, held).seed(seed).generate().unwrap()) / cells(held);
    let (taken, peak) = measure(HEDGEROW, &[&streamed.to_string(), "-o", file]);
    at_most("100,000 × 100,000 to `.maze`, peak memory", peak, 256.0, "MiB");
    at_most(
        &format!("the same, {}: time a cell over that in memory", time(taken)),
        taken / cells(streamed) / in_memory,
        1.5,
        "×",
    );
    measure(HEDGEROW, &[&held.to_string(), "--seed", "1", "-o", file]);
    for verb in ["solve", "check"] {
        let (taken, peak) = measure(HEDGEROW, &[verb, file]);
        at_most(
            &format!("`{verb}` on 16,000 × 16,000, {}", time(taken)),
            peak * 1_048_576.0 / cells(held),
            1.0,
            "bytes a cell",
        );
    }
}
