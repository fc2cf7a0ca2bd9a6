//! What one row of cells, or of corners, tells its neighbours in a sweep of [peel](super::peel).
//!
//! A cell owns the walls to its right and below. With `CORNERS` the grid is that of the corners, each
//! of which owns the walls to its left and above: the same picture, turned half round. With
//! `DIAGONALS`, which is 0 or 2, a falling or a rising diagonal may pass through each corner.

use fearless_simd::{mask8x64, prelude::*, u8x64};

use super::table::LANES;

type Lanes = [u8; LANES];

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
}

/// From one row to the next: the least weight at which a walk that comes the other way goes on.
#[derive(Clone, Copy)]
pub(super) struct Word<S: Simd> {
    straight: u8x64<S>,
    falling: u8x64<S>,
    rising: u8x64<S>,
}

impl<S: Simd> Word<S> {
    #[cfg_attr(optimised, inline(always))]
    pub fn all(weights: u8x64<S>) -> Self {
        Self { straight: weights, falling: weights, rising: weights }
    }
}

/// The weights of the links that one row owns.
#[derive(Clone, Copy)]
pub(super) struct Links<S: Simd, const CORNERS: bool, const DIAGONALS: usize> {
    along: u8x64<S>,
    across: Word<S>,
}

impl<S: Simd, const CORNERS: bool, const DIAGONALS: usize> Links<S, CORNERS, DIAGONALS> {
    /// Whether word travels diagonally. Among corners a diagonal only parts one corner in two.
    const HAS_EIGHT_WAYS: bool = DIAGONALS > 0 && !CORNERS;

    #[cfg_attr(optimised, inline(always))]
    pub fn of(simd: S, row: &Row<DIAGONALS>) -> Self {
        let mut across = Word::all(u8x64::simd_from(simd, row.walls[usize::from(!CORNERS)]));
        if let [falling, rising] = row.diagonals[..] {
            (across.falling, across.rising) = (falling.simd_into(simd), rising.simd_into(simd));
        }
        Self { along: u8x64::simd_from(simd, row.walls[usize::from(CORNERS)]), across }
    }

    /// Moves each lane's value over the link that it owns.
    #[cfg_attr(optimised, inline(always))]
    fn onward(values: u8x64<S>) -> u8x64<S> {
        if CORNERS { values.shift_elements_left::<1>(0) } else { values.shift_elements_right::<1>(0) }
    }

    #[cfg_attr(optimised, inline(always))]
    fn backward(values: u8x64<S>) -> u8x64<S> {
        if CORNERS { values.shift_elements_right::<1>(0) } else { values.shift_elements_left::<1>(0) }
    }

    /// Before any word has come, every link is taken to lead on.
    #[cfg_attr(optimised, inline(always))]
    pub fn begin(self, row: &mut Row<DIAGONALS>) {
        row.heard = [self.along.into(), Self::onward(self.along).into(), self.across.straight.into()];
        if let ([falling, rising], true) = (&mut row.heard_diagonally[..], Self::HAS_EIGHT_WAYS) {
            (*falling, *rising) = (self.across.falling.into(), Self::onward(self.across.rising).into());
        }
    }

    /// Takes word over this row's links to the next row: away from this one if `FORWARD`, else to it.
    #[cfg_attr(optimised, inline(always))]
    pub fn cross<const FORWARD: bool>(self, mut word: Word<S>) -> Word<S> {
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
        carried: Word<S>,
    ) -> (Word<S>, [mask8x64<S>; 4]) {
        let (simd, Word { straight, falling, rising }) = (self.along.simd, self.across);
        let (own, opposite) = (u8x64::simd_from(simd, row.heard[0]), u8x64::simd_from(simd, row.heard[1]));
        let (behind, ahead) = (carried.straight, u8x64::simd_from(simd, row.heard[2]));
        let mut dead_ends = [mask8x64::splat(simd, false); 4];
        let (to_own, to_opposite, word);
        if let ([ahead_falling, ahead_rising], true) = (&mut row.heard_diagonally[..], Self::HAS_EIGHT_WAYS) {
            let (down, up) = (u8x64::simd_from(simd, *ahead_falling), u8x64::simd_from(simd, *ahead_rising));
            (*ahead_falling, *ahead_rising) = (carried.falling.into(), carried.rising.into());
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
        row.heard = [inward.into(), Self::onward(outward).into(), behind.into()];
        dead_ends[usize::from(CORNERS)] = outward.max(inward).simd_gt(self.along);
        dead_ends[usize::from(!CORNERS)] = ahead.max(word.straight).simd_gt(straight);
        (word, dead_ends)
    }
}
