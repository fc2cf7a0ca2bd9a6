use std::collections::BTreeSet;

use hedgerow::{Action, Cell, Grid, Maze, Parts, Shape, Solver, UNREACHABLE};
use proptest::prelude::*;

use crate::{oracle::Explicit, samples::any_recipe};

/// Any kind of maze, some with passages walled up, and with its ends anywhere.
fn any_maze() -> impl Strategy<Value = Maze> {
    (any_recipe(), prop::collection::vec(any::<u32>(), 0..3), any::<[u32; 2]>()).prop_map(
        |(recipe, walls, ends)| {
            let maze = recipe.generate().unwrap();
            let (cells, open): (Vec<_>, Vec<_>) =
                (maze.cells().collect(), maze.parts().open.ones().collect());
            let mut parts = maze.into_parts();
            walls
                .iter()
                .filter_map(|&nth| open.get(nth as usize % open.len().max(1)))
                .for_each(|&wall| parts.open.clear(wall));
            [parts.start, parts.end] = ends.map(|nth| Some(cells[nth as usize % cells.len()]));
            Maze::new(parts).unwrap()
        },
    )
}

fn depth_first(maze: &Maze, path: &mut Vec<Cell>, seen: &mut BTreeSet<Cell>, cell: Cell) -> bool {
    if !seen.insert(cell) {
        return false;
    }
    path.push(cell);
    let found = Some(cell) == maze.end()
        || maze.exits(cell).into_iter().any(|next| depth_first(maze, path, seen, next));
    path.truncate(path.len() - usize::from(!found));
    found
}

proptest! {
    #![proptest_config(crate::seeded(600))]

    #[test]
    fn solvers_agree_with_a_search_of_the_explicit_graph(maze in any_maze()) {
        let (graph, start, end) = (Explicit::of(&maze), maze.start().unwrap(), maze.end().unwrap());
        let distances = graph.distances(start);
        for &solver in Solver::ALL {
            let (search, steps) = maze.search_steps(solver);
            prop_assert_eq!(&search, &maze.search(solver));
            let entered: Vec<_> = steps.iter().filter_map(|step| match step.action {
                Action::Enter => Some(step.to),
                Action::Fill => Some(step.from),
                _ => None,
            }).collect();
            prop_assert_eq!((entered.len(), entered.iter().collect::<BTreeSet<_>>().len()), (search.visited, search.visited));
            prop_assert!(steps.iter().all(|step| step.from == step.to || graph.is_path(&[step.from, step.to])));
            prop_assert!(steps.len() <= 2 * graph.passages() + graph.0.len() + 1, "{} is not linear", solver);
            let follows_walls = matches!(solver, Solver::LeftHand | Solver::RightHand);
            prop_assert_eq!(search.gave_up, follows_walls && search.path.is_none());
            match (&search.path, distances.get(&end)) {
                (None, None) if follows_walls || matches!(solver, Solver::DeadEnd | Solver::Bidirectional) => {}
                (None, None) => prop_assert_eq!(search.visited, distances.len()),
                (Some(path), Some(&shortest)) => {
                    prop_assert!(graph.is_path(path) && path[0] == start && path.last() == Some(&end));
                    prop_assert_eq!(path.iter().collect::<BTreeSet<_>>().len(), path.len());
                    let may_be_longer = follows_walls || matches!(solver, Solver::Tremaux | Solver::Greedy);
                    prop_assert!(may_be_longer || path.len() == shortest + 1);
                }
                (None, Some(_)) if follows_walls => prop_assert!(maze.stats().loops > 0),
                _ => prop_assert!(false, "{} is wrong about whether there is a path", solver),
            }
        }
        let listed = (0..maze.grid().cells() as Cell).map(|cell| distances.get(&cell).map_or(UNREACHABLE, |&d| d as u32));
        prop_assert_eq!(maze.distances(start), listed.collect::<Vec<_>>());
    }

    #[test]
    fn tremaux_is_the_recursive_search_and_walks_without_jumps(maze in any_maze()) {
        let (mut path, mut seen) = (Vec::new(), BTreeSet::new());
        let found = depth_first(&maze, &mut path, &mut seen, maze.start().unwrap());
        let (search, steps) = maze.search_steps(Solver::Tremaux);
        prop_assert_eq!((search.path, search.visited), (found.then_some(path), seen.len()));
        prop_assert!(steps.windows(2).all(|pair| pair[0].to == pair[1].from));
    }

    #[test]
    fn statistics_agree_with_the_explicit_graph(maze in any_maze()) {
        let (graph, stats) = (Explicit::of(&maze), maze.stats());
        let reaches: Vec<_> = maze.cells().map(|cell| graph.distances(cell)).collect();
        let components = reaches.iter().map(|reach| reach.keys().next()).collect::<BTreeSet<_>>().len();
        let loops = graph.passages() + components - graph.0.len();
        prop_assert_eq!((stats.cells, stats.passages, stats.components, stats.loops), (graph.0.len(), graph.passages(), components, loops));
        prop_assert_eq!(stats.perfect, graph.is_perfect());
        prop_assert_eq!(maze.dead_ends(), graph.with_degree(|degree| degree == 1));
        prop_assert_eq!((stats.dead_ends, stats.junctions), (maze.dead_ends().len(), graph.with_degree(|degree| degree > 2).len()));
        prop_assert_eq!(stats.longest_path, reaches.iter().flat_map(|reach| reach.values().copied()).max().filter(|_| loops == 0));
        prop_assert_eq!(stats.solution_length, graph.distances(maze.start().unwrap()).get(&maze.end().unwrap()).copied());
    }

    #[test]
    fn each_spot_is_the_cell_farthest_from_those_before(maze in any_maze()) {
        let graph = Explicit::of(&maze);
        let mut reaches: Vec<_> = [maze.start(), maze.end()].into_iter().flatten().map(|cell| graph.distances(cell)).collect();
        for spot in maze.spots(maze.cell_count().saturating_sub(2).min(6)).unwrap() {
            let nearest = |cell| reaches.iter().filter_map(|reach| reach.get(&cell).copied()).min().unwrap_or(usize::MAX);
            prop_assert_eq!(Some(nearest(spot)), maze.cells().map(nearest).max());
            reaches.push(graph.distances(spot));
        }
    }
}

fn drawn(rows: u64, cols: u64, corridors: &[&[Cell]], [start, end]: [Cell; 2]) -> Maze {
    let mut parts = Parts::closed(Grid::new(Shape::Square, rows, cols, 1).unwrap());
    for pair in corridors.iter().flat_map(|corridor| corridor.windows(2)) {
        parts.open.set(parts.grid.wall_between(pair[0], pair[1]).unwrap());
    }
    Maze::new(Parts { start: Some(start), end: Some(end), ..parts }).unwrap()
}

#[test]
fn tremaux_tries_left_top_bottom_right() {
    let (_, steps) = drawn(3, 3, &[&[3, 4, 5], &[1, 4, 7]], [4, 5]).search_steps(Solver::Tremaux);
    let entered: Vec<_> =
        steps.iter().filter(|step| step.action == Action::Enter).map(|step| step.to).collect();
    assert_eq!(entered, [4, 3, 1, 7, 5]);
}

fn walked(maze: &Maze, solver: Solver) -> Vec<Cell> {
    maze.search_steps(solver).1.iter().map(|step| step.to).collect()
}

#[test]
fn each_hand_keeps_to_its_own_side() {
    // From the top of a cross, heading down, the left hand is to the east.
    let cross = drawn(3, 3, &[&[3, 4, 5], &[1, 4, 7]], [1, 7]);
    assert_eq!(walked(&cross, Solver::LeftHand), [1, 4, 5, 4, 7]);
    assert_eq!(walked(&cross, Solver::RightHand), [1, 4, 3, 4, 7]);
}

#[test]
fn a_wall_follower_gives_up_on_an_end_that_is_on_an_island() {
    let ring = drawn(3, 3, &[&[0, 1, 2, 5, 8, 7, 6, 3, 0], &[1, 4]], [0, 4]);
    assert_eq!(walked(&ring, Solver::LeftHand), [0, 1, 2, 5, 8, 7, 6, 3, 0]);
    for solver in [Solver::LeftHand, Solver::RightHand] {
        let search = ring.search(solver);
        assert_eq!((search.solvable(), search.visited, &*search.verdict()), (None, 8, "gave up"));
    }
}

#[test]
fn on_every_shape_the_outer_wall_leads_from_border_to_border() {
    for (&shape, seed) in Shape::ALL.iter().flat_map(|shape| (0..20u64).map(move |seed| (shape, seed))) {
        let maze = hedgerow::Recipe::new(7, 7).shape(shape).percolation(0.4).seed(seed).generate().unwrap();
        let outermost = |&cell: &Cell| maze.outline(cell).iter().any(|edge| edge.neighbour.is_none());
        let border: Vec<_> = maze.cells().filter(outermost).collect();
        let [start, end] = [3, 11].map(|stride| border[seed as usize * stride % border.len()]);
        for solver in [Solver::LeftHand, Solver::RightHand] {
            assert!(maze.search_between(solver, start, end).path.is_some(), "{solver}, {shape}, {seed}");
        }
    }
}

#[test]
fn greedy_crosses_an_empty_room_without_a_wrong_cell() {
    let room = hedgerow::Recipe::new(9, 9).percolation(1.0).generate().unwrap();
    assert_eq!((room.search(Solver::Greedy).visited, room.search(Solver::Bfs).visited), (17, 81));
}

#[test]
fn difficulty_is_the_solution_plus_the_wrong_cells_expected_from_the_easier_end() {
    let corridors: [&[_]; 4] = [&[0, 1, 2, 3, 7, 11, 15], &[0, 4, 8, 12, 13], &[1, 5, 9], &[2, 6, 10, 14]];
    let stats = drawn(4, 4, &corridors, [0, 15]).stats();
    // Only the first wrong turn is deeper than a glance, and from the end nobody passes the start.
    assert_eq!((stats.solution_length, stats.turns, stats.difficulty), (Some(6), Some(1), Some(6)));
}

#[test]
fn the_nearest_pair_of_several_ends_is_found() {
    let maze = drawn(1, 9, &[&[0, 1, 2, 3, 4, 5, 6, 7, 8]], [0, 8]);
    assert_eq!(maze.search_nearest(&[0, 5], &[3, 8]).path, Some(vec![5, 4, 3]));
    assert_eq!(maze.search_nearest(&[], &[3]).path, None);
}

#[test]
fn a_corridor_of_a_million_cells_overflows_no_stack() {
    let maze = hedgerow::Recipe::new(1, 1_000_000).generate().unwrap();
    assert!(Solver::ALL.iter().all(|&solver| maze.search(solver).steps() == Some(999_999)));
}
