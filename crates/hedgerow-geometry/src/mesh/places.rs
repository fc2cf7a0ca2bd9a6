//! Where cells and paths lie in a model, and which cell a point is in.

use hedgerow::{Cell, Point};

use super::{Model, Walker, stairs::Spiral};
use crate::{Waypoint, locate, route::stretches, waypoints};

impl Model {
    /// Where to stand in a cell: its centre, or the landing if it has stairs.
    ///
    /// # Panics
    /// If `cell` is past the grid.
    pub fn place(&self, cell: Cell) -> [f32; 3] {
        let at = self.spiral(cell).map_or_else(|| self.grid().centre(cell), |spiral| spiral.landing());
        self.body()
            .map_or_else(|| self.dimensions.lift(at, self.floor_of(cell)), |body| body.pose(at, 0.0).position)
    }

    /// Points on the floor along `path`, each of which a [`Walker`] reaches in a straight line from
    /// the one before. Where a flat maze wraps, the last point at one edge is the same place as the next.
    pub fn route(&self, path: &[Cell]) -> Vec<[f32; 3]> {
        if self.grid().is_joined() { self.lines(path, 0.0).concat() } else { self.walk(path) }
    }

    /// The route at a height above the floor, in one line, or where a flat maze wraps in one for each stretch.
    pub fn lines(&self, path: &[Cell], height: f64) -> Vec<Vec<[f32; 3]>> {
        if !self.grid().is_joined() {
            return vec![self.walk(path).into_iter().map(|[x, y, z]| [x, y + height as f32, z]).collect()];
        }
        let stretches = stretches(&self.maze, path).into_iter();
        let Some(body) = self.body() else {
            return stretches
                .map(|line| line.into_iter().map(|at| self.dimensions.lift(at, height)).collect())
                .collect();
        };
        let mut line =
            Vec::from_iter(path.first().map(|&cell| body.pose(self.grid().centre(cell), height).position));
        for stretch in stretches {
            line.extend(stretch.windows(2).flat_map(|ends| body.line([ends[0], ends[1]], height)));
        }
        vec![line]
    }

    /// The route where no edges are joined.
    fn walk(&self, path: &[Cell]) -> Vec<[f32; 3]> {
        let (size, mut route) = (self.dimensions, Vec::new());
        let tunnel = |over| self.floor_of(over) - 2.0 * size.rise();
        for waypoint in waypoints(&self.maze, path) {
            let Some(at) = waypoint.point(&self.maze) else { continue };
            let mut pass = |cells, floors| self.pass(&mut route, at, cells, floors);
            match waypoint {
                Waypoint::Doorway(cells) => pass(cells, cells.map(|cell| self.floor_of(cell))),
                Waypoint::Down([from, over]) => pass([from, over], [self.floor_of(from), tunnel(over)]),
                Waypoint::Up([over, to]) => pass([over, to], [tunnel(over), self.floor_of(to)]),
                Waypoint::Centre(cell) => route.push(self.place(cell)),
                Waypoint::Under(over) => route.push(size.lift(at, tunnel(over))),
                Waypoint::Stairs([from, to]) => {
                    let (foot, flight) = (self.floor_of(from).min(self.floor_of(to)), route.len());
                    let treads = self.spiral(from).into_iter().flat_map(Spiral::climb);
                    route.extend(treads.map(|(at, share)| size.lift(at, foot + share * size.storey())));
                    if to < from {
                        route[flight..].reverse();
                    }
                }
            }
        }
        route
    }

    /// Adds the way through the doorway between two neighbours, round any stairs in either.
    fn pass(&self, route: &mut Vec<[f32; 3]>, door: Point, cells: [Cell; 2], floors: [f64; 2]) {
        let size = self.dimensions;
        let detour = |side: usize| self.spiral(cells[side]).map_or(Vec::new(), |spiral| spiral.way_to(door));
        route.extend(detour(0).into_iter().map(|at| size.lift(at, floors[0])));
        route.push(size.lift(door, (floors[0] + floors[1]) / 2.0));
        route.extend(detour(1).into_iter().rev().map(|at| size.lift(at, floors[1])));
    }

    /// The cell in which feet stand, and whether they are in the tunnel under it.
    pub fn locate(&self, [x, y, z]: [f64; 3]) -> Option<(Cell, bool)> {
        if let Some(body) = self.body() {
            return Some((locate(&self.maze, 0, body.flatten([x, y, z]).0)?, false));
        }
        let size = self.dimensions;
        let level = ((y / size.storey()).round() as u32).min(self.grid().levels() - 1);
        let cell = locate(&self.maze, level, [x / size.cell, z / size.cell])?;
        Some((cell, self.maze.crossing_at(cell).is_some() && y < f64::from(level) * size.storey()))
    }

    /// The height of the floor at a point of a cell, or of the tunnel under it. Only ramps need
    /// the walker, so it is asked for only then.
    pub fn floor<'a>(
        &self,
        [x, z]: [f32; 2],
        (cell, is_under): (Cell, bool),
        walker: impl FnOnce() -> &'a Walker,
    ) -> f32 {
        let base = (f64::from(self.grid().split(cell).0) * self.dimensions.storey()) as f32;
        if !self.dimensions.has_crossings {
            return base;
        }
        // A tunnel is as far down as its bridge is up. From a little higher, its ramps are within a step.
        let top = self.place(cell)[1];
        let near = if is_under { base - 0.9 * (top - base) } else { top };
        walker().floor_at([x, near, z]).unwrap_or(near)
    }

    fn spiral(&self, cell: Cell) -> Option<Spiral> {
        Spiral::in_cell(&self.maze, cell, self.dimensions)
    }

    fn floor_of(&self, cell: Cell) -> f64 {
        let deck = if self.maze.crossing_at(cell).is_some() { self.dimensions.rise() } else { 0.0 };
        f64::from(self.grid().split(cell).0) * self.dimensions.storey() + deck
    }
}
