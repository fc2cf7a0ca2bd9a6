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
mod places;
mod planned;
mod space;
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
};

/// The most cells in a model. A [`Model`] takes about 400 bytes for each square, and up to
/// four kilobytes for other shapes.
pub const MAX_CELLS: usize = 1 << 20;
/// The most levels in a model.
const MAX_LEVELS: u32 = 10_000;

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
enum Method {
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

impl Method {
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
        let (mut model, method) =
            Self::with_method(maze, Dimensions::for_game(maze.footprint(), sizes.into()), Purpose::Game)?;
        for nth in 0..maze.grid().levels() {
            let faces = Faces::new(model.dimensions, Some(&mut model.barriers), None);
            model.levels.push(method.raise(maze, nth, faces)?);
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

    /// A model with no triangles yet, and the way to raise them.
    fn with_method(maze: &Maze, dimensions: Dimensions, purpose: Purpose) -> Result<(Self, Method)> {
        Self::check(maze.footprint(), dimensions)?;
        let dimensions = Dimensions { has_crossings: !maze.parts().crossings.is_empty(), ..dimensions };
        let model = Self { levels: Vec::new(), barriers: Vec::new(), dimensions, maze: maze.clone() };
        Ok(match (purpose, maze.grid().shape()) {
            _ if is_body(maze.grid()) => (model, Method::Bent),
            (Purpose::Game, Shape::Square) => (model, Method::Merged),
            _ => (model, Method::Whole(FloorPlan::new(maze, dimensions.half_wall()), purpose)),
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
}
