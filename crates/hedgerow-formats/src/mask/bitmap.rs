//! A two-tone picture, and what a silhouette needs done to it. Each method takes O(pixels).

use std::ops::Range;

use hedgerow::{DisjointSets, Mask};

#[derive(Clone)]
pub(super) struct Bitmap {
    pub width: usize,
    pub height: usize,
    pixels: Vec<bool>,
}

/// Pixels of one tone that hang together.
#[derive(Clone, Copy, Default)]
pub(super) struct Region {
    pub area: u32,
    pub touches_border: bool,
}

impl Bitmap {
    pub fn new(picture: &image::RgbaImage, is_set: impl Fn([u8; 4]) -> bool) -> Self {
        let pixels = picture.pixels().map(|pixel| is_set(pixel.0)).collect();
        Self { width: picture.width() as usize, height: picture.height() as usize, pixels }
    }

    pub fn area(&self) -> usize {
        self.pixels.iter().filter(|&&is_set| is_set).count()
    }

    /// The mean width of the set parts, taken as strokes: twice their area over their perimeter.
    pub fn stroke_width(&self) -> f64 {
        let changes = |step| self.pixels.iter().zip(&self.pixels[step..]).filter(|(a, b)| a != b).count();
        // Steps across and down make a curve 4/π times as long as it is.
        let perimeter = (changes(1) + changes(self.width)) as f64 * std::f64::consts::FRAC_PI_4;
        2.0 * self.area() as f64 / perimeter
    }

    pub fn to_mask(&self) -> hedgerow::Result<Mask> {
        Mask::from_fn(self.width, self.height, |x, y| self.pixels[y * self.width + x])
    }

    /// Without its blank margins. A blank picture stays whole.
    pub fn cropped(self) -> Self {
        let mut columns = vec![false; self.width];
        let rows = self.pixels.chunks(self.width);
        rows.clone().for_each(|row| columns.iter_mut().zip(row).for_each(|(any, is_set)| *any |= is_set));
        let used =
            |flags: &[bool]| Some(flags.iter().position(|&is| is)?..flags.iter().rposition(|&is| is)? + 1);
        let down = used(&rows.map(|row| row.contains(&true)).collect::<Vec<_>>());
        match used(&columns).zip(down) {
            Some((across, down)) => self.part(across, down),
            None => self,
        }
    }

    /// Gives the other tone to each region of `tone` that `should_flip`.
    pub fn flip_regions(&mut self, tone: bool, should_flip: impl Fn(Region) -> bool) {
        for (run, _) in self.runs(tone).filter(|&(_, region)| should_flip(region)) {
            self.pixels[run.start as usize..run.end as usize].fill(!tone);
        }
    }

    /// The area of the largest region of set pixels.
    pub fn largest_region(&self) -> usize {
        self.runs(true).map(|(_, region)| region.area as usize).max().unwrap_or(0)
    }

    /// Each run of `tone` within a row, and the region that it is part of.
    fn runs(&self, tone: bool) -> impl Iterator<Item = (Range<u32>, Region)> + use<> {
        let (mut runs, mut end, width) = (Vec::new(), 0, self.width as u32);
        for run in self.pixels.chunks(self.width).flat_map(|row| row.chunk_by(|a, b| a == b)) {
            runs.extend((run[0] == tone).then_some(end..end + run.len() as u32));
            end += run.len() as u32;
        }
        let (mut sets, mut above) = (DisjointSets::new(runs.len()), 0);
        // A thin line steps from corner to corner, and the blank does not cross it there.
        let corner = u32::from(tone);
        for (nth, run) in runs.iter().enumerate() {
            while runs[above].end + width + corner <= run.start {
                above += 1;
            }
            let near = (above..nth).take_while(|&other| runs[other].start + width < run.end + corner);
            for touching in near.filter(|&other| runs[other].start / width + 1 == run.start / width) {
                sets.union(nth, touching);
            }
        }
        let mut regions = vec![Region::default(); runs.len()];
        for (nth, run) in runs.iter().enumerate() {
            let region = &mut regions[sets.find(nth)];
            region.area += run.end - run.start;
            region.touches_border |=
                run.start < width || run.end + width > end || run.start % width == 0 || run.end % width == 0;
        }
        runs.into_iter().enumerate().map(move |(nth, run)| (run, regions[sets.find(nth)]))
    }

    /// With all that the set pixels enclose, even across gaps of up to twice `reach`.
    pub fn filled(&self, reach: usize) -> Self {
        let (width, height) = (self.width + 2 * reach, self.height + 2 * reach);
        let mut padded = Self { width, height, pixels: vec![false; width * height] };
        for (to, from) in padded.pixels.chunks_mut(width).skip(reach).zip(self.pixels.chunks(self.width)) {
            to[reach..][..self.width].copy_from_slice(from);
        }
        padded.grow(true, reach);
        padded.flip_regions(false, |blank| !blank.touches_border);
        padded.grow(false, reach);
        padded.part(reach..reach + self.width, reach..reach + self.height)
    }

    /// Gives `tone` to every pixel within `reach` of one that has it, across and down.
    fn grow(&mut self, tone: bool, reach: usize) {
        let spread = |pixel: &mut bool, left: &mut usize| {
            *left = if *pixel == tone { reach + 1 } else { left.saturating_sub(1) };
            *pixel = (*left > 0) == tone;
        };
        // Half a turn between the two passes makes the second run up and to the left.
        for _ in 0..2 {
            let mut from_above = vec![0; self.width];
            for row in self.pixels.chunks_mut(self.width) {
                let mut from_left = 0;
                for (pixel, from_above) in row.iter_mut().zip(&mut from_above) {
                    spread(pixel, &mut from_left);
                    spread(pixel, from_above);
                }
            }
            self.pixels.reverse();
        }
    }

    fn part(&self, across: Range<usize>, down: Range<usize>) -> Self {
        let rows = down.clone().map(|y| &self.pixels[y * self.width..][across.clone()]);
        Self { width: across.len(), height: down.len(), pixels: rows.collect::<Vec<_>>().concat() }
    }
}
