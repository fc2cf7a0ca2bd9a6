//! A colour for some cells: a heat map, a search, or the picture that a solution draws.

use hedgerow::{Cell, Maze, UNREACHABLE};

use crate::{Colour, Palette};

const HEAT_SHADES: u8 = 96;

/// A colour for some cells.
#[derive(Clone)]
pub struct Tints {
    /// A place in `colours`, or past their end for none.
    pub of_cell: Vec<u8>,
    pub colours: Vec<Colour>,
}

impl Tints {
    pub const NONE: u8 = u8::MAX;

    /// Where the solution draws a picture, it fills its cells there, and is a line only on its way between.
    pub fn with_picture(under: Option<Self>, maze: &Maze, path: &[Cell], palette: &Palette) -> Option<Self> {
        let Some(picture) = maze.parts().picture.as_ref().filter(|_| !path.is_empty()) else { return under };
        let mut tints =
            under.unwrap_or(Self { of_cell: vec![Self::NONE; picture.len()], colours: Vec::new() });
        for &cell in path.iter().filter(|&&cell| picture.get(cell as usize)) {
            tints.of_cell[cell as usize] = tints.colours.len() as u8;
        }
        tints.colours.push(palette.path);
        Some(tints)
    }

    pub(super) fn heat(maze: &Maze, palette: &Palette) -> Self {
        let distances = maze.distances(maze.start().unwrap_or_default());
        let farthest = distances.iter().filter(|&&far| far != UNREACHABLE).max().map_or(1, |&far| far.max(1));
        let shade = |&far: &u32| match far {
            UNREACHABLE => Self::NONE,
            _ => (u64::from(far) * u64::from(HEAT_SHADES - 1) / u64::from(farthest)) as u8,
        };
        let colours =
            (0..HEAT_SHADES).map(|nth| palette.heat_at(f64::from(nth) / f64::from(HEAT_SHADES - 1)));
        Self { of_cell: distances.iter().map(shade).collect(), colours: colours.collect() }
    }
}
