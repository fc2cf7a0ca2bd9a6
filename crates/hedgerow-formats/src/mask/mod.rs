//! [`Mask`](hedgerow::Mask)s from pictures and from lettering.

#[cfg(feature = "images")]
mod bitmap;
mod mask_from;
mod options;
#[cfg(feature = "images")]
mod outline;
#[cfg(feature = "images")]
mod picture;
#[cfg(feature = "images")]
mod silhouette;
#[cfg(feature = "fonts")]
mod word;

pub use mask_from::MaskFrom;
pub use options::{MaskOptions, Masks, Picture, recipe};
#[cfg(feature = "images")]
pub use outline::from_outline;
#[cfg(feature = "images")]
pub use picture::{MAX_PIXELS, from_part_of_picture, from_picture};
#[cfg(feature = "fonts")]
pub use word::{from_word, from_word_in};
