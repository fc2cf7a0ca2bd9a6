//! Moving AI scenarios: many shortest paths on one map, in eight directions with no cutting of corners.
//!
//! A shortest path bends only at the corners of walls, so the map becomes a graph of those corners
//! (Uras, Koenig and Hernández's subgoal graph), and most of them are then bridged by shortcuts.

mod corners;
mod shortcuts;

use serde::Serialize;

use self::{
    corners::Corners,
    shortcuts::{Scratch, Shortcuts},
};
use super::{
    raster::Raster,
    text::line::{Line, lines},
};
use crate::{Error, Result};

/// The most blocks of a map on which scenarios are run.
const MAX_BLOCKS: usize = 1 << 26;

/// The answer to a list of scenarios. It serialises as `solve --scenarios --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Lengths {
    /// The length of each one's shortest path, a diagonal counting √2, or `None` if it has none.
    pub lengths: Vec<Option<f64>>,
}

/// `[row, column]`.
type Place = [usize; 2];

/// The length of the shortest way between two places, were there no walls.
fn octile(a: Place, b: Place) -> f64 {
    let (down, across) = (a[0].abs_diff(b[0]), a[1].abs_diff(b[1]));
    down.abs_diff(across) as f64 + down.min(across) as f64 * std::f64::consts::SQRT_2
}

pub(super) fn parse(text: &str, map: &Raster) -> Result<Vec<[Place; 2]>> {
    let is_header = |line: &Line| {
        line.text.trim_start().get(..7).is_some_and(|word| word.eq_ignore_ascii_case("version"))
    };
    let header = lines(text).take(20).find(is_header).map_or(0, |line| line.number);
    let scenario = |line: Line| {
        // From the right, since the map's name may have spaces in it.
        let fields = line.text.rsplit([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
        let numbers: Option<Vec<usize>> = fields.skip(1).take(6).map(|field| field.parse().ok()).collect();
        let Some(&[to_y, to_x, from_y, from_x, height, width]) = numbers.as_deref() else {
            let layout = "BUCKET MAP WIDTH HEIGHT START-X START-Y GOAL-X GOAL-Y LENGTH";
            return Err(line.fault(format!("a scenario must be {layout}")));
        };
        if (width, height) != (map.width, map.height) {
            let sizes = format!("{width} wide and {height} high, not {} and {}", map.width, map.height);
            return Err(line.fault(format!("this scenario is for a map {sizes}")));
        }
        let ends = [[from_y, from_x], [to_y, to_x]];
        match ends.iter().find(|[y, x]| *y >= height || *x >= width) {
            Some([y, x]) => Err(line.fault(format!("x {x}, y {y} is outside the map"))),
            None => Ok(ends),
        }
    };
    let scenarios =
        lines(text).skip(header).filter(|line| !line.is_blank()).map(scenario).collect::<Result<Vec<_>>>()?;
    if scenarios.is_empty() && header == 0 { Err(Error::unreadable("it is empty")) } else { Ok(scenarios) }
}

pub(super) fn run(map: &Raster, scenarios: &[[Place; 2]]) -> Result<Lengths> {
    if map.walls.len() > MAX_BLOCKS {
        return Err(hedgerow::Error::too_large(format!(
            "scenarios need a map of at most {MAX_BLOCKS} blocks"
        )));
    }
    let corners = Corners::of(map);
    let shortcuts = Shortcuts::new(corners.links());
    let length = |scratch: &mut Scratch, &[from, to]: &[Place; 2]| {
        if [from, to].iter().any(|&[y, x]| map.is_wall(y, x)) {
            return None;
        }
        if corners.is_in_sight(from, to) {
            return Some(octile(from, to));
        }
        let at_least = |corner| octile(corners.place(corner), to);
        let length =
            shortcuts.shortest(&corners.seen_from(from), &corners.seen_from(to), at_least, scratch)?;
        // The order of the sums, and so the last digits, would otherwise show.
        Some((length * 1e8).round() / 1e8)
    };
    #[cfg(feature = "threads")]
    let lengths = {
        use rayon::prelude::*;
        let share = scenarios.len().div_ceil(8 * rayon::current_num_threads()).max(1);
        scenarios.par_iter().with_min_len(share).map_init(|| shortcuts.scratch(), length).collect()
    };
    #[cfg(not(feature = "threads"))]
    let lengths = {
        let mut scratch = shortcuts.scratch();
        scenarios.iter().map(|ends| length(&mut scratch, ends)).collect()
    };
    Ok(Lengths { lengths })
}
