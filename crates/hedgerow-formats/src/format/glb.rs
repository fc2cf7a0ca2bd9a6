//! Binary glTF 2.0: a floor and walls for each level, and nodes at the start and the end.

use std::io::Write;

use hedgerow::Footprint;
use serde_json::{Value, json};

use crate::writing::{Request, Writer};
use crate::{
    Colour, Error, Result, Style, Theme,
    mesh::{Dimensions, Mesh, Model},
};

pub(super) const WRITER: Writer = Writer { check, ..Writer::new(write) };

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;
const LINE_STRIP: u32 = 3;

fn check(maze: Footprint, style: &Style) -> Result<()> {
    if style.palette().background.is_transparent {
        return Err(Error::unsupported("a glb's background is its floor, which cannot be transparent")
            .about("background")
            .remedy("give a colour"));
    }
    Model::check(maze, Dimensions::for_game(maze, style.into()))
}

/// The arrays of the binary chunk, and the JSON that describes them.
#[derive(Default)]
struct Arrays<'a> {
    data: Vec<&'a [u8]>,
    length: usize,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl<'a> Arrays<'a> {
    /// Adds an array, and returns the number of its accessor.
    fn add<T: bytemuck::Pod>(&mut self, items: &'a [T], target: u32) -> usize {
        let (bytes, nth): (&[u8], _) = (bytemuck::cast_slice(items), self.views.len());
        let kind = ["SCALAR", "VEC2", "VEC3"][size_of::<T>() / 4 - 1];
        let component = if target == INDICES { UNSIGNED_INT } else { FLOAT };
        self.views.push(
            json!({"buffer": 0, "byteOffset": self.length, "byteLength": bytes.len(), "target": target}),
        );
        self.accessors
            .push(json!({"bufferView": nth, "componentType": component, "count": items.len(), "type": kind}));
        self.data.push(bytes);
        self.length += bytes.len();
        nth
    }

    fn positions(&mut self, points: &'a [[f32; 3]]) -> usize {
        let nth = self.add(points, VERTICES);
        for (name, pick) in [("min", f32::min as fn(f32, f32) -> f32), ("max", f32::max)] {
            let extreme = points.iter().copied().reduce(|a, b| [0, 1, 2].map(|axis| pick(a[axis], b[axis])));
            self.accessors[nth][name] = json!(extreme);
        }
        nth
    }

    fn triangles(&mut self, mesh: &'a Mesh, material: usize) -> Value {
        let attributes = json!({
            "POSITION": self.positions(&mesh.positions),
            "NORMAL": self.add(&mesh.normals, VERTICES),
            "TEXCOORD_0": self.add(&mesh.uvs, VERTICES),
        });
        json!({"attributes": attributes, "indices": self.add(&mesh.indices, INDICES), "material": material})
    }
}

fn write(&Request { maze, path, style, .. }: &Request, out: &mut dyn Write) -> Result<()> {
    let model = Model::new(maze, style)?;
    let hover = 0.3 * model.dimensions.scale as f32;
    let route: Vec<_> = model.route(path).into_iter().map(|[x, y, z]| [x, y + hover, z]).collect();
    let palette = Style { theme: style.theme.or(Some(Theme::Hedge)), ..style.clone() }.palette();
    let mut materials = vec![material("floor", palette.background), material("wall", palette.wall)];
    let (mut arrays, mut meshes, mut nodes) = (Arrays::default(), Vec::new(), Vec::new());
    let mut add_mesh = |name: &str, suffix: &str, primitive: Value| {
        nodes.push(json!({"name": format!("{name}{suffix}"), "mesh": meshes.len()}));
        meshes.push(json!({"name": name, "primitives": [primitive]}));
    };
    for (nth, level) in model.levels.iter().enumerate() {
        for (material, (name, mesh)) in
            [("floor", &level.floor), ("walls", &level.walls)].into_iter().enumerate()
        {
            let name = if model.levels.len() > 1 { format!("{name}_{nth}") } else { name.to_owned() };
            add_mesh(&name, if style.collision { "-col" } else { "" }, arrays.triangles(mesh, material));
        }
    }
    if route.len() > 1 {
        let attributes = json!({"POSITION": arrays.positions(&route)});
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
    write_chunks(document.to_string(), &arrays, out)
}

fn write_chunks(mut document: String, arrays: &Arrays, out: &mut dyn Write) -> Result<()> {
    document.push_str(&" ".repeat(document.len().wrapping_neg() % 4));
    let total = u32::try_from(28 + document.len() as u64 + arrays.length as u64).map_err(|_| {
        Error::unsupported("this model is past GLB's limit of 4 GiB").remedy("make the maze smaller")
    })?;
    let word = |length: usize| (length as u32).to_le_bytes();
    out.write_all([*b"glTF", word(2), total.to_le_bytes(), word(document.len()), *b"JSON"].as_flattened())?;
    out.write_all(document.as_bytes())?;
    out.write_all([word(arrays.length), *b"BIN\0"].as_flattened())?;
    for bytes in &arrays.data {
        if cfg!(target_endian = "little") {
            out.write_all(bytes)?;
        } else {
            bytes
                .as_chunks::<4>()
                .0
                .iter()
                .try_for_each(|&word| out.write_all(&u32::from_ne_bytes(word).to_le_bytes()))?;
        }
    }
    Ok(())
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
