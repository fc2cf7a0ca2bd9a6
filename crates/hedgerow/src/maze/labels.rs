//! What is written on a maze that is drawn in text: `k1` lies in a cell, `D1` stands in its doorway, and a
//! passage across a join has one number outside each of its two gaps.

use crate::{Maze, base::sort::sort_by_key};

/// The columns on the left that the numbers take.
const MARGIN: usize = 4;

/// Its line counts from the one above the drawing, and its column from the left of the margin.
struct Label {
    line: usize,
    column: usize,
    text: String,
}

pub(super) struct Labels {
    /// In reading order.
    labels: Vec<Label>,
    /// The blank columns before each line of the drawing.
    pub margin: usize,
}

impl Labels {
    pub fn of(maze: &Maze) -> Self {
        let (grid, mut labels) = (maze.grid(), Vec::new());
        let margin = if grid.joined_edges()[1] { MARGIN } else { 0 };
        // Each block has a column of its own, with a blank one on either side.
        let mut add = |[y, x]: [usize; 2], text: String, before: usize| {
            labels.push(Label {
                line: y.wrapping_add(1),
                column: x.wrapping_mul(2).wrapping_add(margin) - before,
                text,
            })
        };
        for (lock, number) in maze.locks().iter().zip(1..) {
            let [near, far] = grid.doorway_blocks(lock.door[0], lock.door[1]);
            for (letter, block) in [('k', grid.block_of(lock.key)), ('D', near), ('D', far)] {
                let text = format!("{letter}{number}");
                // On a join it keeps clear of the number outside.
                let before = match near != far && letter == 'D' && block[0] % 2 == 1 {
                    true if block[1] <= 2 * grid.face_side().unwrap_or(0) as usize => 0,
                    true => text.len() - 1,
                    false => text.len() - 2,
                };
                add(block, text, before);
            }
        }
        for (number, gap) in maze.numbered_joins() {
            let ([y, x], [gap_y, gap_x]) = (grid.block_of(gap.cell), grid.block_beside(gap));
            let text = number.to_string();
            let before = (text.len() - usize::from(gap_x >= x)) / 2;
            add([(2 * gap_y).wrapping_sub(y), (2 * gap_x).wrapping_sub(x)], text, before);
        }
        sort_by_key(&mut labels, |label| (label.line as u128) << 64 | label.column as u128);
        Self { labels, margin }
    }

    /// Writes the labels of a line over its text, which is `text[from..]`. Line 0 is above the drawing.
    pub fn write_over(&self, line: usize, text: &mut Vec<u8>, from: usize) {
        let first = self.labels.partition_point(|label| label.line < line);
        let mut labels = self.labels[first..].iter().take_while(|label| label.line == line).peekable();
        if labels.peek().is_none() {
            return;
        }
        let drawn = text.split_off(from);
        let (mut rest, mut column) = (&drawn[..], 0);
        for label in labels {
            for (place, letter) in (label.column..).zip(label.text.bytes()) {
                // Two gaps in a corner of a cube's net share the place for their number.
                while column <= place {
                    let (codes, shown) = take_column(&mut rest);
                    text.extend(codes);
                    text.extend(if column == place { std::slice::from_ref(&letter) } else { shown });
                    column += 1;
                }
            }
        }
        text.extend(rest);
    }
}

/// The next character, or past the end a blank, and the terminal's colour codes before it.
fn take_column<'a>(rest: &mut &'a [u8]) -> (&'a [u8], &'a [u8]) {
    let mut first = 0;
    while rest.get(first) == Some(&0x1b) {
        first += rest[first..].iter().take_while(|&&byte| byte != b'm').count() + 1;
    }
    let length = rest.get(first).map_or(0, |byte| byte.leading_ones().max(1) as usize);
    let (codes, shown) = rest[..first + length].split_at(first);
    *rest = &rest[first + length..];
    (codes, if shown.is_empty() { b" " } else { shown })
}
