//! The same work through the C library and in Rust.

use std::process::Command;

use hedgerow::{Recipe, Solver};
use hedgerow_benches::{at_most, seconds, table, time};

/// `benches/from_c.c`, which `make bench` builds.
const PROGRAM: &str = "target/release/from-c-program";

fn in_c(side: u64, reads: bool) -> f64 {
    let mut command = Command::new(PROGRAM);
    command.args([side, reads.into()].map(|number| number.to_string())).env("RAYON_NUM_THREADS", "1");
    let printed = command.output().expect("the C program runs").stdout;
    String::from_utf8_lossy(&printed).parse().expect("it prints its time")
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
            // By turns, so that both meet the machine at its best.
            let turns = (0..7).map(|_| [in_c(side, reads), in_rust(side, reads)]);
            let [c, rust] =
                turns.fold([f64::MAX; 2], |least, next| [0, 1].map(|nth| least[nth].min(next[nth])));
            at_most(&format!("{what}, {side}², against Rust's {}", time(rust)), c / rust, 1.1, "×");
        }
    }
}
