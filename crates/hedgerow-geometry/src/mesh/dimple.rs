//! The marks in a print's floor: a round bowl at the start and a star at the end, as in pictures.

use std::f64::consts::TAU;

use hedgerow::{Cell, Maze, Point};

use super::{
    Dimensions,
    faces::{Corner, at_height, round_a_hole},
};
use crate::plane::{inradius, moved, turned};

/// The points of a ring: four from each of a star's tips to the notch beside it.
const POINTS: u32 = 40;
/// The share of the slab that a dimple takes away at its deepest.
const DEPTH: f64 = 0.6;
/// Each ring's share of the radius and of the depth, from the outermost in. The centre is deepest.
const BOWL: &[[f64; 2]] = &[[0.75, 0.0], [0.6, 0.45], [0.35, 0.85]];
const PIT: &[[f64; 2]] = &[[0.95, 0.0], [0.75, 1.0]];

pub(super) struct Dimple {
    centre: Point,
    /// Of a circle that holds it, and keeps clear of the walls.
    radius: f64,
    /// However thick the slab.
    most_depth: f64,
    is_star: bool,
}

/// What is given the corners of each part of a floor, and the clockwise triangles among them.
type Sheet<'a> = &'a mut dyn FnMut(&[Corner], &[[u32; 3]]);

impl Dimple {
    pub fn in_cell(maze: &Maze, cell: Cell, size: Dimensions) -> Option<Self> {
        size.has_dimples.then(|| Self::of_mark(maze, cell, size))?
    }

    /// As [`in_cell`](Self::in_cell), even where the floor is not sunk.
    pub fn of_mark(maze: &Maze, cell: Cell, size: Dimensions) -> Option<Self> {
        let parts = maze.parts();
        let is_marked = |end, others: &[Cell]| end == Some(cell) || others.binary_search(&cell).is_ok();
        let is_star = is_marked(parts.end, &parts.other_ends[1]);
        (is_star || is_marked(parts.start, &parts.other_ends[0])).then(|| {
            let radius = 0.85 * (inradius(maze, cell) - size.half_wall());
            Self { centre: maze.grid().centre(cell), radius, most_depth: radius * size.cell / 2.0, is_star }
        })
    }

    /// Its edge, clockwise.
    pub fn outline(&self) -> Vec<Point> {
        self.ring(self.rings()[0][0], self.is_star)
    }

    /// The top of the slab within `rim`, with the dimple in it.
    pub fn sink(&self, rim: &[Point], [underside, top]: [f64; 2], sheet: Sheet) {
        let (circle, depth) = (self.ring(1.0, false), (DEPTH * (top - underside)).min(self.most_depth));
        let (points, triangles) = round_a_hole(rim, &circle, self.centre);
        sheet(&at_height(&points, top), &triangles);

        let mut outer = at_height(&circle, top);
        for &[out, down] in self.rings() {
            let inner = at_height(&self.ring(out, self.is_star), top - down * depth);
            for (nth, next) in (0..outer.len()).map(|nth| (nth, (nth + 1) % outer.len())) {
                sheet(&[outer[nth], outer[next], inner[next], inner[nth]], &[[0, 1, 2], [0, 2, 3]]);
            }
            outer = inner;
        }
        outer.push((self.centre, top - depth));
        sheet(&outer, &Vec::from_iter((0..POINTS).map(|nth| [POINTS, nth, (nth + 1) % POINTS])));
    }

    fn rings(&self) -> &'static [[f64; 2]] {
        if self.is_star { PIT } else { BOWL }
    }

    /// A circle or a star that reaches this share of the radius.
    fn ring(&self, out: f64, is_star: bool) -> Vec<Point> {
        let spoke = |nth| turned([0.0, -self.radius], TAU * f64::from(nth) / f64::from(POINTS));
        (0..POINTS)
            .map(|nth| moved(self.centre, spoke(nth), if is_star { out * star(nth) } else { out }))
            .collect()
    }
}

/// How far out point `nth` of a ring lies on a star whose tips are at 1.
fn star(nth: u32) -> f64 {
    const NOTCH: f64 = 0.5;
    let (span, from_tip) = (TAU / 10.0, f64::from((nth % 8).min(8 - nth % 8)) * TAU / f64::from(POINTS));
    NOTCH * libm::sin(span) / (libm::sin(from_tip) + NOTCH * libm::sin(span - from_tip))
}
