//! Which symbols of a text mark its start and its end.

use super::{
    floor::{Floor, trail},
    line::Line,
    stated::legend,
    symbols::{Symbol, Symbols},
    walls::custom,
};
use crate::{
    Error, Result,
    read::{
        Options,
        marked::Marks,
        source::{Kind, Reading},
    },
};

/// Symbols that are the ends if each occurs once, whatever others do.
const PAIRS: &[[Symbol; 2]] =
    &[*b"AB", *b"DA", *b"da", *b"ex", *b"EX", *b"EF", *b"EG", *b"23", *b"ab", *b"o*", *b"xy", *b"XY", *b"xX"];
/// Of two other symbols, these are rather the start, and those rather the end.
const LEANINGS: [&str; 2] = ["@oOAaIiMmRr^>", "*XxTtDdZz$.!"];
/// Words for a maze, its entrance and its exit in languages where the exit begins with an `S`.
const ROMANCE: [&str; 9] =
    ["labirint", "laberint", "labyrinthe", "entrada", "entrée", "saída", "saida", "salida", "sortie"];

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
    /// Why the ends that it states or marks cannot be used.
    Unsettled(Error),
}

impl Doubt {
    /// What to say in place of `missing`, the error for an end that is not marked.
    pub fn explain(&self, missing: Error, unit: &str) -> Error {
        match self {
            Self::Symbols(listed) => missing.within(format!("{listed} could mark an end")).remedy_with(
                &format!("pass {{}}, or {{}} and {{}} in {unit} from 0"),
                &[("marks", "AB"), ("start", "ROW,COL"), ("end", "ROW,COL")],
            ),
            Self::Unsettled(error) => error.clone(),
        }
    }
}

impl Ends {
    /// The marks among the `open` symbols. `has_ends` tells if some marks and the gaps make two ends.
    pub fn marked(
        symbols: &Symbols,
        open: &[Symbol],
        notes: &[Line],
        options: &Options,
        has_ends: impl Fn(&Marks) -> Result<bool>,
    ) -> Result<Self> {
        let having = |is_wanted: &dyn Fn(Symbol) -> bool| {
            symbols.having(|s| open.contains(&s) && s != b' ' && is_wanted(s))
        };
        let is_floor = |s| s == open[0] && custom(symbols.character(s)) < 0.0 && symbols.count(b' ') == 0;
        let once = having(&|symbol| symbols.count(symbol) == 1 && !is_floor(symbol));
        let places = |chosen: &[Vec<Symbol>; 2]| chosen.each_ref().map(|some| symbols.places(some));
        let mut chosen = [0, 1].map(|end| having(&|symbol| symbols.usual_mark(symbol) == Some(end)));
        let mut unknown = having(&|symbol| once.contains(&symbol) && symbols.usual_mark(symbol).is_none());
        let is_pair = |pair: &&[Symbol; 2]| {
            pair.iter().all(|symbol| once.contains(symbol) && !symbols.is_in_alphabet(*symbol))
                && chosen.concat().iter().all(|usual| pair.contains(usual))
        };
        let leaning = |symbol| leaning(symbols.character(symbol));
        let is_lone = |name: &str| {
            symbols.named(name).filter(|symbol| once.contains(symbol) && name.parse::<u32>().is_err())
        };
        let (mut rivals, told) = (Vec::new(), legend(notes, is_lone));
        if let Some(named) = &options.marks {
            chosen = as_named(symbols, open, named)?;
        } else if let Some(pair) = told {
            chosen = pair.map(|symbol| vec![symbol]);
        } else if let Some(pair) = PAIRS.iter().find(is_pair).filter(|_| !once.contains(&b'@')) {
            // Beside a player, `@`, letters are keys and doors.
            chosen = pair.map(|symbol| vec![symbol]);
        } else {
            rivals = take_rivals(symbols, &mut chosen);
            // Among several lone letters, an F is as likely fruit or fire as the finish.
            if chosen[1] == b"F" && unknown.iter().filter(|other| other.is_ascii_uppercase()).count() > 1 {
                rivals.append(&mut chosen[1]);
            }
            match (chosen.each_ref().map(Vec::is_empty), &mut unknown[..]) {
                (_, others) if !rivals.is_empty() && (others != b"." || rivals != b"G") => {}
                // Signs with no custom and no way between them may be ornaments in a wall.
                ([true, true], two @ [_, _])
                    if two.iter().all(|&sign| sign.is_ascii_punctuation() && leaning(sign) == 0)
                        && Floor::of(symbols, &symbols.having(|s| !open.contains(&s)), usize::MAX)
                            .is_joined
                            == Some(false) =>
                {
                    rivals.extend(two.iter())
                }
                ([true, true], two @ [_, _]) => {
                    two.sort_by_key(|&s| (leaning(s), symbols.name(s).len(), symbols.name(s)));
                    chosen = [vec![two[0]], vec![two[1]]];
                }
                ([lacks_start, lacks_end], &mut [one])
                    if lacks_start != lacks_end && is_on_edge(symbols, one)
                        || (lacks_start || lacks_end) && !has_ends(&places(&chosen))? =>
                {
                    let mut with = chosen.clone();
                    with[usize::from(lacks_end && (!lacks_start || leaning(one) >= 0))].push(one);
                    chosen = if has_ends(&places(&with))? { with } else { chosen };
                }
                // A gap would give the missing end, and so would a symbol that looks like it.
                ([lacks_start, lacks_end], &mut [one])
                    if lacks_start != lacks_end
                        && leaning(one) == i8::from(lacks_end) - i8::from(lacks_start) =>
                {
                    rivals.push(one)
                }
                _ => {}
            }
            // With only a gap for its partner, an E where mazes begin may be the entrance.
            if let [[], b"E" | b"e"] = chosen.each_ref().map(Vec::as_slice)
                && options.start.is_none()
                && is_on_upper_edge(symbols, chosen[1][0])
                && has_ends(&places(&chosen))?
            {
                rivals.append(&mut chosen[1]);
            }
        }
        if let [&[start], &[end]] = chosen.each_ref().map(Vec::as_slice)
            && options.marks.is_none()
            && told.is_none()
            && may_be_reversed(symbols, notes, [start, end])
        {
            return Ok(Self::either_way(symbols, [start, end]));
        }
        let rest = having(&|symbol| !chosen.concat().contains(&symbol));
        let roles = [("start", &chosen[0]), ("end", &chosen[1]), ("floor", &rest)].into_iter();
        let words = roles
            .filter(|role| !role.1.is_empty())
            .map(|(role, some)| format!("{role} {}", symbols.listed(some)));
        unknown.retain(|symbol| rest.contains(symbol) && !rivals.contains(symbol));
        unknown.extend(&rivals);
        let doubt = (!unknown.is_empty()).then(|| Doubt::Symbols(symbols.listed(&unknown)));
        Ok(Self { marks: places(&chosen), words: words.collect(), doubt, is_unclear: !rivals.is_empty() })
    }

    fn either_way(symbols: &Symbols, pair: [Symbol; 2]) -> Self {
        let ([a, b], listed) = (pair.map(|symbol| symbols.name(symbol)), symbols.listed(&pair));
        let by = if a.chars().chain(b.chars()).count() > 2 { "," } else { "" };
        let cause = format!("it is not clear which of {listed} is the start");
        let orders = [("marks", &format!("{a}{by}{b}")[..]), ("marks", &format!("{b}{by}{a}"))];
        let error = Error::unsupported(&cause).about("marks").remedy_with("pass {} or {}", &orders);
        Self { words: vec![cause], doubt: Some(Doubt::Unsettled(error)), is_unclear: true, ..Self::default() }
    }

    /// The reading of a maze that has these ends. `how` says what its walls are.
    pub fn with(self, mut kind: Kind, how: String) -> Reading {
        if let Kind::Cells(marked_maze) = &mut kind {
            marked_maze.clues.marks = self.marks;
            marked_maze.clues.gaps.retain(|_| !self.is_unclear);
        }
        Reading { clauses: [vec![how], self.words].concat(), doubt: self.doubt, ..kind.into() }
    }
}

/// Below 0 for a start, above for an end.
fn leaning(character: char) -> i8 {
    i8::from(LEANINGS[1].contains(character)) - i8::from(LEANINGS[0].contains(character))
}

fn is_on_edge(symbols: &Symbols, lone: Symbol) -> bool {
    let (at, width) = (symbols.places(&[lone])[0] as usize, symbols.width);
    [0, symbols.rows.len() - 1].contains(&(at / width)) || [0, width - 1].contains(&(at % width))
}

fn is_on_upper_edge(symbols: &Symbols, lone: Symbol) -> bool {
    is_on_edge(symbols, lone) && 2 * (symbols.places(&[lone])[0] as usize) < symbols.grid.len()
}

/// Whether a start and an end may well be the other way round. In Romance languages `S` is the exit, and `E` or `D` the
/// entrance, and numbers and most signs have no fixed order. Then the places count: mazes mostly run from the top left.
fn may_be_reversed(symbols: &Symbols, notes: &[Line], pair @ [start, end]: [Symbol; 2]) -> bool {
    let [is_usual_start, is_usual_end] = pair.map(|mark| symbols.usual_mark(mark).is_some());
    let [start_leaning, end_leaning] = pair.map(|mark| leaning(symbols.character(mark)));
    let (is_exit, is_entrance) = (b"Ss".contains(&start), b"EeDd".contains(&end));
    let is_fixed = match is_usual_start {
        true => (is_usual_end || end_leaning > 0) && !(is_exit && is_entrance),
        false if PAIRS.contains(&pair) => !start.is_ascii_digit(),
        false if is_usual_end => !is_entrance || start_leaning < 0,
        false => start_leaning < 0 && end_leaning > 0,
    };
    let (width, area) = (symbols.width, symbols.grid.len());
    let [from, to] = pair.map(|mark| symbols.places(&[mark])[0] as usize);
    let runs_back = [0, width + 1].contains(&to)
        || is_on_upper_edge(symbols, end) && to < from && to % width <= from % width;
    // Hedgerow's own marks may be anywhere among spaces, and on the edge too if its path joins them.
    let is_own = || {
        &pair == b"SE"
            && (symbols.count(b' ') > 0 && !pair.iter().any(|&mark| is_on_edge(symbols, mark))
                || symbols.total(b"# .SE") == area && trail(symbols, b'.').is_some())
    };
    let is_romance = |note: &Line| ROMANCE.iter().any(|word| note.text.to_lowercase().contains(word));
    symbols.total(&pair) == 2
        && (is_exit && (end_leaning < 0 || is_entrance && notes.iter().any(is_romance))
            || !is_fixed && runs_back && !is_own())
}

fn as_named(symbols: &Symbols, open: &[Symbol], named: &str) -> Result<[Vec<Symbol>; 2]> {
    let codes = named.split_once(',').filter(|_| named.chars().count() > 2);
    let names = codes.or_else(|| named.split_at_checked(named.chars().next()?.len_utf8()));
    let symbol = |name| symbols.named(name).filter(|symbol| open.contains(symbol));
    let found = names.and_then(|(start, end)| Some([vec![symbol(start)?], vec![symbol(end)?]]));
    found.ok_or_else(|| Error::value("marks", "two symbols on the maze's floor, such as AB or 10,20", named))
}

/// Takes out the customary letters that may be something else, and gives those that remain in doubt.
fn take_rivals(symbols: &Symbols, chosen: &mut [Vec<Symbol>; 2]) -> Vec<Symbol> {
    // In Pacman, which its pellets give away, a G is a ghost.
    let is_pacman = chosen == &[b"P", b"G"] && symbols.count(b'.') > 0 && symbols.total(b"% ") > 0;
    let mut rivals = if is_pacman { std::mem::take(&mut chosen[1]) } else { Vec::new() };
    // Of several letters for one end, those that recur are gold, enemies or pits.
    for letters in chosen {
        if let [only] = symbols.having(|letter| letters.contains(&letter) && symbols.count(letter) == 1)[..] {
            *letters = vec![only];
        } else if letters.windows(2).any(|two| !two[0].eq_ignore_ascii_case(&two[1])) {
            rivals.append(letters);
        }
    }
    rivals
}
