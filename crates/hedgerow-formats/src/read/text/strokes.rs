//! Text with walls as lines: `+--+`, `o---o`, underscores and bars, or box-drawing characters.

use super::{
    ends::{self, Ends},
    line::{Line, is_box_drawing},
    micromouse::{add_contest_ends, is_contest},
    stated::Stated,
    symbols::{Symbol, Symbols},
    walls::custom,
};
use crate::{
    Error, Result,
    read::{
        cells::{self, Plan},
        lattice::{Axis, Lattice, common_step, gcd},
        marked::{MarkedMaze, Marks},
        raster::Raster,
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

pub(super) enum Drawn {
    Cells(Box<MarkedMaze>, Ends),
    /// With the strokes, if it has them and they make no cells.
    Blocks(Vec<Symbol>),
}

/// Whether the walls of a text are lines, and not blocks that happen to be `+` or to have a frame.
fn are_in(symbols: &Symbols, hand: Hand) -> bool {
    let Symbols { width, rows, grid, .. } = symbols;
    let has = |arms: u8| symbols.total(|c| hand.arms(c) == arms) > 0;
    let is_boxed = has(POST) && !grid[..*width].windows(2).any(|two| two == b"++" || two == b"oo");
    let drawn = symbols.total(|c| hand.arms(c) != 0);
    let inner = drawn.saturating_sub(2 * (width + rows.len()) - 4);
    let others = |is_wanted: &dyn Fn(char) -> bool| symbols.total(|c| hand.arms(c) == 0 && is_wanted(c));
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
        let posts = |post| {
            let upright =
                b"I!:".iter().find(|&&sign| lacks(b'|') && symbols.count(sign) >= symbols.rows.len() / 2);
            Self::Posts(
                [post, if lacks(b'-') { b'_' } else { b'-' }, *upright.unwrap_or(&b'|')].map(char::from),
            )
        };
        match symbols.grid.trim_ascii_start().first() {
            _ if symbols.total(is_box_drawing) > 0 => Self::Box,
            Some(&post @ (b'o' | b'O' | b'+')) => posts(post),
            Some(&post @ (b'*' | b'#')) if symbols.grid.get(1) == Some(&b'-') && !lacks(b'|') => posts(post),
            _ if !lacks(b'_') && lacks(b'-') => Self::Underscores,
            _ => posts(b'+'),
        }
    }

    /// Micromouse text is data, in which a gap is never drawn for an end.
    fn is_micromouse(self) -> bool {
        matches!(self, Self::Posts(['o' | 'O', ..]))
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

pub(super) fn read(
    symbols: &Symbols,
    margins: Option<[usize; 4]>,
    notes: &[Line],
    named: Option<&str>,
) -> Result<Drawn> {
    let (hand, width) = (Hand::of(symbols), symbols.width);
    if !are_in(symbols, hand) {
        return Ok(Drawn::Blocks(Vec::new()));
    }
    let mut table = symbols.table(|symbol| hand.arms(symbols.character(symbol)));
    let mut arms = symbols.map(&table);
    // Any sign beside a dash is a post: people draw corners with dots, colons and quotes too.
    let signs: Vec<_> = b".:'`*"
        .iter()
        .copied()
        .filter(|&sign| matches!(hand, Hand::Posts(_)) && symbols.count(sign) > 0)
        .collect();
    for at in symbols.places(&signs).into_iter().map(|at| at as usize) {
        if at % width > 0 && arms[at - 1] == LEVEL || (at + 1) % width > 0 && arms[at + 1] == LEVEL {
            (arms[at], table[usize::from(symbols.grid[at])]) = (POST, POST);
        }
    }
    let (strokes, open): (Vec<_>, Vec<_>) =
        symbols.present.iter().partition(|&&symbol| table[usize::from(symbol)] != 0);
    let shows_posts = matches!(hand, Hand::Posts(_));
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
                return Ok(Drawn::Blocks(strokes));
            }
            // A value that begins with a dash would pass for an option.
            let (dash, others): (String, String) =
                strokes.iter().map(|&stroke| symbols.character(stroke)).partition(|&c| c == '-');
            return Err(error.remedy_with("for a grid of blocks, pass {}", &[("walls", &(others + &dash))]));
        }
    };
    let margins = margins.and_then(|margins| lattice.in_cells(margins));
    // An underscore is the floor of its own line, so that line lies above the wall.
    let lift = if hand == Hand::Underscores { width as u32 } else { 0 };
    let recover = |blocks: Raster, marks: &Marks| -> Result<MarkedMaze> {
        let marks = marks.each_ref().map(|marks| marks.iter().map(|at| at.saturating_sub(lift)).collect());
        let mut marked_maze =
            cells::recover(Plan { blocks, marks: lattice.cells_of(&marks, width), shows_posts, margins })?;
        // A start that is away from its corner shows that the contest's rules do not hold.
        let corner = (marked_maze.maze.grid().rows() - 1) * marked_maze.maze.grid().cols();
        let is_mouse =
            hand.is_micromouse() && marked_maze.clues.marks[0].iter().all(|&start| start == corner);
        if marked_maze.clues.gaps.is_empty() && (is_mouse || is_contest(&marked_maze.maze)) {
            add_contest_ends(&mut marked_maze);
        }
        Ok(marked_maze)
    };
    let mut ends = ends::marked(symbols, &open, named, |marks| {
        recover(blocks.clone(), marks)
            .map(|MarkedMaze { maze, clues, .. }| clues.has_ends(maze.grid(), &clues.marks))
    })?;
    let mut marked_maze = recover(blocks, &ends.marks)?;
    // Positions may count characters, so they are only the last resort.
    let (grid, clues) = (marked_maze.maze.grid(), &mut marked_maze.clues);
    if !clues.has_ends(grid, &clues.marks) && marked_maze.shape.is_none() {
        let size = [grid.rows() as usize, grid.cols() as usize];
        ends.marks = clues.marks.clone();
        Stated::among(notes, size).settle(&mut ends, size, |_| true, &clues.gaps);
        clues.marks = ends.marks.clone();
    }
    let marked_maze = if hand.is_micromouse() { marked_maze } else { marked_maze.with_usual_doors()? };
    Ok(Drawn::Cells(marked_maze.into(), ends))
}

/// One block for each cell, wall and post.
fn sample(symbols: &Symbols, hand: Hand, arms: &[u8], lattice: &Lattice) -> Result<Raster> {
    let ([tall, wide], width, left) = (lattice.pitch, lattice.across.0.len(), lattice.across.0[0] as usize);
    let line = |y: usize| &arms[y * symbols.width + left..][..lattice.cols() * wide + 1];
    let mut walls = vec![false; lattice.down.0.len() * width];
    for (two_rows, y) in
        walls.chunks_mut(2 * width).zip(lattice.down.0.iter().step_by(2).map(|&y| y as usize))
    {
        let (level, upright) = two_rows.split_at_mut(width);
        let mut is_partial = false;
        for (pair, cell) in level.chunks_exact_mut(2).zip(line(y).chunks_exact(wide)) {
            pair[0] = (cell[0] != 0) | (hand == Hand::Underscores);
            pair[1] = if wide == 1 {
                cell[0] & RIGHT != 0
            } else {
                (cell[1] | cell[wide / 2] | cell[wide - 1]) & LEVEL != 0
            };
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
        if line
            .iter()
            .zip(&is_line)
            .fold(false, |is_new, (&arms, &is_line)| is_new | (stands(arms) & !is_line))
        {
            for x in (0..width).filter(|&x| stands(line[x])) {
                (is_line[x], wide) = (true, gcd(wide, x.abs_diff(*origin.get_or_insert(x))));
            }
        }
        rows.extend(
            line.iter().fold(false, |lies, &arms| lies | ((arms != 0) & (arms != UPRIGHT))).then_some(y),
        );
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
