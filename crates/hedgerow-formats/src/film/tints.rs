//! What a cell's colour says.

use hedgerow::{Algorithm, Cell, Holds, Step};

use super::{Film, Worker, forest::root};
use crate::Colour;

/// Any two are easily told apart. The first are used most.
pub(super) const SET_COLOURS: [u32; 12] = [
    0x6aa9f4, 0xffe566, 0xf47272, 0x86e08a, 0xd6bcff, 0xffa94d, 0x9eeef0, 0xb062d0, 0x2fa08c, 0xffb8d2,
    0xa8825a, 0xa3bd2a,
];

/// What the colour of a cell means. Its number is a place in [`Tint::colours`], and those of sets follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tint {
    /// No colour: part of the maze, and not searched.
    Floor,
    /// Not yet part of the maze.
    Unjoined,
    /// Entered by a search.
    Entered,
    /// Entered by the search that began at the end.
    FromEnd,
    /// Given up, or filled in.
    Left,
    /// In the frontier, queue, stack, walk or run, or the room that is being divided.
    Held,
    /// In the loop that a walk has just erased.
    Erased,
    /// Where the last step led.
    Latest,
}

impl Tint {
    pub(super) const ALL: [Self; 8] = [
        Self::Floor,
        Self::Unjoined,
        Self::Entered,
        Self::FromEnd,
        Self::Left,
        Self::Held,
        Self::Erased,
        Self::Latest,
    ];

    /// The colour of each tint and then of each set, to go with this floor and these walls.
    pub fn colours(floor: Colour, wall: Colour) -> Vec<Colour> {
        let light = |colour: Colour| {
            colour.rgb.iter().zip([3, 6, 1]).map(|(&part, weight)| u32::from(part) * weight).sum::<u32>()
        };
        // Pale walls must stand out from every tint.
        let dimmed =
            |hex| Colour::hex(hex).towards(floor, if light(wall) > light(floor) { 0.4 } else { 0.0 });
        let own = Self::ALL.map(|tint| match tint {
            Self::Floor => floor,
            Self::Unjoined => floor.towards(wall, 0.25),
            Self::Entered => dimmed(0xb3d7fa),
            Self::FromEnd => dimmed(0xaee8b0),
            Self::Left => dimmed(0xe8c9c5),
            Self::Held => dimmed(0xffcf4d),
            Self::Erased => dimmed(0xcfa6f7),
            Self::Latest => Colour::hex(0xe8368f),
        });
        own.into_iter().chain(SET_COLOURS.map(dimmed)).collect()
    }
}

impl Film {
    /// For each cell number, a place in [`Tint::colours`]. O(cells).
    pub fn tints(&self) -> Vec<u8> {
        let now = &self.now;
        // At last a trail is the path, which is drawn as a line.
        let is_path = self.is_over() && self.history.holds == Holds::Trail && self.search.path.is_some();
        let held = if is_path { Tint::Floor } else { Tint::Held };
        let own = |(&mark, &since): (&Tint, &u32)| (if since > 0 { held } else { mark }) as u8;
        let mut tints: Vec<u8> = now.marks.iter().zip(&now.since).map(own).collect();
        let mut paint = |cells: &mut dyn Iterator<Item = Cell>, tint: Tint| {
            cells.for_each(|cell| tints[cell as usize] = tint as u8)
        };
        match self.worker {
            Worker::Generator(_) if self.is_over() => tints.fill(Tint::Floor as u8),
            Worker::Generator(_) if !self.is_own_turn() => {
                paint(&mut self.last_step().into_iter().flat_map(|step| [step.from, step.to]), Tint::Latest);
            }
            Worker::Generator(Algorithm::Division) => {
                paint(&mut now.rooms.cells(self.maze.grid()), Tint::Held)
            }
            Worker::Generator(Algorithm::Kruskal) => {
                tints.iter_mut().zip(0..).for_each(|(tint, cell)| *tint = self.set_tint(cell));
            }
            Worker::Generator(Algorithm::Eller) => {
                self.cells_in_sets().for_each(|cell| tints[cell as usize] = self.set_tint(cell));
            }
            _ => {
                paint(
                    &mut now.erased.iter().copied().filter(|&cell| now.since[cell as usize] == 0),
                    Tint::Erased,
                );
                let tint = if self.history.holds == Holds::Trail { Tint::Left } else { Tint::Entered };
                paint(&mut self.entered_earlier().into_iter(), tint);
                paint(&mut self.last_step().map(Step::place).into_iter(), Tint::Latest);
            }
        }
        tints
    }

    /// Each search for a key begins on a clear floor. At last, the cells that only those entered show again.
    pub(super) fn entered_earlier(&self) -> Vec<Cell> {
        if !self.is_over() || self.history.legs.len() < 2 {
            return Vec::new();
        }
        let (now, mut cells) = (&self.now, self.now.visited.clone());
        let trail = self.search.path.iter().flatten().filter(|_| self.history.holds == Holds::Trail);
        trail.for_each(|&cell| cells.clear(cell as usize));
        let is_clear = |&cell: &usize| now.marks[cell] == Tint::Floor && now.since[cell] == 0;
        cells.ones().filter(is_clear).map(|cell| cell as Cell).collect()
    }

    fn set_tint(&self, cell: Cell) -> u8 {
        Tint::ALL.len() as u8 + self.set_colours[root(&self.now.sets, cell) as usize]
    }

    /// Eller's row, and the cells below it that have joined one of its sets.
    pub(super) fn cells_in_sets(&self) -> impl Iterator<Item = Cell> {
        let (grid, first) =
            (self.maze.grid(), self.last_step().map(|step| step.from - self.maze.position(step.from).col));
        let two_rows = first
            .into_iter()
            .flat_map(move |first| first..(first + 2 * grid.cols()).min(grid.cells() as Cell));
        two_rows
            .filter(|&cell| self.now.since[cell as usize] > 0 || self.now.marks[cell as usize] == Tint::Floor)
    }
}
