//! Micromouse text: `o` posts, four characters a cell, and `S` and `G` on the start and the goal.

use std::io::Write;

use hedgerow::{Block, BlockGrid, Doors, TextStyle};

use crate::Result;
use crate::writing::{Request, Writer};

pub(super) const WRITER: Writer = Writer::new(write);

fn write(&Request { maze, .. }: &Request, out: &mut dyn Write) -> Result<()> {
    let maze = &maze.for_simulators();
    let (blocks, mut line, mut kinds) = (BlockGrid::new(maze, &[], Doors::Closed)?, Vec::new(), Vec::new());
    for y in 0..blocks.height() {
        line.clear();
        TextStyle::Ascii.render(&blocks, y..y + 1, &mut line);
        if y % 2 == 0 {
            // Mice's programs expect every post, rooms included, but none stands outside a mask.
            blocks.line(y, &mut kinds);
            let posts = line.iter_mut().step_by(4).zip(kinds.iter().step_by(2));
            posts.filter(|(_, kind)| **kind != Block::Outside).for_each(|(post, _)| *post = b'o');
        }
        line.iter_mut().filter(|mark| **mark == b'E').for_each(|goal| *goal = b'G');
        // With no goal shown, the centre would be taken for it.
        if maze.start() == maze.end()
            && let Some(at) = line.iter().position(|&mark| mark == b'S')
        {
            line[at + 1] = b'G';
        }
        out.write_all(&line)?;
    }
    Ok(())
}
