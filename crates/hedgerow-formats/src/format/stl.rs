//! Binary STL: one watertight solid in millimetres, standing on z = 0. It has one level, since a print
//! would seal the lower ones.

use std::io::Write;

use hedgerow::Footprint;

use crate::writing::{Request, Writer};
use crate::{
    Length, Result, Style,
    mesh::{Dimensions, Material, Mesh, MeshSummary, Model, Pieces},
};

pub(super) const WRITER: Writer = Writer { check, ..Writer::new(write) };

/// A header must not begin with "solid", which marks the text form.
const HEADER: &str = "Hedgerow maze, in millimetres";

fn check(maze: Footprint, style: &Style) -> Result<()> {
    Model::check(maze, dimensions(maze, style))
}

fn dimensions(maze: Footprint, style: &Style) -> Dimensions {
    let mut size =
        Dimensions::for_print(maze, style.sizes(Length::millimetres), style.base.map(Length::millimetres));
    size.has_dimples = style.marks;
    size
}

fn write(&Request { maze, style, .. }: &Request, out: &mut dyn Write) -> Result<()> {
    let pieces = Pieces::for_print(maze, dimensions(maze.footprint(), style))?;
    let size = pieces.model.dimensions;
    let count: usize = pieces.summaries[0].iter().flatten().map(|mesh| mesh.indices / 3).sum();
    let mut bytes = format!("{HEADER:<80}").into_bytes();
    bytes.extend((count as u32).to_le_bytes());
    // Seen from above, the print matches the picture.
    let (rim, length) = (size.wall as f32 / 2.0, (maze.grid().size()[1] * size.cell) as f32);
    let [left, bottom, front] = match MeshSummary::joined(&pieces.summaries[0].concat()).bounds {
        Some([least, most]) if maze.grid().surface().is_some() => [least[0], least[1], most[2]],
        _ => [-rim, -size.depth() as f32, length + rim],
    };
    let mut write_piece = |piece: &Mesh| {
        for corners in piece.triangles() {
            let [a, b, c] = corners.map(|[x, y, z]| [x - left, front - z, y - bottom]);
            for part in [normal(a, b, c), a, b, c].as_flattened() {
                bytes.extend(part.to_le_bytes());
            }
            bytes.extend([0; 2]);
        }
        out.write_all(&bytes)?;
        bytes.clear();
        Ok(())
    };
    [Material::Floor, Material::Wall]
        .into_iter()
        .try_for_each(|material| pieces.each(0, material, &mut write_piece))
}

fn normal(a: [f32; 3], b: [f32; 3], c: [f32; 3]) -> [f32; 3] {
    let [u, v] = [b, c].map(|to| [0, 1, 2].map(|axis| f64::from(to[axis] - a[axis])));
    let normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    let length = normal.iter().map(|part| part * part).sum::<f64>().sqrt().max(f64::MIN_POSITIVE);
    normal.map(|part| (part / length) as f32)
}
