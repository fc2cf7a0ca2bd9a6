//! Small values as Python sees them. Their classes are in `_records.py`.

use hedgerow::{Action, Grid, History, Position};
use pyo3::{
    call::PyCallArgs,
    prelude::*,
    types::{PyBytes, PyList, PyString, PyTuple},
};

use crate::{arrays::Object, error::Outcome, text::Text};

fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    py.import("hedgerow._records")?.getattr(name)
}

pub fn record<'py>(py: Python<'py>, name: &str, fields: impl PyCallArgs<'py>) -> Outcome<Object<'py>> {
    Ok(class(py, name)?.call1(fields)?)
}

pub fn position(py: Python, position: Position) -> PyResult<Bound<PyTuple>> {
    PyTuple::new(py, position.coordinates().collect::<Vec<_>>())
}

pub fn steps<'py>(py: Python<'py>, grid: Grid, history: &History) -> Outcome<Bound<'py, PyList>> {
    let (step_class, list) = (class(py, "Step")?, PyList::empty(py));
    let names: Vec<_> = Action::NAMES.iter().map(|name| PyString::new(py, name)).collect();
    for (nth, step) in history.steps.iter().enumerate() {
        let [a, b] = [step.from, step.to].map(|cell| position(py, grid.position(cell)));
        let record = step_class.call1((a?, b?, step.action == Action::Open, &names[step.action as usize]))?;
        for changes in history.changes_at(nth).chunk_by(|a, b| a.is_added == b.is_added) {
            let cells: PyResult<Vec<_>> =
                changes.iter().map(|change| position(py, grid.position(change.cell))).collect();
            record
                .setattr(if changes[0].is_added { "added" } else { "removed" }, PyTuple::new(py, cells?)?)?;
        }
        list.append(record)?;
        py.check_signals()?;
    }
    Ok(list)
}

pub fn to_json(answer: &impl serde::Serialize) -> hedgerow::Result<String> {
    Ok(serde_json::to_string(answer).map_err(std::io::Error::from)?)
}

pub fn from_json(py: Python, json: String) -> Outcome<Object> {
    Ok(py.import("json")?.call_method1("loads", (json,))?)
}

/// A number below `len`. One that counts from the end is taken if `may_wrap`.
pub fn index(given: &Object, len: usize, may_wrap: bool, things: &str) -> Outcome<usize> {
    let number = given.extract::<i64>().or_else(|_| Text::integer(given).map(|_| i64::MAX))?;
    let index = if number < 0 && may_wrap { number + len as i64 } else { number };
    if let Ok(index) = usize::try_from(index)
        && index < len
    {
        return Ok(index);
    }
    let message = format!("{given} is out of range: there are {len} {things}, counted from 0");
    Err(PyErr::from_value(record(given.py(), "OutOfRangeError", (message,))?).into())
}

/// Unlike `PyBytes::new`, it raises if there is no memory.
pub fn bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, bytes.len(), |room| {
        room.copy_from_slice(bytes);
        Ok(())
    })
}
