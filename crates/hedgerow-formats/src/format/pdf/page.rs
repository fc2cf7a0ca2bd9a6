//! The drawing commands of one page.

use std::sync::Arc;

use hedgerow::{Cell, Maze, Point};
use hedgerow_geometry::{
    plane::{Rect, moved},
    scene::{Canvas, Look, Paint, Scene, Tints, Verb, Widths},
};

use super::{Area, Fit, deflate, resources::Resources};
use crate::{
    Colour, Image, Paper, Result, Style,
    art::{Artwork, Content, Shape},
    writing::decimal::{self, hundredths},
    writing::font::Lettering,
};

/// The whole sheet, and what is left once it is cut: the left, foot, right and top of each.
type Boxes = [[f64; 4]; 2];

/// A finished page.
pub(crate) struct FinishedPage {
    pub(super) deflated: Vec<u8>,
    pub(super) resources: Resources,
    pub(super) boxes: Boxes,
    pub needs: Needs,
}

/// What a press must know of a page.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    /// Whether anything but a picture is in colour.
    pub colour: bool,
    /// Whether it has a background.
    pub bleed: bool,
    /// The side of its pictures' largest pixel, in points.
    pub pixel: f64,
}

/// Which part of a line of text is at the point given.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Middle,
    Right,
}

impl Align {
    /// The share of a line's width that lies left of that point.
    pub fn share(self) -> f64 {
        f64::from(self as u8) / 2.0
    }
}

/// Takes points from the top left.
pub(crate) struct Page {
    /// Each line of text, with its size and the middle of its baseline, for a PNG of the page.
    pub lines: Vec<(Lettering, f64, Point)>,
    /// Each rule, likewise.
    pub rules: Vec<Area>,
    needs: Needs,
    commands: Vec<u8>,
    resources: Resources,
    pub(super) height: f64,
    boxes: Boxes,
    /// The colour of text.
    pub ink: Colour,
    /// Whether built-in pictures are drawn in black lines.
    is_ink: bool,
}

impl Page {
    pub fn new(paper: Paper, style: &Style) -> Self {
        Self::with_bleed(paper, Area { left: 0.0, top: 0.0, width: paper.width, height: paper.height }, style)
    }

    /// On a larger sheet, `whole`. Points are still from the top left of the page as it will be cut.
    pub fn with_bleed(paper: Paper, whole: Area, style: &Style) -> Self {
        let (palette, [left, foot]) = (style.palette(), [0.0 - whole.left, whole.foot() - paper.height]);
        let boxes =
            [[0.0, 0.0, whole.width, whole.height], [left, foot, left + paper.width, foot + paper.height]];
        let mut page = Self { ink: palette.wall, is_ink: style.is_ink(), boxes, ..Self::blank(paper.height) };
        if palette.background.rgb != [255; 3] {
            page.fill_colour(palette.background);
            page.command(&boxes[0], "re f");
            page.needs.bleed = true;
        }
        if foot > 0.0 {
            page.command(&[1.0, 0.0, 0.0, 1.0, left, foot], "cm");
        }
        page
    }

    fn blank(height: f64) -> Self {
        Self {
            lines: Vec::new(),
            rules: Vec::new(),
            needs: Needs::default(),
            commands: Vec::new(),
            resources: Resources::default(),
            height,
            boxes: Boxes::default(),
            ink: Colour::hex(0),
            is_ink: false,
        }
    }

    pub fn finish(self) -> FinishedPage {
        FinishedPage {
            deflated: deflate(&self.commands),
            resources: self.resources,
            boxes: self.boxes,
            needs: self.needs,
        }
    }

    pub(super) fn command(&mut self, numbers: &[f64], operator: &str) {
        for &number in numbers {
            decimal::push(&mut self.commands, hundredths(number));
            self.commands.push(b' ');
        }
        self.commands.extend_from_slice(operator.as_bytes());
        self.commands.push(b'\n');
    }

    pub(super) fn fill_colour(&mut self, colour: Colour) {
        self.colour(colour, ["g", "rg"]);
    }

    pub(super) fn stroke_colour(&mut self, colour: Colour) {
        self.colour(colour, ["G", "RG"]);
    }

    /// Greys go as greys, which a press prints with black ink alone.
    fn colour(&mut self, colour: Colour, [grey, rgb]: [&str; 2]) {
        let [red, green, blue] = colour.rgb.map(|part| f64::from(part) / 255.0);
        let is_grey = red == green && green == blue;
        self.needs.colour |= !is_grey;
        let command =
            if is_grey { format!("{red:.3} {grey}") } else { format!("{red:.3} {green:.3} {blue:.3} {rgb}") };
        self.command(&[], &command);
    }

    /// Sets text with its baseline through `[x, y]`.
    pub fn text(&mut self, lettering: &Lettering, size: f64, [x, y]: Point, align: Align) {
        self.fill_colour(self.ink);
        let font = self.resources.add_font(&lettering.face, lettering.glyphs.iter().copied());
        self.command(&[], &format!("BT /F{font}"));
        self.command(&[size], "Tf");
        let left = x - lettering.width * size * align.share();
        self.lines.push((lettering.clone(), size, [left + lettering.width * size / 2.0, y]));
        self.command(&[left, self.height - y], "Td [");
        let mut reached = 0.0;
        for glyph in &lettering.glyphs {
            let kerning = 1000.0 * (reached - glyph.left);
            self.command(
                if kerning.abs() < 0.01 { &[] } else { std::slice::from_ref(&kerning) },
                &format!("<{:04x}>", glyph.id),
            );
            reached = glyph.left + glyph.advance;
        }
        self.command(&[], "] TJ ET");
    }

    /// Draws a picture as large as fits in the middle of an area. A document stores each picture once.
    pub fn image(&mut self, image: &Image, Area { left, top, width, height }: Area) -> Result<()> {
        self.artwork(&image.artwork(self.is_ink)?, [[left, top], [left + width, top + height]]);
        Ok(())
    }

    fn artwork(&mut self, artwork: &Arc<Artwork>, room: Rect) {
        let ([[left, top], [right, bottom]], nth) =
            (artwork.fitted(room), self.resources.add_picture(artwork));
        if matches!(artwork.content, Content::Pixels { .. }) {
            self.needs.pixel = self.needs.pixel.max((right - left) / artwork.size[0]);
        }
        self.command(&[], "q");
        let place = [right - left, 0.0, 0.0, bottom - top, left, self.height - bottom];
        self.command(&place, &format!("cm /P{nth} Do Q"));
    }

    /// A maze's shape in one colour, and `spread` points larger all round.
    pub fn silhouette(&mut self, maze: &Maze, style: &Style, fit: &Fit, spread: f64, colour: Colour) {
        let (closed, widths) = (maze.clone().without_doors(), Widths { inset: 0.0, ..fit.widths });
        let mut scene = Scene::new(
            &closed,
            &[],
            Look { heat: false, marks: false, ..style.look() },
            fit.layout.clone(),
            widths,
        );
        scene.tints = Some(Tints { of_cell: vec![0; maze.grid().cells()], colours: vec![colour] });
        for part in scene.parts(None) {
            let placed = Placed { page: self, corner: fit.corner, pitch: fit.pitch };
            scene.draw(&part, &mut Swollen { placed, width: 2.0 * spread / fit.pitch, colour });
        }
    }

    pub fn maze(&mut self, maze: &Maze, path: &[Cell], style: &Style, fit: &Fit) -> Result<()> {
        let mut scene = Scene::new(maze, path, style.look(), fit.layout.clone(), fit.widths);
        scene.has_arrows = true;
        for part in scene.parts(None) {
            scene.draw(&part, &mut Placed { page: self, corner: fit.corner, pitch: fit.pitch });
        }
        for (artwork, room) in style.pictures_in(&scene)? {
            self.artwork(&artwork, room.map(|at| moved(fit.corner, at, fit.pitch)));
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

/// The commands that draw a picture of this height.
pub(super) fn commands_of(shapes: &[Shape], height: f64) -> Vec<u8> {
    let mut page = Page::blank(height);
    for (verbs, paint) in shapes {
        Placed { page: &mut page, corner: [0.0; 2], pitch: 1.0 }.paint(verbs, *paint);
    }
    page.commands
}

struct Placed<'a> {
    page: &'a mut Page,
    corner: Point,
    pitch: f64,
}

/// Paints all in one colour, and every line `width` wide.
struct Swollen<'a> {
    placed: Placed<'a>,
    width: f64,
    colour: Colour,
}

impl Canvas for Swollen<'_> {
    fn paint(&mut self, verbs: &[Verb], paint: Paint) {
        let Self { width, colour, .. } = *self;
        let is_line = matches!(paint, Paint::Stroke { .. });
        self.placed.paint(
            verbs,
            if is_line { Paint::Stroke { colour, width, is_square: false } } else { Paint::Tint(colour) },
        );
    }
}

impl Canvas for Placed<'_> {
    fn paint(&mut self, verbs: &[Verb], paint: Paint) {
        let Self { ref mut page, corner, pitch } = *self;
        let operator = match paint {
            Paint::Stroke { colour, width, is_square } => {
                page.stroke_colour(colour);
                page.command(&[width * pitch], if is_square { "w 2 J 0 j" } else { "w 1 J 1 j" });
                "S"
            }
            Paint::Fill(colour) | Paint::EvenOdd(colour) => {
                page.fill_colour(colour);
                if matches!(paint, Paint::Fill(_)) { "f" } else { "f*" }
            }
            Paint::Tint(colour) => {
                page.fill_colour(colour);
                page.stroke_colour(colour);
                page.command(&[super::fit::LEAST_LINE], "w 1 j");
                "B"
            }
        };
        let height = page.height;
        let place = |[x, y]: Point| [corner[0] + x * pitch, height - corner[1] - y * pitch];
        let mut from = [0.0; 2];
        for verb in verbs {
            match *verb {
                Verb::Move(to) => page.command(&place(to), "m"),
                Verb::Line(to) => page.command(&place(to), "l"),
                Verb::Arc { to, .. } | Verb::Curve { to, .. } => {
                    let [first, second] = verb.controls(from).unwrap_or([to; 2]);
                    page.command([first, second, to].map(place).as_flattened(), "c");
                }
                Verb::Close => page.command(&[], "h"),
            }
            from = verb.end().unwrap_or(from);
        }
        page.command(&[], operator);
    }
}
