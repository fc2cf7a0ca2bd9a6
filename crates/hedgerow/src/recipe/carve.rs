//! The first step from a recipe to its maze: a spanning tree on each level.

use super::{builder::Builder, share::Bias};
use crate::{
    Bits, Cell, Parts, Progress, Result,
    base::{progress::stage, step::Trace},
    generate::kruskal::plain::by_weight,
    random::{Purpose, derive, key},
    report,
    shape::{Masked, Tiling, Topology},
};

impl Builder<'_> {
    /// Each level is a maze of its own, which the features then join.
    pub(super) fn carve(
        &self,
        floor: Masked<impl Tiling>,
        seed: u64,
        trace: &mut Trace,
        progress: Progress,
    ) -> Result<Parts> {
        let levels = self.grid.levels() as usize;
        if levels == 1 {
            return Ok(Parts::with_open(self.grid, self.spanning_tree(&floor, seed, trace, progress)?));
        }
        let mut parts = Parts::closed(self.grid);
        for level in 0..levels {
            let progress = &stage(progress, level as u64, levels as u64);
            report(progress, 0, 1)?;
            let (seed, noted) = (derive(key(seed, Purpose::Levels), level as u64), trace.steps_mut().len());
            let open = self.spanning_tree(&floor, seed, trace, progress)?;
            parts.open.set_from(level * open.len(), &open, 0, open.len());
            let first = (level * floor.cells()) as Cell;
            for step in &mut trace.steps_mut()[noted..] {
                (step.from, step.to) = (first + step.from, first + step.to);
            }
        }
        Ok(parts)
    }

    fn spanning_tree(
        &self,
        floor: &Masked<impl Tiling>,
        seed: u64,
        trace: &mut Trace,
        progress: Progress,
    ) -> Result<Bits> {
        if self.recipe.bias == Bias::NONE {
            return self.recipe.algorithm.run(floor, seed, trace, progress);
        }
        let key = key(seed, Purpose::Walls);
        let weight = |wall: u32| {
            let [a, b] = floor.cells_beside(wall as usize).map(|cell| floor.tiling.position(cell).0);
            self.recipe.bias.weigh(derive(key, wall.into()) >> 32, a == b)
        };
        by_weight(floor, weight, trace, progress)
    }
}
