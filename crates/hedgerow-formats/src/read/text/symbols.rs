//! The rows of a text as a rectangle of symbols, a byte each, so that every later step is a look-up in a table.

use hedgerow::Cell;

use super::{
    body::Body,
    line::{Line, is_box_drawing, number, usual_mark},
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

impl<'a> Symbols<'a> {
    /// With `halves`, a half block is one block above another.
    pub fn of(body: &Body<'a>, halves: bool) -> Result<Self> {
        let names = (0..128u8).map(|ascii| char::from(ascii).into()).collect();
        let mut all = Self { width: 0, rows: vec![], grid: vec![], present: vec![], counts: [0; 256], names };
        let lines = &body.rows;
        all.grid.reserve(lines.iter().map(|line| line.text.len()).sum());
        let (marks, length) =
            (lines[0].text.split_whitespace().take(1000).count(), lines[0].text.chars().count());
        // Where the floor is spaces too, a few rows can look parted by chance, and so can a row of posts.
        let is_pitch = |&pitch: &usize| {
            let is_parted =
                |line: &Line| line.text.chars().zip((0..pitch).cycle()).all(|(c, nth)| nth == 0 || c == ' ');
            let is_dense = lines.len().min(marks) > 3 && (pitch + 1) * marks > length.min(2000);
            body.separator.map_or(is_dense, |by| by == ' ') && lines.iter().all(is_parted)
        };
        let has_posts = lines[0].text.starts_with(|c| "+|".contains(c) || is_box_drawing(c));
        let pitch = (2..=if has_posts { 2 } else { 8 }).rev().find(is_pitch);
        let (is_spaced, pitch) = (pitch.is_some(), pitch.unwrap_or(1));
        let has =
            |half: &str, line: &Line| memchr::memmem::find(line.text.as_bytes(), half.as_bytes()).is_some();
        let halves =
            halves && lines.iter().any(|line| !line.text.is_ascii() && (has("▀", line) || has("▄", line)));
        let mut recent = [('\0', 0); 256];
        for line in lines {
            let before = all.grid.len();
            let (bytes, separator) = (line.text.as_bytes(), body.separator.or(is_spaced.then_some(' ')));
            match separator {
                None if bytes.is_ascii() => all.grid.extend(bytes),
                Some(by)
                    if all.push_even(bytes, [0, by as u8]) || all.push_even(bytes, [0, by as u8, b' ']) => {}
                Some(by) if !is_spaced => {
                    line.fields(by).try_for_each(|field| all.push_field(field, line))?
                }
                Some(_) => all.push_characters(line.text.chars().step_by(pitch), &mut recent, line)?,
                None => all.push_characters(line.text.chars(), &mut recent, line)?,
            }
            all.grid.resize(all.grid.len().max(before + body.least_width), b' ');
            if halves {
                let (row, [upper, lower, full]) =
                    (all.grid.split_off(before), ["▀", "▄", "█"].map(|name| all.number(name, line)));
                let (pair, full) = ([upper?, lower?], full?);
                for own in pair {
                    let half = |&symbol: &Symbol| {
                        if symbol == own {
                            full
                        } else if pair.contains(&symbol) {
                            b' '
                        } else {
                            symbol
                        }
                    };
                    let half: Vec<_> = row.iter().map(half).collect();
                    all.rows.extend(Some((*line, half.trim_ascii_end().len())).filter(|row| row.1 > 0));
                    all.grid.extend(half.trim_ascii_end());
                }
            } else {
                all.rows.push((*line, all.grid.len() - before));
            }
        }
        all.pad()?;
        // Four tallies let the processor count a run of one symbol without waiting.
        let mut tallies = [[0u32; 256]; 4];
        let (fours, rest) = all.grid.as_chunks::<4>();
        fours.iter().for_each(|four| (0..4).for_each(|nth| tallies[nth][usize::from(four[nth])] += 1));
        rest.iter().for_each(|&symbol| tallies[0][usize::from(symbol)] += 1);
        all.counts = std::array::from_fn(|symbol| tallies.iter().map(|tally| tally[symbol] as usize).sum());
        all.present = (0..=255).filter(|&symbol| all.count(symbol) > 0).collect();
        all.present.sort_by_key(|&symbol| std::cmp::Reverse(all.counts[usize::from(symbol)]));
        Ok(all)
    }

    /// Adds a row at once, if it is single ASCII characters, each followed by the rest of `step`.
    fn push_even<const N: usize>(&mut self, row: &[u8], step: [u8; N]) -> bool {
        let (fields, last) = row.as_chunks::<N>();
        let is_even =
            |field: &[u8; N]| (field[0] != step[1]) & (field[1] == step[1]) & (field[N - 1] == step[N - 1]);
        let is_even = row.is_ascii()
            && matches!(last, [last] if *last != step[1])
            && fields.iter().fold(true, |all, field| all & is_even(field));
        if is_even {
            self.grid.extend(fields.iter().map(|field| field[0]));
            self.grid.extend(last);
        }
        is_even
    }

    /// `recent` holds the symbols of characters, by their last byte.
    fn push_characters(
        &mut self,
        row: impl Iterator<Item = char>,
        recent: &mut [(char, Symbol); 256],
        line: &Line,
    ) -> Result<()> {
        for character in row {
            let (seen, symbol) = &mut recent[character as usize % 256];
            if *seen != character {
                // It follows an emoji, and takes no room.
                if character == '\u{fe0f}' {
                    continue;
                }
                let name = if character.is_whitespace() { ' ' } else { character };
                (*seen, *symbol) = (character, self.number(name.encode_utf8(&mut [0; 4]), line)?);
            }
            self.grid.push(*symbol);
        }
        Ok(())
    }

    fn push_field(&mut self, field: &str, line: &Line) -> Result<()> {
        let is_missing =
            || ["nan", "inf", "infinity", "null", "na"].iter().any(|word| field.eq_ignore_ascii_case(word));
        let symbol = match field.as_bytes() {
            [] => b' ',
            &[ascii] => ascii,
            b"true" | b"True" | b"TRUE" => b'1',
            b"false" | b"False" | b"FALSE" => b'0',
            _ => match number(field) {
                Some(digit) if digit == f64::from((digit as u8).min(9)) => b'0' + digit as u8,
                Some(number) if number.is_finite() => self.number(&number.to_string(), line)?,
                _ if field.chars().nth(1).is_none()
                    || field.chars().all(char::is_alphanumeric) && !is_missing() =>
                {
                    self.number(field, line)?
                }
                _ => return Err(line.fault(format!("{:?} is not a block", format!("{field:.20}")))),
            },
        };
        self.grid.push(symbol);
        Ok(())
    }

    fn number(&mut self, name: &str, line: &Line) -> Result<Symbol> {
        if let &[ascii] = name.as_bytes() {
            return Ok(ascii);
        }
        let nth = (128..self.names.len()).find(|&nth| self.names[nth] == name).unwrap_or_else(|| {
            self.names.push(name.into());
            self.names.len() - 1
        });
        nth.try_into().map_err(|_| line.fault("there are too many different symbols for a maze"))
    }

    /// Puts back the spaces that were trimmed from the ends of rows.
    fn pad(&mut self) -> Result<()> {
        let &(widest, width) =
            self.rows.iter().max_by_key(|row| row.1).ok_or_else(|| Error::unreadable("it is empty"))?;
        check_area(self.rows.len(), width, "characters")?;
        self.width = width.max(1);
        let area = self.rows.len() * self.width;
        if area > (1 << 16).max(32 * self.grid.len()) {
            return Err(widest.fault("this line is far longer than the others"));
        }
        let mut end = self.grid.len();
        self.grid.resize(area, b' ');
        for (y, &(_, length)) in self.rows.iter().enumerate().rev().take(if end < area { area } else { 0 }) {
            end -= length;
            self.grid.copy_within(end..end + length, y * width);
            self.grid[y * width + length..(y + 1) * width].fill(b' ');
        }
        Ok(())
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)]
    }

    /// How many of these characters there are in all.
    pub fn total(&self, is_wanted: impl Fn(char) -> bool) -> usize {
        self.present
            .iter()
            .filter(|&&symbol| is_wanted(self.character(symbol)))
            .map(|&symbol| self.count(symbol))
            .sum()
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        &self.names[usize::from(symbol)]
    }

    pub fn named(&self, name: &str) -> Option<Symbol> {
        self.present.iter().copied().find(|&symbol| self.name(symbol) == name)
    }

    /// Such as `'#', '*'`.
    pub fn listed(&self, symbols: &[Symbol]) -> String {
        let names = symbols
            .iter()
            .map(|&symbol| format!("'{}'", hedgerow::printable(&format!("{:.20}", self.name(symbol)))));
        names.collect::<Vec<_>>().join(", ")
    }

    /// Its character, or the usual one for a word, or NUL for any other code.
    pub fn character(&self, symbol: Symbol) -> char {
        let words =
            [("wall", '#'), ("start", 'S'), ("end", 'E'), ("exit", 'E'), ("goal", 'G'), ("finish", 'F')];
        let word =
            || words.iter().find(|word| word.0.eq_ignore_ascii_case(self.name(symbol))).map(|word| word.1);
        self.name(symbol).parse().ok().or_else(word).unwrap_or('\0')
    }

    /// Which end a symbol marks by custom. Marks are few: a common `P` is a path, and `F` is floor.
    pub fn usual_mark(&self, symbol: Symbol) -> Option<usize> {
        let is_rare = self.count(symbol) <= 4.max(self.grid.len() / 8);
        usual_mark(self.character(symbol)).filter(|_| is_rare && !self.is_in_alphabet(symbol))
    }

    /// Whether it is a letter among so many of its case that it has no meaning by custom.
    pub fn is_in_alphabet(&self, symbol: Symbol) -> bool {
        [b'a'..=b'z', b'A'..=b'Z']
            .into_iter()
            .any(|letters| letters.contains(&symbol) && letters.filter(|&c| self.count(c) > 0).count() > 8)
    }

    /// A value for each symbol that occurs.
    pub fn table<T: Copy + Default>(&self, value: impl Fn(Symbol) -> T) -> [T; 256] {
        let mut table = [T::default(); 256];
        self.present.iter().for_each(|&symbol| table[usize::from(symbol)] = value(symbol));
        table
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
        let parts = (0..).step_by(512).zip(self.grid.chunks(512));
        let having = parts.filter(|(_, part)| symbols.iter().any(|symbol| part.contains(symbol)));
        having
            .flat_map(|(first, part)| (first..).zip(part))
            .filter(|at| symbols.contains(at.1))
            .map(|at| at.0)
            .collect()
    }
}
