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

/// Whether a value has an extension or a folder, as the bare name of a font or a picture does not.
fn looks_like_path(value: &str) -> bool {
    value.contains(['.', '/', '\\'])
}
