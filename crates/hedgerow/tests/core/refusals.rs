use hedgerow::{Algorithm, Crossing, Ends, Graph, Grid, MAX_SIDE, Mask, Maze, Parts, Recipe, Shape, Window};

#[test]
fn a_bad_recipe_names_its_cause() {
    let (small, window) = (|| Recipe::new(5, 5), Window { top: 3, left: 0, rows: 3, cols: 1 });
    let dot = || Mask::from_fn(99, 99, |x, y| (x, y) == (0, 0)).unwrap();
    for (recipe, cause) in [
        (Recipe::new(0, 5), "rows must be a whole number from 1"),
        (Recipe::new(5, u64::MAX), "cols must be"),
        (small().levels(0), "levels must be"),
        (small().braid(1.5), "braid must be a share from 0 to 1"),
        (small().weave(f64::NAN), "weave must be a share"),
        (small().braid(1e-9), "from 0.000001"),
        (small().start((5, 0)), "5,0 is outside the maze, whose last cell is 4,4"),
        (small().end((1, 0, 0)), "outside the maze"),
        (small().levels(2).start((0, 0)), "has no level"),
        (small().shape(Shape::Circle).start((1, 8)), "ring 1 has cells 0 to 7"),
        (small().start((0, 0)).ends(Ends::Farthest), "leave out one"),
        (small().rooms(9), "of 9 rooms fit"),
        (small().rooms(u64::MAX), "rooms fit"),
        (small().mask(dot()), "covers no cell"),
        (Recipe::with_rows(20).mask(crate::samples::pieces()).start((0, 0)), "0,0 is outside the mask"),
        (Recipe::new(5, 6).shape(Shape::Circle), "give one size"),
        (Recipe::new(5, 1).shape(Shape::Triangle), "at least 2 columns"),
        (Recipe::new(2, 9).weave(0.5), "at least 3 cells"),
        (small().window(window), "reaches outside the 5 x 5 maze"),
        (small().window(Window { rows: 0, ..window }), "has no cells"),
        (small().window(window).algorithm(Algorithm::Prim), "algorithm needs the whole maze"),
        (Recipe::new(3_000_000, 3_000_000), "3000000 x 3000000 needs 2.0 TiB in memory"),
        (Recipe::with_rows(MAX_SIDE).shape(Shape::Circle).levels(MAX_SIDE), "in memory"),
        (Recipe::with_rows(MAX_SIDE).mask(dot()), "in memory"),
        (Recipe::with_rows(MAX_SIDE).window(Window { rows: 1 << 30, cols: 1 << 30, ..window }), "in memory"),
    ] {
        let message = recipe.generate().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_empty_mask_and_a_graph_in_pieces_are_refused() {
    assert!(Mask::from_fn(4, 4, |_, _| false).unwrap_err().to_string().contains("empty"));
    assert!(Graph::new(2, &[[0, 2]]).unwrap_err().to_string().contains("node 2"));
    let pieces = Graph::new(3, &[[0, 1]]).unwrap();
    assert!(pieces.generate(Algorithm::Wilson, 1).unwrap_err().to_string().contains("from node 0 to 2"));
}

#[test]
fn parts_that_do_not_fit_are_no_maze() {
    let faults: [fn(&mut Parts); 6] = [
        |parts| parts.open.set(4),
        |parts| parts.start = Some(9),
        |parts| parts.stairs.push(0),
        |parts| parts.crossings.push(Crossing { cell: 4, tunnel: [1, 8] }),
        |parts| parts.inside = Some(hedgerow::Bits::new(9)),
        |parts| parts.rim[0] = Some(hedgerow::Bits::new(4)),
    ];
    for fault in faults {
        let mut parts = Parts::closed(Grid::new(Shape::Square, 3, 3, 1).unwrap());
        fault(&mut parts);
        assert!(Maze::new(parts).unwrap_err().to_string().contains("not a valid maze"));
    }
}

#[test]
fn a_passage_may_open_just_the_walls_between_two_cells_of_the_mask() {
    let grid = Grid::new(Shape::Square, 3, 4, 1).unwrap();
    for (hole, wall) in (0..12).flat_map(|hole| (0..grid.walls()).map(move |wall| (hole, wall))) {
        let mut parts = Parts::closed(grid);
        parts.inside = Some(hedgerow::Bits::from_fn(12, |cell| cell != hole as usize));
        parts.open.set(wall);
        let is_inner = grid.parted_by(wall).is_some_and(|cells| !cells.contains(&hole));
        assert_eq!(Maze::new(parts).is_ok(), is_inner, "wall {wall}, with no cell {hole}");
    }
}

#[test]
fn a_choice_given_to_the_wrong_option_is_sent_to_its_own() {
    let refusal = |option, value| {
        let error = Recipe::with_rows(4).set(option, value).unwrap_err();
        error.worded(|name, value| format!("--{name} {value}"))
    };
    assert!(refusal("shape", "cube").ends_with("; use --surface cube"));
    assert!(refusal("wrap", "cylinder").ends_with("; use --surface cylinder"));
    assert!(refusal("surface", "hex").ends_with("; use --shape hex"));
    assert!(refusal("shape", "blob").ends_with("\"blob\"") && !refusal("levels", "cube").contains("surface"));
}
