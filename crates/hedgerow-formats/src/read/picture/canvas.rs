//! A picture's colours, made ready to be read: opaque, no larger than needed, and evenly lit.

use image::{DynamicImage, RgbImage};

use super::{bitmap::Piece, measure::sample_lines};

pub(super) type Rgb = [f32; 3];

/// Colours are told apart by the five high bits of each channel.
pub(super) const BINS: usize = 1 << 15;
/// A photograph is shrunk towards this many pixels, but not so far that a cell has under `LEAST_PITCH`.
const ENOUGH_PIXELS: usize = 800_000;
const LEAST_PITCH: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Canvas {
    pub width: usize,
    /// The bin of each pixel.
    pub bins: Vec<u16>,
    /// The bins that some pixel has.
    pub used: Vec<u16>,
    /// The stripes that a sample of lines crosses.
    pub stripes: Vec<Stripe>,
}

/// The darkest or lightest point of a stripe. Walls and corridors make most of a maze's stripes,
/// however much of the picture is margin.
#[derive(Clone, Debug)]
pub(super) struct Stripe {
    pub colour: Rgb,
    /// The colour of the next stripe.
    pub beside: Rgb,
    pub is_light: bool,
    /// Whether it is in the middle third of its line.
    pub is_central: bool,
}

fn bin([red, green, blue]: [u8; 3]) -> u16 {
    u16::from(red >> 3) << 10 | u16::from(green >> 3) << 5 | u16::from(blue >> 3)
}

pub(super) fn bin_of(colour: Rgb) -> u16 {
    bin(colour.map(|channel| channel as u8))
}

pub(super) fn colour_of(bin: u16) -> Rgb {
    [10, 5, 0].map(|shift| f32::from(bin >> shift & 31) * (255.0 / 31.0))
}

pub(super) fn distance(a: Rgb, b: Rgb) -> f32 {
    (0..3).map(|nth| (a[nth] - b[nth]).powi(2)).sum::<f32>().sqrt()
}

/// How far along the line from `from` to `to` a colour is, with 1 at `to`, and how far off it.
pub(super) fn against_line(colour: Rgb, from: Rgb, to: Rgb) -> (f32, f32) {
    let along = (0..3).map(|nth| (colour[nth] - from[nth]) * (to[nth] - from[nth])).sum::<f32>()
        / distance(from, to).powi(2).max(1.0);
    (along, distance(colour, [0, 1, 2].map(|nth| from[nth] + along * (to[nth] - from[nth]))))
}

fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
}

fn pixels(image: &RgbImage) -> &[[u8; 3]] {
    image.as_raw().as_chunks().0
}

impl Canvas {
    pub fn of(image: &RgbImage) -> Self {
        let bins: Vec<_> = pixels(image).iter().map(|&rgb| bin(rgb)).collect();
        let mut is_used = vec![false; BINS];
        bins.iter().for_each(|&bin| is_used[usize::from(bin) % BINS] = true);
        let used = (0..BINS as u16).filter(|&bin| is_used[usize::from(bin)]).collect();
        Self { width: image.width() as usize, bins, used, stripes: stripes(image).0 }
    }

    /// A value for each bin that is used.
    pub fn table<T: Copy + Default>(&self, value: impl Fn(Rgb) -> T) -> impl Fn(u16) -> T {
        let mut table = [T::default(); BINS];
        self.used.iter().for_each(|&bin| table[usize::from(bin)] = value(colour_of(bin)));
        move |bin| table[usize::from(bin)]
    }

    /// With each patch all of one colour.
    pub fn repainted<'a>(&self, patches: impl Iterator<Item = (&'a Piece, Rgb)>) -> Self {
        let (mut bins, mut used) = (self.bins.clone(), self.used.clone());
        for (patch, colour) in patches {
            let own = bin_of(colour);
            patch.pixels().for_each(|[y, x]| bins[y * self.width + x] = own);
            used.push(own);
        }
        Self { width: self.width, bins, used, stripes: Vec::new() }
    }

    pub fn bin_at(&self, [y, x]: [usize; 2]) -> u16 {
        self.bins[y * self.width + x]
    }

    pub fn mean(&self, places: impl Iterator<Item = [usize; 2]>) -> Rgb {
        mean(places.map(|at| colour_of(self.bin_at(at))))
    }
}

pub(super) fn mean(colours: impl Iterator<Item = Rgb>) -> Rgb {
    let add = |(sum, count): (Rgb, f32), next: Rgb| ([0, 1, 2].map(|nth| sum[nth] + next[nth]), count + 1.0);
    let (sum, count) = colours.take(1 << 16).fold(([0.0; 3], 0.0), add);
    sum.map(|sum| sum / count.max(1.0))
}

/// What is transparent becomes white, or black behind a drawing with nothing dark in it.
pub(super) fn opaque(image: DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    let (mut pale, mut dull) = (0, 0);
    for &[red, green, blue, _] in image.pixels().map(|pixel| &pixel.0).filter(|pixel| pixel[3] > 127) {
        pale += usize::from(red.min(green).min(blue) > 160);
        dull += usize::from(red.max(green).max(blue) < 160);
    }
    let behind = if dull < pale / 50 { 0 } else { 255 };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0.map(u16::from);
        image::Rgb([red, green, blue].map(|own| ((own * alpha + behind * (255 - alpha)) / 255) as u8))
    })
}

fn sample(image: &RgbImage) -> impl Iterator<Item = Vec<[u8; 3]>> {
    let (height, width) = (image.height() as usize, image.width() as usize);
    let whole = crate::read::raster::Area { rows: 0..height, cols: 0..width };
    let line = move |line: Vec<[usize; 2]>| line.iter().map(|[y, x]| pixels(image)[y * width + x]).collect();
    [0, 1].into_iter().flat_map(move |axis| sample_lines(whole.clone(), axis)).map(line)
}

/// Whether it has so few colours that every pixel is as a program meant it.
pub(super) fn is_flat(image: &RgbImage) -> bool {
    let mut seen = Vec::new();
    sample(image).flatten().all(|colour| {
        seen.extend((!seen.contains(&colour)).then_some(colour));
        seen.len() <= 8
    })
}

/// Whether it is drawn on exactly one dark colour, and so has no light paper that could be in shadow.
pub(super) fn has_dark_page(image: &RgbImage) -> bool {
    let (page, all) = (image[(0, 0)].0, Vec::from_iter(sample(image).flatten()));
    let light = all.iter().filter(|&&colour| brightness(colour) > 128).count();
    let bare = all.iter().filter(|&&colour| colour == page).count();
    brightness(page) < 128 && 4 * bare > all.len() && 5 * light < all.len()
}

/// The stripes, and the distance from one to the next but one that a quarter of them are within.
fn stripes(image: &RgbImage) -> (Vec<Stripe>, usize) {
    let lines: Vec<_> = sample(image).collect();
    // Walls and floor may be equally bright, and differ in one channel.
    let keys: [fn([u8; 3]) -> u8; 4] = [brightness, |rgb| rgb[0], |rgb| rgb[1], |rgb| rgb[2]];
    let change = |nth: usize| {
        let pairs = lines.iter().flat_map(|line| line.windows(2));
        let sum: u64 =
            pairs.map(|pair| u64::from(keys[nth](pair[0]).abs_diff(keys[nth](pair[1]))).pow(2)).sum();
        sum * if nth == 0 { 5 } else { 1 }
    };
    let key = keys[(0..4).rev().max_by_key(|&nth| change(nth)).unwrap_or(0)];
    let (low, high) =
        lines.iter().flatten().fold((255, 0), |(low, high), &rgb| (key(rgb).min(low), key(rgb).max(high)));
    let (least, mut stripes, mut pitches) = (((high - low) / 5).max(16), Vec::new(), Vec::new());
    for line in &lines {
        let (mut peaks, mut is_rising) = (vec![0], None);
        for (at, &rgb) in line.iter().enumerate() {
            let last = peaks.len() - 1;
            let peak = key(line[peaks[last]]);
            if is_rising == Some(key(rgb) > peak) {
                peaks[last] = at;
            } else if key(rgb).abs_diff(peak) >= least {
                is_rising = Some(key(rgb) > peak);
                peaks.push(at);
            }
        }
        pitches.extend(peaks.windows(3).map(|three| three[2] - three[0]));
        for (own, other) in peaks.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]) {
            let [colour, beside] = [own, other].map(|at| colour_of(bin(line[at])));
            stripes.push(Stripe {
                colour,
                beside,
                is_light: key(line[own]) > key(line[other]),
                is_central: 3 * own / line.len() == 1,
            });
        }
    }
    pitches.sort_unstable();
    (stripes, pitches.get(pitches.len() / 4).copied().unwrap_or(0))
}

/// How many times a photograph can be shrunk.
pub(super) fn spare_scale(image: &RgbImage) -> usize {
    let most =
        (pixels(image).len() / ENOUGH_PIXELS).isqrt().min(image.width().min(image.height()) as usize / 64);
    if most < 2 { 1 } else { (stripes(image).1 / LEAST_PITCH).clamp(1, most) }
}

/// The mean of each square of `scale` pixels a side.
pub(super) fn shrunk(image: &RgbImage, scale: usize) -> RgbImage {
    let (line, width) = (3 * image.width() as usize, image.width() / scale as u32);
    let (mut small, mut sums) = (Vec::new(), vec![0u16; line]);
    for band in image.chunks_exact(scale * line) {
        sums.fill(0);
        band.chunks(line)
            .for_each(|row| sums.iter_mut().zip(row).for_each(|(sum, &more)| *sum += u16::from(more)));
        small.extend(sums.as_chunks::<3>().0.chunks_exact(scale).flat_map(|square| {
            [0, 1, 2].map(|nth| {
                (square.iter().map(|sum| u32::from(sum[nth])).sum::<u32>() / (scale * scale) as u32) as u8
            })
        }));
    }
    RgbImage::from_raw(width, image.height() / scale as u32, small).expect("there are three bytes a pixel")
}

/// With the light made the same everywhere, taking the paper to be the lightest thing nearby.
pub(super) fn evenly_lit(image: &RgbImage) -> RgbImage {
    // A deep colour counts by its strongest channel, or it would be lit past white and into another.
    let shade = |&rgb: &[u8; 3]| brightness(rgb).max(rgb[0].max(rgb[1]).max(rgb[2]).saturating_sub(24));
    let shades = pixels(image).iter().map(shade).collect();
    let reach = image.width().min(image.height()) as usize / 24 + 4;
    let paper = without_valleys(shades, image.width() as usize, reach);
    let gains: [u32; 256] = std::array::from_fn(|paper| 245 * 256 / paper.max(60) as u32);
    let mut lit = image.clone();
    for (pixel, paper) in lit.pixels_mut().zip(paper) {
        pixel.0 = pixel.0.map(|own| ((u32::from(own) * gains[usize::from(paper)]) >> 8).min(255) as u8);
    }
    lit
}

/// With each dip that is at most `2 * reach` wide filled to its brim: a morphological closing.
pub(super) fn without_valleys(shades: Vec<u8>, width: usize, reach: usize) -> Vec<u8> {
    spread(brightest(shades, width, reach), width, reach, u8::min)
}

/// For each shade, the greatest within `reach`.
pub(super) fn brightest(shades: Vec<u8>, width: usize, reach: usize) -> Vec<u8> {
    spread(shades, width, reach, u8::max)
}

fn spread(mut shades: Vec<u8>, width: usize, reach: usize, pick: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    let (mut done, mut before) = (0, Vec::new());
    while done < reach {
        let step = (done + 1).min(reach - done);
        for (length, step) in [(width, step), (shades.len(), step * width)] {
            before.clone_from(&shades);
            for (line, before) in shades.chunks_mut(length).zip(before.chunks(length)) {
                let step = step.min(length);
                line.iter_mut().zip(&before[step..]).for_each(|(own, &other)| *own = pick(*own, other));
                line[step..].iter_mut().zip(before).for_each(|(own, &other)| *own = pick(*own, other));
            }
        }
        done += step;
    }
    shades
}
