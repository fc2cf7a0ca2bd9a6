//! Small values as Python sees them. Their classes are in `_records.py`.

use hedgerow::{Action, Grid, Position, Step};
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

pub fn steps<'py>(py: Python<'py>, grid: Grid, steps: &[Step]) -> Outcome<Bound<'py, PyList>> {
    let (step_class, list) = (class(py, "Step")?, PyList::empty(py));
    let names: Vec<_> = Action::NAMES.iter().map(|name| PyString::new(py, name)).collect();
    for step in steps {
        let [a, b] = [step.from, step.to].map(|cell| position(py, grid.position(cell)));
        list.append(step_class.call1((
            a?,
            b?,
            step.action == Action::Open,
            &names[step.action as usize],
        ))?)?;
        py.check_signals()?;
    }
    Ok(list)
}

/// A number below `len`. One that counts from the end is taken if `may_wrap`.
pub fn index(given: &Object, len: usize, may_wrap: bool, things: &str) -> Outcome<usize> {
    let number = given.extract::<i64>().or_else(|_| Text::integer(given).map(|_| i64::MAX))?;
    let index = if number < 0 && may_wrap { number + len as i64 } else { number };
    usize::try_from(index).ok().filter(|&index| index < len).ok_or(()).or_else(|()| {
        let message = format!("{given} is out of range: there are {len} {things}, counted from 0");
        Err(PyErr::from_value(record(given.py(), "OutOfRangeError", (message,))?).into())
    })
}

/// Unlike `PyBytes::new`, it raises if there is no memory.
pub fn bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, bytes.len(), |room| {
        room.copy_from_slice(bytes);
        Ok(())
    })
}
