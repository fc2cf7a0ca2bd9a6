use std::borrow::Cow;

use hedgerow::{ErrorKind, Maze, Solver};

use super::{
    Answer, Lengths, Options,
    block_map::BlockMap,
    check_area, check_bytes,
    joins::{self, Opposite},
    marked::{MarkedMaze, Marks},
    marking::{Entry, Origin, ShortRow},
    named,
    picture::Picture,
    raster::Raster,
    scenarios,
    text::{self, line::decode},
    unreadable,
};
use crate::{
    Comparison, Error, Format, Result,
    decode::is_picture,
    maze_file::{self, MAGIC},
};

/// A maze as it was found: cells with walls between them, a grid of blocks, or a picture.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    kind: Kind,
    options: Options,
    read_as: Option<String>,
    /// What might have been an end, to say if one turns out to be missing.
    doubt: Option<text::Doubt>,
    short_rows: Vec<ShortRow>,
}

/// A maze, and what its reader has to say of it.
pub(super) struct Reading {
    pub kind: Kind,
    /// How it was read. There are no clauses where nothing had to be interpreted.
    pub clauses: Vec<String>,
    pub doubt: Option<text::Doubt>,
    pub short_rows: Vec<ShortRow>,
}

impl Reading {
    /// For a source that leaves no doubt about its walls and marks.
    pub fn of_cells(marked: MarkedMaze, how: Option<&str>, options: &Options) -> Result<Self> {
        options.refuse_walls()?;
        Ok(Self { clauses: how.into_iter().map(String::from).collect(), ..Kind::cells(marked).into() })
    }
}

impl From<Kind> for Reading {
    fn from(kind: Kind) -> Self {
        Self { kind, clauses: Vec::new(), doubt: None, short_rows: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Cells(Box<MarkedMaze>),
    Blocks(BlockMap),
    Picture(Box<Picture>),
}

impl Source {
    /// Reads a maze of any kind that Hedgerow knows, in O(bytes) or O(pixels). `name` is for error
    /// messages alone, and may be empty.
    ///
    /// # Errors
    /// If it is not a maze, is damaged or ambiguous, or is past [`MAX_BYTES`](super::MAX_BYTES) or
    /// [`MAX_AREA`](super::MAX_AREA).
    pub fn read(name: &str, bytes: &[u8], options: Options) -> Result<Self> {
        let source = Self::of_bytes(bytes, options);
        Ok(Self { name: name.to_owned(), ..source.map_err(|error| named(error, name))? })
    }

    /// A grid of blocks from an array, row by row, in which any number but 0 is a wall.
    ///
    /// ```
    /// use hedgerow_formats::read::{Options, Source};
    /// let source = Source::from_blocks(3, 3, &[1, 0, 1, 1, 0, 1, 1, 0, 1], Options::default())?;
    /// assert_eq!(source.solve()?.steps(), Some(2));
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn from_blocks(rows: usize, cols: usize, blocks: &[u8], options: Options) -> Result<Self> {
        check_area(rows, cols, "blocks")?;
        if blocks.is_empty() || blocks.len() != rows * cols {
            return Err(unreadable(format!("{} blocks do not make a grid of {rows} x {cols}", blocks.len())));
        }
        options.refuse_marks()?;
        let zero_is_wall = match options.walls.as_deref() {
            None | Some("1") => false,
            Some("0") => true,
            Some(other) => return Err(hedgerow::Error::value("walls", "0 or 1 for an array", other)),
        };
        let walls = blocks.iter().map(|&block| (block == 0) == zero_is_wall).collect();
        let map = BlockMap::new(Raster { width: cols, height: rows, walls }, Marks::default())?;
        Self::new(Kind::Blocks(map).into(), options)
    }

    /// A maze that is at hand, so that it is solved and answered for like any other.
    pub fn from_maze(maze: Maze, options: Options) -> Result<Self> {
        Self::new(Reading::of_cells(MarkedMaze::of(maze), None, &options)?, options)
    }

    fn of_bytes(bytes: &[u8], options: Options) -> Result<Self> {
        if bytes.starts_with(&MAGIC) {
            return Self::from_maze(maze_file::read(bytes)?, options);
        }
        check_bytes(bytes.len() as u64)?;
        if !is_picture(bytes) {
            return Self::new(text::read(bytes, &options)?, options);
        }
        options.refuse_marks()?;
        joins::check_picture(bytes)?;
        Self::new(Kind::Picture(Picture::read(bytes, options.walls.as_deref())?.into()).into(), options)
    }

    fn new(reading: Reading, options: Options) -> Result<Self> {
        let Reading { mut kind, mut clauses, doubt, mut short_rows } = reading;
        let opposite = match &kind {
            // A maze that needed no reading says for itself whether it wraps.
            Kind::Cells(marked) if !clauses.is_empty() => Opposite::in_cells(marked),
            Kind::Blocks(blocks) => Opposite::in_blocks(blocks),
            _ => None,
        };
        clauses.extend(opposite.as_ref().map(Opposite::in_words).transpose()?);
        if let Some(Opposite::Wraps(wrapped)) = opposite {
            kind = Kind::Cells(wrapped);
        }
        let own = match &kind {
            Kind::Cells(marked) => [marked.shape.clone(), marked.clues.account(marked.maze.grid(), &options)],
            Kind::Blocks(blocks) => [None, blocks.clues().account(blocks.raster.grid()?, &options)],
            Kind::Picture(picture) => [Some(picture.read_as()), None],
        };
        let read_as = in_one(clauses.into_iter().chain(own.into_iter().flatten()));
        if let Some(window) = options.window {
            let whole = kind.into_marked()?.into_maze(&Options::default())?;
            (kind, short_rows) = (Kind::cells(MarkedMaze::of(whole.window(window)?)), Vec::new());
        }
        Ok(Self { name: String::new(), kind, options, read_as, doubt, short_rows })
    }

    /// How the file was read, in one sentence: its walls, its marks, and what was skipped. There is
    /// none where nothing had to be interpreted.
    pub fn read_as(&self) -> Option<&str> {
        self.read_as.as_deref()
    }

    /// As [`into_maze`](Self::into_maze), keeping the source.
    pub fn maze(&self) -> Result<Maze> {
        let maze = self.kind.marked_maze(None).and_then(|marked| marked.into_maze(&self.options));
        maze.map_err(|error| named(error, &self.name))
    }

    /// The cells and walls, with whichever ends are clear. In a grid that is not laid out as cells
    /// and walls, each open block is a cell.
    ///
    /// # Errors
    /// If a picture is not of a rectangular maze, or a position in the options is not a cell.
    pub fn into_maze(self) -> Result<Maze> {
        let maze = self.kind.into_marked().and_then(|marked| marked.into_maze(&self.options));
        maze.map_err(|error| named(error, &self.name))
    }

    /// As [`into_maze`](Self::into_maze), with all else that marking it needs.
    pub fn into_entry(mut self) -> Result<Entry> {
        let mut read_as = self.read_as;
        if let Kind::Picture(_) = self.kind {
            let marked = self.kind.marked_maze(None).map_err(|error| named(error, &self.name))?;
            read_as.iter_mut().zip(&marked.shape).for_each(|(how, shape)| *how += &format!("; {shape}"));
            self.kind = Kind::cells(marked);
        }
        let blocks = if let Kind::Blocks(blocks) = &self.kind { Some(blocks.clone()) } else { None };
        let entry = self.kind.into_marked().and_then(|marked| {
            let (ends, reach) = (marked.clues.candidates(marked.maze.grid(), [None; 2]), marked.clues.reach);
            let maze = marked.into_maze(&self.options)?;
            let missing_walls = blocks.as_ref().map(BlockMap::missing_walls).unwrap_or_default();
            let blocks = blocks.map(|blocks| blocks.finer_than(&maze, &self.options)).transpose()?.flatten();
            Ok(Entry::new(
                maze,
                Origin { ends, reach, blocks, missing_walls, short_rows: self.short_rows, read_as },
            ))
        });
        entry.map_err(|error| named(error, &self.name))
    }

    /// What [`solve`](Self::solve) finds with each solver.
    pub fn compare(&self) -> Result<Comparison> {
        let solve = |method| self.solve_with(&Options { method: Some(method), ..self.options.clone() });
        let usual = solve(Solver::Bfs)?;
        let search =
            |method| Ok(if method == Solver::Bfs { usual.search.clone() } else { solve(method)?.search });
        Comparison::by(search, (usual.places, usual.unit))
    }

    /// Finds the path, in the source's own terms. Having no path is an answer, not an error.
    ///
    /// # Errors
    /// If the ends are unclear, or a position in the options is on a wall or outside.
    pub fn solve(&self) -> Result<Answer> {
        self.solve_with(&self.options)
    }

    fn solve_with(&self, options: &Options) -> Result<Answer> {
        let answer = match &self.kind {
            Kind::Cells(marked) => marked.solve(options),
            Kind::Blocks(blocks) => blocks.solve(options),
            Kind::Picture(picture) => picture.solve(options),
        };
        let with_doubt = |error: Error| match &self.doubt {
            Some(doubt) if error.kind() == ErrorKind::Unsupported => {
                let unit = if self.original_format().is_some() { "blocks" } else { "cells" };
                doubt.explain(error, unit)
            }
            _ => error,
        };
        let answer = answer.map_err(|error| named(with_doubt(error), &self.name))?;
        Ok(Answer { read_as: in_one(self.read_as.iter().chain(&answer.read_as).cloned()), ..answer })
    }

    /// As [`into_maze`](Self::into_maze), with the ends of one of this source's answers.
    pub fn into_maze_for(self, answer: &Answer) -> Result<Maze> {
        let marked = match self.kind {
            Kind::Cells(_) => return self.into_maze(),
            Kind::Blocks(blocks) => blocks.marked_maze(&blocks.marks_with(answer)),
            other => other.marked_maze(Some(&answer.clues().marks)),
        };
        marked
            .and_then(|marked| marked.into_maze(&Options::default()))
            .map_err(|error| named(error, &self.name))
    }

    /// The format of [`draw_on_original`](Self::draw_on_original): PNG for a picture, and `blocks`
    /// for a grid of blocks. Cells have none, since any writer can draw their path.
    pub fn original_format(&self) -> Option<Format> {
        match self.kind {
            Kind::Cells(_) => None,
            Kind::Blocks(_) => Some(Format::Blocks),
            Kind::Picture(_) => Some(Format::Png),
        }
    }

    /// The source as it was, with the path of one of its answers on it.
    ///
    /// # Errors
    /// If it has no [`original_format`](Self::original_format).
    pub fn draw_on_original(&self, answer: &Answer) -> Result<Vec<u8>> {
        match &self.kind {
            Kind::Blocks(blocks) if answer.grid == blocks.raster.grid()? => Ok(blocks.draw(answer)),
            Kind::Picture(picture) if answer.grid == picture.grid()? => picture.draw(answer),
            _ => Err(Error::unsupported(
                "only a picture or a grid of blocks can have its own answer drawn on it",
            )),
        }
    }

    /// Runs the scenarios in a Moving AI `.scen` file, on the source's blocks or pixels; for cells,
    /// on the blocks of their `movingai` map.
    ///
    /// # Errors
    /// If a line is not a scenario for a map of this size, or the options give ends or a method.
    pub fn scenarios(&self, name: &str, bytes: &[u8]) -> Result<Lengths> {
        if self.options.start.or(self.options.end).is_some() || self.options.method.is_some() {
            return Err(Error::unsupported("scenarios take no start, end or method"));
        }
        let map = match &self.kind {
            Kind::Cells(marked) => Cow::Owned(Raster::of_maze(&marked.maze)?),
            Kind::Blocks(blocks) => Cow::Borrowed(&blocks.raster),
            Kind::Picture(picture) => Cow::Owned(picture.raster()),
        };
        let scenarios = decode(bytes).and_then(|text| scenarios::parse(&text, &map));
        let scenarios = scenarios.map_err(|error| named(error, name))?;
        let mut answer = scenarios::run(&map, &scenarios)?;
        if let Kind::Blocks(BlockMap { water: Some(water), .. }) = &self.kind {
            let afloat = scenarios::run(water, &scenarios)?.lengths;
            answer.lengths.iter_mut().zip(afloat).for_each(|(length, afloat)| *length = length.or(afloat));
        }
        Ok(answer)
    }
}

fn in_one(clauses: impl Iterator<Item = String>) -> Option<String> {
    clauses.reduce(|first, second| format!("{first}; {second}"))
}

impl Kind {
    pub fn cells(marked: MarkedMaze) -> Self {
        Self::Cells(Box::new(marked))
    }

    /// The cells. `marks` are blocks or pixels that take the place of the source's own.
    fn marked_maze(&self, marks: Option<&Marks>) -> Result<MarkedMaze> {
        match self {
            Self::Cells(marked) => Ok(MarkedMaze::clone(marked)),
            Self::Blocks(blocks) => blocks.marked_maze(marks.unwrap_or(&blocks.marks)),
            Self::Picture(picture) => picture.marked_maze(marks)?.with_usual_doors(),
        }
    }

    fn into_marked(self) -> Result<MarkedMaze> {
        if let Self::Cells(marked) = self { Ok(*marked) } else { self.marked_maze(None) }
    }
}
