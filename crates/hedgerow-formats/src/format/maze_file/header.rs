//! The header of a `.maze` file: the shape, the size and the ends, with a checksum.

use std::io::Read;

use hedgerow::{Grid, MAX_SIDE, Shape};

use super::{body, damaged, little_endian};
use crate::{Error, Result, writing::checksum::crc32};

/// The first bytes of every `.maze` file.
pub const MAGIC: [u8; 8] = *b"\x89HEDGE\r\n";
const VERSION: u16 = 1;
const NO_CELL: u64 = u64::MAX;

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub shape: Shape,
    pub levels: u32,
    pub rows: u32,
    pub cols: u32,
    /// The start and the end, as cell numbers.
    pub ends: [Option<u64>; 2],
    pub extras_bytes: u64,
}

impl Header {
    pub const BYTES: usize = 60;

    pub fn encode(&self) -> Vec<u8> {
        let shape = self.shape.facts().code;
        let mut bytes =
            [&MAGIC[..], &VERSION.to_le_bytes(), &shape.to_le_bytes(), &self.levels.to_le_bytes()].concat();
        let [start, end] = self.ends.map(|cell| cell.unwrap_or(NO_CELL));
        let numbers = [self.rows.into(), self.cols.into(), start, end, self.extras_bytes];
        bytes.extend(numbers.into_iter().flat_map(u64::to_le_bytes));
        bytes.extend(crc32(0, &bytes).to_le_bytes());
        bytes
    }

    pub fn read(from: &mut impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        from.take(Self::BYTES as u64).read_to_end(&mut bytes)?;
        if !bytes.starts_with(&MAGIC) {
            return Err(Error::unreadable("this is not a Hedgerow maze file"));
        }
        if bytes.len() < Self::BYTES {
            return Err(damaged("it ends within its header"));
        }
        let number = |at: usize, width: usize| little_endian(&bytes[at..at + width]);
        if number(56, 4) != u64::from(crc32(0, &bytes[..56])) {
            return Err(damaged("its header fails its checksum"));
        }
        let shape = Shape::ALL
            .iter()
            .find(|shape| u64::from(shape.facts().code) == number(10, 2))
            .filter(|_| number(8, 2) == u64::from(VERSION));
        let shape =
            *shape.ok_or_else(|| Error::unreadable("this maze file is from a later version of Hedgerow"))?;
        let counts = [number(12, 4), number(16, 8), number(24, 8)];
        if !counts.iter().all(|count| (1..=MAX_SIDE).contains(count)) {
            return Err(damaged("its size is impossible"));
        }
        let [levels, rows, cols] = counts.map(|count| count as u32);
        let ends = [32, 40].map(|at| Some(number(at, 8)).filter(|&cell| cell != NO_CELL));
        Ok(Self { shape, levels, rows, cols, ends, extras_bytes: number(48, 8) })
    }

    /// Blocks start their checksums from this, so that one from another file does not pass.
    pub fn checksum(&self) -> u32 {
        crc32(0, &self.encode()[..56])
    }

    pub fn wall_bytes(&self) -> Result<u64> {
        let (rows, cols, levels) = (self.rows.into(), self.cols.into(), self.levels.into());
        if self.shape == Shape::Square && levels == 1 {
            return Ok(u64::div_ceil(rows * cols, 4));
        }
        Ok(Grid::new(self.shape, rows, cols, levels).map_err(damaged)?.walls().div_ceil(8) as u64)
    }

    pub fn body_bytes(&self) -> Result<u64> {
        let body = self.wall_bytes()?.checked_add(self.extras_bytes).filter(|&body| body < 1 << 62);
        body.ok_or_else(|| damaged("its size is impossible"))
    }

    pub fn file_bytes(&self) -> Result<u64> {
        self.body_bytes().map(|body| Self::BYTES as u64 + body + 4 * body.div_ceil(body::BLOCK_BYTES))
    }
}
