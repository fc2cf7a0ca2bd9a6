//! A grid somewhere in a JSON document: a list of rows, a string of lines, or a flat list beside its width.

use std::collections::BTreeMap;

use serde_json::{from_str, value::RawValue};

use super::json_cells;
use crate::{Error, Result, read::sides::Entry};

const USUAL_KEYS: [&str; 9] = ["maze", "grid", "map", "layout", "level", "board", "tiles", "walls", "data"];

#[derive(Default)]
pub(super) struct Found {
    /// Each grid's key, and its rows as lines.
    grids: Vec<(String, String)>,
    /// Each grid that has an object for a cell.
    pub cells: Vec<Vec<Entry>>,
    /// The short members, a line each, which may state the ends.
    pub notes: String,
}

impl Found {
    pub fn within(document: &RawValue) -> Self {
        let mut found = Self::default();
        found.search("", document, None, 0);
        found
    }

    /// The key and the text of the grid, if there is one; an error if there are several.
    pub fn grid(&self) -> Result<Option<&(String, String)>> {
        let is_usual = |grid: &(String, String)| USUAL_KEYS.contains(&&grid.0.to_lowercase()[..]);
        let has_usual = self.grids.iter().any(is_usual);
        only(self.grids.iter().filter(|grid| is_usual(grid) == has_usual))
    }

    fn search(&mut self, key: &str, value: &RawValue, width: Option<usize>, depth: usize) {
        let text = value.get();
        if let Some(rows) = rows(text, width) {
            self.grids.push((format!("{key:.40}"), rows));
        } else if let Some(cells) = json_cells::listed(text, width) {
            self.cells.push(cells);
        } else if depth < 5
            && let Ok(members) = from_str::<BTreeMap<String, &RawValue>>(text)
        {
            let width =
                ["width", "cols", "columns"].iter().find_map(|&name| members.get(name)?.get().parse().ok());
            for (key, member) in members {
                if member.get().len() < 200 {
                    self.notes += &format!("{key} {}\n", member.get().split_whitespace().collect::<String>());
                }
                self.search(&key, member, width, depth + 1);
            }
        } else if depth < 5
            && let Ok(items) = from_str::<Vec<&RawValue>>(text)
        {
            items
                .iter()
                .filter(|item| item.get().len() > 16)
                .for_each(|item| self.search(key, item, None, depth + 1));
        }
    }
}

pub(super) fn only<T>(mut grids: impl Iterator<Item = T>) -> Result<Option<T>> {
    match (grids.next(), grids.count()) {
        (first, 0) => Ok(first),
        (_, more) => Err(Error::unreadable(format!("this JSON holds {} grids", more + 1))
            .remedy("keep each in a file of its own")),
    }
}

fn rows(text: &str, width: Option<usize>) -> Option<String> {
    if text.starts_with('"') {
        return from_str::<String>(text).ok().filter(|lines| lines.trim().matches('\n').count() > 1);
    }
    let items: Vec<&str> = from_str::<Vec<&RawValue>>(text).ok()?.into_iter().map(RawValue::get).collect();
    let row = |item: &&str| match item.strip_prefix('[') {
        // A list of pairs is a path, or the places of things.
        Some(list) => (!list.contains(['[', '{']) && list.matches(',').nth(1).is_some())
            .then(|| item.replace(['\n', '\r', '\t'], "")),
        None => from_str::<String>(item).ok().filter(|row| row.chars().nth(2).is_some()),
    };
    let rows: Vec<_> = items.iter().map(row).collect::<Option<_>>().or_else(|| {
        let width = width
            .filter(|&width| width > 2 && items.len() >= 2 * width && items.len().is_multiple_of(width))?;
        (!items[0].starts_with(['[', '{'])).then(|| items.chunks(width).map(|row| row.join(",")).collect())
    })?;
    (rows.len() > 1).then(|| rows.join("\n"))
}
