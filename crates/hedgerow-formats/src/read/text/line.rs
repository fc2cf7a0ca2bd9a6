//! Text, and its lines.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr3, memrchr3};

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
    Ok(unbroken
        .fold(text, |text, space| if text.contains(space) { text.replace(space, " ").into() } else { text }))
}

/// Every line, whichever way it ends.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let ending = if memchr(b'\n', text.as_bytes()).is_some() { b'\n' } else { b'\r' };
    let last = text.bytes().last().filter(|&byte| byte != ending).map(|_| text.len());
    memchr_iter(ending, text.as_bytes()).chain(last).zip(1..).scan(0, |from, (end, number)| {
        Some(Line { number, text: text[std::mem::replace(from, end + 1)..end].trim_end_matches('\r') })
    })
}

impl<'a> Line<'a> {
    /// A spreadsheet saves an empty row as its separators.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_spacing)
    }

    pub fn fault(&self, cause: impl ToString) -> Error {
        Error::unreadable(cause).on_line(self.number)
    }

    /// The fields, without their quotes.
    pub fn fields(&self, separator: char) -> impl Iterator<Item = &'a str> + use<'a> {
        let all = self.text.trim_end_matches(is_spacing).split(separator);
        let fields = all.filter(move |field| separator != ' ' || !field.is_empty()).map(str::trim);
        fields.map(|field| if field.len() > 1 { field.trim_matches(['"', '\'']) } else { field })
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
        Self { text: quoted.map_or(text, |row| row.trim_end_matches("\\n")), ..self }
    }
}

pub(super) fn is_spacing(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == ';'
}

pub(super) fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

/// Which end a character marks by custom: 0 the start, 1 the end.
pub(super) fn usual_mark(character: char) -> Option<usize> {
    ["SPsp", "EGFegf"].iter().position(|marks| marks.contains(character))
}
