//! The pages of a book. Lengths are in points.

mod front;
mod opener;
mod puzzles;

use hedgerow::Progress;

use super::{
    chapter::{Chapter, Matter},
    kdp::BLEED,
    order::{Leaf, Order},
    slots::{self, FOOTER},
};
use crate::{
    Font, Result, Style,
    format::pdf::{Align, Area, FinishedPage, Page, Text},
    writing::in_order,
};

const FOLIO: f64 = 10.0;
const FOOT_NOTE: f64 = 8.5;

/// A page that is being made.
struct Sheet<'a> {
    page: Page,
    matter: &'a Matter<'a>,
    order: &'a Order,
    /// From zero.
    nth: usize,
    body: Area,
    /// The page with its bleed.
    whole: Area,
    style: &'a Style,
    text_font: Option<&'a Font>,
}

pub(super) fn make(
    matter: &Matter,
    order: &Order,
    gutter: f64,
    progress: Progress,
) -> Result<Vec<FinishedPage>> {
    let mut finished = Vec::new();
    let page = |nth: usize| {
        let chapter = match &order.leaves[nth] {
            Leaf::Opener(chapter) | Leaf::Puzzles(chapter, _) => Some(&matter.chapters[*chapter]),
            Leaf::Solutions(run, _) => matter.chapter_of(run.start),
            _ => None,
        };
        let drawn = Sheet::new(matter, order, nth, gutter, chapter)?.draw();
        drawn.map_err(|error| match chapter {
            Some(chapter) => chapter.blame(error),
            None => matter.blame(error),
        })
    };
    in_order(order.leaves.len(), progress, page, |done| {
        finished.push(done);
        Ok(())
    })?;
    Ok(finished)
}

impl<'a> Sheet<'a> {
    fn new(
        matter: &'a Matter,
        order: &'a Order,
        nth: usize,
        gutter: f64,
        chapter: Option<&'a Chapter>,
    ) -> Result<Self> {
        let book = matter.book;
        let (layout, style) = chapter.map_or((&book.layout, &book.style), |own| (&own.layout, &own.style));
        let (paper, bleed) =
            (book.style.paper.unwrap_or_default(), if book.layout.bleed { BLEED } else { 0.0 });
        // Nothing is cut off at the binding.
        let left = if nth.is_multiple_of(2) { 0.0 } else { -bleed };
        let whole =
            Area { left, top: -bleed, width: paper.width + bleed, height: paper.height + 2.0 * bleed };
        let (body, text_font) = (slots::body(book, nth, gutter)?, slots::text_font(layout, style));
        Ok(Self {
            page: Page::with_bleed(paper, whole, style),
            matter,
            order,
            nth,
            body,
            whole,
            style,
            text_font,
        })
    }

    fn draw(mut self) -> Result<FinishedPage> {
        let chapters = &self.matter.chapters;
        match &self.order.leaves[self.nth] {
            Leaf::Blank => Ok(()),
            Leaf::Title => self.title(),
            Leaf::Copyright => self.copyright(),
            Leaf::Contents(entries) => self.contents(entries.clone()),
            Leaf::Instructions => self.instructions(),
            Leaf::Opener(chapter) => self.opener(&chapters[*chapter]),
            Leaf::Puzzles(chapter, run) => self.puzzles(&chapters[*chapter], run.clone()),
            Leaf::SolutionsOpener => self.solutions_opener(),
            Leaf::Solutions(run, per_page) => self.solutions(run.clone(), *per_page),
        }?;
        Ok(self.page.finish())
    }

    /// The size of a paragraph, which grows with the page.
    fn text_size(&self) -> f64 {
        (self.body.width.min(self.body.height) / 34.0).clamp(10.0, 16.0)
    }

    /// Sets a page's heading, and returns the room below it.
    fn heading(&mut self, option: &'static str, text: &str) -> Result<Area> {
        let (size, area) = (2.4 * self.text_size(), self.body.trimmed(0.05 * self.body.height, 0.0));
        let heading = Text::heading(self.style.font.as_ref(), option, text)
            .fit(size, [area.width, 0.2 * area.height])?;
        let below = self.page.block(&heading, area, Align::Middle).trimmed(0.45 * size, 0.0);
        super::ornament::dash(&mut self.page, below, 1.6 * size, self.style.palette().wall);
        Ok(below.trimmed(0.9 * size, 0.0))
    }

    /// The page's number at its outer corner, with a heading beside it and a note by the binding.
    fn footer(&mut self, heading: Option<(&'static str, &str)>, note: Option<&str>) -> Result<()> {
        let is_right = self.nth.is_multiple_of(2);
        let [outer, inner] = if is_right { [Align::Right, Align::Left] } else { [Align::Left, Align::Right] };
        let mut line = Area { top: self.body.foot(), height: FOOTER, ..self.body };
        let number = (self.nth + 1).to_string();
        let parts = [
            (self.style.font.as_ref(), Some(("font", number.as_str())), FOLIO, outer),
            (self.text_font, note.map(|note| ("see_page", note)), FOOT_NOTE, inner),
            (self.text_font, heading, FOOT_NOTE, outer),
        ];
        for (font, text, size, align) in parts {
            let Some((option, text)) = text else { continue };
            // A heading is on its opening page too, so one that is too long for here is left out.
            let text = Text::heading(font, option, text);
            let Ok(block) = text.line(size, line.width) else {
                text.check()?;
                continue;
            };
            self.page.block(&block, line.trimmed(FOOTER - 3.0 - block.rows[0].baseline, 0.0), align);
            let taken = block.width + FOLIO;
            line = if matches!(align, Align::Left) {
                line.narrowed(taken, 0.0)
            } else {
                line.narrowed(0.0, taken)
            };
        }
        Ok(())
    }
}
