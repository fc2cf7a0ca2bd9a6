//! A game engine's usual player, pushed along every passage against the triangles that a GLB holds.

use hedgerow_formats::{Style, mesh::Model};

use crate::{
    every_kind, maze,
    space::{Vector, cross, dot, minus},
};

const RADIUS: f32 = 0.5;
const HEIGHT: f32 = 2.0;
/// It may rise as far as it goes forward, since engines take a slope over 45° for a wall.
const STRIDE: f32 = 0.1;

fn squared_distance(point: Vector, [a, b, c]: [Vector; 3]) -> f32 {
    let normal = cross(minus(b, a), minus(c, a));
    let edges = [[a, b], [b, c], [c, a]].map(|[from, to]| [minus(to, from), minus(point, from)]);
    if edges.iter().all(|&[along, to_point]| dot(cross(along, to_point), normal) >= 0.0) {
        return dot(minus(point, a), normal).powi(2) / dot(normal, normal);
    }
    let to_edge = |[along, to_point]: [Vector; 2]| {
        let share = (dot(to_point, along) / dot(along, along)).clamp(0.0, 1.0);
        let gap = minus(to_point, along.map(|part| part * share));
        dot(gap, gap)
    };
    edges.map(to_edge).into_iter().fold(f32::MAX, f32::min)
}

/// The triangles that a capsule could touch with its feet near these points.
fn near(triangles: &[[Vector; 3]], feet: &[Vector]) -> Vec<[Vector; 3]> {
    let span = |points: &[Vector], axis: usize| {
        points.iter().fold([f32::MAX, f32::MIN], |[low, high], at| [low.min(at[axis]), high.max(at[axis])])
    };
    let (wanted, reach) = ([0, 1, 2].map(|axis| span(feet, axis)), [RADIUS, HEIGHT + 1.0, RADIUS]);
    let overlaps = |corners: &[Vector; 3], axis: usize| {
        let [low, high] = span(corners, axis);
        low <= wanted[axis][1] + reach[axis] && high >= wanted[axis][0] - reach[axis]
    };
    triangles
        .iter()
        .copied()
        .filter(|corners| [0, 2, 1].into_iter().all(|axis| overlaps(corners, axis)))
        .collect()
}

/// Where the feet come to rest at the end of the route, or where they jam.
fn push(triangles: &[[Vector; 3]], route: &[Vector]) -> Result<Vector, Vector> {
    let (triangles, mut feet) = (near(triangles, route), route[0]);
    for leg in route.windows(2) {
        let (triangles, [dx, _, dz]) = (near(&triangles, leg), minus(leg[1], leg[0]));
        let is_free = |[x, y, z]: Vector| {
            let mut spheres =
                (0..5).map(|nth| [x, y + RADIUS + (HEIGHT - 2.0 * RADIUS) * nth as f32 / 4.0, z]);
            spheres.all(|at| {
                triangles.iter().all(|&corners| squared_distance(at, corners) > 0.999 * RADIUS * RADIUS)
            })
        };
        let strides = (dx.hypot(dz) / STRIDE).ceil();
        for share in (1..=strides as u32).map(|nth| nth as f32 / strides) {
            let at = |rise: i8| {
                [leg[0][0] + dx * share, feet[1] + f32::from(rise) * STRIDE / 8.0, leg[0][2] + dz * share]
            };
            let up = (0..=8).find(|&rise| is_free(at(rise))).ok_or(feet)?;
            feet = at((-16..up).rev().take_while(|&rise| is_free(at(rise))).last().unwrap_or(up));
        }
    }
    Ok(feet)
}

#[test]
fn a_capsule_of_two_metres_takes_every_stair_ramp_and_doorway() {
    let stacked = ("stacked stairs".to_owned(), maze("rows=1 cols=1 levels=4"));
    let features = ["braid=0.3", "weave=1", "levels=3", "levels=2 weave=1"];
    for (name, maze) in every_kind(&features).into_iter().chain([stacked]) {
        let model = Model::new(&maze, &Style::default()).unwrap();
        let meshes = model.levels.iter().flat_map(|level| [&level.floor, &level.walls]);
        let triangles: Vec<_> = meshes.flat_map(|mesh| mesh.triangles()).collect();
        let is_special = |cell| {
            let level = |cell| maze.grid().split(cell).0;
            maze.exits(cell)
                .iter()
                .any(|&to| level(to) != level(cell) || maze.grid().wall_between(cell, to).is_none())
                || maze.crossing_at(cell).is_some()
        };
        let passages =
            maze.passages().filter(|ends| name.contains("braid") || ends.iter().any(|&end| is_special(end)));
        for path in passages.flat_map(|[a, b]| [[a, b], [b, a]]) {
            let feet = push(&triangles, &model.route(&path))
                .unwrap_or_else(|at| panic!("{name}: {path:?} jams at {at:?}"));
            assert!((feet[1] - model.place(path[1])[1]).abs() < 0.1, "{name}: {path:?} ends at {feet:?}");
        }
    }
}
