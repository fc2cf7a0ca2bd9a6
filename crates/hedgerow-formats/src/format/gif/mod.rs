//! A GIF of a generator or a solver at work. After the first, a frame holds only what changed.

mod film;

use std::io::{self, Write};

use hedgerow::Footprint;
use hedgerow_geometry::scene::Tints;

use self::film::Film;
use crate::writing::{Request, Writer};
use crate::{Colour, Error, Result, Style, writing::Pixels, writing::in_order, writing::raster};

pub(super) const WRITER: Writer =
    Writer { check: |maze, style| measure(maze, style).map(drop), ..Writer::new(write) };

const MAX_SIDE: u64 = 8000;
const MAX_PIXELS: u64 = 1 << 24;
const MAX_CELLS: usize = 1 << 18;
const MAX_FRAMES: usize = 300;
/// In hundredths of a second.
const LEAST_DELAY: usize = 6;
const FINAL_REST: u16 = 250;
const UNCHANGED: u8 = 255;

fn measure(maze: Footprint, style: &Style) -> Result<Pixels> {
    raster::check_title(style)?;
    let pixels = Pixels::new(maze, style, 640.0);
    let ([width, height], cells) = (pixels.size(), maze.grid.cells());
    Err(if style.palette().background.is_transparent {
        let cause = "a gif's frames are drawn over each other, so its background cannot be transparent";
        Error::unsupported(cause).about("background").remedy("give a colour")
    } else if cells > MAX_CELLS {
        let error =
            Error::unsupported(format!("a gif may show {MAX_CELLS} cells, and this maze has {cells}"));
        error.about("format").remedy_with("make it smaller, or use {}", &[("format", "png")])
    } else if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
        let limit = format!("the limit of {MAX_SIDE} a side and {MAX_PIXELS} in all");
        let error = Error::unsupported(format!("a gif of {width} x {height} pixels is past {limit}"));
        error.about("cell").remedy_with("use a smaller {} or maze", &[("cell", "")])
    } else {
        return Ok(pixels);
    })
}

fn write(&Request { maze, path, style, progress }: &Request, out: &mut dyn Write) -> Result<()> {
    let (pixels, film) = (measure(maze.footprint(), style)?, Film::new(maze, style)?);
    let length =
        style.duration.map_or((20 * (film.steps.len() + 1)).min(800), |seconds| (100.0 * seconds.0) as usize);
    let count = if film.steps.is_empty() {
        0
    } else {
        (length / LEAST_DELAY).clamp(2, MAX_FRAMES).min(film.steps.len() + 1)
    };
    let (stills, size) = (film.stills(count), pixels.size().map(|side| side as u32));
    let inks = Inks::new(style, &film.colours);
    let paint = |nth: usize| {
        let unfinished = stills.get(nth).map(|still| film.unfinished(still)).transpose()?.flatten();
        let path = if nth == count { path } else { &[] };
        let mut scene =
            pixels.scene(unfinished.as_ref().unwrap_or(maze), path, &Style { heat: false, ..style.clone() });
        // The search stays under the path that it found.
        let shown = stills.get(nth).or(stills.last().filter(|_| !path.is_empty()));
        let tints = shown.map(|still| Tints { of_cell: still.tints.clone(), colours: film.colours.clone() });
        scene.tints = Tints::with_picture(tints, maze, path, &scene.palette);
        Ok((nth, inks.indexed(raster::render(&scene, pixels.pitch, [0; 2], size).data())))
    };

    let mut encoder = gif::Encoder::new(out, size[0] as u16, size[1] as u16, &inks.table()).map_err(as_io)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(as_io)?;
    let mut before = vec![UNCHANGED; size[0] as usize * size[1] as usize];
    in_order(count + 1, progress, paint, |(nth, picture)| {
        let delay = if nth == count {
            FINAL_REST
        } else {
            ((nth + 1) * length / count - nth * length / count) as u16
        };
        encoder
            .write_frame(&gif::Frame { delay, ..change(&before, &picture, size[0] as usize) })
            .map_err(as_io)?;
        before = picture;
        Ok(())
    })?;
    Ok(encoder.into_inner().map(drop).map_err(as_io)?)
}

fn as_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// The band of rows in which two pictures differ, transparent where they do not.
fn change(before: &[u8], after: &[u8], width: usize) -> gif::Frame<'static> {
    let differs = || before.chunks(width).zip(after.chunks(width)).map(|(old, new)| old != new);
    let (top, last) = (
        differs().position(|differs| differs).unwrap_or(0),
        differs().rposition(|differs| differs).unwrap_or(0),
    );
    let band = before.iter().zip(after).skip(top * width).take((last + 1 - top) * width);
    gif::Frame {
        top: top as u16,
        width: width as u16,
        height: (last + 1 - top) as u16,
        transparent: Some(UNCHANGED),
        dispose: gif::DisposalMethod::Keep,
        buffer: band.map(|(old, &new)| if *old == new { UNCHANGED } else { new }).collect(),
        ..gif::Frame::default()
    }
}

/// One palette for all frames: every colour used, and its blends with the walls for smooth edges.
struct Inks(Vec<[u8; 3]>);

impl Inks {
    fn new(style: &Style, tints: &[Colour]) -> Self {
        let palette = style.palette();
        let marks = [palette.path, palette.start, palette.end];
        let plain = [&[palette.background], &marks[..], tints].concat();
        let shades = (usize::from(UNCHANGED) - 16) / plain.len();
        let blends = |from: Colour, to, count: usize| {
            (0..count).map(move |nth| from.towards(to, nth as f64 / count as f64))
        };
        let edges = plain.iter().flat_map(|&colour| blends(colour, palette.wall, shades.min(12)));
        let fringes = marks.iter().flat_map(|&mark| blends(mark, palette.background, 5));
        Self([palette.wall].into_iter().chain(edges).chain(fringes).map(|colour| colour.rgb).collect())
    }

    fn table(&self) -> Vec<u8> {
        let mut table = self.0.concat();
        table.resize(3 * 256, 0);
        table
    }

    fn indexed(&self, rgba: &[u8]) -> Vec<u8> {
        // A frame has few colours, so a small cache saves nearly every search. No pixel is all zero.
        let mut known = vec![(0, 0); 1 << 14];
        let index = |pixel: &[u8; 4]| {
            let key = u32::from_le_bytes(*pixel);
            let slot = &mut known[(key.wrapping_mul(0x9e37_79b1) >> 18) as usize];
            if slot.0 != key {
                let error = |ink: &[u8; 3]| {
                    ink.iter().zip(pixel).map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
                };
                *slot = (key, self.0.iter().map(error).zip(0..).min().map_or(0, |(_, nth)| nth));
            }
            slot.1
        };
        rgba.as_chunks::<4>().0.iter().map(index).collect()
    }
}
