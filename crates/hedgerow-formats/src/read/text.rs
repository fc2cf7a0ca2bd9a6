//! Text, and its lines.

use std::borrow::Cow;

use super::unreadable;
use crate::Result;

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Counted from one.
    pub number: usize,
    pub text: &'a str,
}

/// Text in UTF-8, or in UTF-16 with a byte-order mark, without a terminal's escapes.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(unreadable(
            "this is not a maze: it is neither text nor a picture of a kind that is read",
        ));
    }
    Ok(if text.contains('\x1b') { anstream::adapter::strip_str(&text).to_string().into() } else { text })
}

/// Every line, whichever way it ends.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    text.split_terminator(ending)
        .zip(1..)
        .map(|(text, number)| Line { number, text: text.trim_end_matches('\r') })
}

/// Which end a character marks: 0 the start, 1 the end.
pub(super) fn mark(character: char) -> Option<usize> {
    match character.to_ascii_uppercase() {
        'S' | 'P' => Some(0),
        'E' | 'G' | 'F' => Some(1),
        _ => None,
    }
}

impl Line<'_> {
    /// A spreadsheet saves an empty row as its separators.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || c == ',' || c == ';')
    }
}
