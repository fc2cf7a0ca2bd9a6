//! The drawing commands of one page.

use std::collections::BTreeMap;

use hedgerow::{Cell, Maze, Point};
use hedgerow_geometry::{
    plane::moved,
    scene::{Canvas, Paint, Scene, Verb},
};

use super::{Area, Fit, LEAST_TEXT, deflate};
use crate::{
    Colour, Error, Paper, Result, Style,
    writing::decimal::{self, hundredths},
    writing::font::{Lettering, advance},
};

/// A finished page.
pub(crate) struct FinishedPage {
    pub(super) deflated: Vec<u8>,
    pub(super) letters: BTreeMap<u16, char>,
}

/// Which part of a line of text is at the point given.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Middle,
    Right,
}

/// Takes points from the top left.
pub(crate) struct Page {
    commands: Vec<u8>,
    letters: BTreeMap<u16, char>,
    height: f64,
    ink: Colour,
}

impl Page {
    pub fn new(paper: Paper, style: &Style) -> Self {
        let palette = style.palette();
        let mut page =
            Self { commands: Vec::new(), letters: BTreeMap::new(), height: paper.height, ink: palette.wall };
        if palette.background.rgb != [255; 3] {
            page.colour(palette.background, ["g", "rg"]);
            page.command(&[0.0, 0.0, paper.width, paper.height], "re f");
        }
        page
    }

    pub fn finish(self) -> FinishedPage {
        FinishedPage { deflated: deflate(&self.commands), letters: self.letters }
    }

    fn command(&mut self, numbers: &[f64], operator: &str) {
        for &number in numbers {
            decimal::push(&mut self.commands, hundredths(number));
            self.commands.push(b' ');
        }
        self.commands.extend_from_slice(operator.as_bytes());
        self.commands.push(b'\n');
    }

    /// Greys go as greys, which a press prints with black ink alone.
    fn colour(&mut self, colour: Colour, [grey, rgb]: [&str; 2]) {
        let [red, green, blue] = colour.rgb.map(|part| f64::from(part) / 255.0);
        let is_grey = red == green && green == blue;
        let command =
            if is_grey { format!("{red:.3} {grey}") } else { format!("{red:.3} {green:.3} {blue:.3} {rgb}") };
        self.command(&[], &command);
    }

    /// Sets text with its baseline through `[x, y]`.
    pub fn text(&mut self, lettering: &Lettering, size: f64, [x, y]: Point, align: Align) {
        self.colour(self.ink, ["g", "rg"]);
        self.command(&[], "BT /F");
        self.command(&[size], "Tf");
        self.command(&[x - lettering.width * size * f64::from(align as u8) / 2.0, self.height - y], "Td [");
        let mut reached = 0.0;
        for glyph in &lettering.glyphs {
            let kerning = 1000.0 * (reached - glyph.left);
            self.command(
                if kerning.abs() < 0.01 { &[] } else { std::slice::from_ref(&kerning) },
                &format!("<{:04x}>", glyph.id),
            );
            self.letters.insert(glyph.id, glyph.letter);
            reached = glyph.left + advance(glyph.id);
        }
        self.command(&[], "] TJ ET");
    }

    /// The size, up to `most`, at which text fits in `width`.
    pub fn size_to_fit(what: &'static str, lettering: &Lettering, width: f64, most: f64) -> Result<f64> {
        let size = Some(most.min(width / lettering.width)).filter(|&size| size >= LEAST_TEXT);
        size.ok_or_else(|| {
            Error::unsupported(format!("the {what} does not fit on its line at {LEAST_TEXT} pt"))
                .about(what)
                .remedy("shorten it")
        })
    }

    /// Sets a heading at the top of an area, and returns the rest.
    pub fn heading(&mut self, lettering: &Lettering, area: Area) -> Result<Area> {
        let size = Self::size_to_fit("title", lettering, area.width, (area.width / 22.0).max(10.0))?;
        self.text(lettering, size, [area.left + area.width / 2.0, area.top + size], Align::Middle);
        Ok(area.trimmed(1.8 * size, 0.0))
    }

    pub fn maze(&mut self, maze: &Maze, path: &[Cell], style: &Style, fit: &Fit) -> Result<()> {
        let mut scene = Scene::new(maze, path, style.look(), fit.layout.clone(), fit.widths);
        scene.has_arrows = true;
        for part in scene.parts(None) {
            scene.draw(&part, &mut Placed { page: self, fit });
        }
        for label in scene.layout.labels() {
            self.text(
                &Lettering::new("label", &label.text)?,
                label.size * fit.pitch,
                moved(fit.corner, label.at, fit.pitch),
                Align::Middle,
            );
        }
        Ok(())
    }
}

struct Placed<'a> {
    page: &'a mut Page,
    fit: &'a Fit,
}

impl Canvas for Placed<'_> {
    fn paint(&mut self, verbs: &[Verb], paint: Paint) {
        let Self { page, fit } = self;
        let operator = match paint {
            Paint::Stroke { colour, width, is_square } => {
                page.colour(colour, ["G", "RG"]);
                page.command(&[width * fit.pitch], if is_square { "w 2 J 0 j" } else { "w 1 J 1 j" });
                "S"
            }
            Paint::Fill(colour) => {
                page.colour(colour, ["g", "rg"]);
                "f"
            }
            Paint::Tint(colour) => {
                page.colour(colour, ["g", "rg"]);
                page.colour(colour, ["G", "RG"]);
                page.command(&[super::fit::LEAST_LINE], "w 1 j");
                "B"
            }
        };
        let height = page.height;
        let place = |[x, y]: Point| [fit.corner[0] + x * fit.pitch, height - fit.corner[1] - y * fit.pitch];
        let mut from = [0.0; 2];
        for verb in verbs {
            match *verb {
                Verb::Move(to) => page.command(&place(to), "m"),
                Verb::Line(to) => page.command(&place(to), "l"),
                Verb::Arc { to, centre } => {
                    let [first, second] = Verb::controls(from, to, centre);
                    page.command([first, second, to].map(place).as_flattened(), "c");
                }
                Verb::Close => page.command(&[], "h"),
            }
            from = verb.end().unwrap_or(from);
        }
        page.command(&[], operator);
    }
}
