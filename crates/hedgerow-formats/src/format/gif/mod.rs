//! A GIF of a generator or a solver at work, or of all the solvers side by side. After the first, a
//! frame holds only what changed.

mod inks;
mod lzw;
mod panel;
mod race;
mod scenery;
mod screen;
mod show;
mod text;
mod timing;
mod zones;

use std::io::{self, Write};

use hedgerow::{Footprint, Maze, Progress, report};

pub use self::race::{check_race, write_race};
use self::{
    inks::{Inks, UNCHANGED},
    lzw::Compressor,
    scenery::Scenery,
    screen::Screen,
    show::{Labels, Show},
    timing::Timing,
};
use crate::{
    Error, Result, Style,
    film::Film,
    writing::{Pixels, Request, Writer, raster},
};

pub(super) const WRITER: Writer =
    Writer { check: |maze, style| measure(maze, style, USUAL_SIDE).map(drop), ..Writer::new(write) };

const USUAL_SIDE: f64 = 640.0;
const MAX_SIDE: u64 = 8000;
const MAX_PIXELS: u64 = 1 << 24;
const MAX_CELLS: usize = 1 << 18;
/// Counters that changed more often could not be read, and would take a third of the file.
const FRAMES_A_COUNT: usize = 4;

fn measure(maze: Footprint, style: &Style, usual: f64) -> Result<Pixels> {
    raster::check_title(style)?;
    let (pixels, cells) = (Pixels::new(maze, style, usual), maze.grid.cells());
    if style.palette().background.is_transparent {
        let cause = "a gif's frames are drawn over each other, so its background cannot be transparent";
        return Err(Error::unsupported(cause).about("background").remedy("give a colour"));
    } else if cells > MAX_CELLS {
        let error =
            Error::unsupported(format!("a gif may show {MAX_CELLS} cells, and this maze has {cells}"));
        return Err(error.about("format").remedy_with("make it smaller, or use {}", &[("format", "png")]));
    }
    check_size(pixels.size()).map(|()| pixels)
}

fn check_size([width, height]: [u64; 2]) -> Result<()> {
    if width.max(height) <= MAX_SIDE && width * height <= MAX_PIXELS {
        return Ok(());
    }
    let limit = format!("the limit of {MAX_SIDE} a side and {MAX_PIXELS} in all");
    let error = Error::unsupported(format!("a gif of {width} x {height} pixels is past {limit}"));
    Err(error.about("cell").remedy_with("use a smaller {} or maze", &[("cell", "")]))
}

/// The solver that the style names, or else the generator. A maze that no generator is known to have
/// made step by step shows a search, which has no steps if it has no ends.
fn film_of(maze: &Maze, style: &Style) -> Result<Film> {
    let recipe = maze.recipe().filter(|recipe| style.solve.is_none() && !recipe.is_window());
    let made = recipe
        .map(Film::of_generator)
        .transpose()?
        .filter(|made| made.maze().parts().open == maze.parts().open);
    Ok(made.unwrap_or_else(|| Film::of_solver(maze, style.solve.unwrap_or_default())))
}

fn write(&Request { maze, style, progress, .. }: &Request, out: &mut dyn Write) -> Result<()> {
    let (pixels, film) = (measure(maze.footprint(), style, USUAL_SIDE)?, film_of(maze, style)?);
    let (timing, mut inks) = (Timing::new(film.steps().len(), style), Inks::new(&style.palette()));
    let scenery = Scenery::new(maze, &film, &pixels, style, &mut inks)?;
    let has_captions = timing.allows_captions();
    let labels = Labels { has_legend: style.legend && timing.frames > 0, has_captions, title: None };
    record(Show::new(vec![film], scenery.size, labels), timing, &scenery, inks, out, progress)
}

fn record(
    mut show: Show,
    timing: Timing,
    scenery: &Scenery,
    mut inks: Inks,
    out: &mut dyn Write,
    progress: Progress,
) -> Result<()> {
    let mut screen = Screen::new(show.size, inks.shade(0));
    let (mut compressor, mut runs, mut frames) = (Compressor::default(), Vec::new(), Vec::new());
    for nth in 0..=timing.frames {
        report(progress, nth as u64, timing.frames as u64 + 1)?;
        let [done, delay] = timing.of_frame(nth);
        show.paint(done, timing.is_stepwise(), scenery, &mut inks, &mut screen);
        if timing.is_stepwise() || nth % FRAMES_A_COUNT == 0 || nth + 1 >= timing.frames {
            show.label(done, &inks, &mut screen);
        }
        let [cols, rows] = screen.changed().unwrap_or([0..1, 0..1]);
        screen.take([cols.clone(), rows.clone()], &mut runs);
        frames.push(gif::Frame {
            left: cols.start as u16,
            top: rows.start as u16,
            width: cols.len() as u16,
            height: rows.len() as u16,
            delay: delay as u16,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            buffer: compressor.compress(&runs).into(),
            ..gif::Frame::default()
        });
    }
    // The palette is whole only now.
    let [width, height] = show.size.map(|side| side as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &inks.table()).map_err(as_io)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(as_io)?;
    if let Some(note) = scenery.maze.grid().joins_note() {
        encoder.write_raw_extension(gif::Extension::Comment.into(), &[note.as_bytes()]).map_err(as_io)?;
    }
    frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame)).map_err(as_io)?;
    Ok(encoder.into_inner().map(drop).map_err(as_io)?)
}

fn as_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
