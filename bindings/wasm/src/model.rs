//! A maze in three dimensions: its triangles, and walking on them.

use std::cell::OnceCell;

use hedgerow_geometry::mesh::{self, Sizes, Walker};
use wasm_bindgen::prelude::*;

use crate::{
    Result,
    maze::{Maze, cell_of},
};

#[wasm_bindgen]
pub struct Model {
    /// With no triangles: a page takes those from a worker.
    pub(crate) model: mesh::Model,
    asked: Sizes,
    whole: OnceCell<mesh::Model>,
    /// Its index takes longer to build than the triangles, and a view from above has no use for it.
    walker: OnceCell<Walker>,
}

impl Model {
    fn whole(&self) -> &mesh::Model {
        self.whole
            .get_or_init(|| mesh::Model::new(self.model.maze(), self.asked).expect("its sizes are checked"))
    }

    fn walker(&self) -> &Walker {
        self.walker.get_or_init(|| Walker::new(self.whole()))
    }

    fn mesh(&self, level: usize, is_wall: bool) -> &mesh::Mesh {
        let level = &self.whole().levels[level];
        if is_wall { &level.walls } else { &level.floor }
    }
}

#[wasm_bindgen]
impl Model {
    /// Sizes that are left out keep their usual proportions to the cell.
    #[wasm_bindgen(constructor)]
    pub fn new(maze: &Maze, cell: Option<f64>, wall: Option<f64>, height: Option<f64>) -> Result<Self> {
        let asked = Sizes { cell, wall, height };
        Ok(Self {
            model: mesh::Model::bare(&maze.0, asked)?,
            asked,
            whole: OnceCell::new(),
            walker: OnceCell::new(),
        })
    }

    #[wasm_bindgen(js_name = packWalker)]
    pub fn pack_walker(&self) -> Vec<u32> {
        self.walker().to_words()
    }

    #[wasm_bindgen(js_name = unpackWalker)]
    pub fn unpack_walker(&mut self, words: &[u32]) {
        self.walker =
            Walker::from_words(words, self.model.dimensions).map(OnceCell::from).unwrap_or_default();
    }

    /// The cell, the wall, its height, a storey, and a walker's eyes.
    pub fn sizes(&self) -> Vec<f64> {
        let size = self.model.dimensions;
        vec![size.cell, size.wall, size.height, size.storey(), size.eye()]
    }

    pub fn positions(&self, level: usize, is_wall: bool) -> Vec<f32> {
        self.mesh(level, is_wall).positions.as_flattened().into()
    }

    pub fn normals(&self, level: usize, is_wall: bool) -> Vec<f32> {
        self.mesh(level, is_wall).normals.as_flattened().into()
    }

    pub fn uvs(&self, level: usize, is_wall: bool) -> Vec<f32> {
        self.mesh(level, is_wall).uvs.as_flattened().into()
    }

    pub fn indices(&self, level: usize, is_wall: bool) -> Vec<u32> {
        self.mesh(level, is_wall).indices.clone()
    }

    pub fn place(&self, cell: f64) -> Result<Vec<f32>> {
        Ok(self.model.place(cell_of(self.model.maze(), cell)?).into())
    }

    pub fn route(&self, path: &[f64]) -> Result<Vec<f32>> {
        let path = path.iter().map(|&cell| cell_of(self.model.maze(), cell)).collect::<Result<Vec<_>>>()?;
        Ok(self.model.route(&path).into_flattened())
    }

    pub fn step(&self, x: f32, y: f32, z: f32, dx: f32, dz: f32) -> Vec<f32> {
        self.walker().step([x, y, z], [dx, dz]).into()
    }

    /// The cell in which feet stand, then 1 if they are in the tunnel under it; nothing outside the maze.
    pub fn locate(&self, x: f64, y: f64, z: f64) -> Vec<u32> {
        self.model.locate([x, y, z]).map_or(Vec::new(), |(cell, is_under)| vec![cell, is_under.into()])
    }

    /// The height of the floor at a point of a cell, or of the tunnel under it.
    pub fn floor(&self, x: f32, z: f32, cell: f64, is_under: bool) -> Result<f32> {
        Ok(self.model.floor([x, z], (cell_of(self.model.maze(), cell)?, is_under), || self.walker()))
    }
}
