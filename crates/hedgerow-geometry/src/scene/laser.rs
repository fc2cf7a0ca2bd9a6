//! Walls as the closed outlines that a cutter follows.

use hedgerow::Point;
use i_overlay::{
    core::{fill_rule::FillRule, overlay_rule::OverlayRule},
    float::single::SingleFloatOverlay,
    mesh::float::{
        stroke::offset::StrokeOffset,
        style::{LineCap, LineJoin, StrokeStyle},
    },
};

use super::{Canvas, Paint, Part, Pen, Scene, Verb};
use crate::plane::{between, distance};

/// In radians, the most that one straight piece of a round end turns.
const TURN: f64 = 0.2;

impl Scene<'_> {
    /// The outlines of all the walls together. None crosses another.
    pub fn wall_outlines(&self, parts: &[Part]) -> Vec<Verb> {
        let (mut solids, mut pen) = (Solids(Vec::new()), Pen::new([0.0; 2], None));
        parts.iter().for_each(|part| self.draw(part, &mut solids));
        let whole = solids.0.overlay(&Vec::<Vec<Point>>::new(), OverlayRule::Subject, FillRule::Positive);
        whole.iter().flatten().for_each(|corners| pen.polygon(corners));
        pen.verbs
    }
}

struct Solids(Vec<Vec<Point>>);

impl Canvas for Solids {
    fn paint(&mut self, verbs: &[Verb], paint: Paint) {
        let Paint::Stroke { width, is_square, .. } = paint else { return };
        let cap = if is_square { LineCap::Square } else { LineCap::Round(TURN) };
        let style =
            StrokeStyle::new(width).start_cap(cap.clone()).end_cap(cap).line_join(LineJoin::Round(TURN));
        self.0.extend(flattened(verbs).stroke(style, false).into_iter().flatten());
    }
}

fn flattened(verbs: &[Verb]) -> Vec<Vec<Point>> {
    let mut lines: Vec<Vec<Point>> = Vec::new();
    for verb in verbs {
        match (verb, lines.last_mut()) {
            (&Verb::Move(to), _) => lines.push(vec![to]),
            (_, Some(line)) => {
                let (from, to) = (line[line.len() - 1], verb.end().unwrap_or(line[0]));
                if let Some([first, second]) = verb.controls(from) {
                    let count = (10.0 * distance(from, to).sqrt()).ceil();
                    line.extend(
                        (1..count as u32)
                            .map(|nth| on_curve([from, first, second, to], f64::from(nth) / count)),
                    );
                }
                line.push(to);
            }
            _ => {}
        }
    }
    lines
}

/// By de Casteljau's method.
fn on_curve(mut points: [Point; 4], share: f64) -> Point {
    for nth in [0, 1, 2, 0, 1, 0] {
        points[nth] = between(points[nth], points[nth + 1], share);
    }
    points[0]
}
