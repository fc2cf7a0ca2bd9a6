//! What the benchmarks share: timing, the table, the command line, and textbook Kruskal.
//!
//! Work that fails takes NaN seconds, and its row then shows as failed. The other rows still run.

pub mod textbook;

use std::{
    borrow::Borrow,
    hint::black_box,
    panic::{AssertUnwindSafe, catch_unwind},
    process::{Command, Stdio},
    time::Instant,
};

/// Whether this is `make bench-smoke`, which only shows that every row runs.
pub fn is_smoke_test() -> bool {
    std::env::var_os("BENCH_SMOKE").is_some()
}

/// A large side or count, which a smoke test cuts to a sixteenth, though not below 16.
pub fn scaled(size: u64) -> u64 {
    if is_smoke_test() { (size / 16).max(size.min(16)) } else { size }
}

/// Runs some rows with their preparation. If that fails, a row of this name says so.
pub fn attempt(what: &str, rows: impl FnOnce()) {
    if catch_unwind(AssertUnwindSafe(rows)).is_err() {
        row(what, ["", "", "", ""], None);
    }
}

/// The least time, in seconds, of `work(n)` for n = 0, 1, … over at least three runs and a quarter of
/// a second, or of fewer if they are slow. Use n as the seed, or branch predictors learn a small input.
pub fn seconds<T>(mut work: impl FnMut(u64) -> T) -> f64 {
    let (began, mut least, mut batch) = (Instant::now(), f64::MAX, 1);
    let mut runs = 0..;
    for round in 1.. {
        let start = Instant::now();
        let run_batch = || runs.by_ref().take(batch).for_each(|run| drop(black_box(work(run))));
        if catch_unwind(AssertUnwindSafe(run_batch)).is_err() {
            return f64::NAN;
        }
        let taken = start.elapsed().as_secs_f64();
        least = least.min(taken / batch as f64);
        batch *= if taken < 0.002 { 4 } else { 1 };
        if is_smoke_test() || began.elapsed().as_secs_f64() > if round < 3 { 1.5 } else { 0.25 } {
            break;
        }
    }
    least
}

/// The least of each of several figures that are measured by turns, so that a slow spell of the machine
/// falls on them all. It takes this many turns, or fewer if they are slow.
pub fn by_turns<const N: usize>(turns: usize, mut measure: impl FnMut() -> [f64; N]) -> [f64; N] {
    let (began, mut least) = (Instant::now(), measure());
    for _ in (1..turns).take_while(|_| !is_smoke_test() && began.elapsed().as_secs() < 3) {
        for (least, next) in least.iter_mut().zip(measure()) {
            *least = if next < *least || next.is_nan() { next } else { *least };
        }
    }
    least
}

/// Runs `work` with this many threads.
pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads start").install(work)
}

/// Runs a program under GNU time, and returns its seconds and its peak memory in MiB.
pub fn measure(program: &str, arguments: &[&str]) -> (f64, f64) {
    let start = Instant::now();
    let mut command = Command::new("time");
    let run = command
        .args(["-f", "%M", program])
        .args(arguments)
        .stdout(Stdio::null())
        .output()
        .expect("GNU time runs");
    let (taken, report) = (start.elapsed().as_secs_f64(), String::from_utf8_lossy(&run.stderr));
    if !run.status.success() {
        eprintln!("{program} {arguments:?}: {report}");
        return (f64::NAN, f64::NAN);
    }
    (taken, report.lines().last().and_then(|kib| kib.parse::<f64>().ok()).expect("GNU time reports") / 1024.0)
}

/// The number that a program prints, when it is run on one thread.
pub fn printed_by(program: &str, arguments: &[&str]) -> f64 {
    let mut command = Command::new(program);
    let run = command.args(arguments).env("RAYON_NUM_THREADS", "1").stderr(Stdio::inherit()).output();
    run.ok().and_then(|run| String::from_utf8_lossy(&run.stdout).trim().parse().ok()).unwrap_or(f64::NAN)
}

/// The release build of the command line, from the top of the checkout.
pub const HEDGEROW: &str = "target/release/hedgerow";

/// Begins a Markdown table of [`faster`] and [`at_most`] rows.
pub fn table(title: &str) {
    println!("\n### {title}\n\n| | Hedgerow | against | result | target | |\n|---|--:|---|--:|--:|---|");
}

/// A row that compares our time with a peer's, which should be at least `target` times as long.
pub fn faster(what: &str, ours: f64, peer: &str, theirs: f64, target: f64) {
    let (ratio, against) = (theirs / ours, format!("{peer}, {}", time(theirs)));
    let columns = [time(ours), against, format!("{ratio:.2}×"), format!("{target:.2}×")];
    row(what, columns, ratio.is_finite().then_some(ratio >= target));
}

/// A row for a figure with an upper limit.
pub fn at_most(what: &str, value: f64, limit: f64, unit: &str) {
    let columns = ["", "", &format!("{value:.2} {unit}"), &format!("at most {limit:.2} {unit}")];
    row(what, columns, value.is_finite().then_some(value <= limit));
}

fn row(what: &str, columns: [impl Borrow<str>; 4], is_met: Option<bool>) {
    println!("| {what} | {} | {} |", columns.join(" | "), verdict(is_met));
}

/// The last column of a row, which failed if there is no answer.
pub fn verdict(is_met: Option<bool>) -> &'static str {
    is_met.map_or("**failed**", |is_met| if is_met { "met" } else { "**missed**" })
}

/// Seconds, in the unit that suits them.
pub fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|(unit, _)| seconds >= *unit).unwrap_or((1e-9, "ns"));
    format!(
        "{:.*} {name}",
        if seconds / unit < 10.0 { 2 } else { usize::from(seconds / unit < 100.0) },
        seconds / unit
    )
}
