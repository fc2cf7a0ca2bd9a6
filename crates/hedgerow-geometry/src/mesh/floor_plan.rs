//! A level's plan, cut into faces that meet edge to edge: a floor in each cell, a strip along each
//! edge, and a post at each corner. Every level of a maze has the same plan.

use std::ops::Range;

use arrayvec::ArrayVec;
use hedgerow::{Cell, Edge, Maze, Point};

use crate::plane::{
    angle_between, cross, distance, dot, inset, minus, mitre, moved, right_of, tangent, turned,
};

/// Arcs are drawn in chords of at most this many radians.
const CHORD: f64 = 0.1;

/// An edge of a cell, moved into the cell by half a wall.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub edge: Edge,
    pub cell: Cell,
    pub near: [Point; 2],
    /// The other face of the wall, in the same direction.
    pub far: [Point; 2],
    /// The post at each end.
    pub posts: [u32; 2],
}

/// The solid at a corner.
pub(super) struct Post {
    pub centre: Point,
    /// Its part of [`FloorPlan::post_corners`].
    pub corners: Range<usize>,
}

pub(super) struct FloorPlan {
    /// Cell by cell, in the order of their outlines.
    sides: Vec<Side>,
    pub posts: Vec<Post>,
    /// Clockwise round each post, with whether the face from it to the next looks out of the maze.
    pub post_corners: Vec<(Point, bool)>,
    hub: Option<Point>,
}

impl FloorPlan {
    pub fn new(maze: &Maze, half_wall: f64) -> Self {
        let hub = maze.grid().hub();
        let cells = || maze.cells().take(maze.cell_count() / maze.grid().levels() as usize);
        // Growing by doubling would take as much again, in a large maze.
        let count = cells().map(|cell| maze.outline(cell).len()).sum();
        // For each side, the one before it in its cell.
        let (mut sides, mut befores) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for cell in cells() {
            let (outline, first) = (maze.outline(cell), sides.len());
            let corners = inset(&outline, half_wall, hub);
            for (nth, &edge) in outline.iter().enumerate() {
                let near = [corners[nth], corners[(nth + 1) % corners.len()]];
                sides.push(Side { edge, cell, near, far: near, posts: [0; 2] });
                befores.push(first + (nth + corners.len() - 1) % corners.len());
            }
        }
        let mut by_corner: Vec<_> =
            sides.iter().zip(0u32..).map(|(side, nth)| (side.edge.from.map(f64::to_bits), nth)).collect();
        by_corner.sort_unstable();
        let mut plan = Self { sides, posts: Vec::new(), post_corners: Vec::new(), hub };
        for meeting in by_corner.chunk_by(|a, b| a.0 == b.0) {
            let wedges = meeting.iter().map(|&(_, nth)| [nth as usize, befores[nth as usize]]).collect();
            plan.add_post(wedges, half_wall);
        }
        plan
    }

    /// The sides of each cell.
    pub fn cells(&self) -> impl Iterator<Item = &[Side]> {
        self.sides.chunk_by(|a, b| a.cell == b.cell)
    }

    /// Each wedge is the side on which a cell leaves this corner, and the one on which it arrives.
    fn add_post(&mut self, mut wedges: ArrayVec<[usize; 2], 6>, half_wall: f64) {
        let centre = self.sides[wedges[0][0]].edge.from;
        let bearing =
            |wedge: &[usize; 2]| angle_between([1.0, 0.0], minus(self.sides[wedge[0]].near[0], centre));
        wedges.sort_unstable_by_key(|wedge| (bearing(wedge) * 1e3) as i32);
        let mut corners = ArrayVec::<_, 12>::new();
        for (nth, &[_, arriving]) in wedges.iter().enumerate() {
            let leaving = wedges[(nth + 1) % wedges.len()][0];
            let (before, after) = (self.sides[arriving], self.sides[leaving]);
            corners.push((before.near[1], false));
            let ends = if before.edge.neighbour.is_some() {
                [after.near[0], before.near[1]]
            } else {
                let outer = self.outer_corners(&before, &after, half_wall);
                corners.extend(outer.iter().enumerate().map(|(nth, &point)| (point, nth + 1 < outer.len())));
                [outer[0], outer[outer.len() - 1]]
            };
            [self.sides[arriving].far[1], self.sides[leaving].far[0]] = ends;
            [self.sides[arriving].posts[1], self.sides[leaving].posts[0]] = [self.posts.len() as u32; 2];
        }
        let first = self.post_corners.len();
        self.post_corners.extend(corners);
        self.posts.push(Post { centre, corners: first..self.post_corners.len() });
    }

    /// The outer face's way round a corner. Walls end square where there is room, so that doors do.
    fn outer_corners(&self, before: &Side, after: &Side, half_wall: f64) -> ArrayVec<Point, 3> {
        let tip = mitre(&before.edge, &after.edge, -half_wall, self.hub);
        let square_end = |side: &Side, end: usize, sign: f64| {
            let along = tangent(&side.edge, side.near[end], self.hub);
            let along = moved([0.0; 2], along, 1.0 / dot(along, along).sqrt());
            let point = moved(side.near[end], right_of(along), -2.0 * half_wall);
            (sign * dot(minus(tip, point), along) > 0.2 * half_wall).then_some(point)
        };
        let (first, last) = (square_end(before, 1, 1.0), square_end(after, 0, -1.0));
        let [arrives, leaves] = [before, after].map(|side| tangent(&side.edge, after.edge.from, self.hub));
        let is_straight = cross(arrives, leaves).abs() < 0.01 && first.and(last).is_some();
        [first, Some(tip).filter(|_| !is_straight), last].into_iter().flatten().collect()
    }

    /// The points along one face of a side. Both faces, seen from either cell, have as many.
    pub fn along(&self, side: &Side, [from, to]: [Point; 2]) -> ArrayVec<Point, 10> {
        let Some(hub) = self.hub.filter(|_| side.edge.radius != 0.0) else {
            return [from, to].into_iter().collect();
        };
        let sweep = |from, to| angle_between(minus(from, hub), minus(to, hub));
        let chords = (sweep(side.edge.from, side.edge.to).abs() / CHORD).ceil() as usize;
        // Worked out from the same end by both cells, so that they agree to the last bit.
        let (first, last) = if side.edge.radius > 0.0 { (from, to) } else { (to, from) };
        let inner = (1..chords).map(|nth| {
            let share = nth as f64 / chords as f64;
            let radius = distance(hub, first) * (1.0 - share) + distance(hub, last) * share;
            moved(hub, turned(minus(first, hub), share * sweep(first, last)), radius / distance(hub, first))
        });
        let mut points: ArrayVec<Point, 10> = [first].into_iter().chain(inner).chain([last]).collect();
        if side.edge.radius < 0.0 {
            points.reverse();
        }
        points
    }
}
