//! Text, and its lines.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr3, memmem, memrchr3};

use crate::{Error, Result};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// Counted from one.
    pub number: usize,
    pub text: &'a str,
}

/// Text in UTF-8, or in UTF-16 with a byte-order mark, without a terminal's escapes or
/// non-breaking spaces.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if memchr(0, text.as_bytes()).is_some() {
        return Err(Error::unreadable("this is not a maze: it is neither text nor a known kind of picture"));
    }
    let has_escapes = memchr(0x1b, text.as_bytes()).is_some();
    let text = if has_escapes { anstream::adapter::strip_str(&text).to_string().into() } else { text };
    let unbroken = ["\u{a0}", "\u{2007}", "\u{202f}"].into_iter();
    let found: Vec<_> =
        unbroken.filter(|space| memmem::find(text.as_bytes(), space.as_bytes()).is_some()).collect();
    Ok(found.into_iter().fold(text, |text, space| text.replace(space, " ").into()))
}

/// Every line, whichever way it ends.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let ending = if memchr(b'\n', text.as_bytes()).is_some() { b'\n' } else { b'\r' };
    let last = text.bytes().last().filter(|&byte| byte != ending).map(|_| text.len());
    memchr_iter(ending, text.as_bytes()).chain(last).zip(1..).scan(0, |from, (end, number)| {
        Some(Line { number, text: text[std::mem::replace(from, end + 1)..end].trim_end_matches('\r') })
    })
}

/// The text, with a line for each row of a program's list of lists that is on one line.
pub(super) fn unfolded(text: &str) -> Cow<'_, str> {
    let head = &text[..text.char_indices().nth(1 << 12).map_or(text.len(), |(at, _)| at)];
    let joint = ["[]", "{}", "()"].into_iter().find_map(|pair| {
        let (open, close) = pair.split_at(1);
        let (row, rest) = text[head.find(&open.repeat(2))?..].split_once(close)?;
        let gap = rest.split_once(open).filter(|(gap, _)| gap.trim_matches([',', ' ']).is_empty())?.0;
        (row.contains([',', ' ']) && !row.contains('\n')).then(|| format!("{close}{gap}{open}"))
    });
    match joint {
        Some(joint) => {
            text.replace(&joint, &format!("{}\n{}", &joint[..1], &joint[joint.len() - 1..])).into()
        }
        // MATLAB parts the rows with semicolons.
        None if head.split_once('[').is_some_and(|(_, list)| {
            list.split_once("; ").is_some_and(|(row, _)| row.contains(' ') && !row.contains(['\n', ']']))
        }) =>
        {
            text.replace("; ", "\n").into()
        }
        None => text.into(),
    }
}

/// A number, also with a decimal comma or as `0x1F`.
pub(super) fn number(field: &str) -> Option<f64> {
    match field.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok().map(f64::from),
        None => field.parse().or_else(|_| field.replace(',', ".").parse()).ok(),
    }
}

impl<'a> Line<'a> {
    /// A spreadsheet saves an empty row as its separators.
    pub fn is_blank(&self) -> bool {
        !self.text.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric)
            && self.text.chars().all(is_spacing)
    }

    pub fn fault(&self, cause: impl ToString) -> Error {
        Error::unreadable(cause).on_line(self.number)
    }

    /// The fields, without their quotes.
    pub fn fields(&self, separator: char) -> impl Iterator<Item = &'a str> + use<'a> {
        let all = self.text.trim_end_matches(is_spacing).split(separator);
        let fields = all.filter(move |field| separator != ' ' || !field.is_empty()).map(str::trim);
        fields.map(|field| if field.len() > 1 { field.trim_matches(['"', '\'', ' ']) } else { field })
    }

    /// Without a comment or an arrow and its words at its end.
    pub fn without_note(self) -> Self {
        let is_note = |(_, note): &(&str, &str)| note.contains(char::is_alphanumeric);
        let parts = [" //", " <-", " ←"].iter().find_map(|sign| self.text.split_once(sign).filter(is_note));
        Self {
            text: parts.map(|parts| parts.0).filter(|row| !row.trim().is_empty()).unwrap_or(self.text),
            ..self
        }
    }

    /// What is within the brackets or quotes, if the line is a row in a program's list.
    pub fn unwrapped(self) -> Self {
        let is_tail = |tail: &str| {
            let rest = tail.trim_start_matches(|c| is_spacing(c) || "]})+\\".contains(c));
            rest.is_empty() || rest.starts_with("//") || rest.starts_with("# ")
        };
        let bytes = self.text.as_bytes();
        let close = memchr3(b']', b'}', b')', bytes).filter(|&close| is_tail(&self.text[close..]));
        let list =
            close.and_then(|close| Some(&self.text[memrchr3(b'[', b'{', b'(', &bytes[..close])? + 1..close]));
        let text = list.filter(|list| list.trim().contains([',', ' '])).unwrap_or(self.text);
        let quoted = ['"', '\''].into_iter().find_map(|quote| {
            let (head, rest) =
                memchr(quote as u8, text.as_bytes()).map(|at| (&text[..at], &text[at + 1..]))?;
            let (row, tail) = rest.split_once(quote)?;
            let is_head = head.trim().is_empty() || head.trim_end().ends_with(['[', '{', '(', '=', '+']);
            // Some draw a maze's lower corners as apostrophes.
            (is_head && is_tail(tail) && (quote == '"' || !row.starts_with("--"))).then_some(row)
        });
        // A list or a string of many lines may open on its first row, and close on its last.
        let opened = text.starts_with(char::is_alphabetic).then(|| text.split_once(" = ")).flatten();
        let opened = opened.and_then(|(_, rest)| {
            ["\"\"\"", "'''", "`", "["].iter().find_map(|open| rest.strip_prefix(open))
        });
        let closed =
            ["\"\"\"", "'''", "`;", "];"].iter().find_map(|close| text.trim_end().strip_suffix(close));
        let quoted = quoted.map(|row| row.trim_end_matches("\\n"));
        Self { text: opened.or(closed).or(quoted).unwrap_or(text), ..self }
    }
}

pub(super) fn is_spacing(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == ';'
}

pub(crate) fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

/// Which end a character marks by custom: 0 the start, 1 the end.
pub(super) fn usual_mark(character: char) -> Option<usize> {
    ["SPsp", "EGFegf"].iter().position(|marks| marks.contains(character))
}
