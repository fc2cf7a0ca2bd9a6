use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::Arc,
};

use hedgerow::{Cell, Error, Progress, Search, Solver, UNREACHABLE};
use hedgerow_datasets::{Array, to_arrays};
use hedgerow_formats::{
    Format, Style, maze_file,
    read::{Places, Report},
};
use numpy::Element;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyDict, PyList, PyString, PyTuple, PyType},
};

use crate::{
    arrays::{Object, to_numpy},
    error::{Outcome, refuse},
    files::Memory,
    keywords::Keywords,
    records::{self, record},
    text::Text,
    work::Work,
};

/// A notebook shows a larger maze as one line.
const MOST_SHOWN: usize = 1 << 18;

/// A maze, from `generate`, `load` or an array. It never changes.
///
/// Two mazes are equal if their walls, rooms and ends are. A position is (row, col), counted from 0:
/// (ring, index) in a circle, and (level, row, col) with levels.
#[pyclass(frozen, module = "hedgerow")]
pub struct Maze(pub Arc<hedgerow::Maze>);

impl From<hedgerow::Maze> for Maze {
    fn from(maze: hedgerow::Maze) -> Self {
        Self(maze.into())
    }
}

#[pymethods]
impl Maze {
    /// The word from which `load` or the command line makes this maze again, if there is one.
    #[getter]
    fn id(&self) -> Option<String> {
        self.0.id()
    }

    /// The number of rows, or of a circle's rings.
    #[getter]
    fn rows(&self) -> u32 {
        self.0.grid().rows()
    }

    /// The number of columns.
    #[getter]
    fn cols(&self) -> u32 {
        self.0.grid().cols()
    }

    /// The number of floors.
    #[getter]
    fn levels(&self) -> u32 {
        self.0.grid().levels()
    }

    /// The edges that wrap: "cols", "rows", "both" or None.
    #[getter]
    fn wrap(&self) -> Option<&'static str> {
        self.0.grid().wrap().map(hedgerow::Wrap::name)
    }

    /// The body that it covers, or None. The rows and columns of a cube or a sphere are those of its net.
    #[getter]
    fn surface(&self) -> Option<&'static str> {
        self.0.grid().surface().map(hedgerow::Surface::name)
    }

    /// The name of the cells' shape.
    #[getter]
    fn shape(&self) -> &'static str {
        self.0.grid().shape().name()
    }

    /// The position of the start. A window or a file may have none.
    #[getter]
    fn start<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.0.start().map(|cell| records::position(py, self.0.position(cell))).transpose()
    }

    /// The position of the end. A window or a file may have none.
    #[getter]
    fn end<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.0.end().map(|cell| records::position(py, self.0.position(cell))).transpose()
    }

    /// The same maze with its start, its end or both moved.
    #[pyo3(signature = (start = None, end = None))]
    fn with_ends(&self, py: Python, start: Option<Text>, end: Option<Text>) -> Outcome<Self> {
        let (start, end) = (Text::position(start)?, Text::position(end)?);
        self.run(py, move |maze, _| {
            let mut maze = maze.clone();
            maze.set_ends(start, end)?;
            Ok(maze.into())
        })
    }

    /// A rectangle of this maze, in its own coordinates.
    fn window(&self, py: Python, top: Text, left: Text, height: Text, width: Text) -> Outcome<Self> {
        let window = Text::window([top, left, height, width])?;
        self.run(py, move |maze, _| Ok(maze.window(window)?.into()))
    }

    /// The path as an int32 array of positions, both ends included, or None if there is none.
    ///
    /// `method` is one of `METHODS`; "bfs", "astar", "dead-end" and "bidirectional" find a shortest path.
    /// "left-hand" and "right-hand" also give None if they go in a circle; `hedgerow.solve` tells which it was.
    #[pyo3(signature = (method = "bfs", *, start = None, end = None))]
    fn solve<'py>(
        &self,
        py: Python<'py>,
        method: &str,
        start: Option<Text>,
        end: Option<Text>,
    ) -> Outcome<Option<Object<'py>>> {
        let (solver, [start, end]) = (method.parse()?, self.ends(start, end)?);
        let path =
            self.run(py, move |maze, _| positions_on(maze, maze.search_between(solver, start, end)))?;
        path.map(|path| to_numpy(py, path)).transpose()
    }

    /// Each step of a solver, as a list of `Step`: a cell entered, backed out of or filled in.
    #[pyo3(signature = (method = "bfs"))]
    fn solve_steps<'py>(&self, py: Python<'py>, method: &str) -> Outcome<Bound<'py, PyList>> {
        const MOST_CELLS: usize = 1 << 22;
        let (solver, _) = (method.parse()?, self.ends(None, None)?);
        if self.0.grid().cells() > MOST_CELLS {
            return Err(Error::too_large(format!("steps are kept for at most {MOST_CELLS} cells")).into());
        }
        records::steps(py, self.0.grid(), &self.run(py, move |maze, _| Ok(maze.search_history(solver).1))?)
    }

    /// What `hedgerow check --json` says, as a dict: cells, passages, loops, perfect, difficulty and more.
    fn stats<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        records::from_json(
            py,
            self.run(py, |maze, _| records::to_json(&Report::new(maze, &Places::default())?))?,
        )
    }

    /// The moves from `start`, or from the maze's own, to each cell; -1 where there is no way.
    ///
    /// The array is int64 and is indexed by position. A circle's is indexed by cell number.
    #[pyo3(signature = (start = None))]
    fn distances<'py>(&self, py: Python<'py>, start: Option<Text>) -> Outcome<Object<'py>> {
        let (from, grid) = (self.end_at("start", start, self.0.start())?, self.0.grid());
        let levels = Some(grid.levels() as usize).filter(|&levels| levels > 1);
        let shape: Vec<_> = match grid.shape().has_columns() {
            false => vec![grid.cells()],
            true => levels.into_iter().chain([grid.rows() as usize, grid.cols() as usize]).collect(),
        };
        self.array(py, move |maze| {
            let mut array = Array::<i64>::zeros(&shape)?;
            for (slot, moves) in array.values.iter_mut().zip(maze.distances(from)) {
                *slot = if moves == UNREACHABLE { -1 } else { moves.into() };
            }
            Ok(array)
        })
    }

    /// The positions of the cells that have one passage.
    fn dead_ends<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.array(py, |maze| to_arrays::positions(maze.grid(), &maze.dead_ends()))
    }

    /// The positions of `count` cells that are long walks from the ends and from each other.
    fn spots<'py>(&self, py: Python<'py>, count: Text) -> Outcome<Object<'py>> {
        let count = count.whole("count")? as usize;
        self.array(py, move |maze| to_arrays::positions(maze.grid(), &maze.spots(count)?))
    }

    /// For each room, the positions of its cells.
    fn rooms<'py>(&self, py: Python<'py>) -> Outcome<Vec<Object<'py>>> {
        let rooms = self.run(py, |maze, _| {
            maze.rooms()
                .iter()
                .map(|room| to_arrays::positions(maze.grid(), room))
                .collect::<Result<Vec<_>, _>>()
        })?;
        rooms.into_iter().map(|room| to_numpy(py, room)).collect()
    }

    /// Each locked door with its key, in the order of use. `solve` fetches the keys.
    fn locks<'py>(&self, py: Python<'py>) -> Outcome<Vec<Object<'py>>> {
        let at = |cell| records::position(py, self.0.position(cell));
        let lock =
            |&hedgerow::Lock { key, door: [a, b] }| records::record(py, "Lock", (at(key)?, (at(a)?, at(b)?)));
        self.0.locks().iter().map(lock).collect()
    }

    /// mazelib's grid: int8 (2*rows+1, 2*cols+1), with 1 for a wall and cell (r, c) at [2r+1, 2c+1].
    ///
    /// With `tiles=(3, 1)`, a passage is 3 entries wide and a wall 1.
    #[pyo3(signature = (*, tiles = None))]
    fn to_blocks<'py>(&self, py: Python<'py>, tiles: Option<Text>) -> Outcome<Object<'py>> {
        let tiles = Text::tiles(tiles)?;
        self.array(py, move |maze| to_arrays::blocks_in(maze, tiles))
    }

    /// maze-dataset's picture: uint8 (2*rows+1, 2*cols+1, 3), with a shortest path in blue if `solve`.
    #[pyo3(signature = (*, solve = false, tiles = None))]
    fn to_pixels<'py>(&self, py: Python<'py>, solve: bool, tiles: Option<Text>) -> Outcome<Object<'py>> {
        let tiles = Text::tiles(tiles)?;
        self.array(py, move |maze| {
            let path = solve.then(|| maze.search(Solver::Bfs).path).flatten();
            to_arrays::pixels_in(maze, &path.unwrap_or_default(), tiles)
        })
    }

    /// maze-dataset's layout: bool (2, rows, cols); [0, r, c] is open downward, [1, r, c] rightward.
    fn connection_list<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.array(py, to_arrays::connection_list)
    }

    /// The passages, for networkx or scipy: int64 (n, 2) of cell numbers, which are row * cols + col
    /// on one level of any shape but a circle.
    fn edges<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.array(py, to_arrays::edges)
    }

    /// The position of each cell number, those outside a mask included.
    fn positions<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.array(py, |maze| {
            let count = maze.grid().cells();
            to_arrays::positions(maze.grid(), &Array::collect(&[count], 0..count as Cell)?.values)
        })
    }

    /// float64 (cells, 2): the x and y of each cell number's centre, with y downward.
    fn centres<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.array(py, |maze| {
            let grid = maze.grid();
            Array::collect(&[grid.cells(), 2], (0..grid.cells() as Cell).flat_map(|cell| grid.centre(cell)))
        })
    }

    /// The maze in a format that is text, such as "unicode", "ascii", "blocks", "csv", "json" or "svg".
    ///
    /// The options are those of `save`.
    #[pyo3(signature = (format = "unicode", **options))]
    fn to_text<'py>(
        &self,
        py: Python<'py>,
        format: &str,
        options: Option<&Bound<PyDict>>,
    ) -> Outcome<Bound<'py, PyString>> {
        let format: Format = format.parse()?;
        if format.is_binary() {
            return refuse(format!("{format} is binary; use to_bytes or save"));
        }
        Ok(PyString::from_bytes(py, &self.render(py, format, Keywords::new("to_text", options)?)?)?)
    }

    /// The contents of a file in any format. The options are those of `save`.
    #[pyo3(signature = (format, **options))]
    fn to_bytes<'py>(
        &self,
        py: Python<'py>,
        format: &str,
        options: Option<&Bound<PyDict>>,
    ) -> Outcome<Bound<'py, PyBytes>> {
        Ok(records::bytes(py, &self.render(py, format.parse()?, Keywords::new("to_bytes", options)?)?)?)
    }

    /// A picture that a notebook shows. The options are those of `save`, such as `solve=True`.
    #[pyo3(signature = (**options))]
    fn picture<'py>(&self, py: Python<'py>, options: Option<&Bound<PyDict>>) -> Outcome<Object<'py>> {
        let png = self.render(py, Format::Png, Keywords::new("picture", options)?)?;
        record(py, "Picture", (records::bytes(py, &png)?,))
    }

    /// An animation that a notebook shows: the generator at work, or with `solve="astar"` a solver.
    ///
    /// The options are those of `save`, such as `duration`.
    #[pyo3(signature = (**options))]
    fn animation<'py>(&self, py: Python<'py>, options: Option<&Bound<PyDict>>) -> Outcome<Object<'py>> {
        let gif = self.render(py, Format::Gif, Keywords::new("animation", options)?)?;
        record(py, "Animation", (records::bytes(py, &gif)?,))
    }

    /// As `animation`, with every solver side by side.
    #[pyo3(signature = (**options))]
    fn race<'py>(&self, py: Python<'py>, options: Option<&Bound<PyDict>>) -> Outcome<Object<'py>> {
        let (mut keywords, maze) = (Keywords::new("race", options)?, self.0.clone());
        let style: Style = keywords.table()?;
        let gif = keywords.finish_with(Work::LONG)?.run(py, move |progress| {
            let mut memory = Memory::default();
            hedgerow_formats::write_race(&maze, Format::Gif, &style, &mut memory, progress).map(|()| memory.0)
        })?;
        record(py, "Animation", (records::bytes(py, &gif)?,))
    }

    /// Write the maze to a path, or to each of a list, in the format of its extension or in `format`.
    ///
    /// `help("hedgerow.options.Style")` lists the options. The files appear whole and together, or not at all.
    #[pyo3(signature = (path, **options))]
    fn save(&self, path: &Object, options: Option<&Bound<PyDict>>) -> Outcome<()> {
        let (mut keywords, maze) = (Keywords::new("save", options)?, self.0.clone());
        let style = keywords.table()?;
        let plan = keywords.plan(path, style, None)?;
        let write =
            move |progress: Progress| plan.write(Arc::unwrap_or_clone(maze).into(), progress).map(drop);
        keywords.finish_with(Work::WRITING)?.run(path.py(), write)
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> Outcome<Option<Bound<'py, PyBytes>>> {
        (self.0.grid().cells() <= MOST_SHOWN).then(|| self.to_bytes(py, "png", None)).transpose()
    }

    fn __str__<'py>(&self, py: Python<'py>) -> Outcome<Bound<'py, PyString>> {
        Ok(PyString::from_bytes(py, self.run(py, |maze, _| Ok(maze.to_string()))?.as_bytes())?)
    }

    fn __repr__(&self) -> String {
        format!("<Maze: {}>", self.0.id().unwrap_or_else(|| self.0.grid().to_string()))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.0)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Outcome<(Object<'py>, (Bound<'py, PyBytes>,))> {
        Ok((this.get_type().getattr("_unpickle")?, (this.get().to_bytes(this.py(), "maze", None)?,)))
    }

    #[classmethod]
    fn _unpickle(class: &Bound<PyType>, bytes: &[u8]) -> Outcome<Self> {
        let bytes = bytes.to_vec();
        Work::on(4 * bytes.len()).run(class.py(), move |_| Ok(maze_file::read(&bytes)?.into()))
    }
}

impl Maze {
    fn run<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&hedgerow::Maze, Progress) -> hedgerow_formats::Result<T> + Send + 'static,
    ) -> Outcome<T> {
        let maze = self.0.clone();
        Work::on(maze.grid().cells()).run(py, move |progress| work(&maze, progress))
    }

    fn array<'py, T: Element + 'static>(
        &self,
        py: Python<'py>,
        make: impl FnOnce(&hedgerow::Maze) -> hedgerow::Result<Array<T>> + Send + 'static,
    ) -> Outcome<Object<'py>> {
        to_numpy(py, self.run(py, |maze, _| make(maze))?)
    }

    fn render(&self, py: Python, format: Format, mut keywords: Keywords) -> Outcome<Vec<u8>> {
        let (style, maze) = (keywords.table::<Style>()?, self.0.clone());
        keywords.finish()?;
        style.check_used(&[format])?;
        let style = style.load(|path| hedgerow_formats::read::read_file(path.as_ref()))?;
        // Even a small maze may be a large picture.
        let work = if format.is_binary() && format != Format::Maze {
            Work::LONG
        } else {
            Work::on(maze.grid().cells())
        };
        work.run(py, move |progress| {
            let mut memory = Memory::default();
            hedgerow_formats::write(&maze, format, &style, &mut memory, progress).map(|()| memory.0)
        })
    }

    fn ends(&self, start: Option<Text>, end: Option<Text>) -> Outcome<[Cell; 2]> {
        Ok([self.end_at("start", start, self.0.start())?, self.end_at("end", end, self.0.end())?])
    }

    fn end_at(&self, name: &str, given: Option<Text>, own: Option<Cell>) -> Outcome<Cell> {
        match (Text::position(given)?, own) {
            (Some(position), _) => Ok(self.0.cell_at(position)?),
            (None, Some(cell)) => Ok(cell),
            (None, None) => refuse(format!("this maze has no {name}; pass one, or use with_ends")),
        }
    }
}

fn positions_on(maze: &hedgerow::Maze, search: Search) -> hedgerow_formats::Result<Option<Array<i32>>> {
    search.path.map(|path| to_arrays::positions(maze.grid(), &path)).transpose()
}
