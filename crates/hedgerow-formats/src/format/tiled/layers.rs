//! The numbers of a map's tiles, with commas between, as both syntaxes have them.

use std::io::Write;

use hedgerow::{Block, Progress, TileGrid};

use super::autotile::{FLOOR, PATH, STEPS, tile_for};
use crate::{Result, writing::in_order};

#[derive(Clone, Copy)]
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

    /// The text of no tile, and then of this layer's tile for any neighbours.
    fn texts(self) -> [Text; 512] {
        std::array::from_fn(|nth| {
            // Maps count tiles from 1.
            let number = 1 + [FLOOR, tile_for(nth as u8), PATH][self as usize] as u8;
            match (nth < 256, number) {
                (true, _) => [b'0', b',', 0, 2],
                (_, ..10) => [b'0' + number, b',', 0, 2],
                _ => [b'0' + number / 10, b'0' + number % 10, b',', 3],
            }
        })
    }
}

/// Up to three letters, and their count. Copying one is a move of a fixed size, with no branch.
type Text = [u8; 4];

fn append_line([above, line, below]: &[Vec<u8>; 3], texts: &[Text; 512], text: &mut Vec<u8>) {
    let width = line.len() - 2;
    // In a pass of its own, this vectorises.
    let mut neighbours = vec![0; width];
    for (bit, [dx, dy]) in STEPS.into_iter().enumerate() {
        let flags = &[above, line, below][(1 + dy) as usize][(1 + dx) as usize..];
        neighbours.iter_mut().zip(flags).for_each(|(bits, flag)| *bits |= flag << bit);
    }
    let mut length = text.len();
    text.resize(length + 3 * width + 1, 0);
    for (&neighbours, &flag) in neighbours.iter().zip(&line[1..]) {
        let own = texts[usize::from(flag & 1) << 8 | usize::from(neighbours)];
        text[length..length + 4].copy_from_slice(&own);
        length += usize::from(own[3]);
    }
    text.truncate(length);
}
