use std::sync::Arc;

use hedgerow::Progress;
use hedgerow_datasets::{Sampler, TokenLayout, Vocabulary};
use pyo3::{
    prelude::*,
    types::{PyBytes, PyDict},
};

use crate::{
    arrays::{LazyArray, Object, to_numpy},
    error::{Outcome, not_a_pickle},
    keywords::Keywords,
    maze::Maze,
    records::{index, record},
    solved::{Solved, filter, part, work_on},
    text::Text,
    work::Work,
};

/// Make and solve `count` mazes of squares, on all cores.
///
/// Maze i depends on the options, the seed and i alone, and `first` is the i to begin at, or 0.
/// `min_length` and `max_length` bound the moves on the shortest path; with `ends="random"`, the ends are
/// chosen to meet them. `split` is "train" or "test": a hash of the walls decides, so the two never share
/// a maze. `unique=True` leaves out mazes with the walls of an earlier one. The other options are those
/// of `generate`, less shapes, masks, levels, weave, keys and windows.
///
/// >>> hedgerow.batch(1000, 16, 16, seed=7).connection_lists.shape
/// (1000, 2, 16, 16)
#[pyfunction]
#[pyo3(signature = (count, rows, cols = None, **options))]
pub fn batch(
    py: Python,
    count: Text,
    rows: Text,
    cols: Option<Text>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Py<Batch>> {
    let mut keywords = Keywords::new("batch", options)?;
    let filter = filter(&mut keywords)?;
    let sampler = Sampler::new(keywords.recipe(rows, cols, None)?).filter(filter);
    let (first, count, work) = part(keywords, count, sampler.grid()?.cells(), filter)?;
    Ok(Batch::new(py, work.run(py, move |progress| sampler.batch(first, count, progress))?)?)
}

/// Solved mazes of one size, from `batch`. `batch[i]` is a `Maze`.
///
/// Each array property is made when first asked for, and then kept.
#[pyclass(frozen, sequence, extends = Solved, module = "hedgerow")]
pub struct Batch {
    mazes: Arc<hedgerow_datasets::Batch>,
    connection_lists: LazyArray,
}

#[pymethods]
impl Batch {
    /// The seed as a number, with which `batch` makes these mazes again.
    #[getter]
    fn seed(&self) -> u64 {
        self.mazes.sampler().seed().0
    }

    /// bool (count, 2, rows, cols): `[i, 0, r, c]` is open downward, and `[i, 1, r, c]` rightward.
    #[getter]
    fn connection_lists<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.connection_lists.get_or_make(py, || self.run(py, |mazes, _| mazes.connection_lists()))
    }

    /// The id of maze `i`, which `load` and the command line take.
    fn id(&self, i: &Object) -> Outcome<String> {
        Ok(self.mazes.id(self.nth(i)?))
    }

    /// The id of every maze.
    fn ids(&self, py: Python) -> Outcome<Vec<String>> {
        self.run(py, |mazes, progress| mazes.ids(progress))
    }

    /// int8 (count, 2*rows+1, 2*cols+1): mazelib's grids, with 1 for a wall.
    ///
    /// With `tiles=(3, 1)`, a passage is 3 entries wide and a wall 1.
    #[pyo3(signature = (*, tiles = None))]
    fn to_blocks<'py>(&self, py: Python<'py>, tiles: Option<Text>) -> Outcome<Object<'py>> {
        let tiles = Text::tiles(tiles)?;
        to_numpy(py, self.run(py, move |mazes, progress| mazes.blocks_in(tiles, progress))?)
    }

    /// uint8 (count, 2*rows+1, 2*cols+1, 3): maze-dataset's pictures, with the path in blue if `solve`.
    #[pyo3(signature = (*, solve = false, tiles = None))]
    fn to_pixels<'py>(&self, py: Python<'py>, solve: bool, tiles: Option<Text>) -> Outcome<Object<'py>> {
        let tiles = Text::tiles(tiles)?;
        to_numpy(py, self.run(py, move |mazes, progress| mazes.pixels_in(solve, tiles, progress))?)
    }

    /// The mazes in maze-dataset's adjacency-list layout, as padded integers and their vocabulary.
    ///
    /// With `shuffle`, the order of the passages is drawn from each maze's own seed. Without `solve`,
    /// a sequence is a prompt that stops at <PATH_START>. `pad` is "right" or "left", and `length`
    /// is by default that of the longest sequence. `tokenizer` gives the ids: "legacy" for those of
    /// maze-dataset's MazeTokenizer, or "modular" for those of its MazeTokenizerModular.
    #[pyo3(signature = (*, shuffle = true, solve = true, pad = "right", length = None, tokenizer = "legacy"))]
    fn tokens<'py>(
        &self,
        py: Python<'py>,
        shuffle: bool,
        solve: bool,
        pad: &str,
        length: Option<Text>,
        tokenizer: &str,
    ) -> Outcome<Object<'py>> {
        let tokenizer = tokenizer.parse()?;
        let length = length.map(|length| length.whole("length")).transpose()?.map(|length| length as usize);
        let layout = TokenLayout { shuffle, with_path: solve, padding: pad.parse()?, length };
        let (ids, words) = self.run(py, move |mazes, progress| {
            let vocabulary = Vocabulary::of(tokenizer, mazes.grid())?;
            Ok((mazes.tokens(&vocabulary, layout, progress)?, vocabulary.words().collect::<Vec<_>>()))
        })?;
        record(py, "Tokens", (to_numpy(py, ids)?, words))
    }

    fn __getitem__(&self, i: &Object) -> Outcome<Maze> {
        let (mazes, nth) = (self.mazes.clone(), self.nth(i)?);
        Work::on(mazes.grid().cells()).run(i.py(), move |progress| Ok(mazes.maze(nth, progress)?.into()))
    }

    fn __iter__<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let builtins = this.py().import("builtins")?;
        let numbers = builtins.call_method1("range", (this.get().mazes.len(),))?;
        builtins.call_method1("map", (this.getattr("__getitem__")?, numbers))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.mazes == other.mazes
    }

    fn __repr__(&self) -> String {
        let (count, grid) = (self.mazes.len(), self.mazes.grid());
        format!("<Batch: {count} mazes of {grid}, seed={}, first={}>", self.seed(), self.mazes.first())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (Vec<u8>,))> {
        let bytes = postcard::to_stdvec(&*this.get().mazes).map_err(not_a_pickle)?;
        Ok((this.get_type().getattr("_unpickle")?, (bytes,)))
    }

    #[classmethod]
    fn _unpickle(class: &Bound<pyo3::types::PyType>, bytes: &Bound<PyBytes>) -> PyResult<Py<Self>> {
        Self::new(class.py(), postcard::from_bytes(bytes.as_bytes()).map_err(not_a_pickle)?)
    }
}

impl Batch {
    fn new(py: Python, mazes: hedgerow_datasets::Batch) -> PyResult<Py<Self>> {
        let mazes = Arc::new(mazes);
        let base = PyClassInitializer::from(Solved::new(mazes.clone(), true));
        Py::new(py, base.add_subclass(Self { mazes, connection_lists: LazyArray::default() }))
    }

    fn nth(&self, i: &Object) -> Outcome<usize> {
        index(i, self.mazes.len(), true, "mazes")
    }

    fn run<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&hedgerow_datasets::Batch, Progress) -> hedgerow::Result<T> + Send + 'static,
    ) -> Outcome<T> {
        let mazes = self.mazes.clone();
        work_on(&mazes).run(py, move |progress| work(&mazes, progress))
    }
}
