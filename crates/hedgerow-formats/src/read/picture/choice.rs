//! Tries each reading of a picture, and takes one if it is clearly the best.

use image::RgbImage;

use super::{
    bitmap::Bitmap,
    canvas::{Canvas, Rgb, colour_of, evenly_lit, has_dark_page, is_flat},
    ink::{ALIKE, Ink, median, without_rules},
    measure::{Widths, sample_lines},
    region::{self, Region},
};
use crate::{Colour, Error, Result, read::unreadable};

/// A reading whose score is this share of the best is as good.
const CLOSE: f32 = 0.85;

/// What the user says of the walls.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Walls {
    Unknown,
    Light(bool),
    Coloured(Rgb),
}

impl Walls {
    pub fn parse(option: Option<&str>) -> Result<Self> {
        Ok(match option.map(str::to_ascii_lowercase).as_deref() {
            None => Self::Unknown,
            Some("dark" | "black") => Self::Light(false),
            Some("light" | "white") => Self::Light(true),
            Some(other) => {
                let fault =
                    |_| hedgerow::Error::value("walls", "dark, light or a colour for a picture", other);
                Self::Coloured(Colour::parse("walls", other).map_err(fault)?.rgb.map(f32::from))
            }
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub region: Region,
    /// The walls that are not of the ink's own colour, if there are any.
    pub faint: Option<Bitmap>,
    /// Whether it has most of the picture's ink.
    pub is_alone: bool,
    /// Whether another maze stands beside it.
    has_twin: bool,
    /// Which canvas it was read from.
    lighting: usize,
}

/// The reading, and the colours that it was made from.
pub(super) fn choose(image: &RgbImage, walls: Walls) -> Result<(Reading, Canvas)> {
    let mut canvases = vec![Canvas::of(image)];
    if canvases[0].stripes.is_empty() {
        return Err(unreadable("there is no maze in this picture: it is all of one colour"));
    }
    let is_flat = is_flat(image);
    if is_flat {
        if let Some(region) = drawn_exactly(&canvases[0], walls) {
            return Ok((
                Reading { region, faint: None, is_alone: true, has_twin: false, lighting: 0 },
                canvases.swap_remove(0),
            ));
        }
    } else if !matches!(walls, Walls::Coloured(_)) && !has_dark_page(image) {
        canvases.push(Canvas::of(&evenly_lit(image)));
    }
    let mut inks = Vec::new();
    for (lighting, canvas) in canvases.iter().enumerate() {
        let proposals = match walls {
            Walls::Unknown => vec![Ink::proposals(canvas, false), Ink::proposals(canvas, true)],
            Walls::Light(is_light) => vec![Ink::proposals(canvas, is_light)],
            Walls::Coloured(colour) => vec![Vec::from_iter(Ink::named(canvas, colour, 1.5 * ALIKE))],
        };
        inks.extend(
            proposals.into_iter().flat_map(|inks| (0..).zip(inks)).map(|(rank, ink)| (rank, lighting, ink)),
        );
    }
    // Even light helps dark walls most.
    inks.sort_by_key(|&(rank, lighting, ink)| (rank, ink.is_light, (lighting == 0) != ink.is_light));
    let mut readings = Vec::<Reading>::new();
    for (rank, lighting, ink) in inks {
        let Some(mut reading) = read(&canvases[lighting], ink, walls) else { continue };
        // Grain and noise are a fine maze that falls to bits.
        if !is_flat && reading.region.widths.pitch() < 8 && !reading.region.enclosure.is_sound() {
            reading.region.score *= 0.02;
        }
        // A rarer colour is more often a path than a wall, and surely so if it encloses nothing.
        if rank > 0 && reading.region.is_boxed && reading.region.strokes <= 4 {
            continue;
        }
        reading.region.score *= if rank == 0 { 1.0 } else { 0.5 };
        let Region { area, enclosure, strokes, .. } = &reading.region;
        let is_ample = enclosure.length > 6.0 * area.long() as f32
            && 3 * area.long() > image.width().min(image.height()) as usize;
        let is_settled = reading.region.is_flawless() && is_ample && (*strokes <= 4 || canvases.len() == 1);
        readings.push(Reading { lighting, ..reading });
        if is_settled {
            break;
        }
    }
    let readings = ranked(unless(readings, |own, other| other.region.mends(&own.region)), |it| &it.region);
    let best = &readings.first().ok_or_else(no_maze)?.region;
    // With the page taken for wall, the lines of a weave hang together far better than its floor does.
    let is_thick =
        !best.is_flawless() && best.enclosure.mouths <= 2 && best.widths.wall >= 2 * best.widths.floor;
    let is_page = best.enclosure.mouths == 0 && best.strokes >= 8 && best.area == best.walls.whole();
    let is_woven = |Region { ink, widths, enclosure, likeness, .. }: &&Region| {
        // What shows between the lines of a weave, be it page or shading, is less neat than they are.
        let is_neater = !best.is_flawless()
            && enclosure.total > 2.0 * best.enclosure.total
            && likeness.regularity > best.likeness.regularity;
        let is_rival = is_thick && ink.is_light != best.ink.is_light
            || enclosure.share > 0.1 && (is_neater || is_page && widths.wall < best.widths.wall);
        walls == Walls::Unknown && is_rival && 2 * widths.wall <= widths.floor && enclosure.pieces >= 8
    };
    if let Some(woven) = readings.iter().map(|it| &it.region).find(is_woven) {
        return Err(may_cross(woven.enclosure.pieces));
    }
    let close = || {
        readings.iter().filter(|it| {
            it.region.score >= CLOSE * best.score
                && it.region.enclosure.length >= 0.7 * best.enclosure.length
                && it.region.area.meets(&best.area, 0)
        })
    };
    if close().any(|other| other.region.ink.is_light != best.ink.is_light) {
        return Err(either_tone());
    }
    let flaws = |Reading { region, lighting, .. }: &&Reading| {
        let gaps = region.enclosure.gaps.len();
        (gaps != 2, region.is_boxed != (gaps > 2), region.strokes, (*lighting == 0) != region.ink.is_light)
    };
    let reading = close().min_by_key(flaws).ok_or_else(no_maze)?.clone();
    if reading.has_twin && reading.region.likeness.is_even() {
        return Err(unreadable("this picture has more than one maze or level").remedy("crop it to one"));
    }
    let canvas = canvases.swap_remove(reading.lighting);
    Ok((reading, canvas))
}

/// The reading of a picture in which one colour, and no other, is a whole maze of exactly even cells.
fn drawn_exactly(canvas: &Canvas, walls: Walls) -> Option<Region> {
    let only = |own: u16| Bitmap::from_values(canvas.width, &canvas.bins, |bin| bin == own);
    let inks =
        canvas.used.iter().take(8).filter_map(|&own| Some((Ink::named(canvas, colour_of(own), 1.0)?, own)));
    let mut regions = Vec::new();
    for region in inks.filter_map(|(ink, own)| region::exact(ink, &only(own))) {
        let is_outermost = region.is_flawless() && region.area == region.walls.whole();
        regions.push(region);
        if is_outermost {
            break;
        }
    }
    // The rules of a grid are exact too, and so are the tiles between them.
    let are_rules =
        |it: &Region| it.enclosure.pieces > 9 && it.likeness.length < 4.5 * it.enclosure.pieces as f32;
    let are_tiles =
        |it: &Region| it.widths.wall > 3 * it.widths.floor && it.likeness.evenness < 0.2 && it.strokes > 20;
    regions.retain(|it| !are_rules(it) && !are_tiles(it));
    regions
        .retain(|it| it.enclosure.openness < 0.8 && 2 * it.area.long() > it.walls.height.min(it.walls.width));
    // A margin as wide as the walls is drawn exactly too, but has no gaps.
    regions.sort_by_key(|region| (region.area.short(), region.area.long()));
    let region = regions.pop().filter(|outermost| regions.is_empty() || outermost.enclosure.mouths > 0)?;
    let Region { ink, widths, enclosure, .. } = &region;

    // The floor of a maze that has no outer wall looks like a part of a larger maze.
    let is_likely =
        !ink.is_light || widths.wall < widths.floor || enclosure.mouths <= 2 || enclosure.share < 0.9;
    let is_allowed = walls == Walls::Light(ink.is_light) || walls == Walls::Unknown && is_likely;
    // A path has a part on a cell, and a wall of a second colour has none.
    let is_wall = |&own: &u16| {
        let origin = [region.area.rows.start, region.area.cols.start];
        let is_on_line = |at: [usize; 2]| {
            (0..2).any(|axis| at[axis].wrapping_sub(origin[axis]) % widths.pitch() < widths.wall)
        };
        let strokes = only(own).without(&region.walls).and(&enclosure.inside).strokes();
        let beside = region.walls.grown(1);
        !strokes.is_empty()
            && strokes.iter().all(|stroke| stroke.touches(&beside) && stroke.pixels().all(is_on_line))
    };
    (is_allowed
        && (canvas.used.len() == 2
            || !canvas.used.iter().filter(|&&own| colour_of(own) != ink.floor).any(is_wall)))
    .then_some(region)
}

pub(super) fn may_cross(pieces: usize) -> Error {
    let cause = format!("this is no plain maze: its floor is in {pieces} pieces, and its passages may cross");
    Error::unsupported(cause).remedy("read a woven maze from its id, or from JSON or .maze")
}

pub(super) fn either_tone() -> Error {
    let error =
        Error::unreadable("this picture reads as a maze with dark walls, and as one with light walls");
    error.about("walls").remedy_with("pass {} or {}", &[("walls", "dark"), ("walls", "light")])
}

fn no_maze() -> Error {
    unreadable("there is no maze in this picture: no walls enclose a floor")
}

/// Without each that yields to another.
fn unless<T>(all: Vec<T>, yields: impl Fn(&T, &T) -> bool) -> Vec<T> {
    let are_kept: Vec<_> = all.iter().map(|own| !all.iter().any(|other| yields(own, other))).collect();
    all.into_iter().zip(are_kept).filter_map(|(own, is_kept)| is_kept.then_some(own)).collect()
}

/// From the best, without those that only surround another.
fn ranked<T>(all: Vec<T>, region: impl Fn(&T) -> &Region) -> Vec<T> {
    let mut kept = unless(all, |own, inner| region(own).surrounds(region(inner)));
    kept.retain(|own| region(own).score > 0.0);
    kept.sort_by(|a, b| region(b).score.total_cmp(&region(a).score));
    kept
}

/// The best reading in one ink.
fn read(canvas: &Canvas, ink: Ink, walls: Walls) -> Option<Reading> {
    let best = |pixels: &Bitmap, faint| {
        let mut regions = region::proposals(ink, pixels);
        // The guess at the floor's colour may be that of the rules of a grid, but it must not be the walls'.
        regions.retain_mut(|Region { enclosure, area, ink, .. }| {
            let lines = [0, 1].into_iter().flat_map(|axis| sample_lines(area.clone(), axis));
            let floor = lines.flatten().filter(|&at| enclosure.core.get(at)).step_by(7);
            let colours: Vec<_> = floor.map(|at| colour_of(canvas.bin_at(at))).collect();
            let Some(floor) = (!colours.is_empty()).then(|| median(colours)) else { return false };
            let (along, off) = ink.place(floor);
            ink.floor = floor;
            along < 0.5 || off > 2.0 * ALIKE
        });
        let mut regions = ranked(regions, |region| region).into_iter();
        let region = regions.next()?;
        let is_twin = |other: Region| {
            let is_apart =
                !other.area.meets(&region.area, 0) && other.area.short() > 2 * other.widths.pitch();
            is_apart
                && other.likeness.is_even()
                && other.enclosure.share > 0.6
                && other.enclosure.openness < 0.3
                && 2.0 * other.enclosure.total > region.enclosure.length
        };
        let is_alone = 2 * region.walls.count() > pixels.count();
        Some(Reading { has_twin: regions.any(is_twin), is_alone, region, faint, lighting: 0 })
    };
    let strong = ink.strong(canvas);
    let widths = Widths::finest(&strong);
    let faint = (canvas.used.len() > 2 && !matches!(walls, Walls::Coloured(_)))
        .then(|| ink.faint(canvas, &strong, widths));
    let strong = without_rules(strong, widths);
    let full = faint
        .filter(|faint| faint.count() > 0)
        .and_then(|faint| best(&strong.clone().or(&faint), Some(faint)));
    if full.as_ref().is_some_and(|full| full.region.is_flawless()) {
        return full;
    }
    let plain = best(&strong, None);
    let (Some(plain), Some(full)) = (&plain, &full) else { return plain.or(full) };
    // The lines of squared paper cut the floor to bits, and so does a path that touches the walls.
    let [few, more] = [plain, full].map(|reading| &reading.region);
    let are_walls = more.score >= CLOSE * few.score
        || more.area.holds(&few.area) && more.enclosure.pieces <= few.enclosure.pieces + 2;
    Some(if are_walls { full } else { plain }.clone())
}
