//! A grid somewhere in a JSON document: a list of rows, a string of lines, or a flat list beside its width.

use std::collections::BTreeMap;

use memchr::{memchr2, memchr3};
use serde_json::{from_str, value::RawValue};

use super::json_cells::{self, Grid};
use crate::{Error, Result};

const USUAL_KEYS: [&str; 9] = ["maze", "grid", "map", "layout", "level", "board", "tiles", "walls", "data"];

#[derive(Default)]
pub(super) struct Found {
    /// Each grid, with its key.
    grids: Vec<(String, Result<Grid>)>,
    /// The short members, a line each, which may state the ends.
    pub notes: String,
}

impl Found {
    pub fn within(document: &str) -> serde_json::Result<Self> {
        let mut found = Self::default();
        found.search("", document, None, 0).map(|()| found)
    }

    /// The grid and its key, if there is one; an error if there are several.
    pub fn grid(&mut self) -> Result<Option<(String, Grid)>> {
        let is_usual = |key: &str| USUAL_KEYS.contains(&&key.to_lowercase()[..]);
        let has_usual = self.grids.iter().any(|(key, _)| is_usual(key));
        self.grids.retain(|(key, _)| is_usual(key) == has_usual);
        if self.grids.len() > 1 {
            return Err(Error::unreadable(format!("this JSON holds {} grids", self.grids.len()))
                .remedy("keep each in a file of its own"));
        }
        self.grids.pop().map(|(key, grid)| Ok((key, grid?))).transpose()
    }

    fn search(
        &mut self,
        key: &str,
        text: &str,
        width: Option<usize>,
        depth: usize,
    ) -> serde_json::Result<()> {
        let (mut grid, start) = (None, text.trim_start());
        if start.starts_with('"') {
            let lines = from_str::<String>(text).ok().filter(|lines| lines.trim().matches('\n').count() > 1);
            grid = lines.map(Grid::Rows).map(Ok);
        } else if start.starts_with('[') {
            let items: Vec<&RawValue> = from_str(text)?;
            grid = rows(&items, width).map(Grid::Rows).map(Ok).or_else(|| json_cells::listed(&items, width));
            for item in items.iter().filter(|item| grid.is_none() && depth < 5 && item.get().len() > 16) {
                self.search(key, item.get(), None, depth + 1)?;
            }
        } else if depth == 0 || start.starts_with('{') && depth < 5 {
            let members: BTreeMap<String, &RawValue> = from_str(text)?;
            let width =
                ["width", "cols", "columns"].iter().find_map(|&name| members.get(name)?.get().parse().ok());
            for (key, member) in members {
                if member.get().len() < 200 {
                    self.notes += &format!("{key} {}\n", member.get().split_whitespace().collect::<String>());
                }
                self.search(&key, member.get(), width, depth + 1)?;
            }
        }
        self.grids.extend(grid.map(|grid| (format!("{key:.40}"), grid)));
        Ok(())
    }
}

fn rows(items: &[&RawValue], width: Option<usize>) -> Option<String> {
    let rows: Vec<_> = items.iter().map(|item| row(item.get())).collect::<Option<_>>().or_else(|| {
        let width = width
            .filter(|&width| width > 2 && items.len() >= 2 * width && items.len().is_multiple_of(width))?;
        let row = |row: &[&RawValue]| row.iter().map(|item| item.get()).collect::<Vec<_>>().join(",");
        (!items[0].get().starts_with(['[', '{'])).then(|| items.chunks(width).map(row).collect())
    })?;
    (rows.len() > 1).then(|| rows.join("\n"))
}

/// A list or a string of at least three blocks, or an object that holds only that. A list of pairs is a
/// path, or the places of things.
fn row(item: &str) -> Option<String> {
    if let Some(list) = item.strip_prefix('[') {
        let is_flat = memchr2(b'[', b'{', list.as_bytes()).is_none() && list.matches(',').nth(1).is_some();
        let is_broken = memchr3(b'\n', b'\r', b'\t', list.as_bytes()).is_some();
        return is_flat.then(|| if is_broken { item.replace(['\n', '\r', '\t'], "") } else { item.into() });
    }
    let members = item.starts_with('{').then(|| from_str::<BTreeMap<&str, &RawValue>>(item).ok()).flatten();
    match members.filter(|members| members.len() == 1).and_then(|members| members.into_values().next()) {
        Some(only) => only.get().starts_with('[').then(|| row(only.get()))?,
        None => from_str::<String>(item).ok().filter(|row| row.chars().nth(2).is_some()),
    }
}
