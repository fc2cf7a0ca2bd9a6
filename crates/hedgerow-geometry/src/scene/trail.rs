//! The line of the path. It breaks at stairs, and where it passes under a crossing.

use std::ops::Range;

use hedgerow::{Cell, Edge, EdgeKind, Maze};

use super::{Layout, Pen, Verb};
use crate::{
    Waypoint,
    plane::{Rect, distance, heading, middle, moved},
    route::edge_to,
    waypoints,
};

/// Verbs in a piece, for a part of a picture and for the whole.
const NEAR: usize = 128;
const WHOLE: usize = 1 << 16;

pub(super) struct Trail {
    verbs: Vec<Verb>,
    /// Round each `NEAR` verbs.
    bounds: Vec<Rect>,
}

impl Trail {
    pub fn new(maze: &Maze, path: &[Cell], layout: &Layout) -> Self {
        let mut trail = Self { verbs: trace(maze, path, layout), bounds: Vec::new() };
        let bound = |piece| {
            let points = trail.piece(piece).into_iter().filter_map(|verb| verb.end());
            let grow = |[low, high]: Rect, [x, y]: [f64; 2]| {
                [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
            };
            points.fold([[f64::MAX; 2], [f64::MIN; 2]], grow)
        };
        trail.bounds = trail.cut(NEAR).map(bound).collect();
        trail
    }

    fn cut(&self, length: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        (0..self.verbs.len()).step_by(length).map(move |from| from..self.verbs.len().min(from + length))
    }

    pub fn pieces(&self, view: Option<Rect>) -> Vec<Range<usize>> {
        let Some(view) = view else { return self.cut(WHOLE).collect() };
        let shows = |&[low, high]: &Rect| {
            // An arc bulges from its chord by at most a tenth of its length.
            let reach = 1.0 + distance(low, high) / 10.0;
            (0..2).all(|axis| low[axis] - reach < view[1][axis] && view[0][axis] < high[axis] + reach)
        };
        self.cut(NEAR).zip(&self.bounds).filter(|(_, bounds)| shows(bounds)).map(|(piece, _)| piece).collect()
    }

    pub fn piece(&self, piece: Range<usize>) -> Vec<Verb> {
        let resumed = self.verbs[..piece.start].last().and_then(Verb::end).map(Verb::Move);
        resumed.into_iter().chain(self.verbs[piece].iter().copied()).collect()
    }
}

fn trace(maze: &Maze, path: &[Cell], layout: &Layout) -> Vec<Verb> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return Vec::new() };
    let (grid, hub) = (maze.grid(), maze.grid().hub());
    let origin = |cell| layout.origin(grid.split(cell).0);
    // A line from centre to centre would zigzag among triangles, and cut across rings.
    let goes_by_centres = grid.shape().facts().goes_by_centres;
    let inside = |cell: Cell, edge: &Edge| match hub {
        Some(hub) => moved(hub, heading(hub, middle(edge, Some(hub))), distance(hub, grid.centre(cell))),
        None if goes_by_centres => grid.centre(cell),
        None => middle(edge, None),
    };
    let door = |cell| maze.outline(cell).into_iter().find(|edge| edge.kind == EdgeKind::Door);

    let mut pen = Pen::new(origin(first), hub);
    pen.start(door(first).map_or(grid.centre(first), |door| middle(&door, hub)));
    pen.join(grid.centre(first));
    for waypoint in waypoints(maze, path) {
        match waypoint {
            Waypoint::Centre(cell) if goes_by_centres => pen.join(grid.centre(cell)),
            Waypoint::Doorway([from, to]) if !goes_by_centres => {
                let Some(edge) = edge_to(maze, from, to) else { continue };
                pen.join(inside(from, &edge));
                pen.join(inside(to, &edge));
            }
            Waypoint::Down([from, over]) => {
                let Some(mouth) = edge_to(maze, from, over) else { continue };
                pen.join(inside(from, &mouth));
                pen.join(middle(&mouth, hub));
            }
            Waypoint::Up([over, to]) => {
                let Some(mouth) = edge_to(maze, to, over) else { continue };
                pen.start(middle(&mouth, hub));
                pen.join(inside(to, &mouth));
            }
            Waypoint::Stairs([from, to]) => {
                pen.join(grid.centre(from));
                pen.shift(origin(to));
                pen.start(grid.centre(to));
            }
            _ => {}
        }
    }
    pen.join(grid.centre(last));
    if let Some(door) = door(last) {
        pen.join(middle(&door, hub));
    }
    pen.verbs
}
