use super::SIDE;

/// The number of a cell's bit in a [`Plane`]. Rows begin at whole words, after one empty row.
pub(crate) type Place = usize;

/// A bit for each place. Empty rows above and below the grid spare every look at a neighbour a test.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plane {
    pub(super) words: Vec<u32>,
    /// The places in a row.
    width: usize,
}

impl Plane {
    /// Makes it all clear, with `stride` words a row and at least the rows that vectors hold.
    pub(super) fn empty(&mut self, rows: usize, stride: usize) {
        self.words.clear();
        self.words.resize((rows.max(SIDE) + 2) * stride, 0);
        self.width = stride * SIDE;
    }

    #[inline(always)]
    pub(super) fn bit(&self, place: Place) -> u32 {
        self.words[place / SIDE] >> (place % SIDE) & 1
    }

    #[inline(always)]
    pub(super) fn set_if(&mut self, place: Place, holds: bool) {
        self.words[place / SIDE] |= u32::from(holds) << (place % SIDE);
    }

    /// The places above, below, to the left and to the right: the order of [`Move`](crate::Move).
    #[inline(always)]
    pub(super) fn beside(&self, place: Place) -> [Place; 4] {
        [place - self.width, place + self.width, place - 1, place + 1]
    }

    /// For a sweep's twos, a bit for each move that ends nearer to where that began, if it is open.
    ///
    /// On squares a move changes the distance by exactly one, and d − 1 and d + 1 differ in their twos bit.
    #[inline(always)]
    pub(super) fn nearer(&self, place: Place, distance: u32) -> u32 {
        let [up, down, left, right] = self.beside(place);
        let around = self.bit(up) | self.bit(down) << 1 | self.bit(left) << 2 | self.bit(right) << 3;
        around ^ (((distance + 1) >> 1 & 1) * 0b1111)
    }
}
