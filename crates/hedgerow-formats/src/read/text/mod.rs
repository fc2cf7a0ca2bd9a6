//! Mazes as text. A format with a header or a layout of its own is known by that. In any other text
//! the rows are found first, and then read as lines, as bits for walls, or as blocks.

mod body;
mod ends;
mod floor;
mod grid;
mod in_json;
mod json;
mod json_cells;
pub(crate) mod line;
mod locks;
pub(super) mod micromouse;
mod movingai;
mod pattern;
mod pyamaze;
mod sides;
mod stated;
mod strokes;
mod symbols;
mod wall_bits;
mod walls;

use hedgerow::Recipe;

pub(super) use self::ends::Doubt;
use self::{
    body::Body,
    ends::Ends,
    json_cells::Grid,
    line::{Line, lines},
    strokes::Drawn,
    symbols::Symbols,
    wall_bits::WallBits,
};
use super::{Options, block_map::BlockMap, joins::read_numbered, marked::MarkedMaze, marking::ShortRow};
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
    read_any(text, options).map_err(|error| {
        if !text.contains("\"tilelayer\"") && !text.contains("<tileset") {
            return error;
        }
        Error::unreadable("a Tiled map is not read")
            .remedy("give the id that is among its properties, or export its walls as CSV")
    })
}

fn read_any(text: &str, options: &Options) -> Result<Reading> {
    let fenced = text.trim().strip_prefix("```json").and_then(|rest| rest.strip_suffix("```"));
    let text = fenced.unwrap_or(text);
    let start = text.trim_start();
    // What has objects is JSON or nothing, also after a comment. Bare lists may be a program's.
    let code = start.strip_prefix("//").and_then(|rest| rest.split_once('\n')).map_or(start, |parts| parts.1);
    let opening = code.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).strip_prefix('{');
    let is_object = opening.is_some_and(|rest| rest.trim_start().starts_with(['"', '}']));
    if is_object && !code.starts_with('[') && memchr::memmem::find(text.as_bytes(), b"\"passages\"").is_some()
    {
        return Reading::of_cells(MarkedMaze::of(json::read(text)?), None, options);
    }
    if is_object || start.starts_with('[') {
        match in_json::Found::within(text) {
            Ok(mut found) => match found.grid()? {
                Some((key, grid)) => return read_grid(&key, grid, &found.notes, options),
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
        Ok(Reading::new(Layout::Blocks(BlockMap { is_edge_a_wall: true, ..map }), how, Ends::default()))
    } else if let Some(marked_maze) = pyamaze::read(text) {
        Reading::of_cells(marked_maze?, Some("pyamaze's CSV, from the last cell to the first"), options)
    } else if let Some(marked_maze) = micromouse::read_bare(text).filter(|_| options.walls.is_none()) {
        Reading::of_cells(marked_maze, Some(micromouse::LISTED), options)
    } else if let Some(marked_maze) = read_numbered(text) {
        Reading::of_cells(marked_maze?, Some("walls as lines; gaps with one number are one passage"), options)
    } else {
        read_locked(text, options).map_or_else(|| read_rows(&line::unfolded(text), "", options), Ok)
    }
}

fn read_locked(text: &str, options: &Options) -> Option<Reading> {
    let labels = locks::Labels::of(text)?;
    let mut reading = read_rows(&labels.rest, "", options).ok()?;
    let Layout::Cells(marked_maze) = &mut reading.layout else { return None };
    marked_maze.maze = labels.onto(marked_maze)?;
    reading.clauses.push("keys from 'k1' on, and their doors from 'D1'".into());
    Some(reading)
}

fn read_grid(key: &str, grid: Grid, notes: &str, options: &Options) -> Result<Reading> {
    let read = match grid {
        Grid::Rows(rows) => read_rows(&rows, notes, options),
        Grid::Sides(bits) => options.refuse_walls().and_then(|()| {
            let (code, _) = bits.code();
            let (marked_maze, ends) = bits.read(code, &[], &lines(notes).collect::<Vec<_>>())?;
            let how = format!("the sides of each cell, as {}", code.of_names());
            Ok(Reading::new(Layout::Cells(marked_maze.into()), Some(how), ends))
        }),
    };
    let how = (!key.is_empty()).then(|| format!("the grid {key:?}"));
    let read = read.map_err(|error| how.iter().fold(error, Error::within))?;
    Ok(Reading { clauses: how.into_iter().chain(read.clauses).collect(), ..read })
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
        let drawn = is_free.then(|| strokes::read(&symbols, body.margins, &notes, options.marks.as_deref()));
        let read = match drawn.transpose()?.unwrap_or(Drawn::Blocks(Vec::new())) {
            Drawn::Cells(marked_maze, ends) => {
                Reading::new(Layout::Cells(marked_maze), Some("walls as lines".into()), ends)
            }
            _ if is_free
                && options.marks.is_none()
                && let Some((bits, code)) = WallBits::of(&symbols) =>
            {
                let (marked_maze, ends) = bits.read(code, &symbols.rows, &notes)?;
                let how = format!("a number a cell, with {}", code.in_words());
                Reading::new(Layout::Cells(marked_maze.into()), Some(how), ends)
            }
            Drawn::Blocks(strokes) => {
                let (map, how, ends) = grid::read(&symbols, &strokes, &notes, options)?;
                Reading::new(Layout::Blocks(map), Some(how), ends)
            }
        };
        Reading { short: ShortRow::all_in(text, &symbols.rows), ..read }
    };
    reading.clauses.extend(body.skipped_in_words());
    Ok(reading)
}
