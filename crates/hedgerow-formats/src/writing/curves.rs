//! Between a scene's verbs and the rasteriser's paths.

use hedgerow::Point;
use hedgerow_geometry::scene::Verb;
use tiny_skia::{Path, PathBuilder};

#[cfg(any(feature = "fonts", feature = "images"))]
pub(crate) fn verbs_of(path: &Path) -> Vec<Verb> {
    use hedgerow_geometry::plane::between;
    use tiny_skia::PathSegment::*;
    let (point, mut from) = (|at: tiny_skia::Point| [at.x, at.y].map(f64::from), [0.0; 2]);
    let verb = |segment| {
        let verb = match segment {
            MoveTo(to) => Verb::Move(point(to)),
            LineTo(to) => Verb::Line(point(to)),
            QuadTo(control, to) => Verb::Curve {
                controls: [from, point(to)].map(|end| between(end, point(control), 2.0 / 3.0)),
                to: point(to),
            },
            CubicTo(first, second, to) => Verb::Curve { controls: [first, second].map(point), to: point(to) },
            Close => Verb::Close,
        };
        from = verb.end().unwrap_or(from);
        verb
    };
    path.segments().map(verb).collect()
}

pub(crate) fn path_of(verbs: &[Verb], place: impl Fn(Point) -> [f32; 2]) -> Option<Path> {
    let (mut path, mut from) = (PathBuilder::new(), [0.0; 2]);
    for verb in verbs {
        let [x, y] = place(verb.end().unwrap_or_default());
        match (verb, verb.controls(from)) {
            (_, Some(controls)) => {
                let [a, b] = controls.map(&place);
                path.cubic_to(a[0], a[1], b[0], b[1], x, y);
            }
            (Verb::Move(_), _) => path.move_to(x, y),
            (Verb::Close, _) => path.close(),
            _ => path.line_to(x, y),
        }
        from = verb.end().unwrap_or(from);
    }
    path.finish()
}
