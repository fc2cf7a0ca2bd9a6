//! PNG files, compressed a strip at a time so that all threads can work and no picture is held whole.

use std::io::{self, Write};

use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Strategy, adler32};

use crate::Result;

/// The longest side that PNG allows.
pub(super) const MAX_SIDE: u64 = i32::MAX as u64;

pub(super) const NO_FILTER: u8 = 0;
pub(super) const UP_FILTER: u8 = 2;

/// Some rows of a picture, as a piece of a deflate stream.
pub(super) struct Strip {
    deflated: Vec<u8>,
    checksum: u32,
    length: u64,
}

/// Compresses rows that already carry their filter bytes.
pub(super) struct StripEncoder {
    deflate: Deflate,
    strip: Strip,
}

impl StripEncoder {
    pub fn new(level: i32, strategy: Strategy) -> Self {
        let config = DeflateConfig { level, strategy, window_bits: -15, ..Default::default() };
        Self {
            deflate: Deflate::new_with_config(config),
            strip: Strip { deflated: Vec::new(), checksum: 1, length: 0 },
        }
    }

    pub fn push(&mut self, rows: &[u8]) {
        self.strip.checksum = adler32::adler32(self.strip.checksum, rows);
        self.strip.length += rows.len() as u64;
        self.feed(rows, DeflateFlush::NoFlush);
    }

    /// The flush ends the strip on a byte, so that strips can be joined.
    pub fn finish(mut self) -> Strip {
        self.feed(&[], DeflateFlush::SyncFlush);
        self.strip
    }

    fn feed(&mut self, mut rows: &[u8], flush: DeflateFlush) {
        let mut piece = [0; 1 << 13];
        loop {
            let (read, written) = (self.deflate.total_in(), self.deflate.total_out());
            self.deflate.compress(rows, &mut piece, flush).expect("the stream is never finished");
            let written = (self.deflate.total_out() - written) as usize;
            rows = &rows[(self.deflate.total_in() - read) as usize..];
            self.strip.deflated.extend_from_slice(&piece[..written]);
            if rows.is_empty() && written < piece.len() {
                return;
            }
        }
    }
}

/// Writes a PNG whose rows `strips` hands over, from the top.
pub(super) fn write(
    info: png::Info,
    out: &mut dyn Write,
    strips: impl FnOnce(&mut dyn FnMut(Strip) -> Result<()>) -> Result<()>,
) -> Result<()> {
    const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
    const LAST_BLOCK: [u8; 2] = [0x03, 0x00];
    let as_io = |error| match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    };
    let mut writer =
        png::Encoder::with_info(out, info).and_then(png::Encoder::write_header).map_err(as_io)?;
    let mut data = |bytes: &[u8]| writer.write_chunk(png::chunk::IDAT, bytes).map_err(as_io);
    data(&ZLIB_HEADER)?;
    let mut checksum = 1;
    strips(&mut |strip| {
        checksum = adler32::adler32_combine(checksum, strip.checksum, strip.length);
        Ok(strip.deflated.chunks(1 << 24).try_for_each(&mut data)?)
    })?;
    data(&[&LAST_BLOCK[..], &checksum.to_be_bytes()].concat())?;
    Ok(writer.finish().map_err(as_io)?)
}

/// PNG counts pixels to the metre.
pub(super) fn resolution(dpi: u32) -> png::PixelDimensions {
    let count = (f64::from(dpi) / 0.0254).round() as u32;
    png::PixelDimensions { xppu: count, yppu: count, unit: png::Unit::Meter }
}
