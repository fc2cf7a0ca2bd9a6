//! How like a maze some walls and their floor are, whatever else the picture holds.

use super::{
    bitmap::{Bitmap, Piece},
    enclosure::Enclosure,
    measure::Widths,
};
use crate::read::raster::Area;

#[derive(Clone, Copy, Debug)]
pub(super) struct Likeness {
    /// The share of the floor that is corridor and not open space, times that of the walls that is line.
    pub evenness: f32,
    /// The length of wall, over that of a maze with such corridors that fills the same space.
    pub density: f32,
    /// The share of the walls that a line across them finds about as thick as usual.
    pub regularity: f32,
    /// The length of wall, in cells' sides.
    pub length: f32,
    /// The share of the walls that is long strokes. Lettering and grain have few.
    pub cohesion: f32,
    /// Whether the outer wall is a plain frame that no other wall touches.
    pub is_framed: bool,
}

impl Likeness {
    pub fn of(
        walls: &Bitmap,
        strokes: &[&Piece],
        area: &Area,
        widths: Widths,
        enclosure: &Enclosure,
    ) -> Self {
        let share = |part: usize, all: usize| part as f32 / all.max(1) as f32;
        let (core, sides) = (&enclosure.core, walls.rim());
        let open = core.opened(5 * widths.floor / 4).count();
        let solid = walls.opened(5 * widths.wall / 4 + 1).and(&sides).count();
        let outline =
            |least| strokes.iter().filter(|it| 4 * it.area.long() >= least).map(|it| it.outline).sum();
        let is_frame = |it: &&Piece| it.area == *area && 10 * it.outline < 42 * (area.short() + area.long());
        Self {
            evenness: (1.0 - share(open, core.count())) * (1.0 - share(solid, sides.count())),
            density: enclosure.total * share(widths.pitch(), 2 * enclosure.inside.count()),
            regularity: widths.regularity(walls, area),
            length: enclosure.total / widths.pitch() as f32,
            cohesion: share(outline(area.long()), outline(0)),
            is_framed: strokes.iter().any(is_frame),
        }
    }

    /// Whether it is made of corridors of even width, between walls of even thickness.
    pub fn is_even(self) -> bool {
        self.evenness > 0.65 && self.density > 0.5
    }

    /// From 0 to 1.
    pub fn weight(self) -> f32 {
        let even = (self.evenness / 0.85).min(1.0) * (self.density / 0.6).min(1.0);
        even.powi(2).max(0.02) * (self.regularity / 0.5).clamp(0.2, 1.0) * self.cohesion.sqrt().max(0.1)
    }
}
