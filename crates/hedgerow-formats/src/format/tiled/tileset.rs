//! A map's tileset: its picture, and what the map says of each tile.

use std::io;

use serde_json::{Value, json};

use super::{
    art::{self, Tile},
    autotile::{self, COLUMNS, EXTRAS, FLOOR, ROWS},
    object_layer,
    objects::Object,
    own_tiles::OwnTiles,
    property, wall_shape,
};
use crate::{Companion, Error, Result, Style};

const MAX_SIDE: u32 = 512;

pub(super) struct Tileset {
    /// The width of a tile in the map, in pixels.
    pub side: u32,
    /// In rows from the top left, each at the size that it was drawn.
    tiles: Vec<Tile>,
    wall_colour: String,
}

impl Tileset {
    pub fn check(style: &Style) -> Result<()> {
        side(style, OwnTiles::of(style)?.as_ref()).map(drop)
    }

    /// Ours, but for those that the style's own tileset has.
    pub fn new(style: &Style) -> Result<Self> {
        let (own, artist) = (OwnTiles::of(style)?, art::Artist::new(style));
        let side = side(style, own.as_ref())?;
        let tile = |tile| own.as_ref().and_then(|own| own.get(tile)).unwrap_or_else(|| artist.draw(tile));
        Ok(Self {
            side,
            tiles: (0..COLUMNS * ROWS).map(tile).collect(),
            wall_colour: artist.palette.wall.to_string(),
        })
    }

    fn size(&self) -> [u32; 2] {
        [COLUMNS, ROWS].map(|tiles| tiles as u32 * self.side)
    }

    fn name(&self) -> String {
        let mut checksum = crc32fast::Hasher::new();
        self.tiles.iter().for_each(|tile| checksum.update(tile.pixels.as_flattened()));
        format!("hedgerow-tiles-{}-{:08x}.png", self.side, checksum.finalize())
    }

    /// The picture that a map expects beside it. Tiles are scaled with no blending, as pixel art should be.
    pub fn file(&self) -> Result<Companion> {
        let ([width, height], side) = (self.size(), self.side);
        let pixel = |x: u32, y: u32| {
            let tile = &self.tiles[(y / side) as usize * COLUMNS + (x / side) as usize];
            let [x, y] = [x, y].map(|at| (2 * (at % side) + 1) * tile.side / (2 * side));
            tile.pixels[(y * tile.side + x) as usize]
        };
        let pixels: Vec<_> = (0..width * height).map(|nth| pixel(nth % width, nth / width)).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(png::ColorType::Rgba);
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels.as_flattened()));
        written.map_err(io::Error::other)?;
        Ok(Companion { name: self.name(), bytes })
    }

    pub fn description(&self) -> Value {
        let mut collision = object_layer(2, "");
        collision["objects"] = json!([Object::TILE.description(1, self.side)]);
        let walls = autotile::walls().map(|(tile, _)| {
            json!({"id": tile, "type": "wall", "properties": [property("collides", "bool", true)], "objectgroup": collision})
        });
        let extras = EXTRAS.iter().zip(FLOOR..).map(|(kind, tile)| json!({"id": tile, "type": kind}));
        let [width, height] = self.size();
        json!({
            "firstgid": 1, "name": "hedgerow", "image": self.name(), "imagewidth": width, "imageheight": height,
            "tilewidth": self.side, "tileheight": self.side, "tilecount": self.tiles.len(), "columns": COLUMNS,
            "margin": 0, "spacing": 0, "tiles": Vec::from_iter(walls.chain(extras)), "wangsets": [self.wang_set()],
        })
    }

    /// With it, Tiled's terrain brush joins new walls to the maze's. A lone wall has no colour on any side,
    /// so a Wang set cannot list it.
    fn wang_set(&self) -> Value {
        let joined = autotile::walls().filter(|&(_, neighbours)| neighbours != 0);
        let tiles = joined.map(|(tile, neighbours)| {
            json!({"tileid": tile, "wangid": Vec::from_iter((0..8).map(|bit| neighbours >> bit & 1))})
        });
        let solid = autotile::tile_for(u8::MAX);
        json!({
            "name": "walls", "type": "mixed", "tile": solid,
            "colors": [{"name": "wall", "color": self.wall_colour, "tile": solid, "probability": 1}],
            "wangtiles": Vec::from_iter(tiles),
        })
    }
}

fn side(style: &Style, own: Option<&OwnTiles>) -> Result<u32> {
    let side = style.cell.or(own.map(|own| own.side)).unwrap_or(wall_shape::SIDE as u32);
    (1..=MAX_SIDE).contains(&side).then_some(side).ok_or_else(|| {
        let option = if style.cell.is_some() { "cell" } else { "tileset" };
        let error = Error::unsupported(format!("a tile may be 1 to {MAX_SIDE} pixels wide")).about(option);
        error.remedy_with("use another {}", &[(option, "")])
    })
}
