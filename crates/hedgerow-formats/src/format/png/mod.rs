//! PNG: indexed where the maze is plain squares, and true colour with smooth edges otherwise.

mod encoder;
mod glow;
mod indexed;
mod overlay;
mod paper;
mod smooth;

use hedgerow::Footprint;

use crate::{
    Style,
    writing::{Request, StripWriter, Writer},
};

pub(super) const WRITER: Writer = Writer {
    check: |maze, style| match as_indexed(maze, style) {
        Some(indexed) => (indexed.check)(maze.grid.rows(), maze.grid.cols(), style),
        None => smooth::measure(maze, style).map(drop),
    },
    in_strips,
    ..Writer::new(|request, out| match as_indexed(request.maze.footprint(), request.style) {
        Some(indexed) if is_all_blocks(request) => indexed.write_held(request, out),
        _ => smooth::write(request, out),
    })
};

/// Only a scene has locks, and the picture that a solution draws.
fn is_all_blocks(&Request { maze, path, .. }: &Request) -> bool {
    maze.locks().is_empty() && (path.is_empty() || maze.parts().picture.is_none())
}

fn in_strips(style: &Style) -> Option<StripWriter> {
    (!style.heat && style.paper.is_none() && style.is_plain()).then_some(indexed::WRITER)
}

fn as_indexed(maze: Footprint, style: &Style) -> Option<StripWriter> {
    in_strips(style).filter(|_| maze.is_flat_square() && !style.is_smooth(maze))
}
