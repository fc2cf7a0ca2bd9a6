//! A scene's verbs as SVG paths.

use hedgerow_geometry::{
    plane::{cross, distance, minus},
    scene::{Canvas, Paint, Verb},
};

use crate::writing::decimal::{self, hundredths};

pub(super) struct Paths {
    pub text: Vec<u8>,
    pub pitch: f64,
}

impl Paths {
    fn command(&mut self, letter: u8, numbers: &[i64]) {
        self.text.push(letter);
        for (nth, &number) in numbers.iter().enumerate() {
            if nth > 0 {
                self.text.push(b' ');
            }
            decimal::push(&mut self.text, number);
        }
    }
}

impl Canvas for Paths {
    /// Steps are the differences of rounded points, so no error builds up.
    fn paint(&mut self, verbs: &[Verb], paint: Paint) {
        let attributes = match paint {
            Paint::Stroke { colour, width, is_square } => {
                let (cap, join) = if is_square { ("square", "miter") } else { ("round", "round") };
                let width = (width * self.pitch * 1e4).round() / 1e4;
                format!(
                    r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="{join}""#
                )
            }
            Paint::Fill(colour) => format!(r#"fill="{colour}""#),
            Paint::EvenOdd(colour) => format!(r#"fill="{colour}" fill-rule="evenodd""#),
            Paint::Tint(colour) => {
                format!(r#"fill="{colour}" stroke="{colour}" stroke-width="1" stroke-linejoin="round""#)
            }
        };
        self.text.reserve(8 * verbs.len());
        self.text.extend(format!(r#"<path {attributes} d=""#).bytes());
        let (mut from, mut at, mut opening) = ([0.0; 2], [0; 2], [0; 2]);
        for (nth, verb) in verbs.iter().enumerate() {
            let end = verb.end().unwrap_or_default();
            let to = verb.end().map_or(opening, |end| end.map(|part| hundredths(part * self.pitch)));
            let [dx, dy] = [to[0] - at[0], to[1] - at[1]];
            match *verb {
                Verb::Move(_) => {
                    self.command(if nth == 0 { b'M' } else { b'm' }, &[dx, dy]);
                    opening = to;
                }
                Verb::Line(_) if dy == 0 => self.command(b'h', &[dx]),
                Verb::Line(_) if dx == 0 => self.command(b'v', &[dy]),
                Verb::Line(_) => self.command(b'l', &[dx, dy]),
                Verb::Arc { centre, .. } => {
                    let radius = hundredths(distance(centre, end) * self.pitch);
                    let is_clockwise = cross(minus(from, centre), minus(end, centre)) > 0.0;
                    self.command(b'a', &[radius, radius, 0, 0, 100 * i64::from(is_clockwise), dx, dy]);
                }
                Verb::Curve { controls, .. } => {
                    let [[x1, y1], [x2, y2]] = controls
                        .map(|control| [0, 1].map(|axis| hundredths(control[axis] * self.pitch) - at[axis]));
                    self.command(b'c', &[x1, y1, x2, y2, dx, dy]);
                }
                Verb::Close => self.command(b'z', &[]),
            }
            (from, at) = (end, to);
        }
        self.text.extend(b"\"/>\n");
    }
}
