//! Keys and doors. A key and its padlock carry one number, so they pair up without colour.

use std::f64::consts::FRAC_PI_4;

use hedgerow::{Lock, Point, Shape};

use super::{Paint, Pen, Scene, digits::number};
use crate::{
    Colour,
    plane::{chords, distance, heading, middle, moved, turned},
    route::edge_to,
};

/// They take turns, and white shows on each.
const COLOURS: [[u8; 3]; 6] =
    [[176, 112, 0], [150, 62, 176], [0, 128, 122], [198, 52, 116], [98, 118, 20], [176, 64, 32]];

/// In widths of a passage. The key's bow is a disc, from which the blade runs to the bottom right.
const BOW: (Point, f64) = ([-0.19, -0.19], 0.28);
/// Along the blade, then across it.
const BLADE: [Point; 12] = [
    [-0.1, -0.065],
    [0.5, -0.065],
    [0.56, 0.0],
    [0.48, 0.065],
    [0.48, 0.22],
    [0.36, 0.22],
    [0.36, 0.065],
    [0.26, 0.065],
    [0.26, 0.22],
    [0.14, 0.22],
    [0.14, 0.065],
    [-0.1, 0.065],
];
const PADLOCK: [Point; 4] = [[-0.27, -0.2], [0.27, -0.2], [0.27, 0.3], [-0.27, 0.3]];
const SHACKLE: [Point; 6] =
    [[-0.15, -0.2], [-0.15, -0.31], [-0.07, -0.39], [0.07, -0.39], [0.15, -0.31], [0.15, -0.2]];

pub(super) fn draw(scene: &Scene) -> Vec<(Pen, Paint)> {
    let (grid, palette) = (scene.maze.grid(), &scene.palette);
    let stroke = |colour, width: f64| Paint::Stroke { colour, width, is_square: false };
    let mut drawn = Vec::new();
    for (nth, &Lock { key, door }) in scene.maze.locks().iter().enumerate() {
        // A theme whose two ends have one colour is for one ink.
        let [colour, ink] = match palette.start == palette.end {
            true => [palette.wall.rgb, palette.background.rgb],
            false => [COLOURS[nth % COLOURS.len()], [255; 3]],
        }
        .map(|rgb| Colour { rgb, ..palette.wall });
        let mut add = |cell, paint, draw: &dyn Fn(&mut Pen)| {
            let mut pen = scene.pen(grid.split(cell).0);
            draw(&mut pen);
            drawn.push((pen, paint));
        };
        // Only a square has corners for the key to reach into.
        let (centre, room) = scene.room_in(key);
        let unit = if grid.shape() == Shape::Square { room } else { 0.88 * room };
        let bow = moved(centre, BOW.0, unit);
        add(key, Paint::Fill(colour), &|pen| {
            pen.polygon(&BLADE.map(|at| moved(centre, turned(at, FRAC_PI_4), unit)))
        });
        add(key, Paint::Fill(colour), &|pen| pen.disc(bow, BOW.1 * unit));
        add(key, stroke(ink, 0.065 * unit), &|pen| number(pen, nth + 1, bow, unit));

        // A door on a join shows at both of its gaps.
        let far_side = edge_to(scene.maze, door[1], door[0]).filter(|edge| edge.across.is_some());
        for edge in edge_to(scene.maze, door[0], door[1]).into_iter().chain(far_side) {
            // A smooth outline may have cut into the doorway, and moved its middle.
            let pair = [door[0].min(door[1]), door[0].max(door[1])];
            let shifted = scene.smooth_at(door[0]).and_then(|smooth| smooth.middles.doorways.get(&pair));
            let (centre, unit) =
                (shifted.copied().unwrap_or(middle(&edge, grid.hub())), scene.widths.passage);
            add(door[0], stroke(colour, 0.09 * unit), &|pen| {
                // Between the walls, which stand within the cells where passages cross.
                let reach = distance(centre, edge.from).min(distance(centre, edge.to));
                let inward = |end| {
                    moved(centre, heading(centre, end), reach - scene.widths.inset - scene.widths.wall / 2.0)
                };
                let points: Vec<_> = chords(&edge, grid.hub()).map(|[_, to]| to).collect();
                pen.start(inward(edge.from));
                points[..points.len() - 1].iter().for_each(|&point| pen.line(point));
                pen.line(inward(edge.to));
            });
            let padlock = PADLOCK.map(|at| moved(centre, at, unit));
            let shackle = |pen: &mut Pen| pen.polyline(SHACKLE.iter().map(|&at| moved(centre, at, unit)));
            add(door[0], stroke(colour, 0.08 * unit), &shackle);
            add(door[0], Paint::Fill(colour), &|pen| pen.polygon(&padlock));
            add(door[0], stroke(ink, 0.065 * unit), &|pen| {
                number(pen, nth + 1, moved(centre, [0.0, 0.05], unit), unit)
            });
        }
    }
    drawn
}
