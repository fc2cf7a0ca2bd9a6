//! Seeds, the random stream and the order of walls.
//!
//! Every released id depends on these exact values, so nothing here may change.

use std::hash::{BuildHasher, RandomState};

use fearless_simd::{prelude::*, u64x8};

use crate::{
    Progress, Result, UNWATCHED,
    base::progress::in_pieces,
    options::{Kind, Spec, Value},
};

const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
const MIXERS: [u64; 2] = [0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb];
const NOISE_MIXERS: [u32; 2] = [0x7feb_352d, 0x846c_a68b];

/// Each row of the square grid adds 2^`TILT` to weights that are otherwise below 2^31. No maze
/// shows it, but it bounds how far away the walls can be that decide a window.
pub(crate) const TILT: u32 = 11;

/// SplitMix64's finaliser: a bijection in which every bit of the input moves every bit of the output.
#[inline(always)]
pub fn mix(mut z: u64) -> u64 {
    z = (z ^ z >> 30).wrapping_mul(MIXERS[0]);
    z = (z ^ z >> 27).wrapping_mul(MIXERS[1]);
    z ^ z >> 31
}

/// The `index`th number derived from `key`.
#[inline(always)]
pub fn derive(key: u64, index: u64) -> u64 {
    mix(key.wrapping_add(index.wrapping_add(1).wrapping_mul(GOLDEN)))
}

/// A 64-bit hash of bytes, the same on every machine.
pub fn hash_bytes(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |key, &byte| derive(key, byte.into()))
}

/// The separate uses of one seed. Each has its own key, so that none disturbs another.
/// The datasets crate takes 100 and 102 to 104 for its own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Rows = 0,
    Columns = 1,
    Walls = 2,
    Generator = 3,
    Levels = 4,
    Features = 5,
    Braid = 6,
    Percolation = 7,

    Series = 9,
    Design = 10,
    Retry = 11,
    Contest = 12,
    Ends = 101,
}

pub(crate) fn key(seed: u64, purpose: Purpose) -> u64 {
    derive(mix(seed), purpose as u64)
}

/// The number that picks one maze of a recipe.
///
/// Text that spells a whole number below 2^64 is that number; any other text is hashed.
///
/// ```
/// use hedgerow::Seed;
/// assert_eq!(Seed::from("7"), Seed::from(7));
/// assert_ne!(Seed::from("seven"), Seed::from(7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// A fresh seed below 2^53, which a JavaScript number holds exactly.
    ///
    /// WebAssembly has no source of entropy: there, the caller supplies the seed.
    pub fn random() -> Self {
        // A forked child has its parent's keys, so the process counts too.
        let process = if cfg!(unix) { std::process::id() } else { 0 };
        Self(RandomState::new().hash_one(process) >> 11)
    }

    /// The seed of maze `index` in a batch or a book. Series of different seeds are unrelated.
    pub fn nth(self, index: u64) -> Self {
        Self(derive(key(self.0, Purpose::Series), index))
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        let number = text.parse().ok().filter(|_| !text.starts_with('+'));
        Self(number.unwrap_or_else(|| hash_bytes(text.as_bytes())))
    }
}

impl Value for Seed {
    type Plain = Self;
    const KIND: Kind = Kind::Seed;

    fn parse(_: &Spec, text: &str) -> Result<Self> {
        Ok(text.into())
    }

    fn text(&self) -> Option<String> {
        self.0.text()
    }
}

/// The numbers derived from a key, one after another.
#[derive(Clone, Debug)]
pub struct Stream {
    state: u64,
}

impl Stream {
    /// The stream `derive(key, 0)`, `derive(key, 1)`, …
    pub fn new(key: u64) -> Self {
        Self { state: key }
    }

    /// The next 64 bits.
    #[inline(always)]
    pub fn draw(&mut self) -> u64 {
        self.state = self.state.wrapping_add(GOLDEN);
        mix(self.state)
    }

    /// A number below `bound`, from one draw.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        scale(self.draw(), bound)
    }

    /// Shuffles by Fisher and Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_with(items, UNWATCHED).expect("nothing cancels it");
    }

    pub(crate) fn shuffle_with<T>(&mut self, items: &mut [T], progress: Progress) -> Result<()> {
        let count = items.len();
        in_pieces(count.saturating_sub(1), progress, |done| {
            // A copy stays in a register.
            let (mut stream, items) = (self.clone(), &mut *items);
            for nth in done {
                items.swap(count - 1 - nth, stream.below(count - nth));
            }
            *self = stream;
        })
    }
}

/// Maps a draw to a number below `bound` by its high bits, which leaves the low ones for coins.
#[inline(always)]
pub(crate) fn scale(draw: u64, bound: usize) -> usize {
    ((u128::from(draw) * bound as u128) >> 64) as usize
}

/// The weights of walls by their numbers, for all but the plain square grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallOrder {
    key: u64,
}

impl WallOrder {
    pub fn new(seed: u64) -> Self {
        Self { key: key(seed, Purpose::Walls) }
    }

    #[inline(always)]
    pub fn weight(self, wall: u64) -> u32 {
        (derive(self.key, wall) >> 32) as u32
    }

    /// The step from a wall to the one whose number is higher `by` so much.
    #[inline(always)]
    pub fn step(by: u64) -> u64 {
        by.wrapping_mul(GOLDEN)
    }

    /// The top bytes of the weights of the walls that are these [steps](Self::step) from `wall`. The last
    /// step of [`mix`] does not change them.
    #[inline(always)]
    pub fn top_bytes<S: Simd>(self, wall: u64, steps: u64x8<S>) -> u64x8<S> {
        let z = steps + self.key.wrapping_add(Self::step(wall.wrapping_add(1)));
        let z = (z ^ z >> 30) * MIXERS[0];
        ((z ^ z >> 27) * MIXERS[1]) >> 56
    }
}

/// The weights of the square grid's walls.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SquareOrder {
    rows: u64,
    columns: u64,
}

impl SquareOrder {
    pub fn new(seed: u64) -> Self {
        Self { rows: key(seed, Purpose::Rows), columns: key(seed, Purpose::Columns) }
    }

    #[inline(always)]
    pub fn row_key(self, row: u64) -> u64 {
        derive(self.rows, row)
    }

    /// `side` is 0 for a cell's east wall and 1 for its south wall.
    #[inline(always)]
    pub fn column_key(self, col: u64, side: u64) -> u64 {
        derive(self.columns, 2 * col + side)
    }

    #[inline(always)]
    pub fn weight(self, row: u64, col: u64, side: u64) -> u64 {
        Self::weight_from(self.row_key(row) ^ self.column_key(col, side), row)
    }

    #[inline(always)]
    pub fn weight_from(both_keys: u64, row: u64) -> u64 {
        u64::from(noise(both_keys as u32, (both_keys >> 32) as u32) >> 1) + (row << TILT)
    }
}

/// 32 bits from the halves of a row key xor a column key. The keys are well mixed already, and
/// shared by a whole row or column, so two 32-bit multiplies a wall are enough.
#[inline(always)]
fn noise(low: u32, high: u32) -> u32 {
    let x = low.wrapping_mul(NOISE_MIXERS[0]);
    (x ^ x >> 15).wrapping_add(high).wrapping_mul(NOISE_MIXERS[1])
}

/// [`noise`] in every lane.
#[inline(always)]
pub(crate) fn noises<S: Simd>(low: S::u32s, high: S::u32s) -> S::u32s {
    let x = low * NOISE_MIXERS[0];
    ((x ^ x >> 15) + high) * NOISE_MIXERS[1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_splitmix64() {
        assert_eq!(Stream::new(0).draw(), 0xe220_a839_7b1d_cdaf);
    }

    /// A row that was a shifted or permuted copy of another would share hundreds of values with it.
    #[test]
    fn no_two_rows_share_their_weights() {
        let order = SquareOrder::new(1);
        let noise_of = |row: u64, wall: u64| order.weight(row, wall / 2, wall % 2) - (row << TILT);
        let mut values: Vec<u64> =
            (0..4096 * 512).map(|i| noise_of(i / 512, i % 512) << 12 | (i / 512)).collect();
        values.sort_unstable();
        let equal = values.windows(2).filter(|pair| pair[0] >> 12 == pair[1] >> 12);
        let mut rows: Vec<_> = equal.map(|pair| [pair[0] % 4096, pair[1] % 4096]).collect();
        rows.sort_unstable();
        // By chance alone, 2^21 values below 2^31 have about 2^10 equal pairs.
        assert!((850..1200).contains(&rows.len()), "{}", rows.len());
        assert!(rows.chunk_by(|a, b| a == b).all(|same| same.len() < 3));
    }
}
