//! `hedgerow.h` and the declarations in `Hedgerow.cs`, from the functions themselves. These tests fail when
//! one is stale, and `make generate` writes them anew.

mod csharp;
mod header;

use expect_test::expect_file;
use hedgerow::{Maze, options::Choice};
use hedgerow_formats::mesh::Model;

use crate::{
    files::{self, File},
    handles::{self, Anything, Handle},
    make, maze,
    model::{self, Surface, SurfaceNumber},
    pointers::{Bytes, Letter, Options, Text},
    status::Status,
};

/// A function or a struct.
pub struct Item {
    pub name: &'static str,
    pub help: &'static [&'static str],
    pub fields: &'static [Field],
}

pub struct Field {
    name: &'static str,
    role: Role,
    /// Its type in C, and in C#.
    types: [&'static str; 2],
}

pub enum Role {
    Argument,
    /// A function writes it.
    Value,
    /// A function writes many, into a buffer.
    List,
    /// Of a struct, with its help.
    Member(&'static str),
}

impl Field {
    pub const fn of<T: Declared>(name: &'static str, role: Role) -> Self {
        Self { name, role, types: T::NAMES }
    }
}

pub trait Declared {
    /// In C, and in C#.
    const NAMES: [&str; 2];
}

macro_rules! declared {
    ($($type:ty => $c:literal, $csharp:literal;)+) => {$(
        impl Declared for $type {
            const NAMES: [&str; 2] = [$c, $csharp];
        }
    )+};
}

// C# programs and their engines count in signed numbers, where 2^32 - 1 is -1.
declared! {
    u8 => "uint8_t", "byte";
    u32 => "uint32_t", "int";
    u64 => "uint64_t", "long";
    usize => "size_t", "UIntPtr";
    f32 => "float", "float";
    f64 => "double", "double";
    Letter => "char", "byte";
    Text => "const char *", "byte[]";
    Options => "const char *const *", "IntPtr[]";
    Bytes => "const void *", "byte[]";
    SurfaceNumber => "HedgerowSurface", "Surface";
    Handle<Anything> => "HedgerowHandle", "ulong";
    Handle<Maze> => "HedgerowMaze", "ulong";
    Handle<Model> => "HedgerowModel", "ulong";
    Handle<File> => "HedgerowFile", "ulong";
}

const ENUMS: [(&str, &str, &[Choice]); 2] = [
    ("Status", "How a call ended.", Status::CHOICES),
    ("Surface", "One of a level's meshes.", Surface::CHOICES),
];

fn records() -> impl Iterator<Item = &'static Item> {
    [maze::RECORDS, model::RECORDS].into_iter().flatten()
}

fn functions() -> impl Iterator<Item = &'static Item> {
    [make::FUNCTIONS, handles::FUNCTIONS, maze::FUNCTIONS, model::FUNCTIONS, files::FUNCTIONS]
        .into_iter()
        .flatten()
}

/// On one line if they fit, and otherwise each on its own.
fn parameters(before: &str, parameters: impl Iterator<Item = String>, indent: &str) -> String {
    let parameters: Vec<_> = parameters.collect();
    match format!("{before}({});\n", parameters.join(", ")) {
        line if line.len() <= 110 => line,
        _ => format!("{before}(\n{indent}{});\n", parameters.join(&format!(",\n{indent}"))),
    }
}

#[test]
fn the_header_is_current() {
    expect_file!["../../hedgerow.h"].assert_eq(&header::text());
}

#[test]
fn the_declarations_for_csharp_are_current() {
    let (written, _) = include_str!("../../Hedgerow.cs").split_once(csharp::MARK).unwrap();
    expect_file!["../../Hedgerow.cs"].assert_eq(&format!("{written}{}", csharp::declarations()));
}
