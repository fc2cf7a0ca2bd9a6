//! What one row of cells, or of corners, tells its neighbours in a sweep of [peel](super::peel).
//!
//! A cell owns the walls to its right and below. With `CORNERS` the grid is that of the corners, each
//! of which owns the walls to its left and above: the same picture, turned half round. With
//! `DIAGONALS`, which is 0 or 2, a falling or a rising diagonal may pass through each corner.

use fearless_simd::prelude::*;

use super::{peel::SOLID, table::LANES};

type Lanes = [u8; LANES];

/// A byte for each lane of a strip or, in a narrow maze, for only the first 16 or 32.
pub(super) trait Weights<S: Simd>: SimdInt<S, Element = u8> {
    #[cfg_attr(optimised, inline(always))]
    fn load(simd: S, lanes: &Lanes) -> Self {
        Self::from_slice(simd, &lanes[..Self::LEN])
    }

    #[cfg_attr(optimised, inline(always))]
    fn store(self, lanes: &mut Lanes) {
        self.store_slice(&mut lanes[..Self::LEN]);
    }

    /// Moves each value one lane to the right. Before the first lane of a narrow maze is its
    /// `border`. What lies before a strip is unknown, and is taken for the opposite.
    #[cfg_attr(optimised, inline(always))]
    fn shifted_east(self, border: u8) -> Self {
        self.shift_elements_right::<1>(if Self::LEN < LANES { border } else { !border })
    }
}

impl<S: Simd, V: SimdInt<S, Element = u8>> Weights<S> for V {}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<const DIAGONALS: usize> {
    /// The coarse weights of each cell's east wall and south wall.
    pub walls: [Lanes; 2],
    /// What each cell has heard: across the wall that it owns, from the opposite side, and from the
    /// direction in which the next sweep goes.
    heard: [Lanes; 3],
    diagonals: [Lanes; DIAGONALS],
    heard_diagonally: [Lanes; DIAGONALS],
}

impl<const DIAGONALS: usize> Row<DIAGONALS> {
    pub const EMPTY: Self = Self {
        walls: [[0; LANES]; 2],
        heard: [[0; LANES]; 3],
        diagonals: [[0; LANES]; DIAGONALS],
        heard_diagonally: [[0; LANES]; DIAGONALS],
    };

    #[cfg_attr(optimised, inline(always))]
    pub fn walls_mut(&mut self, side: usize) -> &mut Lanes {
        if side < 2 { &mut self.walls[side] } else { &mut self.diagonals[side - 2] }
    }

    #[cfg_attr(optimised, inline(always))]
    fn hear<S: Simd, V: Weights<S>>(&mut self, [own, opposite, ahead]: [V; 3]) {
        own.store(&mut self.heard[0]);
        opposite.store(&mut self.heard[1]);
        ahead.store(&mut self.heard[2]);
    }
}

/// From one row to the next: the least weight at which a walk that comes the other way goes on.
#[derive(Clone, Copy)]
pub(super) struct Word<V> {
    straight: V,
    falling: V,
    rising: V,
}

impl<V: Copy> Word<V> {
    #[cfg_attr(optimised, inline(always))]
    pub fn all(weights: V) -> Self {
        Self { straight: weights, falling: weights, rising: weights }
    }
}

/// The weights of the links that one row owns.
#[derive(Clone, Copy)]
pub(super) struct Links<S, V, const CORNERS: bool, const DIAGONALS: usize> {
    simd: S,
    along: V,
    across: Word<V>,
}

impl<S: Simd, V: Weights<S>, const CORNERS: bool, const DIAGONALS: usize> Links<S, V, CORNERS, DIAGONALS> {
    /// Whether word travels diagonally. Among corners a diagonal only parts one corner in two.
    const HAS_EIGHT_WAYS: bool = DIAGONALS > 0 && !CORNERS;

    #[cfg_attr(optimised, inline(always))]
    pub fn of(simd: S, row: &Row<DIAGONALS>) -> Self {
        let mut across = Word::all(V::load(simd, &row.walls[usize::from(!CORNERS)]));
        if let [falling, rising] = &row.diagonals[..] {
            (across.falling, across.rising) = (V::load(simd, falling), V::load(simd, rising));
        }
        Self { simd, along: V::load(simd, &row.walls[usize::from(CORNERS)]), across }
    }

    /// Moves each lane's value over the link that it owns.
    #[cfg_attr(optimised, inline(always))]
    fn onward(values: V) -> V {
        if CORNERS { values.shift_elements_left::<1>(0) } else { values.shifted_east(SOLID) }
    }

    #[cfg_attr(optimised, inline(always))]
    fn backward(values: V) -> V {
        if CORNERS { values.shift_elements_right::<1>(0) } else { values.shift_elements_left::<1>(0) }
    }

    /// Before any word has come, every link is taken to lead on.
    #[cfg_attr(optimised, inline(always))]
    pub fn begin(self, row: &mut Row<DIAGONALS>) {
        row.hear([self.along, Self::onward(self.along), self.across.straight]);
        if let ([falling, rising], true) = (&mut row.heard_diagonally[..], Self::HAS_EIGHT_WAYS) {
            self.across.falling.store(falling);
            Self::onward(self.across.rising).store(rising);
        }
    }

    /// Takes word over this row's links to the next row: away from this one if `FORWARD`, else to it.
    #[cfg_attr(optimised, inline(always))]
    pub fn cross<const FORWARD: bool>(self, mut word: Word<V>) -> Word<V> {
        let Word { straight, falling, rising } = self.across;
        word.straight = straight.max(word.straight);
        if Self::HAS_EIGHT_WAYS && FORWARD {
            word.falling = Self::onward(falling.max(word.falling));
            word.rising = rising.max(Self::backward(word.rising));
        } else if Self::HAS_EIGHT_WAYS {
            word.falling = falling.max(Self::backward(word.falling));
            word.rising = Self::onward(rising.max(word.rising));
        }
        word
    }

    /// Passes word along the row, given what the sweep has `carried` in. Returns the word for the
    /// sweep's next row and, if it goes `FORWARD`, the links of each side that lead into dead ends.
    #[cfg_attr(optimised, inline(always))]
    pub fn update<const FORWARD: bool>(
        self,
        row: &mut Row<DIAGONALS>,
        carried: Word<V>,
    ) -> (Word<V>, [V::Mask; 4]) {
        let (simd, Word { straight, falling, rising }) = (self.simd, self.across);
        let (own, opposite) = (V::load(simd, &row.heard[0]), V::load(simd, &row.heard[1]));
        let (behind, ahead) = (carried.straight, V::load(simd, &row.heard[2]));
        let mut dead_ends = [V::Mask::splat(simd, false); 4];
        let (to_own, to_opposite, word);
        if let ([ahead_falling, ahead_rising], true) = (&mut row.heard_diagonally[..], Self::HAS_EIGHT_WAYS) {
            let (down, up) = (V::load(simd, ahead_falling), V::load(simd, ahead_rising));
            carried.falling.store(ahead_falling);
            carried.rising.store(ahead_rising);
            let (behind, aslant) = (behind.min(carried.falling.min(carried.rising)), down.min(up));
            let (upright, not_ahead) = (behind.min(ahead.min(aslant)), behind.min(own.min(opposite)));
            (to_own, to_opposite) = (upright.min(opposite), upright.min(own));
            word = Word {
                straight: not_ahead.min(aslant),
                falling: not_ahead.min(ahead.min(up)),
                rising: not_ahead.min(ahead.min(down)),
            };
            dead_ends[2] = word.falling.max(down).simd_gt(falling);
            dead_ends[3] = Self::backward(word.rising.max(up)).simd_gt(rising);
        } else if DIAGONALS > 0 {
            // Each half of the corner has one link along the row, one across it, and the diagonal.
            let is_behind_by_own = if FORWARD { falling.simd_gt(rising) } else { falling.simd_le(rising) };
            let (by_own, by_opposite) =
                (is_behind_by_own.select(behind, ahead), is_behind_by_own.select(ahead, behind));
            let diagonal = falling.max(rising);
            let (own_half, other_half) =
                (diagonal.max(own.min(by_own)), diagonal.max(opposite.min(by_opposite)));
            (to_own, to_opposite) = (by_own.min(other_half), by_opposite.min(own_half));
            word = Word::all(is_behind_by_own.select(opposite.min(own_half), own.min(other_half)));
            dead_ends = [own_half.max(other_half).simd_gt(diagonal); 4];
        } else {
            let upright = behind.min(ahead);
            (to_own, to_opposite) = (upright.min(opposite), upright.min(own));
            word = Word::all(behind.min(own.min(opposite)));
        }
        let (outward, inward) = (self.along.max(to_own), self.along.max(Self::backward(to_opposite)));
        row.hear([inward, Self::onward(outward), behind]);
        dead_ends[usize::from(CORNERS)] = outward.max(inward).simd_gt(self.along);
        dead_ends[usize::from(!CORNERS)] = ahead.max(word.straight).simd_gt(straight);
        (word, dead_ends)
    }
}
