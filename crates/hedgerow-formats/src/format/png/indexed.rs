//! The indexed PNG of a square maze, made from its blocks with no scene between.

use std::{io::Write, ops::Range};

use hedgerow::{Block, BlockGrid, Doors, Progress};
use hedgerow_geometry::scene::GLOW;
use zlib_rs::Strategy;

use super::{
    encoder::{self, MAX_SIDE, NO_FILTER, Strip, StripEncoder, UP_FILTER},
    glow::Glow,
};
use crate::{
    Error, Palette, Result, Style,
    writing::{StripWriter, Strips, check_width},
};

pub(super) const WRITER: StripWriter = StripWriter {
    doors: Doors::Open,
    check: |rows, cols, style| Scale::new(rows, cols, style).map(drop),
    write,
};

/// Palette indices, in the order that lets a picture without a path or marks use fewer bits.
const WALL: u8 = 1;
const START: u8 = 2;
const END: u8 = 3;
const PATH: u8 = 4;
/// Round the start, and then round the end.
const GLOWS: u8 = 5;

/// The sizes of things in pixels.
#[derive(Clone, Copy)]
struct Scale {
    cell: usize,
    wall: usize,
    width: usize,
    height: usize,
    /// Bits a pixel.
    depth: usize,
    marks_ends: bool,
    has_path: bool,
    /// Where the two marks have one colour, their shapes tell them apart.
    end_is_diamond: bool,
}

impl Scale {
    pub fn new(rows: u32, cols: u32, style: &Style) -> Result<Self> {
        check_width(cols)?;
        let (cell, wall) = style.pixels((4000 / rows.max(cols)).clamp(1, 20));
        let [width, height] =
            [cols, rows].map(|cells| u64::from(cells) * u64::from(cell + wall) + u64::from(wall));
        if width.max(height) > MAX_SIDE {
            let cause =
                format!("a picture of {width} x {height} pixels is past PNG's limit of {MAX_SIDE} a side");
            return Err(Error::unsupported(cause)
                .about("cell")
                .remedy_with("use a smaller {}, or {}", &[("cell", ""), ("window", "")]));
        }
        // Passages under three pixels wide are data more than a picture, and keep to two colours.
        let depth = if style.solve.is_some() { 4 } else { 1 + usize::from(cell > 2 && style.marks) };
        Ok(Self {
            cell: cell as usize,
            wall: wall as usize,
            width: width as usize,
            height: height as usize,
            depth,
            marks_ends: style.marks,
            has_path: style.solve.is_some(),
            end_is_diamond: style.palette().start == style.palette().end,
        })
    }

    /// The pixels of block `nth`, along either axis.
    fn span(self, nth: usize) -> Range<usize> {
        let edge = |nth: usize| nth / 2 * (self.cell + self.wall) + nth % 2 * self.wall;
        edge(nth)..edge(nth + 1)
    }

    fn row_bytes(self) -> usize {
        (self.width as u64 * self.depth as u64).div_ceil(8) as usize
    }
}

fn write(strips: &Strips, style: &Style, out: &mut dyn Write, progress: Progress) -> Result<()> {
    let (rows, cols) = strips.size();
    let scale = Scale::new(rows, cols, style)?;
    let glow = Glow::new((rows, cols), strips.ends()).filter(|_| style.marks && scale.cell > 2);
    let scale = Scale { depth: if glow.is_some() { 4 } else { scale.depth }, ..scale };
    let mut info = png::Info::with_size(scale.width as u32, scale.height as u32);
    info.color_type = png::ColorType::Indexed;
    info.bit_depth = png::BitDepth::from_u8(scale.depth as u8).expect("1, 2 or 4");
    let Palette { background, wall, start, end, path, .. } = style.palette();
    // A mark fills so small a cell, and in the walls' colour it would close it.
    let [start, end] = [start, end].map(|mark| if mark == wall && scale.cell < 6 { path } else { mark });
    let glows = glow.iter().flat_map(|_| [start, end].map(|mark| background.towards(mark, GLOW)));
    let colours = [background, wall, start, end, path].into_iter().chain(glows).take(1 << scale.depth);
    info.palette = Some(colours.flat_map(|colour| colour.rgb).collect());
    info.trns = background.is_transparent.then(|| vec![0].into());
    info.pixel_dims = style.dpi.map(encoder::resolution);
    let painter = Painter::new(scale, glow);
    // Compressing has a cost for each strip, and repeated rows are cheap: count a quarter of them.
    let row_work = scale.row_bytes().saturating_mul(4 + (scale.cell + scale.wall) / 4);
    encoder::write(info, out, |take| {
        strips.render_placed(
            row_work,
            progress,
            |blocks, lines, above| painter.strip(blocks, lines, above),
            take,
        )
    })
}

struct Painter {
    scale: Scale,
    glow: Option<Glow>,
    /// For each pattern of walls in eight blocks, their pixels in pieces of `PIECE` bits.
    patterns: Vec<u64>,
    pattern_bits: usize,
}

/// As many bits as fit in a word beside the rest of a byte.
const PIECE: usize = 56;

/// A rectangle of one colour within a line of blocks.
struct Mark {
    x: Range<usize>,
    y: Range<usize>,
    colour: u8,
}

impl Mark {
    /// The rows of the diamond that touches the middle of each side of this square.
    fn diamond(self) -> impl Iterator<Item = Self> {
        self.y.clone().map(move |y| {
            let inset = (y - self.y.start).abs_diff(self.y.end - 1 - y) / 2;
            Self { x: self.x.start + inset..self.x.end - inset, y: y..y + 1, colour: self.colour }
        })
    }
}

impl Painter {
    fn new(scale: Scale, glow: Option<Glow>) -> Self {
        let pattern_bits = scale.span(7).end * scale.depth;
        let pieces = pattern_bits.div_ceil(PIECE);
        let mut patterns = vec![0; 256 * pieces];
        for block in 0..8 {
            for bit in scale.span(block).map(|x| (x + 1) * scale.depth - 1) {
                patterns[(pieces << block) + bit / PIECE] |= u64::from(WALL) << (63 - bit % PIECE);
            }
        }
        for walls in 1..256usize {
            let rest = walls & (walls - 1);
            for piece in 0..pieces {
                patterns[walls * pieces + piece] =
                    patterns[rest * pieces + piece] | patterns[(walls - rest) * pieces + piece];
            }
        }
        Self { scale, glow, patterns, pattern_bits }
    }

    fn strip(&self, blocks: &BlockGrid, lines: Range<usize>, above: usize) -> Strip {
        let (scale, length) = (self.scale, self.scale.row_bytes() + 1);
        // At one bit a block nothing repeats, and the search for matches is all waste.
        let is_dense = (scale.cell + scale.wall) * scale.depth == 2;
        let mut encoder =
            StripEncoder::new(1, if is_dense { Strategy::HuffmanOnly } else { Strategy::Default });
        let mut same_again = vec![0; length];
        same_again[0] = UP_FILTER;
        let (mut line, mut walls, mut row, mut rows) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for y in lines {
            blocks.line(y, &mut line);
            let glowing = self.glow.into_iter().flat_map(|glow| glow.blocks(above + y, &line));
            let glowing = glowing.map(|(x, nth)| Mark {
                x: scale.span(x),
                y: 0..scale.span(y).len(),
                colour: GLOWS + nth,
            });
            let marks: Vec<_> = glowing.chain(self.marks(blocks, y, &line)).collect();
            self.paint_walls(&mut line, &mut walls);
            for down in 0..scale.span(y).len() {
                if down > 0 && !marks.iter().any(|mark| mark.y.start == down || mark.y.end == down) {
                    rows.extend_from_slice(&same_again);
                } else {
                    row.clear();
                    row.extend_from_slice(&walls[..length - 1]);
                    marks
                        .iter()
                        .filter(|mark| mark.y.contains(&down))
                        .for_each(|mark| self.paint(mark, &mut row));
                    rows.push(NO_FILTER);
                    rows.extend_from_slice(&row);
                }
                if rows.len() >= 1 << 16 {
                    encoder.push(&rows);
                    rows.clear();
                }
            }
        }
        encoder.push(&rows);
        encoder.finish()
    }

    fn paint_walls(&self, line: &mut Vec<Block>, row: &mut Vec<u8>) {
        line.resize(line.len().next_multiple_of(8), Block::Open);
        row.resize(line.len() / 8 * self.pattern_bits.div_ceil(8) + 8, 0);
        let pieces = self.pattern_bits.div_ceil(PIECE);
        let (mut pending, mut bits) = (0u64, 0usize);
        for eight in line.as_chunks::<8>().0 {
            let flags = u64::from_le_bytes(eight.map(|block| u8::from(block == Block::Wall)));
            // The product gathers the low bit of each byte into the top byte.
            let walls = (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize;
            let mut left = self.pattern_bits;
            for piece in &self.patterns[walls * pieces..][..pieces] {
                pending |= piece >> (bits % 8);
                row[bits / 8..][..8].copy_from_slice(&pending.to_be_bytes());
                let filled = bits % 8 + left.min(PIECE);
                (pending, bits, left) =
                    (pending << (filled & !7), (bits & !7) + filled, left.saturating_sub(PIECE));
            }
        }
    }

    /// The path keeps to the middle of its passages, and the ends are squares or a square and a diamond.
    fn marks(&self, blocks: &BlockGrid, y: usize, line: &[Block]) -> Vec<Mark> {
        let (scale, mut marks) = (self.scale, Vec::new());
        let is_marked = |block: &Block| matches!(block, Block::Path | Block::Start | Block::End);
        if scale.depth == 1 || !line.iter().fold(false, |any, block| any | is_marked(block)) {
            return marks;
        }
        let (mut above, mut below) = (Vec::new(), Vec::new());
        blocks.line(y.wrapping_sub(1), &mut above);
        blocks.line(y + 1, &mut below);
        let height = scale.span(y).len();
        for (x, &block) in line.iter().enumerate().filter(|(_, block)| is_marked(block)) {
            let on_path = |line: &[Block], x: usize| line.get(x) == Some(&Block::Path);
            let inset = |span: Range<usize>, nth: usize, by: usize, [before, after]: [bool; 2]| {
                let by = nth % 2 * by;
                span.start + if before { 0 } else { by }..span.end - if after { 0 } else { by }
            };
            let mut mark = |by, across, down, colour| {
                marks.push(Mark {
                    x: inset(scale.span(x), x, by, across),
                    y: inset(0..height, y, by, down),
                    colour,
                });
            };
            if scale.has_path {
                mark(
                    scale.cell / 3,
                    [on_path(line, x.wrapping_sub(1)), on_path(line, x + 1)],
                    [false; 2],
                    PATH,
                );
                mark(scale.cell / 3, [false; 2], [on_path(&above, x), on_path(&below, x)], PATH);
            }
            if block != Block::Path && scale.marks_ends {
                mark(scale.cell / 6, [false; 2], [false; 2], if block == Block::Start { START } else { END });
                if block == Block::End && scale.end_is_diamond {
                    let square = marks.pop();
                    marks.extend(square.into_iter().flat_map(Mark::diamond));
                }
            }
        }
        marks
    }

    fn paint(&self, mark: &Mark, row: &mut [u8]) {
        let depth = self.scale.depth;
        for bit in mark.x.clone().map(|x| x * depth) {
            let shift = 8 - depth - bit % 8;
            row[bit / 8] = row[bit / 8] & !(((1 << depth) - 1) << shift) | mark.colour << shift;
        }
    }
}
