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
mod pen;
mod pictures;
mod rounding;
mod smooth;
mod strokes;
mod tints;
mod trail;
mod walls;

use std::ops::Range;

use hedgerow::{Cell, EdgeKind, Maze, Point, Shape};

use self::{curved::Curved, net::Net, pen::Pen, smooth::Smooth, strokes::Strokes};
pub use self::{
    layout::{Framing, Label, Layout, Letters},
    marks::{GLOW, glow_radius},
    net::tabs,
    pen::Verb,
    tints::Tints,
};
use crate::{
    Colour, Palette,
    patch::Patch,
    plane::{Rect, distance, heading, middle, minus, right_of},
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

/// A piece of a scene that can be drawn by itself.
pub enum Part {
    /// What a weave's corridors lie on, where it has a smooth outline.
    Backdrop(u32),
    Gaps(Patch),
    Tints(Patch),
    /// Round the ends of a dense maze; with a view, only the cells that may show in it.
    Glow(Option<Rect>),
    /// Of a net that is to be cut out and glued, with its tabs.
    Folds(Range<usize>),
    /// At the gaps of joins.
    Numbers(Range<usize>),
    Path(Range<usize>),
    Walls(Patch),
    CurvedWalls(Range<usize>),
    Outline(Range<usize>),
    Stairs(Patch),
    Locks,
    Ends,
}

impl Part {
    pub fn layer(&self) -> &'static str {
        match self {
            Self::Backdrop(_) | Self::Gaps(_) => "gaps",
            Self::Tints(_) => "heat",
            Self::Glow(_) => "glow",
            Self::Folds(_) => "folds",
            Self::Numbers(_) => "joins",
            Self::Path(_) => "path",
            Self::Walls(_) | Self::CurvedWalls(_) | Self::Outline(_) => "walls",
            Self::Stairs(_) => "stairs",
            Self::Locks => "locks",
            Self::Ends => "marks",
        }
    }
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

    /// The parts from back to front: all of them, or those that may show in `view`.
    pub fn parts(&self, view: Option<Rect>) -> Vec<Part> {
        let grid = self.maze.grid();
        let patches = match view {
            Some(view) => (0..grid.levels())
                .flat_map(|level| Patch::near(grid, level, self.within_level(level, view), self.reach()))
                .collect(),
            None => Patch::all(grid),
        };
        let over = |is_needed: bool, part: fn(Patch) -> Part| {
            patches.iter().filter(move |_| is_needed).cloned().map(part)
        };
        let path = self.trail.pieces(view).into_iter().map(Part::Path);
        let has_ends = self.look.marks && self.maze.start().or(self.maze.end()).is_some();
        let is_woven = self.widths.inset > 0.0;
        let curved = self.curved.iter().flat_map(|curved| {
            let outline = curved.outline.pieces(view).into_iter().filter(|_| !is_woven).map(Part::Outline);
            curved.walls.pieces(view).into_iter().map(Part::CurvedWalls).chain(outline)
        });
        (0..if is_woven { self.smooth.len() as u32 } else { 0 })
            .map(Part::Backdrop)
            .chain(over(is_woven, Part::Gaps))
            .chain(over(self.tints.is_some(), Part::Tints))
            .chain((has_ends && marks::glowing(self).next().is_some()).then_some(Part::Glow(view)))
            .chain(self.net.folds.pieces(view).into_iter().map(Part::Folds))
            .chain(self.net.numbers.pieces(view).into_iter().map(Part::Numbers))
            .chain(path)
            .chain(over(self.curved.is_none(), Part::Walls))
            .chain(curved)
            .chain(over(!self.maze.parts().stairs.is_empty(), Part::Stairs))
            .chain((!self.maze.locks().is_empty()).then_some(Part::Locks))
            .chain(has_ends.then_some(Part::Ends))
            .collect()
    }

    pub fn draw(&self, part: &Part, canvas: &mut dyn Canvas) {
        let mut paint = |verbs: &[Verb], paint| {
            if !verbs.is_empty() {
                canvas.paint(verbs, paint);
            }
        };
        let Self { palette, widths, .. } = self;
        let wall = |width| Paint::Stroke { colour: palette.wall, width, is_square: false };
        match part {
            Part::Backdrop(level) => {
                let outline = curved::outline_of(self, *level, &self.smooth[*level as usize]).verbs;
                paint(&outline, Paint::Fill(self.gap_colour()));
                paint(&outline, wall(widths.outline()));
            }
            Part::Gaps(patch) if self.is_smooth() => {
                let floor = Colour { is_transparent: false, ..palette.background };
                paint(&self.floors(patch, |_| true).verbs, Paint::Tint(floor));
            }
            Part::Gaps(patch) => paint(&self.gaps(patch).verbs, Paint::Tint(self.gap_colour())),
            Part::Folds(piece) => {
                let (colour, width) = (palette.background.towards(palette.wall, 0.45), 0.3 * widths.wall);
                paint(
                    &self.net.folds.piece(piece.clone()),
                    Paint::Stroke { colour, width, is_square: false },
                );
            }
            Part::Numbers(piece) => paint(&self.net.numbers.piece(piece.clone()), wall(net::NUMBER_WIDTH)),
            Part::Glow(view) => {
                for (pen, colour) in marks::glows(self, *view) {
                    paint(&pen.verbs, Paint::Tint(colour));
                }
            }
            Part::CurvedWalls(piece) | Part::Outline(piece) => {
                let Some(curved) = &self.curved else { return };
                match part {
                    Part::Outline(_) => paint(&curved.outline.piece(piece.clone()), wall(widths.outline())),
                    _ => paint(&curved.walls.piece(piece.clone()), wall(widths.wall)),
                }
            }
            Part::Tints(patch) => {
                for (pen, colour) in self.tinted(patch) {
                    paint(&pen.verbs, Paint::Tint(colour));
                }
            }
            Part::Path(piece) => {
                paint(
                    &self.trail.piece(piece.clone()),
                    Paint::Stroke { colour: palette.path, width: widths.path, is_square: false },
                );
            }
            Part::Walls(patch) => {
                let (mut pen, is_square) = (self.pen(patch.level), self.maze.grid().shape() == Shape::Square);
                walls::draw(self.maze, patch, widths.inset, &mut pen);
                paint(&pen.verbs, Paint::Stroke { colour: palette.wall, width: widths.wall, is_square });
            }
            Part::Stairs(patch) => paint(&marks::stairs(self, patch).verbs, Paint::Fill(palette.wall)),
            Part::Locks => locks::draw(self).into_iter().for_each(|(pen, how)| paint(&pen.verbs, how)),
            Part::Ends => {
                for (pen, colour) in marks::ends(self) {
                    paint(&pen.verbs, Paint::Fill(colour));
                }
            }
        }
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
        self.smooth_at(cell).and_then(|smooth| smooth.middles.centres.get(&cell)).map_or(
            (centre, passage),
            |&(at, depth)| {
                let clear = (passage - 2.0 * distance(at, centre)).min(if depth < 0.0 {
                    passage
                } else {
                    2.0 * depth + 0.1
                });
                (at, clear.max(0.7 * passage))
            },
        )
    }

    fn door(&self, cell: Cell) -> Option<Door> {
        let moved = self.smooth_at(cell).and_then(|smooth| smooth.doors.iter().find(|door| door.0 == cell));
        moved.map(|door| door.1).or_else(|| {
            let edge = self.maze.outline(cell).into_iter().find(|edge| edge.kind == EdgeKind::Door)?;
            Some(Door {
                at: middle(&edge, self.maze.grid().hub()),
                outward: right_of(heading(edge.to, edge.from)),
            })
        })
    }

    fn pen(&self, level: u32) -> Pen {
        Pen::new(self.layout.origin(level), self.maze.grid().hub())
    }
}
