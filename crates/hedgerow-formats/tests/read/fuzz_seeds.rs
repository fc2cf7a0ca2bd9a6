//! The fuzzers' seeds, whole and damaged, through the fuzzers' own checks.

#[path = "../../../../fuzz/src/lib.rs"]
mod targets;

use std::{fs, path::Path};

fn replay(name: &str, target: fn(&[u8])) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz/seeds").join(name);
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        println!("{}", path.display());
        let seed = fs::read(path).unwrap();
        target(&seed);
        for at in (0..seed.len()).step_by(seed.len() / 16 + 1) {
            target(&seed[..at]);
            target(&[&seed[..at], &seed[at + 1..]].concat());
        }
    }
}

#[test]
fn no_seed_breaks_a_fuzz_target() {
    replay("file", targets::file);
    replay("pixels", targets::pixels);
    replay("scenarios", targets::scenarios);
}
