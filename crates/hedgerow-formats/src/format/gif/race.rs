//! Every solver on one maze, side by side, each taking a step at a time.

use std::io::{self, Write};

use hedgerow::{Footprint, IntoProgress, Maze, Solver, options::Table};

use super::{
    Timing, check_size,
    inks::Inks,
    measure, record,
    scenery::Scenery,
    screen::Screen,
    show::{Labels, Show},
};
use crate::{
    Error, Format, Result, Style,
    film::Film,
    writing::{Pixels, font::Lettering},
};

const USUAL_SIDE: f64 = 240.0;

/// Whether a race of such a maze can be written. It takes no work.
///
/// # Errors
/// If the format is not GIF or PNG, an option would have no effect, or the picture is too large.
pub fn check_race(maze: Footprint, format: Format, style: &Style) -> Result<()> {
    if !matches!(format, Format::Gif | Format::Png) {
        let error = Error::unsupported(format!("{format} cannot show a race")).about("format");
        return Err(
            error.remedy_with("use {}, or {} for its finish", &[("format", "gif"), ("format", "png")])
        );
    }
    let is_unused = |&name: &&str| !Format::Gif.uses(name) || name == "font";
    if let Some(option) = style.given_rows().map(|row| row.spec.name).find(is_unused) {
        return Err(Error::unsupported("has no effect on a race").said_of(option, ""));
    }
    style.check_values()?;
    if maze.has_ends != [true; 2] {
        return Err(crate::comparison::no_ends());
    }
    style.title.iter().try_for_each(|title| Lettering::new("title", title).map(drop))?;
    let [width, height] = panel(maze, style)?.0.size();
    check_size(if 2 * width > 3 * height { [2 * width, 4 * height] } else { [4 * width, 2 * height] })
}

/// The title goes over the whole race, and not over each maze.
fn panel(maze: Footprint, style: &Style) -> Result<(Pixels, Style)> {
    let style = Style { title: None, ..style.clone() };
    Ok((measure(maze, &style, USUAL_SIDE)?, style))
}

/// Writes a race of all the solvers as a GIF, or its finish as a PNG. O(cells + pixels).
///
/// ```
/// use hedgerow_formats::{Format, Style, write_race};
/// let (maze, mut gif) = (hedgerow::Recipe::new(4, 6).generate()?, Vec::new());
/// write_race(&maze, Format::Gif, &Style::default(), &mut gif, None)?;
/// assert!(gif.starts_with(b"GIF89a"));
/// # Ok::<(), hedgerow::Error>(())
/// ```
///
/// # Errors
/// As [`check_race`].
pub fn write_race<'a>(
    maze: &Maze,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
    progress: impl IntoProgress<'a>,
) -> Result<()> {
    check_race(maze.footprint(), format, style)?;
    let labels = Labels { has_legend: style.legend, has_captions: false, title: style.title.as_deref() };
    let ((pixels, style), mut inks) = (panel(maze.footprint(), style)?, Inks::new(&style.palette()));
    let maze = &style.shown(maze.clone());
    let films: Vec<_> = Solver::ALL.iter().map(|&solver| Film::of_solver(maze, solver)).collect();
    let scenery = Scenery::new(maze, &films[0], &pixels, &style, &mut inks)?;
    let mut show = Show::new(films, scenery.size, labels);
    if format == Format::Gif {
        let timing = Timing::new(show.total(), &style);
        return record(show, timing, &scenery, inks, out, progress.into_progress());
    }
    let mut screen = Screen::new(show.size, inks.shade(0));
    show.paint(show.total() + 1, false, &scenery, &mut inks, &mut screen);
    show.label(show.total() + 1, &inks, &mut screen);
    let mut encoder = png::Encoder::new(out, show.size[0] as u32, show.size[1] as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(inks.table());
    let mut writer = encoder.write_header().map_err(io::Error::from)?;
    Ok(writer.write_image_data(&screen.pixels).and_then(|()| writer.finish()).map_err(io::Error::from)?)
}
