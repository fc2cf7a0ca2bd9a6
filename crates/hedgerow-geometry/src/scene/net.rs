//! What a maze with joined edges has round it: a number at each gap, and for a body of paper its folds and tabs.

use hedgerow::{Face, Grid, Point, Surface};

use super::{Pen, Scene, digits::number, strokes::Strokes};
use crate::plane::{between, distance, heading, moved, right_of};

/// In cells: a number's unit, and the width of its line.
const NUMBER_UNIT: f64 = 1.6;
pub(super) const NUMBER_WIDTH: f64 = 0.075;

/// A face's name, and which of its edges has a tab: 0 the top, and on clockwise. Each join has one.
const CUBE_TABS: [(&str, usize); 7] =
    [("top", 3), ("top", 0), ("top", 1), ("left", 3), ("bottom", 1), ("bottom", 2), ("bottom", 3)];
const CYLINDER_TABS: [(&str, usize); 1] = [("front", 1)];

#[derive(Default)]
pub(super) struct Net {
    pub numbers: Strokes,
    /// Dashes along the faces' edges, and a line round each tab.
    pub folds: Strokes,
}

impl Net {
    pub fn new(scene: &Scene) -> Self {
        let (grid, mut numbers, mut folds) = (scene.maze.grid(), scene.pen(0), scene.pen(0));
        for (nth, gap) in scene.maze.numbered_joins() {
            let outward = [[-1.0, 0.0], [0.0, -1.0], [0.0, 1.0], [1.0, 0.0]][gap.side];
            number(&mut numbers, nth, moved(grid.centre(gap.cell), outward, 1.0), NUMBER_UNIT);
        }
        let tabs = tabs(grid);
        tabs.iter().for_each(|&tab| folds.polyline(tab));
        for face in if tabs.is_empty() { Vec::new() } else { grid.faces() } {
            // Every other edge runs across, and is joined if the top and the bottom are.
            let joined = (0..4).filter(|nth| grid.joined_edges()[nth % 2]);
            joined.for_each(|nth| dashes(edge(face, nth), &mut folds));
        }
        Self { numbers: Strokes::new(numbers.verbs), folds: Strokes::new(folds.verbs) }
    }
}

/// A face's edge, clockwise from the top one.
fn edge(face: Face, nth: usize) -> [Point; 2] {
    let (left, top, right, bottom) = (face.left, face.top, face.left + face.cols, face.top + face.rows);
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    [nth, (nth + 1) % 4].map(|nth| corners[nth].map(f64::from))
}

/// They are the same from either end, so two faces that meet draw the same ones.
fn dashes([from, to]: [Point; 2], pen: &mut Pen) {
    let count = (3.0 * distance(from, to)).clamp(18.0, 90.0) as u32;
    for nth in 0..count {
        pen.polyline([0.3, 0.7].map(|share| between(from, to, (f64::from(nth) + share) / f64::from(count))));
    }
}

/// How far the tabs stand out, in cells, if there are any. Their edges keep clear of the numbers.
pub(super) fn tab_depth(grid: Grid) -> Option<f64> {
    let side = match grid.surface().filter(|_| grid.is_joined())? {
        Surface::Cube => grid.face_side()?,
        Surface::Cylinder => grid.rows().min(grid.cols() / 2),
        _ => return None,
    };
    Some(if side < 3 { 0.25 } else { (f64::from(side) / 6.0).max(1.1) })
}

/// The corners of each tab for glue, from one end of its fold round to the other.
pub fn tabs(grid: Grid) -> Vec<[Point; 4]> {
    let Some(depth) = tab_depth(grid) else { return Vec::new() };
    let places = if grid.face_side().is_some() { &CUBE_TABS[..] } else { &CYLINDER_TABS };
    let tab = |[from, to]: [Point; 2]| {
        // Cut at 45 degrees, two tabs that go under one face do not overlap.
        let (along, inward) = (heading(from, to), right_of(heading(from, to)));
        let tip = |end, way| moved(moved(end, along, way * depth), inward, -depth);
        [from, tip(from, 1.0), tip(to, -1.0), to]
    };
    let faces = grid.faces();
    let edges =
        places.iter().filter_map(|&(name, nth)| Some(edge(*faces.iter().find(|it| it.name == name)?, nth)));
    edges.map(tab).collect()
}
