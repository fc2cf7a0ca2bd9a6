//! Following someone's answer through a maze.

use std::fmt;

use hedgerow::{Cell, Lock, Maze, Position, Shape, Solver};
use serde::Serialize;

use super::attempt::{Attempt, Move, Written};
use crate::wording::counted;

/// What became of an [`Attempt`]. It displays as one sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Walk {
    /// Whether it leads from the start to the end, by passages alone.
    pub valid: bool,
    /// Whether it is valid, and no path is shorter.
    pub shortest: bool,
    /// Its moves, up to any that is illegal.
    pub steps: usize,
    /// The moves on a shortest path, if there is one.
    pub shortest_steps: Option<usize>,
    /// The first illegal move, counted from one.
    pub illegal_move: Option<usize>,
    /// Why it is not valid.
    pub fault: Option<String>,
    /// What its positions and moves were taken to count: `cells` or `blocks`.
    pub unit: &'static str,
    /// Whether it would be valid in another convention.
    #[serde(skip)]
    pub(super) is_slip: bool,
}

impl Walk {
    /// Follows an attempt through a maze. O(cells + moves).
    ///
    /// ```
    /// use hedgerow_formats::read::{Attempt, Walk};
    /// let maze = hedgerow::Recipe::new(1, 3).generate()?;
    /// assert!(Walk::of(&Attempt::read("", b"RR")?, &maze).shortest);
    /// assert_eq!(Walk::of(&Attempt::read("", b"RD")?, &maze).illegal_move, Some(2));
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn of(attempt: &Attempt, maze: &Maze) -> Self {
        let mut walker = Walker::new(maze);
        let fault = walker.follow(&attempt.0).err();
        let shortest_steps = maze.search(Solver::Bfs).steps();
        let slip = if fault.is_some() { slip_in(&attempt.0, maze) } else { "" };
        Self {
            valid: fault.is_none(),
            shortest: fault.is_none() && shortest_steps.is_some_and(|least| walker.steps <= least),
            steps: walker.steps,
            shortest_steps,
            illegal_move: matches!(fault, Some(Fault::Move(_))).then_some(walker.steps + 1),
            fault: fault.map(|fault| match fault {
                Fault::Move(why) => format!("move {}, {why}", walker.steps + 1),
                Fault::Whole(why) => why,
            } + slip),
            unit: "cells",
            is_slip: !slip.is_empty(),
        }
    }
}

impl fmt::Display for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = counted(self.steps, "step");
        match (&self.fault, self.shortest_steps) {
            (Some(fault), _) => f.write_str(fault),
            (_, Some(least)) if !self.shortest => {
                write!(f, "a valid path of {steps}, but the shortest has {least}")
            }
            _ => write!(f, "a shortest path, of {steps}"),
        }?;
        if self.unit == "cells" { Ok(()) } else { write!(f, " (in {})", self.unit) }
    }
}

/// Positions that are not valid may be so in another convention, which is worth telling their author.
fn slip_in(written: &Written, maze: &Maze) -> &'static str {
    let Written::Numbers(numbers) = written else { return "" };
    let is_valid = |numbers| Walker::new(maze).follow(&Written::Numbers(numbers)).is_ok();
    let swapped: Vec<_> = numbers.chunks(2).flat_map(|pair| pair.iter().rev()).copied().collect();
    let lowered = |numbers: &[i64]| numbers.iter().map(|number| number.saturating_sub(1)).collect();
    let width = if maze.grid().levels() > 1 { 3 } else { 2 };
    if is_valid(swapped.clone()) {
        "; it is valid as COL,ROW"
    } else if is_valid(lowered(numbers)) {
        "; it is valid counted from 1"
    } else if is_valid(lowered(&swapped)) {
        "; it is valid as COL,ROW counted from 1"
    } else if is_valid(numbers.rchunks(width).flatten().copied().collect()) {
        "; it is valid backwards"
    } else {
        ""
    }
}

enum Fault {
    Move(String),
    Whole(String),
}

struct Walker<'a> {
    maze: &'a Maze,
    at: Cell,
    steps: usize,
    /// The locks whose keys have not been picked up.
    locked: Vec<Lock>,
}

impl<'a> Walker<'a> {
    fn new(maze: &'a Maze) -> Self {
        Self { maze, at: 0, steps: 0, locked: maze.locks().into() }
    }

    fn follow(&mut self, written: &Written) -> Result<(), Fault> {
        let (maze, [starts, ends]) = (self.maze, self.maze.parts().marks());
        let Some((start, end)) = maze.start().zip(maze.end()) else {
            return Err(Fault::Whole("the maze's start or end is not marked".into()));
        };
        self.at = start;
        match written {
            Written::Numbers(numbers) => self.by_positions(numbers, &starts),
            Written::Moves(moves) => self.by_moves(moves),
        }?;
        let [at, end] = [self.at, end].map(|cell| maze.position(cell));
        let short = || Fault::Whole(format!("the path stops at {at}, and the end is {end}"));
        ends.contains(&self.at).then_some(()).ok_or_else(short)
    }

    fn by_positions(&mut self, numbers: &[i64], starts: &[Cell]) -> Result<(), Fault> {
        let (maze, has_levels) = (self.maze, self.maze.grid().levels() > 1);
        let (width, form) = if has_levels { (3, "LEVEL,ROW,COL") } else { (2, "ROW,COL") };
        if numbers.is_empty() || !numbers.len().is_multiple_of(width) {
            return Err(Fault::Whole(format!(
                "{} do not make positions as {form}",
                counted(numbers.len(), "number")
            )));
        }
        for (nth, place) in numbers.chunks(width).enumerate() {
            let written = place.iter().map(i64::to_string).collect::<Vec<_>>().join(",");
            let cell = written.parse::<Position>().and_then(|position| maze.cell_at(position)).ok();
            match cell {
                Some(cell) if nth == 0 && starts.contains(&cell) => self.at = cell,
                // Many leave the start out.
                _ if nth == 0 && cell.is_none_or(|cell| !maze.exits(self.at).contains(&cell)) => {
                    let start = maze.position(self.at);
                    return Err(Fault::Whole(format!(
                        "the path begins at {written}, and the start is {start} as {form} from 0"
                    )));
                }
                _ => self.step(cell, || format!("to {written}"))?,
            }
        }
        Ok(())
    }

    fn by_moves(&mut self, moves: &[Move]) -> Result<(), Fault> {
        let maze = self.maze;
        if maze.grid().shape() != Shape::Square || maze.grid().levels() > 1 {
            return Err(Fault::Whole(
                "moves are for one level of squares, so this maze needs positions".into(),
            ));
        }
        moves.iter().try_for_each(|way| {
            let beyond =
                |cell| way.from(maze.position(cell)).and_then(|position| maze.cell_at(position).ok());
            let across = maze.grid().across(hedgerow::Opening { cell: self.at, side: way.side() });
            let next = across.map(|met| met.cell).or_else(|| beyond(self.at));
            let tunnel =
                next.and_then(|next| maze.crossing_at(next)).filter(|over| over.tunnel.contains(&self.at));
            self.step(if tunnel.is_some() { next.and_then(beyond) } else { next }, || way.name().into())
        })
    }

    fn step(&mut self, to: Option<Cell>, way: impl Fn() -> String) -> Result<(), Fault> {
        self.locked.retain(|lock| lock.key != self.at);
        let is_locked =
            |to| self.locked.iter().any(|lock| [[self.at, to], [to, self.at]].contains(&lock.door));
        let why = match to {
            None => "leaves the maze",
            Some(to) if is_locked(to) => "goes through a locked door",
            Some(to) if self.maze.exits(self.at).contains(&to) => {
                (self.at, self.steps) = (to, self.steps + 1);
                return Ok(());
            }
            Some(to) if to == self.at => "stays in place",
            Some(to) if self.maze.grid().wall_between(self.at, to).is_some() => "goes through a wall",
            Some(_) => "is a jump",
        };
        Err(Fault::Move(format!("from {} {}, {why}", self.maze.position(self.at), way())))
    }
}
