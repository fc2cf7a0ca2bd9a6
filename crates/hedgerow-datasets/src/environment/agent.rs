//! One agent in one maze after another.

use std::hint::select_unpredictable;

use hedgerow::{Error, Progress, Result, Seed};
use serde::{Deserialize, Serialize};

use super::{
    setup::{Reward, Rules},
    sight::Sight,
};
use crate::{
    board::{Place, Plane},
    filter::Scratch,
    sampler::{Draws, ends_of},
};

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
    place: Place,
    block: usize,
    steps: u64,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Agent {
    pub seed: u64,
    /// The number of its maze in the series of its seed.
    pub episode: u64,
    place: Place,
    steps: u64,
    /// A bit for each move that is open, and for each of those that leads nearer to the end.
    exits: u32,
    nearer: u32,
    /// What a move nearer earns.
    gain: f64,
    twos: Plane,
    pub sight: Sight,
}

/// What all agents share.
#[derive(Clone, Debug)]
pub(super) struct World {
    pub draws: Draws,
    pub rules: Rules,
}

impl Agent {
    /// Puts the agent at the start of the maze that its seed and episode give.
    pub fn begin(&mut self, world: &World, scratch: &mut Scratch, progress: Progress) -> Result<Outcome> {
        let maze = world.draws.maze(Seed(self.seed), self.episode, scratch, progress)?.maze;
        let Scratch { board, sweep } = scratch;
        board.set_maze(&maze);
        let [start, end] = ends_of(&maze).map(|cell| board.place(cell));
        if start == end {
            return Err(Error::impossible("the start is the end, so an episode has no step").about("end"));
        }
        sweep.run(board, [end, start], &(0..=0));
        std::mem::swap(&mut self.twos, &mut sweep.twos);
        self.sight.begin(&world.rules, &maze, board, ends_of(&maze))?;
        let distance = sweep.to_target.expect("a generated maze is connected");
        self.gain = if world.rules.reward == Reward::Shaped { 1.0 / f64::from(distance) } else { 0.0 };
        (self.place, self.steps) = (start, 0);
        Ok(Outcome { distance, best_action: self.look(&world.rules, distance), ..Outcome::default() })
    }

    /// A move into a wall leaves the agent where it is. There is no branch, as actions are often random.
    #[inline(always)]
    pub fn step(&mut self, rules: &Rules, action: u8, outcome: &mut Outcome) {
        let way = usize::from(action & 3);
        let [is_open, is_nearer] = [self.exits, self.nearer].map(|moves| moves >> way & 1);
        self.place = select_unpredictable(is_open == 1, self.twos.beside(self.place)[way], self.place);
        self.sight.agent =
            select_unpredictable(is_open == 1, self.sight.beside(rules, 2)[way], self.sight.agent);
        self.steps += 1;
        let gained = 2 * is_nearer as i32 - is_open as i32;
        let distance = outcome.distance.wrapping_add_signed(-gained);
        *outcome = Outcome {
            reward: f64::from(gained) * self.gain + f64::from(u8::from(distance == 0)),
            distance,
            best_action: self.look(rules, distance),
            terminated: distance == 0,
            truncated: self.steps >= rules.max_steps,
        };
    }

    #[inline(always)]
    fn look(&mut self, rules: &Rules, distance: u32) -> u8 {
        self.exits = self.sight.exits(rules);
        self.nearer = self.exits & self.twos.nearer(self.place, distance);
        (self.nearer.trailing_zeros() & 3) as u8
    }

    pub fn bookmark(&self, outcome: Outcome) -> Bookmark {
        let Self { seed, episode, place, steps, .. } = *self;
        Bookmark { seed, episode, place, block: self.sight.agent, steps, outcome }
    }

    /// Goes to a bookmark's place, in the maze that it has begun.
    pub fn resume(&mut self, rules: &Rules, bookmark: &Bookmark) {
        (self.place, self.sight.agent, self.steps) = (bookmark.place, bookmark.block, bookmark.steps);
        self.look(rules, bookmark.outcome.distance);
    }
}
