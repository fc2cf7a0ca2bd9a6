//! Finds the maze in a text: without its header, footer, blank lines, labels and indentation.

use memchr::memmem;

use super::{
    line::{Line, is_spacing, lines},
    pattern::{Pattern, counts_up},
};
use crate::{Error, Result, read::MAX_AREA};

pub(super) struct Body<'a> {
    /// There is at least one.
    pub rows: Vec<Line<'a>>,
    pub separator: Option<char>,
    /// The fields of each row, where the empty ones at its end are floor.
    pub least_width: usize,
    /// The header and the footer, without their blank lines.
    pub skipped: [Vec<Line<'a>>; 2],
    /// The blank characters on the left, top, bottom and right, if the text is one full rectangle.
    pub margins: Option<[usize; 4]>,
}

impl<'a> Body<'a> {
    /// `named` are characters that the user has named, and so belong to the maze.
    pub fn of(text: &'a str, named: &str) -> Result<Self> {
        const MOST_LINES: usize = MAX_AREA / 8;
        if text.len() > MOST_LINES && lines(text).count() > MOST_LINES {
            return Err(Error::too_large(format!("it is past the limit of {MOST_LINES} lines")));
        }
        let mut all: Vec<_> = lines(text).collect();
        let has = |sign: &str| memmem::find(text.as_bytes(), sign.as_bytes()).is_some();
        // Where an arrow leads in too, its word and the other's are the marks.
        if ["//", "<-", "←"].into_iter().any(has) && !has("->") {
            all.iter_mut().for_each(|line| *line = line.without_note());
        }
        // A mail or a comment puts a prefix before every row, and may be quoted again.
        for _ in 0..4 {
            let body = Self::among(&all, text, named);
            let rows = body.as_ref().map_or(&all, |body| &body.rows);
            let Some(prefix) = prefix(rows).filter(|prefix| !named.contains(prefix)) else { return body };
            for line in &mut all {
                let rest = line.text.trim_start().strip_prefix(prefix);
                line.text = rest.map_or(line.text, |rest| rest.strip_prefix(' ').unwrap_or(rest));
            }
        }
        Self::among(&all, text, named)
    }

    fn among(all: &[Line<'a>], text: &str, named: &str) -> Result<Self> {
        let is_code = b"]})\"'`".iter().any(|&closer| memchr::memchr(closer, text.as_bytes()).is_some());
        let bare = |line: &Line<'a>| if is_code { line.unwrapped() } else { *line };
        let filled: Vec<_> = all.iter().map(bare).filter(|line| !line.is_blank()).collect();
        let step = (text.len() >> 14).min(filled.len() / 12) | 1;
        let no_maze = || {
            Error::unreadable(if filled.is_empty() { "it is empty" } else { "there is no maze in this text" })
        };
        let sample: Vec<_> = filled.iter().step_by(step).copied().collect();
        let pattern = Pattern::of(&sample, named).ok_or_else(no_maze)?;
        let found = find_rows(&filled, &pattern)?.ok_or_else(no_maze)?;

        let (mut first, mut end) = (found[0].number - 1, found[found.len() - 1].number);
        let open_sheet = pattern.separator.filter(|&by| is_open_sheet(found, by));
        let fields = |line: &Line| open_sheet.map_or(0, |by| line.text.split(by).count());
        let least_width = found.iter().map(fields).min().unwrap_or(0);
        let is_floor = |line: &Line| least_width > 1 && line.is_blank() && fields(line) == least_width;
        first -= all[..first].iter().rev().take_while(|line| is_floor(line)).count();
        end += all[end..].iter().take_while(|line| is_floor(line)).count();
        let (above, within, below) = (&all[..first], &all[first..end], &all[end..]);
        // A row of a maze may be all spaces, but then it is as long as the others.
        let full = found[0].text.chars().count();
        let is_full = |line: &Line<'a>| bare(line).text.chars().count() == full;
        let is_framed = above.iter().chain(below).all(|line| line.is_blank() && is_full(line));
        let is_rectangle = (is_framed || found.len() < within.len()) && within.iter().all(is_full);
        let is_row = |line: &Line| is_rectangle || !line.is_blank() || is_floor(line);
        let mut rows: Vec<_> = if found.len() == within.len() {
            found.to_vec()
        } else {
            within.iter().map(bare).filter(is_row).collect()
        };
        let width_with_labels = fields(&rows[0]);
        strip_labels(&mut rows, pattern.separator);
        let least_width = least_width.saturating_sub(width_with_labels - fields(&rows[0]));
        if pattern.separator.is_none() {
            align_with_first(&mut rows)?;
        }
        let is_indent =
            |&c: &char| open_sheet.is_none() && (c.is_whitespace() || Some(c) == pattern.separator);
        let indent = |line: &Line| line.text.chars().take_while(is_indent).count();
        let left = rows.iter().filter(|line| !line.is_blank()).map(indent).min().unwrap_or(0);
        let mut right = full;
        for line in &mut rows {
            let from = line.text.char_indices().nth(left).map_or(line.text.len(), |(at, _)| at);
            right = right.min(line.text.len() - line.text.trim_end().len());
            line.text = line.text[from..].trim_end();
        }
        let skipped =
            [above, below].map(|part| part.iter().filter(|line| !line.is_blank()).copied().collect());
        let margins = (is_rectangle && is_framed).then_some([left, above.len(), below.len(), right]);
        Ok(Self { rows, separator: pattern.separator, least_width, skipped, margins })
    }

    /// Such as "skipped lines 1-2 and 9".
    pub fn skipped_in_words(&self) -> Option<String> {
        let spans = self.skipped.iter().filter_map(|part| Some([part.first()?.number, part.last()?.number]));
        let spans = spans
            .map(|[first, last]| if first == last { first.to_string() } else { format!("{first}-{last}") });
        let noun = if self.skipped[0].len() + self.skipped[1].len() > 1 { "lines" } else { "line" };
        spans
            .reduce(|header, footer| format!("{header} and {footer}"))
            .map(|spans| format!("skipped {noun} {spans}"))
    }
}

/// The sign of a quotation, a comment or a list that stands before every row, if there is one.
fn prefix<'a>(rows: &[Line<'a>]) -> Option<&'a str> {
    // A comment may close on a line of its own.
    let rows = || rows.iter().map(|row| row.text.trim()).filter(|row| !["", "/*", "/**", "*/"].contains(row));
    let first = rows().next()?.split_whitespace().next()?;
    let is_sure = [">", ">>", ">>>", "//", "///", "//!"].contains(&first);
    if !is_sure && !["#", "*", "%", ";", "-", "--"].contains(&first)
        || !rows().all(|row| row.split_whitespace().next() == Some(first))
    {
        return None;
    }
    // The sign may be a wall too, with a corridor beside it or spaces between all blocks.
    let rests = || rows().map(|row| row.get(first.len() + 1..).unwrap_or(""));
    let is_dense = rests().any(|rest| rest.contains(&first.repeat(2)));
    let doors = rests().filter(|rest| rest.is_empty() || rest.starts_with(' ')).count();
    let is_foreign = rows().count() > 2 && rests().flat_map(|rest| rest.matches(first)).nth(1).is_none();
    (is_sure || is_foreign || is_dense && 8 * doors <= rows().count() + 1).then_some(first)
}

/// Whether empty fields are floor, with no outer wall to part them from a spreadsheet's margin.
fn is_open_sheet(rows: &[Line], separator: char) -> bool {
    let filled = |row: &Line| row.fields(separator).filter(|field| !field.is_empty()).count();
    let span = |row: &Line| row.fields(separator).skip_while(|field| field.is_empty()).count();
    let some = || rows.iter().take(64);
    let widest = some().map(span).max().unwrap_or(0);
    [&rows[0], &rows[rows.len() - 1]].iter().any(|row| 3 * filled(row) < 2 * widest)
        && some().any(|row| filled(row) < span(row))
}

/// A paste often loses the indentation of its first line alone. This takes it off the others too.
fn align_with_first(rows: &mut [Line]) -> Result<()> {
    let indent = |row: &Line| row.text.bytes().take_while(|byte| b" \t".contains(byte)).count();
    let width = |row: &Line| row.text.trim_end().chars().count();
    let [first, rest @ ..] = rows else { return Ok(()) };
    let lost = rest.iter().filter(|row| !row.is_blank()).map(indent).min().unwrap_or(0);
    if lost == 0 || rest.len() < 2 || indent(first) > 0 {
        return Ok(());
    }
    // With no outer wall, a first column of floor looks like indentation.
    let length = |row: &Line| row.text.chars().count();
    let is_open = lost == 1 && 3 * first.text.trim_end().matches(' ').count() > width(first);
    if is_open || rest.iter().all(|row| length(row) == length(first)) {
        return Ok(());
    }
    let widest = rest.iter().map(width).max().unwrap_or(0);
    if width(first) + lost == widest {
        rest.iter_mut().for_each(|row| row.text = row.text.get(lost..).unwrap_or(""));
    } else if lost > 1 && width(first) < widest {
        return Err(first
            .fault("this row seems to have lost its indentation")
            .remedy("line it up with the rows below"));
    }
    Ok(())
}

/// The stretch of lines with the most rows, or an error if another has several too.
fn find_rows<'a, 'b>(filled: &'b [Line<'a>], pattern: &Pattern) -> Result<Option<&'b [Line<'a>]>> {
    let is_sure = |line: &Line| pattern.fits(line) && pattern.is_row(line, line);
    let runs = filled.split(|line| pattern.is_break(line));
    let mut runs: Vec<_> = runs.filter(|run| run.iter().any(is_sure)).collect();
    let mut mazes = runs.iter().filter(|run| run.iter().filter(|line| is_sure(line)).nth(1).is_some());
    match (mazes.next(), mazes.next()) {
        (Some(_), Some(second)) => {
            let between = filled[filled.partition_point(|line| line.number < second[0].number) - 1];
            return Err(
                between.fault("this line is no row, and lies in the middle of the maze or between two")
            );
        }
        (Some(&only), None) => runs = vec![only],
        // One line among others is more likely an ornament than a maze.
        _ => runs.retain(|run| 4 * run.len() >= filled.len()),
    }
    let Some(run) = runs.into_iter().max_by_key(|run| run.len()) else { return Ok(None) };
    let (mut first, mut last) =
        (run.iter().position(is_sure).unwrap_or(0), run.iter().rposition(is_sure).unwrap_or(0));
    // Rows of other widths belong too, as long as they follow on as the others do.
    let apart = |a: &Line, b: &Line| a.number.abs_diff(b.number);
    let spacing = run.windows(2).map(|pair| apart(&pair[0], &pair[1])).min().unwrap_or(1);
    // A blank line may be a row too, among lines or in a text that is one rectangle.
    let is_tied = |line: &Line, inner: &Line| {
        line.text.contains(['│', '─', '|', '+']) && pattern.is_alike(line)
            || line.text.chars().count() == inner.text.chars().count()
    };
    let belongs = |line: &Line, inner: &Line| {
        (apart(line, inner) == spacing || is_tied(line, inner)) && pattern.is_row(line, inner)
    };
    while first > 0 && belongs(&run[first - 1], &run[first]) {
        first -= 1;
    }
    // A lone `#` on top is an empty comment.
    first += run[first..].iter().take_while(|line| line.text.trim() == "#" && !pattern.fits(line)).count();
    while last + 1 < run.len() && belongs(&run[last + 1], &run[last]) {
        last += 1;
    }
    let rest = filled.split(|line| (run[first].number..=run[last].number).contains(&line.number));
    match rest.flat_map(|part| part.windows(3)).find(|three| three.iter().all(|line| pattern.is_alike(line)))
    {
        Some(other) => {
            Err(second_maze(if other[0].number > run[first].number { &other[0] } else { &run[first] }))
        }
        None => Ok(Some(&run[first..=last])),
    }
}

pub(super) fn second_maze(first_row: &Line) -> Error {
    first_row.fault("a second maze begins here").remedy("keep each in a file of its own")
}

/// Takes off the rows' numbers, as pandas and many programs print them.
fn strip_labels(rows: &mut [Line], separator: Option<char>) {
    fn label<'a>(line: &Line<'a>) -> &'a str {
        let text = line.text.trim_start();
        text.split_once(is_spacing)
            .map_or("", |(label, _)| &line.text[..line.text.len() - text.len() + label.len()])
    }
    if counts_up(rows.iter().map(|row| label(row).trim_matches([' ', '\t', '"', ':']))) {
        let widest = rows.iter().map(|row| label(row).len()).max().unwrap_or(0);
        for row in rows {
            row.text =
                row.text.get(if separator.is_some() { label(row).len() } else { widest }..).unwrap_or("");
        }
    }
}
