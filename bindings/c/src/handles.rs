//! What the caller holds is a number in a table and never an address, so a freed one is known as such.

use std::{
    any::Any,
    marker::PhantomData,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use once_cell::race::OnceBox;
use slotmap::{DefaultKey, Key, KeyData, SlotMap};

use crate::status::{Failure, Result, Status};

type Table = SlotMap<DefaultKey, Arc<dyn Any + Send + Sync>>;

fn table() -> MutexGuard<'static, Table> {
    static TABLE: OnceBox<Mutex<Table>> = OnceBox::new();
    TABLE.get_or_init(Box::default).lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a handle may hold.
pub trait Held: Send + Sync + 'static {
    /// Its name in messages.
    const NAME: &str;
}

/// Of any kind.
pub struct Anything;

impl Held for Anything {
    const NAME: &str = "handle";
}

#[repr(transparent)]
pub struct Handle<T>(u64, PhantomData<T>);

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> Default for Handle<T> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<T: Held> Handle<T> {
    pub fn new(value: T) -> Self {
        let value = Arc::new(value);
        Self(table().insert(value).data().as_ffi(), PhantomData)
    }

    /// What it holds, which then outlives a `hedgerow_free` on another thread.
    pub fn get(self) -> Result<Arc<T>> {
        let held = table().get(self.key()?).cloned().ok_or_else(Self::gone)?;
        held.downcast().map_err(|_| Self::refusal("is a handle of another kind"))
    }

    fn key(self) -> Result<DefaultKey> {
        match KeyData::from_ffi(self.0) {
            key if key.as_ffi() == self.0 => Ok(key.into()),
            _ if self.0 == 0 => Err(Self::refusal("is null")),
            _ => Err(Self::gone()),
        }
    }

    fn gone() -> Failure {
        Self::refusal("has been freed, or was never made")
    }

    fn refusal(fault: &str) -> Failure {
        Failure(Status::BadHandle, format!("the {} {fault}", T::NAME))
    }
}

functions! {
    /// Frees a maze, a model or a file. What was made from it stays valid.
    fn hedgerow_free(handle: Handle<Anything>) {
        // It is dropped after the table is unlocked.
        let held = table().remove(handle.key()?);
        held.map(drop).ok_or_else(Handle::<Anything>::gone)
    }

    /// The number of mazes, models and files that have not been freed. A leak checker cannot see those.
    fn hedgerow_live_handles() -> count: usize {
        count.set(table().len())
    }
}
