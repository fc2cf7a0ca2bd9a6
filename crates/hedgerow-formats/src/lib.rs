//! Writers and readers for [`hedgerow`] mazes.
//!
//! ```
//! use hedgerow_formats::{Format, Style};
//! let maze = hedgerow::Recipe::new(1, 2).generate()?;
//! let text = hedgerow_formats::to_bytes(&maze, Format::Blocks, &Style::default())?;
//! assert_eq!(text, b"#####\n#S E#\n#####\n");
//! # Ok::<(), hedgerow::Error>(())
//! ```

// Each format uses a part of this and of `writing`.
#[cfg_attr(not(all(feature = "pdf", feature = "png")), allow(dead_code, unused_imports))]
mod art;
#[cfg(feature = "pdf")]
pub mod book;
mod comparison;
#[cfg(feature = "images")]
mod decode;
pub mod film;
mod format;
pub mod mask;
#[cfg(feature = "read")]
pub mod read;
mod stream;
mod style;
mod wording;
mod write;
#[cfg_attr(not(all(feature = "pdf", feature = "png")), allow(dead_code))]
mod writing;

pub use hedgerow::{Error, Result};
pub use hedgerow_geometry::{Colour, Palette, mesh};

#[cfg(feature = "gif")]
pub use self::format::gif::{check_race, write_race};
pub use self::{
    art::{Figure, Font, Image, Outline, inline},
    comparison::{Comparison, Showing},
    format::{Format, maze_file},
    style::{
        Background, BlockState, Corners, Edge, Length, Paper, Prose, Seconds, Shows, Solve, Style, Theme,
        Title,
    },
    write::{check, to_bytes, write},
    writing::Companion,
};
// For Hedgerow's other crates.
#[doc(hidden)]
pub use self::writing::in_order;
