//! Pictures within an SVG. Nothing of a user's file is copied but its shapes or its pixels.

use std::{io::Write, sync::Arc};

use hedgerow_geometry::{plane::Rect, scene::Canvas};

use super::Paths;
use crate::{
    Result,
    art::{Artwork, Content, data_url},
};

pub(super) fn write_all(pictures: &[(Arc<Artwork>, Rect)], pitch: f64, out: &mut dyn Write) -> Result<()> {
    if pictures.is_empty() {
        return Ok(());
    }
    writeln!(out, r#"<g id="pictures">"#)?;
    for (artwork, [low, high]) in pictures {
        let [x, y, width, height] =
            [low[0], low[1], high[0] - low[0], high[1] - low[1]].map(|part| part * pitch);
        let place = format!(r#"x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}""#);
        let [across, down] = artwork.size;
        match &artwork.content {
            Content::Shapes(shapes) => {
                let mut paths = Paths { text: Vec::new(), pitch: 1.0 };
                shapes.iter().for_each(|(verbs, paint)| paths.paint(verbs, *paint));
                writeln!(out, r#"<svg {place} viewBox="0 0 {across:.2} {down:.2}">"#)?;
                out.write_all(&paths.text)?;
                writeln!(out, "</svg>")?;
            }
            Content::Pixels { rgba, jpeg } => {
                let url = match jpeg {
                    Some((file, _)) => data_url("image/jpeg", file),
                    None => data_url("image/png", &png(rgba, [across as u32, down as u32])?),
                };
                writeln!(
                    out,
                    r#"<image {place} xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="{url}"/>"#
                )?;
            }
        }
    }
    Ok(writeln!(out, "</g>")?)
}

fn png(_rgba: &[u8], [_width, _height]: [u32; 2]) -> std::io::Result<Vec<u8>> {
    let mut _file = Vec::new();
    #[cfg(feature = "images")]
    image::ImageEncoder::write_image(
        image::codecs::png::PngEncoder::new(&mut _file),
        _rgba,
        _width,
        _height,
        image::ExtendedColorType::Rgba8,
    )
    .map_err(std::io::Error::other)?;
    Ok(_file)
}
