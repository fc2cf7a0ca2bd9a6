//! A maze in three dimensions.

use hedgerow::{Error, Maze, options::Table};
use hedgerow_formats::{
    Style,
    mesh::{Mesh, Model},
};

use crate::{
    handles::{Handle, Held},
    maze::{nth, within},
    pointers::Options,
    status::Result,
};

impl Held for Model {
    const NAME: &str = "model";
}

hedgerow::choices! {
    /// One of a level's meshes.
    pub enum Surface for "surface" {
        /// Floors, ramps, bridges and stairs.
        Floor = "floor";
        /// Walls and parapets.
        Walls = "walls";
    }
}

/// A [`Surface`], or any other number that the caller passes for one.
#[repr(transparent)]
pub struct SurfaceNumber(u32);

records! {
    /// A point of a model, in metres. Y is up, columns run along x, and rows along z.
    struct Place {
        /// Along the columns.
        x: f32,
        /// Up from the lowest floor.
        y: f32,
        /// Along the rows.
        z: f32,
    }
}

functions! {
    /// Builds a maze's triangles. The options are "cell_size", "wall_width", "wall_height" and "closed", as
    /// for a GLB.
    fn hedgerow_model(maze: Handle<Maze>, options: Options) -> model: Handle<Model> {
        let (maze, style) = (maze.get()?, style_of_model(&options)?);
        let closed = style.closed.then(|| Maze::clone(&maze).without_doors());
        model.set(Handle::new(Model::new(closed.as_ref().unwrap_or(&maze), &style)?))
    }

    /// X, y and z for each vertex of one of a level's meshes. Levels count from 0.
    fn hedgerow_mesh_positions(model: Handle<Model>, level: u32, surface: SurfaceNumber) => positions: [f32] {
        positions.fill(mesh(&*model.get()?, level, surface)?.positions.as_flattened())
    }

    /// X, y and z of each vertex's unit normal.
    fn hedgerow_mesh_normals(model: Handle<Model>, level: u32, surface: SurfaceNumber) => normals: [f32] {
        normals.fill(mesh(&*model.get()?, level, surface)?.normals.as_flattened())
    }

    /// U and v for each vertex. They grow by one for each cell's length.
    fn hedgerow_mesh_uvs(model: Handle<Model>, level: u32, surface: SurfaceNumber) => uvs: [f32] {
        uvs.fill(mesh(&*model.get()?, level, surface)?.uvs.as_flattened())
    }

    /// Three vertices for each triangle, anticlockwise from outside in right-handed axes, as in glTF.
    fn hedgerow_mesh_indices(model: Handle<Model>, level: u32, surface: SurfaceNumber) => indices: [u32] {
        indices.fill(&mesh(&*model.get()?, level, surface)?.indices)
    }

    /// Where to stand in a cell: on the floor at its centre, or on the landing if it has stairs.
    fn hedgerow_place(model: Handle<Model>, cell: u32) -> place: Place {
        let model = model.get()?;
        let [x, y, z] = model.place(within(model.maze(), cell)?);
        place.set(Place { x, y, z })
    }
}

fn style_of_model(options: &Options) -> Result<Style> {
    const USED: [&str; 4] = ["cell_size", "wall_width", "wall_height", "closed"];
    let style = Style::of_pairs(options.pairs()?)?;
    let unused = style.given_rows().map(|row| row.spec.name).find(|name| !USED.contains(name));
    unused.map_or(Ok(style), |name| {
        Err(Error::unsupported("has no effect on a model").said_of(name, "").into())
    })
}

fn mesh(model: &Model, level: u32, SurfaceNumber(surface): SurfaceNumber) -> Result<&Mesh> {
    let level = nth(&model.levels, level, "level")?;
    match Surface::ALL.get(surface as usize) {
        Some(Surface::Floor) => Ok(&level.floor),
        Some(Surface::Walls) => Ok(&level.walls),
        None => Err(Error::value("surface", "the floor or the walls", surface).into()),
    }
}
