//! What stands between the best reading of a picture and an answer.

use super::{Picture, choice::may_cross, region::Region};
use crate::{Error, Result};

/// In cells' sides: with less wall than the first, almost any drawing passes for a maze, and with less
/// than the second, many do.
const SLIGHT: f32 = 30.0;
const AMPLE: f32 = 120.0;

impl Picture {
    /// An error unless the picture is clearly of a maze, or the user has said enough to go by. The less
    /// there is of it, the more exactly it must be drawn.
    pub(super) fn check_is_maze(&self, has_given_ends: bool) -> Result<()> {
        let Region { likeness, enclosure, ink, walls, widths, strokes, .. } = &self.region;
        let is_even = likeness.is_even() && enclosure.share > 0.3;
        let is_marked = self.marks.iter().all(|mark| mark.places.len() == 1);
        // Anything passes for neat in a blurred thumbnail.
        let is_legible = self.is_flat || widths.pitch() * self.scale >= 8;
        let is_neat = is_even && is_legible && likeness.regularity > 0.58;
        let is_grid = || {
            let has_cells = |maze: hedgerow::Maze| maze.cell_count() > 2 || enclosure.is_flawless();
            (likeness.length > 12.0 || enclosure.pieces == 1)
                && self.marked_maze(None).is_ok_and(|read| has_cells(read.maze))
        };
        let is_clear = self.is_told
            || has_given_ends && (is_even || !ink.is_light && enclosure.is_sound())
            || is_even
                && likeness.length > AMPLE.max(4.0 * *strokes as f32)
                && likeness.regularity > if likeness.cohesion > 0.8 { 0.4 } else { 0.55 }
            || likeness.length > SLIGHT && enclosure.is_sound() && enclosure.pieces <= 2 && is_neat
            || likeness.length > 2.0 * SLIGHT
                && is_even
                && is_legible
                && enclosure.pieces == 1
                && *strokes <= 4
                && is_marked
            || widths.pitch() > 2 && is_neat && is_grid()
            || self.is_flat && self.as_blocks(&walls.to_raster()).is_some() && is_grid();
        if is_clear {
            return Ok(());
        } else if likeness.regularity > 0.7
            && likeness.cohesion > 0.8
            && likeness.length > AMPLE
            && enclosure.pieces >= 8
        {
            return Err(may_cross(enclosure.pieces));
        }
        Err(too_few_corridors())
    }

    /// An error if it is a small part of some other drawing, such as a letter in a logo.
    pub(super) fn check_stands_alone(&self) -> Result<()> {
        let is_alone = self.is_told || self.is_alone || self.region.likeness.length > SLIGHT;
        is_alone.then_some(()).ok_or_else(too_few_corridors)
    }
}

fn too_few_corridors() -> Error {
    let error = Error::unreadable("this picture has too few even corridors to be taken for a maze");
    error.about("walls").remedy_with("if it is one, pass {} or {}", &[("walls", "dark"), ("walls", "light")])
}
