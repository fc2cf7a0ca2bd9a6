//! Text with walls as lines: `+--+`, `o---o`, underscores and bars, or box-drawing characters.

use super::{
    blocks,
    body::Body,
    ends::Ends,
    line::is_box_drawing,
    micromouse::{add_contest_ends, is_contest},
    stated::Stated,
    symbols::Symbols,
    walls::custom,
};
use crate::{
    Error, Result,
    read::{
        Options,
        cells::{self, Plan},
        lattice::{Axis, Lattice, common_step, gcd},
        marked::{MarkedMaze, Marks},
        raster::Raster,
        source::{Kind, Reading},
    },
};

const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;
const POST: u8 = 16;
const UPRIGHT: u8 = UP | DOWN;
const LEVEL: u8 = LEFT | RIGHT;

/// The arms of U+2500 to U+257F, as hexadecimal digits.
const BOX_ARMS: &[u8; 128] = b"cc33cc33cc33aaaa666699995555bbbbbbbb77777777eeeeeeeeddddddddffff\
                               ffffffffffffcc33c3aaa666999555bbb777eeedddfffa65900041824182c3c3";

/// Whether the walls of a text are lines, and not blocks that happen to be `+` or to have a frame.
fn are_in(symbols: &Symbols, hand: Hand) -> bool {
    let Symbols { width, rows, grid, .. } = symbols;
    let total = |is_wanted: &dyn Fn(char) -> bool| {
        symbols.total(&symbols.having(|s| is_wanted(symbols.character(s))))
    };
    let has = |arms: u8| total(&|c| hand.arms(c) == arms) > 0;
    let is_boxed = has(POST) && !grid[..*width].windows(2).any(|two| two == b"++" || two == b"oo");
    let drawn = total(&|c| hand.arms(c) != 0);
    let inner = drawn.saturating_sub(2 * (width + rows.len()) - 4);
    let others = |is_wanted: &dyn Fn(char) -> bool| total(&|c| hand.arms(c) == 0 && is_wanted(c));
    let (blocks, solid) = (others(&|c| custom(c) > 0.0 || c == '0'), others(&|c| custom(c) > 2.0));
    (hand == Hand::Box || has(UPRIGHT) && (has(LEVEL) || has(POST)) || is_boxed && has(LEVEL))
        && drawn > 2 * solid
        && (solid == 0 && blocks <= 2 || 2 * inner > blocks)
}

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Box,
    /// The post, and any further characters for a level wall and an upright one.
    Posts([char; 3]),
    Underscores,
}

impl Hand {
    fn of(symbols: &Symbols) -> Self {
        let lacks = |symbol| symbols.count(symbol) == 0;
        let upright =
            b"I!:".iter().find(|&&sign| lacks(b'|') && symbols.count(sign) >= symbols.rows.len() / 2);
        let (level, upright) = (if lacks(b'-') { b'_' } else { b'-' }, *upright.unwrap_or(&b'|'));
        let posts = |post| Self::Posts([post, level, upright].map(char::from));
        match symbols.grid.trim_ascii_start().first() {
            _ if symbols.present.iter().any(|&symbol| is_box_drawing(symbols.character(symbol))) => Self::Box,
            Some(&post @ (b'o' | b'O' | b'+')) => posts(post),
            Some(&post @ (b'*' | b'#')) if symbols.grid.get(1) == Some(&b'-') && !lacks(b'|') => posts(post),
            _ if !lacks(b'_') && lacks(b'-') => Self::Underscores,
            _ => posts(b'+'),
        }
    }

    fn arms(self, character: char) -> u8 {
        match (self, character) {
            (Self::Box, _) if is_box_drawing(character) => {
                char::from(BOX_ARMS[character as usize - '─' as usize]).to_digit(16).unwrap_or(0) as u8
            }
            (Self::Box, _) => 0,
            (_, '|') => UPRIGHT,
            (Self::Underscores, '_') | (Self::Posts(_), '-' | '–' | '—' | '=') => LEVEL,
            (Self::Posts(own), _) => {
                own.iter().position(|&c| c == character).map_or(0, |nth| [POST, LEVEL, UPRIGHT][nth])
            }
            _ => 0,
        }
    }
}

/// The maze, if the text is drawn with strokes.
pub(super) fn read(symbols: &Symbols, body: &Body, options: &Options) -> Option<Result<Reading>> {
    let hand = Hand::of(symbols);
    are_in(symbols, hand).then(|| read_as(hand, symbols, body, options))
}

fn read_as(hand: Hand, symbols: &Symbols, body: &Body, options: &Options) -> Result<Reading> {
    let (width, shows_posts) = (symbols.width, matches!(hand, Hand::Posts(_)));
    let mut table = symbols.table(|symbol| hand.arms(symbols.character(symbol)));
    let mut arms = symbols.map(&table);
    // Any sign beside a dash is a post: people draw corners with dots, colons and quotes too.
    for at in symbols.places(if shows_posts { b".:'`*" } else { b"" }).into_iter().map(|at| at as usize) {
        if at % width > 0 && arms[at - 1] == LEVEL || (at + 1) % width > 0 && arms[at + 1] == LEVEL {
            (arms[at], table[usize::from(symbols.grid[at])]) = (POST, POST);
        }
    }
    let (strokes, open): (Vec<_>, Vec<_>) =
        symbols.present.iter().partition(|&&s| table[usize::from(s)] != 0);
    let cells = |arms: &[u8]| {
        let lattice = find_lattice(symbols, hand, arms)?;
        sample(symbols, hand, arms, &lattice).map(|blocks| (lattice, blocks))
    };
    let (lattice, blocks) = match cells(&arms) {
        Ok(found) => found,
        Err(error) => {
            // One line that is out of step is a slip. Several are a grid of blocks, drawn with strokes.
            let faulty = symbols.rows.iter().position(|row| Some(row.0.number) == error.line());
            faulty.inspect(|y| arms[y * width..][..width].fill(0));
            let is_even = symbols.rows.iter().filter(|row| row.1 < width).count() <= 2;
            if shows_posts && is_even && faulty.is_some() && cells(&arms).is_err() {
                return blocks::read(symbols, &strokes, &body.notes, options);
            }
            // A value that begins with a dash would pass for an option.
            let (dash, others): (String, String) =
                strokes.iter().map(|&s| symbols.character(s)).partition(|&c| c == '-');
            return Err(error.remedy_with("for a grid of blocks, pass {}", &[("walls", &(others + &dash))]));
        }
    };
    let margins = body.margins.and_then(|margins| lattice.in_cells(margins));
    // Micromouse text is data, in which a gap is never drawn for an end.
    let is_micromouse = matches!(hand, Hand::Posts(['o' | 'O', ..]));
    // An underscore is the floor of its own line, so that line lies above the wall.
    let lift = if hand == Hand::Underscores { width as u32 } else { 0 };
    let recover = |marks: &Marks, is_clear: bool| -> Result<MarkedMaze> {
        let marks = marks.each_ref().map(|marks| marks.iter().map(|at| at.saturating_sub(lift)).collect());
        let marks = lattice.cells_of(&marks, width);
        let mut read = cells::recover(Plan { blocks: &blocks, marks, shows_posts, margins })?;
        // A start that is away from its corner shows that the contest's rules do not hold.
        let corner = (read.maze.grid().rows() - 1) * read.maze.grid().cols();
        let is_mouse = is_micromouse && read.clues.marks[0].iter().all(|&start| start == corner);
        if is_clear && read.clues.gaps.is_empty() && (is_mouse || is_contest(&read.maze)) {
            add_contest_ends(&mut read);
        }
        Ok(read)
    };
    let has_ends = |read: &MarkedMaze| read.clues.has_ends(read.maze.grid(), &read.clues.marks);
    let mut ends =
        Ends::marked(symbols, &open, &body.notes, options, |marks| Ok(has_ends(&recover(marks, true)?)))?;
    check_is_one(symbols, &ends.marks)?;
    let mut read = recover(&ends.marks, !ends.is_unclear)?;
    if (0..2).any(|end| ends.marks[end].is_empty() && !read.clues.marks[end].is_empty()) {
        ends.words.push("a micromouse runs from the bottom left to the centre".into());
    }
    ends.marks = read.clues.marks.clone();
    // Positions may count characters, so they are only the last resort.
    let stated = Stated::among(&body.notes, [lattice.rows(), lattice.cols()]);
    if stated.is_end_first || !has_ends(&read) && read.shape.is_none() {
        stated.settle(&mut ends, |_| true, &read.clues.gaps);
        read.clues.marks = ends.marks.clone();
    }
    let read = if is_micromouse { read } else { read.with_usual_doors()? };
    Ok(ends.with(Kind::cells(read), "walls as lines".into()))
}

/// An error where a blank line parts two drawings, each with a start. A single maze may have islands too.
fn check_is_one(symbols: &Symbols, [starts, _]: &Marks) -> Result<()> {
    let [first, .., last] = starts[..] else { return Ok(()) };
    let follows_blank = |y: usize| symbols.is_parted(y) || symbols.rows[y - 1].1 == 0;
    let mut between = (first as usize / symbols.width + 1).max(2)..=last as usize / symbols.width;
    let second = between.find(|&y| symbols.rows[y].1 > 0 && follows_blank(y) && !follows_blank(y - 1));
    second.map_or(Ok(()), |y| Err(symbols.rows[y].0.second_maze()))
}

/// One block for each cell, wall and post.
fn sample(symbols: &Symbols, hand: Hand, arms: &[u8], lattice: &Lattice) -> Result<Raster> {
    let ([tall, wide], width, left) = (lattice.pitch, lattice.across.0.len(), lattice.across.0[0] as usize);
    let line = |y: usize| &arms[y * symbols.width + left..][..lattice.cols() * wide + 1];
    let mut walls = vec![false; lattice.down.0.len() * width];
    for (two_rows, y) in walls.chunks_mut(2 * width).zip((lattice.down.0[0] as usize..).step_by(tall)) {
        let (level, upright) = two_rows.split_at_mut(width);
        let mut is_partial = false;
        for (pair, cell) in level.chunks_exact_mut(2).zip(line(y).chunks_exact(wide)) {
            pair[0] = (cell[0] != 0) | (hand == Hand::Underscores);
            let between = if wide == 1 { cell[0] & RIGHT } else { cell[1] | cell[wide / 2] | cell[wide - 1] };
            pair[1] = between & LEVEL != 0;
            is_partial |= wide > 1 && (cell[1] == LEVEL) != (cell[wide - 1] == LEVEL);
        }
        level[width - 1] = line(y)[lattice.cols() * wide] != 0 || hand == Hand::Underscores;
        if is_partial {
            return Err(symbols.rows[y].0.fault("a wall on this line stops between two posts"));
        }
        let (below, arm) = match hand {
            _ if upright.is_empty() => break,
            Hand::Underscores => (tall..tall + 1, UPRIGHT),
            _ if tall == 1 => (0..1, DOWN),
            _ => (1..tall, UPRIGHT),
        };
        for line in below.map(|down| line(y + down)) {
            (0..=lattice.cols()).for_each(|col| upright[2 * col] |= line[col * wide] & arm != 0);
        }
    }
    Ok(Raster { width, height: lattice.down.0.len(), walls })
}

fn find_lattice(symbols: &Symbols, hand: Hand, arms: &[u8]) -> Result<Lattice> {
    let (width, fault) = (symbols.width, |y: usize, cause| Err(symbols.rows[y].0.fault(cause)));
    let (mut is_line, mut rows, mut origin, mut wide) = (vec![false; width], Vec::new(), None, 0);
    let stands = |arms: u8| (arms != 0) & (arms != LEVEL);
    for (y, line) in arms.chunks(width).enumerate() {
        if line.iter().zip(&is_line).fold(false, |is_new, (&at, &is_old)| is_new | (stands(at) & !is_old)) {
            for x in (0..width).filter(|&x| stands(line[x])) {
                (is_line[x], wide) = (true, gcd(wide, x.abs_diff(*origin.get_or_insert(x))));
            }
        }
        rows.extend(line.iter().fold(false, |lies, &at| lies | ((at != 0) & (at != UPRIGHT))).then_some(y));
        // Only box-drawing characters can hold a corner and a wall in one place.
        let is_tight =
            wide == 1 || hand != Hand::Underscores && common_step(&rows[rows.len().saturating_sub(2)..]) == 1;
        if is_tight && hand != Hand::Box {
            return fault(y, "the walls on this line do not line up with those above");
        }
    }
    let cols: Vec<_> = (0..width).filter(|&x| is_line[x]).collect();
    let ([top, .., bottom], [left, .., right]) = (&rows[..], &cols[..]) else {
        return Err(Error::unreadable("these lines do not enclose a cell"));
    };
    let mut tall = common_step(&rows);
    // Without posts, a corridor or a room shows little of its cells, which then have the usual size.
    if !matches!(hand, Hand::Posts(_)) && rows.len().min(cols.len()) <= 3 {
        let is_usual = hand == Hand::Box && wide.is_multiple_of(4) && tall.is_multiple_of(2);
        if is_usual || rows.len() <= 3 || wide == 2 {
            tall = if hand == Hand::Box && wide > 2 && tall.is_multiple_of(2) { 2 } else { 1 };
        }
        if (is_usual || cols.len() <= 3) && wide.is_multiple_of(2 * tall) {
            wide = 2 * tall;
        }
    }
    let stray = |y: &usize| arms[y * width..][..width].iter().any(|&arms| arms != 0);
    if let Some(y) = (0..*top).chain(bottom + 1..symbols.rows.len()).find(stray) {
        return fault(y, "this line is beyond the top or bottom wall; is the maze cut short?");
    }
    let axis = |from: usize, to: usize, step| Axis::through((from as isize..=to as isize).step_by(step));
    Ok(Lattice { down: axis(*top, *bottom, tall), across: axis(*left, *right, wide), pitch: [tall, wide] })
}
