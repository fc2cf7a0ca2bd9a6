//! The pages before the first maze.

use std::ops::Range;

use hedgerow::{Difficulty, Recipe};

use super::Sheet;
use crate::{
    Result,
    book::{
        chapter::Drawing,
        ornament::{STARS_WIDTH, dash, faint, stars},
    },
    format::pdf::{Align, Area, INCH, Text},
};

impl Sheet<'_> {
    pub(super) fn title(&mut self) -> Result<()> {
        let (book, body, font) = (self.matter.book, self.body, self.style.font.as_ref());
        let size = body.width.min(0.8 * body.height) / 7.5;
        let title = Text::heading(font, "title", book.style.title.as_deref().unwrap_or_default());
        let title = title.tight().fit(size, [0.94 * body.width, 0.26 * body.height])?;
        let subtitle = self.matter.subtitle();
        let subtitle = Text::heading(self.text_font, "subtitle", &subtitle);
        let subtitle = subtitle.fit(0.3 * size, [0.85 * body.width, 0.1 * body.height])?;

        let mut area = self.page.block(&title, body.trimmed(0.08 * body.height, 0.0), Align::Middle);
        area = area.trimmed(0.3 * size, 0.0);
        dash(&mut self.page, area, size, self.style.palette().wall);
        area = self.page.block(&subtitle, area.trimmed(0.35 * size, 0.0), Align::Middle);
        if let Some(author) = &book.layout.author {
            let author =
                Text::heading(font, "author", author).fit(0.32 * size, [body.width, 0.08 * body.height])?;
            self.page.block(&author, body.trimmed(0.98 * body.height - author.height, 0.0), Align::Middle);
        }
        let area = area
            .trimmed(0.05 * body.height, 0.13 * body.height)
            .narrowed(0.16 * body.width, 0.16 * body.width);
        let emblem = self.matter.emblem(8)?;
        // A page may be too small for it.
        emblem.fit_small(area).map_or(Ok(()), |fit| emblem.draw_puzzle(&mut self.page, &fit))
    }

    pub(super) fn copyright(&mut self) -> Result<()> {
        let text = self.matter.book.layout.copyright.as_deref().unwrap_or_default();
        let room = [self.body.width.min(5.0 * INCH), self.body.height];
        let text = Text::prose(self.text_font, "copyright", text).fit(9.5, room)?;
        self.page.block(&text, self.body.trimmed(self.body.height - text.height, 0.0), Align::Left);
        Ok(())
    }

    pub(super) fn contents(&mut self, entries: Range<usize>) -> Result<()> {
        let (matter, words) = (self.matter, &self.matter.book.words);
        let area = self.heading("contents", &words.contents)?;
        let mut area = area.narrowed(0.08 * area.width, 0.08 * area.width);
        let step = (area.height / entries.len() as f64).min(4.6 * self.text_size());
        let size = (1.3 * self.text_size()).min(0.42 * step);
        for &entry in &self.order.entries[entries] {
            let chapter = entry.map(|nth| &matter.chapters[nth]);
            let heading =
                chapter.and_then(|chapter| chapter.section.heading.as_deref()).unwrap_or(&words.solutions);
            let number =
                entry.map_or(self.order.solutions_opening, |nth| self.order.openings[nth]).to_string();
            let number = Text::heading(self.style.font.as_ref(), "font", &number).line(size, area.width)?;
            let heading = Text::heading(self.style.font.as_ref(), "heading", heading);
            let heading = heading.fit(size, [area.width - number.width - size, 1.3 * size]);
            let heading =
                heading.map_err(|error| chapter.iter().fold(error, |error, own| own.blame(error)))?;
            let row = area.trimmed(0.3 * step, 0.0);
            self.page.block(&number, row, Align::Right);
            let below = self.page.block(&heading, row, Align::Left).trimmed(0.25 * size, 0.0);
            let dots = ((row.width - heading.width - number.width) / (0.4 * size)) as usize;
            for dot in 1..dots.saturating_sub(1) {
                let x = row.right() - number.width - 0.4 * size * (dot as f64 + 0.5);
                self.page.disc([x, row.top + 0.72 * size], (0.045 * size).max(0.5), faint(self.style, 0.45));
            }
            if let Some(drawings) =
                chapter.map(|chapter| &chapter.drawings).filter(|drawings| !drawings.is_empty())
            {
                let (numbers, small) = (matter.numbers(drawings), 0.62 * size);
                let room = row.width - (STARS_WIDTH + 1.0) * small;
                let numbers = Text::heading(self.text_font, "mazes", &numbers).line(small, room)?;
                self.page.block(&numbers, below, Align::Left);
                if let Some(full) = matter.stars(drawings.clone()) {
                    let start = [below.left + numbers.width + 0.8 * small, below.top + 0.43 * numbers.size];
                    stars(&mut self.page, full, start, 0.85 * small, self.style);
                }
            }
            area = area.trimmed(step, 0.0);
        }
        self.footer(None, None)
    }

    pub(super) fn instructions(&mut self) -> Result<()> {
        let book = self.matter.book;
        let (area, size) = (self.heading("instructions", &book.words.instructions)?, self.text_size());
        let text = Text::prose(
            self.text_font,
            "instructions",
            book.layout.instructions.as_deref().unwrap_or_default(),
        );
        let text = text.fit(size, [0.88 * area.width, area.height])?;
        let column = Area::round(area.middle(), [text.width, area.height]);
        let align = if text.rows.len() <= 3 { Align::Middle } else { Align::Left };
        let below = self.page.block(&text, column, align).trimmed(2.0 * size, size);
        self.example(Area { left: area.left, width: area.width, ..below })?;
        self.footer(None, None)
    }

    /// A small maze beside its solution, in the look of the first, if there is room.
    fn example(&mut self, area: Area) -> Result<()> {
        let (words, size) = (&self.matter.book.words, self.text_size());
        let side = (0.47 * area.width).min(area.height - 1.5 * size);
        let maze = Recipe::new(6, 6).difficulty(Difficulty::Medium).seed(1).generate()?;
        let drawing = Drawing { maze, style: self.matter.drawings[0].style.clone() };
        for (way, option, word) in [(-1.0, "maze", &words.maze), (1.0, "solution", &words.solution)] {
            let middle = [
                area.middle()[0] + way * 0.53 * side,
                area.top + side / 2.0 + 0.3 * (area.height - side - 1.5 * size),
            ];
            let place = Area::round(middle, [side; 2]);
            let Some(fit) = drawing.fit_small(place).ok().filter(|_| side > INCH) else { break };
            match way > 0.0 {
                true => drawing.draw_solution(&mut self.page, &fit),
                false => drawing.draw_puzzle(&mut self.page, &fit),
            }?;
            let word = Text::heading(self.style.font.as_ref(), option, word).line(size, side)?;
            self.page.block(&word, Area { top: fit.area().foot() + 0.3 * size, ..place }, Align::Middle);
        }
        Ok(())
    }
}
