//! From one block for each cell, wall and post, to a maze. A drawing leaves the cells outside a mask
//! blank, so they are found here.

use std::borrow::Borrow;

use hedgerow::{Bits, BlockArray, Cell, Clearing, Parts};

use super::{
    check_area,
    marked::{MarkedMaze, Marks},
    raster::Raster,
    unreadable,
};
use crate::Result;

/// A sealed space with no walls in it is a hole in a mask from this many cells, and a room below.
const LEAST_HOLE: usize = 6;

/// A drawing reduced to 2·rows + 1 lines of 2·cols + 1 blocks.
pub(super) struct Plan<Blocks> {
    pub blocks: Blocks,
    /// In cell numbers.
    pub marks: Marks,
    /// Whether a post with no wall on it is drawn, so that a missing one means a room.
    pub shows_posts: bool,
    /// The blank margins on the left, top, bottom and right, where all are whole numbers of cells.
    /// Round a masked maze they are part of its grid.
    pub margins: Option<[usize; 4]>,
}

impl Plan<&Raster> {
    fn rows(&self) -> usize {
        self.blocks.height / 2
    }

    fn cols(&self) -> usize {
        self.blocks.width / 2
    }

    fn block_of(&self, cell: usize) -> usize {
        (2 * (cell / self.cols()) + 1) * self.blocks.width + 2 * (cell % self.cols()) + 1
    }

    fn cell_of(&self, block: usize) -> Option<usize> {
        let (y, x) = (block / self.blocks.width, block % self.blocks.width);
        (y % 2 == 1 && x % 2 == 1).then(|| y / 2 * self.cols() + x / 2)
    }

    /// On each side of a cell: whether it is open, and the cell beyond.
    fn sides(&self, cell: usize) -> [(bool, Option<usize>); 4] {
        let (at, width, cols) = (self.block_of(cell), self.blocks.width, self.cols());
        let (row, col) = (cell / cols, cell % cols);
        [
            (at - 1, (col > 0).then(|| cell - 1)),
            (at - width, (row > 0).then(|| cell - cols)),
            (at + width, (row + 1 < self.rows()).then_some(cell + cols)),
            (at + 1, (col + 1 < cols).then_some(cell + 1)),
        ]
        .map(|(wall, beyond)| (!self.blocks.walls[wall], beyond))
    }

    /// The blank cells round a masked maze and in its holes. They are as open as the maze's own, and
    /// doors join the two, so they are known by having no walls among them.
    fn blank_space(&self, clearings: &[Clearing], marked: &Bits) -> Option<Bits> {
        let [mut round, mut cleared, mut in_piece] = [(); 3].map(|()| Bits::new(marked.len()));
        for clearing in clearings {
            let cells = if clearing.reaches_edge { &mut round } else { &mut cleared };
            clearing.cells.iter().for_each(|&cell| cells.set(cell as usize));
        }
        let is_round = |beyond: Option<usize>| beyond.is_none_or(|next| round.get(next));
        if round.ones().any(|cell| self.sides(cell).iter().any(|&(open, beyond)| !open && is_round(beyond))) {
            return None;
        }

        let has_notches = self.is_fully_marked() || round.count() > 0;
        // What is left falls into the maze, notches one cell wide, and holes.
        let (mut stops, mut blank, mut holes) = (self.blocks.clone(), round.clone(), Vec::new());
        round.ones().chain(marked.ones()).for_each(|cell| stops.walls[self.block_of(cell)] = true);
        for piece in stops.pieces(|at| !stops.walls[at]) {
            let cells: Vec<_> = piece.iter().filter_map(|&at| self.cell_of(at as usize)).collect();
            cells.iter().for_each(|&cell| in_piece.set(cell));
            let sides = || cells.iter().flat_map(|&cell| self.sides(cell));
            let is_among =
                |beyond: Option<usize>| is_round(beyond) || beyond.is_some_and(|next| in_piece.get(next));
            if sides().all(|(open, beyond)| open || !is_among(beyond)) {
                if sides().any(|(_, beyond)| is_round(beyond)) {
                    cells.iter().filter(|_| has_notches).for_each(|&cell| blank.set(cell));
                } else if sides().all(|(open, beyond)| !open || is_among(beyond)) {
                    let is_wide = cells.len() >= LEAST_HOLE && cells.iter().any(|&cell| cleared.get(cell));
                    holes.push((cells.clone(), is_wide));
                }
            }
            cells.iter().for_each(|&cell| in_piece.clear(cell));
        }
        let is_masked = blank.count() > 0 || holes.iter().any(|(_, is_wide)| *is_wide);
        holes.iter().filter(|_| is_masked).flat_map(|(cells, _)| cells).for_each(|&cell| blank.set(cell));
        let fits = blank.count() < blank.len() && marked.ones().all(|cell| !blank.get(cell));
        (is_masked && fits).then_some(blank)
    }

    fn is_fully_marked(&self) -> bool {
        self.marks.iter().all(|marks| !marks.is_empty())
    }

    /// The maze as one under a mask, if it is clearly that and not the rectangle `whole`.
    fn masked(&self, whole: &Parts) -> Result<Option<(Parts, Marks)>> {
        let (clearings, mut marked) = (array(self.blocks)?.clearings(), Bits::new(whole.grid.cells()));
        self.marks.iter().flatten().for_each(|&cell| marked.set(cell as usize));
        let may_have_notch = self.is_fully_marked() && whole.gaps().any(|gap| !marked.get(gap.cell as usize));
        let may_be_masked = whole.inside.is_none() && (may_have_notch || !clearings.is_empty());
        let Some(blank) = may_be_masked.then(|| self.blank_space(&clearings, &marked)).flatten() else {
            return Ok(None);
        };
        let [left, top, bottom, right] = self.margins.unwrap_or_default();
        let (rows, cols) = (top + self.rows() + bottom, left + self.cols() + right);
        check_area(rows, cols, "cells")?;
        let blocks = Raster::from_fn(2 * rows + 1, 2 * cols + 1, |y, x| {
            let (y, x) = (y.wrapping_sub(2 * top), x.wrapping_sub(2 * left));
            !self.blocks.whole().contains(y, x)
                || self.blocks.is_wall(y, x)
                || y % 2 == 1 && x % 2 == 1 && blank.get(y / 2 * self.cols() + x / 2)
        });
        let placed = |&cell: &Cell| {
            ((top + cell as usize / self.cols()) * cols + left + cell as usize % self.cols()) as Cell
        };
        let marks: Marks = self.marks.each_ref().map(|marks| marks.iter().map(placed).collect());
        let parts = array(&blocks)?.parts();
        // Thin blank space looks just like gaps in a window's edge, unless posts are missing from it.
        let is_plain = |clearing: &Clearing| {
            (clearing.is_wide || self.shows_posts) && blank.get(clearing.cells[0] as usize)
        };
        let has_doors_at_marks = || {
            self.is_fully_marked()
                && parts.gaps().all(|gap| marks.iter().any(|marks| marks.contains(&gap.cell)))
        };
        let is_clear = parts.gaps().count() <= 2 && (clearings.iter().any(is_plain) || has_doors_at_marks());
        Ok(is_clear.then_some((parts, marks)))
    }
}

fn array(blocks: &Raster) -> Result<BlockArray<'_, bool>> {
    BlockArray::new(blocks.height, blocks.width, &blocks.walls)
}

/// The maze in a plan, with its outer wall as it is there.
pub(super) fn recover(
    Plan { blocks, marks, shows_posts, margins }: Plan<impl Borrow<Raster>>,
) -> Result<MarkedMaze> {
    let plan = Plan { blocks: blocks.borrow(), marks, shows_posts, margins };
    let whole = array(plan.blocks)?.parts();
    if whole.inside.as_ref().is_some_and(|inside| inside.count() == 0) {
        return Err(unreadable("every cell is filled in"));
    }
    let masked = plan.masked(&whole)?;
    let shape = masked.as_ref().map(|(parts, _)| {
        let margins = if parts.grid == whole.grid { "the edges of the drawing" } else { "the margins" };
        format!("blank space is outside the maze, whose grid of {} cells reaches to {margins}", parts.grid)
    });
    let (mut parts, marks) = masked.unwrap_or((whole, plan.marks));
    parts.rooms.retain(|_| plan.shows_posts);
    Ok(MarkedMaze { shape, ..MarkedMaze::new(parts, marks)? })
}
