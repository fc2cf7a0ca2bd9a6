//! The plane geometry that pictures and models share.

use arrayvec::ArrayVec;
use hedgerow::{Cell, Edge, EdgeKind, Maze, Point};

/// The least and the greatest corner.
pub type Rect = [Point; 2];

pub fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

/// `from`, moved `by` times `direction`.
pub fn moved(from: Point, direction: Point, by: f64) -> Point {
    [from[0] + direction[0] * by, from[1] + direction[1] * by]
}

pub fn between(a: Point, b: Point, share: f64) -> Point {
    moved(a, minus(b, a), share)
}

pub fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

/// Positive where `b` is clockwise of `a`, with y downward.
pub fn cross(a: Point, b: Point) -> f64 {
    a[0] * b[1] - a[1] * b[0]
}

pub fn distance(a: Point, b: Point) -> f64 {
    dot(minus(a, b), minus(a, b)).sqrt()
}

/// The unit vector from `from` towards `to`.
pub fn heading(from: Point, to: Point) -> Point {
    moved([0.0; 2], minus(to, from), 1.0 / distance(from, to))
}

/// A quarter turn clockwise: from an outline's direction, into its cell.
pub fn right_of([x, y]: Point) -> Point {
    [-y, x]
}

/// `vector`, turned clockwise by `angle` radians.
pub fn turned(vector: Point, angle: f64) -> Point {
    let (sin, cos) = libm::sincos(angle);
    moved([vector[0] * cos, vector[1] * cos], right_of(vector), sin)
}

/// The clockwise angle from `a` to `b`, from -π to π.
pub(crate) fn angle_between(a: Point, b: Point) -> f64 {
    libm::atan2(cross(a, b), dot(a, b))
}

/// Whether one can pass this edge, at any height.
pub(crate) fn is_open(edge: &Edge) -> bool {
    edge.kind != EdgeKind::Wall
}

/// Whether an edge is a level passage to another cell, on the net or across a join.
pub(crate) fn leads_on(edge: &Edge) -> bool {
    edge.kind == EdgeKind::Passage || edge.across.is_some() && is_open(edge)
}

/// Halfway along an edge.
pub fn middle(edge: &Edge, hub: Option<Point>) -> Point {
    let chord = between(edge.from, edge.to, 0.5);
    hub.filter(|_| edge.radius != 0.0).map_or(chord, |hub| moved(hub, heading(hub, chord), edge.radius.abs()))
}

/// The unit vector out of a cell, across one of its straight edges.
pub fn outward(edge: &Edge) -> Point {
    right_of(heading(edge.to, edge.from))
}

/// The edge at which the start or the end opens to the outside.
pub fn door_of(maze: &Maze, cell: Cell) -> Option<Edge> {
    maze.outline(cell).into_iter().find(|edge| edge.kind == EdgeKind::Door)
}

/// The least rectangle that holds some points.
pub fn bounds(points: impl Iterator<Item = Point>) -> Rect {
    points.fold([[f64::MAX; 2], [f64::MIN; 2]], |[low, high], [x, y]| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    })
}

/// From a cell's centre to the nearest of its edges.
pub(crate) fn inradius(maze: &Maze, cell: Cell) -> f64 {
    let (centre, hub) = (maze.grid().centre(cell), maze.grid().hub());
    let reach = |edge: &Edge| match hub.filter(|_| edge.radius != 0.0) {
        Some(hub) => (distance(hub, centre) - edge.radius.abs()).abs(),
        None => cross(heading(edge.from, edge.to), minus(centre, edge.from)),
    };
    maze.outline(cell).iter().map(reach).fold(f64::MAX, f64::min)
}

/// The direction of an edge at `end`, which is one of its ends.
pub(crate) fn tangent(edge: &Edge, end: Point, hub: Option<Point>) -> Point {
    match hub.filter(|_| edge.radius != 0.0) {
        Some(hub) => moved([0.0; 2], right_of(minus(end, hub)), 1.0 / edge.radius),
        None => heading(edge.from, edge.to),
    }
}

/// Where `before` meets `after` once both have moved `by` to their right.
pub(crate) fn mitre(before: &Edge, after: &Edge, by: f64, hub: Option<Point>) -> Point {
    let [a, b] = [before, after].map(|edge| right_of(tangent(edge, after.from, hub)));
    let corner = moved(after.from, moved(a, b, 1.0), by / (1.0 + dot(a, b)));
    let arc = [before, after].into_iter().find(|edge| edge.radius != 0.0);
    arc.zip(hub).map_or(corner, |(arc, hub)| moved(hub, heading(hub, corner), (arc.radius - by).abs()))
}

/// The corner at which each edge begins, once all have moved `by` into the cell.
pub fn inset(outline: &[Edge], by: f64, hub: Option<Point>) -> ArrayVec<Point, 8> {
    let before = outline.iter().cycle().skip(outline.len() - 1);
    before.zip(outline).map(|(before, edge)| mitre(before, edge, by, hub)).collect()
}

/// An edge from end to end in straight pieces: itself, or the chords of its arc.
pub fn chords(edge: &Edge, hub: Option<Point>) -> impl Iterator<Item = [Point; 2]> + use<> {
    /// How far a chord may stray from its arc.
    const SAG: f64 = 0.004;
    let (Edge { from, to, radius, .. }, hub) = (*edge, hub.unwrap_or_default());
    let sweep = angle_between(minus(from, hub), minus(to, hub));
    let count =
        if radius == 0.0 { 1 } else { (sweep.abs() / (8.0 * SAG / radius.abs()).sqrt()).ceil() as usize };
    let point = move |nth: usize| match nth {
        0 => from,
        _ if nth == count => to,
        _ => moved(hub, turned(minus(from, hub), sweep * nth as f64 / count as f64), 1.0),
    };
    (0..count).map(move |nth| [point(nth), point(nth + 1)])
}

/// Each corner of a polygon, with the one after it.
pub fn sides(corners: &[Point]) -> impl Iterator<Item = [Point; 2]> + Clone + '_ {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// Positive where the corners run clockwise.
pub fn area(corners: &[Point]) -> f64 {
    sides(corners).map(|[from, to]| cross(from, to)).sum::<f64>() / 2.0
}

/// Whether a point is inside these outlines: a ray from it then crosses them an odd number of times.
pub fn encloses(sides: impl Iterator<Item = [Point; 2]>, [x, y]: Point) -> bool {
    let crosses = |[a, b]: &[Point; 2]| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
    };
    sides.filter(crosses).count() % 2 == 1
}

/// How far along each of two lines they cross, as shares of their lengths, if they do.
pub fn crossing([a, b]: [Point; 2], [c, d]: [Point; 2]) -> Option<[f64; 2]> {
    let share = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let [before, after] = ends.map(|end| cross(minus(to, from), minus(end, from)));
        ((before > 0.0) != (after > 0.0)).then(|| before / (before - after))
    };
    Some([share([c, d], [a, b])?, share([a, b], [c, d])?])
}

/// From a point to the nearest point of a line.
pub(crate) fn distance_to([from, to]: [Point; 2], point: Point) -> f64 {
    let along = minus(to, from);
    let share = dot(minus(point, from), along) / dot(along, along).max(f64::MIN_POSITIVE);
    distance(between(from, to, share.clamp(0.0, 1.0)), point)
}

/// Between the nearest points of two lines.
pub fn clearance(a: [Point; 2], b: [Point; 2]) -> f64 {
    let apart =
        || distance_to(a, b[0]).min(distance_to(a, b[1])).min(distance_to(b, a[0])).min(distance_to(b, a[1]));
    if crossing(a, b).is_some() { 0.0 } else { apart() }
}
