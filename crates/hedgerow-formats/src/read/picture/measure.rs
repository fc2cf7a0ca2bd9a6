//! How thick the walls of a picture are, and how wide its corridors.

use super::bitmap::Bitmap;
use crate::read::raster::Area;

/// The usual thickness of a wall and width of a corridor, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Widths {
    pub wall: usize,
    pub floor: usize,
}

impl Widths {
    /// Slits far narrower than most of the floor, as between the two lines of an outlined wall, are left out.
    pub fn of(walls: &Bitmap, area: &Area) -> Self {
        Self::along(walls, area, &[0, 1])
    }

    /// Measured down the picture (0), across it (1), or both.
    pub fn along(walls: &Bitmap, area: &Area, axes: &[usize]) -> Self {
        let [mut floor, wall] = runs(walls, area, axes);
        let mut left = floor.iter().sum::<usize>() / 6;
        let usual =
            floor.iter().copied().find(|&run| left.checked_sub(run).map(|less| left = less).is_none());
        floor.retain(|&run| 4 * run >= usual.unwrap_or(0));
        Self::from_runs([floor, wall])
    }

    /// Over a whole picture, slits and all.
    pub fn finest(walls: &Bitmap) -> Self {
        Self::from_runs(runs(walls, &walls.whole(), &[0, 1]))
    }

    /// The longer runs go along a wall or a corridor, and the very shortest clip a corner.
    fn from_runs(runs: [Vec<usize>; 2]) -> Self {
        let [floor, wall] = runs.map(|runs| runs.get(runs.len() / 4).copied().unwrap_or(1));
        Self { wall, floor }
    }

    /// The share of the runs of wall that are about as long as a wall is thick.
    pub fn regularity(self, walls: &Bitmap, area: &Area) -> f32 {
        let [_, runs] = runs(walls, area, &[0, 1]);
        let usual = 3 * self.wall / 4..=3 * self.wall / 2 + 1;
        runs.iter().filter(|run| usual.contains(run)).count() as f32 / runs.len().max(1) as f32
    }

    pub fn pitch(self) -> usize {
        self.wall + self.floor
    }

    /// A gap with no pixel farther than this from a wall is too narrow to be meant as one.
    pub fn crack(self) -> usize {
        self.floor / 8
    }
}

/// The lengths of the runs of floor between walls, and of wall, from the shortest.
fn runs(walls: &Bitmap, area: &Area, axes: &[usize]) -> [Vec<usize>; 2] {
    let mut runs = [Vec::new(), Vec::new()];
    for line in axes.iter().flat_map(|&axis| sample_lines(area.clone(), axis)) {
        let line: Vec<_> = line.into_iter().map(|at| walls.get(at)).collect();
        let first = line.iter().position(|&wall| wall).unwrap_or(0);
        let after = line.iter().rposition(|&wall| wall).map_or(0, |last| last + 1);
        line[first..after].chunk_by(|a, b| a == b).for_each(|run| runs[usize::from(run[0])].push(run.len()));
    }
    runs.iter_mut().for_each(|runs| runs.sort_unstable());
    runs
}

/// The pixels of some of the lines that run down an area (0) or across it (1).
pub(super) fn sample_lines(area: Area, axis: usize) -> impl Iterator<Item = Vec<[usize; 2]>> {
    const LINES: usize = 61;
    let longest = area.long().max(LINES);
    let (lines, along) = if axis == 0 { (area.cols, area.rows) } else { (area.rows, area.cols) };
    // Lines are sampled alike in both directions, so that a long thin maze counts its width most.
    (0..((lines.len() as u64 * LINES as u64 / longest as u64) as usize).max(3)).map(move |nth| {
        // The golden ratio keeps the lines out of time with the cells.
        let line = lines.start + (((nth as f64 + 0.8) * 0.618_034).fract() * lines.len() as f64) as usize;
        along.clone().take(1 << 16).map(|at| if axis == 0 { [at, line] } else { [line, at] }).collect()
    })
}
