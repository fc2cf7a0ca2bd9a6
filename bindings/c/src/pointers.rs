//! The caller's pointers. None is followed if it is null, and nothing is written past a buffer's capacity.

use std::{
    ffi::{CStr, c_char},
    slice,
};

use hedgerow::Error;

use crate::status::{Failure, Result, Status};

fn null(name: &str) -> Failure {
    Failure(Status::NullPointer, format!("{name} must not be null"))
}

/// A string from the caller, or null. Only a call from C makes one, and it lasts as long as that call.
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    pub fn optional(&self, name: &str) -> Result<Option<&str>> {
        if self.0.is_null() {
            return Ok(None);
        }
        // SAFETY: it is not null, and the header asks for a string that ends with a NUL.
        let text = unsafe { CStr::from_ptr(self.0) }.to_str();
        text.map(Some).map_err(|_| Failure(Status::BadValue, format!("{name} must be UTF-8")))
    }

    pub fn get(&self, name: &str) -> Result<&str> {
        self.optional(name)?.ok_or_else(|| null(name))
    }
}

/// Names and values by turns, from the caller, or null. As with [`Text`], only a call from C makes one.
#[repr(transparent)]
pub struct Options(*const Text);

impl Options {
    pub fn pairs(&self) -> Result<Vec<(&str, &str)>> {
        let (mut pairs, mut next) = (Vec::new(), self.0);
        let mut take = || {
            // SAFETY: the header asks for a list that ends with a null, and none is taken after that.
            let text = unsafe { next.as_ref() };
            next = next.wrapping_add(1);
            text.map_or(Ok(None), |text| text.optional("each option"))
        };
        while let Some(name) = take()? {
            let lacking = || Failure(Status::NullPointer, format!("the option {name:?} has no value"));
            pairs.push((name, take()?.ok_or_else(lacking)?));
        }
        Ok(pairs)
    }
}

/// The first of some bytes from the caller.
#[repr(transparent)]
pub struct Bytes(*const u8);

impl Bytes {
    /// # Safety
    /// Unless the pointer is null, `length` bytes from there must be readable.
    pub unsafe fn get(&self, name: &str, length: usize) -> Result<&[u8]> {
        if self.0.is_null() {
            return Err(null(name));
        }
        if isize::try_from(length).is_err() {
            return Err(Error::too_large(format!("no file has {length} bytes")).into());
        }
        // SAFETY: it is not null, a slice may be this long, and the caller vouches for the length.
        Ok(unsafe { slice::from_raw_parts(self.0, length) })
    }
}

/// Where the caller wants a value.
pub struct Place<T>(*mut T);

impl<T: Copy + Default> Place<T> {
    /// Clears the value, so that a call that fails leaves a null handle.
    ///
    /// # Safety
    /// Unless `pointer` is null, a `T` must be writable there for as long as this lasts.
    pub unsafe fn new(name: &str, pointer: *mut T) -> Result<Self> {
        let place = (!pointer.is_null()).then_some(Self(pointer)).ok_or_else(|| null(name))?;
        place.set(T::default()).map(|()| place)
    }

    pub fn set(&self, value: T) -> Result {
        // SAFETY: `new` has checked for null, and its caller vouches for the rest.
        unsafe { self.0.write_unaligned(value) };
        Ok(())
    }
}

/// Where the caller wants a list, and its length. With null for the list, it wants the length alone.
pub struct Buffer<T> {
    name: &'static str,
    next: *mut T,
    room: usize,
    count: Option<Place<usize>>,
}

impl<T: Copy> Buffer<T> {
    /// # Safety
    /// Unless they are null, `capacity` items must be writable at `items`, and one number at `count`, for as
    /// long as this lasts.
    pub unsafe fn new(name: &'static str, items: *mut T, capacity: usize, count: *mut usize) -> Result<Self> {
        // SAFETY: our caller vouches for `count`.
        let count = (!count.is_null()).then(|| unsafe { Place::new("count", count) }).transpose()?;
        if items.is_null() && (capacity > 0 || count.is_none()) {
            return Err(null(name));
        }
        Ok(Self { name, next: items, room: capacity, count })
    }

    /// Gives the caller the list's length, and says whether it wants the items too.
    pub fn wants(&self, length: usize) -> Result<bool> {
        self.count.iter().try_for_each(|count| count.set(length))?;
        if length > self.room && !self.next.is_null() {
            let (name, room) = (self.name, self.room);
            let message = format!("{name} has room for {room} items, and there are {length}");
            return Err(Failure(Status::BufferTooSmall, message));
        }
        Ok(!self.next.is_null())
    }

    /// Adds some of the items that it [`wants`](Self::wants).
    pub fn push(&mut self, items: &[T]) {
        assert!(items.len() <= self.room && !self.next.is_null(), "a list is as long as it was said to be");
        // SAFETY: there is room, as just checked, and the items are ours, so the two do not overlap.
        // Bytes need no alignment.
        unsafe { self.next.cast::<u8>().copy_from_nonoverlapping(items.as_ptr().cast(), size_of_val(items)) };
        (self.next, self.room) = (self.next.wrapping_add(items.len()), self.room - items.len());
    }

    pub fn fill(mut self, items: &[T]) -> Result {
        if self.wants(items.len())? {
            self.push(items);
        }
        Ok(())
    }
}

/// A byte of a string.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Letter(u8);

impl Buffer<Letter> {
    pub fn fill_text(self, text: &str) -> Result {
        self.fill(&Vec::from_iter(text.bytes().chain([0]).map(Letter)))
    }
}
