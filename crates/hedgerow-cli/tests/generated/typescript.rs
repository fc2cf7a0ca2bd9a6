use hedgerow::{
    Action, Algorithm, EdgeKind, ErrorKind, Recipe, Shape, Solver,
    options::{Kind, Spec, Table},
};
use hedgerow_formats::{Format, Shows, Style, book::Place, read::Requirement};
use serde_json::{Value, json};

use crate::{described, tables};

const HEAD: &str = r#"// Generated from the tables of options by `make generate`.
import type { FormatRow, Mask, OptionRow, Position, Window } from "./types.js";
"#;

pub fn module() -> String {
    let mut text = HEAD.to_owned();
    let lists = [
        ("algorithms", "Algorithm", Algorithm::NAMES),
        ("shapes", "Shape", Shape::NAMES),
        ("methods", "Method", Solver::NAMES),
        ("requirements", "Requirement", Requirement::NAMES),
        ("formatNames", "Format", Format::NAMES),
        ("shown", "Shows", Shows::NAMES),
        ("actions", "Action", Action::NAMES),
        ("edgeKinds", "EdgeKind", EdgeKind::NAMES),
        ("errorKinds", "ErrorKind", ErrorKind::NAMES),
    ];
    for (list, name, names) in lists {
        text += &format!(
            "export const {list} = {} as const;\nexport type {name} = (typeof {list})[number];\n",
            json!(names)
        );
    }
    for (name, about, specs) in tables() {
        text += &format!("\n/** {about} */\nexport interface {name}Options {{\n");
        for spec in specs {
            text += &format!("  /** {} */ {}?: {};\n", described(spec), camel(spec.name), types(spec));
        }
        text += "}\n";
    }
    let keys: Vec<_> = tables().iter().map(|table| format!("{:?}", table.0.to_lowercase())).collect();
    text += &format!(
        "\n/** Each table's rows, for building forms. */\nexport const options: Record<{}, OptionRow[]> = {{\n",
        keys.join(" | ")
    );
    for (name, _, specs) in tables() {
        text += &format!("  {}: [\n", name.to_lowercase());
        text.extend(specs.into_iter().map(|spec| format!("    {},\n", row(name, spec))));
        text += "  ],\n";
    }
    text += "};\n\n/** The keys of each table of a book, and whether each may differ from maze to maze. */\n";
    text += "export const bookKeys: Record<\"book\" | \"cover\" | \"words\" | \"section\", Record<string, boolean>> = {\n";
    for (name, place) in
        [("book", Place::Top), ("cover", Place::Cover), ("words", Place::Words), ("section", Place::Section)]
    {
        let keys = place.specs().into_iter().map(|spec| (camel(spec.name), place.varies(spec).into()));
        text += &format!("  {name}: {},\n", Value::Object(keys.collect()));
    }
    text += "};\n\nexport const formats: FormatRow[] = [\n";
    for (&format, choice) in Format::ALL.iter().zip(Format::CHOICES) {
        let shows: Vec<_> = format.shows().iter().map(|what| what.name()).collect();
        let options: Vec<_> =
            Style::specs().filter(|spec| format.uses(spec.name)).map(|spec| camel(spec.name)).collect();
        let row = json!({
            "name": choice.name, "label": choice.label, "help": choice.help, "extension": format.extension(),
            "isBinary": format.is_binary(), "shows": shows, "options": options,
        });
        text += &format!("  {row},\n");
    }
    text + "];\n"
}

fn row(table: &str, spec: &Spec) -> Value {
    let kind = format!("{:?}", spec.kind);
    let kind = kind.split('(').next().unwrap();
    let choices: Vec<_> = spec
        .kind
        .choices()
        .iter()
        .map(|choice| json!({"name": choice.name, "label": choice.label, "help": choice.help}))
        .collect();
    let mut row = json!({
        "key": camel(spec.name), "kind": kind[..1].to_lowercase() + &kind[1..], "label": spec.label, "group": spec.group,
        "help": spec.help, "default": spec.default, "example": spec.example, "choices": choices,
    });
    if spec.range[1] < f64::MAX {
        row["range"] = json!(spec.range);
    }
    if let Some(own) = Recipe::ROWS.iter().find(|row| table == "Recipe" && row.spec.name == spec.name) {
        row["allowsWindow"] = own.rules.allows_window.into();
    }
    row
}

fn camel(name: &str) -> String {
    let (first, rest) = name.split_once('_').unwrap_or((name, ""));
    rest.split_terminator('_')
        .fold(first.to_owned(), |all, word| all + &word[..1].to_uppercase() + &word[1..])
}

fn types(spec: &Spec) -> String {
    let names =
        spec.kind.choices().iter().flat_map(|choice| [&choice.name].into_iter().chain(choice.aliases));
    let names = names.map(|name| match name.parse::<u8>() {
        Ok(number) => format!("{number} | {name:?}"),
        Err(_) => format!("{name:?}"),
    });
    let names = names.collect::<Vec<_>>().join(" | ");
    match spec.kind {
        Kind::Choice(_) => return names,
        Kind::SwitchOrChoice(_) => return format!("boolean | {names}"),
        Kind::Switch => "boolean",
        Kind::Whole | Kind::Number | Kind::Share | Kind::Length => "number | string",
        Kind::Seed => "number | bigint | string",
        Kind::Position => "Position | string",
        Kind::Widths => "number | [passage: number, wall: number] | string",
        Kind::Window => "Window | string",
        Kind::Range => "[min: number, max: number] | number | string",
        Kind::Picture => "Blob | Uint8Array | Mask",
        Kind::Image(_) | Kind::Font => "Blob | Uint8Array | string",
        Kind::Colour | Kind::Symbols | Kind::Prose | Kind::Text => "string",
    }
    .into()
}
