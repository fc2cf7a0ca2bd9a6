//! A path along the middle of the corridors.
//!
//! The floor is worn away from the walls inward, wherever that cuts nothing off. What is left is a
//! line one pixel wide along each way between the ends, on which any solver can run.

use hedgerow::{Cell, Solver};

use super::measure::Widths;
use crate::{
    Result,
    read::{marked, raster::Raster},
};

/// `inside` is `walls` with the outside filled in, and has a way between the ends. Gives the path,
/// and whether it needs a crack.
pub(super) fn search(
    walls: &Raster,
    inside: &Raster,
    ends: [Cell; 2],
    widths: Widths,
    method: Option<Solver>,
) -> Result<(Option<Vec<Cell>>, bool)> {
    let (clearance, marks) = (distances(walls.width, walls.walls.iter().copied()), ends.map(|end| vec![end]));
    // Strokes of a pen that do not quite meet are a wall all the same, if there is another way.
    let mut sealed = inside.clone();
    let near_end = |at: usize| {
        let apart = |end: usize| {
            (at / walls.width).abs_diff(end / walls.width).max((at % walls.width).abs_diff(end % walls.width))
        };
        ends.iter().any(|&end| {
            usize::from(clearance[end as usize]) <= widths.crack()
                && apart(end as usize) <= 2 * widths.crack()
        })
    };
    for (at, (is_wall, &clearance)) in sealed.walls.iter_mut().zip(&clearance).enumerate() {
        *is_wall = *is_wall || usize::from(clearance) <= widths.crack() && !near_end(at);
    }
    let along = |floor: &Raster| {
        thinned(floor, &clearance, ends).to_maze().map(|maze| marked::search(&maze, &marks, method).0.path)
    };
    Ok(match along(&sealed)? {
        None => (along(inside)?, true),
        path => (path, false),
    })
}

fn thinned(floor: &Raster, clearance: &[u16], ends: [Cell; 2]) -> Raster {
    const GONE: u8 = 0;
    const UNTRIED: u8 = 1;
    const KEPT: u8 = 3;
    const PINNED: u8 = 5;
    // A frame lets every pixel have eight neighbours.
    let width = floor.width + 2;
    let (mut states, mut by_clearance) = (vec![GONE; width * (floor.height + 2)], Vec::<Vec<Cell>>::new());
    for (y, (row, clearance)) in floor.rows().zip(clearance.chunks(floor.width)).enumerate() {
        for (at, (_, &clearance)) in
            ((y + 1) * width + 1..).zip(row.iter().zip(clearance)).filter(|(_, (wall, _))| !**wall)
        {
            states[at] = UNTRIED;
            by_clearance.resize(by_clearance.len().max(usize::from(clearance) + 1), Vec::new());
            by_clearance[usize::from(clearance)].push(at as Cell);
        }
    }
    let framed = |at: usize| (at / floor.width + 1) * width + at % floor.width + 1;
    ends.iter().for_each(|&end| states[framed(end as usize)] = PINNED);

    // A pixel can go if the floor round it stays in one piece, and no hole is made (Yokoi's number).
    let can_go: [bool; 256] = std::array::from_fn(|round| {
        let is_floor = |nth: usize| round >> (nth % 8) & 1 == 1;
        (0..8)
            .step_by(2)
            .filter(|&side| is_floor(side) && !(is_floor(side + 1) && is_floor(side + 2)))
            .count()
            == 1
    });
    let mut waiting = Vec::new();
    for &first in by_clearance.iter().flatten() {
        waiting.extend((states[first as usize] == UNTRIED).then_some(first as usize));
        while let Some(at) = waiting.pop() {
            let round = [
                at + 1,
                at + width + 1,
                at + width,
                at + width - 1,
                at - 1,
                at - width - 1,
                at - width,
                at - width + 1,
            ];
            let near = round.map(|next| states[next]);
            if !can_go[near.iter().rev().fold(0, |bits, state| bits << 1 | usize::from(state & 1))] {
                states[at] = KEPT;
                continue;
            }
            states[at] = GONE;
            for (next, _) in round.into_iter().zip(near).filter(|&(_, state)| state == KEPT) {
                states[next] = UNTRIED;
                waiting.push(next);
            }
        }
    }
    Raster::from_fn(floor.height, floor.width, |y, x| states[(y + 1) * width + x + 1] == GONE)
}

/// For each pixel, the king's moves to the nearest at which `is_source` holds.
fn distances(width: usize, is_source: impl Iterator<Item = bool>) -> Vec<u16> {
    let mut distances: Vec<u16> = is_source.map(|is_source| if is_source { 0 } else { u16::MAX }).collect();
    // The second pass is the first, with the picture upside down.
    for _ in 0..2 {
        let mut above = vec![u16::MAX; width + 2];
        for row in distances.chunks_mut(width) {
            for (((here, a), b), c) in row.iter_mut().zip(&above).zip(&above[1..]).zip(&above[2..]) {
                *here = (*here).min(a.min(b).min(c).saturating_add(1));
            }
            row.iter_mut().fold(u16::MAX, |left, here| {
                *here = (*here).min(left.saturating_add(1));
                *here
            });
            above[1..=width].copy_from_slice(row);
        }
        distances.reverse();
    }
    distances
}
