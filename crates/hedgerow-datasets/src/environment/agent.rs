//! One agent in one maze after another.

use hedgerow::{Error, Progress, Result, Seed};
use serde::{Deserialize, Serialize};

use super::{
    setup::{Reward, Rules},
    sight::Sight,
};
use crate::{filter::Scratch, sampler::CheckedSampler};

/// What the last step or reset gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// What the step earned.
    pub reward: f64,
    /// The moves on a shortest path from the agent to the end.
    pub distance: u32,
    /// The number of the first [`Move`](crate::Move) that begins such a path, or 0 at the end.
    pub best_action: u8,
    /// Whether the agent is at the end.
    pub terminated: bool,
    /// Whether its steps are used up.
    pub truncated: bool,
}

impl Outcome {
    /// Whether the episode is over.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.terminated | self.truncated
    }
}

/// All that decides the rest of one environment's episodes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub(super) seed: u64,
    pub(super) episode: u64,
    block: usize,
    steps: u64,
    pub(super) outcome: Outcome,
}

/// It fills one line of the cache.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
pub(super) struct Agent {
    pub seed: u64,
    /// The number of its maze in the series of its seed.
    pub episode: u64,
    steps: u64,
    /// What a move nearer earns.
    gain: f64,
    pub sight: Sight,
}

/// What all agents share.
#[derive(Clone, Debug)]
pub(super) struct Shared {
    pub sampler: CheckedSampler,
    pub rules: Rules,
}

impl Agent {
    /// Puts the agent at the start of the maze that its seed and episode give.
    pub fn begin(&mut self, shared: &Shared, scratch: &mut Scratch, progress: Progress) -> Result<Outcome> {
        let maze = shared.sampler.maze(Seed(self.seed), self.episode, scratch, progress)?.maze;
        let distance @ 1.. = self.sight.begin(&shared.rules, &maze, scratch)? else {
            return Err(Error::impossible("the start is the end, so an episode has no step").about("end"));
        };
        self.gain = if shared.rules.reward == Reward::Shaped { 1.0 / f64::from(distance) } else { 0.0 };
        self.steps = 0;
        Ok(Outcome { distance, ..Outcome::default() })
    }

    /// Like [`begin`](Self::begin), it leaves the best action to be filled in.
    #[inline(always)]
    pub fn step(&mut self, rules: &Rules, action: u8, outcome: &mut Outcome) {
        let gained = self.sight.step(rules, action);
        let distance = outcome.distance.wrapping_add_signed(-gained);
        self.steps += 1;
        *outcome = Outcome {
            reward: f64::from(gained) * self.gain + f64::from(u8::from(distance == 0)),
            distance,
            best_action: 0,
            terminated: distance == 0,
            truncated: self.steps >= rules.max_steps,
        };
    }

    pub fn bookmark(&self, outcome: Outcome) -> Bookmark {
        let Self { seed, episode, steps, .. } = *self;
        Bookmark { seed, episode, block: self.sight.agent, steps, outcome }
    }

    /// Goes to a bookmark's place, in the maze that it has begun.
    pub fn resume(&mut self, bookmark: &Bookmark) {
        (self.sight.agent, self.steps) = (bookmark.block, bookmark.steps);
    }
}
