//! The keys and doors of a maze as Hedgerow draws it in text: `k1` in a cell, and `D1` in a doorway.

use std::collections::BTreeMap;

use hedgerow::{Cell, Lock, MAX_KEYS, Maze, Parts};

use super::{line::has, read_rows};
use crate::read::{
    Options,
    source::{Kind, Reading},
};

/// The maze with its locks, if the text has nothing but the drawing, and all its labels fit.
pub(super) fn read(text: &str, options: &Options) -> Option<Reading> {
    (has(text, "k1") && has(text, "D1")).then_some(())?;
    // Each label's line and its place along it, both in blocks; and the drawing without the labels.
    let (mut labels, mut rest) = (BTreeMap::new(), String::new());
    for (y, line) in text.lines().skip_while(|line| line.trim().is_empty()).enumerate() {
        let mut line: Vec<char> = line.chars().collect();
        for x in 0..line.len() {
            let letter @ ('k' | 'D') = line[x] else { continue };
            let digits: String = line[x + 1..].iter().take_while(|digit| digit.is_ascii_digit()).collect();
            let number = digits.parse().ok().filter(|number| (1..=MAX_KEYS).contains(number))?;
            labels.insert((number, letter), [y, (x + digits.len() - 1) / 2]).is_none().then_some(())?;
            line[x..=x + digits.len()].fill(' ');
        }
        rest.extend(line.into_iter().chain(['\n']));
    }
    let mut reading = read_rows(&rest, options).ok()?;
    let Kind::Cells(read) = &mut reading.kind else { return None };
    let cells = |label: (usize, char)| -> Option<[Cell; 2]> {
        let [y, x] = labels.get(&label)?.map(|nth| nth as u32);
        let cell = |back| read.maze.cell_at((y.checked_sub(back)? / 2, x.checked_sub(back)? / 2)).ok();
        Some([cell(1)?, cell(0)?])
    };
    let distances = read.maze.distances(*read.clues.marks[0].first().unwrap_or(&0));
    let lock = |number| {
        let ([key, same], mut door) = (cells((number, 'k'))?, cells((number, 'D'))?);
        door.sort_by_key(|&cell| distances[cell as usize]);
        (key == same).then_some(Lock { key, door })
    };
    let locks = (1..=labels.last_key_value()?.0.0).map(lock).collect::<Option<_>>()?;
    let is_whole = rest.trim_end().lines().count() == 2 * read.maze.grid().rows() as usize + 1;
    read.maze = Maze::new(Parts { locks, ..read.maze.parts().clone() }).ok().filter(|_| is_whole)?;
    reading.clauses.push("keys from 'k1' on, and their doors from 'D1'".into());
    Some(reading)
}
