//! Kruskal's algorithm: the plain method that defines its maze, and the tuned one that finds it faster.

pub(crate) mod plain;
pub(crate) mod tuned;
