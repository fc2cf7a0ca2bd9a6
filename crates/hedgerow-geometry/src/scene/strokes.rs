//! Lines that are worked out once, and drawn a piece at a time.

use std::ops::Range;

use super::Verb;
use crate::plane::{Rect, bounds, distance};

/// Verbs in a piece, for a part of a picture and for the whole.
const NEAR: usize = 128;
const WHOLE: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Strokes {
    verbs: Vec<Verb>,
    /// Round each `NEAR` verbs.
    bounds: Vec<Rect>,
}

impl Strokes {
    pub fn new(verbs: Vec<Verb>) -> Self {
        let mut strokes = Self { verbs, bounds: Vec::new() };
        let bound = |piece| bounds(strokes.piece(piece).iter().filter_map(Verb::end));
        strokes.bounds = strokes.cut(NEAR).map(bound).collect();
        strokes
    }

    fn cut(&self, length: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        (0..self.verbs.len()).step_by(length).map(move |from| from..self.verbs.len().min(from + length))
    }

    pub fn pieces(&self, view: Option<Rect>) -> Vec<Range<usize>> {
        let Some(view) = view else { return self.cut(WHOLE).collect() };
        let shows = |&[low, high]: &Rect| {
            // An arc bulges from its chord by at most a tenth of its length.
            let reach = 1.0 + distance(low, high) / 10.0;
            (0..2).all(|axis| low[axis] - reach < view[1][axis] && view[0][axis] < high[axis] + reach)
        };
        self.cut(NEAR).zip(&self.bounds).filter(|(_, bounds)| shows(bounds)).map(|(piece, _)| piece).collect()
    }

    pub fn piece(&self, piece: Range<usize>) -> Vec<Verb> {
        let resumed = self.verbs[..piece.start].last().and_then(Verb::end).map(Verb::Move);
        resumed.into_iter().chain(self.verbs[piece].iter().copied()).collect()
    }
}
