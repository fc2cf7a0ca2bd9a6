//! Mazes as text. A format with a header or a layout of its own is known by that. In any other text
//! the rows are found first, and then read as lines, as bits for walls, or as blocks.

mod blocks;
mod body;
mod ends;
mod floor;
mod in_json;
mod json;
mod json_cells;
pub(crate) mod line;
mod locks;
mod micromouse;
mod movingai;
mod pattern;
mod pyamaze;
mod sides;
mod stated;
mod strokes;
mod symbols;
mod wall_bits;
mod walls;
mod wrapping;

use hedgerow::Recipe;

pub(super) use self::ends::Doubt;
use self::{body::Body, line::Line, symbols::Symbols};
use super::{Options, joins::read_numbered, marked::MarkedMaze, marking::ShortRow, source::Reading};
use crate::{Error, Result};

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Reading> {
    if let Some(listed) = micromouse::read_maz(bytes) {
        return Reading::of_cells(listed?, Some(micromouse::LISTED), options);
    }
    let text = line::decode(bytes)?;
    let is_tiled = || text.contains("\"tilelayer\"") || text.contains("<tileset");
    let tiled = Error::unreadable("a Tiled map is not read")
        .remedy("give the id that is among its properties, or export its walls as CSV");
    read_text(&text, options).map_err(|error| if is_tiled() { tiled } else { error })
}

fn read_text(text: &str, options: &Options) -> Result<Reading> {
    if let Some(reading) = in_json::read(text, options)? {
        Ok(reading)
    } else if Recipe::looks_like_id(text) && text.split_whitespace().nth(1).is_none() {
        Reading::of_cells(MarkedMaze::of(Recipe::from_id(text.trim())?.generate()?), None, options)
    } else if let Some(header_end) = movingai::header_end(text) {
        movingai::read(text, header_end, options)
    } else if let Some(listed) = pyamaze::read(text) {
        Reading::of_cells(listed?, Some("pyamaze's CSV, from the last cell to the first"), options)
    } else if let Some(listed) = options.walls.is_none().then(|| micromouse::read_num(text)).flatten() {
        Reading::of_cells(listed?, Some(micromouse::LISTED), options)
    } else if let Some(joined) = read_numbered(text) {
        Reading::of_cells(joined?, Some("walls as lines; gaps with one number are one passage"), options)
    } else if let Some(reading) = locks::read(text, options) {
        Ok(reading)
    } else {
        let plain = wrapping::unfolded(text).or_else(|| wrapping::untabled(text));
        read_rows(plain.as_deref().unwrap_or(text), options)
    }
}

fn read_rows(text: &str, options: &Options) -> Result<Reading> {
    read_body(Body::of(text, &options.symbols())?, text, &[], options)
}

/// `notes` are lines from round the text, which count as its header.
fn read_body<'a>(mut body: Body<'a>, text: &str, notes: &[Line<'a>], options: &Options) -> Result<Reading> {
    body.notes.splice(..0, notes.iter().copied());
    let is_free = options.walls.is_none();
    let symbols = Symbols::of(&body, is_free)?;
    let mut reading = if is_free && let Some(drawn) = strokes::read(&symbols, &body, options) {
        drawn?
    } else if is_free
        && options.marks.is_none()
        && let Some(coded) = wall_bits::read(&symbols, &body.notes)
    {
        coded?
    } else {
        blocks::read(&symbols, &[], &body.notes, options)?
    };
    reading.clauses.extend(body.skipped);
    Ok(Reading { short_rows: ShortRow::all_in(text, &symbols.rows), ..reading })
}
