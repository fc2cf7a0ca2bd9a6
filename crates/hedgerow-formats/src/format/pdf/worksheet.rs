//! What a worksheet has round its maze, on a page of its own or in a book.

use hedgerow::Maze;

use super::{Align, Area, LEAST_TEXT, Page, Text};
use crate::{Error, Font, Result, Style};

const NAME_SIZE: f64 = 11.0;
/// In points: room to write in, and a gap below.
pub(crate) const NAME_LINE: f64 = 36.0;
pub(crate) const ID_LINE: f64 = 12.0;

impl Page {
    /// Sets what a page of one maze has above it, and returns the room for the maze.
    pub(super) fn head_of_worksheet(&mut self, mut area: Area, style: &Style) -> Result<Area> {
        let (font, size) = (style.font.as_ref(), (area.width / 22.0).max(10.0));
        if style.name_line {
            self.name_line(font, ["Name", "Date"], area)?;
            area = area.trimmed(NAME_LINE, 0.0);
        }
        let title = style.title.as_deref().map(|title| (Text::heading(font, "title", title), size, 0.12));
        let caption = style
            .caption
            .as_deref()
            .map(|caption| (Text::prose(font, "caption", caption), (0.55 * size).max(9.0), 0.3));
        for (text, size, share) in title.into_iter().chain(caption) {
            let block = text.fit(size, [area.width, (share * area.height).max(size)])?;
            area = self.block(&block, area.trimmed(0.2 * size, 0.0), Align::Middle).trimmed(0.6 * size, 0.0);
        }
        Ok(area.trimmed(0.0, if style.show_id { ID_LINE } else { 0.0 }))
    }

    /// Rules for a name and a date at the top of an area, after these words.
    pub fn name_line(&mut self, font: Option<&Font>, [name, date]: [&str; 2], area: Area) -> Result<()> {
        let (line, split) = (area.trimmed(NAME_SIZE, 0.0), 0.62 * area.width);
        let parts = [
            ("name", name, line.narrowed(0.0, area.width - split)),
            ("date", date, line.narrowed(split + 10.0, 0.0)),
        ];
        for (option, word, part) in parts {
            let word = Text::heading(font, option, word).line(NAME_SIZE, part.width)?;
            self.block(&word, part, Align::Left);
            self.rule(
                part.narrowed((word.width + 4.0).min(part.width), 0.0).trimmed(0.85 * word.size, 0.0),
                self.ink,
            );
        }
        Ok(())
    }

    /// The maze's id, in the line below `top` and the middle of `column`.
    pub fn id_line(&mut self, font: Option<&Font>, maze: &Maze, top: f64, column: Area) -> Result<()> {
        let id = maze.id().ok_or_else(|| {
            Error::unsupported("needs a maze with an id, which one with a mask or from a file lacks")
                .said_of("show_id", "")
        })?;
        let id = Text::heading(font, "show_id", &id)
            .line(LEAST_TEXT + 1.0, column.width)
            .map_err(|error| error.remedy("use larger paper, or fewer mazes a page"))?;
        self.block(&id, Area { top: top + ID_LINE - id.height, ..column }, Align::Middle);
        Ok(())
    }
}
