//! The text formats, a strip at a time. The core crate sets their characters.

use std::io::Write;

use hedgerow::{BlockGrid, Progress, TextStyle, TileGrid, Tiles};
use hedgerow_geometry::plane::door_of;

use crate::{
    Result, Style,
    writing::{StripWriter, Strips, Writer},
};

macro_rules! writer {
    ($text:expr) => {{
        const STRIPS: StripWriter = StripWriter {
            doors: $text.doors(),
            check: |rows, cols, style| tiles($text, style).size(rows, cols).map(drop),
            write: |strips, style, out, progress| write(strips, $text, style, out, progress),
        };
        Writer {
            check: |maze, style| (STRIPS.check)(maze.grid.rows(), maze.grid.cols(), style),
            in_strips: |_| Some(STRIPS),
            ..Writer::new(|request, out| STRIPS.write_held(request, out))
        }
    }};
}

pub(super) const UNICODE: Writer = writer!(TextStyle::Unicode);
pub(super) const ASCII: Writer = writer!(TextStyle::Ascii);
pub(super) const BLOCKS: Writer = writer!(TextStyle::Blocks);
pub(super) const CSV: Writer = writer!(TextStyle::Csv);

fn write(
    strips: &Strips,
    text: TextStyle,
    style: &Style,
    out: &mut dyn Write,
    progress: Progress,
) -> Result<()> {
    let text = match text {
        TextStyle::Unicode if wants_compact(strips, style) => TextStyle::Compact,
        TextStyle::Unicode if style.terminal_colour => TextStyle::UnicodeColour,
        _ => text,
    };
    let tiles = tiles(text, style);
    let row_bytes = 4 * tiles.pitch().pow(2) * (strips.size().1 as usize + 1);
    let render = |blocks: &BlockGrid, lines: std::ops::Range<usize>| {
        let mut strip = Vec::with_capacity(row_bytes * lines.len().div_ceil(2));
        text.render(TileGrid::new(blocks, tiles)?, lines, &mut strip);
        Ok(strip)
    };
    strips.render(row_bytes, progress, render, |strip: Result<Vec<u8>>| Ok(out.write_all(&strip?)?))
}

/// A style may have tiles for the sake of another output.
fn tiles(text: TextStyle, style: &Style) -> Tiles {
    if matches!(text, TextStyle::Blocks | TextStyle::Csv) { style.tiles } else { Tiles::ONE }
}

/// Wrapped lines ruin a maze. Half size has no room for marks, so the doors must show the ends.
fn wants_compact(strips: &Strips, style: &Style) -> bool {
    let Strips::Held(maze, _) = strips else { return false };
    let would_wrap = style.terminal_width.is_some_and(|width| 4 * strips.size().1 as usize >= width);
    let has_door = |cell| door_of(maze, cell).is_some();
    would_wrap
        && style.solve.is_none()
        && maze.locks().is_empty()
        && !maze.grid().is_joined()
        && maze.parts().marks().concat().into_iter().all(has_door)
}
