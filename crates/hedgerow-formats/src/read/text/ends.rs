//! Which symbols of a text mark its start and its end.

use super::{
    symbols::{Symbol, Symbols},
    walls::custom,
};
use crate::{Error, Result, read::marked::Marks};

/// Symbols that are the ends if each occurs once, whatever others do.
const PAIRS: [[Symbol; 2]; 9] = [*b"AB", *b"DA", *b"ex", *b"EX", *b"EF", *b"EG", *b"23", *b"ab", *b"o*"];
/// Of two other symbols, these are rather the start, and those rather the end.
const LEANINGS: [&str; 2] = ["@oOIiMmRr^>", "*XxTtDdZz$.!"];

#[derive(Default)]
pub(super) struct Ends {
    pub marks: Marks,
    /// Clauses that say how they were found, and what was left over.
    pub words: Vec<String>,
    /// What might have been an end, to say if one turns out to be missing.
    pub doubt: Option<Doubt>,
    /// Whether the text has ends that could not be told, for which gaps must not stand in.
    pub is_unclear: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Doubt {
    Symbols(String),
    /// What is wrong with the positions that it states.
    Positions(Error),
}

impl Doubt {
    /// What to say in place of `missing`, the error for an end that is not marked.
    pub fn explain(&self, missing: Error, unit: &str) -> Error {
        match self {
            Self::Symbols(listed) => missing.within(format!("{listed} could mark an end")).remedy_with(
                &format!("pass {{}}, or {{}} and {{}} in {unit} from 0"),
                &[("marks", "AB"), ("start", "ROW,COL"), ("end", "ROW,COL")],
            ),
            Self::Positions(error) => error.clone(),
        }
    }
}

/// The marks among the `open` symbols. `has_gap` tells if a gap makes up for the mark that is missing.
pub(super) fn marked(
    symbols: &Symbols,
    open: &[Symbol],
    named: Option<&str>,
    has_gap: impl Fn(&Marks) -> Result<bool>,
) -> Result<Ends> {
    let having = |is_wanted: &dyn Fn(Symbol) -> bool| -> Vec<_> {
        open.iter().copied().filter(|&s| is_wanted(s)).collect()
    };
    let is_floor = |symbol| {
        symbol == b' '
            || symbol == open[0] && custom(symbols.character(symbol)) < 0.0 && symbols.count(b' ') == 0
    };
    let once = having(&|symbol| symbols.count(symbol) == 1 && !is_floor(symbol));
    let places = |chosen: &[Vec<Symbol>; 2]| chosen.each_ref().map(|some| symbols.places(some));
    let mut chosen = [0, 1].map(|end| having(&|symbol| symbols.usual_mark(symbol) == Some(end)));
    let mut unknown = having(&|symbol| once.contains(&symbol) && symbols.usual_mark(symbol).is_none());
    let is_pair = |pair: &&[Symbol; 2]| {
        pair.iter().all(|symbol| once.contains(symbol) && !symbols.is_in_alphabet(*symbol))
            && chosen.concat().iter().all(|usual| pair.contains(usual))
            // Beside a player, letters are keys and doors.
            && !once.contains(&b'@')
    };
    let leaning = |symbol| {
        let [starts, ends] = LEANINGS.map(|leaning| leaning.contains(symbols.character(symbol)));
        i8::from(ends) - i8::from(starts)
    };
    let mut rivals = Vec::new();
    if let Some(named) = named {
        let names: Vec<_> = match named.split_once(',').filter(|_| named.chars().count() > 2) {
            Some(codes) => vec![codes.0.to_owned(), codes.1.to_owned()],
            None => named.chars().map(String::from).collect(),
        };
        let found: Option<Vec<_>> =
            names.iter().map(|name| symbols.named(name).filter(|s| open.contains(s))).collect();
        let Some(&[start, end]) = found.as_deref() else {
            return Err(Error::value("marks", "two symbols on the maze's floor, such as AB or 10,20", named));
        };
        chosen = [vec![start], vec![end]];
    } else if let Some(pair) = PAIRS.iter().find(is_pair) {
        chosen = pair.map(|symbol| vec![symbol]);
    } else {
        // In Pacman, which its pellets give away, a G is a ghost.
        let has = |symbol| symbols.count(symbol) > 0;
        let has_pellets = has(b'.') && (has(b'%') || has(b' '));
        if chosen[0] == b"P" && chosen[1] == b"G" && has_pellets {
            rivals.append(&mut chosen[1]);
        }
        // Of several letters for one end, those that recur are gold, enemies or pits.
        for letters in &mut chosen {
            if let [&only] = letters.iter().filter(|letter| once.contains(letter)).collect::<Vec<_>>()[..] {
                *letters = vec![only];
            } else if letters.windows(2).any(|two| !two[0].eq_ignore_ascii_case(&two[1])) {
                rivals.append(letters);
            }
        }
        match (chosen.each_ref().map(Vec::is_empty), &mut unknown[..]) {
            (_, others) if !rivals.is_empty() && (others != b"." || rivals != b"G") => {}
            ([true, true], two @ [_, _]) => {
                two.sort_by_key(|&symbol| {
                    (leaning(symbol), symbols.name(symbol).len(), symbols.name(symbol))
                });
                chosen = [vec![two[0]], vec![two[1]]];
            }
            ([false, false], _) => {}
            ([lacks_start, lacks_end], &mut [one]) if !has_gap(&places(&chosen))? => {
                let mut with = chosen.clone();
                with[usize::from(lacks_end && (!lacks_start || leaning(one) >= 0))].push(one);
                if has_gap(&places(&with))? {
                    chosen = with;
                }
            }
            _ => {}
        }
    }
    let said = chosen.iter().zip(["start", "end"]).filter(|(some, _)| !some.is_empty());
    let mut words: Vec<_> = said.map(|(some, end)| format!("{end} {}", symbols.listed(some))).collect();
    let rest = having(&|symbol| symbol != b' ' && !chosen.concat().contains(&symbol));
    words.extend((!rest.is_empty()).then(|| format!("floor {}", symbols.listed(&rest))));
    unknown.retain(|symbol| rest.contains(symbol));
    unknown.extend(&rivals);
    let doubt = (!unknown.is_empty()).then(|| Doubt::Symbols(symbols.listed(&unknown)));
    Ok(Ends { marks: places(&chosen), words, doubt, is_unclear: !rivals.is_empty() })
}
