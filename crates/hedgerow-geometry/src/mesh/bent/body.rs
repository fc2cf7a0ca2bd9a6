//! Where each point of a net lies in space, and the way back.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use hedgerow::{Face, Grid, Point, Surface};

use crate::{
    mesh::{
        Dimensions, is_body,
        space::{Vector, cross, dot, length, moved, quaternion, unit},
    },
    plane::{between, distance},
};

/// Curves are drawn in chords of at most this many radians.
const CHORD: f64 = 0.1;
/// Half a wall is a whole number of these. Sums of such are exact, so faces agree on the points that they share.
const GRAIN: f64 = 1.0 / (1 << 20) as f64;

/// The body that a maze covers, centred on the origin. A cylinder's axis is y, and a cube's faces lie as
/// [`Face`] says. Points are those of the net, in cells, and heights are above the floor.
///
/// ```
/// use hedgerow_geometry::mesh::{Model, Sizes};
/// let maze = hedgerow::Recipe::new(3, 3).surface(hedgerow::Surface::Cube).generate()?;
/// let body = Model::bare(&maze, Sizes::default())?.body().unwrap();
/// let middle_of_top = maze.grid().centre(maze.start().unwrap());
/// assert_eq!(body.pose(middle_of_top, 1.0).position, [0.0, 4.0, 0.0]);
/// assert_eq!(body.flatten([0.0, 4.0, 0.0]), (middle_of_top, 1.0));
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Body {
    pub(super) surface: Surface,
    pub(super) faces: Vec<Face>,
    /// In cells.
    pub(super) half_wall: f64,
    /// From the centre or the axis to the floor, in cells; on a cube, to the middle of a face.
    radius: f64,
    cell: f64,
    has_round_edges: bool,
}

/// How a thing stands on a [`Body`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Where it is.
    pub position: [f32; 3],
    /// The quaternion, as x, y, z and w, that turns x along the net's columns, z along its rows, and y outward.
    pub rotation: [f32; 4],
}

impl Body {
    /// The body of a grid that has one.
    #[inline]
    pub(in crate::mesh) fn of(grid: Grid, size: Dimensions) -> Option<Self> {
        let surface = grid.surface().filter(|_| is_body(grid))?;
        Some(Self {
            surface,
            faces: grid.faces(),
            half_wall: (size.half_wall() / GRAIN).round() * GRAIN,
            // A sphere's equator is the net's belt, so there its cells have their full size.
            radius: f64::from(grid.cols()) / if surface == Surface::Cube { 8.0 } else { TAU },
            cell: size.cell,
            has_round_edges: size.has_round_edges,
        })
    }

    /// From the centre or the axis to the floor; on a cube, to the middle of a face.
    pub fn radius(&self) -> f64 {
        self.radius * self.cell
    }

    /// How a thing stands at a height over a point. A point off a cube's net counts as the nearest on it.
    pub fn pose(&self, at: Point, height: f64) -> Pose {
        let (face, at) = self.nearest(at);
        let (position, up) = self.bend(face, at, height);
        let [across, down, _] = axes(face);
        let level = |way: Vector| unit(moved(way, up, -dot(way, up)));
        // Towards a sphere's corners the rows and columns cross aslant, so each gives way by as much.
        let across = match self.surface {
            Surface::Cylinder => cross(up, down),
            _ => unit(moved(level(across), cross(up, level(down)), 1.0)),
        };
        let rotation = quaternion([across, up, cross(across, up)]).map(|part| part as f32);
        Pose { position: position.map(|part| part as f32), rotation }
    }

    /// The point of the net under a place in space, and how high that is above it.
    pub fn flatten(&self, place: [f64; 3]) -> (Point, f64) {
        let place = place.map(|part| part / self.cell);
        let facing = |face: &&Face| dot(place, axes(face)[2]);
        let face = self.faces.iter().max_by(|a, b| facing(a).total_cmp(&facing(b))).unwrap_or(&self.faces[0]);
        let ([right, down, out], half) = (axes(face).map(|axis| dot(place, axis)), half_size(face));
        let (offset, reach) = match self.surface {
            Surface::Cylinder => ([libm::atan2(right, out) * self.radius, down], libm::hypot(right, out)),
            Surface::Sphere => {
                ([right, down].map(|part| libm::atan2(part, out) / FRAC_PI_4 * half[0]), length(place))
            }
            // Over a cube's edge, the part past the flat of the face tells the lean.
            _ => {
                let core = self.radius - self.half_wall;
                let [x, y, z] = [right, down, out].map(|part| part - within(part, core));
                let unbent = |part, past| within(part, core) + past / z.max(GRAIN) * self.half_wall;
                let reach = if self.has_round_edges && z > 0.0 { core + length([x, y, z]) } else { out };
                ([unbent(right, x), unbent(down, y)], reach)
            }
        };
        // A place over an edge is in one of the cells beside it. Only a cylinder has rims to pass.
        let rim = if self.surface == Surface::Cylinder { f64::MAX } else { half[1] - GRAIN };
        let [x, y] = [within(offset[0], half[0] - GRAIN), within(offset[1], rim)];
        ([middle(face)[0] + x, middle(face)[1] + y], (reach - self.radius) * self.cell)
    }

    /// A line within a cell as it lies on the body, less its first point.
    pub(in crate::mesh) fn line(
        &self,
        [from, to]: [Point; 2],
        height: f64,
    ) -> impl Iterator<Item = [f32; 3]> {
        let face = self.nearest(between(from, to, 0.5)).0;
        let [before, after] = [from, to].map(|end| self.bend(face, end, height).1);
        let chords = (length(moved(after, before, -1.0)) / CHORD) as u32 + 1;
        let point = move |nth| between(from, to, f64::from(nth) / f64::from(chords));
        (1..=chords).map(move |nth| self.bend(face, point(nth), height).0.map(|part| part as f32))
    }

    /// The place at a height over a point of a face, and the way up there.
    pub(super) fn bend(&self, face: &Face, at: Point, height: f64) -> (Vector, Vector) {
        let ([across, down, outward], half) = (axes(face), half_size(face));
        let [x, y] = [0, 1].map(|axis| at[axis] - middle(face)[axis]);
        let on_cube = moved(moved(outward.map(|part| part * half[0]), across, x), down, y);
        let (core, up, thickness) = match self.surface {
            Surface::Cylinder => {
                let (sin, cos) = libm::sincos(if x == half[0] { -x } else { x } / self.radius);
                ([0.0, -y, 0.0], [sin, 0.0, cos], self.radius)
            }
            // Equal steps on a face are equal angles, which keeps the cells nearly of one size.
            Surface::Sphere => {
                ([0.0; 3], unit(on_cube.map(|part| libm::tan(part / half[0] * FRAC_PI_4))), self.radius)
            }
            // On a cube the walls stand upright, and only the half wall along each edge fans out round it.
            _ => {
                let core = on_cube.map(|part| within(part, self.radius - self.half_wall));
                let lean = moved(on_cube, core, -1.0).map(|part| part / self.half_wall);
                (core, if self.has_round_edges { unit(lean) } else { lean }, self.half_wall)
            }
        };
        (moved(core.map(|part| part * self.cell), up, thickness * self.cell + height), unit(up))
    }

    /// The texture's place for a point. It keeps its scale where the walls fan out round a cube's edge.
    pub(super) fn texture(&self, face: &Face, at: Point, height: f64) -> Point {
        let stretch = if self.surface == Surface::Cube { FRAC_PI_4 * height / self.cell } else { 0.0 };
        [0, 1].map(|axis| {
            let offset = at[axis] - middle(face)[axis];
            at[axis] + stretch * (offset - within(offset, self.radius - self.half_wall)) / self.half_wall
        })
    }

    /// The pieces that keep a span of a face smooth. They are a power of two, so that their ends are exact.
    pub(super) fn chords(&self, axis: usize, span: f64, is_on_edge: bool) -> u32 {
        let angle = match self.surface {
            Surface::Cube if is_on_edge && self.has_round_edges => FRAC_PI_2 / 4.0,
            Surface::Cube => 0.0,
            Surface::Cylinder if axis == 1 => 0.0,
            _ => span / self.radius,
        };
        ((angle / CHORD).ceil() as u32).next_power_of_two()
    }

    /// The face that a point is on or nearest to, and the nearest point of it.
    pub(super) fn nearest(&self, at: Point) -> (&Face, Point) {
        let on = |face: &Face| match self.surface {
            Surface::Cylinder => at,
            _ => [0, 1]
                .map(|axis| middle(face)[axis] + within(at[axis] - middle(face)[axis], half_size(face)[0])),
        };
        let gap = |face: &&Face| distance(at, on(face));
        let face = self.faces.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(&self.faces[0]);
        (face, on(face))
    }
}

fn axes(face: &Face) -> [Vector; 3] {
    [face.across, face.down, face.outward].map(|axis| axis.map(f64::from))
}

fn half_size(face: &Face) -> Point {
    [face.cols, face.rows].map(|count| f64::from(count) / 2.0)
}

fn middle(face: &Face) -> Point {
    [f64::from(face.left) + half_size(face)[0], f64::from(face.top) + half_size(face)[1]]
}

fn within(value: f64, limit: f64) -> f64 {
    value.max(-limit).min(limit)
}
