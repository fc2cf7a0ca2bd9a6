//! Settles one wall alone, in constant memory.

use std::hint::select_unpredictable;

use super::{bounds::Bounds, waiting::Wall};
use crate::{Window, random::SquareOrder};

/// East, south, west and north, as (rows, columns).
const HEADINGS: [[i32; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// How far beyond a window keys are looked up rather than derived. Few walks go farther.
const REACH: u32 = 1024;

impl Bounds {
    /// Whether the east (0) or south (1) wall of a cell opens.
    pub fn opens(&self, row: u32, col: u32, side: usize) -> bool {
        self.walk(row, col, side, |row, col, side| self.order.weight(row.into(), col.into(), side))
    }

    /// Keeps those of the walls near `window` that open. The walls that tiles leave have the longest
    /// walks, which repay a table of keys.
    pub fn keep_open(&self, window: Window, walls: &mut Vec<Wall>) {
        if walls.is_empty() {
            return;
        }
        let near =
            |first: u32, count: u32| u64::from(first.saturating_sub(REACH))..u64::from(first + count + REACH);
        let (rows, cols, order) = (near(window.top, window.rows), near(window.left, window.cols), self.order);
        let row_keys: Vec<_> = rows.clone().map(|row| order.row_key(row)).collect();
        let column_keys: Vec<_> =
            cols.clone().map(|col| [0, 1].map(|side| order.column_key(col, side))).collect();
        let weight = |row: u32, col: u32, side: u64| {
            let row_key = row_keys.get(row.wrapping_sub(rows.start as u32) as usize);
            match (row_key, column_keys.get(col.wrapping_sub(cols.start as u32) as usize)) {
                (Some(row_key), Some(keys)) => {
                    SquareOrder::weight_from(row_key ^ keys[side as usize], row.into())
                }
                _ => order.weight(row.into(), col.into(), side),
            }
        };
        walls.retain(|wall| self.walk(wall.row(), wall.col(), wall.side(), weight));
    }

    /// A wall opens unless lighter walls already join its two cells.
    ///
    /// One walker from each cell keeps a hand on the rim of the cluster that lighter walls make.
    /// Whichever first comes back to this wall knows: on its own side the clusters are apart, and on
    /// the other side they are one.
    fn walk(&self, row: u32, col: u32, side: usize, weight: impl Fn(u32, u32, u64) -> u64) -> bool {
        let rank = |row: u32, col: u32, side: usize| {
            let place = u64::from(row) << 32 | u64::from(col << 1) | side as u64;
            u128::from(weight(row, col, side as u64)) << 64 | u128::from(place)
        };
        let (own, beyond) = (rank(row, col, side), [row + side as u32, col + 1 - side as u32]);
        // Once the walker is back at the wall, gives whether it is on the side of the first cell.
        let step = |([row, col], heading): &mut ([u32; 2], usize)| {
            let [down, right] = HEADINGS[*heading % 4];
            let (to_row, to_col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            let is_wall = (to_row < self.rows) & (to_col < self.cols);
            let ahead = rank(to_row.min(*row), to_col.min(*col), *heading % 2);
            if is_wall & (ahead == own) {
                return Some(*heading % 4 == side);
            }
            let passes = is_wall & (ahead < own);
            *row = select_unpredictable(passes, to_row, *row);
            *col = select_unpredictable(passes, to_col, *col);
            *heading = (*heading + select_unpredictable(passes, 3, 1)) % 4;
            None
        };
        let (mut first, mut second) = (([row, col], side + 1), (beyond, side + 3));
        loop {
            if let Some(is_home) =
                step(&mut first).or_else(|| step(&mut second).map(|on_first_side| !on_first_side))
            {
                return is_home;
            }
        }
    }
}
