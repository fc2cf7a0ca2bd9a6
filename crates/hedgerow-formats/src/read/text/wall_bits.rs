//! A hexadecimal digit or a number for each cell, with a bit for each of its sides. Neighbours give
//! each wall twice, which tells both that a grid is of this kind and which bit is which.

use hedgerow::Position;

use super::{
    ends::{Ends, Stated},
    symbols::Symbols,
};
use crate::{
    Result,
    read::{
        marked::MarkedMaze,
        sides::{Entry, assemble},
    },
};

/// The bits of the north, east, south and west, and all of them if a bit is an opening.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Code([u8; 4], u8);

impl Code {
    const USUAL: Self = Self([1, 2, 4, 8], 0);

    /// The code under which nearly all neighbours agree and the border is nearly closed, if there is one.
    pub fn of(symbols: &Symbols) -> Option<Self> {
        let values: Vec<_> =
            symbols.present.iter().map(|&symbol| value(symbols.name(symbol))).collect::<Option<_>>()?;
        if values.len() < 3 || values.iter().fold(0, |all, value| all | value) != 15 {
            return None;
        }
        let (table, width) =
            (symbols.table(|symbol| value(symbols.name(symbol)).unwrap_or(0)), symbols.width);
        let (area, step) = (symbols.grid.len(), (symbols.grid.len() / 512) | 1);
        let faults = |code: Self| {
            let open = |at: usize| code.openings(table[usize::from(symbols.grid[at])]);
            let of_cell = |at: usize| {
                let [north, east, south, west] = open(at);
                let beyond =
                    [(at % width + 1 < width) && open(at + 1)[3], at + width < area && open(at + width)[0]];
                let is_shut = usize::from(!(north | east | south | west));
                [east != beyond[0], south != beyond[1], north && at < width, west && at.is_multiple_of(width)]
                    .map(usize::from)
                    .iter()
                    .sum::<usize>()
                    * 4
                    + is_shut
            };
            (0..area).step_by(step).map(of_cell).sum::<usize>()
        };
        let orders = (0..256)
            .map(|nth| [0, 2, 4, 6].map(|shift| 1 << (nth >> shift & 3)))
            .filter(|bits| bits.iter().fold(0, |all, bit| all | bit) == 15);
        let best = [Self::USUAL]
            .into_iter()
            .chain(orders.flat_map(|bits| [Self(bits, 0), Self(bits, 15)]))
            .min_by_key(|&code| faults(code))?;
        // Two doors, and a fault or four shut cells in every six.
        (6 * faults(best).saturating_sub(8) < 4 * area.div_ceil(step)).then_some(best)
    }

    fn openings(self, value: u8) -> [bool; 4] {
        self.0.map(|bit| (value ^ self.1) & bit == 0)
    }

    pub fn read(self, symbols: &Symbols, mut stated: Option<Stated>) -> Result<(MarkedMaze, Ends)> {
        let table = symbols.table(|symbol| self.openings(value(symbols.name(symbol)).unwrap_or(0)));
        let rows = symbols.grid.chunks(symbols.width).zip(&symbols.rows).zip(0..);
        let entries = rows.flat_map(|((row, (line, _)), y)| {
            row.iter().zip(0..).map(move |(&symbol, x)| {
                let [north, east, south, west] = table[usize::from(symbol)];
                Entry {
                    line: Some(line.number),
                    position: Position::new(y, x),
                    is_open: [west, north, south, east],
                }
            })
        });
        let mut marked_maze = assemble(entries, |at| at.to_string())?;
        // The files of 42's course have this code, and give the entry and the exit as x,y.
        if let Some(stated) =
            stated.as_mut().filter(|said| self == Self::USUAL && (said.is_entry || !said.is_labelled))
        {
            (stated.is_x_first, stated.is_labelled) = (stated.is_x_first.or(Some(true)), true);
        }
        let ends = Stated::mark(stated, &mut marked_maze);
        Ok((marked_maze, ends))
    }

    pub fn in_words(self) -> String {
        let Self([north, east, south, west], flip) = self;
        format!(
            "a number a cell, with {} N {north}, E {east}, S {south}, W {west}",
            if flip == 0 { "walls" } else { "openings" }
        )
    }
}

fn value(name: &str) -> Option<u8> {
    u8::from_str_radix(name, if name.len() == 1 { 16 } else { 10 }).ok().filter(|&value| value < 16)
}
