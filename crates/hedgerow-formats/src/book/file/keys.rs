//! One table of a book's file, and where in the file a fault lies.

use hedgerow::{
    Error, ErrorKind, Result,
    options::{Kind, Spec, Table},
};

use super::{Place, ramp};

/// The keys of one table of a [`Manuscript`](super::Manuscript), with their values as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    pub(super) entries: Vec<Entry>,
    /// The line of its heading, if it was read from a file.
    pub(super) line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub key: String,
    /// Several if it is a list.
    pub values: Vec<String>,
    pub line: Option<usize>,
}

impl Keys {
    /// Sets a key to one value, or to several that take turns.
    pub fn with(mut self, key: &str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        self.entries.retain(|entry| entry.key != key);
        let values = values.into_iter().map(|value| value.to_string()).collect();
        self.entries.push(Entry { key: key.into(), values, line: None });
        self
    }

    /// Each key and its values, in the file's order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.entries.iter().map(|entry| (entry.key.as_str(), entry.values.as_slice()))
    }

    pub(super) fn find(&self, option: &'static str) -> Option<&Entry> {
        let spec = Spec::new("", "", "").of(option, "", Kind::Text);
        self.entries.iter().find(|entry| spec.is_named(&entry.key))
    }
}

/// A table in its file, to which faults are traced.
#[derive(Clone, Copy)]
pub(crate) struct Origin<'a> {
    pub(super) file: &'a str,
    pub(super) place: Place,
    /// Which section it is, from zero.
    pub(super) nth: usize,
    pub(super) keys: &'a Keys,
    /// The table whose keys this one inherits.
    pub(super) top: &'a Keys,
}

impl Origin<'_> {
    /// Sets those of its keys that are options of `table`, as they are for maze `nth` of `count`.
    pub(super) fn set<T: Table>(&self, table: T, nth: usize, count: usize) -> Result<T> {
        self.keys.entries.iter().try_fold(table, |table, Entry { key, values, line }| {
            let set = || match (T::spec(key), &values[..]) {
                (None, _) => Ok(table),
                (Some(spec), _) if self.place.varies(spec) => {
                    let value = ramp::value(spec, values, nth, count)?;
                    table.with(key, &value).map_err(|error| ramp::advise(error, spec, &value))
                }
                (_, [value]) => table.with(key, value),
                (Some(spec), _) => {
                    Err(Error::unsupported("takes one value here, and not a list").said_of(spec.name, ""))
                }
            };
            set().map_err(|error| self.at(*line, error))
        })
    }

    /// Refuses a key that this table does not take, or has twice under two spellings.
    pub(super) fn check_keys(&self) -> Result<()> {
        let mut seen = Vec::new();
        self.keys.entries.iter().try_for_each(|Entry { key, line, .. }| {
            let name = self.place.spec(key).map_err(|error| self.at(*line, error))?.name;
            if seen.contains(&name) {
                return Err(self.at(*line, Error::unreadable("is given twice").said_of(name, "")));
            }
            seen.push(name);
            Ok(())
        })
    }

    /// Gives an error the line of the key that it is about, or else of the table's heading.
    pub fn blame(&self, error: Error) -> Error {
        let own = error.option().and_then(|option| self.keys.find(option));
        // A maze that is too fine is its section's fault, though the paper is named.
        let inherited =
            error.option().filter(|&option| option != "paper").and_then(|option| self.top.find(option));
        match (own, inherited) {
            (None, Some(entry)) => Self { place: Place::Top, ..*self }.at(entry.line, error),
            _ => self.at(own.map_or(self.keys.line, |entry| entry.line), error),
        }
    }

    /// Where there are no lines, the table is named.
    fn at(&self, line: Option<usize>, error: Error) -> Error {
        match (line, self.place) {
            _ if error.file() == Some(self.file) || error.kind() == ErrorKind::Cancelled => error,
            (Some(line), _) => error.reworded(as_key).on_line(line).in_file(self.file),
            (None, Place::Top) => error,
            (None, Place::Cover) => error.in_part("cover"),
            (None, Place::Words) => error.in_part("words"),
            (None, Place::Section) => error.in_part(format!("section {}", self.nth + 1)),
        }
    }
}

/// An option in a message, as the file spells it.
fn as_key(name: &str, value: &str) -> String {
    if value.is_empty() { name.into() } else { format!("{name} = {value:?}") }
}
