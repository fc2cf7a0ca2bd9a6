//! The separate pieces of a mask, and the bridges that join them.

use std::ops::Range;

use super::Tiling;
use crate::{Bits, Cell, DisjointSets, base::sort::sort_by_key};

/// The runs of inside cells within a row or ring, and the sets of those that touch.
pub(super) fn find_pieces(tiling: impl Tiling, inside: &Bits) -> (Vec<Range<usize>>, DisjointSets) {
    let (mut runs, mut end) = (Vec::new(), 0);
    while let Some(start) = inside.next_one(end) {
        let next_row = tiling.cell_at(tiling.position(start as Cell).0 + 1, 0);
        end = inside.next_zero(start, next_row.map_or(tiling.cells(), |first| first as usize));
        runs.push(start..end);
    }
    let mut pieces = DisjointSets::new(runs.len());
    for (nth, run) in runs.iter().enumerate() {
        // Two runs that touch do so within two cells of where one of them begins or ends.
        for cell in run.clone().take(2).chain(run.clone().rev().take(2)) {
            for next in tiling
                .neighbours(cell as Cell)
                .map(|side| side.cell as usize)
                .filter(|&next| inside.get(next))
            {
                pieces.union(nth, runs.partition_point(|run| run.end <= next));
            }
        }
    }
    (runs, pieces)
}

/// Grows all pieces at once. Where two meet is the shortest bridge between them, and Kruskal's
/// algorithm picks the shortest of those that join everything.
pub(super) fn bridge_pieces(tiling: impl Tiling, inside: &mut Bits) {
    let (runs, mut pieces) = find_pieces(tiling, inside);
    if pieces.count() == 1 {
        return;
    }
    let mut reach = vec![Reach::default(); tiling.cells()];
    for (nth, run) in runs.into_iter().enumerate() {
        reach[run].fill(Reach { piece: pieces.find(nth) as Cell, ..Reach::default() });
    }
    let mut meetings = grow_pieces(tiling, inside, &mut reach);
    // Of bridges as short, the lowest: letters joined at the foot still read as letters.
    sort_by_key(&mut meetings, |&(length, ends)| {
        [length, !ends[0], !ends[1]].iter().fold(0, |key, &part| key << 32 | u128::from(part))
    });
    for (_, ends) in meetings {
        let [a, b] = ends.map(|cell| reach[cell as usize].piece as usize);
        if pieces.union(a, b) {
            for mut cell in ends {
                while !inside.get(cell as usize) {
                    inside.set(cell as usize);
                    cell = reach[cell as usize].from;
                }
            }
        }
    }
}

/// The piece that is nearest to a cell, and the way back to it.
#[derive(Clone, Copy, Default)]
struct Reach {
    piece: Cell,
    distance: u32,
    from: Cell,
}

/// Fills in the reach of each cell that is not `inside`. Gives each pair of neighbours at which two
/// pieces meet, with the length of the bridge through them.
fn grow_pieces(tiling: impl Tiling, inside: &Bits, reach: &mut [Reach]) -> Vec<(u32, [Cell; 2])> {
    let mut reached = inside.clone();
    let mut queue: Vec<Cell> = inside.ones().map(|cell| cell as Cell).collect();
    let (mut meetings, mut next) = (Vec::new(), 0);
    while let Some(&cell) = queue.get(next) {
        next += 1;
        let here = reach[cell as usize];
        for side in tiling.neighbours(cell) {
            let there = &mut reach[side.cell as usize];
            if !reached.get(side.cell as usize) {
                reached.set(side.cell as usize);
                *there = Reach { distance: here.distance + 1, from: cell, ..here };
                queue.push(side.cell);
            } else if there.piece < here.piece {
                meetings.push((here.distance + there.distance, [cell, side.cell]));
            }
        }
    }
    meetings
}
