//! Someone's answer to a maze, as it was written down.

use hedgerow::{Error, Position, Result};

use super::tokens::{ALPHABETS, MOST_TIMES, MOVES, Token, Way, Words, is_drawing};
use crate::read::{
    check_area, check_bytes, named,
    text::line::{Line, decode, lines},
};

/// A move on a grid of squares: its place in [`MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move(u8);

impl Move {
    pub fn name(self) -> &'static str {
        MOVES[usize::from(self.0)][0]
    }

    /// The side of its cell that it leaves by.
    pub fn side(self) -> usize {
        [1, 2, 0, 3][usize::from(self.0)]
    }

    /// `None` past the top or the left.
    pub fn from(self, at: Position) -> Option<Position> {
        let [down, right] = [[-1, 0], [1, 0], [0, -1], [0, 1]][usize::from(self.0)];
        Some(Position { row: at.row.checked_add_signed(down)?, col: at.col.checked_add_signed(right)?, ..at })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Written {
    /// Those of the positions, one after another. The maze says how many make one.
    Numbers(Vec<i64>),
    Moves(Vec<Move>),
}

/// A path to be checked: positions, or moves from the start.
///
/// ```
/// use hedgerow_formats::read::Attempt;
/// assert_eq!(Attempt::read("", b"RRD")?, Attempt::read("", b"right, east, down")?);
/// assert_eq!(Attempt::read("", b"[[0, 0], [0, 1]]")?, Attempt::read("", b"Path: (0,0) -> (0,1)")?);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt(pub(super) Written);

impl Attempt {
    /// Reads numbers with any punctuation, words or letters for moves, or either under the key `path` or
    /// `moves` of a JSON object. Comments, labels and notes are skipped. `name` is for error messages. O(bytes).
    ///
    /// # Errors
    /// If it is empty, or has a word that is no move.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let written = check_bytes(bytes.len() as u64).and_then(|()| decode(bytes)).and_then(|text| {
            let object = serde_json::from_str::<serde_json::Map<_, _>>(&text).ok();
            let listed = object.as_ref().and_then(|object| object.get("path").or(object.get("moves")));
            listed.map_or_else(|| parse(&text), |listed| parse(&listed.to_string()))
        });
        written.map(Self).map_err(|error| named(error.about("path"), name))
    }
}

fn parse(text: &str) -> Result<Written> {
    let tokens = tokens_of(text).map_err(|error| error.remedy(ADVICE))?;
    let number = |token: &Token| if let Token::Number(number) = *token { Some(number) } else { None };
    match tokens.iter().map(number).collect() {
        Some(numbers) => Ok(Written::Numbers(numbers)),
        None => moves_of(&tokens).map(Written::Moves).map_err(|error| error.remedy(ADVICE)),
    }
}

/// Those of the path, of which there is at least one. Notes may stand before and after it.
fn tokens_of(text: &str) -> Result<Vec<Token>> {
    let stray = |(line, word): (Line, &str)| {
        line.fault(format!("{:?} is no position or move", format!("{word:.20}")))
    };
    let (mut tokens, mut note) = (Vec::new(), None);
    for line in lines(text) {
        let words = Words::of(line.text);
        match (words.unknown.first(), note) {
            (Some(&word), _) if words.is_note() => note = note.or(Some((line, word))),
            (Some(&word), _) => return Err(stray((line, word))),
            _ if words.tokens.is_empty() => {}
            (_, Some(within)) if !tokens.is_empty() => return Err(stray(within)),
            _ => {
                note = None;
                tokens.extend(words.tokens);
            }
        }
    }
    match note {
        _ if !tokens.is_empty() => Ok(tokens),
        _ if lines(text).filter(|line| is_drawing(line.text)).nth(1).is_some() => {
            Err(Error::unreadable("a path that is drawn on a maze is not read"))
        }
        Some(note) => Err(stray(note)),
        None => Err(Error::unreadable("the path is empty")),
    }
}

fn moves_of(tokens: &[Token]) -> Result<Vec<Move>> {
    let ways =
        counted_ways(tokens).ok_or_else(|| Error::unreadable("this path has both numbers and moves"))?;
    check_area(ways.iter().map(|way| way.1).fold(0, usize::saturating_add), 1, "moves")?;
    let in_alphabet = |letters: &&str| {
        let read = |&(way, times): &(Way, usize)| {
            let nth = match way {
                Way::Named(nth) => nth,
                Way::Letter(letter) => letters.bytes().position(|own| own == letter)? as u8,
            };
            Some(std::iter::repeat_n(Move(nth), times))
        };
        ways.iter().map(read).collect::<Option<Vec<_>>>()
    };
    let runs = ALPHABETS.iter().find_map(in_alphabet);
    let runs =
        runs.ok_or_else(|| Error::unreadable("its letters are not all of UDLR, of NSEW or of WASD"))?;
    Ok(runs.into_iter().flatten().collect())
}

/// Each move and its count. Numbers that stand alone must be one to a move, as in `right 2, down 1`.
fn counted_ways(tokens: &[Token]) -> Option<Vec<(Way, usize)>> {
    let plain = |token: &Token| if let Token::Move(way, times) = *token { Some((way, times)) } else { None };
    let paired = |pair: &[Token]| match *pair {
        [Token::Number(times), Token::Move(way, 1)] | [Token::Move(way, 1), Token::Number(times)] => {
            Some((way, usize::try_from(times).ok()?))
        }
        _ => None,
    };
    tokens.iter().map(plain).collect::<Option<_>>().or_else(|| {
        let ways: Vec<_> = tokens.chunks(2).map(paired).collect::<Option<_>>()?;
        // Numbers that go up by one are those of the steps.
        if ways.len() > 3 && ways.windows(2).all(|pair| pair[0].1 + 1 == pair[1].1) && ways[0].1 <= 1 {
            return Some(ways.into_iter().map(|(way, _)| (way, 1)).collect());
        }
        ways.iter().all(|way| way.1 <= MOST_TIMES).then_some(ways)
    })
}

const ADVICE: &str = "write positions such as 0,0 0,1, or moves such as RRD or right, right, down";
