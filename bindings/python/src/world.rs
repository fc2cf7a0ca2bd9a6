//! Mazes that are never held whole.

use hedgerow::Recipe;
use pyo3::prelude::*;

use crate::{
    arrays::Object,
    error::Outcome,
    maze::Maze,
    text::{self, Text},
    work::Work,
};

/// A Kruskal maze on squares with sides up to 2**31. It takes no memory: only the part that is asked
/// for is computed, and all parts belong to one perfect maze.
///
/// >>> world = hedgerow.World(2**31, 2**31, seed=7)
/// >>> world.window(10**9, 10**9, 64, 64).to_blocks().shape
/// (129, 129)
#[pyclass(frozen, module = "hedgerow")]
pub struct World(hedgerow::World);

#[pymethods]
impl World {
    #[new]
    #[pyo3(signature = (rows, cols = None, seed = None))]
    fn new(rows: Text, cols: Option<Text>, seed: Option<&Object>) -> Outcome<Self> {
        let recipe = Recipe::with_rows(1).set("rows", &rows)?.set("cols", cols.as_ref().unwrap_or(&rows))?;
        Ok(Self(recipe.seed(&*text::seed(seed)?).world()?))
    }

    /// The number of rows.
    #[getter]
    fn rows(&self) -> u32 {
        self.0.rows()
    }

    /// The number of columns.
    #[getter]
    fn cols(&self) -> u32 {
        self.0.cols()
    }

    /// The seed as a number.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.recipe().seed_or_random().0
    }

    /// The id of the whole maze.
    #[getter]
    fn id(&self) -> String {
        self.0.recipe().id().expect("a world has a seed and no mask")
    }

    /// One rectangle, in its own coordinates. Its outer wall is open where passages lead on.
    fn window(&self, py: Python, top: Text, left: Text, height: Text, width: Text) -> Outcome<Maze> {
        let recipe = self.0.recipe().clone().window(Text::window([top, left, height, width])?);
        Work::on(recipe.grid()?.cells()).run(py, move |progress| Ok(recipe.generate_with(progress)?.into()))
    }

    /// Whether there is a passage between two neighbouring positions.
    fn is_open(&self, py: Python, a: Text, b: Text) -> Outcome<bool> {
        let (a, b): (hedgerow::Position, hedgerow::Position) = (a.parse()?, b.parse()?);
        Ok(py.detach(|| self.0.is_open(a, b))?)
    }

    fn __getnewargs__(&self) -> (u32, u32, u64) {
        (self.rows(), self.cols(), self.seed())
    }

    fn __repr__(&self) -> String {
        format!("World({}, {}, seed={})", self.rows(), self.cols(), self.seed())
    }
}

/// One rectangle of a `rows` by `cols` maze, computed without the rest: short for `World.window`.
#[pyfunction]
#[pyo3(
    signature = (rows, cols = None, *, seed = None, top = Text::from(0), left = Text::from(0), height, width),
    text_signature = "(rows, cols=None, *, seed=None, top=0, left=0, height, width)"
)]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn window(
    py: Python,
    rows: Text,
    cols: Option<Text>,
    seed: Option<&Object>,
    top: Text,
    left: Text,
    height: Text,
    width: Text,
) -> Outcome<Maze> {
    World::new(rows, cols, seed)?.window(py, top, left, height, width)
}
