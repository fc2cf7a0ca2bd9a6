//! Text on as many lines as it needs. Lengths are in points.

use unicode_linebreak::linebreaks;

use super::{Align, Area, LEAST_TEXT, Page};
use crate::{
    Error, Font, Result,
    style::MOST_IN_A_LINE,
    writing::font::{Glyph, Lettering},
};

/// In ems: from the top of a block to its first baseline, and from its last to its foot.
const ASCENT: f64 = 0.78;
const DESCENT: f64 = 0.22;
/// In ems: how far the text of an item in a list is set in.
const INDENT: f64 = 1.5;

/// The value of an option, to be set in a font.
#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    font: Option<&'a Font>,
    option: &'static str,
    text: &'a str,
    /// From one baseline to the next, in ems.
    leading: f64,
    is_prose: bool,
    /// Up to this many rows are made about equally long.
    most_balanced: usize,
}

pub(crate) struct Block {
    pub rows: Vec<Row>,
    pub size: f64,
    pub width: f64,
    pub height: f64,
    /// Whether a word was too long for a line.
    is_broken: bool,
}

pub(crate) struct Row {
    pub lettering: Lettering,
    pub baseline: f64,
    indent: f64,
    mark: Option<Mark>,
}

/// What stands before an item of a list.
enum Mark {
    Dot,
    Number(Lettering),
}

impl<'a> Text<'a> {
    /// Its lines are close, and of about one length.
    pub fn heading(font: Option<&'a Font>, option: &'static str, text: &'a str) -> Self {
        Self { font, option, text, leading: 1.15, is_prose: false, most_balanced: usize::MAX }
    }

    /// Each of its lines begins a new row, and one that begins `- ` or `1. ` is an item of a list.
    pub fn prose(font: Option<&'a Font>, option: &'static str, text: &'a str) -> Self {
        Self { font, option, text, leading: 1.4, is_prose: true, most_balanced: 3 }
    }

    /// With its lines closer still, as the largest type is set.
    pub fn tight(self) -> Self {
        Self { leading: 1.0, ..self }
    }

    /// With each row as long as it can be, for text that is set against the left.
    pub fn ragged(self) -> Self {
        Self { most_balanced: 0, ..self }
    }

    /// Refuses a letter that the font lacks.
    pub fn check(self) -> Result<()> {
        self.wrapped(1.0, f64::MAX).map(drop)
    }

    /// In a box, at the size `most` or the largest below it that fits.
    pub fn fit(self, most: f64, [width, height]: [f64; 2]) -> Result<Block> {
        let mut size = most.max(LEAST_TEXT);
        loop {
            let block = self.wrapped(size, width)?;
            // Shrinking a heading is better than breaking a word of it.
            let is_whole = !block.is_broken || self.is_prose || size == LEAST_TEXT;
            if block.height <= height && block.width <= width && is_whole {
                return self.evened(self.balanced(block)?, width);
            } else if size == LEAST_TEXT {
                let cause = format!("is too long for its place, even at {LEAST_TEXT} pt");
                return Err(Error::unsupported(cause).said_of(self.option, "").remedy("shorten it"));
            }
            size = (0.95 * size).max(LEAST_TEXT);
        }
    }

    /// As [`fit`](Self::fit), on one line.
    pub fn line(self, most: f64, width: f64) -> Result<Block> {
        let size = most.min(0.999 * width / self.set(self.text.trim())?.width);
        self.fit(size, [width, 1.01 * size.max(LEAST_TEXT)])
    }

    fn set(self, text: &str) -> Result<Lettering> {
        Lettering::in_font(self.font, self.option, text)
    }

    /// A little smaller, if that saves a short word of a heading from standing alone on a row.
    fn evened(self, block: Block, width: f64) -> Result<Block> {
        let is_even = |it: &Block| it.rows.iter().all(|row| 4.0 * row.lettering.width * it.size > it.width);
        if self.is_prose || is_even(&block) {
            return Ok(block);
        }
        let sizes = [0.95, 0.9, 0.85, 0.8].map(|share| share * block.size);
        for size in sizes.into_iter().filter(|&size| size >= LEAST_TEXT) {
            let smaller = self.balanced(self.wrapped(size, width)?)?;
            if is_even(&smaller) && smaller.height <= block.height {
                return Ok(smaller);
            }
        }
        Ok(block)
    }

    /// Narrower, while that takes no more rows.
    fn balanced(self, mut block: Block) -> Result<Block> {
        let rows = block.rows.len();
        if rows == 1 || rows > self.most_balanced {
            return Ok(block);
        }
        loop {
            match self.wrapped(block.size, 0.98 * block.width)? {
                narrow if narrow.rows.len() == rows && narrow.width < block.width && !narrow.is_broken => {
                    block = narrow
                }
                _ => return Ok(block),
            }
        }
    }

    fn wrapped(self, size: f64, width: f64) -> Result<Block> {
        let mut block = Block { rows: Vec::new(), size, width: 0.0, height: 0.0, is_broken: false };
        let (mut baseline, mut gap) = ((ASCENT - self.leading) * size, 0.0);
        for line in self.text.trim().lines().map(str::trim) {
            if line.is_empty() {
                gap = 0.8 * size;
                continue;
            }
            let (mut mark, mut rest) = self.item(line)?;
            let indent = if mark.is_some() { INDENT * size } else { 0.0 };
            baseline +=
                f64::max(std::mem::take(&mut gap), if block.rows.is_empty() { 0.0 } else { 0.2 * indent });
            while !rest.is_empty() {
                let (end, is_broken) = self.first_row(rest, (width - indent) / size)?;
                let lettering = self.set(rest[..end].trim_end())?;
                baseline += self.leading * size;
                block.width = block.width.max(indent + lettering.width * size);
                block.is_broken |= is_broken;
                block.rows.push(Row { lettering, baseline, indent, mark: mark.take() });
                rest = rest[end..].trim_start();
            }
        }
        Ok(Block { height: baseline + DESCENT * size, ..block })
    }

    fn item(self, line: &str) -> Result<(Option<Mark>, &str)> {
        let is_number =
            |word: &str| word.len() <= 3 && word.strip_suffix('.').is_some_and(|it| it.parse::<u8>().is_ok());
        Ok(match line.split_once(' ').filter(|_| self.is_prose) {
            Some(("-" | "*" | "•", rest)) => (Some(Mark::Dot), rest.trim_start()),
            Some((word, rest)) if is_number(word) => (Some(Mark::Number(self.set(word)?)), rest.trim_start()),
            _ => (None, line),
        })
    }

    /// Where a row of at most `ems` ends, and whether that is within a word.
    fn first_row(self, text: &str, ems: f64) -> Result<(usize, bool)> {
        let last_that_fits = |ends: &mut dyn Iterator<Item = usize>| -> Result<Option<usize>> {
            let mut found = None;
            for end in ends {
                let row = text[..end].trim_end();
                if row.chars().count() > MOST_IN_A_LINE || self.set(row)?.width > ems {
                    break;
                }
                found = Some(end);
            }
            Ok(found)
        };
        if let Some(end) = last_that_fits(&mut std::iter::once(text.len()))? {
            return Ok((end, false));
        }
        // A heading is broken at a hyphen only if it must be.
        for at_hyphens in [self.is_prose, true] {
            let ends = linebreaks(text).map(|(end, _)| end);
            let mut ends = ends.filter(|&end| at_hyphens || !text[..end].ends_with('-'));
            if let Some(end) = last_that_fits(&mut ends)? {
                return Ok((end, false));
            }
        }
        let mut letters = text.char_indices().map(|(at, letter)| at + letter.len_utf8());
        let first = letters.next().unwrap_or_default();
        Ok((last_that_fits(&mut letters)?.unwrap_or(first), true))
    }
}

impl Row {
    /// Each letter that is not a space, alone, and how many ems its middle is from the row's.
    pub fn letters(&self) -> impl Iterator<Item = (Lettering, f64)> {
        let row = &self.lettering;
        row.glyphs.iter().filter(|glyph| !glyph.letter.is_whitespace()).map(|&glyph| {
            let alone =
                Lettering { glyphs: vec![Glyph { left: 0.0, ..glyph }], width: glyph.advance, ..row.clone() };
            (alone, glyph.left + (glyph.advance - row.width) / 2.0)
        })
    }
}

impl Page {
    /// Sets a block at the top of an area, and returns what is left below it.
    pub fn block(&mut self, block: &Block, area: Area, align: Align) -> Area {
        let (size, share) = (block.size, align.share());
        // The items of a list share a left edge, however the block is placed.
        let is_list = block.rows.iter().any(|row| row.mark.is_some());
        let left = area.left + share * (area.width - block.width);
        for Row { lettering, baseline, indent, mark } in &block.rows {
            let y = area.top + baseline;
            match is_list {
                true => self.text(lettering, size, [left + indent, y], Align::Left),
                false => self.text(lettering, size, [area.left + share * area.width, y], align),
            }
            match mark {
                Some(Mark::Dot) => self.disc([left + 0.6 * size, y - 0.3 * size], 0.17 * size, self.ink),
                Some(Mark::Number(number)) => self.text(number, size, [left + 1.1 * size, y], Align::Right),
                None => {}
            }
        }
        area.trimmed(block.height, 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Text;

    #[test]
    fn a_heading_keeps_its_hyphened_words_whole_and_no_short_word_alone() {
        let heading = Text::heading(None, "title", "Zoe's Big Book of Brain-Bending Mazes");
        for width in (180..300).step_by(10) {
            for row in heading.fit(20.0, [width.into(), 200.0]).unwrap().rows {
                let row: String = row.lettering.glyphs.iter().map(|glyph| glyph.letter).collect();
                assert!(!row.ends_with('-') && row != "of", "{width}: {row}");
            }
        }
    }
}
