//! The binary chunk: the JSON that describes its arrays, and then the arrays in the same order.

use std::io::Write;

use serde_json::{Value, json};

use crate::{
    Result,
    mesh::{Material, Mesh, MeshSummary, Pieces},
};

const FLOAT: u32 = 5126;
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;
/// The most surfaces that Godot takes in a mesh.
const MOST_PRIMITIVES: usize = 256;

const ATTRIBUTES: [fn(&Mesh) -> &[f32]; 3] = [
    |mesh| mesh.positions.as_flattened(),
    |mesh| mesh.normals.as_flattened(),
    |mesh| mesh.uvs.as_flattened(),
];

#[derive(Default)]
pub(super) struct Arrays {
    pub length: u64,
    pub views: Vec<Value>,
    pub accessors: Vec<Value>,
}

impl Arrays {
    /// Adds an array of `count` items, each of `numbers`, and returns the number of its accessor.
    fn add(&mut self, count: usize, numbers: usize, component: u32) -> usize {
        let length = if component == UNSIGNED_SHORT { 2 } else { 4 } * numbers as u64 * count as u64;
        let target = if component == FLOAT { VERTICES } else { INDICES };
        self.views
            .push(json!({"buffer": 0, "byteOffset": self.length, "byteLength": length, "target": target}));
        self.length += length.next_multiple_of(4);
        self.access(self.views.len() - 1, count, numbers, component)
    }

    fn access(&mut self, view: usize, count: usize, numbers: usize, component: u32) -> usize {
        let kind = ["SCALAR", "VEC2", "VEC3"][numbers - 1];
        self.accessors
            .push(json!({"bufferView": view, "componentType": component, "count": count, "type": kind}));
        self.accessors.len() - 1
    }

    pub fn positions(&mut self, mesh: MeshSummary) -> usize {
        let nth = self.add(mesh.vertices, 3, FLOAT);
        for (end, name) in ["min", "max"].into_iter().enumerate() {
            self.accessors[nth][name] = json!(mesh.bounds.map(|bounds| bounds[end]));
        }
        nth
    }

    /// The primitives of a mesh in these pieces.
    pub fn triangles(&mut self, pieces: &[MeshSummary], material: usize) -> Vec<Value> {
        let (whole, mut index_view) = ([MeshSummary::joined(pieces)], 0);
        let primitive = |&part: &MeshSummary| {
            let attributes = json!({
                "POSITION": self.positions(part),
                "NORMAL": self.add(part.vertices, 3, FLOAT),
                "TEXCOORD_0": self.add(part.vertices, 2, FLOAT),
            });
            let component = if has_short_indices(part) { UNSIGNED_SHORT } else { UNSIGNED_INT };
            let indices = if part.repeats {
                self.access(index_view, part.indices, 1, component)
            } else {
                index_view = self.views.len();
                self.add(part.indices, 1, component)
            };
            json!({"attributes": attributes, "indices": indices, "material": material})
        };
        if is_cut(pieces) { pieces } else { &whole }.iter().map(primitive).collect()
    }
}

fn has_short_indices(mesh: MeshSummary) -> bool {
    mesh.vertices <= u16::MAX.into()
}

/// Whether each piece is a primitive of its own. One primitive is easier to use, so that is only where
/// the pieces can share their indices, and the whole would need long ones.
fn is_cut(pieces: &[MeshSummary]) -> bool {
    !has_short_indices(MeshSummary::joined(pieces))
        && pieces.iter().any(|piece| piece.repeats)
        && pieces.iter().copied().all(has_short_indices)
        && pieces.len() <= MOST_PRIMITIVES
}

/// Writes what [`Arrays::triangles`] describes.
pub(super) fn write_mesh(
    pieces: &Pieces,
    level: usize,
    material: Material,
    out: &mut dyn Write,
) -> Result<()> {
    let summaries = &pieces.summaries[level][material as usize];
    if is_cut(summaries) {
        let mut summaries = summaries.iter();
        return pieces.each(level, material, &mut |piece| {
            summaries.next().map_or(Ok(()), |&summary| write_primitive(piece, summary, out))
        });
    }
    for attribute in ATTRIBUTES {
        pieces.each(level, material, &mut |piece| write_numbers(attribute(piece), out))?;
    }
    let (whole, mut before) = (MeshSummary::joined(summaries), 0);
    pieces.each(level, material, &mut |piece| {
        write_indices(piece, before, whole, out).map(|()| before += piece.positions.len() as u32)
    })?;
    pad(whole, out)
}

/// Writes a mesh that is a primitive of its own.
pub(super) fn write_primitive(mesh: &Mesh, summary: MeshSummary, out: &mut dyn Write) -> Result<()> {
    ATTRIBUTES.iter().try_for_each(|attribute| write_numbers(attribute(mesh), out))?;
    if summary.repeats {
        Ok(())
    } else {
        write_indices(mesh, 0, summary, out).and_then(|()| pad(summary, out))
    }
}

fn pad(mesh: MeshSummary, out: &mut dyn Write) -> Result<()> {
    Ok(out.write_all(&[0; 2][..if has_short_indices(mesh) { mesh.indices % 2 * 2 } else { 0 }])?)
}

/// The indices of a piece that follows `before` vertices in its primitive.
fn write_indices(piece: &Mesh, before: u32, primitive: MeshSummary, out: &mut dyn Write) -> Result<()> {
    let indices = piece.indices.iter().map(|index| before + index);
    Ok(match has_short_indices(primitive) {
        true => {
            out.write_all(Vec::from_iter(indices.map(|index| (index as u16).to_le_bytes())).as_flattened())
        }
        false => out.write_all(Vec::from_iter(indices.map(u32::to_le_bytes)).as_flattened()),
    }?)
}

pub(super) fn write_numbers(numbers: &[f32], out: &mut dyn Write) -> Result<()> {
    if cfg!(target_endian = "little") {
        return Ok(out.write_all(bytemuck::cast_slice(numbers))?);
    }
    Ok(numbers.iter().try_for_each(|number| out.write_all(&number.to_le_bytes()))?)
}
