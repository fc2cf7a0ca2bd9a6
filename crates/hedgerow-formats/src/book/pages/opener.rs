//! The first page of a section, which is its only one if it has no mazes.

use std::ops::Range;

use hedgerow::{Shape, options::Value};

use super::Sheet;
use crate::{
    Image, Result,
    book::{
        chapter::Chapter,
        ornament::{STARS_WIDTH, dash, faint, fill_with, pattern, stars},
        slots::FOOTER,
    },
    format::pdf::{Align, Area, Text},
};

/// What an opening page says.
struct Card<'a> {
    heading: Option<(&'static str, &'a str)>,
    text: Option<&'a str>,
    picture: Option<&'a Image>,
    drawings: Range<usize>,
    stars: Option<usize>,
}

impl Sheet<'_> {
    pub(super) fn opener(&mut self, Chapter { section, drawings, .. }: &Chapter) -> Result<()> {
        let card = Card {
            heading: section.heading.as_deref().map(|heading| ("heading", heading)),
            text: section.text.as_deref(),
            picture: section.picture.as_ref(),
            drawings: drawings.clone(),
            stars: self.matter.stars(drawings.clone()),
        };
        match card.picture {
            Some(picture) if section.fill_page => fill_with(&mut self.page, self.whole, picture),
            _ if drawings.is_empty() => self.inserted(&card),
            _ => self.card(&card, self.matter.drawings[drawings.start].maze.grid().shape()),
        }
    }

    pub(super) fn solutions_opener(&mut self) -> Result<()> {
        let heading = Some(("solutions", &*self.matter.book.words.solutions));
        let drawings = 0..self.matter.drawings.len();
        self.card(&Card { heading, text: None, picture: None, drawings, stars: None }, Shape::Square)
    }

    /// A heading, then text, then a picture in the room that is left.
    fn inserted(&mut self, card: &Card) -> Result<()> {
        let (mut area, size) = (self.body, self.text_size());
        if let Some((option, heading)) = card.heading {
            area = self.heading(option, heading)?;
        }
        if let Some(text) = card.text {
            let share = if card.picture.is_some() { 0.6 } else { 1.0 };
            let text = Text::prose(self.text_font, "text", text)
                .fit(size, [0.88 * area.width, share * area.height])?;
            // Alone on its page, as a dedication is, it stands a little above the middle.
            let drop = if card.heading.is_none() && card.picture.is_none() { 0.35 } else { 0.0 };
            let column = Area::round(area.middle(), [text.width, area.height])
                .trimmed(drop * (area.height - text.height), 0.0);
            let align = if text.rows.len() <= 5 { Align::Middle } else { Align::Left };
            area = area.trimmed(self.page.block(&text, column, align).top - area.top + 1.5 * size, 0.0);
        }
        if let Some(picture) = card.picture {
            // A built-in picture, which alone has a name by now, is too plain to fill a page.
            let spare = picture.text().map_or(0.0, |_| 0.2 * area.width);
            self.page.image(picture, area.trimmed(0.0, 0.5 * size).narrowed(spare, spare))?;
        }
        card.heading.map_or(Ok(()), |_| self.footer(None, None))
    }

    /// A card on a faint maze.
    fn card(&mut self, card: &Card, shape: Shape) -> Result<()> {
        let (body, size, palette) = (self.body.trimmed(0.0, -FOOTER), self.text_size(), self.style.palette());
        let (is_round, tone) = (self.style.look().is_round, faint(self.style, 0.84));
        let pitch = body.width.min(body.height) / if is_round { 14.0 } else { 24.0 };
        let ground = if self.matter.book.layout.bleed { self.whole } else { body.grown(-0.2 * pitch) };
        if !self.matter.book.layout.bleed {
            self.page.card(body, if is_round { 0.2 * pitch } else { 0.0 }, tone);
            self.page.card(ground, 0.0, palette.background);
        }
        pattern(&mut self.page, ground, pitch, is_round, shape, tone)?;

        let (width, pad) = ((0.78 * body.width).min(body.height), 2.2 * size);
        let room = |share: f64| [width - 2.0 * pad, share * body.height];
        let heading = card.heading.map(|(option, text)| {
            Text::heading(self.style.font.as_ref(), option, text).fit(3.0 * size, room(0.18))
        });
        let text = card.text.map(|text| Text::prose(self.text_font, "text", text).fit(size, room(0.35)));
        let (heading, text, numbers) =
            (heading.transpose()?, text.transpose()?, self.matter.numbers(&card.drawings));
        let numbers =
            Text::heading(self.style.font.as_ref(), "mazes", &numbers).line(1.05 * size, room(1.0)[0])?;
        let words = heading.as_ref().map_or(0.0, |heading| heading.height + 2.2 * size)
            + text.as_ref().map_or(0.0, |text| text.height + 1.4 * size)
            + numbers.height
            + card.stars.map_or(0.0, |_| 1.9 * size);
        let spare = (0.9 * body.height - words - 2.0 * pad).min(0.3 * body.height).max(0.0);
        let picture = card
            .picture
            .map(Image::aspect)
            .transpose()?
            .map_or(0.0, |aspect| spare.min(room(1.0)[0] / aspect + size));

        let frame = Area::round(body.middle(), [width, picture + words + 2.0 * pad]);
        let (radius, line) = if is_round { (1.8 * size, 0.25 * size) } else { (0.0, 2.0) };
        self.page.card(frame.grown(line), if radius > 0.0 { radius + line } else { 0.0 }, palette.wall);
        self.page.card(frame, radius, palette.background);
        let mut area = frame.grown(-pad);
        if let Some(image) = card.picture.filter(|_| picture > size) {
            self.page.image(image, Area { height: picture - size, ..area })?;
        }
        area = area.trimmed(picture, 0.0);
        if let Some(heading) = &heading {
            area = self.page.block(heading, area, Align::Middle);
            dash(&mut self.page, area.trimmed(0.9 * size, 0.0), 3.6 * size, palette.wall);
            area = area.trimmed(2.2 * size, 0.0);
        }
        if let Some(text) = &text {
            area = self.page.block(text, area, Align::Middle).trimmed(1.4 * size, 0.0);
        }
        area = self.page.block(&numbers, area, Align::Middle);
        if let Some(full) = card.stars {
            let start = [area.middle()[0] - STARS_WIDTH * 0.6 * size, area.top + 1.25 * size];
            stars(&mut self.page, full, start, 1.2 * size, self.style);
        }
        Ok(())
    }
}
