//! The random streams of this crate. Stored datasets depend on their numbers.

use hedgerow::random::{Stream, derive, mix};

/// The uses of a maze's seed that are this crate's own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Retries = 100,
    Tokens = 102,
    Distance = 103,
    Obstacles = 104,
}

impl Purpose {
    pub fn stream(self, seed: u64) -> Stream {
        Stream::new(derive(mix(seed), self as u64))
    }
}
