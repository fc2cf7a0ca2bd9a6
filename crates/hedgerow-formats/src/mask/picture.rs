use hedgerow::Mask;

use crate::{Result, decode};

/// The most pixels in a mask's picture.
pub const MAX_PIXELS: u64 = 1 << 27;
const LEAST_SVG_SIDE: u32 = 2048;

/// The dark, opaque parts of a picture or an SVG, turned as its EXIF data says. A pixel
/// counts if it is less than half bright and at least half opaque.
///
/// # Errors
/// If it is no such picture, has more than [`MAX_PIXELS`], or has no such part.
pub fn from_picture(bytes: &[u8]) -> Result<Mask> {
    let picture = decode::picture(bytes, MAX_PIXELS, LEAST_SVG_SIDE)?.into_luma_alpha8();
    let is_inside = |x, y| matches!(picture.get_pixel(x as u32, y as u32).0, [0..=127, 128..=255]);
    Mask::from_fn(picture.width() as usize, picture.height() as usize, is_inside)
}
