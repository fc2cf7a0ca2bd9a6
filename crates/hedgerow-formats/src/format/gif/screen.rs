//! The picture that is being painted, and what has changed in it since the last frame.

use std::ops::Range;

use super::{inks::UNCHANGED, lzw::Run};

/// Columns, then rows.
pub(super) type Area = [Range<usize>; 2];

pub(super) struct Screen {
    pub size: [usize; 2],
    pub pixels: Vec<u8>,
    shown: Vec<u8>,
    /// For each row, the columns that may have changed.
    touched: Vec<Range<usize>>,
}

const UNTOUCHED: Range<usize> = Range { start: usize::MAX, end: 0 };

impl Screen {
    pub fn new([width, height]: [usize; 2], ink: u8) -> Self {
        let (pixels, shown) = (vec![ink; width * height], vec![UNCHANGED; width * height]);
        Self { size: [width, height], pixels, shown, touched: vec![0..width; height] }
    }

    /// Call it for whatever is painted straight into `pixels`.
    pub fn touch(&mut self, [cols, rows]: Area) {
        for touched in &mut self.touched[rows] {
            *touched = touched.start.min(cols.start)..touched.end.max(cols.end);
        }
    }

    pub fn fill(&mut self, [cols, rows]: Area, ink: u8) {
        rows.clone().for_each(|y| self.pixels[y * self.size[0]..][cols.clone()].fill(ink));
        self.touch([cols, rows]);
    }

    /// Copies in a picture that is `width` wide.
    pub fn place(&mut self, [left, top]: [usize; 2], picture: &[u8], width: usize) {
        for (y, row) in (top..).zip(picture.chunks(width)) {
            self.pixels[y * self.size[0] + left..][..width].copy_from_slice(row);
        }
        self.touch([left..left + width, top..top + picture.len() / width]);
    }

    /// The least area that holds every change.
    pub fn changed(&mut self) -> Option<Area> {
        let (mut area, width) = ([UNTOUCHED; 2], self.size[0]);
        for (y, touched) in (0..).zip(&mut self.touched).filter(|(_, touched)| touched.start < touched.end) {
            let [new, old] = [&self.pixels, &self.shown].map(|all| &all[y * width..][touched.clone()]);
            let same = alike(new, old);
            if same == new.len() {
                *touched = UNTOUCHED;
                continue;
            }
            let same_at_end =
                new.iter().rev().zip(old.iter().rev()).take_while(|(new, old)| new == old).count();
            *touched = touched.start + same..touched.end - same_at_end;
            area =
                [area[0].start.min(touched.start)..area[0].end.max(touched.end), area[1].start.min(y)..y + 1];
        }
        (area[1].end > 0).then_some(area)
    }

    /// Puts an area's pixels into `runs`, transparent where they have not changed, and counts them as shown.
    pub fn take(&mut self, [cols, rows]: Area, runs: &mut Vec<Run>) {
        runs.clear();
        let mut push = |ink: u8, count: usize| match runs.last_mut() {
            _ if count == 0 => {}
            Some(last) if last.0 == ink => last.1 += count as u32,
            _ => runs.push((ink, count as u32)),
        };
        for y in rows {
            let touched =
                Some(std::mem::replace(&mut self.touched[y], UNTOUCHED)).filter(|it| it.start < it.end);
            let touched = touched.unwrap_or(cols.start..cols.start);
            let row = y * self.size[0];
            let (new, old) = (&self.pixels[row..][touched.clone()], &mut self.shown[row..][touched.clone()]);
            push(UNCHANGED, touched.start - cols.start);
            let mut x = 0;
            while x < new.len() {
                let ink = if new[x] == old[x] { UNCHANGED } else { new[x] };
                let count = match ink {
                    UNCHANGED => alike(&new[x..], &old[x..]),
                    _ => 1 + alike(&new[x..], &new[x + 1..]),
                };
                push(ink, count);
                x += count;
            }
            old.copy_from_slice(new);
            push(UNCHANGED, cols.end - touched.end);
        }
    }
}

/// How many bytes two slices begin with in common.
#[inline]
fn alike(a: &[u8], b: &[u8]) -> usize {
    let mut count = 0;
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        let differs = u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b);
        if differs != 0 {
            return count + differs.trailing_zeros() as usize / 8;
        }
        count += 8;
    }
    count + a[count..].iter().zip(&b[count..]).take_while(|(a, b)| a == b).count()
}
