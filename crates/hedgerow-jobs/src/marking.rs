//! Marking many mazes, or many answers to one. A file that cannot be read is a row like any other.

use std::{
    fmt::Write,
    path::{Path, PathBuf},
};

use hedgerow::{IntoProgress, Progress, Result, printable};
use hedgerow_formats::{
    in_order,
    read::{Attempt, Marked, Opened, Options, Places, Requirement, read_file},
};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

/// How an interface words an option and its value, as for [`Error::worded`](hedgerow::Error::worded).
type Wording = fn(&str, &str) -> String;

/// What to check of each maze.
///
/// ```
/// let marking = hedgerow_jobs::Marking { require: vec!["perfect".parse()?], ..Default::default() };
/// let id = hedgerow::Recipe::new(5, 5).generate()?.id().unwrap();
/// let sheet = marking.run(&[id.into(), "no-such-file.txt".into()], None)?;
/// assert_eq!(sheet.rows.iter().map(|row| row.has_passed()).collect::<Vec<_>>(), [true, false]);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Marking {
    /// How each maze is read.
    pub options: Options,
    /// What each must be.
    pub require: Vec<Requirement>,
    /// The files of answers. Each is tried on each maze.
    pub paths: Vec<PathBuf>,
    /// The lists to give besides.
    pub places: Places,
}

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

/// The rows of a [`Marking`], in the order given.
#[derive(Clone, Debug)]
pub struct MarkSheet {
    /// A row for each maze and answer.
    pub rows: Vec<MarkRow>,
    is_judged: bool,
}

impl Marking {
    /// Marks each source: an id, a file, or `-` for standard input. A folder, also of answers, stands for its files.
    ///
    /// # Errors
    /// If a shortest path is required and none is given, or `progress` says to stop.
    pub fn run<'a>(&self, sources: &[PathBuf], progress: impl IntoProgress<'a>) -> Result<MarkSheet> {
        Requirement::check_all(&self.require, !self.paths.is_empty())?;
        let [sources, paths] =
            [sources, &self.paths].map(|some| some.iter().flat_map(|one| files_of(one)).collect::<Vec<_>>());
        let read = |path: &Path| Attempt::read(&path.display().to_string(), &read_file(path)?);
        let mut attempts: Vec<_> = paths.iter().map(|path| Some((path, read(path)))).collect();
        attempts.resize(attempts.len().max(1), None);
        let (progress, mut rows) = (progress.into_progress(), Vec::new());
        let of_source: Progress = if sources.len() == 1 { progress } else { &|_, _| true };
        let mark = |nth: usize| {
            let source =
                Opened::new(&sources[nth], self.options.clone()).and_then(|it| it.into_source(of_source));
            let entry = source.and_then(|source| source.into_entry());
            let row = |given: &Option<(&PathBuf, Result<Attempt>)>| {
                let attempt = given.as_ref().map(|(_, attempt)| attempt.as_ref()).transpose();
                let both = entry.as_ref().and_then(|entry| Ok((entry, attempt?))).map_err(Clone::clone);
                MarkRow {
                    file: sources[nth].clone(),
                    path_file: given.as_ref().map(|(path, _)| path.into()),
                    marked: both
                        .and_then(|(entry, attempt)| entry.mark(&self.require, attempt, &self.places)),
                }
            };
            Ok(attempts.iter().map(row).collect::<Vec<_>>())
        };
        in_order(sources.len(), progress, mark, |some| {
            rows.extend(some);
            Ok(())
        })?;
        Ok(MarkSheet { rows, is_judged: !self.require.is_empty() || !self.paths.is_empty() })
    }
}

/// A folder's own files that are not hidden, in order. Anything else, or a folder with none, stands for itself.
fn files_of(source: &Path) -> Vec<PathBuf> {
    let entries = source.read_dir().into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<_> = shown.map(|entry| entry.path()).collect();
    files.sort();
    if files.is_empty() { vec![source.into()] } else { files }
}

impl MarkRow {
    /// Whether it could be read, and has no fault.
    pub fn has_passed(&self) -> bool {
        self.marked.as_ref().is_ok_and(|marked| marked.faults().is_empty())
    }

    /// What `check --json` gives: the files' names, then the marks or the error.
    pub fn to_json(&self, word: Wording) -> Value {
        let mut row = json!({ "file": self.file.to_string_lossy() });
        self.path_file.iter().for_each(|path| row["path_file"] = path.to_string_lossy().into());
        let rest = match &self.marked {
            Ok(marked) => json!(marked),
            Err(error) => json!({ "passed": false, "error": error.worded(word) }),
        };
        rest.as_object().into_iter().flatten().for_each(|(key, value)| row[key] = value.clone());
        row
    }

    /// Its file, answer, result, size, whether it is perfect, its shortest path, and notes.
    fn cells(&self, word: Wording) -> [String; 7] {
        let name = |path: &PathBuf| path.display().to_string();
        let (file, answer) = (name(&self.file), self.path_file.as_ref().map(name).unwrap_or_default());
        let marked = match &self.marked {
            Ok(marked) => marked,
            Err(error) => {
                return [
                    file,
                    answer,
                    "error".into(),
                    "-".into(),
                    "-".into(),
                    "-".into(),
                    error.worded(word),
                ];
            }
        };
        let mut notes: Vec<_> = marked.path().map(ToString::to_string).into_iter().collect();
        for note in marked.faults().iter().chain(marked.flaws().iter().filter(|_| marked.path().is_none())) {
            notes.extend((!notes.contains(note)).then(|| note.clone()));
        }
        let (stats, yes) = (marked.report().stats(), |holds| if holds { "yes" } else { "no" }.to_owned());
        let result = if self.has_passed() { "pass" } else { "FAIL" }.into();
        let solvable = stats.solvable.map_or("-".into(), yes);
        [file, answer, result, marked.report().size(), yes(stats.perfect), solvable, notes.join("; ")]
    }
}

impl MarkSheet {
    /// A line a row, in columns, under a heading. A column that says nothing is left out.
    pub fn table(&self, word: Wording) -> String {
        let heading = ["file", "path", "result", "size", "perfect", "solvable", "notes"].map(String::from);
        let rows = self.rows.iter().map(|row| row.cells(word).map(|cell| printable(&cell)));
        let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
        let is_used =
            |&col: &usize| rows[1..].iter().any(|row| !row[col].is_empty()) && (col != 2 || self.is_judged);
        let width = |col: usize| (col, rows.iter().map(|row| row[col].width()).max().unwrap_or(0));
        let (columns, mut table): (Vec<_>, _) = ((0..7).filter(is_used).map(width).collect(), String::new());
        for row in &rows {
            let cells: Vec<_> = columns
                .iter()
                .map(|&(col, width)| {
                    row[col].clone() + &" ".repeat(width.min(60).saturating_sub(row[col].width()))
                })
                .collect();
            writeln!(table, "{}", cells.join("  ").trim_end()).expect("a string takes any text");
        }
        table
    }

    /// Such as `28 of 30 passed`.
    pub fn summary(&self) -> String {
        let passed = self.rows.iter().filter(|row| row.has_passed()).count();
        format!("{passed} of {} {}", self.rows.len(), if self.is_judged { "passed" } else { "could be read" })
    }
}
