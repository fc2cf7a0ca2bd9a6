//! Small lettering that changes from frame to frame. Each letter is painted once, and then copied.

use std::collections::HashMap;

use tiny_skia::{FillRule, Mask, Transform};

use super::{
    inks::Inks,
    screen::{Area, Screen},
};
use crate::writing::font::Lettering;

/// Less cover than this leaves a pixel as it is.
const FAINT: u8 = 31;

pub(super) struct Typeface {
    /// The height of a line, in pixels.
    pub line: usize,
    /// How much of each pixel a letter covers, in rows as wide as its advance.
    letters: HashMap<char, Vec<u8>>,
}

impl Typeface {
    pub fn new(line: usize) -> Self {
        Self { line, letters: HashMap::new() }
    }

    fn letter(&mut self, letter: char) -> &[u8] {
        let (line, size) = (self.line, 0.7 * self.line as f32);
        let paint = || {
            // A space alone is no line of text.
            let lettering = Lettering::new("legend", &letter.to_string()).ok()?;
            let mut mask = Mask::new((lettering.width as f32 * size).round() as u32, line as u32)?;
            let path = lettering.centred([mask.width() as f32 / 2.0, (0.75 * line as f32).round()], size)?;
            mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
            Some(mask.take())
        };
        self.letters.entry(letter).or_insert_with(|| paint().unwrap_or_else(|| vec![0; line / 4 * line]))
    }

    pub fn width(&mut self, text: &str) -> usize {
        text.chars().map(|letter| self.letter(letter).len()).sum::<usize>() / self.line
    }

    /// Breaks a text into lines, between words.
    pub fn wrap(&mut self, text: &str, width: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut().map(|line| (format!("{line} {word}"), line)) {
                Some((longer, line)) if self.width(&longer) <= width => *line = longer,
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// Replaces what is in an area with as much of a text as fits.
    pub fn write(&mut self, screen: &mut Screen, inks: &Inks, [cols, rows]: Area, text: &str) {
        screen.fill([cols.clone(), rows.clone()], inks.shade(0));
        let line = self.line;
        let lines = if rows.len() > line { self.wrap(text, cols.len()) } else { vec![text.into()] };
        for (top, text) in rows.step_by(line).zip(lines) {
            self.overlay(screen, [cols.clone(), top..top + line], &text, |cover| inks.shade(cover));
        }
    }

    /// Paints one line over what is there, with the ink for each share of a pixel that is covered.
    pub fn overlay(&mut self, screen: &mut Screen, [cols, rows]: Area, text: &str, ink: impl Fn(u8) -> u8) {
        let (line, mut left) = (self.line, cols.start);
        for letter in text.chars() {
            let covers = self.letter(letter);
            let width = covers.len() / line;
            if left + width > cols.end {
                break;
            }
            for (y, covers) in rows.clone().zip(covers.chunks(width.max(1))) {
                let row = screen.pixels[y * screen.size[0] + left..].iter_mut().zip(covers);
                row.filter(|(_, cover)| **cover > FAINT).for_each(|(pixel, &cover)| *pixel = ink(cover));
            }
            left += width;
        }
    }
}
