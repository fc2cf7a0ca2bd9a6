//! A model's predictions, in whichever of Python's types, as those that Rust judges.

use hedgerow_datasets::{Array, Fault, Prediction, Questions, Tokenizer, Unit, Verdict, Vocabulary};
use numpy::PyUntypedArrayMethods;
use pyo3::{
    exceptions::{PyOverflowError, PyTypeError, PyValueError},
    prelude::*,
    types::{PyBytes, PyDict, PyList, PyString},
};

use crate::{
    arrays::{Object, integers, to_numpy},
    error::{Outcome, refuse},
    records::record,
    text::wrong_type,
};

pub struct Scorer<'a> {
    grids: &'a dyn Questions,
    /// The grid of each prediction.
    numbers: Vec<usize>,
    unit: Option<Unit>,
    /// `None` if the grids have no tokens.
    tokenizer: Option<Tokenizer>,
    vocabulary: Option<Vocabulary>,
    verdicts: Vec<Verdict>,
}

impl<'a> Scorer<'a> {
    pub fn new(
        grids: &'a dyn Questions,
        numbers: Vec<usize>,
        unit: Option<Unit>,
        tokenizer: Option<Tokenizer>,
    ) -> Self {
        Self { grids, numbers, unit, tokenizer, vocabulary: None, verdicts: Vec::new() }
    }

    pub fn score<'py>(mut self, predictions: &Object<'py>) -> Outcome<Object<'py>> {
        let Some(count) = predictions
            .len()
            .ok()
            .filter(|_| !predictions.is_instance_of::<PyString>() && !predictions.is_instance_of::<PyDict>())
        else {
            return Err(wrong_type("predictions must be a list or an array", predictions).into());
        };
        let (py, mazes) = (predictions.py(), self.numbers.len());
        if count != mazes {
            return refuse(format!(
                "there are {mazes} mazes, and {count} predictions; give indices, with the maze of each"
            ));
        }
        // An array of objects or strings holds paths of unequal lengths, as a list does.
        let kind =
            predictions.getattr("dtype").map(|dtype| dtype.getattr("kind").map(|kind| kind.to_string()));
        if kind.is_ok_and(|kind| !kind.is_ok_and(|kind| "OUST".contains(&kind))) {
            self.add_numbers(predictions, Some(count))?;
        } else {
            for prediction in predictions.try_iter()?.take(count) {
                self.add(&prediction?)?;
                py.check_signals()?;
            }
        }
        let verdicts = &self.verdicts;
        let column =
            |pick: fn(&Verdict) -> bool| to_numpy(py, Array::collect(&[count], verdicts.iter().map(pick))?);
        let scores =
            record(py, "Scores", (column(|one| one.score.valid)?, column(|one| one.score.shortest)?))?;
        scores.setattr(
            "faults",
            PyList::new(py, verdicts.iter().map(|one| one.fault.map_or("", Fault::name)))?,
        )?;
        scores.setattr("reasons", PyList::new(py, verdicts.iter().map(|one| &one.reason))?)?;
        Ok(scores)
    }

    /// One prediction of the wrong type or shape is wrong, and no error.
    fn add(&mut self, given: &Object) -> Outcome<()> {
        let py = given.py();
        // The items of an Arrow column are not yet Python's own values.
        let given = &if given.hasattr("as_py")? { given.call_method0("as_py")? } else { given.clone() };
        if let Some(text) = text_of(given, MOST_NESTED) {
            let i = self.numbers[self.verdicts.len()];
            let verdict = py.detach(|| self.grids.judge(i, self.unit, Prediction::Text(&text)))?;
            self.verdicts.push(verdict);
        } else if given.is_none() {
            self.verdicts.push(Verdict::unreadable("it is None"));
        } else if let Err(error) = self.add_numbers(given, None).map_err(PyErr::from) {
            let kinds = (
                py.get_type::<PyValueError>(),
                py.get_type::<PyTypeError>(),
                py.get_type::<PyOverflowError>(),
            );
            if !error.matches(py, kinds)? {
                return Err(error.into());
            }
            self.verdicts.push(match error.is_instance_of::<PyTypeError>(py) {
                true => Verdict::unreadable("it is not text, positions or token ids"),
                false => Verdict::unreadable(error.value(py)),
            });
        }
        Ok(())
    }

    /// Scores the next prediction, or an array of `count` predictions.
    fn add_numbers(&mut self, given: &Object, count: Option<usize>) -> Outcome<()> {
        let array = integers::<i32>("a prediction", given, i32::MIN.into()..=i32::MAX.into())?;
        let (shape, values) =
            (&array.shape()[usize::from(count.is_some())..], array.as_slice().map_err(PyErr::from)?);
        let are_tokens = match shape {
            [tokens] => *tokens > 0,
            [_, 2] => false,
            _ => return refuse(format!("a prediction must have the shape (n,) or (n, 2), not {shape:?}")),
        };
        if are_tokens && self.vocabulary.is_none() {
            let Some(tokenizer) = self.tokenizer else { return refuse("obstacles have no tokens") };
            self.vocabulary = Some(Vocabulary::of(tokenizer, self.grids.solved().grid())?);
        }
        let (size, vocabulary) =
            (shape.iter().product::<usize>(), self.vocabulary.as_ref().filter(|_| are_tokens));
        given.py().detach(|| {
            for nth in 0..count.unwrap_or(1) {
                let (i, values) = (self.numbers[self.verdicts.len()], &values[nth * size..][..size]);
                let prediction = match vocabulary {
                    Some(vocabulary) => Prediction::Tokens(vocabulary, values),
                    None => Prediction::Positions(values.as_chunks().0),
                };
                self.verdicts.push(self.grids.judge(i, self.unit, prediction)?);
            }
            Ok(())
        })
    }
}

/// The keys or attributes under which chats, pipelines and clients keep a reply.
const REPLY_FIELDS: [&str; 6] = ["content", "text", "generated_text", "message", "choices", "outputs"];
/// A list may hold itself.
const MOST_NESTED: usize = 8;

/// A string, bytes, a list of words, what holds a reply in a field, or a list of those, of which the last counts.
fn text_of(given: &Object, depth: usize) -> Option<String> {
    let plain = |given: &Object| Some(given.cast::<PyString>().ok()?.to_string_lossy().into_owned());
    let inner = |inner: Object| text_of(&inner, depth.checked_sub(1)?);
    let bytes = || Some(String::from_utf8_lossy(given.cast::<PyBytes>().ok()?.as_bytes()).into_owned());
    let field = |name: &&str| match given.cast::<PyDict>() {
        Ok(dict) => dict.get_item(name).ok()?,
        Err(_) => given.getattr_opt(*name).ok()?,
    };
    let listed = || {
        let last = given.get_item(-1).ok()?;
        let words = || given.try_iter().ok()?.map(|word| plain(&word.ok()?)).collect::<Option<Vec<_>>>();
        if last.is_instance_of::<PyString>() { words().map(|words| words.join(", ")) } else { inner(last) }
    };
    plain(given).or_else(bytes).or_else(|| REPLY_FIELDS.iter().find_map(field).map_or_else(listed, inner))
}
