//! `.maze`, Hedgerow's own file: a header, then the wall bits and the extras in checksummed blocks
//! at fixed offsets. `docs/maze-file.md` defines it.

mod body;
mod extras;
mod header;
#[cfg(feature = "files")]
#[doc(hidden)]
pub mod spool;

use std::{
    io::{Cursor, Read, Seek, SeekFrom, Write},
    sync::{Mutex, PoisonError},
};

use hedgerow::{Bits, Cell, Grid, Maze, Parts, Position, Recipe, Shape, Window};

pub use self::header::MAGIC;
use self::{body::BlockWriter, extras::Extras, header::Header};
use crate::{Error, Result, writing::Writer};

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::unreadable(format!("this maze file is damaged: {cause}"))
}

/// The number in up to eight bytes, of which the first is the lowest.
fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Writes a maze. Unlike [`crate::write()`], it links in no other format.
pub fn write(maze: &Maze, out: &mut dyn Write) -> Result<()> {
    let (parts, grid) = (maze.parts(), maze.grid());
    let extras = extras::encode(maze.id(), Some(parts));
    let header = Header {
        shape: grid.shape(),
        levels: grid.levels(),
        rows: grid.rows(),
        cols: grid.cols(),
        ends: [parts.start, parts.end].map(|cell| cell.map(u64::from)),
        extras_bytes: extras.len() as u64,
    };
    let mut blocks = BlockWriter::new(&header, out)?;
    blocks.write_bits(&parts.open, parts.open.len().div_ceil(8))?;
    blocks.write(&extras)?;
    Ok(blocks.finish()?)
}

pub(super) const WRITER: Writer = Writer::new(|request, out| write(request.maze, out));

/// The maze in a file's bytes, which are not copied.
///
/// ```
/// use hedgerow_formats::maze_file;
/// let (maze, mut bytes) = (hedgerow::Recipe::new(5, 8).generate()?, Vec::new());
/// maze_file::write(&maze, &mut bytes)?;
/// assert_eq!(maze_file::read(&bytes)?, maze);
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Maze> {
    MazeFile::within(Cursor::new(bytes))?.load()
}

#[doc(hidden)]
pub trait Storage: Read + Seek + Send {}
impl<T: Read + Seek + Send> Storage for T {}

/// An open `.maze` file, from which the whole maze or any window can be read.
///
/// ```
/// use hedgerow_formats::{Format, Style, maze_file::MazeFile, to_bytes};
/// let maze = hedgerow::Recipe::new(5, 8).generate()?;
/// let bytes = to_bytes(&maze, Format::Maze, &Style::default())?;
/// assert_eq!(MazeFile::open(std::io::Cursor::new(bytes))?.load()?, maze);
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub struct MazeFile<S = Box<dyn Storage>> {
    header: Header,
    extras: Extras,
    storage: Mutex<S>,
}

impl MazeFile {
    /// Reads the header and the extras. Nothing is allocated that the file's length does not vouch for.
    pub fn open(storage: impl Read + Seek + Send + 'static) -> Result<Self> {
        Self::within(Box::new(storage))
    }
}

impl<S: Read + Seek> MazeFile<S> {
    fn within(mut storage: S) -> Result<Self> {
        storage.rewind()?;
        let header = Header::read(&mut storage)?;
        let (length, expected) = (storage.seek(SeekFrom::End(0))?, header.file_bytes()?);
        if length != expected {
            return Err(damaged(format!("it has {length} bytes, and should have {expected}")));
        }
        let mut extras = Vec::new();
        body::read(&header, &mut storage, header.wall_bytes()?, header.extras_bytes, |bytes| {
            extras.extend(bytes)
        })?;
        Ok(Self { header, extras: Extras::decode(&extras)?, storage: Mutex::new(storage) })
    }

    /// The number of rows or rings.
    pub fn rows(&self) -> u32 {
        self.header.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.header.cols
    }

    /// The numbers of the start's cell and the end's.
    pub(crate) fn ends(&self) -> [Option<u64>; 2] {
        self.header.ends
    }

    /// The id stored with the maze.
    pub fn id(&self) -> Option<String> {
        self.extras.recipe.as_ref().and_then(Recipe::id)
    }

    /// Whether it is one level of squares and nothing more, so that a window is read without the rest.
    pub fn is_plain(&self) -> bool {
        self.header.shape == Shape::Square && self.header.levels == 1 && self.extras.is_plain()
    }

    /// The whole maze.
    pub fn load(&self) -> Result<Maze> {
        let Header { shape, levels, rows, cols, ends, .. } = self.header;
        let grid = Grid::new(shape, rows.into(), cols.into(), levels.into()).map_err(|error| match error
            .kind()
        {
            hedgerow::ErrorKind::TooLarge => error.remedy_with("ask for a part with {}", &[("window", "")]),
            _ => error,
        })?;
        let mut parts = Parts::with_open(self.extras.joined(grid)?, self.wall_bits(0, grid.walls())?);
        [parts.start, parts.end] = ends.map(|end| end.map(|cell| Cell::try_from(cell).unwrap_or(Cell::MAX)));
        self.extras.add_to(&mut parts)?;
        Ok(Maze::new(parts)?.made_from(self.extras.recipe.clone()))
    }

    /// A window of the maze. From a [plain](Self::is_plain) file it reads only the blocks that it needs.
    pub fn window(&self, window: Window) -> Result<Maze> {
        if !self.is_plain() {
            return self.load()?.window(window);
        }
        let cols = u64::from(self.cols());
        let first_bit = |row: u32, col: u32| 2 * (u64::from(row) * cols + u64::from(col));
        // Rows that share their blocks are read together, so that no block is read twice.
        let (mut held, mut held_from) = (Bits::default(), 0);
        let mut parts = window.cut(self.rows(), self.cols(), |row, col, count| {
            let from = first_bit(row, col);
            if from + 2 * count as u64 > held_from + held.len() as u64 {
                let to = (from + 2 * count as u64).next_multiple_of(8 * body::BLOCK_BYTES);
                held_from = from & !7;
                held =
                    self.wall_bits(held_from / 8, (to.min(first_bit(self.rows(), 0)) - held_from) as usize)?;
            }
            Ok::<_, Error>(held.slice((from - held_from) as usize, 2 * count))
        })?;
        let position = |cell: u64| Some(Position::new((cell / cols).try_into().ok()?, (cell % cols) as u32));
        [parts.start, parts.end] = self.header.ends.map(|end| window.own_cell(position(end?)?));
        Ok(Maze::new(parts)?
            .made_from(self.extras.recipe.as_ref().and_then(|recipe| recipe.for_window(window))))
    }

    /// Copies the file, checking every block on the way.
    pub(crate) fn copy_to(&self, out: &mut dyn Write, progress: hedgerow::Progress) -> Result<()> {
        const PIECE: u64 = 256 * body::BLOCK_BYTES;
        let total = self.header.wall_bytes()? + self.header.extras_bytes;
        let (mut writer, mut piece) = (BlockWriter::new(&self.header, out)?, Vec::new());
        for from in (0..total).step_by(PIECE as usize) {
            hedgerow::report(progress, from, total)?;
            piece.clear();
            self.read(from, PIECE.min(total - from), |bytes| piece.extend(bytes))?;
            writer.write(&piece)?;
        }
        Ok(writer.finish()?)
    }

    fn wall_bits(&self, first_byte: u64, count: usize) -> Result<Bits> {
        hedgerow::check_memory(|| "this maze".into(), 0, count as u128 / 8)?;
        let mut words = Vec::with_capacity(count.div_ceil(64));
        let mut pending = Vec::new();
        self.read(first_byte, count.div_ceil(8) as u64, |bytes| {
            pending.extend_from_slice(bytes);
            words.extend(pending.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)));
            pending.drain(..pending.len() & !7);
        })?;
        words.extend((!pending.is_empty()).then(|| little_endian(&pending)));
        Ok(Bits::from_words(words, count))
    }

    fn read(&self, from: u64, count: u64, take: impl FnMut(&[u8])) -> Result<()> {
        let mut storage = self.storage.lock().unwrap_or_else(PoisonError::into_inner);
        body::read(&self.header, &mut *storage, from, count, take)
    }
}
