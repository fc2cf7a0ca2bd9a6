//! The body of a `.maze` file: blocks of 4096 bytes, each followed by its checksum.

use std::io::{self, Read, Seek, SeekFrom, Write};

use hedgerow::Bits;

use super::{Header, damaged};
use crate::{Result, writing::checksum::crc32};

pub(super) const BLOCK_BYTES: u64 = 4096;
const BLOCK: usize = BLOCK_BYTES as usize;
const SEALED: usize = BLOCK + 4;
/// How many blocks go to the system in one call.
const BATCH: usize = 64;

pub(super) fn offset_of(block: u64) -> u64 {
    Header::BYTES as u64 + block * SEALED as u64
}

pub(super) fn checksum(header_checksum: u32, block: u64, data: &[u8]) -> [u8; 4] {
    crc32(header_checksum ^ block as u32, data).to_le_bytes()
}

/// Hands over `count` bytes of the body, from byte `from` on, a checked block at a time.
pub(super) fn read(
    header: &Header,
    storage: &mut (impl Read + Seek),
    from: u64,
    count: u64,
    mut take: impl FnMut(&[u8]),
) -> Result<()> {
    let (file_bytes, key, to) = (header.file_bytes()?, header.checksum(), from + count);
    let (blocks, mut batch) = (from / BLOCK_BYTES..to.div_ceil(BLOCK_BYTES), Vec::new());
    storage.seek(SeekFrom::Start(offset_of(blocks.start)))?;
    for first in blocks.clone().step_by(BATCH) {
        let end = offset_of(blocks.end.min(first + BATCH as u64)).min(file_bytes);
        batch.resize((end - offset_of(first)) as usize, 0);
        storage.read_exact(&mut batch)?;
        for (block, sealed) in (first..).zip(batch.chunks(SEALED)) {
            let (data, stored) = sealed.split_at(sealed.len() - 4);
            if stored != checksum(key, block, data) {
                return Err(damaged(format!("block {block} fails its checksum")));
            }
            let within = |byte: u64| byte.saturating_sub(block * BLOCK_BYTES).min(data.len() as u64) as usize;
            take(&data[within(from)..within(to)]);
        }
    }
    Ok(())
}

pub(super) struct BlockWriter<W> {
    pub out: W,
    key: u32,
    block: u64,
    /// Sealed blocks that are not written yet, then `filled` bytes of the next.
    buffer: Vec<u8>,
    filled: usize,
}

impl<W: Write> BlockWriter<W> {
    pub fn new(header: &Header, mut out: W) -> io::Result<Self> {
        out.write_all(&header.encode())?;
        Ok(Self { out, key: header.checksum(), block: 0, buffer: Vec::new(), filled: 0 })
    }

    pub fn write(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            let (now, later) = bytes.split_at(bytes.len().min(BLOCK - self.filled));
            self.buffer.extend_from_slice(now);
            (self.filled, bytes) = (self.filled + now.len(), later);
            if self.filled == BLOCK {
                self.seal();
                if self.buffer.len() == BATCH * SEALED {
                    self.out.write_all(&self.buffer)?;
                    self.buffer.clear();
                }
            }
        }
        Ok(())
    }

    /// Writes the first `count` bytes of `bits`.
    pub fn write_bits(&mut self, bits: &Bits, count: usize) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (nth, words) in bits.words()[..count.div_ceil(8)].chunks(BLOCK / 8).enumerate() {
            bytes.clear();
            bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
            self.write(&bytes[..bytes.len().min(count - nth * BLOCK)])?;
        }
        Ok(())
    }

    /// How many blocks have reached `out`.
    #[cfg(feature = "files")]
    pub fn blocks_written(&self) -> u64 {
        self.block - (self.buffer.len() / SEALED) as u64
    }

    pub fn finish(&mut self) -> io::Result<()> {
        if self.filled > 0 {
            self.seal();
        }
        self.out.write_all(&std::mem::take(&mut self.buffer))
    }

    fn seal(&mut self) {
        let sum = checksum(self.key, self.block, &self.buffer[self.buffer.len() - self.filled..]);
        self.buffer.extend(sum);
        (self.block, self.filled) = (self.block + 1, 0);
    }
}
