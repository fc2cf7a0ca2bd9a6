//! A Minecraft schematic, in version 2 of Sponge's format, which more tools read than version 3.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use hedgerow::{Block, BlockGrid, Doors, Footprint, TileGrid, check_memory, report};
use serde::Serialize;
use zlib_rs::{DeflateConfig, ReturnCode};

use crate::{
    BlockState, Error, Result, Style,
    writing::{Request, Writer},
};

pub(super) const WRITER: Writer = Writer { check, ..Writer::new(write) };

/// That of Minecraft 1.16.5. WorldEdit brings older names up to date, and passes newer ones as they are.
const DATA_VERSION: i32 = 2586;
/// The format's sides are unsigned, but some of its readers' are not.
const MOST_SIDE: usize = i16::MAX as usize;
const MOST_BLOCKS: u64 = 1 << 27;
/// With a floor and a roof, the height of a world since Minecraft 1.18.
const MOST_HEIGHT: f64 = 382.0;

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Schematic {
    version: i32,
    data_version: i32,
    metadata: Metadata,
    width: i16,
    height: i16,
    length: i16,
    offset: fastnbt::IntArray,
    palette_max: i32,
    palette: BTreeMap<String, i32>,
    /// Layers from the floor up, each of lines from the north. A number under 128 takes one byte.
    block_data: fastnbt::ByteArray,
    block_entities: [BTreeMap<String, i32>; 0],
}

/// The offsets are from the feet of the player who pastes it to its lowest north-west block.
#[derive(Serialize)]
struct Metadata {
    #[serde(rename = "Name")]
    name: String,
    #[serde(rename = "WEOffsetX")]
    east: i32,
    #[serde(rename = "WEOffsetY")]
    up: i32,
    #[serde(rename = "WEOffsetZ")]
    south: i32,
}

fn wall_height(style: &Style) -> Result<usize> {
    let Some(height) = style.wall_height else { return Ok(3) };
    let blocks = Some(height.metres().round()).filter(|blocks| (1.0..=MOST_HEIGHT).contains(blocks));
    let refusal = || Error::value("wall_height", format!("1 to {MOST_HEIGHT} blocks in a schematic"), height);
    blocks.map(|blocks| blocks as usize).ok_or_else(refusal)
}

fn layer_count(style: &Style) -> Result<usize> {
    Ok(1 + wall_height(style)? + usize::from(style.roof_block.is_some()))
}

fn check(maze: Footprint, style: &Style) -> Result<()> {
    let ([length, width], height) = (style.tile_counts(maze)?, layer_count(style)?);
    let blocks = || length as u64 * width as u64 * height as u64;
    if length.max(width) > MOST_SIDE || blocks() > MOST_BLOCKS {
        let cause = format!(
            "a schematic may have {MOST_SIDE} blocks a side and {MOST_BLOCKS} in all, and this is {length} x {width} x {height}"
        );
        let error = Error::too_large(cause).about("format");
        return Err(error.remedy_with("make it smaller, or take it in parts with {}", &[("window", "")]));
    }
    check_memory(|| "the schematic".into(), 0, 3 * u128::from(blocks()))
}

/// The blocks in use. Options may name one block twice, and it then has one number.
#[derive(Default)]
struct Palette(BTreeMap<String, i32>);

impl Palette {
    fn number(&mut self, chosen: Option<&BlockState>, usual: &str) -> i8 {
        let (name, next) = (chosen.map_or(format!("minecraft:{usual}"), BlockState::to_string), self.0.len());
        *self.0.entry(name).or_insert(next as i32) as i8
    }
}

fn write(&Request { maze, path, style, progress }: &Request, out: &mut dyn Write) -> Result<()> {
    let blocks = BlockGrid::new(maze, path, Doors::Open)?;
    let (tiles, mut palette) = (TileGrid::new(&blocks, style.tiles)?, Palette::default());
    let air = palette.number(None, "air");
    let wall = palette.number(style.wall_block.as_ref(), "stone_bricks");
    let floor = palette.number(style.floor_block.as_ref(), "smooth_stone");
    let roof = palette.number(style.roof_block.as_ref(), "air");
    // For each kind of block: what is underfoot, at the height of the walls, and overhead.
    let mut columns = [[floor, air, roof]; 8];
    columns[Block::Outside as usize] = [air; 3];
    columns[Block::Wall as usize][1] = wall;
    for (mark, colour) in
        [(Block::Start, "lime_concrete"), (Block::End, "red_concrete"), (Block::Path, "blue_concrete")]
    {
        columns[mark as usize][0] = palette.number(None, colour);
    }
    let (mut layers, mut line) = ([const { Vec::new() }; 3], Vec::new());
    for y in 0..tiles.height() {
        report(progress, y as u64, tiles.height() as u64)?;
        tiles.line(y, &mut line);
        for (nth, layer) in layers.iter_mut().enumerate() {
            layer.extend(line.iter().map(|&block| columns[block as usize][nth]));
        }
    }
    let [floors, walls, roofs] = layers.each_ref().map(Vec::as_slice);
    let stack = [vec![floors], vec![walls; wall_height(style)?], vec![roofs]].concat();
    // The player stands at the start, or else in the first cell, so never in a wall.
    let feet = maze.position(maze.start().or(maze.cells().next()).unwrap_or_default());
    let [east, south] = [feet.col, feet.row].map(|cell| -(style.tiles.middle(cell as usize) as i32));
    let height = layer_count(style)?;
    let schematic = Schematic {
        version: 2,
        data_version: DATA_VERSION,
        metadata: Metadata { name: maze.id().unwrap_or_else(|| "maze".into()), east, up: -1, south },
        width: tiles.width() as i16,
        height: height as i16,
        length: tiles.height() as i16,
        offset: fastnbt::IntArray::new(vec![0; 3]),
        palette_max: palette.0.len() as i32,
        palette: palette.0,
        block_data: fastnbt::ByteArray::new(stack[..height].concat()),
        block_entities: [],
    };
    let options = fastnbt::SerOpts::new().root_name("Schematic");
    let tags = fastnbt::to_bytes_with_opts(&schematic, options).map_err(io::Error::other)?;
    write_gzip(&tags, out)
}

fn write_gzip(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
    const WITH_GZIP_HEADER: i32 = 16 + 15;
    let config = DeflateConfig { level: 2, window_bits: WITH_GZIP_HEADER, ..Default::default() };
    let mut room = vec![0; zlib_rs::compress_bound(bytes.len()) + 32];
    let (zipped, outcome) = zlib_rs::compress_slice(&mut room, bytes, config);
    assert_eq!(outcome, ReturnCode::Ok, "there is room for the worst case");
    // The header names the system that wrote it, and the bytes are to be the same on all.
    zipped[9] = u8::MAX;
    Ok(out.write_all(zipped)?)
}
