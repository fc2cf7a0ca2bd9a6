//! Settles all that can be settled inside one tile, in memory that fits the cache.

use std::cell::RefCell;

use fearless_simd::{Level, Simd, dispatch};

use super::{
    hook::hook,
    label::{CellList, label_row},
    peel::{Peeler, Verdicts},
    prune::Passages,
    reduce::{Fate, Reducer},
    table::{PITCH, STRIP, Table, table},
    weigh::Keys,
};
use crate::{Window, base::sort::sort_by_wide_high_half};

/// For each side, the two cells that its wall parts, from the cell that it is counted with.
const ENDS: [[u16; 2]; 4] = [[0, 1], [0, PITCH as u16], [0, PITCH as u16 + 1], [1, PITCH as u16]];

/// More would find little to fill.
const PRUNING_ROUNDS: usize = 5;

/// A wall of a tile: its weight, above its cell's number, above its side.
#[derive(Clone, Copy)]
pub(super) struct Undecided(u64);

impl Undecided {
    #[inline(always)]
    pub fn weight(self) -> u64 {
        self.0 >> 32
    }

    #[inline(always)]
    fn cell(self) -> u16 {
        (self.0 >> 2) as u16
    }

    #[inline(always)]
    pub fn position(self) -> [usize; 2] {
        position(self.cell())
    }

    #[inline(always)]
    pub fn side(self) -> usize {
        self.0 as usize & 3
    }
}

#[inline(always)]
fn position(cell: u16) -> [usize; 2] {
    [usize::from(cell) / PITCH, usize::from(cell) % PITCH]
}

/// One thread's memory. A tile goes through the methods in the order in which they are written.
pub(super) struct Scratch {
    pub keys: Keys,
    pub peeler: Peeler<0>,
    pub diagonal_peeler: Peeler<2>,
    pub strips: Vec<Verdicts>,
    passages: Passages,
    labels: Labels,
    pairs: Vec<[u16; 2]>,
    joins: CellList,
    undecided: [CellList; 4],
    pub reducer: Reducer,
    /// Each is an [`Undecided`].
    walls: Vec<u64>,
    spare: Vec<u64>,
}

struct Labels {
    of_cell: Table<u16>,
    /// What each round of hooking made of the labels before it.
    merged: [Table<u16>; 2],
}

impl Labels {
    #[inline(always)]
    fn set_of(&self, cell: u16) -> u32 {
        let [first, second] = &self.merged;
        second[usize::from(first[usize::from(self.of_cell[usize::from(cell)])])].into()
    }
}

thread_local! {
    pub(super) static SCRATCH: RefCell<Box<Scratch>> = RefCell::new(Box::new(Scratch {
        keys: Keys::EMPTY,
        peeler: Peeler::default(),
        diagonal_peeler: Peeler::default(),
        strips: Vec::new(),
        passages: Passages::EMPTY,
        labels: Labels { of_cell: table(), merged: [table(), table()] },
        pairs: Vec::new(),
        joins: CellList::new(),
        undecided: std::array::from_fn(|_| CellList::new()),
        reducer: Reducer::default(),
        walls: Vec::new(),
        spare: Vec::new(),
    }));
}

impl Scratch {
    /// Makes the sets of the walls that peeling opened, and lists the undecided within the tile.
    /// Returns the open walls, for each strip, each of the `sides` and each row.
    pub fn label(&mut self, level: Level, area: Window, sides: usize) -> Vec<u64> {
        let (rows, cols, mut next) = (area.rows as usize, area.cols as usize, 0);
        let mut open = Vec::with_capacity(cols.div_ceil(STRIP) * sides * rows);
        self.pairs.clear();
        for strip in 0..cols.div_ceil(STRIP) {
            let cells = (1u64 << (cols - strip * STRIP).min(STRIP)) - 1;
            for plane in &self.strips[strip].open[..sides] {
                open.extend(plane[1..][..rows].iter().map(|bits| bits & cells));
            }
            dispatch!(level, simd => self.label_strip(simd, area, sides, strip, &mut next));
        }
        self.pair_joins(ENDS[0], 1);
        for side in 2..sides {
            for (strip, lines) in open.chunks(sides * rows).enumerate() {
                let lines = &lines[side * rows..][..rows];
                dispatch!(level, simd => for (row, &bits) in lines.iter().enumerate() {
                    self.joins.add(simd, row * PITCH + strip * STRIP, bits);
                });
            }
            self.pair_joins(ENDS[side], 0);
        }
        for merged in &mut self.labels.merged {
            next = hook(&mut self.pairs, next, merged);
        }
        self.reducer.reset(next.into());
        for &[a, b] in &self.pairs {
            self.reducer.union([a.into(), b.into()]);
        }
        open
    }

    /// Pairs the labels at the ends of the listed walls, which are counted with the cell `back` before.
    fn pair_joins(&mut self, [a, b]: [u16; 2], back: u16) {
        let label = |cell: u16| self.labels.of_cell[usize::from(cell.wrapping_sub(back))];
        self.pairs.extend(self.joins.take().iter().map(|cell| [label(cell + a), label(cell + b)]));
    }

    #[inline(always)]
    fn label_strip<S: Simd>(&mut self, simd: S, area: Window, sides: usize, strip: usize, next: &mut u16) {
        let (rows, left) = (area.rows as usize, strip * STRIP);
        let (width, is_last) = ((area.cols as usize - left).min(STRIP), area.cols as usize <= left + STRIP);
        let (Verdicts { open, undecided }, cells) = (&self.strips[strip], (1u64 << width) - 1);
        // The strip that a wall is counted with has the last word on it.
        let (before, bit) =
            if strip > 0 { (&self.strips[strip - 1], STRIP - 1) } else { (&self.strips[0], 63) };
        let Passages { east, south, anchors, .. } = &mut self.passages;
        for y in 1..rows.min(open[0].len() - 1) + 1 {
            (east[y], south[y]) = (open[0][y] & cells >> 1, open[1][y] & cells);
            let entering = (before.open[0][y] | before.undecided[0][y]) >> bit & 1;
            let sideways = undecided[0][y] | undecided[0][y] << 1 | open[0][y] & !(cells >> 1) | entering;
            anchors[y] = (sideways | undecided[1][y] | undecided[1][y - 1]) & cells;
        }
        anchors[1] |= open[1][0] & cells;
        anchors[rows] |= std::mem::take(&mut south[rows]);
        if sides > 2 {
            anchors[1..=rows].fill(cells);
        } else {
            self.passages.prune(rows, PRUNING_ROUNDS.min(rows).min(width));
        }
        let Passages { east, south, anchors, .. } = &self.passages;
        for y in 1..rows + 1 {
            let entering = before.open[0][y] >> bit & u64::from(strip > 0);
            let (first, ways_in) = ((y - 1) * PITCH + left, [south[y - 1], east[y] << 1 | entering]);
            let alive = anchors[y] | east[y] | south[y] | ways_in[0] | ways_in[1];
            let joins = if width <= 16 && !cfg!(feature = "compact") {
                label_row::<S, 16>(simd, &mut self.labels.of_cell, next, first, ways_in, alive)
            } else {
                label_row::<S, STRIP>(simd, &mut self.labels.of_cell, next, first, ways_in, alive)
            };
            self.joins.add(simd, first, joins);
        }
        for (side, list) in self.undecided[..sides].iter_mut().enumerate() {
            let within = if side != 1 && is_last { cells >> 1 } else { cells };
            list.add_sparse(left, &undecided[side][1..rows + usize::from(side == 0)], within);
        }
    }

    /// Marks a cell as leading out. It must be beside a wall out of the tile that may open.
    #[inline]
    pub fn terminal(&mut self, [row, col]: [usize; 2]) -> u32 {
        self.reducer.terminal(self.labels.set_of((row * PITCH + col) as u16))
    }

    /// Sorts the undecided walls by their exact weights, then by cell and side.
    #[inline]
    pub fn sort(&mut self, sides: usize, weight: impl Fn(&Keys, [usize; 2], usize) -> u32) {
        self.walls.clear();
        for (side, list) in self.undecided[..sides].iter_mut().enumerate() {
            self.walls.extend(list.take().iter().map(|&cell| {
                let weight = u64::from(weight(&self.keys, position(cell), side));
                weight << 32 | u64::from(cell) << 2 | side as u64
            }));
        }
        sort_by_wide_high_half(&mut self.walls, &mut self.spare);
    }

    /// Where the maze's own order of equal weights is not that of the tile's cells, puts them in it.
    pub fn break_ties(&mut self, number: impl Fn([usize; 2], usize) -> usize) {
        for equal in self.walls.chunk_by_mut(|a, b| a >> 32 == b >> 32).filter(|equal| equal.len() > 1) {
            equal.sort_unstable_by_key(|&wall| number(Undecided(wall).position(), Undecided(wall).side()));
        }
    }

    /// Step 3: Kruskal's algorithm on the few walls that are left. Those that must wait go to `wait`.
    pub fn kruskal(
        &mut self,
        area: Window,
        sides: usize,
        open: &mut [u64],
        wait: &mut dyn FnMut(Undecided, [u32; 2]),
    ) {
        let ends = |&wall: &u64| {
            let wall = Undecided(wall);
            let [a, b] = ENDS[wall.side()];
            [self.labels.set_of(wall.cell() + a), self.labels.set_of(wall.cell() + b)]
        };
        self.reducer.try_walls(&self.walls, ends, |&wall, fate| match (fate, Undecided(wall)) {
            (Fate::Opens, wall) => {
                let [row, col] = wall.position();
                open[(col / STRIP * sides + wall.side()) * area.rows as usize + row] |= 1 << (col % STRIP);
            }
            (Fate::Waits(ends), wall) => wait(wall, ends),
        });
    }
}
