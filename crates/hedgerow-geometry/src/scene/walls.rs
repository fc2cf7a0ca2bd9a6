//! The walls of a patch, joined into as few runs as they allow.

use std::ops::Range;

use hedgerow::{Cell, Edge, EdgeKind, Maze, Point, Shape};

use super::{Pen, corridors};
use crate::{
    patch::Patch,
    plane::{self, dot, heading, is_open},
};

/// The mate of an end at which a run stops.
const FREE: usize = usize::MAX;

pub(super) fn draw(maze: &Maze, patch: &Patch, inset: f64, pen: &mut Pen) {
    if inset == 0.0 && maze.grid().shape() == Shape::Square {
        return square_runs(maze, patch, pen);
    }
    chain(&segments(maze, patch.cells(maze), inset, true), |points, _, is_loop| {
        pen.start(points[0]);
        points[1..].iter().for_each(|&point| pen.join(point));
        if is_loop {
            pen.close();
        }
    });
}

/// Each wall of these cells, once. A weave may have a frame round its corridors.
pub(super) fn segments(
    maze: &Maze,
    cells: impl Iterator<Item = Cell>,
    inset: f64,
    has_frame: bool,
) -> Vec<[Point; 2]> {
    let mut segments = Vec::new();
    for cell in cells {
        if inset == 0.0 {
            let stands =
                |edge: &Edge| edge.kind == EdgeKind::Wall && edge.neighbour.is_none_or(|next| next > cell);
            segments.extend(maze.outline(cell).into_iter().filter(stands).map(|edge| [edge.from, edge.to]));
        } else {
            corridors::add_walls(maze, cell, inset, has_frame, &mut segments);
        }
    }
    segments
}

/// Joins segments that share an end, the straightest pairs first. End 2n and end 2n + 1 are segment n's.
/// `take` gets each run's points, whether just two segments meet at each, and whether it is a loop.
pub(super) fn chain(segments: &[[Point; 2]], mut take: impl FnMut(&[Point], &[bool], bool)) {
    let ends = segments.as_flattened();
    let (mates, is_bend) = pair_ends(ends);
    let (mut is_drawn, mut points, mut bends) = (vec![false; segments.len()], Vec::new(), Vec::new());
    // Whatever is left after the runs with loose ends is a closed loop.
    for first in (0..ends.len()).filter(|&end| mates[end] == FREE).chain(0..ends.len()) {
        if is_drawn[first / 2] {
            continue;
        }
        points.push(ends[first]);
        bends.push(is_bend[first]);
        let mut end = first;
        while end != FREE && !std::mem::replace(&mut is_drawn[end / 2], true) {
            points.push(ends[end ^ 1]);
            bends.push(is_bend[end ^ 1]);
            end = mates[end ^ 1];
        }
        take(&points, &bends, end != FREE);
        points.clear();
        bends.clear();
    }
}

/// For each end, the end with which its run goes on, and whether just two segments meet there.
fn pair_ends(ends: &[Point]) -> (Vec<usize>, Vec<bool>) {
    let anchor = ends.first().copied().unwrap_or_default();
    // Equal points have equal keys; a patch is too small for others to.
    let key = |end: Point| {
        plane::minus(end, anchor)
            .map(|part| (part * 1024.0) as i64)
            .into_iter()
            .fold(0, |key, part| (key << 32) + part)
    };
    let mut by_point: Vec<(i64, u32)> = ends.iter().map(|&end| key(end)).zip(0..).collect();
    by_point.sort_unstable_by_key(|entry| entry.0);
    let (mut mates, mut is_bend) = (vec![FREE; ends.len()], vec![false; ends.len()]);
    for meeting in by_point.chunk_by(|a, b| a.0 == b.0).filter(|meeting| meeting.len() > 1) {
        meeting.iter().for_each(|&(_, end)| is_bend[end as usize] = meeting.len() == 2);
        let way = |end: usize| heading(ends[end], ends[end ^ 1]);
        for must_be_straight in [true, false].into_iter().skip(usize::from(meeting.len() == 2)) {
            for (nth, &(_, a)) in meeting.iter().enumerate() {
                for (a, b) in meeting[..nth].iter().map(|&(_, b)| (a as usize, b as usize)) {
                    if mates[a] == FREE
                        && mates[b] == FREE
                        && (!must_be_straight || dot(way(a), way(b)) < -0.7)
                    {
                        (mates[a], mates[b]) = (b, a);
                    }
                }
            }
        }
    }
    (mates, is_bend)
}

/// Squares go straight from the wall bits. A patch has the lines above and left of its cells.
fn square_runs(maze: &Maze, patch: &Patch, pen: &mut Pen) {
    let (parts, grid) = (maze.parts(), maze.grid());
    let (rows, cols, first) = (grid.rows(), grid.cols(), patch.level * grid.floor_cells() as Cell);
    let cell = |row: u32, col: u32| {
        let cell = row.wrapping_mul(cols).wrapping_add(col);
        (row < rows && col < cols && parts.inside.as_ref().is_none_or(|inside| inside.get(cell as usize)))
            .then(|| first + cell)
    };
    let has_gaps = parts.gaps().next().is_some();
    let outer_stands = |cell: Cell, side: usize| {
        let may_open = has_gaps || parts.start == Some(cell) || parts.end == Some(cell);
        !may_open || maze.outline(cell).iter().any(|edge| edge.side == side && !is_open(edge))
    };
    let stands = |before: Option<Cell>, after: Option<Cell>, is_south: bool| match (before, after) {
        (Some(before), Some(_)) => !parts.open.get(2 * before as usize + usize::from(is_south)),
        (Some(before), None) => outer_stands(before, if is_south { 2 } else { 3 }),
        (None, Some(after)) => outer_stands(after, usize::from(is_south)),
        (None, None) => false,
    };
    let lines = |span: &Range<u32>, count| span.start..span.end + u32::from(span.end == count);
    for y in lines(&patch.rows, rows) {
        runs(patch.cols.clone(), |x| stands(cell(y.wrapping_sub(1), x), cell(y, x), true), |x| [x, y], pen);
    }
    for x in lines(&patch.cols, cols) {
        runs(patch.rows.clone(), |y| stands(cell(y, x.wrapping_sub(1)), cell(y, x), false), |y| [x, y], pen);
    }
}

/// Gathers 63 walls into a word and then visits its changes, since a branch on each would be a coin toss.
fn runs(span: Range<u32>, stands: impl Fn(u32) -> bool, point: impl Fn(u32) -> [u32; 2], pen: &mut Pen) {
    let mut is_down = false;
    for from in span.clone().step_by(63) {
        let count = (span.end - from).min(63);
        let word = (0..count).fold(0u64, |word, nth| word | u64::from(stands(from + nth)) << nth);
        let mut changes = word ^ (word << 1 | u64::from(is_down));
        if from + count < span.end {
            changes &= u64::MAX >> 1;
        }
        while changes != 0 {
            let at = point(from + changes.trailing_zeros()).map(f64::from);
            if is_down {
                pen.line(at)
            } else {
                pen.start(at)
            }
            (is_down, changes) = (!is_down, changes & (changes - 1));
        }
    }
}
