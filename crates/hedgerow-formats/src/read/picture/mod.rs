//! A source that is a picture. It is solved on its pixels, whatever its shape; if it is rectangular,
//! its cells can be recovered too.

mod colours;
mod lines;
mod measure;
mod middle;
mod outside;
mod pixels;
mod tidy;

use hedgerow::Cell;

use self::{colours::Painted, measure::Widths, outside::Inside};
use super::{
    Answer, Options,
    block_map::{BlockMap, given},
    cells::{self, Plan},
    course::{Clues, Course, Marks, search},
    lattice::Lattice,
    raster::{Area, Raster},
    unreadable,
};
use crate::{Error, Result, format::WEAVE_NOTE};

/// Narrower corridors have no middle to keep to, and get a shortest path.
const LEAST_WIDE: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Picture {
    /// The file, which is far smaller than its colours, to draw on later.
    file: Vec<u8>,
    pub raster: Raster,
    /// The least rectangle that holds the maze.
    area: Area,
    widths: Widths,
    /// The middle of each green mark, and of each red one.
    marks: Marks,
}

impl Picture {
    pub fn read(file: &[u8], walls: Option<&str>) -> Result<Self> {
        if file[..file.len().min(256)].windows(WEAVE_NOTE.len()).any(|bytes| bytes == WEAVE_NOTE.as_bytes()) {
            let cause = "its passages may cross, which pixels cannot show; use its id, JSON or .maze file";
            return Err(Error::unsupported(cause));
        }
        let own = pixels::own_in_classic_colours(file).filter(|_| walls.is_none());
        let Painted { mut raster, paint } =
            colours::separate(pixels::decode(own.as_deref().unwrap_or(file))?, walls)?;
        let blank = || unreadable("there is no maze in this picture: it is all of one colour");
        let mut area =
            measure::bounds(&raster, true).filter(|_| raster.walls.contains(&false)).ok_or_else(blank)?;
        let mut widths = Widths::of(&raster, &area);
        let has_room_for_more = widths.floor >= LEAST_WIDE || area != raster.whole();
        if has_room_for_more && exact_lattice(&raster, &area, widths).is_none() {
            area = tidy::keep_maze(&mut raster, widths)?;
            widths = Widths::of(&raster, &area);
        }
        let marks = paint.map(|paint| tidy::marks(&raster, &paint, widths));
        Ok(Self { file: file.to_vec(), raster, area, widths, marks })
    }

    /// What was taken for walls and marks: clauses parted by semicolons, to follow "read as".
    pub fn read_as(&self) -> String {
        format!("a picture, with corridors {} pixels wide", self.widths.floor)
    }

    pub fn solve(&self, options: &Options) -> Result<Answer> {
        let (grid, given) = (self.raster.grid()?, given(&self.raster, options, "pixel")?);
        let mut inside = Inside::of(&self.raster, &self.area, self.widths);
        let (marks, reach) = (inside.brought_in(&self.marks), (self.widths.floor + self.widths.wall) as u32);
        let clues = Clues { marks, gaps: inside.gaps.clone(), reach };
        let ends = clues.require(grid, given, "pixels")?;
        for &end in ends.iter().flatten() {
            inside.lead_in(end, &self.raster)?;
        }
        let (mut search, ends) = search(&inside.raster.to_maze()?, &ends, options.method);
        if search.path.is_some() && self.widths.floor >= LEAST_WIDE {
            search.path =
                middle::search(&self.raster, &inside.raster, ends, self.widths, options.method)?.path;
        }
        // The way may be through a tunnel, so "no path" could be wrong.
        if search.path.is_none()
            && let Err(outlined) = self.course(None)
            && outlined.kind() == hedgerow::ErrorKind::Unsupported
        {
            return Err(outlined);
        }
        Ok(Answer { search, grid, ends, unit: "pixels", places: inside.raster.open_count(), read_as: None })
    }

    /// The cells, with `marks` on them, or the picture's own.
    pub fn course(&self, marks: Option<&Marks>) -> Result<Course> {
        let (raster, area, marks) = (&self.raster, &self.area, marks.unwrap_or(&self.marks));
        let is_within = |&at: &Cell| area.contains(at as usize / raster.width, at as usize % raster.width);
        let marks = match marks.iter().flatten().all(is_within) {
            true => marks.clone(),
            false => Inside::of(raster, area, self.widths).brought_in(marks),
        };
        if let Some(lattice) = exact_lattice(raster, area, self.widths) {
            let margins = [
                area.cols.start,
                area.rows.start,
                raster.height - area.rows.end,
                raster.width - area.cols.end,
            ];
            let margins = lattice.in_cells(margins);
            let (blocks, marks) = (lattice.sample(raster), lattice.cells_of(&marks, raster.width));
            return cells::recover(Plan { blocks, marks, shows_posts: true, margins });
        }
        if let Some(blocks) = self.as_blocks(&marks)? {
            return blocks.course(&blocks.marks);
        }
        let (lattice, blocks) = lines::fit(raster, area).ok_or_else(|| {
            unreadable(
                "this picture is not of a rectangular maze with even cells, so only `solve` can read it",
            )
        })?;
        let marks = lattice.cells_of(&marks, raster.width);
        let course = cells::recover(Plan { blocks, marks, shows_posts: false, margins: None })?;
        // Each side of an outlined passage looks like a wall of its own, on a far finer lattice.
        let stats = course.maze.stats();
        if stats.components > 1 && 3 * stats.loops > stats.cells {
            let cause =
                "this picture's passages are outlined, and may cross; read the maze from JSON or .maze";
            return Err(Error::unsupported(cause));
        }
        Ok(course)
    }

    /// The grid of blocks that the picture is an enlargement of, if its walls are one block thick.
    fn as_blocks(&self, marks: &Marks) -> Result<Option<BlockMap>> {
        let (Area { rows, cols }, scale) = (&self.area, self.widths.wall);
        if self.widths.floor > 2 * scale {
            return Ok(None);
        }
        let block = |y: usize, x: usize| self.raster.is_wall(rows.start + y * scale, cols.start + x * scale);
        let raster = Raster::from_fn(rows.len().div_ceil(scale), cols.len().div_ceil(scale), block);
        let block_of = |y: usize, x: usize| {
            let (y, x) = (y.clamp(rows.start, rows.end - 1), x.clamp(cols.start, cols.end - 1));
            (y - rows.start) / scale * raster.width + (x - cols.start) / scale
        };
        if !rows
            .clone()
            .all(|y| cols.clone().all(|x| self.raster.is_wall(y, x) == raster.walls[block_of(y, x)]))
        {
            return Ok(None);
        }
        let moved = |&at: &Cell| {
            Some(block_of(at as usize / self.raster.width, at as usize % self.raster.width))
                .filter(|&at| !raster.walls[at])
        };
        let marks =
            marks.each_ref().map(|marks| marks.iter().filter_map(moved).map(|at| at as Cell).collect());
        BlockMap::new(raster, marks).map(Some)
    }

    pub fn draw(&self, answer: &Answer) -> Result<Vec<u8>> {
        pixels::draw(&self.file, &self.raster, answer.cells(), self.widths.floor / 8)
    }
}

/// A lattice much finer than the corridors fits the ends of lines, not the cells.
fn exact_lattice(raster: &Raster, area: &Area, widths: Widths) -> Option<Lattice> {
    Lattice::exact(raster, area, None)
        .filter(|lattice| 3 * lattice.pitch[0].max(lattice.pitch[1]) >= widths.floor + widths.wall)
}
