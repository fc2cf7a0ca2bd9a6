//! A maze of any kind as lines, arcs and fills, which every picture format paints. A scene holds no
//! walls: it is drawn a part at a time, so that pictures stream. Its unit is a square cell's side.

mod layout;
mod marks;

mod pen;
mod trail;
mod walls;

use std::ops::Range;

use hedgerow::{Cell, Maze, Shape, UNREACHABLE};

pub use self::{
    layout::{Framing, Label, Layout},
    pen::Verb,
};
use self::{pen::Pen, trail::Trail};
use crate::{
    Colour, Palette,
    patch::Patch,
    plane::{Rect, minus, moved},
};

const HEAT_SHADES: u8 = 96;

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

/// A colour for some cells.
#[derive(Clone)]
pub struct Tints {
    /// A place in `colours`, or past their end for none.
    pub of_cell: Vec<u8>,
    pub colours: Vec<Colour>,
}

impl Tints {
    pub const NONE: u8 = u8::MAX;

    /// Where the solution draws a picture, it fills its cells there, and is a line only on its way between.
    pub fn with_picture(under: Option<Self>, maze: &Maze, path: &[Cell], palette: &Palette) -> Option<Self> {
        let Some(picture) = maze.parts().picture.as_ref().filter(|_| !path.is_empty()) else { return under };
        let mut tints =
            under.unwrap_or(Self { of_cell: vec![Self::NONE; picture.len()], colours: Vec::new() });
        for &cell in path.iter().filter(|&&cell| picture.get(cell as usize)) {
            tints.of_cell[cell as usize] = tints.colours.len() as u8;
        }
        tints.colours.push(palette.path);
        Some(tints)
    }

    fn heat(maze: &Maze, palette: &Palette) -> Self {
        let distances = maze.distances(maze.start().unwrap_or_default());
        let farthest = distances.iter().filter(|&&far| far != UNREACHABLE).max().map_or(1, |&far| far.max(1));
        let shade = |&far: &u32| match far {
            UNREACHABLE => Self::NONE,
            _ => (u64::from(far) * u64::from(HEAT_SHADES - 1) / u64::from(farthest)) as u8,
        };
        let colours =
            (0..HEAT_SHADES).map(|nth| palette.heat_at(f64::from(nth) / f64::from(HEAT_SHADES - 1)));
        Self { of_cell: distances.iter().map(shade).collect(), colours: colours.collect() }
    }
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
}

/// A piece of a scene that can be drawn by itself.
pub enum Part {
    Tints(Patch),
    Path(Range<usize>),
    Walls(Patch),
    Stairs(Patch),
    Ends,
}

impl Part {
    pub fn layer(&self) -> &'static str {
        match self {
            Self::Tints(_) => "heat",
            Self::Path(_) => "path",
            Self::Walls(_) => "walls",
            Self::Stairs(_) => "stairs",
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
    /// The outlines of the layout's labels, with their tops and bottoms, for a canvas that sets no text.
    pub lettering: Vec<([f64; 2], Vec<Verb>)>,
    look: Look,
    trail: Trail,
}

impl<'a> Scene<'a> {
    pub fn new(maze: &'a Maze, path: &[Cell], look: Look, layout: Layout, widths: Widths) -> Self {
        let palette = look.palette;
        let (tints, trail) = (
            Tints::with_picture(look.heat.then(|| Tints::heat(maze, &palette)), maze, path, &palette),
            Trail::new(maze, path, &layout),
        );
        Self { maze, layout, palette, widths, tints, has_arrows: false, lettering: Vec::new(), look, trail }
    }

    /// The parts from back to front: all of them, or those that may show in `view`.
    pub fn parts(&self, view: Option<Rect>) -> Vec<Part> {
        let grid = self.maze.grid();
        let patches = match view {
            Some(view) => {
                let near = |level| {
                    Patch::near(
                        grid,
                        level,
                        view.map(|at| minus(at, self.layout.origin(level))),
                        self.widths.wall,
                    )
                };
                (0..grid.levels()).flat_map(near).collect()
            }
            None => Patch::all(grid),
        };
        let over = |is_needed: bool, part: fn(Patch) -> Part| {
            patches.iter().filter(move |_| is_needed).cloned().map(part)
        };
        let path = self.trail.pieces(view).into_iter().map(Part::Path);
        let has_ends = self.look.marks && self.maze.start().or(self.maze.end()).is_some();
        over(self.tints.is_some(), Part::Tints)
            .chain(path)
            .chain(over(true, Part::Walls))
            .chain(over(!self.maze.parts().stairs.is_empty(), Part::Stairs))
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
        match part {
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
            Part::Ends => {
                for (pen, colour) in marks::ends(self) {
                    paint(&pen.verbs, Paint::Fill(colour));
                }
            }
        }
    }

    /// The squares for the pictures of the start and the end.
    pub fn picture_places(&self) -> [Option<Rect>; 2] {
        let place = |nth: usize| {
            let cell = [self.maze.start(), self.maze.end()][nth].filter(|_| self.look.pictures[nth])?;
            let grid = self.maze.grid();
            let centre = moved(self.layout.origin(grid.split(cell).0), grid.centre(cell), 1.0);
            Some([-0.5, 0.5].map(|way| moved(centre, [way; 2], self.widths.passage)))
        };
        [0, 1].map(place)
    }

    fn pen(&self, level: u32) -> Pen {
        Pen::new(self.layout.origin(level), self.maze.grid().hub())
    }

    fn tinted(&self, patch: &Patch) -> Vec<(Pen, Colour)> {
        let Some(tints) = &self.tints else { return Vec::new() };
        let mut pens: Vec<_> = tints.colours.iter().map(|&colour| (self.pen(patch.level), colour)).collect();
        for cell in patch.cells(self.maze) {
            if let Some((pen, _)) = pens.get_mut(usize::from(tints.of_cell[cell as usize])) {
                walls::floor(self.maze, cell, self.widths.inset, pen);
            }
        }
        pens
    }
}
