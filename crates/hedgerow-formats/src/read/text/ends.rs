//! Where a text puts its start and end: at symbols, or at positions in its header or footer.

use hedgerow::Cell;

use super::{
    line::Line,
    symbols::{Symbol, Symbols},
    walls::custom,
};
use crate::{
    Error, Result,
    read::marked::{MarkedMaze, Marks},
};

/// Symbols that are the ends if each occurs once, whatever others do.
const PAIRS: [[Symbol; 2]; 7] = [*b"AB", *b"ex", *b"EX", *b"EF", *b"23", *b"ab", *b"o*"];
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
    /// The positions as stated, and each start and end that they may mean.
    Positions(String, Vec<[String; 2]>),
}

impl Doubt {
    /// What to say in place of `missing`, the error for an end that is not marked.
    pub fn explain(&self, missing: Error, unit: &str) -> Error {
        match self {
            Self::Symbols(listed) => missing.within(format!("{listed} could mark an end")).remedy_with(
                &format!("pass {{}}, or {{}} and {{}} in {unit} from 0"),
                &[("marks", "AB"), ("start", "ROW,COL"), ("end", "ROW,COL")],
            ),
            Self::Positions(said, ways) => {
                let options: Vec<_> =
                    ways.iter().flat_map(|[start, end]| [("start", &start[..]), ("end", end)]).collect();
                Error::unsupported(format!("the positions {said} can be read in several ways"))
                    .about("start")
                    .remedy_with(&format!("pass {}", vec!["{} and {}"; ways.len()].join(", or ")), &options)
            }
        }
    }
}

/// The marks among the `open` symbols. `has_gap` tells if a gap makes up for the mark that is missing.
pub(super) fn marked(
    symbols: &Symbols,
    open: &[Symbol],
    named: Option<&str>,
    has_gap: impl FnOnce(&Marks) -> Result<bool>,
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
        pair.iter().all(|symbol| once.contains(symbol))
            && chosen.concat().iter().all(|usual| pair.contains(usual))
    };
    let mut ghosts = Vec::new();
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
            ghosts.append(&mut chosen[1]);
        }
        // Of several letters for one end, those that recur are gold, enemies or pits.
        for letters in &mut chosen {
            if let [&only] = letters.iter().filter(|letter| once.contains(letter)).collect::<Vec<_>>()[..] {
                *letters = vec![only];
            }
        }
        match (chosen.each_ref().map(Vec::is_empty), &mut unknown[..]) {
            (_, others) if !ghosts.is_empty() && others != b"." => {}
            ([true, true], two @ [_, _]) => {
                two.sort_by_key(|&symbol| {
                    let [starts, ends] = LEANINGS.map(|leaning| leaning.contains(symbols.character(symbol)));
                    (i8::from(ends) - i8::from(starts), symbols.name(symbol).len(), symbols.name(symbol))
                });
                chosen = [vec![two[0]], vec![two[1]]];
            }
            ([lacks_start, lacks_end], &mut [one])
                if lacks_start != lacks_end && !has_gap(&places(&chosen))? =>
            {
                chosen[usize::from(lacks_end)].push(one)
            }
            _ => {}
        }
    }
    let said = chosen.iter().zip(["start", "end"]).filter(|(some, _)| !some.is_empty());
    let mut words: Vec<_> = said.map(|(some, end)| format!("{end} {}", symbols.listed(some))).collect();
    let rest = having(&|symbol| symbol != b' ' && !chosen.concat().contains(&symbol));
    words.extend((!rest.is_empty()).then(|| format!("floor {}", symbols.listed(&rest))));
    unknown.retain(|symbol| rest.contains(symbol));
    unknown.extend(&ghosts);
    let doubt = (!unknown.is_empty()).then(|| Doubt::Symbols(symbols.listed(&unknown)));
    Ok(Ends { marks: places(&chosen), words, doubt, is_unclear: !ghosts.is_empty() })
}

/// Two positions in a header or footer, which may be the ends.
pub(super) struct Stated {
    pairs: [[usize; 2]; 2],
    /// Whether the first number is across, if the text says.
    pub is_x_first: Option<bool>,
    /// Whether they are known to be the ends, and so are taken to count from 0 if they can.
    pub is_labelled: bool,
    /// Whether the start is labelled as the entry.
    pub is_entry: bool,
}

impl Stated {
    pub fn among(notes: &[Line], [rows, cols]: [usize; 2]) -> Option<Self> {
        const LABELS: [&[&str]; 2] =
            [&["start", "entr", "begin", "source"], &["end", "goal", "exit", "finish", "target"]];
        let (mut labelled, mut bare, mut is_x_first) = ([None; 2], Vec::new(), None);
        let mut is_entry = false;
        for text in notes.iter().filter(|line| line.text.len() < 200).map(|line| line.text.to_lowercase()) {
            let numbers =
                text.split(|c: char| !c.is_ascii_digit() && c != '.').map(|n| n.trim_end_matches(".0"));
            let numbers: Vec<usize> = numbers.filter_map(|number| number.parse().ok()).collect();
            let words: Vec<_> =
                text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
            let is_said = |labels: &&[&str]| {
                labels.iter().any(|label| words.iter().any(|word| word.starts_with(label)))
            };
            match (LABELS.iter().position(is_said), numbers.as_chunks::<2>()) {
                (Some(end), (&[mut pair], [])) => {
                    let axis = |word: &&str| {
                        [["y", "row", "r"], ["x", "col", "c"]].iter().position(|names| names.contains(word))
                    };
                    if let Some(first) = words.iter().find_map(axis) {
                        pair.rotate_left(first);
                        is_x_first = Some(false);
                    }
                    labelled[end] = Some(pair);
                    is_entry |= words.contains(&"entry");
                }
                (None, (pairs, [])) if words.is_empty() => bare.extend(pairs),
                _ => {}
            }
        }
        let has_size = bare.len() != 2 || [[rows, cols], [cols, rows]].contains(&bare[0]);
        match (labelled, bare.get(usize::from(has_size)..)) {
            ([Some(start), Some(end)], _) => {
                Some(Self { pairs: [start, end], is_x_first, is_labelled: true, is_entry })
            }
            (_, Some(&[start, end])) => {
                Some(Self { pairs: [start, end], is_x_first: None, is_labelled: false, is_entry })
            }
            _ => None,
        }
    }

    /// Tries both orders, counted from 0 and from 1, and fills in the missing marks if just one way
    /// puts both on the floor.
    pub fn settle(
        &self,
        ends: &mut Ends,
        [rows, cols]: [usize; 2],
        is_open: impl Fn(usize) -> bool,
        gaps: &[Cell],
    ) {
        let read = |(from, is_x_first): (usize, bool)| {
            let [start, end] = self.pairs.map(|[a, b]| {
                let [y, x] = if is_x_first { [b, a] } else { [a, b] }.map(|number| number.wrapping_sub(from));
                (y < rows && x < cols && is_open(y * cols + x)).then(|| (y * cols + x) as Cell)
            });
            Some((from, [start?, end?])).filter(|_| self.is_x_first.is_none_or(|said| said == is_x_first))
        };
        let mut ways: Vec<_> =
            [(0, false), (0, true), (1, false), (1, true)].into_iter().filter_map(read).collect();
        let rank = |(from, cells): &(usize, [Cell; 2])| {
            (self.is_labelled && *from == 0, cells.iter().all(|cell| gaps.contains(cell)))
        };
        let best = ways.iter().map(rank).max();
        ways.retain(|way| Some(rank(way)) == best);
        ways.dedup();
        let said = self.pairs.map(|[a, b]| format!("{a},{b}")).join(" and ");
        if let [(_, cells)] = ways[..] {
            ends.marks
                .iter_mut()
                .zip(cells)
                .filter(|(marks, _)| marks.is_empty())
                .for_each(|(marks, cell)| marks.push(cell));
            ends.words.push(format!("ends as stated, {said}"));
        } else if !ways.is_empty() {
            let position = |cell: Cell| format!("{},{}", cell as usize / cols, cell as usize % cols);
            ends.doubt = Some(Doubt::Positions(said, ways.iter().map(|way| way.1.map(position)).collect()));
            ends.is_unclear = true;
        }
    }

    /// The ends of a list of cells, which become its marks.
    pub fn mark(stated: Option<Self>, MarkedMaze { maze, clues, .. }: &mut MarkedMaze) -> Ends {
        let (mut ends, size) = (Ends::default(), [maze.grid().rows() as usize, maze.grid().cols() as usize]);
        stated.inspect(|stated| stated.settle(&mut ends, size, |_| true, &clues.gaps));
        clues.marks = ends.marks.clone();
        ends
    }
}
