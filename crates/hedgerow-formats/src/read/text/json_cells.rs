//! JSON with an object for each cell, which gives its sides or says what block it is.

use hedgerow::{Cell, Position};
use serde_json::{Value, from_str, value::RawValue};

use super::{
    sides::{Entry, SIDES, arrange, walls},
    stated::label,
    wall_bits::WallBits,
};
use crate::Result;

/// In the order of [`SIDES`].
const NAMES: [&[&str]; 4] = [
    &["north", "top", "up", "n", "t", "u"],
    &["east", "right", "e", "r"],
    &["south", "bottom", "down", "s", "b", "d"],
    &["west", "left", "w", "l"],
];
/// How the key of a member that holds all four sides begins.
const HOLDERS: [&str; 8] = ["wall", "move", "exit", "open", "door", "direction", "passage", "side"];

pub(super) enum Grid {
    /// Lines of text, with a maze among them.
    Text(String),
    /// A line for each row, and no other.
    Rows(String),
    Sides(WallBits),
}

struct Content {
    sides: Option<u8>,
    block: Option<String>,
    end: Option<usize>,
}

/// The grid in a list of rows of cells, or in one flat list.
pub(super) fn listed(items: &[&RawValue], width: Option<usize>) -> Option<Result<Grid>> {
    let mut cells = Vec::new();
    for (nth, &item) in items.iter().enumerate() {
        let row = from_str::<Vec<&RawValue>>(item.get()).ok();
        let in_flat = width.and_then(|width| Some([nth.checked_div(width)?, nth % width]));
        for (col, item) in row.as_deref().unwrap_or(&[item]).iter().enumerate() {
            cells.push(cell(item, if row.is_some() { Some([nth, col]) } else { in_flat })?);
        }
    }
    let has_sides = cells.iter().all(|cell| cell.content.sides.is_some());
    // Some count from one.
    let from = u32::from(cells.iter().all(|cell| cell.position.row.min(cell.position.col) > 0));
    cells.iter_mut().for_each(|Entry { position: at, .. }| *at = Position::new(at.row - from, at.col - from));
    let grid = arrange(&cells, &|at| at.to_string());
    if has_sides && cells.len() > 1 {
        return Some(grid.map(|(width, cells)| {
            let flagged = |end| (0..).zip(&cells).filter(move |at: &(Cell, _)| at.1.content.end == Some(end));
            let marks = [0, 1].map(|end| flagged(end).map(|at| at.0).collect());
            let values = cells.iter().flat_map(|cell| cell.content.sides).collect();
            Grid::Sides(WallBits { width, values, marks })
        }));
    }
    // A list of things with places and types is no grid, unless it fills one.
    let (width, cells) = grid.ok().filter(|(width, cells)| *width > 2 && cells.len() > *width)?;
    let blocks: Vec<_> = cells.iter().map(|cell| cell.content.block.as_deref()).collect::<Option<_>>()?;
    Some(Ok(Grid::Rows(blocks.chunks(width).map(|row| row.join(",") + "\n").collect())))
}

/// `place` is its row and column in the list, for a cell that does not give its own.
fn cell(item: &RawValue, place: Option<[usize; 2]>) -> Option<Entry<Content>> {
    let value: Value = from_str(item.get()).ok()?;
    let own = value.as_object().into_iter().flatten();
    let members = own.clone().chain(own.filter_map(|(_, value)| value.as_object()).flatten());
    let plain = |key: &str| {
        let key = key.to_lowercase().replace(['_', '-'], "");
        key.trim_start_matches("is").trim_start_matches("has").to_owned()
    };
    let members: Vec<_> = members.map(|(key, value)| (plain(key), value)).collect();
    let named = |names: &'static [&str]| {
        members.iter().filter(move |(key, _)| names.contains(&&key[..])).map(|member| member.1)
    };
    let number = |names| named(names).find_map(|value| u32::try_from(value.as_u64()?).ok());
    let (row, col) = (number(&["row", "y"]).zip(number(&["col", "column", "x"])))
        .or(place.map(|[row, col]| (row as u32, col as u32)))
        .or(number(&["j"]).zip(number(&["i"])))?;

    let side = |names: &[&str]| {
        let is_named = |key: &str| names.contains(&key.trim_start_matches("wall").trim_end_matches("wall"));
        members.iter().filter(|(key, _)| is_named(key)).find_map(|member| bit(member.1))
    };
    let holders = members.iter().filter(|(key, _)| HOLDERS.iter().any(|holder| key.starts_with(holder)));
    let mut holders = holders.map(|member| member.1).chain(value.is_array().then_some(&value));
    let sides = bits(NAMES.map(side)).or_else(|| holders.find_map(all_sides));

    let kind = named(&["type", "value", "state", "kind", "status"]).next();
    let is_wall = named(&["wall", "obstacle", "blocked"]).find_map(bit);
    let is_wall = is_wall.or(named(&["walkable", "passable"]).find_map(bit).map(|is_open| !is_open));
    let block = is_wall.map(|is_wall| if is_wall { "#" } else { "." }.into()).or(kind.map(Value::to_string));
    let flags = members.iter().filter(|(_, value)| bit(value) == Some(true)).map(|(key, _)| key.clone());
    let end = flags.chain(kind.and_then(Value::as_str).map(str::to_lowercase)).find_map(|word| label(&word));
    let block = block.map(|block| end.map_or(block, |end| ["S", "E"][end].into()));
    let (is_cell, position) = (sides.is_some() || block.is_some(), Position::new(row, col));
    is_cell.then_some(Entry { line: 0, position, content: Content { sides, block, end } })
}

fn bit(value: &Value) -> Option<bool> {
    value.as_bool().or(value.as_u64().filter(|&bit| bit < 2).map(|bit| bit == 1))
}

fn bits([north, east, south, west]: [Option<bool>; 4]) -> Option<u8> {
    Some(walls([north?, east?, south?, west?]))
}

/// Four bits in a list, or the names of some of the sides.
fn all_sides(value: &Value) -> Option<u8> {
    let side = |word: &str| Some(SIDES[NAMES.iter().position(|names| names.contains(&word))?]);
    match value {
        Value::Array(four) if !four.iter().all(Value::is_string) => {
            bits(<&[_; 4]>::try_from(&four[..]).ok()?.each_ref().map(bit))
        }
        Value::Array(_) | Value::String(_) => {
            let text = value.to_string().to_lowercase();
            let spelled =
                |word: &str| word.split_inclusive(|_| true).try_fold(0, |all, one| Some(all | side(one)?));
            let mut words = text.split(|c: char| !c.is_alphanumeric());
            words.try_fold(0, |all, word| Some(all | side(word).or_else(|| spelled(word))?))
        }
        _ => None,
    }
}
