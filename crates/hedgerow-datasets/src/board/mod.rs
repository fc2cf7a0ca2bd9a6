//! A grid's passages as planes of bits, and distances on it. Choosing ends and guiding agents need many
//! searches of small grids, which in this form move a whole frontier at once.

mod plane;
mod sweep;
#[cfg(test)]
mod tests;
mod waves;

use hedgerow::{Bits, Cell, Maze};

pub(crate) use self::{
    plane::{Place, Plane},
    sweep::Sweep,
};

/// The cells of a word, and the most rows and columns that [`waves`] takes.
const SIDE: usize = u32::BITS as usize;

/// Set bit `nth` of these words, which must have that many.
pub(crate) fn nth_one<W: Copy + Into<u64>>(words: &[W], mut nth: usize) -> usize {
    for (at, word) in words.iter().map(|&word| word.into()).enumerate() {
        match nth.checked_sub(u64::count_ones(word) as usize) {
            Some(rest) => nth = rest,
            None => {
                let word = (0..nth).fold(word, |word, _| word & (word - 1));
                return 8 * size_of::<W>() * at + word.trailing_zeros() as usize;
            }
        }
    }
    unreachable!("there are enough set bits")
}

/// Which cells of a grid of squares are open to the right, and which downward.
#[derive(Clone, Debug, Default)]
pub(crate) struct Board {
    rows: usize,
    cols: usize,
    /// The words of a row.
    stride: usize,
    right: Plane,
    down: Plane,
}

impl Board {
    /// The bytes of one plane for a grid of this size.
    pub fn plane_bytes([rows, cols]: [u32; 2]) -> u128 {
        4 * (u128::from(rows).max(SIDE as u128) + 2) * u128::from(cols).div_ceil(SIDE as u128)
    }

    /// Takes the passages of a flat maze of squares.
    pub fn set_maze(&mut self, maze: &Maze) {
        let open = &maze.parts().open;
        self.fill([maze.grid().rows(), maze.grid().cols()], |cell| {
            let walls = open.word_from(2 * cell);
            [even_bits(walls), even_bits(walls >> 1)]
        });
    }

    /// Joins each two neighbours that are both `free`.
    pub fn set_free(&mut self, size: [u32; 2], free: &Bits) {
        self.fill(size, |cell| {
            let own = free.word_from(cell);
            [own & own >> 1, own & free.word_from(cell + size[1] as usize)].map(|open| open as u32)
        });
    }

    /// `open(cell)` gives the passages rightward and downward of the 32 cells from that one on.
    #[inline(always)]
    fn fill(&mut self, size: [u32; 2], open: impl Fn(usize) -> [u32; 2]) {
        let [rows, cols] = size.map(|side| side as usize);
        (self.rows, self.cols, self.stride) = (rows, cols, cols.div_ceil(SIDE));
        self.right.empty(rows, self.stride);
        self.down.empty(rows, self.stride);
        for (nth, col) in (0..cols).step_by(SIDE).enumerate() {
            let first = |count: usize| ((1u64 << count.min(SIDE)) - 1) as u32;
            let (with_right, cells) = (first(cols - col - 1), first(cols - col));
            for row in 0..rows {
                let ([right, down], at) = (open(row * cols + col), (row + 1) * self.stride + nth);
                (self.right.words[at], self.down.words[at]) = (right & with_right, down & cells);
            }
        }
    }

    /// Clears a plane, and gives it this board's size.
    fn fit(&self, plane: &mut Plane) {
        plane.empty(self.rows, self.stride);
    }

    pub fn place(&self, cell: Cell) -> Place {
        let [row, col] = [cell / self.cols as Cell, cell % self.cols as Cell].map(|part| part as usize);
        (row + 1) * self.stride * SIDE + col
    }

    pub fn cell(&self, place: Place) -> Cell {
        let width = self.stride * SIDE;
        ((place / width - 1) * self.cols + place % width) as Cell
    }

    /// A bit for each move that is through a passage.
    #[inline(always)]
    fn exits(&self, place: Place) -> u32 {
        let [above, _, left, _] = self.down.beside(place);
        self.down.bit(above)
            | self.down.bit(place) << 1
            | self.right.bit(left) << 2
            | self.right.bit(place) << 3
    }

    /// For the 32 cells of a row and a word, their passages rightward and downward. Each kind comes as all of them, and
    /// those that lead that way nearer to `from`, where the sweep of these `twos` began.
    #[inline(always)]
    pub fn slopes<'a>(&'a self, twos: &'a Plane, from: Place) -> impl Fn(usize, usize) -> [[u32; 2]; 2] {
        let (stride, parity) = (self.stride, from / SIDE / self.stride + from);
        let [twos, right, down] = [twos, &self.right, &self.down].map(|plane| &plane.words[..]);
        #[inline(always)]
        move |row, word| {
            let at = (row + 1) * stride + word;
            let (own, next, below) = (twos[at], twos[at + 1], twos[at + stride]);
            // As in `Plane::nearer`: the twos bit of d + 1 is that of d, flipped where d is odd.
            let odd = 0xaaaa_aaaa_u32 >> ((row + 1 + parity) % 2);
            let [right, down] = [right[at], down[at]];
            [[right, right & (own ^ odd ^ (own >> 1 | next << 31))], [down, down & (own ^ odd ^ below)]]
        }
    }
}

/// Moves bit 2i to bit i.
#[inline(always)]
fn even_bits(mut bits: u64) -> u32 {
    bits &= 0x5555_5555_5555_5555;
    bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
    bits = (bits | bits >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
    (bits | bits >> 16) as u32
}
