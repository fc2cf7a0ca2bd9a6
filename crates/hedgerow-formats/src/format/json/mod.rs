//! Any maze as plain lists, for programs that do their own drawing.

use std::io::{self, BufWriter, Write};

use hedgerow::{Cell, Lock, Maze};
use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::Result;
use crate::writing::{Request, Writer};

pub(super) const WRITER: Writer = Writer::new(write);

/// A lock, with its cells by their places in the lists.
#[derive(Serialize)]
struct ListedLock {
    key: u32,
    door: [u32; 2],
}

/// Serialises a list as it is produced, so that none is held in memory.
struct Listed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Listed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn write(&Request { maze, path, style, .. }: &Request, out: &mut dyn Write) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    fill(maze, style.solve.map(|_| path), &mut serde_json::Serializer::new(&mut out))
        .map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

fn fill<S: Serializer>(maze: &Maze, path: Option<&[Cell]>, serializer: S) -> Result<S::Ok, S::Error> {
    let (parts, grid) = (maze.parts(), maze.grid());
    // Cells outside a mask are left out, so the rest are numbered afresh.
    let renumbered = parts.inside.as_ref().map(|_| {
        let mut numbers = vec![0; grid.cells()];
        maze.cells().zip(0..).for_each(|(cell, number)| numbers[cell as usize] = number);
        numbers
    });
    let index = |cell: Cell| renumbered.as_ref().map_or(cell, |numbers| numbers[cell as usize]);
    let indices = |cells: &[Cell]| cells.iter().copied().map(index).collect::<Vec<_>>();
    let centre = |cell| grid.centre(cell).map(|coordinate| (coordinate * 1e4).round() / 1e4);

    let mut map = serializer.serialize_map(None)?;
    map.serialize_entry("version", &1)?;
    map.serialize_entry("id", &maze.id())?;
    map.serialize_entry("shape", grid.shape().name())?;
    map.serialize_entry("rows", &grid.rows())?;
    map.serialize_entry("cols", &grid.cols())?;
    map.serialize_entry("levels", &grid.levels())?;
    if let Some(wrap) = grid.wrap() {
        map.serialize_entry("wrap", wrap.name())?;
    }
    if let Some(surface) = grid.surface() {
        map.serialize_entry("surface", surface.name())?;
    }
    map.serialize_entry("centres", &Listed(|| maze.cells().map(centre)))?;
    map.serialize_entry("positions", &Listed(|| maze.cells().map(|cell| grid.position(cell))))?;
    map.serialize_entry("passages", &Listed(|| maze.passages().map(|pair| pair.map(index))))?;
    map.serialize_entry("walls", &Listed(|| maze.walls().map(|pair| pair.map(index))))?;
    let crossings = || parts.crossings.iter().map(|c| [c.cell, c.tunnel[0], c.tunnel[1]].map(index));
    map.serialize_entry("crossings", &Listed(crossings))?;
    map.serialize_entry("rooms", &Listed(|| parts.rooms.iter().map(|room| indices(room))))?;
    if grid.is_joined() {
        let joins = || grid.joins().into_iter().map(|join| join.map(|at| (index(at.cell), at.side)));
        map.serialize_entry("joins", &Listed(joins))?;
    }
    if parts.rim.iter().any(Option::is_some) {
        let rim = parts.rim.each_ref().map(|side| side.as_ref().map(|side| side.ones().collect::<Vec<_>>()));
        map.serialize_entry("rim", &rim)?;
    }
    map.serialize_entry("start", &maze.start().map(index))?;
    map.serialize_entry("end", &maze.end().map(index))?;
    if parts.other_ends.iter().any(|others| !others.is_empty()) {
        map.serialize_entry("other_ends", &parts.other_ends.each_ref().map(|others| indices(others)))?;
    }
    if let Some(picture) = &parts.picture {
        map.serialize_entry("picture", &Listed(|| picture.ones().map(|cell| index(cell as Cell))))?;
    }
    if let Some(openings) = &parts.openings {
        map.serialize_entry("openings", &Listed(|| openings.iter().map(|at| (index(at.cell), at.side))))?;
    }
    if !parts.locks.is_empty() {
        let lock = |lock: &Lock| ListedLock { key: index(lock.key), door: lock.door.map(index) };
        map.serialize_entry("locks", &Listed(|| parts.locks.iter().map(lock)))?;
    }
    if let Some(path) = path {
        map.serialize_entry("path", &indices(path))?;
    }
    map.end()
}
