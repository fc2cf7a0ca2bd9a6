//! The values that one option alone takes.

use std::ops::Deref;

use hedgerow::{
    Error, Result, Solver,
    options::{Kind, Spec, Value},
};
use hedgerow_geometry::Colour;

/// A type that wraps another, with how it is read and written.
macro_rules! wrapper {
    ($(#[$doc:meta])* $type:ident($inner:ty) as $kind:expr; $parse:expr, $text:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $type(pub(crate) $inner);

        impl Value for $type {
            type Plain = Self;
            const KIND: Kind = $kind;

            fn parse(spec: &Spec, text: &str) -> Result<Self> {
                let parse: fn(&Spec, &str) -> Result<$inner> = $parse;
                parse(spec, text).map(Self)
            }

            fn text(&self) -> Option<String> {
                let text: fn(&$inner) -> Option<String> = $text;
                text(&self.0)
            }
        }
    };
}

wrapper! {
    /// The solver whose path is drawn, if one is.
    #[derive(Copy)]
    Solve(Option<Solver>) as Kind::SwitchOrChoice(Solver::CHOICES);
    |spec, text| match bool::parse(spec, text) {
        Ok(is_on) => Ok(is_on.then(Solver::default)),
        Err(_) => Value::parse(spec, text),
    },
    Value::text
}

wrapper! {
    /// A colour that may be transparent.
    #[derive(Copy)]
    Background(Colour) as Kind::Colour;
    |spec, text| match text.to_ascii_lowercase().as_str() {
        "transparent" | "none" => Ok(Colour::TRANSPARENT),
        _ => Value::parse(spec, text),
    },
    Value::text
}

wrapper! {
    /// A time.
    #[derive(Copy)]
    Seconds(f64) as Kind::Number;
    |spec, text| {
        let [least, most] = spec.range;
        let seconds = text.trim_end_matches('s').parse().ok().filter(|seconds| (least..=most).contains(seconds));
        seconds.ok_or_else(|| Error::value(spec.name, format!("{least} to {most} seconds"), text))
    },
    |seconds| Some(seconds.to_string())
}

wrapper! {
    /// One short line of text.
    Title(String) as Kind::Text;
    |spec, text| check_line(spec.name, text).map(|()| text.into()),
    Value::text
}

hedgerow::choices! {
    /// How the outline of a mask is drawn.
    pub enum Edge for "edge", default Smooth {
        /// Along the outline of the picture or the word.
        Smooth = "smooth", "Smooth";
        /// Along the sides of the cells.
        Cells = "cells", "Cells";
    }
}

hedgerow::choices! {
    /// How walls and the path turn.
    pub enum Corners for "corners" {
        /// At a point.
        Sharp = "sharp", "Sharp";
        /// In a curve.
        Round = "round", "Round";
    }
}

wrapper! {
    /// Text of one line or several. A blank line parts two paragraphs.
    Prose(String) as Kind::Prose;
    |spec, text| {
        const MOST: usize = 5000;
        let text = text.lines().map(|line| line.trim().replace('\t', " ")).collect::<Vec<_>>().join("\n");
        match text.chars().count() {
            count if count > MOST => Err(Error::too_large(format!("has {count} characters, and may have {MOST}")).said_of(spec.name, "")),
            _ if text.trim().is_empty() || !text.chars().all(|letter| letter == '\n' || is_text(letter)) => {
                Err(Error::value(spec.name, "text that can be printed", text))
            }
            _ => Ok(text),
        }
    },
    Value::text
}

impl From<Solver> for Solve {
    fn from(solver: Solver) -> Self {
        Self(Some(solver))
    }
}

impl Deref for Solve {
    type Target = Option<Solver>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Deref for Title {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Deref for Prose {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

pub(crate) const MOST_IN_A_LINE: usize = 200;

/// XML cannot hold the other characters at all.
fn is_text(letter: char) -> bool {
    !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// Refuses what is not one short line of text.
pub(crate) fn check_line(option: &'static str, text: &str) -> Result<()> {
    if text.trim().is_empty() || text.chars().count() > MOST_IN_A_LINE || !text.chars().all(is_text) {
        return Err(Error::value(option, format!("one line of 1 to {MOST_IN_A_LINE} characters"), text));
    }
    Ok(())
}
