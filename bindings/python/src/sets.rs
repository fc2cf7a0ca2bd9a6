use hedgerow_datasets::Array;
use pyo3::prelude::*;

use crate::{
    arrays::{Object, to_numpy},
    error::{Outcome, refuse},
    records::index,
    text::Text,
};

const MAX_LEN: usize = hedgerow::DisjointSets::MAX_LEN;

/// Disjoint sets (union-find) of the numbers below `n`, each at first alone.
///
/// They are one array: an element holds its parent, and a root holds minus the size of its set.
/// Sets merge by size, and a search shortens the path that it walks.
///
/// >>> sets = hedgerow.DisjointSets(4)
/// >>> sets.union(0, 1), sets.union(1, 0)
/// (True, False)
/// >>> sets.parents()
/// [-2, 0, -1, -1]
#[pyclass(module = "hedgerow")]
pub struct DisjointSets(hedgerow::DisjointSets);

#[pymethods]
impl DisjointSets {
    #[new]
    #[pyo3(signature = (n = Text::from(0)), text_signature = "(n=0)")]
    fn new(n: Text) -> Outcome<Self> {
        let len = n.whole_in("n", 0..=MAX_LEN as u64)? as usize;
        // Trying first turns a lack of memory into an exception.
        Array::<i32>::zeros(&[len])?;
        Ok(Self(hedgerow::DisjointSets::new(len)))
    }

    /// Add a set of one new element, and return that element.
    fn add(&mut self) -> Outcome<usize> {
        if self.0.len() == MAX_LEN {
            return refuse(format!("there can be at most {MAX_LEN} elements"));
        }
        Ok(self.0.add())
    }

    /// The root of the set that holds `element`.
    fn find(&mut self, element: &Object) -> Outcome<usize> {
        Ok(self.0.find(self.element(element)?))
    }

    /// Merge the sets of `a` and `b`; False if they were one set already.
    fn union(&mut self, a: &Object, b: &Object) -> Outcome<bool> {
        Ok(self.0.union(self.element(a)?, self.element(b)?))
    }

    /// Whether `a` and `b` are in different sets.
    fn are_disjoint(&mut self, a: &Object, b: &Object) -> Outcome<bool> {
        Ok(self.0.are_disjoint(self.element(a)?, self.element(b)?))
    }

    /// The size of the set that holds `element`.
    fn size(&mut self, element: &Object) -> Outcome<usize> {
        Ok(self.0.size(self.element(element)?))
    }

    /// The number of sets.
    fn count(&self) -> usize {
        self.0.count()
    }

    /// A copy of the array: each element's parent, or for a root minus the size of its set.
    fn parents<'py>(&self, py: Python<'py>) -> Outcome<Object<'py>> {
        let parents = Array::collect(&[self.0.len()], self.0.parents().iter().copied())?;
        Ok(to_numpy(py, parents)?.call_method0("tolist")?)
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __repr__(&self) -> String {
        format!("<DisjointSets: {} elements in {} sets>", self.0.len(), self.0.count())
    }
}

impl DisjointSets {
    fn element(&self, given: &Object) -> Outcome<usize> {
        index(given, self.0.len(), false, "elements")
    }
}
