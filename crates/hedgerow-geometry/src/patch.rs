//! Blocks of cells, and which of them a part of the picture shows.

use std::{f64::consts::TAU, ops::Range};

use hedgerow::{Cell, Grid, Maze, Point, Shape};

use crate::plane::{Rect, angle_between, between, distance, minus};

/// About how many cells go into one path. XML readers refuse attributes of many megabytes.
const CELLS: u32 = 1 << 15;
/// No cell reaches farther than this from its centre.
const REACH: f64 = 1.05;

/// Some columns of some rows or rings. A short ring has fewer.
#[derive(Clone)]
pub struct Patch {
    pub level: u32,
    pub rows: Range<u32>,
    pub cols: Range<u32>,
}

impl Patch {
    /// Every cell, once.
    pub fn all(grid: Grid) -> Vec<Self> {
        let widest = grid.row_cells(grid.rows() - 1).len() as u32;
        let spans = |count: u32, step: u32| {
            (0..count).step_by(step as usize).map(move |from| from..count.min(from + step))
        };
        let mut patches = Vec::new();
        for level in 0..grid.levels() {
            for rows in spans(grid.rows(), (CELLS / widest).max(32)) {
                let step = CELLS / rows.len() as u32;
                patches.extend(spans(widest, step).map(|cols| Self { level, rows: rows.clone(), cols }));
            }
        }
        patches
    }

    /// The cells of a level that may come within `margin` of `view`, and a few more.
    pub fn near(grid: Grid, level: u32, view: Rect, margin: f64) -> Vec<Self> {
        // Other rows are staggered, by less than what is added here.
        let (reach, stagger) =
            if grid.shape() == Shape::Square { (margin + 0.7, 0.0) } else { (margin + REACH, 0.7) };
        let [low, high] = [view[0].map(|part| part - reach), view[1].map(|part| part + reach)];
        let is_seen =
            (0..2).all(|axis| low[axis] <= high[axis] && 0.0 <= high[axis] && low[axis] <= grid.size()[axis]);
        if !is_seen || level >= grid.levels() {
            return Vec::new();
        }
        if let Some(hub) = grid.hub() {
            return Self::sectors(grid, hub, level, [low, high]);
        }
        let span = |axis: usize, count: u32, stride: u32| {
            let first_past = |limit| first_where(count, |nth| grid.centre(nth * stride)[axis] > limit);
            first_past(low[axis] - stagger)..first_past(high[axis] + stagger)
        };
        vec![Self { level, rows: span(1, grid.rows(), grid.cols()), cols: span(0, grid.cols(), 1) }]
    }

    /// The runs of each ring whose centres lie in `view`.
    fn sectors(grid: Grid, hub: Point, level: u32, [low, high]: Rect) -> Vec<Self> {
        let corners = [low, [high[0], low[1]], high, [low[0], high[1]]];
        // `clamp` can panic with a float in its message, which costs a web page the code to print one.
        let nearest = distance(hub, [0, 1].map(|axis| hub[axis].max(low[axis]).min(high[axis])));
        let farthest = corners.iter().map(|&corner| distance(hub, corner)).fold(0.0, f64::max);
        let towards = minus(between(low, high, 0.5), hub);
        let sweeps = corners.map(|corner| angle_between(towards, minus(corner, hub)));
        let turns = [f64::min, f64::max]
            .map(|pick| (angle_between([0.0, -1.0], towards) + sweeps.into_iter().fold(0.0, pick)) / TAU);
        let mut patches: Vec<Self> = Vec::new();
        for ring in (nearest as u32).saturating_sub(1)..grid.rows().min((farthest as u32).saturating_add(1)) {
            let cells = grid.row_cells(ring);
            let count = cells.len() as i64;
            let [from, to] = if nearest < 2.0 {
                [0, count]
            } else {
                turns.map(|turn| (turn * count as f64).floor() as i64)
            };
            for index in (from..=to).take(cells.len()).map(|index| index.rem_euclid(count) as u32) {
                let centre = grid.centre(cells.start + index);
                if (0..2).all(|axis| (low[axis]..=high[axis]).contains(&centre[axis])) {
                    match patches.last_mut().filter(|last| (last.rows.start, last.cols.end) == (ring, index))
                    {
                        Some(last) => last.cols.end += 1,
                        None => patches.push(Self { level, rows: ring..ring + 1, cols: index..index + 1 }),
                    }
                }
            }
        }
        patches
    }

    /// Its cells, less those outside a mask.
    pub fn cells<'a>(&'a self, maze: &'a Maze) -> impl Iterator<Item = Cell> + 'a {
        let (grid, first) = (maze.grid(), self.level * maze.grid().floor_cells() as Cell);
        let in_row = move |row| grid.row_cells(row).skip(self.cols.start as usize).take(self.cols.len());
        let cells = self.rows.clone().flat_map(in_row).map(move |cell| first + cell);
        cells.filter(|&cell| maze.parts().inside.is_none() || maze.parts().contains(cell))
    }
}

/// Binary search: the least number below `count` for which `holds`, or else `count`.
fn first_where(count: u32, holds: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, count);
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    low
}
