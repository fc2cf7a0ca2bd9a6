//! The words of one line of an answer.

use crate::read::text::line::is_box_drawing;

/// The words for each move: up, down, left and right.
pub(super) const MOVES: [&[&str]; 4] = [
    &["up", "north", "↑", "^"],
    &["down", "south", "↓"],
    &["left", "west", "←", "<"],
    &["right", "east", "→", ">"],
];
/// The sets of letters for the same four. A path keeps to one.
pub(super) const ALPHABETS: [&str; 4] = ["udlr", "nswe", "wsad", "^v<>"];
/// What may stand before a colon and a path.
const LABELS: [&str; 6] = ["path", "moves", "answer", "solution", "route", "directions"];
/// Words that say nothing of where a path goes.
const FILLERS: [&str; 20] = [
    "the", "my", "shortest", "is", "go", "move", "then", "and", "to", "level", "row", "col", "column",
    "ring", "index", "x", "y", "c", "i", "j",
];
/// The most times that a move is repeated by one count.
pub(super) const MOST_TIMES: usize = 999;

/// A move as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Way {
    /// A place in [`MOVES`].
    Named(u8),
    /// Its meaning depends on the alphabet.
    Letter(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    Number(i64),
    /// A move, and how many times it is made.
    Move(Way, usize),
}

#[derive(Default)]
pub(super) struct Words<'a> {
    pub tokens: Vec<Token>,
    /// How many words gave tokens.
    known: usize,
    pub unknown: Vec<&'a str>,
}

impl<'a> Words<'a> {
    pub fn of(line: &'a str) -> Self {
        let (line, mut words) = (own_part(line), Self::default());
        // Between positions, an arrow is only punctuation.
        let pieces = || line.split([',', ' ', '\t']).filter(|piece| !piece.is_empty());
        let is_digit = |c: char| c.is_ascii_digit();
        let has_pair =
            pieces().zip(pieces().skip(1)).any(|(a, b)| a.ends_with(is_digit) && b.starts_with(is_digit));
        let signs = if has_pair { "-+._" } else { "-+._↑↓←→^<>" };
        let is_in_word = |c: char| c.is_alphanumeric() || signs.contains(c);
        for piece in line.split("->").flat_map(|part| part.split_inclusive(|c| !is_in_word(c))) {
            let word = piece.trim_end_matches(|c| !is_in_word(c) || "-+.".contains(c));
            match word.parse::<f64>() {
                Ok(number) if number.fract() == 0.0 => words.add([Token::Number(number as i64)]),
                Ok(_) => words.unknown.push(word),
                // A program prints `np.int64(1)`, `Point(r=1, c=2)` and `Direction.UP`.
                _ if piece.ends_with('(') && word.len() > 1 && moves_in(word).is_none() => {}
                _ if piece.ends_with('=') && word.len() == 1 => {}
                _ => words.add_word(word),
            }
        }
        words
    }

    fn add(&mut self, tokens: impl IntoIterator<Item = Token>) {
        self.tokens.extend(tokens);
        self.known += 1;
    }

    fn add_word(&mut self, word: &'a str) {
        let member = word.rsplit_once('.').filter(|(owner, _)| is_type(owner)).map_or(word, |parts| parts.1);
        for part in member.split(['-', '+', '.', '_']).filter(|part| !part.is_empty()) {
            match moves_in(part) {
                Some(moves) => self.add(moves),
                None if FILLERS.iter().chain(&LABELS).any(|filler| filler.eq_ignore_ascii_case(part)) => {}
                None => self.unknown.push(part),
            }
        }
    }

    /// Whether it is a name or a remark. One word in small letters is more likely a misspelt move.
    pub fn is_note(&self) -> bool {
        match self.unknown[..] {
            [word] if self.known == 0 => !word.bytes().all(|byte| byte.is_ascii_lowercase()),
            _ => self.unknown.len() >= self.known.max(1),
        }
    }
}

fn is_type(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && word.split('.').all(|part| moves_in(part).is_none())
}

/// Those of a word such as `right`, `RRD`, `R2D3` or `2R3D`.
fn moves_in(word: &str) -> Option<Vec<Token>> {
    let named = |word: &str| {
        let nth = MOVES.iter().position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(word)));
        nth.map(|nth| Way::Named(nth as u8))
    };
    if let Some(way) = named(word) {
        return Some(vec![Token::Move(way, 1)]);
    }
    // Ed, Wes and Drew are names.
    if word.contains(char::is_uppercase) && word.contains(|c: char| c.is_lowercase() && c != 'v') {
        return None;
    }
    let is_sign = |c: char| !c.is_ascii_digit();
    let is_count_first = !word.starts_with(is_sign);
    let counts = word.split(is_sign).skip(usize::from(!is_count_first));
    let read = |(sign, count): (&str, &str)| {
        let letter = sign.as_bytes()[0].to_ascii_lowercase();
        let is_letter = ALPHABETS.iter().any(|letters| letters.as_bytes().contains(&letter));
        let times = if count.is_empty() { 1 } else { count.parse().ok()? };
        let way = named(sign).or(is_letter.then_some(Way::Letter(letter)))?;
        (times <= MOST_TIMES).then_some(Token::Move(way, times))
    };
    let is_whole = word.contains(is_sign) && (!is_count_first || word.ends_with(is_sign));
    is_whole.then(|| word.matches(is_sign).zip(counts).map(read).collect()).flatten()
}

/// Whether the line is a row of a drawn maze.
pub(super) fn is_drawing(line: &str) -> bool {
    let line = line.trim_start();
    let is_wall = |c: char| "|█".contains(c) || is_box_drawing(c);
    (line.starts_with(is_wall) || line.contains("###") || line.starts_with('+') && line.contains('-'))
        && !line.contains(|c: char| c.is_ascii_digit())
}

/// A line without its comment, label or number. A drawing, or a line such as `Name: Ed`, gives nothing.
fn own_part(line: &str) -> &str {
    let line = line.split('#').next().filter(|line| !is_drawing(line)).unwrap_or_default().trim();
    let (label, rest) = line.rsplit_once(':').unwrap_or(("path", line));
    let label = label.to_lowercase();
    let is_own = label.ends_with(|c: char| c.is_ascii_digit())
        || LABELS.iter().any(|word| label.contains(word)) && !label.contains("length");
    let numbered = [". ", ") "].iter().filter_map(|mark| rest.split_once(mark));
    let mut numbered = numbered.filter(|(number, _)| number.parse::<u32>().is_ok());
    if is_own { numbered.next().map_or(rest, |(_, rest)| rest) } else { "" }
}
