//! The part of a maze that is on screen, as buffers for a canvas.

use hedgerow_geometry::{self as geometry, plane::chords};
use wasm_bindgen::prelude::*;

use crate::{
    Result,
    maze::{Maze, cell_of},
};

/// Lines are four numbers each, and points two.
#[wasm_bindgen(getter_with_clone)]
pub struct Overhead {
    /// Lines.
    pub walls: Vec<f64>,
    /// Lines along each crossing's upper way.
    pub bridges: Vec<f64>,
    /// Points along each crossing's lower way.
    pub tunnels: Vec<f64>,
    /// Points with stairs up.
    pub up: Vec<f64>,
    /// Points with stairs down.
    pub down: Vec<f64>,
}

#[wasm_bindgen]
impl Maze {
    pub fn plan(&self, level: u32, left: f64, top: f64, right: f64, bottom: f64) -> Overhead {
        let seen = geometry::Overhead::new(&self.0, level, [[left, top], [right, bottom]]);
        let [walls, bridges] =
            [seen.walls, seen.bridges].map(|lines| lines.into_flattened().into_flattened());
        let [tunnels, up, down] = [seen.tunnels, seen.up, seen.down].map(Vec::into_flattened);
        Overhead { walls, bridges, tunnels, up, down }
    }

    /// Where the maze has cells, as the opacity of each pixel of a picture `width` by `height`.
    pub fn silhouette(&self, width: usize, height: usize) -> Vec<u8> {
        geometry::silhouette(&self.0, width, height)
    }

    /// A cell's edges as seven numbers a segment: its line, its kind, and the neighbour and the cell across
    /// a join, or -1.
    pub fn outline(&self, cell: f64) -> Result<Vec<f64>> {
        let mut numbers = Vec::new();
        for edge in self.0.outline(cell_of(&self.0, cell)?) {
            for [from, to] in chords(&edge, self.0.grid().hub()) {
                let beyond = [edge.neighbour, edge.across.map(|met| met.cell)];
                numbers.extend([from, to].as_flattened());
                numbers.push((edge.kind as u8).into());
                numbers.extend(beyond.map(|cell| cell.map_or(-1.0, f64::from)));
            }
        }
        Ok(numbers)
    }

    /// Whether a cell is part of the word or picture that the solution draws.
    #[wasm_bindgen(js_name = isInPicture)]
    pub fn is_in_picture(&self, cell: f64) -> Result<bool> {
        let cell = cell_of(&self.0, cell)? as usize;
        Ok(self.0.parts().picture.as_ref().is_some_and(|picture| picture.get(cell)))
    }

    /// The cell that a point lies in.
    pub fn locate(&self, level: u32, x: f64, y: f64) -> Option<u32> {
        geometry::locate(&self.0, level, [x, y])
    }

    /// A line along a path that touches no wall. Four numbers a point: where it is, its cell, and 1
    /// if it is in the tunnel under that cell, or 2 if the line leaps there across a join.
    pub fn route(&self, path: &[f64]) -> Result<Vec<f64>> {
        let path = path.iter().map(|&cell| cell_of(&self.0, cell)).collect::<Result<Vec<_>>>()?;
        let numbers = |waypoint: geometry::Waypoint, leap: f64| {
            let ([x, y], (cell, is_under)) = (waypoint.point(&self.0)?, waypoint.cell());
            Some([x, y, cell.into(), if is_under { 1.0 } else { leap }])
        };
        // A flight of stairs is at its cell's centre.
        let flat = geometry::waypoints(&self.0, &path)
            .filter(|waypoint| !matches!(waypoint, geometry::Waypoint::Stairs(_)));
        let mut line = Vec::new();
        for waypoint in flat {
            line.extend(numbers(waypoint, 0.0));
            line.extend(waypoint.landing(&self.0).and_then(|landing| numbers(landing, 2.0)));
        }
        Ok(line.into_flattened())
    }
}
