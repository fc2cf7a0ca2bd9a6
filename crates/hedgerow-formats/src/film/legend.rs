//! What each colour of a film means, and how many cells have it.

use std::collections::BTreeSet;

use hedgerow::{Algorithm, Holds, Solver};
use serde::Serialize;

use super::{Film, Tint, Worker, forest::root};

/// One entry of a legend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Key {
    /// Places in [`Tint::colours`]: one, or for sets a few.
    pub tints: Vec<u8>,
    /// What they mean.
    pub label: &'static str,
    /// How many there are now, where that says something.
    pub count: Option<usize>,
}

impl Key {
    fn new(tint: Tint, label: &'static str, count: impl Into<Option<usize>>) -> Self {
        Self { tints: vec![tint as u8], label, count: count.into() }
    }

    /// The legend of all the solvers together.
    pub fn of_race() -> Vec<Self> {
        let keys = [
            (Tint::Latest, "here"),
            (Tint::Held, "held: queue, stack or way back"),
            (Tint::Entered, "entered"),
            (Tint::FromEnd, "from the end"),
            (Tint::Left, "dead end"),
        ];
        keys.into_iter().map(|(tint, label)| Self::new(tint, label, None)).collect()
    }
}

impl Film {
    /// The legend. Only its counts change from step to step.
    pub fn legend(&self) -> Vec<Key> {
        let marked = |tint, label| Key::new(tint, label, self.now.counts[tint as usize]);
        let count = if self.is_over() && self.search().is_none() { 0 } else { self.now.held };
        let held = self.held_name().map(|name| Key::new(Tint::Held, name, count));
        let here = Key::new(Tint::Latest, "here", None);
        let sets = |label, count| Key {
            tints: (Tint::ALL.len() as u8..).take(3).collect(),
            label,
            count: Some(count),
        };
        let mut keys = match self.worker {
            Worker::Generator(Algorithm::Kruskal) => vec![sets("sets", self.tally().0)],
            Worker::Generator(Algorithm::Eller) => {
                let row = self.cells_in_sets().filter(|&cell| self.now.since[cell as usize] > 0);
                let roots: BTreeSet<_> = row.map(|cell| root(&self.now.sets, cell)).collect();
                vec![sets("sets in this row", roots.len()), marked(Tint::Unjoined, "not joined")]
            }
            Worker::Generator(Algorithm::Division) => {
                vec![Key::new(Tint::Held, "the room being halved", None)]
            }
            Worker::Generator(algorithm) => {
                let erased =
                    (algorithm == Algorithm::Wilson).then(|| Key::new(Tint::Erased, "erased loop", None));
                [Some(here), held, erased, Some(marked(Tint::Unjoined, "not joined"))]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            Worker::Solver(_) if self.history.holds == Holds::Trail => {
                let left = Key::new(
                    Tint::Left,
                    "backed out of",
                    self.now.counts[Tint::Left as usize] - self.now.held + self.entered_earlier().len(),
                );
                [Some(here), held, Some(left)].into_iter().flatten().collect()
            }
            Worker::Solver(solver) => {
                let filled = (solver == Solver::DeadEnd).then(|| marked(Tint::Left, "filled"));
                let other = (solver == Solver::Bidirectional).then(|| marked(Tint::FromEnd, "from the end"));
                let entered = Key::new(
                    Tint::Entered,
                    if other.is_some() { "from the start" } else { "entered" },
                    self.now.counts[Tint::Entered as usize] + self.entered_earlier().len(),
                );
                [Some(here), filled, held, Some(entered), other].into_iter().flatten().collect()
            }
        };
        if self.history.own_steps < self.steps().len() && keys[0].tints != [Tint::Latest as u8] {
            keys.push(Key::new(Tint::Latest, "changed afterwards", None));
        }
        keys
    }

    /// What the algorithm's held cells are called.
    pub(super) fn held_name(&self) -> Option<&'static str> {
        Some(match self.worker {
            Worker::Generator(Algorithm::Prim) => "frontier",
            Worker::Generator(Algorithm::Backtracker) | Worker::Solver(Solver::Tremaux) => "stack",
            Worker::Generator(Algorithm::Wilson) => "walk",
            Worker::Generator(Algorithm::GrowingTree) => "able to grow",
            Worker::Generator(Algorithm::Sidewinder) => "run",
            Worker::Generator(_) => return None,
            Worker::Solver(Solver::AStar | Solver::Greedy) => "open set",
            Worker::Solver(Solver::Bidirectional) => "queues",
            Worker::Solver(_) if self.history.holds == Holds::Trail => "way back",
            Worker::Solver(_) => "queue",
        })
    }

    /// How it stands in a race, such as `31 entered` and at last `40 entered, path 12`.
    pub fn standing(&self) -> String {
        let entered = self.now.visited.count();
        match self.search.steps() {
            _ if !self.is_over() => format!("{entered} entered"),
            Some(steps) => format!("{entered} entered, path {steps}"),
            None => format!("{entered} entered, {}", self.search.verdict()),
        }
    }

    /// The one number that shows how far it has come, and what that counts.
    pub fn tally(&self) -> (usize, &'static str) {
        let (now, cells) = (&self.now, self.maze.cell_count());
        let (count, [one, several]) = match self.worker {
            Worker::Solver(_) => (now.visited.count(), ["cell entered", "cells entered"]),
            Worker::Generator(Algorithm::Division) => {
                (now.done.min(self.history.own_steps), ["wall built", "walls built"])
            }
            _ if self.worker.has_sets() => {
                (now.sets.count() + cells - now.sets.len(), ["set", "separate sets"])
            }
            _ => (cells - now.counts[Tint::Unjoined as usize], ["cell joined", "cells joined"]),
        };
        (count, if count == 1 { one } else { several })
    }
}
