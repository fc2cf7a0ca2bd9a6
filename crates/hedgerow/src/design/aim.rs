//! How near a design is to its difficulty, and how much guile the next should have.

use super::{decoys::MOST_GUILE, network::Network, values::Difficulty};
use crate::{
    Cell, GraphMaze,
    maze::effort::{SURE, nearest_first_cells, wrong_cells},
};

pub(super) struct Aim {
    pub guile: u64,
    /// The wrong cells that the hardest designs reach, in the unit of chances.
    most: u64,
    /// Those that are wanted, or `None` for as many as can be.
    wanted: Option<u64>,
}

impl Aim {
    pub fn new(difficulty: Option<Difficulty>, nodes: usize) -> Self {
        // A small maze must spend much of itself on its route.
        let most = (nodes as u64).saturating_sub(24).max(8) * SURE * 45 / 100;
        let share = difficulty.map_or(120, |difficulty| difficulty.row().misleads);
        // A route leaves wider gaps in a larger maze. The first level has those alone, and the rest add to them.
        let gaps = nodes as u64 * u64::from(nodes.ilog2().saturating_sub(9)) * SURE * 3 / 1000;
        let wanted = most * share / 1000 + gaps * share.min(1);
        Self { guile: guile_for(share, 1000), most, wanted: (share < 1000).then_some(wanted) }
    }

    /// How far a design misses; less is better.
    pub fn judge(&mut self, network: &Network, maze: &GraphMaze, route: &[Cell]) -> u64 {
        let spot = |node| network.spot(node);
        let [forward, backward] = wrong_cells(maze, spot, route);
        let Some(wanted) = self.wanted else {
            // Two kinds of solver count, so that the hardest mazes are not fitted to one.
            let reversed: Vec<_> = route.iter().rev().copied().collect();
            let nearest_first =
                nearest_first_cells(maze, spot, route).min(nearest_first_cells(maze, spot, &reversed));
            return u64::MAX - forward.min(backward) * 3 / 2 - nearest_first * SURE;
        };
        let [up, down] = [wanted, (forward + backward) / 2].map(|wrong| guile_for(wrong, self.most) / 2);
        self.guile = (self.guile + up).saturating_sub(down).min(MOST_GUILE);
        forward.abs_diff(wanted) + backward.abs_diff(wanted)
    }
}

/// Wrong cells grow about as the square of the guile.
fn guile_for(wrong: u64, most: u64) -> u64 {
    (wrong * MOST_GUILE * MOST_GUILE / most).isqrt()
}
