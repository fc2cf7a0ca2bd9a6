//! The passages of a maze of squares, 64 cells to a word.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use crate::{
    Bits, Cell, Parts,
    maze::passages::Flat,
    shape::{Square, Topology, with_tiling},
};

/// For 64 cells, those that are open to the left, the top, the bottom and the right.
pub(crate) type Sides = [u64; 4];

/// With fewer rows or columns, cells are quicker one at a time.
const LEAST_SIDE: u32 = 32;

/// The words that go through all their rounds together, while they are in the cache.
const BAND: usize = 1 << 12;

/// The open walls of a square grid, with its levels one below another. It has no stairs or tunnels.
#[derive(Clone, Copy)]
pub(crate) struct Squares<'a> {
    pub open: &'a Bits,
    pub lattice: Square,
}

impl<'a> Squares<'a> {
    /// `None` for another shape, joined edges or a narrow maze, and in a compact build.
    #[inline(always)]
    pub fn of(parts: &'a Parts) -> Option<Self> {
        if cfg!(feature = "compact") {
            return None;
        }
        let Square { rows, cols } = with_tiling!(parts.grid, |tiling| tiling.as_square())?;
        let lattice = Square { rows: rows * parts.grid.levels(), cols };
        (rows.min(cols) >= LEAST_SIDE).then_some(Self { open: &parts.open, lattice })
    }

    /// As [`of`](Self::of), for a maze that has no other way from cell to cell.
    #[inline(always)]
    pub fn of_flat(parts: &'a Parts) -> Option<Self> {
        Self::of(parts).filter(|_| parts.is_flat_square())
    }

    /// The same grid with other passages, for a search.
    pub fn with(self, open: &Bits) -> Flat<'_, Square> {
        Flat { topology: self.lattice, open }
    }

    pub fn cells(self) -> usize {
        self.lattice.cells()
    }

    fn cols(self) -> usize {
        self.lattice.cols as usize
    }

    /// The cells that `rule` picks by their sides.
    pub fn cells_where(self, rule: impl Fn(Sides) -> u64) -> Bits {
        self.evolve(Bits::new(self.cells()), u64::MAX, 1, rule)
    }

    /// How many rounds of filling repay their time.
    pub fn rounds(self) -> usize {
        (self.lattice.rows.min(self.lattice.cols) as usize / 16).min(32)
    }

    /// The cells that are left after `rounds` rounds, each of which fills every cell that has fewer than
    /// two ways on and is not `kept`. So no filled cell is more than `rounds` moves from the rest.
    pub fn unfilled(self, kept: Bits, rounds: usize) -> Bits {
        self.evolve(kept, u64::MAX, rounds, |ways| at_least(ways)[1])
    }

    /// The passages that are left when the dead ends, but for `ends`, are filled for `rounds` rounds.
    pub fn trunk(self, ends: &[Cell], rounds: usize) -> Bits {
        self.passages_among(&self.unfilled(Bits::with_ones(self.cells(), ends), rounds))
    }

    /// The cells within `moves` of `sources`.
    pub fn flooded(self, sources: Bits, moves: usize) -> Bits {
        self.evolve(sources, 0, moves, |ways| at_least(ways)[0])
    }

    /// The open walls that have one of `cells` on each side.
    pub fn passages_among(self, cells: &Bits) -> Bits {
        let (count, reach, bits) = (cells.words().len(), reach(self.cols()), self.cols() % 64);
        let (mut walls, mut on) = (Vec::with_capacity(2 * count), Vec::new());
        for first in (0..count).step_by(BAND.max(reach)) {
            let count = BAND.max(reach).min(count - first);
            on.clear();
            on.extend(cells.words()[first..].iter().take(count + reach));
            on.resize(count + reach, 0);
            walls.resize(2 * (first + count), 0);
            let pairs = walls[2 * first..].as_chunks_mut().0;
            dispatch!(Level::new(), _simd => walls_among(&on, reach, bits, pairs));
        }
        walls.iter_mut().zip(self.open.words()).for_each(|(wall, open)| *wall &= open);
        Bits::from_words(walls, self.open.len())
    }

    /// Runs a cellular automaton. The `fixed` cells are always on, and the others begin as `others`. In each
    /// round a cell is on if `rule` says so of its passages to cells that were. The result takes the place of `fixed`.
    fn evolve(self, fixed: Bits, others: u64, rounds: usize, rule: impl Fn(Sides) -> u64) -> Bits {
        let (mut cells, reach) = (fixed.into_words(), reach(self.cols()));
        // What a band gets wrong at its edges moves inward by a row in each round.
        let margin = rounds * reach;
        let (words, band) = (cells.len(), BAND.max(6 * margin));
        let [mut east, mut south, mut fixed, mut on, mut next] = [const { Vec::new() }; 5];
        for first in (0..words).step_by(band) {
            let (last, shared) = (words.min(first + band), margin.min(first));
            let span = first - shared..words.min(last + margin);
            self.plane(0, span.clone(), &mut east);
            self.plane(1, span.clone(), &mut south);
            fixed.extend_from_slice(&cells[first..span.end]);
            on.resize(fixed.len() + 2 * reach, 0);
            next.resize(on.len(), 0);
            on[reach..].iter_mut().zip(&fixed).for_each(|(on, fixed)| *on = fixed | others);
            for left in (0..rounds).rev() {
                // Words beyond these can no longer reach the band.
                let from = shared.saturating_sub(left * reach);
                let to = fixed.len().min(shared + last - first + left * reach);
                let (walls, fixed) = ([&east[from..], &south[from..]], &fixed[from..to]);
                dispatch!(Level::new(), _simd => round(self.cols(), walls, fixed, &on[from..], &mut next[from..], &rule));
                std::mem::swap(&mut on, &mut next);
            }
            // The next band begins with the end of this one, as it was before.
            fixed.clear();
            fixed.extend_from_slice(&cells[last.saturating_sub(margin)..last]);
            cells[first..last].copy_from_slice(&on[reach + shared..][..last - first]);
        }
        Bits::from_words(cells, self.cells())
    }

    /// Fills `plane` with a reach of closed walls, and then the east or south walls of some words of cells.
    fn plane(self, side: usize, span: Range<usize>, plane: &mut Vec<u64>) {
        let (words, reach) = (self.open.words(), reach(self.cols()));
        let (pairs, odd) = words[2 * span.start..words.len().min(2 * span.end)].as_chunks();
        plane.resize(reach + pairs.len(), 0);
        dispatch!(Level::new(), _simd => halve(pairs, side, &mut plane[reach..]));
        plane.extend(odd.iter().map(|&low| even_bits(low >> side)));
    }
}

/// How many words away the cell above or below another may be.
fn reach(cols: usize) -> usize {
    cols / 64 + 1
}

/// `on` and `next` have a reach to spare at each end, so that the loop has no edge and is vectorised.
#[inline(always)]
fn round(
    cols: usize,
    [east, south]: [&[u64]; 2],
    fixed: &[u64],
    on: &[u64],
    next: &mut [u64],
    rule: impl Fn(Sides) -> u64,
) {
    let (count, reach, bits) = (fixed.len(), reach(cols), cols % 64);
    let (west, east) = (&east[reach - 1..][..count], &east[reach..][..count]);
    let (north, south) = ([&south[..count], &south[1..][..count]], &south[reach..][..count]);
    let from = |word: usize| &on[word..][..count];
    let (before, own, after) = (from(reach - 1), from(reach), from(reach + 1));
    let (above, below) = ([from(0), from(1)], [from(2 * reach - 1), from(2 * reach)]);
    let next = &mut next[reach..][..count];
    for nth in 0..count {
        next[nth] = fixed[nth]
            | rule([
                back(west[nth] & before[nth], east[nth] & own[nth], 1),
                back(north[0][nth] & above[0][nth], north[1][nth] & above[1][nth], bits),
                south[nth] & onward(below[0][nth], below[1][nth], bits),
                east[nth] & onward(own[nth], after[nth], 1),
            ]);
    }
}

/// The east and south walls between cells that are `on`, which has a reach to spare at its end.
#[inline(always)]
fn walls_among(on: &[u64], reach: usize, bits: usize, walls: &mut [[u64; 2]]) {
    let count = walls.len();
    let from = |word: usize| &on[word..][..count];
    let (own, after, below) = (from(0), from(1), [from(reach - 1), from(reach)]);
    for nth in 0..count {
        let east = own[nth] & onward(own[nth], after[nth], 1);
        let south = own[nth] & onward(below[0][nth], below[1][nth], bits);
        let woven = |half: u32| to_even_bits(east >> half) | to_even_bits(south >> half) << 1;
        walls[nth] = [woven(0), woven(32)];
    }
}

/// The word that begins `bits` after `first` does.
#[inline(always)]
fn onward(first: u64, second: u64, bits: usize) -> u64 {
    first >> bits | second << 1 << (63 - bits)
}

/// The word that begins `bits` before `second` does.
#[inline(always)]
fn back(first: u64, second: u64, bits: usize) -> u64 {
    second << bits | first >> 1 >> (63 - bits)
}

/// The cells with at least one of the four, with two, and with three.
#[inline(always)]
pub(crate) fn at_least([a, b, c, d]: Sides) -> [u64; 3] {
    [a | b | c | d, a & b | c & d | (a | b) & (c | d), a & b & (c | d) | c & d & (a | b)]
}

/// Runs of 1, 2, 4, 8, 16 and 32 bits, each followed by a gap as long.
const RUNS: [u64; 6] =
    [u64::MAX / 3, u64::MAX / 5, u64::MAX / 17, u64::MAX / 257, u64::MAX / 65537, u64::MAX >> 32];

/// Gathers every other bit, from bit `first` on.
#[inline(always)]
fn halve(pairs: &[[u64; 2]], first: usize, halves: &mut [u64]) {
    for (half, &[low, high]) in halves.iter_mut().zip(pairs) {
        *half = even_bits(low >> first) | even_bits(high >> first) << 32;
    }
}

/// Moves bit 2n to bit n.
#[inline(always)]
pub(crate) fn even_bits(word: u64) -> u64 {
    (0..5).fold(word & RUNS[0], |word, nth| (word | word >> (1 << nth)) & RUNS[nth + 1])
}

/// Moves bit n of the lower half to bit 2n.
#[inline(always)]
pub(crate) fn to_even_bits(word: u64) -> u64 {
    (0..5).fold(word & RUNS[5], |word, nth| (word | word << (16 >> nth)) & RUNS[4 - nth])
}
