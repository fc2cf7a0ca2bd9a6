//! The rows of a text as a rectangle of symbols, a byte each, so that every later step is a look-up in a table.

use std::{borrow::Cow, mem::replace};

use hedgerow::Cell;

use super::{
    body::Body,
    line::{Line, is_box_drawing, number, shows, usual_mark},
};
use crate::{
    Error, Result,
    read::{check_area, raster::Raster},
};

/// An ASCII character, or from 128 the number of any other character or longer code.
pub(super) type Symbol = u8;

pub(super) struct Symbols<'a> {
    pub width: usize,
    /// Each row's line, and its width before it was padded with spaces.
    pub rows: Vec<(Line<'a>, usize)>,
    pub grid: Vec<Symbol>,
    /// Those that occur, the commonest first.
    pub present: Vec<Symbol>,
    counts: [usize; 256],
    names: Vec<String>,
}

/// Gives characters and fields their symbols.
struct Names {
    all: Vec<String>,
    /// The symbols of characters, by their last byte.
    recent: [(char, Symbol); 256],
    /// For each byte of a drawing, by itself and the byte before: a symbol, and the flags below.
    by_bytes: Box<[[u8; 2]; 1 << 16]>,
}

/// The byte ends a character.
const ENDS: u8 = 1;
/// The pair of bytes has been met.
const KNOWN: u8 = 2;

/// Each byte, with the one before it as the high byte.
fn byte_pairs(text: &str) -> impl Iterator<Item = usize> {
    text.bytes().scan(0, |before, byte| Some(usize::from(replace(before, byte)) << 8 | usize::from(byte)))
}

/// Writes the symbols of `text` and gives their number, if each of its pairs of bytes is known.
fn translate(text: &str, by_bytes: &[[u8; 2]; 1 << 16], row: &mut [Symbol]) -> Option<usize> {
    let (mut length, mut shared) = (0, KNOWN);
    for pair in byte_pairs(text) {
        let [symbol, flags] = by_bytes[pair];
        row[length] = symbol;
        length += usize::from(flags & ENDS);
        shared &= flags;
    }
    (shared == KNOWN).then_some(length)
}

impl Names {
    fn of_row<'a>(
        &mut self,
        line: Line<'a>,
        separator: Option<char>,
        pitch: usize,
    ) -> Result<Cow<'a, [Symbol]>> {
        let (bytes, separator) = (line.text.as_bytes(), separator.or((pitch > 1).then_some(' ')));
        if separator.is_none() && bytes.is_ascii() {
            return Ok(bytes.into());
        } else if let Some(row) = separator
            .and_then(|by| evenly(bytes, [0, by as u8]).or_else(|| evenly(bytes, [0, by as u8, b' '])))
        {
            return Ok(row.into());
        } else if let (Some(by), 1) = (separator, pitch) {
            return line.fields(by).map(|field| self.of_field(field, &line)).collect();
        }
        let is_drawing = bytes.iter().fold(pitch == 1, |all, &byte| all & ((byte < 0xc0) | (byte == 0xe2)));
        if is_drawing {
            return self.of_drawing(line).map(Cow::Owned);
        }
        let unspaced: Option<String> = (pitch > 1).then(|| line.text.chars().step_by(pitch).collect());
        let mut row = Vec::with_capacity(line.text.chars().count());
        // U+FE0F follows an emoji, and takes no room.
        for character in unspaced.as_deref().unwrap_or(line.text).chars().filter(|&c| c != '\u{fe0f}') {
            let slot = character as usize % 256;
            if self.recent[slot].0 != character {
                self.recent[slot] = (character, self.of_character(character, &line)?);
            }
            row.push(self.recent[slot].1);
        }
        Ok(row.into())
    }

    /// A row of ASCII and U+2000 to U+2FFF, such as box drawing, with no branch on a character's length.
    fn of_drawing(&mut self, line: Line) -> Result<Vec<Symbol>> {
        let mut row = vec![0; line.text.len()];
        if let Some(length) = translate(line.text, &self.by_bytes, &mut row) {
            return Ok(row[..length].to_vec());
        }
        for (at, pair) in byte_pairs(line.text).enumerate() {
            if self.by_bytes[pair][1] == 0 {
                self.by_bytes[pair] = match line.text.get(..=at).and_then(|text| text.chars().next_back()) {
                    Some(ended) => [self.of_character(ended, &line)?, KNOWN | ENDS],
                    None => [0, KNOWN],
                };
            }
        }
        self.of_drawing(line)
    }

    fn of_character(&mut self, character: char, line: &Line) -> Result<Symbol> {
        self.of_name(&if character.is_whitespace() { ' ' } else { character }.to_string(), line)
    }

    fn of_field(&mut self, field: &str, line: &Line) -> Result<Symbol> {
        let is_missing = || ["nan", "inf", "infinity", "null", "na"].contains(&&field.to_lowercase()[..]);
        let is_word =
            || field.chars().nth(1).is_none() || field.chars().all(char::is_alphanumeric) && !is_missing();
        match field.as_bytes() {
            [] => Ok(b' '),
            &[ascii] => Ok(ascii),
            b"true" | b"True" | b"TRUE" => Ok(b'1'),
            b"false" | b"False" | b"FALSE" => Ok(b'0'),
            _ => match number(field) {
                Some(digit) if digit == f64::from((digit as u8).min(9)) => Ok(b'0' + digit as u8),
                Some(number) if number.is_finite() => self.of_name(&number.to_string(), line),
                _ if is_word() => self.of_name(field, line),
                _ => Err(line.fault(format!("{:?} is not a block", format!("{field:.20}")))),
            },
        }
    }

    fn of_name(&mut self, name: &str, line: &Line) -> Result<Symbol> {
        let from = if name.len() == 1 { name.as_bytes()[0].into() } else { 128 };
        let nth = (from..self.all.len()).find(|&nth| self.all[nth] == name).unwrap_or_else(|| {
            self.all.push(name.into());
            self.all.len() - 1
        });
        nth.try_into().map_err(|_| line.fault("there are too many different symbols for a maze"))
    }
}

/// A whole row at once, if it is single ASCII characters, each followed by the rest of `step`.
fn evenly<const N: usize>(row: &[u8], step: [u8; N]) -> Option<Vec<Symbol>> {
    let (fields, &[last]) = row.as_chunks::<N>() else { return None };
    let is_even =
        |field: &[u8; N]| (field[0] != step[1]) & (field[1] == step[1]) & (field[N - 1] == step[N - 1]);
    let is_even =
        row.is_ascii() && last != step[1] && fields.iter().fold(true, |all, field| all & is_even(field));
    is_even.then(|| fields.iter().map(|field| field[0]).chain([last]).collect())
}

/// How far apart the blocks are, if spaces part them evenly; otherwise 1.
fn pitch(Body { rows, separator, .. }: &Body) -> usize {
    let (marks, length) = (rows[0].text.split_whitespace().take(1000).count(), rows[0].width(None));
    // Where the floor is spaces too, a few rows can look parted by chance, and so can a row of posts.
    let is_pitch = |&pitch: &usize| {
        let is_parted = |row: &Line| {
            pitch == 2 && evenly(row.text.as_bytes(), [0, b' ']).is_some()
                || row.text.chars().zip((0..pitch).cycle()).all(|(c, nth)| nth == 0 || c == ' ')
        };
        let is_dense = rows.len().min(marks) > 3 && (pitch + 1) * marks > length.min(2000);
        separator.map_or(is_dense, |by| by == ' ') && rows.iter().all(is_parted)
    };
    let has_posts = rows[0].text.starts_with(|c| "+|".contains(c) || is_box_drawing(c));
    (2..=if has_posts { 2 } else { 8 }).rev().find(is_pitch).unwrap_or(1)
}

impl<'a> Symbols<'a> {
    /// With `halves`, a half block is one block above another.
    pub fn of(body: &Body<'a>, halves: bool) -> Result<Self> {
        let all = (0..128u8).map(|ascii| char::from(ascii).into()).collect();
        let by_bytes = vec![[0; 2]; 1 << 16].try_into().expect("it has that length");
        let mut names = Names { all, recent: [('\0', 0); 256], by_bytes };
        let halves = halves && body.rows.iter().take(64).any(|row| shows(row.text, &["▀", "▄"]));
        let (pitch, mut rows) = (pitch(body), Vec::new());
        for &line in &body.rows {
            let row = names.of_row(line, body.separator, pitch)?;
            if !halves {
                rows.push((line, row));
                continue;
            }
            let [upper, lower, full] = ["▀", "▄", "█"].map(|name| names.of_name(name, &line));
            let (upper, lower, full) = (upper?, lower?, full?);
            for [own, other] in [[upper, lower], [lower, upper]] {
                let swaps = [(other, b' '), (own, full)];
                let half = |at: &Symbol| swaps.iter().find(|swap| swap.0 == *at).map_or(*at, |swap| swap.1);
                let half = row.iter().map(half).collect::<Vec<_>>().trim_ascii_end().to_vec();
                rows.extend((!half.is_empty()).then_some((line, half.into())));
            }
        }
        // Empty fields in quotes are padding if they follow every row, and no others are empty.
        let filled = rows.first().map_or(0, |row| row.1.trim_ascii_end().len());
        let is_padded = |row: &[Symbol]| {
            row.len() > filled && row.trim_ascii_end().len() == filled && !row[..filled].contains(&b' ')
        };
        if rows.iter().all(|row| is_padded(&row.1)) {
            rows.iter_mut().for_each(|row| row.1 = row.1.trim_ascii_end().to_vec().into());
        }
        let widest =
            rows.iter().max_by_key(|row| row.1.len()).ok_or_else(|| Error::unreadable("it is empty"))?;
        let width = widest.1.len().max(body.least_width).max(1);
        check_area(rows.len(), width, "characters")?;
        let length = |row: &[Symbol]| row.len().max(body.least_width);
        if rows.len() * width > (1 << 16).max(32 * rows.iter().map(|row| length(&row.1)).sum::<usize>()) {
            return Err(widest.0.fault("this line is far longer than the others"));
        }
        // Spaces that were trimmed from the ends of rows are put back.
        let mut grid = vec![b' '; rows.len() * width];
        grid.chunks_mut(width)
            .zip(&rows)
            .for_each(|(padded, (_, row))| padded[..row.len()].copy_from_slice(row));
        let (rows, counts) = (rows.iter().map(|(line, row)| (*line, length(row))).collect(), tally(&grid));
        let mut present: Vec<_> = (0..=255).filter(|&symbol| counts[usize::from(symbol)] > 0).collect();
        present.sort_by_key(|&symbol| std::cmp::Reverse(counts[usize::from(symbol)]));
        Ok(Self { width, rows, grid, present, counts, names: names.all })
    }

    /// Whether there is a blank line above a row that is not the first.
    pub fn is_parted(&self, y: usize) -> bool {
        self.rows[y].0.number > self.rows[y - 1].0.number + 1
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)]
    }

    /// Those that occur and are wanted, the commonest first.
    pub fn having(&self, is_wanted: impl Fn(Symbol) -> bool) -> Vec<Symbol> {
        self.present.iter().copied().filter(|&symbol| is_wanted(symbol)).collect()
    }

    pub fn total(&self, some: &[Symbol]) -> usize {
        some.iter().map(|&symbol| self.count(symbol)).sum()
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        &self.names[usize::from(symbol)]
    }

    pub fn named(&self, name: &str) -> Option<Symbol> {
        self.having(|symbol| self.name(symbol) == name).pop()
    }

    /// Such as `'#', '*'`.
    pub fn listed(&self, symbols: &[Symbol]) -> String {
        let quoted =
            |&symbol: &Symbol| format!("'{}'", hedgerow::printable(&format!("{:.20}", self.name(symbol))));
        symbols.iter().map(quoted).collect::<Vec<_>>().join(", ")
    }

    /// Its character, or the usual one for a word, or NUL for any other code.
    pub fn character(&self, symbol: Symbol) -> char {
        self.name(symbol).parse().unwrap_or_else(|_| match &self.name(symbol).to_lowercase()[..] {
            "wall" => '#',
            word @ ("start" | "end" | "exit" | "goal" | "finish") => {
                word.as_bytes()[0].to_ascii_uppercase().into()
            }
            _ => '\0',
        })
    }

    /// Which end a symbol marks by custom. Marks are few: a common `P` is a path, and `F` is floor.
    pub fn usual_mark(&self, symbol: Symbol) -> Option<usize> {
        let is_rare = self.count(symbol) <= 4.max(self.grid.len() / 8);
        usual_mark(self.character(symbol)).filter(|_| is_rare && !self.is_in_alphabet(symbol))
    }

    /// A bit for each end that a symbol probably marks: by custom, or as one of just enough that occur once.
    pub fn likely_ends(&self) -> [u8; 256] {
        let mut ends = self.table(|symbol| self.usual_mark(symbol).map_or(0, |end| 1 << end));
        let lacking: Vec<_> = [1, 2].into_iter().filter(|end| !ends.contains(end)).collect();
        let lone = self.having(|symbol| self.count(symbol) == 1 && ends[usize::from(symbol)] == 0);
        if lone.len() == lacking.len() {
            lone.into_iter().zip(lacking).for_each(|(symbol, end)| ends[usize::from(symbol)] = end);
        }
        ends
    }

    /// Whether it is a letter among so many of its case that it has no meaning by custom.
    pub fn is_in_alphabet(&self, symbol: Symbol) -> bool {
        let is_kin = |other: Symbol| {
            other.is_ascii_alphabetic() && other.is_ascii_lowercase() == symbol.is_ascii_lowercase()
        };
        symbol.is_ascii_alphabetic() && self.having(is_kin).len() > 8
    }

    /// A value for each symbol that occurs.
    pub fn table<T: Copy + Default>(&self, value: impl Fn(Symbol) -> T) -> [T; 256] {
        std::array::from_fn(
            |symbol| if self.counts[symbol] > 0 { value(symbol as Symbol) } else { T::default() },
        )
    }

    /// The grid, with each symbol looked up in a [`table`](Self::table).
    pub fn map<T: Copy>(&self, table: &[T; 256]) -> Vec<T> {
        self.grid.iter().map(|&symbol| table[usize::from(symbol)]).collect()
    }

    pub fn raster(&self, walls: &[Symbol]) -> Raster {
        let mut is_wall = vec![false; self.grid.len()];
        for &wall in walls {
            is_wall.iter_mut().zip(&self.grid).for_each(|(is_wall, &symbol)| *is_wall |= symbol == wall);
        }
        Raster { width: self.width, height: self.rows.len(), walls: is_wall }
    }

    /// Where these symbols are, in reading order.
    pub fn places(&self, symbols: &[Symbol]) -> Vec<Cell> {
        let each = symbols
            .iter()
            .flat_map(|&symbol| memchr::memchr_iter(symbol, &self.grid).take(self.count(symbol)));
        let mut places: Vec<_> = each.map(|at| at as Cell).collect();
        places.sort();
        places
    }
}

fn tally(grid: &[Symbol]) -> [usize; 256] {
    // Four tallies let the processor count a run of one symbol without waiting.
    let (mut tallies, (fours, rest)) = ([[0u32; 256]; 4], grid.as_chunks::<4>());
    fours.iter().for_each(|four| (0..4).for_each(|nth| tallies[nth][usize::from(four[nth])] += 1));
    rest.iter().for_each(|&symbol| tallies[0][usize::from(symbol)] += 1);
    std::array::from_fn(|symbol| tallies.iter().map(|tally| tally[symbol] as usize).sum())
}
