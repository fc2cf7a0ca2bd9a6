/// What an interface needs to show an option.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spec {
    /// Its name in Rust and Python. The command line has `-` for `_`, and JavaScript a capital.
    pub name: &'static str,
    /// What it does, in a sentence or two.
    pub help: &'static str,
    /// The kind of its value.
    pub kind: Kind,
    /// What a person sees beside its control.
    pub label: &'static str,
    /// The heading under which it is shown.
    pub group: &'static str,
    /// A value that it takes, other than the default.
    pub example: &'static str,
    /// The value that it has if left out, or a few words on what happens then; it may be empty.
    pub default: &'static str,
    /// The least and the most, for a number.
    pub range: [f64; 2],
}

/// The kind of an option's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// `true` or `false`.
    Switch,
    /// A whole number in the option's range.
    Whole,
    /// Any number in the option's range.
    Number,
    /// A number from 0 to 1.
    Share,
    /// One of these.
    Choice(&'static [Choice]),
    /// One of these, or `true` for the usual one, or `false` for none.
    SwitchOrChoice(&'static [Choice]),
    /// A whole number or any text.
    Seed,
    /// A cell's coordinates, with commas between.
    Position,
    /// A rectangle's top, left, rows and columns, with commas between.
    Window,
    /// The least and the most, with a hyphen between, or one whole number for both.
    Range,
    /// The widths of a passage and a wall, with a comma between.
    Widths,
    /// A number, and perhaps a unit.
    Length,
    /// A colour.
    Colour,
    /// A picture's file.
    Picture,
    /// The file of a picture to draw, or one of these built-in pictures.
    Image(&'static [Choice]),
    /// A font's file.
    Font,
    /// Characters of a maze in text.
    Symbols,
    /// Text of several lines.
    Prose,
    /// Any other text.
    Text,
}

/// One of the values of a [`Kind::Choice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What is typed.
    pub name: &'static str,
    /// What else may be typed.
    pub aliases: &'static [&'static str],
    /// What a person sees.
    pub label: &'static str,
    /// What it means.
    pub help: &'static str,
}

impl Spec {
    /// The part of a row that its field does not give.
    pub const fn new(group: &'static str, label: &'static str, example: &'static str) -> Self {
        Self {
            name: "",
            help: "",
            kind: Kind::Text,
            label,
            group,
            example,
            default: "",
            range: [0.0, f64::MAX],
        }
    }

    /// Says what leaving the option out means.
    pub const fn or(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    /// Says more exactly what kind of text it takes.
    pub const fn taking(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// Limits a number.
    pub const fn within(self, least: f64, most: f64) -> Self {
        Self { range: [least, most], ..self }
    }

    #[doc(hidden)]
    pub const fn of(self, name: &'static str, help: &'static str, kind: Kind) -> Self {
        let kind = if matches!(self.kind, Kind::Text) { kind } else { self.kind };
        Self { name, help: help.trim_ascii(), kind, ..self }
    }

    /// Whether `name` is this option's, with `-` for `_` or `color` for `colour` if it likes.
    pub fn is_named(&self, name: &str) -> bool {
        let (name, own) = match name.strip_suffix("color") {
            Some(start) => (start, self.name.strip_suffix("colour").unwrap_or("?")),
            None => (name, self.name),
        };
        name.bytes().map(|letter| if letter == b'-' { b'_' } else { letter }).eq(own.bytes())
    }
}

impl Kind {
    /// The choices, if it has any.
    pub fn choices(self) -> &'static [Choice] {
        if let Self::Choice(choices) | Self::SwitchOrChoice(choices) | Self::Image(choices) = self {
            choices
        } else {
            &[]
        }
    }
}
