use std::{fmt, str::FromStr};

use crate::Error;

/// Where a cell is, counted from zero at the top left. In a circle, `row` is the ring, from the
/// centre out, and `col` the index in it, clockwise from the top.
///
/// ```
/// use hedgerow::Position;
/// assert_eq!("3,4".parse(), Ok(Position::new(3, 4)));
/// assert_eq!(Position::new(3, 4).on_level(1).to_string(), "1,3,4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// The level, in a maze that has more than one.
    pub level: Option<u32>,
    /// The row or ring.
    pub row: u32,
    /// The column, or the index in the ring.
    pub col: u32,
}

impl Position {
    /// A position in a maze of one level.
    pub fn new(row: u32, col: u32) -> Self {
        Self { level: None, row, col }
    }

    /// The same row and column on `level`.
    pub fn on_level(self, level: u32) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The level if there is one, then the row and the column.
    pub fn coordinates(self) -> impl Iterator<Item = u32> {
        self.level.into_iter().chain([self.row, self.col])
    }

    pub(crate) fn outside_mask(self) -> Error {
        Error::outside(format!("{self} is outside the mask"))
    }

    pub(crate) fn outside(self, last: Position) -> Error {
        Error::outside(format!("{self} is outside the maze, whose last cell is {last}"))
    }
}

impl From<(u32, u32)> for Position {
    fn from((row, col): (u32, u32)) -> Self {
        Self::new(row, col)
    }
}

impl From<(u32, u32, u32)> for Position {
    fn from((level, row, col): (u32, u32, u32)) -> Self {
        Self::new(row, col).on_level(level)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(level) = self.level {
            write!(f, "{level},")?;
        }
        write!(f, "{},{}", self.row, self.col)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match parse_numbers(text).as_deref() {
            Some(&[row, col]) => Ok((row, col).into()),
            Some(&[level, row, col]) => Ok((level, row, col).into()),
            _ => Err(Error::value("position", "ROW,COL or LEVEL,ROW,COL, counted from 0", text)),
        }
    }
}

crate::parsed_value!(Position, crate::options::Kind::Position);

#[cfg(feature = "serde")]
impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.coordinates())
    }
}

pub(crate) fn parse_numbers(text: &str) -> Option<Vec<u32>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}
