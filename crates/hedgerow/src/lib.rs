//! Mazes by Kruskal's algorithm on disjoint sets, with solvers and statistics.
//!
//! A [`Recipe`] says what to make, and gives the same [`Maze`] on every machine.
//!
//! ```
//! let maze = hedgerow::Recipe::new(20, 40).seed(7).generate()?;
//! let path = maze.solve(hedgerow::Solver::Tremaux).expect("a perfect maze has a path");
//! assert_eq!(path.last(), Some(&hedgerow::Position::new(19, 39)));
//! println!("{maze}");
//! # Ok::<(), hedgerow::Error>(())
//! ```
//!
//! This crate does no I/O. Files and pictures are in `hedgerow-formats`.

mod base;
mod contest;
mod design;
mod error;
mod features;
mod generate;
mod history;
mod maze;
pub mod options;
mod recipe;
mod shape;
mod solve;

// For Hedgerow's other crates.
use self::base::progress::UNWATCHED;
#[doc(hidden)]
pub use self::{
    base::progress::report,
    error::printable,
    recipe::{
        limits::{check_memory, describe_bytes},
        share::{Bias, Share},
    },
};
pub use self::{
    base::{
        bits::Bits,
        progress::{IntoProgress, Progress},
        random::{self, Seed},
        sets::DisjointSets,
        step::{Action, Step},
    },
    contest::ContestRule,
    design::{Difficulty, Length},
    error::{Error, ErrorKind, Phrase, Result},
    generate::{Algorithm, kruskal::tuned::Band},
    history::{Change, History, Holds},
    maze::{
        Maze,
        blocks::{Block, BlockGrid, Doors},
        footprint::Footprint,
        from_blocks::{BlockArray, Clearing},
        locks::{Lock, MAX_KEYS},
        outline::{Edge, EdgeKind, Outline},
        parts::{Crossing, Opening, Parts, Rim},
        places::UNREACHABLE,
        stats::Stats,
        text::TextStyle,
        tiles::{TileGrid, Tiles},
        window::Window,
    },
    recipe::{
        Ends, InId, MAX_STREAMED_COLS, Recipe, RoomSize, Rules, World,
        limits::{MAX_CELLS, MAX_MEMORY, MAX_SIDE},
    },
    shape::{
        Grid, Mask, Point, Shape,
        graph::{Graph, GraphMaze},
        position::Position,
        surface::{Face, Surface, Wrap},
    },
    solve::{Search, Solver},
};

/// A cell's number: cells count from zero, level by level and row by row (or ring by ring).
pub type Cell = u32;
