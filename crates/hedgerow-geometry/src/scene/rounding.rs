//! Curves in place of corners.

use hedgerow::Point;

use super::Pen;
use crate::plane::{between, distance, dot, heading, moved};

/// The curve that cuts one corner.
#[derive(Clone, Copy)]
pub(super) struct Fillet {
    /// Where it leaves the line that comes, and meets the line that goes on.
    pub ends: [Point; 2],
    corner: Point,
    /// How far towards the corner its control points lie.
    pull: f64,
}

impl Fillet {
    /// It takes up to half of either line, and passes at most `depth` from the corner. `None` where
    /// the line goes straight on, or on round a ring.
    pub fn new([before, corner, after]: [Point; 3], depth: f64, hub: Option<Point>) -> Option<Self> {
        let ring = |end: Point| hub.filter(|&hub| (distance(hub, end) - distance(hub, corner)).abs() < 1e-6);
        let shorter = distance(before, corner).min(distance(corner, after));
        let turn = dot(heading(before, corner), heading(corner, after));
        if shorter < 1e-6 || !(-0.999..0.9999).contains(&turn) || ring(before).and(ring(after)).is_some() {
            return None;
        }
        let (cos, sin) = (((1.0 + turn) / 2.0).sqrt(), ((1.0 - turn) / 2.0).sqrt());
        let length = (shorter / 2.0).min(depth * (1.0 + cos) / sin);
        let ends = [before, after].map(|end| {
            let on_line = moved(corner, heading(corner, end), length);
            ring(end).map_or(on_line, |hub| moved(hub, heading(hub, on_line), distance(hub, corner)))
        });
        Some(Self { ends, corner, pull: 4.0 / 3.0 * cos / (1.0 + cos) })
    }

    pub fn reversed(self) -> Self {
        Self { ends: [self.ends[1], self.ends[0]], ..self }
    }

    /// From wherever the pen is, along the curve.
    pub fn draw(&self, pen: &mut Pen) {
        pen.join(self.ends[0]);
        pen.curve(self.ends.map(|end| between(end, self.corner, self.pull)), self.ends[1]);
    }
}

/// A line through `points`, with the curve that `fillet` gives for each point and its neighbours. A loop has
/// its first point again at its end.
pub(super) fn draw_through(
    points: &[Point],
    is_loop: bool,
    pen: &mut Pen,
    mut fillet: impl FnMut(usize, [Point; 3]) -> Option<Fillet>,
) {
    let [first, second, ..] = *points else { return };
    let closing = if is_loop { fillet(0, [points[points.len() - 2], first, second]) } else { None };
    pen.start(closing.map_or(first, |curve| curve.ends[1]));
    for (nth, three) in points.windows(3).enumerate() {
        match fillet(nth + 1, [three[0], three[1], three[2]]) {
            Some(curve) => curve.draw(pen),
            None => pen.join(three[1]),
        }
    }
    match closing {
        Some(curve) => curve.draw(pen),
        None => pen.join(points[points.len() - 1]),
    }
}

/// The corners at which a level's walls are rounded, so that its floors can follow them.
#[derive(Default)]
pub(super) struct Fillets(Vec<([i64; 2], Fillet)>);

fn key(point: Point) -> [i64; 2] {
    point.map(|part| (part * 1024.0).round() as i64)
}

impl Fillets {
    pub fn new(all: Vec<Fillet>) -> Self {
        let mut keyed: Vec<_> = all.into_iter().map(|fillet| (key(fillet.corner), fillet)).collect();
        keyed.sort_unstable_by_key(|entry| entry.0);
        Self(keyed)
    }

    /// A closed outline that loses each corner that a wall cuts off, and gains those cut from its neighbours.
    pub fn outline(&self, corners: &[Point], pen: &mut Pen) {
        if self.0.is_empty() {
            return pen.outline(corners);
        }
        let mut gained = Vec::new();
        draw_through(&[corners, &corners[..1]].concat(), true, pen, |_, [before, corner, after]| {
            let fillet = self.0[self.0.binary_search_by_key(&key(corner), |entry| entry.0).ok()?].1;
            let leads_to = |end| fillet.ends.map(|own| dot(heading(corner, own), heading(corner, end)) > 0.9);
            match (leads_to(before), leads_to(after)) {
                ([true, _], [_, true]) => return Some(fillet),
                ([_, true], [true, _]) => return Some(fillet.reversed()),
                _ => gained.push(fillet),
            }
            None
        });
        pen.close();
        for fillet in gained {
            pen.start(fillet.corner);
            fillet.draw(pen);
            pen.close();
        }
    }
}
