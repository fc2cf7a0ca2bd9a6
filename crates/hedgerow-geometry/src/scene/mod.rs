//! A maze of any kind as lines, arcs and fills, which every picture format paints. A scene holds no
//! walls: it is drawn a part at a time, so that pictures stream. Its unit is a square cell's side.

mod corridors;
mod curved;
mod digits;
mod floors;
mod laser;
mod layout;
mod locks;
mod marks;
mod net;
mod parts;
mod pen;
mod pictures;
mod rounding;
mod smooth;
mod strokes;
mod tints;
mod trail;
mod walls;

use hedgerow::{Cell, Maze, Point, Shape};

use self::{curved::Curved, net::Net, pen::Pen, smooth::Smooth, strokes::Strokes};
use crate::{
    Colour, Palette,
    plane::{Rect, distance, door_of, middle, minus, outward},
};

pub use self::{
    layout::{Framing, Label, Layout, Letters},
    marks::{GLOW, glow_radius},
    net::tabs,
    parts::Part,
    pen::Verb,
    tints::Tints,
};

#[derive(Clone, Copy)]
pub enum Paint {
    Stroke {
        colour: Colour,
        width: f64,
        is_square: bool,
    },
    Fill(Colour),
    /// A fill in which an outline within another is a hole, whichever way it runs.
    EvenOdd(Colour),
    /// A fill that must leave no seam against its neighbours.
    Tint(Colour),
}

/// What a format implements.
pub trait Canvas {
    fn paint(&mut self, verbs: &[Verb], paint: Paint);
}

/// The widths of things, in cells.
#[derive(Clone, Copy)]
pub struct Widths {
    pub wall: f64,
    /// Where passages cross, each corridor has walls of its own, this far within its cells.
    pub inset: f64,
    pub path: f64,
    /// The clear width of the narrowest cell.
    pub passage: f64,
}

impl Widths {
    pub fn new(shape: Shape, has_crossings: bool, wall: f64) -> Self {
        Self::with_inset(shape, wall, if has_crossings { (wall / 2.0 + 0.1).min(0.3) } else { 0.0 })
    }

    pub fn with_inset(shape: Shape, wall: f64, inset: f64) -> Self {
        let passage = (shape.facts().narrowest - wall - 2.0 * inset).max(0.05);
        Self { wall, inset, passage, path: 0.28 * passage }
    }

    /// A smooth outline is bolder than the walls, so that the shape is seen first.
    pub fn outline(self) -> f64 {
        if self.inset > 0.0 { self.wall } else { self.wall + (0.7 * self.wall).min(0.07) }
    }
}

/// An opening in the outer wall.
#[derive(Clone, Copy)]
struct Door {
    at: Point,
    outward: Point,
}

/// What a scene shows, and in which colours.
#[derive(Clone, Copy)]
pub struct Look {
    pub palette: Palette,
    pub heat: bool,
    pub marks: bool,
    /// Whether a mask's outline is followed, and not its cells.
    pub is_smooth: bool,
    pub is_round: bool,
    /// Whether the start has a picture, and the end.
    pub pictures: [bool; 2],
}

pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub layout: Layout,
    pub palette: Palette,
    pub widths: Widths,
    pub tints: Option<Tints>,
    /// Arrows at the doors, as long as the layout's margin allows.
    pub has_arrows: bool,
    /// The layout's labels, for a canvas that sets no text.
    pub lettering: Vec<Letters>,
    look: Look,
    /// Of each level, or none.
    smooth: Vec<Smooth>,
    curved: Option<Curved>,
    trail: Strokes,
    net: Net,
}

impl<'a> Scene<'a> {
    pub fn new(maze: &'a Maze, path: &[Cell], look: Look, layout: Layout, widths: Widths) -> Self {
        let palette = look.palette;
        let mut scene = Self {
            maze,
            layout,
            palette,
            widths,
            tints: Tints::with_picture(look.heat.then(|| Tints::heat(maze, &palette)), maze, path, &palette),
            has_arrows: false,
            lettering: Vec::new(),
            look,
            smooth: look.is_smooth.then(|| Smooth::levels(maze, widths)).flatten().unwrap_or_default(),
            curved: None,
            trail: Strokes::default(),
            net: Net::default(),
        };
        scene.curved = (look.is_round || scene.is_smooth()).then(|| Curved::new(&scene));
        scene.trail = Strokes::new(trail::trace(&scene, path));
        scene.net = Net::new(&scene);
        scene
    }

    /// Leaves out the numbers at the gaps of joins.
    pub fn clear_numbers(&mut self) {
        self.net.numbers = Strokes::default();
    }

    /// A rectangle of the scene in a level's own coordinates.
    fn within_level(&self, level: u32, view: Rect) -> Rect {
        view.map(|at| minus(at, self.layout.origin(level)))
    }

    /// How far beyond its outline a cell may be drawn.
    fn reach(&self) -> f64 {
        self.widths.wall + self.curved.as_ref().map_or(0.0, |curved| curved.reach + 0.5)
    }

    fn is_smooth(&self) -> bool {
        !self.smooth.is_empty()
    }

    fn smooth_at(&self, cell: Cell) -> Option<&Smooth> {
        self.smooth.get(self.maze.grid().split(cell).0 as usize)
    }

    /// The middle of what is drawn of a cell, within its level.
    fn centre(&self, cell: Cell) -> Point {
        self.room_in(cell).0
    }

    /// As [`centre`](Self::centre), with the clear width there, which a smooth outline may have narrowed.
    fn room_in(&self, cell: Cell) -> (Point, f64) {
        let (centre, passage) = (self.maze.grid().centre(cell), self.widths.passage);
        let moved = self.smooth_at(cell).and_then(|smooth| smooth.middles.centres.get(&cell));
        let Some(&(at, depth)) = moved else { return (centre, passage) };
        let within_outline = if depth < 0.0 { passage } else { 2.0 * depth + 0.1 };
        let clear = (passage - 2.0 * distance(at, centre)).min(within_outline);
        (at, clear.max(0.7 * passage))
    }

    fn door(&self, cell: Cell) -> Option<Door> {
        let moved = self.smooth_at(cell).and_then(|smooth| smooth.doors.iter().find(|door| door.0 == cell));
        moved.map(|door| door.1).or_else(|| {
            let edge = door_of(self.maze, cell)?;
            Some(Door { at: middle(&edge, self.maze.grid().hub()), outward: outward(&edge) })
        })
    }

    fn pen(&self, level: u32) -> Pen {
        Pen::new(self.layout.origin(level), self.maze.grid().hub())
    }
}
