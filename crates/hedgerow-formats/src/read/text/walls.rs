//! Which symbols of a grid are walls: each plausible set is tested as a maze, and one is taken only
//! if it is clearly the best.

use hedgerow::Position;

use super::{
    floor::{self, Floor},
    symbols::{Symbol, Symbols},
};
use crate::{
    Error, Result,
    read::{
        Options,
        raster::{Area, Raster},
    },
};

/// The points of `#` and its like, which are walls wherever they are found.
const SOLID: f32 = 3.5;
/// The points for a floor that is all in one piece, and again for an outer wall round corridors.
const TEST: f32 = 3.0;
/// The lead that makes a reading clearly the best. It must be greater if it has no path, and its rival has one.
const LEAD: [f32; 2] = [1.0, 2.5];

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
    /// Whether the ends are marked, with no way between them.
    is_blocked: bool,
}

/// The walls, which include the `strokes`. Where only the positions in `options` decided, the doubt that remains for other uses.
pub(super) fn choose(
    symbols: &Symbols,
    strokes: &[Symbol],
    options: &Options,
) -> Result<(Vec<Symbol>, Option<Error>)> {
    if let Some(named) = &options.walls {
        let codes: Option<Vec<_>> = named.split(',').map(|code| symbols.named(code)).collect();
        let walls =
            codes.unwrap_or_else(|| named.chars().filter_map(|c| symbols.named(&c.to_string())).collect());
        let absent = Error::unreadable("names no symbol that is in the grid").said_of("walls", named);
        return if walls.is_empty() { Err(absent) } else { Ok((walls, None)) };
    }
    let grid = Judge::new(symbols, options.marks.as_deref().unwrap_or(""));
    if symbols.width == 2 && grid.plain.len() > 3 {
        return Err(Error::unreadable("this is a list of pairs, such as edges or positions, and not a grid"));
    } else if !strokes.is_empty() {
        let solid = grid.plain.iter().filter(|&&s| grid.points(&[s]).0 == SOLID && symbols.count(s) > 1);
        return Ok((strokes.iter().chain(solid).copied().collect(), None));
    }
    let mut telling =
        grid.plain.iter().filter(|&&symbol| symbols.count(symbol) > 1 || grid.points(&[symbol]).0 > 0.0);
    if telling.nth(1).is_none()
        && grid
            .plain
            .first()
            .is_none_or(|&floor| grid.points(&[floor]).0 < 0.0 && grid.points(&grid.plain).1 <= 0.0)
    {
        return Ok((Vec::new(), None));
    }
    let proposals = grid.proposals();
    match &proposals[..] {
        [] => return Err(Error::unreadable("there is no maze in this text")),
        // Custom and structure agree, as they mostly do, and nothing can beat both.
        [first, ..]
            if grid.points(first).1 > 0.0 && (grid.is_enclosed_by(first) || grid.is_window(first)) =>
        {
            return grid.confirm(first);
        }
        _ => {}
    }
    let mut trials: Vec<Trial> = Vec::new();
    for walls in proposals {
        // Without custom or an outer wall, even a floor in one piece cannot catch up with a good first.
        let most = grid.points(&walls).1;
        let is_beaten =
            |first: &Trial| first.is_sound && !first.is_blocked && first.points >= most + TEST + LEAD[0];
        if most > 0.0 || grid.is_enclosed_by(&walls) || !trials.first().is_some_and(is_beaten) {
            trials.push(grid.test(walls));
        }
    }
    trials.sort_by(|a, b| b.points.total_cmp(&a.points));
    let best = &trials[0];
    let is_close =
        |rival: &&Trial| best.points - rival.points < LEAD[usize::from(best.is_blocked && !rival.is_blocked)];
    let close = trials.iter().filter(is_close).count();
    if best.is_sound && (close == 1 || grid.points(&best.walls).0 == SOLID) {
        return grid.confirm(&best.walls);
    } else if !trials.iter().any(|trial| trial.is_sound || grid.is_plain(&trial.walls)) {
        return Err(Error::unreadable("no symbols in this text make walls round a floor")
            .remedy_with("if it is a grid of blocks, pass {}", &[("walls", "CHARS")]));
    }
    let rivals = trials.iter().take(close.max(2));
    let doubt = grid.doubt(rivals.clone().map(|trial| trial.walls.clone()));
    let under = |at: Position| symbols.grid.chunks(symbols.width).nth(at.row as usize)?.get(at.col as usize);
    let given: Vec<_> = [options.start, options.end].into_iter().flatten().filter_map(under).collect();
    let mut left = rivals.filter(|trial| !given.iter().any(|symbol| trial.walls.contains(symbol)));
    match (left.next(), left.next()) {
        (Some(only), None) if given.len() == 2 && trials.len() > 1 && grid.is_plain(&only.walls) => {
            Ok((only.walls.clone(), Some(doubt)))
        }
        _ => Err(doubt),
    }
}

struct Judge<'a> {
    symbols: &'a Symbols<'a>,
    /// The symbols that are not marks by custom, the commonest first.
    plain: Vec<Symbol>,
    border: Vec<Symbol>,
    /// The symbols that the user has named as marks.
    marks: &'a str,
}

impl<'a> Judge<'a> {
    fn new(symbols: &'a Symbols, marks: &'a str) -> Self {
        let plain =
            symbols.present.iter().copied().filter(|&symbol| symbols.usual_mark(symbol).is_none()).collect();
        let outline = Raster { width: symbols.width, height: symbols.rows.len(), walls: Vec::new() };
        Self {
            symbols,
            plain,
            marks,
            border: outline.perimeter(&outline.whole()).iter().map(|&at| symbols.grid[at]).collect(),
        }
    }

    /// The least and the most that custom gives to any of these.
    fn points(&self, walls: &[Symbol]) -> (f32, f32) {
        // Stars are the floor between walls of any other customary symbol.
        let are_stars_floor = || {
            let commonest = self.plain.iter().take(2).map(|&symbol| custom(self.symbols.character(symbol)));
            commonest.filter(|&points| points >= 2.0).count() == 2 && self.plain[..2].contains(&b'*')
        };
        let each = walls.iter().map(|&wall| match self.symbols.character(wall) {
            '*' if are_stars_floor() => custom('0'),
            other => custom(other),
        });
        each.fold((SOLID, -SOLID), |(least, most), points| (least.min(points), most.max(points)))
    }

    fn floor(&self, walls: &[Symbol]) -> Vec<Symbol> {
        self.plain.iter().copied().filter(|symbol| !walls.contains(symbol)).collect()
    }

    fn total(&self, some: &[Symbol]) -> usize {
        some.iter().map(|&symbol| self.symbols.count(symbol)).sum()
    }

    fn as_option(&self, walls: &[Symbol]) -> String {
        let names: Vec<_> = walls.iter().map(|&wall| self.symbols.name(wall)).collect();
        names.join(if names.iter().any(|name| name.chars().nth(1).is_some()) { "," } else { "" })
    }

    fn doubt(&self, candidates: impl Iterator<Item = Vec<Symbol>>) -> Error {
        let mut names: Vec<_> = candidates.map(|walls| self.as_option(&walls)).collect();
        names.sort();
        Error::unreadable("it is not clear which symbols are the walls").remedy_with(
            &format!("pass {}", vec!["{}"; names.len()].join(" or ")),
            &names.iter().map(|name| ("walls", &name[..])).collect::<Vec<_>>(),
        )
    }

    /// These walls and any rarer ones beside them, or an error if another symbol may be a wall too.
    fn confirm(&self, walls: &[Symbol]) -> Result<(Vec<Symbol>, Option<Error>)> {
        let inner = |some: &[Symbol]| {
            self.total(some).saturating_sub(self.border.iter().filter(|at| some.contains(at)).count())
        };
        let least = (self.symbols.grid.len().saturating_sub(self.border.len()) / 6).max(inner(walls)).max(3);
        let mut common = self.floor(walls);
        common.retain(|&symbol| inner(&[symbol]) > least);
        let are_several = common.len() > 1;
        common.retain(|&symbol| {
            are_several
                && self.points(&[symbol]).0 > custom('.')
                && floor::trail(self.symbols, symbol).is_none()
        });
        let mut walls = walls.to_vec();
        let is_odd = |&symbol: &Symbol| {
            let points = self.points(&[symbol]).0;
            let may_be_mark = self.marks.contains(self.symbols.name(symbol))
                || self.symbols.count(symbol) == 1 && (points == 0.0 || !self.is_marked());
            points >= 0.0 && !may_be_mark && !common.contains(&symbol)
        };
        let odd: Vec<_> = self.floor(&walls).into_iter().skip(1).filter(is_odd).take(6).collect();
        for symbol in odd {
            let (is_customary, sign) = (self.points(&[symbol]).0 > 0.0, self.symbols.character(symbol));
            // Other letters, and dollars, are things to pick up.
            let is_like_wall = (is_customary || !sign.is_alphabetic() && sign != '$')
                && floor::is_like_wall(self.symbols, &walls, symbol);
            let is_sure = is_like_wall && is_customary || floor::is_post(self.symbols, &walls, symbol);
            if (is_sure || is_like_wall) && floor::trail(self.symbols, symbol).is_none() {
                if is_sure { &mut walls } else { &mut common }.push(symbol);
            }
        }
        if !common.is_empty() {
            return Err(
                self.doubt(common.iter().map(|&more| [&walls[..], &[more]].concat()).chain([walls.clone()]))
            );
        }
        // Some draw only the way, on a field of another symbol.
        if let (&[only], Some(&field)) = (&walls[..], self.floor(&walls).first())
            && self.total(&walls) > 5
            && !self.is_enclosed_by(&walls)
            && floor::trail(self.symbols, only) == Some(2)
        {
            return Err(self.doubt([vec![only], vec![field]].into_iter()));
        }
        Ok((walls, None))
    }

    fn is_marked(&self) -> bool {
        (0..2).all(|end| self.symbols.present.iter().any(|&mark| self.symbols.usual_mark(mark) == Some(end)))
    }

    /// The solid symbols, each of the two commonest, and those of the border; the most customary first.
    fn proposals(&self) -> Vec<Vec<Symbol>> {
        let (symbols, area) = (self.symbols, self.symbols.grid.len());
        let visible = || self.plain.iter().copied().filter(|&symbol| symbol != b' ');
        let is_solid = |&symbol: &Symbol| self.points(&[symbol]).0 == SOLID;
        let solid: Vec<_> = visible().filter(is_solid).collect();
        let is_on_border = |&symbol: &Symbol| {
            let count = self.border.iter().filter(|&&at| at == symbol).count();
            count > 2 && count * area >= symbols.count(symbol) * self.border.len()
        };
        let is_usable = |&symbol: &Symbol| {
            symbols.count(symbol) > 1 || self.points(&[symbol]).0 > 0.0 && symbols.count(b' ') == 0
        };
        let mut seeds: Vec<_> = visible().filter(is_usable).take(2).map(|symbol| vec![symbol]).collect();
        seeds.extend([visible().filter(is_on_border).collect(), solid.clone()]);
        let mut proposals = Vec::new();
        for mut walls in seeds.into_iter().filter(|seed| !seed.is_empty()) {
            // Customary walls stand beside others, unless they are the floor, a mark or a path that was drawn in.
            let others: &[u8] = if walls == b"1" || walls == b"0" {
                b""
            } else if symbols.count(b'#') > 0 {
                b"*"
            } else {
                b"*Xx"
            };
            for &other in solid
                .iter()
                .chain(others)
                .filter(|&&other| symbols.count(other) > usize::from(!self.is_marked()))
            {
                let floor = self.floor(&walls);
                if floor.get(1..).is_some_and(|rest| {
                    rest.contains(&other) || floor[0] == other && 4 * self.total(rest) > area
                }) && (is_solid(&other) || floor::trail(symbols, other).is_none())
                {
                    walls.push(other);
                }
            }
            walls.sort_unstable();
            proposals.extend((!proposals.contains(&walls)).then_some(walls));
        }
        proposals.sort_by(|a, b| self.points(b).0.total_cmp(&self.points(a).0));
        proposals
    }

    /// Whether the border is wall, but for a few narrow gaps.
    fn is_enclosed_by(&self, walls: &[Symbol]) -> bool {
        let mut gaps = self.border.split(|symbol| walls.contains(symbol)).filter(|gap| !gap.is_empty());
        5 * gaps.clone().map(<[_]>::len).sum::<usize>() <= self.border.len() && gaps.nth(4).is_none()
    }

    /// Whether there is a post at every other place round the border, and no cell is filled in.
    fn is_window(&self, walls: &[Symbol]) -> bool {
        let Symbols { width, rows, grid, .. } = self.symbols;
        let mut cells = grid.chunks(*width).skip(1).step_by(2).flat_map(|row| row.iter().skip(1).step_by(2));
        width * rows.len() % 2 == 1
            && self.border.iter().step_by(2).all(|post| walls.contains(post))
            && !cells.any(|cell| walls.contains(cell))
    }

    /// Whether one symbol makes nearly all the floor. A grid of codes for walls has many.
    fn is_plain(&self, walls: &[Symbol]) -> bool {
        4 * self.total(self.floor(walls).get(1..).unwrap_or_default()) <= self.symbols.grid.len()
    }

    fn test(&self, walls: Vec<Symbol>) -> Trial {
        let (symbols, Floor { pieces, .. }) = (self.symbols, Floor::of(self.symbols, &walls));
        let open = symbols.grid.len() - self.total(&walls);
        let largest = pieces.iter().map(|piece| piece.size).max().unwrap_or(0);
        let in_corridors = pieces.iter().map(|piece| piece.size).filter(|size| 8 * size > open).sum();
        let is_shut_in = pieces.iter().any(|piece| piece.ends > 0 && piece.size == 1);
        let share = |blocks: usize| blocks as f32 / open.max(1) as f32;
        let (least, most) = self.points(&walls);
        // A field with a few obstacles has one symbol all round it too.
        let is_closed = self.border.iter().all(|symbol| walls.contains(symbol));
        let encloses = self.is_enclosed_by(&walls)
            && 4 * open > symbols.grid.len() - if is_closed { self.border.len() } else { 0 };
        let tested = match encloses {
            true => most + TEST * (share(largest) + share(in_corridors)),
            false if least > 0.0 && has_margin(&symbols.raster(&walls)) => least + TEST + 2.0,
            false => least + TEST * share(largest),
        };
        let floor = self.floor(&walls).first().map_or(-SOLID, |&floor| self.points(&[floor]).0);
        let is_customary = least > floor && (least > 0.0 || floor < 0.0 && share(largest) > 0.75);
        Trial {
            points: tested - if is_shut_in && least < SOLID { 2.0 } else { 0.0 },
            is_sound: least == SOLID || encloses || is_customary && self.is_plain(&walls),
            is_blocked: self.is_marked() && pieces.iter().all(|piece| piece.ends != 3),
            walls,
        }
    }
}

/// Whether there is an outer wall, with floor all round it.
fn has_margin(raster: &Raster) -> bool {
    let span = |has_wall: Vec<bool>| {
        has_wall.iter().position(|&has| has).unwrap_or(0)
            ..has_wall.iter().rposition(|&has| has).map_or(0, |last| last + 1)
    };
    let rows = span(raster.rows().map(|row| row.contains(&true)).collect());
    let cols = span((0..raster.width).map(|x| rows.clone().any(|y| raster.is_wall(y, x))).collect());
    let area = Area { rows, cols };
    area.rows.len().min(area.cols.len()) >= 5
        && area != raster.whole()
        && raster.perimeter(&area).iter().filter(|&&at| !raster.walls[at]).count() <= 2
}
