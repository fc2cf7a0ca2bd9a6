//! Whatever Hedgerow writes, it reads back.

use hedgerow::{Algorithm, Mask, Maze, Recipe, Shape, Solver, Window};
use hedgerow_formats::{Format, Style, Theme, to_bytes};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{ends, maze, walls};

const TEXTS: [Format; 6] =
    [Format::Unicode, Format::Ascii, Format::Blocks, Format::Csv, Format::Micromouse, Format::MovingAi];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn plain() -> impl Strategy<Value = Maze> {
    let side = || prop_oneof![1..4u64, 4..16u64];
    (side(), side(), any::<u64>(), prop::sample::select(Algorithm::ALL), 0..4, 0..3u64).prop_filter_map(
        "rooms fit",
        |(rows, cols, seed, algorithm, braid, rooms)| {
            let recipe = Recipe::new(rows, cols)
                .seed(seed)
                .algorithm(algorithm)
                .braid([0.0, 0.0, 0.4, 1.0][braid as usize]);
            recipe.clone().rooms(rooms).generate().or_else(|_| recipe.generate()).ok()
        },
    )
}

fn masked() -> impl Strategy<Value = Maze> {
    let pictures = [
        "..#..|.###.|#####|.###.|..#..",
        "#####|#...#|#...#|#...#|#####",
        "#...#|#...#|#####|#...#|#...#",
        ".....|.#...|.#...|.###.|.....",
        "##.##|##.##|#####|#####|.###.",
    ];
    (prop::sample::select(pictures.to_vec()), 5..18u64, 5..18u64, any::<u64>()).prop_map(
        |(picture, rows, cols, seed)| {
            let mask = Mask::from_fn(5, 5, |x, y| picture.as_bytes()[6 * y + x] == b'#').unwrap();
            Recipe::new(rows, cols).seed(seed).mask(mask).generate().unwrap()
        },
    )
}

fn window() -> impl Strategy<Value = Maze> {
    (any::<u64>(), 0..8u32, 0..8u32, 3..9u32, 3..9u32).prop_map(|(seed, top, left, rows, cols)| {
        Recipe::new(15, 15).seed(seed).window(Window { top, left, rows, cols }).generate().unwrap()
    })
}

fn png_style() -> impl Strategy<Value = Style> {
    let colours =
        prop::sample::select(vec![None, None, Some(("background", "none")), Some(("wall-colour", "red"))]);
    // The kids theme is not drawn in blocks.
    let themes: Vec<_> = Theme::ALL.iter().copied().filter(|&theme| theme != Theme::Kids).collect();
    (1..12u32, 1..7u32, any::<bool>(), prop::sample::select(themes), colours).prop_map(
        |(cell, wall, is_solved, theme, colour)| {
            let mut style = Style::default().set("solve", &is_solved.to_string()).unwrap();
            style.edge = hedgerow_formats::Edge::Cells;
            (style.cell, style.wall, style.theme) = (Some(cell), Some(wall), Some(theme));
            colour.into_iter().fold(style, |style, (name, value)| style.set(name, value).unwrap())
        },
    )
}

fn reads_back(made: &Maze, format: Format, style: &Style) -> Maze {
    let style =
        if ends(made).contains(&None) { style.clone().set("solve", "false").unwrap() } else { style.clone() };
    let bytes = to_bytes(made, format, &style).unwrap();
    let shown = if format.is_binary() { made.to_string().into() } else { String::from_utf8_lossy(&bytes) };
    let read = hedgerow_formats::read::Source::read("", &bytes, Default::default())
        .and_then(|source| source.into_maze());
    let read = read.unwrap_or_else(|error| panic!("{format} {:?}: {error}\n{shown}", style.theme));
    assert!(walls(&read) == walls(made), "{format} {style:?}\n{shown}\nwas read as\n{read}");
    read
}

fn texts_read_back(made: &Maze) {
    for format in TEXTS {
        for solve in [None, Some(Solver::Bfs)] {
            let read = reads_back(made, format, &at_terminal(solve, None));
            let is_marked = !matches!(format, Format::Csv | Format::MovingAi) && !ends(made).contains(&None);
            assert!(!is_marked || ends(&read) == ends(made), "{format}\n{made}");
        }
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn text_reads_back_with_its_walls_and_ends(made in prop_oneof![plain(), masked(), window()]) {
        texts_read_back(&made);
    }

    #[test]
    fn wide_tiles_and_closed_drawings_read_back(rows in 2..9u64, cols in 4..9u64, seed: u64, passage in 1..4, wall in 1..3) {
        let made = Recipe::new(rows, cols).seed(seed).generate().unwrap();
        let tiles = Style::default().set("tiles", &format!("{passage},{wall}")).unwrap();
        let closed = Style::default().set("closed", "true").unwrap();
        for (format, style) in [(Format::Blocks, &tiles), (Format::Ascii, &closed), (Format::Unicode, &closed)] {
            prop_assert_eq!(ends(&reads_back(&made, format, style)), ends(&made));
        }
        reads_back(&made, Format::Csv, &tiles);
        reads_back(&made, Format::MovingAi, &tiles);
    }

    #[test]
    fn half_size_text_reads_back_with_its_doors_as_ends(made in plain()) {
        let read = reads_back(&made, Format::Unicode, &at_terminal(None, Some(1)));
        prop_assert_eq!(ends(&read), ends(&made));
    }

    #[test]
    fn png_reads_back_at_any_scale_in_any_theme(made in plain(), style in png_style()) {
        prop_assert_eq!(ends(&reads_back(&made, Format::Png, &style)), ends(&made));
    }

    #[test]
    fn png_of_a_mask_or_a_window_reads_back(made in prop_oneof![masked(), window()], style in png_style()) {

        reads_back(&made, Format::Png, &style);
    }

    #[test]
    fn json_of_any_maze_reads_back_whole(
        shape in prop::sample::select(Shape::ALL), side in 4..9u64, levels in 1..3u64, seed: u64, extra in 0..4
    ) {
        let recipe = Recipe::new(side, side).shape(shape).levels(levels).seed(seed);
        let ring = Mask::from_fn(3, 3, |x, y| (x, y) != (1, 1)).unwrap();
        let fancy = [recipe.clone().weave(0.8), recipe.clone().braid(0.5), recipe.clone().rooms(1), recipe.clone().mask(ring)];
        let made = fancy[extra as usize].generate().or_else(|_| recipe.generate()).unwrap();
        let json = to_bytes(&made, Format::Json, &Style::default()).unwrap();
        prop_assert_eq!((&maze(&json), maze(&json).id()), (&made, made.id()));

        let mut least: serde_json::Value = serde_json::from_slice(&json).unwrap();
        least.as_object_mut().unwrap().remove("positions");
        prop_assert_eq!(maze(least.to_string()), made);
    }
}

#[test]
fn a_smooth_png_with_a_title_or_heat_reads_back_in_any_theme() {
    let made = Recipe::new(7, 10).seed(6).braid(0.3).generate().unwrap();
    for &theme in Theme::ALL {
        let style = Style::default()
            .set("theme", theme.name())
            .unwrap()
            .set("solve", &(theme != Theme::Ink).to_string())
            .unwrap();
        for style in [("heat", "true"), ("title", "Level 1")]
            .map(|(name, value)| style.clone().set(name, value).unwrap())
        {
            assert_eq!(ends(&reads_back(&made, Format::Png, &style)), ends(&made), "{style:?}");
        }
    }
}

#[test]
fn a_window_keeps_its_rim_and_a_room_its_missing_posts() {
    let window = Recipe::new(30, 30).seed(3).window(Window { top: 5, left: 5, rows: 9, cols: 9 });
    for made in [window, Recipe::new(12, 12).seed(3).rooms(2)].map(|recipe| recipe.generate().unwrap()) {
        for format in [Format::Ascii, Format::Blocks, Format::Png, Format::Json] {
            let bytes = to_bytes(&made, format, &Style::default()).unwrap();
            assert!(to_bytes(&maze(&bytes), format, &Style::default()).unwrap() == bytes, "{format}");
        }
    }
}

#[test]
fn ends_read_back_from_their_marks_wherever_they_are() {
    for (rows, cols) in [(2, 2), (3, 4)] {
        let places = || (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        for (start, end) in places().flat_map(|start| places().map(move |end| (start, end))) {
            let made =
                Recipe::new(rows.into(), cols.into()).seed(2).start(start).end(end).generate().unwrap();
            if start != end {
                texts_read_back(&made);
                continue;
            }
            // One `S` stands for both, and no other cell may be taken for the end.
            for format in [Format::Unicode, Format::Ascii, Format::Blocks] {
                let [found, end] = ends(&reads_back(&made, format, &Style::default()));
                assert!(found == ends(&made)[0] && (end.is_none() || end == found), "{format}\n{made}");
            }
        }
    }
    let made = Recipe::new(9, 9).seed(5).start((6, 6)).end((2, 3)).generate().unwrap();
    texts_read_back(&made);
    assert_eq!(ends(&reads_back(&made, Format::Png, &Style::default())), ends(&made));
}

#[test]
fn a_corridor_keeps_its_length_wherever_its_ends_are() {
    for (start, end) in
        (0..16).flat_map(|start| (0..16).map(move |end| (start, end))).filter(|(start, end)| start != end)
    {
        texts_read_back(&Recipe::new(16, 1).start((start, 0)).end((end, 0)).generate().unwrap());
        texts_read_back(&Recipe::new(1, 16).start((0, start)).end((0, end)).generate().unwrap());
    }
}

#[test]
fn micromouse_text_keeps_a_start_that_is_its_end() {
    for at in [(4, 0), (1, 3)] {
        let made = Recipe::new(5, 5).start(at).end(at).generate().unwrap();
        assert_eq!(ends(&reads_back(&made, Format::Micromouse, &Style::default())), ends(&made));
    }
}

#[test]
fn json_whose_passages_were_edited_loses_its_id() {
    let made = Recipe::new(3, 3).seed(1).generate().unwrap();
    let mut json: serde_json::Value =
        serde_json::from_slice(&to_bytes(&made, Format::Json, &Style::default()).unwrap()).unwrap();
    json["passages"].as_array_mut().unwrap().pop();
    let read = maze(json.to_string());
    assert_eq!((read.id(), read.stats().components), (None, 2));
}

#[test]
fn a_maze_file_and_an_id_are_read_from_bytes() {
    let made = Recipe::new(4, 6).shape(Shape::Hex).generate().unwrap();
    assert_eq!(maze(to_bytes(&made, Format::Maze, &Style::default()).unwrap()), made);
    assert_eq!(maze(made.id().unwrap() + "\n"), made);
}

fn at_terminal(solver: Option<Solver>, width: Option<usize>) -> Style {
    let mut style = Style::default().set("solve", solver.map_or("false", Solver::name)).unwrap();
    (style.terminal_colour, style.terminal_width) = (solver.is_some(), width);
    style
}
