//! Pages of puzzles, and of their solutions.

use std::ops::Range;

use super::Sheet;
use crate::{
    Error, Result,
    book::{
        chapter::Chapter,
        ornament::{STARS_WIDTH, faint, stars},
        slots::Slots,
    },
    format::pdf::{Align, Area, Block, Fit, Text},
};

impl Sheet<'_> {
    pub(super) fn puzzles(&mut self, chapter: &Chapter, run: Range<usize>) -> Result<()> {
        let (words, style) = (&self.matter.book.words, &self.matter.drawings[run.start].style);
        if style.name_line {
            self.page.name_line(self.text_font, [&words.name, &words.date], self.body)?;
        }
        let slots = Slots::of_puzzles(self.body, &chapter.layout, style);
        for (place, nth) in (0..).zip(run.clone()) {
            self.puzzle(chapter, nth, &slots, place).map_err(|error| of_maze(error, nth))?;
        }
        let note = self.order.solved_on.get(run).map(|pages| match (pages[0], pages[pages.len() - 1]) {
            (first, last) if first == last => format!("{} {first}", &*words.see_page),
            (first, last) => format!("{} {first}–{last}", &*words.see_page),
        });
        self.footer(chapter.section.heading.as_deref().map(|heading| ("heading", heading)), note.as_deref())
    }

    /// One maze, under its number, its stars and its caption.
    fn puzzle(&mut self, chapter: &Chapter, nth: usize, slots: &Slots, place: u32) -> Result<()> {
        let (drawing, size) = (&self.matter.drawings[nth], slots.text_size());
        let slot = slots.puzzle(place, &chapter.layout, &drawing.style)?;
        let fit = slots.fit_puzzle(drawing.maze.footprint(), &slot, &drawing.style)?;
        drawing.pose(&mut self.page, &fit)?;

        let (full, star) = (self.matter.stars(nth..nth + 1), 0.72 * size);
        let beside = full.map_or(0.0, |_| (STARS_WIDTH + 1.0) * star);
        let name =
            self.number(("maze", &self.matter.book.words.maze), nth, size, slot.whole.width - beside)?;
        let needed = slot.caption.iter().fold(name.width + beside, |width, caption| width.max(caption.width));
        let head = match slots.is_one() {
            true => slot.whole,
            false => above(&fit, slot.whole, needed, slot.picture.top - slot.whole.top),
        };
        self.page.block(&name, head, Align::Left);
        if let Some(full) = full {
            let start = [head.right() - STARS_WIDTH * star, head.top + 0.43 * name.size];
            stars(&mut self.page, full, start, star, self.style);
        }
        if slots.is_one() {
            self.page.rule(head.trimmed(1.2 * size, 0.0), faint(self.style, 0.6));
        }
        if let Some(caption) = &slot.caption {
            self.page.block(caption, head.trimmed(slots.head(), 0.0), Align::Left);
        }
        if drawing.style.show_id {
            self.page.id_line(self.text_font, &drawing.maze, fit.area().foot(), slot.whole)?;
        }
        Ok(())
    }

    pub(super) fn solutions(&mut self, run: Range<usize>, per_page: u32) -> Result<()> {
        let (matter, slots) = (self.matter, Slots::new(self.body, per_page));
        let fit = |(place, nth): (u32, usize)| {
            let chapter = matter.chapter_of(nth).expect("each is in a chapter");
            let fit = slots.fit_solution(&matter.drawings[nth], place, &chapter.layout);
            Ok((nth, slots.whole(place), fit.map_err(|error| of_maze(error, nth))?))
        };
        let fits: Vec<_> = (0..).zip(run).map(fit).collect::<Result<_>>()?;
        for row in fits.chunk_by(|a, b| a.1.top == b.1.top) {
            // The numbers of a row share a line, just above its tallest maze.
            let top = row.iter().fold(f64::MAX, |top, (.., fit)| top.min(fit.area().top)) - slots.head();
            for (nth, whole, fit) in row {
                matter.drawings[*nth].solve(&mut self.page, fit).map_err(|error| of_maze(error, *nth))?;
                let name = self.number(
                    ("solution", &matter.book.words.solution),
                    *nth,
                    slots.text_size(),
                    whole.width,
                )?;
                self.page.block(&name, Area { top, ..*whole }, Align::Middle);
            }
        }
        self.footer(Some(("solutions", &matter.book.words.solutions)), None)
    }

    fn number(
        &self,
        (option, word): (&'static str, &str),
        nth: usize,
        size: f64,
        width: f64,
    ) -> Result<Block> {
        Text::heading(self.style.font.as_ref(), option, &format!("{word} {}", nth + 1)).line(size, width)
    }
}

/// The strip `height` high just above a maze. It spans the maze, or more if that is `needed`.
fn above(fit: &Fit, slot: Area, needed: f64, height: f64) -> Area {
    let spare = (slot.width - fit.width().max(needed)).max(0.0) / 2.0;
    Area { top: fit.area().top - height, height, ..slot.narrowed(spare, spare) }
}

fn of_maze(error: Error, nth: usize) -> Error {
    error.within(format!("maze {}", nth + 1))
}
