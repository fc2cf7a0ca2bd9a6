//! The pictures of the ends, painted once at their size and laid over each tile.

use hedgerow_geometry::scene::Scene;
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use crate::{
    Error, Result, Style,
    art::{Artwork, Content},
    writing::raster,
};

const MAX_SIDE: f64 = 8192.0;

/// Each picture, and its top left.
pub(super) struct Overlay(Vec<(Pixmap, [i32; 2])>);

impl Overlay {
    pub fn new(scene: &Scene, style: &Style, pitch: f64) -> Result<Self> {
        let mut pictures = Vec::new();
        for (artwork, [low, high]) in style.pictures_in(scene)? {
            let size = [0, 1].map(|axis| (high[axis] - low[axis]) * pitch);
            let scale = (MAX_SIDE / size[0].max(size[1])).min(1.0);
            let size = size.map(|side| (side * scale).round().max(1.0));
            let corner =
                [0, 1].map(|axis| (low[axis].midpoint(high[axis]) * pitch - size[axis] / 2.0).round() as i32);
            let pixmap = painted(&artwork, size.map(|side| side as u32));
            pictures
                .push((pixmap.ok_or_else(|| Error::too_large("a picture does not fit in memory"))?, corner));
        }
        Ok(Self(pictures))
    }

    pub fn paint(&self, tile: &mut Pixmap, [left, top]: [u32; 2]) {
        for (picture, [x, y]) in &self.0 {
            let (x, y, plain) = (x - left as i32, y - top as i32, PixmapPaint::default());
            tile.draw_pixmap(x, y, picture.as_ref(), &plain, Transform::identity(), None);
        }
    }
}

fn painted(artwork: &Artwork, size @ [width, height]: [u32; 2]) -> Option<Pixmap> {
    match &artwork.content {
        Content::Shapes(shapes) => {
            Some(raster::shapes(Pixmap::new(width, height)?, shapes, f64::from(width) / artwork.size[0]))
        }
        Content::Pixels { rgba, .. } => resized(rgba, artwork.size.map(|side| side as u32), size),
    }
}

#[cfg(feature = "images")]
fn resized(rgba: &[u8], from: [u32; 2], [width, height]: [u32; 2]) -> Option<Pixmap> {
    use image::{RgbaImage, imageops};
    // Colours are weighed by their opacity first, or the colour of what is transparent would bleed in.
    let weighed = rgba.as_chunks::<4>().0.iter().flat_map(|&[red, green, blue, alpha]| {
        bytemuck::cast::<_, [u8; 4]>(tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply())
    });
    let whole = RgbaImage::from_raw(from[0], from[1], weighed.collect())?;
    let small = imageops::resize(&whole, width, height, imageops::FilterType::Triangle);
    Pixmap::from_vec(small.into_raw(), tiny_skia::IntSize::from_wh(width, height)?)
}

#[cfg(not(feature = "images"))]
fn resized(_: &[u8], _: [u32; 2], _: [u32; 2]) -> Option<Pixmap> {
    None
}
