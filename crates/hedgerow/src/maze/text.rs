//! A square maze as text.

use std::{fmt, ops::Range};

use once_cell::race::OnceBox;

use super::{glyphs::Glyphs, labels::Labels};
use crate::{Block, BlockGrid, Doors, Maze, TileGrid};

/// How a [`BlockGrid`] is written as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextStyle {
    /// Box-drawing characters, four columns and two lines a cell, so that cells look square.
    Unicode,
    /// As `Unicode`, with the path and the ends in a terminal's colours.
    UnicodeColour,
    /// Box-drawing characters at half that size, which leaves no room for marks.
    Compact,
    /// `+---+` and `|`.
    Ascii,
    /// A character a block: `#`, space, `S`, `E` and `.`.
    Blocks,
    /// A number a block, with walls as 1.
    Csv,
}

impl TextStyle {
    /// Whether the style shows doors.
    pub const fn doors(self) -> Doors {
        if matches!(self, Self::Blocks | Self::Csv) { Doors::Closed } else { Doors::Open }
    }

    /// Appends some lines of blocks to `text`, in UTF-8. `Blocks` and `Csv` write the tiles of a
    /// [`TileGrid`], and the other styles its blocks. O(tiles).
    pub fn render<'a>(self, grid: impl Into<TileGrid<'a>>, lines: Range<usize>, text: &mut Vec<u8>) {
        match self {
            Self::Blocks | Self::Csv => self.list_tiles(grid.into(), lines, text),
            _ => self.draw_lines(grid.into().blocks, lines, text),
        }
    }

    fn list_tiles(self, grid: TileGrid, lines: Range<usize>, text: &mut Vec<u8>) {
        let mut line = Vec::new();
        for y in grid.tiles.first(lines.start)..grid.tiles.first(lines.end) {
            grid.line(y, &mut line);
            if self == Self::Blocks {
                text.extend(line.iter().map(|&block| letter(block)));
            } else {
                let digit = |block: Block| b'0' + u8::from(block.is_solid());
                text.extend(line.iter().flat_map(|&block| [digit(block), b',']));
                text.pop();
            }
            text.push(b'\n');
        }
    }

    fn draw_lines(self, blocks: &BlockGrid, lines: Range<usize>, text: &mut Vec<u8>) {
        let [mut above, mut line, mut below] = [const { Vec::new() }; 3];
        blocks.line(lines.start.wrapping_sub(1), &mut line);
        blocks.line(lines.start, &mut below);
        let (mut pairs, mut piece, grid) = (Vec::new(), [0; _], blocks.maze.grid());
        let labels = (self != Self::Compact).then(|| Labels::of(blocks.maze));
        // Numbers stand above and below a drawing whose top and bottom are joined.
        let add_numbers = |line: usize, text: &mut Vec<u8>| {
            if let Some(labels) = labels.as_ref().filter(|_| grid.joined_edges()[0]) {
                labels.write_over(line, text, text.len());
                text.push(b'\n');
            }
        };
        if lines.start == 0 {
            add_numbers(0, text);
        }
        let is_last = lines.end == blocks.height();
        for y in lines {
            (above, line, below) = (line, below, above);
            blocks.line(y + 1, &mut below);
            if self != Self::Compact || y.is_multiple_of(2) {
                let from = text.len();
                text.resize(from + labels.as_ref().map_or(0, |labels| labels.margin), b' ');
                self.glyphs().draw(y, [&above, &line, &below], &mut pairs, &mut piece, text);
                labels.iter().for_each(|labels| labels.write_over(y + 1, text, from));
                text.push(b'\n');
            }
        }
        if let Some(note) = grid.joins_note().filter(|_| is_last && labels.is_some()) {
            add_numbers(blocks.height() + 1, text);
            text.extend(note.bytes().chain([b'\n']));
        }
    }

    fn glyphs(self) -> &'static Glyphs {
        static GLYPHS: [OnceBox<Glyphs>; 4] = [const { OnceBox::new() }; 4];
        GLYPHS[self as usize].get_or_init(|| Glyphs::new(self).into())
    }
}

#[inline(always)]
fn letter(block: Block) -> u8 {
    // Arithmetic vectorises, where a table or a match would not.
    let is = |kind: Block, letter: u8| u8::from(block == kind) * (letter - b' ');
    b' ' + is(Block::Wall, b'#')
        + is(Block::Outside, b'#')
        + is(Block::Path, b'.')
        + is(Block::Start, b'S')
        + is(Block::End, b'E')
}

/// The maze in box-drawing characters or, if it is not a grid of blocks, a line that describes it.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ok(blocks) = BlockGrid::new(self, &[], Doors::Open) else {
            return write!(f, "a maze of {} cells: {}", self.cell_count(), self.grid());
        };
        let mut text = Vec::new();
        TextStyle::Unicode.render(&blocks, 0..blocks.height(), &mut text);
        f.write_str(String::from_utf8_lossy(&text).trim_end_matches('\n'))
    }
}
