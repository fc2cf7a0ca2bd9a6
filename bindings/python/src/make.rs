//! The functions that make one maze: from a recipe, from an array, or on a graph.

use hedgerow::{Algorithm, Graph, Grid, Recipe};
use hedgerow_datasets::{Array, from_arrays};
use pyo3::{
    prelude::*,
    types::{PyDict, PyList},
};

use crate::{
    arrays::{Object, copied, integers, numbers, pairs, to_numpy, view},
    error::{Outcome, refuse},
    keywords::Keywords,
    maze::Maze,
    records,
    text::{self, Text},
    work::Work,
};

/// Make a maze of `rows` by `cols` cells. With a seed, it is the same maze everywhere.
///
/// The options are the command line's, such as `seed`, `shape`, `algorithm`, `braid` and `word`;
/// `help("hedgerow.options")` lists them all. A `mask` is a picture (a path, bytes or a Pillow image), or
/// an array that is true inside. `threads` is how many to use; every core by default.
///
/// >>> hedgerow.generate(20, 40, seed=7).stats()["perfect"]
/// True
#[pyfunction]
#[pyo3(signature = (rows, cols = None, **options))]
pub fn generate(
    py: Python,
    rows: Text,
    cols: Option<Text>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Maze> {
    let (recipe, work) = recipe_and_work(Keywords::new("generate", options)?, rows, cols)?;
    work.run(py, move |progress| Ok(recipe.generate_with(progress)?.into()))
}

/// Each step of the generator, as a list of `Step`. The options are those of `generate`.
///
/// For Kruskal that is each wall in the order tried, and whether it opened.
///
/// >>> sum(step.opened for step in hedgerow.steps(5, 5, seed=7))
/// 24
#[pyfunction]
#[pyo3(signature = (rows, cols = None, **options))]
pub fn steps<'py>(
    py: Python<'py>,
    rows: Text,
    cols: Option<Text>,
    options: Option<&Bound<PyDict>>,
) -> Outcome<Bound<'py, PyList>> {
    let (recipe, work) = recipe_and_work(Keywords::new("steps", options)?, rows, cols)?;
    // A random walk may be long on few cells, and this one cannot be cancelled.
    let (maze, history) = work.long().run(py, move |_| recipe.history())?;
    records::steps(py, maze.grid(), &history)
}

fn recipe_and_work(mut keywords: Keywords, rows: Text, cols: Option<Text>) -> Outcome<(Recipe, Work)> {
    let recipe = keywords.recipe(rows, cols, None)?;
    let work = keywords.finish_with(Work::on(recipe.grid()?.cells()))?;
    Ok((recipe, work))
}

/// A perfect maze on any graph: those of its `edges`, (n, 2) node numbers, that are passages.
///
/// `nodes` is by default one more than the highest number. With `weights`, one for each edge, it is a
/// minimum spanning tree, and the seed settles ties.
#[pyfunction]
#[pyo3(signature = (edges, nodes = None, *, algorithm = "kruskal", seed = None, weights = None))]
pub fn spanning_tree<'py>(
    edges: &Object<'py>,
    nodes: Option<Text>,
    algorithm: &str,
    seed: Option<&Object>,
    weights: Option<&Object>,
) -> Outcome<Object<'py>> {
    let (py, edges) = (edges.py(), copied("edges", &pairs(edges)?)?.values);
    let (algorithm, seed) = (algorithm.parse()?, text::seed(seed)?);
    let weights = weights.map(numbers).transpose()?;
    if weights.is_some() && algorithm != Algorithm::Kruskal {
        return refuse("weights are for kruskal; leave out algorithm");
    }
    let highest = edges.iter().max().map_or(0, |&node| u64::from(node));
    let nodes = nodes.map_or(Ok(highest + 1), |nodes| nodes.whole("nodes"))? as usize;
    if nodes > edges.len() / 2 + 1 {
        return refuse(format!(
            "the graph is in pieces: {} edges cannot join {nodes} nodes",
            edges.len() / 2
        ));
    }
    let passages = Work::LONG.run(py, move |_| {
        let graph = Graph::new(nodes, edges.as_chunks().0)?;
        let maze = match weights {
            Some(weights) => graph.generate_weighted(&weights, &*seed),
            None => graph.generate(algorithm, &*seed),
        }?;
        Array::collect(&[nodes - 1, 2], maze.passages().flatten().map(i64::from))
    })?;
    to_numpy(py, passages)
}

/// The maze of mazelib's grid: (2*rows+1, 2*cols+1), with 1 for a wall.
///
/// `start` and `end` are cells. By default they are at the two gaps in the outer wall, or else the
/// first cell and the last. `load` takes grids in other layouts.
#[pyfunction]
#[pyo3(signature = (array, *, start = None, end = None))]
pub fn from_blocks(array: &Object, start: Option<Text>, end: Option<Text>) -> Outcome<Maze> {
    let blocks = integers("blocks", array, 0..=1)?;
    convert(array.py(), view(&blocks)?, [start, end], from_arrays::blocks)
}

/// The maze of maze-dataset's picture: (2*rows+1, 2*cols+1, 3), with a green start and a red end.
#[pyfunction]
#[pyo3(signature = (array, *, start = None, end = None))]
pub fn from_pixels(array: &Object, start: Option<Text>, end: Option<Text>) -> Outcome<Maze> {
    let pixels = integers("pixels", array, 0..=255)?;
    convert(array.py(), view(&pixels)?, [start, end], from_arrays::pixels)
}

/// The maze of maze-dataset's connection list: (2, rows, cols), open downward and then rightward.
///
/// By default the start is the first cell and the end the last.
#[pyfunction]
#[pyo3(signature = (array, *, start = None, end = None))]
pub fn from_connection_list(array: &Object, start: Option<Text>, end: Option<Text>) -> Outcome<Maze> {
    let list = integers("a connection list", array, 0..=1)?;
    convert(array.py(), view(&list)?, [start, end], from_arrays::connection_list)
}

/// The maze whose passages are `edges`: (n, 2) cell numbers, as `Maze.edges` gives them.
///
/// By default the start is the first cell and the end the last.
#[pyfunction]
#[pyo3(
    signature = (edges, rows, cols = None, *, shape = "square", levels = Text::from(1), start = None, end = None),
    text_signature = "(edges, rows, cols=None, *, shape='square', levels=1, start=None, end=None)"
)]
pub fn from_edges(
    edges: &Object,
    rows: Text,
    cols: Option<Text>,
    shape: &str,
    levels: Text,
    start: Option<Text>,
    end: Option<Text>,
) -> Outcome<Maze> {
    let cols = cols.as_ref().unwrap_or(&rows).whole("cols");
    let grid = Grid::new(shape.parse()?, rows.whole("rows")?, cols?, levels.whole("levels")?)?;
    convert(edges.py(), view(&pairs(edges)?)?.values, [start, end], |edges| {
        from_arrays::edges(grid, edges.as_chunks().0)
    })
}

/// A copy of the array for another thread would take longer than making the maze.
fn convert<Given: Send>(
    py: Python,
    array: Given,
    [start, end]: [Option<Text>; 2],
    make: impl FnOnce(Given) -> hedgerow::Result<hedgerow::Maze> + Send,
) -> Outcome<Maze> {
    let (start, end) = (Text::position(start)?, Text::position(end)?);
    Work::run_borrowing(py, || {
        let mut maze = make(array)?;
        maze.set_ends(start, end)?;
        Ok(maze.into())
    })
}
