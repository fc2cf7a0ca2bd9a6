//! The limits of size and memory, and the check that comes before a large allocation.

use crate::{Error, Result};

/// The longest side of any maze.
pub const MAX_SIDE: u64 = 1 << 31;

/// The most cells of a maze held in memory. Larger ones are streamed, or seen through windows.
pub const MAX_CELLS: u64 = if usize::BITS == 64 { u32::MAX as u64 } else { 1 << 28 };

/// The most memory that making one maze may take.
pub const MAX_MEMORY: u64 = if usize::BITS == 64 { 8 << 30 } else { 3 << 29 };

/// The most steps that are kept for an animation.
pub(crate) const MAX_STEPS: usize = 1 << 25;

/// A number of bytes as people read it.
///
/// ```
/// assert_eq!(hedgerow::describe_bytes(3 << 29), "1.5 GiB");
/// ```
pub fn describe_bytes(bytes: u128) -> String {
    if bytes < 1024 {
        return format!("{bytes} bytes");
    }
    let unit = (bytes.ilog2() / 10).min(6);
    let tenths = (bytes * 10 + (1 << (10 * unit)) / 2) >> (10 * unit);
    let name = ["KiB", "MiB", "GiB", "TiB", "PiB", "EiB"][unit as usize - 1];
    format!("{}.{} {name}", tenths / 10, tenths % 10)
}

/// Refuses work that is past the limits, or that the allocator would not grant.
pub fn check_memory(what: impl Fn() -> String, cells: u128, bytes: u128) -> Result<()> {
    let cause = if bytes > MAX_MEMORY.into() {
        format!("the limit is {}", describe_bytes(MAX_MEMORY.into()))
    } else if cells > MAX_CELLS.into() {
        format!("the limit is {MAX_CELLS} cells")
    } else if bytes > 1 << 26 && !can_allocate(bytes as usize) {
        "that much is not free".to_owned()
    } else {
        return Ok(());
    };
    Err(Error::too_large(format!(
        "{} needs {} in memory, and {cause}",
        what(),
        describe_bytes(bytes.min(1 << 100))
    )))
}

/// Only address space is reserved, and at once returned: no page is touched.
fn can_allocate(bytes: usize) -> bool {
    std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok()
}
