//! Text with walls as lines: `+--+`, `o---o`, underscores and bars, or box-drawing characters.

use super::{
    body::Body,
    cells::{self, Plan},
    course::{Course, Marks},
    lattice::{Axis, Lattice, common_step, gcd},
    micromouse, on_line,
    raster::Raster,
    text::mark,
    unreadable,
};
use crate::Result;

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

fn is_box(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

/// Whether the walls of a text are lines, not blocks.
pub(super) fn has_lines(body: &Body) -> bool {
    let count = |wanted: fn(char) -> bool| -> usize {
        body.lines.iter().map(|line| line.text.chars().filter(|&c| wanted(c)).count()).sum()
    };
    let has_posts = body.lines[0].text.contains("o-") || body.lines[0].text.contains("o  ");
    let drawn =
        count(|c| is_box(c) || c == '|' || c == '+') + if has_posts { count(|c| c == 'o') } else { 0 };
    drawn > count(|c| matches!(c, '#' | '█' | '@'))
        && 2 * drawn > count(|c| matches!(c, '*' | 'X' | '0' | '1'))
}

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Box,
    Posts(char),
    Underscores,
}

impl Hand {
    fn of(body: &Body) -> Self {
        let has = |wanted: fn(char) -> bool| body.lines.iter().any(|line| line.text.contains(wanted));
        match body.lines[0].text.trim_start().chars().next() {
            _ if has(is_box) => Self::Box,
            Some(post @ ('o' | 'O')) => Self::Posts(post),
            _ if has(|c| c == '_') && !has(|c| c == '-') => Self::Underscores,
            _ => Self::Posts('+'),
        }
    }

    fn arms(self, character: char) -> u8 {
        match (self, character) {
            (Self::Box, _) if is_box(character) => {
                char::from(BOX_ARMS[character as usize - '─' as usize]).to_digit(16).unwrap_or(0) as u8
            }
            (Self::Box, _) => 0,
            (_, '|') => UPRIGHT,
            (Self::Underscores, '_') | (Self::Posts(_), '-' | '–' | '—' | '=') => LEVEL,
            (Self::Posts(post), _) if character == post => POST,
            _ => 0,
        }
    }
}

pub(super) fn read(body: &Body) -> Result<Course> {
    let hand = Hand::of(body);
    let width = body.lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(0);
    let (mut arms, mut marks) = (vec![0; width * body.lines.len()], Marks::default());
    for (y, line) in body.lines.iter().enumerate() {
        for (at, character) in (y * width..).zip(line.text.chars()) {
            arms[at] = hand.arms(character);
            if let Some(end) = mark(character) {
                // An underscore is the floor of its own line, so that line lies above the wall.
                marks[end].push(if hand == Hand::Underscores { at.saturating_sub(width) } else { at } as u32);
            }
        }
    }
    // Any sign beside a dash is a post: people draw corners with dots, colons and quotes too.
    for (row, line) in
        arms.chunks_mut(width.max(1)).zip(&body.lines).filter(|_| matches!(hand, Hand::Posts(_)))
    {
        for (x, _) in line.text.chars().enumerate().filter(|(_, c)| ".:'`*".contains(*c)) {
            if [x.wrapping_sub(1), x + 1].iter().any(|&beside| row.get(beside) == Some(&LEVEL)) {
                row[x] = POST;
            }
        }
    }
    let lattice = find_lattice(body, hand, &arms, width)?;
    let [tall, wide] = lattice.pitch;
    let (down, across) = (&lattice.down.0, &lattice.across.0);
    let arms_at = |y: usize, x: usize| arms[y * width + x];
    let is_partial = |y: usize, x: usize| (arms_at(y, x + 1) == LEVEL) != (arms_at(y, x + wide - 1) == LEVEL);
    let lefts = || across.iter().step_by(2).take(lattice.cols()).map(|&x| x as usize);
    if let Some(&y) =
        down.iter().step_by(2).find(|&&y| wide > 1 && lefts().any(|x| is_partial(y as usize, x)))
    {
        return Err(on_line(body.lines[y as usize].number, "a wall on this line stops between two posts"));
    }
    let blocks = Raster::from_fn(down.len(), across.len(), |row, col| {
        let (y, x) = (down[row & !1] as usize, across[col & !1] as usize);
        match (row % 2, col % 2) {
            (0, 0) => arms_at(y, x) != 0 || hand == Hand::Underscores,
            (0, _) if wide == 1 => arms_at(y, x) & RIGHT != 0,
            (0, _) => (x + 1..x + wide).any(|x| arms_at(y, x) & LEVEL != 0),
            (_, 0) if hand == Hand::Underscores => arms_at(y + tall, x) & UPRIGHT != 0,
            (_, 0) if tall == 1 => arms_at(y, x) & DOWN != 0,
            (_, 0) => (y + 1..y + tall).any(|y| arms_at(y, x) & UPRIGHT != 0),
            _ => false,
        }
    });
    let margins = body.margins.and_then(|margins| lattice.in_cells(margins));
    let (marks, shows_posts) = (lattice.cells_of(&marks, width), matches!(hand, Hand::Posts(_)));
    let mut course = cells::recover(Plan { blocks, marks, shows_posts, margins })?;
    if course.clues.gaps.is_empty()
        && (matches!(hand, Hand::Posts('o' | 'O')) || micromouse::is_contest(&course.maze))
    {
        micromouse::add_contest_ends(&mut course);
    }
    // Micromouse text is data, in which a gap is never drawn for an end.
    if matches!(hand, Hand::Posts('o' | 'O')) { Ok(course) } else { course.with_usual_doors() }
}

fn find_lattice(body: &Body, hand: Hand, arms: &[u8], width: usize) -> Result<Lattice> {
    let (mut is_line, mut rows, mut origin, mut wide) = (vec![false; width], Vec::new(), None, 0);
    for (y, line) in arms.chunks(width.max(1)).enumerate() {
        for x in (0..width).filter(|&x| line[x] != 0 && line[x] != LEVEL) {
            if !std::mem::replace(&mut is_line[x], true) {
                wide = gcd(wide, x.abs_diff(*origin.get_or_insert(x)));
            }
        }
        rows.extend(line.iter().any(|&arms| arms != 0 && arms != UPRIGHT).then_some(y));
        // Only box-drawing characters can hold a corner and a wall in one place.
        let least = if hand == Hand::Box { 1 } else { 2 };
        if (1..least).contains(&wide)
            || hand != Hand::Underscores
                && (1..least).contains(&common_step(&rows[rows.len().saturating_sub(2)..]))
        {
            return Err(on_line(
                body.lines[y].number,
                "the walls on this line do not line up with those above",
            ));
        }
    }
    let cols: Vec<_> = (0..width).filter(|&x| is_line[x]).collect();
    let ([top, .., bottom], [left, .., right]) = (&rows[..], &cols[..]) else {
        return Err(unreadable(
            "these lines do not enclose a cell; for a grid of blocks, pass --walls CHARS",
        ));
    };
    let mut tall = common_step(&rows);
    // Without posts, a corridor or a room shows little of its cells, which then have the usual size.
    if !matches!(hand, Hand::Posts(_)) && (rows.len() <= 3 || wide == 2 && cols.len() <= 3) {
        tall = if hand == Hand::Box && wide > 2 && tall.is_multiple_of(2) { 2 } else { 1 };
    }
    if !matches!(hand, Hand::Posts(_)) && cols.len() <= 3 && wide.is_multiple_of(2 * tall) {
        wide = 2 * tall;
    }
    let stray = |y: &usize| arms[y * width..][..width].iter().any(|&arms| arms != 0);
    if let Some(y) = (0..*top).chain(bottom + 1..body.lines.len()).find(stray) {
        return Err(on_line(
            body.lines[y].number,
            "this line is beyond the top or bottom wall; is the maze cut short?",
        ));
    }
    if hand != Hand::Box && hand != Hand::Underscores && tall == 1 {
        return Err(unreadable("the rows of walls in this text are not evenly spaced"));
    }
    let axis = |from: usize, to: usize, step| Axis::through((from as isize..=to as isize).step_by(step));
    Ok(Lattice { down: axis(*top, *bottom, tall), across: axis(*left, *right, wide), pitch: [tall, wide] })
}
