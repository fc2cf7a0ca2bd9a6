//! Errors as data, which each interface words in its own terms.

use std::{fmt, io, path::Path};

/// The result of anything that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

crate::choices! {
    /// What kind of fault an [`Error`] is.
    pub enum ErrorKind for "kind" {
        /// An option's value is not one that it takes.
        Value = "value";
        /// The options are each valid, but no maze meets them all.
        Impossible = "impossible";
        /// A position or a window is not in the maze.
        Outside = "outside";
        /// The format cannot show this maze, or not with these options.
        Unsupported = "unsupported";
        /// A file or an id is damaged or ambiguous, or is not a maze.
        Unreadable = "unreadable";
        /// The work is past a limit of size or memory.
        TooLarge = "too-large";
        /// The system refused to read or write.
        Io = "io";
        /// A progress callback asked to stop.
        Cancelled = "cancelled";
    }
}

/// A piece of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// Words that are the same in every interface.
    Text(String),
    /// An option, to be worded as a flag, a keyword or the label of a control.
    Option {
        /// Its name in the table of options, such as `wall_width`.
        name: &'static str,
        /// The value to give it, or nothing.
        value: String,
    },
}

/// Why a request was refused: the option or file at fault, the cause and the remedy.
///
/// It displays as one line. [`worded`](Self::worded) gives that line in an interface's own terms.
///
/// ```
/// use hedgerow::{Error, ErrorKind, Recipe};
/// let error = Recipe::new(5, 5).braid(2.0).generate().unwrap_err();
/// assert_eq!((error.kind(), error.option()), (ErrorKind::Value, Some("braid")));
///
/// let error = Error::unreadable("the walls are unclear").remedy_with("give {}", &[("walls", "#")]);
/// assert_eq!(error.worded(|name, value| format!("--{name} {value}")), "the walls are unclear; give --walls #");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    option: Option<&'static str>,
    file: Option<String>,
    line: Option<usize>,
    cause: Vec<Phrase>,
    remedy: Vec<Phrase>,
    io: Option<(io::ErrorKind, Option<i32>)>,
}

/// A constructor for each kind whose cause is a sentence.
macro_rules! constructors {
    ($($name:ident => $kind:ident,)+) => {$(
        #[doc = concat!("An error of the kind [`", stringify!($kind), "`](ErrorKind::", stringify!($kind), ").")]
        pub fn $name(cause: impl ToString) -> Self {
            Self::new(ErrorKind::$kind, cause.to_string())
        }
    )+};
}

impl Error {
    constructors! {
        impossible => Impossible,
        outside => Outside,
        unsupported => Unsupported,
        unreadable => Unreadable,
        too_large => TooLarge,
    }

    fn new(kind: ErrorKind, cause: String) -> Self {
        let (option, file, line, remedy, io) = Default::default();
        Self(Details { kind, option, file, line, cause: vec![Phrase::Text(cause)], remedy, io }.into())
    }

    /// A bad value of an option.
    pub fn value(option: &'static str, expected: impl fmt::Display, found: impl ToString) -> Self {
        Self::new(ErrorKind::Value, format!("must be {expected}, not {:?}", found.to_string()))
            .said_of(option, "")
    }

    /// The error of work that was told to stop.
    pub fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "cancelled".into())
    }

    /// Names the option at fault.
    pub fn about(mut self, option: &'static str) -> Self {
        self.0.option = Some(option);
        self
    }

    /// Names the option at fault, and puts it before the cause as the subject of that sentence.
    pub fn said_of(mut self, option: &'static str, value: &str) -> Self {
        self.0.cause.insert(0, Phrase::Text(" ".into()));
        self.0.cause.insert(0, Phrase::Option { name: option, value: value.into() });
        self.about(option)
    }

    /// Blames another option for a bad value, since a type such as a position serves several.
    #[doc(hidden)]
    pub fn renamed(mut self, option: &'static str) -> Self {
        if let Some(Phrase::Option { name, .. }) = self.0.cause.first_mut() {
            *name = option;
        }
        self.about(option)
    }

    /// Says what to do, in words that name no option.
    pub fn remedy(mut self, advice: impl Into<String>) -> Self {
        self.0.remedy = vec![Phrase::Text(advice.into())];
        self
    }

    /// Says what to do. Each `{}` stands for the next option and its value, which may be empty.
    pub fn remedy_with(mut self, advice: &str, options: &[(&'static str, &str)]) -> Self {
        let mut options = options.iter().map(|&(name, value)| Phrase::Option { name, value: value.into() });
        self.0.remedy.clear();
        for text in advice.split("{}") {
            self.0.remedy.push(Phrase::Text(text.into()));
            self.0.remedy.extend(options.next());
        }
        self
    }

    /// Puts words before the cause, such as which maze of a book it is about.
    pub fn within(mut self, place: impl fmt::Display) -> Self {
        self.0.cause.insert(0, Phrase::Text(format!("{place}: ")));
        self
    }

    /// Names the file, unless the error names one already.
    pub fn in_file(mut self, path: impl AsRef<Path>) -> Self {
        self.0.file.get_or_insert_with(|| path.as_ref().display().to_string());
        self
    }

    /// Names the line, counted from one. A file that was named becomes part of the cause, since the
    /// line is in another file, which mentions that one.
    pub fn on_line(self, line: usize) -> Self {
        let mut error = self.without_file();
        error.0.line = Some(line);
        error
    }

    /// As [`on_line`](Self::on_line), for an input that has named parts and no lines.
    pub fn in_part(self, part: impl fmt::Display) -> Self {
        self.without_file().within(part)
    }

    fn without_file(mut self) -> Self {
        let inner = self.0.file.is_some().then(|| self.place());
        (self.0.file, self.0.line) = (None, None);
        inner.into_iter().fold(self, Self::within)
    }

    /// Words its options for good, as [`worded`](Self::worded) does, since a file spells them in one way.
    pub fn reworded(mut self, word: impl Fn(&str, &str) -> String) -> Self {
        for phrase in self.0.cause.iter_mut().chain(&mut self.0.remedy) {
            if let Phrase::Option { name, value } = phrase {
                *phrase = Phrase::Text(word(name, value));
            }
        }
        self
    }

    /// The kind of fault.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The option at fault, by its name in the table of options.
    pub fn option(&self) -> Option<&'static str> {
        self.0.option
    }

    /// The file at fault.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line at fault, counted from one.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The system's own kind of error, and its number.
    pub fn io(&self) -> Option<(io::ErrorKind, Option<i32>)> {
        self.0.io
    }

    /// Whether the reader of a pipe stopped early.
    #[doc(hidden)]
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self.io(), Some((io::ErrorKind::BrokenPipe, _)))
    }

    /// The whole message: the place, the cause and the remedy.
    pub fn phrases(&self) -> Vec<Phrase> {
        let place = self.place();
        let before = (!place.is_empty()).then(|| Phrase::Text(place + ": "));
        let between = (!self.0.remedy.is_empty()).then(|| Phrase::Text("; ".into()));
        before.iter().chain(&self.0.cause).chain(&between).chain(&self.0.remedy).cloned().collect()
    }

    /// The message on one line, with each option as `word(name, value)` gives it.
    pub fn worded(&self, word: impl Fn(&str, &str) -> String) -> String {
        let words = self.phrases().into_iter().map(|phrase| match phrase {
            Phrase::Text(text) => text,
            Phrase::Option { name, value } => word(name, &value),
        });
        printable(&words.collect::<String>())
    }

    fn place(&self) -> String {
        match (self.file(), self.line()) {
            (file, Some(line)) => format!("{}:{line}", file.unwrap_or("input")),
            (file, None) => file.unwrap_or_default().into(),
        }
    }
}

/// Text with its control characters escaped, so that a file's name or content cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        if letter.is_control() { shown.extend(letter.escape_default()) } else { shown.push(letter) }
    }
    shown
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|name, value| format!("{name} {value}").trim_end().into()))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {self}", self.kind())
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, cause.to_string());
        error.0.io = Some((cause.kind(), cause.raw_os_error()));
        error
    }
}
