//! Keys and doors in a maze that is drawn in text: `k1` lies in a cell, and `D1` stands in its doorway.

use crate::{Cell, Maze};

/// Writes the labels of line `y` of the blocks over that line's text, which is `text[from..]`.
pub(super) fn write_over(maze: &Maze, y: usize, text: &mut Vec<u8>, from: usize) {
    let block = |[a, b]: [Cell; 2]| {
        let [a, b] = [a, b].map(|cell| maze.position(cell));
        [a.row + b.row + 1, a.col + b.col + 1].map(|nth| nth as usize)
    };
    for (lock, number) in maze.locks().iter().zip(1..) {
        for (letter, cells) in [('k', [lock.key; 2]), ('D', lock.door)] {
            let [line, x] = block(cells);
            if line == y {
                // Each block has a column of its own, with a blank one on either side.
                let (label, mut drawn) =
                    (format!("{letter}{number}"), String::from_utf8_lossy(&text[from..]).into_owned());
                for (nth, column) in (2 * x + 2 - label.len()..).take(label.len()).enumerate() {
                    let (at, old) = shown(&drawn).nth(column).expect("a lock is within the outer wall");
                    drawn.replace_range(at..at + old.len_utf8(), &label[nth..=nth]);
                }
                text.truncate(from);
                text.extend(drawn.as_bytes());
            }
        }
    }
}

/// The characters that take a column, which a terminal's colour codes do not.
fn shown(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_code = false;
    line.char_indices().filter(move |&(_, letter)| {
        let is_hidden = is_code || letter == '\x1b';
        is_code = is_hidden && letter != 'm';
        !is_hidden
    })
}
