//! Mazes that wrap or cover a surface, against where their cells lie in space.

use hedgerow::{Algorithm, Cell, EdgeKind, Ends, Grid, Maze, Opening, Recipe, Solver, Surface, Wrap};

fn recipes() -> Vec<Recipe> {
    let sizes = [(3, 3), (4, 7), (9, 6)];
    let wrapped =
        Wrap::ALL.iter().flat_map(|&wrap| sizes.map(|(rows, cols)| Recipe::new(rows, cols).wrap(wrap)));
    let cylinders = [1, 5].map(|rows| Recipe::new(rows, 8).surface(Surface::Cylinder));
    let cubes = [1, 2, 5].map(|side| Recipe::with_rows(side).surface(Surface::Cube));
    wrapped.chain(cylinders).chain(cubes).chain([Recipe::with_rows(4).surface(Surface::Sphere)]).collect()
}

/// A point of a cell of a cube, in half cells from the cube's centre, by the faces' own axes.
fn in_space(grid: Grid, cell: Cell, [x, y]: [f64; 2]) -> [i64; 3] {
    let (face, n) = (grid.face_of(cell).unwrap(), i64::from(grid.face_side().unwrap()));
    let [across, down] =
        [(x, face.left), (y, face.top)].map(|(at, first)| (2.0 * at) as i64 - 2 * i64::from(first) - n);
    [0, 1, 2].map(|axis| {
        [(face.outward, n), (face.across, across), (face.down, down)]
            .iter()
            .map(|(way, by)| i64::from(way[axis]) * by)
            .sum()
    })
}

/// Whether two cells share a side, worked out with no use of the topology.
fn touch(maze: &Maze, a: Cell, b: Cell) -> bool {
    let grid = maze.grid();
    if grid.face_side().is_some() {
        let corners = |cell| maze.outline(cell).into_iter().map(move |edge| in_space(grid, cell, edge.from));
        return corners(a).filter(|&corner| corners(b).any(|other| other == corner)).count() == 2;
    }
    let (a, b) = (grid.position(a), grid.position(b));
    let apart = |a: u32, b: u32, all: u32, wraps: bool| {
        if wraps { a.abs_diff(b).min(all - a.abs_diff(b)) } else { a.abs_diff(b) }
    };
    let (rows, cols) =
        (matches!(grid.wrap(), Some(Wrap::Rows | Wrap::Both)), grid.wrap() != Some(Wrap::Rows));
    apart(a.row, b.row, grid.rows(), rows) + apart(a.col, b.col, grid.cols(), cols) == 1
}

#[test]
fn a_wall_parts_each_two_cells_that_touch_and_no_others() {
    for recipe in recipes() {
        let maze = recipe.seed(1).generate().unwrap();
        let (grid, mut pairs) = (maze.grid(), 0);
        for (a, b) in maze.cells().flat_map(|a| maze.cells().map(move |b| (a, b))) {
            let cells = grid.wall_between(a, b).map(|wall| grid.parted_by(wall).unwrap());
            assert_eq!(cells, touch(&maze, a, b).then_some([a.min(b), a.max(b)]), "{grid}: {a}, {b}");
            pairs += usize::from(cells.is_some());
        }
        assert_eq!((0..grid.walls()).filter_map(|wall| grid.parted_by(wall)).count(), pairs / 2, "{grid}");
    }
}

#[test]
fn a_cube_has_six_faces_of_cells_with_four_neighbours_each() {
    for n in 1..8 {
        let open = Recipe::with_rows(n).surface(Surface::Cube).percolation(1.0).generate().unwrap();
        assert_eq!(open.cell_count() as u64, 6 * n * n);
        assert!(open.cells().all(|cell| open.exits(cell).len() == 4) && open.border().is_empty());
        assert_eq!(open.grid().joins().len() as u64, 7 * n);
    }
}

#[test]
fn the_two_sides_of_a_join_are_one_edge_of_the_cube() {
    let maze = Recipe::with_rows(5).surface(Surface::Cube).seed(3).generate().unwrap();
    let edge = |at: Opening| maze.outline(at.cell).into_iter().find(|edge| edge.side == at.side).unwrap();
    for [a, b] in maze.grid().joins() {
        let ends = |at: Opening| [edge(at).from, edge(at).to].map(|end| in_space(maze.grid(), at.cell, end));
        assert_eq!(ends(a), [ends(b)[1], ends(b)[0]]);
        assert_eq!([edge(a).across, edge(b).across], [Some(b), Some(a)]);
        let kind = if maze.exits(a.cell).contains(&b.cell) { EdgeKind::Gap } else { EdgeKind::Wall };
        assert_eq!([edge(a).kind, edge(b).kind], [kind; 2]);
    }
}

#[test]
fn every_algorithm_without_rows_makes_a_perfect_maze_that_every_solver_solves() {
    for (recipe, &algorithm) in
        recipes().iter().flat_map(|recipe| Algorithm::ALL.iter().map(move |a| (recipe, a)))
    {
        let made = recipe.clone().algorithm(algorithm).seed(5).generate();
        if algorithm.needs_rows() {
            assert_eq!(made.unwrap_err().option(), Some("algorithm"));
            continue;
        }
        let maze = made.unwrap();
        assert!(maze.stats().perfect && Maze::new(maze.parts().clone()).is_ok(), "{recipe:?} {algorithm}");
        assert_eq!(Recipe::from_id(&maze.id().unwrap()).unwrap().generate().unwrap(), maze);
        let path = maze.search(Solver::Bfs).path;
        assert!(path.is_some() && Solver::ALL.iter().all(|&solver| maze.search(solver).path == path));
    }
}

#[test]
fn the_estimate_of_a_star_is_never_too_high_and_the_usual_ends_are_opposite() {
    for recipe in recipes() {
        let open = recipe.percolation(1.0).generate().unwrap();
        let (start, end) = (open.start().unwrap(), open.end().unwrap());
        for from in open.cells() {
            let distances = open.distances(from);
            assert!(open.cells().all(|to| open.least_moves(from, to) <= distances[to as usize]));
        }
        let distances = open.distances(start);
        assert_eq!(open.cells().map(|cell| distances[cell as usize]).max(), Some(distances[end as usize]));
    }
}

#[test]
fn passages_are_as_frequent_across_a_join_as_anywhere() {
    for recipe in [Recipe::new(12, 12).wrap(Wrap::Both), Recipe::with_rows(12).surface(Surface::Cube)] {
        for algorithm in [Algorithm::Kruskal, Algorithm::Wilson, Algorithm::Backtracker] {
            let mazes =
                (0..100u64).map(|seed| recipe.clone().algorithm(algorithm).seed(seed).generate().unwrap());
            let open: usize = mazes.map(|maze| maze.parts().open_joins().len()).sum();
            // Each cell has two walls of its own, and the tree opens one.
            let share = open as f64 / (100 * recipe.grid().unwrap().joins().len()) as f64;
            assert!((share - 0.5).abs() < 0.03, "{algorithm}: {share}");
        }
    }
}

#[test]
fn farthest_ends_go_from_rim_to_rim_or_are_the_longest_walk() {
    for recipe in recipes() {
        let maze = recipe.ends(Ends::Farthest).seed(2).generate().unwrap();
        let (grid, stats) = (maze.grid(), maze.stats());
        let rim = |last: bool| {
            let is_on = move |&cell: &Cell| match grid.joined_edges() {
                [false, _] => grid.position(cell).row == u32::from(last) * (grid.rows() - 1),
                [_, false] => grid.position(cell).col == u32::from(last) * (grid.cols() - 1),
                _ => true,
            };
            maze.cells().filter(is_on)
        };
        let longest = rim(false).flat_map(|from| {
            let distances = maze.distances(from);
            rim(true).map(move |to| distances[to as usize] as usize)
        });
        assert_eq!(stats.solution_length, longest.max(), "{grid}");
    }
}

#[test]
fn a_way_round_a_cube_has_no_turn_at_its_edges() {
    let open = Recipe::with_rows(5).surface(Surface::Cube).percolation(1.0);
    // From the middle of the top to that of the left face, and across the join of the belt.
    for (start, end) in [((2, 7), (7, 2)), ((7, 1), (7, 18))] {
        assert_eq!(open.clone().start(start).end(end).generate().unwrap().stats().turns, Some(0));
    }
}

#[test]
fn designs_keys_rooms_and_loops_work_across_joins() {
    for recipe in [
        Recipe::new(16, 16).wrap(Wrap::Both),
        Recipe::new(12, 20).surface(Surface::Cylinder),
        Recipe::with_rows(7).surface(Surface::Sphere),
    ] {
        let stats =
            |name, value| recipe.clone().seed(4).set(name, value).unwrap().generate().unwrap().stats();
        let [easy, hard] = ["1", "10"].map(|level| stats("difficulty", level));
        let [few, many] =
            [&easy, &hard].map(|it| it.difficulty.unwrap() as usize - it.solution_length.unwrap());
        assert!(easy.perfect && hard.perfect && few < easy.cells / 20 && many > hard.cells / 3);
        assert!(stats("length", "80").solution_length.unwrap().abs_diff(80) <= 4);
        assert_eq!(stats("braid", "1").dead_ends, 0);
        assert_eq!([stats("keys", "2").solvable, stats("ends", "random").solvable], [Some(true); 2]);
        assert!(stats("rooms", "3").loops >= 3 && stats("rooms", "3").components == 1);
    }
}

#[test]
fn what_cannot_combine_is_refused_by_name() {
    let (cube, wrapped) =
        (|| Recipe::with_rows(6).surface(Surface::Cube), || Recipe::new(6, 6).wrap(Wrap::Both));
    let refused = [
        (cube().levels(2), "one level"),
        (Recipe::with_rows(30_000).surface(Surface::Cube), "a cube of side 30000 needs"),
        (Recipe::with_rows(20_000).surface(Surface::Sphere), "a sphere of side 20000 needs"),
        (cube().shape(hedgerow::Shape::Hex), "joins squares"),
        (cube().wrap(Wrap::Cols), "joins its own edges"),
        (cube().bias(0.5), "one way across"),
        (cube().ends(Ends::Centre), "a border and a middle"),
        (cube().start((0, 0)), "row 0 has columns 6 to 11"),
        (cube().end((18, 6)), "its last row is 17"),
        (Recipe::new(6, 8).surface(Surface::Sphere), "square faces"),
        (Recipe::with_rows(1 << 31).surface(Surface::Cube), "too large"),
        (Recipe::new(6, 2).surface(Surface::Cylinder), "at least 3 columns"),
        (Recipe::new(2, 6).wrap(Wrap::Rows), "at least 3 rows"),
        (wrapped().weave(0.5), "bridges"),
        (wrapped().mask(crate::samples::pieces()), "a mask"),
        (wrapped().solution_mask(crate::samples::pieces()), "draws a picture"),
        (wrapped().window("0,0,3,3".parse().unwrap()), "needs the whole maze"),
        (Recipe::new(16, 16).wrap(Wrap::Both).contest(true), "contest"),
    ];
    for (recipe, reason) in refused {
        let error = recipe.generate().unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
