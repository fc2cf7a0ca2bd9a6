use hedgerow::{ErrorKind, Position, Recipe, Seed};

fn id() -> String {
    Recipe::new(20, 40).seed(7).levels(2).braid(0.025).start((1, 2, 3)).id().unwrap()
}

#[test]
fn an_id_is_safe_in_a_shell_and_a_url_and_survives_case_and_spaces() {
    assert!(id().starts_with("h1-20x40-7-l2-b0025-s1_2_3-"));
    assert!(id().bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
    assert_eq!(Recipe::from_id(&format!(" {}\n", id().to_uppercase())).unwrap().id(), Some(id()));
}

#[test]
fn every_cut_and_every_changed_character_is_caught() {
    let id = id();
    for at in 0..id.len() {
        assert_eq!(Recipe::from_id(&id[..at]).unwrap_err().kind(), ErrorKind::Unreadable);
        for other in "0189abx-_é".chars().filter(|&other| !id[at..].starts_with(other)) {
            assert!(Recipe::from_id(&format!("{}{other}{}", &id[..at], &id[at + 1..])).is_err());
        }
    }
}

#[test]
fn a_maze_with_a_random_seed_has_an_id_that_follows_its_ends() {
    let mut maze = Recipe::new(9, 9).generate().unwrap();
    assert_ne!(maze, Recipe::new(9, 9).generate().unwrap());
    maze.set_ends(Some(Position::new(4, 4)), None).unwrap();
    assert_eq!(Recipe::from_id(&maze.id().unwrap()).unwrap().generate().unwrap(), maze);
}

#[test]
fn only_whole_numbers_below_two_to_the_64_are_numeric_seeds() {
    assert_eq!(Seed::from("18446744073709551615"), Seed(u64::MAX));
    for text in ["18446744073709551616", "-1", "+1", "1.0", " 1", "é"] {
        assert_eq!(Seed::from(text), Seed(hedgerow::random::hash_bytes(text.as_bytes())));
    }
}
