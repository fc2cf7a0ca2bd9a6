//! Hedgerow's JSON, of which only the size and the passages are needed.

use std::collections::{BTreeSet, HashMap};

use hedgerow::{Bits, Cell, Crossing, Grid, Lock, Maze, Opening, Parts, Point, Position, Recipe, Shape};
use memchr::{memchr, memmem};
use serde::Deserialize;

use super::line::has;
use crate::{Error, Result, read::check_area};

#[derive(Deserialize)]
struct Document {
    version: Option<u64>,
    id: Option<String>,
    shape: Option<String>,
    rows: u32,
    cols: Option<u32>,
    levels: Option<u32>,
    wrap: Option<String>,
    surface: Option<String>,
    centres: Option<Vec<Point>>,
    positions: Option<Vec<Coordinates>>,
    passages: Vec<[u32; 2]>,
    #[serde(default)]
    crossings: Vec<[u32; 3]>,
    #[serde(default)]
    rooms: Vec<Vec<u32>>,
    #[serde(default)]
    rim: [Option<Vec<u32>>; 4],
    start: Option<u32>,
    end: Option<u32>,
    #[serde(default)]
    other_ends: [Vec<u32>; 2],
    openings: Option<Vec<(u32, usize)>>,
    picture: Option<Vec<u32>>,
    #[serde(default)]
    locks: Vec<ListedLock>,
}

#[derive(Deserialize)]
struct ListedLock {
    key: u32,
    door: [u32; 2],
}

/// `[row, col]` or `[level, row, col]`.
#[derive(Deserialize)]
struct Coordinates(u32, u32, #[serde(default)] Option<u32>);

pub(crate) fn fault(error: &serde_json::Error) -> Error {
    let cause = error.to_string();
    let cause = cause.split(" at line ").next().unwrap_or_default();
    Error::unreadable(format!("this is not a maze in JSON: {cause:.200}, at column {}", error.column()))
        .on_line(error.line())
}

/// The document, if it is laid out as Hedgerow writes it. Its four long lists are nearly all of it; two are
/// not needed, and the others are read three times as fast without the general parser.
fn as_written(text: &str) -> Option<Document> {
    let (head, rest) = text.split_at(memmem::find(text.as_bytes(), b"\"centres\":")?);
    let after_list = |text| Some(str::split_at(text, memchr(b'"', str::as_bytes(text))?).1);
    let rest = after_list(&rest["\"centres\":".len()..]).filter(|_| head.matches('{').count() == 1)?;
    let mut document: Document = serde_json::from_str(&format!("{head}\"passages\":[]}}")).ok()?;
    let (listed, cols) = (rest.strip_prefix("\"positions\":")?, document.cols.unwrap_or(0));
    let (mut next, mut is_in_order, mut passages) = ([0, 0], true, Vec::with_capacity(rest.len() / 40));
    let rest = pairs(listed, |position| {
        is_in_order &= position == next;
        next = if next[1] + 1 == cols { [next[0] + 1, 0] } else { [next[0], next[1] + 1] };
    })?;
    let rest = pairs(rest.strip_prefix(",\"passages\":")?, |pair| passages.push(pair))?;
    let rest = after_list(rest.strip_prefix(",\"walls\":")?)?;
    document = serde_json::from_str(&format!("{head}\"passages\":[],{rest}")).ok()?;
    // Squares that are all there, in order, need no positions.
    let is_square = document.shape.as_deref() == Some("square")
        && document.levels == Some(1)
        && document.surface.is_none();
    if !is_square || !is_in_order || next != [document.rows, 0] {
        let positions = document.positions.insert(Vec::new());
        pairs(listed, |[row, col]| positions.push(Coordinates(row, col, None)))?;
    }
    Some(Document { passages, ..document })
}

/// Reads a list such as `[[1,2],[3,4]]`, and gives what follows it.
fn pairs(text: &str, mut each: impl FnMut([u32; 2])) -> Option<&str> {
    let mut bytes = text.strip_prefix('[')?.bytes();
    loop {
        (bytes.next()? == b'[').then_some(())?;
        let mut number = |end: u8| {
            let mut number = (bytes.next()? as char).to_digit(10)?;
            loop {
                match bytes.next()? {
                    digit @ b'0'..=b'9' if number < 1 << 28 => number = 10 * number + u32::from(digit - b'0'),
                    other => return (other == end).then_some(number),
                }
            }
        };
        each([number(b',')?, number(b']')?]);
        match bytes.next()? {
            b',' => {}
            end => return (end == b']').then(|| &text[text.len() - bytes.len()..]),
        }
    }
}

/// The maze, if the text has passages.
pub(super) fn read(text: &str) -> Option<Result<Maze>> {
    let general =
        || has(text, "\"passages\"").then(|| serde_json::from_str(text).map_err(|error| fault(&error)));
    Some(as_written(text).map(Ok).or_else(general)?.and_then(|document| maze(document, text.len())))
}

fn maze(document: Document, bytes: usize) -> Result<Maze> {
    if let Some(version) = document.version.filter(|&version| version != 1) {
        return Err(Error::unreadable(format!(
            "this JSON has version {version}, and Hedgerow reads version 1"
        )));
    }
    let shape = document.shape.as_deref().map_or(Ok(Shape::Square), str::parse)?;
    let (rows, cols, levels) =
        (document.rows, document.cols.unwrap_or(document.rows), document.levels.unwrap_or(1));
    let grid = Grid::new(shape, rows.into(), cols.into(), levels.into())?.joined(
        document.wrap.as_deref().map(str::parse).transpose()?,
        document.surface.as_deref().map(str::parse).transpose()?,
    )?;
    check_area(
        (rows as usize).saturating_mul(levels as usize),
        grid.floor_cells().div_ceil(rows as usize),
        "cells",
    )?;
    // Only under a sparse mask does a cell take less than a byte.
    if grid.cells() > bytes.saturating_mul(256).max(1 << 20) {
        let cause = format!("{} cells are far more than {bytes} bytes of JSON describe", grid.cells());
        return Err(Error::too_large(cause));
    }
    let maze = Maze::new(document.parts(grid)?)?;
    // Whoever edits the passages leaves the id, which then names another maze.
    let recipe = document.id.and_then(|id| Recipe::from_id(&id).ok()).filter(|recipe| gives(recipe, &maze));
    Ok(maze.made_from(recipe))
}

fn gives(recipe: &Recipe, maze: &Maze) -> bool {
    let (grid, options) = (maze.grid(), hedgerow::options::Table::given(recipe));
    let option = |name| options.iter().find(|option| option.0 == name).map(|option| option.1.as_str());
    let size = match option("window") {
        Some(window) => window.parse().ok().map(|hedgerow::Window { rows, cols, .. }| [rows, cols, 1]),
        None if recipe.is_joined() => recipe.grid().ok().map(|net| [net.rows(), net.cols(), 1]),
        None => Some(
            [("rows", 0), ("cols", grid.rows()), ("levels", 1)]
                .map(|(name, usual)| option(name).and_then(|count| count.parse().ok()).unwrap_or(usual)),
        ),
    };
    // A window of any other maze is cut from the whole, which may be far larger than this file.
    let is_cheap = !recipe.is_window() || recipe.world().is_ok();
    is_cheap
        && size == Some([grid.rows(), grid.cols(), grid.levels()])
        && recipe.generate().is_ok_and(|made| made.parts() == maze.parts())
}

impl Document {
    /// The cell that each index stands for, unless they are the same.
    fn listed(&self, grid: Grid) -> Result<Option<Vec<Cell>>> {
        if let Some(positions) = &self.positions {
            let cell = |&Coordinates(a, b, c): &Coordinates| {
                grid.cell_at(c.map_or(Position::new(a, b), |c| (a, b, c).into()))
            };
            return Ok(Some(positions.iter().map(cell).collect::<Result<_, _>>()?));
        }
        let Some(centres) = self.centres.as_ref().filter(|centres| centres.len() != grid.cells()) else {
            return Ok(None);
        };
        // No two centres of any shape are within a third of a cell.
        let key = |centre: Point| centre.map(|coordinate| (coordinate * 8.0).floor() as i64);
        let mut indices = HashMap::new();
        let on_floor = &centres[..centres.len() / grid.levels() as usize];
        for (index, &[x, y]) in on_floor.iter().enumerate() {
            indices.extend(
                [[-0.01, -0.01], [-0.01, 0.01], [0.01, -0.01], [0.01, 0.01]]
                    .map(|[dx, dy]| (key([x + dx, y + dy]), index)),
            );
        }
        let mut floor = vec![None; on_floor.len()];
        for cell in 0..grid.floor_cells() as Cell {
            indices.get(&key(grid.centre(cell))).into_iter().for_each(|&index| floor[index] = Some(cell));
        }
        let firsts = (0..grid.cells()).step_by(grid.floor_cells());
        let cells =
            firsts.flat_map(|first| floor.iter().map(move |cell| cell.map(|cell| first as Cell + cell)));
        let cells = cells
            .collect::<Option<_>>()
            .ok_or_else(|| Error::unreadable(format!("a centre is not that of a cell of {grid}")))?;
        Ok(Some(cells))
    }

    fn parts(&self, grid: Grid) -> Result<Parts> {
        let (listed, floor) = (self.listed(grid)?, grid.floor_cells());
        let count = listed.as_ref().map_or(grid.cells(), Vec::len);
        let cell = |index: u32| match &listed {
            _ if index as usize >= count => {
                Err(Error::unreadable(format!("there is no cell {index}; there are {count}, counted from 0")))
            }
            Some(cells) => Ok(cells[index as usize]),
            None => Ok(index),
        };
        let mut parts = Parts::closed(grid);
        if let Some(cells) = listed.as_ref().filter(|_| count < grid.cells()) {
            let inside = parts.inside.insert(Bits::new(floor));
            cells.iter().for_each(|&cell| inside.set(cell as usize % floor));
        }
        for &[over, a, b] in &self.crossings {
            parts.crossings.push(Crossing { cell: cell(over)?, tunnel: [cell(a)?, cell(b)?] });
        }
        parts.crossings.sort_unstable();
        let in_order = |[a, b]: [Cell; 2]| [a.min(b), a.max(b)];
        let mut tunnels: Vec<_> = parts.crossings.iter().map(|crossing| in_order(crossing.tunnel)).collect();
        tunnels.sort_unstable();
        // Among plain squares, a cell's two walls are found without the general search.
        let (is_plain, cols) = (parts.is_flat_square(), grid.cols().max(1));
        for &[from, to] in &self.passages {
            let [a, b] = in_order([cell(from)?, cell(to)?]);
            let is_below = is_plain & (b - a == cols);
            let is_beside = is_plain & (b - a == 1) & (b % cols > 0);
            let plain = (is_below | is_beside).then_some(2 * a as usize + usize::from(is_below));
            match plain.or_else(|| grid.wall_between(a, b)) {
                Some(wall) => parts.open.set(wall),
                None if (b - a) as usize == floor => parts.stairs.push(a),
                None if tunnels.binary_search(&[a, b]).is_ok() => {}
                None => {
                    return Err(Error::unreadable(format!(
                        "the passage [{from}, {to}] joins cells that are not neighbours"
                    )));
                }
            }
        }
        parts.stairs.sort_unstable();
        parts.stairs.dedup();
        parts.rooms = self
            .rooms
            .iter()
            .map(|room| room.iter().map(|&index| cell(index)).collect())
            .collect::<Result<_>>()?;
        for (side, length) in [grid.rows(), grid.cols(), grid.cols(), grid.rows()].into_iter().enumerate() {
            let Some(gaps) = &self.rim[side] else { continue };
            if gaps.iter().any(|&gap| gap >= length) {
                return Err(Error::unreadable("its rim does not fit"));
            }
            let rim = parts.rim[side].insert(Bits::new(length as usize));
            gaps.iter().for_each(|&gap| rim.set(gap as usize));
        }
        (parts.start, parts.end) = (self.start.map(cell).transpose()?, self.end.map(cell).transpose()?);
        for (others, listed) in parts.other_ends.iter_mut().zip(&self.other_ends) {
            *others = rising(listed.iter().map(|&index| cell(index)))?;
        }
        if let Some(listed) = &self.picture {
            let picture = parts.picture.insert(Bits::new(grid.cells()));
            listed.iter().try_for_each(|&index| cell(index).map(|cell| picture.set(cell as usize)))?;
        }
        for &ListedLock { key, door: [a, b] } in &self.locks {
            parts.locks.push(Lock { key: cell(key)?, door: [cell(a)?, cell(b)?] });
        }
        let opening = |&(index, side): &(u32, usize)| Ok(Opening { cell: cell(index)?, side });
        parts.openings =
            self.openings.as_ref().map(|listed| rising(listed.iter().map(opening))).transpose()?;
        Ok(parts)
    }
}

fn rising<T: Ord>(items: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    Ok(items.collect::<Result<BTreeSet<_>>>()?.into_iter().collect())
}
