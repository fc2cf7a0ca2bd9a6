//! A picture, and the cells that lie on it.

mod cells;
mod drawn;
mod outline;
mod shrink;

use super::{
    Point, Tiling,
    border::{border_of, fill_holes},
    pieces::bridge_pieces,
};
use crate::{Bits, Cell, Error, Result, base::sort::sort_by_key};

/// A black and white picture. A maze keeps the cells whose centres lie on its set pixels, with the
/// picture scaled to fit and centred, and joins separate pieces by the shortest bridges of cells.
///
/// ```
/// let ring = hedgerow::Mask::from_fn(3, 3, |x, y| (x, y) != (1, 1))?;
/// let maze = hedgerow::Recipe::new(9, 9).mask(ring).generate()?;
/// assert_eq!(maze.stats().cells, 72);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    width: usize,
    height: usize,
    pixels: Bits,
    end_boxes: Option<[[u32; 4]; 2]>,
}

impl Mask {
    /// The mask with the pixels at which `is_inside(x, y)` holds; an error if there are none.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_inside: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self> {
        let count = width.checked_mul(height).filter(|&count| count < 1 << 31);
        let count =
            count.ok_or_else(|| Error::too_large("a mask must have fewer than 2^31 pixels").about("mask"))?;
        let pixels = Bits::from_fn(count, |i| is_inside(i % width, i / width));
        if pixels.count() == 0 {
            return Err(Error::impossible("the mask is empty: none of its pixels is set").about("mask"));
        }
        Ok(Self { width, height, pixels, end_boxes: None })
    }

    /// Puts the start within the first box and the end within the second, as on a word's first and
    /// last letters. A box is its left, top, right and bottom, in pixels.
    pub fn with_end_boxes(self, boxes: [[u32; 4]; 2]) -> Self {
        Self { end_boxes: Some(boxes), ..self }
    }

    /// The boxes of the start and the end, if they were set.
    pub fn end_boxes(&self) -> Option<[[u32; 4]; 2]> {
        self.end_boxes
    }

    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> &Bits {
        &self.pixels
    }

    /// The width divided by the height.
    pub fn aspect(&self) -> f64 {
        self.width as f64 / self.height as f64
    }

    /// The pixels along a square cell's side, when it is fitted to a drawing of this size.
    #[doc(hidden)]
    pub fn pixels_a_cell(&self, [width, height]: Point) -> f64 {
        (self.width as f64 / width).max(self.height as f64 / height)
    }

    /// About the share of a drawing of this size that it covers.
    pub(crate) fn coverage(&self, size @ [width, height]: Point) -> f64 {
        let scale = self.pixels_a_cell(size);
        self.pixels.count() as f64 / (scale * scale * width * height)
    }

    /// From a point in a drawing of this size to a point in the picture.
    fn placing(&self, size @ [width, height]: Point) -> impl Fn(Point) -> Point {
        let pixels = [self.width as f64, self.height as f64];
        let scale = self.pixels_a_cell(size);
        move |[x, y]| {
            [(x - width / 2.0) * scale + pixels[0] / 2.0, (y - height / 2.0) * scale + pixels[1] / 2.0]
        }
    }

    #[inline(always)]
    fn pixel_at(&self, [x, y]: Point) -> Option<usize> {
        ((0.0..self.width as f64).contains(&x) && (0.0..self.height as f64).contains(&y))
            .then(|| y as i32 as usize * self.width + x as i32 as usize)
    }

    #[inline(always)]
    fn covers(&self, point: Point) -> bool {
        self.pixel_at(point).is_some_and(|pixel| self.pixels.get(pixel))
    }

    /// As `placing`, into a room of this size in the middle of a tiling.
    fn placing_within(&self, tiling: impl Tiling, room: Point) -> impl Fn(Point) -> Point {
        let (place, size) = (self.placing(room), tiling.size());
        move |point| place([0, 1].map(|axis| point[axis] - (size[axis] - room[axis]) / 2.0))
    }

    /// For each end's box, the cells of the outer border that lie in it, from the top left to the
    /// bottom right. A box with none has the nearest.
    pub(crate) fn end_places(&self, tiling: impl Tiling, inside: &Bits) -> Option<[Vec<Cell>; 2]> {
        let (boxes, place) = (self.end_boxes?, self.placing(tiling.size()));
        let border = border_of(tiling, Some(&fill_holes(tiling, inside)));
        let mut border: Vec<_> = border.into_iter().map(|cell| (cell, place(tiling.centre(cell)))).collect();
        // These bits of a float rise as it does, whatever its sign.
        let rising = |bits: u64| if bits >> 63 == 0 { bits | 1 << 63 } else { !bits };
        sort_by_key(&mut border, |(_, [x, y])| rising((x + y).to_bits()));
        Some(boxes.map(|sides| {
            let [left, top, right, bottom] = sides.map(f64::from);
            let beyond = |&[x, y]: &Point| (left - x).max(x - right).max(top - y).max(y - bottom);
            // The cells of a bridge lie on no pixel.
            let within = border.iter().filter(|(_, at)| beyond(at) <= 0.0 && self.covers(*at));
            let mut cells: Vec<_> = within.map(|&(cell, _)| cell).collect();
            if cells.is_empty() {
                let nearest = border.iter().min_by(|(_, a), (_, b)| beyond(a).total_cmp(&beyond(b)));
                cells.extend(nearest.map(|&(cell, _)| cell));
            }
            cells
        }))
    }

    /// The cells under the mask, made one piece.
    pub(crate) fn cells_of(&self, tiling: impl Tiling) -> Result<Bits> {
        let goes_by_runs = !cfg!(feature = "compact") && tiling.hub().is_none();
        let mut inside =
            if goes_by_runs { self.cells_by_runs(tiling) } else { self.cells_one_by_one(tiling) };
        if inside.count() == 0 {
            return Err(Error::impossible("the mask covers no cell at this size")
                .about("rows")
                .remedy("make the maze larger"));
        }
        bridge_pieces(tiling, &mut inside);
        Ok(inside)
    }
}
