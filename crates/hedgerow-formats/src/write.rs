//! The one way in to every writer, and what can be asked of a format.

use std::{
    borrow::Cow,
    io::{self, Write},
    path::Path,
};

use hedgerow::{Error, Footprint, IntoProgress, Maze, Progress, Result, Shape, options::Table};

use crate::{
    Companion, Edge, Format, Shows, Style,
    maze_file::MazeFile,
    style::Users,
    writing::{Request, Strips, Writer, check_width},
};

/// In pixels. A picture with narrower passages is data, in which each block must be where its cell is.
const LEAST_SMOOTH_CELL: u32 = 6;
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

impl Format {
    /// The usual extension of its files.
    pub fn extension(self) -> &'static str {
        self.row().extension
    }

    /// The format that a file's extension names, in any letter case.
    pub fn of_path(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        let named = |format: &&Self| {
            [format.extension(), format.name()].iter().any(|e| extension.eq_ignore_ascii_case(e))
        };
        Self::ALL.iter().find(named).copied().ok_or_else(|| {
            let mut known: Vec<_> =
                Self::ALL.iter().map(|format| format!(".{}", format.extension())).collect();
            known.sort();
            known.dedup();
            let advice = format!("use one of {}, or give {{}}", known.join(" "));
            Error::unsupported("unknown extension").remedy_with(&advice, &[("format", "")]).in_file(path)
        })
    }

    /// Whether its bytes would garble a terminal.
    pub fn is_binary(self) -> bool {
        self.row().is_binary
    }

    /// Whether one file can hold several mazes, one after another.
    pub fn holds_many(self) -> bool {
        self.row().holds_many
    }

    /// What it can show besides one level of squares.
    pub fn shows(self) -> &'static [Shows] {
        self.row().shows
    }

    /// Whether an option of the [`Style`] has an effect on it.
    pub fn uses(self, option: &str) -> bool {
        Style::ROWS.iter().find(|row| row.spec.is_named(option)).is_some_and(|row| match row.rules {
            Users::Showing(what) => self.shows().contains(&what),
            Users::Only(names) => names.contains(&self.name()),
            Users::AllBut(names) => !names.contains(&self.name()),
        })
    }

    /// The file that its files expect beside them in this style, if there is one.
    pub fn companion(self, style: &Style) -> Result<Option<Companion>> {
        (self.writer()?.companion)(style)
    }

    fn writer(self) -> Result<Writer> {
        let left_out =
            || Error::unsupported(format!("this build of Hedgerow leaves out {self}")).about("format");
        self.row().writer.ok_or_else(left_out)
    }

    /// "a, b and c", for messages.
    fn list(is_listed: impl Fn(Self) -> bool, joint: &str) -> String {
        let names: Vec<_> =
            Self::ALL.iter().filter(|&&format| is_listed(format)).map(|format| format.name()).collect();
        match names.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} {joint} {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }
}

impl Style {
    /// Without what this format cannot draw, and would only leave room for.
    fn as_used_by(&self, format: Format) -> Cow<'_, Self> {
        let mut style = Cow::Borrowed(self);
        if self.look().pictures.contains(&true) && !format.uses("start_image") {
            (style.to_mut().start_image, style.to_mut().end_image) = (None, None);
        }
        let is_coarse = self.cell.is_some_and(|cell| cell < LEAST_SMOOTH_CELL) && self.paper.is_none();
        if is_coarse && matches!(format, Format::Png | Format::Gif) {
            style.to_mut().edge = Edge::Cells;
        }
        style
    }

    /// A PNG is measured in pixels or, on paper, in real lengths.
    fn check_used_by_png(&self, formats: &[Format]) -> Result<()> {
        let (idle, cause, advice) = match self.paper {
            Some(_) => (&["cell", "wall"][..], "has no effect on a png that fills its paper", "leave out {}"),
            None => (
                &["margin", "wall_width", "caption", "name_line"][..],
                "has no effect on a png without paper",
                "add {}",
            ),
        };
        let is_for_png =
            |option: &&str| formats.iter().all(|&format| format == Format::Png || !format.uses(option));
        let mut given = self.given_rows().map(|row| row.spec.name).filter(|option| idle.contains(option));
        given.find(is_for_png).map_or(Ok(()), |option| {
            Err(Error::unsupported(cause).said_of(option, "").remedy_with(advice, &[("paper", "")]))
        })
    }

    /// Refuses an option that none of `formats` would use.
    pub fn check_used(&self, formats: &[Format]) -> Result<()> {
        let is_used = |option: &str| formats.iter().any(|format| format.uses(option));
        if let Some(option) = self.given_rows().map(|row| row.spec.name).find(|option| !is_used(option)) {
            let chosen = Format::list(|format| formats.contains(&format), "or");
            let users = Format::list(|format| format.uses(option), "and");
            let error = Error::unsupported(format!("has no effect on {chosen}")).said_of(option, "");
            return Err(error.remedy(format!("it is for {users}")));
        }
        self.check_used_by_png(formats)?;
        let needs_pixels = formats.iter().any(|&format| format.uses("wall") && format != Format::Svg);
        if self.wall.is_some() && self.wall_width.is_some() && !needs_pixels {
            let error = Error::unsupported("an svg's walls have one width").about("wall_width");
            return Err(error.remedy_with("give {} or {}", &[("wall", ""), ("wall_width", "")]));
        }
        if self.path_colour.is_some() && self.solve.is_none() {
            let error =
                Error::unsupported("has no effect unless the path is drawn").said_of("path_colour", "");
            return Err(error.remedy_with("add {}", &[("solve", "")]));
        }
        Ok(())
    }
}

#[doc(hidden)]
impl Format {
    /// Whether a plain maze of this size can be written without being held, or an error if it is too large.
    pub fn can_stream(self, rows: u32, cols: u32, style: &Style) -> Result<bool> {
        match (self.writer()?.in_strips)(style) {
            _ if style.solve.is_some() => Ok(false),
            Some(strips) => check_width(cols).and((strips.check)(rows, cols, style)).map(|()| true),
            None => Ok(self == Self::Maze),
        }
    }

    /// Writes a file's maze, for which [`can_stream`](Self::can_stream) holds.
    pub fn stream(
        self,
        file: &MazeFile,
        style: &Style,
        out: &mut dyn Write,
        progress: Progress,
    ) -> Result<()> {
        let Some(writer) = (self.writer()?.in_strips)(style) else { return file.copy_to(out, progress) };
        let closing = |maze: Maze| if style.closed { maze.without_doors() } else { maze };
        let (size, window) = ((file.rows(), file.cols()), &|window| file.window(window).map(closing));
        (writer.write)(
            &Strips::Stored { size, ends: file.ends(), window, doors: writer.doors },
            style,
            out,
            progress,
        )
    }
}

#[cfg(all(test, feature = "png"))]
mod tests {
    use super::*;

    /// Under test, strips are a few rows high.
    #[test]
    fn streamed_bytes_equal_those_from_memory() {
        for (rows, cols) in [(1, 1), (1, 700), (900, 1), (257, 3), (1500, 301), (3000, 9)] {
            let maze = hedgerow::Recipe::new(rows.into(), cols.into())
                .seed(7)
                .end((rows / 2, 0))
                .generate()
                .unwrap();
            let stored = to_bytes(&maze, Format::Maze, &Style::default()).unwrap();
            let file = MazeFile::open(std::io::Cursor::new(stored)).unwrap();
            for options in [[("cell", "1"), ("tiles", "1")], [("cell", "4"), ("tiles", "1,2")]] {
                let style = Style::of_pairs(options).unwrap();
                let formats =
                    Format::ALL.iter().filter(|format| format.can_stream(rows, cols, &style).unwrap());
                assert_eq!(formats.clone().count(), 6);
                for &format in formats {
                    let mut streamed = Vec::new();
                    format.stream(&file, &style, &mut streamed, &|_, _| true).unwrap();
                    assert!(
                        streamed == to_bytes(&maze, format, &style).unwrap(),
                        "{rows} x {cols} as {format}"
                    );
                }
            }
        }
    }
}
