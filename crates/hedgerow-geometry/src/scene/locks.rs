//! Keys and doors. A key and its padlock carry one number, so they pair up without colour.

use std::f64::consts::FRAC_PI_4;

use hedgerow::{Cell, Edge, Lock, Point, Shape};

use super::{Paint, Pen, Scene, digits};
use crate::{
    Colour, Palette,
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
    let mut drawn = Vec::new();
    for (nth, &Lock { key, door }) in scene.maze.locks().iter().enumerate() {
        let [colour, ink] = colours(&scene.palette, nth);
        let mut painter = Painter { scene, number: nth + 1, colour, ink, drawn: &mut drawn };
        painter.key(key);
        // A door on a join shows at both of its gaps.
        let far_side = edge_to(scene.maze, door[1], door[0]).filter(|edge| edge.across.is_some());
        for edge in edge_to(scene.maze, door[0], door[1]).into_iter().chain(far_side) {
            painter.door(door, &edge);
        }
    }
    drawn
}

/// The colour of a lock, and of the number on it.
fn colours(palette: &Palette, nth: usize) -> [Colour; 2] {
    // A theme whose two ends have one colour is for one ink.
    let both = if palette.start == palette.end {
        [palette.wall.rgb, palette.background.rgb]
    } else {
        [COLOURS[nth % COLOURS.len()], [255; 3]]
    };
    both.map(|rgb| Colour { rgb, ..palette.wall })
}

fn stroke(colour: Colour, width: f64) -> Paint {
    Paint::Stroke { colour, width, is_square: false }
}

/// Draws the parts of one lock.
struct Painter<'a> {
    scene: &'a Scene<'a>,
    number: usize,
    colour: Colour,
    ink: Colour,
    drawn: &'a mut Vec<(Pen, Paint)>,
}

impl Painter<'_> {
    /// A new pen on the level of `cell`, whose lines will get this paint.
    fn pen(&mut self, cell: Cell, paint: Paint) -> &mut Pen {
        let nth = self.drawn.len();
        self.drawn.push((self.scene.pen(self.scene.maze.grid().split(cell).0), paint));
        &mut self.drawn[nth].0
    }

    fn key(&mut self, cell: Cell) {
        let (centre, room) = self.scene.room_in(cell);
        // Only a square has corners for the key to reach into.
        let unit = if self.scene.maze.grid().shape() == Shape::Square { room } else { 0.88 * room };
        let bow = moved(centre, BOW.0, unit);
        let fill = Paint::Fill(self.colour);
        self.pen(cell, fill).polygon(&BLADE.map(|at| moved(centre, turned(at, FRAC_PI_4), unit)));
        self.pen(cell, fill).disc(bow, BOW.1 * unit);
        self.write_number(cell, bow, unit);
    }

    /// A bar along `edge`, with a padlock in its middle.
    fn door(&mut self, [cell, other]: [Cell; 2], edge: &Edge) {
        let Self { scene, colour, .. } = *self;
        let (hub, widths) = (scene.maze.grid().hub(), scene.widths);
        // A smooth outline may have cut into the doorway, and moved its middle.
        let pair = [cell.min(other), cell.max(other)];
        let shifted = scene.smooth_at(cell).and_then(|smooth| smooth.middles.doorways.get(&pair));
        let centre = shifted.copied().unwrap_or(middle(edge, hub));
        let unit = widths.passage;

        // Between the walls, which stand within the cells where passages cross.
        let reach = distance(centre, edge.from).min(distance(centre, edge.to));
        let inward = |end| moved(centre, heading(centre, end), reach - widths.inset - widths.wall / 2.0);
        let bends = chords(edge, hub).skip(1).map(|[from, _]| from);
        let bar = [inward(edge.from)].into_iter().chain(bends).chain([inward(edge.to)]);
        self.pen(cell, stroke(colour, 0.09 * unit)).polyline(bar);

        let place = |at| moved(centre, at, unit);
        self.pen(cell, stroke(colour, 0.08 * unit)).polyline(SHACKLE.map(place));
        self.pen(cell, Paint::Fill(colour)).polygon(&PADLOCK.map(place));
        self.write_number(cell, place([0.0, 0.05]), unit);
    }

    fn write_number(&mut self, cell: Cell, centre: Point, unit: f64) {
        let Self { number, ink, .. } = *self;
        digits::number(self.pen(cell, stroke(ink, 0.065 * unit)), number, centre, unit);
    }
}
