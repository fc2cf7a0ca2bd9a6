//! The same jobs in this version and at the earlier commit that `bench.mk` names, by turns.

use std::path::Path;

use hedgerow_benches::{HEDGEROW, at_most, attempt, by_turns, faster, measure, printed_by, scaled, table};

const EARLIER: &str = "0878cf3";
/// Each pair is this version's program, and the earlier one's.
const COMMANDS: [&str; 2] = [HEDGEROW, ".tools/earlier/target/release/hedgerow"];
const MAKERS: [&str; 2] = ["target/benches/release/any_version", ".tools/earlier/target/release/any_version"];
const TURNS: usize = 3;

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    table(&format!("Against commit {EARLIER}, on one thread"));
    making();
    commands(folder.path());
}

fn making() {
    let cases = [
        ("plain squares, 256²", 256, 300, "", 1.5),
        ("plain squares, 4096²", 4096, 2, "", 1.5),
        ("three levels, 1024²", 1024, 2, "levels 3", 2.0),
        ("weave 0.6, 1024²", 1024, 2, "weave 0.6", 2.0),
        ("20 rooms, 1024²", 1024, 3, "rooms 20", 2.0),
        ("braid 0.7, 1024²", 1024, 3, "braid 0.7", 2.0),
    ];
    let time =
        |build: &str, arguments: String| printed_by(build, &arguments.split_whitespace().collect::<Vec<_>>());
    for (what, side, count, options, target) in cases {
        let arguments = format!("make {count} {} {options}", scaled(side));
        let [now, then] = by_turns(TURNS, || MAKERS.map(|build| time(build, arguments.clone())));
        faster(what, now, EARLIER, then, target);
    }
    let batch = |build, count| time(build, format!("batch {} 15 percolation 0.1", scaled(count)));
    let what = "a 15² maze with loops, random ends and a path of 56, in a batch";
    faster(what, batch(MAKERS[0], 2000), EARLIER, batch(MAKERS[1], 40), 100.0);
}

/// The seconds and the peak MiB of one build's command line.
fn run(build: &str, arguments: &str) -> (f64, f64) {
    let arguments: Vec<_> = arguments.split(' ').chain(["--threads", "1", "--quiet"]).collect();
    measure(build, &arguments)
}

/// Prints the row of a command, and gives its peak memory now and then.
fn compare(what: &str, arguments: impl Fn(usize) -> String, target: f64) -> [f64; 2] {
    let [now, then, peaks @ ..] = by_turns(TURNS, || {
        let [now, then] = [0, 1].map(|nth| run(COMMANDS[nth], &arguments(nth)));
        [now.0, then.0, now.1, then.1]
    });
    faster(what, now, EARLIER, then, target);
    peaks
}

fn commands(folder: &Path) {
    let path = |name: &str| folder.join(name).display().to_string();
    // The earlier version writes each input, so that both can read it.
    let input = |side: u64, options: &str| {
        run(COMMANDS[1], &format!("{} --seed 7 {options} -o {}", scaled(side), path("input")));
        path("input")
    };
    let stored = input(4096, "--format maze");
    for (verb, target) in [("solve", 2.0), ("check", 3.0)] {
        compare(&format!("`{verb}`, 4096²"), |_| format!("{verb} {stored}"), target);
    }
    for (what, side, shape, format) in
        [("PNG of hexagons, 316²", 316, "hex", "png"), ("JSON, 1024²", 1024, "square", "json")]
    {
        let stored = input(side, &format!("--shape {shape} --format maze"));
        compare(what, |_| format!("draw {stored} --format {format}"), 3.0);
    }
    for format in ["ascii", "unicode", "micromouse", "blocks", "csv", "movingai"] {
        let text = input(1000, &format!("--format {format}"));
        compare(&format!("reading `{format}`, 1000²"), |_| format!("draw {text} --format maze"), 3.0);
    }

    let bytes = |name: &str| std::fs::metadata(path(name)).expect("it was saved").len() as f64;
    let save = |side, extension| {
        move |nth| format!("{} --seed 7 -o {}", scaled(side), path(&format!("{nth}.{extension}")))
    };
    attempt("the size of a GLB", || {
        let [now, then] = compare("GLB, 300²", save(300, "glb"), 5.0);
        at_most(&format!("its memory, against {then:.0} MiB"), now, then / 5.0, "MiB");
        at_most("its size", bytes("0.glb") / scaled(300).pow(2) as f64, 250.0, "bytes a cell");
    });
    for side in [30, 512] {
        attempt("the size of a GIF", || {
            compare(&format!("GIF of Kruskal, {side}²"), save(side, "gif"), 5.0);
            at_most(
                &format!("its size, against {EARLIER}'s"),
                bytes("0.gif") / 1e6,
                bytes("1.gif") / 1e6,
                "MB",
            );
        });
    }
}
