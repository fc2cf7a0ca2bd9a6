//! Contest mazes against the rules, as read from a grid of characters.

use hedgerow::{BlockGrid, ContestRule, Doors, Maze, Opening, Parts, Recipe, TextStyle};

use crate::oracle::Explicit;

fn contest(side: u64, seed: u64) -> Maze {
    Recipe::with_rows(side).contest(true).seed(seed).generate().unwrap()
}

/// Whether the goal's wall hangs together with the outer one, which is when a wall follower arrives.
fn goal_touches_the_outer_wall(is_wall: impl Fn(usize, usize) -> bool, side: usize) -> bool {
    let (mut seen, mut stack) = (std::collections::BTreeSet::new(), vec![(0usize, 0usize)]);
    while let Some((y, x)) = stack.pop() {
        if y <= 2 * side && x <= 2 * side && is_wall(y, x) && seen.insert((y, x)) {
            stack.extend([(y + 1, x), (y, x + 1), (y.wrapping_sub(1), x), (y, x.wrapping_sub(1))]);
        }
    }
    seen.contains(&(side - 2, side - 2))
}

#[test]
fn a_contest_maze_keeps_every_rule_and_has_a_long_way_and_loops() {
    for (side, seed) in (0..150).map(|seed| (16, seed)).chain((0..10).map(|seed| (32, seed))) {
        let maze = contest(side as u64, seed);
        let (blocks, mut text) = (BlockGrid::new(&maze, &[], Doors::Closed).unwrap(), Vec::new());
        TextStyle::Blocks.render(&blocks, 0..blocks.height(), &mut text);
        let is_wall = |y: usize, x: usize| text[y * (2 * side + 2) + x] == b'#';
        let walls_at = |(y, x): (usize, usize)| {
            [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)].map(|(y, x)| is_wall(y, x))
        };
        assert_eq!(walls_at((2 * side - 1, 1)), [false, true, true, true]);
        let posts = (1..side).flat_map(|y| (1..side).map(move |x| (2 * y, 2 * x)));
        assert!(posts.filter(|&post| walls_at(post) == [false; 4]).eq([(side, side)]));
        let gates =
            [side - 2, side + 2].map(|a| [side - 1, side + 1].map(|b| [is_wall(a, b), is_wall(b, a)]));
        assert_eq!(gates.as_flattened().as_flattened().iter().filter(|is_wall| !**is_wall).count(), 1);
        assert!(!goal_touches_the_outer_wall(is_wall, side));

        let (graph, [starts, goals]) = (Explicit::of(&maze), maze.parts().marks());
        let moves = goals.iter().map(|goal| graph.distances(starts[0])[goal]).min().unwrap();
        assert!(graph.is_connected() && goals.len() == 4 && starts == [(side * (side - 1)) as u32]);
        assert!(moves >= 50 && maze.stats().solution_length == Some(moves) && maze.stats().loops >= 12);
        assert_eq!(maze.contest_faults(), []);
    }
}

#[test]
fn each_broken_rule_is_named() {
    use ContestRule::*;
    let legal = contest(16, 7);
    let broken = |change: &dyn Fn(&mut Parts)| {
        let mut parts = legal.parts().clone();
        change(&mut parts);
        Maze::new(parts).unwrap().contest_faults().into_iter().map(|fault| fault.0).collect::<Vec<_>>()
    };
    let wall = |a, b| legal.grid().wall_between(a, b).unwrap();
    let gates =
        [[119, 103], [120, 104], [119, 118], [120, 121], [135, 134], [136, 137], [135, 151], [136, 152]];
    assert_eq!(broken(&|parts| parts.openings = Some(vec![Opening { cell: 0, side: 0 }])), [OuterWall]);
    assert_eq!(broken(&|parts| parts.start = Some(0)), [Start]);
    assert!(broken(&|parts| parts.open.set(wall(240, 241))).contains(&Start));
    assert_eq!(broken(&|parts| parts.end = Some(0)), [Goal]);
    assert_eq!(broken(&|parts| parts.open.clear(wall(119, 120))), [Goal]);
    assert_eq!(
        broken(&|parts| gates.iter().for_each(|&[a, b]| parts.open.clear(wall(a, b)))),
        [Entrance, Path]
    );
    assert!(broken(&|parts| gates.iter().for_each(|&[a, b]| parts.open.set(wall(a, b)))).contains(&Entrance));
    let round_a_post = [[0, 1], [0, 16], [1, 17], [16, 17]];
    assert_eq!(broken(&|parts| round_a_post.iter().for_each(|&[a, b]| parts.open.set(wall(a, b)))), [Posts]);
    let perfect = Recipe::new(16, 16).seed(7).generate().unwrap().contest_faults();
    assert!([LeftHand, RightHand].iter().all(|rule| perfect.iter().any(|fault| fault.0 == *rule)));
    assert_eq!(Recipe::new(16, 16).levels(2).generate().unwrap().contest_faults()[0].0, Size);
}

#[test]
fn a_contest_takes_only_its_sizes_and_a_seed() {
    let refused = |recipe: Recipe| recipe.contest(true).generate().unwrap_err().option();
    assert_eq!(refused(Recipe::new(16, 32)), Some("contest"));
    assert_eq!(refused(Recipe::new(16, 16).braid(0.5)), Some("braid"));
    assert_eq!(refused(Recipe::new(16, 16).mask(crate::samples::pieces())), Some("mask"));
}
