//! Writes a maze that is larger than memory, band by band.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
};

use hedgerow::{Band, Bits, Progress, Shape, World};

use super::{
    Header,
    body::{self, BLOCK_BYTES, BlockWriter},
    extras,
};
use crate::Result;

/// `file` must be empty, and open for reading too. `free` is the space on its disk.
pub fn write(world: &World, file: &File, free: u64, progress: Progress) -> Result<()> {
    let (extras, cols) = (extras::encode(world.recipe().id(), None), u64::from(world.cols()));
    let header = Header {
        shape: Shape::Square,
        levels: 1,
        rows: world.rows(),
        cols: world.cols(),
        ends: world.ends().map(|end| Some(u64::from(end.row) * cols + u64::from(end.col))),
        extras_bytes: extras.len() as u64,
    };
    let needed = header.file_bytes()?;
    if needed > free {
        let [needed, free] = [needed, free].map(|bytes| hedgerow::describe_bytes(bytes.into()));
        let size = format!("{} x {} needs {needed} on disk, and {free} is free", world.rows(), world.cols());
        return Err(hedgerow::Error::too_large(size).remedy_with("ask for a part with {}", &[("window", "")]));
    }
    let mut spool =
        Spool { writer: BlockWriter::new(&header, file)?, header, held: None, patches: Vec::new() };
    world.bands(progress, |band| spool.add(band))?;
    spool.release()?;
    spool.writer.write(&extras)?;
    spool.writer.finish()?;
    Ok(spool.patch(u64::MAX)?)
}

struct Spool<'a> {
    header: Header,
    writer: BlockWriter<&'a File>,
    /// The last band waits for the next, which settles nearly all of its late walls.
    held: Option<(u64, Bits)>,
    /// Walls that opened after their bands went to the writer.
    patches: Vec<u64>,
}

impl Spool<'_> {
    fn add(&mut self, band: Band) -> Result<()> {
        for wall in band.late {
            match &mut self.held {
                Some((first, open)) if wall >= *first => open.set((wall - *first) as usize),
                _ => self.patches.push(wall),
            }
        }
        self.release()?;
        self.held = Some((band.first_wall, band.open));
        Ok(self.patch(self.writer.blocks_written())?)
    }

    fn release(&mut self) -> io::Result<()> {
        let Some((first, open)) = self.held.take() else { return Ok(()) };
        assert!(first % 8 == 0, "every band but the last has a multiple of four rows");
        self.writer.write_bits(&open, open.len().div_ceil(8))
    }

    /// Applies the patches that fall in the first `written` blocks, reading each block once.
    fn patch(&mut self, written: u64) -> io::Result<()> {
        let block_of = |wall: u64| wall / 8 / BLOCK_BYTES;
        self.patches.sort_unstable();
        let ready = self.patches.partition_point(|&wall| block_of(wall) < written);
        let (mut file, key, mut sealed) = (self.writer.out, self.header.checksum(), Vec::new());
        for walls in self.patches[..ready].chunk_by(|&a, &b| block_of(a) == block_of(b)) {
            let (block, place) = (block_of(walls[0]), SeekFrom::Start(body::offset_of(block_of(walls[0]))));
            sealed.clear();
            file.seek(place)?;
            file.take(BLOCK_BYTES + 4).read_to_end(&mut sealed)?;
            let (data, sum) = sealed.split_last_chunk_mut().ok_or(io::ErrorKind::UnexpectedEof)?;
            walls.iter().for_each(|wall| data[(wall / 8 % BLOCK_BYTES) as usize] |= 1 << (wall % 8));
            *sum = body::checksum(key, block, data);
            file.seek(place)?;
            file.write_all(&sealed)?;
        }
        self.patches.drain(..ready);
        file.seek(SeekFrom::End(0)).map(drop)
    }
}
