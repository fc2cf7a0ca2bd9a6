//! Where the outline opens for the start or the end.

use hedgerow::{Cell, Point};

use super::{
    Face,
    shore::{Shore, is_near},
};
use crate::{
    plane::{area, between, clearance, distance, dot, heading, moved, right_of},
    scene::Door,
};

/// How far from its cell's centre a door may be, and how far outside it there should be room.
const FARTHEST: f64 = 1.7;
const PORCH: f64 = 0.9;
/// Of that, what a notch one cell wide has.
const STEP: f64 = 0.5;

/// A stretch of the shore that is left open.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub place: f64,
    pub length: f64,
    pub door: Door,
}

/// What a door is chosen for.
pub(super) struct Wish {
    pub cell: Cell,
    pub centre: Point,
    /// The way that the cell's own door faces.
    pub outward: Point,
    pub width: f64,
    /// From the middle of the way through it to the middle of the outline.
    pub least_room: f64,
    /// How much more of that the outline takes than a wall.
    pub boldness: f64,
}

/// The best gap in the part of the outline that borders on the cell alone, if one is wide enough.
pub(super) fn choose(wish: &Wish, shore: &Shore, faces: &[Face], walls: &[[Point; 2]]) -> Option<Gap> {
    let is_close = |line: [Point; 2]| is_near(line, wish.centre, FARTHEST + PORCH + 0.5);
    let walls: Vec<_> = walls.iter().copied().filter(|&wall| is_close(wall)).collect();
    let lines: Vec<_> = (0..shore.lines.len()).filter(|&nth| is_close(shore.lines[nth])).collect();
    let (mut best, ample) = (None, 0.42 * wish.width);
    for (start, run) in runs(wish.cell, shore, faces) {
        let length = run.min(wish.width);
        let steps = ((run - length) / 0.15).ceil().max(1.0);
        for step in 0..=steps as u32 {
            let place = shore.after(start, (run - length) * f64::from(step) / steps);
            let posts = [place, shore.after(place, length)].map(|place| shore.point(place));
            let (at, width) = (between(posts[0], posts[1], 0.5), distance(posts[0], posts[1]));
            if distance(at, wish.centre) > FARTHEST || width < 2.0 * wish.least_room {
                continue;
            }
            let outward = right_of(heading(posts[1], posts[0]));
            let faces_well = dot(outward, wish.outward) + 0.5 * outward[0].abs().max(outward[1].abs());
            let merit = faces_well - 0.7 * distance(at, wish.centre) + 4.0 * width / wish.width;
            if best.is_some_and(|(most, _)| merit <= most) {
                continue;
            }
            let standing = lines.iter().flat_map(|&nth| beside_gap(shore, nth, place, length, posts));
            let standing =
                standing.map(|line| (line, 0.0)).chain(walls.iter().map(|&wall| (wall, wish.boldness)));
            let standing: Vec<_> = standing.collect();
            let room =
                |way| standing.iter().map(|&(line, more)| clearance(line, way) + more).fold(ample, f64::min);
            let [inside, step, outside] =
                [[wish.centre, at], [at, moved(at, outward, STEP)], [at, moved(at, outward, PORCH)]]
                    .map(room);
            let merit = merit - 4.0 * (ample - inside) - 10.0 * (ample - outside);
            if inside.min(step) >= wish.least_room && best.is_none_or(|(most, _)| merit > most) {
                best = Some((merit, Gap { place, length, door: Door { at, outward } }));
            }
        }
    }
    best.map(|(_, gap)| gap)
}

/// The stretches of an outer loop that border on a cell's faces, each as a place and a length.
fn runs(cell: Cell, shore: &Shore, faces: &[Face]) -> Vec<(f64, f64)> {
    let is_outer = |place: f64| {
        let lap = shore.lap(place);
        area(&shore.corners(lap.start, lap.end - lap.start).collect::<Vec<_>>()) > 0.0
    };
    let own = faces.iter().filter(|face| face.owner == Some(cell));
    let mut runs: Vec<_> =
        own.flat_map(|face| face.coasts.iter().copied()).filter(|run| is_outer(run.0)).collect();
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let leads_to = |(place, length), next: f64| (shore.after(place, length) - next).abs() < 1e-6;
    runs.dedup_by(|next, run| leads_to(*run, next.0).then(|| run.1 += next.1).is_some());
    // One run may pass the place where its loop begins.
    if let [first, .., last] = runs[..]
        && leads_to(last, first.0)
    {
        runs[0] = (last.0, last.1 + first.1);
        runs.pop();
    }
    runs
}

/// What is left of one line of the shore beside a gap.
fn beside_gap(
    shore: &Shore,
    nth: usize,
    place: f64,
    length: f64,
    posts: [Point; 2],
) -> impl Iterator<Item = [Point; 2]> {
    let ([from, to], start, end) = (shore.lines[nth], shore.place(nth, 0.0), shore.place(nth, 1.0));
    let [has_first, has_second] =
        [place, shore.after(place, length)].map(|post| (start..end).contains(&post));
    let is_open = shore.lap(place).contains(&start) && shore.onward(place, start) < length;
    let before = (!is_open).then_some([from, if has_first { posts[0] } else { to }]);
    before.into_iter().chain(has_second.then_some([posts[1], to]))
}
