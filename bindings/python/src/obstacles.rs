use std::sync::Arc;

use hedgerow_datasets::ObstacleSampler;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyDict, PyType},
};

use crate::{
    arrays::{LazyArray, Object, to_numpy},
    error::{Outcome, not_a_pickle},
    keywords::Keywords,
    solved::{Solved, filter, part, work_on},
    text::{Text, seed},
};

/// Make and solve `count` grids of `rows` by `cols` blocks, each of which is a wall by chance.
///
/// `density` is that chance, by default 0.375. The ends are two open blocks, chosen so that the shortest
/// path has from `min_length` to `max_length` moves. `seed`, `first`, `split`, `unique` and `threads` are
/// as in `batch`. Grids like those of Maze-Hard:
///
/// >>> int(hedgerow.obstacles(20, 30, 30, min_length=111, seed=7).lengths.min())
/// 111
#[pyfunction]
#[pyo3(signature = (count, rows, cols = None, **options))]
pub fn obstacles(
    py: Python,
    count: Text,
    rows: Text,
    cols: Option<Text>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Py<Obstacles>> {
    let mut keywords = Keywords::new("obstacles", options)?;
    let (filter, seed) = (filter(&mut keywords)?, seed(keywords.take("seed").as_ref())?);
    let (height, width) = (rows.whole("rows")?, cols.as_ref().unwrap_or(&rows).whole("cols")?);
    let mut sampler = ObstacleSampler::new(height, width, &*seed)?.filter(filter);
    if let Some(density) = keywords.take("density") {
        sampler = sampler.density(density.extract()?)?;
    }
    let (first, count, work) = part(keywords, count, sampler.grid().cells(), filter)?;
    Ok(Obstacles::new(py, work.run(py, move |progress| sampler.batch(first, count, progress))?)?)
}

/// Solved grids of random blocks, from `obstacles`. Positions and moves count blocks.
#[pyclass(frozen, extends = Solved, module = "hedgerow")]
pub struct Obstacles {
    fields: Arc<hedgerow_datasets::Obstacles>,
    blocks: LazyArray,
}

#[pymethods]
impl Obstacles {
    /// The seed as a number, with which `obstacles` makes these grids again.
    #[getter]
    fn seed(&self) -> u64 {
        self.fields.sampler().seed().0
    }

    /// int8 (count, rows, cols), with 1 for a wall.
    #[getter]
    fn blocks<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        let fields = self.fields.clone();
        self.blocks.get_or_make(py, || work_on(&fields).run(py, move |_| fields.blocks()))
    }

    /// uint8 (count, rows, cols, 3): black walls, a green start, a red end, and a blue path if `solve`.
    #[pyo3(signature = (*, solve = false))]
    fn to_pixels<'py>(&self, py: Python<'py>, solve: bool) -> Outcome<Object<'py>> {
        let fields = self.fields.clone();
        to_numpy(py, work_on(&fields).run(py, move |_| fields.pixels(solve))?)
    }

    /// Each grid in the symbols of Maze-Hard: "#", a space, "S", "G", and "o" on the path if `solve`.
    #[pyo3(signature = (*, solve = false))]
    fn to_texts(this: &Bound<Self>, solve: bool) -> Outcome<Vec<String>> {
        this.as_super().get().texts(this.py(), None, move |question| question.drawing(solve))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.fields == other.fields
    }

    fn __repr__(&self) -> String {
        let (count, grid, first) = (self.fields.len(), self.fields.grid(), self.fields.first());
        format!("<Obstacles: {count} grids of {grid}, seed={}, first={first}>", self.seed())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (Vec<u8>,))> {
        let bytes = postcard::to_stdvec(&*this.get().fields).map_err(not_a_pickle)?;
        Ok((this.get_type().getattr("_unpickle")?, (bytes,)))
    }

    #[classmethod]
    fn _unpickle(class: &Bound<PyType>, bytes: &Bound<PyBytes>) -> PyResult<Py<Self>> {
        Self::new(class.py(), postcard::from_bytes(bytes.as_bytes()).map_err(not_a_pickle)?)
    }
}

impl Obstacles {
    fn new(py: Python, fields: hedgerow_datasets::Obstacles) -> PyResult<Py<Self>> {
        let fields = Arc::new(fields);
        let base = PyClassInitializer::from(Solved::new(fields.clone(), false));
        Py::new(py, base.add_subclass(Self { fields, blocks: LazyArray::default() }))
    }
}
