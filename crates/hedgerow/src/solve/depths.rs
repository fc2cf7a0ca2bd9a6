use crate::{
    Bits, Cell,
    maze::{passages::Passages, squares::even_bits},
};

/// Each reached cell's distance from the start, modulo 3, in two bits. Neighbours differ by at most
/// one, so that is enough to retrace a shortest path on any shape.
pub(super) struct Depths(Vec<u8>);

impl Depths {
    pub fn new(cells: usize) -> Self {
        Self(vec![0; 16 * cells.div_ceil(64)])
    }

    #[inline(always)]
    fn mark(&self, cell: Cell) -> u8 {
        self.0[cell as usize / 4] >> (cell % 4 * 2) & 3
    }

    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        self.mark(cell) != 0
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, depth: u32) {
        self.0[cell as usize / 4] |= (depth % 3 + 1).wrapping_shl(cell % 4 * 2) as u8;
    }

    /// The cells below `count` that it has.
    pub fn reached(&self, count: usize) -> Bits {
        let half = |marks: u64| even_bits(marks | marks >> 1);
        let word = |&[low, high]: &[[u8; 8]; 2]| {
            half(u64::from_le_bytes(low)) | half(u64::from_le_bytes(high)) << 32
        };
        Bits::from_words(self.0.as_chunks().0.as_chunks().0.iter().map(word).collect(), count)
    }

    /// The first neighbour that is one move nearer the start.
    fn parent(&self, passages: &impl Passages, cell: Cell, depth: u32) -> Cell {
        let nearer = |&next: &Cell| u32::from(self.mark(next)) == (depth - 1) % 3 + 1;
        passages.open_exits(cell).find(nearer).expect("the search came from somewhere")
    }

    pub fn path_to(&self, passages: &impl Passages, end: Cell, depth: u32) -> Vec<Cell> {
        let mut path = vec![end; depth as usize + 1];
        for depth in (1..=depth).rev() {
            path[depth as usize - 1] = self.parent(passages, path[depth as usize], depth);
        }
        path
    }
}
