//! What the rows of a text's maze have in common. The lines that agree most set the pattern, and
//! every other line is judged against it.

use std::collections::BTreeMap;

use super::line::{Line, is_box_drawing, is_spacing, usual_mark};

/// So much of a line is enough to tell a row from a title.
const GLANCE: usize = 64;
const HEXADECIMAL: &str = "0123456789ABCDEFabcdef";

pub(super) struct Pattern {
    /// There is none where each character is a block.
    pub separator: Option<char>,
    /// In fields or characters.
    width: usize,
    /// By [`slot`], the characters that the maze is made of.
    is_known: [bool; 256],
}

fn slot(character: char) -> usize {
    match character as usize {
        ascii @ ..128 => ascii,
        _ if is_box_drawing(character) => 128,
        other => 129 + other % 127,
    }
}

/// Whether a line may be a row with this separator.
fn is_parted(line: &Line, separator: char) -> bool {
    let is_code = |field: &str| match separator {
        // Spaces may as well be the floor, between walls of any symbol.
        ' ' if field.chars().nth(1).is_none() => !field.contains(|c| "|+".contains(c) || is_box_drawing(c)),
        ' ' => {
            field.parse::<f64>().is_ok() && !field.trim_matches(char::from(field.as_bytes()[0])).is_empty()
        }
        _ => {
            field.chars().nth(1).is_none() || field.chars().all(|c| c.is_alphanumeric() || "+-.,".contains(c))
        }
    };
    let is_even = separator != ' ' || !line.text.trim().contains("  ") || line.text.contains(['0', '1']);
    line.text.trim().contains(separator) && is_even && line.fields(separator).take(GLANCE).all(is_code)
}

fn is_rule(line: &Line) -> bool {
    let text = line.text.trim();
    "-=~*_`─═".chars().any(|stroke| text.starts_with(stroke) && text.trim_matches(stroke).is_empty())
}

fn is_hexadecimal(line: &Line) -> bool {
    line.text.chars().take(GLANCE).all(|c| c.is_ascii_hexdigit() || is_spacing(c))
}

/// Whether some run of letters has three different ones that are not known.
fn has_word(line: &Line, is_known: &[bool; 256]) -> bool {
    let mut seen = Vec::new();
    line.text.trim_start().chars().take(GLANCE).any(|c| {
        if !c.is_alphabetic() {
            seen.clear();
        } else if !is_known[slot(c)] && !seen.contains(&c) {
            seen.push(c);
        }
        seen.len() > 2
    })
}

/// The first row of a maze in any style, if these lines hold one: rows of signs under an outer wall.
pub(super) fn drawing_among<'a>(lines: &[Line<'a>]) -> Option<Line<'a>> {
    let signs = |line: &Line<'a>| line.text.chars().filter(|&c| !is_spacing(c)).take(GLANCE);
    let is_drawn = |line: &Line<'a>| {
        let others = signs(line).filter(|&c| c.is_alphanumeric() && !"01XxWSE".contains(c)).count();
        // Large letters in a title have slanting strokes.
        3 * others <= signs(line).count()
            && !line.text.contains(['/', '\\'])
            && !has_word(line, &[false; 256])
    };
    let is_wall = |line: &Line<'a>| {
        let (text, count) = (line.text.trim(), signs(line).count());
        let is_even = |sign| 4 * signs(line).filter(|&c| c == sign).count() >= 3 * count;
        count >= 4
            && 4 * text.matches("  ").count() <= text.chars().count()
            && (!text.contains(char::is_alphanumeric) || signs(line).take(2).any(is_even))
    };
    let stretches = lines.chunk_by(|a, b| a.number + 1 == b.number && is_drawn(a) && is_drawn(b));
    stretches.filter(|stretch| stretch.len() >= 4).find_map(|stretch| {
        let width = stretch[1..stretch.len() - 1].iter().map(|line| line.width(None)).max()?;
        let is_outer = |line: &Line<'a>| line.width(None) == width && is_wall(line);
        let (top, bottom) = (stretch.iter().position(is_outer)?, stretch.iter().rposition(is_outer)?);
        (bottom - top >= 3).then_some(stretch[top])
    })
}

/// Whether labels such as `0 1 2`, `A B C` or `x1 x2 x3` number the columns or the rows.
pub(super) fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let ordinal = |label: &str| match label.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter % 32)),
        _ => label.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok(),
    };
    let mut ordinals = labels.map(ordinal);
    let first = ordinals.next().flatten().filter(|&first| first <= 1);
    let last = first.and_then(|first| ordinals.try_fold(first, |last, next| next.filter(|&n| n == last + 1)));
    last > first.map(|first| first + 1)
}

impl Pattern {
    /// `named` are characters that the user gave as walls or marks. There is none if all is prose.
    pub fn of(sample: &[&Line], named: &str) -> Option<Self> {
        let mut is_known = [false; 256];
        named.chars().for_each(|c| is_known[slot(c)] = true);
        let mut groups = BTreeMap::<_, Vec<&Line>>::new();
        for &line in sample {
            let table = [';', '\t', ','].into_iter().find(|&by| is_parted(line, by));
            if table.is_some() || is_hexadecimal(line) || !has_word(line, &is_known) {
                let spaced = (table.is_none() && is_parted(line, ' ')).then_some(Some(' '));
                for by in [table].into_iter().chain(spaced) {
                    groups.entry((by, line.width(by))).or_default().push(line);
                }
            }
        }
        groups.retain(|&(by, _), rows| {
            let mut fields = rows.iter().flat_map(|row| row.fields(' '));
            by != Some(' ') || fields.next().is_some_and(|first| fields.any(|field| field != first))
        });
        let ((separator, width), rows) = groups.into_iter().max_by_key(|((by, _), rows)| {
            let length = rows.iter().map(|row| row.width(None)).max().unwrap_or(0);
            let count = rows.iter().filter(|row| !is_rule(row)).count();
            // A long list of positions must not outweigh a small maze.
            let agreeing = count.min(2 * length).saturating_sub(1);
            (agreeing * length.saturating_sub(2).max(1) * (3 + usize::from(by.is_some())), count, length)
        })?;
        let mut lines_with = [0; 256];
        let are_rules = rows.iter().all(|row| is_rule(row));
        for row in rows.iter().filter(|row| are_rules || !is_rule(row)) {
            let mut counts = [0; 256];
            for slot in row.text.trim().chars().take(8 * GLANCE).map(slot) {
                counts[slot] += 1;
                // A symbol belongs if it is in two rows, or four times in one.
                lines_with[slot] += usize::from([1, 4].contains(&counts[slot]));
            }
        }
        is_known.iter_mut().zip(lines_with).for_each(|(known, count)| *known |= count >= rows.len().min(2));
        // Some symbols come in families, of which these rows may show only a part.
        let count = |some: &str| some.chars().filter(|&c| lines_with[slot(c)] > 0).count();
        let is_coded = separator.is_none()
            && 4 * lines_with[slot('0')].max(lines_with[slot('1')]) < 3 * rows.len()
            && count(HEXADECIMAL) > 3
            && 2 * rows.iter().filter(|row| is_hexadecimal(row)).count() > rows.len();
        let families = [
            (is_coded, HEXADECIMAL),
            ((is_known[slot('0')] || is_known[slot('1')]) && count("#") == 0, "01"),
            (count("|+") > 0 || count("o-") > 1, "+-_|o"),
        ];
        for (_, family) in families.iter().filter(|family| family.0) {
            family.chars().for_each(|c| is_known[slot(c)] = true);
        }
        Some(Self { separator, width, is_known })
    }

    pub fn fits(&self, line: &Line) -> bool {
        line.width(self.separator) == self.width
    }

    /// How many of a line's characters are the maze's own, and how many are neither that nor marks.
    fn tally(&self, line: &Line) -> (usize, usize) {
        line.text.trim_start().chars().take(GLANCE).fold((0, 0), |(own, odd), c| match c {
            ' ' | '\t' => (own, odd),
            _ if Some(c) == self.separator => (own, odd),
            _ if self.is_known[slot(c)] => (own + 1, odd),
            _ => (own, odd + usize::from(usual_mark(c).is_none())),
        })
    }

    /// Whether a line is a count, a size or positions, and not written as the rows are.
    fn is_numbers(&self, line: &Line) -> bool {
        let text = line.text.trim_matches(is_spacing);
        let numbers = || text.split(|c| is_spacing(c) || "x×\"".contains(c)).filter(|part| !part.is_empty());
        let is_short =
            || line.width(self.separator) + 1 < self.width || self.separator.is_some() && !self.fits(line);
        let is_otherwise = || text.contains(|c| is_spacing(c) && !self.is_known[slot(c)]);
        let is_foreign = || {
            numbers().nth(2).is_some()
                && !text.contains(|c: char| c.is_ascii_digit() && self.is_known[slot(c)])
        };
        // The symbols of the maze may follow its size, as in `9x21* o12`.
        let size = (text.len() < 16)
            .then(|| text.split(|c: char| !c.is_ascii_digit() && c != 'x').next()?.split_once('x'))
            .flatten();
        let is_width = |side: &str| side.parse() == Ok(self.width);
        size.is_some_and(|(a, b)| !a.is_empty() && (is_width(a) || is_width(b)) && !self.is_known[slot('x')])
            || (1..=6).contains(&numbers().take(7).count())
                && numbers().all(|number| number.len() <= 5 && number.parse::<u32>().is_ok())
                && (is_short() || is_otherwise() || is_foreign())
    }

    /// The line without any words that stand to the right of a whole row.
    pub fn without_words<'a>(&self, line: Line<'a>) -> Line<'a> {
        let edge =
            line.text.char_indices().nth(self.width).filter(|&(_, c)| c == ' ' && self.separator.is_none());
        let (row, rest) = line.text.split_at(edge.map_or(line.text.len(), |edge| edge.0));
        let [row, rest] = [row, rest].map(|text| Line { text, ..line });
        let is_row = || self.tally(&row).0 > 1 && !has_word(&row, &self.is_known) && !self.is_numbers(&row);
        if has_word(&rest, &self.is_known) && is_row() { row } else { line }
    }

    /// Whether a line can be the maze's first or last. `inner` is the next line towards the middle.
    pub fn is_row(&self, line: &Line, inner: &Line) -> bool {
        let ((own, odd), text, fits) = (self.tally(line), line.text.trim(), self.fits(line));
        let is_ruler =
            counts_up(line.fields(self.separator.unwrap_or(' ')).filter(|label| !label.is_empty()))
                || own < 16 && ["0123", "1234"].iter().any(|digits| text.starts_with(digits))
                || text.starts_with("0123456789");
        let is_setting = text.contains(char::is_alphabetic)
            && text.contains(|c| "=:".contains(c) && !self.is_known[slot(c)]);
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        if is_ruler || is_setting && (!fits || odd > 1 && 2 * odd > own) || self.is_numbers(line) {
            false
        } else if is_rule(line) {
            // An outer wall that is one too long or short is a faulty row.
            let is_near =
                line.width(self.separator).abs_diff(self.width) == 1 && inner.text.trim().starts_with('*');
            odd == 0 && (fits || is_near || inner.text.contains('|')) || fits && text.starts_with('*')
        } else if has_word(line, &self.is_known) {
            fits && self
                .separator
                .map_or(own >= odd && !text.contains(' '), |_| own >= odd.min(self.width / 2))
        } else if fits {
            own >= odd || odd <= 2 && !has_digit || self.separator.is_some() && own > 0
        } else {
            // A trimmed row may hold little more than a mark.
            4 * odd <= own || odd == 1 && !has_digit && (own > 0 || text == "A" || text == "B")
        }
    }

    pub fn is_sure(&self, line: &Line) -> bool {
        self.fits(line) && self.is_row(line, line)
    }

    /// Whether a line could be a row of some other maze.
    pub fn is_alike(&self, line: &Line) -> bool {
        self.tally(line).0 > 1 && self.is_row(line, line)
    }

    /// Whether a line cannot be among the rows, not even as a faulty one.
    pub fn is_break(&self, line: &Line) -> bool {
        let is_plain =
            line.text.bytes().take(GLANCE).all(|byte| byte.is_ascii() && self.is_known[usize::from(byte)]);
        let (own, odd) = if is_plain { (0, 0) } else { self.tally(line) };
        let is_foreign = || odd > own.max(2) && !(self.fits(line) && own > 1) && !self.is_row(line, line);
        odd > 0 && (self.is_numbers(line) || is_foreign() || own == 0 && has_word(line, &self.is_known))
    }
}
