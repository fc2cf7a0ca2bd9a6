//! The user's own tiles, cut from a picture in one of the usual layouts.

use std::sync::Arc;

use super::{
    art::Tile,
    autotile::{self, COLUMNS, FLOOR, Neighbours, ROWS, SIDES},
};
use crate::{
    Error, Result, Style,
    art::{Artwork, Content},
};

/// How many tiles a picture has across and down, and which of them stands for each tile of ours.
struct Layout {
    size: [usize; 2],
    place_of: fn(usize) -> Option<usize>,
}

/// No two have the same proportions.
const LAYOUTS: [Layout; 5] = [
    Layout { size: [COLUMNS, ROWS], place_of: Some },
    Layout { size: [COLUMNS, 4], place_of: |tile| (tile < FLOOR).then_some(tile) },
    Layout {
        size: [4, 4],
        place_of: |tile| {
            let plain = autotile::tile_for(autotile::neighbours_of(tile)? & SIDES);
            Some(plain / COLUMNS * 4 + plain % COLUMNS)
        },
    },
    Layout { size: [47, 1], place_of: |tile| rank(tile, Neighbours::MAX) },
    Layout { size: [16, 1], place_of: |tile| rank(tile, SIDES) },
];

/// A wall's place in a strip of the walls that differ in the `counted` neighbours, in rising order of those.
fn rank(tile: usize, counted: Neighbours) -> Option<usize> {
    let own = autotile::neighbours_of(tile)? & counted;
    Some(autotile::walls().filter(|&(_, other)| other & !counted == 0 && other < own).count())
}

pub(super) struct OwnTiles {
    /// The width of a tile, in pixels.
    pub side: u32,
    picture: Arc<Artwork>,
    layout: &'static Layout,
}

impl OwnTiles {
    /// Those of the style's tileset, if it has one.
    pub fn of(style: &Style) -> Result<Option<Self>> {
        let own = style.tileset.as_ref().map(|image| Self::new(image.artwork(false)?, style.cell));
        own.transpose().map_err(|error| error.about("tileset"))
    }

    fn new(picture: Arc<Artwork>, cell: Option<u32>) -> Result<Self> {
        let refusal = |cause: String| Error::unsupported(cause).said_of("tileset", "");
        if matches!(picture.content, Content::Shapes(_)) {
            return Err(refusal("must be a picture in pixels".into()).remedy("save it as PNG"));
        }
        let [width, height] = picture.size.map(|pixels| pixels as usize);
        let fits = |&&Layout { size: [across, down], .. }: &&Layout| {
            width.is_multiple_of(across) && width / across * down == height
        };
        let Some(layout) = LAYOUTS.iter().find(fits) else {
            let error =
                refusal(format!("is {width} x {height} pixels, which is no layout of 16 or 47 square tiles"));
            return Err(error.remedy("lay them out 4 x 4, 16 x 1, 12 x 4 or 47 x 1, with no gaps"));
        };
        let side = (width / layout.size[0]) as u32;
        match cell {
            Some(cell) if !cell.is_multiple_of(side) => {
                let error =
                    refusal(format!("has tiles of {side} pixels, which do not enlarge evenly to {cell}"));
                Err(error.remedy_with("leave out {}", &[("cell", "")]))
            }
            // Sets of 47 are often sold as 7 x 7, in orders of their own.
            None if width == height && width.is_multiple_of(7) => {
                let error = refusal("could be 7 x 7 tiles, which is not read".into());
                Err(error.remedy_with(
                    "lay them out 12 x 4, or if it is 4 x 4 add {}",
                    &[("cell", &side.to_string())],
                ))
            }
            _ => Ok(Self { side, picture, layout }),
        }
    }

    /// The user's for a tile of ours, if the layout has one.
    pub fn get(&self, tile: usize) -> Option<Tile> {
        let Content::Pixels { rgba, .. } = &self.picture.content else { return None };
        let (place, side, across) = ((self.layout.place_of)(tile)?, self.side as usize, self.layout.size[0]);
        let lines = rgba.as_chunks().0.chunks(across * side).skip(place / across * side).take(side);
        let pixels = lines.flat_map(|line| &line[place % across * side..][..side]).copied().collect();
        Some(Tile { side: self.side, pixels })
    }
}
