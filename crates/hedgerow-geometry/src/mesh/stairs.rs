//! Spiral stairs. They stand in the middle of a cell, so that its doorways can be on any side. A
//! flight turns three quarters, and the last quarter is the landing on both levels, so flights stack.

use std::f64::consts::{PI, TAU};

use hedgerow::{Cell, Maze, Point};

use super::{
    Dimensions,
    faces::{Faces, Material, at_height, round_a_hole},
};
use crate::plane::{angle_between, heading, inradius, middle, minus, moved, sides, turned};

const TURN: f64 = 0.75 * TAU;
/// In metres: the highest step that a capsule of radius 0.5 takes as a slope, and the walk round the stairs.
const RISER: f64 = 0.1;
const WALK: f64 = 1.2;
/// The least radius of the stairs, as a share of the distance to the nearest wall.
const LEAST_RADIUS: f64 = 0.55;
/// The radius of the column, of the line that a walker takes and of the rail, as shares of the stairs'.
const COLUMN: f64 = 0.1;
const WALKED: f64 = 0.65;
const RAIL: f64 = 1.04;

#[derive(Clone, Copy)]
pub(super) struct Spiral {
    centre: Point,
    /// From the centre to the outer end of the first tread.
    spoke: Point,
    /// The radius of the middle of the walk, as a share of the stairs'.
    walk: f64,
    /// A multiple of three, so that a whole turn would have a whole number.
    treads: u32,
    pub from_below: bool,
    leads_up: bool,
}

impl Spiral {
    pub fn in_cell(maze: &Maze, cell: Cell, size: Dimensions) -> Option<Self> {
        let (grid, [leads_up, from_below]) = (maze.grid(), maze.parts().stairs_at(cell));
        (leads_up || from_below).then(|| {
            let (centre, outline) = (grid.centre(cell), maze.outline(cell));
            let room = inradius(maze, cell) - size.half_wall();
            let radius = (LEAST_RADIUS * room).max((room - WALK * size.scale / size.cell) / RAIL);
            // The landing faces a wall squarely, and the same one on every level.
            let facing = heading(centre, middle(&outline[0], grid.hub()));
            Self {
                centre,
                spoke: moved([0.0; 2], turned(facing, PI / 4.0), radius),
                walk: (RAIL + room / radius) / 2.0,
                treads: 3 * ((size.storey() / (RISER * size.scale) / 3.0).round() as u32).clamp(6, 24),
                from_below,
                leads_up,
            }
        })
    }

    /// The point `angle` round from the first tread, and `out` of the way to the rim.
    fn at(&self, angle: f64, out: f64) -> Point {
        moved(self.centre, turned(self.spoke, angle), out)
    }

    fn riser(&self, nth: u32, out: f64) -> Point {
        self.at(TURN * f64::from(nth) / f64::from(self.treads), out)
    }

    pub fn landing(&self) -> Point {
        self.at(-PI / 4.0, WALKED)
    }

    /// The middle of each tread from the bottom up, with its share of the height.
    pub fn climb(self) -> impl Iterator<Item = (Point, f64)> {
        (0..self.treads).map(move |nth| {
            (self.at(TURN * (f64::from(nth) + 0.5) / f64::from(self.treads), WALKED), self.share(nth))
        })
    }

    fn share(&self, tread: u32) -> f64 {
        f64::from(tread + 1) / f64::from(self.treads + 1)
    }

    /// From the landing round the outside of the stairs, until `door` is straight ahead.
    pub fn way_to(&self, door: Point) -> Vec<Point> {
        let sweep = angle_between(minus(self.landing(), self.centre), minus(door, self.centre));
        let steps = (sweep.abs() / 0.15).ceil().max(1.0) as usize;
        (0..=steps).map(|nth| self.at(sweep * nth as f64 / steps as f64 - PI / 4.0, self.walk)).collect()
    }

    /// The upper cell's floor and the ceiling under it, with the opening that the flight comes up through.
    pub fn floor_with_well(&self, faces: &mut Faces, rim: &[Point], bottom: f64) {
        let round = self.treads / 3 * 4;
        let ring: Vec<_> = (0..round).map(|nth| self.riser(nth, 1.0)).collect();
        let (points, mut triangles) = round_a_hole(rim, &ring, self.centre);
        let landing = (self.treads..round).map(|nth| [round, nth, (nth + 1) % round]);
        triangles.extend(landing);
        for (height, looks_up) in [(0.0, true), (bottom, false)] {
            faces.sheet(Material::Floor, &at_height(&points, height), triangles.iter().copied(), looks_up);
        }
        let well = [&[self.centre], &ring[..=self.treads as usize]].concat();
        for [from, to] in sides(&well) {
            faces.upright(Material::Floor, [(from, bottom), (to, bottom)], 0.0);
        }
    }

    pub fn build(&self, faces: &mut Faces) {
        let (storey, metre) = (faces.size.storey(), faces.size.scale);
        let rail = [0.0, 0.9 * metre];
        let guarded = if self.leads_up { [0.0, storey] } else { rail };
        for nth in 0..self.treads {
            let rim = [self.riser(nth, 1.0), self.riser(nth + 1, 1.0)];
            faces.bar(rim, guarded);
            if self.leads_up {
                let top = storey * self.share(nth);
                faces.block(
                    Material::Floor,
                    &[self.centre, rim[0], rim[1]],
                    [top - storey * self.share(0), top],
                );
            }
            if self.from_below {
                faces.block(
                    Material::Wall,
                    &[self.riser(nth, RAIL), self.riser(nth + 1, RAIL), rim[1], rim[0]],
                    rail,
                );
            }
        }
        let column: Vec<_> = (0..8).map(|nth| self.at(f64::from(nth) * TAU / 8.0, COLUMN)).collect();
        faces.block(Material::Wall, &column, guarded);
        sides(&column).for_each(|ends| faces.bar(ends, guarded));
        // Where no flight goes on from the landing, a screen closes the drop or the low way under.
        for (is_needed, riser) in [(!self.leads_up, 0), (!self.from_below, self.treads)] {
            if is_needed {
                let (tip, angle) = (self.riser(riser, 1.0), TURN * f64::from(riser / self.treads));
                faces.block(Material::Wall, &[self.centre, self.at(angle - 0.04, 1.0), tip], rail);
                faces.bar([self.centre, tip], rail);
            }
        }
    }
}
