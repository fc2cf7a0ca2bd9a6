//! The queue of Dijkstra's search: a radix heap, which gives up all the nodes of one time together.

use crate::{Cell, base::sort::sort};

/// Nodes by the time at which they are reached. Each is moved at most once for each bit of its wait.
pub(super) struct Queue {
    now: u64,
    /// Bin n has the times whose highest bit that differs from `now` is bit n.
    bins: [Vec<(u64, Cell)>; 64],
    /// A bit for each bin that is not empty.
    used: u64,
}

impl Queue {
    /// An empty queue at time zero.
    pub fn new() -> Self {
        Self { now: 0, bins: [const { Vec::new() }; 64], used: 0 }
    }

    /// Adds a node, whose `time` must be later than the last one given.
    #[inline(always)]
    pub fn push(&mut self, time: u64, node: Cell) {
        debug_assert!(time > self.now);
        let bin = (time ^ self.now).ilog2();
        self.bins[bin as usize].push((time, node));
        self.used |= 1 << bin;
    }

    /// Gives the earliest time, and moves its nodes to `nodes` in rising order.
    pub fn pop_earliest(&mut self, nodes: &mut Vec<Cell>) -> Option<u64> {
        let first = self.used.trailing_zeros() as usize;
        let mut bin = std::mem::take(self.bins.get_mut(first)?);
        self.used &= self.used - 1;
        self.now = bin.iter().map(|&(time, _)| time).min()?;
        nodes.clear();
        for &(time, node) in &bin {
            if time == self.now { nodes.push(node) } else { self.push(time, node) }
        }
        bin.clear();
        self.bins[first] = bin;
        sort(nodes);
        Some(self.now)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::random::Stream;

    #[test]
    fn nodes_leave_in_the_order_of_a_sorted_set() {
        let (mut random, mut queue, mut sorted) = (Stream::new(1), Queue::new(), BTreeSet::new());
        let (mut now, mut nodes, mut fresh) = (0, Vec::new(), (0..3000).map(|nth| nth * 7 % 3001));
        loop {
            for node in fresh.by_ref().take(5) {
                let time = now + 1 + (random.draw() >> [62, 56, 24][random.below(3)]);
                queue.push(time, node);
                sorted.insert((time, node));
            }
            let Some(time) = queue.pop_earliest(&mut nodes) else { break };
            nodes.iter().for_each(|&node| assert_eq!(sorted.pop_first(), Some((time, node))));
            now = time;
        }
        assert!(sorted.is_empty() && fresh.next().is_none());
    }
}
