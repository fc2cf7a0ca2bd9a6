//! A grid of blocks with wider passages or thicker walls.

use std::{fmt, str::FromStr};

use crate::{Block, BlockGrid, Error, Result, shape::position::parse_numbers};

/// How many tiles wide a passage and a wall are. It parses from `P,W`, or from `P` for walls of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiles {
    passage: u32,
    wall: u32,
}

impl Tiles {
    /// A tile for each block.
    pub const ONE: Self = Self { passage: 1, wall: 1 };
    /// The most tiles across a passage or a wall.
    pub const MOST: u32 = 64;

    /// Passages and walls of these widths, or an error unless each is from 1 to [`MOST`](Self::MOST).
    pub fn new(passage: u32, wall: u32) -> Result<Self> {
        let (tiles, allowed) = (Self { passage, wall }, 1..=Self::MOST);
        if allowed.contains(&passage) && allowed.contains(&wall) { Ok(tiles) } else { Err(refusal(tiles)) }
    }

    /// The width of a passage.
    pub fn passage(self) -> usize {
        self.passage as usize
    }

    /// The width of a wall.
    pub fn wall(self) -> usize {
        self.wall as usize
    }

    /// From one cell to the next.
    pub fn pitch(self) -> usize {
        self.passage() + self.wall()
    }

    /// The first tile of a line or a column of blocks.
    pub fn first(self, block: usize) -> usize {
        block / 2 * self.pitch() + block % 2 * self.wall()
    }

    /// The middle tile of a row or a column of cells; of two, the later.
    pub fn middle(self, cell: usize) -> usize {
        self.first(2 * cell + 1) + self.passage() / 2
    }

    /// The lines and columns of tiles of a maze with these rows and columns.
    ///
    /// # Errors
    /// If one row of cells is too many tiles to hold, or the lines are too many to count.
    pub fn size(self, rows: u32, cols: u32) -> Result<[usize; 2]> {
        const MOST_IN_A_ROW: u64 = 1 << 27;
        let (pitch, wall) = (self.pitch() as u64, u64::from(self.wall));
        let row_fits = self == Self::ONE || u64::from(cols) * pitch * pitch <= MOST_IN_A_ROW;
        match [rows, cols].map(|cells| usize::try_from(u64::from(cells) * pitch + wall)) {
            [Ok(height), Ok(width)] if row_fits => Ok([height, width]),
            _ => Err(Error::too_large("makes too many tiles of so large a maze")
                .said_of("tiles", &self.to_string())
                .remedy("ask for fewer, or for a smaller maze")),
        }
    }
}

fn refusal(found: impl ToString) -> Error {
    Error::value("tiles", "a passage's width and a wall's, each from 1 to 64, such as 3,1", found)
}

impl Default for Tiles {
    fn default() -> Self {
        Self::ONE
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.passage, self.wall)
    }
}

impl FromStr for Tiles {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match parse_numbers(text).as_deref() {
            Some(&[passage]) => Self::new(passage, 1),
            Some(&[passage, wall]) => Self::new(passage, wall),
            _ => Err(refusal(text)),
        }
    }
}

crate::parsed_value!(Tiles, crate::options::Kind::Widths);

/// A [`BlockGrid`] in which each block is a rectangle of tiles. A mark stays one tile, in the middle of
/// its cell, and the path a line of single tiles. Lines are made on demand.
///
/// ```
/// use hedgerow::{Block::*, BlockGrid, Doors, TileGrid, Tiles};
/// let maze = hedgerow::Recipe::new(1, 2).generate()?;
/// let (blocks, mut line) = (BlockGrid::new(&maze, &[0, 1], Doors::Closed)?, Vec::new());
/// TileGrid::new(&blocks, Tiles::new(3, 1)?)?.line(2, &mut line);
/// assert_eq!(line, [Wall, Open, Start, Path, Path, Path, End, Open, Wall]);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TileGrid<'a> {
    pub(crate) blocks: &'a BlockGrid<'a>,
    pub(crate) tiles: Tiles,
}

impl<'a> From<&'a BlockGrid<'a>> for TileGrid<'a> {
    fn from(blocks: &'a BlockGrid<'a>) -> Self {
        Self { blocks, tiles: Tiles::ONE }
    }
}

impl<'a> TileGrid<'a> {
    /// The tiles of these blocks, or the error of [`Tiles::size`].
    pub fn new(blocks: &'a BlockGrid<'a>, tiles: Tiles) -> Result<Self> {
        let [rows, cols] = [blocks.height(), blocks.width()].map(|blocks| (blocks / 2) as u32);
        tiles.size(rows, cols).map(|_| Self { blocks, tiles })
    }

    /// The number of lines.
    pub fn height(&self) -> usize {
        self.tiles.first(self.blocks.height())
    }

    /// The number of tiles in a line.
    pub fn width(&self) -> usize {
        self.tiles.first(self.blocks.width())
    }

    /// Fills `line` with line `y`. Past the last line, all is outside.
    pub fn line(&self, y: usize, line: &mut Vec<Block>) {
        let tiles = self.tiles;
        if tiles == Tiles::ONE {
            return self.blocks.line(y, line);
        }
        let (row, within) = (y / tiles.pitch(), y % tiles.pitch());
        let (is_in_cells, mut blocks) = (within >= tiles.wall(), Vec::new());
        self.blocks.line(2 * row + usize::from(is_in_cells), &mut blocks);
        line.resize(self.width() + Tiles::MOST as usize, Block::Open);
        if tiles.passage.max(tiles.wall) <= 8 {
            lay_ground::<8>(&blocks, tiles, line);
        } else {
            lay_ground::<{ Tiles::MOST as usize }>(&blocks, tiles, line);
        }
        line.truncate(self.width());
        if within == tiles.middle(0) {
            self.lay_path_across(&blocks, line);
        } else if is_in_cells {
            // Here the path is on its way to the passage above the cell, or to the one below.
            self.blocks.line(2 * (row + usize::from(within > tiles.middle(0))), &mut blocks);
        }
        for (col, &block) in blocks.iter().skip(1).step_by(2).enumerate() {
            if is_mark(block) {
                line[tiles.middle(col)] = block;
            }
        }
    }

    fn lay_path_across(&self, blocks: &[Block], line: &mut [Block]) {
        for (col, _) in blocks.iter().step_by(2).enumerate().filter(|&(_, &block)| block == Block::Path) {
            let from = col.checked_sub(1).map_or(0, |left| self.tiles.middle(left));
            line[from..self.tiles.middle(col).min(self.width())].fill(Block::Path);
        }
    }

    /// Hands over each line from the top, with 1 for a wall or what is outside, and 0 for the rest.
    pub fn wall_flags(&self, mut take: impl FnMut(&[u8])) {
        let (mut line, mut flags) = (Vec::new(), Vec::new());
        for y in 0..self.height() {
            self.line(y, &mut line);
            flags.clear();
            flags.extend(line.iter().map(|block| u8::from(block.is_solid())));
            take(&flags);
        }
    }
}

/// Each block is written `WIDTH` tiles wide, a move of a fixed size, and the next covers what is too much.
fn lay_ground<const WIDTH: usize>(blocks: &[Block], tiles: Tiles, line: &mut [Block]) {
    let mut first = 0;
    for (x, &block) in blocks.iter().enumerate() {
        line[first..first + WIDTH].fill(if is_mark(block) { Block::Open } else { block });
        first += [tiles.wall(), tiles.passage()][x % 2];
    }
}

fn is_mark(block: Block) -> bool {
    matches!(block, Block::Path | Block::Start | Block::End)
}
