//! A grid somewhere in a JSON document: a list of rows, a string of lines, or a flat list beside its width.

use std::collections::BTreeMap;

use memchr::{memchr_iter, memchr2, memchr3};
use serde_json::{Deserializer, from_str, value::RawValue};

use super::{
    body::Body,
    json,
    json_cells::{self, Grid},
    line::{has, is_spacing, lines},
    read_body,
};
use crate::{
    Error, Result,
    read::{Options, marked::MarkedMaze, source::Reading},
};

const USUAL_KEYS: [&str; 9] = ["maze", "grid", "map", "layout", "level", "board", "tiles", "walls", "data"];

fn is_usual(key: &str) -> bool {
    USUAL_KEYS.contains(&&key.to_lowercase()[..])
}

/// The maze, if the text is JSON or holds an object with a maze. What begins as an object is JSON or nothing.
/// Bare lists may be a program's.
pub(super) fn read(text: &str, options: &Options) -> Result<Option<Reading>> {
    let (is_list, mut found) = (text.trim_start().starts_with('['), Found::default());
    let object = first_object(text);
    let is_json = object.is_some_and(|at| text[..at].trim_matches(|c| c == '[' || is_spacing(c)).is_empty());
    if is_json
        && !is_list
        && let Some(maze) = json::read(text)
    {
        return Reading::of_cells(MarkedMaze::of(maze?), None, options).map(Some);
    } else if is_json {
        found.search("", text, None, 0).map_err(|error| json::fault(&error))?;
    } else if !is_list || found.search("", text, None, 0).is_err() || found.grids.is_empty() {
        return object.map_or(Ok(None), |at| read_first(&text[at..], options));
    }
    let has_usual = found.grids.iter().any(|(key, _)| is_usual(key));
    found.grids.retain(|(key, _)| is_usual(key) == has_usual);
    let [(key, grid)] = <[_; 1]>::try_from(found.grids).map_err(|grids| match grids.len() {
        0 => Error::unreadable("this JSON has neither \"passages\" nor a grid of blocks or cells"),
        count => Error::unreadable(format!("this JSON holds {count} grids"))
            .remedy("keep each in a file of its own"),
    })?;
    let (notes, named) = (lines(&found.notes).collect::<Vec<_>>(), options.symbols());
    let read = match grid? {
        Grid::Text(text) => Body::of(&text, &named).and_then(|body| read_body(body, &text, &notes, options)),
        Grid::Rows(rows) => {
            Body::of_rows(&rows, &named).and_then(|body| read_body(body, &rows, &notes, options))
        }
        Grid::Sides(bits) => options.refuse_walls().and_then(|()| bits.read_named(&notes)),
    };
    let how = (!key.is_empty()).then(|| format!("the grid {key:?}"));
    let read = read.map_err(|error| how.iter().fold(error, Error::within))?;
    Ok(Some(Reading { clauses: how.into_iter().chain(read.clauses).collect(), ..read }))
}

/// The maze in the object that a text begins with, as below a title or in a program.
fn read_first(text: &str, options: &Options) -> Result<Option<Reading>> {
    let first = Deserializer::from_str(text).into_iter::<&RawValue>().next().and_then(|first| first.ok());
    let (object, mut found) = (first.map_or("", RawValue::get), Found::default());
    if !has(object, "\"passages\"") && (found.search("", object, None, 0).is_err() || found.grids.is_empty())
    {
        Ok(None)
    } else if first_object(&text[object.len()..]).is_some() {
        Err(Error::unreadable("this text holds several JSON objects")
            .remedy("keep each in a file of its own"))
    } else {
        read(object, options)
    }
}

fn first_object(text: &str) -> Option<usize> {
    memchr_iter(b'{', text.as_bytes()).take(64).find(|&at| text[at + 1..].trim_start().starts_with('"'))
}

#[derive(Default)]
struct Found {
    /// Each grid, with its key.
    grids: Vec<(String, Result<Grid>)>,
    /// The short members, a line each, which may state the ends.
    notes: String,
}

impl Found {
    fn search(&mut self, key: &str, text: &str, width: Option<usize>, depth: u8) -> serde_json::Result<()> {
        let (mut grid, start) = (None, text.trim_start());
        if start.starts_with('"') {
            let lines = from_str::<String>(text)
                .ok()
                .filter(|lines| lines.trim().matches('\n').count() >= if is_usual(key) { 1 } else { 2 });
            grid = lines.map(Grid::Text).map(Ok);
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
        let list = list.strip_suffix(']')?.trim();
        let is_flat = memchr2(b'[', b'{', list.as_bytes()).is_none() && list.matches(',').nth(1).is_some();
        let is_broken = memchr3(b'\n', b'\r', b'\t', list.as_bytes()).is_some();
        return is_flat.then(|| if is_broken { list.replace(['\n', '\r', '\t'], "") } else { list.into() });
    }
    let members = item.starts_with('{').then(|| from_str::<BTreeMap<&str, &RawValue>>(item).ok()).flatten();
    let only = members.filter(|members| members.len() == 1).and_then(|members| members.into_iter().next());
    match only {
        Some((key, only)) if only.get().starts_with('[') || is_usual(key) && only.get().starts_with('"') => {
            row(only.get())
        }
        _ => from_str::<String>(item)
            .ok()
            .filter(|row| row.chars().nth(2).is_some())
            .map(|row| row.replace(['\n', '\r'], "")),
    }
}
