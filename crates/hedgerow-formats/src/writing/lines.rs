//! Paints the lines of a maze a segment at a time. A general rasteriser would work out each one's outline
//! and sort its edges, which for so many short lines takes ten times as long.

use std::ops::{Range, RangeInclusive};

use tiny_skia::{Path, PathSegment, Pixmap, Point};

use crate::Colour;

/// In pixels. A thinner line would come out too dark, and a wider one is quicker as an outline.
pub(super) const ROUND_WIDTHS: RangeInclusive<f32> = 0.999..=24.0;

/// The cover of a pixel that is all ink. More shades would not show, and would compress worse.
const FULL: u8 = 16;
/// The pixels that are worked out together.
const LANES: usize = 8;

/// Lines of one colour with round ends, as how much they cover of each pixel.
#[derive(Default)]
pub(super) struct RoundLines {
    /// Each row has [`LANES`] to spare.
    cover: Vec<u8>,
    ink: u32,
    /// The columns and rows that may have some.
    covered: Option<[Range<usize>; 2]>,
}

impl RoundLines {
    /// Adds a path, which shows in `pixmap` after the next [`lay_on`](Self::lay_on).
    pub fn add(&mut self, pixmap: &mut Pixmap, path: &Path, width: f32, colour: Colour) {
        if self.ink != ink_of(colour) {
            self.lay_on(pixmap);
            self.ink = ink_of(colour);
        }
        let (size, reach) = ([pixmap.width() as usize, pixmap.height() as usize], width / 2.0 + 0.5);
        self.cover.resize((size[0] + LANES) * size[1], 0);
        let (bounds, margin) = (path.bounds(), reach + 1.0);
        let cols = centres_in(bounds.left() - margin, bounds.right() + margin, size[0]);
        let rows = centres_in(bounds.top() - margin, bounds.bottom() + margin, size[1]);
        if cols.is_empty() || rows.is_empty() {
            return;
        }
        let both = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        let before = self.covered.take().unwrap_or([cols.clone(), rows.clone()]);
        self.covered = Some([both(&before[0], &cols), both(&before[1], &rows)]);
        // On quarters of a pixel, walls repeat one another's pixels, and the file is smaller.
        let on_quarters = |at: Point| Point::from_xy(nearest(4.0 * at.x) / 4.0, nearest(4.0 * at.y) / 4.0);
        for_each_segment(path, on_quarters, |from, to| self.add_segment(from, to, reach, size));
    }

    /// A pixel's cover falls from full to none as its centre's distance nears `reach`.
    fn add_segment(&mut self, from: Point, to: Point, reach: f32, [width, height]: [usize; 2]) {
        let (left, right, way) = (from.x.min(to.x) - reach, from.x.max(to.x) + reach, to - from);
        let squared = way.dot(way).max(1e-6);
        let (along_x, along_y) = (way.x / squared, way.y / squared);
        // In each row, only the pixels near to where a slanted line crosses it.
        let (slope, spread) = if way.y.abs() > 1.0 {
            (way.x / way.y, reach * squared.sqrt() / way.y.abs())
        } else {
            (0.0, f32::MAX)
        };
        for row in centres_in(from.y.min(to.y) - reach, from.y.max(to.y) + reach, height) {
            let y = row as i32 as f32 + 0.5 - from.y;
            let crossing = from.x + y * slope;
            let cols = centres_in(greater(left, crossing - spread), lesser(right, crossing + spread), width);
            let (line, mut first) = (&mut self.cover[row * (width + LANES)..], cols.start);
            while first < cols.end {
                let (covers, first_x) = (&mut line[first..first + LANES], first as i32 as f32 + 0.5 - from.x);
                for (lane, cover) in covers.iter_mut().enumerate() {
                    let x = first_x + lane as f32;
                    let share = lesser(greater(x * along_x + y * along_y, 0.0), 1.0);
                    let (x, y) = (x - share * way.x, y - share * way.y);
                    let depth = lesser(greater(reach - (x * x + y * y).sqrt(), 0.0), 1.0);
                    *cover = (*cover).max((depth * f32::from(FULL) + ROUNDER).to_bits() as u8);
                }
                first += LANES;
            }
        }
    }

    /// Paints the lines that were added, and forgets them.
    pub fn lay_on(&mut self, pixmap: &mut Pixmap) {
        let Some([cols, rows]) = self.covered.take() else { return };
        let width = pixmap.width() as usize;
        for row in rows {
            let covers = &mut self.cover[row * (width + LANES)..][cols.clone()];
            let pixels = &mut pixels_of(pixmap)[row * width..][cols.clone()];
            for (pixel, &cover) in pixels.iter_mut().zip(covers.iter()) {
                *pixel = blended(u32::from_le_bytes(*pixel), self.ink, cover).to_le_bytes();
            }
            covers.fill(0);
        }
    }
}

/// Paints a path with square ends and sharp edges, if it runs only across and down, and says whether it did.
pub(super) fn paint_upright(pixmap: &mut Pixmap, path: &Path, width: f32, colour: Colour) -> bool {
    let mut is_upright = true;
    for_each_segment(path, |at| at, |from, to| is_upright &= from.x == to.x || from.y == to.y);
    if !is_upright {
        return false;
    }
    let (ink, size) = (ink_of(colour).to_le_bytes(), [pixmap.width() as usize, pixmap.height() as usize]);
    let span = |a: f32, b: f32, count| centres_in(a.min(b) - width / 2.0, a.max(b) + width / 2.0, count);
    let pixels = pixels_of(pixmap);
    let paint = |from: Point, to: Point| {
        let cols = span(from.x, to.x, size[0]);
        span(from.y, to.y, size[1]).for_each(|row| pixels[row * size[0]..][cols.clone()].fill(ink));
    };
    for_each_segment(path, |at| at, paint);
    true
}

/// Gives a path as straight segments. The ends of its lines and curves are moved by `place`.
fn for_each_segment(path: &Path, place: impl Fn(Point) -> Point, mut take: impl FnMut(Point, Point)) {
    let (mut first, mut from) = (Point::zero(), Point::zero());
    for segment in path.segments() {
        let to = match segment {
            PathSegment::MoveTo(to) => {
                (first, from) = (place(to), place(to));
                continue;
            }
            PathSegment::Close => first,
            PathSegment::LineTo(to) | PathSegment::QuadTo(_, to) => place(to),
            PathSegment::CubicTo(a, b, to) => {
                let points = [from, a, b, place(to)];
                let bend = ((a - from) - (b - a)).length().max(((b - a) - (to - b)).length());
                // So many chords stray by at most a sixteenth of a pixel.
                let count = (12.0 * bend).sqrt() as u32 + 1;
                for nth in 1..count {
                    let next = on_curve(points, nth as f32 / count as f32);
                    take(std::mem::replace(&mut from, next), next);
                }
                points[3]
            }
        };
        take(std::mem::replace(&mut from, to), to);
    }
}

/// Worked out from the curve's start, so that each tile finds the same point.
fn on_curve([from, a, b, to]: [Point; 4], t: f32) -> Point {
    let pulls = [(a, 3.0 * t * (1.0 - t) * (1.0 - t)), (b, 3.0 * t * t * (1.0 - t)), (to, t * t * t)];
    let pull =
        |(towards, by): &(Point, f32)| Point::from_xy((towards.x - from.x) * by, (towards.y - from.y) * by);
    from + pulls.iter().map(pull).fold(Point::zero(), |sum, pull| sum + pull)
}

/// Of `count` pixels, those whose centres are past `low` and not past `high`.
#[inline(always)]
fn centres_in(low: f32, high: f32, count: usize) -> Range<usize> {
    let first_past = |limit: f32| lesser(greater(limit + 0.5, 0.0), count as i32 as f32) as i32 as usize;
    first_past(low)..first_past(high)
}

/// Adding this leaves a float no bits for a fraction. Unlike `round`, that is one instruction everywhere.
const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

fn nearest(value: f32) -> f32 {
    value + ROUNDER - ROUNDER
}

// Unlike `min` and `max`, these spend nothing on NaN.
#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Works on two channels at a time, each in half a word.
#[inline(always)]
fn blended(under: u32, ink: u32, cover: u8) -> u32 {
    const PAIR: u32 = 0x00ff_00ff;
    let (full, cover) = (u32::from(FULL), u32::from(cover));
    let pair = |shift: u32| {
        let (under, ink) = (under >> shift & PAIR, ink >> shift & PAIR);
        let sum =
            (under * full + full / 2 * 0x1_0001).wrapping_add(ink.wrapping_sub(under).wrapping_mul(cover));
        ((sum / full) & PAIR) << shift
    };
    pair(0) | pair(8)
}

fn ink_of(Colour { rgb: [red, green, blue], .. }: Colour) -> u32 {
    u32::from_le_bytes([red, green, blue, 255])
}

fn pixels_of(pixmap: &mut Pixmap) -> &mut [[u8; 4]] {
    pixmap.data_mut().as_chunks_mut().0
}

#[cfg(test)]
mod tests {
    use hedgerow::random::Stream;
    use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Stroke, Transform};

    use super::*;

    const BLACK: Colour = Colour { rgb: [0; 3], is_transparent: false };

    fn white() -> Pixmap {
        let mut pixmap = Pixmap::new(61, 47).unwrap();
        pixmap.fill(Color::WHITE);
        pixmap
    }

    fn outlined(path: &Path, stroke: Stroke, anti_alias: bool) -> Pixmap {
        let (mut pixmap, paint) = (white(), Paint { anti_alias, ..Paint::default() });
        let outline = path.stroke(&stroke, 4.0).unwrap();
        pixmap.fill_path(&outline, &paint, FillRule::Winding, Transform::identity(), None);
        pixmap
    }

    #[test]
    fn round_lines_look_as_their_outlines_do_also_where_they_leave_the_tile() {
        let mut random = Stream::new(7);
        for width in [1.0, 2.0, 3.5, 24.0].repeat(25) {
            let [a, b, c, d, x, y] = [(); 6].map(|()| random.below(400) as f32 / 4.0 - 20.0);
            let mut path = PathBuilder::new();
            path.move_to(a, b);
            path.line_to(c, d);
            path.line_to(x, y);
            path.cubic_to(x + 17.0, y, x + 30.0, y + 13.0, x + 30.0, y + 30.0);
            let (path, mut pixmap, mut lines) = (path.finish().unwrap(), white(), RoundLines::default());
            lines.add(&mut pixmap, &path, width, BLACK);
            lines.lay_on(&mut pixmap);
            let round =
                Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            let expected = outlined(&path, round, true);
            let errors =
                pixmap.data().iter().zip(expected.data()).map(|(ours, theirs)| ours.abs_diff(*theirs));
            // Where two edges cross a pixel, only the nearer counts.
            assert!(errors.clone().max() < Some(140), "{path:?}");
            assert!(errors.map(u32::from).sum::<u32>() < 3 * 16 * 500, "{path:?}");
        }
    }

    #[test]
    fn upright_lines_have_the_pixels_of_their_outlines() {
        let mut random = Stream::new(7);
        for width in [1.0, 2.0, 5.0].repeat(25) {
            let [a, b, c, d] = [(); 4].map(|()| random.below(200) as f32 / 2.0 - 20.0);
            let mut path = PathBuilder::new();
            path.move_to(a, b);
            path.line_to(a, b + d.abs() + 1.0);
            path.line_to(a - c.abs() - 1.0, b + d.abs() + 1.0);
            let (upright, mut pixmap) = (path.clone().finish().unwrap(), white());
            assert!(paint_upright(&mut pixmap, &upright, width, BLACK));
            let square = Stroke { width, line_cap: LineCap::Square, ..Stroke::default() };
            assert!(pixmap == outlined(&upright, square, false), "{upright:?}");
            path.line_to(a, b);
            assert!(!paint_upright(&mut pixmap, &path.finish().unwrap(), width, BLACK));
        }
    }
}
