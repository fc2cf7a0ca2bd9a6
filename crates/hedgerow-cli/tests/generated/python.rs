use hedgerow::options::{Kind, Spec};

use crate::{described, tables};

const HEAD: &str = r#"# Generated from the tables of options by `make generate`.
# ruff: noqa: E501
# fmt: off
"""The keywords that Hedgerow's functions take, for help and for type checkers. None is the same as leaving one out."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, SupportsIndex, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

Numbers = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
"#;

/// The method is an argument of its own, and sections and words are only in a book's file.
fn keywords() -> impl Iterator<Item = (&'static str, &'static str, Vec<&'static Spec>)> {
    tables().into_iter().filter(|table| !["Solving", "Section", "Words"].contains(&table.0))
}

pub fn module() -> String {
    let mut text = HEAD.to_owned();
    // The size is an argument of its own.
    for (name, about, mut specs) in keywords() {
        specs.retain(|spec| !["rows", "cols"].contains(&spec.name));
        text += &format!("\n\nclass {name}(TypedDict, total=False):\n    \"\"\"{about}\n\n");
        for spec in &specs {
            let names: Vec<_> = spec.kind.choices().iter().map(|choice| choice.name).collect();
            let choices =
                if names.is_empty() { String::new() } else { format!(" One of {}.", names.join(", ")) };
            text += &format!("    {}: {}{choices}\n", spec.name, described(spec));
        }
        text += "    \"\"\"\n\n";
        for spec in specs {
            let american = spec.name.contains("colour").then(|| spec.name.replace("colour", "color"));
            for name in [spec.name.to_owned()].into_iter().chain(american) {
                text += &format!("    {name}: {}str | None\n", types(spec));
            }
        }
    }
    text
}

/// A call may take several tables, so a name that is in two has the types of both.
fn types(spec: &Spec) -> String {
    let namesakes = keywords().flat_map(|table| table.2).filter(|other| other.name == spec.name);
    let mut types: Vec<_> = namesakes
        .map(|spec| match spec.kind {
            Kind::Switch | Kind::SwitchOrChoice(_) => "bool | ",
            Kind::Choice(choices) if choices[0].name.parse::<u8>().is_ok() => "SupportsIndex | ",
            Kind::Whole | Kind::Seed | Kind::Symbols => "SupportsIndex | ",
            Kind::Number | Kind::Share | Kind::Length => "float | ",
            Kind::Position | Kind::Window => "Numbers | ",
            Kind::Range | Kind::Widths => "SupportsIndex | Numbers | ",
            Kind::Picture => "PathLike[str] | bytes | ArrayLike | ",
            Kind::Image(_) | Kind::Font => "PathLike[str] | bytes | ",
            Kind::Choice(_) | Kind::Colour | Kind::Prose | Kind::Text => "",
        })
        .collect();
    types.dedup();
    types.concat()
}
