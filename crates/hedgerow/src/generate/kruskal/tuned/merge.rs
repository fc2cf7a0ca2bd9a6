//! Step 4: joins the tiles band by band, keeping only what the lower edge leaves undecided.

use fearless_simd::dispatch;

use super::{
    bounds::Bounds,
    reduce::{NO_TERMINAL, Reducer},
    squares::{Seam, Tile},
    table::{ROWS, STRIP},
    waiting::{Waiting, Wall},
};
use crate::{Bits, Window, base::bits::ones_of, maze::squares::to_even_bits};

const WEST: usize = 0;
const NORTH: usize = 1;
const SOUTH: usize = 2;
const EAST: usize = 3;

/// Some whole rows of a maze, as far as they are settled.
#[derive(Clone, Debug)]
pub struct Band {
    /// The number of the first wall.
    pub first_wall: u64,
    /// The open walls from that one on. A few more may open with later bands.
    pub open: Bits,
    /// The numbers of walls in earlier bands that open now.
    pub late: Vec<u64>,
}

#[derive(Default)]
pub(super) struct Merger {
    reducer: Reducer,
    /// The walls that wait, which form a tree on the reducer's terminals.
    pub waiting: Waiting,
    /// The south seams of the last band.
    frontier: Vec<Seam>,
    /// The terminals that lead out of a window's region, and so wait to the end.
    outward: Vec<u32>,
}

impl Merger {
    /// Adds one band of `region`, in whose own numbering the result is.
    pub fn add(&mut self, maze: &Bounds, region: Window, tiles: &mut [Tile]) -> Band {
        let number = |row: u32, col: u32| {
            2 * (u64::from(row - region.top) * u64::from(region.cols) + u64::from(col - region.left))
        };
        let first_wall = number(tiles[0].area.top, region.left);
        let open = dispatch!(maze.level, _ => gather(tiles, region));
        let mut band = Band { first_wall, open, late: Vec::new() };
        self.renumber(tiles);
        self.cross_seams(maze, region, tiles);
        self.mark_terminals(region, tiles);
        self.waiting.reduce(&mut self.reducer, &mut |wall| match number(wall.row(), wall.col())
            + wall.side() as u64
        {
            late if late < first_wall => band.late.push(late),
            number => band.open.set((number - first_wall) as usize),
        });
        band
    }

    /// Numbers the tiles' terminals after those that are waiting already.
    fn renumber(&mut self, tiles: &mut [Tile]) {
        let mut first = self.reducer.terminals;
        for tile in tiles {
            for seam in tile.seams.iter_mut().flatten() {
                seam.terminal = seam.terminal.saturating_add(first);
            }
            self.waiting.walls.extend(
                tile.waiting.iter().map(|&wall| Wall { ends: wall.ends.map(|end| first + end), ..wall }),
            );
            first += tile.terminals;
        }
        self.reducer.reset(first as usize);
    }

    fn cross_seams(&mut self, maze: &Bounds, region: Window, tiles: &[Tile]) {
        let mut cross = |owners: &[Seam], others: &[Seam], [row, col]: [u32; 2], side: u32| {
            for first in (0..owners.len()).step_by(64) {
                // Sorting the seams into bits first leaves no branch to mispredict for each.
                let (mut open, mut possible) = (0, 0);
                for nth in (first..owners.len().min(first + 64)).rev() {
                    open = open << 1 | u64::from(owners[nth].is_open);
                    possible = possible << 1
                        | u64::from(owners[nth].terminal.max(others[nth].terminal) != NO_TERMINAL);
                }
                let ends = |bit: usize| [owners[first + bit].terminal, others[first + bit].terminal];
                ones_of(open).for_each(|bit| self.reducer.union(ends(bit)));
                for bit in ones_of(possible & !open) {
                    let along = (first + bit) as u32;
                    let (row, col) = (row + along * (1 - side), col + along * side);
                    let weight = maze.order.weight(row.into(), col.into(), side.into());
                    self.waiting.walls.push(Wall::new(weight, row, col, side as usize, ends(bit)));
                }
            }
        };
        for (nth, Tile { area, seams, .. }) in tiles.iter().enumerate() {
            if area.top > region.top {
                let above = &self.frontier[(area.left - region.left) as usize..][..area.cols as usize];
                cross(above, &seams[NORTH], [area.top - 1, area.left], 1);
            }
            if nth > 0 {
                cross(&tiles[nth - 1].seams[EAST], &seams[WEST], [area.top, area.left - 1], 0);
            }
        }
    }

    fn mark_terminals(&mut self, region: Window, tiles: &[Tile]) {
        let north =
            tiles.iter().filter(|tile| tile.area.top == region.top).flat_map(|tile| &tile.seams[NORTH]);
        let cut = north.chain(&tiles[0].seams[WEST]).chain(&tiles[tiles.len() - 1].seams[EAST]);
        self.outward.extend(cut.map(|seam| seam.terminal).filter(|&terminal| terminal != NO_TERMINAL));
        self.frontier.clear();
        self.frontier.extend(tiles.iter().flat_map(|tile| &tile.seams[SOUTH]));
        for terminal in self.frontier.iter_mut().map(|seam| &mut seam.terminal).chain(&mut self.outward) {
            if *terminal != NO_TERMINAL {
                *terminal = self.reducer.terminal(*terminal);
            }
        }
    }
}

/// The tiles' open walls, two bits a cell.
#[inline(always)]
pub(super) fn gather(tiles: &[Tile], region: Window) -> Bits {
    let (rows, cols) = (tiles[0].area.rows as usize, region.cols as usize);
    let (mut open, mut words) = (Bits::new(2 * rows * cols), [0; ROWS]);
    for (strip, lines) in tiles.iter().flat_map(|tile| tile.open.chunks(2 * rows)).enumerate() {
        let (east, south) = lines.split_at(rows);
        for half in (0..STRIP.min(cols - strip * STRIP)).step_by(32) {
            // On its own, this loop takes many rows to an instruction.
            for (word, (east, south)) in words.iter_mut().zip(east.iter().zip(south)) {
                *word = to_even_bits(east >> half) | to_even_bits(south >> half) << 1;
            }
            for (row, &word) in words[..rows].iter().enumerate() {
                open.set_word(2 * (row * cols + strip * STRIP + half), word);
            }
        }
    }
    open
}
