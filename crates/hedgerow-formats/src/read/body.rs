//! Finds the maze in a text: without its title, blank lines and indentation.

use super::{
    MAX_AREA, check_area, on_line,
    text::{Line, lines, mark},
    unreadable,
};
use crate::Result;

/// The lines that make up a maze.
pub(super) struct Body<'a> {
    /// There is at least one.
    pub lines: Vec<Line<'a>>,
    /// The blank characters on the left, top, bottom and right, if the text is one full rectangle.
    pub margins: Option<[usize; 4]>,
}

impl<'a> Body<'a> {
    /// `walls` are characters that the user has named, and so belong to the maze.
    pub fn of(text: &'a str, walls: &str) -> Result<Self> {
        const MOST_LINES: usize = MAX_AREA / 8;
        if text.len() > MOST_LINES && lines(text).count() > MOST_LINES {
            return Err(hedgerow::Error::too_large(format!("it is past the limit of {MOST_LINES} lines")));
        }
        let all: Vec<_> = lines(text).collect();
        let mut kept = without_headings(between_captions(&all, walls)?, walls).to_vec();
        let width = widest(&kept);
        check_area(kept.len(), width, "characters")?;

        // A row of a maze may be all spaces, but then it is as long as the others.
        let length = |line: &Line| line.text.chars().count();
        let full = length(&kept[0]);
        let is_rectangle = kept.iter().all(|line| length(line) == full);
        let (above, below) = (&all[..kept[0].number - 1], &all[kept[kept.len() - 1].number..]);
        let is_framed =
            is_rectangle && above.iter().chain(below).all(|line| line.is_blank() && length(line) == full);
        kept.retain(|line| is_rectangle || !line.is_blank());
        let indent = |line: &Line| line.text.chars().take_while(|c| c.is_whitespace()).count();
        let left = kept.iter().filter(|line| !line.is_blank()).map(indent).min().unwrap_or(0);
        for line in &mut kept {
            let from = line.text.char_indices().nth(left).map_or(line.text.len(), |(at, _)| at);
            line.text = line.text[from..].trim_end();
        }
        Ok(Self { lines: kept, margins: is_framed.then(|| [left, above.len(), below.len(), full - width]) })
    }
}

fn width(line: &Line) -> usize {
    line.text.trim_end().chars().count()
}

fn widest(lines: &[Line]) -> usize {
    lines.iter().map(width).max().unwrap_or(0)
}

fn fields<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    line.text.split([' ', '\t', ',', ';', '×']).filter(|field| !field.is_empty())
}

/// Whether a character is a letter that stands for no mark, wall or post.
fn is_prose(character: char, walls: &str) -> bool {
    character.is_alphabetic()
        && mark(character).is_none()
        && !"XxOo".contains(character)
        && !walls.contains(character)
}

/// A stray word does not make a row of blocks a title.
fn is_mostly_blocks(line: &Line) -> bool {
    let digits = fields(line).filter(|field| matches!(*field, "0" | "1")).count();
    let (blocks, letters) =
        (line.text.matches(['#', '█', '.']).count(), line.text.matches(|c| is_prose(c, "")).count());
    digits > 2 && 2 * digits > fields(line).count() || blocks >= letters && !line.text.trim().contains(' ')
}

/// Whether a line has a word in it and is not framed as a row of a maze is, or is a rule under a title.
fn is_caption(line: &Line, walls: &str) -> bool {
    let text = line.text.trim();
    let is_word = |word: &str| word.chars().nth(1).is_some() && word.contains(|c| is_prose(c, walls));
    let is_frame = |c: char| "#█*|│".contains(c) || walls.contains(c);
    let is_framed = text.starts_with(is_frame) && text.ends_with(is_frame);
    let is_rule =
        ['=', '~', '`'].iter().any(|&rule| !walls.contains(rule) && text.chars().all(|c| c == rule));
    // The second is how Excel names its separator.
    is_rule
        || text.starts_with("sep=")
        || !is_framed && text.split(|c: char| !c.is_alphabetic()).any(is_word) && !is_mostly_blocks(line)
}

/// The longest stretch of lines with no caption in it, of which some are not blank.
fn between_captions<'a, 'b>(all: &'b [Line<'a>], walls: &str) -> Result<&'b [Line<'a>]> {
    let filled = |lines: &[Line]| lines.iter().filter(|line| !line.is_blank()).count();
    let runs: Vec<_> =
        all.split(|line| !line.is_blank() && is_caption(line, walls)).filter(|run| filled(run) > 0).collect();
    let no_maze =
        || unreadable(if filled(all) == 0 { "it is empty" } else { "there is no maze in this text" });
    let run = *runs.iter().max_by_key(|run| filled(run)).ok_or_else(no_maze)?;
    let (first, width) = (run[0].number, widest(run));
    match runs.iter().find(|other| other[0].number != first && (filled(other) > 2 || widest(other) == width))
    {
        None => Ok(run),
        Some(_) if 4 * filled(run) < filled(all) => Err(no_maze()),
        Some(other) => Err(on_line(
            other[0].number.max(first) - 1,
            "this line of words is in the middle of the maze, or between two",
        )),
    }
}

/// Leaves out, at either end, blank lines and those unlike a row: a size, a framed title, an ornament.
fn without_headings<'a, 'b>(mut lines: &'b [Line<'a>], walls: &str) -> &'b [Line<'a>] {
    let changes = lines.windows(2).filter(|pair| pair[0].is_blank() != pair[1].is_blank()).count();
    let is_double_spaced = 5 * changes > 4 * lines.len();
    let Some(row) = lines[lines.len() / 2..].iter().chain(lines).find(|line| !line.is_blank()).copied()
    else {
        return lines;
    };
    let (row_width, row_fields) = (width(&row), fields(&row).count());
    // Dashes beside blocks are floor.
    let dashes_are_rules = lines[0].number > 1
        && !lines.iter().any(|line| line.text.contains('-') && line.text.contains(['#', '█', '*', 'X', 'x']));
    let is_heading = |line: &Line, next: &Line| {
        let is_number =
            |field: &str| field.len() <= 5 && field.split('x').all(|number| number.parse::<u32>().is_ok());
        let is_size = fields(line).count() <= 4
            && fields(line).all(is_number)
            && fields(line).any(|field| field.len() == 2 || field.contains(|digit| digit > '1'))
            && (width(line), fields(line).count()) != (row_width, row_fields);
        let is_other_width = width(line).abs_diff(row_width) > 1;
        let letters = line.text.chars().filter(|&c| is_prose(c, walls)).count();
        let has_word = fields(line).any(|field| field.len() > 2 && field.chars().all(char::is_alphabetic));
        let is_title = letters > 1
            && (is_other_width || has_word && line.text.trim().contains(' '))
            && !is_mostly_blocks(line);
        let is_underline = (dashes_are_rules || is_other_width)
            && line.text.trim().chars().all(|c| c == '-')
            && !next.text.contains('|');
        let is_apart = next.is_blank() && next.text.len() != line.text.len() && !is_double_spaced;
        is_size
            || is_title
            || is_underline
            || is_apart && is_other_width && !line.text.contains(['│', '|', '+', '─'])
    };
    let is_spare = |line: &Line, next: Option<&Line>| {
        line.is_blank() || line.number != row.number && next.is_some_and(|next| is_heading(line, next))
    };
    loop {
        lines = match lines {
            [first, rest @ ..] if is_spare(first, rest.first()) => rest,
            [rest @ .., last] if is_spare(last, rest.last()) => rest,
            _ => return lines,
        };
    }
}
