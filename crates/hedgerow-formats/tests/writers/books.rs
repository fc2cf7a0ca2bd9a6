use hedgerow::Seed;
use hedgerow_formats::{
    Format, Result, Style,
    book::{Book, Puzzle, Volume},
    to_bytes,
};

use crate::{maze, recipe};

fn of_list(list: &str) -> Result<Volume> {
    let file = to_bytes(&maze("rows=5 shape=hex"), Format::Maze, &Style::default())?;
    let read = |name: &str| {
        if name == r"my mazes\it's.maze" {
            Ok(file.clone())
        } else {
            Err(hedgerow::Error::unreadable("no such file"))
        }
    };
    Book::default().of_list("list", list, Seed(7), &read, None)
}

#[test]
fn a_series_goes_through_the_levels() {
    let (book, recipe) = (Book::default(), recipe("rows=12 seed=1"));
    let mazes = (0..5).map(|nth| {
        recipe.nth(nth).set("difficulty", &(2 * nth + 2).to_string()).unwrap().generate().unwrap()
    });
    let puzzles: Vec<_> = mazes.map(|maze| Puzzle { maze, caption: None }).collect();
    assert_eq!(book.of_series(&recipe, 5, None).unwrap(), book.of_puzzles(&puzzles, None).unwrap());
}

#[test]
fn a_series_never_repeats_a_maze() {
    let of = |count| Book::default().of_series(&recipe("rows=2"), count, None);
    assert_eq!(of(4).unwrap().mazes, 4);
    assert!(of(5).unwrap_err().to_string().contains("only 4 different mazes"));
}

#[test]
fn the_gutter_grows_with_the_pages() {
    let book = Book::of_pairs(vec![("solutions", "false")]).unwrap();
    let inches = |count| book.of_series(&recipe("rows=5"), count, None).unwrap().gutter / 72.0;
    assert_eq!([150, 151, 301].map(inches), [0.625, 0.75, 0.875]);
}

#[test]
fn a_recipe_an_id_and_a_file_of_one_maze_give_one_book() {
    let id = maze("rows=5 shape=hex").id().unwrap();
    let book = of_list("5 5 --shape hex --seed 7 | It's a | bee").unwrap();
    for line in ["5 --shape=hex --seed='7'", &id, r#""my mazes\it's.maze""#] {
        assert_eq!(
            of_list(&format!("\u{feff}# Bees\r\n\r\n  {line}|It's a | bee \r\n")).unwrap(),
            book,
            "{line}"
        );
    }
}

#[test]
fn a_manuscript_under_another_name_is_told_from_a_list() {
    for line in ["title = 'A'", "title='A'", "title= \"A book\"", "[cover]"] {
        assert!(of_list(line).unwrap_err().to_string().contains("ends in .toml"), "{line}");
    }
}

#[test]
fn a_fault_in_a_list_is_named_with_its_line() {
    let faults = [
        ("5 --shape blob", "shape must be"),
        ("5 5 Easy", "a caption comes after"),
        ("5 --braid", "lacks its value"),
        ("5 --word 'Hi", "never closed"),
        ("5 --word A --mask a.png", "each give the shape"),
        ("5 --seed 1 --seed 2", "given twice"),
        ("5 --mask a.png", "a.png: "),
        ("5 | 迷", "the font lacks"),
        ("title = Mazes", "ends in .toml"),
        ("9000", "too fine"),
        ("5 --count 0", "1 to 10000"),
    ];
    for (line, cause) in faults {
        let message = of_list(&format!("5\n{line}")).unwrap_err().to_string();
        assert!(message.starts_with("list:2: ") && message.contains(cause), "{message}");
    }
    assert!(of_list("# nothing").unwrap_err().to_string().contains("names no maze"));
}
