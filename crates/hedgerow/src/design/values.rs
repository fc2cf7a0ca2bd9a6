//! What a recipe may ask of a design.

use std::{fmt, str::FromStr};

use crate::{Error, Result, options::Kind};

crate::choices! {
    /// How far a maze misleads a person, from 1 to 10.
    pub enum Difficulty for "difficulty", with Level {
        /// For a first maze: almost every wrong turn is seen through at a glance.
        One = "1" => Level::new(0, 35);
        /// For a child of four.
        Easy = "2" | "easy", "2, easy" => Level::new(35, 35);
        /// A few short wrong turns.
        Three = "3" => Level::new(90, 34);
        /// Several wrong turns.
        Four = "4" => Level::new(170, 32);
        /// Wrong turns that take a while to see through.
        Medium = "5" | "medium", "5, medium" => Level::new(270, 29);
        /// Deep wrong turns.
        Six = "6" => Level::new(390, 26);
        /// Deep wrong turns, at the places that tempt.
        Seven = "7" => Level::new(520, 24);
        /// The way turns back, and the wrong turns wind.
        Hard = "8" | "hard", "8, hard" => Level::new(660, 22);
        /// Most of the page is winding wrong turns.
        Nine = "9" => Level::new(810, 20);
        /// As misleading as it can be made.
        Extreme = "10" | "extreme", "10, extreme" => Level::new(1000, 19);
    }
}

pub(crate) struct Level {
    /// The wrong cells that a person enters, in thousandths of the most that a design reaches.
    pub misleads: u64,
    /// The percentage of the cells that are on the way through.
    pub route: usize,
}

impl Level {
    const fn new(misleads: u64, route: usize) -> Self {
        Self { misleads, route }
    }
}

impl Difficulty {
    /// Its number, from 1 to 10.
    pub fn level(self) -> u8 {
        self as u8 + 1
    }
}

/// The length of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Length {
    /// This many moves.
    Moves(u32),
    /// As many moves as this percentage of the cells.
    Percent(u32),
}

impl Length {
    pub(super) fn moves(self, cells: usize) -> usize {
        match self {
            Self::Moves(moves) => moves as usize,
            Self::Percent(percent) => {
                ((cells as u64 * u64::from(percent) + 50) / 100).min(u32::MAX.into()) as usize
            }
        }
    }
}

impl From<u32> for Length {
    fn from(moves: u32) -> Self {
        Self::Moves(moves)
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let length = text
            .strip_suffix('%')
            .map_or_else(|| text.parse().map(Self::Moves), |number| number.trim().parse().map(Self::Percent));
        length.map_err(|_| {
            Error::value("length", "a whole number of moves, or a percentage of the cells such as 30%", text)
        })
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(moves) => write!(f, "{moves}"),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}

crate::parsed_value!(Length, Kind::Length);
