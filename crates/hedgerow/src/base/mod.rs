//! The small tools that the rest is built from: bits, disjoint sets, randomness, threads and steps.

pub(crate) mod bits;
pub(crate) mod parallel;
pub(crate) mod progress;
pub mod random;
pub(crate) mod sets;
pub(crate) mod sort;
pub(crate) mod step;
