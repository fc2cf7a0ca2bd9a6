//! The floor in rectangles, with holes for the cells that need faces of their own.
//!
//! A cell is 3 x 3 patches: the space between its walls, and the halves of the walls round that.

use std::ops::Range;

use hedgerow::{Bits, Cell, EdgeKind, Point, Result};

use super::posts::unusual_cells;
use crate::{
    mesh::{
        faces::{Material, at_height},
        level::Builder,
    },
    plane::{heading, inset, moved, right_of},
};

pub(super) fn raise(level: &mut Builder) -> Result<()> {
    let (maze, floor) = (level.maze, level.maze.grid().floor_cells() as Cell);
    let mut holes = Holes { patches: Bits::new(9 * floor as usize), cols: maze.grid().cols() as usize };
    if let Some(inside) = &maze.parts().inside {
        for cell in (0..floor).filter(|&cell| !inside.get(cell as usize)) {
            (0..9).for_each(|nth| holes.cut(cell, [nth / 3, nth % 3]));
        }
    }
    // Stairs from the level below, and those that lead up.
    let (stairs, feet) =
        (&maze.parts().stairs, level.first_cell.saturating_sub(floor)..level.first_cell + floor);
    let [from, to] = [feet.start, feet.end].map(|limit| stairs.partition_point(|&foot| foot < limit));
    for foot in &stairs[from..to] {
        own_floor(level, level.first_cell + foot % floor, &mut holes)?;
    }
    for cell in unusual_cells(maze, level.first_cell) {
        doorways(level, cell, &mut holes);
        if maze.crossing_at(cell).is_some() {
            own_floor(level, cell, &mut holes)?;
        }
    }
    rectangles(level, &holes)
}

/// The patches that no rectangle covers.
struct Holes {
    patches: Bits,
    cols: usize,
}

impl Holes {
    fn place(&self, cell: Cell, [down, across]: [usize; 2]) -> usize {
        let (row, col) = (cell as usize / self.cols, cell as usize % self.cols);
        (3 * row + down) * 3 * self.cols + 3 * col + across
    }

    fn cut(&mut self, cell: Cell, patch: [usize; 2]) {
        self.patches.set(self.place(cell, patch));
    }
}

fn own_floor(level: &mut Builder, cell: Cell, holes: &mut Holes) -> Result<()> {
    if !holes.patches.get(holes.place(cell - level.first_cell, [1, 1])) {
        holes.cut(cell - level.first_cell, [1, 1]);
        level.floor(cell, &inset(&level.maze.outline(cell), level.faces.size.half_wall(), None), None);
    }
    level.faces.hand_over_if_full()
}

/// A cell's ways out of the maze, and a crossing's ramps.
fn doorways(level: &mut Builder, cell: Cell, holes: &mut Holes) {
    const PATCH_OF_SIDE: [[usize; 2]; 4] = [[1, 0], [0, 1], [2, 1], [1, 2]];
    let (maze, half) = (level.maze, level.faces.size.half_wall());
    let (outline, is_crossing) = (maze.outline(cell), |cell| maze.crossing_at(cell).is_some());
    let corners = inset(&outline, half, None);
    for (nth, edge) in outline.iter().enumerate() {
        if edge.kind == EdgeKind::Wall || edge.neighbour.is_some() && !is_crossing(cell) {
            continue;
        }
        let near = [corners[nth], corners[(nth + 1) % 4]];
        let beyond = |by: f64| near.map(|end| moved(end, right_of(heading(edge.from, edge.to)), -by * half));
        level.inner_face(edge.kind, near, is_crossing(cell));
        if !edge.neighbour.is_some_and(|next| next < cell && is_crossing(next)) {
            level.strip(cell, edge, near, beyond(2.0));
        }
        holes.cut(cell - level.first_cell, PATCH_OF_SIDE[edge.side]);
        if let Some(next) = edge.neighbour {
            holes.cut(next - level.first_cell, PATCH_OF_SIDE[3 - edge.side]);
        } else if level.nth + 1 < maze.grid().levels() {
            // The floor above ends in the middle of the outer wall, which would be hollow from here.
            let ([a, b], [c, d]) = (beyond(1.0), beyond(2.0));
            level.faces.polygon(Material::Floor, &at_height(&[a, c, d, b], level.top), None, false);
        }
    }
}

/// Each line of patches is cut into spans, and a span goes on down for as long as it stays the same.
fn rectangles(level: &mut Builder, holes: &Holes) -> Result<()> {
    let (width, size) = (3 * holes.cols, level.faces.size);
    let (height, longest) =
        (holes.patches.len() / width, (size.longest_run.max(1) as usize).saturating_mul(3));
    let edge = |nth: usize| (nth / 3) as f64 + [0.0, size.half_wall(), 1.0 - size.half_wall()][nth % 3];
    // Each with the line on which it began.
    let mut above: Vec<(Range<usize>, usize)> = Vec::new();
    for y in 0..=height {
        let mut spans: Vec<(Range<usize>, usize)> = Vec::with_capacity(above.len());
        let mut x = if y < height { 0 } else { width };
        while x < width {
            let word = holes.patches.word_from(y * width + x);
            let limit = width.min((x / longest + 1).saturating_mul(longest));
            let to = limit.min(x + word.trailing_zeros().max(word.trailing_ones()) as usize);
            match spans.last_mut() {
                _ if word & 1 == 1 => {}
                Some((span, _)) if span.end == x && x % longest != 0 => span.end = to,
                _ => spans.push((x..to, y)),
            }
            x = to;
        }
        let mut next = 0;
        for (span, top) in above {
            next += spans[next..].iter().take_while(|(other, _)| other.start < span.start).count();
            match spans.get_mut(next).filter(|(other, _)| *other == span && y % longest != 0) {
                Some((_, began)) => *began = top,
                None => {
                    let [left, right, top, bottom] = [span.start, span.end, top, y].map(edge);
                    let corners: [Point; 4] = [[left, top], [right, top], [right, bottom], [left, bottom]];
                    level.ground(Material::Floor, &corners.map(|at| (at, 0.0)), None);
                    level.faces.hand_over_if_full()?;
                }
            }
        }
        above = spans;
    }
    Ok(())
}
