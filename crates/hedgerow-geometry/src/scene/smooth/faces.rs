//! Cuts a region along the sides of the cells, into faces.

use std::ops::Range;

use hedgerow::{Cell, Edge, Maze, Point};

use super::{
    Middles,
    owners::{Post, Seam, corner_post, loop_post},
    shore::{Shore, cell_reach},
    wider::Wider,
};
use crate::plane::{between, chords, cross, crossing, distance, encloses, heading, minus, moved, sides};

/// A part of one cell that lies within the region, and hangs together.
pub(in crate::scene) struct Face {
    pub owner: Option<Cell>,
    pub corners: Vec<Point>,
    /// Where it borders on the outside: a place on the shore, and a length.
    pub(super) coasts: Vec<(f64, f64)>,
    /// Whether its owner's centre is in it.
    pub(super) is_main: bool,
}

/// A part of a cell's side that lies within the region.
struct Span {
    ends: [Point; 2],
    posts: [Post; 2],
    face: usize,
    /// The cells of the wider grid on this side and the other.
    cells: [Cell; 2],
}

/// Where the shore crosses a side of a cell.
struct Crossing {
    /// The number of the cell's edge, plus the share of it that comes before.
    round: f64,
    at: Point,
    place: f64,
    leads_in: bool,
}

/// A point on the way round a cell's sides.
#[derive(Clone, Copy)]
struct Stop {
    /// As [`Crossing::round`], but it may go on into a second lap.
    round: f64,
    at: Point,
    post: Post,
}

impl Stop {
    fn corner(nth: usize, at: Point) -> Self {
        Self { round: nth as f64, at, post: corner_post(at) }
    }
}

#[derive(Default)]
struct Cutting {
    faces: Vec<Face>,
    spans: Vec<Span>,
    /// The spans of each cell of the wider grid.
    of_cell: Vec<Range<usize>>,
}

/// The faces, of which only those round the cells' centres have owners yet, and the seams between them.
pub(super) fn cut(
    maze: &Maze,
    level: u32,
    wider: &Wider,
    shore: &Shore,
    middles: &Middles,
) -> Option<(Vec<Face>, Vec<Seam>)> {
    let mut cutting = Cutting::default();
    for cell in wider.all.cells() {
        let (faces, spans) = (cutting.faces.len(), cutting.spans.len());
        cutting.add(wider, cell, shore)?;
        cutting.of_cell.push(spans..cutting.spans.len());
        if let Some(own) = wider.in_maze(cell, maze, level) {
            let centre = middles.centres.get(&own).map(|place| place.0);
            let holds = |face: &&mut Face| centre.is_none_or(|centre| encloses(sides(&face.corners), centre));
            let main = cutting.faces[faces..].iter_mut().find(holds)?;
            (main.owner, main.is_main) = (Some(own), true);
        }
    }
    let Cutting { faces, spans, of_cell } = cutting;
    let facing = |span: &Span| {
        let others = spans[of_cell[span.cells[1] as usize].clone()]
            .iter()
            .filter(|other| other.cells[1] == span.cells[0]);
        let apart = |other: &Span| distance(other.ends[0], span.ends[1]);
        others.min_by(|a, b| apart(a).total_cmp(&apart(b))).map(|other| [span.face, other.face])
    };
    let seam = |span: &Span| Some(Seam { ends: span.ends, posts: span.posts, faces: facing(span)? });
    Some((faces, spans.iter().filter(|span| span.cells[0] < span.cells[1]).map(seam).collect::<Option<_>>()?))
}

impl Cutting {
    /// `None` if the shore does not go in and out by turns, which only rounding could cause.
    fn add(&mut self, wider: &Wider, cell: Cell, shore: &Shore) -> Option<()> {
        let centre = wider.centre(cell);
        let near: Vec<_> = shore.near(centre, cell_reach(wider.own)).collect();
        if near.is_empty() && !shore.encloses(centre) {
            return Some(());
        }
        let edges = wider.edges(cell);
        let crossings = crossings(&edges, wider.own.hub(), shore, &near);
        let stop =
            |&Crossing { round, at, place, .. }| Stop { round, at, post: loop_post(shore.lap(place).start) };
        let mut is_walked = vec![false; crossings.len()];
        if crossings.is_empty() && shore.encloses(edges[0].from) {
            self.open_face();
            let corner = |nth| Stop::corner(nth, edges[0].from);
            self.follow_sides(cell, &edges, corner(0), corner(edges.len()));
        }
        for first in (0..crossings.len()).filter(|&nth| !crossings[nth].leads_in) {
            if !is_walked[first] {
                self.open_face();
            }
            let mut out = first;
            while !std::mem::replace(&mut is_walked[out], true) {
                let (left, back) = (&crossings[out], &crossings[(out + 1) % crossings.len()]);
                let round = back.round + if out + 1 == crossings.len() { edges.len() as f64 } else { 0.0 };
                self.follow_sides(cell, &edges, stop(left), Stop { round, ..stop(back) });
                let lap = shore.lap(back.place);
                let exits = crossings
                    .iter()
                    .enumerate()
                    .filter(|(_, exit)| !exit.leads_in && lap.contains(&exit.place));
                let exits = exits.map(|(nth, exit)| (nth, shore.onward(back.place, exit.place)));
                let (next, length) = exits.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| back.leads_in)?;
                let face = self.faces.last_mut()?;
                face.corners.extend(shore.corners(back.place, length));
                face.coasts.push((back.place, length));
                out = next;
            }
        }
        Some(())
    }

    fn open_face(&mut self) {
        self.faces.push(Face { owner: None, corners: Vec::new(), coasts: Vec::new(), is_main: false });
    }

    /// Adds to the last face the cell's sides between two stops.
    fn follow_sides(&mut self, cell: Cell, edges: &[Edge], from: Stop, to: Stop) {
        let (face, first) = (self.faces.len() - 1, from.round as usize);
        let last = (to.round.ceil() as usize).max(first + 1) - 1;
        for nth in first..=last {
            let edge = &edges[nth % edges.len()];
            let start = if nth == first { from } else { Stop::corner(nth, edge.from) };
            let end = if nth == last { to } else { Stop::corner(nth + 1, edge.to) };
            let (ends, posts) = ([start.at, end.at], [start.post, end.post]);
            self.faces[face].corners.push(start.at);
            self.spans.extend(edge.neighbour.map(|next| Span { ends, posts, face, cells: [cell, next] }));
        }
    }
}

/// In order round the cell.
fn crossings(edges: &[Edge], hub: Option<Point>, shore: &Shore, near: &[usize]) -> Vec<Crossing> {
    let mut found = Vec::new();
    for (nth, edge) in edges.iter().enumerate().filter(|_| !near.is_empty()) {
        let pieces: Vec<_> = if edge.radius == 0.0 { Vec::new() } else { chords(edge, hub).collect() };
        let whole = [[edge.from, edge.to]];
        let pieces = if pieces.is_empty() { &whole[..] } else { &pieces };
        for (piece, &chord @ [from, to]) in pieces.iter().enumerate() {
            for &line in near {
                let Some([share, along]) = crossing(chord, shore.lines[line]) else { continue };
                let at = between(from, to, share);
                found.push(Crossing {
                    round: nth as f64 + (piece as f64 + share) / pieces.len() as f64,
                    at: hub
                        .filter(|_| edge.radius != 0.0)
                        .map_or(at, |hub| moved(hub, heading(hub, at), edge.radius.abs())),
                    place: shore.place(line, along),
                    leads_in: cross(minus(to, from), minus(shore.lines[line][1], shore.lines[line][0])) > 0.0,
                });
            }
        }
    }
    found.sort_by(|a, b| a.round.total_cmp(&b.round));
    found
}
