//! Positions in a header or footer, which may be the ends.

use std::collections::BTreeSet;

use hedgerow::Cell;

use super::{
    ends::{Doubt, Ends},
    line::Line,
    symbols::Symbol,
};
use crate::{Error, read::marked::Marks};

/// How the words for the start begin, and those for the end, also in the languages of many courses.
const LABELS: [&[&str]; 2] = [
    &[
        "start", "entrance", "entry", "entrada", "entrée", "entree", "begin", "source", "initial", "inici",
        "depart", "départ",
    ],
    &[
        "end", "goal", "exit", "finish", "fin", "target", "dest", "fim", "saida", "saída", "salida",
        "sortie", "ziel",
    ],
];
/// Words that may stand between a label and its numbers.
const FILLERS: [&str; 9] = ["pos", "point", "cell", "coord", "loc", "node", "state", "at", "is"];
/// Down, then across. The first of each is for x and y.
const AXES: [[&str; 3]; 2] = [["y", "row", "r"], ["x", "col", "c"]];

/// Which end a word in lower case names: 0 the start, 1 the end.
pub(super) fn label(word: &str) -> Option<usize> {
    LABELS.iter().position(|labels| labels.iter().any(|label| word.starts_with(label)))
}

/// The start and the end, if a legend such as `E = entrada, S = salida` names one of `lone` for each.
pub(super) fn legend(notes: &[Line], lone: impl Fn(&str) -> Option<Symbol>) -> Option<[Symbol; 2]> {
    let mut named = [BTreeSet::new(), BTreeSet::new()];
    for line in notes.iter().filter(|line| line.text.len() < 200) {
        let words = || line.text.split(|c: char| c.is_whitespace() || ":=,;()[]{}\"'".contains(c));
        let ends: Vec<_> = words().filter_map(|word| label(&word.to_lowercase())).collect();
        let symbols: Vec<_> = words().filter_map(&lone).collect();
        let is_paired = ends.len() == symbols.len();
        ends.into_iter()
            .zip(symbols)
            .filter(|_| is_paired)
            .for_each(|(end, symbol)| named[end].extend([symbol]));
    }
    let [start, end] = named.map(|all| all.first().copied().filter(|_| all.len() == 1));
    (start != end).then_some([start?, end?])
}

/// Whether a word names the axis across, and whether as x or y.
fn axis(word: &str) -> Option<(bool, bool)> {
    let word = LABELS.concat().iter().find_map(|label| word.strip_prefix(label)).unwrap_or(word);
    let word = if word == "column" { "col" } else { word };
    (0..2).find_map(|nth| Some((nth == 1, AXES[nth].iter().position(|&name| name == word)? == 0)))
}

/// The words and numbers of a line, in lower case. `startRow` is two words.
fn words(line: &Line) -> Vec<String> {
    let is_joined = |a: &u8, b: &u8| match (a, b) {
        (b'0'..=b'9' | b'.' | b'-', b'0'..=b'9') | (b'0'..=b'9', b'.') => true,
        _ => matches!((a, b), (b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z') | (b'A'..=b'Z', b'A'..=b'Z')),
    };
    let words = line.text.as_bytes().chunk_by(is_joined).filter_map(|word| str::from_utf8(word).ok());
    let words = words.filter(|word| word.contains(char::is_alphanumeric));
    words.map(|word| word.trim_end_matches(".0").trim_end_matches('.').to_lowercase()).collect()
}

#[derive(Default)]
pub(super) struct Stated {
    /// The grid's rows and columns.
    size: [usize; 2],
    /// Those of the start, and those of the end.
    pairs: [Vec<[usize; 2]>; 2],
    /// Whether the first number is across, if the text says.
    pub is_x_first: Option<bool>,
    /// Whether it names them x and y, and not row and column.
    pub is_xy: bool,
    /// Whether they are known to be the ends, and so are taken to count from 0 if they can.
    pub is_labelled: bool,
    /// Whether the start is labelled as the entry.
    pub is_entry: bool,
    /// Whether a word that stands alone names the end, and a later one the start.
    pub is_end_first: bool,
}

impl Stated {
    pub fn among(notes: &[Line], [rows, cols]: [usize; 2]) -> Self {
        let (mut stated, mut numbers) = (Self::default(), [Vec::new(), Vec::new()]);
        let (mut bare, mut lone, mut heading, mut is_by_columns) = (Vec::new(), Vec::new(), None, false);
        let mut alone = Vec::new();
        for words in notes.iter().filter(|line| line.text.len() < 200).map(words) {
            let all: Option<Vec<usize>> = words.iter().map(|word| word.parse().ok()).collect();
            let (mut end, mut named) = (heading.take().filter(|_| all.is_some()), None);
            match all.filter(|_| end.is_none()) {
                Some(all) if all.len() % 2 == 0 => bare.extend(all),
                Some(all) => lone.extend(all),
                None => {}
            }
            for word in &words {
                if let Ok(number) = word.parse::<usize>() {
                    end.inspect(|&end: &usize| numbers[end].push((number, named.take())));
                    continue;
                }
                named = axis(word);
                let is_filler = named.is_some() || FILLERS.iter().any(|filler| word.starts_with(filler));
                end = label(word).or(end.filter(|_| is_filler));
                stated.is_entry |= word == "entry";
            }
            heading = end.filter(|_| words.len() == 1 && label(&words[0]).is_some());
            alone.extend(heading);
            is_by_columns |= rows != cols && words == ["width".into(), rows.to_string()];
        }
        for (pairs, numbers) in stated.pairs.iter_mut().zip(numbers).filter(|(_, all)| all.len() % 2 == 0) {
            for &[(a, named), (b, _)] in numbers.as_chunks().0 {
                let (is_across, is_xy) = named.unwrap_or_default();
                pairs.push(if is_across != (is_xy && is_by_columns) { [b, a] } else { [a, b] });
                (stated.is_x_first, stated.is_xy) = (named.map(|_| false).or(stated.is_x_first), is_xy);
            }
            pairs.sort_unstable();
            pairs.dedup();
        }
        let labelled = stated.pairs.iter().filter(|pairs| !pairs.is_empty()).count();
        stated.is_end_first = labelled == 0 && alone == [1, 0];
        let is_size = |a: usize, b: usize| [[rows, cols], [cols, rows]].contains(&[a, b]);
        let pairs = match (&bare[..], &lone[..]) {
            _ if labelled == 2 => None,
            (&[_, _, a, b, c, d], _) => Some([vec![[a, b]], vec![[c, d]]]),
            ([], &[y, x, a, b, c, d]) if is_size(y, x) => Some([vec![[a, b]], vec![[c, d]]]),
            (&[a, b, c, d], _) if !is_size(a, b) => Some([vec![[a, b]], vec![[c, d]]]),
            (&[_, _, a, b], _) if labelled == 0 => Some([vec![[a, b]], vec![]]),
            _ => None,
        };
        // The same pair twice is more likely a size.
        let (pairs, size) = (pairs.filter(|[start, end]| start != end), [rows, cols]);
        pairs.map_or(Self { is_labelled: true, size, ..stated }, |pairs| Self {
            pairs,
            size,
            ..Self::default()
        })
    }

    pub fn has_both(&self) -> bool {
        self.pairs.iter().all(|pairs| !pairs.is_empty())
    }

    /// Of both orders, counted from 0 and from 1, the ways that put all on the floor, each with its first number.
    pub fn ways(&self, is_open: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, Marks)> {
        let ([rows, cols], all) = (self.size, [(0, false), (0, true), (1, false), (1, true)].into_iter());
        all.filter(|way| self.is_x_first.is_none_or(|said| said == way.1)).filter_map(
            move |(from, is_x_first)| {
                let cell = |&[a, b]: &[usize; 2]| {
                    let [y, x] =
                        if is_x_first { [b, a] } else { [a, b] }.map(|number| number.wrapping_sub(from));
                    (y < rows && x < cols && is_open(y * cols + x)).then(|| (y * cols + x) as Cell)
                };
                let [start, end] =
                    self.pairs.each_ref().map(|pairs| pairs.iter().map(cell).collect::<Option<_>>());
                Some((from, [start?, end?]))
            },
        )
    }

    /// Fills in the missing marks if one way is the best, and otherwise says what is in doubt.
    pub fn settle(&self, ends: &mut Ends, is_open: impl Fn(usize) -> bool, gaps: &[Cell]) {
        if let (true, &[upper, lower]) = (self.is_end_first && ends.marks.concat().is_empty(), gaps) {
            ends.marks = [vec![lower], vec![upper]];
            return ends.words.push("the ends are the two gaps, as the words beside them say".into());
        }
        let missing: Vec<_> =
            (0..2).filter(|&end| ends.marks[end].is_empty() && !self.pairs[end].is_empty()).collect();
        // One bare position beside a mark is more likely that mark's than the start's.
        if missing.is_empty() || !self.is_labelled && self.pairs[1].is_empty() && !ends.marks[1].is_empty() {
            return;
        }
        let is_known = |cell: &Cell| gaps.contains(cell) || ends.marks.iter().any(|all| all.contains(cell));
        let rank = |(from, cells): &(usize, Marks)| {
            (self.is_labelled && *from == 0, cells.iter().flatten().all(is_known))
        };
        let best = self.ways(&is_open).map(|way| rank(&way)).max();
        let mut ways: Vec<_> =
            self.ways(&is_open).filter(|way| Some(rank(way)) == best).map(|way| way.1).collect();
        ways.dedup();
        let said =
            self.pairs.iter().flatten().map(|[a, b]| format!("{a},{b}")).collect::<Vec<_>>().join(" and ");
        let unusable = |cause| {
            Error::unsupported(format!("what it states of the ends, {said}, {cause}"))
                .remedy_with("pass {} and {}", &[("start", "ROW,COL"), ("end", "ROW,COL")])
        };
        let doubt = match &ways[..] {
            [] if !self.is_labelled => return,
            [] => unusable("is not on the floor"),
            // One may be a ghost's, or a second player's.
            _ if missing[0] == 0 && self.pairs[0].len() > 1 => unusable("has several starts"),
            [cells] => {
                missing.iter().for_each(|&end| ends.marks[end] = cells[end].clone());
                let which = if let [end] = missing[..] { ["start", "end"][end] } else { "ends" };
                return ends.words.push(format!("{which} as stated, {said}"));
            }
            _ => {
                let position = |cell: usize| format!("{},{}", cell / self.size[1], cell % self.size[1]);
                let places =
                    ways.iter().flat_map(|way| missing.iter().map(|&end| position(way[end][0] as usize)));
                let (names, places) =
                    (missing.iter().cycle().map(|&end| ["start", "end"][end]), places.collect::<Vec<_>>());
                let options: Vec<_> = names.zip(places.iter().map(String::as_str)).collect();
                let each = vec!["{}"; missing.len()].join(" and ");
                Error::unsupported(format!("the positions {said} can be read in several ways"))
                    .remedy_with(&format!("pass {}", vec![each; ways.len()].join(", or ")), &options)
            }
        };
        (ends.doubt, ends.is_unclear) = (Some(Doubt::Unsettled(doubt.about("start"))), true);
    }
}
