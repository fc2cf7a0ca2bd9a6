//! To and from numpy, which is imported only when an array is first needed.

use std::ops::RangeInclusive;

use hedgerow::{MAX_MEMORY, describe_bytes};
use hedgerow_datasets::{Array, ArrayView};
use numpy::{
    Element, PyArray1, PyArrayDescrMethods, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::{
    exceptions::{PyMemoryError, PyTypeError},
    prelude::*,
    sync::PyOnceLock,
};

use crate::error::{Outcome, refuse};

/// Any Python object.
pub type Object<'py> = Bound<'py, PyAny>;

/// Hands the values over without a copy.
pub fn to_numpy<T: Element>(py: Python, array: Array<T>) -> Outcome<Object> {
    // The numpy crate would panic if its own import failed, as it does on Ctrl-C.
    static IMPORTED: PyOnceLock<()> = PyOnceLock::new();
    IMPORTED.get_or_try_init(py, || numpy::get_array_module(py).map(drop))?;
    let flat = PyArray1::from_vec(py, array.values);
    Ok(if array.shape.len() == 1 { flat.into_any() } else { flat.reshape(array.shape)?.into_any() })
}

/// An array that is made when first asked for, and then kept.
pub struct LazyArray(PyOnceLock<Py<PyAny>>);

impl Default for LazyArray {
    fn default() -> Self {
        Self(PyOnceLock::new())
    }
}

impl LazyArray {
    pub fn get_or_make<'py, T: Element>(
        &self,
        py: Python<'py>,
        make: impl FnOnce() -> Outcome<Array<T>>,
    ) -> Outcome<Object<'py>> {
        Ok(self.0.get_or_try_init(py, || to_numpy(py, make()?).map(Bound::unbind))?.bind(py).clone())
    }
}

/// Any array or nested list of integers or bools within `range`, in row-major order.
pub fn integers<'py, T: Element>(
    what: &str,
    given: &Object<'py>,
    range: RangeInclusive<i64>,
) -> Outcome<PyReadonlyArrayDyn<'py, T>> {
    let (py, numpy) = (given.py(), given.py().import("numpy")?);
    let array: Bound<PyUntypedArray> =
        numpy.call_method1("asarray", (given,))?.cast_into().map_err(PyErr::from)?;
    let bytes = array.len() as u128 * size_of::<T>() as u128;
    if bytes > MAX_MEMORY.into() {
        let (needed, limit) = (describe_bytes(bytes), describe_bytes(MAX_MEMORY.into()));
        return Err(PyMemoryError::new_err(format!(
            "{what} needs {needed} in memory, and the limit is {limit}"
        ))
        .into());
    }
    // An empty list has no type of its own.
    if !array.is_empty() {
        if !b"biu".contains(&array.dtype().kind()) {
            return Err(PyTypeError::new_err(format!(
                "{what} must hold integers or bools, not {}",
                array.dtype()
            ))
            .into());
        }
        let (is_signed, bits) = (array.dtype().kind() == b'i', 8 * array.dtype().itemsize());
        let most =
            if array.dtype().kind() == b'b' { 1 } else { (1i128 << (bits - usize::from(is_signed))) - 1 };
        let fits = |value: i128| i64::try_from(value).is_ok_and(|value| range.contains(&value));
        // Only where the type allows a value out of range is the array searched for one.
        let extremes = [("min", if is_signed { -most - 1 } else { 0 }), ("max", most)];
        for (extreme, _) in extremes.into_iter().filter(|&(_, bound)| !fits(bound)) {
            let value: i128 = array.call_method0(extreme)?.call_method0("item")?.extract()?;
            if !fits(value) {
                return refuse(format!(
                    "{what} must hold values from {} to {}, not {value}",
                    range.start(),
                    range.end()
                ));
            }
        }
    }
    let plain = numpy.call_method1("require", (array, T::get_dtype(py), ["C", "A"]))?;
    Ok(plain.extract()?)
}

/// As [`integers`], copied for another thread.
pub fn owned_integers<T: Element + Copy>(
    what: &str,
    given: &Object,
    range: RangeInclusive<i64>,
) -> Outcome<Array<T>> {
    copied(what, &integers(what, given, range)?)
}

pub fn copied<T: Element + Copy>(what: &str, array: &PyReadonlyArrayDyn<T>) -> Outcome<Array<T>> {
    let mut values = Vec::new();
    values
        .try_reserve_exact(array.len())
        .map_err(|_| PyMemoryError::new_err(format!("{what} does not fit in memory")))?;
    values.extend_from_slice(view(array)?.values);
    Ok(Array { shape: array.shape().to_vec(), values })
}

/// What [`integers`] gave, where it lies.
pub fn view<'a, T: Element>(array: &'a PyReadonlyArrayDyn<T>) -> Outcome<ArrayView<'a, T>> {
    Ok(ArrayView { shape: array.shape(), values: array.as_slice().map_err(PyErr::from)? })
}

/// Pairs of cell or node numbers.
pub fn pairs<'py>(given: &Object<'py>) -> Outcome<PyReadonlyArrayDyn<'py, u32>> {
    let edges = integers("edges", given, 0..=u32::MAX.into())?;
    match edges.shape() {
        [_, 2] | [0] => Ok(edges),
        shape => refuse(format!("edges must have the shape (n, 2), not {shape:?}")),
    }
}

/// Any list or array of real numbers, with one axis.
pub fn numbers(given: &Object) -> Outcome<Vec<f64>> {
    let array = given
        .py()
        .import("numpy")?
        .call_method1("asarray", (given,))?
        .call_method1("astype", ("float64", "C", "same_kind"))?;
    match array.extract::<numpy::PyReadonlyArray1<f64>>() {
        Ok(array) => Ok(array.as_array().to_vec()),
        Err(_) => refuse("weights must have one axis"),
    }
}
