//! A map for the Tiled editor, in its JSON form, with a tile for each block.

use std::io::{self, Write};

use hedgerow::{Block, BlockGrid, Doors, Progress};
use serde_json::{Value, json};

use crate::writing::{Request, Writer};
use crate::{Colour, Companion, Error, Result, Style, writing::in_order};

pub(super) const WRITER: Writer = Writer {
    check: |_, style| tile_size(style).map(drop),
    companion: |style| tiles(style).map(Some),
    ..Writer::new(write)
};

/// In the order of the tileset. Each has a layer of its own.
const TILES: [&str; 3] = ["floor", "walls", "path"];
const MAX_TILE: u32 = 512;

/// The picture that a map expects beside it: the floor, wall and path tiles, from left to right.
fn tiles(style: &Style) -> Result<Companion> {
    let (side, palette) = (tile_size(style)?, style.palette());
    let opaque = |Colour { rgb: [red, green, blue], is_transparent }| {
        [red, green, blue, if is_transparent { 0 } else { 255 }]
    };
    let pixel = |x: u32, y: u32| {
        let from_edge = (x % side).min(y).min(side - 1 - x % side).min(side - 1 - y);
        opaque(match x / side {
            0 => palette.background,
            1 if from_edge < side / 16 => palette.wall.towards(palette.background, 0.15),
            1 => palette.wall,
            _ if from_edge >= side / 3 => palette.path,
            _ => Colour::TRANSPARENT,
        })
    };
    let width = side * TILES.len() as u32;
    let pixels: Vec<u8> = (0..width * side).flat_map(|nth| pixel(nth % width, nth / width)).collect();
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels))
        .map_err(io::Error::other)?;
    Ok(Companion { name: format!("hedgerow-tiles-{side}-{:08x}.png", crc32fast::hash(&pixels)), bytes: png })
}

fn tile_size(style: &Style) -> Result<u32> {
    let side = Some(style.cell.unwrap_or(16)).filter(|side| (1..=MAX_TILE).contains(side));
    side.ok_or_else(|| {
        Error::unsupported(format!("a tile may be 1 to {MAX_TILE} pixels wide"))
            .about("cell")
            .remedy_with("use another {}", &[("cell", "")])
    })
}

fn write(&Request { maze, path, style, progress }: &Request, out: &mut dyn Write) -> Result<()> {
    let (blocks, side) = (BlockGrid::new(maze, path, Doors::Closed)?, tile_size(style)?);
    let (width, height) = (blocks.width(), blocks.height());
    let properties: Vec<_> =
        maze.id().iter().map(|id| json!({"name": "id", "type": "string", "value": id})).collect();
    let map = json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
        "infinite": false, "width": width, "height": height, "tilewidth": side, "tileheight": side,
        "nextlayerid": TILES.len() + 2, "nextobjectid": 3, "properties": properties, "tilesets": [tileset(style, side)?],
    });
    open_list(out, &map, "layers")?;
    for (nth, name) in TILES.iter().enumerate().take(if path.is_empty() { 2 } else { 3 }) {
        let layer = json!({
            "type": "tilelayer", "id": nth + 1, "name": name, "x": 0, "y": 0, "width": width, "height": height,
            "opacity": 1, "visible": true,
        });
        open_list(out, &layer, "data")?;
        write_tiles(&blocks, nth, out, progress)?;
        writeln!(out, "]}},")?;
    }
    let marks = ["start", "end"].into_iter().zip(maze.parts().marks()).zip(1..);
    // Starts have the odd ids, and ends the even.
    let ends =
        marks.flat_map(|((name, cells), first)| std::iter::repeat(name).zip(cells).zip((first..).step_by(2)));
    let objects = ends.map(|((name, cell), id)| {
        let at = maze.position(cell);
        let [x, y] = [at.col, at.row].map(|nth| (2.0 * f64::from(nth) + 1.5) * f64::from(side));
        json!({
            "id": id, "name": name, "type": name, "point": true, "x": x, "y": y, "width": 0, "height": 0,
            "rotation": 0, "visible": true,
        })
    });
    let layer = object_layer(TILES.len() + 1, "ends", objects.collect());
    Ok(writeln!(out, "{layer}]}}")?)
}

/// Writes an object, left open within one more member: a list too long to hold.
fn open_list(out: &mut dyn Write, object: &Value, name: &str) -> io::Result<()> {
    let text = object.to_string();
    writeln!(out, r#"{},"{name}":["#, &text[..text.len() - 1])
}

fn write_tiles(blocks: &BlockGrid, layer: usize, out: &mut dyn Write, progress: Progress) -> Result<()> {
    let has_tile = |block| match layer {
        0 => block != Block::Outside,
        1 => block == Block::Wall,
        _ => matches!(block, Block::Path | Block::Start | Block::End),
    };
    let lines = ((1 << 18) / blocks.width()).max(1);
    let strip = |nth: usize| {
        let (mut line, mut text) = (Vec::new(), Vec::new());
        for y in (nth * lines..blocks.height()).take(lines) {
            blocks.line(y, &mut line);
            text.extend(
                line.iter().flat_map(|&block| [b'0' + u8::from(has_tile(block)) * (layer as u8 + 1), b',']),
            );
            text.truncate(text.len() - usize::from(y + 1 == blocks.height()));
            text.push(b'\n');
        }
        Ok(text)
    };
    in_order(blocks.height().div_ceil(lines), progress, strip, |text| Ok(out.write_all(&text)?))
}

fn tileset(style: &Style, side: u32) -> Result<Value> {
    let whole_tile = json!({"id": 1, "name": "", "type": "", "x": 0, "y": 0, "width": side, "height": side, "rotation": 0, "visible": true});
    let wall = json!({
        "id": 1,
        "properties": [{"name": "collides", "type": "bool", "value": true}],
        "objectgroup": object_layer(2, "", vec![whole_tile]),
    });
    Ok(json!({
        "firstgid": 1, "name": "hedgerow", "image": tiles(style)?.name,
        "imagewidth": side * TILES.len() as u32, "imageheight": side, "tilewidth": side, "tileheight": side,
        "tilecount": TILES.len(), "columns": TILES.len(), "margin": 0, "spacing": 0, "tiles": [wall],
    }))
}

fn object_layer(id: usize, name: &str, objects: Vec<Value>) -> Value {
    json!({
        "type": "objectgroup", "id": id, "name": name, "draworder": "index", "x": 0, "y": 0, "opacity": 1,
        "visible": true, "objects": objects,
    })
}
