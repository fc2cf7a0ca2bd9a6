//! Whether parts from a file or a caller fit together as a maze.

use std::sync::Arc;

use crate::{
    Cell, Crossing, DisjointSets, Error, MAX_KEYS, Mask, Opening, Parts, Result,
    shape::{Masked, Tiling, Topology, with_tiling},
};

impl Parts {
    pub(crate) fn check(&self) -> Result<()> {
        let require = |holds: bool, fault: &str| {
            if holds { Ok(()) } else { Err(Error::unreadable(format!("this is not a valid maze: {fault}"))) }
        };
        let (grid, floor) = (self.grid, self.grid.floor_cells());
        require(self.open.len() == grid.walls(), "the number of walls does not match the size")?;
        let mask_fits = self.inside.as_ref().is_none_or(|inside| inside.len() == floor && inside.count() > 0);
        require(mask_fits, "the mask is empty, or does not match the size")?;
        let is_whole = grid.net().is_none_or(|net| {
            self.inside == net.inside() && self.outline.is_none() && self.crossings.is_empty()
        });
        require(is_whole, "a maze with joined edges has no mask and no crossings")?;
        let outline_fits = |mask: &Arc<Mask>| self.inside.is_some() && mask.has_outline_on(grid);
        require(self.outline.as_ref().is_none_or(outline_fits), "its outline does not suit its cells")?;
        require(self.opens_only_walls(), "a passage leads out of the maze")?;
        let marks = self.marks();
        let mut marked = marks.iter().chain(&self.rooms).flatten();
        require(marked.all(|&cell| self.contains(cell)), "the start, the end or a room is outside it")?;
        let mut others = [self.start, self.end].into_iter().zip(&self.other_ends);
        let are_others = |(end, others): (Option<Cell>, &Vec<Cell>)| {
            others.is_sorted_by(|a, b| a < b)
                && others.iter().all(|&other| end.is_some_and(|end| end != other))
        };
        require(others.all(are_others), "its other starts or ends are out of order, or lack a first")?;
        require(
            self.picture.as_ref().is_none_or(|picture| picture.len() == grid.cells()),
            "its picture does not fit",
        )?;
        let openings = self.openings.as_deref().unwrap_or_default();
        let openings_fit =
            openings.is_sorted_by(|a, b| a < b) && openings.iter().all(|&at| self.is_outer(at));
        require(openings_fit, "an opening is not in the outer wall")?;
        require(self.locks.len() <= MAX_KEYS, "it has more than 99 locks")?;
        require(self.locks_fit(), "a key is outside it, or a door has no passage of its own")?;
        let leads_up = |&foot: &Cell| self.contains(foot) && foot as usize + floor < grid.cells();
        require(
            self.stairs.is_sorted_by(|a, b| a < b) && self.stairs.iter().all(leads_up),
            "stairs lead nowhere",
        )?;
        let crossings_fit = self.crossings.is_sorted_by(|a, b| a.cell < b.cell)
            && self.crossings.iter().all(|crossing| self.has_room_for(crossing));
        require(crossings_fit, "a tunnel does not pass under a cell")?;
        let linkable = self.links().next().is_none() || grid.cells() <= DisjointSets::MAX_LEN;
        require(linkable, "it has too many cells for stairs or crossings")?;
        let lengths = [grid.rows(), grid.cols(), grid.cols(), grid.rows()];
        let mut cut =
            self.rim.iter().zip(lengths).filter_map(|(side, length)| Some((side.as_ref()?, length)));
        require(
            cut.all(|(side, length)| side.len() == length as usize && self.is_flat_square()),
            "its rim does not fit",
        )
    }

    fn opens_only_walls(&self) -> bool {
        if self.is_flat_square() {
            let cols = self.grid.cols() as usize;
            let is_open = |cell: usize| {
                let (left, above) = (cell.saturating_sub(1), cell.checked_sub(cols).unwrap_or(cell));
                [2 * cell, 2 * cell + 1, 2 * left, 2 * above + 1].iter().any(|&wall| self.open.get(wall))
            };
            return !self.grid.lattice().outer_walls().any(|wall| self.open.get(wall))
                && self.inside.as_ref().is_none_or(|inside| !inside.inverse().ones().any(is_open));
        }
        let inside = |cell: Cell| self.inside.as_ref().is_none_or(|inside| inside.get(cell as usize));
        with_tiling!(self.grid, |tiling| self.open.ones().all(|wall| {
            let wall = if wall < tiling.walls() { wall } else { wall % tiling.walls() };
            tiling.parted_by(wall).is_some_and(|[a, b]| inside(a) && inside(b))
        }))
    }

    fn is_outer(&self, Opening { cell, side }: Opening) -> bool {
        self.contains(cell)
            && with_tiling!(self.grid, |tiling| {
                let (cell, masked) =
                    (self.grid.split(cell).1, Masked { tiling, inside: self.inside.as_ref() });
                tiling.corners(cell).iter().any(|corner| corner.side == side)
                    && masked.sides(cell).nth(side).is_some_and(|side| !side.exists)
            })
    }

    fn has_room_for(&self, &Crossing { cell, tunnel: [a, b] }: &Crossing) -> bool {
        let is_closed = |end| self.grid.wall_between(cell, end).is_some_and(|wall| !self.open.get(wall));
        a != b && [cell, a, b].iter().all(|&cell| self.contains(cell)) && is_closed(a) && is_closed(b)
    }
}
