//! A maze on a cylinder, a cube or a sphere: `body` bends the net into space, and `relief` raises its walls.

mod blocks;
mod body;
mod relief;

pub use self::body::{Body, Pose};
pub(super) use self::relief::{mark, raise};
