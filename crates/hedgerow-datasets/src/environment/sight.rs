//! One maze as bytes, from which every view is a plain copy.

use hedgerow::{Block, BlockGrid, Cell, Doors, Maze, Result};

use super::setup::{Rules, View};
use crate::{
    board::Board,
    to_arrays::{colour, wall_flag},
};

const WALL: u8 = 1;
const END: u8 = 2;
const AGENT: u8 = 3;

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
    pub fn begin(
        &mut self,
        rules: &Rules,
        maze: &Maze,
        board: &Board,
        [start, end]: [Cell; 2],
    ) -> Result<()> {
        let ([height, width], cols) = (rules.padded(), maze.grid().cols());
        let corner = rules.margin * (width + 1);
        // The last eight bytes of a line may reach past the last line.
        self.blocks.resize(height * width + 8, WALL);
        if maze.parts().rooms.is_empty() && maze.parts().inside.is_none() {
            self.draw_plain(rules, board, corner + width + 1);
        } else {
            let (grid, mut line) = (BlockGrid::new(maze, &[], Doors::Closed)?, Vec::new());
            for (y, blocks) in self.blocks[corner..].chunks_mut(width).take(grid.height()).enumerate() {
                grid.line(y, &mut line);
                blocks.iter_mut().zip(&line).for_each(|(slot, &block)| *slot = wall_flag(block)[0] as u8);
            }
        }
        let at =
            |cell: Cell| corner + (2 * (cell / cols) as usize + 1) * width + 2 * (cell % cols) as usize + 1;
        (self.agent, self.blocks[at(end)]) = (at(start), END);
        Ok(())
    }

    /// Four cells at a time, several times as fast as a [`BlockGrid`] of a small maze. What a line writes
    /// past its end is wall, and the next line comes after it.
    fn draw_plain(&mut self, rules: &Rules, board: &Board, first: usize) {
        let ([rows, cols], width) = (rules.size.map(|side| side / 2), rules.padded()[1]);
        let (fours, last_cells) = (cols.div_ceil(4), (1 << ((cols - 1) % 4 + 1)) - 1);
        for row in 0..rows {
            for (line, words) in board.row(row).into_iter().enumerate() {
                let eights = self.blocks[first + (2 * row + line) * width..].as_chunks_mut::<8>().0;
                for (nth, eight) in eights[..fours].iter_mut().enumerate() {
                    let passages = SPREAD[(words[nth / 8] >> (nth % 8 * 4) & 15) as usize];
                    let cells = SPREAD[if nth + 1 == fours { last_cells } else { 15 }];
                    let open = if line == 0 { cells | passages << 8 } else { passages };
                    *eight = (open ^ u64::from_le_bytes([WALL; 8])).to_le_bytes();
                }
            }
        }
    }

    /// The blocks this far from the agent in the way of each [`Move`](crate::Move), which need not exist.
    #[inline(always)]
    pub fn beside(&self, rules: &Rules, far: usize) -> [usize; 4] {
        let (at, lines) = (self.agent, far * rules.padded()[1]);
        [at.wrapping_sub(lines), at + lines, at - far, at + far]
    }

    /// A bit for each move that is through a passage.
    #[inline(always)]
    pub fn exits(&self, rules: &Rules) -> u32 {
        let [up, down, left, right] = self.beside(rules, 1).map(|block| u32::from(self.blocks[block]));
        (up | down << 1 | left << 2 | right << 3) ^ 0b1111
    }

    #[inline(always)]
    pub fn observe(&self, rules: &Rules, view: &mut [u8]) {
        match (rules.view, rules.margin) {
            // With a constant side, each line is two moves in place of a call.
            (View::Local, 1) => self.crop(rules, 1, view),
            (View::Local, 2) => self.crop(rules, 2, view),
            (View::Local, 3) => self.crop(rules, 3, view),
            (View::Local, 4) => self.crop(rules, 4, view),
            (View::Local, 5) => self.crop(rules, 5, view),
            (View::Local, radius) => self.crop(rules, radius, view),
            (View::Full, _) => {
                view.copy_from_slice(&self.blocks[..view.len()]);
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
            view[y * side..][..side].copy_from_slice(&blocks[y * width..][..side]);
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
            let colour = |&block: &u8| colours[usize::from(block & 3)];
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
            let shown =
                |(x, &block)| [' ', '#', 'E', 'A'][usize::from(if agent == Some(x) { AGENT } else { block })];
            text.extend(blocks.iter().enumerate().map(shown).chain(['\n']));
        }
        text
    }
}
