//! Any maze as plain lists, for programs that do their own drawing.

mod object;

use std::io::{self, Write};

use hedgerow::{Cell, Lock, Maze};
use serde::{Serialize, Serializer};

use self::object::Object;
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
    Ok(fill(maze, style.solve.map(|_| path), Object::new(out))?)
}

fn fill(maze: &Maze, path: Option<&[Cell]>, mut map: Object) -> io::Result<()> {
    let (parts, grid) = (maze.parts(), maze.grid());
    // Cells outside a mask are left out, so the rest are numbered afresh.
    let renumbered = parts.inside.as_ref().map(|_| {
        let mut numbers = vec![0; grid.cells()];
        maze.cells().zip(0..).for_each(|(cell, number)| numbers[cell as usize] = number);
        numbers
    });
    let index = |cell: Cell| renumbered.as_ref().map_or(cell, |numbers| numbers[cell as usize]);
    let indices = |cells: &[Cell]| cells.iter().copied().map(index).collect::<Vec<_>>();
    let pair = |[a, b]: [Cell; 2]| [index(a), index(b)];

    map.entry("version", &1)?;
    map.entry("id", &maze.id())?;
    map.entry("shape", grid.shape().name())?;
    map.entry("rows", &grid.rows())?;
    map.entry("cols", &grid.cols())?;
    map.entry("levels", &grid.levels())?;
    if let Some(wrap) = grid.wrap() {
        map.entry("wrap", wrap.name())?;
    }
    if let Some(surface) = grid.surface() {
        map.entry("surface", surface.name())?;
    }
    map.table("centres", maze.cells().map(|cell| grid.centre(cell)))?;
    map.table("positions", maze.cells().map(|cell| grid.position(cell)))?;
    map.table("passages", maze.passages().map(pair))?;
    map.table("walls", maze.walls().map(pair))?;
    let crossings = || parts.crossings.iter().map(|c| [c.cell, c.tunnel[0], c.tunnel[1]].map(index));
    map.entry("crossings", &Listed(crossings))?;
    map.entry("rooms", &Listed(|| parts.rooms.iter().map(|room| indices(room))))?;
    if grid.is_joined() {
        let joins = || grid.joins().into_iter().map(|join| join.map(|at| (index(at.cell), at.side)));
        map.entry("joins", &Listed(joins))?;
    }
    if parts.rim.iter().any(Option::is_some) {
        let rim = parts.rim.each_ref().map(|side| side.as_ref().map(|side| side.ones().collect::<Vec<_>>()));
        map.entry("rim", &rim)?;
    }
    map.entry("start", &maze.start().map(index))?;
    map.entry("end", &maze.end().map(index))?;
    if parts.other_ends.iter().any(|others| !others.is_empty()) {
        map.entry("other_ends", &parts.other_ends.each_ref().map(|others| indices(others)))?;
    }
    if let Some(picture) = &parts.picture {
        map.entry("picture", &Listed(|| picture.ones().map(|cell| index(cell as Cell))))?;
    }
    if let Some(openings) = &parts.openings {
        map.entry("openings", &Listed(|| openings.iter().map(|at| (index(at.cell), at.side))))?;
    }
    if !parts.locks.is_empty() {
        let lock = |lock: &Lock| ListedLock { key: index(lock.key), door: lock.door.map(index) };
        map.entry("locks", &Listed(|| parts.locks.iter().map(lock)))?;
    }
    if let Some(path) = path {
        map.entry("path", &indices(path))?;
    }
    map.end()
}
