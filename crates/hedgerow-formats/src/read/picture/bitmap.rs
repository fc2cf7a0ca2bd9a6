//! A set of pixels, 64 to a word, so that trying many readings of a picture costs little.

use crate::read::raster::{Area, Raster};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bitmap {
    pub height: usize,
    pub width: usize,
    /// Each row begins a word, and the bits past its end are clear.
    words: Vec<u64>,
}

/// Pixels side by side in a row: the columns from one to before another.
type Run = [u32; 2];

/// Pixels that hang together.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    /// The row, the place in the row, and the bits of each word that it has a part in.
    words: Vec<(u32, u32, u64)>,
    pub area: Area,
    pub count: usize,
    /// The length of its outline, holes included.
    pub outline: usize,
}

impl Piece {
    pub fn pixels(&self) -> impl Iterator<Item = [usize; 2]> + '_ {
        let pixels = |&(y, nth, word): &(u32, u32, u64)| ones(word).map(move |bit| [y, 64 * nth + bit]);
        self.words.iter().flat_map(pixels).map(|[y, x]| [y as usize, x as usize])
    }

    pub fn has(&self, [y, x]: [usize; 2]) -> bool {
        let found = self.words.binary_search_by_key(&(y, x / 64), |&(y, nth, _)| (y as usize, nth as usize));
        found.is_ok_and(|nth| self.words[nth].2 >> (x % 64) & 1 == 1)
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
        self.words.iter().map(move |&(y, nth, word)| (y as usize * stride + nth as usize, word))
    }

    /// Runs come in reading order. Only their two ends are added to the outline.
    #[inline]
    fn add(&mut self, y: u32, [from, to]: Run) {
        for nth in from / 64..to.div_ceil(64) {
            let bits =
                u64::MAX << from.saturating_sub(64 * nth) & u64::MAX >> (64 * nth + 64).saturating_sub(to);
            match self.words.last_mut() {
                Some((row, place, word)) if (*row, *place) == (y, nth) => *word |= bits,
                _ => self.words.push((y, nth, bits)),
            }
        }
        self.count += (to - from) as usize;
        self.outline += 2;
        let Area { rows, cols } = &mut self.area;
        (rows.end, *cols) = (y as usize + 1, cols.start.min(from as usize)..cols.end.max(to as usize));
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

/// The places of a word's set bits.
#[inline]
fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    (0..word.count_ones()).map(move |_| {
        let lowest = word.trailing_zeros();
        word &= word - 1;
        lowest
    })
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
        let bytes: [[bool; 8]; 256] =
            std::array::from_fn(|byte| std::array::from_fn(|bit| byte >> bit & 1 == 1));
        let mut walls = Vec::with_capacity(self.height * self.width + 64);
        for (height, row) in (1..).zip(self.words.chunks(self.stride())) {
            for byte in row.iter().flat_map(|word| word.to_le_bytes()) {
                walls.extend_from_slice(&bytes[usize::from(byte)]);
            }
            walls.truncate(height * self.width);
        }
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

    /// Where each run begins and ends, and the number of each row's first, with one more for the end.
    fn runs(&self) -> (Vec<u32>, Vec<usize>) {
        let (mut edges, mut firsts) = (Vec::new(), vec![0]);
        for row in self.words.chunks(self.stride()) {
            let mut before = 0;
            for (nth, &word) in (0..).zip(row.iter().chain([&0])) {
                edges.extend(ones(word ^ (word << 1 | before)).map(|bit| 64 * nth + bit));
                before = word >> 63;
            }
            firsts.push(edges.len() / 2);
        }
        (edges, firsts)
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
        let (edges, firsts) = self.runs();
        let runs: &[Run] = edges.as_chunks().0;
        let (mut sets, mut pairs) = (hedgerow::DisjointSets::new(runs.len()), vec![[0; 2]; self.width + 1]);
        for rows in firsts.windows(3) {
            // Which runs meet cannot be predicted, so the pairs that do are gathered without a branch.
            let (mut upper, mut lower, mut count) = (rows[0], rows[1], 0);
            while upper < rows[1] && lower < rows[2] {
                let (above, own) = (runs[upper], runs[lower]);
                pairs[count] = [upper, lower];
                count += usize::from(above[0].max(own[0]) < above[1].min(own[1]) + slant);
                upper += usize::from(above[1] <= own[1]);
                lower += usize::from(own[1] <= above[1]);
            }
            pairs[..count].iter().for_each(|&[upper, lower]| _ = sets.union(upper, lower));
        }
        let (mut pieces, mut numbers) = (Vec::new(), vec![u32::MAX; runs.len()]);
        for (y, row) in firsts.windows(2).enumerate() {
            for nth in row[0]..row[1] {
                let ([from, to], number) = (runs[nth], &mut numbers[sets.find(nth)]);
                if *number == u32::MAX {
                    *number = pieces.len() as u32;
                    let area = Area::at([y, from as usize]);
                    pieces.push(Piece { words: Vec::new(), area, count: 0, outline: 0 });
                }
                pieces[*number as usize].add(y as u32, [from, to]);
            }
        }
        for piece in &mut pieces {
            let stride = self.stride();
            let above = |nth: usize| nth.checked_sub(stride).map_or(0, |above| self.words[above]);
            let bare: u32 = piece.words(stride).map(|(nth, word)| (word & !above(nth)).count_ones()).sum();
            piece.outline += 2 * bare as usize;
        }
        pieces
    }
}
