//! A net as blocks, each wall or floor. Cell (row, col) is block [2·col + 1, 2·row + 1], with its edges and
//! its posts round it.

use hedgerow::{Bits, Edge, Maze, Opening, Point};

use crate::plane::{between, is_open, leads_on};

pub(super) struct Blocks {
    walls: Bits,
    width: usize,
}

impl Blocks {
    pub fn of(maze: &Maze) -> Self {
        let [width, height] = [maze.grid().cols(), maze.grid().rows()].map(|cells| 2 * cells as usize + 1);
        let mut blocks = Self { walls: Bits::new(width * height), width };
        // A post with passages all round it is left out, as on a flat maze.
        for edge in maze.cells().flat_map(|cell| maze.outline(cell)).filter(|edge| !leads_on(edge)) {
            let middle = (!is_open(&edge)).then(|| between(edge.from, edge.to, 0.5));
            [edge.from, edge.to].into_iter().chain(middle).for_each(|at| blocks.raise(at));
        }
        let edge = |Opening { cell, side }| maze.outline(cell).into_iter().find(|edge| edge.side == side);
        let ends = |[a, b]: [Edge; 2]| [[a.from, b.to], [a.to, b.from]];
        let joins = maze.grid().joins().into_iter().filter_map(|[a, b]| Some([edge(a)?, edge(b)?]));
        let twins: Vec<_> = joins.flat_map(ends).collect();
        // A cube's corner lies at up to three places of its net.
        for pair in twins.iter().chain(&twins) {
            if pair.iter().any(|&post| blocks.walls.get(blocks.place(post))) {
                pair.iter().for_each(|&post| blocks.raise(post));
            }
        }
        blocks
    }

    pub fn is_wall(&self, [x, y]: [u32; 2]) -> bool {
        self.walls.get(y as usize * self.width + x as usize)
    }

    fn place(&self, [x, y]: Point) -> usize {
        (2.0 * y) as usize * self.width + (2.0 * x) as usize
    }

    fn raise(&mut self, at: Point) {
        self.walls.set(self.place(at));
    }
}
