//! What an agent sees, earns and is allowed.

use hedgerow::{Error, Grid, Result};

hedgerow::choices! {
    /// What an observation shows. In blocks, 0 is open, 1 a wall, 2 the end and 3 the agent.
    pub enum View for "view", default Local {
        /// The blocks round the agent, with walls beyond the maze.
        Local = "local";
        /// All the blocks.
        Full = "full";
        /// All the blocks as RGB: black walls, a green agent and a red end.
        Pixels = "pixels";
    }
}

hedgerow::choices! {
    /// What a step earns.
    pub enum Reward for "reward", default Sparse {
        /// 1 for reaching the end.
        Sparse = "sparse";
        /// Also 1/L for a move nearer to the end and −1/L for one away, where L is the shortest length.
        Shaped = "shaped";
    }
}

/// The rules of [`Environments`](super::Environments).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// What an observation shows.
    pub view: View,
    /// How many blocks a local view reaches each way; by default 3.
    pub radius: Option<u64>,
    /// The pixels along a block in the view of pixels; by default 1.
    pub scale: Option<u64>,
    /// What a step earns.
    pub reward: Reward,
    /// The steps after which an episode is truncated; by default 4 for each cell, and at least 1,000.
    pub max_steps: Option<u64>,
}

/// A setup that has been checked, for one grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub view: View,
    pub reward: Reward,
    pub max_steps: u64,
    /// The blocks of wall that are kept round the maze, so that a local view needs no clipping.
    pub margin: usize,
    pub scale: usize,
    /// The lines and columns of the maze's own blocks.
    pub size: [usize; 2],
    /// For each move, what it adds to a block's place to reach the next block.
    pub offsets: [isize; 4],
}

impl Setup {
    pub(super) fn rules(self, grid: Grid) -> Result<Rules> {
        let size = |option, given: Option<u64>, view, default: u64, most| match given {
            Some(_) if self.view != view => {
                Err(Error::impossible(format!("is not for the {} view", self.view))
                    .said_of(option, "")
                    .remedy_with("leave it out, or give {}", &[("view", View::name(view))]))
            }
            Some(size) if !(1..=most).contains(&size) => {
                Err(Error::value(option, format!("from 1 to {most}"), size))
            }
            _ => Ok(given.unwrap_or(default) as usize),
        };
        let max_steps = match self.max_steps {
            Some(0) => return Err(Error::value("max_steps", "at least 1", 0)),
            given => given.unwrap_or((4 * grid.cells() as u64).max(1000)),
        };
        let rules = Rules {
            view: self.view,
            reward: self.reward,
            max_steps,
            margin: size(
                "radius",
                self.radius,
                View::Local,
                if self.view == View::Local { 3 } else { 0 },
                1024,
            )?,
            scale: size("scale", self.scale, View::Pixels, 1, 64)?,
            size: [grid.rows(), grid.cols()].map(|side| 2 * side as usize + 1),
            offsets: [0; 4],
        };
        let width = rules.padded()[1] as isize;
        Ok(Rules { offsets: [-width, width, -1, 1], ..rules })
    }
}

impl Rules {
    /// The shape of one observation.
    pub fn shape(&self) -> Vec<usize> {
        match self.view {
            View::Local => vec![2 * self.margin + 1; 2],
            View::Full => self.size.into(),
            View::Pixels => self.picture_shape(self.scale).into(),
        }
    }

    pub fn picture_shape(&self, scale: usize) -> [usize; 3] {
        [self.size[0] * scale, self.size[1] * scale, 3]
    }

    /// The lines and columns of blocks, margins included.
    #[inline(always)]
    pub fn padded(&self) -> [usize; 2] {
        // No longer side fits in memory. Saying so lets the compiler drop most checks of bounds.
        self.size.map(|side| (side + 2 * self.margin).min(u32::MAX as usize))
    }
}
