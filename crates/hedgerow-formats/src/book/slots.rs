//! The room on a page, and each maze's share of it. Lengths are in points.

use hedgerow::Footprint;

use super::{chapter::Drawing, kdp, options::Layout, volume::Book};
use crate::{
    Error, Font, Length, Result, Style,
    format::pdf::{self, Area, Block, Fit, ID_LINE, INCH, NAME_LINE, Text},
};

pub(super) const FOOTER: f64 = 22.0;
const GAP: f64 = 16.0;

/// A quarter of an inch more than KDP asks for, so that a pencil reaches the maze's inner edge.
pub(super) fn gutter(book: &Book, pages: usize) -> f64 {
    book.layout.gutter.map_or(pdf::margin(&book.style).max(kdp::gutter(pages) + 0.25 * INCH), Length::points)
}

/// The room on page `nth`, counted from zero, above its number. The first is a right-hand page.
pub(super) fn body(book: &Book, nth: usize, gutter: f64) -> Result<Area> {
    let margin = pdf::margin(&book.style);
    let sides = if nth.is_multiple_of(2) { [gutter, margin] } else { [margin, gutter] };
    Ok(pdf::live_area(book.style.paper.unwrap_or_default(), sides, margin)?.trimmed(0.0, FOOTER))
}

/// The room on a page of a thin book, which is known before its mazes are made.
pub(super) fn least_body(book: &Book) -> Result<Area> {
    body(book, 0, gutter(book, 0))
}

pub(super) fn text_font<'a>(layout: &'a Layout, style: &'a Style) -> Option<&'a Font> {
    layout.text_font.as_ref().or(style.font.as_ref())
}

/// An area, shared among several mazes.
#[derive(Clone, Copy)]
pub(super) struct Slots {
    area: Area,
    across: u32,
    down: u32,
}

/// One puzzle's place.
pub(super) struct Slot {
    pub whole: Area,
    pub caption: Option<Block>,
    /// What is left for the maze.
    pub picture: Area,
}

impl Slots {
    pub fn new(area: Area, count: u32) -> Self {
        let (few, many) = if count < 4 { (1, count) } else { (2, count / 2) };
        let (across, down) = if area.width > area.height { (many, few) } else { (few, many) };
        Self { area, across, down }
    }

    /// Those of a page of puzzles, below its name line.
    pub fn of_puzzles(body: Area, layout: &Layout, style: &Style) -> Self {
        Self::new(body.trimmed(if style.name_line { NAME_LINE } else { 0.0 }, 0.0), *layout.per_page.row())
    }

    pub fn is_one(&self) -> bool {
        self.across * self.down == 1
    }

    /// The size of a maze's number.
    pub fn text_size(&self) -> f64 {
        (3.0 + self.whole(0).width.min(1.3 * self.whole(0).height) / 26.0).clamp(9.0, 24.0)
    }

    /// The height of the line with a maze's number.
    pub fn head(&self) -> f64 {
        self.text_size() * if self.is_one() { 1.75 } else { 1.25 }
    }

    pub fn whole(&self, nth: u32) -> Area {
        let Self { area, across, down } = *self;
        let [wide, high] = [(area.width + GAP) / f64::from(across), (area.height + GAP) / f64::from(down)];
        let (left, top) =
            (area.left + f64::from(nth % across) * wide, area.top + f64::from(nth / across) * high);
        Area { left, top, width: wide - GAP, height: high - GAP }
    }

    pub fn puzzle(&self, nth: u32, layout: &Layout, style: &Style) -> Result<Slot> {
        let (whole, size) = (self.whole(nth), (0.68 * self.text_size()).max(9.0));
        let set = |text| {
            Text::prose(text_font(layout, style), "caption", text)
                .ragged()
                .fit(size, [whole.width, 0.3 * whole.height])
        };
        let caption = style.caption.as_deref().map(set).transpose()?;
        let above = self.head() + caption.as_ref().map_or(0.0, |caption| caption.height + 0.3 * size);
        Ok(Slot { whole, caption, picture: whole.trimmed(above, if style.show_id { ID_LINE } else { 0.0 }) })
    }

    pub fn fit_puzzle(&self, maze: Footprint, slot: &Slot, style: &Style) -> Result<Fit> {
        Fit::new(maze, slot.picture, style).map_err(|error| self.advise(error))
    }

    /// A solution is a smaller copy of its puzzle.
    pub fn fit_solution(&self, Drawing { maze, style }: &Drawing, nth: u32, layout: &Layout) -> Result<Fit> {
        let puzzles = Self::of_puzzles(self.area, layout, style);
        let full = puzzles.fit_puzzle(maze.footprint(), &puzzles.puzzle(0, layout, style)?, style)?;
        let picture = self.whole(nth).trimmed(self.head(), 0.0);
        Fit::reduced(maze.footprint(), picture, style, full.pitch).map_err(|error| self.advise(error))
    }

    fn advise(&self, error: Error) -> Error {
        if self.is_one() {
            error
        } else {
            error.remedy("use fewer cells, larger paper or fewer mazes a page")
        }
    }
}

/// Refuses a maze that is too fine, or a caption that cannot be set, before any maze is made.
/// Gives the room that the maze has, and its place there.
pub(super) fn check(book: &Book, layout: &Layout, style: &Style, maze: Footprint) -> Result<(Area, Fit)> {
    let slots = Slots::of_puzzles(least_body(book)?, layout, style);
    let slot = slots.puzzle(0, layout, style)?;
    slots.fit_puzzle(maze, &slot, style).map(|fit| (slot.picture, fit))
}
