//! Binary glTF 2.0: a floor and walls for each level, and empty nodes for what a game puts in it.

mod arrays;
mod nodes;

use std::io::Write;

use hedgerow::Footprint;
use serde_json::{Value, json};

use self::arrays::{Arrays, write_mesh, write_numbers, write_primitive};
use crate::writing::{Request, Writer};
use crate::{
    Colour, Error, Result, Style, Theme,
    mesh::{Dimensions, Material, Mesh, MeshSummary, Model, Pieces},
};

pub(super) const WRITER: Writer = Writer { check, ..Writer::new(write) };

const LINE_STRIP: u32 = 3;
const MESHES: [(&str, Material); 2] = [("floor", Material::Floor), ("walls", Material::Wall)];

fn check(maze: Footprint, style: &Style) -> Result<()> {
    if style.palette().background.is_transparent {
        return Err(Error::unsupported("a glb's background is its floor, which cannot be transparent")
            .about("background")
            .remedy("give a colour"));
    }
    Model::check(maze, Dimensions::for_game(maze, style.into()))
}

fn write(&Request { maze, path, style, .. }: &Request, out: &mut dyn Write) -> Result<()> {
    let pieces =
        Pieces::for_game(maze, Dimensions::for_game(maze.footprint(), style.into()), u32::MAX.into())?;
    let (model, hover) = (&pieces.model, 0.3 * pieces.model.dimensions.scale);
    let things = nodes::of(model, style)?;
    let lines = model.lines(path, hover).into_iter().filter(|line| line.len() > 1);
    let lines: Vec<_> = lines.map(|positions| Mesh { positions, ..Mesh::default() }).collect();
    let palette = Style { theme: style.theme.or(Some(Theme::Hedge)), ..style.clone() }.palette();
    let mut materials = vec![material("floor", palette.background), material("wall", palette.wall)];
    let (mut arrays, mut meshes, mut nodes) = (Arrays::default(), Vec::new(), Vec::new());
    let mut add_mesh = |name: &str, suffix: &str, primitives: Vec<Value>| {
        nodes.push(json!({"name": format!("{name}{suffix}"), "mesh": meshes.len()}));
        meshes.push(json!({"name": name, "primitives": primitives}));
    };
    for (nth, level) in pieces.summaries.iter().enumerate() {
        for (material, (name, _)) in MESHES.into_iter().enumerate() {
            let name = if pieces.summaries.len() > 1 { format!("{name}_{nth}") } else { name.to_owned() };
            add_mesh(
                &name,
                if style.collision { "-col" } else { "" },
                arrays.triangles(&level[material], material),
            );
        }
    }
    if !lines.is_empty() {
        let strip = |line| {
            let attributes = json!({"POSITION": arrays.positions(MeshSummary::of(line))});
            json!({"attributes": attributes, "mode": LINE_STRIP, "material": materials.len()})
        };
        add_mesh("path", "", lines.iter().map(strip).collect());
        materials.push(material("path", palette.path));
    }
    let mut marks = Vec::new();
    for (name, cell, colour) in [("start", maze.start(), palette.start), ("end", maze.end(), palette.end)] {
        if let Some(mark) = cell.and_then(|cell| model.mark(cell)) {
            add_mesh(
                &format!("{name}_mark"),
                "",
                arrays.triangles(&[MeshSummary::of(&mark)], materials.len()),
            );
            materials.push(material(name, colour));
            marks.push(mark);
        }
    }
    nodes.extend(things);
    let mut scene = json!({"name": "maze", "nodes": (0..nodes.len()).collect::<Vec<_>>()});
    if let Some(id) = maze.id() {
        scene["extras"] = json!({"id": id});
    }
    let document = json!({
        "asset": {"version": "2.0", "generator": "Hedgerow"},
        "scene": 0,
        "scenes": [scene],
        "nodes": nodes,
        "meshes": meshes,
        "materials": materials,
        "accessors": arrays.accessors,
        "bufferViews": arrays.views,
        "buffers": [{"byteLength": arrays.length}],
    });
    write_head(document.to_string(), arrays.length, out)?;
    for level in 0..pieces.summaries.len() {
        MESHES.into_iter().try_for_each(|(_, material)| write_mesh(&pieces, level, material, out))?;
    }
    lines.iter().try_for_each(|line| write_numbers(line.positions.as_flattened(), out))?;
    marks.iter().try_for_each(|mark| write_primitive(mark, MeshSummary::of(mark), out))
}

/// All that comes before the arrays, which have `length` bytes.
fn write_head(mut document: String, length: u64, out: &mut dyn Write) -> Result<()> {
    document.push_str(&" ".repeat(document.len().wrapping_neg() % 4));
    let total = u32::try_from(28 + document.len() as u64 + length).map_err(|_| {
        Error::unsupported("this model is past GLB's limit of 4 GiB").remedy("make the maze smaller")
    })?;
    let word = |length: usize| (length as u32).to_le_bytes();
    out.write_all([*b"glTF", word(2), total.to_le_bytes(), word(document.len()), *b"JSON"].as_flattened())?;
    out.write_all(document.as_bytes())?;
    Ok(out.write_all([word(length as usize), *b"BIN\0"].as_flattened())?)
}

/// glTF's colours are linear.
fn material(name: &str, colour: Colour) -> Value {
    let [red, green, blue] = colour.rgb.map(|part| match f64::from(part) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => libm::pow((light + 0.055) / 1.055, 2.4).min(1.0),
    });
    let surface =
        json!({"baseColorFactor": [red, green, blue, 1.0], "metallicFactor": 0.0, "roughnessFactor": 0.9});
    json!({"name": name, "pbrMetallicRoughness": surface})
}
