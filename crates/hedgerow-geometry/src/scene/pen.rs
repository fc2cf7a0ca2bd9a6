//! Paths, with runs of lines and arcs merged as they are drawn.

use hedgerow::Point;

use crate::plane::{cross, distance, dot, minus, moved, right_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Move(Point),
    Line(Point),
    /// The short way round `centre`, and at most a quarter turn.
    Arc {
        to: Point,
        centre: Point,
    },
    /// A cubic Bézier curve.
    Curve {
        controls: [Point; 2],
        to: Point,
    },
    Close,
}

impl Verb {
    pub fn end(&self) -> Option<Point> {
        match *self {
            Self::Move(to) | Self::Line(to) | Self::Arc { to, .. } | Self::Curve { to, .. } => Some(to),
            Self::Close => None,
        }
    }

    /// The two control points of a curve, or of the one that stands for an arc.
    pub fn controls(&self, from: Point) -> Option<[Point; 2]> {
        let (to, centre) = match *self {
            Self::Arc { to, centre } => (to, centre),
            Self::Curve { controls, .. } => return Some(controls),
            _ => return None,
        };
        let (a, b) = (minus(from, centre), minus(to, centre));
        let half_tangent = cross(a, b) / (dot(a, a) + dot(a, b));
        let pull = 4.0 / 3.0 * half_tangent / (1.0 + (1.0 + half_tangent * half_tangent).sqrt());
        Some([moved(from, right_of(a), pull), moved(to, right_of(b), -pull)])
    }
}

/// Takes a level's own coordinates, and draws where the level lies in the scene.
pub(super) struct Pen {
    pub verbs: Vec<Verb>,
    origin: Point,
    hub: Option<Point>,
}

impl Pen {
    pub fn new(origin: Point, hub: Option<Point>) -> Self {
        Self { verbs: Vec::new(), origin, hub }
    }

    fn placed(&self, point: Point) -> Point {
        moved(self.origin, point, 1.0)
    }

    pub fn start(&mut self, at: Point) {
        self.verbs.push(Verb::Move(self.placed(at)));
    }

    pub fn line(&mut self, to: Point) {
        self.verbs.push(Verb::Line(self.placed(to)));
    }

    pub fn curve(&mut self, controls: [Point; 2], to: Point) {
        self.verbs.push(Verb::Curve { controls: controls.map(|at| self.placed(at)), to: self.placed(to) });
    }

    /// In a circle maze, points equally far from the centre are joined by an arc.
    pub fn join(&mut self, to: Point) {
        let (to, count) = (self.placed(to), self.verbs.len());
        let from = self.verbs[count - 1].end().unwrap_or(to);
        if distance(from, to) < 1e-6 {
            return;
        }
        let centre = self
            .hub
            .map(|hub| self.placed(hub))
            .filter(|&hub| (distance(hub, from) - distance(hub, to)).abs() < 1e-6);
        let before = self.verbs[count.saturating_sub(2)].end().unwrap_or(from);
        let (came, goes) = (minus(from, before), minus(to, from));
        let goes_on = match (self.verbs[count - 1], centre) {
            (Verb::Line(_), None) => cross(came, goes).abs() < 1e-6 * dot(came, goes),
            // Longer arcs would stray, once they are cubic curves.
            (Verb::Arc { .. }, Some(hub)) => {
                dot(came, goes) > 0.0 && distance(before, to) < 0.77 * distance(hub, to)
            }
            _ => false,
        };
        self.verbs.truncate(count - usize::from(goes_on));
        self.verbs.push(centre.map_or(Verb::Line(to), |centre| Verb::Arc { to, centre }));
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = Point>) {
        for (nth, point) in points.into_iter().enumerate() {
            if nth == 0 { self.start(point) } else { self.line(point) }
        }
    }

    /// A closed outline that follows the rings of a circle maze.
    pub fn outline(&mut self, corners: &[Point]) {
        self.start(corners[0]);
        corners[1..].iter().chain(&corners[..1]).for_each(|&corner| self.join(corner));
        self.close();
    }

    /// A closed outline with straight sides.
    pub fn polygon(&mut self, corners: &[Point]) {
        self.polyline(corners.iter().copied());
        self.close();
    }

    pub fn disc(&mut self, centre: Point, radius: f64) {
        self.start(moved(centre, [1.0, 0.0], radius));
        let centre = self.placed(centre);
        let quarters = [[0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [1.0, 0.0]];
        self.verbs.extend(quarters.map(|way| Verb::Arc { to: moved(centre, way, radius), centre }));
        self.close();
    }

    pub fn close(&mut self) {
        self.verbs.push(Verb::Close);
    }
}
