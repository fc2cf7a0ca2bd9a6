//! One maze as bytes, in which an agent moves and from which every view is copied.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch, mask16x32, prelude::*, u16x32};
use hedgerow::{Block, BlockGrid, Cell, Doors, Maze, Result};

use super::setup::{Rules, View};
use crate::{
    filter::Scratch,
    sampler::ends_of,
    to_arrays::{colour, wall_flag},
};

const WALL: u8 = 1;
const END: u8 = 2;
const AGENT: u8 = 3;
/// The bits of a block that an agent sees.
const SEEN: u8 = 3;
/// Set in a passage that leads nearer to the end when taken rightward or downward.
const FORWARD: u8 = 4;

/// The blocks of a line that are written at once.
const AT_ONCE: usize = 64;

/// The blocks of a maze within a margin of walls, and where the agent is among them.
#[derive(Clone, Debug, Default)]
pub(super) struct Sight {
    blocks: Vec<u8>,
    pub agent: usize,
}

impl Sight {
    /// CheckedSampler a maze with the agent at its start, and gives the length of its shortest path.
    pub fn begin(
        &mut self,
        rules: &Rules,
        maze: &Maze,
        Scratch { board, sweep }: &mut Scratch,
    ) -> Result<u32> {
        let ([height, width], cols, [start, end]) = (rules.padded(), maze.grid().cols(), ends_of(maze));
        board.set_maze(maze);
        sweep.run(board, [end, start].map(|cell| board.place(cell)), &(0..=0));
        // Lines are written and read many blocks at a time, which may reach past the last.
        self.blocks.resize(height * width + AT_ONCE, WALL);
        let (corner, from) = (rules.margin * (width + 1), board.place(end));
        let slopes = board.slopes(&sweep.twos, from);
        dispatch!(Level::new(), simd => self.draw(simd, rules, corner + width + 1, slopes));
        if !maze.parts().rooms.is_empty() || maze.parts().inside.is_some() {
            let (grid, mut line) = (BlockGrid::new(maze, &[], Doors::Closed)?, Vec::new());
            for (y, blocks) in self.blocks[corner..].chunks_mut(width).take(grid.height()).enumerate() {
                grid.line(y, &mut line);
                blocks
                    .iter_mut()
                    .zip(&line)
                    .for_each(|(own, &block)| *own = *own & FORWARD | wall_flag(block)[0] as u8);
            }
        }
        let at =
            |cell: Cell| corner + (2 * (cell / cols) as usize + 1) * width + 2 * (cell % cols) as usize + 1;
        (self.agent, self.blocks[at(end)]) = (at(start), END);
        Ok(sweep.to_target.expect("a generated maze is connected"))
    }

    /// Cells and passages, with two blocks in each lane. What a line writes past its end is wall, and the
    /// next line comes after it.
    #[inline(always)]
    fn draw<S: Simd>(
        &mut self,
        simd: S,
        rules: &Rules,
        first: usize,
        slopes: impl Fn(usize, usize) -> [[u32; 2]; 2],
    ) {
        let ([rows, cols], width) = (rules.size.map(|side| side / 2), rules.padded()[1]);
        let blocks = |holds: u32, then: u8| {
            let [then, none] = [then, 0].map(|block| u16x32::splat(simd, block.into()));
            mask16x32::from_bitmask(simd, holds.into()).select(then, none)
        };
        for row in 0..rows {
            for line in 0..2 {
                for word in 0..cols.div_ceil(32) {
                    let [open, forward] = slopes(row, word)[line];
                    let cells = u32::MAX >> (32 * (word + 1)).saturating_sub(cols);
                    let passages = blocks(!open, WALL) | blocks(forward, FORWARD);
                    let pairs = if line == 0 {
                        blocks(!cells, WALL) | passages << 8
                    } else {
                        passages | u16::from(WALL) << 8
                    };
                    let at = first + (2 * row + line) * width + AT_ONCE * word;
                    pairs.to_bytes().store_slice(&mut self.blocks[at..][..AT_ONCE]);
                }
            }
        }
    }

    /// Makes a [`Move`](crate::Move) by its number, unless a wall is in the way, and gives how much
    /// nearer to the end that leaves the agent. There is no branch, as actions are often random.
    #[inline(always)]
    pub fn step(&mut self, rules: &Rules, action: u8) -> i32 {
        let (offset, is_forward) = (rules.offsets[usize::from(action % 4)], action % 2 == 1);
        let passage = self.blocks[self.agent.wrapping_add_signed(offset)];
        self.agent =
            select_unpredictable(passage == WALL, self.agent, self.agent.wrapping_add_signed(2 * offset));
        2 * i32::from(passage == FORWARD * u8::from(is_forward)) - i32::from(passage != WALL)
    }

    /// The first move that leads nearer to the end, or 0.
    #[inline(always)]
    fn best_action(&self, rules: &Rules) -> u8 {
        let width = rules.padded()[1];
        let near = &self.blocks[self.agent - width..][..2 * width + 1];
        let leads = |block: usize, nearer: u8| u32::from(near[block] == nearer);
        let moves = leads(0, 0)
            | leads(2 * width, FORWARD) << 1
            | leads(width - 1, 0) << 2
            | leads(width + 1, FORWARD) << 3;
        (moves.trailing_zeros() % 4) as u8
    }

    /// Writes what each sight shows, and its best action.
    pub fn observe_each<'a>(rules: Rules, each: impl Iterator<Item = (&'a Self, &'a mut [u8], &'a mut u8)>) {
        // A loop for each view, in which the usual sides are constants and their lines unroll.
        macro_rules! by {
            (|$sight:ident, $view:ident| $show:expr) => {
                for ($sight, $view, best_action) in each {
                    $show;
                    *best_action = $sight.best_action(&rules);
                }
            };
        }
        match (rules.view, rules.margin) {
            (View::Local, 1) => by!(|sight, view| sight.crop(&rules, 1, view)),
            (View::Local, 2) => by!(|sight, view| sight.crop(&rules, 2, view)),
            (View::Local, 3) => by!(|sight, view| sight.crop(&rules, 3, view)),
            (View::Local, 4) => by!(|sight, view| sight.crop(&rules, 4, view)),
            (View::Local, 5) => by!(|sight, view| sight.crop(&rules, 5, view)),
            (View::Local, radius) => by!(|sight, view| sight.crop(&rules, radius, view)),
            (View::Full, _) => by!(|sight, view| sight.copy(view)),
            (View::Pixels, _) => by!(|sight, view| sight.paint(&rules, rules.scale, view)),
        }
    }

    #[inline(always)]
    fn copy(&self, view: &mut [u8]) {
        view.iter_mut().zip(&self.blocks).for_each(|(seen, block)| *seen = block & SEEN);
        view[self.agent] = AGENT;
    }

    #[inline(always)]
    fn crop(&self, rules: &Rules, radius: usize, view: &mut [u8]) {
        let (side, width) = (2 * radius + 1, rules.padded()[1]);
        let (view, blocks) = (&mut view[..side * side], &self.blocks[self.agent - radius * (width + 1)..]);
        let blocks = &blocks[..(side - 1) * width + side.next_multiple_of(8)];
        for y in 0..side {
            for x in (0..side).step_by(8) {
                let eight = *blocks[y * width + x..].first_chunk().expect("there are eight to spare");
                let seen = (u64::from_le_bytes(eight) & u64::from_le_bytes([SEEN; 8])).to_le_bytes();
                // What this writes past the line's end, the next line replaces.
                let room = &mut view[y * side + x..];
                match room.first_chunk_mut() {
                    Some(eight) => *eight = seen,
                    None => room.copy_from_slice(&seen[..room.len()]),
                }
            }
        }
        view[side * side / 2] = AGENT;
    }

    /// Each line of the maze's own blocks, and the agent's column if it is on that line.
    fn lines<'a>(&'a self, rules: &Rules) -> impl Iterator<Item = (&'a [u8], Option<usize>)> + use<'a> {
        let ([height, own], width, margin) = (rules.size, rules.padded()[1], rules.margin);
        (margin..margin + height).map(move |y| {
            let first = y * width + margin;
            (&self.blocks[first..][..own], self.agent.checked_sub(first).filter(|&x| x < own))
        })
    }

    pub fn paint(&self, rules: &Rules, scale: usize, picture: &mut [u8]) {
        let colours = [Block::Open, Block::Wall, Block::End, Block::Start].map(colour);
        let width = rules.size[1] * scale;
        for ((blocks, agent), band) in
            self.lines(rules).zip(picture.as_chunks_mut().0.chunks_mut(width * scale))
        {
            let colour = |&block: &u8| colours[usize::from(block & SEEN)];
            match scale {
                1 => band.iter_mut().zip(blocks).for_each(|(pixel, block)| *pixel = colour(block)),
                _ => {
                    band.chunks_mut(scale).zip(blocks).for_each(|(pixels, block)| pixels.fill(colour(block)))
                }
            }
            if let Some(x) = agent {
                band[x * scale..][..scale].fill(colour(&AGENT));
            }
            (1..scale).for_each(|y| band.copy_within(..width, y * width));
        }
    }

    pub fn text(&self, rules: &Rules) -> String {
        let mut text = String::new();
        for (blocks, agent) in self.lines(rules) {
            let shown = |(x, &block)| {
                [' ', '#', 'E', 'A'][usize::from(if agent == Some(x) { AGENT } else { block & SEEN })]
            };
            text.extend(blocks.iter().enumerate().map(shown).chain(['\n']));
        }
        text
    }
}
