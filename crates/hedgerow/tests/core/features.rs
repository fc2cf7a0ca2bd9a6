//! What rooms, stairs, crossings and loops promise besides the maze itself.

use std::sync::Mutex;

use hedgerow::{ErrorKind, Recipe, Shape};

use crate::{oracle::Explicit, samples::pieces};

#[test]
fn the_most_rooms_that_pass_the_check_fit_with_every_seed() {
    for &shape in Shape::ALL {
        let plain = Recipe::with_rows(6).shape(shape);
        for recipe in [plain.clone(), plain.levels(2), Recipe::with_rows(14).shape(shape).mask(pieces())] {
            let passes = |rooms: &u64| recipe.clone().rooms(*rooms).check_every_seed().is_ok();
            let most = (1..).take_while(passes).last().unwrap();
            for seed in 0..30 {
                let maze = recipe.clone().rooms(most).seed(seed).generate().unwrap();
                assert_eq!(maze.rooms().len() as u64, most);
                assert!(Explicit::of(&maze).is_connected());
                let room_of = |cell| maze.rooms().iter().position(|room| room.contains(&cell));
                let rooms = |pair: [u32; 2]| room_of(pair[0]).zip(room_of(pair[1]));
                assert!(maze.walls().all(|pair| rooms(pair).is_none()), "{shape} {seed}");
            }
        }
    }
}

#[test]
fn every_feature_of_a_large_maze_reports_rising_progress_and_can_be_cancelled() {
    let plain = Recipe::new(800, 800).seed(1);
    let features =
        [("rooms", "9"), ("levels", "2"), ("weave", "0.5"), ("braid", "0.5"), ("percolation", "0.5")];
    for (option, value) in features {
        // The generator has the first half.
        let (recipe, shares) = (plain.clone().set(option, value).unwrap(), Mutex::new(Vec::new()));
        let note = |done: u64, total: u64| {
            shares.lock().unwrap().extend((2 * done > total).then_some(100 * done / total));
            true
        };
        recipe.generate_with(&note).unwrap();
        let shares = shares.into_inner().unwrap();
        assert!(
            shares.is_sorted() && shares.len() > 10 && shares[shares.len() - 1] >= 80,
            "{option} {shares:?}"
        );
        let cancelled = recipe.generate_with(&|done, total| 4 * done < 3 * total).unwrap_err();
        assert_eq!(cancelled.kind(), ErrorKind::Cancelled, "{option}");
    }
}

#[test]
fn rooms_have_every_size_that_is_asked_for_and_no_other() {
    let sides = |recipe: Recipe| {
        let maze = recipe.seed(7).generate().unwrap();
        let sides = maze.rooms().iter().flat_map(|room| {
            let [first, last] = [room[0], room[room.len() - 1]].map(|cell| maze.position(cell));
            let sides = [last.row - first.row + 1, last.col - first.col + 1];
            assert_eq!(room.len() as u32, sides[0] * sides[1]);
            sides
        });
        Vec::from_iter(sides.collect::<std::collections::BTreeSet<_>>())
    };
    assert_eq!(sides(Recipe::new(90, 90).rooms(20).room_size(9..=12)), [9, 10, 11, 12]);
    // Nine fit only when they are packed.
    assert_eq!(sides(Recipe::new(17, 17).rooms(9).room_size(5..=8)), [5]);
    let refused = |recipe: Recipe| recipe.generate().unwrap_err().option();
    assert_eq!(refused(Recipe::new(17, 17).rooms(10).room_size(5..=8)), Some("rooms"));
    assert_eq!(refused(Recipe::new(17, 17).room_size(5..=8)), Some("room_size"));
    for bad in ["1-3", "5-4", "2-65", "3-", "-3", "2-3-4"] {
        assert_eq!(Recipe::default().set("room_size", bad).unwrap_err().option(), Some("room_size"));
    }
}
