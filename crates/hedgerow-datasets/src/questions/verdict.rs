//! Walks a predicted path, and says what is wrong with it.

use hedgerow::Cell;

use super::{
    Question, Unit,
    reply::{Route, read},
};
use crate::{Move, Vocabulary, moves::Spot};

/// How good one predicted path is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// It leads from the start to the end, each move by a passage. It may visit a cell twice.
    pub valid: bool,
    /// It is valid, and no path has fewer moves. With loops it need not be the batch's own path.
    pub shortest: bool,
}

hedgerow::choices! {
    /// The first thing that is wrong with a prediction.
    pub enum Fault for "fault" {
        /// No one path can be told from it.
        Unreadable = "unreadable";
        /// It begins elsewhere than at the start.
        Start = "start";
        /// Two of its positions in a row are not neighbours.
        Jump = "jump";
        /// It leaves the grid.
        Outside = "outside";
        /// It goes through a wall.
        Wall = "wall";
        /// It stops elsewhere than at the end.
        Unfinished = "unfinished";
        /// It is valid, and another path is shorter.
        Longer = "longer";
    }
}

/// A score with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Whether the path is valid, and shortest.
    pub score: Score,
    /// `None` for a shortest path.
    pub fault: Option<Fault>,
    /// The fault in words, or nothing.
    pub reason: String,
}

/// A model's answer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Prediction<'a> {
    /// Free text, with the path as letters, words, arrows or positions.
    Text(&'a str),
    /// Rows and columns, with both ends. It stops at (−1, −1).
    Positions(&'a [[i32; 2]]),
    /// Token ids, as [`Vocabulary::path`] takes them.
    Tokens(&'a Vocabulary, &'a [i32]),
}

impl Verdict {
    /// The verdict on something that is no path, for this reason.
    pub fn unreadable(reason: impl std::fmt::Display) -> Self {
        Self::of(Fault::Unreadable, format!("no path can be read from it: {reason}"))
    }

    fn of(fault: Fault, reason: String) -> Self {
        Self { score: Score { valid: fault == Fault::Longer, shortest: false }, fault: Some(fault), reason }
    }
}

impl Question<'_> {
    /// Scores a prediction. Whatever it holds, there is a verdict. O(prediction + moves walked).
    pub fn judge(&self, prediction: Prediction) -> Verdict {
        let walked = match prediction {
            Prediction::Text(text) => match read(text, self.ends()) {
                Ok(Route::Moves(moves)) => self.walk_moves(&moves),
                Ok(Route::Spots(spots)) => self.walk_spots(spots.into_iter().map(Some)),
                Err(_) if self.path.len() == 1 && text.trim().is_empty() => self.walk_moves(&[]),
                Err(reason) => Err(Verdict::unreadable(reason)),
            },
            Prediction::Positions(positions) => {
                let path = positions.iter().take_while(|&&position| position != [-1, -1]);
                self.walk_spots(path.map(|position| Some(position.map(i64::from))))
            }
            Prediction::Tokens(..) if self.unit == Unit::Blocks => {
                Err(Verdict::unreadable("blocks have no tokens"))
            }
            Prediction::Tokens(vocabulary, ids) => return self.judge_cells(vocabulary.path(ids)),
        };
        self.conclude(walked)
    }

    pub(crate) fn judge_cells(&self, path: impl Iterator<Item = Option<Cell>>) -> Verdict {
        self.conclude(self.walk_spots(path.map(|cell| Some(self.spot(cell?)))))
    }

    fn conclude(&self, walked: Result<Walk, Verdict>) -> Verdict {
        let (end, fewest) = (self.ends()[1], self.path.len() - 1);
        match walked {
            Err(verdict) => verdict,
            Ok(Walk { at, .. }) if at != end => Verdict::of(
                Fault::Unfinished,
                format!("it stops at {}, and the end is at {}", shown(at), shown(end)),
            ),
            Ok(Walk { moves, .. }) if moves > fewest => Verdict::of(
                Fault::Longer,
                format!("it takes {moves} moves, and the shortest path takes {fewest}"),
            ),
            Ok(_) => {
                Verdict { score: Score { valid: true, shortest: true }, fault: None, reason: String::new() }
            }
        }
    }

    fn walk_moves(&self, moves: &[(Move, i64)]) -> Result<Walk, Verdict> {
        let mut ways = moves.iter().flat_map(|&(way, count)| (0..count).map(move |_| way));
        ways.try_fold(Walk { at: self.ends()[0], moves: 0 }, |walk, way| self.step(walk, way))
    }

    fn walk_spots(&self, spots: impl Iterator<Item = Option<Spot>>) -> Result<Walk, Verdict> {
        let no_cell =
            |nth| Verdict::of(Fault::Outside, format!("item {} is not a cell of the maze", nth + 1));
        let (mut spots, start) =
            (spots.enumerate().map(|(nth, spot)| spot.ok_or_else(|| no_cell(nth))), self.ends()[0]);
        let first = spots.next().unwrap_or_else(|| Err(Verdict::unreadable("it is empty")))?;
        if first != start {
            let reason = format!("it begins at {}, and the start is at {}", shown(first), shown(start));
            return Err(Verdict::of(Fault::Start, reason));
        }
        spots.try_fold(Walk { at: start, moves: 0 }, |walk, spot| {
            match (Move::between(walk.at, spot.clone()?), spot?) {
                (Some((way, 1)), _) => self.step(walk, way),
                (_, to) => {
                    let (nth, [from, to]) = (walk.moves + 1, [walk.at, to].map(shown));
                    Err(Verdict::of(
                        Fault::Jump,
                        format!("move {nth}, from {from} to {to}, is not to a neighbour"),
                    ))
                }
            }
        })
    }

    fn step(&self, Walk { at, moves }: Walk, way: Move) -> Result<Walk, Verdict> {
        let (fault, what) = match self.joins(at, way.moved(at, 1)) {
            Some(true) => return Ok(Walk { at: way.moved(at, 1), moves: moves + 1 }),
            Some(false) => (Fault::Wall, "hits a wall"),
            None => (Fault::Outside, "leaves the maze"),
        };
        let name = ["up", "down", "left", "right"][way as usize];
        Err(Verdict::of(fault, format!("move {}, {name} from {}, {what}", moves + 1, shown(at))))
    }
}

#[derive(Clone, Copy)]
struct Walk {
    at: Spot,
    moves: usize,
}

fn shown([row, col]: Spot) -> String {
    format!("({row}, {col})")
}
