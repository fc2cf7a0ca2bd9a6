//! The readers, in one test binary.

mod fuzz_seeds;
mod in_programs;
mod joins;
mod own_outputs;
mod own_pictures;
mod painter;
mod picture_ends;
mod picture_refusals;
mod pictures;
mod scenarios;
mod spoiled_pictures;
mod spoiled_texts;
mod symbols;
mod text_answers;
mod text_ends;
mod texts;
mod written_back;

use std::collections::BTreeSet;

use hedgerow::{Maze, Position};
use hedgerow_formats::read::{Answer, Options, Source};

fn options(given: &[(&str, &str)]) -> Options {
    given.iter().fold(Options::default(), |options, (name, value)| options.set(name, value).unwrap())
}

fn source(bytes: impl AsRef<[u8]>, given: &[(&str, &str)]) -> Source {
    Source::read("in", bytes.as_ref(), options(given)).unwrap_or_else(|error| panic!("{error}"))
}

fn maze(bytes: impl AsRef<[u8]>) -> Maze {
    source(bytes, &[]).into_maze().unwrap_or_else(|error| panic!("{error}"))
}

fn solve(bytes: impl AsRef<[u8]>, given: &[(&str, &str)]) -> Answer {
    source(bytes, given).solve().unwrap_or_else(|error| panic!("{error}"))
}

/// The message with which reading or solving is refused.
fn refusal(bytes: impl AsRef<[u8]>, given: &[(&str, &str)]) -> String {
    let answer = Source::read("in", bytes.as_ref(), options(given)).and_then(|source| source.solve());
    let message = answer.expect_err("it should be refused").to_string();
    assert!(!message.contains('\n'), "{message}");
    message
}

/// The size, the cells and the passages.
fn walls(maze: &Maze) -> ([u32; 2], Vec<u32>, BTreeSet<[u32; 2]>) {
    ([maze.grid().rows(), maze.grid().cols()], maze.cells().collect(), maze.passages().collect())
}

fn ends(maze: &Maze) -> [Option<Position>; 2] {
    [maze.start(), maze.end()].map(|end| Some(maze.position(end?)))
}

fn pairs(positions: impl IntoIterator<Item = Position>) -> Vec<(u32, u32)> {
    positions.into_iter().map(|at| (at.row, at.col)).collect()
}
