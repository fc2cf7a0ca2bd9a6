//! What the writers share: their interface, numbers, lettering, pixels, and work in strips.

pub(crate) mod checksum;
#[cfg(any(feature = "png", feature = "gif", feature = "fonts", feature = "images"))]
pub(crate) mod curves;
pub(crate) mod decimal;
#[cfg(feature = "fonts")]
pub(crate) mod font;
mod in_order;
#[cfg(feature = "fonts")]
mod kerning;
#[cfg(any(feature = "png", feature = "gif"))]
mod lines;
mod pixels;
#[cfg(any(feature = "png", feature = "gif"))]
pub(crate) mod raster;
mod strips;
mod writer;

#[cfg(all(feature = "png", feature = "pdf"))]
pub(crate) use self::pixels::{outlined, ruled};
pub use self::{in_order::in_order, writer::Companion};
pub(crate) use self::{
    pixels::Pixels,
    strips::{Strips, check_width},
    writer::{Request, StripWriter, Writer},
};
