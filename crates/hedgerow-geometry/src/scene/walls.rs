//! The walls of a patch, joined into as few runs as they allow.

use std::ops::Range;

use hedgerow::{Cell, Edge, EdgeKind, Maze, Point, Shape};

use super::Pen;
use crate::{
    patch::Patch,
    plane::{self, between, dot, heading, is_open, moved, right_of},
};

pub(super) fn draw(maze: &Maze, patch: &Patch, inset: f64, pen: &mut Pen) {
    if inset == 0.0 && maze.grid().shape() == Shape::Square {
        return square_runs(maze, patch, pen);
    }
    let mut segments = Vec::new();
    for cell in patch.cells(maze) {
        let outline = maze.outline(cell);
        let is_own = |edge: &Edge| edge.neighbour.is_none_or(|neighbour| neighbour > cell);
        if inset == 0.0 {
            segments.extend(
                outline.iter().filter(|edge| !is_open(edge) && is_own(edge)).map(|edge| [edge.from, edge.to]),
            );
            continue;
        }
        for (edge, near) in inset_edges(maze, &outline, inset) {
            match edge.kind {
                EdgeKind::Wall | EdgeKind::Bridge => segments.push(near),
                EdgeKind::Passage if !is_own(edge) => {}
                _ => {
                    let far = beyond(maze, cell, edge, near, inset);
                    segments.extend([[near[0], far[0]], [near[1], far[1]]]);
                }
            }
        }
    }
    chain(&segments, pen);
}

/// The outline of a cell's floor, with its share of each corridor that leaves it.
pub(super) fn floor(maze: &Maze, cell: Cell, inset: f64, pen: &mut Pen) {
    let outline = maze.outline(cell);
    let mut corners = arrayvec::ArrayVec::<Point, 24>::new();
    if inset == 0.0 {
        corners.extend(outline.iter().map(|edge| edge.from));
        return pen.outline(&corners);
    }
    for (edge, near) in inset_edges(maze, &outline, inset) {
        corners.push(near[0]);
        if is_open(edge) && edge.kind != EdgeKind::Bridge {
            let (far, share) = (
                beyond(maze, cell, edge, near, inset),
                if edge.kind == EdgeKind::Passage { 0.5 } else { 1.0 },
            );
            corners.extend([0, 1].map(|end| between(near[end], far[end], share)));
        }
    }
    pen.outline(&corners);
}

fn inset_edges<'a>(
    maze: &Maze,
    outline: &'a [Edge],
    inset: f64,
) -> impl Iterator<Item = (&'a Edge, [Point; 2])> + use<'a> {
    let corners = plane::inset(outline, inset, maze.grid().hub());
    outline
        .iter()
        .enumerate()
        .map(move |(nth, edge)| (edge, [corners[nth], corners[(nth + 1) % corners.len()]]))
}

/// Where the two sides of the corridor through an edge end: at the neighbour, or a little outside.
fn beyond(maze: &Maze, cell: Cell, edge: &Edge, near: [Point; 2], inset: f64) -> [Point; 2] {
    let facing = edge.neighbour.and_then(|neighbour| {
        let outline = maze.outline(neighbour);
        inset_edges(maze, &outline, inset)
            .find(|(back, _)| back.neighbour == Some(cell))
            .map(|(_, [from, to])| [to, from])
    });
    facing.unwrap_or_else(|| near.map(|end| moved(end, right_of(heading(edge.from, edge.to)), -2.0 * inset)))
}

/// Joins segments that share an end, the straightest pairs first. End 2n and end 2n + 1 are segment n's.
fn chain(segments: &[[Point; 2]], pen: &mut Pen) {
    const FREE: usize = usize::MAX;
    let ends = segments.as_flattened();
    let Some(&anchor) = ends.first() else { return };
    // Equal points have equal keys; a patch is too small for others to.
    let key = |end: Point| {
        plane::minus(end, anchor)
            .map(|part| (part * 1024.0) as i64)
            .into_iter()
            .fold(0, |key, part| (key << 32) + part)
    };
    let mut by_point: Vec<(i64, u32)> = ends.iter().map(|&end| key(end)).zip(0..).collect();
    by_point.sort_unstable_by_key(|entry| entry.0);
    let mut mates = vec![FREE; ends.len()];
    for meeting in by_point.chunk_by(|a, b| a.0 == b.0).filter(|meeting| meeting.len() > 1) {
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
    let mut is_drawn = vec![false; segments.len()];
    // Whatever is left after the runs with loose ends is a closed loop.
    for first in (0..ends.len()).filter(|&end| mates[end] == FREE).chain(0..ends.len()) {
        if is_drawn[first / 2] {
            continue;
        }
        pen.start(ends[first]);
        let mut end = first;
        while end != FREE && !std::mem::replace(&mut is_drawn[end / 2], true) {
            pen.join(ends[end ^ 1]);
            end = mates[end ^ 1];
        }
        if end != FREE {
            pen.close();
        }
    }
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
