//! The back of a cover: what the book is, three of its mazes, and room for the bar code.

use super::{Jacket, SAFE, WHITE};
use crate::{
    Result,
    book::{
        kdp::{BAR_CODE, BAR_CODE_MARGIN},
        ornament::dash,
    },
    format::pdf::{Align, Area, Text},
};

impl Jacket<'_> {
    pub(super) fn draw_back(&mut self) -> Result<()> {
        let ([width, height], corner) = (BAR_CODE, self.back.grown(-BAR_CODE_MARGIN));
        let bar_code = Area { left: corner.right() - width, top: corner.foot() - height, width, height };
        self.page.card(bar_code, 0.0, WHITE);

        let (unit, safe) = (self.unit(), self.back.grown(-SAFE));
        let area = safe.trimmed(3.0 * unit, safe.foot() - bar_code.top + 3.0 * unit);
        let below = self.blurb(area.narrowed(3.0 * unit, 3.0 * unit))?;
        self.samples(below.trimmed(4.0 * unit, 0.0))?;

        let beside =
            Area { left: safe.left + 3.0 * unit, width: bar_code.left - safe.left - 6.0 * unit, ..bar_code };
        let author = self
            .matter
            .book
            .layout
            .author
            .as_deref()
            .map(|author| Text::heading(self.font, "author", author));
        // On a small cover there is no room for it.
        if let Some(Ok(author)) = author.map(|author| author.fit(3.4 * unit, [beside.width, height / 2.0])) {
            self.page.ink = self.legible_on(self.ground);
            self.page.block(
                &author,
                Area::round(beside.middle(), [beside.width, author.height]),
                Align::Left,
            );
        }
        Ok(())
    }

    /// Sets a headline and the text on a card at the top of an area, and returns what is left.
    fn blurb(&mut self, area: Area) -> Result<Area> {
        let (unit, subtitle) = (self.unit(), self.matter.subtitle());
        let blurb = self.cover.blurb.as_deref().unwrap_or(&subtitle).trim();
        let (headline, text) = blurb.split_once("\n\n").unwrap_or((self.title(), blurb));
        let width = area.width - 10.0 * unit;
        let headline =
            Text::heading(self.font, "blurb", headline).fit(6.6 * unit, [width, 0.17 * area.height])?;
        let text = Text::prose(self.text_font, "blurb", text)
            .fit((2.75 * unit).max(10.0), [width, 0.42 * area.height])?;
        let card = Area { height: headline.height + text.height + 15.0 * unit, ..area };
        let (paper, radius, edge) =
            if self.is_round { (WHITE, 4.0 * unit, 0.7 * unit) } else { (self.ground, 0.0, 1.0) };
        self.page.card(
            card.grown(edge),
            if self.is_round { radius + edge } else { 0.0 },
            if self.is_round { self.deep } else { self.accent },
        );
        self.page.card(card, radius, paper);
        self.page.ink = self.legible_on(paper);
        let below =
            self.page.block(&headline, card.grown(-5.0 * unit), Align::Middle).trimmed(2.0 * unit, 0.0);
        dash(&mut self.page, below, 10.0 * unit, self.accent);
        let column = Area::round(below.middle(), [text.width, below.height]).trimmed(3.0 * unit, 0.0);
        self.page.block(&text, column, if text.rows.len() <= 3 { Align::Middle } else { Align::Left });
        Ok(area.trimmed(card.height, 0.0))
    }

    /// An early, a middle and a late maze, on small pages side by side.
    fn samples(&mut self, area: Area) -> Result<()> {
        let (drawings, unit) = (&self.matter.drawings, self.unit());
        let count = drawings.len().min(3);
        // Where there is height to spare they are larger, and the middle one lies on the others.
        let overlaps = count == 3 && area.height > 0.62 * area.width;
        let width = (area.width * if overlaps { 0.42 } else { 0.31 }).min(0.72 * area.height);
        let step = if overlaps { 0.27 } else { 0.345 } * area.width;
        for nth in [0, 2, 1].into_iter().filter(|&nth| nth < count) {
            let drawing = &drawings[(3 * nth + 1) * drawings.len() / (3 * count)];
            let way = nth as f64 - (count - 1) as f64 / 2.0;
            let tilt = if self.is_round { way } else { 0.0 };
            let centre = [
                area.middle()[0] + way * step,
                area.middle()[1]
                    + (way.abs() - 0.5) * unit * if overlaps { 6.0 } else { 2.0 * f64::from(self.is_round) },
            ];
            let (card, edge) = (
                Area::round(centre, [width, 1.3 * width]),
                if self.is_round { self.deep } else { self.accent },
            );
            let (radius, room) = (if self.is_round { 1.6 * unit } else { 0.0 }, card.grown(-0.8 * unit));
            // Of a maze that is too fine to show whole, the middle is shown.
            let larger = |zoom: i32| {
                Area::round(centre, [room.width, room.height].map(|side| side * 1.3f64.powi(zoom)))
            };
            let Some(fit) = (0..9).find_map(|zoom| drawing.fit_small(larger(zoom)).ok()) else { continue };
            self.page.turned(centre, 5.0 * tilt, |page| {
                page.card(card.grown(0.4 * unit), 1.25 * radius, edge);
                page.card(card, radius, drawing.style.palette().background);
                page.clipped(room, |page| drawing.draw_puzzle(page, &fit))
            })?;
        }
        Ok(())
    }
}
