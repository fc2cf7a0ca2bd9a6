//! Mazes as text. A format with a header or a layout of its own is known by that. In any other text
//! the rows are found first, and then read as lines, as bits for walls, or as blocks.

mod body;
mod ends;
mod grid;
mod in_json;
mod json;
mod json_cells;
pub(crate) mod line;
pub(super) mod micromouse;
mod movingai;
mod pattern;
mod pyamaze;
mod strokes;
mod symbols;
mod wall_bits;
mod walls;

use hedgerow::Recipe;

pub(super) use self::ends::Doubt;
use self::{
    body::Body,
    ends::{Ends, Stated},
    line::{Line, lines},
    symbols::Symbols,
    wall_bits::Code,
};
use super::{Options, block_map::BlockMap, marked::MarkedMaze, marking::ShortRow};
use crate::{Error, Result};

pub(super) enum Layout {
    Cells(Box<MarkedMaze>),
    Blocks(BlockMap),
}

pub(super) struct Reading {
    pub layout: Layout,
    /// How it was read. There are no clauses where nothing had to be interpreted.
    pub clauses: Vec<String>,
    /// What might have been an end, to say if one turns out to be missing.
    pub doubt: Option<Doubt>,
    pub short: Vec<ShortRow>,
}

impl Reading {
    fn of_cells(marked_maze: MarkedMaze, how: Option<&str>, options: &Options) -> Result<Self> {
        options.refuse_walls()?;
        Ok(Self::new(Layout::Cells(marked_maze.into()), how.map(String::from), Ends::default()))
    }

    fn new(mut layout: Layout, how: Option<String>, ends: Ends) -> Self {
        if let (Layout::Cells(marked_maze), true) = (&mut layout, ends.is_unclear) {
            marked_maze.clues.gaps.clear();
        }
        Self {
            layout,
            clauses: how.into_iter().chain(ends.words).collect(),
            doubt: ends.doubt,
            short: Vec::new(),
        }
    }
}

pub(super) fn read(text: &str, options: &Options) -> Result<Reading> {
    let fenced = text.trim().strip_prefix("```json").and_then(|rest| rest.strip_suffix("```"));
    let text = fenced.unwrap_or(text);
    let start = text.trim_start();
    let is_object = start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']));
    if is_object && text.contains("\"passages\"") {
        return Reading::of_cells(MarkedMaze::of(json::read(text)?), None, options);
    }
    if is_object || start.starts_with('[') {
        match serde_json::from_str(text).map(in_json::Found::within) {
            Ok(found) if !found.cells.is_empty() => {
                options.refuse_walls()?;
                let cells = in_json::only(found.cells.iter())?.map_or(&[][..], Vec::as_slice);
                let (marked_maze, how, ends) = json_cells::read(cells, &found.notes)?;
                return Ok(Reading::new(Layout::Cells(marked_maze.into()), Some(how), ends));
            }
            Ok(found) => match found.grid()? {
                Some((key, rows)) => {
                    let how = (!key.is_empty()).then(|| format!("the grid {key:?}"));
                    let read = read_rows(rows, &found.notes, options);
                    let read = read.map_err(|error| how.iter().fold(error, Error::within))?;
                    return Ok(Reading { clauses: how.into_iter().chain(read.clauses).collect(), ..read });
                }
                None if is_object => {
                    return Err(Error::unreadable(
                        "this JSON has neither \"passages\" nor a grid of blocks or cells",
                    ));
                }
                None => {}
            },
            Err(error) if is_object => return Err(json::fault(&error)),
            Err(_) => {}
        }
    }
    if Recipe::looks_like_id(text) && text.split_whitespace().nth(1).is_none() {
        Reading::of_cells(MarkedMaze::of(Recipe::from_id(text.trim())?.generate()?), None, options)
    } else if let Some(header_end) = movingai::header_end(text) {
        options.refuse_marks()?;
        let map = movingai::read(text, header_end, options.walls.as_deref())?;
        let how = map.water.is_some().then(|| "a Moving AI map, whose water is open only from water".into());
        Ok(Reading::new(Layout::Blocks(map), how, Ends::default()))
    } else if let Some(marked_maze) = pyamaze::read(text) {
        Reading::of_cells(marked_maze?, Some("pyamaze's CSV, from the last cell to the first"), options)
    } else if start.starts_with("[[") && !text.trim().contains('\n') {
        read_rows(&text.replace("],", "]\n"), "", options)
    } else {
        read_rows(text, "", options)
    }
}

/// `notes` are lines from round the text, which count as its header.
fn read_rows(text: &str, notes: &str, options: &Options) -> Result<Reading> {
    let named: String = [&options.walls, &options.marks].into_iter().flatten().cloned().collect();
    let body = Body::of(text, &named)?;
    let is_free = options.walls.is_none();
    let mut reading = if is_free && micromouse::is_num(&body.rows) {
        Reading::of_cells(micromouse::read_num(&body.rows)?, Some(micromouse::LISTED), options)?
    } else {
        let symbols = Symbols::of(&body, is_free)?;
        let notes: Vec<Line> = lines(notes).chain(body.skipped.concat()).collect();
        let stated = Stated::among(&notes, [symbols.rows.len(), symbols.width]);
        let read = if is_free && strokes::are_in(&symbols) {
            let (marked_maze, ends) = strokes::read(&symbols, body.margins, options.marks.as_deref())?;
            Reading::new(Layout::Cells(marked_maze.into()), Some("walls as lines".into()), ends)
        } else if let Some(code) = Code::of(&symbols).filter(|_| is_free && options.marks.is_none()) {
            let (marked_maze, ends) = code.read(&symbols, stated)?;
            Reading::new(Layout::Cells(marked_maze.into()), Some(code.in_words()), ends)
        } else {
            let (map, how, ends) = grid::read(&symbols, stated, options)?;
            Reading::new(Layout::Blocks(map), Some(how), ends)
        };
        Reading { short: ShortRow::all_in(text, &symbols.rows), ..read }
    };
    reading.clauses.extend(body.skipped_in_words());
    Ok(reading)
}
