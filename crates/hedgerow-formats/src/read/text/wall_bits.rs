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
    read::{
        marked::Marks,
        source::{Kind, Reading},
    },
};

pub(super) struct WallBits {
    pub width: usize,
    /// Each is under 16.
    pub values: Vec<u8>,
    pub marks: Marks,
}

/// The bits of the north, east, south and west, and all of them if a bit is an opening.
#[derive(Clone, Copy, PartialEq)]
struct Code([u8; 4], u8);

impl Code {
    const USUAL: Self = Self(SIDES, 0);
    /// What the two usual orders become in a grid that is written a column to a line.
    const BY_COLUMNS: [[u8; 4]; 2] = [[8, 4, 2, 1], [8, 2, 4, 1]];

    fn openings(self, value: u8) -> [bool; 4] {
        self.0.map(|bit| (value ^ self.1) & bit == 0)
    }

    fn meaning(self) -> &'static str {
        if self.1 == 0 { "walls" } else { "openings" }
    }
}

/// The maze, if the symbols are such numbers and some code makes them one.
pub(super) fn read(symbols: &Symbols, notes: &[Line]) -> Option<Result<Reading>> {
    if let Some(bits) = WallBits::of_two_tables(symbols) {
        return Some(bits.read(
            Code::USUAL,
            "a table of right walls, then one of lower walls".into(),
            &[],
            notes,
        ));
    }
    let bits = WallBits::of_flags(symbols).or_else(|| WallBits::of_numbers(symbols))?;
    let (code @ Code([north, east, south, west], _), [disputed, others, tested]) = bits.code();
    let is_maze = match bits.width == symbols.width {
        // Two doors, and a fault or four shut cells in every six.
        true => 6 * (4 * disputed + others).saturating_sub(8) < 4 * tested,
        // Blocks are flags too, so here there is room for the doors alone.
        false => disputed == 0 && others <= 8 && !bits.values.contains(&(15 ^ code.1)),
    };
    let how = format!("a number a cell, with {} N {north}, E {east}, S {south}, W {west}", code.meaning());
    is_maze.then(|| bits.read(code, how, &symbols.rows, notes))
}

impl WallBits {
    fn of_numbers(symbols: &Symbols) -> Option<Self> {
        let is_binary =
            symbols.present.iter().all(|&symbol| symbols.name(symbol).trim_matches(['0', '1']).is_empty());
        let value = |symbol: u8| {
            let radix = if is_binary { 2 } else { [16, 10][usize::from(symbol / 128)] };
            u8::from_str_radix(symbols.name(symbol), radix).ok().filter(|&value| value < 16)
        };
        let used = symbols.present.iter().try_fold(0, |all, &symbol| Some(all | value(symbol)?))?;
        let table =
            (symbols.present.len() > 2 && used == 15).then(|| symbols.table(|s| value(s).unwrap_or(0)))?;
        Some(Self { width: symbols.width, values: symbols.map(&table), marks: Marks::default() })
    }

    /// Four flags a cell, with nothing to part one cell from the next. Fewer than nine cells may agree by chance.
    fn of_flags(symbols @ Symbols { width, grid, .. }: &Symbols) -> Option<Self> {
        let number = |flags: &[u8; 4]| flags.iter().fold(0, |bits, flag| 2 * bits + (flag & 1));
        let are_flags =
            symbols.total(b"01") == grid.len() && width % 4 == 0 && *width > 4 && grid.len() >= 36;
        are_flags.then(|| Self {
            width: width / 4,
            values: grid.as_chunks().0.iter().map(number).collect(),
            marks: Marks::default(),
        })
    }

    /// Two tables of 0 and 1, for the right and the lower walls. Unlike two mazes, they are closed on just that side.
    fn of_two_tables(symbols @ Symbols { width, rows, grid, .. }: &Symbols) -> Option<Self> {
        let (right, lower) = grid.split_at(grid.len() / 2);
        let is_open = |row: &[u8]| row.iter().filter(|&&bit| bit == b'0').count() > 1;
        let is_two =
            symbols.total(b"01") == grid.len() && rows.len() % 2 == 0 && symbols.is_parted(rows.len() / 2);
        let is_closed = || {
            right.chunks(*width).all(|row| row.ends_with(b"1"))
                && !lower[lower.len() - width..].contains(&b'0')
        };
        let sides = |at: usize| {
            let north = at.checked_sub(*width).map_or(b'1', |above| lower[above]);
            sides::walls(
                [north, right[at], lower[at], right[at.wrapping_sub(1).min(right.len() - 1)]]
                    .map(|bit| bit == b'1'),
            )
        };
        (is_two && is_closed() && is_open(&right[right.len() - width..])).then(|| Self {
            width: *width,
            values: (0..right.len()).map(sides).collect(),
            marks: Marks::default(),
        })
    }

    /// The maze, for sides that the file has as names or in a list.
    pub fn read_named(self, notes: &[Line]) -> Result<Reading> {
        let (code, _) = self.code();
        let order = if code.0 == SIDES { "" } else { ", in the order in which neighbours agree" };
        self.read(code, format!("the sides of each cell, as {}{order}", code.meaning()), &[], notes)
    }

    /// The code under which most neighbours agree and the border is most nearly closed. With it come the
    /// disputed walls, the weight of gaps and shut cells, and the number of cells that were tested.
    fn code(&self) -> (Code, [usize; 3]) {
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
        (best, [disputed, others, sample.len()])
    }

    /// `rows` are the lines of a text.
    fn read(self, code: Code, how: String, rows: &[(Line, usize)], notes: &[Line]) -> Result<Reading> {
        let Self { width, mut values, marks } = self;
        let walls: [u8; 16] =
            std::array::from_fn(|value| sides::walls(code.openings(value as u8).map(|open| !open)));
        values.iter_mut().for_each(|value| *value = walls[usize::from(*value)]);
        let read = sides::maze(&values, width, |cell, cause| {
            let error = Error::unreadable(format!("cell {},{} {cause}", cell / width, cell % width));
            rows.get(cell / width).iter().fold(error, |error, row| error.on_line(row.0.number))
        })?;
        let mut stated = Stated::among(notes, [values.len() / width, width]);
        if code == Code::USUAL && (stated.is_entry || !stated.is_labelled) {
            // The files of 42's course have this code, and give the entry and the exit as x,y.
            (stated.is_x_first, stated.is_labelled) = (stated.is_x_first.or(Some(true)), true);
        } else if stated.is_xy && Code::BY_COLUMNS.contains(&code.0) {
            stated.is_x_first = None;
        }
        let mut ends = Ends { marks, ..Ends::default() };
        stated.settle(&mut ends, |_| true, &read.clues.gaps);
        Ok(ends.with(Kind::cells(read), how))
    }
}
