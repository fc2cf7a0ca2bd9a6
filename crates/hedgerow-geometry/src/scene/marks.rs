//! The marks on the start, the end and stairs. Their shapes tell them apart without colour.

use std::f64::consts::TAU;

use hedgerow::{Cell, EdgeKind, Point};

use super::{Pen, Scene};
use crate::{
    Colour,
    patch::Patch,
    plane::{heading, middle, moved, right_of, turned},
};

/// Along the way that it points, then across.
const ARROW: [Point; 7] =
    [[-0.36, -0.07], [0.0, -0.07], [0.0, -0.25], [0.36, 0.0], [0.0, 0.25], [0.0, 0.07], [-0.36, 0.07]];

/// A disc on the start and a star on the end.
pub(super) fn ends(scene: &Scene) -> Vec<(Pen, Colour)> {
    let (maze, passage) = (scene.maze, scene.widths.passage);
    let mark = |cell: Cell, is_start: bool| {
        let (mut pen, centre) = (scene.pen(maze.grid().split(cell).0), maze.grid().centre(cell));
        if is_start {
            pen.disc(centre, 0.33 * passage);
        } else {
            let point = |nth: usize| {
                moved(centre, turned([0.0, -passage], nth as f64 * TAU / 10.0), [0.47, 0.24][nth % 2])
            };
            pen.polygon(&std::array::from_fn::<_, 10, _>(point));
        }
        let door = maze.outline(cell).into_iter().find(|edge| edge.kind == EdgeKind::Door);
        if let Some(door) = door.filter(|_| scene.has_arrows) {
            let inward = right_of(heading(door.from, door.to));
            // Within a mask, a door may face more of the maze a cell away.
            let is_outermost = if is_start { maze.cells().next() } else { maze.cells().last() } == Some(cell);
            let size = if maze.parts().inside.is_none() || is_outermost { scene.layout.margin } else { 1.0 };
            let (at, way) = (
                moved(middle(&door, maze.grid().hub()), inward, -0.55 * size),
                if is_start { size } else { -size },
            );
            pen.polygon(&ARROW.map(|[along, across]| {
                moved(moved(at, inward, way * along), right_of(inward), size * across)
            }));
        }
        (pen, if is_start { scene.palette.start } else { scene.palette.end })
    };
    let [starts, ends] = maze.parts().marks();
    starts
        .into_iter()
        .map(|cell| mark(cell, true))
        .chain(ends.into_iter().map(|cell| mark(cell, false)))
        .collect()
}

/// A triangle that points up where stairs lead up, and down where they lead down.
pub(super) fn stairs(scene: &Scene, patch: &Patch) -> Pen {
    let (maze, mut pen) = (scene.maze, scene.pen(patch.level));
    let is_foot = |cell: Cell| maze.parts().stairs.binary_search(&cell).is_ok();
    for cell in patch.cells(maze) {
        let (up, down) =
            (is_foot(cell), cell.checked_sub(maze.grid().floor_cells() as Cell).is_some_and(is_foot));
        let (size, base) = if up && down { (0.6, 0.1) } else { (0.78, -0.36) };
        for (_, way) in [(up, -1.0), (down, 1.0)].into_iter().filter(|&(leads, _)| leads) {
            let corners = [[-0.48, base], [0.48, base], [0.0, base + if up && down { 0.65 } else { 0.86 }]];
            let centre = maze.grid().centre(cell);
            pen.polygon(&corners.map(|[x, y]| moved(centre, [x, way * y], size * scene.widths.passage)));
        }
    }
    pen
}
