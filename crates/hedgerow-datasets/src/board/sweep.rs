//! Distances from one cell of a board, by a plain breadth-first search unless the board is small.

use std::ops::RangeInclusive;

use hedgerow::{Cell, random::Stream};

use super::{Board, Place, Plane, SIDE, nth_one, waves};

/// What the last search found. Its memory serves the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sweep {
    /// The twos bit of each distance, which is all that [`Plane::nearer`] needs.
    pub twos: Plane,
    /// The places whose distance is a wanted one.
    pub(super) wanted: Plane,
    /// The greatest distance, and the first place at it.
    pub farthest: (u32, Place),
    /// The distance of the target, if there is a way.
    pub to_target: Option<u32>,
    seen: Plane,
    queue: Vec<Place>,
}

impl Sweep {
    /// Searches all that `from` leads to. O(cells).
    pub fn run(&mut self, board: &Board, [from, target]: [Place; 2], wanted: &RangeInclusive<u32>) {
        self.begin(board);
        if board.rows.max(board.cols) <= SIDE {
            waves::run(fearless_simd::Level::new(), self, board, [from, target], wanted);
        } else {
            self.by_queue(board, [from, target], wanted);
        }
    }

    pub(super) fn begin(&mut self, board: &Board) {
        board.fit(&mut self.twos);
        board.fit(&mut self.wanted);
        self.to_target = None;
    }

    pub(super) fn by_queue(
        &mut self,
        board: &Board,
        [from, target]: [Place; 2],
        wanted: &RangeInclusive<u32>,
    ) {
        board.fit(&mut self.seen);
        self.seen.set_if(from, true);
        self.queue.clear();
        self.queue.push(from);
        for distance in 0.. {
            let (wave, is_wanted) = (self.queue.len(), wanted.contains(&distance));
            self.farthest = (distance, Place::MAX);
            // With room for every exit, each is written down and then kept or not, without a branch.
            self.queue.resize(5 * wave, 0);
            let mut end = wave;
            for nth in 0..wave {
                let place = self.queue[nth];
                self.twos.set_if(place, distance & 2 != 0);
                self.wanted.set_if(place, is_wanted);
                self.farthest.1 = self.farthest.1.min(place);
                let exits = board.exits(place);
                for (way, next) in self.twos.beside(place).into_iter().enumerate() {
                    let is_new = exits >> way & !self.seen.bit(next) & 1 == 1;
                    self.seen.set_if(next, is_new);
                    self.queue[end] = next;
                    end += usize::from(is_new);
                }
                if place == target {
                    self.to_target = Some(distance);
                }
            }
            if end == wave {
                return;
            }
            self.queue.truncate(end);
            self.queue.drain(..wave);
        }
    }

    /// One of the places at a wanted distance, each being as likely.
    pub fn any_wanted(&self, random: &mut Stream) -> Option<Place> {
        let count: usize = self.wanted.words.iter().map(|word| word.count_ones() as usize).sum();
        (count > 0).then(|| nth_one(&self.wanted.words, random.below(count)))
    }

    /// A shortest path from `start` to `end`, which it must lead to.
    pub fn path(&mut self, board: &Board, [start, end]: [Place; 2]) -> Vec<Cell> {
        self.run(board, [end, start], &(0..=0));
        let mut place = start;
        let step = |distance| {
            let best = board.exits(place) & self.twos.nearer(place, distance);
            place = self.twos.beside(place)[best.trailing_zeros() as usize];
            board.cell(place)
        };
        let length = self.to_target.expect("the ends are joined");
        [board.cell(start)].into_iter().chain((1..=length).rev().map(step)).collect()
    }
}
