use std::fmt;

use hedgerow::{Cell, Grid, Position, Search};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::marked::Clues;

/// What solving a [`Source`](super::Source) found, in the source's own terms. It serialises as
/// `solve --json`, and displays as a line, with [`read_as`](Self::read_as) on a second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The path stays in cell numbers, which take a quarter of the room of positions.
    pub(super) search: Search,
    pub(super) grid: Grid,
    pub(super) ends: [Cell; 2],
    pub(super) unit: &'static str,
    /// How many places there are to stand.
    pub(super) places: usize,
    /// What solving adds to the source's own account, such as an end that was moved.
    pub(super) read_as: Option<String>,
}

impl Answer {
    /// Whether the solver is a wall follower that went in a circle. There may be a path all the same.
    pub fn gave_up(&self) -> bool {
        self.search.gave_up
    }

    /// Whether a path was found.
    pub fn is_solvable(&self) -> bool {
        self.search.path.is_some()
    }

    /// The number of moves on the path, if there is one.
    pub fn steps(&self) -> Option<usize> {
        self.search.steps()
    }

    /// The path, both ends included; empty if there is none.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Position> + '_ {
        self.cells().iter().map(|&cell| self.grid.position(cell))
    }

    /// The start and the end that were used.
    pub fn ends(&self) -> [Position; 2] {
        self.ends.map(|cell| self.grid.position(cell))
    }

    /// The distinct places that the solver entered.
    pub fn visited(&self) -> usize {
        self.search.visited
    }

    /// What positions and steps count: `cells`, `blocks` or `pixels`.
    pub fn unit(&self) -> &'static str {
        self.unit
    }

    /// How the file was read, in one sentence. There is none where nothing had to be interpreted.
    pub fn read_as(&self) -> Option<&str> {
        self.read_as.as_deref()
    }

    /// The ends, as if the source had marked just those.
    pub(super) fn clues(&self) -> Clues {
        Clues { marks: self.ends.map(|end| vec![end]), ..Clues::default() }
    }

    pub(super) fn cells(&self) -> &[Cell] {
        self.search.path.as_deref().unwrap_or_default()
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Path<'a>(&'a Answer);
        impl Serialize for Path<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.path())
            }
        }
        let [start, end] = self.ends();
        let mut fields = serializer.serialize_struct("Answer", 8)?;
        fields.serialize_field("solvable", &self.search.solvable())?;
        if self.gave_up() {
            fields.serialize_field("gave_up", &true)?;
        }
        fields.serialize_field("steps", &self.steps())?;
        fields.serialize_field("path", &Path(self))?;
        fields.serialize_field("visited", &self.visited())?;
        fields.serialize_field("start", &start)?;
        fields.serialize_field("end", &end)?;
        fields.serialize_field("unit", self.unit)?;
        fields.serialize_field("read_as", &self.read_as)?;
        fields.end()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.search.verdict())?;
        let [start, end] = self.ends();
        let way = if self.gave_up() { ", after going in a circle on the way" } else { "" };
        write!(
            f,
            "{way} from {start} to {end}, {} of {} {} visited",
            self.visited(),
            self.places,
            self.unit
        )?;
        self.read_as.iter().try_for_each(|how| write!(f, "\nread as: {how}"))
    }
}
