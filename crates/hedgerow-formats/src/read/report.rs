use std::fmt;

use hedgerow::{Cell, Grid, Lock, Maze, Position, Stats, Surface, UNREACHABLE, Wrap};
use serde::Serialize;

use crate::Result;

/// The lists that a [`Report`] gives only when asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places {
    /// This many well-spread cells.
    pub spots: Option<usize>,
    /// The dead ends.
    pub dead_ends: bool,
    /// The number of moves from here to each cell.
    pub distances: Option<Position>,
}

/// All that `check` says of the cells of a maze. It serialises as `check --json`, and displays as a line a fact.
///
/// ```
/// use hedgerow_formats::read::{Places, Report};
/// let report = Report::new(&hedgerow::Recipe::new(3, 4).generate()?, &Places::default())?;
/// assert!(report.to_string().contains("perfect: yes"));
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    #[serde(skip)]
    grid: Grid,
    id: Option<String>,
    shape: &'static str,
    rows: u32,
    cols: u32,
    levels: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    surface: Option<&'static str>,
    start: Option<Position>,
    end: Option<Position>,
    #[serde(flatten)]
    pub(super) stats: Stats,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rooms: Vec<Vec<Position>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    locks: Vec<PlacedLock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spots: Option<Vec<Position>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dead_end_positions: Option<Vec<Position>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distances: Option<Vec<Distance>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    read_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct PlacedLock {
    key: Position,
    door: [Position; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Distance {
    position: Position,
    distance: u32,
}

impl Report {
    /// Measures a maze. O(cells).
    ///
    /// # Errors
    /// If `places` asks for more spots than fit, or for distances from outside the maze.
    pub fn new(maze: &Maze, places: &Places) -> Result<Self> {
        let grid = maze.grid();
        let positions = |cells: &[Cell]| cells.iter().map(|&cell| grid.position(cell)).collect::<Vec<_>>();
        let distances = places.distances.map(|from| maze.cell_at(from)).transpose()?.map(|from| {
            let reached =
                maze.distances(from).into_iter().zip(0..).filter(|&(distance, _)| distance != UNREACHABLE);
            reached.map(|(distance, cell)| Distance { position: grid.position(cell), distance }).collect()
        });
        let placed = |lock: &Lock| PlacedLock {
            key: grid.position(lock.key),
            door: lock.door.map(|cell| grid.position(cell)),
        };
        Ok(Self {
            grid,
            id: maze.id(),
            shape: grid.shape().name(),
            rows: grid.rows(),
            cols: grid.cols(),
            levels: grid.levels(),
            wrap: grid.wrap().map(Wrap::name),
            surface: grid.surface().map(Surface::name),
            start: maze.start().map(|cell| grid.position(cell)),
            end: maze.end().map(|cell| grid.position(cell)),
            spots: places.spots.map(|count| maze.spots(count)).transpose()?.map(|spots| positions(&spots)),
            stats: maze.stats(),
            rooms: maze.rooms().iter().map(|room| positions(room)).collect(),
            locks: maze.locks().iter().map(placed).collect(),
            dead_end_positions: places.dead_ends.then(|| positions(&maze.dead_ends())),
            distances,
            read_as: None,
        })
    }

    /// The statistics.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The size in words, such as `20 x 40`.
    pub fn size(&self) -> String {
        self.grid.to_string()
    }

    /// Adds how the maze's file was read: see [`Source::read_as`](super::Source::read_as).
    pub fn read_as(self, read_as: Option<String>) -> Self {
        Self { read_as, ..self }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = serde_json::to_value(self).map_err(|_| fmt::Error)?;
        let mut known = fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
        known.try_for_each(|(name, value)| writeln!(f, "{}: {}", name.replace('_', " "), in_words(value)))
    }
}

fn in_words(value: &serde_json::Value) -> String {
    use serde_json::Value;
    let joined = |items: &[Value], by| items.iter().map(in_words).collect::<Vec<_>>().join(by);
    match value {
        Value::Bool(holds) => if *holds { "yes" } else { "no" }.to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) if items.iter().all(Value::is_number) => joined(items, ","),
        Value::Array(items) if items.iter().all(|item| item[0].is_array() || item["key"].is_array()) => {
            joined(items, "; ")
        }
        Value::Array(items) => joined(items, " "),
        Value::Object(lock) if lock.contains_key("key") => {
            format!("key {} door {}", in_words(&lock["key"]), in_words(&lock["door"]))
        }
        Value::Object(_) => format!("{}={}", in_words(&value["position"]), value["distance"]),
        other => other.to_string(),
    }
}
