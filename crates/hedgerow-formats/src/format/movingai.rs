//! Moving AI maps: a header, then `@` for a wall and `.` for open ground.

use std::io::Write;

use hedgerow::{BlockGrid, Doors, TileGrid};

use crate::Result;
use crate::writing::{Request, Writer};

pub(super) const WRITER: Writer =
    Writer { check: |maze, style| style.tile_counts(maze).map(drop), ..Writer::new(write) };

fn write(&Request { maze, style, .. }: &Request, out: &mut dyn Write) -> Result<()> {
    let blocks = BlockGrid::new(maze, &[], Doors::Closed)?;
    let (tiles, mut line) = (TileGrid::new(&blocks, style.tiles)?, Vec::new());
    write!(out, "type octile\nheight {}\nwidth {}\nmap\n", tiles.height(), tiles.width())?;
    for y in 0..tiles.height() {
        tiles.line(y, &mut line);
        let terrain = line.iter().map(|block| if block.is_solid() { b'@' } else { b'.' });
        out.write_all(&terrain.chain([b'\n']).collect::<Vec<_>>())?;
    }
    Ok(())
}
