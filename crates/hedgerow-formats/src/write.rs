//! The one way in to every writer.

use std::io::{self, Write};

use hedgerow::{Error, Footprint, IntoProgress, Maze, Result, Shape, options::Table};

use crate::{
    Format, Shows, Style,
    writing::{Request, check_width},
};

/// Round walls are all held in memory, at some hundreds of bytes a cell.
const MAX_ROUND_CELLS: usize = 1 << 21;

/// Whether `format` can show such a maze in this style. It takes no work, so call it first.
///
/// ```
/// use hedgerow_formats::{Format, Style, check};
/// let huge = hedgerow::Recipe::new(9000, 9000).footprint()?.unwrap();
/// assert!(check(huge, Format::Glb, &Style::default()).is_err());
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub fn check(maze: Footprint, format: Format, style: &Style) -> Result<()> {
    style.check_values()?;
    let (grid, shows) = (maze.grid, format.shows());
    let needs = [
        (Shows::Shapes, grid.shape() != Shape::Square),
        (Shows::Levels, grid.levels() > 1),
        (Shows::Crossings, maze.has_crossings),
        (Shows::Joins, grid.is_joined()),
        (Shows::Faces, grid.face_side().is_some()),
    ];
    let lacks =
        |format: Format| needs.iter().find(|(need, is_needed)| *is_needed && !format.shows().contains(need));
    if let Some((need, _)) = lacks(format) {
        let what = match (need, grid.surface()) {
            (Shows::Shapes, _) => format!("the {} shape", grid.shape()),
            (Shows::Joins | Shows::Faces, Some(surface)) => format!("a {surface}"),
            (Shows::Joins, None) => "a maze that wraps".into(),
            _ => need.to_string(),
        };
        let nearest = if shows.contains(&Shows::Shapes) { Format::Glb } else { Format::Svg };
        let others = Format::list(|other| other != nearest && lacks(other).is_none(), "or");
        let error = Error::unsupported(format!("{format} cannot show {what}")).about("format");
        return Err(error.remedy_with(&format!("use {{}}, or {others}"), &[("format", nearest.name())]));
    }
    if !shows.contains(&Shows::Shapes) {
        check_width(grid.cols())?;
    }
    if style.solve.is_some() && maze.has_ends != [true; 2] {
        let error = Error::unsupported("this maze lacks a start or an end, so it has no path to draw");
        return Err(error.about("solve").remedy("give both"));
    }
    if style.heat && !maze.has_ends[0] {
        let error = Error::unsupported("this maze has no start for a heat map to spread from");
        return Err(error.about("heat").remedy("give one"));
    }
    if style.look().is_round && format.uses("corners") && grid.cells() > MAX_ROUND_CELLS {
        let cause =
            format!("corners may be round in {MAX_ROUND_CELLS} cells, and this maze has {}", grid.cells());
        return Err(Error::unsupported(cause)
            .about("corners")
            .remedy_with("use {}", &[("corners", "sharp")]));
    }
    style.check_files()?;
    (format.writer()?.check)(maze, &style.as_used_by(format))
}

/// Writes a maze. Wrap `out` in a buffer if small writes to it are slow.
///
/// ```
/// use hedgerow_formats::{Format, Style, write};
/// let (maze, mut svg) = (hedgerow::Recipe::new(4, 6).generate()?, Vec::new());
/// write(&maze, Format::Svg, &Style::default().set("solve", "true")?, &mut svg, None)?;
/// assert!(svg.starts_with(b"<svg"));
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub fn write<'a>(
    maze: &Maze,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
    progress: impl IntoProgress<'a>,
) -> Result<()> {
    check(maze.footprint(), format, style)?;
    let closed = (style.closed && format.uses("closed")).then(|| maze.clone().without_doors());
    let (maze, style) = (closed.as_ref().unwrap_or(maze), &*style.as_used_by(format));
    let path = style.solve.and_then(|solver| maze.search(solver).path).unwrap_or_default();
    (format.writer()?.write)(&Request { maze, path: &path, style, progress: progress.into_progress() }, out)
}

/// As [`write()`], into memory.
pub fn to_bytes(maze: &Maze, format: Format, style: &Style) -> Result<Vec<u8>> {
    let mut memory = Memory(Vec::new());
    write(maze, format, style, &mut memory, None).map(|()| memory.0)
}

/// Unlike a `Vec`, it gives an error when it cannot grow, and does not end the process.
struct Memory(Vec<u8>);

impl Write for Memory {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let too_large = |_| io::Error::new(io::ErrorKind::OutOfMemory, "the file does not fit in memory");
        self.0.try_reserve(bytes.len()).map_err(too_large)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
