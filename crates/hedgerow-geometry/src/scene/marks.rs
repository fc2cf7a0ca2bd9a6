//! The marks on the start, the end and stairs. Their shapes tell them apart without colour.

use std::f64::consts::TAU;

use hedgerow::{Cell, Point};

use super::{Pen, Scene};
use crate::{
    Colour,
    patch::Patch,
    plane::{Rect, distance, moved, right_of, turned},
};

/// Along the way that it points, then across.
const ARROW: [Point; 7] =
    [[-0.36, -0.07], [0.0, -0.07], [0.0, -0.25], [0.36, 0.0], [0.0, 0.25], [0.0, 0.07], [-0.36, 0.07]];

/// How far the colour round an end is from the background's towards its mark's.
pub const GLOW: f64 = 0.4;

/// In a maze so dense that a mark is a speck, the cells this near an end take its colour.
pub fn glow_radius([width, height]: Point) -> Option<f64> {
    let side = width.max(height);
    (side >= 50.0).then_some(side / 22.0)
}

/// The ends that need that, since they have no arrow or picture outside their doors, and their colours.
pub(super) fn glowing<'a>(scene: &'a Scene) -> impl Iterator<Item = (Cell, f64, Colour)> + 'a {
    let (maze, palette) = (scene.maze, scene.palette);
    [(maze.start(), palette.start), (maze.end(), palette.end)].into_iter().filter_map(
        move |(cell, colour)| {
            let (cell, radius) = cell.zip(glow_radius(maze.grid().size()))?;
            (!scene.look.heat && (!scene.has_arrows || scene.door(cell).is_none()))
                .then(|| (cell, radius, palette.background.towards(colour, GLOW)))
        },
    )
}

pub(super) fn glows(scene: &Scene, view: Option<Rect>) -> Vec<(Pen, Colour)> {
    let (grid, mut glows) = (scene.maze.grid(), Vec::new());
    for (end, radius, colour) in glowing(scene) {
        let (centre, level) = (grid.centre(end), grid.split(end).0);
        let [mut low, mut high] = [-radius, radius].map(|by| centre.map(|part| part + by));
        if let Some([first, last]) = view.map(|view| scene.within_level(level, view)) {
            low = [0, 1].map(|axis| low[axis].max(first[axis]));
            high = [0, 1].map(|axis| high[axis].min(last[axis]));
        }
        let (mut pen, patches) = (scene.pen(level), Patch::near(grid, level, [low, high], scene.reach()));
        let cells = patches.iter().flat_map(|patch| patch.cells(scene.maze));
        cells
            .filter(|&cell| distance(grid.centre(cell), centre) <= radius)
            .for_each(|cell| scene.floor(cell, &mut pen));
        glows.push((pen, colour));
    }
    glows
}

/// How far from its door an arrow reaches.
pub(super) fn arrow_room(scene: &Scene, cell: Cell, is_start: bool) -> f64 {
    // Within a mask, a door may face more of the maze a cell away.
    let maze = scene.maze;
    let is_outermost = || if is_start { maze.cells().next() } else { maze.cells().last() } == Some(cell);
    if maze.parts().inside.is_none() || is_outermost() { scene.layout.margin } else { 1.0 }
}

/// A disc on the start and a star on the end, unless a picture stands for it.
pub(super) fn ends(scene: &Scene) -> Vec<(Pen, Colour)> {
    let maze = scene.maze;
    let mark = |cell: Cell, is_start: bool| {
        let (mut pen, (centre, passage)) = (scene.pen(maze.grid().split(cell).0), scene.room_in(cell));
        let nth = usize::from(!is_start);
        let has_picture = scene.look.pictures[nth] && [maze.start(), maze.end()][nth] == Some(cell);
        if !has_picture && is_start {
            pen.disc(centre, 0.33 * passage);
        } else if !has_picture {
            let point = |nth: usize| {
                moved(centre, turned([0.0, -passage], nth as f64 * TAU / 10.0), [0.47, 0.24][nth % 2])
            };
            pen.polygon(&std::array::from_fn::<_, 10, _>(point));
        }
        if let Some(door) = scene.door(cell).filter(|_| scene.has_arrows) {
            let (size, inward) = (arrow_room(scene, cell, is_start), door.outward.map(|part| -part));
            let (at, way) = (moved(door.at, inward, -0.55 * size), if is_start { size } else { -size });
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
    for cell in patch.cells(maze) {
        let [up, down] = maze.parts().stairs_at(cell);
        let (size, base) = if up && down { (0.6, 0.1) } else { (0.78, -0.36) };
        for (_, way) in [(up, -1.0), (down, 1.0)].into_iter().filter(|&(leads, _)| leads) {
            let corners = [[-0.48, base], [0.48, base], [0.0, base + if up && down { 0.65 } else { 0.86 }]];
            let (centre, passage) = scene.room_in(cell);
            pen.polygon(&corners.map(|[x, y]| moved(centre, [x, way * y], size * passage)));
        }
    }
    pen
}
