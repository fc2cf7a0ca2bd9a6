//! The loops of an outline, filed by row so that the lines near a cell are found at once.

use std::ops::Range;

use hedgerow::{Grid, Point, Shape};

use crate::plane::{between, distance, encloses, sides};

/// No cell reaches this far from its centre, even with the room that its corridor needs.
const REACH: f64 = 1.35;
/// The first row begins this far above the maze.
const ABOVE: f64 = 3.0;

/// No cell of this grid reaches farther from its centre.
pub(super) fn cell_reach(grid: Grid) -> f64 {
    if grid.shape() == Shape::Square { 0.71 } else { 1.06 }
}

/// The inside is on the right of each line.
pub(super) struct Shore {
    pub lines: Vec<[Point; 2]>,
    /// How far along all the lines each begins, and then their whole length.
    starts: Vec<f64>,
    /// The lines of each loop.
    pub loops: Vec<Range<usize>>,
    rows: Vec<Vec<u32>>,
}

impl Shore {
    pub fn new(loops: &[Vec<Point>]) -> Self {
        let mut shore = Self { lines: Vec::new(), starts: vec![0.0], loops: Vec::new(), rows: Vec::new() };
        for corners in loops {
            shore.loops.push(shore.lines.len()..shore.lines.len() + corners.len());
            shore.lines.extend(sides(corners));
        }
        for (nth, &[from, to]) in shore.lines.iter().enumerate() {
            shore.starts.push(shore.starts[nth] + distance(from, to));
            let [top, bottom] = [from[1].min(to[1]) - REACH, from[1].max(to[1]) + REACH].map(row_of);
            shore.rows.resize(shore.rows.len().max(bottom + 1), Vec::new());
            shore.rows[top..=bottom].iter_mut().for_each(|row| row.push(nth as u32));
        }
        shore
    }

    fn row(&self, y: f64) -> impl Iterator<Item = usize> + '_ {
        self.rows.get(row_of(y)).into_iter().flatten().map(|&nth| nth as usize)
    }

    pub fn encloses(&self, point: Point) -> bool {
        encloses(self.row(point[1]).map(|nth| self.lines[nth]), point)
    }

    /// The lines that come within `reach` of a point, which is at most `REACH`, and a few more.
    pub fn near(&self, point: Point, reach: f64) -> impl Iterator<Item = usize> + '_ {
        self.row(point[1]).filter(move |&nth| is_near(self.lines[nth], point, reach))
    }

    /// The place of a point, as its distance along all the lines.
    pub fn place(&self, line: usize, share: f64) -> f64 {
        self.starts[line] + share * (self.starts[line + 1] - self.starts[line])
    }

    /// The places of the loop that has this one.
    pub fn lap(&self, place: f64) -> Range<f64> {
        let nth = self.loops.partition_point(|lines| self.starts[lines.start] <= place).max(1) - 1;
        self.starts[self.loops[nth].start]..self.starts[self.loops[nth].end]
    }

    /// How far it is from one place onward to another of its loop.
    pub fn onward(&self, from: f64, to: f64) -> f64 {
        let lap = self.lap(from);
        if to >= from { to - from } else { to - from + lap.end - lap.start }
    }

    /// The place `length` onward, which is less than a lap.
    pub fn after(&self, place: f64, length: f64) -> f64 {
        let lap = self.lap(place);
        if place + length < lap.end { place + length } else { place + length - lap.end + lap.start }
    }

    fn line_at(&self, place: f64) -> usize {
        self.starts.partition_point(|&start| start <= place).clamp(1, self.lines.len()) - 1
    }

    pub fn point(&self, place: f64) -> Point {
        let nth = self.line_at(place);
        let [from, to] = self.lines[nth];
        between(from, to, (place - self.starts[nth]) / (self.starts[nth + 1] - self.starts[nth]))
    }

    /// The point at `from`, and the corners in the `length` after it.
    pub fn corners(&self, from: f64, length: f64) -> impl Iterator<Item = Point> + '_ {
        let first = self.line_at(from);
        let own = self.loops[self.loops.partition_point(|lines| lines.end <= first)].clone();
        let later = (first + 1..own.end).chain(own.start..=first);
        let passed = later.take_while(move |&nth| {
            let far = self.onward(from, self.starts[nth]);
            0.0 < far && far < length
        });
        [self.point(from)].into_iter().chain(passed.map(|nth| self.lines[nth][0]))
    }
}

fn row_of(y: f64) -> usize {
    (y + ABOVE) as usize
}

/// Whether the box round a line comes within `reach` of a point.
pub(super) fn is_near([from, to]: [Point; 2], point: Point, reach: f64) -> bool {
    (0..2).all(|axis| {
        from[axis].min(to[axis]) - reach < point[axis] && point[axis] < from[axis].max(to[axis]) + reach
    })
}
