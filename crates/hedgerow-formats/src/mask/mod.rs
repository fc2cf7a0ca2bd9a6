//! [`Mask`](hedgerow::Mask)s from pictures and from lettering.

mod options;
#[cfg(feature = "images")]
mod picture;
#[cfg(feature = "fonts")]
mod word;

pub use options::{MaskOptions, Picture, recipe};
#[cfg(feature = "images")]
pub use picture::{MAX_PIXELS, from_picture};
#[cfg(feature = "fonts")]
pub use word::from_word;
