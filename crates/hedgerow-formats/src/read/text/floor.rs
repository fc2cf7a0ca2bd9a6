//! Measures of the floor that some walls leave, and of how other symbols stand on it.

use hedgerow::{Cell, DisjointSets};

use super::symbols::{Symbol, Symbols};
use crate::read::{
    marked::Marks,
    raster::{Area, Raster},
};

#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    pub size: usize,
    /// The [likely ends](Symbols::likely_ends) in it.
    pub ends: u8,
}

pub(super) struct Floor {
    pub pieces: Vec<Piece>,
    /// Whether a piece holds both ends, if both are marked.
    pub is_joined: Option<bool>,
    /// How many ways lead round some wall.
    loops: usize,
}

impl Floor {
    /// Joins each run of open blocks to those above it, in the first so many `rows`.
    pub fn of(symbols: &Symbols, walls: &[Symbol], rows: usize) -> Self {
        let is_wall = symbols.table(|symbol| walls.contains(&symbol));
        let end_of = symbols.likely_ends();
        // Run 0 stands for the walls.
        let (mut sets, mut runs, mut loops) = (DisjointSets::new(1), vec![Piece::default()], 0);
        let mut above = vec![0; symbols.width];
        for row in symbols.grid.chunks(symbols.width).take(rows) {
            let (mut run, mut touched) = (0, 0);
            for (above, &symbol) in above.iter_mut().zip(row) {
                if is_wall[usize::from(symbol)] {
                    (*above, run, touched) = (0, 0, 0);
                    continue;
                } else if run == 0 {
                    run = sets.add();
                    runs.push(Piece::default());
                }
                let piece = &mut runs[run];
                (piece.size, piece.ends) = (piece.size + 1, piece.ends | end_of[usize::from(symbol)]);
                loops += usize::from(*above != touched && *above != 0 && !sets.union(*above, run));
                touched = std::mem::replace(above, run);
            }
        }
        for run in 1..runs.len() {
            let (own, root) = (std::mem::take(&mut runs[run]), &mut runs[sets.find(run)]);
            *root = Piece { size: root.size + own.size, ends: root.ends | own.ends };
        }
        runs.retain(|piece| piece.size > 0);
        let is_joined =
            (end_of.contains(&1) && end_of.contains(&2)).then(|| runs.iter().any(|piece| piece.ends == 3));
        Self { pieces: runs, is_joined, loops }
    }
}

/// Whether a symbol stands in lines with floor on both sides, or is rare and closes most of the loops
/// without parting the floor.
pub(super) fn is_like_wall(symbols: &Symbols, walls: &[Symbol], symbol: Symbol) -> bool {
    let with = [walls, &[symbol]].concat();
    let block = |at: usize| *symbols.grid.get(at).unwrap_or(&walls[0]);
    let is_in_line = |at: usize| {
        let [row, column] = [1, symbols.width].map(|step| [at.wrapping_sub(step), at + step].map(block));
        let is_line =
            |along: [Symbol; 2]| along.contains(&symbol) && along.iter().all(|next| with.contains(next));
        let is_floor = |[a, b]: [Symbol; 2]| a == b && !with.contains(&a);
        is_line(row) && is_floor(column) || is_line(column) && is_floor(row)
    };
    let in_line = symbols.places(&[symbol]).into_iter().filter(|&at| is_in_line(at as usize)).count();
    let closes_loops = || {
        let [before, after] = [walls, &with].map(|walls| Floor::of(symbols, walls, usize::MAX));
        after.pieces.len() <= before.pieces.len() && 2 * after.loops < before.loops
    };
    let count = symbols.count(symbol);
    3 * in_line >= count || 16 * count <= symbols.grid.len() && closes_loops()
}

/// Whether a symbol is all that the walls lack of a post at every other place.
pub(super) fn is_post(symbols: &Symbols, walls: &[Symbol], symbol: Symbol) -> bool {
    let (width, height) = (symbols.width, symbols.rows.len());
    let posts =
        (2..height - 1).step_by(2).flat_map(|y| (2..width - 1).step_by(2).map(move |x| y * width + x));
    let mut missing = posts.clone().map(|at| symbols.grid[at]).filter(|post| !walls.contains(post));
    let is_off_cells = |&at: &u32| (at as usize / width * (at as usize % width)).is_multiple_of(2);
    let fills_in =
        width * height % 2 == 1 && missing.next() == Some(symbol) && missing.all(|post| post == symbol);
    fills_in && posts.count() > 5 && symbols.places(&[symbol]).iter().all(is_off_cells)
}

/// The rectangle round all the walls, if it is not the whole grid.
fn walled_area(raster: &Raster) -> Option<Area> {
    let rows = raster.rows().enumerate().filter_map(|(y, row)| {
        Some(Area {
            rows: y..y + 1,
            cols: row.iter().position(|&wall| wall)?..row.iter().rposition(|&wall| wall)? + 1,
        })
    });
    rows.reduce(|all, row| all.with(&row)).filter(|area| area.short() >= 5 && *area != raster.whole())
}

/// Whether there is an outer wall, with floor all round it.
pub(super) fn has_margin(raster: &Raster) -> bool {
    walled_area(raster).is_some_and(|area| raster.openings(&area).concat().len() <= 2)
}

/// Where the two marks stand in blank space before the two gaps, fills in the rest of that space, which is no way round.
pub(super) fn close_outside(symbols: &Symbols, raster: &mut Raster, marks: &Marks) -> Option<()> {
    let ([&[start], &[end]], width) = (marks.each_ref().map(Vec::as_slice), raster.width) else {
        return None;
    };
    let (area, block) = (walled_area(raster)?, |at: usize| Area::at([at / width, at % width]));
    let gaps = Some(raster.openings(&area)).filter(|gaps| gaps.len() == 2)?.concat();
    let porch = |mark: Cell| {
        let porches = gaps.iter().map(|&at| block(at).with(&block(mark as usize)));
        let nearest = porches.min_by_key(|porch| porch.long() + porch.short());
        nearest.filter(|porch| porch.long() <= 4 && !area.holds(porch))
    };
    let kept = [porch(start)?, porch(end)?, area];
    let outside = (0..symbols.grid.len()).filter(|&at| !kept.iter().any(|part| part.holds(&block(at))));
    let is_blank = outside.clone().all(|at| symbols.grid[at] == b' ');
    is_blank.then(|| outside.for_each(|at| raster.walls[at] = true))
}

/// If a symbol makes one line between two marks or gaps, the number of marks on that line.
pub(super) fn trail(symbols: &Symbols, symbol: Symbol) -> Option<usize> {
    let drawn = symbols.raster(&[symbol]);
    let is_mark = symbols.table(|other| symbols.count(other) == 1 || symbols.usual_mark(other).is_some());
    let is_on_line = |at: usize| drawn.walls[at] || is_mark[usize::from(symbols.grid[at])];
    let mut pieces =
        drawn.pieces(is_on_line).filter(|piece| piece.iter().any(|&at| drawn.walls[at as usize]));
    let (Some(line), None) = (pieces.next(), pieces.next()) else { return None };
    let degree = |at: usize| drawn.beside(at).filter(|&next| is_on_line(next)).count();
    let is_end = |at: usize| !drawn.walls[at] || drawn.beside(at).count() < 4;
    let blocks = || line.iter().map(|&at| at as usize);
    let is_trail = blocks().all(|at| degree(at) >= 2 || is_end(at))
        && blocks().any(|at| degree(at) == 1)
        && 8 * blocks().filter(|&at| degree(at) > 2).count() < line.len();
    is_trail.then(|| blocks().filter(|&at| !drawn.walls[at] && degree(at) == 1).count())
}
