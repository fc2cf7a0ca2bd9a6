//! The numbers of a map's tiles, with commas between, as both syntaxes have them.

use std::io::Write;

use hedgerow::{Block, Progress, TileGrid};

use super::autotile::{FLOOR, PATH, tile_for};
use crate::{Result, writing::in_order};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    Floor,
    Walls,
    Path,
}

impl Layer {
    /// From the bottom up.
    pub const ALL: [Self; 3] = [Self::Floor, Self::Walls, Self::Path];

    pub fn name(self) -> &'static str {
        ["floor", "walls", "path"][self as usize]
    }

    pub fn write(self, tiles: TileGrid, out: &mut dyn Write, progress: Progress) -> Result<()> {
        let (lines, texts) = (((1 << 18) / tiles.width()).max(1), self.texts());
        let strip = |nth: usize| {
            let (top, mut blocks, mut text) = (nth * lines, Vec::new(), Vec::new());
            let mut flags = |y: usize| {
                tiles.line(y, &mut blocks);
                self.flags(&blocks)
            };
            let mut near = [Vec::new(), flags(top.wrapping_sub(1)), flags(top)];
            for y in (top..tiles.height()).take(lines) {
                near.rotate_left(1);
                near[2] = flags(y + 1);
                append_line(&near, &texts, &mut text);
                text.truncate(text.len() - usize::from(y + 1 == tiles.height()));
                text.push(b'\n');
            }
            Ok(text)
        };
        in_order(tiles.height().div_ceil(lines), progress, strip, |text| Ok(out.write_all(&text)?))
    }

    /// 1 where this layer has a tile, with a 0 beyond each end.
    fn flags(self, blocks: &[Block]) -> Vec<u8> {
        let has_tile = |block| match self {
            Self::Floor => block != Block::Outside,
            Self::Walls => block == Block::Wall,
            Self::Path => matches!(block, Block::Path | Block::Start | Block::End),
        };
        let mut flags = vec![0; blocks.len() + 2];
        flags[1..].iter_mut().zip(blocks).for_each(|(flag, &block)| *flag = has_tile(block).into());
        flags
    }

    /// For any neighbours, the two digits of this layer's tile. Maps count tiles from 1.
    fn texts(self) -> [[u8; 2]; 256] {
        std::array::from_fn(|neighbours| {
            let number = 1 + [FLOOR, tile_for(neighbours as u8), PATH][self as usize] as u8;
            [b'0' + number / 10, b'0' + number % 10]
        })
    }
}

fn append_line([above, line, below]: &[Vec<u8>; 3], texts: &[[u8; 2]; 256], text: &mut Vec<u8>) {
    let mut length = text.len();
    text.resize(length + 3 * line.len(), 0);
    for ((above, line), below) in above.windows(3).zip(line.windows(3)).zip(below.windows(3)) {
        let clockwise = [above[1], above[2], line[2], below[2], below[1], below[0], line[0], above[0]];
        let neighbours = clockwise.iter().rev().fold(0, |bits, flag| bits << 1 | flag);
        // With no branch, as whether there is a tile cannot be foreseen.
        let [tens, ones] = texts[usize::from(neighbours)].map(|digit| b'0' + (digit - b'0') * line[1]);
        text[length] = tens;
        length += usize::from(tens != b'0');
        text[length..][..2].copy_from_slice(&[ones, b',']);
        length += 2;
    }
    text.truncate(length);
}
