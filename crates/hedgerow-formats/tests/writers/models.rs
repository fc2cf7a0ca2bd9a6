use std::collections::HashMap;

use hedgerow::{EdgeKind, Maze, Solver};
use hedgerow_formats::{
    Format, Style,
    mesh::{Model, Walker},
    to_bytes,
};

use crate::{every_kind, maze};

const WALKABLE: &[&str] = &["braid=0.3", "weave=1", "levels=3", "levels=2 weave=1", "rooms=1"];

fn model(maze: &Maze) -> Model {
    Model::new(maze, &Style::default()).unwrap()
}

fn apart(a: [f32; 3], b: [f32; 3]) -> f32 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f32>().sqrt()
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
                let [u, v] = [b, c].map(|to| [0, 1, 2].map(|axis| to[axis] - a[axis]));
                let across =
                    [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
                let agreement: f32 =
                    across.iter().zip(mesh.normals[*first as usize]).map(|(a, b)| a * b).sum();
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
