//! Models of mazes that wrap, or cover a cylinder, a cube or a sphere.

use std::{collections::HashMap, f64::consts::PI};

use hedgerow::{Edge, Maze, Opening, Point};
use hedgerow_formats::{
    Format, Style,
    mesh::{Model, Walker},
    to_bytes,
};

use crate::{
    maze,
    models::model,
    space::{Vector, apart, cross, dot, minus},
};

/// Each surface, from its least size up, with and without posts that stand alone.
fn bodies() -> impl Iterator<Item = (String, Maze)> {
    let sizes = [
        "cylinder rows=1 cols=3",
        "cylinder rows=4 cols=9",
        "cube rows=1",
        "cube rows=4",
        "sphere rows=1",
        "sphere rows=5",
    ];
    let twists = |size| ["braid=0", "percolation=0.6"].map(|twist| format!("surface={size} {twist}"));
    sizes.into_iter().flat_map(twists).map(|options| (options.clone(), maze(&options)))
}

/// Whether the line between two places passes through a triangle.
fn pierces([from, to]: [Vector; 2], corners: [Vector; 3]) -> bool {
    let [a, b, c] = corners.map(|corner| minus(corner, from));
    let (way, normal) = (minus(to, from), cross(minus(b, a), minus(c, a)));
    let turns = [[a, b], [b, c], [c, a]].map(|[p, q]| dot(way, cross(p, q)) * dot(way, normal).signum());
    (0.0..=1.0).contains(&(dot(a, normal) / dot(way, normal))) && turns.iter().all(|&turn| turn > -1e-6)
}

fn ends_of(maze: &Maze, Opening { cell, side }: Opening) -> [Point; 2] {
    let edge = maze.outline(cell).into_iter().find(|edge| edge.side == side).unwrap();
    [edge.from, edge.to]
}

fn stl(maze: &Maze, options: &[(&str, &str)]) -> Vec<[Vector; 3]> {
    let style = options.iter().fold(Style::default(), |style, (name, value)| style.set(name, value).unwrap());
    let numbers =
        |facet: &[u8]| Vec::from_iter(facet[12..48].as_chunks().0.iter().map(|&n| f32::from_le_bytes(n)));
    let bytes = to_bytes(maze, Format::Stl, &style).unwrap();
    bytes[84..].chunks(50).map(|facet| numbers(facet).as_chunks().0.try_into().unwrap()).collect()
}

#[test]
fn the_two_sides_of_every_join_are_one_line_on_the_body() {
    for (name, maze) in bodies() {
        let body = model(&maze).body().unwrap();
        assert!(!maze.grid().joins().is_empty());
        for [[a, b], [c, d]] in maze.grid().joins().into_iter().map(|sides| sides.map(|s| ends_of(&maze, s)))
        {
            for (share, height) in [(0.0, 0.0), (0.25, 0.5), (0.5, 0.0), (1.0, 1.0)] {
                let along = |from: Point, to: Point| [0, 1].map(|n| from[n] + share * (to[n] - from[n]));
                let [here, there] = [along(a, b), along(d, c)].map(|at| body.pose(at, height).position);
                assert_eq!(here, there, "{name}: {a:?} and {d:?}");
            }
        }
    }
}

#[test]
fn the_line_between_two_neighbours_is_unbroken_and_meets_a_wall_only_where_there_is_no_passage() {
    for (name, maze) in bodies() {
        let model = model(&maze);
        let walls: Vec<_> = model.levels[0].walls.triangles().collect();
        for cell in maze.cells() {
            for next in maze.outline(cell).iter().filter_map(Edge::beyond) {
                let [line] = &model.lines(&[cell, next], 0.3)[..] else { panic!("{name}: several lines") };
                assert!(line.windows(2).all(|step| apart(step[0], step[1]) < 1.2), "{name}: {line:?}");
                for (end, cell) in [(line[0], cell), (line[line.len() - 1], next)] {
                    assert!((apart(end, model.place(cell)) - 0.3).abs() < 1e-4, "{name}: {cell}");
                }
                let is_barred = |step: &[Vector]| walls.iter().any(|&wall| pierces([step[0], step[1]], wall));
                assert_eq!(
                    line.windows(2).any(is_barred),
                    !maze.exits(cell).contains(&next),
                    "{name}: {cell} to {next}"
                );
            }
        }
    }
}

#[test]
fn a_place_on_a_body_leads_back_to_its_point_and_stands_upright() {
    for (name, maze) in bodies() {
        let model = model(&maze);
        let body = model.body().unwrap();
        for cell in maze.cells() {
            assert_eq!(model.locate(model.place(cell).map(f64::from)), Some((cell, false)), "{name}");
            let [x, y] = maze.grid().centre(cell);
            for at in [[x + 0.47, y - 0.43], [x - 0.2, y + 0.45]] {
                let (pose, floor) = (body.pose(at, 1.0), body.pose(at, 0.0).position);
                let (found, height) = body.flatten(pose.position.map(f64::from));
                assert!(
                    (found[0] - at[0]).hypot(found[1] - at[1]) + (height - 1.0).abs() < 1e-4,
                    "{name}: {at:?}"
                );
                let [i, j, k, w] = pose.rotation;
                let across = [1.0 - 2.0 * (j * j + k * k), 2.0 * (i * j + k * w), 2.0 * (i * k - j * w)];
                let up = [2.0 * (i * j - k * w), 1.0 - 2.0 * (i * i + k * k), 2.0 * (j * k + i * w)];
                assert!(apart(up, minus(pose.position, floor)) < 1e-4, "{name}: {at:?}");
                let onward = minus(body.pose([at[0] + 0.01, at[1]], 0.0).position, floor);
                assert!(dot(across, onward) > 0.95 * apart(onward, [0.0; 3]), "{name}: {at:?}");
            }
        }
    }
}

#[test]
fn a_print_is_closed_and_no_triangle_is_without_area() {
    for (name, maze) in bodies().chain([("wrap".into(), maze("rows=4 wrap=both"))]) {
        for wall in ["0.4mm", "2mm", "9mm"] {
            let mut edges = HashMap::new();
            for [a, b, c] in stl(&maze, &[("wall-width", wall)]) {
                assert!(apart(cross(minus(b, a), minus(c, a)), [0.0; 3]) > 1e-6, "{name}, {wall}");
                for edge in [[a, b], [b, c], [c, a]] {
                    *edges.entry(edge.map(|end| end.map(f32::to_bits))).or_insert(0) += 1;
                }
            }
            let is_closed = edges.iter().all(|(&[a, b], &count)| count == 1 && edges.contains_key(&[b, a]));
            assert!(edges.len() > 30 && is_closed, "{name}, {wall}");
        }
    }
}

#[test]
fn a_print_with_no_inner_walls_has_the_volume_of_its_body() {
    let (tube, ball) = (120.0 / (2.0 * PI), 160.0 / (2.0 * PI));
    let ring = |from: f64, to: f64, length: f64| PI * (to * to - from * from) * length;
    for (options, expected) in [
        ("cube rows=4", 40f64.powi(3)),
        ("sphere rows=4", 4.0 / 3.0 * PI * ball.powi(3)),
        ("cylinder rows=3 cols=12", ring(tube - 2.0, tube, 32.0) + ring(tube, tube + 4.0, 4.0)),
    ] {
        let maze = maze(&format!("surface={options} percolation=1"));
        let volume = |marks| {
            let solid = stl(&maze, &[("marks", marks), ("closed", "true")]);
            solid.iter().map(|&[a, b, c]| f64::from(dot(a, cross(b, c))) / 6.0).sum::<f64>()
        };
        assert!((volume("false") / expected - 1.0).abs() < 0.005, "{options}: {}", volume("false"));
        assert!((10.0..60.0).contains(&(volume("false") - volume("true"))), "{options}: two dimples");
    }
}

#[test]
fn every_triangle_of_a_body_faces_the_way_of_its_normals() {
    for (name, maze) in bodies() {
        let model = model(&maze);
        let marks = [maze.start(), maze.end()].map(|cell| model.mark(cell.unwrap()).unwrap());
        for mesh in [&model.levels[0].floor, &model.levels[0].walls, &marks[0], &marks[1]] {
            for ([a, b, c], corners) in mesh.triangles().zip(mesh.indices.chunks(3)) {
                let facing = cross(minus(b, a), minus(c, a));
                let agrees =
                    |&nth: &u32| dot(facing, mesh.normals[nth as usize]) > 0.5 * apart(facing, [0.0; 3]);
                assert!(corners.iter().all(agrees), "{name}: {:?}", [a, b, c]);
            }
        }
    }
}

#[test]
fn a_tube_thicker_than_its_radius_is_refused() {
    let style = Style::default().set("base", "5mm").unwrap();
    let refusal = to_bytes(&maze("surface=cylinder rows=2 cols=3"), Format::Stl, &style).unwrap_err();
    assert_eq!(refusal.option(), Some("base"));
    assert!(to_bytes(&maze("surface=cylinder rows=2 cols=4"), Format::Stl, &style).is_ok());
}

#[test]
fn a_walker_leaves_by_one_edge_and_comes_in_opposite_where_there_is_a_passage() {
    for wrap in ["cols", "rows", "both"] {
        let maze = maze(&format!("rows=5 cols=7 wrap={wrap} braid=1"));
        let model = Model::new(&maze, &Style::default()).unwrap();
        let walker = Walker::from_words(&Walker::new(&model).to_words(), model.dimensions).unwrap();
        let mut passed = 0;
        for [from, to] in maze.grid().joins().into_iter().flat_map(|[a, b]| [[a, b], [b, a]]) {
            let by = [[-2.0, 0.0], [0.0, -2.0], [0.0, 2.0], [2.0, 0.0]][from.side];
            let feet = walker.step(model.place(from.cell), by);
            if maze.exits(from.cell).contains(&to.cell) {
                assert!(apart(feet, model.place(to.cell)) < 0.01, "{wrap}: {from:?} to {feet:?}");
                let lines = model.lines(&[from.cell, to.cell], 0.0);
                assert_eq!(Vec::from_iter(lines.iter().map(|line| apart(line[0], line[1]))), [1.0, 1.0]);
                passed += 1;
            } else {
                assert_eq!(model.locate(feet.map(f64::from)), Some((from.cell, false)), "{wrap}");
            }
        }
        assert!(passed > 1);
    }
}
