//! SVG of plain paths with presentation attributes, sized in millimetres, with a group for each layer.

mod paths;
mod picture;

use std::io::Write;

use hedgerow::Footprint;
use hedgerow_geometry::scene::{Canvas, Paint};

use self::paths::Paths;
use crate::writing::{Request, Writer};
use crate::{Error, Length, Result, Style, writing::Pixels, writing::decimal::hundredths, writing::in_order};

pub(super) const WRITER: Writer =
    Writer { check: |maze, style| measure(maze, style).map(drop), ..Writer::new(write) };

const MAX_LASER_CELLS: usize = 1 << 16;
/// The width of the line that shows a cut.
const CUT_MM: f64 = 0.1;

/// A CSS pixel.
const PIXEL_MM: f64 = 25.4 / 96.0;

/// The picture's measures, and the millimetres in one of its units.
fn measure(maze: Footprint, style: &Style) -> Result<(Pixels, f64)> {
    #[cfg(feature = "fonts")]
    if let Some(title) = style.title.as_ref().filter(|_| style.font.is_some()) {
        style.lettering("title", title)?;
    }
    if style.laser && maze.cells > MAX_LASER_CELLS {
        let cause = format!("may cut {MAX_LASER_CELLS} cells, and this maze has {}", maze.cells);
        return Err(Error::unsupported(cause).said_of("laser", "").remedy("make it smaller"));
    }
    let pixels = Pixels::new(maze, style, 4000.0);
    let cell = style.cell_size.map_or(pixels.pitch * PIXEL_MM, Length::millimetres);
    let unit = cell / pixels.pitch;
    match style.wall_width.map(|wall| wall.millimetres() / cell) {
        None => Ok((pixels, unit)),
        Some(wall @ ..=0.6) => Ok((Pixels::with_wall(maze, style, pixels.pitch, wall), unit)),
        Some(_) => Err(Error::unsupported(format!("may be at most 60% of a cell, which is {cell:.2} mm"))
            .said_of("wall_width", "")
            .remedy_with("use a larger {}", &[("cell_size", "")])),
    }
}

fn write(&Request { maze, path, style, progress }: &Request, out: &mut dyn Write) -> Result<()> {
    let (pixels, unit) = measure(maze.footprint(), style)?;
    let (scene, pitch) = (pixels.scene(maze, path, style), pixels.pitch);
    let [width, height] = pixels.size();
    // Rounded down, or a renderer would add a row of pixels.
    let slack = if style.cell_size.is_some() { 1.0 + 1e-12 } else { 1.0 - 3e-7 };
    let [across, down] = [width, height].map(|side| (side as f64 * unit * slack * 1e4).floor() / 1e4);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}mm" height="{down}mm" viewBox="0 0 {width} {height}">"#
    )?;
    if let Some(title) = &style.title {
        writeln!(out, "<title>{}</title>", escaped(title))?;
    }
    if let Some(id) = maze.id() {
        writeln!(out, "<desc>Hedgerow maze {}</desc>", escaped(&id))?;
    }
    if let Some(note) = maze.grid().joins_note() {
        writeln!(out, "<metadata>{note}</metadata>")?;
    }
    // A cutter would engrave the whole background.
    if !scene.palette.background.is_transparent && (!style.laser || style.background.is_some()) {
        writeln!(
            out,
            r#"<rect id="background" width="{width}" height="{height}" fill="{}"/>"#,
            scene.palette.background
        )?;
    }
    for parts in scene.parts(None).chunk_by(|a, b| a.layer() == b.layer()) {
        writeln!(out, r#"<g id="{}">"#, parts[0].layer())?;
        let is_cut = style.laser && parts[0].layer() == "walls";
        let cut =
            Paint::Stroke { colour: scene.palette.wall, width: CUT_MM / unit / pitch, is_square: false };
        let draw = |nth: usize| {
            let mut paths = Paths { text: Vec::new(), pitch };
            if is_cut {
                paths.paint(&scene.wall_outlines(parts), cut)
            } else {
                scene.draw(&parts[nth], &mut paths)
            }
            Ok(paths.text)
        };
        in_order(if is_cut { 1 } else { parts.len() }, progress, draw, |text| Ok(out.write_all(&text)?))?;
        writeln!(out, "</g>")?;
    }
    picture::write_all(&style.pictures_in(&scene)?, pitch, out)?;
    for label in scene.layout.labels() {
        // The viewer would not have the user's font, so the title goes as its outlines.
        if let Some(title) = scene.lettering.first().filter(|_| label.is_title && style.font.is_some()) {
            let mut paths = Paths { text: Vec::new(), pitch };
            paths.paint(&title.verbs, Paint::Fill(scene.palette.wall));
            out.write_all(&paths.text)?;
            continue;
        }
        let [x, y, size] =
            [label.at[0], label.at[1], label.size].map(|part| hundredths(part * pitch) as f64 / 100.0);
        let font =
            r#"font-family="DejaVu Sans, Verdana, sans-serif" font-weight="bold" text-anchor="middle""#;
        let (fill, text) = (scene.palette.wall, escaped(&label.text));
        writeln!(out, r#"<text x="{x}" y="{y}" font-size="{size}" {font} fill="{fill}">{text}</text>"#)?;
    }
    Ok(writeln!(out, "</svg>")?)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
