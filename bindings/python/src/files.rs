//! Writing mazes to files and to memory.

use std::io::{self, Write};

use hedgerow::{MAX_MEMORY, describe_bytes};
use pyo3::{prelude::*, types::PyDict};

use crate::{arrays::Object, error::Outcome, keywords::Keywords, text::Text, work::Work};

/// Make a maze and write it to a path, or to each of a list. Return its id, if it has one.
///
/// The options are those of `generate` and `Maze.save`. Unlike those two, it streams a large Kruskal
/// maze to .maze, PNG or text, so the maze need not fit in memory.
#[pyfunction]
#[pyo3(signature = (path, rows, cols = None, **options))]
pub fn write(
    path: &Object,
    rows: Text,
    cols: Option<Text>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Option<String>> {
    let mut keywords = Keywords::new("write", options)?;
    let style = keywords.table()?;
    let plan = keywords.plan(path, style, None)?;
    let recipe = keywords.recipe(rows, cols, Some(&plan))?;
    keywords
        .finish_with(Work::WRITING)?
        .run(path.py(), move |progress| Ok(plan.write(recipe.into(), progress)?.id))
}

/// Write `count` mazes to numbered files, and return the seed from which they can be made again.
///
/// `pattern` is a path such as "maze-{n}.png", or a list of them. The options are those of `write`.
#[pyfunction]
#[pyo3(signature = (pattern, rows, cols = None, *, count, **options))]
pub fn write_many(
    pattern: &Object,
    rows: Text,
    cols: Option<Text>,
    count: Text,
    options: Option<&Bound<PyDict>>,
) -> Outcome<u64> {
    let mut keywords = Keywords::new("write_many", options)?;
    let style = keywords.table()?;
    let plan = keywords.plan(pattern, style, Some(&count))?;
    let recipe = keywords.recipe(rows, cols, Some(&plan))?;
    keywords
        .finish_with(Work::WRITING)?
        .run(pattern.py(), move |progress| Ok(plan.write_numbered(&recipe, progress)?.seed.0))
}

/// Bytes that raise `MemoryError` where a `Vec` would abort.
#[derive(Default)]
pub struct Memory(pub Vec<u8>);

impl Write for Memory {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let needed = self.0.len() + bytes.len();
        if needed as u64 > MAX_MEMORY || self.0.try_reserve(bytes.len()).is_err() {
            let cause =
                format!("over {} of output do not fit in memory; use save", describe_bytes(needed as u128));
            return Err(io::Error::new(io::ErrorKind::OutOfMemory, cause));
        }
        self.0.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
