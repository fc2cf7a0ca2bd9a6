//! One maze as bytes, in which an agent moves and from which every view is copied.

use std::hint::select_unpredictable;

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

/// Four bits, each at the foot of its two bytes.
const SPREAD: [u64; 16] = {
    let (mut table, mut four) = ([0; 16], 0);
    while four < 16 {
        table[four] = (four as u64 * 0x0000_2000_4000_8001) & 0x0001_0001_0001_0001;
        four += 1;
    }
    table
};

/// The blocks of a maze within a margin of walls, and where the agent is among them.
#[derive(Clone, Debug, Default)]
pub(super) struct Sight {
    blocks: Vec<u8>,
    pub agent: usize,
}

impl Sight {
    /// Draws a maze with the agent at its start, and gives the length of its shortest path.
    pub fn begin(
        &mut self,
        rules: &Rules,
        maze: &Maze,
        Scratch { board, sweep }: &mut Scratch,
    ) -> Result<u32> {
        let ([height, width], cols, [start, end]) = (rules.padded(), maze.grid().cols(), ends_of(maze));
        board.set_maze(maze);
        sweep.run(board, [end, start].map(|cell| board.place(cell)), &(0..=0));
        // Lines are written and read eight bytes at a time, which may reach past the last.
        self.blocks.resize(height * width + 8, WALL);
        let (corner, from) = (rules.margin * (width + 1), board.place(end));
        self.draw(rules, corner + width + 1, |row, word| board.slopes(&sweep.twos, from, row, word));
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

    /// Cells and passages, four cells at a time. What a line writes past its end is wall, and the next
    /// line comes after it.
    #[inline(always)]
    fn draw(&mut self, rules: &Rules, first: usize, slopes: impl Fn(usize, usize) -> [[u32; 2]; 2]) {
        let ([rows, cols], width) = (rules.size.map(|side| side / 2), rules.padded()[1]);
        let spread = |bits: u32| SPREAD[bits as usize & 15];
        for row in 0..rows {
            for line in 0..2 {
                let eights = self.blocks[first + (2 * row + line) * width..].as_chunks_mut::<8>().0;
                for (word, eights) in eights[..cols.div_ceil(4)].chunks_mut(8).enumerate() {
                    let [mut open, mut forward] = slopes(row, word)[line];
                    let mut cells = u32::MAX >> (32 * (word + 1)).saturating_sub(cols);
                    for eight in eights {
                        let passages = spread(open) | (spread(forward) * u64::from(FORWARD));
                        let blocks = if line == 0 { spread(cells) | passages << 8 } else { passages };
                        *eight = (blocks ^ u64::from_le_bytes([WALL; 8])).to_le_bytes();
                        (open, forward, cells) = (open >> 4, forward >> 4, cells >> 4);
                    }
                }
            }
        }
    }

    /// Makes a [`Move`](crate::Move) by its number, unless a wall is in the way, and gives how much
    /// nearer to the end that leaves the agent. There is no branch, as actions are often random.
    #[inline(always)]
    pub fn step(&mut self, rules: &Rules, action: u8) -> i32 {
        let (along, is_forward) = (select_unpredictable(action < 2, rules.padded()[1], 1), action % 2 == 1);
        let offset = select_unpredictable(is_forward, along, along.wrapping_neg());
        let passage = self.blocks[self.agent.wrapping_add(offset)];
        self.agent = self.agent.wrapping_add(offset.wrapping_mul(2 * usize::from(passage != WALL)));
        2 * i32::from(passage == FORWARD * u8::from(is_forward)) - i32::from(passage != WALL)
    }

    /// The first move that leads nearer to the end, or 0.
    #[inline(always)]
    pub fn best_action(&self, rules: &Rules) -> u8 {
        let (at, width) = (self.agent, rules.padded()[1]);
        let leads = |block: usize, nearer: u8| u32::from(self.blocks[block] == nearer);
        let moves = leads(at - width, 0)
            | leads(at + width, FORWARD) << 1
            | leads(at - 1, 0) << 2
            | leads(at + 1, FORWARD) << 3;
        (moves.trailing_zeros() % 4) as u8
    }

    #[inline(always)]
    pub fn observe(&self, rules: &Rules, view: &mut [u8]) {
        match (rules.view, rules.margin) {
            // With a constant side, the loops unroll.
            (View::Local, 1) => self.crop(rules, 1, view),
            (View::Local, 2) => self.crop(rules, 2, view),
            (View::Local, 3) => self.crop(rules, 3, view),
            (View::Local, 4) => self.crop(rules, 4, view),
            (View::Local, 5) => self.crop(rules, 5, view),
            (View::Local, radius) => self.crop(rules, radius, view),
            (View::Full, _) => {
                view.iter_mut().zip(&self.blocks).for_each(|(seen, block)| *seen = block & SEEN);
                view[self.agent] = AGENT;
            }
            (View::Pixels, _) => self.paint(rules, rules.scale, view),
        }
    }

    #[inline(always)]
    fn crop(&self, rules: &Rules, radius: usize, view: &mut [u8]) {
        let (side, width) = (2 * radius + 1, rules.padded()[1]);
        let (view, blocks) = (&mut view[..side * side], &self.blocks[self.agent - radius * (width + 1)..]);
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
            agent.into_iter().for_each(|x| band[x * scale..][..scale].fill(colour(&AGENT)));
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
