use std::collections::HashMap;

use hedgerow::{EdgeKind, Maze, Solver};
use hedgerow_formats::{
    Format, Style,
    mesh::{Material, Mesh, Model, Pieces, Walker},
    to_bytes,
};

use crate::{
    every_kind, maze,
    space::{apart, cross, dot, minus},
};

const WALKABLE: &[&str] = &["braid=0.3", "weave=1", "levels=3", "levels=2 weave=1", "rooms=1"];

pub fn model(maze: &Maze) -> Model {
    Model::new(maze, &Style::default()).unwrap()
}

#[test]
fn a_walker_can_take_every_passage_both_ways() {
    let stacked = ("stacked stairs".to_owned(), maze("rows=1 cols=1 levels=4"));
    for (name, maze) in every_kind(WALKABLE).into_iter().chain([stacked]) {
        let model = model(&maze);
        let walker = Walker::new(&model);
        for path in maze.passages().flat_map(|[a, b]| [[a, b], [b, a]]) {
            let mut feet = model.place(path[0]);
            for goal in model.route(&path) {
                feet = walker.step(feet, [goal[0] - feet[0], goal[2] - feet[2]]);
            }
            assert!(apart(feet, model.place(path[1])) < 0.05, "{name}: {path:?} ends at {feet:?}");
        }
    }
}

#[test]
fn walls_parapets_and_doors_stop_a_walker() {
    for (name, maze) in every_kind(WALKABLE) {
        let model = model(&maze);
        let (walker, size) = (Walker::new(&model), model.dimensions);
        let has_stairs = |cell: u32| {
            maze.exits(cell).iter().any(|&to| maze.grid().split(to).0 != maze.grid().split(cell).0)
        };
        for cell in maze.cells().filter(|&cell| !has_stairs(cell)) {
            let from = model.place(cell);
            for edge in maze
                .outline(cell)
                .iter()
                .filter(|edge| !matches!(edge.kind, EdgeKind::Passage | EdgeKind::Tunnel))
            {
                let by = [0, 1].map(|axis| {
                    ((edge.from[axis] + edge.to[axis]) / 2.0 * size.cell) as f32 - from[2 * axis]
                });
                let feet = walker.step(from, by.map(|part| 1.5 * part));
                let allowed = by[0].hypot(by[1])
                    + if edge.kind == EdgeKind::Door { size.wall as f32 / 2.0 } else { 0.0 };
                let gone = ((feet[0] - from[0]) * by[0] + (feet[2] - from[2]) * by[1]) / by[0].hypot(by[1]);
                assert!(
                    0.0 < gone && gone < 1.2 * allowed,
                    "{name}: from {cell} through {edge:?} to {feet:?}"
                );
            }
        }
    }
}

#[test]
fn an_open_hall_has_no_pillars() {
    let model = model(&maze("rows=4 percolation=1"));
    let feet = Walker::new(&model).step(model.place(0), [6.0, 6.0]);
    assert!(apart(feet, model.place(15)) < 0.01, "{feet:?}");
}

#[test]
fn a_tunnel_passes_under_its_bridge_with_headroom() {
    let maze = maze("rows=9 weave=1");
    let (model, crossing) = (model(&maze), maze.parts().crossings[0]);
    let (walker, [x, deck, z]) = (Walker::new(&model), model.place(crossing.cell));
    assert_eq!(walker.floor_at([x, deck, z]), Some(deck));
    assert!(deck - walker.floor_at([x, -1.0, z]).unwrap() > 2.0);
    assert_eq!(walker.floor_at([-5.0, 0.0, z]), None);
}

#[test]
fn every_triangle_has_an_area_and_faces_the_way_of_its_normal() {
    for (name, maze) in every_kind(WALKABLE) {
        for mesh in model(&maze).levels.iter().flat_map(|level| [&level.floor, &level.walls]) {
            for ([a, b, c], first) in mesh.triangles().zip(mesh.indices.iter().step_by(3)) {
                let agreement = dot(cross(minus(b, a), minus(c, a)), mesh.normals[*first as usize]);
                assert!(agreement > 1e-7, "{name}: {:?}", [a, b, c]);
            }
        }
    }
}

#[test]
fn in_an_stl_each_edge_is_walked_once_each_way() {
    let small = ["rows=1", "rows=1 shape=circle", "rows=1 cols=5 shape=triangle", "rows=99 window=3,4,6,7"];
    let small = small.map(|options| (options.to_owned(), maze(options)));
    for (name, maze) in every_kind(&["braid=1", "weave=1", "rooms=1"]).into_iter().chain(small) {
        for wall in ["0.4mm", "1.6mm", "5mm"] {
            let stl =
                to_bytes(&maze, Format::Stl, &Style::default().set("wall-width", wall).unwrap()).unwrap();
            let mut edges = HashMap::new();
            for corners in stl[84..].chunks(50).map(|facet| facet[12..48].as_chunks::<12>().0) {
                (0..3).for_each(|nth| *edges.entry([corners[nth], corners[(nth + 1) % 3]]).or_insert(0) += 1);
            }
            assert!(edges.len() > 30);
            assert!(
                edges.iter().all(|(&[a, b], &count)| count == 1 && edges.contains_key(&[b, a])),
                "{name}, {wall}"
            );
        }
    }
}

#[test]
fn a_route_up_the_levels_ends_on_the_top_floor() {
    let maze = maze("rows=6 levels=3");
    let model = model(&maze);
    let route = model.route(&maze.search(Solver::Bfs).path.unwrap());
    assert_eq!([route[0], route[route.len() - 1]], [[3.0, 0.0, 3.0], [33.0, 5.4, 33.0]]);
}

/// The height of the highest face over a point that looks up.
fn height_at(triangles: &[[[f32; 3]; 3]], [x, z]: [f32; 2]) -> Option<f32> {
    let height = |&[a, b, c]: &[[f32; 3]; 3]| {
        let area = |p: [f32; 3], q: [f32; 3]| (q[0] - x) * (p[2] - z) - (p[0] - x) * (q[2] - z);
        let weights = [area(b, c), area(c, a), area(a, b)];
        let whole: f32 = weights.iter().sum();
        (whole > 1e-6 && weights.iter().all(|&weight| weight >= -1e-6))
            .then(|| (weights[0] * a[1] + weights[1] * b[1] + weights[2] * c[1]) / whole)
    };
    triangles.iter().filter_map(height).reduce(f32::max)
}

fn triangles_of(pieces: &Pieces) -> Vec<[[f32; 3]; 3]> {
    let mut triangles = Vec::new();
    for material in [Material::Floor, Material::Wall] {
        let mut gather = |piece: &Mesh| {
            triangles.extend(piece.triangles());
            Ok(())
        };
        pieces.each(0, material, &mut gather).unwrap();
    }
    triangles
}

/// How far a level ray goes, in whole millimetres, before it meets the front of a face.
fn range(triangles: &[[[f32; 3]; 3]], from: [f32; 3], axis: usize, sign: f32) -> Option<i32> {
    let turned =
        |at: [f32; 3]| [sign * at[2 - axis] * if axis == 0 { -1.0 } else { 1.0 }, -sign * at[axis], at[1]];
    let turned_all: Vec<_> = triangles.iter().map(|corners| corners.map(turned)).collect();
    let [x, y, z] = turned(from);
    let ahead: Vec<_> = turned_all.into_iter().filter(|corners| corners[0][1] < y).collect();
    height_at(&ahead, [x, z]).map(|hit| ((y - hit) * 1000.0).round() as i32)
}

#[test]
fn merged_squares_look_like_the_solid_that_is_built_cell_by_cell() {
    let window = ("window".to_owned(), maze("rows=99 window=3,4,6,7"));
    let kinds = every_kind(&["braid=0.5", "weave=1", "rooms=2", "percolation=0.6"]);
    for (name, maze) in kinds.into_iter().filter(|(name, _)| name.contains("square")).chain([window]) {
        let mut size = model(&maze).dimensions;
        let solid = triangles_of(&Pieces::for_print(&maze, size).unwrap());
        for longest in [1, 4, u32::MAX] {
            size.longest_run = longest;
            let merged = triangles_of(&Pieces::for_game(&maze, size, u64::MAX).unwrap());
            let widest = |[a, b, c]: &[[f32; 3]; 3]| {
                [0, 2].map(|axis| (a[axis] - b[axis]).abs().max((a[axis] - c[axis]).abs()))
            };
            assert!(
                merged
                    .iter()
                    .flat_map(widest)
                    .all(|span| f64::from(span) < f64::from(longest) * size.cell + size.wall + 1e-3)
            );
            // Within each quarter of every post, and on either side of every cell's middle.
            let along = |cells: u32| {
                (0..=cells).flat_map(|nth| {
                    [-0.03, 0.04, 0.45].map(|part| ((f64::from(nth) + part) * size.cell) as f32)
                })
            };
            for (x, z) in
                along(maze.grid().cols()).flat_map(|x| along(maze.grid().rows()).map(move |z| (x, z)))
            {
                let [expected, found] =
                    [&solid, &merged].map(|all| height_at(all, [x, z]).map(|y| (y * 100.0).round()));
                assert_eq!(found, expected, "{name}, runs of {longest}, above {x}, {z}");
                for (axis, sign) in [(0, 1.0), (0, -1.0), (2, 1.0), (2, -1.0)] {
                    if longest > 1 && expected.is_none_or(|y| y < 200.0) {
                        let [expected, found] =
                            [&solid, &merged].map(|all| range(all, [x, 2.4, z], axis, sign));
                        assert_eq!(
                            found, expected,
                            "{name}, runs of {longest}, from {x}, {z} along {sign} {axis}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_glb_of_squares_is_lean_in_one_primitive_and_in_several() {
    for side in [30, 120] {
        let glb = to_bytes(&maze(&format!("rows={side}")), Format::Glb, &Style::default()).unwrap();
        assert!(glb.len() <= 250 * side * side, "{} at {side}", glb.len() / (side * side));
    }
}

#[test]
fn a_print_is_sunk_at_its_start_and_its_end_and_nowhere_else() {
    for (name, maze) in every_kind(&["braid=0.3"]) {
        let size = hedgerow_formats::mesh::Dimensions::for_print(maze.footprint(), Default::default(), None);
        let triangles = triangles_of(&Pieces::for_print(&maze, size).unwrap());
        for cell in maze.cells() {
            let [x, z] = maze.grid().centre(cell).map(|part| (part * size.cell) as f32);
            let depth = -height_at(&triangles, [x + 0.01, z + 0.02]).unwrap();
            let is_marked = [maze.start(), maze.end()].contains(&Some(cell));
            assert!(
                if is_marked { (0.5..1.3).contains(&depth) } else { depth == 0.0 },
                "{name}: {depth} at {cell}"
            );
        }
        // Only the underside looks down, so no triangle round a dimple is folded over.
        let looks_down =
            |[a, b, c]: &&[[f32; 3]; 3]| (b[0] - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (b[2] - a[2]) > 1e-4;
        assert!(triangles.iter().filter(looks_down).flatten().all(|corner| corner[1] == -2.0), "{name}");
    }
}
