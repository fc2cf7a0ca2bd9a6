//! What a game puts in the level: a map's layers of objects.

use hedgerow::{Cell, Lock, Maze, Opening, Tiles};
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
    let grid = maze.grid();
    let block = |&cell: &Cell| grid.block_of(cell);
    let over = |kind, number, blocks: &[[usize; 2]]| Object {
        kind,
        number,
        area: area(blocks, style.tiles),
        is_point: false,
    };
    let point = |kind, number, cell: &Cell| Object { is_point: true, ..over(kind, number, &[block(cell)]) };
    let room = |(cells, number): (&Vec<Cell>, _)| {
        over("room", Some(number), &Vec::from_iter(cells.iter().map(block)))
    };
    let door = |(lock, number): (&Lock, _)| {
        let mut blocks = Vec::from(grid.doorway_blocks(lock.door[0], lock.door[1]));
        blocks.dedup();
        blocks.into_iter().map(move |block| over("door", Some(number), &[block]))
    };
    let join = |(gaps, number): ([Opening; 2], _)| {
        gaps.map(|gap| over("join", Some(number), &[grid.block_beside(gap)]))
    };
    let (spots, locks) = (style.spots_in(maze)?, maze.locks());
    let mut layers: Vec<(_, Vec<_>)> = vec![
        ("rooms", maze.rooms().iter().zip(1..).map(room).collect()),
        ("spots", spots.iter().zip(1..).map(|(cell, number)| point("spot", Some(number), cell)).collect()),
        ("doors", locks.iter().zip(1..).flat_map(door).collect()),
        ("keys", locks.iter().zip(1..).map(|(lock, number)| point("key", Some(number), &lock.key)).collect()),
        ("joins", maze.parts().open_joins().into_iter().zip(1..).flat_map(join).collect()),
    ];
    layers.retain(|(_, objects)| !objects.is_empty());
    let marks = ["start", "end"].into_iter().zip(maze.parts().marks());
    let ends = marks.flat_map(|(kind, cells)| cells.into_iter().map(move |cell| point(kind, None, &cell)));
    layers.push(("ends", ends.collect()));
    Ok(layers)
}

/// The least rectangle of tiles that holds these blocks, which are given as a line and a column.
fn area(blocks: &[[usize; 2]], tiles: Tiles) -> [usize; 4] {
    let [top, left] = [0, 1].map(|axis| blocks.iter().map(|at| at[axis]).min().unwrap_or(0));
    let [bottom, right] = [0, 1].map(|axis| blocks.iter().map(|at| at[axis] + 1).max().unwrap_or(0));
    [left, top, right, bottom].map(|block| tiles.first(block))
}
