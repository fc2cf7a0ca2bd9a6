use hedgerow::{Cell, Footprint, Maze, Shape};
use hedgerow_geometry::scene::{Framing, Label, Layout, Letters, Scene, Widths};

use crate::Style;

/// A picture's measures in whole pixels, so that the walls of squares are sharp.
pub(crate) struct Pixels {
    /// From one square cell to the next.
    pub pitch: f64,
    pub widths: Widths,
    pub layout: Layout,
    /// The text of the page, if the picture is one.
    pub page: Option<Vec<Letters>>,
}

impl Pixels {
    /// Unless the style says otherwise, the picture's longer side is at most about `usual` pixels.
    pub fn new(maze: Footprint, style: &Style, usual: f64) -> Self {
        let (grid, has_crossings) = (maze.grid, maze.has_crossings);
        let [width, height] = Layout::new(grid, &Framing::default()).size;
        let is_large = has_crossings
            || style.is_bold()
            || style.is_smooth(maze)
            || style.look().pictures.contains(&true);
        let (least, most) = (if has_crossings { 10 } else { 4 }, if is_large { 28 } else { 20 });
        let (cell, wall) = style.pixels(((usual / width.max(height)) as u32).clamp(least, most));
        // Slanted walls look heavier, and crossings double the walls.
        let wall = match (style.wall, has_crossings, grid.shape()) {
            (None, true, _) => cell.div_ceil(if style.is_bold() { 9 } else { 14 }),
            (None, false, _) if style.is_bold() => cell.div_ceil(4),
            (None, false, shape) if shape != Shape::Square || style.is_smooth(maze) => cell.div_ceil(7),
            _ => wall,
        };
        let pitch = f64::from(cell + wall);
        Self::with_wall(maze, style, pitch, f64::from(wall) / pitch)
    }

    pub fn with_wall(maze: Footprint, style: &Style, pitch: f64, wall: f64) -> Self {
        let grid = maze.grid;
        let inset = Widths::new(grid.shape(), maze.has_crossings, wall).inset;
        let inset = if pitch < 8.0 { inset } else { (inset * pitch).round() / pitch };
        // Plain squares reach the edge, as in the indexed PNG, so that windows can be laid side by side.
        let margin = f64::from(!maze.is_flat_square() || !style.is_plain() || style.is_smooth(maze));
        let framing = Framing { wall, margin, title: style.title.as_deref(), ..style.framing(maze) };
        Self {
            pitch,
            widths: Widths::with_inset(grid.shape(), wall, inset),
            layout: Layout::new(grid, &framing),
            page: None,
        }
    }

    pub fn size(&self) -> [u64; 2] {
        self.layout.size.map(|side| (side * self.pitch - 1e-4).ceil() as u64)
    }

    pub fn scene<'a>(&self, maze: &'a Maze, path: &[Cell], style: &Style) -> Scene<'a> {
        let mut scene = Scene::new(maze, path, style.look(), self.layout.clone(), self.widths);
        scene.has_arrows = self.page.is_some() || style.is_bold() || style.look().pictures.contains(&true);
        let labels = self.layout.labels().filter_map(|label| letters(&label, style));
        scene.lettering = labels.chain(self.page.iter().flatten().cloned()).collect();
        scene
    }
}

/// The title is in the style's font. The levels' names need the built-in one's symbols.
#[cfg(feature = "fonts")]
fn letters(label: &Label, style: &Style) -> Option<Letters> {
    let font = style.font.as_ref().filter(|_| label.is_title);
    let lettering = super::font::Lettering::in_font(font, "title", &label.text).ok()?;
    let size = label.size.min(label.room / lettering.width);
    outlined((lettering, size, label.at))
}

#[cfg(not(feature = "fonts"))]
fn letters(_: &Label, _: &Style) -> Option<Letters> {
    None
}

/// Of a line of text, its size, and the middle of its baseline.
#[cfg(feature = "fonts")]
pub(crate) fn outlined((text, size, at): (super::font::Lettering, f64, hedgerow::Point)) -> Option<Letters> {
    let verbs = super::curves::verbs_of(&text.centred(at.map(|part| part as f32), size as f32)?);
    Some(Letters { heights: [at[1] - 2.0 * size, at[1] + size], verbs })
}

/// A rule of a page, which is drawn with its text.
#[cfg(all(feature = "pdf", feature = "png"))]
pub(crate) fn ruled([[left, top], [right, foot]]: hedgerow_geometry::plane::Rect) -> Letters {
    use hedgerow_geometry::scene::Verb::{Close, Line, Move};
    let verbs = vec![Move([left, top]), Line([right, top]), Line([right, foot]), Line([left, foot]), Close];
    Letters { heights: [top, foot], verbs }
}
