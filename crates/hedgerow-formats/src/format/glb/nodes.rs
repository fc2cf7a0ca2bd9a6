//! The empty nodes at which a game puts things: the ends, rooms, spots, keys and doors.

use hedgerow::{Cell, Point};
use hedgerow_geometry::{
    edge_to,
    plane::{between, bounds, distance, heading, middle},
};
use serde_json::{Value, json};

use crate::{Result, Style, mesh::Model};

pub(super) fn of(model: &Model, style: &Style) -> Result<Vec<Value>> {
    let (maze, size) = (model.maze(), model.dimensions);
    let body = model.body();
    // A node stands on the floor of a cell, turned about its own y.
    let stand = |name: String, [x, z]: Point, cell, turn: Option<f64>| {
        let mut node = json!({"name": name});
        let pose = body.as_ref().map(|body| body.pose([x, z], 0.0));
        let flat = [(x * size.cell) as f32, model.place(cell)[1], (z * size.cell) as f32];
        node["translation"] = json!(pose.map_or(flat, |pose| pose.position));
        if pose.is_some() || turn.is_some() {
            let upright = pose.map_or([0.0, 0.0, 0.0, 1.0], |pose| pose.rotation);
            node["rotation"] = json!(turned(upright, turn.unwrap_or_default()));
        }
        node
    };
    let at_cell = |name: String, cell| match body {
        Some(_) => stand(name, maze.grid().centre(cell), cell, None),
        None => json!({"name": name, "translation": model.place(cell)}),
    };
    let mut nodes = Vec::new();
    for (name, cells) in ["start", "end"].into_iter().zip(maze.parts().marks()) {
        let named =
            |(cell, number)| at_cell(if number == 1 { name.into() } else { format!("{name}{number}") }, cell);
        nodes.extend(cells.into_iter().zip(1..).map(named));
    }
    for (room, number) in maze.rooms().iter().zip(1..).filter(|(room, _)| !room.is_empty()) {
        let [low, high] = bounds(room.iter().flat_map(|&cell| maze.outline(cell)).map(|edge| edge.from));
        let [width, depth] = [0, 1].map(|axis| ((high[axis] - low[axis]) * size.cell - size.wall) as f32);
        // The middle of a room that curves round a circle may lie outside it.
        let middle = between(low, high, 0.5);
        let off_middle = |cell: &&Cell| (1e6 * distance(maze.grid().centre(**cell), middle)) as u64;
        let cell = *room.iter().min_by_key(off_middle).unwrap_or(&room[0]);
        let at = if maze.grid().hub().is_some() { maze.grid().centre(cell) } else { middle };
        let mut node = stand(format!("room{number}"), at, cell, None);
        node["extras"] = json!({"width": width, "depth": depth, "cells": room.len()});
        nodes.push(node);
    }
    let spots = style.spots_in(maze)?;
    nodes.extend(spots.into_iter().zip(1..).map(|(cell, number)| at_cell(format!("spot{number}"), cell)));
    for (lock, number) in maze.locks().iter().zip(1..) {
        nodes.push(at_cell(format!("key{number}"), lock.key));
        let [before, behind] = lock.door;
        nodes.extend(edge_to(maze, before, behind).map(|edge| {
            // A turn that lays x along the door, and points z back at whoever comes to it.
            let ([x, z], at) = (heading(edge.from, edge.to), middle(&edge, maze.grid().hub()));
            let mut node = stand(format!("door{number}"), at, before, Some(libm::atan2(-z, x)));
            let width = (distance(edge.from, edge.to) * size.cell - size.wall) as f32;
            node["extras"] = json!({"width": width, "height": size.height as f32});
            node
        }));
    }
    Ok(nodes)
}

/// A quaternion, after a turn about its own y.
fn turned([x, y, z, w]: [f32; 4], angle: f64) -> [f32; 4] {
    let [sin, cos] = <[f64; 2]>::from(libm::sincos(angle / 2.0)).map(|part| part as f32);
    [x * cos - z * sin, y * cos + w * sin, z * cos + x * sin, w * cos - y * sin]
}
