//! Hedgerow as WebAssembly. The npm package in `web/` is its only caller, and gives it its public form.
//!
//! Options cross as text, so that the library checks them and words their errors. Mazes pass between
//! modules, and between a worker and the page, as the bytes of a maze file.

// With no module chosen, nothing is exported.
#![cfg_attr(not(any(feature = "core", feature = "draw", feature = "read")), allow(unused))]

#[cfg(feature = "full")]
mod body;
#[cfg(feature = "draw")]
mod draw;
mod error;
#[cfg(feature = "full")]
mod film;
#[cfg(any(feature = "print", feature = "read"))]
mod mask;
#[cfg(feature = "core")]
mod maze;
#[cfg(feature = "core")]
mod model;
mod options;
#[cfg(feature = "core")]
mod overhead;
#[cfg(feature = "draw")]
mod pieces;
#[cfg(feature = "print")]
mod print;
#[cfg(feature = "read")]
mod read;

use self::error::Result;
