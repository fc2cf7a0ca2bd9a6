//! The parts of a scene, their order, and how each is drawn.

use std::ops::Range;

use hedgerow::Shape;

use super::{Canvas, Paint, Scene, Verb, curved, locks, marks, net, walls};
use crate::{Colour, patch::Patch, plane::Rect};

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

impl Scene<'_> {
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
            Part::CurvedWalls(piece) => {
                let Some(curved) = &self.curved else { return };
                paint(&curved.walls.piece(piece.clone()), wall(widths.wall));
            }
            Part::Outline(piece) => {
                let Some(curved) = &self.curved else { return };
                paint(&curved.outline.piece(piece.clone()), wall(widths.outline()));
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
}
