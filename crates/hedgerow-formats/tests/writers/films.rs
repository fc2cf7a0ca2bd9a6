//! The frames of generators and solvers.

use std::collections::BTreeSet;

use hedgerow::{Action, Algorithm, Cell, Solver};
use hedgerow_formats::{
    Colour,
    film::{Film, Tint},
};

use crate::recipe;

fn film(options: &str) -> Film {
    Film::of_generator(&recipe(options)).unwrap()
}

fn pairs(cells: impl IntoIterator<Item = [Cell; 2]>) -> BTreeSet<[Cell; 2]> {
    cells.into_iter().map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

#[test]
fn every_film_ends_with_its_maze_and_each_step_shows_what_it_made() {
    let kinds = [
        "",
        "levels=2 rooms=1",
        "weave=1 braid=0.5",
        "shape=circle weave=1",
        "difficulty=9 levels=2",
        "keys=1",
    ];
    let recipes = Algorithm::ALL
        .iter()
        .flat_map(|algorithm| kinds.map(|kind| format!("rows=6 seed=7 algorithm={algorithm} {kind}")));
    for options in
        recipes.chain(["rows=16 contest=true seed=7".into()]).filter(|options| recipe(options).grid().is_ok())
    {
        let mut film = film(&options);
        let total = film.steps().len();
        for done in (1..=total).filter(|done| total - done < 60) {
            film.seek(done);
            let (frame, step) = (film.frame(), film.last_step().unwrap());
            let joined = pairs(frame.passages.unwrap().into_iter().chain(frame.links));
            let is_joined = joined.is_superset(&pairs([[step.from, step.to]]));
            assert!(
                step.action == Action::Walk || is_joined == (step.action == Action::Open),
                "{options}: {}",
                frame.caption
            );
            assert!(frame.caption.ends_with('.'), "{options}: {step:?}");
            assert!(done < total || joined == pairs(film.maze().passages()), "{options}");
        }
    }
}

#[test]
fn going_back_gives_the_frame_that_going_on_did() {
    let locked = recipe("rows=8 keys=1 braid=0.3 seed=7").generate().unwrap();
    let generators =
        Algorithm::ALL.iter().map(|algorithm| film(&format!("rows=5 seed=1 algorithm={algorithm}")));
    for mut film in generators.chain(Solver::ALL.iter().map(|&solver| Film::of_solver(&locked, solver))) {
        let times: Vec<_> = (0..=film.steps().len() + 1).collect();
        let mut frame_at = |done| {
            film.seek(done);
            film.frame()
        };
        let frames: Vec<_> = times.iter().map(|&done| frame_at(done)).collect();
        times.iter().rev().step_by(7).for_each(|&done| assert_eq!(frame_at(done), frames[done]));
    }
}

#[test]
fn sets_that_touch_have_colours_that_are_far_apart() {
    let colours = Tint::colours(Colour::hex(0xffffff), Colour::hex(0));
    let apart = |a: u8, b: u8| {
        let [a, b] = [a, b].map(|tint| colours[usize::from(tint)].rgb);
        (0..3).map(|nth| f64::from(a[nth].abs_diff(b[nth])).powi(2)).sum::<f64>().sqrt()
    };
    for options in [
        "rows=6 seed=1",
        "rows=15 seed=2",
        "rows=14 shape=hex seed=3",
        "rows=50 seed=4",
        "rows=30 shape=octagon seed=5",
    ] {
        let mut film = film(options);
        let (total, maze) = (film.steps().len(), film.maze().clone());
        for done in (0..total).step_by(1 + total / 70) {
            film.seek(done);
            let frame = film.frame();
            for [a, b] in maze.walls().chain(maze.passages()).map(|cells| cells.map(|cell| cell as usize)) {
                let far = apart(frame.tints[a], frame.tints[b]);
                assert!(
                    if frame.roots[a][1] == frame.roots[b][1] { far == 0.0 } else { far > 55.0 },
                    "{options} at {done}"
                );
            }
        }
    }
}

#[test]
fn the_forest_is_that_of_a_textbook_union_find() {
    fn find(parents: &mut [i32], cell: Cell, path: &mut Vec<Cell>) -> Cell {
        path.push(cell);
        let Ok(parent) = parents[cell as usize].try_into() else { return cell };
        parents[cell as usize] = find(parents, parent, path) as i32;
        parents[cell as usize] as Cell
    }
    let (mut film, mut parents, mut compressions) = (film("rows=12 seed=1"), vec![-1; 144], 0);
    for (nth, step) in film.steps().to_vec().into_iter().enumerate() {
        let (before, mut finds) = (parents.clone(), vec![Vec::new(); 2]);
        let [a, b] = [0, 1].map(|side| find(&mut parents, [step.from, step.to][side], &mut finds[side]));
        let compressed: BTreeSet<_> =
            (0..144).filter(|&cell| parents[cell as usize] != before[cell as usize]).collect();
        let union =
            (a != b).then(|| if parents[a as usize] <= parents[b as usize] { [b, a] } else { [a, b] });
        if let Some([small, large]) = union {
            parents[large as usize] += std::mem::replace(&mut parents[small as usize], large as i32);
        }
        film.seek(nth + 1);
        let forest = film.forest().unwrap();
        assert_eq!((&forest.parents, forest.finds, forest.union), (&parents, finds, union));
        assert_eq!(BTreeSet::from_iter(forest.compressed), compressed);
        assert_eq!(film.caption().contains("the wall stays"), union.is_none());
        compressions += compressed.len();
    }
    assert!(compressions > 20);
}

#[test]
fn division_begins_with_an_empty_room_and_only_builds() {
    let film = film("rows=5 cols=7 levels=2 algorithm=division seed=7");
    assert_eq!(film.open().count(), 2 * (5 * 6 + 4 * 7));
    assert!(film.steps()[..2 * 4 * 6].iter().all(|step| step.action == Action::Close));
}

#[test]
fn prim_moves_into_its_frontier_and_wilson_along_its_walk() {
    for algorithm in ["prim", "wilson"] {
        let mut film = film(&format!("rows=7 seed=7 algorithm={algorithm}"));
        for (nth, step) in film.steps().to_vec().into_iter().enumerate().skip(1) {
            film.seek(nth);
            match (step.action, algorithm) {
                (Action::Open, "prim") => assert!(film.held().contains(&step.to)),
                (Action::Open, _) => assert!(film.held().ends_with(&[step.to, step.from])),
                _ => {}
            }
        }
    }
}

#[test]
fn the_finish_of_a_search_for_keys_shows_every_cell_that_was_entered() {
    let maze = recipe("rows=9 keys=2 seed=7").generate().unwrap();
    for &solver in Solver::ALL.iter() {
        let mut film = Film::of_solver(&maze, solver);
        film.seek(film.steps().len() + 1);
        let (tints, path) = (film.tints(), film.frame().line);
        for cell in film.steps().iter().map(|step| step.place()) {
            assert!(tints[cell as usize] != Tint::Floor as u8 || path.contains(&cell), "{solver}: {cell}");
        }
    }
}
