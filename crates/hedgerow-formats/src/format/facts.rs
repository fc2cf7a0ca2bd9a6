//! What can be asked of a format.

use std::path::Path;

use hedgerow::{Error, Result, options::Table};

use crate::{Companion, Format, Shows, Style, style::Users, writing::Writer};

impl Format {
    /// The usual extension of its files.
    pub fn extension(self) -> &'static str {
        self.row().extension
    }

    /// The format that a file's extension names, in any letter case.
    pub fn of_path(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        let named = |format: &&Self| {
            [format.extension(), format.name()].iter().any(|e| extension.eq_ignore_ascii_case(e))
        };
        Self::ALL.iter().find(named).copied().ok_or_else(|| {
            let mut known: Vec<_> =
                Self::ALL.iter().map(|format| format!(".{}", format.extension())).collect();
            known.sort();
            known.dedup();
            let advice = format!("use one of {}, or give {{}}", known.join(" "));
            Error::unsupported("unknown extension").remedy_with(&advice, &[("format", "")]).in_file(path)
        })
    }

    /// Whether its bytes would garble a terminal.
    pub fn is_binary(self) -> bool {
        self.row().is_binary
    }

    /// Whether one file can hold several mazes, one after another.
    pub fn holds_many(self) -> bool {
        self.row().holds_many
    }

    /// What it can show besides one level of squares.
    pub fn shows(self) -> &'static [Shows] {
        self.row().shows
    }

    /// Whether an option of the [`Style`] has an effect on it.
    pub fn uses(self, option: &str) -> bool {
        Style::ROWS.iter().find(|row| row.spec.is_named(option)).is_some_and(|row| match row.rules {
            Users::Showing(what) => self.shows().contains(&what),
            Users::Only(names) => names.contains(&self.name()),
            Users::AllBut(names) => !names.contains(&self.name()),
        })
    }

    /// The file that its files expect beside them in this style, if there is one.
    pub fn companion(self, style: &Style) -> Result<Option<Companion>> {
        (self.writer()?.companion)(style)
    }

    pub(crate) fn writer(self) -> Result<Writer> {
        let left_out =
            || Error::unsupported(format!("this build of Hedgerow leaves out {self}")).about("format");
        self.row().writer.ok_or_else(left_out)
    }

    /// "a, b and c", for messages.
    pub(crate) fn list(is_listed: impl Fn(Self) -> bool, joint: &str) -> String {
        let names: Vec<_> =
            Self::ALL.iter().filter(|&&format| is_listed(format)).map(|format| format.name()).collect();
        match names.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} {joint} {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }
}
