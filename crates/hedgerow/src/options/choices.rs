/// Defines an enum from a table. A row is its help, `Variant = "name" | "alias"`, perhaps the label that a
/// person sees, and after `=>` perhaps data of the type that follows `with`, which `row()` gives.
#[doc(hidden)]
#[macro_export]
macro_rules! choices {
    (
        $(#[$meta:meta])*
        pub enum $type:ident for $option:literal $(, default $default:ident)?, with $row:ty {
            $($(#[doc = $help:literal])+ $variant:ident = $name:literal $(| $alias:literal)* $(, $label:literal)? => $data:expr;)+
        }
    ) => {
        $crate::choices! {
            $(#[$meta])*
            pub enum $type for $option $(, default $default)? {
                $($(#[doc = $help])+ $variant = $name $(| $alias)* $(, $label)?;)+
            }
        }

        impl $type {
            pub(crate) fn row(self) -> &'static $row {
                const ROWS: &[$row] = &[$($data),+];
                &ROWS[self as usize]
            }
        }
    };
    (
        $(#[$meta:meta])*
        pub enum $type:ident for $option:literal $(, default $default:ident)? {
            $($(#[doc = $help:literal])+ $variant:ident = $name:literal $(| $alias:literal)* $(, $label:literal)?;)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type { $($(#[doc = $help])+ $variant,)+ }

        impl $type {
            /// Every choice.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            /// The name of every choice.
            pub const NAMES: &[&str] = &[$($name),+];
            /// Every choice, as an interface shows it.
            pub const CHOICES: &[$crate::options::Choice] = &[$($crate::options::Choice {
                name: $name,
                aliases: &[$($alias),*],
                label: [$($label,)? $name][0],
                help: concat!($($help),+).trim_ascii(),
            }),+];

            /// The name that every interface uses.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        $(impl Default for $type {
            fn default() -> Self {
                Self::$default
            }
        })?

        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl ::std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                $crate::options::choose($option, Self::CHOICES, text).map(|nth| Self::ALL[nth])
            }
        }

        $crate::parsed_value!($type, $crate::options::Kind::Choice(Self::CHOICES));
    };
}
