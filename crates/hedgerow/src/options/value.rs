use super::spec::{Choice, Kind, Spec};
use crate::{Error, Result};

/// A type that an option may have.
pub trait Value: Sized {
    /// The type without its `Option`.
    type Plain;

    /// How interfaces take it.
    const KIND: Kind;

    /// Reads it from text; an error names the option.
    fn parse(spec: &Spec, text: &str) -> Result<Self>;

    /// The text from which [`parse`](Self::parse) gives it again.
    fn text(&self) -> Option<String>;

    /// Refuses a value that the option does not take.
    fn check(&self, _: &Spec) -> Result<()> {
        Ok(())
    }
}

/// Makes a [`Value`] of a type with `FromStr` and `Display`.
#[doc(hidden)]
#[macro_export]
macro_rules! parsed_value {
    ($type:ty, $kind:expr) => {
        impl $crate::options::Value for $type {
            type Plain = Self;
            const KIND: $crate::options::Kind = $kind;

            fn parse(spec: &$crate::options::Spec, text: &str) -> $crate::Result<Self> {
                text.parse().map_err(|error: $crate::Error| error.renamed(spec.name))
            }

            fn text(&self) -> Option<String> {
                Some(self.to_string())
            }
        }
    };
}

impl<T: Value> Value for Option<T> {
    type Plain = T;
    const KIND: Kind = T::KIND;

    fn parse(spec: &Spec, text: &str) -> Result<Self> {
        T::parse(spec, text).map(Some)
    }

    fn text(&self) -> Option<String> {
        self.as_ref()?.text()
    }

    fn check(&self, spec: &Spec) -> Result<()> {
        self.as_ref().map_or(Ok(()), |value| value.check(spec))
    }
}

macro_rules! whole_values {
    ($($type:ty),+) => {$(
        impl Value for $type {
            type Plain = Self;
            const KIND: Kind = Kind::Whole;

            fn parse(spec: &Spec, text: &str) -> Result<Self> {
                text.parse().map_err(|_| not_whole(spec, &text))
            }

            fn text(&self) -> Option<String> {
                Some(self.to_string())
            }

            #[inline]
            fn check(&self, spec: &Spec) -> Result<()> {
                let fits = (spec.range[0]..=spec.range[1]).contains(&(*self as f64));
                if fits { Ok(()) } else { Err(not_whole(spec, self)) }
            }
        }
    )+};
}
whole_values!(u32, u64, usize);

#[cold]
fn not_whole(spec: &Spec, found: &dyn std::fmt::Display) -> Error {
    match spec.range.map(|bound| bound as u64) {
        [0, u64::MAX] => Error::value(spec.name, "a whole number", found),
        [least, most] => Error::value(spec.name, format!("a whole number from {least} to {most}"), found),
    }
}

impl Value for bool {
    type Plain = Self;
    const KIND: Kind = Kind::Switch;

    fn parse(spec: &Spec, text: &str) -> Result<Self> {
        text.to_ascii_lowercase().parse().map_err(|_| Error::value(spec.name, "true or false", text))
    }

    fn text(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Value for String {
    type Plain = Self;
    const KIND: Kind = Kind::Text;

    fn parse(_: &Spec, text: &str) -> Result<Self> {
        Ok(text.into())
    }

    fn text(&self) -> Option<String> {
        Some(self.clone())
    }
}

/// The place of `text` among `choices`, in any letter case, or an error that lists them.
pub fn choose(option: &'static str, choices: &[Choice], text: &str) -> Result<usize> {
    let is_named = |choice: &Choice| {
        choice.aliases.iter().chain([&choice.name]).any(|name| name.eq_ignore_ascii_case(text))
    };
    choices.iter().position(is_named).ok_or_else(|| {
        let names = choices
            .iter()
            .map(|choice| choice.name)
            .chain(choices.iter().flat_map(|choice| choice.aliases).copied());
        Error::value(option, format!("one of {}", names.collect::<Vec<_>>().join(", ")), text)
    })
}
