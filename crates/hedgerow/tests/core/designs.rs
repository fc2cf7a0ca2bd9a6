//! Designed mazes, against a walker that is simulated here, and not worked out as in the library.

use std::collections::HashSet;

use hedgerow::{
    Algorithm, Cell, Difficulty, Ends, Graph, Length, Mask, Maze, Recipe, Shape, Solver, random::Stream,
};

fn path(maze: &Maze) -> Vec<Cell> {
    maze.search(Solver::Bfs).path.unwrap()
}

/// The mean of the wrong cells entered, from the easier end, by a person who misjudges distances.
fn misled(maze: &Maze) -> f64 {
    let (path, mut random) = (path(maze), Stream::new(1));
    let far = |a, b| {
        let [[x, y], [u, v]] = [a, b].map(|cell| maze.grid().centre(cell));
        (x - u).hypot(y - v)
    };
    fn goes_on(maze: &Maze, from: Cell, cell: Cell, more: u32) -> bool {
        more == 0
            || maze.exits(cell).into_iter().any(|next| next != from && goes_on(maze, cell, next, more - 1))
    }
    let right: HashSet<_> = path.iter().collect();
    let mut walk = |start, goal| {
        let (mut stack, mut wrong) = (vec![(0.0, start, start)], 0.0);
        while let Some((_, from, cell)) = stack.pop().filter(|way| way.2 != goal) {
            wrong += f64::from(!right.contains(&cell));
            let ways = maze
                .exits(cell)
                .into_iter()
                .filter(|&way| way != from && (right.contains(&way) || goes_on(maze, cell, way, 3)));
            let mut doubt = || (0..6).map(|_| random.below(1000) as f64 / 1000.0).sum::<f64>();
            let first = stack.len();
            stack.extend(ways.map(|way| (far(way, goal) + doubt(), cell, way)));
            stack[first..].sort_by(|a: &(f64, _, _), b| b.0.total_cmp(&a.0));
        }
        wrong
    };
    let [start, end] = [path[0], path[path.len() - 1]];
    let [forward, backward] =
        [[start, end], [end, start]].map(|[a, b]| (0..60).map(|_| walk(a, b)).sum::<f64>() / 60.0);
    forward.min(backward)
}

fn median(recipe: &Recipe, measure: impl Fn(&Maze) -> f64) -> f64 {
    let mut values: Vec<_> =
        (0..5).map(|seed| measure(&recipe.clone().seed(seed).generate().unwrap())).collect();
    values.sort_by(f64::total_cmp);
    values[2]
}

#[test]
fn each_level_misleads_more_than_the_one_before() {
    let wrong: Vec<_> =
        Difficulty::ALL.iter().map(|&level| median(&Recipe::new(30, 22).difficulty(level), misled)).collect();
    assert!(wrong.is_sorted_by(|a, b| a < b) && wrong[1] <= 15.0 && wrong[9] >= 260.0, "{wrong:?}");
}

#[test]
fn the_hardest_level_misleads_four_times_as_far_as_chance_on_every_shape() {
    for &shape in Shape::ALL {
        let plain =
            if shape.has_columns() { Recipe::new(26, 26) } else { Recipe::with_rows(15) }.shape(shape);
        let hardest = plain.clone().difficulty(Difficulty::Extreme);
        assert!(median(&hardest, misled) > 4.0 * median(&plain, misled), "{shape}");
        assert!(
            median(&hardest, |maze| path(maze).len() as f64 / maze.cell_count() as f64) > 0.15,
            "{shape}"
        );
    }
}

#[test]
fn the_statistic_is_the_moves_that_the_walker_makes() {
    let plain = Recipe::new(24, 24).seed(3);
    for recipe in
        [plain.clone().algorithm(Algorithm::Backtracker), plain.clone().difficulty(Difficulty::Hard), plain]
    {
        let maze = recipe.generate().unwrap();
        let (walked, stated) =
            (path(&maze).len() as f64 - 1.0 + misled(&maze), maze.stats().difficulty.unwrap() as f64);
        assert!((stated / walked - 1.0).abs() < 0.15, "{stated} against {walked}");
    }
    let hall = Recipe::new(20, 20).percolation(1.0).generate().unwrap().stats();
    assert!((38..50).contains(&hall.difficulty.unwrap()), "{hall:?}");
}

#[test]
fn a_design_keeps_its_levels_crossings_rooms_and_mask_and_has_an_id() {
    for &shape in Shape::ALL {
        for (option, value) in [
            ("levels", "3"),
            ("weave", "1"),
            ("rooms", "2"),
            ("braid", "0.3"),
            ("ends", "farthest"),
            ("ends", "random"),
        ] {
            let plain = Recipe::with_rows(12).shape(shape).seed(5).set(option, value).unwrap();
            for plain in [plain.clone().mask(crate::samples::pieces()), plain] {
                let Ok(before) = plain.generate() else { continue };
                let maze = plain.difficulty(Difficulty::Seven).generate().unwrap();
                let (old, new, stats) =
                    (before.parts(), Maze::new(maze.parts().clone()).unwrap().into_parts(), maze.stats());
                assert!(
                    stats.components == 1 && (option == "braid" || stats.loops == before.stats().loops),
                    "{shape} {option}"
                );
                assert!(
                    old.rooms == new.rooms
                        && old.inside == new.inside
                        && (old.start, old.end) == (new.start, new.end)
                );
                assert!(
                    2 * new.crossings.len() >= old.crossings.len()
                        && 2 * new.stairs.len() >= old.stairs.len()
                );
                assert!(
                    maze.id().map_or(old.inside.is_some(), |id| id
                        .parse::<Recipe>()
                        .unwrap()
                        .generate()
                        .unwrap()
                        == maze)
                );
            }
        }
    }
}

#[test]
fn a_length_is_met_to_a_twentieth_or_refused_with_its_range() {
    for &shape in Shape::ALL {
        for percent in [20, 45, 80] {
            let maze = Recipe::with_rows(16)
                .shape(shape)
                .length(Length::Percent(percent))
                .seed(2)
                .generate()
                .unwrap();
            let (stats, wanted) = (maze.stats(), (maze.cell_count() * percent as usize + 50) / 100);
            assert!(
                stats.perfect && stats.solution_length.unwrap().abs_diff(wanted) <= wanted / 20,
                "{shape} {percent}"
            );
        }
    }
    for moves in [0, 17, 19, 105, u32::MAX] {
        let message = Recipe::new(10, 10).seed(1).length(moves).generate().unwrap_err().to_string();
        assert!(message.contains("it can be 18 to about 98"), "{message}");
    }
    for (seed, moves) in (0..40).zip(1u32..) {
        let maze = Recipe::new(12, 12).seed(seed).ends(Ends::Random).length(moves).generate().unwrap();
        assert!((path(&maze).len() as u32 - 1).abs_diff(moves) <= moves / 20, "{moves}");
    }
}

/// A ring, and a bar apart from it.
fn ring_and_bar(x: f64, y: f64) -> bool {
    (25.0..50.0).contains(&(x - 50.0).hypot(y - 50.0)) || x > 125.0
}

#[test]
fn a_solution_covers_its_picture_and_little_else() {
    let picture = Mask::from_fn(150, 100, |x, y| ring_and_bar(x as f64, y as f64)).unwrap();
    for &shape in Shape::ALL {
        let maze =
            Recipe::with_rows(26).shape(shape).solution_mask(picture.clone()).seed(1).generate().unwrap();
        let (path, drawn) = (path(&maze), maze.parts().picture.clone().unwrap());
        let covered = path.iter().filter(|&&cell| drawn.get(cell as usize)).count();
        assert!(
            maze.stats().perfect && maze.id().is_none() && drawn.count() > maze.cell_count() / 5,
            "{shape}"
        );
        assert!(10 * covered >= 9 * drawn.count() && 5 * covered >= 4 * path.len(), "{shape}");
        if shape == Shape::Square {
            let is_inside = |cell| {
                let [x, y] = maze.grid().centre(cell).map(|part| (part - 1.0) * 100.0 / 24.0);
                (0.0..150.0).contains(&x) && (0.0..100.0).contains(&y) && ring_and_bar(x, y)
            };
            assert!(
                maze.cells().filter(|&cell| is_inside(cell) != drawn.get(cell as usize)).count()
                    < maze.cell_count() / 10
            );
        }
    }
    let of_rows = |rows| Recipe::with_rows(rows).solution_mask(picture.clone()).seed(1).generate();
    let message = of_rows(5).unwrap_err().to_string();
    assert!(of_rows(message.split(' ').rev().nth(1).unwrap().parse().unwrap()).is_ok(), "{message}");
}

#[test]
fn no_seed_fails_a_recipe_that_was_passed_for_a_batch() {
    let picture = Mask::from_fn(150, 100, |x, y| ring_and_bar(x as f64, y as f64)).unwrap();
    let of_rows = |rows| Recipe::with_rows(rows).shape(Shape::Triangle).solution_mask(picture.clone());
    let message = of_rows(5).check_every_seed().unwrap_err().to_string();
    let drawn = of_rows(message.split(' ').rev().nth(1).unwrap().parse().unwrap());
    let of_moves =
        |moves: u32| Recipe::new(9, 9).shape(Shape::Triangle).set("length", &moves.to_string()).unwrap();
    let longest = (0..81).rev().map(of_moves).find(|recipe| recipe.check_every_seed().is_ok()).unwrap();
    for recipe in [drawn.clone(), drawn.ends(Ends::Random), longest] {
        recipe.check_every_seed().unwrap();
        assert!((0..12).all(|seed| recipe.clone().seed(seed).generate().unwrap().stats().perfect));
    }
}

#[test]
fn loops_leave_a_designed_crossing_sound() {
    for seed in 0..6 {
        let recipe =
            Recipe::new(10, 10).difficulty(Difficulty::Easy).algorithm(hedgerow::Algorithm::Backtracker);
        let maze = recipe.weave(1.0).braid(1.0).seed(seed).generate().unwrap();
        assert!(!maze.parts().crossings.is_empty());
        Maze::new(maze.parts().clone()).unwrap();
    }
}

#[test]
fn ends_may_be_anywhere_or_in_the_centre() {
    let pairs: HashSet<_> = (0..200)
        .map(|seed| Recipe::new(2, 2).seed(seed).ends(Ends::Random).generate().unwrap())
        .map(|maze| (maze.start(), maze.end()))
        .collect();
    assert_eq!(pairs.len(), 12);
    let maze = Recipe::new(9, 13).ends(Ends::Centre).generate().unwrap();
    assert_eq!((maze.start(), maze.end()), (Some(0), Some(4 * 13 + 6)));
}

#[test]
fn bias_turns_the_passages() {
    let across = |bias| {
        let maze = Recipe::new(30, 30).seed(1).bias(bias).generate().unwrap();
        assert!(maze.stats().perfect);
        maze.passages().filter(|[a, b]| b - a == 1).count()
    };
    let counts = [-1.0, -0.3, 0.0, 0.3, 1.0].map(across);
    assert!(counts.is_sorted_by(|a, b| a < b) && (counts[0], counts[4]) == (29, 29 * 30), "{counts:?}");
}

#[test]
fn weights_give_the_lightest_spanning_tree() {
    let edges: Vec<[Cell; 2]> = (0..6).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
    let (graph, mut random) = (Graph::new(6, &edges).unwrap(), Stream::new(4));
    let weights: Vec<f64> = edges.iter().map(|_| random.below(9) as f64 - 4.0).collect();
    let chosen = |set: u32| (0..edges.len()).filter(move |edge| set >> edge & 1 == 1);
    let spans = |&set: &u32| {
        let mut sets = hedgerow::DisjointSets::new(6);
        chosen(set).filter(|&edge| sets.union(edges[edge][0] as usize, edges[edge][1] as usize)).count() == 5
    };
    let trees = (0..1 << edges.len()).filter(|set: &u32| set.count_ones() == 5).filter(spans);
    let lightest =
        trees.map(|set| chosen(set).map(|edge| weights[edge]).sum::<f64>()).fold(f64::MAX, f64::min);
    assert_eq!(
        graph.generate_weighted(&weights, 1).unwrap().open().ones().map(|edge| weights[edge]).sum::<f64>(),
        lightest
    );
    assert!(
        graph.generate_weighted(&[1.0], 1).is_err() && graph.generate_weighted(&[f64::NAN; 15], 1).is_err()
    );
}
