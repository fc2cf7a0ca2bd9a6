//! Small pieces of English.

/// Such as `1 loop` or `2 loops`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
