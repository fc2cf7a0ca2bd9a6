//! Writers and readers for [`hedgerow`] mazes.
//!
//! ```
//! use hedgerow_formats::{Format, Style};
//! let maze = hedgerow::Recipe::new(1, 2).generate()?;
//! let text = hedgerow_formats::to_bytes(&maze, Format::Blocks, &Style::default())?;
//! assert_eq!(text, b"#####\n#S E#\n#####\n");
//! # Ok::<(), hedgerow_formats::Error>(())
//! ```

#[cfg(feature = "files")]
pub mod batch;
#[cfg(feature = "pdf")]
pub mod book;
mod decimal;
#[cfg(feature = "images")]
mod decode;
#[cfg(feature = "files")]
pub mod deliver;
mod error;
#[cfg(feature = "fonts")]
mod font;
mod format;
mod geometry;
#[cfg(feature = "gif")]
mod gif;
mod glb;
mod json;
mod length;
pub mod mask;
pub mod maze_file;
pub mod mesh;
mod micromouse;
mod movingai;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "raster")]
mod raster;
#[cfg(feature = "read")]
pub mod read;
#[cfg(feature = "files")]
pub mod save;
mod scene;
mod sheet;
mod stl;
mod style;
mod svg;
mod text;
mod theme;
#[cfg(feature = "tiled")]
pub mod tiled;
mod write;

pub use error::{Error, Result};
pub use format::Format;
pub use length::{Length, Paper};
pub use style::Style;
pub use theme::{Colour, Palette, Theme};
pub use write::{check, to_bytes, write};
