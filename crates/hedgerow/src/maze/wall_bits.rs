//! A maze as a byte a cell, which is how games keep one.

use crate::{Block, BlockGrid, Cell, Doors, EdgeKind, Maze};

impl Maze {
    /// For each cell number, a bit for each edge of its [outline](Self::outline), set where a wall stands.
    /// On squares, 1 is the top, 2 the right, 4 the bottom and 8 the left. A cell outside the mask has 0.
    /// The outer wall is as [`Doors::Closed`] leaves it. O(cells).
    ///
    /// ```
    /// assert_eq!(hedgerow::Recipe::new(1, 3).generate()?.wall_bits(), [1 + 4 + 8, 1 + 4, 1 + 2 + 4]);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn wall_bits(&self) -> Vec<u8> {
        let mut bits = vec![0; self.grid().cells()];
        match BlockGrid::new(self, &[], Doors::Closed) {
            Ok(blocks) if self.parts().inside.is_none() => from_blocks(&blocks, &mut bits),
            _ => self.cells().for_each(|cell| bits[cell as usize] = self.walls_round(cell)),
        }
        bits
    }

    fn walls_round(&self, cell: Cell) -> u8 {
        let stands = |kind| match kind {
            EdgeKind::Wall | EdgeKind::Bridge => true,
            EdgeKind::Door => self.parts().openings.is_none(),
            _ => false,
        };
        self.outline(cell).iter().rev().fold(0, |bits, edge| bits << 1 | u8::from(stands(edge.kind)))
    }
}

/// Many times as fast as by outlines.
fn from_blocks(blocks: &BlockGrid, bits: &mut [u8]) {
    let [mut above, mut line, mut below] = [const { Vec::new() }; 3];
    blocks.line(0, &mut below);
    for (row, cells) in bits.chunks_mut(blocks.width() / 2).enumerate() {
        std::mem::swap(&mut above, &mut below);
        blocks.line(2 * row + 1, &mut line);
        blocks.line(2 * row + 2, &mut below);
        let [above, line, left, below] =
            [&above[1..], &line[1..], &line, &below[1..]].map(|line| &line.as_chunks::<2>().0[..cells.len()]);
        for (col, cell) in cells.iter_mut().enumerate() {
            let sides = [above[col][0], line[col][1], below[col][0], left[col][0]];
            *cell = sides.iter().rev().fold(0, |bits, &side| bits << 1 | u8::from(side == Block::Wall));
        }
    }
}
