//! Shortest distances on a graph that is asked many times.
//!
//! Nodes with few links are taken out one by one, and their neighbours linked directly. A search then
//! climbs from each end by the links that a node had when it went, and crosses the core that is left.
//! Of a maze without loops, nothing is left. In the core, the distances to a few landmarks tell how far
//! there is still to go (Goldberg and Harrelson's ALT).

use std::{cmp::Reverse, collections::BinaryHeap};

/// Taking out a node adds up to half the square of its links; past this, that costs more than it saves.
const MOST_LINKS: usize = 24;
const LANDMARKS: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub to: u32,
    pub length: f64,
}

pub(super) struct Shortcuts {
    links: Vec<Vec<Link>>,
    is_core: Vec<bool>,
    /// For each node of the core, its distance from each landmark.
    bearings: Vec<[f64; LANDMARKS]>,
}

/// The distances from each end, kept between searches.
pub(super) struct Scratch([Reached; 2]);

impl Shortcuts {
    /// The lists must agree: a link is in both its nodes' lists.
    pub fn new(mut links: Vec<Vec<Link>>) -> Self {
        let (mut is_core, mut core) = (vec![true; links.len()], (0..links.len()).collect::<Vec<_>>());
        let (mut touched_in, mut most) = (vec![0; links.len()], 2);
        for round in 1.. {
            let before = core.len();
            // No two neighbours go in one round, so that climbs stay short.
            core.retain(|&node| {
                if links[node].len() <= most && touched_in[node] < round {
                    is_core[node] = false;
                    links[node].iter().for_each(|link| touched_in[link.to as usize] = round);
                    bypass(&mut links, node);
                }
                is_core[node]
            });
            most += usize::from(16 * (before - core.len()) <= before);
            if most > MOST_LINKS {
                break;
            }
        }
        Self { bearings: bearings(&links, &core), links, is_core }
    }

    pub fn scratch(&self) -> Scratch {
        Scratch([(); 2].map(|()| Reached::new(self.links.len())))
    }

    /// The shortest way in by one of `from` and out by one of `to`. `at_least` is a lower bound on
    /// what is left from a node.
    pub fn shortest(
        &self,
        from: &[Link],
        to: &[Link],
        at_least: impl Fn(u32) -> f64,
        scratch: &mut Scratch,
    ) -> Option<f64> {
        let Scratch([forward, backward]) = scratch;
        backward.clear();
        backward.follow(0.0, to, |_| 0.0);
        let mut goal = [f64::INFINITY; LANDMARKS];
        while let Some((node, length)) = backward.next() {
            if self.is_core[node] {
                goal = std::array::from_fn(|nth| goal[nth].min(self.bearings[node][nth] + length));
            } else {
                backward.follow(length, &self.links[node], |_| 0.0);
            }
        }
        let at_least = |node: u32| {
            if !self.is_core[node as usize] {
                return at_least(node);
            }
            // A landmark that neither can reach gives NaN, which is never greater.
            let differences = self.bearings[node as usize].iter().zip(&goal).map(|(a, b)| (a - b).abs());
            differences.fold(at_least(node), |most, next| if next > most { next } else { most })
        };
        forward.clear();
        forward.follow(0.0, from, at_least);
        let mut best = f64::INFINITY;
        while let Some((node, _)) = forward.next().filter(|&(_, estimate)| estimate < best) {
            best = best.min(forward.lengths[node] + backward.lengths[node]);
            forward.follow(forward.lengths[node], &self.links[node], at_least);
        }
        best.is_finite().then_some(best)
    }
}

/// Each landmark is the node that is farthest from those before it.
fn bearings(links: &[Vec<Link>], core: &[usize]) -> Vec<[f64; LANDMARKS]> {
    let (mut bearings, mut reached) = (vec![[0.0; LANDMARKS]; links.len()], Reached::new(links.len()));
    for nth in 0..LANDMARKS {
        let nearest = |node: usize| bearings[node][..nth].iter().copied().fold(f64::INFINITY, f64::min);
        let Some(&landmark) = core.iter().max_by_key(|&&node| nearest(node).to_bits()) else { break };
        reached.clear();
        reached.follow(0.0, &[Link { to: landmark as u32, length: 0.0 }], |_| 0.0);
        while let Some((node, length)) = reached.next() {
            reached.follow(length, &links[node], |_| 0.0);
        }
        core.iter().for_each(|&node| bearings[node][nth] = reached.lengths[node]);
    }
    bearings
}

/// Links a node's neighbours to each other instead of to it. Its own list stays.
fn bypass(links: &mut [Vec<Link>], node: usize) {
    let own = std::mem::take(&mut links[node]);
    for near in &own {
        let theirs = &mut links[near.to as usize];
        theirs.retain(|link| link.to as usize != node);
        for far in own.iter().filter(|far| far.to != near.to) {
            let length = near.length + far.length;
            match theirs.iter_mut().find(|link| link.to == far.to) {
                Some(link) => link.length = link.length.min(length),
                None => theirs.push(Link { to: far.to, length }),
            }
        }
    }
    links[node] = own;
}

struct Reached {
    lengths: Vec<f64>,
    /// For each of `nodes`, the lower bound on what is left.
    left: Vec<f64>,
    nodes: Vec<u32>,
    /// By the bits of their estimates, which are in the order of the numbers.
    waiting: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Reached {
    fn new(count: usize) -> Self {
        Self {
            lengths: vec![f64::INFINITY; count],
            left: vec![0.0; count],
            nodes: Vec::new(),
            waiting: BinaryHeap::new(),
        }
    }

    fn clear(&mut self) {
        self.nodes.drain(..).for_each(|node| self.lengths[node as usize] = f64::INFINITY);
        self.waiting.clear();
    }

    fn follow(&mut self, so_far: f64, links: &[Link], at_least: impl Fn(u32) -> f64) {
        /// Equal lengths that were summed in another order differ by less.
        const ROUNDING: f64 = 1e-9;
        for &Link { to, length } in links {
            let (node, length) = (to as usize, so_far + length);
            if length + ROUNDING < self.lengths[node] {
                if self.lengths[node].is_infinite() {
                    self.left[node] = at_least(to);
                    self.nodes.push(to);
                }
                self.lengths[node] = length;
                self.waiting.push(Reverse(((length + self.left[node]).to_bits(), to)));
            }
        }
    }

    /// The waiting node with the least estimate, and that estimate.
    fn next(&mut self) -> Option<(usize, f64)> {
        let popped = std::iter::from_fn(|| self.waiting.pop());
        let mut estimates = popped.map(|Reverse((bits, node))| (node as usize, f64::from_bits(bits)));
        estimates.find(|&(node, estimate)| estimate <= self.lengths[node] + self.left[node])
    }
}
