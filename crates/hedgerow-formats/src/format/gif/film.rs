//! The state of a generator or a solver at each frame.

use hedgerow::{Action, Bits, DisjointSets, Maze, Parts, Solver, Step};
use hedgerow_geometry::scene::Tints;

use crate::{Colour, Palette, Result, Style};

const HUES: usize = 48;
/// Places in the colours of a walk.
const UNSEEN: u8 = 0;
const SEEN: u8 = 1;
const LEFT: u8 = 2;
const LATEST: u8 = 3;

/// What is shown at work.
#[derive(Clone, Copy, PartialEq)]
enum Worker {
    Kruskal,
    Generator,
    Solver,
}

pub(super) struct Film<'a> {
    maze: &'a Maze,
    worker: Worker,
    pub steps: Vec<Step>,
    pub colours: Vec<Colour>,
}

/// The walls and the colours of one frame.
pub(super) struct Still {
    /// Unless they are the finished maze's.
    open: Option<Bits>,
    pub tints: Vec<u8>,
}

impl<'a> Film<'a> {
    /// The solver that the style names, or else the generator. A maze that no generator is known to
    /// have made step by step shows a search, which has no steps if it has no ends.
    pub fn new(maze: &'a Maze, style: &Style) -> Result<Self> {
        let recipe = maze.recipe().filter(|recipe| style.solve.is_none() && !recipe.is_window());
        let made = recipe.map(|recipe| recipe.steps().map(|made| (recipe, made))).transpose()?;
        let (worker, steps) = match made.filter(|(_, (made, _))| made.parts().open == maze.parts().open) {
            Some((recipe, (_, steps))) if recipe.chosen_algorithm() == hedgerow::Algorithm::Kruskal => {
                (Worker::Kruskal, steps)
            }
            Some((_, (_, steps))) => (Worker::Generator, steps),
            None => (Worker::Solver, maze.search_steps(style.solve.unwrap_or(Solver::Bfs)).1),
        };
        Ok(Self { maze, worker, steps, colours: colours(worker, &style.palette()) })
    }

    /// `count` stills at even intervals, from before the first step to after the last.
    pub fn stills(&self, count: usize) -> Vec<Still> {
        let grid = self.maze.grid();
        let (mut open, mut sets) = (Bits::new(grid.walls()), DisjointSets::new(grid.cells()));
        let mut tints = vec![if self.worker == Worker::Solver { Tints::NONE } else { UNSEEN }; grid.cells()];
        let mut done = 0;
        let still = |nth: usize| {
            let until = (self.steps.len() as u64 * nth as u64 / (count as u64 - 1).max(1)) as usize;
            let steps = &self.steps[std::mem::replace(&mut done, until)..until];
            for &Step { action, from, to, .. } in steps {
                let (wall, [from, to]) = (grid.wall_between(from, to), [from as usize, to as usize]);
                match action {
                    Action::Open => {
                        wall.into_iter().for_each(|wall| open.set(wall));
                        sets.union(from, to);
                        (tints[from], tints[to]) = (Tints::NONE, Tints::NONE);
                    }
                    Action::Close => wall.into_iter().for_each(|wall| open.clear(wall)),
                    Action::Enter => tints[to] = SEEN,
                    Action::Back => tints[from] = LEFT,
                    _ => {}
                }
            }
            let mut tints = tints.clone();
            if self.worker == Worker::Kruskal {
                // The larger set's root survives a union, and so does its colour.
                let hue = |root: usize| {
                    ((root as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize % HUES
                };
                tints.iter_mut().enumerate().for_each(|(cell, tint)| *tint = hue(sets.find(cell)) as u8);
            } else if let Some(last) = steps.last() {
                tints[last.to as usize] = LATEST;
            }
            Still { open: (self.worker != Worker::Solver).then(|| open.clone()), tints }
        };
        (0..count).map(still).collect()
    }

    /// The maze as it stands in a still, if that is not the finished one. Stairs and crossings come last.
    pub fn unfinished(&self, still: &Still) -> Result<Option<Maze>> {
        let parts = self.maze.parts();
        let with = |open: &Bits| Parts {
            inside: parts.inside.clone(),
            outline: parts.outline.clone(),
            openings: parts.openings.clone(),
            start: parts.start,
            end: parts.end,
            ..Parts::with_open(parts.grid, open.clone())
        };
        still.open.as_ref().map(|open| Maze::new(with(open))).transpose()
    }
}

fn colours(worker: Worker, palette: &Palette) -> Vec<Colour> {
    let wash = |colour, share| palette.background.towards(colour, share);
    if worker != Worker::Kruskal {
        return vec![
            wash(palette.wall, 0.3),
            wash(palette.path, 0.35),
            wash(palette.wall, 0.14),
            palette.end,
        ];
    }
    let hue = |nth: usize| {
        let channel = |lag: f64| {
            (140.0 + 115.0 * libm::cos(std::f64::consts::TAU * (nth as f64 / HUES as f64 - lag))) as u8
        };
        wash(
            Colour { rgb: [0.0, 1.0 / 3.0, 2.0 / 3.0].map(channel), is_transparent: false },
            [0.5, 0.75][nth % 2],
        )
    };
    (0..HUES).map(hue).collect()
}
