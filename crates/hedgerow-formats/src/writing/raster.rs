//! Paints any rectangle of a scene into pixels.

use hedgerow::Point;
use hedgerow_geometry::scene::{Canvas, Paint, Scene, Verb};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Path, Pixmap, Stroke, Transform};

use super::{
    curves::path_of,
    lines::{self, RoundLines},
};
use crate::{Colour, Result, Style};

/// Refuses a title that cannot be painted.
pub(crate) fn check_title(style: &Style) -> Result<()> {
    match &style.title {
        None => Ok(()),
        #[cfg(feature = "fonts")]
        Some(title) => style.lettering("title", title).map(drop),
        #[cfg(not(feature = "fonts"))]
        Some(_) => Err(crate::Error::unsupported("this build of Hedgerow has no font for a title")
            .about("title")
            .remedy_with("use {}", &[("format", "svg")])),
    }
}

/// The pixels from `corner` on, of a picture with `pitch` pixels to a cell.
pub(crate) fn render(scene: &Scene, pitch: f64, corner: [u32; 2], [width, height]: [u32; 2]) -> Pixmap {
    let mut pixmap = Pixmap::new(width, height).expect("a tile is small and not empty");
    if !scene.palette.background.is_transparent {
        pixmap.fill(colour(scene.palette.background));
    }
    let corner = corner.map(f64::from);
    let view = [corner, [corner[0] + f64::from(width), corner[1] + f64::from(height)]]
        .map(|at| at.map(|part| part / pitch));
    let mut tile = Tile { pixmap, pitch, corner, lines: Some(RoundLines::default()) };
    for part in scene.parts(Some(view)) {
        scene.draw(&part, &mut tile);
    }
    for line in
        scene.lettering.iter().filter(|line| line.heights[0] < view[1][1] && view[0][1] < line.heights[1])
    {
        tile.paint(&line.verbs, Paint::Fill(scene.palette.wall));
    }
    tile.lay_lines();
    tile.pixmap
}

/// Paints a picture's shapes, at `scale` pixels to their unit.
#[cfg(feature = "png")]
pub(crate) fn shapes(pixmap: Pixmap, shapes: &[crate::art::Shape], scale: f64) -> Pixmap {
    let mut tile = Tile { pixmap, pitch: scale, corner: [0.0; 2], lines: None };
    shapes.iter().for_each(|(verbs, paint)| tile.paint(verbs, *paint));
    tile.pixmap
}

struct Tile {
    pixmap: Pixmap,
    pitch: f64,
    corner: Point,
    /// The quick way to paint a maze's lines. A picture's finer ones go without.
    lines: Option<RoundLines>,
}

impl Tile {
    /// Rounded, so that a wall that belongs on whole pixels is not a hair off them.
    fn pixel(&self, point: Point) -> [f32; 2] {
        [0, 1].map(|axis| ((point[axis] * self.pitch - self.corner[axis]) * 256.0).round() as f32 / 256.0)
    }

    fn lay_lines(&mut self) {
        if let Some(lines) = &mut self.lines {
            lines.lay_on(&mut self.pixmap);
        }
    }

    /// Where the walls of squares lie on whole pixels, smoothing them would only take time.
    fn is_sharp(&self, width: f64) -> bool {
        [self.pitch, width * self.pitch].iter().all(|part| (part - part.round()).abs() < 1e-6)
    }

    /// Paints a stroke the quick way if it can be, and says whether it did.
    fn paint_lines(&mut self, path: &Path, paint: Paint) -> bool {
        let Paint::Stroke { colour, width, is_square } = paint else { return false };
        let is_sharp = self.is_sharp(width);
        let width = (width * self.pitch) as f32;
        let Some(lines) = &mut self.lines else { return false };
        if is_square {
            lines.lay_on(&mut self.pixmap);
            return is_sharp && lines::paint_upright(&mut self.pixmap, path, width, colour);
        }
        let is_quick = lines::ROUND_WIDTHS.contains(&width);
        if is_quick {
            lines.add(&mut self.pixmap, path, width, colour);
        }
        is_quick
    }
}

impl Canvas for Tile {
    fn paint(&mut self, verbs: &[Verb], paint: Paint) {
        let Some(path) = path_of(verbs, |point| self.pixel(point)) else { return };
        if self.paint_lines(&path, paint) {
            return;
        }
        self.lay_lines();
        let rule = if matches!(paint, Paint::EvenOdd(_)) { FillRule::EvenOdd } else { FillRule::Winding };
        let (path, ink) = match paint {
            Paint::Stroke { colour, width, is_square } => {
                let (line_cap, line_join) = if is_square {
                    (LineCap::Square, LineJoin::Miter)
                } else {
                    (LineCap::Round, LineJoin::Round)
                };
                let stroke =
                    Stroke { width: (width * self.pitch) as f32, line_cap, line_join, ..Stroke::default() };
                // As an outline, since `stroke_path` would draw a one-pixel wall as a hairline.
                (path.stroke(&stroke, 1.0), ink(colour, !(is_square && self.is_sharp(width))))
            }
            Paint::Fill(colour) | Paint::EvenOdd(colour) => (Some(path), ink(colour, true)),
            Paint::Tint(colour) => (Some(path), ink(colour, false)),
        };
        let (width, height) = (self.pixmap.width() as f32, self.pixmap.height() as f32);
        let shows = |path: &Path| {
            let bounds = path.bounds();
            bounds.right() > 0.0 && bounds.bottom() > 0.0 && bounds.left() < width && bounds.top() < height
        };
        if let Some(path) = path.filter(shows) {
            self.pixmap.fill_path(&path, &ink, rule, Transform::identity(), None);
        }
    }
}

fn colour(Colour { rgb: [red, green, blue], .. }: Colour) -> Color {
    Color::from_rgba8(red, green, blue, 255)
}

fn ink(paint: Colour, anti_alias: bool) -> tiny_skia::Paint<'static> {
    tiny_skia::Paint {
        shader: tiny_skia::Shader::SolidColor(colour(paint)),
        anti_alias,
        ..Default::default()
    }
}
