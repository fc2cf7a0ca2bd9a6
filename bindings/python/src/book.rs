use std::path::PathBuf;

use hedgerow::Seed;
use hedgerow_formats::book::{Book, Puzzle, parse_count};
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
/// It returns a `Book`, which has the page count.
#[pyfunction]
#[pyo3(signature = (path, rows, cols = None, *, count, **options))]
pub fn book<'py>(
    py: Python<'py>,
    path: PathBuf,
    rows: Text,
    cols: Option<Text>,
    count: Text,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Object<'py>> {
    let mut keywords = Keywords::new("book", options)?;
    let plan = OutputPlan::for_book(Some(path))?;
    let (recipe, count) = (keywords.recipe(rows, cols, Some(&plan))?, parse_count(&count)?);
    bind(py, plan, keywords, Some(recipe.seed_or_random()), Contents::Series(recipe.into(), count))
}

/// As `book`, from `puzzles`: a list of mazes or (maze, caption) pairs, or the path of a list such as
/// `hedgerow book --from` takes. `seed` serves that file's recipes.
#[pyfunction]
#[pyo3(signature = (path, puzzles, *, seed = None, **options))]
pub fn book_from<'py>(
    path: PathBuf,
    puzzles: &Object<'py>,
    seed: Option<&Object>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Object<'py>> {
    let (py, keywords) = (puzzles.py(), Keywords::new("book_from", options)?);
    let plan = OutputPlan::for_book(Some(path))?;
    if let Ok(list) = puzzles.extract::<PathBuf>() {
        let seed = Seed::from(&*text::seed(seed)?);
        return bind(py, plan, keywords, Some(seed), Contents::List(list, seed));
    }
    if seed.is_some() {
        return refuse("a seed has no effect on mazes that are made already");
    }
    // One more than the limit is enough to be refused.
    let given = puzzles.try_iter()?.take(hedgerow_formats::book::MAX_MAZES + 1);
    let puzzles: Vec<_> = given.map(|given| puzzle(&given?)).collect::<PyResult<_>>()?;
    bind(py, plan, keywords, None, Contents::Puzzles(puzzles))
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
    plan: OutputPlan,
    mut keywords: Keywords,
    seed: Option<Seed>,
    contents: Contents,
) -> Outcome<Object<'py>> {
    let mut book = Book::default();
    (book.layout, book.style) = (keywords.table()?, keywords.table()?);
    let (volume, _) = keywords
        .finish_with(Work::WRITING)?
        .run(py, move |progress| plan.write_book(&book, &contents, progress))?;
    record(py, "Book", (volume.mazes, volume.pages, volume.gutter / POINTS_AN_INCH, seed.map(|seed| seed.0)))
}
