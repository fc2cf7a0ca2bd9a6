//! A model of a person with a pencil, by which mazes are scored and designed.
//!
//! The person goes depth first. At a fork they tend to take the way that looks nearer to the goal,
//! and they see through a dead end of three cells or fewer.

use super::passages::Passages;
use crate::{Bits, Cell, Grid, random::Stream};

/// Where a cell seems to be: its centre in sixteenths of a cell, and its level.
pub(crate) type Spot = [i64; 3];

/// Certainty, in the unit of chances.
pub(crate) const SURE: u64 = 1024;
pub(super) const GLANCE: u32 = 3;

pub(crate) fn spot(grid: Grid, cell: Cell) -> Spot {
    if let Some(on_cube) = grid.net().and_then(|net| net.spot(cell)) {
        return on_cube;
    }
    let [x, y] = grid.centre(cell).map(|part| (16.0 * part + 0.5) as i64);
    // The next level seems four cells away.
    [x, y, 64 * i64::from(grid.split(cell).0)]
}

pub(crate) fn apart(a: Spot, b: Spot) -> i64 {
    let squares = (0..3).map(|axis| u128::from(a[axis].abs_diff(b[axis])).pow(2));
    let sum: u128 = squares.sum();
    u64::try_from(sum).map_or_else(|_| sum.isqrt() as i64, |sum| sum.isqrt() as i64)
}

/// The chance of taking `wrong` before `right`. It is close to that of the two distances each being
/// misjudged with a deviation of 0.7 cells.
pub(crate) fn lure(wrong: Spot, right: Spot, goal: Spot) -> u64 {
    const SPAN: i64 = 68;
    let along = (apart(right, goal) - apart(wrong, goal) + SPAN / 2).clamp(0, SPAN);
    (along * along * (3 * SPAN - 2 * along) * SURE as i64 / SPAN.pow(3)) as u64
}

/// In a maze with no loops, the wrong cells that the person is expected to enter from the start and
/// from the end, in the unit of chances. O(cells).
pub(crate) fn wrong_cells(maze: &impl Passages, spot: impl Fn(Cell) -> Spot, path: &[Cell]) -> [u64; 2] {
    let mut stack = Vec::new();
    weigh_turnings(maze, spot, path, |turn| cells_past_a_glance(maze, turn, &mut stack))
}

/// As [`wrong_cells`], in a maze whose dead ends have been filled as far as a glance reaches.
pub(super) fn wrong_cells_left(maze: &impl Passages, spot: impl Fn(Cell) -> Spot, path: &[Cell]) -> [u64; 2] {
    // Breadth first, so that the processor works on several cells at once.
    let (mut frontier, mut beyond) = (vec![[0; 2]], vec![[0; 2]]);
    weigh_turnings(maze, spot, path, |turn| {
        frontier[0] = turn;
        let (mut count, mut total) = (1, 0);
        while count > 0 {
            total += count as u64;
            let step =
                |seen, &way: &[Cell; 2]| maze.push_exits(way, &mut beyond, seen, |next| [way[1], next]);
            count = frontier[..count].iter().fold(0, step);
            std::mem::swap(&mut frontier, &mut beyond);
        }
        total
    })
}

/// Sums the cells of each turning off the path, times the chance of taking it.
#[inline(always)]
fn weigh_turnings(
    maze: &impl Passages,
    spot: impl Fn(Cell) -> Spot,
    path: &[Cell],
    mut cells_of: impl FnMut([Cell; 2]) -> u64,
) -> [u64; 2] {
    let (goals, mut expected) = ([path[path.len() - 1], path[0]].map(&spot), [0; 2]);
    for (nth, &cell) in path.iter().enumerate() {
        let right = [path.get(nth + 1), path.get(nth.wrapping_sub(1))];
        for turning in maze.open_exits(cell).filter(|next| !right.contains(&Some(next))) {
            let cells = cells_of([cell, turning]);
            for way in (0..2).filter(|_| cells > 0) {
                expected[way] +=
                    right[way].map_or(0, |&right| cells * lure(spot(turning), spot(right), goals[way]));
            }
        }
    }
    expected
}

/// The cells of a wrong turn from which it goes on for at least three more.
fn cells_past_a_glance(maze: &impl Passages, turn: [Cell; 2], stack: &mut Vec<([Cell; 2], u32)>) -> u64 {
    stack.resize(stack.len().max(1), (turn, 0));
    stack[0] = (turn, 0);
    // Of the cells on the way to the one in hand, the first `counted` are in `count`.
    let (mut waiting, mut count, mut counted) = (1, 0, 0);
    while waiting > 0 {
        let ([from, cell], depth) = stack[waiting - 1];
        let before = counted.min(depth);
        counted = before.max((depth + 1).saturating_sub(GLANCE));
        count += u64::from(counted - before);
        waiting = maze.push_exits([from, cell], stack, waiting - 1, |next| ([cell, next], depth + 1));
    }
    count
}

/// The wrong cells that another kind of solver enters in a maze with no loops: one who always goes on
/// from the point nearest the goal. They try all that is nearer than the path has yet to go. O(cells).
pub(crate) fn nearest_first_cells(maze: &impl Passages, spot: impl Fn(Cell) -> Spot, path: &[Cell]) -> u64 {
    let goal = spot(path[path.len() - 1]);
    let far = |cell: Cell| (0..3).map(|axis| (spot(cell)[axis] - goal[axis]).pow(2)).sum::<i64>();
    let (mut farthest, mut count, mut stack) = (0, 0, Vec::new());
    for nth in (0..path.len() - 1).rev() {
        farthest = far(path[nth + 1]).max(farthest);
        let is_wrong =
            |next: &Cell| ![path.get(nth + 1), path.get(nth.wrapping_sub(1))].contains(&Some(next));
        stack.extend(maze.open_exits(path[nth]).filter(is_wrong).map(|next| [path[nth], next]));
        while let Some([from, cell]) = stack.pop() {
            if far(cell) < farthest {
                count += 1;
                stack.extend(maze.open_exits(cell).filter(|&next| next != from).map(|next| [cell, next]));
            }
        }
    }
    count
}

/// With loops there is no formula, so this is the mean of a few seeded walks: the moves from `start`
/// until `goal`, which can be reached.
pub(crate) fn walked_moves(
    maze: &impl Passages,
    spot: impl Fn(Cell) -> Spot,
    [start, goal]: [Cell; 2],
) -> u64 {
    let (walks, mut random, target) =
        (((1 << 18) / maze.cells()).clamp(1, 64) as u64, Stream::new(0), spot(goal));
    let (mut moves, mut ways) = (0, Vec::new());
    // Many walks come to the same turnings, so what is seen down each is kept.
    let (exits, are_many) = (maze.most_exits(), walks >= 8 && !cfg!(feature = "compact"));
    let mut seen = if are_many { vec![None; maze.cells() * exits] } else { Vec::new() };
    for _ in 0..walks {
        let (mut entered, mut stack) = (Bits::new(maze.cells()), vec![start]);
        while let Some(cell) = stack.pop().filter(|&cell| cell != goal) {
            if entered.get(cell as usize) {
                continue;
            }
            entered.set(cell as usize);
            moves += 1;
            for (nth, way) in maze.open_exits(cell).enumerate().filter(|&(_, way)| !entered.get(way as usize))
            {
                let look = || leads_on(maze, [cell, way], goal, GLANCE).then(|| apart(spot(way), target));
                let far = if are_many {
                    *seen[cell as usize * exits + nth].get_or_insert_with(look)
                } else {
                    look()
                };
                if let Some(far) = far {
                    ways.push((far + (random.below(28) + random.below(28)) as i64, way));
                }
            }
            crate::base::sort::sort(&mut ways);
            stack.extend(ways.drain(..).rev().map(|(_, way)| way));
        }
    }
    (moves + walks / 2) / walks
}

fn leads_on(maze: &impl Passages, [from, cell]: [Cell; 2], goal: Cell, more: u32) -> bool {
    more == 0
        || cell == goal
        || maze.open_exits(cell).any(|next| next != from && leads_on(maze, [cell, next], goal, more - 1))
}
