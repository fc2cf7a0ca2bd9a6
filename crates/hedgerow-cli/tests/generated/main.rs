//! The files that are generated from the tables of options. These tests fail when one is stale, and
//! `make generate` writes them anew.

mod python;
mod typescript;

use expect_test::expect_file;
use hedgerow::{
    Recipe,
    options::{Spec, Table},
};
use hedgerow_formats::{
    Style,
    book::{Cover, Layout, Section, Words},
    mask::MaskOptions,
    read::{Options, Purpose},
};

/// Each table's name, what it is for, and its options.
fn tables() -> Vec<(&'static str, &'static str, Vec<&'static Spec>)> {
    let reading =
        |purpose| Options::ROWS.iter().filter(|row| row.rules == purpose).map(|row| &row.spec).collect();
    vec![
        ("Recipe", "What maze to make.", Recipe::specs().collect()),
        ("Outline", "The options that give a recipe its masks.", MaskOptions::specs().collect()),
        ("Style", "How a maze is shown.", Style::specs().collect()),
        ("Layout", "How a book is laid out.", Layout::specs().collect()),
        ("Cover", "How a book's cover looks.", Cover::specs().collect()),
        ("Section", "What a section of a book has, besides a recipe and a look.", Section::specs().collect()),
        ("Words", "The words that a book prints of its own accord.", Words::specs().collect()),
        ("Reading", "How a file is read.", reading(Purpose::Reading)),
        ("Solving", "How a file is solved.", reading(Purpose::Solving)),
    ]
}

/// An option's help, with its default.
fn described(spec: &Spec) -> String {
    if spec.default.is_empty() {
        spec.help.into()
    } else {
        format!("{} Default: {}.", spec.help, spec.default)
    }
}

#[test]
fn pythons_keywords_are_current() {
    expect_file!["../../../../bindings/python/python/hedgerow/options.py"].assert_eq(&python::module());
}

#[test]
fn the_webs_tables_are_current() {
    expect_file!["../../../../web/src/tables.ts"].assert_eq(&typescript::module());
}
