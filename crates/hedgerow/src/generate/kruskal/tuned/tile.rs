//! Settles all that can be settled inside one tile, in memory that fits the cache.

use std::cell::RefCell;

use fearless_simd::{Simd, dispatch};

use super::{
    bounds::{Bounds, Wall},
    hook::hook,
    label::{CellList, label_row},
    peel::{Peeler, STRIP, Verdicts},
    reduce::{Fate, NO_TERMINAL, Reducer},
    table::{COLS, Table, table},
};
use crate::{Window, base::sort::sort_by_weight, random::TILT};

/// A seam: a wall on a tile's edge, as that tile sees it.
#[derive(Clone, Copy)]
pub(super) struct Seam {
    /// The terminal of the cell on this side, or `NO_TERMINAL` if the wall is known to stay.
    pub terminal: u32,
    /// Whether the tile has opened it. A tile opens only those on its east and south.
    pub is_open: bool,
}

/// What a tile leaves for the merge.
pub(super) struct Tile {
    pub area: Window,
    /// For each strip and each row, the open east walls and south walls.
    pub open: Vec<[u64; 2]>,
    pub terminals: u32,
    /// West, north, south and east; empty on the maze's border.
    pub seams: [Vec<Seam>; 4],
    pub waiting: Vec<Wall>,
}

struct Scratch {
    peeler: Peeler,
    /// For each strip, the row above the tile and then the tile's rows.
    verdicts: Vec<Verdicts>,
    labels: Labels,
    pairs: Vec<[u16; 2]>,
    ends: Vec<[u16; 2]>,
    joins: CellList,
    undecided: [CellList; 2],
    reducer: Reducer,
    /// A wall's weight within the tile, above its number within the tile.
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
    fn set_of(&self, cell: u16) -> u16 {
        self.merged.iter().fold(self.of_cell[usize::from(cell)], |label, merged| merged[usize::from(label)])
    }
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::new(Scratch {
        peeler: Peeler::default(),
        verdicts: Vec::new(),
        labels: Labels { of_cell: table(), merged: [table(), table()] },
        pairs: Vec::new(),
        ends: Vec::new(),
        joins: CellList::new(),
        undecided: [CellList::new(), CellList::new()],
        reducer: Reducer::default(),
        walls: Vec::new(),
        spare: Vec::new(),
    });
}

impl Tile {
    pub fn settle(maze: &Bounds, area: Window) -> Self {
        SCRATCH.with_borrow_mut(|scratch| dispatch!(maze.level, simd => scratch.settle(simd, maze, area)))
    }
}

impl Scratch {
    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, maze: &Bounds, area: Window) -> Tile {
        let (rows, strips) = (area.rows as usize, (area.cols as usize).div_ceil(STRIP));
        self.verdicts.resize(strips * (rows + 1), Verdicts::default());
        for (strip, verdicts) in self.verdicts.chunks_mut(rows + 1).enumerate() {
            self.peeler.run(simd, maze, area.top, area.left + (strip * STRIP) as u32, verdicts);
        }
        let mut open = self.label(simd, area);
        let seams = self.seams(maze, area);
        self.list_undecided(maze, area);
        sort_by_weight(&mut self.walls, &mut self.spare, |wall| wall >> 32);
        let waiting = self.kruskal(area, &mut open);
        Tile { area, open, terminals: self.reducer.terminals, seams, waiting }
    }

    /// Makes the sets of the walls opened so far, lists the undecided, and returns the open.
    #[inline(always)]
    fn label<S: Simd>(&mut self, simd: S, area: Window) -> Vec<[u64; 2]> {
        let (rows, cols, mut next) = (area.rows as usize, area.cols as usize, 0);
        let mut open = vec![[0; 2]; cols.div_ceil(STRIP) * rows];
        for (strip, verdicts) in self.verdicts.chunks(rows + 1).enumerate() {
            let cells = (1u64 << (cols - strip * STRIP).min(STRIP)) - 1;
            let with_east = if cols > (strip + 1) * STRIP { cells } else { cells >> 1 };
            let mut from_north = 0;
            for (row, verdict) in verdicts[1..].iter().enumerate() {
                let (first, [east, south]) =
                    (row * COLS + strip * STRIP, verdict.open.map(|bits| bits & cells));
                let entering = if strip > 0 { open[(strip - 1) * rows + row][0] >> (STRIP - 1) } else { 0 };
                let ways_in = [from_north, (east << 1 | entering) & cells];
                self.joins.add(
                    simd,
                    first,
                    label_row(simd, &mut self.labels.of_cell, &mut next, first, ways_in, cells),
                );
                self.undecided[0].add(simd, first, verdict.undecided[0] & with_east);
                self.undecided[1].add(
                    simd,
                    first,
                    if row + 1 < rows { verdict.undecided[1] & cells } else { 0 },
                );
                (open[strip * rows + row], from_north) = ([east, south], south);
            }
        }
        let Labels { of_cell, merged } = &mut self.labels;
        let labels_beside = |&cell: &u16| [cell.wrapping_sub(1), cell].map(|cell| of_cell[usize::from(cell)]);
        self.pairs.clear();
        self.pairs.extend(self.joins.take().iter().map(labels_beside));
        for merged in merged {
            next = hook(&mut self.pairs, next, merged);
        }
        self.reducer.reset(next.into());
        for &[a, b] in &self.pairs {
            self.reducer.sets.union(a.into(), b.into());
        }
        open
    }

    fn seams(&mut self, maze: &Bounds, area: Window) -> [Vec<Seam>; 4] {
        let (rows, cols) = (area.rows as usize, area.cols as usize);
        let verdict = |y: usize, col: usize| &self.verdicts[col / STRIP * (rows + 1) + y];
        let state = |y: usize, col: usize, side: usize| {
            let Verdicts { open, undecided, .. } = verdict(y, col);
            [open[side] | undecided[side], open[side]].map(|bits| bits >> (col % STRIP) & 1 == 1)
        };
        let mut seam = |cell: usize, [may_open, is_open]: [bool; 2]| {
            let terminal = if may_open {
                self.reducer.terminal(self.labels.set_of(cell as u16).into())
            } else {
                NO_TERMINAL
            };
            Seam { terminal, is_open }
        };
        let along = |count: usize, is_seam: bool| 0..if is_seam { count } else { 0 };
        [
            along(rows, area.left > 0)
                .map(|row| seam(row * COLS, [verdict(row + 1, 0).may_enter, false]))
                .collect(),
            along(cols, area.top > 0).map(|col| seam(col, [state(0, col, 1)[0], false])).collect(),
            along(cols, area.top + area.rows < maze.rows)
                .map(|col| seam((rows - 1) * COLS + col, state(rows, col, 1)))
                .collect(),
            along(rows, area.left + area.cols < maze.cols)
                .map(|row| seam(row * COLS + cols - 1, state(row + 1, cols - 1, 0)))
                .collect(),
        ]
    }

    /// Gives the undecided walls their exact weights.
    #[inline(always)]
    fn list_undecided(&mut self, maze: &Bounds, area: Window) {
        self.walls.clear();
        for side in 0..2 {
            self.walls.extend(self.undecided[side].take().iter().map(|&cell| {
                let (row, col) = (u32::from(cell) / COLS as u32, u32::from(cell) % COLS as u32);
                let weight =
                    maze.order.weight((area.top + row).into(), (area.left + col).into(), side as u64);
                (weight - (u64::from(area.top) << TILT)) << 32 | u64::from(cell) << 1 | side as u64
            }));
        }
    }

    /// Step 3: Kruskal's algorithm on the few walls that are left. Returns those that must wait.
    #[inline(always)]
    fn kruskal(&mut self, area: Window, open: &mut [[u64; 2]]) -> Vec<Wall> {
        let mut waiting = Vec::with_capacity(self.reducer.terminals as usize);
        self.ends.clear();
        self.ends.extend(self.walls.iter().map(|&wall| {
            let cell = (wall >> 1) as u16;
            [cell, cell.wrapping_add([1, COLS as u16][wall as usize & 1])]
                .map(|cell| self.labels.set_of(cell))
        }));
        for (&wall, ends) in self.walls.iter().zip(&self.ends) {
            let (cell, side) = ((wall >> 1) as u16, wall as usize & 1);
            let (row, col) = (usize::from(cell) / COLS, usize::from(cell) % COLS);
            match self.reducer.try_wall(ends.map(usize::from)) {
                Fate::Stays => {}
                Fate::Opens => open[col / STRIP * area.rows as usize + row][side] |= 1 << (col % STRIP),
                Fate::Waits(ends) => {
                    let weight = (wall >> 32) + (u64::from(area.top) << TILT);
                    waiting.push(Wall::new(
                        weight,
                        area.top + row as u32,
                        area.left + col as u32,
                        side,
                        ends,
                    ));
                }
            }
        }
        waiting
    }
}
