use std::sync::Arc;

use hedgerow::Progress;
use hedgerow_datasets::{Array, Sampler, Score, TokenLayout, Tokenizer, Vocabulary};
use numpy::{Element, PyUntypedArrayMethods};
use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    sync::PyOnceLock,
    types::{PyBytes, PyDict},
};

use crate::{
    arrays::{Object, integers, to_numpy},
    error::{Outcome, refuse},
    keywords::Keywords,
    maze::Maze,
    records::{index, record},
    text::Text,
    work::Work,
};

/// Make and solve `count` mazes of squares, on all cores.
///
/// Maze i depends on the options, the seed and i alone, and `first` is the i to begin at, or 0.
/// `min_length` keeps mazes whose shortest path has at least that many moves. `split` is "train" or
/// "test": a hash of the walls decides, so the two never share a maze.  The other options
/// are those of `generate`, less shapes, masks,
/// levels, weave and windows.
///
/// >>> hedgerow.batch(1000, 16, 16, seed=7).connection_lists.shape
/// (1000, 2, 16, 16)
#[pyfunction]
#[pyo3(signature = (count, rows, cols = None, *, first = None, min_length = None, split = None, **options))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn batch(
    py: Python,
    count: Text,
    rows: Text,
    cols: Option<Text>,
    first: Option<Text>,
    min_length: Option<Text>,
    split: Option<Text>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Batch> {
    let mut keywords = Keywords::new("batch", options)?;

    let mut sampler = Sampler::new(keywords.recipe(rows, cols, None)?)
        .min_length(min_length.map_or(Ok(0), |moves| moves.whole("min_length"))?);

    if let Some(split) = split {
        sampler = sampler.split(split.parse()?);
    }
    let (count, first) = (count.whole("count")? as usize, first.map_or(Ok(0), |first| first.whole("first"))?);
    // A small batch of small mazes is still worth sharing out: each takes a while to begin.
    let work = keywords.finish_with(Work::on(count.saturating_mul(4 * sampler.grid()?.cells())))?;
    let made = work.run(py, move |progress| sampler.batch(first, count, progress))?;
    Ok(Batch::new(made))
}

/// Solved mazes of one size, from `batch`. `batch[i]` is a `Maze`.
///
/// Each array property is made when first asked for, and then kept.
#[pyclass(frozen, sequence, module = "hedgerow")]
pub struct Batch {
    mazes: Arc<hedgerow_datasets::Batch>,
    kept: [PyOnceLock<Py<PyAny>>; 6],
}

#[pymethods]
impl Batch {
    /// The number of rows of each maze.
    #[getter]
    fn rows(&self) -> u32 {
        self.mazes.grid().rows()
    }

    /// The number of columns of each maze.
    #[getter]
    fn cols(&self) -> u32 {
        self.mazes.grid().cols()
    }

    /// The seed as a number, with which `batch` makes these mazes again.
    #[getter]
    fn seed(&self) -> u64 {
        self.mazes.sampler().seed().0
    }

    /// The number of the first maze in its series.
    #[getter]
    fn first(&self) -> u64 {
        self.mazes.first()
    }

    /// bool (count, 2, rows, cols): `[i, 0, r, c]` is open downward, and `[i, 1, r, c]` rightward.
    #[getter]
    fn connection_lists<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, 0, hedgerow_datasets::Batch::connection_lists)
    }

    /// int32 (count, 2): the row and column of each start.
    #[getter]
    fn starts<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, 1, hedgerow_datasets::Batch::starts)
    }

    /// int32 (count, 2): the row and column of each end.
    #[getter]
    fn ends<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, 2, hedgerow_datasets::Batch::ends)
    }

    /// int64 (count,): the moves on each shortest path, one fewer than its cells.
    #[getter]
    fn lengths<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, 3, hedgerow_datasets::Batch::lengths)
    }

    /// int32 (total, 2): every path, one after another.
    #[getter]
    fn paths<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, 4, hedgerow_datasets::Batch::paths)
    }

    /// int64 (count + 1,): path i is `paths[path_offsets[i]:path_offsets[i + 1]]`.
    #[getter]
    fn path_offsets<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, 5, hedgerow_datasets::Batch::path_offsets)
    }

    /// int32 (n, 2): a shortest path of maze `i`, both ends included.
    fn path<'py>(&self, i: &Object<'py>) -> Outcome<Object<'py>> {
        let (mazes, nth) = (self.mazes.clone(), self.nth(i)?);
        let work = Work::on(mazes.path(nth).len());
        let positions =
            move |_: Progress| hedgerow_datasets::to_arrays::positions(mazes.grid(), mazes.path(nth));
        to_numpy(i.py(), work.run(i.py(), positions)?)
    }

    /// int32 (count, longest, 2): every path, with -1 after its end.
    fn padded_paths<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        to_numpy(py, self.run(py, |mazes, _| mazes.padded_paths())?)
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

    /// Say which of a model's paths are valid, and which are shortest.
    ///
    /// There is one prediction for each maze, in a list or an array. A prediction is (n, 2) rows and
    /// columns, which (-1, -1) may pad; or token ids, of a whole sequence or of what follows
    /// <PATH_START>. Both ends are part of a path. `tokenizer` is as in `tokens`.
    #[pyo3(signature = (predictions, *, tokenizer = "legacy"))]
    fn score<'py>(&self, predictions: &Object<'py>, tokenizer: &str) -> Outcome<Object<'py>> {
        let (py, count) = (predictions.py(), predictions.len()?);
        if count != self.mazes.len() {
            return refuse(format!("there are {} mazes, and {count} predictions", self.mazes.len()));
        }
        let mut scorer = Scorer {
            mazes: &self.mazes,
            tokenizer: tokenizer.parse()?,
            vocabulary: None,
            scores: Vec::with_capacity(count),
        };
        // An array of objects holds paths of unequal lengths, as a list does.
        if predictions.getattr("dtype").is_ok_and(|dtype| dtype.to_string() != "object") {
            scorer.add(predictions, Some(count))?;
        } else {
            for prediction in predictions.try_iter()?.take(count) {
                scorer.add(&prediction?, None)?;
                py.check_signals()?;
            }
        }
        let column = |pick: fn(&Score) -> bool| {
            to_numpy(py, Array::collect(&[count], scorer.scores.iter().map(pick))?)
        };
        record(py, "Scores", (column(|score| score.valid)?, column(|score| score.shortest)?))
    }

    fn __len__(&self) -> usize {
        self.mazes.len()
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
        format!("<Batch: {count} mazes of {grid}, seed={}, first={}>", self.seed(), self.first())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (Vec<u8>,))> {
        let bytes = postcard::to_stdvec(&*this.get().mazes).map_err(not_a_pickle)?;
        Ok((this.get_type().getattr("_unpickle")?, (bytes,)))
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<pyo3::types::PyType>, bytes: &Bound<PyBytes>) -> PyResult<Self> {
        postcard::from_bytes(bytes.as_bytes()).map(Self::new).map_err(not_a_pickle)
    }
}

fn not_a_pickle(error: postcard::Error) -> PyErr {
    PyValueError::new_err(format!("this is not a whole batch: {error}"))
}

impl Batch {
    fn new(mazes: hedgerow_datasets::Batch) -> Self {
        Self { mazes: mazes.into(), kept: std::array::from_fn(|_| PyOnceLock::new()) }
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
        Work::on(mazes.len() * mazes.grid().cells()).run(py, move |progress| work(&mazes, progress))
    }

    fn keep<'py, T: Element + 'static>(
        &self,
        py: Python<'py>,
        slot: usize,
        make: fn(&hedgerow_datasets::Batch) -> hedgerow::Result<Array<T>>,
    ) -> Outcome<Object<'py>> {
        let make = || to_numpy(py, self.run(py, move |mazes, _| make(mazes))?).map(Bound::unbind);
        Ok(self.kept[slot].get_or_try_init(py, make)?.bind(py).clone())
    }
}

struct Scorer<'a> {
    mazes: &'a hedgerow_datasets::Batch,
    tokenizer: Tokenizer,
    vocabulary: Option<Vocabulary>,
    scores: Vec<Score>,
}

impl Scorer<'_> {
    /// Scores the next maze's prediction, or an array of the predictions for `count` mazes.
    fn add(&mut self, given: &Object, count: Option<usize>) -> Outcome<()> {
        let array = integers::<i32>("predictions", given, i32::MIN.into()..=i32::MAX.into())?;
        let (shape, values) =
            (&array.shape()[usize::from(count.is_some())..], array.as_slice().map_err(PyErr::from)?);
        let are_tokens = match shape {
            [tokens] => *tokens > 0,
            [_, 2] => false,
            _ => return refuse(format!("a prediction must have the shape (n,) or (n, 2), not {shape:?}")),
        };
        if are_tokens && self.vocabulary.is_none() {
            self.vocabulary = Some(Vocabulary::of(self.tokenizer, self.mazes.grid())?);
        }
        let (size, vocabulary) =
            (shape.iter().product::<usize>(), self.vocabulary.as_ref().filter(|_| are_tokens));
        given.py().detach(|| {
            for nth in 0..count.unwrap_or(1) {
                let (i, values) = (self.scores.len(), &values[nth * size..][..size]);
                self.scores.push(match vocabulary {
                    Some(vocabulary) => self.mazes.score(i, vocabulary.path(values)),
                    None => self.mazes.score(i, self.mazes.cells_at(values.as_chunks().0)),
                });
            }
        });
        Ok(())
    }
}
