//! The corners of a level's cells, each with the walls that meet there.

use hedgerow::{Cell, EdgeKind};

use crate::mesh::level::Builder;

/// A post's walls, as bits in the order of a square's sides.
pub(super) const WEST: u8 = 1;
pub(super) const NORTH: u8 = 2;
pub(super) const SOUTH: u8 = 4;
pub(super) const EAST: u8 = 8;
/// Set on a post that stands even with no wall, as beside a door or a ramp.
const STANDS: u8 = 16;

pub(super) struct Posts {
    /// Row by row. A post that is left out is zero.
    pub arms: Vec<u8>,
    /// The posts in a row.
    pub width: usize,
}

impl Posts {
    pub fn of(&Builder { maze, first_cell, .. }: &Builder) -> Self {
        let (parts, [rows, cols]) =
            (maze.parts(), [maze.grid().rows(), maze.grid().cols()].map(|n| n as usize));
        let mut posts = Self { arms: vec![0; (rows + 1) * (cols + 1)], width: cols + 1 };
        let is_inside = |cell: usize| parts.inside.as_ref().is_none_or(|inside| inside.get(cell));
        let is_open = |wall: usize| parts.open.get(2 * first_cell as usize + wall);
        for row in 0..rows {
            for (col, cell) in (row * cols..(row + 1) * cols).enumerate().filter(|&(_, cell)| is_inside(cell))
            {
                let is_walled = [
                    col == 0 || !is_inside(cell - 1),
                    row == 0 || !is_inside(cell - cols),
                    !is_open(2 * cell + 1),
                    !is_open(2 * cell),
                ];
                for (side, is_walled) in is_walled.into_iter().enumerate() {
                    for (post, arm) in posts.along(cell + row, side) {
                        posts.arms[post] |= arm * u8::from(is_walled);
                    }
                }
            }
        }
        for cell in unusual_cells(maze, first_cell) {
            let (on_floor, is_crossing) = ((cell - first_cell) as usize, maze.crossing_at(cell).is_some());
            for edge in maze.outline(cell).iter().filter(|edge| edge.kind != EdgeKind::Wall) {
                let stands = if is_crossing || edge.kind != EdgeKind::Passage { STANDS } else { 0 };
                for (post, arm) in posts.along(on_floor + on_floor / cols, edge.side) {
                    posts.arms[post] = posts.arms[post] & !arm | stands;
                }
            }
        }
        posts
    }

    /// The two posts of one side of the cell whose top left post is `first`, each with its arm along it.
    #[inline(always)]
    fn along(&self, first: usize, side: usize) -> [(usize, u8); 2] {
        let below = first + self.width;
        match side {
            0 => [(first, SOUTH), (below, NORTH)],
            1 => [(first, EAST), (first + 1, WEST)],
            2 => [(below, EAST), (below + 1, WEST)],
            _ => [(first + 1, SOUTH), (below + 1, NORTH)],
        }
    }
}

/// The cells of a level, once each, that have more than the wall bits show: a way out, or a crossing.
pub(super) fn unusual_cells(maze: &hedgerow::Maze, first_cell: Cell) -> Vec<Cell> {
    let (parts, level) = (maze.parts(), first_cell..first_cell + maze.grid().floor_cells() as Cell);
    let ways_out = parts.gaps().map(|gap| gap.cell).chain(parts.start).chain(parts.end);
    let from = parts.crossings.partition_point(|crossing| crossing.cell < level.start);
    let crossings = parts.crossings[from..].iter().map(|crossing| crossing.cell);
    let mut is_listed = hedgerow::Bits::new(level.len());
    let cells =
        ways_out.filter(|cell| level.contains(cell)).chain(crossings.take_while(|cell| level.contains(cell)));
    cells.for_each(|cell| is_listed.set((cell - first_cell) as usize));
    is_listed.ones().map(|cell| first_cell + cell as Cell).collect()
}
