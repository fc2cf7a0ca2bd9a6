//! Where the lines of walls run, in text or in a picture.

use hedgerow::Cell;

use super::{
    marked::Marks,
    raster::{Area, Raster},
};

/// Along one direction, a place on each line of walls and on each line of cells between them, in
/// turn. An outer wall that the source leaves out has a place beyond the source.
#[derive(Clone, Debug)]
pub(super) struct Axis(pub Vec<isize>);

impl Axis {
    /// Lines of walls at these places, with cells half way between.
    pub fn through(lines: impl IntoIterator<Item = isize>) -> Self {
        let mut places = Vec::new();
        for line in lines {
            places.extend(places.last().map(|last| (last + line) / 2));
            places.push(line);
        }
        Self(places)
    }

    pub fn cells(&self) -> usize {
        self.0.len() / 2
    }

    /// Whether the source leaves out the first outer wall, and the last.
    pub fn lacks_walls(&self) -> [bool; 2] {
        [self.0[0] < 0, self.0[self.0.len() - 1] == isize::MAX]
    }

    /// The cell nearest to a place.
    pub fn cell_of(&self, place: usize) -> usize {
        let before = self.0.partition_point(|&line| line <= place as isize);
        (before.saturating_sub(1) / 2).min(self.cells() - 1)
    }
}

/// The lines of a maze that is laid out as cells and walls.
#[derive(Clone, Debug)]
pub(super) struct Lattice {
    pub down: Axis,
    pub across: Axis,
    /// From one line of walls to the next, down and across.
    pub pitch: [usize; 2],
}

impl Lattice {
    pub fn rows(&self) -> usize {
        self.down.cells()
    }

    pub fn cols(&self) -> usize {
        self.across.cells()
    }

    /// The lattice of `area`, if walls begin and end there at exactly even steps: the longest such
    /// steps, or else `pitch`.
    pub fn exact(raster: &Raster, area: &Area, pitch: Option<usize>) -> Option<Self> {
        let [down, across] = Rhythm::of(raster, area, pitch)?;
        Some(Self {
            down: down.axis(&area.rows)?,
            across: across.axis(&area.cols)?,
            pitch: [down.pitch, across.pitch],
        })
    }

    /// Margins on the left, top, bottom and right as numbers of cells, if all are whole ones.
    pub fn in_cells(&self, margins: [usize; 4]) -> Option<[usize; 4]> {
        let pitches = [1, 0, 0, 1].map(|axis| self.pitch[axis]);
        let are_whole = margins.iter().zip(pitches).all(|(margin, pitch)| margin.is_multiple_of(pitch));
        are_whole.then(|| [0, 1, 2, 3].map(|side| margins[side] / pitches[side]))
    }

    /// One block for each cell, wall and post.
    pub fn sample(&self, raster: &Raster) -> Raster {
        Raster::from_fn(self.down.0.len(), self.across.0.len(), |y, x| {
            let (y, x) = (self.down.0[y] as usize, self.across.0[x] as usize);
            y >= raster.height || x >= raster.width || raster.is_wall(y, x)
        })
    }

    /// The cells under marks that are numbered in rows of `width`.
    pub fn cells_of(&self, marks: &Marks, width: usize) -> Marks {
        let cell = |at: usize| self.down.cell_of(at / width) * self.cols() + self.across.cell_of(at % width);
        marks.each_ref().map(|marks| marks.iter().map(|&at| cell(at as usize) as Cell).collect())
    }
}

/// The longest step that leads from the first of `places`, which rise, to all the others.
pub(super) fn common_step(places: &[usize]) -> usize {
    places.windows(2).fold(0, |step, pair| gcd(step, pair[1] - pair[0]))
}

pub(super) fn gcd(mut a: usize, mut b: usize) -> usize {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// Walls and cells taking turns along one direction.
#[derive(Clone, Copy)]
struct Rhythm {
    pitch: usize,
    wall: usize,
    /// Where some cell begins.
    cell_at: usize,
}

impl Rhythm {
    /// Down, then across.
    fn of(raster: &Raster, Area { rows, cols }: &Area, pitch: Option<usize>) -> Option<[Self; 2]> {
        const BEGINS: u8 = 1;
        const ENDS: u8 = 2;
        const FEW: usize = 4;
        let change = |(&before, &after): (&bool, &bool)| {
            (u8::from(after & !before) * BEGINS) | (u8::from(before & !after) * ENDS)
        };
        let row = |y: usize| &raster.walls[y * raster.width..][cols.clone()];
        let (mut down, mut across) = (vec![0; rows.len()], vec![0; cols.len()]);
        for y in rows.clone() {
            if y > rows.start {
                down[y - rows.start] =
                    row(y - 1).iter().zip(row(y)).fold(0, |seen, pair| seen | change(pair));
            }
            across[1..]
                .iter_mut()
                .zip(row(y).iter().zip(&row(y)[1..]))
                .for_each(|(seen, pair)| *seen |= change(pair));
        }
        let [down, across] = [down, across].map(|changes| {
            [BEGINS, ENDS]
                .map(|kind| (0..changes.len()).filter(|&at| changes[at] & kind != 0).collect::<Vec<_>>())
        });
        let rhythm = |[begins, ends]: &[Vec<usize>; 2], length: usize| {
            let inner = Self::between(begins, ends, pitch)?;
            // So few walls may skip lines by chance; the far sides of the outer walls then tell.
            let whole =
                || Self::between(&[&[0], &begins[..]].concat(), &[&ends[..], &[length]].concat(), pitch);
            Some((begins.len() <= FEW && ends[0] < begins[0]).then(whole).flatten().unwrap_or(inner))
        };
        match [rhythm(&down, rows.len()), rhythm(&across, cols.len())] {
            [Some(a), Some(b)] if down[0].len().min(across[0].len()) <= FEW => {
                // Failing that, the cells are square if they can be.
                let least = Some(a.pitch.min(b.pitch));
                let squared = [&down, &across].map(|[begins, ends]| Self::between(begins, ends, least));
                Some([squared[0].unwrap_or(a), squared[1].unwrap_or(b)])
            }
            [Some(down), Some(across)] => Some([down, across]),
            [None, Some(across)] => Some([across.along_corridor(&down, rows.len())?, across]),
            [Some(down), None] => Some([down, down.along_corridor(&across, cols.len())?]),
            [None, None] => None,
        }
    }

    fn between(begins: &[usize], ends: &[usize], pitch: Option<usize>) -> Option<Self> {
        let (&wall_at, &cell_at) = (begins.first()?, ends.first()?);
        let step = gcd(common_step(begins), common_step(ends));
        let pitch = pitch.unwrap_or(if step == 0 { wall_at } else { step });
        let wall = (cell_at % pitch + pitch - wall_at % pitch) % pitch;
        (step.is_multiple_of(pitch) && wall > 0).then_some(Self { pitch, wall, cell_at })
    }

    /// The same rhythm along a corridor that is open at an end, if it fits.
    fn along_corridor(self, [begins, ends]: &[Vec<usize>; 2], length: usize) -> Option<Self> {
        let is_closed_only_at_an_end =
            begins.iter().all(|at| at + self.wall == length) && ends.iter().all(|&at| at == self.wall);
        (is_closed_only_at_an_end && length % self.pitch == self.wall)
            .then_some(Self { cell_at: self.wall, ..self })
    }

    fn axis(self, range: &std::ops::Range<usize>) -> Option<Axis> {
        let (cell, first) = (self.pitch - self.wall, self.cell_at % self.pitch);
        let cells = (first..(range.len() + 1).checked_sub(cell)?).step_by(self.pitch);
        // A cell that the edge cuts short would be lost without a word.
        let after = range.len() - (cells.clone().next_back()? + cell);
        if first > self.wall || after > self.wall {
            return None;
        }
        let beyond = |is_missing: bool, place: usize| {
            if is_missing { isize::MAX } else { (range.start + place) as isize }
        };
        let mut places = vec![if first == 0 { -1 } else { (range.start + first - 1) as isize }];
        for at in cells {
            places.extend([
                (range.start + at + cell / 2) as isize,
                beyond(at + cell == range.len(), at + cell),
            ]);
        }
        Some(Axis(places))
    }
}
