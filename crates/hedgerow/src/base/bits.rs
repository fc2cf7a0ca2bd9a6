use std::ops::Range;

/// A fixed number of bits. Bit `i` is bit `i % 64` of word `i / 64`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits {
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    /// `len` clear bits.
    pub fn new(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(64)], len }
    }

    /// The first `len` bits of `words`, padded with clear bits if there are too few.
    pub fn from_words(mut words: Vec<u64>, len: usize) -> Self {
        words.resize(len.div_ceil(64), 0);
        if let Some(last) = words.last_mut() {
            *last &= u64::MAX >> (len.wrapping_neg() % 64);
        }
        Self { words, len }
    }

    /// `len` bits, each set where `is_set` says so.
    pub fn from_fn(len: usize, mut is_set: impl FnMut(usize) -> bool) -> Self {
        let word =
            |first: usize| (first..len.min(first + 64)).fold(0, |w, i| w | u64::from(is_set(i)) << (i % 64));
        Self { words: (0..len).step_by(64).map(word).collect(), len }
    }

    /// `len` bits, of which these are set.
    pub(crate) fn with_ones(len: usize, ones: &[u32]) -> Self {
        let mut bits = Self::new(len);
        ones.iter().for_each(|&one| bits.set(one as usize));
        bits
    }

    /// Each bit turned over.
    pub(crate) fn inverse(&self) -> Self {
        Self::from_words(self.words.iter().map(|word| !word).collect(), self.len)
    }

    /// The bits that are set in `whole` and not here.
    pub(crate) fn complement_in(mut self, whole: &Bits) -> Self {
        self.words.iter_mut().zip(&whole.words).for_each(|(word, whole)| *word = whole & !*word);
        self
    }

    /// The number of bits, set or clear.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no bits at all.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The words that hold the bits.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub(crate) fn into_words(self) -> Vec<u64> {
        self.words
    }

    /// Whether a bit is set; `false` past the end.
    #[inline(always)]
    pub fn get(&self, index: usize) -> bool {
        self.word(index / 64) >> (index % 64) & 1 == 1
    }

    /// Sets a bit, which must be within the length.
    #[inline(always)]
    pub fn set(&mut self, index: usize) {
        debug_assert!(index < self.len);
        self.words[index / 64] |= 1 << (index % 64);
    }

    /// Clears a bit, which must be within the length.
    #[inline(always)]
    pub fn clear(&mut self, index: usize) {
        self.words[index / 64] &= !(1 << (index % 64));
    }

    /// The number of set bits.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The indices of the set bits, in rising order.
    pub fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().enumerate().flat_map(|(i, &word)| ones_of(word).map(move |bit| 64 * i + bit))
    }

    /// As [`ones`](Self::ones), within a range whose start and end are multiples of 64 or the length.
    pub(crate) fn ones_in(&self, range: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        range.step_by(64).flat_map(|first| ones_of(self.words[first / 64]).map(move |bit| first + bit))
    }

    /// The 64 bits from `index` on; clear past the end.
    #[inline(always)]
    pub fn word_from(&self, index: usize) -> u64 {
        let pair = u128::from(self.word(index / 64 + 1)) << 64 | u128::from(self.word(index / 64));
        (pair >> (index % 64)) as u64
    }

    /// Sets bit `index + i` for each set bit `i` of `word`. Those must be within the length.
    #[inline(always)]
    pub fn set_word(&mut self, index: usize, word: u64) {
        let pair = u128::from(word) << (index % 64);
        self.words[index / 64] |= pair as u64;
        if let Some(next) = self.words.get_mut(index / 64 + 1) {
            *next |= (pair >> 64) as u64;
        }
    }

    /// Sets here, from `to` on, the bits that are set in `len` bits of `source` from `from` on.
    pub fn set_from(&mut self, to: usize, source: &Bits, from: usize, len: usize) {
        for done in (0..len).step_by(64) {
            let wanted = u64::MAX >> 64usize.saturating_sub(len - done);
            self.set_word(to + done, source.word_from(from + done) & wanted);
        }
    }

    /// A copy of `len` bits from `from` on.
    pub fn slice(&self, from: usize, len: usize) -> Bits {
        Self::from_words((from..from + len).step_by(64).map(|index| self.word_from(index)).collect(), len)
    }

    /// The first set bit at or after `index`.
    pub(crate) fn next_one(&self, index: usize) -> Option<usize> {
        let mut starts = (index..self.len).step_by(64).map(|start| (start, self.word_from(start)));
        starts.find(|&(_, word)| word != 0).map(|(start, word)| start + word.trailing_zeros() as usize)
    }

    /// The first clear bit at or after `index`, or `limit` if that comes sooner.
    pub(crate) fn next_zero(&self, index: usize, limit: usize) -> usize {
        let mut starts =
            (index..limit).step_by(64).map(|start| (start, self.word_from(start).trailing_ones() as usize));
        starts.find(|&(_, ones)| ones < 64).map_or(limit, |(start, ones)| limit.min(start + ones))
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        *self.words.get(index).unwrap_or(&0)
    }
}

/// The indices of a word's set bits, in rising order.
#[inline(always)]
pub(crate) fn ones_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
