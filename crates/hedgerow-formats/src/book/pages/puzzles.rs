//! Pages of puzzles, and of their solutions.

use std::ops::Range;

use super::Sheet;
use crate::{
    Error, Result,
    book::{
        chapter::{Chapter, Drawing},
        ornament::{STARS_WIDTH, faint, stars},
        slots::{Slot, Slots},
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
        let place = |(place, nth): (u32, usize)| {
            let Drawing { maze, style } = &self.matter.drawings[nth];
            let slot = slots.puzzle(place, &chapter.layout, style).map_err(|error| of_maze(error, nth))?;
            let fit =
                slots.fit_puzzle(maze.footprint(), &slot, style).map_err(|error| of_maze(error, nth))?;
            Ok((nth, slot, fit))
        };
        let placed: Vec<_> = (0..).zip(run.clone()).map(place).collect::<Result<_>>()?;
        for row in placed.chunk_by(|a, b| a.1.whole.top == b.1.whole.top) {
            // The numbers of a row share a line, as low as its mazes allow.
            let top = row.iter().fold(f64::MAX, |top, (_, slot, fit)| {
                top.min(slot.whole.top + fit.area().top - slot.picture.top)
            });
            for (nth, slot, fit) in row {
                self.puzzle(*nth, &slots, slot, fit, top).map_err(|error| of_maze(error, *nth))?;
            }
        }
        let note = self.order.solved_on.get(run).map(|pages| match (pages[0], pages[pages.len() - 1]) {
            (first, last) if first == last => format!("{} {first}", &*words.see_page),
            (first, last) => format!("{} {first}–{last}", &*words.see_page),
        });
        self.footer(chapter.section.heading.as_deref().map(|heading| ("heading", heading)), note.as_deref())
    }

    /// One maze, under its number, its stars and its caption. On a shared page, those begin at `top`.
    fn puzzle(&mut self, nth: usize, slots: &Slots, slot: &Slot, fit: &Fit, top: f64) -> Result<()> {
        let (drawing, size) = (&self.matter.drawings[nth], slots.text_size());
        drawing.draw_puzzle(&mut self.page, fit)?;

        let (full, star) = (self.matter.stars(nth..nth + 1), 0.72 * size);
        let beside = full.map_or(0.0, |_| (STARS_WIDTH + 1.0) * star);
        let name =
            self.number(("maze", &self.matter.book.words.maze), nth, size, slot.whole.width - beside)?;
        let needed = slot.caption.iter().fold(name.width + beside, |width, caption| width.max(caption.width));
        let head = match slots.is_one() {
            true => slot.whole,
            false => {
                let spare = (slot.whole.width - fit.width().max(needed)).max(0.0) / 2.0;
                Area { top, ..slot.whole.narrowed(spare, spare) }
            }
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
                matter.drawings[*nth]
                    .draw_solution(&mut self.page, fit)
                    .map_err(|error| of_maze(error, *nth))?;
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

fn of_maze(error: Error, nth: usize) -> Error {
    error.within(format!("maze {}", nth + 1))
}
