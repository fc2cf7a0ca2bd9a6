//! Step 2: gives each piece its meaning, from the pieces beside it.

use super::{
    pieces::{Kind, Piece, is_drawing, pieces},
    token::{Notation, Token},
    words::{self, is_among},
};
use crate::{Move, moves::Spot};

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut reader = Reader { tokens: Vec::new(), pieces: Vec::new(), at: 0, label: 0 };
    for line in text.lines().filter(|line| !is_drawing(line)) {
        // A fence may name its language.
        let language = line.trim().strip_prefix("```").filter(|name| {
            name.chars().all(|letter| letter.is_ascii_lowercase())
                && !name.chars().all(|letter| words::letter(letter).is_some())
        });
        reader.line(pieces(if language.is_some() { "```" } else { line }));
    }
    reader.tokens
}

struct Reader<'a> {
    tokens: Vec<Token>,
    pieces: Vec<Piece<'a>>,
    at: usize,
    /// The number of the last item of a list.
    label: i64,
}

impl<'a> Reader<'a> {
    fn line(&mut self, pieces: Vec<Piece<'a>>) {
        (self.pieces, self.at) = (pieces, 0);
        let is_all_arrows =
            self.pieces.len() > 1 && (0..self.pieces.len() as isize).all(|at| self.is_arrow(at));
        while !is_all_arrows && self.is(0, ">#|") {
            self.at += 1;
        }
        if self.at == self.pieces.len() {
            return self.tokens.push(Token::BlankLine);
        }
        if self.is(0, "-*•+") && !self.is_glued(1) {
            self.take(1, Token::Label(None));
        }
        let first = self.at + (0..).take_while(|&ahead| self.is(ahead, "*_(")).count();
        while let Some(kind) = self.kind(0) {
            if let Some((length, spot)) = self.spot() {
                self.take(length, Token::Spot(spot));
            } else if let Some((length, number)) = self.label(self.at == first) {
                self.label = number;
                self.take(length, Token::Label(Some(number)));
            } else {
                match kind {
                    Kind::Word(word) => self.word(word),
                    Kind::Number(number) => self.number(number),
                    Kind::Tag(name) => self.tokens.push(tag(name)),
                    Kind::Command(name) => self.tokens.extend(command(name)),
                    Kind::Symbol(symbol) => self.symbol(symbol),
                }
                self.at += 1;
            }
        }
        self.tokens.push(Token::Line);
    }

    fn take(&mut self, pieces: usize, token: Token) {
        self.at += pieces;
        self.tokens.push(token);
    }

    fn piece(&self, ahead: isize) -> Option<&Piece<'a>> {
        self.pieces.get(self.at.checked_add_signed(ahead)?)
    }

    fn kind(&self, ahead: isize) -> Option<Kind<'a>> {
        self.piece(ahead).map(|piece| piece.kind)
    }

    fn is(&self, ahead: isize, symbols: &str) -> bool {
        matches!(self.kind(ahead), Some(Kind::Symbol(symbol)) if symbols.contains(symbol))
    }

    fn is_glued(&self, ahead: isize) -> bool {
        self.piece(ahead).is_some_and(|piece| piece.is_glued)
    }

    fn is_arrow(&self, ahead: isize) -> bool {
        self.is(ahead, "<>^,") || are_arrows_down(self.word_at(ahead))
    }

    fn word_at(&self, ahead: isize) -> &'a str {
        if let Some(Kind::Word(word)) = self.kind(ahead) { word } else { "" }
    }

    fn number_at(&self, ahead: isize) -> Option<i64> {
        if let Some(Kind::Number(number)) = self.kind(ahead) { Some(number) } else { None }
    }

    /// The first piece from `ahead` on that is not one of these few symbols.
    fn past(&self, ahead: isize, symbols: &str) -> isize {
        (ahead..ahead + 6).find(|&ahead| !self.is(ahead, symbols)).unwrap_or(ahead)
    }

    /// `(2, 3)`, `[2 3]`, `2,3`, a line of `2 3`, `row 2, column 3` or `r2c3`, and how many pieces that is.
    fn spot(&self) -> Option<(usize, Spot)> {
        let (row, col, last) = if self.is(0, "([{<") {
            let col = self.past(2, ",");
            (1, col, self.is(col + 1, ")]}>").then_some(col + 1)?)
        } else if is_among(self.word_at(0), "row r") {
            let row = self.past(1, "\"':=");
            let name = self.past(row + 1, "\"',");
            let col = self.past(name + 1, "\"':=");
            (row, col, is_among(self.word_at(name), "column col c").then_some(col)?)
        } else if self.pieces.len() == 2 {
            (0, 1, 1)
        } else {
            let is_alone = self.word_at(-1).is_empty() && self.word_at(3).is_empty() && !self.is(3, ",");
            let is_tight = self.is_glued(2) && (!self.is_glued(0) || self.word_at(-1).is_empty());
            (0, 2, (self.is(1, ",") && (is_alone || is_tight)).then_some(2)?)
        };
        Some((last as usize + 1, [self.number_at(row)?, self.number_at(col)?]))
    }

    /// `3.`, `3)`, `3 |` or `Step 3:`. Within a line, a bare number must be the list's next.
    fn label(&self, is_first: bool) -> Option<(usize, i64)> {
        let is_named = is_among(self.word_at(0), "step move");
        let number = self.number_at(is_named.into())?;
        let close = self.past(1 + isize::from(is_named), "*_");
        let is_closed = self.is(close, ".):|") || (is_named && self.is(close, "-–—"));
        let holds = match is_named {
            true => is_closed || (is_first && is_among(self.word_at(0), "step") && number == self.label + 1),
            false => {
                let begins = number == 1 && matches!(self.tokens.last(), Some(Token::Colon | Token::Is));
                let goes_on =
                    self.label > 0 && number == self.label + 1 && !self.is_glued(0) && !self.is(close, "|");
                is_closed && (is_first || ((begins || goes_on) && !self.word_at(close + 1).is_empty()))
            }
        };
        holds.then_some((close as usize + usize::from(is_closed), number))
    }

    fn number(&mut self, number: i64) {
        if is_among(self.word_at(1), "st nd th") || (self.word_at(1) == "rd" && number % 10 == 3) {
            return self.take(1, Token::Prose);
        }
        let is_prefix = self.is_glued(1) && !self.is_glued(0) && self.word_at(1).starts_with(is_letter);
        if !self.is_glued(0) && matches!(self.tokens.last(), Some(Token::Move { pack: 2.., .. })) {
            self.tokens.push(Token::Open { is_aside: true });
        }
        self.tokens.push(if is_prefix { Token::Prefix(number) } else { Token::Number(number) });
    }

    fn word(&mut self, word: &str) {
        // "top-left" is one name, and "left-right" two moves.
        let beside = |side: isize| self.word_at(if self.is(side, "-") { 2 * side } else { side });
        let [before, after] = [-1, 1].map(beside);
        let has_count = self.number_at(-1).or(self.number_at(1)).is_some();
        let letters = if has_count { word.trim_matches('x') } else { word };
        let is_praise = is_among(before, "is looks seems was") && word == "right" && self.ends_praise();
        let is_named = |nouns| is_among(after, nouns);
        let token = match words::way(word, [before, after]).filter(|_| !is_praise) {
            Some(way) => Some(Token::Move { way, notation: Notation::Words, pack: 1 }),
            None if word.len() == 1 && word.starts_with(is_letter) && self.defines() => Some(Token::Prose),
            None if !letters.is_empty() && letters.chars().all(is_letter) => {
                let pack = letters.len();
                let ways = letters.chars().filter_map(words::letter);
                return self.tokens.extend(ways.map(|way| Token::Move {
                    way,
                    notation: Notation::Letters,
                    pack,
                }));
            }
            None if are_arrows_down(word) => {
                return self.tokens.extend(word.chars().map(|_| arrow(Move::Down)));
            }
            None if word == "S" => Some(Token::Mark(0)),
            None if word == "E" || word == "G" => Some(Token::Mark(1)),
            None if is_among(word, "answer") || (is_among(word, "final") && is_named(FINAL_NOUNS)) => {
                self.at += usize::from(!is_among(word, "answer"));
                let next = self.past(1, "*_\"'`");
                let is_heading = self.kind(next).is_none() && self.at <= 4;
                Some(Token::Answer { is_explicit: self.is(next, ":=") || is_heading })
            }
            None if is_among(word, "should") && is_named("be") => Some(Token::Heading),
            None if is_among(word, "steps moves") && self.follows_number() => Some(Token::Unit),
            None if word == "moves" && words::way(after, ["", ""]).is_some() => Some(Token::Verb),
            None if word == "hit" && self.is(1, "(") => None,
            None if is_among(word, "steps") && self.number_at(self.past(1, "\"':")).is_some() => {
                Some(Token::Unit)
            }
            None if is_among(word, "way") && is_among(self.word_at(-2), "all") => Some(Token::Vague),
            None if is_among(word, FAR_PLACES)
                && (is_among(before, "to") || is_among(self.word_at(-2), "to")) =>
            {
                Some(Token::Vague)
            }
            None => words::meaning(word),
        };
        self.tokens.extend(token);
    }

    /// Whether a letter is being explained, as in "R = right".
    fn defines(&self) -> bool {
        (self.is(1, "=") && self.word_at(2).len() > 1)
            || is_among(self.word_at(1), "is means for stands moves")
    }

    fn follows_number(&self) -> bool {
        matches!(self.tokens.last(), Some(Token::Number(_)))
    }

    /// Whether no move or count follows, as after "this is right".
    fn ends_praise(&self) -> bool {
        let next = self.past(1, ",->→*");
        let goes_on = matches!(words::meaning(self.word_at(next)), Some(Token::Number(_) | Token::Then))
            || words::way(self.word_at(next), ["", ""]).is_some()
            || words::way(self.word_at(next + 1), ["", ""]).is_some();
        !goes_on && self.number_at(self.past(1, "(×")).is_none() && !self.word_at(next).starts_with('x')
    }

    fn symbol(&mut self, symbol: char) {
        let count_at = self.past(1, "×*^{") + isize::from(self.word_at(1) == "x");
        let token = match symbol {
            ')' | ']' if count_at > 1 && self.number_at(count_at).is_some() => {
                let count = self.number_at(count_at).map(Token::Repeat);
                self.at += count_at as usize;
                count
            }
            '>' if self.is(-1, "-=") && self.is_glued(0) => Some(Token::Pause),
            '-' | '=' if self.is(1, "->") && self.is_glued(1) => None,
            '^' | '*'
                if self.number_at(self.past(1, "{")).is_some() && self.is_glued(0) && !self.is(-1, "*") =>
            {
                None
            }
            ',' | ';' | '/' | '、' | '⇒' | '⟶' => Some(Token::Pause),
            ':' | '|' => Some(Token::Colon),
            '=' => Some(Token::Is),
            '(' | '[' => Some(Token::Open { is_aside: !self.is_glued(0) }),
            '-' | '–' | '—' if !self.is_glued(0) || symbol == '—' => {
                Some(Token::Open { is_aside: true })
            }
            '*' | '`' => Some(Token::Quote),
            '.' | '!' | '。' => Some(Token::Stop),
            '?' => return self.tokens.extend([Token::Doubt, Token::Stop]),
            '✗' | '✘' | '❌' => Some(Token::Doubt),
            _ => words::arrow(symbol).map(arrow),
        };
        self.tokens.extend(token);
    }
}

const FINAL_NOUNS: &str = "path route solution sequence moves";
/// "Down to the bottom" does not say how many moves.
const FAR_PLACES: &str = "top bottom wall edge corner junction row column";

fn tag(name: &str) -> Token {
    let name = name.trim_matches('|');
    match words::way(name, ["", ""]) {
        Some(way) => Token::Move { way, notation: Notation::Words, pack: 1 },
        None if is_among(name, "answer final_answer solution path_start begin_of_box") => {
            Token::Answer { is_explicit: true }
        }
        None if is_among(name, "path moves") => Token::Answer { is_explicit: false },
        None if is_among(name, "br br/ /li") => Token::Line,
        None if is_among(name, "b /b code /code strong /strong li") => Token::Quote,
        None => Token::BlankLine,
    }
}

fn command(name: &str) -> Option<Token> {
    match name {
        "boxed" | "fbox" => Some(Token::Answer { is_explicit: true }),
        "to" | "Rightarrow" | "longrightarrow" => Some(Token::Pause),
        _ => name.strip_suffix("arrow").and_then(|way| words::way(way, ["", ""])).map(arrow),
    }
}

fn arrow(way: Move) -> Token {
    Token::Move { way, notation: Notation::Arrows, pack: 1 }
}

fn is_letter(letter: char) -> bool {
    words::letter(letter).is_some()
}

fn are_arrows_down(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|letter| letter.eq_ignore_ascii_case(&'v'))
}
