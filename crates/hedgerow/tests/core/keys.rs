//! Locks, against a search over cells and the keys held.

use std::collections::{BTreeSet, VecDeque};

use hedgerow::{Algorithm, Cell, Difficulty, Ends, ErrorKind, Lock, Maze, Parts, Recipe, Shape, Solver};
use proptest::prelude::*;

use crate::oracle::Explicit;

fn door_between(maze: &Maze, a: Cell, b: Cell) -> Option<usize> {
    maze.locks().iter().position(|lock| lock.door == [a, b] || lock.door == [b, a])
}

fn keys_at(maze: &Maze, cell: Cell) -> u128 {
    maze.locks().iter().enumerate().filter(|(_, lock)| lock.key == cell).map(|(nth, _)| 1 << nth).sum()
}

/// The fewest moves from `start` to `end`, for someone who cannot pick up the keys in `lost`.
fn fewest_moves(maze: &Maze, [start, end]: [Cell; 2], lost: u128) -> Option<usize> {
    let (graph, first) = (Explicit::of(maze), (start, keys_at(maze, start) & !lost));
    let (mut seen, mut queue) = (BTreeSet::from([first]), VecDeque::from([(first, 0)]));
    while let Some(((cell, held), moves)) = queue.pop_front() {
        if cell == end {
            return Some(moves);
        }
        for &next in &graph.0[&cell] {
            let state = (next, held | keys_at(maze, next) & !lost);
            if door_between(maze, cell, next).is_none_or(|nth| held >> nth & 1 == 1) && seen.insert(state) {
                queue.push_back((state, moves + 1));
            }
        }
    }
    None
}

fn is_legal(maze: &Maze, path: &[Cell]) -> bool {
    let mut held = 0;
    Explicit::of(maze).is_path(path)
        && path.windows(2).all(|pair| {
            held |= keys_at(maze, pair[0]);
            door_between(maze, pair[0], pair[1]).is_none_or(|nth| held >> nth & 1 == 1)
        })
}

fn assert_sound(maze: &Maze, keys: usize) {
    let (ends, id) = ([maze.start().unwrap(), maze.end().unwrap()], maze.id());
    let fewest = fewest_moves(maze, ends, 0).unwrap_or_else(|| panic!("{id:?} cannot be won"));
    assert_eq!(maze.locks().len(), keys);
    assert!(Explicit::of(maze).is_connected() && Maze::new(maze.parts().clone()).is_ok());
    let [from_start, from_end] = ends.map(|end| Explicit::of(maze).distances(end));
    for (nth, lock) in maze.locks().iter().enumerate() {
        assert_eq!(fewest_moves(maze, ends, 1 << nth), None, "{id:?} is won without key {nth}");
        let others = maze.passages().filter(|&[a, b]| door_between(maze, a, b) != Some(nth));
        let before = Explicit::new(maze.cells(), others).distances(ends[0]);
        assert!(before.contains_key(&lock.key) && before.contains_key(&lock.door[0]), "{id:?}");
        assert!(!before.contains_key(&lock.door[1]) && !before.contains_key(&ends[1]), "{id:?}");
        assert!(from_start[&lock.key] + from_end[&lock.key] >= from_start[&ends[1]] + 4, "{id:?}");
    }
    assert_eq!(maze.stats().solution_length, Some(fewest), "{id:?}");
    for solver in [Solver::Bfs, Solver::AStar, Solver::Tremaux] {
        let search = maze.search(solver);
        let path = search.path.unwrap();
        assert!((BTreeSet::from_iter(&path).len()..=maze.cell_count()).contains(&search.visited));
        assert!(is_legal(maze, &path) && [path[0], path[path.len() - 1]] == ends, "{id:?} by {solver}");
    }
    if let Some(id) = id {
        assert_eq!(id.parse::<Recipe>().unwrap().generate().unwrap(), *maze, "{id}");
    }
}

#[test]
fn every_level_can_be_won_and_none_without_every_key() {
    let twists: [fn(Recipe) -> Recipe; 11] = [
        |plain| plain,
        |recipe| recipe.braid(1.0),
        |recipe| recipe.percolation(0.5),
        |recipe| recipe.rooms(4).braid(0.5),
        |recipe| recipe.levels(2).percolation(0.1),
        |recipe| recipe.weave(0.5).braid(0.3),
        |recipe| recipe.algorithm(Algorithm::Backtracker),
        |recipe| recipe.difficulty(Difficulty::Hard).rooms(3).braid(0.2),
        |recipe| recipe.ends(Ends::Random),
        |recipe| recipe.ends(Ends::Farthest).braid(0.5),
        |recipe| recipe.mask(crate::samples::pieces()),
    ];
    for (&shape, (nth, twist)) in
        Shape::ALL.iter().flat_map(|shape| twists.iter().enumerate().map(move |t| (shape, t)))
    {
        for keys in (1..=3).filter(|_| shape != Shape::Triangle || nth != 5) {
            let recipe = twist(
                Recipe::with_rows(if nth == 10 { 24 } else { 13 }).shape(shape).seed(nth as u64 + keys),
            );
            assert_sound(&recipe.keys(keys).generate().unwrap(), keys as usize);
        }
    }
}

#[test]
fn too_many_keys_are_refused_with_a_number_that_fits_every_seed() {
    for recipe in [Recipe::new(6, 6), Recipe::new(8, 8).braid(1.0), Recipe::new(7, 7).ends(Ends::Random)] {
        let error = recipe.clone().keys(40).seed(1).generate().unwrap_err();
        assert_eq!((error.kind(), error.option()), (ErrorKind::Impossible, Some("keys")));
        assert_eq!(recipe.clone().keys(40).check_every_seed().unwrap_err(), error);
        let most: u64 = error.to_string().split(' ').nth(1).unwrap().parse().unwrap();
        for seed in 0..20 {
            assert_sound(&recipe.clone().keys(most).seed(seed).generate().unwrap(), most as usize);
        }
    }
    assert!(Recipe::new(1, 50).keys(1).generate().unwrap_err().to_string().starts_with("no key fits"));
    assert_eq!(Recipe::new(500, 500).keys(100).generate().unwrap_err().kind(), ErrorKind::Value);
    assert_eq!(Recipe::new(9, 9).keys(1).length(30).generate().unwrap_err().option(), Some("keys"));
}

#[test]
fn ends_cannot_be_moved_to_where_the_level_is_lost() {
    let mut maze = Recipe::new(12, 12).keys(2).seed(7).generate().unwrap();
    let (before, first, last) = (maze.clone(), Some((0, 0).into()), Some((11, 11).into()));
    assert!(maze.set_ends(last, first).is_err() && maze == before && maze.id() == before.id());
    maze.set_ends(None, Some(maze.position(maze.locks()[1].key))).unwrap();
    assert_eq!(maze.id(), None);
}

#[test]
fn a_door_needs_a_passage_of_its_own() {
    let with = |locks: &[Lock]| {
        Maze::new(Parts { locks: locks.into(), ..Recipe::new(1, 4).generate().unwrap().into_parts() })
    };
    let lock = |key, door| Lock { key, door };
    assert!(with(&[lock(0, [1, 2]), lock(0, [2, 3])]).is_ok());
    for bad in [lock(4, [0, 1]), lock(0, [0, 2]), lock(0, [3, 4]), lock(0, [2, 1]), lock(0, [u32::MAX, 0])] {
        assert!(with(&[lock(0, [1, 2]), bad]).is_err(), "{bad:?}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn locks_in_any_places_are_solved_whenever_they_can_be(
        seed: u64,
        places in prop::collection::btree_map(0..35usize, 0..36u32, 1..6),
        ends in [0..36u32, 0..36u32],
    ) {
        let maze = Recipe::new(6, 6).braid(0.3).seed(seed).generate().unwrap();
        let passages: Vec<_> = maze.passages().collect();
        let locks = places.into_iter().map(|(nth, key)| Lock { key, door: passages[nth] }).collect();
        let maze = Maze::new(Parts { locks, ..maze.into_parts() }).unwrap();
        let path = maze.search_between(Solver::Bfs, ends[0], ends[1]).path;
        prop_assert_eq!(path.is_some(), fewest_moves(&maze, ends, 0).is_some());
        prop_assert!(path.is_none_or(|path| is_legal(&maze, &path) && [path[0], path[path.len() - 1]] == ends));
    }
}
