//! The empty nodes at which a game puts things: the ends, rooms, spots, keys and doors.

use hedgerow::{Cell, Maze, Point};
use hedgerow_geometry::plane::{between, distance, heading, middle};
use serde_json::{Value, json};

use crate::{Result, Style, mesh::Model};

pub(super) fn of(model: &Model, style: &Style) -> Result<Vec<Value>> {
    let (maze, size) = (model.maze(), model.dimensions);
    let at_cell = |name: String, cell| json!({"name": name, "translation": model.place(cell)});
    let on_floor =
        |[x, z]: Point, cell| [(x * size.cell) as f32, model.place(cell)[1], (z * size.cell) as f32];
    let mut nodes = Vec::new();
    for (name, cells) in ["start", "end"].into_iter().zip(maze.parts().marks()) {
        let named =
            |(cell, number)| at_cell(if number == 1 { name.into() } else { format!("{name}{number}") }, cell);
        nodes.extend(cells.into_iter().zip(1..).map(named));
    }
    for (room, number) in maze.rooms().iter().zip(1..).filter(|(room, _)| !room.is_empty()) {
        let [low, high] = bounds(maze, room);
        let [width, depth] = [0, 1].map(|axis| ((high[axis] - low[axis]) * size.cell - size.wall) as f32);
        // The middle of a room that curves round a circle may lie outside it.
        let middle = between(low, high, 0.5);
        let off_middle = |cell: &&Cell| (1e6 * distance(maze.grid().centre(**cell), middle)) as u64;
        let cell = *room.iter().min_by_key(off_middle).unwrap_or(&room[0]);
        let at = if maze.grid().hub().is_some() { maze.grid().centre(cell) } else { middle };
        nodes.push(json!({
            "name": format!("room{number}"), "translation": on_floor(at, cell),
            "extras": {"width": width, "depth": depth, "cells": room.len()},
        }));
    }
    let spots = if style.spots == 0 { Vec::new() } else { maze.spots(style.spots)? };
    nodes.extend(spots.into_iter().zip(1..).map(|(cell, number)| at_cell(format!("spot{number}"), cell)));
    for (lock, number) in maze.locks().iter().zip(1..) {
        nodes.push(at_cell(format!("key{number}"), lock.key));
        let [before, behind] = lock.door;
        let doorway = maze.outline(before).into_iter().find(|edge| edge.neighbour == Some(behind));
        nodes.extend(doorway.map(|edge| {
            // A turn about y that lays x along the door, and points z back at whoever comes to it.
            let [x, z] = heading(edge.from, edge.to);
            let (sin, cos) = libm::sincos(libm::atan2(-z, x) / 2.0);
            let width = (distance(edge.from, edge.to) * size.cell - size.wall) as f32;
            json!({
                "name": format!("door{number}"), "translation": on_floor(middle(&edge, maze.grid().hub()), before),
                "rotation": [0.0, sin as f32, 0.0, cos as f32], "extras": {"width": width, "height": size.height as f32},
            })
        }));
    }
    Ok(nodes)
}

/// The least and the greatest corner of some cells.
fn bounds(maze: &Maze, cells: &[Cell]) -> [Point; 2] {
    let corners = cells.iter().flat_map(|&cell| maze.outline(cell)).map(|edge| edge.from);
    corners.fold([[f64::MAX; 2], [f64::MIN; 2]], |[low, high], [x, y]| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    })
}
