use std::path::PathBuf;

use hedgerow::{Seed, options::Table};
use hedgerow_formats::{
    Style,
    book::{Book, Cover, Layout, Puzzle, parse_count},
};
use hedgerow_jobs::{Contents, OutputPlan};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arrays::Object,
    error::{Outcome, refuse},
    keywords::Keywords,
    maze::Maze,
    records::record,
    text::{self, Text, wrong_type},
    work::Work,
};

const POINTS_AN_INCH: f64 = 72.0;

/// Write a PDF book of `count` mazes, from the easiest to the hardest, with solutions at the back.
///
/// The options are those of `generate` and `Maze.save`, and those of `hedgerow.options.Layout`.
/// `cover` is a path for the cover, which takes those of `hedgerow.options.Cover`. It returns a `Book`, which has the page count.
#[pyfunction]
#[pyo3(signature = (path, rows, cols = None, *, count, cover = None, **options))]
pub fn book<'py>(
    py: Python<'py>,
    path: PathBuf,
    rows: Text,
    cols: Option<Text>,
    count: Text,
    cover: Option<PathBuf>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Object<'py>> {
    let mut keywords = Keywords::new("book", options)?;
    let plan = OutputPlan::for_book_and_cover(Some(path), cover)?;
    let (recipe, count) = (keywords.recipe(rows, cols, Some(&plan))?, parse_count(&count)?);
    bind(py, plan.new_book(), plan, keywords, Contents::Series(recipe.into(), count))
}

/// As `book`, from `puzzles`: a list of mazes or (maze, caption) pairs, or the path of a book.toml or a
/// list such as `hedgerow book --from` takes. `seed` and the options replace those at that file's top.
#[pyfunction]
#[pyo3(signature = (path, puzzles, *, seed = None, cover = None, **options))]
pub fn book_from<'py>(
    path: PathBuf,
    puzzles: &Object<'py>,
    seed: Option<&Object>,
    cover: Option<PathBuf>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Object<'py>> {
    let (py, keywords) = (puzzles.py(), Keywords::new("book_from", options)?);
    let plan = OutputPlan::for_book_and_cover(Some(path), cover)?;
    if let Ok(file) = puzzles.extract::<PathBuf>() {
        let (drawn, is_given, opening) = (Seed::from(&*text::seed(seed)?), seed.is_some(), plan.clone());
        let (book, contents) =
            Work::LONG.run(py, move |_| opening.open_book(file, is_given.then_some(drawn), drawn))?;
        return bind(py, book, plan, keywords, contents);
    }
    if seed.is_some() {
        return refuse("a seed has no effect on mazes that are made already");
    }
    // One more than the limit is enough to be refused.
    let given = puzzles.try_iter()?.take(hedgerow_formats::book::MAX_MAZES + 1);
    let puzzles: Vec<_> = given.map(|given| puzzle(&given?)).collect::<PyResult<_>>()?;
    bind(py, plan.new_book(), plan, keywords, Contents::Puzzles(puzzles))
}

fn puzzle(given: &Object) -> PyResult<Puzzle> {
    let (maze, caption) = given.extract().unwrap_or_else(|_| (given.clone(), None));
    let maze = maze
        .cast::<Maze>()
        .map_err(|_| wrong_type("a puzzle must be a Maze or a (Maze, caption) pair", given))?;
    Ok(Puzzle { maze: hedgerow::Maze::clone(&maze.get().0), caption })
}

fn bind<'py>(
    py: Python<'py>,
    mut book: Book,
    plan: OutputPlan,
    mut keywords: Keywords,
    contents: Contents,
) -> Outcome<Object<'py>> {
    (book.layout, book.style) =
        (keywords.set(book.layout, Layout::specs())?, keywords.set(book.style, Style::specs())?);
    match book.cover {
        Some(cover) => book.cover = Some(keywords.set(cover, Cover::specs())?),
        None if keywords.table::<Cover>()? == Cover::default() => {}
        None => {
            return refuse("the options of a cover have no effect without cover=, the path to write it to");
        }
    }
    let seed = contents.seed();
    let (volume, _) = keywords
        .finish_with(Work::WRITING)?
        .run(py, move |progress| plan.write_book(&book, &contents, progress))?;
    record(py, "Book", (volume.mazes, volume.pages, volume.gutter / POINTS_AN_INCH, seed.map(|seed| seed.0)))
}
