//! A path that is reshaped by detours: each replaces a few of its nodes with a few free ones.

use arrayvec::ArrayVec;

use super::network::{NONE, Network};
use crate::{Cell, random::Stream};

/// The most nodes that a detour adds, and one more than the most that it drops. Four go round a
/// corner of triangles.
const REACH: usize = 4;

type Nodes = ArrayVec<Cell, REACH>;

pub(super) struct Route<'a> {
    network: &'a Network,
    start: Cell,
    /// The next node, the node itself at the end, and `NONE` off the route.
    next: Vec<Cell>,
    pub len: usize,
}

/// What a detour must bring.
pub(super) struct Wish<'a> {
    /// What a node is worth on the route.
    pub worth: &'a dyn Fn(Cell) -> i32,
    /// The route stops growing at this many nodes, and never has more than the second.
    pub lengths: [usize; 2],
}

impl<'a> Route<'a> {
    pub fn new(network: &'a Network, path: &[Cell]) -> Self {
        let mut next = vec![NONE; network.len()];
        path.iter()
            .zip(path[1..].iter().chain(path.last()))
            .for_each(|(&node, &after)| next[node as usize] = after);
        Self { network, start: path[0], next, len: path.len() }
    }

    pub fn has(&self, node: Cell) -> bool {
        self.next[node as usize] != NONE
    }

    pub fn nodes(&self) -> impl Iterator<Item = Cell> + '_ {
        self.onward(self.start)
    }

    fn onward(&self, from: Cell) -> impl Iterator<Item = Cell> + '_ {
        std::iter::successors(Some(from), |&node| Some(self.next[node as usize]).filter(|&next| next != node))
    }

    /// Takes detours that gain, at random places, until none is left. Then, for up to `shakes`
    /// rounds, it also takes those that lose nothing, which bring stray free nodes together.
    pub fn improve(&mut self, wish: &Wish, shakes: usize, random: &mut Stream) {
        for round in 0..=shakes {
            if self.len >= wish.lengths[0] {
                return;
            }
            let mut waiting: Vec<(Cell, i32)> =
                self.nodes().map(|node| (node, i32::from(round == 0))).collect();
            while !waiting.is_empty() && self.len < wish.lengths[0] {
                let (node, least) = waiting.swap_remove(random.below(waiting.len()));
                if !self.has(node) {
                    continue;
                }
                let ahead: Nodes = self.onward(node).skip(1).take(REACH).collect();
                let mut added = Nodes::new();
                if let Some(dropped) = self.detour(node, &ahead, &mut added, wish, least, random.draw()) {
                    ahead[..dropped].iter().for_each(|&node| self.next[node as usize] = NONE);
                    let way = [node].into_iter().chain(added.iter().copied());
                    way.clone()
                        .zip(added.iter().chain([&ahead[dropped]]))
                        .for_each(|(node, &next)| self.next[node as usize] = next);
                    self.len = self.len + added.len() - dropped;
                    waiting.extend(way.map(|node| (node, 1)));
                }
            }
        }
    }

    /// Searches depth first from `tip` through free nodes, which it leaves in `added`, for a way to one
    /// of those `ahead` that gains at least `least`. Returns how many of those it passes by.
    fn detour(
        &self,
        tip: Cell,
        ahead: &Nodes,
        added: &mut Nodes,
        wish: &Wish,
        least: i32,
        draw: u64,
    ) -> Option<usize> {
        let (links, worth) = (self.network.links(tip), |nodes: &[Cell]| {
            nodes.iter().map(|&node| (wish.worth)(node)).sum::<i32>()
        });
        let (before, after) = links.split_at((draw & 0xffff) as usize % links.len().max(1));
        after.iter().chain(before).find_map(|link| {
            if self.has(link.cell) {
                let dropped = ahead.iter().position(|&node| node == link.cell)?;
                let changes =
                    added.len() + dropped > 0 && self.len + added.len() - dropped <= wish.lengths[1];
                return (changes && worth(added) - worth(&ahead[..dropped]) >= least).then_some(dropped);
            }
            if added.is_full() || added.contains(&link.cell) {
                return None;
            }
            added.push(link.cell);
            let found = self.detour(link.cell, ahead, added, wish, least, draw.rotate_right(12));
            added.truncate(added.len() - usize::from(found.is_none()));
            found
        })
    }
}
