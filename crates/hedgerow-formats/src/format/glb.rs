//! Binary glTF 2.0: a floor and walls for each level, and nodes at the start and the end.

use std::io::Write;

use hedgerow::Footprint;
use serde_json::{Value, json};

use crate::writing::{Request, Writer};
use crate::{
    Colour, Error, Result, Style, Theme,
    mesh::{Dimensions, Material, Mesh, MeshSummary, Model, Pieces},
};

pub(super) const WRITER: Writer = Writer { check, ..Writer::new(write) };

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;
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

/// The JSON that describes the arrays of the binary chunk.
#[derive(Default)]
struct Arrays {
    length: u64,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Arrays {
    /// Adds an array of `count` items, each of `numbers`, and returns the number of its accessor.
    fn add(&mut self, count: usize, numbers: usize, target: u32) -> usize {
        let (length, nth) = (4 * numbers as u64 * count as u64, self.views.len());
        let kind = ["SCALAR", "VEC2", "VEC3"][numbers - 1];
        let component = if target == INDICES { UNSIGNED_INT } else { FLOAT };
        self.views
            .push(json!({"buffer": 0, "byteOffset": self.length, "byteLength": length, "target": target}));
        self.accessors
            .push(json!({"bufferView": nth, "componentType": component, "count": count, "type": kind}));
        self.length += length;
        nth
    }

    fn positions(&mut self, mesh: MeshSummary) -> usize {
        let nth = self.add(mesh.vertices, 3, VERTICES);
        for (end, name) in ["min", "max"].into_iter().enumerate() {
            self.accessors[nth][name] = json!(mesh.bounds.map(|bounds| bounds[end]));
        }
        nth
    }

    fn triangles(&mut self, mesh: MeshSummary, material: usize) -> Value {
        let attributes = json!({
            "POSITION": self.positions(mesh),
            "NORMAL": self.add(mesh.vertices, 3, VERTICES),
            "TEXCOORD_0": self.add(mesh.vertices, 2, VERTICES),
        });
        json!({"attributes": attributes, "indices": self.add(mesh.indices, 1, INDICES), "material": material})
    }
}

fn write(&Request { maze, path, style, .. }: &Request, out: &mut dyn Write) -> Result<()> {
    let pieces =
        Pieces::for_game(maze, Dimensions::for_game(maze.footprint(), style.into()), u32::MAX.into())?;
    let (model, hover) = (&pieces.model, 0.3 * pieces.model.dimensions.scale as f32);
    let route = model.route(path).into_iter().map(|[x, y, z]| [x, y + hover, z]).collect();
    let line = Some(Mesh { positions: route, ..Mesh::default() }).filter(|line| line.positions.len() > 1);
    let palette = Style { theme: style.theme.or(Some(Theme::Hedge)), ..style.clone() }.palette();
    let mut materials = vec![material("floor", palette.background), material("wall", palette.wall)];
    let (mut arrays, mut meshes, mut nodes) = (Arrays::default(), Vec::new(), Vec::new());
    let mut add_mesh = |name: &str, suffix: &str, primitive: Value| {
        nodes.push(json!({"name": format!("{name}{suffix}"), "mesh": meshes.len()}));
        meshes.push(json!({"name": name, "primitives": [primitive]}));
    };
    for (nth, level) in pieces.summaries.iter().enumerate() {
        for (material, (name, _)) in MESHES.into_iter().enumerate() {
            let name = if pieces.summaries.len() > 1 { format!("{name}_{nth}") } else { name.to_owned() };
            add_mesh(
                &name,
                if style.collision { "-col" } else { "" },
                arrays.triangles(level[material], material),
            );
        }
    }
    if let Some(line) = &line {
        let mut summary = MeshSummary::default();
        summary.add(line);
        let attributes = json!({"POSITION": arrays.positions(summary)});
        add_mesh(
            "path",
            "",
            json!({"attributes": attributes, "mode": LINE_STRIP, "material": materials.len()}),
        );
        materials.push(material("path", palette.path));
    }
    for (name, cells) in ["start", "end"].into_iter().zip(maze.parts().marks()) {
        for (cell, number) in cells.into_iter().zip(1..) {
            let name = if number == 1 { name.to_owned() } else { format!("{name}{number}") };
            nodes.push(json!({"name": name, "translation": model.place(cell)}));
        }
    }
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
    line.map_or(Ok(()), |line| write_numbers(&line.positions, out))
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

/// In the order of [`Arrays::triangles`].
fn write_mesh(pieces: &Pieces, level: usize, material: Material, out: &mut dyn Write) -> Result<()> {
    pieces.each(level, material, &mut |piece| write_numbers(&piece.positions, out))?;
    pieces.each(level, material, &mut |piece| write_numbers(&piece.normals, out))?;
    pieces.each(level, material, &mut |piece| write_numbers(&piece.uvs, out))?;
    let mut before = 0;
    pieces.each(level, material, &mut |piece| {
        let indices: Vec<_> = piece.indices.iter().map(|index| before + index).collect();
        before += piece.positions.len() as u32;
        write_numbers(&indices, out)
    })
}

fn write_numbers(items: &[impl bytemuck::Pod], out: &mut dyn Write) -> Result<()> {
    if cfg!(target_endian = "little") {
        return Ok(out.write_all(bytemuck::cast_slice(items))?);
    }
    let words: &[u32] = bytemuck::cast_slice(items);
    Ok(words.iter().try_for_each(|word| out.write_all(&word.to_le_bytes()))?)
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
