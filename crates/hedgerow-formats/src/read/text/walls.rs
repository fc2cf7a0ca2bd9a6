//! Which symbols of a grid are walls: each plausible set is tested as a maze, and one is taken only
//! if it is clearly the best.

use hedgerow::Position;

use super::{
    floor::{self, Floor},
    stated::Stated,
    symbols::{Symbol, Symbols},
};
use crate::{
    Error, Result,
    read::{Options, raster::Raster},
};

/// The points of `#` and its like, which are walls wherever they are found.
const SOLID: f32 = 3.5;
/// The points for a floor that is all in one piece, and again for an outer wall round corridors.
const TEST: f32 = 3.0;
/// The lead that makes a reading clearly the best, and the greater one that it needs if the ends speak for a rival.
const LEAD: [f32; 2] = [1.0, 2.5];
/// A large grid is tested on so many blocks first.
const SAMPLE: usize = 1 << 15;

/// The points that a character has by custom: above 0 for a wall, below for floor.
pub(super) fn custom(character: char) -> f32 {
    match character {
        '#' | '█' | '▓' | '■' | '⬛' => SOLID,
        '*' | 'X' | 'x' | '%' | '@' | 'W' | 'w' => 2.0,
        '1' => 1.25,
        '0' | 'o' | 'O' | 'F' => -0.5,
        '.' | '-' | '_' | '·' | '░' | '□' | '⬜' => -2.0,
        ' ' => -3.0,
        _ => 0.0,
    }
}

struct Trial {
    walls: Vec<Symbol>,
    points: f32,
    /// Whether it is like enough to a maze to be taken, and not only to cast doubt on another.
    is_sound: bool,
    /// Whether there is a way between the ends, if they are marked.
    is_joined: Option<bool>,
    /// Whether it has neither an outer wall nor a strong custom on its side, as digits may be either way round.
    is_weak: bool,
}

/// The walls, which include the `strokes`. Where only the positions in `options` decided, also the doubt
/// that remains for other uses.
pub(super) fn choose(
    symbols: &Symbols,
    strokes: &[Symbol],
    stated: &Stated,
    options: &Options,
) -> Result<(Vec<Symbol>, Option<Error>)> {
    if let Some(named) = &options.walls {
        let codes: Option<Vec<_>> = named.split(',').map(|code| symbols.named(code)).collect();
        let walls =
            codes.unwrap_or_else(|| named.chars().filter_map(|c| symbols.named(&c.to_string())).collect());
        let absent = Error::unreadable("names no symbol that is in the grid").said_of("walls", named);
        return if walls.is_empty() { Err(absent) } else { Ok((walls, None)) };
    }
    let judge = Judge::new(symbols, options.marks.as_deref().unwrap_or(""));
    judge.check_frame()?;
    if let Some(walls) = judge.without_trial(strokes)? {
        return Ok((walls, None));
    }
    let sample = judge.trials(SAMPLE.div_ceil(symbols.width));
    let is_clear =
        sample[0].is_sound && sample[1..].iter().all(|rival| sample[0].points - rival.points >= LEAD[1]);
    let trials =
        if is_clear || symbols.grid.len() <= SAMPLE { sample } else { judge.trials(symbols.rows.len()) };
    let best = &trials[0];
    let under = |at: Position| symbols.grid.chunks(symbols.width).nth(at.row as usize)?.get(at.col as usize);
    let given = options.start.and_then(under).zip(options.end.and_then(under));
    let has_ends = |walls: &&Vec<Symbol>| match given {
        Some((start, end)) => !walls.contains(start) && !walls.contains(end),
        None => stated.has_both() && stated.ways(|at| !walls.contains(&symbols.grid[at])).next().is_some(),
    };
    let is_close = |rival: &Trial| {
        let lead = match (best.is_joined, rival.is_joined) {
            (Some(false), Some(true)) if best.is_weak => f32::INFINITY,
            (Some(false), Some(true)) => LEAD[1],
            (Some(own), Some(other)) => LEAD[usize::from(best.is_weak && own == other)],
            _ => LEAD[usize::from(best.is_weak && has_ends(&&rival.walls))],
        };
        best.points - rival.points < lead
    };
    let close = trials.iter().rposition(is_close).map_or(1, |last| last + 1);
    if best.is_sound && (close == 1 || judge.least(&best.walls) == SOLID) {
        return Ok((judge.confirm(&best.walls)?, None));
    } else if !trials.iter().any(|trial| trial.is_sound || judge.is_plain(&trial.walls)) {
        let error = Error::unreadable("no symbols in this text make walls round a floor");
        return Err(error.remedy_with("if it is a grid of blocks, pass {}", &[("walls", "CHARS")]));
    }
    // The ends may be on the floor of only one of the rivals.
    let rivals: Vec<_> = trials.into_iter().take(close.max(2)).map(|trial| trial.walls).collect();
    match rivals.iter().filter(has_ends).collect::<Vec<_>>()[..] {
        [only] if rivals.len() > 1 && judge.is_plain(only) => {
            Ok((only.clone(), given.map(|_| judge.doubt(&rivals))))
        }
        _ => Err(judge.doubt(&rivals)),
    }
}

struct Judge<'a> {
    symbols: &'a Symbols<'a>,
    /// The symbols that are not marks by custom, the commonest first.
    plain: Vec<Symbol>,
    border: Vec<Symbol>,
    /// What custom gives to each symbol in this grid.
    points: [f32; 256],
    /// Whether both ends have marks by custom.
    is_marked: bool,
    /// The symbols that the user has named as marks.
    marks: &'a str,
}

impl<'a> Judge<'a> {
    fn new(symbols: &'a Symbols, marks: &'a str) -> Self {
        let plain = symbols.having(|symbol| symbols.usual_mark(symbol).is_none());
        let is_marked =
            (0..2).all(|end| symbols.present.iter().any(|&mark| symbols.usual_mark(mark) == Some(end)));
        let outline = Raster { width: symbols.width, height: symbols.rows.len(), walls: Vec::new() };
        let border = outline.perimeter(&outline.whole()).iter().map(|&at| symbols.grid[at]).collect();
        let points = symbols.table(|symbol| custom(symbols.character(symbol)));
        let mut judge = Self { symbols, plain, border, points, is_marked, marks };
        // Stars are the floor between walls of any other customary symbol, unless it cuts them into pieces.
        let pieces = |wall| Floor::of(symbols, &[wall], SAMPLE.div_ceil(symbols.width)).pieces.len();
        if let [b'*', other, ..] | [other, b'*', ..] = judge.plain[..]
            && judge.points(other) >= 2.0
            && (judge.points(other) == SOLID
                || judge.is_enclosed_by(&[other])
                || pieces(other) <= 2 * pieces(b'*'))
        {
            judge.points[usize::from(b'*')] = custom('0');
        }
        judge
    }

    fn points(&self, symbol: Symbol) -> f32 {
        self.points[usize::from(symbol)]
    }

    fn least(&self, some: &[Symbol]) -> f32 {
        some.iter().map(|&symbol| self.points(symbol)).fold(SOLID, f32::min)
    }

    fn most(&self, some: &[Symbol]) -> f32 {
        some.iter().map(|&symbol| self.points(symbol)).fold(-SOLID, f32::max)
    }

    fn floor(&self, walls: &[Symbol]) -> Vec<Symbol> {
        self.plain.iter().copied().filter(|symbol| !walls.contains(symbol)).collect()
    }

    /// How many of these are not on the border.
    fn inner(&self, some: &[Symbol]) -> usize {
        self.symbols.total(some).saturating_sub(self.border.iter().filter(|at| some.contains(at)).count())
    }

    /// One of a kind may be a mark, unless the ends have others.
    fn is_spare(&self, symbol: Symbol) -> bool {
        self.symbols.count(symbol) > usize::from(!self.is_marked)
    }

    fn doubt(&self, candidates: &[Vec<Symbol>]) -> Error {
        let as_option = |walls: &Vec<Symbol>| {
            let names: Vec<_> = walls.iter().map(|&wall| self.symbols.name(wall)).collect();
            names.join(if names.iter().any(|name| name.chars().nth(1).is_some()) { "," } else { "" })
        };
        let mut names: Vec<_> = candidates.iter().map(as_option).collect();
        names.sort();
        let options: Vec<_> = names.iter().map(|name| ("walls", &name[..])).collect();
        let remedy = format!("pass {}", vec!["{}"; names.len()].join(" or "));
        Error::unreadable("it is not clear which symbols are the walls").remedy_with(&remedy, &options)
    }

    /// An error if a frame of strokes holds one symbol that leads from the start to the end. It may be the
    /// corridors as well as the walls.
    fn check_frame(&self) -> Result<()> {
        const FRAME: &[Symbol] = b"+|-";
        let (symbols, within) = (self.symbols, self.floor(b"+|- "));
        let frame: Vec<_> = FRAME.iter().copied().filter(|&stroke| symbols.count(stroke) > 0).collect();
        let &[drawn] = &within[..] else { return Ok(()) };
        let field = [&b" "[..], &frame].concat();
        let is_unclear = self.is_marked
            && self.border.iter().all(|symbol| frame.contains(symbol))
            && symbols.count(b' ') > 0
            && self.inner(&frame) == 0
            && self.points(drawn) > 0.0
            && Floor::of(symbols, &field, usize::MAX)
                .pieces
                .iter()
                .any(|piece| piece.ends == 3 && piece.size > 2);
        if is_unclear { Err(self.doubt(&[field, [&[drawn][..], &frame].concat()])) } else { Ok(()) }
    }

    /// Whether the rows are records: pairs or triples, or a flag for each side of a cell, perhaps after its position.
    fn is_list(&self) -> bool {
        let Symbols { width, rows, grid, .. } = self.symbols;
        // The first row may name the columns.
        let rest = || grid.chunks(*width).skip(1);
        let flags = width.saturating_sub(4);
        matches!((width, self.plain.len()), (1 | 2, 3..) | (3, 10..))
            || matches!((width, rows.len()), (2 | 4..=7, 9..))
                && rest().flat_map(|row| &row[flags..]).all(|flag| b"01".contains(flag))
                && (flags == 0 && !self.is_marked
                    || rest().filter(|row| !b"01".contains(&row[0])).count() > 2)
                && !self.is_enclosed_by(b"1")
    }

    /// Whether the digits are two bits a cell, for two of its sides. In a perfect maze about half of those are set.
    fn is_two_bits(&self) -> bool {
        let count = |name| self.symbols.named(name).map_or(0, |symbol| self.symbols.count(symbol));
        let [none, one, two, both] =
            [count("0"), count("1"), count("2") + count("10"), count("3") + count("11")];
        none + one + two + both == self.symbols.grid.len() && one.min(two) > 1 && none.abs_diff(both) <= 1
    }

    /// The walls, if there is nothing to choose between.
    fn without_trial(&self, strokes: &[Symbol]) -> Result<Option<Vec<Symbol>>> {
        let mut telling = self.plain.iter().filter(|&&s| self.symbols.count(s) > 1 || self.points(s) > 0.0);
        let is_floor = |&commonest: &Symbol| self.points(commonest) < 0.0 && self.most(&self.plain) <= 0.0;
        if self.is_list() || self.is_two_bits() {
            let error =
                Error::unreadable("this is a list of edges or of cells' sides, and not a grid of blocks");
            return Err(error.remedy_with("if it is one, pass {}", &[("walls", "CHARS")]));
        } else if !strokes.is_empty() {
            return Ok(Some(
                self.symbols.having(|s| strokes.contains(&s) || self.points(s) == SOLID && self.is_spare(s)),
            ));
        } else if telling.nth(1).is_none() && self.plain.first().is_none_or(is_floor) {
            return Ok(Some(Vec::new()));
        }
        let first = self
            .proposals()
            .into_iter()
            .next()
            .ok_or_else(|| Error::unreadable("there is no maze in this text"))?;
        // Custom and structure agree, as they mostly do, and nothing can beat both. A small grid of digits
        // with no outer wall may have floor nearly all round it, so that one is tried.
        let is_customary =
            self.most(&first) >= if self.symbols.grid.len() > SAMPLE { custom('1') } else { custom('X') };
        let is_agreed = (is_customary && self.is_enclosed_by(&first)
            || self.most(&first) > 0.0 && self.is_window(&first))
            && !self.shut_in_an_end(&first);
        is_agreed.then(|| self.confirm(&first)).transpose()
    }

    /// These walls and any rarer ones beside them, or an error if another symbol may be a wall too.
    fn confirm(&self, chosen: &[Symbol]) -> Result<Vec<Symbol>> {
        let (symbols, floor, mut walls) = (self.symbols, self.floor(chosen), chosen.to_vec());
        let is_trail = |symbol| floor::trail(symbols, symbol).is_some();
        let least = (symbols.grid.len().saturating_sub(self.border.len()) / 6).max(self.inner(chosen)).max(3);
        let mut suspects = symbols.having(|symbol| floor.contains(&symbol) && self.inner(&[symbol]) > least);
        let are_several = suspects.len() > 1;
        suspects.retain(|&symbol| are_several && self.points(symbol) > custom('.') && !is_trail(symbol));
        let is_odd = |&&symbol: &&Symbol| {
            let is_mark = self.marks.contains(symbols.name(symbol)) || !self.is_spare(symbol);
            self.points(symbol) >= 0.0 && !is_mark && (self.points(symbol) > 0.0 || symbols.count(symbol) > 1)
        };
        for &symbol in floor.iter().skip(1).filter(is_odd).take(6) {
            let (is_customary, sign) = (self.points(symbol) > 0.0, symbols.character(symbol));
            // Other letters, and dollars, are things to pick up.
            let is_like_wall = (is_customary || !sign.is_alphabetic() && sign != '$')
                && floor::is_like_wall(symbols, &walls, symbol);
            let is_sure = is_like_wall && is_customary || floor::is_post(symbols, &walls, symbol);
            if (is_sure || is_like_wall) && !suspects.contains(&symbol) && !is_trail(symbol) {
                if is_sure { &mut walls } else { &mut suspects }.push(symbol);
            }
        }
        let mut rivals: Vec<_> = suspects.iter().map(|&more| [&walls[..], &[more]].concat()).collect();
        // That there is no path is not said on the strength of a further wall that may be floor.
        let is_joined = |walls: &[Symbol]| Floor::of(symbols, walls, usize::MAX).is_joined;
        let further = symbols
            .having(|symbol| walls.contains(&symbol))
            .into_iter()
            .skip(1)
            .filter(|&wall| self.points(wall) < SOLID);
        let without =
            further.map(|wall| walls.iter().copied().filter(|&other| other != wall).collect::<Vec<_>>());
        if walls.len() > 1 && self.least(&walls) < SOLID && is_joined(&walls) == Some(false) {
            rivals.extend(without.take(6).filter(|fewer| is_joined(fewer) == Some(true)));
        }
        // Some draw only the way, on a field of another symbol.
        if let (&[only], Some(&field)) = (&walls[..], floor.first())
            && symbols.count(only) > 5
            && symbols.present.len() > 2
            && !self.is_enclosed_by(&walls)
            && floor::trail(symbols, only) == Some(2)
        {
            rivals.push(vec![field]);
        }
        if rivals.is_empty() { Ok(walls) } else { Err(self.doubt(&[rivals, vec![walls]].concat())) }
    }

    /// Each of the two commonest symbols, those of the border, and the solid ones; the most customary first.
    fn proposals(&self) -> Vec<Vec<Symbol>> {
        let (symbols, area, visible) = (self.symbols, self.symbols.grid.len(), self.floor(b" "));
        let among =
            |is_wanted: &dyn Fn(Symbol) -> bool| symbols.having(|s| visible.contains(&s) && is_wanted(s));
        let solid = among(&|symbol| self.points(symbol) == SOLID);
        let on_border = among(&|symbol| {
            let count = symbols.count(symbol) - self.inner(&[symbol]);
            count > 2 && count * area >= symbols.count(symbol) * self.border.len()
        });
        let usable = among(&|symbol| {
            symbols.count(symbol) > 1 || self.points(symbol) > 0.0 && symbols.count(b' ') == 0
        });
        let seeds = usable.iter().take(2).map(|&symbol| vec![symbol]).chain([on_border, solid.clone()]);
        let mut proposals = Vec::new();
        for mut walls in seeds.filter(|seed| !seed.is_empty()) {
            // Customary walls stand beside others, unless they are the floor, a mark or a path that was drawn in.
            let others = if walls == b"1" || walls == b"0" {
                ""
            } else if symbols.count(b'#') > 0 {
                "*"
            } else {
                "*Xx"
            };
            for other in solid.iter().copied().chain(others.bytes()).filter(|&other| self.is_spare(other)) {
                let [floor, rest @ ..] = &self.floor(&walls)[..] else { break };
                let is_not_floor = rest.contains(&other) || *floor == other && 4 * symbols.total(rest) > area;
                if is_not_floor && (solid.contains(&other) || floor::trail(symbols, other).is_none()) {
                    walls.push(other);
                }
            }
            walls.sort_unstable();
            proposals.extend((!proposals.contains(&walls)).then_some(walls));
        }
        proposals.sort_by(|a, b| self.least(b).total_cmp(&self.least(a)));
        proposals
    }

    /// Whether these are no walls, but the corridors of a maze with no outer wall, whose cells pass for posts.
    /// Then the ends stand on posts, or all is in one piece in spite of several gaps.
    fn are_corridors(&self, walls: &[Symbol]) -> bool {
        let (Symbols { width, grid, rows, .. }, ends) = (self.symbols, self.symbols.likely_ends());
        let posts = || grid.chunks(*width).step_by(2).flat_map(|row| row.iter().step_by(2));
        let are_marked = || posts().fold(0, |all, &post| all | ends[usize::from(post)]) == 3;
        let is_cut = *width.min(&rows.len()) > 9 && self.gaps(walls).nth(2).is_some();
        let is_whole = || Floor::of(self.symbols, &self.floor(walls), usize::MAX).pieces.len() == 1;
        self.least(walls) < custom('X')
            && (is_cut || ends.contains(&2))
            && posts().all(|post| walls.contains(post) || ends[usize::from(*post)] > 0)
            && (are_marked() || is_cut && is_whole())
    }

    /// The length of each gap in the border.
    fn gaps(&self, walls: &[Symbol]) -> impl Iterator<Item = usize> {
        self.border.split(|symbol| walls.contains(symbol)).map(<[_]>::len).filter(|&length| length > 0)
    }

    /// Whether the border is wall, but for a few narrow gaps.
    fn is_enclosed_by(&self, walls: &[Symbol]) -> bool {
        5 * self.gaps(walls).sum::<usize>() <= self.border.len()
            && self.gaps(walls).nth(4).is_none()
            && !self.are_corridors(walls)
    }

    /// Whether these walls, not being solid ones, leave an end with no floor beside it.
    fn shut_in_an_end(&self, walls: &[Symbol]) -> bool {
        let (symbols, ends) = (self.symbols, self.symbols.likely_ends());
        let marks = symbols.having(|symbol| ends[usize::from(symbol)] > 0 && !walls.contains(&symbol));
        let is_shut_in = |at: usize| {
            let [left, right] = [at, at + 1].map(|edge| edge % symbols.width > 0);
            let beside = [
                at.checked_sub(symbols.width),
                Some(at + symbols.width),
                left.then(|| at - 1),
                right.then_some(at + 1),
            ];
            beside.into_iter().filter_map(|next| symbols.grid.get(next?)).all(|next| walls.contains(next))
        };
        self.least(walls) < SOLID && symbols.places(&marks).iter().any(|&at| is_shut_in(at as usize))
    }

    /// Whether there is a post at every other place round the border, and no cell is filled in.
    fn is_window(&self, walls: &[Symbol]) -> bool {
        let Symbols { width, grid, .. } = self.symbols;
        let mut cells = grid.chunks(*width).skip(1).step_by(2).flat_map(|row| row.iter().skip(1).step_by(2));
        let has_posts = grid.len() % 2 == 1 && self.border.iter().step_by(2).all(|post| walls.contains(post));
        has_posts && !cells.any(|cell| walls.contains(cell)) && !self.are_corridors(walls)
    }

    /// Whether one symbol makes nearly all the floor. A grid of codes for walls has many.
    fn is_plain(&self, walls: &[Symbol]) -> bool {
        4 * self.symbols.total(self.floor(walls).get(1..).unwrap_or_default()) <= self.symbols.grid.len()
    }

    /// Every proposal as it does on the first so many `rows`, the best first.
    fn trials(&self, rows: usize) -> Vec<Trial> {
        let mut trials: Vec<_> = self.proposals().into_iter().map(|walls| self.test(walls, rows)).collect();
        trials.sort_by(|a, b| b.points.total_cmp(&a.points));
        trials
    }

    fn test(&self, walls: Vec<Symbol>, rows: usize) -> Trial {
        let (symbols, Floor { pieces, is_joined, .. }) =
            (self.symbols, Floor::of(self.symbols, &walls, rows));
        let open: usize = pieces.iter().map(|piece| piece.size).sum();
        let shares = || pieces.iter().map(|piece| piece.size as f32 / open as f32);
        let (largest, least) = (shares().fold(0.0, f32::max), self.least(&walls));
        // A field with a few obstacles has one symbol all round it too.
        let ends = symbols.likely_ends();
        let is_closed =
            |symbol: &Symbol| walls.contains(symbol) || least > 0.0 && ends[usize::from(*symbol)] > 0;
        let rim = if self.border.iter().all(is_closed) { self.border.len() } else { 0 };
        let encloses =
            self.is_enclosed_by(&walls) && 4 * symbols.total(&walls) < 3 * symbols.grid.len() + rim;
        let tested = match encloses {
            true => {
                self.most(&walls) + TEST * (largest + shares().filter(|&share| share > 0.125).sum::<f32>())
            }
            false if least > 0.0 && floor::has_margin(&symbols.raster(&walls)) => least + TEST + 2.0,
            false => least + TEST * largest,
        };
        let floor = self.floor(&walls).first().map_or(0.0, |&floor| self.points(floor));
        let is_customary = least > floor && (least > 0.0 || floor < 0.0 && largest > 0.75);
        let is_maze = is_joined == Some(true)
            && (least >= floor && largest > 0.75 || floor < custom('X') && largest > 0.9);
        Trial {
            points: tested - if self.shut_in_an_end(&walls) { 2.0 } else { 0.0 },
            is_sound: least == SOLID || encloses || (is_customary || is_maze) && self.is_plain(&walls),
            is_joined,
            is_weak: !encloses && least - floor < 2.0,
            walls,
        }
    }
}
