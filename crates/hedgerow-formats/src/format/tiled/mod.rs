//! Maps for the Tiled editor. A map is described once, in the terms of Tiled's JSON, and a [`Syntax`] writes it.

mod art;
mod autotile;
mod json;
mod layers;
mod objects;
mod own_tiles;
mod tileset;
mod wall_shape;
mod xml;

use std::io::{self, Write};

use hedgerow::{BlockGrid, Doors, Footprint, TileGrid};
use serde_json::{Value, json};

use self::{layers::Layer, tileset::Tileset};
use crate::{
    Result, Style,
    writing::{Request, Writer},
};

pub(super) const JSON: Writer = writer::<json::Json>();
pub(super) const XML: Writer = writer::<xml::Xml>();

const fn writer<S: Syntax>() -> Writer {
    let write = |request: &Request, out: &mut dyn Write| write::<S>(request, out);
    Writer { check, companion: |style| Tileset::new(style)?.file().map(Some), ..Writer::new(write) }
}

/// How the parts of a map are spelled. Lists of tiles and objects may be too long to hold, so each comes
/// between an opening and a closing.
trait Syntax {
    fn open_map(map: &Value, out: &mut dyn Write) -> io::Result<()>;
    fn open_layer(layer: &Value, is_first: bool, out: &mut dyn Write) -> io::Result<()>;
    fn object(object: &Value, is_first: bool, out: &mut dyn Write) -> io::Result<()>;
    const CLOSE_TILES: &str;
    const CLOSE_OBJECTS: &str;
    const CLOSE_MAP: &str;
}

fn check(maze: Footprint, style: &Style) -> Result<()> {
    style.tile_counts(maze).and(Tileset::check(style))
}

fn write<S: Syntax>(&Request { maze, path, style, progress }: &Request, out: &mut dyn Write) -> Result<()> {
    let (blocks, tileset) = (BlockGrid::new(maze, path, Doors::Closed)?, Tileset::new(style)?);
    let (tiles, groups) = (TileGrid::new(&blocks, style.tiles)?, objects::of(maze, style)?);
    let (width, height, side) = (tiles.width(), tiles.height(), tileset.side);
    let layers = &Layer::ALL[..if path.is_empty() { 2 } else { 3 }];
    let object_count: usize = groups.iter().map(|(_, objects)| objects.len()).sum();
    let map = json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
        "infinite": false, "width": width, "height": height, "tilewidth": side, "tileheight": side,
        "nextlayerid": layers.len() + groups.len() + 1, "nextobjectid": object_count + 1,
        "properties": Vec::from_iter(maze.id().map(|id| property("id", "string", id))),
        "tilesets": [tileset.description()],
    });
    S::open_map(&map, out)?;
    for (layer, id) in layers.iter().zip(1..) {
        let head = json!({
            "type": "tilelayer", "id": id, "name": layer.name(), "x": 0, "y": 0, "width": width, "height": height,
            "opacity": 1, "visible": true,
        });
        S::open_layer(&head, id == 1, out)?;
        layer.write(tiles, out, progress)?;
        out.write_all(S::CLOSE_TILES.as_bytes())?;
    }
    let mut object_ids = 1..;
    for ((name, objects), id) in groups.iter().zip(layers.len() + 1..) {
        S::open_layer(&object_layer(id, name), false, out)?;
        for ((nth, object), id) in objects.iter().enumerate().zip(&mut object_ids) {
            S::object(&object.description(id, side), nth == 0, out)?;
        }
        out.write_all(S::CLOSE_OBJECTS.as_bytes())?;
    }
    Ok(out.write_all(S::CLOSE_MAP.as_bytes())?)
}

fn object_layer(id: usize, name: &str) -> Value {
    json!({
        "type": "objectgroup", "id": id, "name": name, "draworder": "index", "x": 0, "y": 0, "opacity": 1,
        "visible": true,
    })
}

fn property(name: &str, kind: &str, value: impl Into<Value>) -> Value {
    json!({"name": name, "type": kind, "value": value.into()})
}
