//! The libraries' errors as Python's exceptions, with each option worded as a keyword.

use std::io;

use hedgerow::{Error, ErrorKind};
use pyo3::{
    exceptions::{PyMemoryError, PyTypeError, PyValueError},
    prelude::*,
};

/// Lets `?` take any of our errors towards Python.
pub struct Failure(PyErr);

pub type Outcome<T> = Result<T, Failure>;

impl Failure {
    /// Adds the way out to the refusal of a type or a value.
    pub fn with_remedy(self, py: Python, remedy: &str) -> Self {
        let message = format!("{}; {remedy}", self.0.value(py));
        if self.0.is_instance_of::<PyTypeError>(py) {
            Self(PyTypeError::new_err(message))
        } else if self.0.is_instance_of::<PyValueError>(py) {
            Self(PyValueError::new_err(message))
        } else {
            self
        }
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let message = error.worded(word);
        Self(match (error.io(), error.kind()) {
            (Some((kind, number)), _) => os_error(kind, number, message),
            (_, ErrorKind::TooLarge) => PyMemoryError::new_err(message),
            _ => PyValueError::new_err(message),
        })
    }
}

/// An option in a message, as a keyword.
pub fn word(name: &str, value: &str) -> String {
    match name {
        _ if value.is_empty() => name.into(),
        "start" | "end" => format!("{name}=({})", value.replace(',', ", ")),
        _ => format!("{name}={value:?}"),
    }
}

/// The kind picks the subclass, such as `FileNotFoundError`.
fn os_error(kind: io::ErrorKind, number: Option<i32>, message: String) -> PyErr {
    let error = PyErr::from(io::Error::new(kind, message));
    Python::attach(|py| error.value(py).setattr("errno", number)).err().unwrap_or(error)
}

pub fn refuse<T>(cause: impl Into<String>) -> Outcome<T> {
    Err(PyValueError::new_err(cause.into()).into())
}

pub fn not_a_pickle(error: postcard::Error) -> PyErr {
    PyValueError::new_err(format!("this is not a whole pickle of this release: {error}"))
}
