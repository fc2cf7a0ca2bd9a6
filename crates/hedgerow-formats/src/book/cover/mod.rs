//! The cover, on one sheet: the back, the spine and the front, from left to right. Lengths are in points.

mod back;
mod classic;
mod playful;

use hedgerow::Shape;

use super::{
    chapter::{Drawing, Matter},
    kdp::{self, BLEED},
    options::{Cover, Design},
    ornament::{fill_with, pattern},
    slots::text_font,
};
use crate::{
    Colour, Font, Paper, Result, Style, Theme,
    format::pdf::{Align, Area, FinishedPage, Fit, INCH, LEAST_TEXT, Page, Text},
};

const WHITE: Colour = Colour::hex(0xffffff);
/// Text keeps this far from the cut edges and the folds, which is more than KDP asks.
const SAFE: f64 = 0.4 * INCH;

/// What a design decides.
struct Scheme {
    ground: Colour,
    accent: Colour,
    is_round: bool,
    front: fn(&mut Jacket) -> Result<()>,
}

/// A cover that is being made.
struct Jacket<'a> {
    page: Page,
    matter: &'a Matter<'a>,
    cover: &'a Cover,
    /// As they are once cut and folded.
    back: Area,
    front: Area,
    ground: Colour,
    accent: Colour,
    /// Nearly black, in the ground's hue.
    deep: Colour,
    is_round: bool,
    font: Option<&'a Font>,
    text_font: Option<&'a Font>,
}

pub(super) fn make(matter: &Matter, cover: &Cover, pages: usize) -> Result<FinishedPage> {
    let book = matter.book;
    let is_for_children = matter.drawings[0].style.look().is_round;
    let scheme =
        match cover.cover_design.unwrap_or(if is_for_children { Design::Playful } else { Design::Classic }) {
            Design::Classic => classic::SCHEME,
            Design::Playful => playful::SCHEME,
        };
    let (Paper { width, height }, spine) =
        (book.style.paper.unwrap_or_default(), kdp::spine(book.layout.stock, pages));
    let (back, paper) =
        (Area { left: 0.0, top: 0.0, width, height }, Paper { width: 2.0 * width + spine, height });
    let (whole, ground) =
        (Area { width: paper.width, ..back }.grown(BLEED), cover.cover_colour.unwrap_or(scheme.ground));
    let mut jacket = Jacket {
        page: Page::with_bleed(paper, whole, &Style::default()),
        matter,
        cover,
        back,
        front: Area { left: width + spine, ..back },
        ground,
        accent: cover.accent_colour.unwrap_or(scheme.accent),
        deep: ground.towards(Colour::hex(0x0a0e24), 0.8),
        is_round: scheme.is_round,
        font: book.style.font.as_ref(),
        text_font: text_font(&book.layout, &book.style),
    };
    jacket.page.card(whole, 0.0, ground);
    // No edge of colour lies on a fold, where it would show that the fold had strayed.
    let pitch = jacket.unit() * if scheme.is_round { 7.0 } else { 3.6 };
    let tone = match (scheme.is_round, brightness(ground)) {
        (true, light @ ..235.0) => ground.towards(WHITE, (20.0 / (255.0 - light)).max(0.12)),
        _ => ground.towards(jacket.legible_on(ground), 0.07),
    };
    pattern(&mut jacket.page, whole, pitch, scheme.is_round, Shape::Square, tone)?;
    if let Some(picture) = &cover.cover_picture {
        fill_with(&mut jacket.page, jacket.front.grown(BLEED).narrowed(BLEED, 0.0), picture)?;
    }
    (scheme.front)(&mut jacket)?;
    jacket.draw_back()?;
    jacket.spine(kdp::room_on_spine(book.layout.stock, pages))?;
    Ok(jacket.page.finish())
}

/// From 0 to 255.
fn brightness(Colour { rgb: [red, green, blue], .. }: Colour) -> f64 {
    0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue)
}

impl Jacket<'_> {
    /// A hundredth of an upright front's width, by which everything is measured.
    fn unit(&self) -> f64 {
        self.front.width.min(0.8 * self.front.height) / 100.0
    }

    fn title(&self) -> &str {
        self.matter.book.style.title.as_deref().unwrap_or_default()
    }

    fn legible_on(&self, colour: Colour) -> Colour {
        if brightness(colour) > 155.0 { self.deep } else { WHITE }
    }

    /// Sets text in the middle of an area.
    fn centred(&mut self, text: Text, size: f64, area: Area, colour: Colour) -> Result<()> {
        let block = text.fit(size, [area.width, area.height])?;
        self.page.ink = colour;
        self.page.block(&block, Area::round(area.middle(), [area.width, block.height]), Align::Middle);
        Ok(())
    }

    /// The front's maze in an area, unless a picture has its place.
    fn emblem(&self, rings: u64, area: Area) -> Result<Option<(Drawing, Fit)>> {
        if self.cover.cover_picture.is_some() {
            return Ok(None);
        }
        let Drawing { maze, style } = self.matter.emblem(rings)?;
        let theme = Some(if self.is_round { Theme::Kids } else { Theme::Classic });
        let drawing = Drawing { maze, style: Style { theme, heat: false, ..style } };
        drawing.fit_small(area).map(|fit| Some((drawing, fit)))
    }

    /// The title and the author from top to bottom, where KDP allows text and it can be read.
    fn spine(&mut self, room: f64) -> Result<()> {
        let size = room.min(4.0 * self.unit());
        if size < LEAST_TEXT {
            return Ok(());
        }
        let (book, font, middle) = (
            self.matter.book,
            self.font,
            [(self.back.right() + self.front.left) / 2.0, self.front.middle()[1]],
        );
        let line = Area::round(middle, [self.front.height - 4.0 * SAFE, size]);
        let author = book.layout.author.as_deref().and_then(|author| {
            Text::heading(font, "author", author).line(0.85 * size, 0.35 * line.width).ok()
        });
        let width = line.width - author.as_ref().map_or(0.0, |author| author.width + 2.0 * size);
        let Ok(title) = Text::heading(font, "title", self.title()).line(size, width) else { return Ok(()) };
        let (ink, ground) = (self.legible_on(self.ground), self.ground);
        self.page.turned(middle, 90.0, |page| {
            page.ink = ink;
            let places = if author.is_some() { [Align::Left, Align::Right] } else { [Align::Middle; 2] };
            for (block, align) in [Some(&title), author.as_ref()].into_iter().flatten().zip(places) {
                let left = line.left + align.share() * (line.width - block.width);
                let place = Area { left, width: block.width, ..Area::round(middle, [0.0, block.height]) };
                page.card(place.narrowed(-size, -size).trimmed(-2.0, -2.0), size, ground);
                page.block(block, place, Align::Left);
            }
            Ok(())
        })
    }
}
