use hedgerow::{Error, Seed};
use hedgerow_formats::{
    Format, Result, Style,
    book::{Book, Keys, Manuscript, Puzzle, Volume},
    to_bytes,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{maze, recipe};

fn read(name: &str) -> Result<Vec<u8>> {
    match name {
        "saved.maze" => to_bytes(&maze("rows=5 shape=hex"), Format::Maze, &Style::default()),
        "small.png" => to_bytes(&maze("rows=5"), Format::Png, &Style::default()),
        "damaged" | "damaged.ttf" => Ok(b"neither a font nor a picture".into()),
        _ => Err(Error::unreadable("no such file").in_file(name)),
    }
}

fn bind(manuscript: &Manuscript) -> Result<Volume> {
    manuscript.book(&read)?.of_manuscript(manuscript, Seed(7), &read, None)
}

fn of_toml(text: &str) -> Result<Volume> {
    bind(&Manuscript::parse("book.toml", text)?)
}

#[test]
fn ramps_and_lists_give_each_maze_its_own_recipe_and_caption() {
    let text = r#"
        [[section]]
        count = 3
        seed = 1
        rows = "6..10"
        cols = 7
        difficulty = "easy..hard"
        shape = ["hex", "square"]
        start = [0, 2]
        caption = ["One", "Two"]
    "#;
    let wanted = [
        ("6 shape=hex difficulty=2", "One"),
        ("8 difficulty=5", "Two"),
        ("10 shape=hex difficulty=8", "One"),
    ];
    let puzzles = wanted.into_iter().zip(0..).map(|((options, caption), nth)| Puzzle {
        maze: recipe(&format!("rows={options} cols=7 start=0,2")).seed(1).nth(nth).generate().unwrap(),
        caption: Some(caption.into()),
    });
    assert_eq!(
        of_toml(text).unwrap(),
        Book::default().of_puzzles(&puzzles.collect::<Vec<_>>(), None).unwrap()
    );
}

#[test]
fn a_section_may_be_of_ids_and_files() {
    let mazes = [maze("rows=6"), maze("rows=5 shape=hex")];
    let text = format!("[[section]]\nmaze = [{:?}, 'saved.maze']", mazes[0].id().unwrap());
    let puzzles = mazes.map(|maze| Puzzle { maze, caption: None });
    assert_eq!(of_toml(&text).unwrap(), Book::default().of_puzzles(&puzzles, None).unwrap());
}

#[test]
fn a_recipe_that_must_be_square_is_not_stretched_to_the_page() {
    let text = "[[section]]\nrows = 16\ncontest = true\n";
    assert_eq!(of_toml(text).unwrap(), of_toml(&format!("{text}cols = 16")).unwrap());
}

#[test]
fn no_maze_is_in_two_sections() {
    let two = |count| of_toml(&format!("[[section]]\nrows = 2\ncols = 2\ncount = {count}\n").repeat(2));
    assert_eq!(two(2).unwrap().mazes, 4);
    assert!(two(3).unwrap_err().to_string().starts_with("book.toml:8: this recipe gave only 1"));
}

#[test]
fn sections_open_on_the_right_and_inserted_pages_go_where_they_are() {
    let text = "solutions = false
        [[section]]\nheading = 'A'\nrows = 4\ncount = 2
        [[section]]\npicture = 'cat'
        [[section]]\ntext = 'Goodbye'\nafter_solutions = true
        [[section]]\nheading = 'B'\nrows = 4\ncount = 2\nblank_backs = true
        [[section]]\nheading = 'C'\nrows = 4\ncount = 3\nopener = false\nper_page = 2";
    let volume = of_toml(text).unwrap();
    assert_eq!((volume.sections, volume.pages), (vec![3, 6, 15, 7, 13], 16));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let in_section = [
        ("colour = 'red'", "did you mean wall_colour?"),
        ("dificulty = 3", "did you mean difficulty?"),
        ("zzz = 1", "the keys here are heading"),
        ("author = 'Me'", "move it to the top"),
        ("blurb = 'Buy me'", "move it to [cover]"),
        ("cols = 8..14", "in quotes"),
        ("heading = “Hi”", "straight quotes"),
        (r#"mask = "C:\mazes\a.png""#, "single quotes"),
        (r#"mask = "C:\Users\a.png""#, "single quotes"),
        (r#"end_image = ["cat", "art\turtle.png"]"#, "single quotes"),
        (r#"font = "fonts\fredoka.ttf""#, "single quotes"),
        ("opener = False", "small letters"),
        ("columns = 5", "did you mean cols?"),
        ("Heading = 'A'", "did you mean heading?"),
        ("title = 'A'", "or use heading"),
        ("mask = 'cat'", "use outline = \"cat\""),
        ("outline = 'cat.png'", "use mask = \"cat.png\""),
        ("font = 'Comic Sans'", "and not its name"),
        ("rows = 6", "duplicate key"),
        ("cols = '8-14'", "a ramp is written \"8..14\""),
        ("cols = '8..x'", "a ramp between"),
        ("difficulty = '1..11'", "easy..hard"),
        ("shape = ['hex', 'blob']", "shape must be one of"),
        ("shape = []", "must be text"),
        ("cols = { from = 1 }", "must be text"),
        ("heading = ['A', 'B']", "not a list"),
        ("count = 0", "from 1 to 10000"),
        ("heading = '迷'", "the font lacks"),
        ("caption = ['Fine', '迷']", "the font lacks"),
        ("picture = 'gone.png'", "gone.png: no such file"),
        ("end_image = ['cat', 'damaged']", "damaged: "),
        ("text_font = 'damaged.ttf'", "not a TrueType"),
        ("fill_page = true", "needs a picture"),
        ("after_solutions = true", "without mazes"),
        ("rooms = 9", "rooms"),
        ("[[sections]]", "no such table"),
    ];
    let at_top = [
        ("rows = 5", "move it to [[section]]"),
        ("Title = 'A'", "did you mean title?"),
        ("size = '6x9in'", "did you mean paper?"),
        ("paper = '8.5x11'", "end it with its unit"),
        ("margin = 0.5", "margin would be 0.5 mm; give its unit, as in 0.5in"),
        ("gutter = 1", "gutter would be 1 mm"),
        ("paper = 'a9'", "paper must be"),
        ("author = 'Me'", "author needs a title; add title"),
        ("font = 'gone.ttf'", "gone.ttf: no such file"),
        ("instructions = '迷'", "the font lacks"),
        ("margin = '5in'", "less than an inch"),
    ];
    let texts = in_section.map(|(line, cause)| (format!("[[section]]\nrows = 5\n{line}"), cause));
    let others = at_top.map(|(line, cause)| (format!("# A book\n\n{line}\n[[section]]\nrows = 5"), cause));
    let whole = [
        ("\n\n[[section]]\nrows = 9000\ncols = 9", "too fine"),
        ("[[section]]\nrows = 5\n[[section]]", "is empty"),
        ("solutions = false\n[[section]]\nheat = true\nrows = 5", "for the solutions"),
        ("[[section]]\nheading = 'A'\ncount = 5", "add rows"),
        ("title = 'A'\n[cover]\nbadge = '迷'\n[[section]]\nrows = 5", "the font lacks"),
        ("title = 'A'\n[cover]\npicture = 'cat'", "did you mean cover_picture?"),
        ("[[section]]\npicture = 'cat'\nfill_page = true", "bleed = \"true\""),
        ("[[section]]\nwall_color = 'red'\nwall-colour = 'red'", "given twice"),
    ];
    for (text, cause) in
        texts.into_iter().chain(others).chain(whole.map(|(text, cause)| (text.into(), cause)))
    {
        let message = of_toml(&text).unwrap_err().to_string();
        assert!(message.starts_with("book.toml:3: ") && message.contains(cause), "{text}\n{message}");
    }
    assert!(of_toml("title = 'A'").unwrap_err().to_string().starts_with("book.toml: the book has no mazes"));
}

#[test]
fn the_summary_names_what_would_spoil_the_print() {
    let cases = [
        ("", None),
        ("gutter = '0.375in'\nmargin = '0.25in'\nend_image = 'cat'", None),
        ("gutter = 9", Some("KDP needs a gutter of 0.375 in")),
        ("margin = '0.2in'", Some("KDP needs a margin of 0.25 in")),
        ("theme = 'kids'", Some("the stock white prints its colours in grey, unlike colour and premium")),
        ("theme = 'night'\nstock = 'premium'", Some("its background needs bleed")),
        ("theme = 'night'\nstock = 'premium'\nbleed = true", None),
        // Its 124 pixels span the front's 9.25 inches.
        (
            "title = 'A'\n[cover]\ncover_picture = 'small.png'",
            Some("a picture on the cover has 13 dpi, and KDP asks for 300"),
        ),
    ];
    for (keys, objection) in cases {
        let volume = of_toml(&format!("paper = '6x9in'\n{keys}\n[[section]]\nrows = 4\ncount = 20")).unwrap();
        assert_eq!(volume.objections, objection.as_slice(), "{keys}");
        assert!(volume.to_string().contains(objection.unwrap_or_default()));
    }
}

#[test]
fn a_late_mistake_is_refused_before_any_maze_is_made() {
    let text = "[[section]]\nrows = 9\ncount = 500\n[[section]]\nrows = 9\nend_image = 'gone.png'";
    let (manuscript, no_work) = (Manuscript::parse("book.toml", text).unwrap(), |_, _| panic!("work began"));
    let progress: hedgerow::Progress = &no_work;
    let error = Book::default().of_manuscript(&manuscript, Seed(7), &read, progress).unwrap_err();
    assert_eq!((error.line(), error.option()), (Some(6), Some("end_image")));
}

#[test]
fn without_lines_a_mistake_names_its_section() {
    let mut manuscript = Manuscript::default();
    manuscript.sections = ["5", "five"].map(|rows| Keys::default().with("rows", [rows])).into();
    assert!(bind(&manuscript).unwrap_err().to_string().starts_with("section 2: rows must be"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_manuscript_that_is_written_reads_back(
        key in "caption|start|[a-z é.\"]{1,5}",
        values in prop::collection::vec(r#"-?[0-9]{1,3}(\.[0-9]{1,2})?|true|inf|[a-z"'\\\n #迷]{0,60}"#, 1..4),
    ) {
        let mut manuscript = Manuscript::default();
        manuscript.top = Keys::default().with(&key, &values);
        manuscript.sections = vec![manuscript.top.clone(); 2];
        let again = Manuscript::parse("book.toml", &manuscript.to_string()).unwrap();
        prop_assert_eq!(again.sections.len(), 2);
        for keys in again.sections.iter().chain([&again.top]) {
            prop_assert_eq!(keys.iter().collect::<Vec<_>>(), [(key.as_str(), values.as_slice())]);
        }
    }
}
