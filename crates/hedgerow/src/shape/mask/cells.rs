//! The cells whose centres lie on a mask's set pixels.

use super::Mask;
use crate::{Bits, Cell, shape::Tiling};

impl Mask {
    pub(super) fn cells_one_by_one(&self, tiling: impl Tiling) -> Bits {
        let place = self.placing(tiling.size());
        Bits::from_fn(tiling.cells(), |cell| self.covers(place(tiling.centre(cell as Cell))))
    }

    /// The same cells, a run of pixels at a time. The tiling must have rows and columns that repeat
    /// every two, so that every other cell of a row lies on one line of pixels.
    pub(super) fn cells_by_runs(&self, tiling: impl Tiling) -> Bits {
        let (place, mut inside) = (self.placing(tiling.size()), Bits::new(tiling.cells()));
        let cols = tiling.position(tiling.cells() as Cell - 1).1 as usize + 1;
        let centre = |cell: usize| place(tiling.centre(cell as Cell));
        // For even and odd rows, how many cells lie left of each column of pixels.
        let cells_before = [0, cols.min(tiling.cells() - cols)].map(|first| {
            let mut col = 0;
            let count = |x: usize| {
                col += (col..cols).take_while(|col| centre(first + col)[0] < x as f64).count();
                col as u32
            };
            (0..=self.width).map(count).collect::<Vec<_>>()
        });
        for (row, first) in (0..tiling.cells()).step_by(cols).enumerate() {
            for parity in 0..cols.min(2) {
                let Some(pixel) = self.pixel_at([0.0, centre(first + parity)[1]]) else { continue };
                let (line, mut end) = (self.pixels.slice(pixel, self.width), 0);
                while let Some(start) = line.next_one(end) {
                    end = line.next_zero(start, self.width);
                    let [from, to] = [start, end].map(|x| cells_before[row % 2][x] as usize);
                    let every_other = 0x5555_5555_5555_5555 << ((from ^ parity) % 2);
                    for col in (from..to).step_by(64) {
                        inside.set_word(
                            first + col,
                            every_other & u64::MAX >> 64usize.saturating_sub(to - col),
                        );
                    }
                }
            }
        }
        inside
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Shape, random::Stream, shape::match_tiling};

    #[test]
    fn runs_cover_the_cells_whose_centres_lie_on_the_mask() {
        let mut random = Stream::new(1);
        for round in 0..400 {
            let [width, height, rows, cols] = [[4, 150][round % 2]; 4].map(|most| 1 + random.below(most));
            let (blot, key) = (1 + random.below(90), random.draw());
            let is_set = |x: usize, y: usize| x + y == 0 || key >> ((x / blot + 7 * y) % 64) & 1 == 1;
            let mask = Mask::from_fn(width, height, is_set).unwrap();
            for &shape in Shape::ALL.iter().filter(|shape| shape.has_columns()) {
                let grid = Grid::new(shape, rows as u64, cols as u64, 1).unwrap();
                let is_same =
                    match_tiling!(grid, |tiling| mask.cells_by_runs(tiling) == mask.cells_one_by_one(tiling));
                assert!(is_same, "{width} x {height} on {grid}");
            }
        }
    }
}
