//! Marking a maze: what is wrong with it, whether it meets what is required, and whether a path solves it.

mod attempt;
mod damage;
mod requirements;
mod tokens;
mod walk;

use std::fmt;

use hedgerow::{Cell, Error, Maze, Position, Result};
use serde::Serialize;

pub(super) use self::damage::ShortRow;
pub use self::{attempt::Attempt, requirements::Requirement, walk::Walk};
use super::{Places, Report};

/// A maze as `check` sees it, which [`Source::into_entry`](super::Source::into_entry) gives.
///
/// ```
/// use hedgerow_formats::read::{Options, Places, Requirement, Source};
/// let entry = Source::read("", b"#######\n#S   E#\n### ###\n", Options::default())?.into_entry()?;
/// let marked = entry.mark(&[Requirement::Perfect], None, &Places::default())?;
/// assert_eq!(marked.faults(), ["a hole in the outer wall at 0,1"]);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Entry {
    maze: Maze,
    /// For a grid of blocks, the same with a cell for each block.
    blocks: Option<Maze>,
    holes: Vec<Cell>,
    missing_walls: Vec<&'static str>,
    short_rows: Vec<usize>,
    read_as: Option<String>,
}

/// What a source knows of its maze, besides the cells.
pub(super) struct Origin {
    /// The ends that the source itself shows, and how far from one its gap may be.
    pub ends: [Vec<Cell>; 2],
    pub reach: u32,
    pub blocks: Option<Maze>,
    pub missing_walls: Vec<&'static str>,
    pub short_rows: Vec<ShortRow>,
    pub read_as: Option<String>,
}

impl Entry {
    pub(super) fn new(maze: Maze, origin: Origin) -> Self {
        let Origin { mut ends, reach, blocks, missing_walls, short_rows, read_as } = origin;
        ends.iter_mut().zip(maze.parts().marks()).for_each(|(own, given)| own.extend(given));
        let holes = damage::holes(&maze, &ends, reach);
        let short_rows =
            short_rows.iter().filter(|row| !row.is_trimmed(&maze, &holes)).map(|row| row.line).collect();
        Self { maze, blocks, holes, missing_walls, short_rows, read_as }
    }

    /// Measures the maze, and holds it and any path to what is required. O(cells).
    ///
    /// # Errors
    /// As [`Report::new`]; also if a shortest path is required and none is given.
    pub fn mark(&self, require: &[Requirement], path: Option<&Attempt>, places: &Places) -> Result<Marked> {
        Requirement::check_all(require, path.is_some())?;
        let mut marked = Marked {
            report: Report::new(&self.maze, places)?,
            holes: self.holes.iter().map(|&cell| self.maze.position(cell)).collect(),
            missing_walls: self.missing_walls.clone(),
            short_rows: self.short_rows.clone(),
            path: path.map(|attempt| self.walk(attempt)),
            passed: None,
            faults: None,
            flaws: Vec::new(),
            read_as: self.read_as.clone(),
        };
        let is_sound = marked.damage().next().is_none();
        marked.report.stats.perfect &= is_sound;
        marked.flaws =
            [requirements::perfect, requirements::solvable].map(|rule| rule(&self.maze, &marked)).concat();
        marked.flaws.extend(damage::spare_marks(&self.maze));
        if path.is_some() || !require.is_empty() {
            let required = Requirement::ALL.iter().filter(|one| require.contains(one));
            let mut faults: Vec<_> = required.flat_map(|one| one.row()(&self.maze, &marked)).collect();
            faults.extend(marked.path.iter().filter(|path| !path.valid).map(Walk::to_string));
            (marked.passed, marked.faults) = (Some(faults.is_empty()), Some(faults));
        }
        Ok(marked)
    }

    /// An answer to a grid of blocks may count blocks or cells. It is taken in the way that gets farther.
    fn walk(&self, attempt: &Attempt) -> Walk {
        let in_blocks = self.blocks.iter().map(|blocks| Walk { unit: "blocks", ..Walk::of(attempt, blocks) });
        let headway = |walk: &Walk| (walk.valid, walk.is_slip, walk.steps, walk.illegal_move.is_some());
        in_blocks.fold(Walk::of(attempt, &self.maze), |in_cells, in_blocks| {
            if headway(&in_cells) > headway(&in_blocks) { in_cells } else { in_blocks }
        })
    }
}

impl Requirement {
    /// Refuses requirements that no maze could be held to.
    #[doc(hidden)]
    pub fn check_all(require: &[Self], has_path: bool) -> Result<()> {
        if has_path || !require.contains(&Self::Shortest) {
            return Ok(());
        }
        let error = Error::unsupported("needs a path to check").said_of("require", "shortest");
        Err(error.remedy_with("give one with {}", &[("path", "")]))
    }
}

/// A [`Report`] with its marks. It serialises as `check --json`, and displays as a line a fact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Marked {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    holes: Vec<Position>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missing_walls: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    short_rows: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Walk>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    faults: Option<Vec<String>>,
    #[serde(skip)]
    flaws: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    read_as: Option<String>,
}

impl Marked {
    /// The maze's size, ends and statistics. With a hole, a missing outer wall or a short row it is not perfect.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Each rule that was required and is broken, and what is wrong with the path. With none it passes.
    pub fn faults(&self) -> &[String] {
        self.faults.as_deref().unwrap_or_default()
    }

    /// Why it is not perfect or not solvable, whether or not that was required, and any end that is marked twice.
    pub fn flaws(&self) -> &[String] {
        &self.flaws
    }

    /// What became of the path, if one was given.
    pub fn path(&self) -> Option<&Walk> {
        self.path.as_ref()
    }

    fn damage(&self) -> impl Iterator<Item = String> {
        let holes = listed(
            &self.holes,
            |places| format!("a hole in the outer wall at {places}"),
            |places| format!("holes in the outer wall at {places}"),
        );
        let rows = listed(
            &self.short_rows,
            |line| format!("line {line} is short"),
            |lines| format!("lines {lines} are short"),
        );
        let sides = self.missing_walls.join(" and the ");
        let sides = (!sides.is_empty()).then(|| format!("no outer wall on the {sides}"));
        holes.into_iter().chain(sides).chain(rows)
    }
}

impl fmt::Display for Marked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.report)?;
        self.damage().try_for_each(|damage| writeln!(f, "damage: {damage}"))?;
        self.path.iter().try_for_each(|path| writeln!(f, "path: {path}"))?;
        self.passed
            .iter()
            .try_for_each(|&passed| writeln!(f, "passed: {}", if passed { "yes" } else { "no" }))?;
        self.faults().iter().try_for_each(|fault| writeln!(f, "fault: {fault}"))?;
        self.read_as.iter().try_for_each(|how| writeln!(f, "read as: {how}"))
    }
}

/// A sentence about one thing or about several, of which it names the first few.
fn listed(all: &[impl ToString], one: fn(&str) -> String, several: fn(&str) -> String) -> Option<String> {
    const MOST: usize = 4;
    let mut names: Vec<_> = all.iter().take(MOST).map(ToString::to_string).collect();
    names.extend((all.len() > MOST).then(|| format!("{} more", all.len() - MOST)));
    Some(if all.len() > 1 { several } else { one }(&names.join(" and "))).filter(|_| !all.is_empty())
}
