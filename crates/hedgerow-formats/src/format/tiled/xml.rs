//! A map as `.tmx`. It holds only our own names, numbers and ids, so nothing needs escaping.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Syntax;

pub(super) struct Xml;

impl Syntax for Xml {
    fn open_map(map: &Value, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        open("map", map, out)
    }

    fn open_layer(layer: &Value, _: bool, out: &mut dyn Write) -> io::Result<()> {
        if layer["type"] == "tilelayer" {
            open("layer", layer, out)?;
            writeln!(out, r#"<data encoding="csv">"#)
        } else {
            open("objectgroup", layer, out)
        }
    }

    fn object(object: &Value, _: bool, out: &mut dyn Write) -> io::Result<()> {
        element("object", object, out)
    }

    const CLOSE_TILES: &str = "</data>\n</layer>\n";
    const CLOSE_OBJECTS: &str = "</objectgroup>\n";
    const CLOSE_MAP: &str = "</map>\n";
}

/// Each list of the JSON form: the tag of its items, and whether they are inside a tag of the list's own name.
const LISTS: [(&str, &str, bool); 7] = [
    ("properties", "property", true),
    ("tilesets", "tileset", false),
    ("tiles", "tile", false),
    ("objects", "object", false),
    ("wangsets", "wangset", true),
    ("colors", "wangcolor", false),
    ("wangtiles", "wangtile", false),
];

fn element(tag: &str, value: &Value, out: &mut dyn Write) -> io::Result<()> {
    let mut children = Vec::new();
    write_children(value, &mut children)?;
    write_attributes(tag, value, out)?;
    if children.is_empty() {
        return writeln!(out, "/>");
    }
    writeln!(out, ">")?;
    out.write_all(&children)?;
    writeln!(out, "</{tag}>")
}

/// All of an element but its closing tag.
fn open(tag: &str, value: &Value, out: &mut dyn Write) -> io::Result<()> {
    write_attributes(tag, value, out)?;
    writeln!(out, ">")?;
    write_children(value, out)
}

fn write_attributes(tag: &str, value: &Value, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "<{tag}")?;
    for (name, value) in value.as_object().into_iter().flatten() {
        match (name.as_str(), value) {
            ("type", _) if ["map", "layer", "objectgroup"].contains(&tag) => {}
            ("point" | "image" | "imagewidth" | "imageheight", _) => {}
            ("wangid", _) => write!(out, r#" wangid="{}""#, value.to_string().trim_matches(['[', ']']))?,
            (_, Value::Array(_) | Value::Object(_)) => {}
            (_, Value::String(text)) => write!(out, r#" {name}="{text}""#)?,
            (_, &Value::Bool(is_on)) if tag != "property" => write!(out, r#" {name}="{}""#, u8::from(is_on))?,
            _ => write!(out, r#" {name}="{value}""#)?,
        }
    }
    Ok(())
}

fn write_children(value: &Value, out: &mut dyn Write) -> io::Result<()> {
    if let Some(source) = value.get("image") {
        let image = json!({"source": source, "width": value["imagewidth"], "height": value["imageheight"]});
        element("image", &image, out)?;
    }
    for (list, tag, is_wrapped) in LISTS {
        let Some(items) = value[list].as_array().filter(|items| !items.is_empty()) else { continue };
        if is_wrapped {
            writeln!(out, "<{list}>")?;
        }
        items.iter().try_for_each(|item| element(tag, item, out))?;
        if is_wrapped {
            writeln!(out, "</{list}>")?;
        }
    }
    for tag in ["objectgroup", "point"] {
        value.get(tag).map_or(Ok(()), |child| element(tag, child, out))?;
    }
    Ok(())
}
