//! The keys and doors of a maze as Hedgerow draws it in text: `k1` in a cell, and `D1` in a doorway.

use hedgerow::{Cell, Lock, MAX_KEYS, Maze, Parts};

use crate::read::marked::MarkedMaze;

/// A line and a place along it, both in blocks.
type Block = [usize; 2];

pub(super) struct Labels {
    /// Each lock's key and door.
    places: Vec<[Option<Block>; 2]>,
    /// The drawing with blanks in their places.
    pub rest: String,
}

impl Labels {
    /// The labels of a text that has nothing but the drawing, unless one comes twice.
    pub fn of(text: &str) -> Option<Self> {
        memchr::memmem::find(text.as_bytes(), b"k1").and(memchr::memmem::find(text.as_bytes(), b"D1"))?;
        let mut labels = Self { places: Vec::new(), rest: String::new() };
        for (y, line) in text.lines().skip_while(|line| line.trim().is_empty()).enumerate() {
            let mut line: Vec<char> = line.chars().collect();
            for column in 0..line.len() {
                let Some(which) = ['k', 'D'].iter().position(|&letter| letter == line[column]) else {
                    continue;
                };
                let digits: String =
                    line[column + 1..].iter().take_while(|digit| digit.is_ascii_digit()).collect();
                let number = digits.parse().ok().filter(|number| (1..=MAX_KEYS).contains(number))?;
                labels.places.resize(labels.places.len().max(number), [None; 2]);
                let before = labels.places[number - 1][which].replace([y, (column + digits.len() - 1) / 2]);
                before.is_none().then_some(())?;
                line[column..=column + digits.len()].fill(' ');
            }
            labels.rest.extend(line.into_iter().chain(['\n']));
        }
        Some(labels)
    }

    /// The maze that was read from the rest, with the locks; `None` unless they all fit it.
    pub fn onto(&self, marked: &MarkedMaze) -> Option<Maze> {
        let (maze, start) = (&marked.maze, marked.clues.marks[0].first());
        let cells = |place: Option<Block>| -> Option<[Cell; 2]> {
            let [y, x] = place?.map(|nth| nth as u32);
            let cell = |back| maze.cell_at((y.checked_sub(back)? / 2, x.checked_sub(back)? / 2)).ok();
            Some([cell(1)?, cell(0)?])
        };
        let distances = maze.distances(*start.unwrap_or(&0));
        let lock = |&[key, door]: &[Option<Block>; 2]| {
            let ([key, same], mut door) = (cells(key)?, cells(door)?);
            door.sort_by_key(|&cell| distances[cell as usize]);
            (key == same).then_some(Lock { key, door })
        };
        let locks = self.places.iter().map(lock).collect::<Option<_>>()?;
        let is_whole = self.rest.trim_end().lines().count() == 2 * maze.grid().rows() as usize + 1;
        Maze::new(Parts { locks, ..maze.parts().clone() }).ok().filter(|_| is_whole)
    }
}
