//! A mask from a picture file.

use hedgerow::{Error, Mask};

use super::{
    MaskFrom,
    bitmap::Bitmap,
    silhouette::{self, is_dark, is_light, is_opaque},
};
use crate::{Result, decode};

/// The most pixels in a mask's picture.
pub const MAX_PIXELS: u64 = 1 << 27;
const LEAST_SVG_SIDE: u32 = 2048;

/// The silhouette of a picture or an SVG, turned as its EXIF data says: its opaque part if it has
/// transparency, else what differs from its background. A line drawing is filled, and the margins are
/// cropped. Solid black on white is taken as it is. O(pixels).
///
/// # Errors
/// If it is no such picture, has more than [`MAX_PIXELS`], or shows no shape.
pub fn from_picture(bytes: &[u8]) -> Result<Mask> {
    from_part_of_picture(bytes, MaskFrom::Silhouette)
}

/// As [`from_picture`], with a choice of the part. Only the silhouette is filled and cropped.
pub fn from_part_of_picture(bytes: &[u8], part: MaskFrom) -> Result<Mask> {
    let picture = decode::picture(bytes, MAX_PIXELS, LEAST_SVG_SIDE)?.into_rgba8();
    let shape = match part {
        MaskFrom::Silhouette => silhouette::of(&picture).ok_or_else(|| {
            Error::unreadable("this picture has no plain or transparent background to tell a shape from")
                .remedy_with("give {} or {}", &[("mask_from", "dark"), ("mask_from", "light")])
        })?,
        MaskFrom::Dark => Bitmap::new(&picture, is_dark),
        MaskFrom::Light => Bitmap::new(&picture, |pixel| is_opaque(pixel) && is_light(pixel)),
        MaskFrom::Opaque => Bitmap::new(&picture, is_opaque),
    };
    match (shape.area(), part) {
        (0, MaskFrom::Silhouette) => {
            Err(Error::impossible("the mask is empty: the picture is all background"))
        }
        (0, _) => Err(Error::impossible(format!("the mask is empty: no part of the picture is {part}"))),
        _ => shape.to_mask(),
    }
}
