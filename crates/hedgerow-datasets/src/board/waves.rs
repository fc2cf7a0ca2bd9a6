//! The search of a board up to 32 × 32. Each row is one lane of a vector, so a wave of any size is a
//! few shifts. It finds just what the plain search does.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

use super::{Board, Place, Plane, SIDE, Sweep, nth_one};

const LANES: usize = 16;

pub(super) fn run(
    level: Level,
    sweep: &mut Sweep,
    board: &Board,
    ends: [Place; 2],
    wanted: &RangeInclusive<u32>,
) {
    if board.rows <= LANES {
        dispatch!(level, simd => flood::<_, 1>(simd, sweep, board, ends, wanted));
    } else {
        dispatch!(level, simd => flood::<_, 2>(simd, sweep, board, ends, wanted));
    }
}

/// `N` vectors hold all the rows.
#[inline(always)]
fn flood<S: Simd, const N: usize>(
    simd: S,
    sweep: &mut Sweep,
    board: &Board,
    [from, target]: [Place; 2],
    wanted: &RangeInclusive<u32>,
) {
    let none = u32x16::splat(simd, 0);
    let (right, down) =
        (load::<S, N>(simd, &board.right.words[1..]), load::<S, N>(simd, &board.down.words[1..]));
    // Masking after the slide and not before it leaves each wave less to wait for.
    let up = load::<S, N>(simd, &board.down.words);
    let (mut wave, target) = (only::<S, N>(simd, from), only::<S, N>(simd, target));
    let (mut seen, mut twos, mut chosen) = (wave, [none; N], [none; N]);
    let (mut distance, mut to_target) = (0, None);
    loop {
        let (mut next, mut any, mut hit) = ([none; N], none, none);
        for nth in 0..N {
            let own = wave[nth];
            let before = if nth > 0 { wave[nth - 1] } else { none };
            let after = if nth + 1 < N { wave[nth + 1] } else { none };
            let sideways = (own & right[nth]) << 1 | own >> 1 & right[nth];
            let upright = before.slide::<{ LANES - 1 }>(own) & up[nth] | own.slide::<1>(after) & down[nth];
            next[nth] = (sideways | upright) & !seen[nth];
            seen[nth] |= next[nth];
            any |= next[nth];
            hit |= own & target[nth];
            twos[nth] |= own & if distance & 2 != 0 { u32::MAX } else { 0 };
            chosen[nth] |= own & if wanted.contains(&distance) { u32::MAX } else { 0 };
        }
        to_target = std::hint::select_unpredictable(hit.simd_eq(none).all_true(), to_target, Some(distance));
        if any.simd_eq(none).all_true() {
            break;
        }
        (wave, distance) = (next, distance + 1);
    }
    // The last wave is stored only to find its first place.
    store(wave, &mut sweep.twos);
    (sweep.farthest, sweep.to_target) = ((distance, nth_one(&sweep.twos.words, 0)), to_target);
    store(twos, &mut sweep.twos);
    store(chosen, &mut sweep.wanted);
}

#[inline(always)]
fn load<S: Simd, const N: usize>(simd: S, rows: &[u32]) -> [u32x16<S>; N] {
    let mut vectors = [u32x16::splat(simd, 0); N];
    for (vector, rows) in vectors.iter_mut().zip(rows.as_chunks::<LANES>().0) {
        *vector = u32x16::simd_from(simd, *rows);
    }
    vectors
}

#[inline(always)]
fn only<S: Simd, const N: usize>(simd: S, place: Place) -> [u32x16<S>; N] {
    let mut rows = [0; SIDE];
    rows[place / SIDE - 1] = 1 << (place % SIDE);
    load(simd, &rows)
}

#[inline(always)]
fn store<S: Simd, const N: usize>(vectors: [u32x16<S>; N], plane: &mut Plane) {
    for (vector, rows) in vectors.into_iter().zip(plane.words[1..].as_chunks_mut::<LANES>().0) {
        *rows = vector.into();
    }
}
