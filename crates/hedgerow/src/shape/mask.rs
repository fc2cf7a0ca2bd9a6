use std::ops::Range;

use super::{
    Point, Side, Tiling, Topology,
    border::{border_of, fill_holes},
};
use crate::{Bits, Cell, DisjointSets, Error, Result, base::sort::sort_by_key};

/// A black and white picture. A maze keeps the cells whose centres lie on its set pixels, with the
/// picture scaled to fit and centred, and joins separate pieces by the shortest bridges of cells.
///
/// ```
/// let ring = hedgerow::Mask::from_fn(3, 3, |x, y| (x, y) != (1, 1))?;
/// let maze = hedgerow::Recipe::new(9, 9).mask(ring).generate()?;
/// assert_eq!(maze.stats().cells, 72);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// About the share of a drawing of this size that it covers.
    pub(crate) fn coverage(&self, [width, height]: Point) -> f64 {
        let scale = (self.width as f64 / width).max(self.height as f64 / height);
        self.pixels.count() as f64 / (scale * scale * width * height)
    }

    /// From a point in a drawing of this size to a point in the picture.
    fn placing(&self, [width, height]: Point) -> impl Fn(Point) -> Point {
        let pixels = [self.width as f64, self.height as f64];
        let scale = (pixels[0] / width).max(pixels[1] / height);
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
        let [width, height] = self.room_in(tiling);
        self.stroke() >= 2.0 * (self.width as f64 / width).max(self.height as f64 / height)
    }

    /// The usual width of its strokes in pixels: twice the area over the outline.
    fn stroke(&self) -> f64 {
        let sides = |pixel: usize| {
            let is_first = pixel.is_multiple_of(self.width) || !self.pixels.get(pixel - 1);
            2 * (usize::from(is_first) + usize::from(!self.pixels.get(pixel + self.width)))
        };
        2.0 * self.pixels.count() as f64 / self.pixels.ones().map(sides).sum::<usize>() as f64
    }

    /// The cells under the mask, made one piece.
    pub(crate) fn cells_of(&self, tiling: impl Tiling) -> Result<Bits> {
        let place = self.placing(tiling.size());
        let mut inside =
            Bits::from_fn(tiling.cells(), |cell| self.covers(place(tiling.centre(cell as Cell))));
        if inside.count() == 0 {
            return Err(Error::impossible("the mask covers no cell at this size")
                .about("rows")
                .remedy("make the maze larger"));
        }
        bridge_pieces(tiling, &mut inside);
        Ok(inside)
    }
}

/// The runs of inside cells within a row or ring, and the sets of those that touch.
pub(super) fn find_pieces(tiling: impl Tiling, inside: &Bits) -> (Vec<Range<usize>>, DisjointSets) {
    let (mut runs, mut end) = (Vec::new(), 0);
    while let Some(start) = inside.next_one(end) {
        let next_row = tiling.cell_at(tiling.position(start as Cell).0 + 1, 0);
        end = inside.next_zero(start, next_row.map_or(tiling.cells(), |first| first as usize));
        runs.push(start..end);
    }
    let mut pieces = DisjointSets::new(runs.len());
    for (nth, run) in runs.iter().enumerate() {
        // Two runs that touch do so within two cells of where one of them begins or ends.
        for cell in run.clone().take(2).chain(run.clone().rev().take(2)) {
            for next in tiling
                .neighbours(cell as Cell)
                .map(|side| side.cell as usize)
                .filter(|&next| inside.get(next))
            {
                pieces.union(nth, runs.partition_point(|run| run.end <= next));
            }
        }
    }
    (runs, pieces)
}

/// Grows all pieces at once. Where two meet is the shortest bridge between them, and Kruskal's
/// algorithm picks the shortest of those that join everything.
fn bridge_pieces(tiling: impl Tiling, inside: &mut Bits) {
    let (runs, mut pieces) = find_pieces(tiling, inside);
    if pieces.count() == 1 {
        return;
    }

    #[derive(Clone, Copy, Default)]
    struct Reach {
        piece: Cell,
        distance: u32,
        from: Cell,
    }
    let (mut reach, mut reached) = (vec![Reach::default(); tiling.cells()], inside.clone());
    let mut queue: Vec<Cell> = inside.ones().map(|cell| cell as Cell).collect();
    for (nth, run) in runs.into_iter().enumerate() {
        reach[run].fill(Reach { piece: pieces.find(nth) as Cell, ..Reach::default() });
    }
    let (mut meetings, mut next) = (Vec::new(), 0);
    while let Some(&cell) = queue.get(next) {
        next += 1;
        let here = reach[cell as usize];
        for side in tiling.neighbours(cell) {
            let there = &mut reach[side.cell as usize];
            if !reached.get(side.cell as usize) {
                reached.set(side.cell as usize);
                *there = Reach { distance: here.distance + 1, from: cell, ..here };
                queue.push(side.cell);
            } else if there.piece < here.piece {
                meetings.push((here.distance + there.distance, [cell, side.cell]));
            }
        }
    }
    // Of bridges as short, the lowest: letters joined at the foot still read as letters.
    sort_by_key(&mut meetings, |&(length, ends)| {
        [length, !ends[0], !ends[1]].iter().fold(0, |key, &part| key << 32 | u128::from(part))
    });
    for (_, ends) in meetings {
        let [a, b] = ends.map(|cell| reach[cell as usize].piece as usize);
        if pieces.union(a, b) {
            for mut cell in ends {
                while !inside.get(cell as usize) {
                    inside.set(cell as usize);
                    cell = reach[cell as usize].from;
                }
            }
        }
    }
}

/// A tiling, less the cells that are not `inside`.
#[derive(Clone, Copy)]
pub(crate) struct Masked<'a, T> {
    pub tiling: T,
    pub inside: Option<&'a Bits>,
}

impl<T: Tiling> Topology for Masked<'_, T> {
    fn cells(&self) -> usize {
        self.tiling.cells()
    }

    fn walls(&self) -> usize {
        self.tiling.walls()
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        self.inside.is_none_or(|inside| inside.get(cell as usize))
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        self.tiling.sides(cell).map(|side| Side { exists: side.exists & self.contains(side.cell), ..side })
    }

    #[inline(always)]
    fn is_wall(&self, wall: usize) -> bool {
        let is_inside = |inside: &Bits| self.cells_beside(wall).iter().all(|&cell| inside.get(cell as usize));
        self.inside.is_none_or(is_inside) && self.tiling.is_wall(wall)
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        self.tiling.cells_beside(wall)
    }

    fn member_count(&self) -> usize {
        self.inside.map_or(self.cells(), Bits::count)
    }

    fn as_square(&self) -> Option<super::Square> {
        self.tiling.as_square().filter(|_| self.inside.is_none())
    }
}
