//! A maze of any shape as triangles, for models, prints and first-person views.
//!
//! Y is up. X and z are the x and y of [`Grid::centre`] times [`Dimensions::cell`], and the lowest
//! level's floor is at zero. Walls are centred on the cells' edges, and doors and gaps stand open.
//! A maze on a surface is bent round its [`Body`] instead.
//!
//! ```
//! use hedgerow_geometry::mesh::{Model, Sizes, Walker};
//! let maze = hedgerow::Recipe::new(1, 2).generate()?;
//! let model = Model::new(&maze, Sizes::default())?;
//! assert_eq!(model.place(1), [3.0, 0.0, 1.0]);
//! let [x, ..] = Walker::new(&model).step(model.place(0), [10.0, 0.0]);
//! assert!(3.0 < x && x < 4.0, "the far wall stops the walker");
//! # Ok::<(), hedgerow::Error>(())
//! ```

mod bent;
mod dimensions;
mod dimple;
mod faces;
mod floor_plan;
mod level;
mod merged;
mod pieces;
mod planned;
mod stairs;
mod walker;

use hedgerow::{Cell, Error, Footprint, Grid, Maze, Point, Result, Shape, Surface};

pub use self::{
    bent::{Body, Pose},
    dimensions::{Dimensions, Sizes},
    faces::Material,
    pieces::{MeshSummary, Pieces},
    walker::Walker,
};
use self::{
    faces::Faces,
    floor_plan::FloorPlan,
    level::{Builder, Purpose},
    stairs::Spiral,
};
use crate::{Waypoint, locate, route::stretches, waypoints};

/// The most cells in a model. A [`Model`] takes about 400 bytes for each square, and up to
/// four kilobytes for other shapes.
pub const MAX_CELLS: usize = 1 << 20;
/// The most levels in a model.
pub const MAX_LEVELS: u32 = 10_000;

/// Triangles of one material. They wind anticlockwise, seen from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// Each vertex's place.
    pub positions: Vec<[f32; 3]>,
    /// Each vertex's unit normal.
    pub normals: Vec<[f32; 3]>,
    /// Each vertex's texture coordinates, which grow by one for each cell's length.
    pub uvs: Vec<[f32; 2]>,
    /// Three vertices for each triangle.
    pub indices: Vec<u32>,
}

impl Mesh {
    fn clear(&mut self) {
        self.positions.clear();
        self.normals.clear();
        self.uvs.clear();
        self.indices.clear();
    }

    /// Adds a vertex, and returns its number.
    #[inline]
    fn push(&mut self, position: [f32; 3], normal: [f64; 3], uv: Point) -> u32 {
        self.positions.push(position);
        self.normals.push(normal.map(|part| part as f32));
        self.uvs.push(uv.map(|part| part as f32));
        self.positions.len() as u32 - 1
    }

    /// Adds triangles among the vertices that come next. They are clockwise on the plan.
    fn wind(&mut self, triangles: impl Iterator<Item = [u32; 3]>, looks_up: bool) {
        let first = self.positions.len() as u32;
        let wound = triangles.flat_map(|[a, b, c]| if looks_up { [a, c, b] } else { [a, b, c] });
        self.indices.extend(wound.map(|nth| first + nth));
    }

    /// The corners of each triangle.
    pub fn triangles(&self) -> impl Iterator<Item = [[f32; 3]; 3]> + '_ {
        self.indices.as_chunks::<3>().0.iter().map(|corners| corners.map(|nth| self.positions[nth as usize]))
    }
}

/// One level of a [`Model`], with the stairs that lead up from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// Floors, ramps, bridges and stairs.
    pub floor: Mesh,
    /// Walls and parapets.
    pub walls: Mesh,
}

/// An upright face that a walker cannot pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Barrier {
    /// The x and z of each end.
    pub ends: [[f32; 2]; 2],
    /// The y of its bottom and of its top.
    pub heights: [f32; 2],
}

/// How the levels of a maze are raised.
enum Plan {
    /// Squares for a game need no plan.
    Merged,
    Whole(FloorPlan, Purpose),
    Bent,
}

/// Whether a grid covers a surface. In a build without surfaces it is a constant, and their code is left out.
#[inline]
fn is_body(grid: Grid) -> bool {
    grid.is_joined() && grid.surface().is_some()
}

impl Plan {
    /// The level, or nothing if `faces` hands it over in pieces.
    fn raise<'a>(&self, maze: &'a Maze, nth: u32, faces: Faces<'a>) -> Result<Level> {
        let purpose = if let Self::Whole(_, purpose) = self { *purpose } else { Purpose::Game };
        let mut level = Builder::new(maze, nth, purpose, faces);
        match self {
            Self::Merged => merged::raise(&mut level),
            Self::Whole(plan, _) => planned::raise(&mut level, plan),
            Self::Bent => Body::of(maze.grid(), level.faces.size)
                .map_or(Ok(()), |body| bent::raise(maze, &body, &mut level.faces)),
        }?;
        level.faces.hand_over().map(|()| level.faces.level)
    }
}

/// A maze in three dimensions.
#[derive(Clone, Debug)]
pub struct Model {
    /// The levels, from the ground up.
    pub levels: Vec<Level>,
    /// Every face that stops a walker, the doors to the outside included. A body has none.
    pub barriers: Vec<Barrier>,
    /// The sizes that it was built to.
    pub dimensions: Dimensions,
    maze: Maze,
}

impl Model {
    /// The model in metres, to these [`Sizes`] or to those of a `&Style`. O(cells log cells).
    ///
    /// # Errors
    /// If the maze has more than [`MAX_CELLS`], or the walls would close its passages.
    pub fn new(maze: &Maze, sizes: impl Into<Sizes>) -> Result<Self> {
        let (mut model, plan) =
            Self::planned(maze, Dimensions::for_game(maze.footprint(), sizes.into()), Purpose::Game)?;
        for nth in 0..maze.grid().levels() {
            let faces = Faces::new(model.dimensions, Some(&mut model.barriers), None);
            model.levels.push(plan.raise(maze, nth, faces)?);
        }
        Ok(model)
    }

    /// Refuses what [`new`](Self::new) and [`Pieces`] would, with no work.
    pub fn check(maze: Footprint, dimensions: Dimensions) -> Result<()> {
        if maze.cells > MAX_CELLS {
            let error =
                Error::unsupported(format!("a model may have {MAX_CELLS} cells, and this maze has more"));
            return Err(match error.about("format") {
                error if maze.grid.is_joined() => error.remedy("make it smaller"),
                error => error.remedy_with("make it smaller, or take it in parts with {}", &[("window", "")]),
            });
        }
        if maze.grid.levels() > MAX_LEVELS {
            return Err(Error::unsupported(format!("a model may have {MAX_LEVELS} levels")).about("levels"));
        }
        dimensions.check(maze.grid.shape())?;
        let tube = Body::of(maze.grid, dimensions).filter(|_| maze.grid.surface() == Some(Surface::Cylinder));
        if tube.is_some_and(|tube| dimensions.base > 0.9 * tube.radius()) {
            let error = Error::unsupported("may be at most 90% of a cylinder's radius").said_of("base", "");
            return Err(error.remedy_with("use a thinner one or a larger {}", &[("cell_size", "")]));
        }
        Ok(())
    }

    /// A model with no triangles yet, and the plan to raise them from.
    fn planned(maze: &Maze, dimensions: Dimensions, purpose: Purpose) -> Result<(Self, Plan)> {
        Self::check(maze.footprint(), dimensions)?;
        let dimensions = Dimensions { has_crossings: !maze.parts().crossings.is_empty(), ..dimensions };
        let model = Self { levels: Vec::new(), barriers: Vec::new(), dimensions, maze: maze.clone() };
        Ok(match (purpose, maze.grid().shape()) {
            _ if is_body(maze.grid()) => (model, Plan::Bent),
            (Purpose::Game, Shape::Square) => (model, Plan::Merged),
            _ => (model, Plan::Whole(FloorPlan::new(maze, dimensions.half_wall()), purpose)),
        })
    }

    /// The body that it is bent round, if the maze covers a surface.
    #[inline]
    pub fn body(&self) -> Option<Body> {
        Body::of(self.grid(), self.dimensions)
    }

    /// The disc of a start or the star of an end, to lay on a body, which has no doors to show them.
    /// Other cells, and flat models, have none.
    pub fn mark(&self, cell: Cell) -> Option<Mesh> {
        bent::mark(&self.maze, &self.body()?, cell, self.dimensions)
    }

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

    /// As [`new`](Self::new) with no triangles, which is enough for places and routes.
    pub fn bare(maze: &Maze, sizes: Sizes) -> Result<Self> {
        let dimensions = Dimensions::for_game(maze.footprint(), sizes);
        Self::check(maze.footprint(), dimensions)?;
        Ok(Self { levels: Vec::new(), barriers: Vec::new(), dimensions, maze: maze.clone() })
    }

    /// The maze that it was built from.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    fn grid(&self) -> Grid {
        self.maze.grid()
    }

    fn spiral(&self, cell: Cell) -> Option<Spiral> {
        Spiral::in_cell(&self.maze, cell, self.dimensions)
    }

    fn floor_of(&self, cell: Cell) -> f64 {
        let deck = if self.maze.crossing_at(cell).is_some() { self.dimensions.rise() } else { 0.0 };
        f64::from(self.grid().split(cell).0) * self.dimensions.storey() + deck
    }
}
