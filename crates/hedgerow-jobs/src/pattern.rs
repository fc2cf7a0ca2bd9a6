//! The names of numbered files.

use std::path::{Path, PathBuf};

use hedgerow::{Error, Result};

/// The most mazes in a batch.
pub const MAX_COUNT: u64 = 100_000_000;

pub(crate) fn parse_count(text: &str) -> Result<u64> {
    let count = text.parse().ok().filter(|count| (1..=MAX_COUNT).contains(count));
    count.ok_or_else(|| Error::value("count", format!("a whole number from 1 to {MAX_COUNT}"), text))
}

/// A path with a place for a number. `{n}` or `{}` is padded with zeros to the width of the count;
/// `%d` and `%04d` work as in `printf`.
pub(crate) struct Pattern<'a> {
    path: &'a Path,
    name: &'a str,
    mark: String,
    digits: usize,
    count: u64,
}

impl<'a> Pattern<'a> {
    pub fn new(path: &'a Path, count: u64) -> Result<Self> {
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let padded = ["{n}", "{}"].map(|mark| (mark.to_owned(), count.to_string().len()));
        let printf = (1..10).map(|digits| (format!("%0{digits}d"), digits)).chain([("%d".to_owned(), 1)]);
        let found = padded.into_iter().chain(printf).find(|(mark, _)| name.contains(mark));
        let (mark, digits) = found.ok_or_else(|| {
            let extension = path.extension().unwrap_or_default().display();
            let advice = format!("put {{n}} in the name, as in maze-{{n}}.{extension}");
            Error::unsupported("each maze of a batch needs its own file").remedy(advice).in_file(path)
        })?;
        Ok(Self { path, name, mark, digits, count })
    }

    pub fn path(&self, number: u64) -> PathBuf {
        self.path.with_file_name(self.name.replace(&self.mark, &format!("{number:00$}", self.digits)))
    }

    /// The first file, and those that exist already. It takes time for the folder, and not for the count.
    pub fn first_and_existing(&self) -> Vec<PathBuf> {
        let from = self.name.find(&self.mark).unwrap_or_default();
        let own = |name: &str| {
            let numbers = (from + 1..=name.len()).map_while(|to| name.get(from..to)?.parse().ok());
            let mut paths =
                numbers.filter(|number| (2..=self.count).contains(number)).map(|number| self.path(number));
            paths.find(|path| path.ends_with(name))
        };
        let entries = self.path.with_file_name(".").read_dir().into_iter().flatten().flatten();
        [self.path(1)]
            .into_iter()
            .chain(entries.filter_map(|entry| own(entry.file_name().to_str()?)))
            .collect()
    }
}
