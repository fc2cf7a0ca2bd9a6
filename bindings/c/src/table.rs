//! The macros that define each function and struct once, for the library and for its header.

/// Exports functions that return a status and let no panic out. After `->` is a value that one gives, and
/// after `=>` a list; in its body that name is the [`Place`](crate::pointers::Place) or the
/// [`Buffer`](crate::pointers::Buffer) to fill.
macro_rules! functions {
    ($(
        $(#[doc = $help:literal])+
        fn $name:ident($($argument:ident: $type:ty),*) $(-> $value:ident: $value_type:ty)? $(=> $list:ident: [$item:ty])?
        $body:block
    )+) => {
        $(
            $(#[doc = $help])+
            // SAFETY: no other symbol has this name, as each begins with `hedgerow_`.
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name(
                $($argument: $type,)*
                $($value: *mut $value_type,)?
                $($list: *mut $item, capacity: usize, count: *mut usize,)?
            ) -> i32 {
                $crate::status::guarded(|| {
                    $(
                        // SAFETY: the header asks for a pointer to a value of this type.
                        let $value = unsafe { $crate::pointers::Place::new(stringify!($value), $value) }?;
                    )?
                    $(
                        // SAFETY: the header asks for room for `capacity` items, and for one count.
                        let $list = unsafe { $crate::pointers::Buffer::new(stringify!($list), $list, capacity, count) }?;
                    )?
                    $body
                })
            }
        )+

        #[cfg(test)]
        pub const FUNCTIONS: &[$crate::c_interface::Item] = {
            use $crate::c_interface::{Field, Item, Role};
            &[$(Item {
                name: stringify!($name),
                help: &[$($help),+],
                fields: &[
                    $(Field::of::<$type>(stringify!($argument), Role::Argument),)*
                    $(Field::of::<$value_type>(stringify!($value), Role::Value),)?
                    $(Field::of::<$item>(stringify!($list), Role::List),)?
                ],
            }),+]
        };
    };
}

/// Defines structs that are laid out as in C.
macro_rules! records {
    ($(
        $(#[doc = $help:literal])+
        struct $name:ident { $(#[doc = $field_help:literal] $field:ident: $type:ty,)+ }
    )+) => {
        $(
            $(#[doc = $help])+
            #[derive(Clone, Copy, Default)]
            #[repr(C)]
            struct $name { $(#[doc = $field_help] $field: $type,)+ }

            #[cfg(test)]
            impl $crate::c_interface::Declared for $name {
                const NAMES: [&str; 2] = [concat!("Hedgerow", stringify!($name)), stringify!($name)];
            }
        )+

        #[cfg(test)]
        pub const RECORDS: &[$crate::c_interface::Item] = {
            use $crate::c_interface::{Field, Item, Role};
            &[$(Item {
                name: stringify!($name),
                help: &[$($help),+],
                fields: &[$(Field::of::<$type>(stringify!($field), Role::Member($field_help))),+],
            }),+]
        };
    };
}
