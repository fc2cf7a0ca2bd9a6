//! Moving AI maps: a header, then `@` for a wall and `.` for open ground.

use std::io::Write;

use hedgerow::{Block, BlockGrid, Doors};

use crate::Result;
use crate::writing::{Request, Writer};

pub(super) const WRITER: Writer = Writer::new(write);

fn write(&Request { maze, .. }: &Request, out: &mut dyn Write) -> Result<()> {
    let (blocks, mut line) = (BlockGrid::new(maze, &[], Doors::Closed)?, Vec::new());
    write!(out, "type octile\nheight {}\nwidth {}\nmap\n", blocks.height(), blocks.width())?;
    for y in 0..blocks.height() {
        blocks.line(y, &mut line);
        let terrain =
            line.iter().map(|block| if matches!(block, Block::Wall | Block::Outside) { b'@' } else { b'.' });
        out.write_all(&terrain.chain([b'\n']).collect::<Vec<_>>())?;
    }
    Ok(())
}
