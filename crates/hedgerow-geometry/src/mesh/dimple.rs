//! The marks in a print's floor: a round bowl at the start and a star at the end, as in pictures.

use std::f64::consts::TAU;

use hedgerow::{Cell, Maze, Point};

use super::{
    Dimensions,
    faces::{Faces, Material, at_height, round_a_hole},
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
    is_star: bool,
}

impl Dimple {
    pub fn in_cell(maze: &Maze, cell: Cell, size: Dimensions) -> Option<Self> {
        let parts = maze.parts();
        let is_marked = |end, others: &[Cell]| end == Some(cell) || others.binary_search(&cell).is_ok();
        let is_star = size.has_dimples && is_marked(parts.end, &parts.other_ends[1]);
        (is_star || size.has_dimples && is_marked(parts.start, &parts.other_ends[0])).then(|| Self {
            centre: maze.grid().centre(cell),
            radius: 0.85 * (inradius(maze, cell) - size.half_wall()),
            is_star,
        })
    }

    /// The top of the slab within `rim`, with the dimple in it.
    pub fn sink(&self, faces: &mut Faces, rim: &[Point], [underside, top]: [f64; 2]) {
        let (spoke, depth) =
            ([0.0, -self.radius], (DEPTH * (top - underside)).min(self.radius * faces.size.cell / 2.0));
        let ring = |out: &dyn Fn(u32) -> f64| {
            let at =
                |nth| moved(self.centre, turned(spoke, TAU * f64::from(nth) / f64::from(POINTS)), out(nth));
            (0..POINTS).map(at).collect::<Vec<_>>()
        };
        let circle = ring(&|_| 1.0);
        let (points, triangles) = round_a_hole(rim, &circle, self.centre);
        faces.sheet(Material::Floor, &at_height(&points, top), triangles.into_iter(), true);

        let mut outer = at_height(&circle, top);
        for &[out, down] in if self.is_star { PIT } else { BOWL } {
            let inner = ring(&|nth| if self.is_star { out * star(nth) } else { out });
            let inner = at_height(&inner, top - down * depth);
            for (nth, next) in (0..outer.len()).map(|nth| (nth, (nth + 1) % outer.len())) {
                faces.polygon(
                    Material::Floor,
                    &[outer[nth], outer[next], inner[next], inner[nth]],
                    None,
                    true,
                );
            }
            outer = inner;
        }
        outer.push((self.centre, top - depth));
        faces.sheet(Material::Floor, &outer, (0..POINTS).map(|nth| [POINTS, nth, (nth + 1) % POINTS]), true);
    }
}

/// How far out point `nth` of a ring lies on a star whose tips are at 1.
fn star(nth: u32) -> f64 {
    const NOTCH: f64 = 0.5;
    let (span, from_tip) = (TAU / 10.0, f64::from((nth % 8).min(8 - nth % 8)) * TAU / f64::from(POINTS));
    NOTCH * libm::sin(span) / (libm::sin(from_tip) + NOTCH * libm::sin(span - from_tip))
}
