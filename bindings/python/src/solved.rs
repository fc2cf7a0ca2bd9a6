//! What `Batch` and `Obstacles` share.

use std::sync::Arc;

use hedgerow::Progress;
use hedgerow_datasets::{Array, Filter, Question, Questions, Unit, each_text, to_arrays::positions};
use numpy::Element;
use pyo3::prelude::*;

use crate::{
    arrays::{LazyArray, Object, to_numpy},
    error::Outcome,
    keywords::Keywords,
    records::index,
    score::Scorer,
    text::Text,
    work::Work,
};

/// Solved grids of one size: what `Batch` and `Obstacles` have in common.
///
/// Each array property is made when first asked for, and then kept.
#[pyclass(frozen, sequence, subclass, module = "hedgerow")]
pub struct Solved {
    grids: Arc<dyn Questions + Send>,
    has_tokens: bool,
    arrays: Arrays,
}

#[derive(Default)]
struct Arrays {
    starts: LazyArray,
    ends: LazyArray,
    lengths: LazyArray,
    paths: LazyArray,
    path_offsets: LazyArray,
}

#[pymethods]
impl Solved {
    /// The number of rows of each grid.
    #[getter]
    fn rows(&self) -> u32 {
        self.grids.solved().grid().rows()
    }

    /// The number of columns of each grid.
    #[getter]
    fn cols(&self) -> u32 {
        self.grids.solved().grid().cols()
    }

    /// The number of the first maze in its series.
    #[getter]
    fn first(&self) -> u64 {
        self.grids.solved().first()
    }

    /// int32 (count, 2): the row and column of each start.
    #[getter]
    fn starts<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, &self.arrays.starts, hedgerow_datasets::Solved::starts)
    }

    /// int32 (count, 2): the row and column of each end.
    #[getter]
    fn ends<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, &self.arrays.ends, hedgerow_datasets::Solved::ends)
    }

    /// int64 (count,): the moves on each shortest path, one fewer than its cells.
    #[getter]
    fn lengths<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, &self.arrays.lengths, hedgerow_datasets::Solved::lengths)
    }

    /// int32 (total, 2): every path, one after another.
    #[getter]
    fn paths<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, &self.arrays.paths, hedgerow_datasets::Solved::paths)
    }

    /// int64 (count + 1,): path i is `paths[path_offsets[i]:path_offsets[i + 1]]`.
    #[getter]
    fn path_offsets<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        self.keep(py, &self.arrays.path_offsets, hedgerow_datasets::Solved::path_offsets)
    }

    /// int32 (n, 2): a shortest path of maze `i`, both ends included.
    fn path<'py>(&self, i: &Object<'py>) -> Outcome<Object<'py>> {
        let (grids, nth) = (self.grids.clone(), self.nth(i)?);
        let work = Work::on(grids.solved().path(nth).len());
        let path = move |_: Progress| positions(grids.solved().grid(), grids.solved().path(nth));
        to_numpy(i.py(), work.run(i.py(), path)?)
    }

    /// int32 (count, longest, 2): every path, with -1 after its end.
    fn padded_paths<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        to_numpy(py, self.run(py, |grids, _| grids.solved().padded_paths())?)
    }

    /// Each shortest path as one letter a move: U, D, L or R. `unit` is as in `prompts`.
    ///
    /// >>> hedgerow.batch(1, 1, 4).moves()
    /// ['RRR']
    #[pyo3(signature = (*, unit = None))]
    fn moves(&self, py: Python, unit: Option<&str>) -> Outcome<Vec<String>> {
        self.texts(py, unit, |question| question.moves())
    }

    /// A question in words for each grid, with its drawing, which `moves` answers.
    ///
    /// `unit` is what a move crosses: "cells", the default for mazes, or "blocks". With `picture`, there
    /// is no drawing, and the question is about the grid's `to_pixels`.
    #[pyo3(signature = (*, unit = None, picture = false))]
    fn prompts(&self, py: Python, unit: Option<&str>, picture: bool) -> Outcome<Vec<String>> {
        self.texts(
            py,
            unit,
            move |question| if picture { question.picture_prompt() } else { question.prompt() },
        )
    }

    /// Say which of a model's paths are valid and which are shortest, and what is wrong with the rest.
    ///
    /// There is one prediction for each grid, or for each of `indices`, in a list or an array. A prediction
    /// is free text, with its path as letters, words, arrows or positions; or (n, 2) rows and columns,
    /// which (-1, -1) may pad; or token ids, of a whole sequence or of what follows <PATH_START>.
    /// `unit` is as in `prompts`, and `tokenizer` as in `tokens`. A malformed prediction is invalid.
    ///
    /// >>> hedgerow.batch(2, 1, 4).score(["Go right three times.", "R2"]).reasons
    /// ['', 'it stops at (0, 2), and the end is at (0, 3)']
    #[pyo3(signature = (predictions, *, unit = None, indices = None, tokenizer = "legacy"))]
    fn score<'py>(
        &self,
        predictions: &Object<'py>,
        unit: Option<&str>,
        indices: Option<&Object>,
        tokenizer: &str,
    ) -> Outcome<Object<'py>> {
        let numbers = |given: &Object| given.try_iter()?.map(|i| self.nth(&i?)).collect::<Outcome<_>>();
        let numbers = indices.map_or_else(|| Ok((0..self.__len__()).collect()), numbers)?;
        let tokenizer = Some(tokenizer.parse()?).filter(|_| self.has_tokens);
        let unit = parse_unit(unit)?;
        self.run(predictions.py(), move |grids, _| {
            if grids.solved().is_empty() { Ok(()) } else { grids.question(0, unit).map(drop) }
        })?;
        Scorer::new(&*self.grids, numbers, unit, tokenizer).score(predictions)
    }

    fn __len__(&self) -> usize {
        self.grids.solved().len()
    }
}

impl Solved {
    pub fn new(grids: Arc<dyn Questions + Send>, has_tokens: bool) -> Self {
        Self { grids, has_tokens, arrays: Arrays::default() }
    }

    fn nth(&self, i: &Object) -> Outcome<usize> {
        index(i, self.__len__(), true, "mazes")
    }

    pub fn texts(
        &self,
        py: Python,
        unit: Option<&str>,
        write: impl Fn(&Question) -> String + Send + Sync + 'static,
    ) -> Outcome<Vec<String>> {
        let unit = parse_unit(unit)?;
        self.run(py, move |grids, progress| each_text(grids, unit, progress, write))
    }

    fn run<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&dyn Questions, Progress) -> hedgerow::Result<T> + Send + 'static,
    ) -> Outcome<T> {
        let grids = self.grids.clone();
        work_on(grids.solved()).run(py, move |progress| work(&*grids, progress))
    }

    fn keep<'py, T: Element + 'static>(
        &self,
        py: Python<'py>,
        array: &LazyArray,
        make: fn(&hedgerow_datasets::Solved) -> hedgerow::Result<Array<T>>,
    ) -> Outcome<Object<'py>> {
        array.get_or_make(py, || self.run(py, move |grids, _| make(grids.solved())))
    }
}

pub fn work_on(solved: &hedgerow_datasets::Solved) -> Work {
    Work::on(solved.len() * solved.grid().cells())
}

fn parse_unit(unit: Option<&str>) -> hedgerow::Result<Option<Unit>> {
    unit.map(str::parse).transpose()
}

/// The keywords that choose among the mazes of a series.
pub fn filter(keywords: &mut Keywords) -> Outcome<Filter> {
    Ok(Filter {
        min_length: keywords.whole("min_length")?.unwrap_or(0),
        max_length: keywords.whole("max_length")?,
        split: keywords.parsed("split")?,
        unique: keywords.take("unique").map_or(Ok(false), |unique| unique.extract())?,
    })
}

/// How many grids to make, from which number on, and how to run that.
pub fn part(
    mut keywords: Keywords,
    count: Text,
    cells: usize,
    filter: Filter,
) -> Outcome<(u64, usize, Work)> {
    let (count, first) = (count.whole("count")? as usize, keywords.whole("first")?.unwrap_or(0));
    // A small batch of small mazes is still worth sharing out: each takes a while to begin.
    let effort = if filter == Filter::default() { 4 } else { 16 };
    Ok((first, count, keywords.finish_with(Work::on(count.saturating_mul(effort * cells)))?))
}
