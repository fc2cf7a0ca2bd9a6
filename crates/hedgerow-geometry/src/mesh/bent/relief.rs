//! Raises a body's walls, block by block. Its faces meet edge to edge, so the whole is one closed surface.

use hedgerow::{Cell, Face, Maze, Point, Result, Surface};

use super::{Body, blocks::Blocks};
use crate::{
    mesh::{
        Dimensions, Level, Mesh,
        dimple::Dimple,
        faces::{Corner, Faces, at_height},
        space::{Vector, cross, moved, unit},
    },
    plane::{dot, heading},
};

pub(in crate::mesh) fn raise(maze: &Maze, body: &Body, faces: &mut Faces) -> Result<()> {
    let blocks = Blocks::of(maze);
    for face in &body.faces {
        let relief = Relief { maze, body, face, blocks: &blocks, size: faces.size };
        let [columns, rows] = [0, 1].map(|axis| relief.spans(axis));
        for row in &rows {
            for column in &columns {
                relief.block(column, row, &mut faces.level);
                faces.hand_over_if_full()?;
            }
        }
    }
    Ok(())
}

/// The disc on a start or the star on an end, as a low cone.
pub(in crate::mesh) fn mark(maze: &Maze, body: &Body, cell: Cell, size: Dimensions) -> Option<Mesh> {
    let (mut mesh, centre) = (Mesh::default(), maze.grid().centre(cell));
    let mut corners = at_height(&Dimple::of_mark(maze, cell, size)?.outline(), 0.02 * size.cell);
    let count = corners.len() as u32;
    corners.push((centre, 0.1 * size.cell));
    let fan = (0..count).map(|nth| [count, nth, (nth + 1) % count]);
    sheet(&mut mesh, (body, body.nearest(centre).0), &corners, fan, true);
    Some(mesh)
}

/// A column or a row of a face's blocks.
struct Span {
    block: u32,
    /// Its two sides, and the lines between them that keep it smooth.
    lines: Vec<f64>,
    /// Whether it is the face's first, and its last.
    is_outermost: [bool; 2],
}

struct Relief<'a> {
    maze: &'a Maze,
    body: &'a Body,
    face: &'a Face,
    blocks: &'a Blocks,
    size: Dimensions,
}

impl Relief<'_> {
    /// A cylinder is a tube, with rims. Every other edge meets a face that has the other half of its walls.
    fn has_rims(&self, axis: usize) -> bool {
        axis == 1 && self.body.surface == Surface::Cylinder
    }

    fn spans(&self, axis: usize) -> Vec<Span> {
        let (first, cells) = [(self.face.left, self.face.cols), (self.face.top, self.face.rows)][axis];
        let span = |block: u32| {
            let is_outermost = [block == 2 * first, block == 2 * (first + cells)];
            let half = if block % 2 == 1 { 0.5 - self.body.half_wall } else { self.body.half_wall };
            let reach = |end: usize| if is_outermost[end] && !self.has_rims(axis) { 0.0 } else { half };
            let (from, length) = (f64::from(block) / 2.0 - reach(0), reach(0) + reach(1));
            let chords = self.body.chords(axis, length, is_outermost != [false; 2]);
            let lines = (0..=chords).map(|nth| from + length * f64::from(nth) / f64::from(chords)).collect();
            Span { block, lines, is_outermost }
        };
        (2 * first..=2 * (first + cells)).map(span).collect()
    }

    fn block(&self, column: &Span, row: &Span, Level { floor, walls }: &mut Level) {
        let (block, Dimensions { height, base, .. }) = ([column.block, row.block], self.size);
        let is_wall = self.blocks.is_wall(block);
        let dimple = self.dimple(block);
        if is_wall {
            self.patch(walls, column, row, height, true);
        } else if let Some(dimple) = dimple {
            let rim: Vec<_> = (0..4).flat_map(|nth| side(column, row, nth).split_off(1)).collect();
            dimple.sink(&rim, [-base, 0.0], &mut |corners, triangles| {
                sheet(floor, (self.body, self.face), corners, triangles.iter().copied(), true);
            });
        } else {
            self.patch(floor, column, row, 0.0, true);
        }
        if self.has_rims(1) {
            self.patch(floor, column, row, -base, false);
        }
        for (nth, (axis, end)) in [(1, 0), (0, 1), (1, 1), (0, 0)].into_iter().enumerate() {
            let is_bare = if [column, row][axis].is_outermost[end] {
                if self.has_rims(axis) {
                    self.upright(floor, &side(column, row, nth), [-base, 0.0]);
                }
                self.has_rims(axis)
            } else {
                let mut next = block;
                next[axis] = block[axis] + 2 * end as u32 - 1;
                !self.blocks.is_wall(next)
            };
            if is_wall && is_bare {
                self.upright(walls, &side(column, row, nth), [0.0, height]);
            }
        }
    }

    fn dimple(&self, [x, y]: [u32; 2]) -> Option<Dimple> {
        let cell = (x % 2 == 1 && y % 2 == 1).then(|| y / 2 * self.maze.grid().cols() + x / 2)?;
        Dimple::in_cell(self.maze, cell, self.size)
    }

    /// A block's top, or its underside.
    fn patch(&self, mesh: &mut Mesh, column: &Span, row: &Span, height: f64, looks_up: bool) {
        let along = |&y: &f64| column.lines.iter().map(move |&x| ([x, y], height));
        let (corners, width) = (Vec::from_iter(row.lines.iter().flat_map(along)), column.lines.len() as u32);
        let firsts = (0..corners.len() as u32 - width).filter(|nth| nth % width + 1 < width);
        let halves = |nth| [[nth, nth + 1, nth + width + 1], [nth, nth + width + 1, nth + width]];
        sheet(mesh, (self.body, self.face), &corners, firsts.flat_map(halves), looks_up);
    }

    /// The face of a block along one of its sides, which is flat on every body.
    fn upright(&self, mesh: &mut Mesh, side: &[Point], heights: [f64; 2]) {
        let bend = |at, height| self.body.bend(self.face, at, height);
        let [(from, up), (to, _)] = [side[0], side[1]].map(|at| bend(at, heights[1]));
        let (normal, along) = (unit(cross(up, moved(to, from, -1.0))), heading(side[0], side[1]));
        let first = mesh.positions.len() as u32;
        for (&at, height) in side.iter().flat_map(|at| heights.map(|height| (at, height))) {
            let uv = [dot(self.body.texture(self.face, at, height), along), -height / self.size.cell];
            vertex(mesh, bend(at, height).0, normal, uv);
        }
        let lows = (first..first + 2 * (side.len() as u32 - 1)).step_by(2);
        mesh.indices.extend(lows.flat_map(|low| [0, 1, 3, 0, 3, 2].map(|nth| low + nth)));
    }
}

/// The points along a block's top, right, bottom or left side, clockwise.
fn side(column: &Span, row: &Span, nth: usize) -> Vec<Point> {
    let (xs, ys) = (&column.lines, &row.lines);
    match nth {
        0 => xs.iter().map(|&x| [x, ys[0]]).collect(),
        1 => ys.iter().map(|&y| [xs[xs.len() - 1], y]).collect(),
        2 => xs.iter().rev().map(|&x| [x, ys[ys.len() - 1]]).collect(),
        _ => ys.iter().rev().map(|&y| [xs[0], y]).collect(),
    }
}

/// As [`Faces::sheet`], bent onto a face of a body.
fn sheet(
    mesh: &mut Mesh,
    (body, face): (&Body, &Face),
    corners: &[Corner],
    triangles: impl Iterator<Item = [u32; 3]>,
    looks_up: bool,
) {
    mesh.wind(triangles, looks_up);
    for &(at, height) in corners {
        let (position, up) = body.bend(face, at, height);
        vertex(
            mesh,
            position,
            up.map(|part| if looks_up { part } else { -part }),
            body.texture(face, at, height),
        );
    }
}

fn vertex(mesh: &mut Mesh, position: Vector, normal: Vector, uv: Point) {
    mesh.push(position.map(|part| part as f32), normal, uv);
}
