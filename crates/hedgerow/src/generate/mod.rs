//! The generators, one a file. Each makes a spanning tree of a connected topology.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod carver;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
pub(crate) mod kruskal;
mod prim;
mod sidewinder;
mod wilson;

use self::carver::Carver;
use crate::{Bits, Error, Progress, Result, base::step::Trace, shape::Topology};

crate::choices! {
    /// How a maze is made. Each gives a perfect maze, with a texture of its own.
    pub enum Algorithm for "algorithm", default Kruskal {
        /// Joins separate sets in random order. Many short dead ends.
        Kruskal = "kruskal", "Kruskal";
        /// Runs until it is stuck, then backs up. Long winding corridors.
        Backtracker = "backtracker", "Backtracker";
        /// Grows outward from one cell. The most dead ends.
        Prim = "prim", "Prim";
        /// Random walks with their loops erased. Every maze is as likely.
        Wilson = "wilson", "Wilson";
        /// One long random walk. Every maze is as likely; the slowest.
        AldousBroder = "aldous-broder", "Aldous-Broder";
        /// Walks until stuck, then hunts for a new start. The fewest dead ends.
        HuntAndKill = "hunt-and-kill", "Hunt and kill";
        /// Grows from its newest cell or a random one, on a coin's toss.
        GrowingTree = "growing-tree", "Growing tree";
        /// Works one row at a time. Squares only.
        Eller = "eller", "Eller";
        /// Runs of cells, each with one way up. Squares only.
        Sidewinder = "sidewinder", "Sidewinder";
        /// Each cell opens up or to the right. Squares only.
        BinaryTree = "binary-tree", "Binary tree";
        /// Halves rooms with walls that have one gap. Squares only.
        Division = "division", "Division";
    }
}

impl Algorithm {
    /// Whether it works only on whole rows of squares: no other shape, no mask, no graph.
    pub fn needs_rows(self) -> bool {
        matches!(self, Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division)
    }

    pub(crate) fn no_rows_in(self, what: &str) -> Error {
        let others: Vec<_> =
            Self::ALL.iter().filter(|other| !other.needs_rows()).map(|other| other.name()).collect();
        Error::impossible(format!("{self} needs whole rows of squares, which {what} does not have"))
            .about("algorithm")
            .remedy(format!("use {}", others.join(", ")))
    }

    /// The open walls of a spanning tree.
    pub(crate) fn run(
        self,
        topology: &impl Topology,
        seed: u64,
        trace: &mut Trace,
        progress: Progress,
    ) -> Result<Bits> {
        // Only the plain method has steps to show.
        if self == Self::Kruskal
            && !trace.is_on()
            && let Some(open) = kruskal::tuned::carve(topology, seed, progress)?
        {
            return Ok(open);
        }
        match topology.as_square() {
            Some(square) => {
                self.carve(Carver::new(&square, seed, trace, progress), |algorithm, carver| match algorithm {
                    Self::Eller => eller::carve(carver),
                    Self::Sidewinder => sidewinder::carve(carver),
                    Self::BinaryTree => binary_tree::carve(carver),
                    _ => division::carve(carver),
                })
            }
            None => self.carve(Carver::new(topology, seed, trace, progress), |algorithm, _| {
                Err(algorithm.no_rows_in("a graph"))
            }),
        }
    }

    fn carve<T: Topology>(
        self,
        mut carver: Carver<T>,
        by_rows: impl FnOnce(Self, &mut Carver<T>) -> Result<()>,
    ) -> Result<Bits> {
        match self {
            Self::Kruskal => kruskal::plain::carve(&mut carver),
            Self::Backtracker => backtracker::carve(&mut carver),
            Self::Prim => prim::carve(&mut carver),
            Self::Wilson => wilson::carve(&mut carver),
            Self::AldousBroder => aldous_broder::carve(&mut carver),
            Self::HuntAndKill => hunt_and_kill::carve(&mut carver),
            Self::GrowingTree => growing_tree::carve(&mut carver),
            Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division => by_rows(self, &mut carver),
        }?;
        Ok(carver.finish())
    }
}
