//! Points and routes, against the cells' own outlines.

use hedgerow::{EdgeKind, Maze, Point, Recipe, Shape, Solver};
use hedgerow_geometry::{Overhead, Waypoint, locate, waypoints};

fn mazes() -> impl Iterator<Item = Maze> {
    let recipe = |shape| Recipe::with_rows(9).shape(shape).levels(2).seed(7);
    Shape::ALL
        .iter()
        .map(move |&shape| recipe(shape).weave(f64::from(shape != Shape::Triangle)).generate().unwrap())
}

const EVERYTHING: [Point; 2] = [[0.0; 2], [99.0; 2]];

#[test]
fn a_point_near_a_corner_is_in_its_cell_and_one_outside_in_none() {
    for maze in mazes() {
        for cell in maze.cells() {
            let (centre, level) = (maze.grid().centre(cell), maze.grid().split(cell).0);
            for edge in maze.outline(cell) {
                let point = [0, 1].map(|axis| 0.9 * edge.from[axis] + 0.1 * centre[axis]);
                assert_eq!(locate(&maze, level, point), Some(cell), "{} at {point:?}", maze.grid());
            }
        }
        for (level, point) in [(0, [-0.1, 3.0]), (0, [1e300, 3.0]), (0, [f64::NAN; 2]), (2, [3.0; 2])] {
            assert_eq!(locate(&maze, level, point), None);
        }
    }
}

#[test]
fn a_route_crosses_no_wall_and_passes_each_cell_of_its_path() {
    let side = |[a, b]: [Point; 2], c: Point| (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
    let parts = |line, [a, b]: [Point; 2]| side(line, a) != side(line, b);
    for maze in mazes() {
        let path = maze.search(Solver::Bfs).path.unwrap();
        let route: Vec<_> = waypoints(&maze, &path).collect();
        let centres = route.iter().filter(|waypoint| matches!(waypoint, Waypoint::Centre(_)));
        assert_eq!(centres.map(|centre| centre.cell().0).collect::<Vec<_>>(), path);
        for pair in route.windows(2) {
            let line = [pair[0], pair[1]].map(|waypoint| waypoint.point(&maze).unwrap());
            let walls = Overhead::new(&maze, maze.grid().split(pair[0].cell().0).0, EVERYTHING).walls;
            assert!(
                !walls.iter().any(|&wall| parts(wall, line) && parts(line, wall)),
                "{}: {pair:?}",
                maze.grid()
            );
        }
    }
}

#[test]
fn a_view_from_above_has_every_wall_and_flight_once() {
    for maze in mazes().filter(|maze| maze.grid().hub().is_none()) {
        let edges = (0..maze.grid().floor_cells() as u32).flat_map(|cell| maze.outline(cell));
        let halves: usize = edges
            .filter(|edge| edge.kind == EdgeKind::Wall)
            .map(|edge| 1 + usize::from(edge.neighbour.is_none()))
            .sum();
        let [low, high] = [0, 1].map(|level| Overhead::new(&maze, level, EVERYTHING));
        assert_eq!(
            (2 * low.walls.len(), low.up.len(), &low.up),
            (halves, maze.parts().stairs.len(), &high.down)
        );
    }
}
