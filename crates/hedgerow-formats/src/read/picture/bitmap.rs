//! A set of pixels, 64 to a word, so that trying many readings of a picture costs little.

use std::ops::Range;

use crate::read::raster::{Area, Raster};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bitmap {
    pub height: usize,
    pub width: usize,
    /// Each row begins a word, and the bits past its end are clear.
    words: Vec<u64>,
}

/// A row, and the columns from one to before another.
type Run = [u32; 3];

/// Pixels that hang together.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    runs: Vec<Run>,
    pub area: Area,
    pub count: usize,
    /// The length of its outline, holes included.
    pub outline: usize,
}

impl Piece {
    pub fn pixels(&self) -> impl Iterator<Item = [usize; 2]> + '_ {
        self.runs.iter().flat_map(|&[y, from, to]| (from..to).map(move |x| [y as usize, x as usize]))
    }

    pub fn touches(&self, other: &Bitmap) -> bool {
        self.words(other.stride()).any(|(nth, word)| other.words[nth] & word != 0)
    }

    /// For a bitmap that has all of it or none.
    pub fn is_in(&self, other: &Bitmap) -> bool {
        self.pixels().take(1).any(|at| other.get(at))
    }

    /// The number and the bits of each word that it has a part in.
    fn words(&self, stride: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.runs.iter().map(|run| run.map(|number| number as usize)).flat_map(move |[y, from, to]| {
            (from / 64..to.div_ceil(64)).map(move |nth| {
                let (low, high) = (from.saturating_sub(64 * nth), (64 * nth + 64).saturating_sub(to));
                (y * stride + nth, u64::MAX << low & u64::MAX >> high)
            })
        })
    }

    /// Its pixel that is nearest to the middle of its area.
    pub fn middle(&self) -> [usize; 2] {
        nearest(self.pixels(), self.area.middle()).expect("a piece has a pixel")
    }

    /// The share of its area that it fills.
    pub fn fill(&self) -> f32 {
        self.count as f32 / (self.area.short() * self.area.long()) as f32
    }
}

pub(super) fn apart(a: [usize; 2], b: [usize; 2]) -> f32 {
    ((a[0] as f32 - b[0] as f32).powi(2) + (a[1] as f32 - b[1] as f32).powi(2)).sqrt()
}

pub(super) fn nearest(places: impl Iterator<Item = [usize; 2]>, to: [usize; 2]) -> Option<[usize; 2]> {
    places.min_by_key(|&at| apart(at, to).to_bits())
}

impl Bitmap {
    pub fn new(height: usize, width: usize) -> Self {
        Self { height, width, words: vec![0; height * width.div_ceil(64)] }
    }

    /// The pixels at which `values`, in rows of `width`, pass a test.
    pub fn from_values<T: Copy>(width: usize, values: &[T], test: impl Fn(T) -> bool) -> Self {
        let word =
            |values: &[T]| values.iter().rev().fold(0, |word, &value| word << 1 | u64::from(test(value)));
        let mut words = Vec::new();
        values.chunks(width).for_each(|row| words.extend(row.chunks(64).map(word)));
        Self { height: values.len() / width, width, words }
    }

    /// A bitmap of the same size that has just these pieces.
    pub fn with_only<'a>(&self, pieces: impl IntoIterator<Item = &'a Piece>) -> Self {
        let (mut only, stride) = (Self::new(self.height, self.width), self.stride());
        pieces
            .into_iter()
            .flat_map(|piece| piece.words(stride))
            .for_each(|(nth, word)| only.words[nth] |= word);
        only
    }

    fn stride(&self) -> usize {
        self.width.div_ceil(64)
    }

    #[inline]
    pub fn get(&self, [y, x]: [usize; 2]) -> bool {
        y < self.height && x < self.width && self.words[y * self.stride() + x / 64] >> (x % 64) & 1 == 1
    }

    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn whole(&self) -> Area {
        Area { rows: 0..self.height, cols: 0..self.width }
    }

    /// Its pixels in an area, which may reach past its edge.
    pub fn within(&self, area: Area) -> impl Iterator<Item = [usize; 2]> + '_ {
        area.rows.flat_map(move |y| area.cols.clone().map(move |x| [y, x])).filter(|&at| self.get(at))
    }

    /// With its pixels as the walls.
    pub fn to_raster(&self) -> Raster {
        let mut walls = vec![false; self.height * self.width];
        self.each_run(|y, cols| walls[y * self.width..][cols].fill(true));
        Raster { width: self.width, height: self.height, walls }
    }

    fn zip(mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        self.words.iter_mut().zip(&other.words).for_each(|(own, &other)| *own = combine(*own, other));
        self
    }

    pub fn and(self, other: &Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    pub fn or(self, other: &Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    pub fn without(self, other: &Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    pub fn inverse(&self) -> Self {
        Self { words: self.words.iter().map(|word| !word).collect(), ..*self }.trimmed()
    }

    fn trimmed(mut self) -> Self {
        let (stride, last) = (self.stride(), u64::MAX >> (64 * self.stride() - self.width));
        self.words.chunks_mut(stride).for_each(|row| row[stride - 1] &= last);
        self
    }

    /// The part of this size whose corner is at `[top, left]`. What lies past the edge is clear.
    pub fn window(&self, [top, left]: [isize; 2], height: usize, width: usize) -> Self {
        let (mut window, stride) = (Self::new(height, width), self.stride());
        let (first, shift) = (left.div_euclid(64), left.rem_euclid(64));
        for (y, row) in (top..).zip(window.words.chunks_mut(width.div_ceil(64))) {
            let Some(own) = self.words.chunks(stride).nth(y as usize) else { continue };
            let word = |nth: isize| own.get(nth as usize).copied().unwrap_or(0);
            for (nth, into) in (first..).zip(row) {
                *into = word(nth) >> shift | word(nth + 1) << 1 << (63 - shift);
            }
        }
        window.trimmed()
    }

    /// With all that is within `by` king's moves of it.
    pub fn grown(&self, by: usize) -> Self {
        self.spread(by, |a, b| a | b)
    }

    /// Without all that is within `by` king's moves of its outline, or of the picture's edge.
    pub fn shrunk(&self, by: usize) -> Self {
        self.spread(by, |a, b| a & b)
    }

    /// Only where a square fits that reaches `by` from its middle.
    pub fn opened(&self, by: usize) -> Self {
        self.shrunk(by).grown(by)
    }

    /// Its pixels that touch any other.
    pub fn rim(&self) -> Self {
        self.shrunk(1).inverse().and(self)
    }

    /// Each round doubles the reach. A clear word to each side of a row lets all rows shift as one.
    fn spread(&self, by: usize, combine: impl Fn(u64, u64) -> u64) -> Self {
        let Some(first) = self.words.iter().position(|&word| word != 0).filter(|_| by > 0) else {
            return self.clone();
        };
        let last = self.words.iter().rposition(|&word| word != 0).unwrap_or(first);
        let (stride, margin) = (self.stride(), by.min(63) + 1);
        let rows = (first / stride).saturating_sub(by)..self.height.min(last / stride + by + 1);
        let (line, mut spread, mut done) = (stride + 1, self.clone(), 0);
        let mut words = vec![0; (rows.len() + 2 * margin) * line];
        let own = margin * line..(margin + rows.len()) * line;
        let inner = &mut spread.words[rows.start * stride..rows.end * stride];
        words[own.clone()]
            .chunks_mut(line)
            .zip(inner.chunks(stride))
            .for_each(|(into, row)| into[..stride].copy_from_slice(row));
        let mut wide = vec![0; words.len()];
        while done < by {
            let step = (done + 1).min(by - done).min(63);
            let from = |offset: isize| (own.start as isize + offset) as usize;
            for (((into, here), left), right) in wide[own.clone()]
                .iter_mut()
                .zip(&words[from(0)..])
                .zip(&words[from(-1)..])
                .zip(&words[from(1)..])
            {
                *into = combine(
                    *here,
                    combine(here << step | left >> (64 - step), here >> step | right << (64 - step)),
                );
            }
            wide.chunks_mut(line).for_each(|row| row[stride] = 0);
            let down = (step * line) as isize;
            for (((into, here), above), below) in words[own.clone()]
                .iter_mut()
                .zip(&wide[from(0)..])
                .zip(&wide[from(-down)..])
                .zip(&wide[from(down)..])
            {
                *into = combine(*here, combine(*above, *below));
            }
            done += step;
        }
        words[own]
            .chunks(line)
            .zip(inner.chunks_mut(stride))
            .for_each(|(row, into)| into.copy_from_slice(&row[..stride]));
        spread.trimmed()
    }

    fn each_run(&self, mut take: impl FnMut(usize, Range<usize>)) {
        for (y, row) in self.words.chunks(self.stride()).enumerate() {
            let (mut before, mut from) = (0, None);
            for (nth, &word) in row.iter().chain([&0]).enumerate() {
                let mut changes = word ^ (word << 1 | before);
                while changes != 0 {
                    let x = 64 * nth + changes.trailing_zeros() as usize;
                    match from.take() {
                        Some(from) => take(y, from..x),
                        None => from = Some(x),
                    }
                    changes &= changes - 1;
                }
                before = word >> 63;
            }
        }
    }

    /// Its parts that are joined side to side, as floor is, in reading order.
    pub fn pieces(&self) -> Vec<Piece> {
        self.joined(0)
    }

    /// Its parts that are joined by their corners too, as the pixels of a slanting line are.
    pub fn strokes(&self) -> Vec<Piece> {
        self.joined(1)
    }

    fn joined(&self, slant: u32) -> Vec<Piece> {
        let mut runs: Vec<Run> = Vec::new();
        self.each_run(|y, cols| runs.push([y, cols.start, cols.end].map(|number| number as u32)));
        let (mut sets, mut covered, mut above) =
            (hedgerow::DisjointSets::new(runs.len()), vec![0; runs.len()], 0);
        for (nth, &[y, from, to]) in runs.iter().enumerate() {
            while (runs[above][0] + 1, runs[above][2] + slant) <= (y, from) {
                above += 1;
            }
            for other in (above..nth).take_while(|&at| runs[at][0] < y && runs[at][1] < to + slant) {
                sets.union(other, nth);
                covered[nth] += to.min(runs[other][2]) - from.max(runs[other][1]);
            }
        }
        let (mut pieces, mut numbers) = (Vec::new(), vec![u32::MAX; runs.len()]);
        for (nth, (run, covered)) in runs.into_iter().zip(covered).enumerate() {
            let ([y, from, to], number) = (run.map(|at| at as usize), &mut numbers[sets.find(nth)]);
            let area = Area { rows: y..y + 1, cols: from..to };
            if *number == u32::MAX {
                *number = pieces.len() as u32;
                pieces.push(Piece { runs: Vec::new(), area: area.clone(), count: 0, outline: 0 });
            }
            let piece = &mut pieces[*number as usize];
            piece.runs.push(run);
            piece.area = piece.area.with(&area);
            piece.count += to - from;
            piece.outline += 2 * (1 + to - from - covered as usize);
        }
        pieces
    }
}
