//! Kruskal's algorithm: the plain method that defines its maze, and the tuned one for squares.

pub(crate) mod plain;
pub(crate) mod tuned;
