//! [`hedgerow`] mazes in the plane and in space. Points are in units of a square cell's side.
//!
//! ```
//! let maze = hedgerow::Recipe::new(4, 6).generate()?;
//! assert_eq!(hedgerow_geometry::locate(&maze, 0, [2.5, 1.5]), Some(8));
//! # Ok::<(), hedgerow::Error>(())
//! ```

mod colour;
pub mod mesh;
mod overhead;
mod patch;
#[doc(hidden)]
pub mod plane;
mod route;
#[doc(hidden)]
pub mod scene;

pub use self::{
    colour::{Colour, Palette},
    overhead::{Overhead, locate, silhouette},
    route::{Waypoint, edge_to, waypoints},
};
