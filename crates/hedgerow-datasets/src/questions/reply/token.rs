//! What a piece of a reply can mean.

use crate::{Move, moves::Spot};

/// How a move is written. Where a run has several, the first of these counts and the rest restate it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Notation {
    Letters,
    Words,
    Arrows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// `pack` is the number of letters in its word, as in `RRDD`.
    Move {
        way: Move,
        notation: Notation,
        pack: usize,
    },
    Spot(Spot),
    /// `S` is 0, and `E` is 1.
    Mark(usize),
    Number(i64),
    /// A number that is glued only to the move after it, as in `R 2D`.
    Prefix(i64),
    /// The count after a group, as in `(RD)x3`.
    Repeat(i64),
    /// What begins an item of a list: its number, or a bullet.
    Label(Option<i64>),
    /// With a colon, a tag or a box it is explicit, and otherwise only a word.
    Answer {
        is_explicit: bool,
    },
    Heading,
    Is,
    Verb,
    Then,
    Unit,
    /// The number after it is how far the last move goes, whatever lies between.
    For,
    /// The number after it counts the whole path.
    Total,
    Or,
    /// It leaves open how far a move goes.
    Vague,
    Not,
    But,
    /// It rules out the moves before it in its sentence.
    Doubt,
    /// It takes back the moves before it.
    Retraction,
    Prose,
    Pause,
    Colon,
    /// A bracket or a dash. One that is glued to a move begins no aside.
    Open {
        is_aside: bool,
    },
    /// Bold type or code.
    Quote,
    Stop,
    Line,
    BlankLine,
}
