//! Mazes as maze-dataset's token sequences: adjacency list, origin, target, path.

use hedgerow::{Cell, Error, IntoProgress, Result};

use crate::{Array, Batch, Vocabulary, purpose::Purpose, vocabulary::Mark};

hedgerow::choices! {
    /// The side of a short sequence on which the padding goes.
    pub enum Padding for "pad" {
        /// After it.
        Right = "right";
        /// Before it, as a prompt needs.
        Left = "left";
    }
}

/// How [`Batch::tokens`] lays out its sequences.
#[derive(Clone, Copy, Debug)]
pub struct TokenLayout {
    /// Whether the passages, and the two cells of each, are in an order drawn from the maze's seed.
    /// If not, all downward passages come first, then all rightward ones, row by row.
    pub shuffle: bool,
    /// Whether the path is there. If not, the sequence is a prompt, and stops at `<PATH_START>`.
    pub with_path: bool,
    /// Where the padding goes.
    pub padding: Padding,
    /// The length of every sequence; by default, that of the longest.
    pub length: Option<usize>,
}

/// The tokens of a prompt besides its passages: seven marks and the two ends.
const FRAME: usize = 9;

impl Batch {
    /// One padded sequence for each maze, made on all threads. O(count · cells).
    ///
    /// # Errors
    /// If a sequence is longer than the layout's length, or the array cannot fit in memory.
    ///
    /// # Panics
    /// If the vocabulary is of another grid.
    pub fn tokens<'a>(
        &self,
        vocabulary: &Vocabulary,
        layout: TokenLayout,
        progress: impl IntoProgress<'a>,
    ) -> Result<Array<i32>> {
        let progress = progress.into_progress();
        let passages = |i| self.walls(i).iter().map(|word| word.count_ones() as usize).sum::<usize>();
        let own_length =
            |i| FRAME + 4 * passages(i) + if layout.with_path { self.path(i).len() + 1 } else { 0 };
        let longest = (0..self.len()).map(own_length).max().unwrap_or(0);
        let length = layout.length.unwrap_or(longest);
        if length < longest {
            return Err(Error::value("length", format!("at least {longest}, the longest sequence"), length));
        }
        Array::filled(&[self.len(), length], |i, row| {
            self.report_at(i, progress)?;
            let (own, padding) = match layout.padding {
                Padding::Right => row.split_at_mut(own_length(i)),
                Padding::Left => {
                    let (padding, own) = row.split_at_mut(length - own_length(i));
                    (own, padding)
                }
            };
            padding.fill(Mark::Padding as i32);
            own[0] = Mark::ListStart as i32;
            let (list, rest) = own[1..].split_at_mut(4 * passages(i));
            self.list_passages(i, vocabulary, layout.shuffle, list.as_chunks_mut().0);
            self.close_sequence(i, vocabulary, rest);
            Ok(())
        })
    }

    fn list_passages(&self, i: usize, vocabulary: &Vocabulary, shuffle: bool, list: &mut [[i32; 4]]) {
        const EAST_WALLS: u64 = 0x5555_5555_5555_5555;
        let (mut stream, mut listed) = (Purpose::Tokens.stream(self.seed(i)), 0);
        for (walls, stride) in [(EAST_WALLS << 1, self.size()[1]), (EAST_WALLS, 1)] {
            for (nth, word) in self.walls(i).iter().enumerate() {
                let mut open = word & walls;
                while open != 0 {
                    let cell = 32 * nth as Cell + open.trailing_zeros() / 2;
                    open &= open - 1;
                    // Fisher and Yates from the inside out; one draw gives the place and the direction.
                    let draw = if shuffle { stream.below(2 * (listed + 1)) } else { 2 * listed };
                    let (place, flip) = (draw / 2, draw as Cell % 2 * stride);
                    let [a, b] = [cell + flip, cell + stride - flip].map(|cell| vocabulary.token(cell));
                    list[listed] = list[place];
                    list[place] = [a, Mark::Connector as i32, b, Mark::Separator as i32];
                    listed += 1;
                }
            }
        }
    }

    /// Writes what follows the passages, as far as `rest` has room: a prompt has none for the path.
    fn close_sequence(&self, i: usize, vocabulary: &Vocabulary, rest: &mut [i32]) {
        let [start, end] = self.ends_of(i).map(|cell| vocabulary.token(cell));
        let origin = [Mark::ListEnd as i32, Mark::OriginStart as i32, start, Mark::OriginEnd as i32];
        let target = [Mark::TargetStart as i32, end, Mark::TargetEnd as i32, Mark::PathStart as i32];
        let cells = self.path(i).iter().map(|&cell| vocabulary.token(cell));
        let tokens = origin.into_iter().chain(target).chain(cells).chain([Mark::PathEnd as i32]);
        rest.iter_mut().zip(tokens).for_each(|(slot, token)| *slot = token);
    }
}
