//! Raises a level of squares for a game, with few triangles: a straight wall is one box however long
//! it is, and the floor is a few rectangles that pass under the walls. Merging stops at every
//! multiple of [`Dimensions::longest_run`](super::Dimensions::longest_run).

mod floors;
mod posts;
mod walls;

use hedgerow::Result;

use super::level::Builder;

pub(super) fn raise(level: &mut Builder) -> Result<()> {
    floors::raise(level)?;
    walls::raise(level, &posts::Posts::of(level))
}
