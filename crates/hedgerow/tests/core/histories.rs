//! What each algorithm holds, against its definition.

use std::collections::{BTreeSet, VecDeque};

use hedgerow::{Action, Algorithm, Cell, History, Holds, Maze, Recipe, Solver, Step};
use proptest::prelude::*;

use crate::samples::any_recipe;

/// Each of the algorithm's own steps, with the cells that are held after it, in order.
fn replay(history: &History) -> Vec<(Step, Vec<Cell>)> {
    let mut held = Vec::new();
    let after = |(nth, &step)| {
        assert!(history.changes_at(nth).is_sorted_by_key(|change| change.is_added));
        for change in history.changes_at(nth) {
            assert_ne!(held.contains(&change.cell), change.is_added);
            if change.is_added { held.push(change.cell) } else { held.retain(|&cell| cell != change.cell) }
        }
        (step, held.clone())
    };
    history.steps[..history.own_steps].iter().enumerate().map(after).collect()
}

fn beside(maze: &Maze, cell: Cell) -> Vec<Cell> {
    maze.outline(cell).iter().filter_map(|edge| edge.neighbour).collect()
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn a_generator_holds_what_its_definition_says(recipe in any_recipe()) {
        let (maze, history) = recipe.history().unwrap();
        let (mut joined, mut passages) = (BTreeSet::new(), BTreeSet::new());
        for (step, held) in replay(&history) {
            match step.action {
                Action::Open => {
                    joined.extend([step.from, step.to]);
                    passages.insert(BTreeSet::from([step.from, step.to]));
                }
                Action::Close => prop_assert!(passages.remove(&BTreeSet::from([step.from, step.to]))),
                _ => {}
            }
            let is_rim = |&cell: &Cell| beside(&maze, cell).iter().any(|next| joined.contains(next) != joined.contains(&cell));
            let rim = |inner: bool| maze.cells().filter(|cell| joined.contains(cell) == inner).filter(is_rim).collect();
            let set: BTreeSet<_> = held.iter().copied().collect();
            match (history.holds, recipe.carving_algorithm()) {
                (Holds::Frontier, _) => prop_assert_eq!(set, rim(false)),
                (Holds::Growing, _) => prop_assert_eq!(set, rim(true)),
                (_, Algorithm::Backtracker) => {
                    prop_assert!(held.ends_with(&[step.from, step.to]));
                    prop_assert!(held.windows(2).all(|pair| passages.contains(&BTreeSet::from([pair[0], pair[1]]))));
                }
                (_, Algorithm::Wilson) => {
                    prop_assert!(held.windows(2).all(|pair| beside(&maze, pair[0]).contains(&pair[1])));
                    let is_at_its_end = if step.action == Action::Walk { held.last() == Some(&step.to) } else { held.first().is_none_or(|first| [step.from, step.to].contains(first)) };
                    prop_assert!(is_at_its_end);
                }
                (Holds::Run, _) => prop_assert!(held.contains(&step.to) && held.windows(2).all(|pair| pair[0] + 1 == pair[1])),
                (Holds::Row, _) => prop_assert!(held.iter().copied().eq(maze.cells().filter(|cell| cell / maze.grid().cols() == step.from / maze.grid().cols()))),
                _ => prop_assert!(held.is_empty()),
            }
        }
        prop_assert_eq!(passages.len() + maze.grid().levels() as usize, maze.cell_count());
    }

    #[test]
    fn a_solver_goes_on_from_what_it_holds(recipe in any_recipe()) {
        let maze = recipe.generate().unwrap();
        for &solver in Solver::ALL {
            let (search, history) = maze.search_history(solver);
            prop_assert_eq!(&(search.clone(), history.steps.clone()), &maze.search_steps(solver));
            let states = replay(&history);
            for ((_, held), (next, _)) in states.iter().zip(&states[1..]).filter(|(_, (next, _))| next.from != next.to) {
                let far = |cell: Cell| maze.least_moves(cell, maze.end().unwrap());
                match solver {
                    _ if history.holds == Holds::Trail => prop_assert_eq!(held.last(), Some(&next.from)),
                    _ if next.action != Action::Enter => {}
                    Solver::Bfs | Solver::DeadEnd => prop_assert_eq!(held[0], next.to),
                    Solver::Greedy if maze.locks().is_empty() => prop_assert_eq!(held.iter().map(|&cell| far(cell)).min(), Some(far(next.to))),
                    _ => prop_assert!(held.contains(&next.to)),
                }
            }
            if history.holds == Holds::Trail && maze.locks().is_empty() && search.path.is_some() {
                prop_assert_eq!(search.path.as_ref(), states.last().map(|state| &state.1));
            }
        }
    }
}

#[test]
fn the_queue_is_that_of_a_textbook_search() {
    let maze = Recipe::new(9, 9).braid(1.0).seed(7).generate().unwrap();
    let (mut queue, mut seen) = (VecDeque::from([0]), BTreeSet::from([0]));
    for (step, held) in replay(&maze.search_history(Solver::Bfs).1) {
        assert_eq!(queue.pop_front(), Some(step.to));
        queue
            .extend(maze.exits(step.to).into_iter().rev().filter(|&next| step.to != 80 && seen.insert(next)));
        assert_eq!(queue, held);
    }
}

#[test]
fn with_locks_each_key_is_a_search_of_its_own() {
    let maze = Recipe::new(12, 12).keys(2).seed(7).generate().unwrap();
    let (_, history) = maze.search_history(Solver::Bfs);
    let goals: Vec<_> = maze.locks().iter().map(|lock| lock.key).chain(maze.end()).collect();
    assert_eq!(history.legs.iter().map(|leg| leg.1).collect::<Vec<_>>(), goals);
    for &solver in Solver::ALL {
        assert_eq!(maze.search_history(solver).0, maze.search(solver));
    }
    assert_eq!(maze.search(Solver::DeadEnd).visited, 144);
    let behind_the_door = maze.locks()[0].door[1];
    assert!(replay(&history)[..history.legs[1].0].iter().all(|(_, held)| !held.contains(&behind_the_door)));
}
