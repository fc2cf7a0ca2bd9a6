//! Tables of options: what a row says, and how text becomes its value.
//!
//! Each option is one row of a table, such as [`Recipe`](crate::Recipe)'s. The command line, Python,
//! JavaScript and the studio all read those rows.
//!
//! ```
//! use hedgerow::{Recipe, options::Table};
//! let braid = Recipe::spec("braid").unwrap();
//! assert_eq!((braid.label, braid.default), ("Loops", "0"));
//! assert_eq!(Recipe::default().with("braid", "0.50")?.given(), [("braid", "0.5".to_owned())]);
//! # Ok::<(), hedgerow::Error>(())
//! ```

mod choices;
mod spec;
mod value;

pub use self::{
    spec::{Choice, Kind, Spec},
    value::{Value, choose},
};
use crate::{Error, Result};

/// One option of the table `T`.
pub struct Row<T: Table> {
    /// What an interface shows.
    pub spec: Spec,
    /// What else this table says of each option.
    pub rules: T::Rules,
    #[doc(hidden)]
    pub set: fn(&mut T, &Spec, &str) -> Result<()>,
    #[doc(hidden)]
    pub get: fn(&T) -> Option<String>,
}

/// A struct whose fields are options.
pub trait Table: Default + 'static {
    /// What else a row says.
    type Rules;

    /// The rows, in the order that help and forms show them.
    const ROWS: &'static [Row<Self>];

    /// The rows whose options differ from their defaults.
    fn given_rows(&self) -> impl Iterator<Item = &'static Row<Self>>;

    /// Refuses a value that is out of range, as one put straight into a field may be.
    fn check_values(&self) -> Result<()>;

    /// What an interface shows of each row.
    fn specs() -> impl Iterator<Item = &'static Spec> {
        Self::ROWS.iter().map(|row| &row.spec)
    }

    /// The option of this name, if there is one. See [`Spec::is_named`].
    fn spec(name: &str) -> Option<&'static Spec> {
        Self::specs().find(|spec| spec.is_named(name))
    }

    /// Sets an option from text, as the command line takes it.
    fn with(mut self, name: &str, value: &str) -> Result<Self> {
        let Some(row) = Self::ROWS.iter().find(|row| row.spec.is_named(name)) else {
            let names: Vec<_> = Self::specs().map(|spec| (spec.name, "")).collect();
            let advice = format!("the options are {}", vec!["{}"; names.len()].join(", "));
            return Err(Error::unsupported(format!("{name:?} is not an option")).remedy_with(&advice, &names));
        };
        let set = (row.set)(&mut self, &row.spec, value);
        set.map(|()| self).map_err(|error| point_to_owner(error, &row.spec, value, &mut Self::specs()))
    }

    /// The defaults, with these names and values set.
    fn of_pairs(pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Result<Self> {
        pairs
            .into_iter()
            .try_fold(Self::default(), |all, (name, value)| all.with(name.as_ref(), value.as_ref()))
    }

    /// As [`of_pairs`](Self::of_pairs), taking this table's own out of `pairs` and leaving the rest.
    fn take(pairs: &mut Vec<(impl AsRef<str>, impl AsRef<str>)>) -> Result<Self> {
        Self::of_pairs(pairs.extract_if(.., |(name, _)| Self::spec(name.as_ref()).is_some()))
    }

    /// The options that differ from their defaults, as [`with`](Self::with) takes them.
    fn given(&self) -> Vec<(&'static str, String)> {
        self.given_rows().filter_map(|row| Some((row.spec.name, (row.get)(self)?))).collect()
    }
}

/// Where a refused choice is another option's, as a cube is a surface and no shape, the error says so.
fn point_to_owner(
    error: Error,
    refuser: &Spec,
    value: &str,
    specs: &mut dyn Iterator<Item = &'static Spec>,
) -> Error {
    let offers =
        |spec: &Spec| matches!(spec.kind, Kind::Choice(all) if choose(spec.name, all, value).is_ok());
    match (refuser.kind, specs.filter(|spec| offers(spec)).last()) {
        (Kind::Choice(_), Some(owner)) => error.remedy_with("use {}", &[(owner.name, value)]),
        _ => error,
    }
}

/// Defines a struct and its [`Table`]. A row is its help, `field: Type = default`, and after `=>`
/// its [`Spec`] and its rules. With `(Argument)` after the field's name, it also gets a method that
/// sets it. Fields after `besides` are not options.
#[doc(hidden)]
#[macro_export]
macro_rules! options {
    (
        $(#[$meta:meta])*
        pub struct $type:ident with $rules:ty {$(
            $(#[doc = $help:literal])+
            $visibility:vis $name:ident $(($argument:ty))?: $value:ty = $default:expr => $spec:expr, $rule:expr;
        )+}
        $(besides { $($(#[$other_meta:meta])* $other_visibility:vis $other:ident: $other_type:ty,)+ })?
    ) => {
        $(#[$meta])*
        #[non_exhaustive]
        pub struct $type {
            $($(#[doc = $help])+ $visibility $name: $value,)+
            $($($(#[$other_meta])* $other_visibility $other: $other_type,)+)?
        }

        impl Default for $type {
            fn default() -> Self {
                Self { $($name: $default,)+ $($($other: Default::default(),)+)? }
            }
        }

        impl $type {
            /// Sets an option by its name, from text as the command line takes it. `-` may stand for
            /// `_` in a name, and `color` for `colour`.
            pub fn set(self, option: &str, value: &str) -> $crate::Result<Self> {
                $crate::options::Table::with(self, option, value)
            }

            $($crate::options!(@setter [$($help)+] $name $(($argument))?: $value);)+
        }

        impl $crate::options::Table for $type {
            type Rules = $rules;

            const ROWS: &'static [$crate::options::Row<Self>] = &[$($crate::options::Row {
                spec: $spec.of(
                    stringify!($name),
                    concat!($($help),+),
                    <$value as $crate::options::Value>::KIND,
                ),
                rules: $rule,
                set: |options, spec, text| {
                    options.$name = $crate::options::Value::parse(spec, text)?;
                    $crate::options::Value::check(&options.$name, spec)
                },
                get: |options| $crate::options::Value::text(&options.$name),
            }),+];

            fn given_rows(&self) -> impl Iterator<Item = &'static $crate::options::Row<Self>> {
                let are_given = [$({ let default: $value = $default; self.$name != default }),+];
                Self::ROWS.iter().zip(are_given).filter_map(|(row, is_given)| is_given.then_some(row))
            }

            fn check_values(&self) -> $crate::Result<()> {
                let mut specs = Self::specs();
                $(specs.next().map_or(Ok(()), |spec| $crate::options::Value::check(&self.$name, spec))?;)+
                Ok(())
            }
        }
    };
    (@setter [$($help:literal)+] $name:ident: $value:ty) => {};
    (@setter [$($help:literal)+] $name:ident($argument:ty): $value:ty) => {
        $(#[doc = $help])+
        pub fn $name(self, value: $argument) -> Self {
            let value: <$value as $crate::options::Value>::Plain = value.into();
            Self { $name: value.into(), ..self }
        }
    };
}
