//! Picture files, in and out.

use std::io::Cursor;

use hedgerow::Cell;
use image::{DynamicImage, ImageFormat};

use crate::{
    Palette, Result, Theme, decode,
    read::{MAX_AREA, raster::Raster},
};

/// A square maze's PNG as Hedgerow wrote it, in the classic theme. Its palette has a fixed order, so
/// no choice of colours hides what is a wall or a mark. It is known by a first data chunk that holds
/// the zlib header alone, which does not outlive another program's saving it.
pub(super) fn own_in_classic_colours(file: &[u8]) -> Option<Vec<u8>> {
    let (header, rest) = file.split_at_checked(33).filter(|(header, _)| header.starts_with(b"\x89PNG"))?;
    let [0, 0, 0, length @ (6 | 12 | 15), b'P', b'L', b'T', b'E', rest @ ..] = rest else { return None };
    let rest = rest.get(usize::from(*length) + 4..)?;
    let rest =
        rest.strip_prefix(b"\0\0\0\x01tRNS\0").map_or(Some(rest), |checksum_on| checksum_on.get(4..))?;
    let Palette { background, wall, start, end, path, .. } = Theme::Classic.palette();
    let colours = [background, wall, start, end, path].map(|colour| colour.rgb);
    let chunk = [b"PLTE", &colours.as_flattened()[..usize::from(*length)]].concat();
    let is_own = rest.starts_with(b"\0\0\0\x02IDAT\x78\x01");
    is_own
        .then(|| [header, &[0, 0, 0, *length], &chunk, &crc32fast::hash(&chunk).to_be_bytes(), rest].concat())
}

/// The picture the right way up, as a viewer shows it.
pub(super) fn decode(file: &[u8]) -> Result<DynamicImage> {
    decode::picture(file, MAX_AREA as u64, 256)
}

/// A PNG of the picture with a line along `path`, `radius` pixels to each side, that covers no wall.
pub(super) fn draw(file: &[u8], walls: &Raster, path: &[Cell], radius: usize) -> Result<Vec<u8>> {
    let mut image = decode(file)?;
    image = if image.has_alpha() { image.into_rgba8().into() } else { image.into_rgb8().into() };
    let channels = usize::from(image.color().channel_count());
    let samples: &mut [u8] = match &mut image {
        DynamicImage::ImageRgba8(image) => image,
        DynamicImage::ImageRgb8(image) => image,
        _ => unreachable!("it has just been converted"),
    };
    // Blue, unless the walls or the floor are.
    let [blue, amber] = [Theme::Classic, Theme::Night].map(|theme| theme.palette().path.rgb);
    let is_blue = |pixel: &&[u8]| pixel[2] > pixel[0].saturating_add(80) && pixel[2] > pixel[1];
    let has_blue = samples.chunks(channels).filter(is_blue).count() > walls.walls.len() / 50;
    let [red, green, blue] = if has_blue { amber } else { blue };
    let place = |at: Cell| [at as usize / walls.width, at as usize % walls.width];
    for (&at, &before) in path.iter().zip(path.iter().take(1).chain(path)) {
        // Only the brush's leading edge is new.
        let [rows, cols] = [0, 1].map(|axis| {
            let (here, before) = (place(at)[axis], place(before)[axis]);
            let (low, high) =
                (here.saturating_sub(radius), (here + radius).min([walls.height, walls.width][axis] - 1));
            (if here > before { high } else { low })..=(if here < before { low } else { high })
        });
        for at in
            rows.flat_map(|y| cols.clone().map(move |x| y * walls.width + x)).filter(|&at| !walls.walls[at])
        {
            samples[at * channels..][..channels].copy_from_slice(&[red, green, blue, 255][..channels]);
        }
    }
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png).map_err(std::io::Error::other)?;
    Ok(png.into_inner())
}
