//! The colour round the ends of a dense maze, for the indexed PNG.

use hedgerow::Block;
use hedgerow_geometry::scene::glow_radius;

/// In a larger maze, the two more colours would double the work.
const MAX_SIDE: u32 = 500;

#[derive(Clone, Copy)]
pub(super) struct Glow {
    /// The line and the column of the start's block, and the end's.
    ends: [Option<[usize; 2]>; 2],
    /// In blocks.
    radius: f64,
}

impl Glow {
    pub fn new((rows, cols): (u32, u32), ends: [Option<u64>; 2]) -> Option<Self> {
        let radius = glow_radius([cols, rows].map(f64::from)).filter(|_| rows.max(cols) <= MAX_SIDE)?;
        let block =
            |cell: u64| [cell / u64::from(cols), cell % u64::from(cols)].map(|nth| 2 * nth as usize + 1);
        (ends != [None; 2]).then(|| Self { ends: ends.map(|end| end.map(block)), radius: 2.0 * radius + 0.5 })
    }

    /// The blocks of floor in line `y` that take the start's colour, as 0, or the end's, as 1.
    pub fn blocks(self, y: usize, line: &[Block]) -> impl Iterator<Item = (usize, u8)> {
        let near = self.ends.into_iter().zip(0..).filter_map(move |(end, nth)| {
            let [row, col] = end.filter(|end| end[0].abs_diff(y) as f64 <= self.radius)?;
            let half = (self.radius.powi(2) - (row.abs_diff(y) as f64).powi(2)).sqrt() as usize;
            Some((col.saturating_sub(half)..line.len().min(col + half + 1), nth))
        });
        let is_floor = |&x: &usize| !line[x].is_solid();
        near.flat_map(move |(blocks, nth)| blocks.filter(is_floor).map(move |x| (x, nth)))
    }
}
