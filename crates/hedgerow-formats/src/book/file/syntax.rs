//! A manuscript from TOML, and back.

use std::fmt;

use hedgerow::{Error, Result};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};
use toml_writer::{ToTomlKey, ToTomlValue};

use super::{
    Keys, Manuscript,
    keys::Entry,
    places::{Place, holds_numbers, holds_paths},
};

/// A longer list is written with a value on each line.
const LINE_WIDTH: usize = 100;

const SINGLE_QUOTES: &str = "put a path with backslashes in single quotes";

/// Where each line of a text ends.
struct Lines(Vec<usize>);

impl Lines {
    fn of<T>(&self, part: &Spanned<T>) -> usize {
        self.at(part.span().start)
    }

    fn at(&self, byte: usize) -> usize {
        1 + self.0.partition_point(|&end| end < byte)
    }
}

pub(super) fn parse(name: &str, text: &str) -> Result<Manuscript> {
    let lines = Lines(text.match_indices('\n').map(|(at, _)| at).collect());
    let document = DeTable::parse(text).map_err(|error| {
        let line = lines.at(error.span().unwrap_or_default().start);
        not_toml(error.message(), text.lines().nth(line - 1).unwrap_or_default()).on_line(line)
    })?;
    let (mut book, mut top) = (Manuscript { name: name.into(), ..Manuscript::default() }, DeTable::new());
    for (key, value) in document.into_inner() {
        let line = lines.of(&key);
        let is_table = |value: &Spanned<DeValue>| value.get_ref().is_table();
        match (key.get_ref().as_ref(), value.get_ref()) {
            ("cover", DeValue::Table(table)) => book.cover = keys(table, Some(line), &lines)?,
            ("words", DeValue::Table(table)) => book.words = keys(table, Some(line), &lines)?,
            ("section", DeValue::Array(tables)) if tables.iter().all(is_table) => {
                for (table, line) in
                    tables.iter().filter_map(|it| Some((it.get_ref().as_table()?, lines.of(it))))
                {
                    book.sections.push(keys(table, Some(line), &lines)?);
                }
            }
            (_, DeValue::Array(tables)) if tables.iter().any(is_table) => return Err(unknown_table(line)),
            (_, DeValue::Table(_)) => return Err(unknown_table(line)),
            _ => drop(top.insert(key, value)),
        }
    }
    Ok(Manuscript { top: keys(&top, None, &lines)?, ..book })
}

fn not_toml(message: &str, line: &str) -> Error {
    let error = Error::unreadable(message);
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    if value.contains(['“', '”', '‘', '’']) && !value.starts_with(['"', '\'']) {
        error.remedy("use straight quotes, as in \"text\"")
    } else if message.contains("escape") || message.contains("unicode") && line.contains('\\') {
        error.remedy(SINGLE_QUOTES)
    } else if message.contains("boolean") && value.to_lowercase().parse::<bool>().is_ok() {
        error.remedy("write true and false in small letters")
    } else if line.trim() == "[section]" {
        error.remedy("begin each section with [[section]]")
    } else if !message.contains("duplicate") && value.starts_with(|first: char| !"\"'[{".contains(first)) {
        error.remedy("put all but numbers, true and false in quotes, as in \"8..14\" or \"0.5in\"")
    } else {
        error
    }
}

fn unknown_table(line: usize) -> Error {
    let headings = [Place::Cover, Place::Words].map(Place::heading).join(", ");
    Error::unreadable("a book has no such table")
        .remedy(format!("its tables are {headings} and, with two brackets, {}", Place::Section.heading()))
        .on_line(line)
}

fn keys(table: &DeTable, line: Option<usize>, lines: &Lines) -> Result<Keys> {
    let mut found: Vec<_> = table.iter().collect();
    found.sort_by_key(|(key, _)| key.span().start);
    let entries = found.into_iter().map(|(key, value)| {
        let (line, key) = (lines.of(key), key.get_ref().to_string());
        let values = values(&key, value.get_ref()).ok_or_else(|| {
            Error::unreadable(format!("{key} must be text, a number, true or false, or a list of those"))
                .on_line(line)
        })?;
        // In double quotes, art\turtle.png has a tab.
        if values.iter().any(|path| path.contains(char::is_control)) && holds_paths(&key) {
            let error = Error::unreadable(format!("{key} has a backslash that stands for another character"));
            return Err(error.remedy(SINGLE_QUOTES).on_line(line));
        }
        Ok(Entry { key, values, line: Some(line) })
    });
    Ok(Keys { entries: entries.collect::<Result<_>>()?, line })
}

fn values(key: &str, value: &DeValue) -> Option<Vec<String>> {
    match (single(key, value), value) {
        (Some(single), _) => Some(vec![single]),
        (_, DeValue::Array(list)) if !list.is_empty() => {
            list.iter().map(|value| single(key, value.get_ref())).collect()
        }
        _ => None,
    }
}

/// One value, as the command line takes it.
fn single(key: &str, value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(whole) => {
            Some(i128::from_str_radix(whole.as_str(), whole.radix()).ok()?.to_string())
        }
        DeValue::Float(number) => Some(number.as_str().into()),
        DeValue::Boolean(is_on) => Some(is_on.to_string()),
        DeValue::Datetime(date) => Some(date.to_string()),
        DeValue::Array(list) if holds_numbers(key) && list.iter().all(|part| part.get_ref().is_integer()) => {
            Some(list.iter().map(|part| single(key, part.get_ref())).collect::<Option<Vec<_>>>()?.join(","))
        }
        _ => None,
    }
}

/// The text of its file.
impl fmt::Display for Manuscript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = [(Place::Top, &self.top), (Place::Cover, &self.cover), (Place::Words, &self.words)];
        let named = named.into_iter().filter(|(_, keys)| !keys.entries.is_empty());
        for (nth, (place, keys)) in
            named.chain(self.sections.iter().map(|keys| (Place::Section, keys))).enumerate()
        {
            if place != Place::Top {
                writeln!(f, "{}{}", if nth == 0 { "" } else { "\n" }, place.heading())?;
            }
            for (key, values) in keys.iter() {
                // A list of bare numbers would be read as one position.
                let is_quoted = holds_numbers(key);
                let values: Vec<_> = values.iter().map(|value| written(value, is_quoted)).collect();
                let key = key.to_toml_key();
                match (values.len(), values.join(", ")) {
                    (1, value) => writeln!(f, "{key} = {value}"),
                    (_, list) if key.len() + list.len() < LINE_WIDTH => writeln!(f, "{key} = [{list}]"),
                    _ => writeln!(f, "{key} = [\n  {},\n]", values.join(",\n  ")),
                }?;
            }
        }
        Ok(())
    }
}

/// Without quotes where it would be read back as the same text.
fn written(value: &str, is_quoted: bool) -> String {
    let is_bare = value.parse::<bool>().is_ok()
        || value.parse::<i64>().is_ok_and(|whole| whole.to_string() == value)
        || (value.contains('.') && value.parse::<f64>().is_ok_and(|number| number.to_string() == value));
    if is_bare && !is_quoted { value.into() } else { value.to_toml_value() }
}
