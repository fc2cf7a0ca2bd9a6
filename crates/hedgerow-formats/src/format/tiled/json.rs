//! A map as `.tmj`.

use std::io::{self, Write};

use serde_json::Value;

use super::Syntax;

pub(super) struct Json;

impl Syntax for Json {
    fn open_map(map: &Value, out: &mut dyn Write) -> io::Result<()> {
        open_list(map, "layers", out)
    }

    fn open_layer(layer: &Value, is_first: bool, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(comma(is_first).as_bytes())?;
        open_list(layer, if layer["type"] == "tilelayer" { "data" } else { "objects" }, out)
    }

    fn object(object: &Value, is_first: bool, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}{object}", comma(is_first))
    }

    const CLOSE_TILES: &str = "]}";
    const CLOSE_OBJECTS: &str = "]}";
    const CLOSE_MAP: &str = "]}\n";
}

fn comma(is_first: bool) -> &'static str {
    if is_first { "" } else { ",\n" }
}

/// Writes an object, left open within one more member.
fn open_list(object: &Value, name: &str, out: &mut dyn Write) -> io::Result<()> {
    let text = object.to_string();
    writeln!(out, r#"{},"{name}":["#, &text[..text.len() - 1])
}
