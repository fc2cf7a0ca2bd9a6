//! The line of the path. It breaks at stairs, at joins, and where it passes under a crossing.

use hedgerow::{Cell, Edge, Point};

use super::{
    Scene, Verb,
    rounding::{Fillet, draw_through},
};
use crate::{
    Waypoint,
    plane::{cross, distance, dot, heading, middle, minus, moved},
    route::edge_to,
    waypoints,
};

/// How far within a corner a round path passes; beside a smooth outline it has less room.
const ROUNDING: f64 = 0.2;
const ROUNDING_IN_OUTLINE: f64 = 0.11;

pub(super) fn trace(scene: &Scene, path: &[Cell]) -> Vec<Verb> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return Vec::new() };
    let (maze, grid, hub) = (scene.maze, scene.maze.grid(), scene.maze.grid().hub());
    // A line from centre to centre would zigzag among triangles, and cut across rings.
    let goes_by_centres = grid.shape().facts().goes_by_centres;
    let middles = |cell: Cell| scene.smooth_at(cell).map(|smooth| &smooth.middles);
    let inside = |cell: Cell, edge: &Edge| match hub {
        _ if middles(cell).is_some_and(|middles| middles.centres.contains_key(&cell)) => scene.centre(cell),
        Some(hub) => moved(hub, heading(hub, middle(edge, Some(hub))), distance(hub, grid.centre(cell))),
        None if goes_by_centres => grid.centre(cell),
        None => middle(edge, None),
    };

    let mut line = Line { scene, level: grid.split(first).0, points: Vec::new(), verbs: Vec::new() };
    line.points.extend(scene.door(first).map(|door| door.at));
    line.add(scene.centre(first));
    for waypoint in waypoints(maze, path) {
        if let Some(landing) = waypoint.landing(maze) {
            waypoint.point(maze).into_iter().for_each(|gap| line.add(gap));
            line.finish();
            line.points.extend(landing.point(maze));
            continue;
        }
        match waypoint {
            Waypoint::Centre(cell) if goes_by_centres || maze.locks().iter().any(|lock| lock.key == cell) => {
                line.add(scene.centre(cell))
            }
            Waypoint::Doorway([from, to]) => {
                let moved =
                    middles(from).and_then(|middles| middles.doorways.get(&[from.min(to), from.max(to)]));
                let edge = if goes_by_centres { None } else { edge_to(maze, from, to) };
                let [before, after] = [from, to].map(|cell| edge.map(|edge| inside(cell, &edge)));
                [before, moved.copied(), after].into_iter().flatten().for_each(|point| line.add(point));
            }
            Waypoint::Down([from, over]) => {
                let Some(mouth) = edge_to(maze, from, over) else { continue };
                line.add(inside(from, &mouth));
                line.add(middle(&mouth, hub));
                line.finish();
            }
            Waypoint::Up([over, to]) => {
                let Some(mouth) = edge_to(maze, to, over) else { continue };
                line.add(middle(&mouth, hub));
                line.add(inside(to, &mouth));
            }
            Waypoint::Stairs([from, to]) => {
                line.add(scene.centre(from));
                line.finish();
                line.level = grid.split(to).0;
                line.add(scene.centre(to));
            }
            _ => {}
        }
    }
    line.add(scene.centre(last));
    scene.door(last).into_iter().for_each(|door| line.add(door.at));
    line.finish();
    line.verbs
}

/// The unbroken part of the path that is being traced, and all before it.
struct Line<'a> {
    scene: &'a Scene<'a>,
    level: u32,
    points: Vec<Point>,
    verbs: Vec<Verb>,
}

impl Line<'_> {
    fn add(&mut self, point: Point) {
        match self.points[..] {
            [.., last] if distance(last, point) < 1e-6 => return,
            [.., before, last] if self.scene.maze.grid().hub().is_none() => {
                let (came, goes) = (minus(last, before), minus(point, last));
                self.points.truncate(
                    self.points.len() - usize::from(cross(came, goes).abs() < 1e-6 * dot(came, goes)),
                );
            }
            _ => {}
        }
        self.points.push(point);
    }

    fn finish(&mut self) {
        let (scene, mut pen) = (self.scene, self.scene.pen(self.level));
        let depth =
            if scene.is_smooth() { ROUNDING_IN_OUTLINE } else { ROUNDING } * scene.widths.passage.min(1.0);
        draw_through(&self.points, false, &mut pen, |_, corner| {
            scene.look.is_round.then(|| Fillet::new(corner, depth, scene.maze.grid().hub())).flatten()
        });
        self.verbs.append(&mut pen.verbs);
        self.points.clear();
    }
}
