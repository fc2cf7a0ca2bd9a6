//! A small copy of a mask, for a link.

use super::Mask;
use crate::{
    Bits, Cell, Result,
    shape::{Point, Tiling},
};

impl Mask {
    /// A copy about `side` pixels across, and whether that covers the same cells from the room that it takes.
    pub(crate) fn shrunk(
        &self,
        tiling: impl Tiling,
        side: usize,
        room: impl Fn(&Self) -> Point,
    ) -> Result<(Self, bool)> {
        // Rows of whole bytes compress far better.
        let width = (side as f64 * self.aspect().min(1.0)).clamp(1.0, self.width as f64) as usize;
        let width = width.next_multiple_of(8);
        let height = ((width as f64 / self.aspect()).round() as usize).max(1);
        let scale = [self.width as f64 / width as f64, self.height as f64 / height as f64];
        let sample = |nth| {
            self.covers([0, 1].map(|axis| ([nth % width, nth / width][axis] as f64 + 0.5) * scale[axis]))
        };
        let mut pixels: Vec<bool> = (0..width * height).map(sample).collect();

        // Only the pixel under its centre decides a cell, so that one is copied exactly.
        let frame = Self { width, height, pixels: Bits::new(0), end_boxes: None };
        let [in_large, in_small] = [self, &frame].map(|mask| mask.placing_within(tiling, room(mask)));
        let has_room = tiling.cells() <= 4 * pixels.len();
        let centres = (0..if has_room { tiling.cells() } else { 0 }).map(|cell| tiling.centre(cell as Cell));
        for centre in centres.clone() {
            if let Some(pixel) = frame.pixel_at(in_small(centre)) {
                pixels[pixel] = self.covers(in_large(centre));
            }
        }
        let small = Self::from_fn(width, height, |x, y| pixels[y * width + x])?;
        let agrees =
            centres.into_iter().all(|centre| small.covers(in_small(centre)) == self.covers(in_large(centre)));
        Ok((small, has_room && agrees))
    }
}
