//! What must hold for every row of the table of options, and so for each new one.

use hedgerow::{InId, Recipe, Window, options::Table};

fn plain() -> Recipe {
    Recipe::new(16, 16).seed(1)
}

fn examples() -> impl Iterator<Item = (&'static str, Recipe)> {
    Recipe::specs().map(|spec| (spec.name, base(spec.name).set(spec.name, spec.example).unwrap()))
}

/// What an option is added to.
fn base(name: &str) -> Recipe {
    if name == "room_size" { plain().rooms(3) } else { plain() }
}

#[test]
fn every_option_changes_the_maze_and_has_its_place_in_the_id() {
    for (name, recipe) in examples() {
        let maze = recipe.generate().unwrap();
        assert_ne!(maze, base(name).generate().unwrap(), "{name}");
        assert_eq!(Recipe::from_id(&maze.id().expect(name)).unwrap().generate().unwrap(), maze, "{name}");
    }
    let letters =
        Recipe::ROWS.iter().map(|row| row.rules.in_id).filter(|place| matches!(place, InId::Letter(_)));
    assert!(letters.clone().all(|letter| letters.clone().filter(|other| *other == letter).count() == 1));
}

#[test]
fn an_option_gives_the_window_of_its_own_maze_or_is_refused_by_name() {
    let window = Window { top: 0, left: 1, rows: 12, cols: 12 };
    for (name, recipe) in examples().filter(|(name, _)| !["window", "room_size"].contains(name)) {
        match recipe.clone().window(window).generate() {
            Ok(part) => assert_eq!(part, recipe.generate().unwrap().window(window).unwrap(), "{name}"),
            Err(error) => assert_eq!(error.option(), Some(name)),
        }
    }
}

#[test]
fn a_bad_value_names_its_option() {
    for spec in Recipe::specs().filter(|spec| spec.name != "seed") {
        let error = plain().set(spec.name, "?").unwrap_err();
        assert!(error.option() == Some(spec.name) && error.to_string().starts_with(spec.name), "{error}");
    }
}

#[test]
fn a_stated_default_that_is_a_value_is_the_default() {
    let stated = Recipe::specs().filter(|spec| spec.name != "seed");
    let recipes: Vec<_> = stated.filter_map(|spec| plain().set(spec.name, spec.default).ok()).collect();
    assert!(recipes.len() > 5 && recipes.iter().all(|recipe| *recipe == plain()));
}

#[cfg(feature = "serde")]
#[test]
fn a_recipe_is_stored_as_its_options() {
    for (name, recipe) in examples() {
        assert_eq!(
            serde_json::from_str::<Recipe>(&serde_json::to_string(&recipe).unwrap()).unwrap(),
            recipe,
            "{name}"
        );
    }
    let typed =
        serde_json::from_str::<Recipe>(r#"{"rows": 16, "cols": 16, "seed": 1, "braid": 0.5, "end": [2, 3]}"#);
    assert_eq!(typed.unwrap(), plain().braid(0.5).end((2, 3)));
    assert!(serde_json::to_string(&plain().mask(crate::samples::pieces())).is_err());
}
