//! The table of what `check` can require. Each row gives a sentence for each rule that a maze breaks.

use hedgerow::Maze;

use super::Marked;
use crate::wording::counted;

hedgerow::choices! {
    /// What a maze must be, to pass a check.
    pub enum Requirement for "require", with fn(&Maze, &Marked) -> Vec<String> {
        /// One way between any two cells, and an outer wall that is open only at the ends.
        Perfect = "perfect", "Perfect" => perfect;
        /// A path from the start to the end.
        Solvable = "solvable", "Solvable" => solvable;
        /// The path that is checked is as short as any.
        Shortest = "shortest", "A shortest path" => shortest;
        /// The rules of a micromouse contest.
        Contest = "contest", "A legal micromouse maze" => contest;
    }
}

pub(super) fn perfect(_: &Maze, marked: &Marked) -> Vec<String> {
    let stats = &marked.report.stats;
    let parts =
        (stats.components > 1).then(|| format!("{} parts with no way between them", stats.components));
    let loops = (stats.loops > 0).then(|| counted(stats.loops, "loop"));
    parts.into_iter().chain(loops).chain(marked.damage()).collect()
}

pub(super) fn solvable(_: &Maze, marked: &Marked) -> Vec<String> {
    match marked.report.stats.solvable {
        Some(true) => Vec::new(),
        Some(false) => vec!["no path from the start to the end".into()],
        None => vec!["the start or the end is not marked".into()],
    }
}

fn shortest(_: &Maze, marked: &Marked) -> Vec<String> {
    marked.path.iter().filter(|path| path.valid && !path.shortest).map(ToString::to_string).collect()
}

fn contest(maze: &Maze, _: &Marked) -> Vec<String> {
    maze.contest_faults().into_iter().map(|(rule, how)| format!("{how} (rule: {rule})")).collect()
}
