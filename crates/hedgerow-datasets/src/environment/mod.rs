//! Mazes for reinforcement learning: many agents, stepped together.

mod agent;
mod setup;
mod sight;

use hedgerow::{Error, IntoProgress, Maze, Progress, Result, Seed, report};
use rayon::prelude::*;

use self::{
    agent::{Agent, Shared},
    sight::Sight,
};
pub use self::{
    agent::{Bookmark, Outcome},
    setup::{Reward, Setup, View},
};
use crate::{Array, Sampler, filter::Scratch};

/// How many agents one thread takes at a time.
const RUN: usize = 128;

/// Agents that each walk a fresh maze in every episode, a cell a step.
///
/// Episode k after a reset with seed s is maze k of the sampler's series with the seed s. Nothing depends
/// on the other agents, or on the threads. Methods that take `i` panic if it is past the last.
///
/// ```
/// use hedgerow_datasets::{Environments, Sampler, Setup};
/// let mut mazes = Environments::new(&Sampler::new(hedgerow::Recipe::new(1, 3)), Setup::default(), 1)?;
/// assert_eq!(mazes.reset(&[Some(7.into())], None, None)?.shape, [1, 7, 7]);
/// while !mazes.outcomes()[0].is_over() {
///     mazes.step(&[mazes.outcomes()[0].best_action], false, None)?;
/// }
/// assert_eq!(mazes.outcomes()[0].reward, 1.0);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Environments {
    shared: Shared,
    agents: Vec<Agent>,
    outcomes: Vec<Outcome>,
    /// Whether every agent is in a maze. An error leaves them anywhere.
    is_ready: bool,
    is_seeded: bool,
}

impl Environments {
    /// `count` environments of the sampler's recipe and filter. Until they are given seeds, the ith has
    /// the sampler's seed plus i.
    ///
    /// # Errors
    /// If the options do not suit an environment, or it cannot fit in memory.
    pub fn new(sampler: &Sampler, setup: Setup, count: usize) -> Result<Self> {
        let checked = sampler.checked("an environment")?;
        let (grid, rules) = (checked.grid, setup.rules(checked.grid)?);
        if count == 0 {
            return Err(Error::value("num_envs", "at least 1", count));
        } else if grid.cells() < 2 {
            return Err(Error::impossible("an environment needs a maze of at least 2 cells").about("rows"));
        } else if sampler.filter.unique {
            return Err(Error::impossible("is for a batch: episodes have no end").said_of("unique", ""));
        }
        let product = |sides: &[usize]| sides.iter().map(|&side| side as u128).product::<u128>();
        let each = product(&rules.padded()) + product(&rules.shape()) + size_of::<Agent>() as u128;
        hedgerow::check_memory(|| format!("{count} environments of {grid}"), 0, count as u128 * each)?;
        let mut agents = vec![Agent::default(); count];
        (0..).zip(&mut agents).for_each(|(i, agent)| agent.seed = sampler.seed().0.wrapping_add(i));
        let outcomes = vec![Outcome::default(); count];
        Ok(Self {
            shared: Shared { sampler: checked, rules },
            agents,
            outcomes,
            is_ready: false,
            is_seeded: false,
        })
    }

    /// The shape of one agent's observation.
    pub fn shape(&self) -> Vec<usize> {
        self.shared.rules.shape()
    }

    /// The greatest value in an observation.
    pub fn most(&self) -> u8 {
        if self.shared.rules.view == View::Pixels { u8::MAX } else { 3 }
    }

    /// The steps after which an episode is truncated.
    pub fn max_steps(&self) -> u64 {
        self.shared.rules.max_steps
    }

    /// For each agent, what its last step or reset gave.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// About how many cells' work it is to observe every agent, and to begin this many episodes.
    pub fn work(&self, episodes: usize) -> usize {
        let observed = self.shape().iter().product::<usize>() / 64 + 2;
        self.agents.len().saturating_mul(observed).saturating_add(episodes * self.shared.sampler.cost)
    }

    /// Begins an episode for each agent, or for those that are `chosen`, and gives every observation.
    /// An agent with no seed, or past the last of `seeds`, goes on to its next maze. O(cells) an episode.
    ///
    /// # Errors
    /// If no maze passes the filter, or only some are chosen before all have begun.
    pub fn reset<'a>(
        &mut self,
        seeds: &[Option<Seed>],
        chosen: Option<&[bool]>,
        progress: impl IntoProgress<'a>,
    ) -> Result<Array<u8>> {
        if let Some(chosen) = chosen {
            self.check_count("reset_mask", chosen.len())?;
            if chosen.contains(&false) {
                self.check_ready()?;
            }
        }
        let (progress, is_seeded) = (progress.into_progress(), std::mem::replace(&mut self.is_seeded, true));
        self.observe_after(|shared, i, agent, outcome, scratch| {
            if chosen.is_none_or(|chosen| chosen[i]) {
                (agent.seed, agent.episode) = match seeds.get(i) {
                    Some(Some(seed)) => (seed.0, 0),
                    _ => (agent.seed, agent.episode + u64::from(is_seeded)),
                };
                *outcome = begin(shared, i, agent, scratch, progress)?;
            }
            Ok(())
        })
    }

    /// Makes one [`Move`](crate::Move) for each agent, by its number, and gives every observation.
    ///
    /// If `restarts`, an agent whose episode was over begins its next in place of the move. If not, it
    /// stays as it is and earns nothing.
    ///
    /// # Errors
    /// If an action is over 3 or there has been no reset, and then nothing moves; or as [`reset`](Self::reset).
    pub fn step<'a>(
        &mut self,
        actions: &[u8],
        restarts: bool,
        progress: impl IntoProgress<'a>,
    ) -> Result<Array<u8>> {
        self.check_count("actions", actions.len())?;
        if let Some(action @ 4..) = actions.iter().copied().max() {
            return Err(Self::bad_action(action));
        }
        self.check_ready()?;
        let (progress, rules) = (progress.into_progress(), self.shared.rules);
        self.observe_after(
            #[inline(always)]
            move |shared, i, agent, outcome, scratch| {
                if !outcome.is_over() {
                    agent.step(&rules, actions[i], outcome);
                } else if restarts {
                    agent.episode += 1;
                    *outcome = begin(shared, i, agent, scratch, progress)?;
                } else {
                    outcome.reward = 0.0;
                }
                Ok(())
            },
        )
    }

    /// The error for an action that is none of the four.
    pub fn bad_action(action: impl std::fmt::Display) -> Error {
        Error::outside(format!("an action must be 0 (up), 1 (down), 2 (left) or 3 (right), not {action}"))
    }

    /// The maze that agent `i` is in.
    pub fn maze<'a>(&self, i: usize, progress: impl IntoProgress<'a>) -> Result<Maze> {
        self.check_ready()?;
        let Agent { seed, episode, .. } = self.agents[i];
        Ok(self
            .shared
            .sampler
            .maze(Seed(seed), episode, &mut Scratch::default(), progress.into_progress())?
            .maze)
    }

    /// Agent `i`'s maze as RGB, about 500 pixels across. Its sides are even, as video encoders want.
    pub fn picture(&self, i: usize) -> Result<Array<u8>> {
        self.check_ready()?;
        let rules = &self.shared.rules;
        let scale = 2 * (256 / rules.size[0].max(rules.size[1])).clamp(1, 16);
        let mut picture = Array::zeros(&rules.picture_shape(scale))?;
        self.agents[i].sight.paint(rules, scale, &mut picture.values);
        Ok(picture)
    }

    /// Agent `i`'s maze as lines of blocks: `#` for a wall, `A` for the agent and `E` for the end.
    pub fn text(&self, i: usize) -> Result<String> {
        self.check_ready().map(|()| self.agents[i].sight.text(&self.shared.rules))
    }

    /// Where every agent is, or `None` before a reset.
    pub fn bookmarks(&self) -> Option<Vec<Bookmark>> {
        let agents = self.agents.iter().zip(&self.outcomes);
        self.is_ready.then(|| agents.map(|(agent, &outcome)| agent.bookmark(outcome)).collect())
    }

    /// Goes back to [`bookmarks`](Self::bookmarks), which must be of environments with the same options.
    pub fn resume<'a>(&mut self, bookmarks: &[Bookmark], progress: impl IntoProgress<'a>) -> Result<()> {
        self.check_count("bookmarks", bookmarks.len())?;
        let progress = progress.into_progress();
        self.is_seeded = true;
        let resumed = self.observe_after(|shared, i, agent, outcome, scratch| {
            (agent.seed, agent.episode, *outcome) =
                (bookmarks[i].seed, bookmarks[i].episode, bookmarks[i].outcome);
            begin(shared, i, agent, scratch, progress).map(|_| agent.resume(&bookmarks[i]))
        });
        resumed.map(drop)
    }

    fn check_ready(&self) -> Result<()> {
        if self.is_ready {
            Ok(())
        } else {
            Err(Error::impossible("no episode has begun").remedy("reset first"))
        }
    }

    fn check_count(&self, what: &str, count: usize) -> Result<()> {
        let wanted = self.agents.len();
        let error = || Error::impossible(format!("{what} must have the shape ({wanted},), not ({count},)"));
        if count == wanted { Ok(()) } else { Err(error()) }
    }

    /// Changes each agent, then writes its observation and its best action, on all threads. In two short
    /// loops, the cache misses of several agents overlap.
    fn observe_after(
        &mut self,
        change: impl Fn(&Shared, usize, &mut Agent, &mut Outcome, &mut Scratch) -> Result<()> + Sync,
    ) -> Result<Array<u8>> {
        let (shared, count) = (&self.shared, self.agents.len());
        let mut views = Array::zeros(&[&[count], &self.shape()[..]].concat())?;
        let size = views.values.len() / count;
        let run = |first: usize, agents: &mut [Agent], outcomes: &mut [Outcome], views: &mut [u8]| {
            let mut scratch = Scratch::default();
            for (i, (agent, outcome)) in (first..).zip(agents.iter_mut().zip(&mut *outcomes)) {
                change(shared, i, agent, outcome, &mut scratch)?;
            }
            let each = agents.iter().zip(outcomes).zip(views.chunks_exact_mut(size));
            Sight::observe_each(
                shared.rules,
                each.map(|((agent, outcome), view)| (&agent.sight, view, &mut outcome.best_action)),
            );
            Ok(())
        };
        // Costly mazes are shared out singly.
        let each = (RUN * 256 / shared.sampler.cost).clamp(1, RUN);
        let runs = (
            self.agents.par_chunks_mut(each),
            self.outcomes.par_chunks_mut(each),
            views.values.par_chunks_mut(each * size),
        );
        let done: Result<()> = runs
            .into_par_iter()
            .enumerate()
            .try_for_each(|(nth, (agents, outcomes, views))| run(nth * each, agents, outcomes, views));
        self.is_ready = done.is_ok();
        done.map(|()| views)
    }
}

#[inline(never)]
fn begin(
    shared: &Shared,
    i: usize,
    agent: &mut Agent,
    scratch: &mut Scratch,
    progress: Progress,
) -> Result<Outcome> {
    if i % 16 == 15 {
        report(progress, 0, 1)?;
    }
    agent.begin(shared, scratch, progress)
}
