//! A number for each cell, with a bit for each of its sides. Neighbours give each wall twice, which
//! tells both that a grid is of this kind and which bit is which.

use super::{
    ends::Ends,
    line::Line,
    sides::{self, SIDES},
    stated::Stated,
    symbols::Symbols,
};
use crate::{
    Error, Result,
    read::marked::{MarkedMaze, Marks},
};

#[derive(Default)]
pub(super) struct WallBits {
    pub width: usize,
    /// Each is under 16.
    pub values: Vec<u8>,
    pub marks: Marks,
}

/// The bits of the north, east, south and west, and all of them if a bit is an opening.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Code([u8; 4], u8);

impl Code {
    const USUAL: Self = Self(SIDES, 0);
    /// What the two usual orders become in a grid that is written a column to a line.
    const BY_COLUMNS: [[u8; 4]; 2] = [[8, 4, 2, 1], [8, 2, 4, 1]];

    fn openings(self, value: u8) -> [bool; 4] {
        self.0.map(|bit| (value ^ self.1) & bit == 0)
    }

    /// For sides that the file has as names or in a list.
    pub fn of_names(self) -> String {
        let order = if self.0 == SIDES { "" } else { ", in the order in which neighbours agree" };
        format!("{}{order}", if self.1 == 0 { "walls" } else { "openings" })
    }

    pub fn in_words(self) -> String {
        let Self([north, east, south, west], flip) = self;
        format!("{} N {north}, E {east}, S {south}, W {west}", if flip == 0 { "walls" } else { "openings" })
    }
}

impl WallBits {
    /// If the symbols are such numbers, and some code makes them a maze.
    pub fn of(symbols: &Symbols) -> Option<(Self, Code)> {
        let value = |symbol| {
            let name = symbols.name(symbol);
            u8::from_str_radix(name, if name.len() == 1 { 16 } else { 10 }).ok().filter(|&value| value < 16)
        };
        let used = symbols.present.iter().try_fold(0, |all, &symbol| Some(all | value(symbol)?))?;
        if symbols.present.len() < 3 || used != 15 {
            return None;
        }
        let values = symbols.map(&symbols.table(|symbol| value(symbol).unwrap_or(0)));
        let bits = Self { width: symbols.width, values, ..Self::default() };
        let (code, is_maze) = bits.code();
        is_maze.then_some((bits, code))
    }

    /// The code under which most neighbours agree and the border is most nearly closed, and whether
    /// that leaves few faults.
    pub fn code(&self) -> (Code, bool) {
        let (width, area) = (self.width, self.values.len());
        let sample = (0..area).step_by((area / 512) | 1);
        let faults = |code: Code| {
            let (mut disputed, mut gaps, mut shut) = (0, 0, 0);
            for at in sample.clone() {
                let open = |at: usize| code.openings(self.values[at]);
                let ([north, east, south, west], x) = (open(at), at % width);
                disputed += usize::from(x > 0 && west != open(at - 1)[1]);
                disputed += usize::from(at >= width && north != open(at - width)[2]);
                let outer = [north && at < width, east && x + 1 == width, south && at + width >= area];
                gaps += outer.into_iter().chain([west && x == 0]).filter(|&is_gap| is_gap).count();
                shut += usize::from(!(north | east | south | west));
            }
            (disputed, 4 * gaps + shut)
        };
        let orders = (0..256).map(|nth| [0, 2, 4, 6].map(|shift| 1 << (nth >> shift & 3)));
        let orders = [SIDES].into_iter().chain(orders.filter(|bits| bits.iter().fold(0, |a, b| a | b) == 15));
        let codes = orders.flat_map(|bits| [Code(bits, 0), Code(bits, 15)]);
        let best = codes.min_by_key(|&code| faults(code)).unwrap_or(Code::USUAL);
        let (disputed, others) = faults(best);
        // Two doors, and a fault or four shut cells in every six.
        (best, 6 * (4 * disputed + others).saturating_sub(8) < 4 * sample.len())
    }

    /// `rows` are the lines of a text.
    pub fn read(mut self, code: Code, rows: &[(Line, usize)], notes: &[Line]) -> Result<(MarkedMaze, Ends)> {
        let (width, size) = (self.width, [self.values.len() / self.width, self.width]);
        let walls: [u8; 16] = std::array::from_fn(|value| {
            SIDES.iter().zip(code.openings(value as u8)).filter(|side| !side.1).map(|side| side.0).sum()
        });
        self.values.iter_mut().for_each(|value| *value = walls[usize::from(*value)]);
        let mut marked_maze = sides::maze(&self.values, width, |cell, cause| {
            let error = Error::unreadable(format!("cell {},{} {cause}", cell / width, cell % width));
            rows.get(cell / width).iter().fold(error, |error, row| error.on_line(row.0.number))
        })?;
        let (mut ends, mut stated) =
            (Ends { marks: self.marks, ..Ends::default() }, Stated::among(notes, size));
        if code == Code::USUAL && (stated.is_entry || !stated.is_labelled) {
            // The files of 42's course have this code, and give the entry and the exit as x,y.
            (stated.is_x_first, stated.is_labelled) = (stated.is_x_first.or(Some(true)), true);
        } else if stated.is_xy && Code::BY_COLUMNS.contains(&code.0) {
            stated.is_x_first = None;
        }
        stated.settle(&mut ends, size, |_| true, &marked_maze.clues.gaps);
        marked_maze.clues.marks = ends.marks.clone();
        Ok((marked_maze, ends))
    }
}
