//! What each word of a reply stands for.

use super::token::Token;
use crate::Move;

const WAYS: [&str; 4] = [
    "up ups upward upwards north northward",
    "down downs downward downwards south southward",
    "left lefts leftward leftwards west westward",
    "right rights rightward rightwards east eastward",
];

const ARROWS: [&str; 4] = ["↑⬆⇧▲👆^", "↓⬇⇩▼👇", "←⬅⇦◀👈<", "→➡⇨▶👉>⮕➔➜"];

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
    fifteen sixteen seventeen eighteen nineteen twenty";

/// Any other word is [`Token::Prose`], which ends a run of moves. `None` is passed over.
const MEANINGS: &[(&str, Option<Token>)] = &[
    ("once", Some(Token::Number(1))),
    ("twice", Some(Token::Number(2))),
    ("thrice", Some(Token::Number(3))),
    ("then next finally lastly first afterwards", Some(Token::Then)),
    ("and followed", Some(Token::Pause)),
    ("go move head walk turn continue proceed take travel going moving heading", Some(Token::Verb)),
    ("goes heads walks turns continues went moved", Some(Token::Verb)),
    ("step time times cell cells block blocks square squares space spaces", Some(Token::Unit)),
    ("unit units tile tiles rows columns count", Some(Token::Unit)),
    ("path route solution sequence directions moves steps actions output result", Some(Token::Heading)),
    ("for by", Some(Token::For)),
    ("is are be", Some(Token::Is)),
    ("or alternatively", Some(Token::Or)),
    ("until forward couple several few", Some(Token::Vague)),
    ("no not never without cannot can't don't doesn't won't isn't avoid avoids avoiding", Some(Token::Not)),
    ("so but instead", Some(Token::But)),
    ("hit hits blocked dead fails fail invalid stuck", Some(Token::Doubt)),
    ("wrong mistake incorrect oops sorry wait correction", Some(Token::Retraction)),
    ("in of takes total length", Some(Token::Total)),
    ("a an the to from at via x again more another further straight just you we i now", None),
    ("start starting begin end goal exit reach reaching arrive arriving position there here", None),
    ("after that shortest final my correct direction action", None),
];

/// Beside these, a word such as "right" is no move.
const NOT_AFTER: &str = "top bottom upper lower all that's it's write break broken its far";
const NOT_BEFORE: &str = "corner side wall walls edge border hand column row half is are answer now";

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

pub(super) fn meaning(word: &str) -> Option<Token> {
    let word = if word.contains('’') { &word.replace('’', "'") } else { word };
    let number = NUMBERS.split(' ').position(|number| number.eq_ignore_ascii_case(word));
    let listed =
        || MEANINGS.iter().find(|(words, _)| is_among(word, words)).map_or(Some(Token::Prose), |row| row.1);
    number.map_or_else(listed, |number| Some(Token::Number(number as i64)))
}

/// The move that a word names, unless the words on either side give it another sense.
pub(super) fn way(word: &str, [before, after]: [&str; 2]) -> Option<Move> {
    let way = WAYS.iter().position(|words| is_among(word, words))?;
    (!is_among(before, NOT_AFTER) && !is_among(after, NOT_BEFORE)).then_some(Move::ALL[way])
}

pub(super) fn arrow(symbol: char) -> Option<Move> {
    ARROWS.iter().position(|arrows| arrows.contains(symbol)).map(|way| Move::ALL[way])
}

pub(super) fn letter(letter: char) -> Option<Move> {
    Move::ALL.into_iter().find(|way| way.letter() == letter.to_ascii_uppercase())
}
