//! The shape that a picture shows, whatever its colours.

use image::RgbaImage;

use super::bitmap::Bitmap;

/// A picture with no side this long is a plan, drawn a pixel for a cell, so its lines are corridors.
const LEAST_DRAWING: usize = 48;
/// How many times its area a line drawing has when filled. Black on white is more often meant as it is.
const GROWTH: f64 = 1.5;
const GROWTH_OF_BLACK: f64 = 2.0;
/// What compression changes a plain background by, in any one channel.
const NOISE: u8 = 16;
/// Past this, a pixel of the border is not a shade of the background.
const OTHER_COLOUR: u8 = 64;

pub(super) fn is_opaque([.., alpha]: [u8; 4]) -> bool {
    alpha >= 128
}

/// At least half bright, by the weights of sRGB.
pub(super) fn is_light([red, green, blue, _]: [u8; 4]) -> bool {
    image::Pixel::to_luma(&image::Rgb([red, green, blue])).0[0] >= 128
}

pub(super) fn is_dark(pixel: [u8; 4]) -> bool {
    is_opaque(pixel) && !is_light(pixel)
}

/// `None` if the picture has neither transparency nor a plain background. O(pixels).
pub(super) fn of(picture: &RgbaImage) -> Option<Bitmap> {
    let count = |test: fn([u8; 4]) -> bool| picture.pixels().filter(|pixel| test(pixel.0)).count();
    let all = picture.pixels().len();
    let is_plan = (picture.width().max(picture.height()) as usize) < LEAST_DRAWING;
    let filled = |ink: &Bitmap, growth| if is_plan { None } else { filled_drawing(ink, growth) };
    // A screenshot's rounded corners are not its shape.
    if count(|pixel| !is_opaque(pixel)) > all / 200 {
        let opaque = Bitmap::new(picture, is_opaque);
        return Some(filled(&opaque, GROWTH).unwrap_or_else(|| opaque.cropped()));
    }
    let (coloured, dark) = (count(is_coloured), Bitmap::new(picture, is_dark));
    let is_grey = coloured <= dark.area() / 50;
    let background = Background::of(picture, is_grey)?;
    let mut shape = Bitmap::new(picture, |pixel| difference(pixel, background.colour) > background.noise);
    let area = shape.area();
    // Soft edges differ from the background too, but lie within a few pixels of the dark parts.
    let soft_edges = (3.0 * 2.0 * dark.area() as f64 / dark.stroke_width()).max(dark.area() as f64 / 10.0);
    let is_black_on_white = is_light(background.colour) && area as f64 <= dark.area() as f64 + soft_edges;
    if area == 0 || is_grey && (is_black_on_white || is_plan && !is_light(background.colour)) {
        return Some(filled(&dark, GROWTH_OF_BLACK).unwrap_or(dark));
    }
    if !is_plan {
        shape.flip_regions(true, |speck| speck.area < area as u32 / 1000);
        // Eyes and highlights often have the background's colour.
        shape.flip_regions(false, |hole| !hole.touches_border && hole.area < area as u32 / 100);
    }
    Some(filled(&shape, GROWTH).unwrap_or_else(|| shape.cropped()))
}

/// The ink with what it encloses, if it is a drawing in lines: thin, much of it in one piece, as
/// lettering is not, and `growth` times as large when filled.
fn filled_drawing(ink: &Bitmap, growth: f64) -> Option<Bitmap> {
    let stroke = ink.stroke_width();
    let ink = ink.clone().cropped();
    if !(0.0..ink.width.max(ink.height) as f64 / 8.0).contains(&stroke)
        || ink.largest_region() < ink.area() / 3
    {
        return None;
    }
    let side = ink.width.min(ink.height);
    let filled = ink.filled(((1.5 * stroke) as usize).clamp(side / 50, side / 16));
    (filled.area() as f64 > growth * ink.area() as f64).then_some(filled)
}

struct Background {
    colour: [u8; 4],
    /// How far its pixels stray from that colour.
    noise: u8,
}

impl Background {
    /// White if the border has some, since a shape that is cropped close can cover most of its border.
    /// Otherwise the colour of most of the border.
    fn of(picture: &RgbaImage, is_grey: bool) -> Option<Self> {
        let (width, height) = picture.dimensions();
        let across = (0..width).flat_map(|x| [[x, 0], [x, height - 1]]);
        let down = (0..height).flat_map(|y| [[0, y], [width - 1, y]]);
        let border: Vec<_> = across.chain(down).map(|[x, y]| picture.get_pixel(x, y).0).collect();
        let white: Vec<_> =
            border.iter().copied().filter(|&pixel| difference(pixel, [255; 4]) < OTHER_COLOUR).collect();
        let is_white = white.len() > border.len() / if is_grey { 100 } else { 4 };
        let plain = if is_white { white } else { border };
        let colour =
            [0, 1, 2, 3].map(|channel| percentile(plain.iter().map(|&pixel| on_white(pixel)[channel]), 50));
        let shades = plain.iter().map(|&pixel| difference(pixel, colour)).filter(|&by| by < OTHER_COLOUR);
        (shades.clone().count() > plain.len() / 2)
            .then(|| Self { colour, noise: NOISE.max(percentile(shades, 75).saturating_mul(2)) })
    }
}

fn percentile(values: impl Iterator<Item = u8>, percent: usize) -> u8 {
    let mut values: Vec<_> = values.collect();
    let nth = values.len() / 100 * percent + values.len() % 100 * percent / 100;
    *values.select_nth_unstable(nth).1
}

fn on_white(pixel: [u8; 4]) -> [u8; 4] {
    if is_opaque(pixel) { pixel } else { [255; 4] }
}

fn difference(pixel: [u8; 4], colour: [u8; 4]) -> u8 {
    let pixel = on_white(pixel);
    (0..3).fold(0, |most, channel| most.max(pixel[channel].abs_diff(colour[channel])))
}

fn is_coloured([red, green, blue, _]: [u8; 4]) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) > 48
}
