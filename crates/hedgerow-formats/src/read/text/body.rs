//! Finds the maze in a text: without its header, footer, blank lines, labels and indentation.

use super::{
    line::{Line, has, is_spacing, lines, shows},
    pattern::{Pattern, counts_up, drawing_among},
    stated::label,
    wrapping::{prefix, unwrapped, without_note},
};
use crate::{Error, Result, read::MAX_AREA};

/// A text of more bytes has no words beside its rows.
const BY_HAND: usize = 1 << 15;

#[derive(Default)]
pub(super) struct Body<'a> {
    /// There is at least one.
    pub rows: Vec<Line<'a>>,
    pub separator: Option<char>,
    /// The fields of each row, where the empty ones at its end are floor.
    pub least_width: usize,
    /// The header and the footer, without their blank lines.
    pub notes: Vec<Line<'a>>,
    /// Such as "skipped lines 1-2 and 9".
    pub skipped: Option<String>,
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
        if shows(text, &["//", "<-", "←", "1 #", "0 #"]) {
            all.iter_mut().for_each(|line| line.text = without_note(line.text));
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

    /// Every line as a row, blank or indented as it is, if all are alike. For a list that is known to be of rows.
    pub fn of_rows(text: &'a str, named: &str) -> Result<Self> {
        let rows: Vec<_> = lines(text).collect();
        let sample: Vec<_> = rows.iter().take(12).collect();
        let separator = Pattern::of(&sample, named).and_then(|pattern| pattern.separator);
        let width =
            |row: &Line| separator.map_or(row.text.chars().count(), |by| row.text.matches(by).count());
        let are_alike =
            rows.first().map(width).is_some_and(|first| rows.iter().all(|row| width(row) == first));
        if are_alike { Ok(Self { rows, separator, ..Self::default() }) } else { Self::of(text, named) }
    }

    fn among(all: &[Line<'a>], text: &'a str, named: &str) -> Result<Self> {
        let is_code = shows(text, &["]", "}", ")", "\"", "'", "`", "\\n"]);
        let bare =
            |line: &Line<'a>| Line { text: if is_code { unwrapped(line.text) } else { line.text }, ..*line };
        let mut filled: Vec<_> = all.iter().map(bare).filter(|line| !line.is_blank()).collect();
        let cause = if filled.is_empty() { "it is empty" } else { "there is no maze in this text" };
        let no_maze = || Error::unreadable(cause);
        let sample: Vec<_> = filled.iter().step_by((text.len() >> 14).min(filled.len() / 12) | 1).collect();
        let pattern = Pattern::of(&sample, named).ok_or_else(no_maze)?;
        let cut = |line| if text.len() < BY_HAND { pattern.without_words(line) } else { line };
        filled.iter_mut().for_each(|line| *line = cut(*line));
        let bare = |line: &Line<'a>| cut(bare(line));
        let unsolved = |error| find_rows(before_solution(&filled, &pattern).ok_or(error)?, &pattern);
        let found = find_rows(&filled, &pattern).or_else(unsolved)?.ok_or_else(no_maze)?;
        check_margin(&filled, found)?;

        let (mut first, mut end) = (found[0].number - 1, found[found.len() - 1].number);
        let (separator, open_sheet) =
            (pattern.separator, pattern.separator.filter(|&by| is_open_sheet(found, by)));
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
        let mut rows: Vec<_> = within.iter().map(bare).filter(is_row).collect();
        let width_with_labels = fields(&rows[0]);
        strip_labels(&mut rows, separator);
        let least_width = least_width.saturating_sub(width_with_labels - fields(&rows[0]));
        if separator.is_none() {
            align_with_first(&mut rows)?;
        }
        let is_indent = |&c: &char| open_sheet.is_none() && (c.is_whitespace() || Some(c) == separator);
        let indent = |line: &Line| line.text.chars().take_while(is_indent).count();
        let left = rows.iter().filter(|line| !line.is_blank()).map(indent).min().unwrap_or(0);
        let mut right = full;
        for line in &mut rows {
            let from = line.text.char_indices().nth(left).map_or(line.text.len(), |(at, _)| at);
            right = right.min(line.text.len() - line.text.trim_end().len());
            line.text = line.text[from..].trim_end();
            if separator.is_none() && has(line.text, "\t") {
                let fault = line.fault("the width of the tab in this row is not clear");
                return Err(fault.remedy("put spaces in its place"));
            }
        }
        let notes = [above, below].map(|part| part.iter().filter(|line| !line.is_blank()).copied().collect());
        let margins = (is_rectangle && is_framed).then_some([left, above.len(), below.len(), right]);
        let (skipped, [header, footer]) = (in_words(&notes), notes);
        let notes = [header, words_beside(text, &rows), footer].concat();
        Ok(Self { rows, separator, least_width, skipped, notes, margins })
    }
}

/// The words that were taken off the ends of rows. They may be a legend, or name the gaps.
fn words_beside<'a>(text: &'a str, rows: &[Line]) -> Vec<Line<'a>> {
    let all: Vec<_> = lines(if text.len() < BY_HAND { text } else { "" }).collect();
    let after =
        |row: &Line| Some(Line { text: all.get(row.number - 1)?.text.split_once(row.text)?.1, ..*row });
    let is_words =
        |note: &Line| note.text.contains(char::is_alphabetic) && !note.text.contains(char::is_numeric);
    rows.iter().filter_map(after).filter(is_words).collect()
}

/// An error if a word for an end stands in the margin to the left of a row, and would pass for blocks.
fn check_margin(filled: &[Line], found: &[Line]) -> Result<()> {
    let margin = found[0].text.len() - found[0].text.trim_start().len();
    let is_labelled = |line: &&Line| {
        let (left, row) = line.text.split_at_checked(margin).unwrap_or_default();
        row.trim_end().len() > 3 && left.ends_with([' ', '>']) && label(&left.trim().to_lowercase()).is_some()
    };
    let near = found[0].number.saturating_sub(1)..found[found.len() - 1].number + 2;
    filled.iter().filter(|line| near.contains(&line.number)).find(is_labelled).map_or(Ok(()), |line| {
        Err(line.fault("a word stands before this row").remedy("take it out, and put S or E in the gap"))
    })
}

fn in_words(skipped: &[Vec<Line>; 2]) -> Option<String> {
    let spans = skipped.iter().filter_map(|part| Some([part.first()?.number, part.last()?.number]));
    let spans = spans.map(|[from, to]| if from == to { from.to_string() } else { format!("{from}-{to}") });
    let noun = if skipped[0].len() + skipped[1].len() > 1 { "lines" } else { "line" };
    Some(format!("skipped {noun} {}", spans.reduce(|header, footer| format!("{header} and {footer}"))?))
}

/// Whether empty fields are floor, with no outer wall to part them from a spreadsheet's margin.
fn is_open_sheet(rows: &[Line], separator: char) -> bool {
    let filled = |row: &Line| row.fields(separator).filter(|field| !field.is_empty()).count();
    let span = |row: &Line| row.fields(separator).skip_while(|field| field.is_empty()).count();
    let some = || rows.iter().take(((1 << 14) / rows[0].text.len()).clamp(4, 64));
    let widest = some().map(span).max().unwrap_or(0);
    [&rows[0], &rows[rows.len() - 1]].iter().any(|row| 3 * filled(row) < 2 * widest)
        && some().any(|row| filled(row) < span(row))
        // Where floor is in quotes, a field without them is padding.
        && !some().any(|row| row.text.contains("\"\"") || row.text.contains("\" \""))
}

/// A paste often loses the indentation of its first line alone. This takes it off the others too.
fn align_with_first(rows: &mut [Line]) -> Result<()> {
    let indent = |row: &Line| row.text.bytes().take_while(|byte| b" \t".contains(byte)).count();
    let [first, rest @ ..] = rows else { return Ok(()) };
    let (lost, width) =
        (rest.iter().filter(|row| !row.is_blank()).map(indent).min().unwrap_or(0), first.width(None));
    // With no outer wall, a first column of floor looks like indentation.
    let is_open = lost == 1 && 3 * first.text.trim_end().matches(' ').count() > width;
    let is_even = |row: &Line| row.text.chars().count() == first.text.chars().count();
    if lost == 0 || rest.len() < 2 || indent(first) > 0 || is_open || rest.iter().all(is_even) {
        return Ok(());
    }
    let widest = rest.iter().map(|row| row.width(None)).max().unwrap_or(0);
    if width + lost == widest {
        rest.iter_mut().for_each(|row| row.text = row.text.get(lost..).unwrap_or(""));
    } else if lost > 1 && width < widest {
        let fault = first.fault("this row seems to have lost its indentation");
        return Err(fault.remedy("line it up with the rows below"));
    }
    Ok(())
}

/// The stretch of lines with the most rows, or an error if another has several too.
fn find_rows<'a, 'b>(filled: &'b [Line<'a>], pattern: &Pattern) -> Result<Option<&'b [Line<'a>]>> {
    let is_sure = |line: &Line| pattern.is_sure(line);
    let runs = filled.split(|line| pattern.is_break(line)).filter(|run| run.iter().any(is_sure));
    let (mazes, single): (Vec<_>, Vec<_>) =
        runs.partition(|run| run.iter().filter(|line| is_sure(line)).nth(1).is_some());
    if let Some(second) = mazes.get(1) {
        let between = filled[filled.partition_point(|line| line.number < second[0].number) - 1];
        return Err(between.fault("this line is no row, and lies in the middle of the maze or between two"));
    }
    // One line among others is more likely an ornament than a maze.
    let single = single.into_iter().filter(|run| 4 * run.len() >= filled.len()).max_by_key(|run| run.len());
    let Some(run) = mazes.first().copied().or(single) else { return Ok(None) };
    let (mut first, mut last) =
        (run.iter().position(is_sure).unwrap_or(0), run.iter().rposition(is_sure).unwrap_or(0));
    // Rows of other widths belong too, as long as they follow on as the others do.
    let apart = |a: &Line, b: &Line| a.number.abs_diff(b.number);
    let spacing = run.windows(2).map(|pair| apart(&pair[0], &pair[1])).min().unwrap_or(1);
    // A blank line may be a row too, among lines or in a text that is one rectangle.
    let belongs = |line: &Line, inner: &Line| {
        let is_tied = line.text.contains(['│', '─', '|', '+']) && pattern.is_alike(line)
            || line.text.chars().count() == inner.text.chars().count();
        (apart(line, inner) == spacing || is_tied) && pattern.is_row(line, inner)
    };
    first -= run[..=first].windows(2).rev().take_while(|pair| belongs(&pair[0], &pair[1])).count();
    last += run[last..].windows(2).take_while(|pair| belongs(&pair[1], &pair[0])).count();
    // A lone `#` on top is an empty comment.
    first += run[first..].iter().take_while(|line| line.text.trim() == "#" && !pattern.fits(line)).count();
    let mut rest = filled.split(|line| (run[first].number..=run[last].number).contains(&line.number));
    let other_maze = |part: &[Line<'a>]| {
        let alike = part.windows(3).find(|three| three.iter().all(|line| pattern.is_alike(line)));
        alike.map(|three| three[0]).or_else(|| drawing_among(part))
    };
    match rest.find_map(other_maze) {
        Some(other) => Err(if other.number > run[first].number { other } else { run[first] }.second_maze()),
        None => Ok(Some(&run[first..=last])),
    }
}

/// The lines before a second maze, if that is the first again with a path drawn on its floor.
fn before_solution<'a, 'b>(filled: &'b [Line<'a>], pattern: &Pattern) -> Option<&'b [Line<'a>]> {
    let rows: Vec<_> = filled.iter().filter(|line| pattern.is_sure(line)).collect();
    let (maze, copy) = rows.split_at(rows.len() / 2);
    let places = maze.iter().zip(copy).flat_map(|(a, b)| a.text.chars().zip(b.text.chars()));
    let mut changes = places.filter(|(a, b)| a != b).peekable();
    let (floor, wall) = (changes.peek()?.0, maze[0].text.trim().chars().next()?);
    let is_copy = maze.len() == copy.len() && changes.all(|(old, new)| old == floor && new != wall);
    is_copy.then(|| &filled[..filled.partition_point(|line| line.number < copy[0].number)])
}

/// Takes off the rows' numbers, on either side, as pandas and many programs print them.
fn strip_labels<'a>(rows: &mut [Line<'a>], separator: Option<char>) {
    let label = |row: &Line<'a>| row.text.trim_start().split_once(is_spacing).map_or("", |parts| parts.0);
    let end = |row: &Line<'a>| row.text.len() - row.text.trim_start().len() + label(row).len();
    if counts_up(rows.iter().map(|row| label(row).trim_matches(['"', ':']))) {
        let widest = rows.iter().map(end).max().unwrap_or(0);
        for row in rows.iter_mut() {
            row.text = row.text.get(if separator.is_some() { end(row) } else { widest }..).unwrap_or("");
        }
    }
    let last = |row: &Line<'a>| row.text.trim_end().rsplit_once(is_spacing).unwrap_or_default();
    if rows.len() > 3 && counts_up(rows.iter().map(|row| last(row).1)) {
        rows.iter_mut().for_each(|row| row.text = last(row).0);
    }
}
