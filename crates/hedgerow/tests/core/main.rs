//! The library through its public interface, in one binary so that it links once.

mod combinations;
mod contests;
mod designs;
mod distributions;
mod doors;
mod features;
mod histories;
mod ids;
mod keys;
mod large;
mod options;
mod oracle;
mod refusals;
mod samples;
mod sets;
mod solvers;
mod surfaces;
mod text;
mod tiles;
mod vectors;
mod windows;

/// Property tests draw the same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
