use bytemuck::Zeroable;
use hedgerow::{Error, Result, check_memory};
use rayon::prelude::*;

/// Less than this many bytes are not worth handing to another thread.
const SHARE_BYTES: usize = 1 << 16;

/// Values in row-major order, as numpy and its like take them without a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Array<T> {
    /// The length of each axis.
    pub shape: Vec<usize>,
    /// As many values as the product of the lengths.
    pub values: Vec<T>,
}

/// An [`Array`] that is kept elsewhere.
#[derive(Clone, Copy, Debug)]
pub struct ArrayView<'a, T> {
    /// The length of each axis.
    pub shape: &'a [usize],
    /// As many values as the product of the lengths.
    pub values: &'a [T],
}

impl<'a, T> From<&'a Array<T>> for ArrayView<'a, T> {
    fn from(array: &'a Array<T>) -> Self {
        Self { shape: &array.shape, values: &array.values }
    }
}

impl<T: Zeroable + Send> Array<T> {
    /// An array of zeros.
    ///
    /// # Errors
    /// If it is past [`MAX_MEMORY`](hedgerow::MAX_MEMORY), or the allocator refuses.
    pub fn zeros(shape: &[usize]) -> Result<Self> {
        let what =
            || format!("an array of {}", shape.iter().map(usize::to_string).collect::<Vec<_>>().join(" x "));
        let len = shape.iter().fold(1, |len: u128, &axis| len.saturating_mul(axis as u128));
        let bytes = len.saturating_mul(size_of::<T>() as u128);
        check_memory(what, 0, bytes).map_err(|error| error.remedy("make it in parts"))?;
        let values = bytemuck::try_zeroed_vec(len as usize).map_err(|()| not_free(what()))?;
        Ok(Self { shape: shape.to_vec(), values })
    }

    /// An array in which `fill(i, zeros)` has written each entry of the first axis, on all threads.
    pub fn filled(shape: &[usize], fill: impl Fn(usize, &mut [T]) -> Result<()> + Sync) -> Result<Self> {
        let mut array = Self::zeros(shape)?;
        let entry = shape[1..].iter().product::<usize>().max(1);
        let entries = array.values.par_chunks_mut(entry).with_min_len(SHARE_BYTES.div_ceil(entry));
        entries.enumerate().try_for_each(|(i, values)| fill(i, values))?;
        Ok(array)
    }

    /// An array of these values, which the iterator gives in row-major order.
    pub fn collect(shape: &[usize], values: impl IntoIterator<Item = T>) -> Result<Self> {
        let mut array = Self::zeros(shape)?;
        values.into_iter().enumerate().for_each(|(i, value)| array.values[i] = value);
        Ok(array)
    }
}

pub(crate) fn not_free(what: String) -> Error {
    Error::too_large(what + " needs memory that is not free")
}
