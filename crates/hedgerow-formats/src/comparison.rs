//! Every solver on one maze.

use std::fmt;

use hedgerow::{Error, Maze, Result, Search, Solver};
use serde::{Serialize, Serializer};

/// How one solver did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Showing {
    /// Whether there is a path; `None` if the solver gave up.
    pub solvable: Option<bool>,
    /// The moves on its path.
    pub steps: Option<usize>,
    /// The distinct places that it entered.
    pub visited: usize,
    /// Whether it went in a circle.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gave_up: bool,
}

/// How each solver did on one maze. It serialises as `compare --json`, and displays as a table.
///
/// ```
/// let comparison = hedgerow_formats::Comparison::of(&hedgerow::Recipe::new(1, 5).generate()?)?;
/// assert!(comparison.rows().iter().all(|(_, showing)| showing.steps == Some(4)));
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    rows: Vec<(Solver, Showing)>,
    /// How many places there are to stand, and what they are called.
    places: (usize, &'static str),
}

impl Comparison {
    /// Runs every solver. O(cells).
    ///
    /// # Errors
    /// If the maze lacks a start or an end.
    pub fn of(maze: &Maze) -> Result<Self> {
        maze.start().and(maze.end()).ok_or_else(no_ends)?;
        Self::by(|solver| Ok(maze.search(solver)), (maze.cell_count(), "cells"))
    }

    pub(crate) fn by(
        search: impl Fn(Solver) -> Result<Search>,
        places: (usize, &'static str),
    ) -> Result<Self> {
        let row = |&solver| {
            let found = search(solver)?;
            let Search { visited, gave_up, .. } = found;
            Ok((solver, Showing { solvable: found.solvable(), steps: found.steps(), visited, gave_up }))
        };
        Ok(Self { rows: Solver::ALL.iter().map(row).collect::<Result<_>>()?, places })
    }

    /// Each solver, in the order of [`Solver::ALL`].
    pub fn rows(&self) -> &[(Solver, Showing)] {
        &self.rows
    }

    /// The moves on a shortest path, if there is one.
    pub fn shortest(&self) -> Option<usize> {
        self.rows.iter().filter_map(|(_, showing)| showing.steps).min()
    }
}

pub(crate) fn no_ends() -> Error {
    let error = Error::unsupported("this maze lacks a start or an end, so there is nothing to solve");
    error.about("start").remedy("give both")
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.rows.iter().map(|(solver, showing)| (solver.name(), showing)))
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (places, unit) = self.places;
        writeln!(f, "{:14}{:>10}{:>11}  of {places} {unit}", "method", "steps", "visited")?;
        for (solver, Showing { steps, visited, gave_up, .. }) in &self.rows {
            let result = match steps.zip(self.shortest()).map(|(steps, least)| steps - least) {
                Some(0) => "a shortest path".into(),
                Some(more) => format!("{more} more than the shortest"),
                None => if *gave_up { "gave up" } else { "no path" }.into(),
            };
            let (steps, share) =
                (steps.map_or("-".into(), |steps| steps.to_string()), *visited as f64 / places as f64);
            writeln!(f, "{:14}{steps:>10}{visited:>11}  {:>3.0}%  {result}", solver.name(), 100.0 * share)?;
        }
        Ok(())
    }
}
