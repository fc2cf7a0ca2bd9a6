//! How a call ends: a status, and for each thread the message of its last failure.

use std::{
    cell::RefCell,
    ffi::{CString, c_char},
    panic::{AssertUnwindSafe, catch_unwind},
};

use hedgerow::{Error, ErrorKind, printable};

// Programs hold these as numbers, so a new row goes at the end.
hedgerow::choices! {
    /// How a call ended.
    pub enum Status for "status" {
        /// It succeeded.
        Ok = "ok";
        /// An option's value is not one that it takes.
        BadValue = "bad-value";
        /// The options are each valid, but no maze meets them all.
        Impossible = "impossible";
        /// A cell, a window, a room or a level is not in the maze.
        Outside = "outside";
        /// There is no such option, or the format cannot show this maze with these options.
        Unsupported = "unsupported";
        /// A file or an id is damaged, or is not a maze.
        Unreadable = "unreadable";
        /// The work is past a limit of size or memory.
        TooLarge = "too-large";
        /// The system refused to read or write.
        Io = "io";
        /// A pointer that is needed is null.
        NullPointer = "null-pointer";
        /// A handle is null, has been freed, or is of another kind.
        BadHandle = "bad-handle";
        /// A buffer is too small. It is untouched, and the count says how many items there are.
        BufferTooSmall = "buffer-too-small";
        /// There is a fault in Hedgerow.
        Internal = "internal";
    }
}

pub struct Failure(pub Status, pub String);

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Value => Status::BadValue,
            ErrorKind::Impossible => Status::Impossible,
            ErrorKind::Outside => Status::Outside,
            ErrorKind::Unsupported => Status::Unsupported,
            ErrorKind::Unreadable => Status::Unreadable,
            ErrorKind::TooLarge => Status::TooLarge,
            ErrorKind::Io => Status::Io,
            _ => Status::Internal,
        };
        Self(status, error.to_string())
    }
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// Does a function's work, and gives its status.
pub fn guarded(work: impl FnOnce() -> Result) -> i32 {
    // What the handles hold never changes, so a panic leaves none of it half made.
    let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(Failure(Status::Internal, format!("a fault in Hedgerow: {}", cause.unwrap_or("unknown"))))
    });
    let Err(Failure(status, message)) = outcome else { return Status::Ok as i32 };
    // A thread that is ending has nowhere to keep it.
    _ = MESSAGE.try_with(|last| last.replace(CString::new(printable(&message)).unwrap_or_default()));
    status as i32
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
pub extern "C" fn hedgerow_error() -> *const c_char {
    MESSAGE.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn hedgerow_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[test]
fn no_panic_crosses_the_c_interface() {
    assert_eq!(guarded(|| panic!("cell {} is\0odd", 1 + 2)), Status::Internal as i32);
    assert_eq!(MESSAGE.take().to_str(), Ok("a fault in Hedgerow: cell 3 is\\u{0}odd"));
}
