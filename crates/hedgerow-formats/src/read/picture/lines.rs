//! The lattice of a drawing whose lines are not at exact steps: scaled, blurred or drawn by hand.

use std::ops::Range;

use super::{bitmap::Bitmap, measure::Widths};
use crate::read::{
    lattice::{Axis, Lattice},
    raster::{Area, Raster},
};

/// Trying each number of cells takes their square.
const MOST_CELLS: usize = 10_000;
/// Each wall is looked for in this many places along it.
const PROBES: usize = 7;

/// The lattice, and a block for each cell, wall and post; `None` unless every one of them is clear.
pub(super) fn fit(walls: &Bitmap, raster: &Raster, area: &Area, usual: Widths) -> Option<(Lattice, Raster)> {
    let area = &trimmed(walls, area, usual);
    let (ranges, widths) = ([&area.rows, &area.cols], [0, 1].map(|axis| Widths::along(walls, area, &[axis])));
    let mut profiles = ranges.map(|range| vec![0; range.len()]);
    for (y, row) in raster.rows().skip(area.rows.start).take(area.rows.len()).enumerate() {
        profiles[0][y] = row[area.cols.clone()].iter().filter(|&&wall| wall).count();
        profiles[1]
            .iter_mut()
            .zip(&row[area.cols.clone()])
            .for_each(|(count, &wall)| *count += usize::from(wall));
    }
    let is_corridor = ranges.iter().any(|range| 2 * range.len() < 3 * (usual.floor + 2 * usual.wall));
    let [down, across] = [0, 1].map(|axis| {
        let lines = lines(&profiles[axis], usual, widths[axis].floor.max(usual.floor / 2), is_corridor)?;
        Some(Axis(lines.into_iter().map(|line| (ranges[axis].start + line) as isize).collect()))
    });
    let (down, across) = (down?, across?);
    let pitch = [area.rows.len() / down.cells(), area.cols.len() / across.cells()];
    let lattice = Lattice { down, across, pitch };
    let blocks = sample(raster, &lattice, usual.wall)?;
    (!is_staggered(&blocks)).then_some((lattice, blocks))
}

/// Without what sticks out past a straight outer wall, and with that no thicker than the others.
fn trimmed(walls: &Bitmap, area: &Area, usual: Widths) -> Area {
    let [rows, cols] =
        [(&area.rows, &area.cols, 0), (&area.cols, &area.rows, 1)].map(|(lines, along, axis)| {
            let is_solid = |&line: &usize| {
                let is_wall = |&at: &usize| walls.get(if axis == 0 { [line, at] } else { [at, line] });
                5 * along.clone().filter(is_wall).count() > 4 * along.len()
            };
            let excess = |lines: &mut dyn Iterator<Item = usize>| {
                let before = lines.take(usual.pitch()).position(|line| is_solid(&line));
                before.map_or(0, |before| {
                    (before + 1 + lines.take_while(is_solid).count()).saturating_sub(usual.wall)
                })
            };
            let inner =
                lines.start + excess(&mut lines.clone())..lines.end - excess(&mut lines.clone().rev());
            if inner.len() > usual.pitch() { inner } else { lines.clone() }
        });
    Area { rows, cols }
}

/// The evenly spaced lines that have the most wall on them and the least between, each then moved
/// to the most wall near it; and the middles of the cells between them.
fn lines(profile: &[usize], usual: Widths, floor: usize, is_corridor: bool) -> Option<Vec<usize>> {
    let sums: Vec<usize> = [0]
        .into_iter()
        .chain(profile.iter().scan(0, |sum, count| Some(*sum + count).inspect(|next| *sum = *next)))
        .collect();
    let near = |at: usize, reach: usize| {
        (sums[profile.len().min(at + reach + 1)] - sums[at.saturating_sub(reach)]) as f64
    };
    let reach = usual.wall / 2 + usual.floor / 8;
    // A stray stroke may stick out past the outer wall, whose middle is its darkest part.
    let darkest = |places: Range<usize>| {
        let most = places.clone().map(|at| near(at, usual.wall / 2)).fold(0.0, f64::max);
        let best: Vec<_> = places.filter(|&at| near(at, usual.wall / 2) == most).collect();
        best.get(best.len() / 2).copied()
    };
    let rim = (usual.wall + usual.floor / 2).min(profile.len() / 2);
    let (first, last) = (darkest(0..rim)?, darkest(profile.len() - rim..profile.len())?);
    let place =
        |nth: f64, cells: usize| first + ((last - first) as f64 * nth / cells as f64).round() as usize;
    let contrast = |cells: usize| {
        let between: f64 = (0..cells).map(|nth| near(place(nth as f64 + 0.5, cells), reach)).sum();
        let on: f64 = (1..cells).map(|nth| near(place(nth as f64, cells), reach)).sum();
        // Every third line alone would do as well as all of them.
        let contrast = (on / (cells - 1).max(1) as f64 - between / cells as f64) * (cells as f64).sqrt();
        // Where no wall tells, the cells are square.
        contrast - (usual.wall * (cells * usual.pitch()).abs_diff(last - first)) as f64 / 5.0
    };
    let cells_at = |floor: usize| (last - first) as f64 / (floor + usual.wall) as f64;
    let (fewest, most) = (cells_at(floor.max(usual.floor)) * 0.7, cells_at(floor.min(usual.floor)) * 1.4);
    let counts = (fewest as usize).max(1)..=(most.ceil() as usize).min((last - first) / 2);
    let cells = match is_corridor {
        true => cells_at(usual.floor).round() as usize,
        false if *counts.end() > MOST_CELLS => return None,
        false => counts.map(|cells| (cells, contrast(cells))).max_by(|a, b| a.1.total_cmp(&b.1))?.0,
    };
    let play = ((last - first).checked_div(cells)?.checked_sub(usual.wall + 1)? / 5).max(1);
    let around = |at: usize, play: usize| at.saturating_sub(play)..profile.len().min(at + play + 1);
    let lines: Vec<_> =
        (0..=cells).map(|nth| darkest(around(place(nth as f64, cells), play))).collect::<Option<_>>()?;
    let mut places = vec![lines[0]];
    for pair in lines.windows(2) {
        // In a narrow corridor, rounding may put the middle on a wall.
        let middle = (pair[0] + pair[1]) / 2;
        places.extend([around(middle, 1).min_by_key(|&at| (profile[at], at.abs_diff(middle)))?, pair[1]]);
    }
    places.is_sorted_by(|a, b| a < b).then_some(places)
}

/// Whether no two walls stand a cell apart, as in a pattern of bricks or hexagons taken at half its step.
fn is_staggered(blocks: &Raster) -> bool {
    [[0, 1], [1, 0]].into_iter().any(|[dy, dx]: [usize; 2]| {
        let sides =
            (dx..blocks.height).step_by(2).flat_map(|y| (dy..blocks.width).step_by(2).map(move |x| (y, x)));
        let walls = || sides.clone().filter(|&(y, x)| blocks.is_wall(y, x));
        let has_twin = |(y, x): (usize, usize)| {
            y + 2 * dy < blocks.height && x + 2 * dx < blocks.width && blocks.is_wall(y + 2 * dy, x + 2 * dx)
        };
        walls().count() > blocks.height * dx + blocks.width * dy + 4 && !walls().any(has_twin)
    })
}

/// Whether a line runs right through a cell, as a wall does that is off the lattice.
fn is_crossed(raster: &Raster, rows: Range<usize>, cols: Range<usize>) -> bool {
    let has_wall_down = |x: usize| rows.clone().all(|y| raster.is_wall(y, x));
    let has_wall_across = |y: usize| cols.clone().all(|x| raster.is_wall(y, x));
    let inner = |span: &Range<usize>| span.start + span.len() / 4..span.end - span.len() / 4;
    // A cell that is filled or marked has both.
    rows.len().min(cols.len()) >= 8 && inner(&cols).any(has_wall_down) != inner(&rows).any(has_wall_across)
}

fn sample(raster: &Raster, lattice: &Lattice, wall: usize) -> Option<Raster> {
    // The middle of a cell, or as far to each side of a line as its wall may stray.
    let spans = |axis: &Axis, pitch: usize, length: usize| -> Vec<Range<usize>> {
        let floor = pitch.saturating_sub(wall);
        let span = |(nth, &at): (usize, &isize)| {
            let reach = if nth % 2 == 0 { (wall + floor) / 5 } else { floor / 6 };
            (at as usize).saturating_sub(reach)..length.min(at as usize + reach + 1)
        };
        axis.0.iter().enumerate().map(span).collect()
    };
    let rows = spans(&lattice.down, lattice.pitch[0], raster.height);
    let cols = spans(&lattice.across, lattice.pitch[1], raster.width);
    let probes = |span: &Range<usize>| -> [usize; PROBES] {
        std::array::from_fn(|nth| span.start + (span.len() - 1) * nth / (PROBES - 1))
    };
    // Only a thin wall can pass between the probes.
    let is_thin = lattice.pitch.iter().all(|&pitch| 5 * wall < pitch);
    let (mut is_clear, mut blots) = (true, 0);
    let mut blocks = Raster::from_fn(rows.len(), cols.len(), |row, col| {
        let (ys, xs) = (&rows[row], &cols[col]);
        let hits = match (row % 2, col % 2) {
            (0, 0) => return false,
            (0, _) => probes(xs).into_iter().filter(|&x| ys.clone().any(|y| raster.is_wall(y, x))).count(),
            (_, 0) => probes(ys).into_iter().filter(|&y| xs.clone().any(|x| raster.is_wall(y, x))).count(),
            _ => {
                let walls = probes(ys)
                    .into_iter()
                    .flat_map(|y| probes(xs).map(|x| raster.is_wall(y, x)))
                    .filter(|&wall| wall)
                    .count();
                is_clear &= walls.min(PROBES * PROBES - walls) < PROBES / 2;
                let between = |spans: &[Range<usize>], nth: usize| spans[nth - 1].end..spans[nth + 1].start;
                is_clear &= !(is_thin && is_crossed(raster, between(&rows, row), between(&cols, col)));
                // A dark mark fills the middle of a cell, but not its corners.
                let corners = [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(|[down, across]| {
                    let towards = |axis: &Axis, nth: usize, way: isize| {
                        (axis.0[nth] + 2 * axis.0[nth.wrapping_add_signed(way)]) as usize / 3
                    };
                    raster.is_wall(towards(&lattice.down, row, down), towards(&lattice.across, col, across))
                });
                blots += usize::from(corners.contains(&false) && walls > 0);
                if corners.contains(&false) { 0 } else { walls / PROBES }
            }
        };
        is_clear &= hits <= 1 || hits + 2 >= PROBES;
        2 * hits > PROBES
    });
    for at in (0..rows.len()).step_by(2).flat_map(|row| (row * cols.len()..(row + 1) * cols.len()).step_by(2))
    {
        blocks.walls[at] = blocks.beside(at).any(|arm| blocks.walls[arm]);
    }
    (is_clear && blots <= 2 + lattice.rows() * lattice.cols() / 50).then_some(blocks)
}
