//! Every other shape, and any under a mask: the same tiles, cut from the topology's [`Sheet`]s.
//!
//! No wall that leaves a tile is settled there. Each of its two cells hands in its own half, and the
//! halves meet in the merge, so nothing here need know how the sheets are joined.

use std::array::from_fn;

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64, u64x8};

use super::{
    links::Row,
    peel::{Extent, SOLID, Verdicts},
    reduce::Reducer,
    table::{COLS, HALO, LANES, ROWS, STRIP},
    tile::{SCRATCH, Scratch},
    waiting::{Waiting, Wall},
};
use crate::{
    Bits, Cell, Progress, Result, Window,
    base::{parallel, sort::sort_by_high_half},
    random::WallOrder,
    report,
    shape::{Sheet, Topology},
};

/// Lists the neighbours of a cell, each with the wall between.
type Neighbours<'a> = &'a (dyn Fn(Cell, &mut dyn FnMut(Cell, usize)) + Sync);

/// The maze of a topology whose `sheets` these are.
pub(crate) fn carve(
    topology: &impl Topology,
    sheets: &[Sheet],
    order: WallOrder,
    level: Level,
    progress: Progress,
) -> Result<Bits> {
    let neighbours = |cell, take: &mut dyn FnMut(Cell, usize)| {
        if topology.contains(cell) {
            topology.neighbours(cell).for_each(|side| take(side.cell, side.wall));
        }
    };
    Maze { order, level, neighbours: &neighbours }.settle(sheets, topology.walls(), progress)
}

struct Maze<'a> {
    order: WallOrder,
    level: Level,
    neighbours: Neighbours<'a>,
}

/// What a tile leaves for the merge.
struct Tile {
    /// For each strip, side and row, the open walls.
    open: Vec<u64>,
    terminals: u32,
    waiting: Vec<Wall>,
    /// The walls that leave it, each with the terminal on this side.
    halves: Vec<[u32; 2]>,
}

impl Maze<'_> {
    fn settle(&self, sheets: &[Sheet], walls: usize, progress: Progress) -> Result<Bits> {
        let areas: Vec<_> =
            sheets.iter().flat_map(|sheet| areas_of(sheet).map(move |area| (sheet, area))).collect();
        let threads = if walls < 1 << 18 { 1 } else { parallel::threads() };
        let batch = if threads == 1 { 1 } else { 16 * threads };
        let (mut open, mut waiting, mut halves, mut terminals) =
            (Bits::new(walls), Waiting::default(), Vec::new(), 0);
        for (nth, batch_areas) in areas.chunks(batch).enumerate() {
            if nth > 0 {
                report(progress, (nth * batch) as u64, areas.len() as u64)?;
            }
            let tile = |nth: usize| {
                SCRATCH.with_borrow_mut(|scratch| self.tile(scratch, batch_areas[nth].0, batch_areas[nth].1))
            };
            for (tile, &(sheet, area)) in
                parallel::map(threads > 1, batch_areas.len(), tile).iter().zip(batch_areas)
            {
                deposit(sheet, area, &tile.open, &mut open);
                let renumbered = |&wall: &Wall| Wall { ends: wall.ends.map(|end| terminals + end), ..wall };
                waiting.walls.extend(tile.waiting.iter().map(renumbered));
                halves.extend(
                    tile.halves.iter().map(|&[wall, end]| u64::from(wall) << 32 | u64::from(terminals + end)),
                );
                terminals += tile.terminals;
            }
        }
        sort_by_high_half(&mut halves, &mut Vec::new());
        waiting.walls.extend(
            halves.as_chunks().0.iter().map(|&[a, b]| self.wall((a >> 32) as usize, [a as u32, b as u32])),
        );
        let mut reducer = Reducer::default();
        reducer.reset(terminals as usize);
        waiting.reduce(&mut reducer, &mut |wall| open.set(wall.place as usize));
        Ok(open)
    }

    fn wall(&self, number: usize, ends: [u32; 2]) -> Wall {
        Wall { weight: self.order.weight(number as u64).into(), place: number as u64, ends }
    }

    fn tile(&self, scratch: &mut Scratch, sheet: &Sheet, area: Window) -> Tile {
        let (extent, sides) = (
            Extent { rows: sheet.rows, cols: sheet.cols, is_joined: sheet.is_joined, lanes: LANES },
            sheet.sides(),
        );
        let Scratch { peeler, diagonal_peeler, strips, .. } = scratch;
        if sides == 2 {
            peeler.run(self.level, extent, area, &|rows, first| self.weigh(sheet, rows, first), strips);
        } else {
            diagonal_peeler.run(
                self.level,
                extent,
                area,
                &|rows, first| self.weigh(sheet, rows, first),
                strips,
            );
        }
        reopen_edges(strips, area, sides);
        let mut open = scratch.label(self.level, area, sides);
        let halves = self.halves(scratch, sheet, area);
        let number =
            |[row, col]: [usize; 2], side| sheet.wall(area.top + row as u32, area.left + col as u32, side);
        scratch.sort(sides, |_, at, side| self.order.weight(number(at, side) as u64));
        scratch.break_ties(number);
        let mut waiting = Vec::with_capacity(scratch.reducer.terminals as usize);
        scratch.kruskal(area, sides, &mut open, &mut |wall, ends| {
            waiting.push(self.wall(number(wall.position(), wall.side()), ends));
        });
        Tile { open, terminals: scratch.reducer.terminals, waiting, halves }
    }

    /// A [`Weigh`](super::peel::Weigh) for a sheet.
    fn weigh<const DIAGONALS: usize>(
        &self,
        sheet: &Sheet,
        rows: &mut [Row<DIAGONALS>],
        [top, left]: [u32; 2],
    ) {
        dispatch!(self.level, simd => weigh(simd, self.order, sheet, rows, top, left))
    }

    /// Asks the topology about each cell on the tile's edges, other than the edges that end the maze.
    fn halves(&self, scratch: &mut Scratch, sheet: &Sheet, area: Window) -> Vec<[u32; 2]> {
        let (bottom, right) = (area.top + area.rows - 1, area.left + area.cols - 1);
        let is_edge = |line: u32, first: u32, last: u32, all: u32| {
            line == first && (sheet.is_joined || first > 0)
                || line == last && (sheet.is_joined || last + 1 < all)
        };
        let mut halves = Vec::new();
        for row in area.top..=bottom {
            let is_whole = is_edge(row, area.top, bottom, sheet.rows);
            let step = if is_whole { 1 } else { (area.cols as usize - 1).max(1) };
            for col in (area.left..right + 1)
                .step_by(step)
                .filter(|&col| is_whole || is_edge(col, area.left, right, sheet.cols))
            {
                let (rows, cols) = (
                    row.max(area.top + 1) - 1..=bottom.min(row + 1),
                    col.max(area.left + 1) - 1..=right.min(col + 1),
                );
                let (corner, width) = (sheet.cell(*rows.start(), *cols.start()), cols.end() - cols.start());
                let last = sheet.cell(*rows.end(), *cols.end());
                (self.neighbours)(sheet.cell(row, col), &mut |next, wall| {
                    let past = next.wrapping_sub(corner);
                    let is_near = |lines: u32| past.wrapping_sub(lines * sheet.pitch) <= width;
                    if !((next <= last) & (is_near(0) | is_near(1) | is_near(2))) {
                        halves.push([
                            wall as u32,
                            scratch.terminal([row - area.top, col - area.left].map(|by| by as usize)),
                        ]);
                    }
                });
            }
        }
        halves
    }
}

fn areas_of(sheet: &Sheet) -> impl Iterator<Item = Window> {
    let cut = |count: u32, most: usize| {
        (0..count).step_by(most).map(move |first| (first, (count - first).min(most as u32)))
    };
    cut(sheet.rows, ROWS).flat_map(move |(top, rows)| {
        cut(sheet.cols, COLS).map(move |(left, cols)| Window { top, left, rows, cols })
    })
}

#[inline(always)]
fn weigh<S: Simd, const DIAGONALS: usize>(
    simd: S,
    order: WallOrder,
    sheet: &Sheet,
    rows: &mut [Row<DIAGONALS>],
    top: u32,
    left: u32,
) {
    let (first, absent) = (i64::from(left) - HALO as i64, u8x64::splat(simd, !SOLID));
    let cells = |row: u32| [sheet.cells_from(row, first), sheet.cells_from(row, first + 1)];
    // Each word gets the top bytes of eight weights, as in `Keys::weigh`.
    let steps: [[u64; LANES / 8]; 8] =
        from_fn(|nth| from_fn(|word| WallOrder::step((8 * word + nth) as u64 * sheet.slots as u64)));
    let mut below = cells(top);
    for (row, y) in rows.iter_mut().zip(top..) {
        let here = std::mem::replace(&mut below, cells(y + 1));
        let both_ends = [here[0] & here[1], here[0] & below[0], here[0] & below[1], here[1] & below[0]];
        for (side, both_ends) in both_ends[..2 + DIAGONALS].iter().enumerate() {
            let (cols, mut words) = (sheet.line(y, side).cols, u64x8::splat(simd, 0));
            let (exists, wall) = (
                both_ends & cols,
                (sheet.wall(y, left, side) as u64).wrapping_sub((HALO * sheet.slots) as u64),
            );
            for (nth, &steps) in steps.iter().enumerate() {
                if exists != 0 && cols >> (nth % 2) & 1 == 1 {
                    words |= order.top_bytes(wall, steps.simd_into(simd)) << (8 * nth as u32);
                }
            }
            let coarse: u8x64<S> = words.bitcast();
            let turned = !coarse.min(SOLID - 1);
            *row.walls_mut(side) = mask8x64::from_bitmask(simd, exists).select(turned, absent).into();
        }
    }
}

/// Makes every wall out of the tile undecided, whatever peeling said of it.
fn reopen_edges(strips: &mut [Verdicts], area: Window, sides: usize) {
    let (rows, last) = (area.rows as usize, area.cols as usize - 1);
    for (strip, Verdicts { open, undecided }) in strips[..=last / STRIP].iter_mut().enumerate() {
        let edges = u64::from(strip == 0) << 63 | u64::from(strip == last / STRIP) << (last % STRIP);
        for side in 0..sides {
            if side != 1 && edges != 0 {
                open[side][..=rows].iter_mut().for_each(|bits| *bits &= !edges);
                undecided[side][..=rows].iter_mut().for_each(|bits| *bits |= edges);
            }
            if side != 0 {
                for y in [0, rows] {
                    (open[side][y], undecided[side][y]) = (0, u64::MAX);
                }
            }
        }
    }
}

/// For two, three and four walls a cell: each byte with its bits that far apart.
static SPREAD: [[u32; 256]; 3] = {
    let (mut table, mut i) = ([[0; 256]; 3], 0);
    while i < 3 * 256 * 8 {
        let (nth, byte, bit) = (i / (256 * 8), i / 8 % 256, i % 8);
        table[nth][byte] |= (byte as u32 >> bit & 1) << (bit * (nth + 2));
        i += 1;
    }
    table
};

/// Sets a tile's open walls, by the topology's numbers.
fn deposit(sheet: &Sheet, area: Window, lines: &[u64], open: &mut Bits) {
    let (spread, slots) = (&SPREAD[sheet.slots - 2], sheet.slots);
    for (nth, lines) in lines.chunks(area.rows as usize).enumerate() {
        let (left, side) = (area.left + (nth / sheet.sides() * STRIP) as u32, nth % sheet.sides());
        for (&bits, row) in lines.iter().zip(area.top..) {
            let (mut bits, mut wall) = (bits, sheet.wall(row, left, side));
            while bits != 0 {
                let [low, high] =
                    [bits as u8, (bits >> 8) as u8].map(|byte| u64::from(spread[usize::from(byte)]));
                open.set_word(wall, low | high << (8 * slots));
                (bits, wall) = (bits >> 16, wall + 16 * slots);
            }
        }
    }
}
