//! Marking many mazes, or many answers to one. A file that cannot be read is a row like any other.

use std::path::{Path, PathBuf};

use hedgerow::{IntoProgress, Progress, Result};
use hedgerow_formats::{
    in_order,
    read::{Attempt, Opened, Options, Places, Requirement, read_file},
};

use crate::{MarkRow, MarkSheet};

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
