//! A weave's corridors, each with walls of its own within its cells, and the gaps between them.

use arrayvec::ArrayVec;
use hedgerow::{Cell, Edge, EdgeKind, Maze, Point};

use crate::plane::{self, between, heading, is_open, moved, right_of};

pub(super) type Corners = ArrayVec<Point, 24>;

pub(super) fn add_walls(
    maze: &Maze,
    cell: Cell,
    inset: f64,
    has_frame: bool,
    segments: &mut Vec<[Point; 2]>,
) {
    for (edge, near) in inset_edges(maze, &maze.outline(cell), inset) {
        let is_framed = has_frame && edge.neighbour.is_none();
        match edge.kind {
            EdgeKind::Wall | EdgeKind::Bridge => {
                segments.push(near);
                segments.extend(is_framed.then_some([edge.from, edge.to]));
            }
            EdgeKind::Passage if edge.neighbour < Some(cell) => {}
            _ if is_framed => {
                let [from, to] = mouth(maze, cell, edge, near, inset, 0.5);
                segments.extend([[edge.from, from], [near[0], from], [near[1], to], [to, edge.to]]);
            }
            _ => {
                let far = mouth(maze, cell, edge, near, inset, 1.0);
                segments.extend([[near[0], far[0]], [near[1], far[1]]]);
            }
        }
    }
}

/// The outline of a cell's floor, with its share of each corridor that leaves it.
pub(super) fn floor(maze: &Maze, cell: Cell, inset: f64, has_frame: bool) -> Corners {
    let mut corners = Corners::new();
    for (edge, near) in inset_edges(maze, &maze.outline(cell), inset) {
        corners.push(near[0]);
        if is_open(edge) && edge.kind != EdgeKind::Bridge {
            let is_shared = edge.kind == EdgeKind::Passage || has_frame && edge.neighbour.is_none();
            corners.extend(mouth(maze, cell, edge, near, inset, if is_shared { 0.5 } else { 1.0 }));
        }
    }
    corners
}

/// The parts of a cell that no corridor takes: one between each two that leave it.
pub(super) fn gaps(maze: &Maze, cell: Cell, inset: f64, mut take: impl FnMut(&[Point])) {
    let outline = maze.outline(cell);
    let with_mouth = |(edge, near): (&Edge, [Point; 2])| {
        (edge.from, near[0], is_open(edge).then(|| mouth(maze, cell, edge, near, inset, 0.5)))
    };
    let edges: ArrayVec<_, 8> = inset_edges(maze, &outline, inset).map(with_mouth).collect();
    for (nth, &(.., mouth)) in edges.iter().enumerate() {
        let Some([_, first]) = mouth else { continue };
        let (mut outer, mut inner) = (Corners::new(), Corners::new());
        outer.push(first);
        for &(corner, near, mouth) in edges.iter().cycle().skip(nth + 1) {
            outer.push(corner);
            inner.push(near);
            if let Some([last, _]) = mouth {
                outer.push(last);
                break;
            }
        }
        outer.extend(inner.into_iter().rev());
        take(&outer);
    }
}

fn inset_edges<'a>(
    maze: &Maze,
    outline: &'a [Edge],
    inset: f64,
) -> impl Iterator<Item = (&'a Edge, [Point; 2])> + use<'a> {
    let corners = plane::inset(outline, inset, maze.grid().hub());
    outline
        .iter()
        .enumerate()
        .map(move |(nth, edge)| (edge, [corners[nth], corners[(nth + 1) % corners.len()]]))
}

/// The two sides of the corridor through an edge, `share` of the way to the neighbour's floor.
fn mouth(maze: &Maze, cell: Cell, edge: &Edge, near: [Point; 2], inset: f64, share: f64) -> [Point; 2] {
    let facing = edge.neighbour.and_then(|neighbour| {
        let outline = maze.outline(neighbour);
        let (back, count) = (outline.iter().position(|back| back.neighbour == Some(cell))?, outline.len());
        let corner = |nth: usize| {
            plane::mitre(&outline[(nth + count - 1) % count], &outline[nth % count], inset, maze.grid().hub())
        };
        Some([corner(back + 1), corner(back)])
    });
    let outside = || near.map(|end| moved(end, right_of(heading(edge.from, edge.to)), -2.0 * inset));
    let far = facing.unwrap_or_else(outside);
    [0, 1].map(|end| between(near[end], far[end], share))
}
