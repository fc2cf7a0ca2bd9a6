//! Reading, solving and converting the mazes that people already have.

use std::{path::PathBuf, sync::Arc};

use hedgerow::options::Table;
use hedgerow_datasets::Array;
use hedgerow_formats::{
    Result, Style,
    read::{Opened, Options, Purpose, Source},
};
use hedgerow_jobs::OutputPlan;
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arrays::{Object, owned_integers, to_numpy},
    error::{Outcome, refuse},
    keywords::{Keywords, file_bytes},
    maze::Maze,
    records::{self, record},
    work::Work,
};

/// The maze of `source`: an id, a path, an open file or its bytes, a Pillow image, text of several
/// lines, or a 2D array.
///
/// A file may be .maze, JSON, text, CSV, a picture, micromouse or Moving AI, and its kind is told
/// from its content. `start` and `end` are cells. `window` is (top, left, height, width). `walls` says
/// what a wall is, if that is unclear: characters in text, "dark" or "light" in a picture, 0 or 1 in an array.
/// `marks` is the symbols of the start and the end in text, such as "AB".
#[pyfunction]
#[pyo3(signature = (source, **options))]
pub fn load(source: &Object, options: Option<&Bound<PyDict>>) -> Outcome<Maze> {
    let mut keywords = Keywords::new("load", options)?;
    let open = opener(source, reading(&mut keywords)?)?;
    keywords.finish_with(Work::LONG)?.run(source.py(), |progress| Ok(open(None)?.into_maze(progress)?.into()))
}

/// Write what `load` would read to a path, or to each of a list, with the options of `load` and
/// `Maze.save`. An id or a .maze file need not fit in memory.
#[pyfunction]
#[pyo3(signature = (source, path, **options))]
pub fn draw(source: &Object, path: &Object, options: Option<&Bound<PyDict>>) -> Outcome<()> {
    let mut keywords = Keywords::new("draw", options)?;
    let (open, style) = (opener(source, reading(&mut keywords)?)?, keywords.table()?);
    let plan = keywords.plan(path, style, None)?;
    keywords
        .finish_with(Work::WRITING)?
        .run(source.py(), move |progress| plan.write(open(Some(&plan))?, progress).map(drop))
}

/// Solve anything that `load` takes, in its own terms, and return an `Answer`.
///
/// Positions, `start` and `end` among them, are blocks in a grid of blocks and pixels in a picture, so
/// round and hand-drawn mazes solve too. `output` is a path on which to draw the answer, with the
/// options of `Maze.save`; a picture is drawn on as it is.
#[pyfunction]
#[pyo3(signature = (source, method = None, *, output = None, **options))]
pub fn solve<'py>(
    source: &Object<'py>,
    method: Option<&str>,
    output: Option<&Object>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Object<'py>> {
    let (py, mut keywords) = (source.py(), Keywords::new("solve", options)?);
    let mut options = reading(&mut keywords)?;
    options.method = method.map(str::parse).transpose()?;
    let mut plan = None;
    if let Some(paths) = output {
        if keywords.take("solve").is_some() {
            return refuse("the answer is always drawn; leave out solve, or pass method");
        }
        let mut style: Style = keywords.table()?;
        style.solve = options.method.unwrap_or_default().into();
        plan = Some(keywords.plan(paths, style, None)?);
    }
    let (open, work) = (opener(source, options)?, if plan.is_some() { Work::WRITING } else { Work::LONG });
    let (answer, path) = keywords.finish_with(work)?.run(py, |progress| {
        let source = open(plan.as_ref())?.into_source(progress)?;
        let answer = source.solve()?;
        plan.map(|plan| plan.write_answer(source, &answer, progress)).transpose()?;
        let shape = [answer.path().len(), answer.ends()[0].coordinates().count()];
        let path = Array::collect(
            &shape,
            answer.path().flat_map(|at| at.coordinates()).map(|number| number as i32),
        )?;
        Ok((answer, path))
    })?;
    let path = answer.is_solvable().then(|| to_numpy(py, path)).transpose()?;
    let [start, end] = answer.ends().map(|end| records::position(py, end));
    let solvable = (!answer.gave_up()).then_some(answer.is_solvable());
    let fields = (solvable, answer.steps(), path, answer.visited(), start?, end?, answer.unit());
    let record = record(py, "Answer", fields)?;
    record.setattr("gave_up", answer.gave_up())?;
    record.setattr("read_as", answer.read_as())?;
    Ok(record)
}

/// The octile length of each scenario in a Moving AI .scen file, on the map `source`.
///
/// The array is float64, with inf where there is no path.
#[pyfunction]
#[pyo3(signature = (source, scenarios, **options))]
pub fn solve_scenarios<'py>(
    source: &Object<'py>,
    scenarios: PathBuf,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Object<'py>> {
    let (py, mut keywords) = (source.py(), Keywords::new("solve_scenarios", options)?);
    let (open, work) = (opener(source, reading(&mut keywords)?)?, keywords.finish_with(Work::LONG)?);
    let lengths = work.run(py, move |progress| {
        let lengths = open(None)?.into_source(progress)?.scenarios_in(&scenarios)?.lengths;
        Array::collect(&[lengths.len()], lengths.iter().map(|length| length.unwrap_or(f64::INFINITY)))
    })?;
    to_numpy(py, lengths)
}

pub fn reading(keywords: &mut Keywords) -> Outcome<Options> {
    let rows = Options::ROWS.iter().filter(|row| row.rules == Purpose::Reading);
    keywords.set(Options::default(), rows.map(|row| &row.spec))
}

/// Opens a source without the GIL. With a plan, a file may not be one of its outputs.
type Opener = Box<dyn FnOnce(Option<&OutputPlan>) -> Result<Opened> + Send>;

const OTHER_SOURCES: &str = "give any other maze as a path, a Pillow image, or one string of several lines";

pub fn opener(source: &Object, options: Options) -> Outcome<Opener> {
    if let Ok(maze) = source.cast::<Maze>().map(|maze| maze.get().0.clone()) {
        return Ok(Box::new(|_| Source::from_maze(Arc::unwrap_or_clone(maze), options).map(Opened::from)));
    }
    let text = source.extract::<String>().ok().filter(|text| text.contains('\n'));
    if let Some(bytes) = file_bytes(source)?.or(text.map(String::into_bytes)) {
        return Ok(Box::new(move |_| Source::read("", &bytes, options).map(Opened::from)));
    }
    if let Ok(name) = source.extract::<PathBuf>() {
        return Ok(Box::new(move |plan| match plan {
            Some(plan) => plan.open(&name, options),
            None => Opened::new(&name, options),
        }));
    }
    let Array { shape, values } = owned_integers("a source that is an array", source, 0..=1)
        .map_err(|failure| failure.with_remedy(source.py(), OTHER_SOURCES))?;
    let [rows, cols] = shape[..] else {
        return refuse(format!("a grid must have two axes, not {}", shape.len()));
    };
    Ok(Box::new(move |_| Source::from_blocks(rows, cols, &values, options).map(Opened::from)))
}
