//! Someone's answer to a maze, as it was written down.

use hedgerow::{Error, Position, Result};

use crate::read::{
    check_bytes, named,
    text::line::{decode, lines},
};

/// The words for each move, and its change of row and of column.
const MOVES: [(&[&str], [i32; 2]); 4] = [
    (&["up", "north", "u", "n", "↑", "^"], [-1, 0]),
    (&["down", "south", "d", "s", "↓", "v"], [1, 0]),
    (&["left", "west", "l", "w", "←", "<"], [0, -1]),
    (&["right", "east", "r", "e", "→", ">"], [0, 1]),
];

/// A move on a grid of squares: its place in [`MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move(u8);

impl Move {
    fn named(word: &str) -> Option<Self> {
        MOVES.iter().position(|(names, _)| names.contains(&word)).map(|nth| Self(nth as u8))
    }

    pub fn name(self) -> &'static str {
        MOVES[usize::from(self.0)].0[0]
    }

    /// `None` past the top or the left.
    pub fn from(self, at: Position) -> Option<Position> {
        let [down, right] = MOVES[usize::from(self.0)].1;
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
    /// `moves` of a JSON object. Comments, labels and headings are skipped. `name` is for error messages. O(bytes).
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
    let (mut numbers, mut moves) = (Vec::new(), Vec::new());
    let has_numbers = lines(text).any(|line| own_part(line.text).contains(|c: char| c.is_ascii_digit()));
    // Between positions, an arrow is only punctuation.
    let is_sign = |c: char| if has_numbers { "-+.".contains(c) } else { "↑↓←→^<>".contains(c) };
    for line in lines(text) {
        let rest = own_part(line.text);
        let words = rest.split(|c: char| !c.is_alphanumeric() && !is_sign(c));
        for word in words.map(|word| word.trim_end_matches(['-', '+', '.'])).filter(|word| !word.is_empty()) {
            let spelled =
                || word.chars().map(|letter| Move::named(letter.encode_utf8(&mut [0; 4]))).collect();
            let whole = word.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
            match (whole, Move::named(word).map(|one| vec![one]).or_else(spelled)) {
                (Some(number), _) => numbers.push(number as i64),
                (_, Some(some)) if !has_numbers => moves.extend(some),
                (_, Some(_)) => {
                    return Err(line.fault("this path has both numbers and moves").remedy(ADVICE));
                }
                _ => {
                    return Err(line
                        .fault(format!("{:?} is no position or move", format!("{word:.20}")))
                        .remedy(ADVICE));
                }
            }
        }
    }
    match (has_numbers, moves.is_empty()) {
        (true, _) => Ok(Written::Numbers(numbers)),
        (_, false) => Ok(Written::Moves(moves)),
        _ => Err(Error::unreadable("the path is empty").remedy(ADVICE)),
    }
}

/// A line without its comment, label or number. A heading, or a line such as `Name: Ed`, gives nothing.
fn own_part(line: &str) -> String {
    const LABELS: [&str; 6] = ["path", "moves", "answer", "solution", "route", "directions"];
    let line = line.split('#').next().unwrap_or_default().trim().to_lowercase().replace("->", " ");
    let (label, rest) = line.rsplit_once(':').unwrap_or(("path", &line));
    let is_own = label.ends_with(|c: char| c.is_ascii_digit())
        || LABELS.iter().any(|word| label.contains(word)) && !label.contains("length");
    let numbered = rest.split_once(". ").filter(|(number, _)| number.parse::<u32>().is_ok());
    if is_own && !rest.starts_with("row") { numbered.map_or(rest, |(_, rest)| rest) } else { "" }.into()
}

const ADVICE: &str = "write positions such as 0,0 0,1, or moves such as RRD or right, right, down";
