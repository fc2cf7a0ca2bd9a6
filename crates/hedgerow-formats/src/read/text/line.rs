//! Text, and its lines.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr3, memmem};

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
    // All that is looked for below begins in one of these ways. Compact JSON, which may be long, has none of it.
    if text.starts_with("{\"")
        || memchr3(0, 0x1b, 0xc2, text.as_bytes()).is_none()
            && memmem::find(text.as_bytes(), b"\xe2\x80").is_none()
    {
        return Ok(text);
    } else if has(&text, "\0") {
        return Err(Error::unreadable("this is not a maze: it is neither text nor a known kind of picture"));
    }
    let text = if has(&text, "\x1b") { anstream::adapter::strip_str(&text).to_string().into() } else { text };
    let unbroken = ["\u{a0}", "\u{2007}", "\u{202f}"].into_iter();
    Ok(unbroken
        .fold(text, |text, space| if has(&text, space) { text.replace(space, " ").into() } else { text }))
}

/// As `str::contains`, and several times as fast on a long text.
pub(super) fn has(text: &str, part: &str) -> bool {
    memmem::find(text.as_bytes(), part.as_bytes()).is_some()
}

/// Whether one of `signs` is near the beginning or the end, where a long text shows its style.
pub(super) fn shows(text: &str, signs: &[&str]) -> bool {
    let (bytes, near) = (text.as_bytes(), text.len().min(1 << 18));
    let is_in = |part: &[u8]| signs.iter().any(|sign| memmem::find(part, sign.as_bytes()).is_some());
    is_in(&bytes[..near]) || is_in(&bytes[near.max(bytes.len() - near)..])
}

/// Every line, whichever way it ends.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let ending = if memchr(b'\n', text.as_bytes()).is_some() { b'\n' } else { b'\r' };
    let last = text.bytes().last().filter(|&byte| byte != ending).map(|_| text.len());
    memchr_iter(ending, text.as_bytes()).chain(last).zip(1..).scan(0, |from, (end, number)| {
        Some(Line { number, text: text[std::mem::replace(from, end + 1)..end].trim_end_matches('\r') })
    })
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
        self.text.chars().all(is_spacing)
    }

    /// In characters, or in fields, without the spaces at its end.
    pub fn width(&self, separator: Option<char>) -> usize {
        separator.map_or_else(|| self.text.trim_end().chars().count(), |by| self.fields(by).count())
    }

    pub fn fault(&self, cause: impl ToString) -> Error {
        Error::unreadable(cause).on_line(self.number)
    }

    pub fn second_maze(&self) -> Error {
        self.fault("a second maze begins here").remedy("keep each in a file of its own")
    }

    /// The fields, without their quotes.
    pub fn fields(&self, separator: char) -> impl Iterator<Item = &'a str> + use<'a> {
        let parts = move |c: char| c == separator || separator == ' ' && c == '\t';
        let all = self.text.trim_end_matches(is_spacing).split(parts);
        let fields = all.filter(move |field| separator != ' ' || !field.is_empty()).map(str::trim);
        fields.map(|field| if field.len() > 1 { field.trim_matches(['"', '\'', ' ']) } else { field })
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
