//! The results of marking, as JSON and as a table.

use std::path::PathBuf;

use hedgerow::{Result, printable};
use hedgerow_formats::read::Marked;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

const HEADINGS: [&str; 7] = ["file", "path", "result", "size", "perfect", "solvable", "notes"];
/// A longer entry sticks out of its column, and does not widen the other rows.
const MAX_COLUMN_WIDTH: usize = 60;

/// How an interface words an option and its value, as for [`Error::worded`](hedgerow::Error::worded).
type Wording = fn(&str, &str) -> String;

/// One maze, with one answer if there are any.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MarkRow {
    /// The maze's file or id.
    pub file: PathBuf,
    /// The answer's file.
    pub path_file: Option<PathBuf>,
    /// Its marks, or why it has none.
    pub marked: Result<Marked>,
}

/// The rows of a [`Marking`](crate::Marking), in the order given.
#[derive(Clone, Debug)]
pub struct MarkSheet {
    /// A row for each maze and answer.
    pub rows: Vec<MarkRow>,
    /// Whether anything was required, or an answer given.
    pub(crate) is_judged: bool,
}

impl MarkRow {
    /// Whether it could be read, and has no fault.
    pub fn has_passed(&self) -> bool {
        self.marked.as_ref().is_ok_and(|marked| marked.faults().is_empty())
    }

    /// What `check --json` gives: the files' names, then the marks or the error.
    pub fn to_json(&self, word: Wording) -> Value {
        let mut row = json!({ "file": self.file.to_string_lossy() });
        if let Some(path) = &self.path_file {
            row["path_file"] = path.to_string_lossy().into();
        }
        let rest = match &self.marked {
            Ok(marked) => json!(marked),
            Err(error) => json!({ "passed": false, "error": error.worded(word) }),
        };
        for (key, value) in rest.as_object().into_iter().flatten() {
            row[key] = value.clone();
        }
        row
    }

    /// One for each of the [`HEADINGS`].
    fn entries(&self, word: Wording) -> [String; HEADINGS.len()] {
        let name = |path: &PathBuf| path.display().to_string();
        let (file, answer) = (name(&self.file), self.path_file.as_ref().map(name).unwrap_or_default());
        let unknown = || "-".to_owned();
        let marked = match &self.marked {
            Ok(marked) => marked,
            Err(error) => {
                return [file, answer, "error".into(), unknown(), unknown(), unknown(), error.worded(word)];
            }
        };
        let (stats, yes) = (marked.report().stats(), |holds| if holds { "yes" } else { "no" }.to_owned());
        let result = if self.has_passed() { "pass" } else { "FAIL" }.into();
        let solvable = stats.solvable.map_or_else(unknown, yes);
        [file, answer, result, marked.report().size(), yes(stats.perfect), solvable, notes(marked)]
    }
}

/// The verdict on the answer and the faults; with no answer, the maze's flaws too. Each comes once.
fn notes(marked: &Marked) -> String {
    let mut notes = Vec::from_iter(marked.path().map(ToString::to_string));
    for note in marked.faults().iter().chain(marked.flaws().iter().filter(|_| marked.path().is_none())) {
        if !notes.contains(note) {
            notes.push(note.clone());
        }
    }
    notes.join("; ")
}

impl MarkSheet {
    /// A line a row, in columns, under a heading. A column that says nothing is left out.
    pub fn table(&self, word: Wording) -> String {
        let rows = self.rows.iter().map(|row| row.entries(word).map(|entry| printable(&entry)));
        let rows: Vec<_> = [HEADINGS.map(String::from)].into_iter().chain(rows).collect();
        let is_used = |&col: &usize| {
            rows[1..].iter().any(|row| !row[col].is_empty()) && (self.is_judged || HEADINGS[col] != "result")
        };
        let width =
            |col: usize| rows.iter().map(|row| row[col].width()).max().unwrap_or(0).min(MAX_COLUMN_WIDTH);
        let columns: Vec<_> = (0..HEADINGS.len()).filter(is_used).map(|col| (col, width(col))).collect();
        let line = |row: &[String; HEADINGS.len()]| {
            let entries: Vec<_> = columns.iter().map(|&(col, width)| padded(&row[col], width)).collect();
            format!("{}\n", entries.join("  ").trim_end())
        };
        rows.iter().map(line).collect()
    }

    /// Such as `28 of 30 passed`.
    pub fn summary(&self) -> String {
        let passed = self.rows.iter().filter(|row| row.has_passed()).count();
        format!("{passed} of {} {}", self.rows.len(), if self.is_judged { "passed" } else { "could be read" })
    }
}

/// By the width on a terminal, where `format!` would count characters.
fn padded(entry: &str, width: usize) -> String {
    entry.to_owned() + &" ".repeat(width.saturating_sub(entry.width()))
}
