//! The true-colour PNG of a scene, painted and compressed a strip at a time.

use std::io::Write;

use hedgerow::Footprint;
use hedgerow_geometry::scene::Scene;
use zlib_rs::Strategy;

use super::{
    encoder::{self, NO_FILTER, Strip, StripEncoder, UP_FILTER},
    overlay::Overlay,
    paper,
};
use crate::{
    Error, Result, Style,
    writing::in_order,
    writing::raster,
    writing::{Pixels, Request},
};

const MAX_SIDE: u64 = 1 << 18;
const MAX_PIXELS: u64 = 1 << 32;
const STRIP_PIXELS: u32 = 1 << 21;
/// The rasteriser slows down with the number of edges that cross a row.
const TILE_WIDTH: u32 = 1024;

pub(super) fn measure(maze: Footprint, style: &Style) -> Result<Pixels> {
    raster::check_title(style)?;
    let pixels =
        if style.paper.is_some() { paper::measure(maze, style)? } else { Pixels::new(maze, style, 4000.0) };
    let [width, height] = pixels.size();
    if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
        let limit = format!("the limit of {MAX_SIDE} a side and {MAX_PIXELS} in all");
        let error =
            Error::unsupported(format!("a smooth picture of {width} x {height} pixels is past {limit}"));
        let option = if style.paper.is_some() { "dpi" } else { "cell" };
        return Err(error
            .about(option)
            .remedy_with("use a smaller {}, or {}", &[(option, ""), ("format", "svg")]));
    }
    Ok(pixels)
}

pub(super) fn write(&Request { maze, path, style, progress }: &Request, out: &mut dyn Write) -> Result<()> {
    let pixels = measure(maze.footprint(), style)?;
    let (scene, [width, height]) = (pixels.scene(maze, path, style), pixels.size().map(|side| side as u32));
    let overlay = Overlay::new(&scene, style, pixels.pitch)?;
    let mut info = png::Info::with_size(width, height);
    info.pixel_dims = paper::dpi(style).map(encoder::resolution);
    let note = maze.grid().joins_note().map(|note| png::text_metadata::TEXtChunk::new("Comment", note));
    info.uncompressed_latin1_text.extend(note);
    let has_alpha = scene.palette.background.is_transparent;
    info.color_type = if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb };
    let rows = (STRIP_PIXELS / width).min(512);
    let make = |nth: usize| {
        let top = nth as u32 * rows;
        let paint = if has_alpha { strip::<4> } else { strip::<3> };
        Ok(paint(&scene, &overlay, pixels.pitch, top, [width, rows.min(height - top)]))
    };
    encoder::write(info, out, |take| in_order(height.div_ceil(rows) as usize, progress, make, take))
}

fn strip<const CHANNELS: usize>(
    scene: &Scene,
    overlay: &Overlay,
    pitch: f64,
    top: u32,
    [width, height]: [u32; 2],
) -> Strip {
    let length = 1 + CHANNELS * width as usize;
    let mut rows = vec![NO_FILTER; length * height as usize];
    for left in (0..width).step_by(TILE_WIDTH as usize) {
        let mut tile = raster::render(scene, pitch, [left, top], [TILE_WIDTH.min(width - left), height]);
        overlay.paint(&mut tile, [left, top]);
        for (row, pixels) in rows.chunks_mut(length).zip(tile.pixels().chunks(tile.width() as usize)) {
            for (bytes, pixel) in
                row[1 + CHANNELS * left as usize..].as_chunks_mut::<CHANNELS>().0.iter_mut().zip(pixels)
            {
                let colour = if CHANNELS == 4 {
                    let plain = pixel.demultiply();
                    [plain.red(), plain.green(), plain.blue(), plain.alpha()]
                } else {
                    bytemuck::cast(*pixel)
                };
                bytes.copy_from_slice(&colour[..CHANNELS]);
            }
        }
    }
    // Differences would hide the repeats of slanted walls, so only a row that is the same again is filtered.
    for from in (length..rows.len()).step_by(length).rev() {
        if rows[from..][..length] == rows[from - length..from] {
            rows[from..][..length].fill(0);
            rows[from] = UP_FILTER;
        }
    }
    let mut encoder = StripEncoder::new(3, Strategy::Default);
    encoder.push(&rows);
    encoder.finish()
}
