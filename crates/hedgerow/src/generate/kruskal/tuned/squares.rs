//! A tile of plain squares, and the seams by which it meets the others.

use fearless_simd::dispatch;

use super::{
    bounds::Bounds,
    peel::Extent,
    reduce::NO_TERMINAL,
    table::{COLS, ROWS, STRIP},
    tile::{SCRATCH, Scratch},
    waiting::Wall,
};
use crate::{Window, base::bits::ones_of, random::TILT};

/// A seam: a wall on a tile's edge, as that tile sees it.
#[derive(Clone, Copy)]
pub(super) struct Seam {
    /// The terminal of the cell on this side, or `NO_TERMINAL` if the wall is known to stay.
    pub terminal: u32,
    /// Whether the tile found that it opens. Only those on its east and south are its own.
    pub is_open: bool,
}

/// What a tile leaves for the merge.
pub(super) struct Tile {
    pub area: Window,
    /// For each strip, the open east walls of each row, and then the open south walls.
    pub open: Vec<u64>,
    pub terminals: u32,
    /// West, north, south and east; empty on the maze's border.
    pub seams: [Vec<Seam>; 4],
    pub waiting: Vec<Wall>,
}

impl Tile {
    /// Whether tiles of this size are worked with their columns as rows, so that few lanes are idle.
    fn is_turned(rows: u32, cols: u32) -> bool {
        !cfg!(feature = "compact") && rows <= COLS as u32 && cols <= STRIP as u32 / 4 && rows > 2 * cols
    }

    /// The most rows of a tile, in a region this wide.
    pub fn rows_for(cols: u32) -> usize {
        if Self::is_turned(COLS as u32, cols) { COLS } else { ROWS }
    }

    pub fn settle(maze: &Bounds, area: Window) -> Self {
        SCRATCH.with_borrow_mut(|scratch| {
            if !cfg!(feature = "compact") && Self::is_turned(area.rows, area.cols) {
                let tile = Self::settle_in::<true>(scratch, maze, area);
                dispatch!(maze.level, _ => tile.turned_back())
            } else {
                Self::settle_in::<false>(scratch, maze, area)
            }
        })
    }

    fn settle_in<const TURNED: bool>(scratch: &mut Scratch, maze: &Bounds, area: Window) -> Self {
        let [whole, own] = if TURNED { [maze.whole(), area].map(turned) } else { [maze.whole(), area] };
        let in_maze =
            |[row, col]: [usize; 2], side| if TURNED { (col, row, 1 - side) } else { (row, col, side) };
        let (Scratch { keys, peeler, strips, .. }, level) = (&mut *scratch, maze.level);
        keys.fill::<TURNED>(maze, area);
        let extent = Extent::of_squares(whole.rows, whole.cols, own.cols);
        let weigh = |rows: &mut [_], first| dispatch!(level, simd => keys.weigh::<_, TURNED>(simd, extent, own, rows, first));
        peeler.run(level, extent, own, &weigh, strips);
        let mut open = scratch.label(level, own, 2);
        let are_seams =
            [own.left > 0, own.top > 0, own.top + own.rows < whole.rows, own.left + own.cols < whole.cols];
        let mut seams = [const { Vec::new() }; 4];
        for edge in (0..4).filter(|&edge| are_seams[edge]) {
            seams[edge ^ usize::from(TURNED)] = seams_of(scratch, own, edge);
        }
        scratch.sort(2, |keys, at, side| keys.weight::<TURNED>(at, side % 2));
        if TURNED {
            scratch.break_ties(|[col, row], side| 2 * (row * COLS + col) + 1 - side);
        }
        let terminals = scratch.reducer.terminals;
        let mut waiting = Vec::with_capacity(terminals as usize);
        scratch.kruskal(own, 2, &mut open, &mut |wall, ends| {
            let weight = wall.weight() + (u64::from(area.top) << TILT);
            let (row, col, side) = in_maze(wall.position(), wall.side());
            waiting.push(Wall::new(weight, area.top + row as u32, area.left + col as u32, side, ends));
        });
        Self { area, open, terminals, seams, waiting }
    }

    /// Lays out the open walls of a turned tile as those of any other, in its one strip.
    #[inline(always)]
    fn turned_back(self) -> Self {
        let (rows, cols) = (self.area.rows as usize, self.area.cols as usize);
        let mut open = vec![0; 2 * rows];
        for (nth, lines) in self.open.chunks(cols).enumerate() {
            let words = &mut open[(1 - nth % 2) * rows..][..rows][nth / 2 * STRIP..];
            for (col, &line) in lines.iter().enumerate() {
                for (row, word) in words.iter_mut().take(STRIP).enumerate() {
                    *word |= (line >> row & 1) << col;
                }
            }
        }
        Self { open, ..self }
    }
}

fn turned(area: Window) -> Window {
    Window { top: area.left, left: area.top, rows: area.cols, cols: area.rows }
}

fn seams_of(scratch: &mut Scratch, area: Window, edge: usize) -> Vec<Seam> {
    let (rows, cols) = (area.rows as usize, area.cols as usize);
    let (is_level, is_own) = (edge == 1 || edge == 2, edge >= 2);
    let [row, col] = if is_own { [rows - 1, cols - 1] } else { [0, 0] };
    let mut seams = vec![Seam { terminal: NO_TERMINAL, is_open: false }; if is_level { cols } else { rows }];
    for (strip, seams) in seams.chunks_mut(STRIP).enumerate() {
        let (first, mut open, mut undecided) = (strip * STRIP, 0, 0);
        if is_level {
            let (verdicts, y) = (&scratch.strips[strip], row + usize::from(is_own));
            (open, undecided) = (verdicts.open[1][y], verdicts.undecided[1][y]);
        } else {
            let (verdicts, bit) = (&scratch.strips[col / STRIP], if is_own { col % STRIP } else { 63 });
            for y in (first + 1..first + 1 + seams.len()).rev() {
                open = open << 1 | verdicts.open[0][y] >> bit & 1;
                undecided = undecided << 1 | verdicts.undecided[0][y] >> bit & 1;
            }
        }
        for nth in ones_of((open | undecided) & ((1 << seams.len()) - 1)) {
            let terminal = scratch.terminal(if is_level { [row, first + nth] } else { [first + nth, col] });
            seams[nth] = Seam { terminal, is_open: open >> nth & 1 == 1 };
        }
    }
    seams
}
