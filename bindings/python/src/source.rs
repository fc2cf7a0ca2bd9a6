//! Reading, solving and converting the mazes that people already have.

use std::{io, path::PathBuf, sync::Arc};

use hedgerow::Progress;
use hedgerow_datasets::Array;
use hedgerow_formats::{
    Result,
    deliver::Subject,
    read::{Opened, Options, Source},
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arrays::{Object, owned_integers, to_numpy},
    error::{Outcome, refuse},
    files::Targets,
    maze::Maze,
    options::{Keywords, file_bytes},
    records::{self, record},
    work::Work,
};

/// The maze of `source`: an id, a path, a file's bytes, a Pillow image, text of several lines,
/// or a 2D array.
///
/// A file may be .maze, JSON, text, CSV, a picture, micromouse or Moving AI, and its kind is told
/// from its content. `start` and `end` are cells. `window` is (top, left, height, width). `walls` says
/// what a wall is, if that is unclear: characters in text, "dark" or "light" in a picture, 0 or 1 in an array.
#[pyfunction]
#[pyo3(signature = (source, **options))]
pub fn load(source: &Object, options: Option<&Bound<PyDict>>) -> Outcome<Maze> {
    let mut keywords = Keywords::new("load", options)?;
    let (given, work) = (Given::new(source, &mut keywords)?, keywords.finish_with(Work::LONG)?);
    work.run(source.py(), |progress| Ok(given.source(progress)?.into_maze()?.into()))
}

/// Write what `load` would read to a path, or to each of a list, with the options of `load` and
/// `Maze.save`. An id or a .maze file need not fit in memory.
#[pyfunction]
#[pyo3(signature = (source, path, **options))]
pub fn draw(source: &Object, path: &Object, options: Option<&Bound<PyDict>>) -> Outcome<()> {
    let mut keywords = Keywords::new("draw", options)?;
    let given = Given::new(source, &mut keywords)?;
    Targets::new(path, keywords)?.deliver(source.py(), |progress| given.subject(progress)).map(drop)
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
    let mut given = Given::new(source, &mut keywords)?;
    given.options.method = method.map(str::parse).transpose()?;
    let (work, targets) = match output {
        Some(paths) => {
            let targets =
                Targets::with_path(paths, keywords, Some(given.options.method.unwrap_or_default()))?;
            (targets.work, Some(targets))
        }
        None => (keywords.finish_with(Work::LONG)?, None),
    };
    let (answer, path) = work.run(py, |progress| {
        let source = given.source(progress)?;
        let answer = source.solve()?;
        if let Some(Targets { mut outputs, format, style, .. }) = targets {
            outputs
                .iter_mut()
                .for_each(|output| output.format = format.unwrap_or(source.format_for(output.format)));
            source.deliver(&answer, &outputs, &style, &mut io::sink(), progress)?;
        }
        let shape = [answer.path().len(), answer.ends()[0].coordinates().count()];
        let path = Array::collect(
            &shape,
            answer.path().flat_map(|at| at.coordinates()).map(|number| number as i32),
        )?;
        Ok((answer, path))
    })?;
    let path = answer.is_solvable().then(|| to_numpy(py, path)).transpose()?;
    let [start, end] = answer.ends().map(|end| records::position(py, end));
    let fields = (answer.is_solvable(), answer.steps(), path, answer.visited(), start?, end?, answer.unit());
    let record = record(py, "Answer", fields)?;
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
    let (given, work) = (Given::new(source, &mut keywords)?, keywords.finish_with(Work::LONG)?);
    let lengths = work.run(py, move |progress| {
        let lengths = given.source(progress)?.scenarios_in(&scenarios)?.lengths;
        Ok(Array::collect(&[lengths.len()], lengths.iter().map(|length| length.unwrap_or(f64::INFINITY)))?)
    })?;
    to_numpy(py, lengths)
}

/// A source that has not been read yet.
struct Given {
    input: Input,
    options: Options,
}

enum Input {
    Maze(Arc<hedgerow::Maze>),
    /// A path or an id.
    Name(PathBuf),
    Bytes(Vec<u8>),
    Blocks([usize; 2], Vec<u8>),
}

impl Given {
    fn new(source: &Object, keywords: &mut Keywords) -> Outcome<Self> {
        let input = if let Ok(maze) = source.cast::<Maze>() {
            Input::Maze(maze.get().0.clone())
        } else if let Some(bytes) = file_bytes(source)? {
            Input::Bytes(bytes)
        } else if let Some(text) = source.extract::<String>().ok().filter(|text| text.contains('\n')) {
            Input::Bytes(text.into_bytes())
        } else if let Ok(name) = source.extract() {
            Input::Name(name)
        } else {
            let Array { shape, values } =
                owned_integers("a source that is not an id, a path or bytes", source, 0..=1)?;
            let [rows, cols] = shape[..] else {
                return refuse(format!("a grid must have two axes, not {}", shape.len()));
            };
            Input::Blocks([rows, cols], values)
        };
        Ok(Self { input, options: keywords.reading()? })
    }

    fn source(self, progress: Progress) -> Result<Source> {
        match self.input {
            Input::Maze(maze) => Source::from_maze(Arc::unwrap_or_clone(maze), self.options),
            Input::Name(name) => Opened::new(&name, self.options)?.into_source(progress),
            Input::Bytes(bytes) => Source::read("", &bytes, self.options),
            Input::Blocks([rows, cols], blocks) => Source::from_blocks(rows, cols, &blocks, self.options),
        }
    }

    fn subject(self, progress: Progress) -> Result<Subject> {
        match &self.input {
            Input::Name(name) => Opened::new(name, self.options)?.into_subject(progress),
            _ => self.source(progress)?.into_maze().map(Subject::Held),
        }
    }
}
