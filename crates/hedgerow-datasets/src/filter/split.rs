//! The division of all mazes into a training set and a test set. Stored datasets depend on this hash.

use hedgerow::{
    Maze,
    random::{derive, mix},
};
use serde::{Deserialize, Serialize};

hedgerow::choices! {
    /// One side of a division of all mazes by their walls alone.
    #[derive(Serialize, Deserialize)]
    pub enum Split for "split" {
        /// Nine tenths of all mazes.
        Train = "train";
        /// The other tenth.
        Test = "test";
    }
}

impl Split {
    /// The side that a maze is on, whatever its ends and however it was made. O(cells).
    pub fn of(maze: &Maze) -> Self {
        Self::of_walls([maze.grid().rows(), maze.grid().cols()], maze.parts().open.words())
    }

    pub(crate) fn of_walls(size: [u32; 2], words: &[u64]) -> Self {
        if hash_of_walls(size, words).is_multiple_of(10) { Self::Test } else { Self::Train }
    }
}

pub(crate) fn hash_of_walls([rows, cols]: [u32; 2], words: &[u64]) -> u64 {
    words.iter().fold(mix(u64::from(rows) << 32 | u64::from(cols)), |hash, &word| derive(hash, word))
}
