use hedgerow::{Cell, Footprint, Maze, Shape};
use hedgerow_geometry::scene::{Framing, Label, Layout, Scene, Verb, Widths};

use crate::Style;

/// A picture's measures in whole pixels, so that the walls of squares are sharp.
pub(crate) struct Pixels {
    /// From one square cell to the next.
    pub pitch: f64,
    pub widths: Widths,
    pub layout: Layout,
}

impl Pixels {
    /// Unless the style says otherwise, the picture's longer side is at most about `usual` pixels.
    pub fn new(maze: Footprint, style: &Style, usual: f64) -> Self {
        let (grid, has_crossings) = (maze.grid, maze.has_crossings);
        let [width, height] = Layout::new(grid, &Framing::default()).size;
        let (least, most) = if has_crossings { (10, 28) } else { (4, 20) };
        let (cell, wall) = style.pixels(((usual / width.max(height)) as u32).clamp(least, most));
        // Slanted walls look heavier, and crossings double the walls.
        let wall = match (style.wall, has_crossings, grid.shape()) {
            (None, true, _) => cell.div_ceil(14),
            (None, false, shape) if shape != Shape::Square => cell.div_ceil(7),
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
        let margin = f64::from(!maze.is_flat_square() || !style.is_plain());
        let framing = Framing { wall, margin, title: style.title.as_deref(), ..style.framing(maze) };
        Self {
            pitch,
            widths: Widths::with_inset(grid.shape(), wall, inset),
            layout: Layout::new(grid, &framing),
        }
    }

    pub fn size(&self) -> [u64; 2] {
        self.layout.size.map(|side| (side * self.pitch - 1e-4).ceil() as u64)
    }

    pub fn scene<'a>(&self, maze: &'a Maze, path: &[Cell], style: &Style) -> Scene<'a> {
        let mut scene = Scene::new(maze, path, style.look(), self.layout.clone(), self.widths);
        let outlined = |label: Label| {
            Some(([label.at[1] - 2.0 * label.size, label.at[1] + label.size], outlines(&label, style)?))
        };
        scene.lettering = self.layout.labels().filter_map(outlined).collect();
        scene
    }
}

/// The title is in the style's font. The levels' names need the built-in one's symbols.
#[cfg(feature = "fonts")]
fn outlines(label: &Label, style: &Style) -> Option<Vec<Verb>> {
    let font = style.font.as_ref().filter(|_| label.is_title);
    let lettering = super::font::Lettering::in_font(font, "title", &label.text).ok()?;
    let size = label.size.min(label.room / lettering.width);
    Some(super::curves::verbs_of(&lettering.centred(label.at.map(|part| part as f32), size as f32)?))
}

#[cfg(not(feature = "fonts"))]
fn outlines(_: &Label, _: &Style) -> Option<Vec<Verb>> {
    None
}
