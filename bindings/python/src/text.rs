//! Python's values as the text that the command line would get, so that Rust checks each option once.

use std::ops::{Deref, RangeInclusive};

use hedgerow::{Error, Position, Tiles, Window};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBool, PyFloat, PyInt, PyList, PyString, PyTuple},
};

use crate::{arrays::Object, error::Outcome};

/// A string, a number, a bool or a few numbers, as it would be typed.
pub struct Text(String);

impl Text {
    pub fn of(given: &Object) -> PyResult<Self> {
        if let Ok(text) = given.cast::<PyString>() {
            Ok(Self(text.to_cow()?.into_owned()))
        } else if let Ok(switch) = given.cast::<PyBool>() {
            Ok(Self(switch.is_true().to_string()))
        } else if given.is_instance_of::<PyInt>() {
            Self::integer(given)
        } else if given.is_instance_of::<PyFloat>() {
            Ok(Self(format!("{:?}", given.extract::<f64>()?)))
        } else if given.is_instance_of::<PyTuple>() || given.is_instance_of::<PyList>() {
            let numbers = given.try_iter()?.take(MOST_NUMBERS).map(|item| match item? {
                text if text.is_instance_of::<PyString>() => Err(PyTypeError::new_err(
                    "expected one string, or a tuple of numbers, not several strings",
                )),
                number => Ok(Self::integer(&number)?.0),
            });
            Ok(Self(numbers.collect::<PyResult<Vec<_>>>()?.join(",")))
        } else if given
            .getattr("size")
            .and_then(|size| size.extract())
            .is_ok_and(|size: usize| size <= MOST_NUMBERS)
        {
            // One of numpy's scalars or small arrays. A long double has no counterpart, and stays as it is.
            let plain = given.call_method0("tolist")?;
            if plain.get_type().is(given.get_type()) { Ok(Self(plain.to_string())) } else { Self::of(&plain) }
        } else {
            Err(wrong_type("expected text, a number or a tuple of numbers", given))
        }
    }

    pub fn integer(given: &Object) -> PyResult<Self> {
        match given.extract::<u64>() {
            Ok(number) => Ok(number.into()),
            Err(_) => {
                Ok(Self(given.py().import("operator")?.call_method1("index", (given,))?.str()?.to_string()))
            }
        }
    }

    pub fn whole(&self, option: &'static str) -> Outcome<u64> {
        Ok(self.parse().map_err(|_| Error::value(option, "a whole number", &self.0))?)
    }

    pub fn whole_in(&self, option: &'static str, range: RangeInclusive<u64>) -> Outcome<u64> {
        let expected = || format!("a whole number from {} to {}", range.start(), range.end());
        Ok(self
            .parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| Error::value(option, expected(), &self.0))?)
    }

    pub fn window(numbers: [Self; 4]) -> Outcome<Window> {
        Ok(numbers.each_ref().map(|number| &**number).join(",").parse()?)
    }

    pub fn tiles(text: Option<Self>) -> Outcome<Tiles> {
        Ok(text.map_or(Ok(Tiles::ONE), |text| text.parse())?)
    }

    pub fn position(text: Option<Self>) -> Outcome<Option<Position>> {
        Ok(text.map(|text| text.parse()).transpose()?)
    }
}

/// One more than any option takes, so that too many are still refused.
const MOST_NUMBERS: usize = 5;

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(given: Borrowed<PyAny>) -> PyResult<Self> {
        Self::of(&given)
    }
}

impl From<u64> for Text {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

pub fn wrong_type(expected: &str, given: &Object) -> PyErr {
    let name = given.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{expected}, not {name}"))
}

/// The seed as text. One that is left out comes from the system, since forked children would share
/// any generator's state.
pub fn seed(given: Option<&Object>) -> PyResult<Text> {
    match given {
        None => Ok((getrandom::u64().map_err(std::io::Error::from)? >> 11).into()),
        Some(text) if text.is_instance_of::<PyString>() => Text::of(text),
        Some(number) => {
            Text::integer(number).map_err(|_| wrong_type("seed must be a whole number or text", number))
        }
    }
}
