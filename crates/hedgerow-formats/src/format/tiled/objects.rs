//! What a game puts in the level: a map's layers of objects.

use hedgerow::{Cell, Maze, Tiles};
use serde_json::{Value, json};

use super::property;
use crate::{Result, Style};

pub(super) struct Object {
    kind: &'static str,
    /// Its place among those of its kind, from 1, if they have an order.
    number: Option<usize>,
    /// The left, top, right and bottom, in tiles.
    area: [usize; 4],
    /// Whether it is only the middle of its area.
    is_point: bool,
}

impl Object {
    /// One that covers a whole tile.
    pub const TILE: Self = Self { kind: "", number: None, area: [0, 0, 1, 1], is_point: false };

    /// With tiles of `side` pixels.
    pub fn description(&self, id: usize, side: u32) -> Value {
        let [left, top, right, bottom] = self.area.map(|tiles| tiles as u64 * u64::from(side));
        let name = self.number.map_or(self.kind.into(), |number| format!("{}{number}", self.kind));
        let mut object = json!({
            "id": id, "name": name, "type": self.kind, "x": left, "y": top, "width": right - left,
            "height": bottom - top, "rotation": 0, "visible": true,
        });
        if self.is_point {
            [object["x"], object["y"]] = [left + right, top + bottom].map(|twice| json!(twice as f64 / 2.0));
            (object["width"], object["height"], object["point"]) = (0.into(), 0.into(), true.into());
        }
        if let Some(number) = self.number {
            object["properties"] = json!([property("number", "int", number)]);
        }
        object
    }
}

/// Each layer's name and objects. `ends` is always there, and any other only if it has some.
pub(super) fn of(maze: &Maze, style: &Style) -> Result<Vec<(&'static str, Vec<Object>)>> {
    let over = |kind, number, cells: &[Cell]| Object {
        kind,
        number,
        area: area(maze, style.tiles, cells),
        is_point: false,
    };
    let point = |kind, number, cell| Object { is_point: true, ..over(kind, number, &[cell]) };
    let rooms = maze.rooms().iter().zip(1..).map(|(cells, number)| over("room", Some(number), cells));
    let marks = ["start", "end"].into_iter().zip(maze.parts().marks());
    let ends = marks.flat_map(|(kind, cells)| cells.into_iter().map(move |cell| point(kind, None, cell)));
    let spots = if style.spots == 0 { Vec::new() } else { maze.spots(style.spots)? };
    let spots = spots.into_iter().zip(1..).map(|(cell, number)| point("spot", Some(number), cell));
    let mut layers = vec![("rooms", Vec::from_iter(rooms)), ("spots", spots.collect())];
    layers.retain(|(_, objects)| !objects.is_empty());
    layers.push(("ends", ends.collect()));
    Ok(layers)
}

/// The least rectangle of tiles that holds the floor of these cells.
fn area(maze: &Maze, tiles: Tiles, cells: &[Cell]) -> [usize; 4] {
    let blocks = || {
        cells
            .iter()
            .map(|&cell| maze.position(cell))
            .map(|at| [at.col, at.row].map(|nth| 2 * nth as usize + 1))
    };
    let [left, top] = [0, 1].map(|axis| blocks().map(|at| at[axis]).min().unwrap_or(0));
    let [right, bottom] = [0, 1].map(|axis| blocks().map(|at| at[axis] + 1).max().unwrap_or(0));
    [left, top, right, bottom].map(|block| tiles.first(block))
}
