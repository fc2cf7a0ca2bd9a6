//! Turns faces of the plan into triangles.

use arrayvec::ArrayVec;
use hedgerow::{Point, Result};

use super::{Barrier, Dimensions, Level, Mesh, space};
use crate::plane::{angle_between, dot, heading, minus, moved, right_of, sides};

/// The vertices at which a piece is handed over.
const PIECE: usize = 1 << 15;

/// What is given each piece of a level in turn.
pub(super) type Taker<'a> = &'a mut dyn FnMut(&Level) -> Result<()>;

/// A point of the plan, and a height above the level's floor.
pub(super) type Corner = (Point, f64);

/// One of a level's two meshes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    /// [`Level::floor`].
    Floor,
    /// [`Level::walls`].
    Wall,
}

pub(super) struct Faces<'a> {
    pub level: Level,
    pub size: Dimensions,
    /// The height of this level's floor.
    pub elevation: f64,
    /// Heights at which upright faces are cut, so that no corner lies on another face's edge.
    pub cuts: Vec<f64>,
    /// How many pieces have been handed over. The vertices of each are numbered afresh.
    pub pieces_done: usize,
    barriers: Option<&'a mut Vec<Barrier>>,
    /// With none, the level stays in one piece.
    taker: Option<Taker<'a>>,
}

impl<'a> Faces<'a> {
    pub fn new(size: Dimensions, barriers: Option<&'a mut Vec<Barrier>>, taker: Option<Taker<'a>>) -> Self {
        let (level, elevation, cuts, pieces_done) = Default::default();
        Self { level, size, elevation, cuts, pieces_done, barriers, taker }
    }

    /// Ends a piece here.
    pub fn hand_over(&mut self) -> Result<()> {
        let Some(take) = &mut self.taker else { return Ok(()) };
        take(&self.level)?;
        self.level.floor.clear();
        self.level.walls.clear();
        self.pieces_done += 1;
        Ok(())
    }

    #[inline]
    pub fn hand_over_if_full(&mut self) -> Result<()> {
        let vertices = self.level.floor.positions.len() + self.level.walls.positions.len();
        if vertices >= PIECE { self.hand_over() } else { Ok(()) }
    }

    fn mesh(&mut self, material: Material) -> &mut Mesh {
        if material == Material::Floor { &mut self.level.floor } else { &mut self.level.walls }
    }

    /// Adds a vertex, and returns its number.
    #[inline]
    pub fn vertex(&mut self, material: Material, (at, height): Corner, normal: [f64; 3], uv: Point) -> u32 {
        let position = self.size.lift(at, self.elevation + height);
        self.mesh(material).push(position, normal, uv)
    }

    /// A face that looks up or down, from clockwise corners and the clockwise triangles among them.
    pub fn sheet(
        &mut self,
        material: Material,
        corners: &[Corner],
        triangles: impl Iterator<Item = [u32; 3]>,
        looks_up: bool,
    ) {
        let normal = self.normal(corners).map(|part| if looks_up { part } else { -part });
        self.mesh(material).wind(triangles, looks_up);
        for &corner in corners {
            self.vertex(material, corner, normal, corner.0);
        }
    }

    /// As [`sheet`](Self::sheet), for a convex polygon, or one that can all be seen from `hub`.
    pub fn polygon(&mut self, material: Material, corners: &[Corner], hub: Option<Point>, looks_up: bool) {
        let count = corners.len() as u32;
        if let Some(hub) = hub {
            let corners = [corners, &[(hub, corners[0].1)]].concat();
            self.sheet(material, &corners, (0..count).map(|nth| [count, nth, (nth + 1) % count]), looks_up);
        } else if count > 2 {
            self.sheet(material, corners, (2..count).map(|nth| [0, nth - 1, nth]), looks_up);
        }
    }

    /// The upward normal. Ramps have four corners, and no file keeps the normals of a dimple.
    fn normal(&self, corners: &[Corner]) -> [f64; 3] {
        if corners.iter().all(|corner| corner.1 == corners[0].1) {
            return [0.0, 1.0, 0.0];
        }
        let [a, b] = [0, 1].map(|nth| {
            let ((from, low), (to, high)) = (corners[nth], corners[nth + 2]);
            [to[0] - from[0], (high - low) / self.size.cell, to[1] - from[1]]
        });
        space::unit(space::cross(b, a))
    }

    /// An upright face that looks to the right of the way from one end to the other. Its bottom may slope.
    pub fn upright(&mut self, material: Material, ends: [Corner; 2], top: f64) {
        let along = heading(ends[0].0, ends[1].0);
        let normal = [right_of(along)[0], 0.0, right_of(along)[1]];
        if self.cuts.is_empty() {
            return self.whole_upright(material, ends, top, along);
        }
        let [left, right] = ends.map(|(at, bottom)| {
            let cuts = self.cuts.iter().copied().filter(|&cut| bottom < cut && cut < top);
            let heights: ArrayVec<f64, 8> = [bottom].into_iter().chain(cuts).chain([top]).collect();
            let uv = |height: f64, cell: f64| [dot(at, along), -height / cell];
            let vertex = |&height| self.vertex(material, (at, height), normal, uv(height, self.size.cell));
            heights.iter().map(vertex).collect::<ArrayVec<u32, 8>>()
        });
        let indices = &mut self.mesh(material).indices;
        indices.extend(right.windows(2).flat_map(|pair| [left[0], pair[0], pair[1]]));
        indices.extend(left.windows(2).flat_map(|pair| [pair[0], right[right.len() - 1], pair[1]]));
    }

    /// Most of a game's faces are these, so they are added four vertices at a time.
    #[inline]
    fn whole_upright(&mut self, material: Material, [left, right]: [Corner; 2], top: f64, along: Point) {
        let (size, elevation) = (self.size, self.elevation);
        let (corners, mesh) = ([left, (left.0, top), right, (right.0, top)], self.mesh(material));
        let first = mesh.positions.len() as u32;
        mesh.positions.extend(corners.map(|(at, height)| size.lift(at, elevation + height)));
        mesh.normals.extend([[right_of(along)[0] as f32, 0.0, right_of(along)[1] as f32]; 4]);
        mesh.uvs.extend(corners.map(|(at, height)| [dot(at, along) as f32, (-height / size.cell) as f32]));
        mesh.indices.extend([0, 2, 3, 0, 3, 1].map(|nth| first + nth));
    }

    /// An upright face of the wall that also stops a walker.
    pub fn wall(&mut self, ends: [Corner; 2], top: f64) {
        self.upright(Material::Wall, ends, top);
        self.bar(ends.map(|end| end.0), [ends[0].1.min(ends[1].1), top]);
    }

    /// However low a wall is, a walker does not step over it.
    pub fn bar(&mut self, ends: [Point; 2], [bottom, top]: [f64; 2]) {
        let (size, top) = (self.size, top.max(bottom + self.size.scale));
        if let Some(barriers) = &mut self.barriers {
            let ends = ends.map(|end| end.map(|part| (part * size.cell) as f32));
            barriers.push(Barrier {
                ends,
                heights: [bottom, top].map(|height| (self.elevation + height) as f32),
            });
        }
    }

    /// A closed upright block on a convex clockwise outline.
    pub fn block(&mut self, material: Material, outline: &[Point], [bottom, top]: [f64; 2]) {
        for (height, looks_up) in [(top, true), (bottom, false)] {
            self.polygon(material, &at_height(outline, height), None, looks_up);
        }
        for [from, to] in sides(outline) {
            self.upright(material, [(to, bottom), (from, bottom)], top);
        }
    }
}

pub(super) fn at_height(points: &[Point], height: f64) -> Vec<Corner> {
    points.iter().map(|&point| (point, height)).collect()
}

/// A floor from `rim` in to an even, clockwise `ring` round `centre`. The points are the ring's, then
/// the centre, then the rim's. There is a triangle on each edge of the rim, and a fan from each corner.
pub(super) fn round_a_hole(rim: &[Point], ring: &[Point], centre: Point) -> (Vec<Point>, Vec<[u32; 3]>) {
    let (round, corners) = (ring.len() as u32, rim.len() as u32);
    let (points, on_rim) = ([ring, &[centre], rim].concat(), |nth| round + 1 + nth % corners);
    let facing = |edge: u32| {
        let [a, b] = [edge, edge + 1].map(|nth| heading(centre, points[on_rim(nth) as usize]));
        let turns = angle_between(minus(ring[0], centre), moved(a, b, 1.0)) / std::f64::consts::TAU;
        ((turns + 1.0) * f64::from(round) + 0.5) as u32 % round
    };
    let mut triangles = Vec::new();
    for edge in 0..corners {
        let (from, to) = (facing(edge), facing(edge + 1));
        triangles.push([on_rim(edge), on_rim(edge + 1), from]);
        let fan = from..from + (to + round - from) % round;
        triangles.extend(fan.map(|nth| [on_rim(edge + 1), (nth + 1) % round, nth % round]));
    }
    (points, triangles)
}
