//! Fonts and pictures that a drawing is given: the user's own, and those that are built in.

mod figure;
mod font;
mod image;
#[cfg(feature = "images")]
mod import;
mod inline;

#[cfg(feature = "fonts")]
pub(crate) use self::font::Face;
pub use self::{
    figure::{Figure, Outline},
    font::Font,
    image::Image,
    inline::inline,
};
pub(crate) use self::{
    image::{Artwork, Content, Shape},
    inline::data_url,
};
