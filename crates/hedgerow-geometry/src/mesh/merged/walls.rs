//! Walls in straight runs. A run's faces go on through the walls that meet it.

use hedgerow::{Point, Result};

use super::posts::{EAST, NORTH, Posts, SOUTH, WEST};
use crate::mesh::{faces::Material, level::Builder};

/// For runs across and runs down: the arms behind and ahead, then to the left and to the right.
const ARMS: [[u8; 4]; 2] = [[WEST, EAST, NORTH, SOUTH], [NORTH, SOUTH, EAST, WEST]];

/// Where a run begins or ends.
#[derive(Clone, Copy, Default)]
struct End {
    /// The ends of its left face and of its right.
    corners: [Point; 2],
    /// Whether no other wall covers it.
    is_bare: bool,
    vertices: Option<Shared>,
}

/// An end's corners as vertices of the top, with the number of the piece that they are in.
type Shared = ([u32; 2], usize);

/// All the upright faces come first, so that pieces of them have the same indices.
pub(super) fn raise(level: &mut Builder, posts: &Posts) -> Result<()> {
    level.faces.hand_over()?;
    each_run(level, posts, |_, _| None, sides)?;
    level.faces.hand_over()?;
    each_run(level, posts, |level, end| Some((vertices(level, end), level.faces.pieces_done)), top)
}

/// Calls `build` with the two ends of each run. Where two runs meet in a bend, both get `at_bend`'s vertices.
fn each_run(
    level: &mut Builder,
    posts: &Posts,
    at_bend: fn(&mut Builder, End) -> Option<Shared>,
    build: fn(&mut Builder, [End; 2]) -> Result<()>,
) -> Result<()> {
    let (half, longest) = (level.faces.size.half_wall(), level.faces.size.longest_run.max(1) as usize);
    // The beginning of the run down each column, and last of the run across.
    let mut begun = vec![End::default(); posts.width + 1];
    for (row, line) in posts.arms.chunks(posts.width).enumerate() {
        for (col, &arms) in line.iter().enumerate().filter(|&(_, &arms)| arms != 0) {
            let has = |arm: u8| arms & arm != 0;
            let is_bend = has(WEST) != has(EAST) && has(NORTH) != has(SOUTH);
            let mut bend: Option<End> = None;
            for (axis, [behind, ahead, left, right]) in ARMS.into_iter().enumerate() {
                // A face stops short where a wall leaves on its side, and otherwise reaches round the post.
                let end = |outward: f64| {
                    let corner = |arm: u8, aside: f64| {
                        let along = half * if has(arm) { -outward } else { outward };
                        let [x, y] = [[along, half * aside], [-half * aside, along]][axis];
                        [col as f64 + x, row as f64 + y]
                    };
                    let is_bare = outward != 0.0 && !has(left | right);
                    End { corners: [corner(left, -1.0), corner(right, 1.0)], is_bare, vertices: None }
                };
                let begun = &mut begun[[posts.width, col][axis]];
                match (has(behind), has(ahead)) {
                    (true, true) if longest < posts.arms.len() && [col, row][axis] % longest == 0 => {
                        build(level, [std::mem::replace(begun, end(0.0)), end(0.0)])?;
                    }
                    (false, false) if axis == 0 && !has(left | right) => build(level, [end(-1.0), end(1.0)])?,
                    (true, true) | (false, false) => {}
                    (is_last, _) => {
                        let mut end = end(if is_last { 1.0 } else { -1.0 });
                        end.vertices = match bend {
                            Some(End { corners, vertices, .. }) if corners == end.corners => vertices,
                            Some(other) => other.vertices.map(|([a, b], piece)| ([b, a], piece)),
                            None if is_bend => at_bend(level, end),
                            None => None,
                        };
                        bend = Some(end).filter(|_| is_bend);
                        if is_last { build(level, [*begun, end])? } else { *begun = end }
                    }
                }
            }
        }
    }
    Ok(())
}

fn sides(level: &mut Builder, [first, last]: [End; 2]) -> Result<()> {
    let (size, [a, b], [c, d]) = (level.faces.size, first.corners, last.corners);
    for (ends, is_seen) in [([c, a], true), ([b, d], true), ([a, b], first.is_bare), ([d, c], last.is_bare)] {
        if is_seen {
            level.faces.upright(Material::Wall, ends.map(|end| (end, level.bottom)), level.top);
            level.faces.bar(ends, [-size.rise(), level.top.max(size.scale)]);
            level.faces.hand_over_if_full()?;
        }
    }
    Ok(())
}

fn top(level: &mut Builder, ends: [End; 2]) -> Result<()> {
    let [[a, b], [c, d]] = ends.map(|end| match end.vertices {
        Some((vertices, piece)) if piece == level.faces.pieces_done => vertices,
        _ => vertices(level, end),
    });
    level.faces.level.walls.indices.extend([a, b, d, a, d, c]);
    level.faces.hand_over_if_full()
}

fn vertices(level: &mut Builder, end: End) -> [u32; 2] {
    end.corners.map(|at| level.faces.vertex(Material::Wall, (at, level.top), [0.0, 1.0, 0.0], at))
}
