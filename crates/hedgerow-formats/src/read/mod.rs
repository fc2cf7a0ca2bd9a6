//! Reading, solving and checking the mazes that people already have. The kind of a file is told
//! from its content, never from its name.
//!
//! ```
//! use hedgerow_formats::read::{Options, Source};
//! let source = Source::read("level.txt", b"#####\n#S G#\n#####\n", Options::default())?;
//! assert_eq!(source.solve()?.steps(), Some(2));
//! assert_eq!(source.maze()?.grid().cols(), 2);
//! # Ok::<(), hedgerow::Error>(())
//! ```

mod answer;
mod block_map;
mod cells;
#[cfg(feature = "files")]
mod files;
mod joins;
mod lattice;
mod marked;
mod marking;
mod options;
mod picture;
mod raster;
mod report;
mod scenarios;
mod source;
mod text;

#[cfg(feature = "files")]
pub use self::files::{Opened, read_file};
pub use self::{
    answer::Answer,
    marking::{Attempt, Entry, Marked, Requirement, Walk},
    options::{Options, Purpose},
    report::{Places, Report},
    scenarios::Lengths,
    source::Source,
};
use crate::{Error, Result};

/// The most bytes that are read, except from a `.maze` file.
pub const MAX_BYTES: usize = 1 << 30;

/// The most pixels, blocks, characters or cells in what is read, except in a `.maze` file.
pub const MAX_AREA: usize = 1 << 28;

fn unreadable(cause: impl ToString) -> Error {
    Error::unreadable(cause)
}

fn named(error: Error, name: &str) -> Error {
    if name.is_empty() { error } else { error.in_file(name) }
}

fn check_bytes(count: u64) -> Result<()> {
    if count <= MAX_BYTES as u64 {
        return Ok(());
    }
    let limit = hedgerow::describe_bytes(MAX_BYTES as u128);
    Err(hedgerow::Error::too_large(format!("only a .maze file may be larger than {limit}")))
}

/// Call it before allocating anything of this size.
fn check_area(rows: usize, cols: usize, unit: &str) -> Result<()> {
    if rows.checked_mul(cols).is_some_and(|area| area <= MAX_AREA) {
        return Ok(());
    }
    Err(hedgerow::Error::too_large(format!("{rows} x {cols} {unit} is past the limit of {MAX_AREA} {unit}")))
}
