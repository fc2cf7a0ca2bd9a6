//! Checking mazes and answers, and comparing the solvers.

use std::path::PathBuf;

use hedgerow::Solver;
use hedgerow_formats::{
    Style,
    read::{Attempt, Places, Requirement, read_file},
};
use hedgerow_jobs::Marking;
use pyo3::{
    prelude::*,
    types::{PyDict, PyString},
};

use crate::{
    arrays::Object,
    error::{Outcome, refuse, word},
    keywords::{Keywords, file_bytes},
    records::{from_json, to_json},
    source::{opener, reading},
    work::Work,
};

/// How every solver does on anything that `solve` takes: a dict of `solvable`, `steps` and `visited` for each.
///
/// `output` is a path for their race side by side, as a .gif, or for its finish, as a .png. It takes the
/// options of `Maze.save`.
///
/// >>> hedgerow.compare(hedgerow.generate(1, 5))["greedy"]
/// {'solvable': True, 'steps': 4, 'visited': 5}
#[pyfunction]
#[pyo3(signature = (source, *, output = None, **options))]
pub fn compare<'py>(
    source: &Object<'py>,
    output: Option<&Object>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Object<'py>> {
    let (py, mut keywords) = (source.py(), Keywords::new("compare", options)?);
    let (open, mut plan) = (opener(source, reading(&mut keywords)?)?, None);
    if let Some(paths) = output {
        let mut style: Style = keywords.table()?;
        if std::mem::replace(&mut style.solve, Solver::default().into()).is_some() {
            return refuse("a race has every solver; leave out solve");
        }
        plan = Some(keywords.plan(paths, style, None)?);
    }
    let work = keywords.finish_with(if plan.is_some() { Work::WRITING } else { Work::LONG })?;
    let json = work.run(py, |progress| {
        let source = open(plan.as_ref())?.into_source(progress)?;
        let comparison = source.compare()?;
        plan.map(|plan| plan.write_race(source, progress)).transpose()?;
        to_json(&comparison)
    })?;
    from_json(py, json)
}

/// What `hedgerow check --json` says of anything that `load` takes, as a dict.
///
/// `require` is a name such as "perfect" or "solvable", or a list of them. `path` is an answer to follow:
/// positions or moves, as a list, an array, text or a file. With either, the dict has `passed` and `faults`.
///
/// >>> hedgerow.check(hedgerow.generate(1, 3), path="RD")["faults"]
/// ['move 2, from 0,1 down, leaves the maze']
#[pyfunction]
#[pyo3(signature = (source, *, require = None, path = None, **options))]
pub fn check<'py>(
    source: &Object<'py>,
    require: Option<&Object>,
    path: Option<&Object>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Object<'py>> {
    let (py, mut keywords) = (source.py(), Keywords::new("check", options)?);
    let (open, require) = (opener(source, reading(&mut keywords)?)?, requirements(require)?);
    let attempt = path.map(attempt).transpose()?;
    let json = keywords.finish_with(Work::LONG)?.run(py, move |progress| {
        let entry = open(None)?.into_source(progress)?.into_entry()?;
        to_json(&entry.mark(&require, attempt.as_ref(), &Places::default())?)
    })?;
    from_json(py, json)
}

/// As `check`, for each of some files or ids, and each of the answers in the files `paths`: a list of dicts.
///
/// Each has `file`, and with answers `path_file`. One that cannot be read has `error`, and raises nothing.
#[pyfunction]
#[pyo3(signature = (sources, *, require = None, paths = None, **options))]
pub fn check_many<'py>(
    sources: &Object<'py>,
    require: Option<&Object>,
    paths: Option<&Object>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Object<'py>> {
    let (py, mut keywords) = (sources.py(), Keywords::new("check_many", options)?);
    let (sources, paths) = (files(sources)?, paths.map(files).transpose()?.unwrap_or_default());
    let marking = Marking {
        options: reading(&mut keywords)?,
        require: requirements(require)?,
        paths,
        ..Marking::default()
    };
    let json = keywords.finish_with(Work::LONG)?.run(py, move |progress| {
        to_json(
            &marking.run(&sources, progress)?.rows.iter().map(|row| row.to_json(word)).collect::<Vec<_>>(),
        )
    })?;
    from_json(py, json)
}

/// One path, or any iterable of them, such as `Path.glob` gives.
fn files(given: &Object) -> PyResult<Vec<PathBuf>> {
    given
        .extract()
        .map(|one| vec![one])
        .or_else(|_: PyErr| given.try_iter()?.map(|path| path?.extract()).collect())
}

fn requirements(given: Option<&Object>) -> Outcome<Vec<Requirement>> {
    let names = |given: &Object| {
        given.extract().map(|one| vec![one]).or_else(|_: PyErr| given.extract::<Vec<String>>())
    };
    let names = given.map(names).transpose()?.unwrap_or_default();
    Ok(names.iter().map(|name| name.parse()).collect::<hedgerow::Result<_>>()?)
}

/// Text is the answer itself, unless it names a file.
fn attempt(given: &Object) -> Outcome<Attempt> {
    let is_text = given.is_instance_of::<PyString>();
    if let Some(bytes) = file_bytes(given)? {
        return Ok(Attempt::read("the path", &bytes)?);
    } else if let Some(file) = given.extract::<PathBuf>().ok().filter(|file| !is_text || file.is_file()) {
        return Ok(Attempt::read(&file.display().to_string(), &read_file(&file)?)?);
    }
    let plain = given.py().import("numpy")?.call_method1("asarray", (given,))?.call_method0("tolist")?;
    Ok(Attempt::read("the path", plain.str()?.to_string().as_bytes())?)
}
