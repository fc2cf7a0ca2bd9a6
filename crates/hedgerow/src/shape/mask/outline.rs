//! A mask as the outline that drawings follow.

use super::Mask;
use crate::{Bits, Grid, base::bits::ones_of};

/// A coarser picture is a plan of the cells themselves.
const LEAST_PIXELS_A_CELL: f64 = 3.0;
/// Among more cells, their steps are too small to see.
const MOST_CELLS: usize = 1 << 18;
const MOST_PIXELS: usize = 1 << 27;
/// In pixels. A longer outline is a texture.
const MOST_OUTLINE: u32 = 1 << 18;

impl Mask {
    /// Whether drawings of a maze on this grid can follow its outline. O(pixels / 64).
    pub(crate) fn has_outline_on(&self, grid: Grid) -> bool {
        let length = || {
            let differ = |nth: usize, by| {
                (self.pixels.words()[nth] ^ self.pixels.word_from(64 * nth + by)).count_ones()
            };
            (0..self.pixels.words().len()).map(|nth| differ(nth, 1) + differ(nth, self.width)).sum::<u32>()
        };
        grid.floor_cells() <= MOST_CELLS
            && self.pixels.len() <= MOST_PIXELS
            && self.pixels_a_cell(grid.size()) >= LEAST_PIXELS_A_CELL
            && length() <= MOST_OUTLINE
    }

    /// Its width and height, then each pixel that differs from the one before, as a file stores it.
    #[doc(hidden)]
    pub fn to_changes(&self) -> Vec<u32> {
        let (mut changes, mut before) = (vec![self.width as u32, self.height as u32], 0);
        for (nth, &word) in self.pixels.words().iter().enumerate() {
            let pixels = ones_of(word ^ (word << 1 | before)).map(|bit| 64 * nth + bit);
            changes.extend(pixels.filter(|&pixel| pixel < self.pixels.len()).map(|pixel| pixel as u32));
            before = word >> 63;
        }
        changes
    }

    /// The reverse of [`to_changes`](Self::to_changes).
    #[doc(hidden)]
    pub fn from_changes(words: &[u32]) -> Option<Self> {
        let (size, changes) = words.split_first_chunk()?;
        let [width, height] = size.map(|side| side as usize);
        let count = width.checked_mul(height).filter(|&count| count <= MOST_PIXELS)?;
        if *changes.last()? as usize >= count || !changes.is_sorted_by(|a, b| a < b) {
            return None;
        }
        let (mut words, mut before) = (vec![0u64; count.div_ceil(64)], 0);
        changes.iter().for_each(|&pixel| words[pixel as usize / 64] ^= u64::MAX << (pixel % 64));
        for word in &mut words {
            *word ^= before;
            before = (*word >> 63).wrapping_neg();
        }
        Some(Self { width, height, pixels: Bits::from_words(words, count), end_boxes: None })
    }
}
