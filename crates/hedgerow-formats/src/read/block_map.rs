//! A source that is a grid of blocks.

use std::borrow::Cow;

use hedgerow::{Bits, Cell, Maze, Opening, Position};

use super::{
    Answer, Options,
    cells::{self, Plan},
    lattice::{Axis, Lattice},
    marked::{Clues, MarkedMaze, Marks, search},
    raster::Raster,
    unreadable,
};
use crate::{Error, Result};

#[derive(Clone, Debug)]
pub(crate) struct BlockMap {
    pub raster: Raster,
    pub marks: Marks,
    /// The same blocks for whoever is on water, to whom the land is a wall.
    pub water: Option<Raster>,
    /// Whether gaps in the outer wall may be taken for the ends.
    pub has_doors: bool,
    /// Whether its format needs no outer wall.
    pub is_edge_a_wall: bool,
    /// Why there are no cells: the walls were told from the ends that were given, read as blocks.
    pub doubt: Option<Error>,
}

impl BlockMap {
    pub fn of(raster: Raster) -> Self {
        Self {
            raster,
            marks: Marks::default(),
            water: None,
            has_doors: true,
            is_edge_a_wall: false,
            doubt: None,
        }
    }

    pub fn new(raster: Raster, marks: Marks) -> Result<Self> {
        if !raster.walls.contains(&false) {
            return Err(unreadable("every block is a wall"));
        }
        Ok(Self::of(raster).with_marks(marks))
    }

    pub fn with_marks(self, mut marks: Marks) -> Self {
        // In a maze of one block, one letter has to serve for both ends.
        if marks[1].is_empty() && self.raster.walls.iter().filter(|&&wall| !wall).nth(1).is_none() {
            marks[1] = marks[0].clone();
        }
        Self { marks, ..self }
    }

    pub fn clues(&self) -> Clues {
        let whole = self.raster.whole();
        let mut openings = self.raster.openings(&whole);
        let open: usize = openings.iter().map(Vec::len).sum();
        if !self.has_doors || open * if open > 4 { 4 } else { 3 } > self.raster.perimeter(&whole).len() {
            // That is no outer wall.
            openings.clear();
        }
        let reach = openings.iter().map(|gap| 1 + gap.len() as u32 / 2).max().unwrap_or(0);
        let (width, area) = (self.raster.width, self.raster.walls.len());
        let corner = |gap: &[usize]| {
            gap.iter().copied().find(|at| [0, width - 1, area - width, area - 1].contains(at))
        };
        let door =
            |gap: &Vec<usize>| corner(gap).filter(|_| gap.len() <= 3).unwrap_or(gap[gap.len() / 2]) as Cell;
        let mut gaps: Vec<_> = openings.iter().map(door).collect();
        gaps.sort_unstable();
        Clues { marks: self.marks.clone(), gaps, reach }
    }

    pub fn solve(&self, options: &Options) -> Result<Answer> {
        let grid = self.raster.grid()?;
        let anywhere = self.water.as_ref().map(|water| {
            Raster::from_fn(water.height, water.width, |y, x| {
                water.is_wall(y, x) && self.raster.is_wall(y, x)
            })
        });
        let given = given(anywhere.as_ref().unwrap_or(&self.raster), options, "block")?;
        let ends = self.clues().require(grid, given, "blocks")?;
        let raster =
            self.water.as_ref().filter(|water| !water.walls[ends[0][0] as usize]).unwrap_or(&self.raster);
        let (search, ends) = search(&raster.to_maze()?, &ends, options.method);
        Ok(Answer { search, grid, ends, unit: "blocks", places: raster.open_count(), read_as: None })
    }

    /// The cells, with `marks` on them. Where the blocks are not laid out as cells and walls, each
    /// open one is a cell.
    pub fn marked_maze(&self, marks: &Marks) -> Result<MarkedMaze> {
        let raster = self.doubt.clone().map_or(Ok(&self.raster), Err)?;
        if let Some(lattice) = self.lattice() {
            let is_own = |axis: &Axis, length: usize| axis.0.iter().copied().eq(0..length as isize);
            let is_plan = is_own(&lattice.down, raster.height) && is_own(&lattice.across, raster.width);
            let blocks = if is_plan { Cow::Borrowed(raster) } else { Cow::Owned(lattice.sample(raster)) };
            let marks = lattice.cells_of(marks, raster.width);
            return cells::recover(Plan { blocks, marks, shows_posts: true, margins: None });
        }
        let mut parts = raster.to_maze()?.into_parts();
        let word = |walls: &[bool]| walls.iter().rev().fold(0, |word, &wall| word << 1 | u64::from(!wall));
        let open = Bits::from_words(raster.walls.chunks(64).map(word).collect(), raster.walls.len());
        parts.inside = (open.count() < open.len()).then_some(open);
        let (clues, (height, width)) =
            (Clues { marks: marks.clone(), ..self.clues() }, (raster.height, raster.width));
        let mut edge = raster.openings(&raster.whole()).concat();
        edge.sort_unstable();
        let sides = |at: usize| {
            let is_outer =
                [at.is_multiple_of(width), at < width, at / width + 1 == height, at % width + 1 == width];
            (0..4).filter(move |&side| is_outer[side]).map(move |side| Opening { cell: at as Cell, side })
        };
        parts.openings = Some(edge.into_iter().filter(|_| !clues.gaps.is_empty()).flat_map(sides).collect());
        Ok(MarkedMaze { clues, ..MarkedMaze::of(Maze::new(parts)?) })
    }

    pub fn has_cells_and_walls(&self) -> bool {
        self.lattice().is_some()
    }

    fn lattice(&self) -> Option<Lattice> {
        let raster = &self.raster;
        // So few cells of an odd size are more likely open rooms, or a small shape under a mask.
        let is_likely = |lattice: &Lattice| {
            let ([rows, cols], [tall, wide]) = ([lattice.rows(), lattice.cols()], lattice.pitch);
            let is_full = || {
                lattice
                    .sample(raster)
                    .rows()
                    .skip(1)
                    .step_by(2)
                    .all(|row| row.iter().skip(1).step_by(2).all(|wall| !wall))
            };
            rows.min(cols) >= 3 || rows.min(cols) == 2 && rows * cols >= 8 && tall == wide && is_full()
        };
        let lattice = Lattice::exact(raster, &raster.whole(), None).filter(is_likely);
        lattice.or_else(|| Lattice::exact(raster, &raster.whole(), Some(2)))
    }

    /// The sides on which the cells reach the edge, if there is an outer wall on others.
    pub fn missing_walls(&self) -> Vec<&'static str> {
        let Some(lattice) = self.lattice().filter(|_| !self.is_edge_a_wall) else { return Vec::new() };
        let ([top, bottom], [left, right]) = (lattice.down.lacks_walls(), lattice.across.lacks_walls());
        let sides = [(top, "top"), (bottom, "bottom"), (left, "left"), (right, "right")];
        let missing: Vec<_> = sides.into_iter().filter(|side| side.0).map(|side| side.1).collect();
        if missing.len() < sides.len() { missing } else { Vec::new() }
    }

    /// A maze with a cell for each block, unless `cells` is that already. Ends in `options` count cells.
    pub fn finer_than(&self, cells: &Maze, options: &Options) -> Result<Option<Maze>> {
        let grid = self.raster.grid()?;
        if grid == cells.grid() {
            return Ok(None);
        }
        let middle = |at: Position| {
            let along = |nth: u32, cells: u32, blocks: u32| {
                ((2 * u64::from(nth) + 1) * u64::from(blocks - 1) / (2 * u64::from(cells))) as Cell
            };
            along(at.row, cells.grid().rows(), grid.rows()) * grid.cols()
                + along(at.col, cells.grid().cols(), grid.cols())
        };
        let ends = self.clues().candidates(grid, [options.start, options.end].map(|at| at.map(middle)));
        self.raster.to_maze()?.with_marks(ends).map(Some)
    }

    /// The marks, with an answer's end in place of those that it is not among.
    pub fn marks_with(&self, answer: &Answer) -> Marks {
        let own =
            |nth: usize| Some(self.marks[nth].clone()).filter(|marks| marks.contains(&answer.ends[nth]));
        [0, 1].map(|nth| own(nth).unwrap_or(vec![answer.ends[nth]]))
    }

    /// The grid in the characters of the `blocks` format, with the path on it.
    pub fn draw(&self, answer: &Answer) -> Vec<u8> {
        let mut blocks: Vec<_> =
            self.raster.walls.iter().map(|&wall| if wall { b'#' } else { b' ' }).collect();
        answer.cells().iter().for_each(|&at| blocks[at as usize] = b'.');
        for (marks, letter) in self.marks_with(answer).into_iter().zip(*b"SE").rev() {
            marks.into_iter().for_each(|at| blocks[at as usize] = letter);
        }
        blocks.chunks(self.raster.width).flat_map(|row| row.iter().chain(b"\n")).copied().collect()
    }
}

/// The blocks at the positions in `options`, or an error if one is not open.
pub(super) fn given(raster: &Raster, options: &Options, unit: &str) -> Result<[Option<Cell>; 2]> {
    let block = |name: &'static str, at: Position| {
        let (y, x) = (at.row as usize, at.col as usize);
        let fault = |cause: &str| Error::outside(format!("the {name}, {at}, is {cause}")).about(name);
        if at.level.is_some_and(|level| level > 0) || y >= raster.height || x >= raster.width {
            Err(fault(&format!(
                "outside the maze, whose last {unit} is {},{}",
                raster.height - 1,
                raster.width - 1
            )))
        } else if raster.is_wall(y, x) {
            let advice = format!("positions are ROW,COL in {unit}s, from 0, and {{}} says what is a wall");
            Err(fault("a wall").remedy_with(&advice, &[("walls", "")]))
        } else {
            Ok((y * raster.width + x) as Cell)
        }
    };
    let start = options.start.map(|at| block("start", at)).transpose()?;
    Ok([start, options.end.map(|at| block("end", at)).transpose()?])
}
