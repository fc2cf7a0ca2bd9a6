//! A mask as the picture that a solution draws.

use super::Mask;
use crate::{
    Bits, Cell,
    shape::{Masked, Point, Tiling, Topology},
};

impl Mask {
    /// The cells that a solution covers to draw this picture within a margin; none if its strokes
    /// would be too thin to follow.
    pub(crate) fn cells_drawn(&self, floor: Masked<impl Tiling>) -> Bits {
        let (place, is_bold) =
            (self.placing_within(floor.tiling, self.room_in(floor.tiling)), self.is_bold_in(floor.tiling));
        Bits::from_fn(floor.cells(), |cell| {
            is_bold && floor.contains(cell as Cell) && self.covers(place(floor.tiling.centre(cell as Cell)))
        })
    }

    /// The size that a drawn picture may take: all but a margin of one cell, and within a circle's rim.
    pub(crate) fn room_in(&self, tiling: impl Tiling) -> Point {
        let [width, height] = tiling.size().map(|side| (side - 2.0).max(1.0));
        let diagonal = (self.aspect() * self.aspect() + 1.0).sqrt();
        if tiling.hub().is_some() {
            [width * self.aspect() / diagonal, height / diagonal]
        } else {
            [width, height]
        }
    }

    /// Whether its strokes are two cells wide when it is drawn.
    pub(crate) fn is_bold_in(&self, tiling: impl Tiling) -> bool {
        self.stroke() >= 2.0 * self.pixels_a_cell(self.room_in(tiling))
    }

    /// The usual width of its strokes in pixels: twice the area over the outline.
    fn stroke(&self) -> f64 {
        let sides = |pixel: usize| {
            let is_first = pixel.is_multiple_of(self.width) || !self.pixels.get(pixel - 1);
            2 * (usize::from(is_first) + usize::from(!self.pixels.get(pixel + self.width)))
        };
        2.0 * self.pixels.count() as f64 / self.pixels.ones().map(sides).sum::<usize>() as f64
    }
}
