//! Mazes that wrap or cover a surface, which the small module leaves out.

use hedgerow_geometry::mesh;
use wasm_bindgen::prelude::*;

use crate::{maze::Maze, model::Model};

#[wasm_bindgen]
pub struct Body(mesh::Body);

#[wasm_bindgen]
impl Maze {
    /// The left, top, width and height of each face of the net.
    pub fn faces(&self) -> Vec<u32> {
        self.0.grid().faces().iter().flat_map(|face| [face.left, face.top, face.cols, face.rows]).collect()
    }
}

#[wasm_bindgen]
impl Model {
    pub fn body(&self) -> Option<Body> {
        self.model.body().map(Body)
    }
}

#[wasm_bindgen]
impl Body {
    pub fn radius(&self) -> f64 {
        self.0.radius()
    }

    /// A position and a quaternion, at a height over a point of the net.
    pub fn pose(&self, x: f64, y: f64, height: f64) -> Vec<f32> {
        let pose = self.0.pose([x, y], height);
        [&pose.position[..], &pose.rotation].concat()
    }

    /// Each x on the net, height and y on the net, as a place in space.
    pub fn bend(&self, points: &[f64]) -> Vec<f32> {
        points.as_chunks().0.iter().flat_map(|&[x, height, y]| self.0.pose([x, y], height).position).collect()
    }

    /// The way back from [`bend`](Self::bend).
    pub fn flatten(&self, places: &[f32]) -> Vec<f32> {
        let flat = places.as_chunks().0.iter().map(|place| self.0.flatten(place.map(f64::from)));
        flat.flat_map(|([x, y], height)| [x, height, y].map(|part| part as f32)).collect()
    }
}
