//! How long each frame lasts, in hundredths of a second.

use crate::Style;

const MAX_FRAMES: usize = 300;
const LEAST_DELAY: usize = 6;
const TIME_TO_READ: usize = 50;
const FINAL_REST: usize = 250;

/// How the steps are spread over the frames before the last, which has the result.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    steps: usize,
    pub frames: usize,
    length: usize,
}

impl Timing {
    pub fn new(steps: usize, style: &Style) -> Self {
        let length =
            style.duration.map_or((20 * (steps + 1)).min(800), |seconds| (100.0 * seconds.0) as usize);
        let frames = if steps == 0 { 0 } else { (length / LEAST_DELAY).clamp(2, MAX_FRAMES).min(steps + 1) };
        Self { steps, frames, length }
    }

    pub fn is_stepwise(self) -> bool {
        self.frames == self.steps + 1
    }

    /// Whether each step has a frame that lasts long enough for its caption to be read.
    pub fn allows_captions(self) -> bool {
        self.is_stepwise() && self.length >= TIME_TO_READ * self.steps
    }

    /// The steps that a frame shows done, and how long it lasts.
    pub fn of_frame(self, nth: usize) -> [usize; 2] {
        let Self { steps, frames, length } = self;
        if nth == frames {
            return [steps + 1, FINAL_REST];
        }
        let done = steps as u64 * nth as u64 / (frames as u64 - 1);
        [done as usize, (nth + 1) * length / frames - nth * length / frames]
    }
}
