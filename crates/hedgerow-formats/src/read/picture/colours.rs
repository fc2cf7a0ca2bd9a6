//! From colours to walls, floor, and green and red marks.
//!
//! Two colours make up most of a maze. Every other lies either between them, as a grey edge or
//! noise does, or off that line, as paint does.

use hedgerow::Cell;
use image::DynamicImage;

use super::measure;
use crate::{Colour, Palette, Result, Theme, read::raster::Raster};

pub(super) struct Painted {
    pub raster: Raster,
    /// The green pixels and the red ones, in reading order.
    pub paint: [Vec<Cell>; 2],
}

type Rgb = [f32; 3];

/// Colours are counted by the five high bits of each channel.
const BINS: usize = 1 << 15;
/// Shades run from 0 at one main colour's end to this at the other's. Greater values are paint.
const DARKEST: u8 = 250;
const GREEN: u8 = 251;
const RED: u8 = 252;
const OTHER_PAINT: u8 = 253;
/// Noise takes a colour less far than this from the line, and paint is farther than twice this from a wall.
const NOISE: f32 = 48.0;

#[inline(always)]
fn bin([red, green, blue]: [u8; 3]) -> u16 {
    u16::from(red >> 3) << 10 | u16::from(green >> 3) << 5 | u16::from(blue >> 3)
}

fn colour_of(bin: usize) -> Rgb {
    [10, 5, 0].map(|shift| (bin >> shift & 31) as f32 * 255.0 / 31.0)
}

fn distance(a: Rgb, b: Rgb) -> f32 {
    (0..3).map(|nth| (a[nth] - b[nth]).powi(2)).sum::<f32>().sqrt()
}

fn brightness([red, green, blue]: Rgb) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// How far along the line from `from` to `to` a colour is, with 1 at `to`, and how far off it.
fn against_line(colour: Rgb, from: Rgb, to: Rgb) -> (f32, f32) {
    let along = (0..3).map(|nth| (colour[nth] - from[nth]) * (to[nth] - from[nth])).sum::<f32>()
        / distance(from, to).powi(2).max(1.0);
    (along, distance(colour, [0, 1, 2].map(|nth| from[nth] + along * (to[nth] - from[nth]))))
}

pub(super) fn separate(image: DynamicImage, walls: Option<&str>) -> Result<Painted> {
    let wants_light = match walls.map(str::to_ascii_lowercase).as_deref() {
        None => None,
        Some("dark" | "black") => Some(false),
        Some("light" | "white") => Some(true),
        Some(other) => {
            return Err(hedgerow::Error::value("walls", "dark or light for a picture", other));
        }
    };
    let (width, height, theme) = (image.width() as usize, image.height() as usize, own_theme(&image));
    let (bins, mut counts) = (bins(image), vec![0u32; BINS]);
    bins.iter().for_each(|&bin| counts[usize::from(bin) % BINS] += 1);
    let used: Vec<_> =
        (0..BINS).filter(|&bin| counts[bin] > 0).map(|bin| (bin, counts[bin] as f32)).collect();

    let [light, dark] = main_colours(&used, theme);
    let table = shade_table(&used, [light, dark], theme);
    let mut shades: Vec<u8> = bins.iter().map(|&bin| table[usize::from(bin) % BINS]).collect();
    if used.len() > 8 && theme.is_none() && used.iter().any(|&(bin, _)| matches!(table[bin], GREEN | RED)) {
        clear_fringes(&mut shades, width, |at| {
            let (along, off) = against_line(colour_of(bins[at].into()), light, dark);
            off > NOISE / 6.0 && along < 0.85
        });
    }
    drop(bins);
    let mut tally = [0; 256];
    used.iter().for_each(|&(bin, _)| tally[usize::from(table[bin])] += counts[bin] as usize);
    if used.len() > 8 && theme.is_none() {
        tally = even_out_lighting(&mut shades, width, &tally);
    }
    let threshold = if theme.is_some() { DARKEST / 2 } else { threshold(&tally) };
    let with_walls = |is_light: bool| {
        let is_wall = |&shade: &u8| (shade <= DARKEST) & ((shade > threshold) != is_light);
        Raster { width, height, walls: shades.iter().map(is_wall).collect() }
    };
    let mut raster = with_walls(false);
    let known =
        wants_light.or(theme.map(|theme| brightness(theme.wall.rgb.map(f32::from)) > brightness(dark) + 8.0));
    if known.unwrap_or_else(|| measure::has_light_walls(&raster)) {
        raster = with_walls(true);
    }
    let painted = |paint: u8| {
        (0..)
            .zip(&shades)
            .filter(|&(_, &shade)| shade == paint)
            .map(|(at, _)| at)
            .take(tally[usize::from(paint)])
            .collect()
    };
    Ok(Painted { raster, paint: [GREEN, RED].map(painted) })
}

/// The theme that Hedgerow drew the picture in, known by the exact colour of its walls.
fn own_theme(image: &DynamicImage) -> Option<Palette> {
    use image::GenericImageView;
    let (width, count) = (u64::from(image.width()), u64::from(image.width()) * u64::from(image.height()));
    // A prime step keeps out of time with the cells.
    let places = (0..count.min(2000)).map(|nth| nth * 1_000_000_007 % count);
    let sample: Vec<_> =
        places.map(|at| image.get_pixel((at % width) as u32, (at / width) as u32).0).collect();
    let is_used = |palette: &Palette| {
        200 * sample.iter().filter(|pixel| pixel[..3] == palette.wall.rgb && pixel[3] == 255).count()
            >= sample.len()
    };
    Theme::ALL.iter().filter(|&&theme| theme != Theme::Ink).map(|theme| theme.palette()).find(is_used)
}

/// Each pixel's bin. What is transparent is white, or black behind a drawing with nothing dark in it.
fn bins(image: DynamicImage) -> Vec<u16> {
    match image {
        DynamicImage::ImageLuma8(image) => image.as_raw().iter().map(|&grey| bin([grey; 3])).collect(),
        DynamicImage::ImageRgb8(image) => image.as_raw().as_chunks().0.iter().map(|&rgb| bin(rgb)).collect(),
        other => {
            let image = other.into_rgba8();
            let pixels = image.as_raw().as_chunks::<4>().0;
            let opaque = || pixels.iter().filter(|pixel| pixel[3] > 127);
            let pale = opaque().filter(|&&[red, green, blue, _]| red.min(green).min(blue) > 160).count();
            let dull = opaque().filter(|&&[red, green, blue, _]| red.max(green).max(blue) < 160).count();
            let behind = if dull < pale / 50 { 0 } else { 255 };
            let over = |channel: u8, alpha: u8| {
                ((u16::from(channel) * u16::from(alpha) + behind * u16::from(255 - alpha)) / 255) as u8
            };
            pixels
                .iter()
                .map(|&[red, green, blue, alpha]| bin([red, green, blue].map(|channel| over(channel, alpha))))
                .collect()
        }
    }
}

/// The lighter and the darker of the commonest colour and the one that stands out most against it.
fn main_colours(used: &[(usize, f32)], theme: Option<Palette>) -> [Rgb; 2] {
    let best = |score: &dyn Fn(Rgb) -> f32| {
        // A vivid colour is more often a mark or a path than a wall.
        let plainness =
            |colour: Rgb| if against_line(colour, [0.0; 3], [255.0; 3]).1 < NOISE { 16.0 } else { 1.0 };
        let scored = used
            .iter()
            .map(|&(bin, count)| (colour_of(bin), count * score(colour_of(bin)) * plainness(colour_of(bin))));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default().0
    };
    let first = theme.map_or_else(|| best(&|_| 1.0), |theme| colour_of(bin(theme.wall.rgb).into()));
    let is_mark = |colour| {
        theme
            .iter()
            .flat_map(|theme| [theme.start, theme.end, theme.path])
            .any(|paint| colour_of(bin(paint.rgb).into()) == colour)
    };
    let second = best(&|colour| if is_mark(colour) { 1e-9 } else { 1.0 } * (distance(colour, first) - NOISE).max(0.0).powi(3));
    let second = theme
        .filter(|_| is_mark(second) || distance(first, second) <= NOISE)
        .map_or(second, |theme| theme.background.rgb.map(f32::from));
    if brightness(first) >= brightness(second) { [first, second] } else { [second, first] }
}

/// For each bin, its shade from `light` to `dark`, or its paint.
fn shade_table(used: &[(usize, f32)], [light, dark]: [Rgb; 2], theme: Option<Palette>) -> Vec<u8> {
    let paint_of = |at: usize| {
        let (colour @ [red, green, blue], (along, off)) =
            (colour_of(at), against_line(colour_of(at), light, dark));
        if let Some(theme) = theme {
            let paints = [(theme.start, GREEN), (theme.end, RED), (theme.path, OTHER_PAINT)];
            let mut paints = paints.into_iter();
            let is_blend = |paint: Colour| {
                off > 8.0
                    && against_line(colour, theme.background.rgb.map(f32::from), paint.rgb.map(f32::from)).1
                        < off
            };
            let exact =
                paints.clone().find(|(paint, _)| usize::from(bin(paint.rgb)) == at).map(|(_, paint)| paint);
            return exact
                .or((off > NOISE || paints.any(|(paint, _)| is_blend(paint))).then_some(OTHER_PAINT));
        }
        if off < NOISE || distance(colour, dark).min(distance(colour, light)) < 2.0 * NOISE {
            None
        } else if green > red + 40.0 && green > blue + 20.0 {
            Some(GREEN)
        } else if red > green + 70.0 && red > blue + 50.0 && 2.0 * green < red + blue {
            Some(RED)
        } else {
            (along < 0.5).then_some(OTHER_PAINT)
        }
    };
    let has = |paint| used.iter().any(|&(bin, _)| paint_of(bin) == Some(paint));
    // Between two marks, another colour is their path; elsewhere it may be a wall.
    let is_path =
        |bin: usize, is_marked: bool| is_marked && against_line(colour_of(bin), light, dark).1 > 2.0 * NOISE;
    let (is_marked, along) =
        (has(GREEN) && has(RED), |bin: usize| against_line(colour_of(bin), light, dark).0);
    // In a photograph the paper may be far lighter than its commonest colour.
    let unpainted = used.iter().filter(|&&(bin, _)| theme.is_none() && paint_of(bin).is_none());
    let (low, high) =
        unpainted.fold((0f32, 1f32), |(low, high), &(bin, _)| (low.min(along(bin)), high.max(along(bin))));
    let mut table = vec![0; BINS];
    for &(bin, _) in used {
        let shade = (((along(bin) - low) / (high - low)).clamp(0.0, 1.0) * f32::from(DARKEST)) as u8;
        table[bin] = paint_of(bin).unwrap_or(if is_path(bin, is_marked) { OTHER_PAINT } else { shade });
    }
    table
}

/// JPEG blurs colour more than darkness, which leaves a mark with a dull rim that looks like a wall.
fn clear_fringes(shades: &mut [u8], width: usize, is_tinted: impl Fn(usize) -> bool) {
    let from_marks = measure::distances(width, shades.iter().map(|shade| matches!(*shade, GREEN | RED)));
    for (at, (shade, distance)) in shades.iter_mut().zip(from_marks).enumerate() {
        if distance <= 2 && *shade <= DARKEST && is_tinted(at) {
            *shade = OTHER_PAINT;
        }
    }
}

/// The shade that best parts the light from the dark (Otsu's method).
fn threshold(tally: &[usize; 256]) -> u8 {
    let sums = |shades: std::ops::RangeInclusive<u8>| {
        shades.fold((0.0, 0.0), |(count, sum), shade| {
            (
                count + tally[usize::from(shade)] as f64,
                sum + f64::from(shade) * tally[usize::from(shade)] as f64,
            )
        })
    };
    let spread = |shade: u8| {
        let ((lights, light_sum), (darks, dark_sum)) = (sums(0..=shade), sums(shade + 1..=DARKEST));
        lights * darks * (dark_sum / darks.max(1.0) - light_sum / lights.max(1.0)).powi(2)
    };
    (0..DARKEST)
        .map(|shade| (shade, spread(shade)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(0, |best| best.0)
}

/// Stretches the shades of each part of a photograph so that its paper is 0, and counts them anew.
fn even_out_lighting(shades: &mut [u8], width: usize, tally: &[usize; 256]) -> [usize; 256] {
    let (light, all) = (tally[..=usize::from(threshold(tally))].iter().sum::<usize>(), shades.len());
    let side = (width.min(all / width) / 16).max(32);
    if 2 * light < all {
        return *tally;
    }
    let mut evened = [0; 256];
    for band in shades.chunks_mut(side * width) {
        for left in (0..width).step_by(side) {
            let tile = left..width.min(left + side);
            let mut own = [0; 256];
            band.chunks(width)
                .flat_map(|row| &row[tile.clone()])
                .for_each(|&shade| own[usize::from(shade)] += 1);
            let (fifth, mut lighter) = (band.len() / width * tile.len() / 5, 0);
            let passes_a_fifth = |count: &usize| {
                lighter += count;
                lighter > fifth
            };
            let paper = own.iter().position(passes_a_fifth).unwrap_or(0);
            // A tile that is dark all over is a thick wall, not a shadow.
            let paper = if 3 * paper < 2 * usize::from(DARKEST) { paper } else { 0 };
            let stretched: [u8; 256] = std::array::from_fn(|shade| match shade.checked_sub(paper) {
                _ if shade > DARKEST.into() => shade as u8,
                over => (over.unwrap_or(0) * usize::from(DARKEST) / (usize::from(DARKEST) - paper)) as u8,
            });
            band.chunks_mut(width)
                .flat_map(|row| &mut row[tile.clone()])
                .for_each(|shade| *shade = stretched[usize::from(*shade)]);
            own.iter().zip(stretched).for_each(|(count, shade)| evened[usize::from(shade)] += count);
        }
    }
    evened
}
