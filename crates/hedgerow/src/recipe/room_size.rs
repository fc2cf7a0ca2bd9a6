use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{
    Error, Result,
    options::{Kind, Spec, Value},
};

const SIDES: RangeInclusive<u32> = 2..=64;

/// The least and the most cells along a side of a room, from 2 to 64.
///
/// ```
/// let maze = hedgerow::Recipe::new(20, 20).rooms(3).room_size(4..=4).generate()?;
/// assert!(maze.rooms().iter().all(|room| room.len() == 16));
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomSize {
    pub(crate) least: u32,
    pub(crate) most: u32,
}

impl From<RangeInclusive<u32>> for RoomSize {
    fn from(sides: RangeInclusive<u32>) -> Self {
        Self { least: *sides.start(), most: *sides.end() }
    }
}

fn refusal(found: impl ToString) -> Error {
    Error::value("room_size", "MIN-MAX or one number, from 2 to 64 cells, the lesser first", found)
}

impl FromStr for RoomSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (least, most) = text.split_once(['-', ',']).unwrap_or((text, text));
        let side = |side: &str| side.trim().parse().map_err(|_| refusal(text));
        Ok(Self { least: side(least)?, most: side(most)? })
    }
}

impl fmt::Display for RoomSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.least, self.most)
    }
}

impl Value for RoomSize {
    type Plain = Self;
    const KIND: Kind = Kind::Range;

    fn parse(_: &Spec, text: &str) -> Result<Self> {
        let size: Self = text.parse()?;
        if size.fits() { Ok(size) } else { Err(refusal(text)) }
    }

    fn text(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn check(&self, _: &Spec) -> Result<()> {
        if self.fits() { Ok(()) } else { Err(refusal(self)) }
    }
}

impl RoomSize {
    fn fits(self) -> bool {
        SIDES.contains(&self.least) && SIDES.contains(&self.most) && self.least <= self.most
    }
}
