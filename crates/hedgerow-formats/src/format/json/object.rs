//! A JSON object, whose tables of numbers are written by the million: serde would be most of the work.

use std::io::{self, BufWriter, Write};

use hedgerow::{Cell, Point, Position};
use once_cell::race::OnceBox;
use serde::Serialize;

/// The text of a table goes out in blocks of about this size.
const BLOCK: usize = 1 << 16;
/// Room for a row. A byte counts what is used of it, so no index needs a check.
const ROW: usize = 256 + 16;

pub(super) struct Object<'a> {
    out: BufWriter<&'a mut dyn Write>,
    before_name: &'static str,
    block: Vec<u8>,
}

impl<'a> Object<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out: BufWriter::with_capacity(BLOCK, out), before_name: "{", block: vec![0; BLOCK + ROW] }
    }

    fn name(&mut self, name: &str) -> io::Result<()> {
        write!(self.out, "{}\"{name}\":", std::mem::replace(&mut self.before_name, ","))
    }

    pub fn entry(&mut self, name: &str, value: &(impl Serialize + ?Sized)) -> io::Result<()> {
        self.name(name)?;
        Ok(serde_json::to_writer(&mut self.out, value)?)
    }

    /// An entry that is a list of lists of numbers.
    pub fn table(&mut self, name: &str, mut rows: impl Iterator<Item: Row>) -> io::Result<()> {
        self.name(name)?;
        let (block, out, fours) = (&mut self.block[..], &mut self.out, fours());
        block[0] = b'[';
        let end = rows.try_fold(1, |mut end, row| {
            if end >= BLOCK {
                out.write_all(&block[..std::mem::take(&mut end)])?;
            }
            let bytes = block[end..].first_chunk_mut().expect("a block has room for a row");
            bytes[0] = b'[';
            let mut text = Text { bytes, len: 1, fours };
            row.put(&mut text);
            let len = usize::from(text.len);
            (bytes[len - 1], bytes[len]) = (b']', b',');
            io::Result::Ok(end + len + 1)
        })?;
        let last = 1.max(end - 1);
        block[last] = b']';
        self.out.write_all(&block[..=last])
    }

    pub fn end(mut self) -> io::Result<()> {
        self.out.write_all(b"}\n")?;
        self.out.flush()
    }
}

pub(super) trait Row {
    /// Writes its numbers, each with a comma after it.
    fn put(self, text: &mut Text);
}

impl Row for [Cell; 2] {
    #[inline(always)]
    fn put(self, text: &mut Text) {
        text.whole(self[0], b',');
        text.whole(self[1], b',');
    }
}

impl Row for Position {
    #[inline(always)]
    fn put(self, text: &mut Text) {
        if let Some(level) = self.level {
            text.whole(level, b',');
        }
        [self.row, self.col].put(text);
    }
}

impl Row for Point {
    #[inline(always)]
    fn put(self, text: &mut Text) {
        text.coordinate(self[0]);
        text.coordinate(self[1]);
    }
}

/// The four digits of each number below 10,000, a byte each, with the first lowest.
type Fours = [u32; 10_000];

fn fours() -> &'static Fours {
    static FOURS: OnceBox<Fours> = OnceBox::new();
    FOURS.get_or_init(|| {
        let mut fours = Box::new([0; 10_000]);
        (1..fours.len())
            .for_each(|number| fours[number] = fours[number / 10] >> 8 | (number as u32 % 10) << 24);
        fours
    })
}

/// The text of one row.
pub(super) struct Text<'a> {
    bytes: &'a mut [u8; ROW],
    len: u8,
    fours: &'a Fours,
}

impl Text<'_> {
    /// With one to four decimals. No coordinate is negative, or as great as 2^32.
    #[inline(always)]
    fn coordinate(&mut self, coordinate: f64) {
        let rounded = (coordinate * 1e4 + 0.5) as i64 as u64;
        self.whole((rounded / 10_000) as u32, b'.');
        match rounded % 10_000 {
            5000 => self.padded(5, 1, b','),
            part => {
                let decimals = self.four(part);
                self.digits(decimals, (decimals | 1).ilog2() / 8 + 1, b',');
            }
        }
    }

    /// Neighbouring rows have numbers of one length, so a branch for each length is foreseen.
    #[inline(always)]
    fn whole(&mut self, number: u32, after: u8) {
        match u64::from(number) {
            number @ ..10 => self.padded(number, 1, after),
            number @ ..100 => self.padded(number, 2, after),
            number @ ..1000 => self.padded(number, 3, after),
            number @ ..10_000 => self.padded(number, 4, after),
            number @ ..100_000 => self.padded(number, 5, after),
            number @ ..1_000_000 => self.padded(number, 6, after),
            number @ ..10_000_000 => self.padded(number, 7, after),
            number @ ..100_000_000 => self.padded(number, 8, after),
            number => {
                self.padded(number / 100_000_000, number.ilog10() - 7, after);
                self.len -= 1;
                self.padded(number % 100_000_000, 8, after);
            }
        }
    }

    /// A number in `count` digits, which is at most eight.
    #[inline(always)]
    fn padded(&mut self, number: u64, count: u32, after: u8) {
        let eight = match count {
            ..=4 => self.four(number) << 32,
            _ => self.four(number / 10_000) | self.four(number % 10_000) << 32,
        };
        self.digits(eight >> (8 * (8 - count)), count, after);
    }

    #[inline(always)]
    fn four(&self, number: u64) -> u64 {
        self.fours[number as usize].into()
    }

    /// All eight bytes are stored, however few count, since a copy of a varying length is slow.
    #[inline(always)]
    fn digits(&mut self, digits: u64, count: u32, after: u8) {
        let text = digits | u64::from_le_bytes([b'0'; 8]);
        *self.bytes[self.len.into()..].first_chunk_mut().expect("a row has room") = text.to_le_bytes();
        self.len += count as u8 + 1;
        self.bytes[usize::from(self.len - 1)] = after;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_as_serde<R: Row + Copy>(rows: &[R], expected: impl Serialize) {
        let mut text = Vec::new();
        let mut object = Object::new(&mut text);
        object.table("rows", rows.iter().copied()).unwrap();
        object.end().unwrap();
        assert!(String::from_utf8(text).unwrap() == format!("{}\n", serde_json::json!({ "rows": expected })));
    }

    #[test]
    fn tables_are_written_as_serde_writes_them() {
        let powers = (0..10).map(|power| 10u32.pow(power)).flat_map(|power| [power - 1, power, power + 1]);
        let numbers: Vec<u32> = (0..10_000).map(|nth| 10_001 * nth).chain(powers).chain([u32::MAX]).collect();
        let pairs: Vec<_> = numbers.iter().map(|&number| [number, !number]).collect();
        for count in [0, 1, pairs.len()] {
            assert_as_serde(&pairs[..count], &pairs[..count]);
        }
        let positions: Vec<_> = pairs.iter().map(|&[a, b]| Position::new(a, b).on_level(b)).collect();
        assert_as_serde(&positions, &positions);
        let point = |&number: &u32| [f64::from(number) * 0.649_519, f64::from(number) / 1e4];
        let points: Vec<_> = numbers.iter().map(point).collect();
        let rounded: Vec<_> =
            points.iter().map(|point| point.map(|part| (part * 1e4).round() / 1e4)).collect();
        assert_as_serde(&points, rounded);
    }
}
