//! The same work through the C library and in Rust.

use hedgerow::{Recipe, Solver};
use hedgerow_benches::{at_most, by_turns, printed_by, seconds, table, time};

/// `benches/from_c.c`, which `make bench` builds.
const PROGRAM: &str = "target/release/c-from_c";

fn in_c(side: u64, reads: bool) -> f64 {
    printed_by(PROGRAM, &[&side.to_string(), &u8::from(reads).to_string()])
}

fn in_rust(side: u64, reads: bool) -> f64 {
    seconds(|seed| {
        let maze = Recipe::new(side, side).seed(seed).generate().expect("a maze");
        (reads.then(|| (maze.search(Solver::Bfs), maze.wall_bits())), maze)
    })
}

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().expect("a thread starts");
    table("Through the C library, on one thread");
    for side in [16, 1024] {
        for (what, reads) in [("a maze", false), ("a maze, its path and its walls", true)] {
            let [c, rust] = by_turns(4, || [in_c(side, reads), in_rust(side, reads)]);
            at_most(&format!("{what}, {side}², against Rust's {}", time(rust)), c / rust, 1.1, "×");
        }
    }
}
