//! A file as the text of an option, for an interface that has its bytes and no path.

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::{Error, Result};

/// The value that gives an option such as `font` this file's content, in place of a path.
///
/// ```
/// assert_eq!(hedgerow_formats::inline(b"abc"), "data:;base64,YWJj");
/// ```
pub fn inline(file: &[u8]) -> String {
    data_url("", file)
}

pub(crate) fn data_url(media_type: &str, file: &[u8]) -> String {
    format!("data:{media_type};base64,{}", STANDARD.encode(file))
}

/// The content of a `data:` URL, or `None` for any other text.
pub(super) fn content_of(text: &str) -> Option<Result<Vec<u8>>> {
    let (_, encoded) = text.strip_prefix("data:")?.split_once(";base64,")?;
    Some(STANDARD.decode(encoded).map_err(|_| Error::unreadable("this data: URL is not valid base64")))
}

/// Of an option whose value is a path, when something is drawn with it.
pub(super) fn unread(name: &str) -> Error {
    Error::unreadable("this file has not been read")
        .remedy("give its content, or load the style")
        .in_file(name)
}
