//! Whether parts from a file or a caller fit together as a maze.

use crate::{
    Cell, Crossing, DisjointSets, Error, MAX_KEYS, Opening, Parts, Result,
    shape::{Masked, Tiling, Topology, with_tiling},
};

impl Parts {
    pub(crate) fn check(&self) -> Result<()> {
        let require = |holds: bool, fault: &str| {
            if holds { Ok(()) } else { Err(Error::unreadable(format!("this is not a valid maze: {fault}"))) }
        };
        require(self.open.len() == self.grid.walls(), "the number of walls does not match the size")?;
        require(self.mask_fits(), "the mask is empty, or does not match the size")?;
        require(self.joins_fit(), "a maze with joined edges has no mask and no crossings")?;
        require(self.outline_fits(), "its outline does not suit its cells")?;
        require(self.opens_only_walls(), "a passage leads out of the maze")?;
        require(self.holds_marks_and_rooms(), "the start, the end or a room is outside it")?;
        require(self.other_ends_fit(), "its other starts or ends are out of order, or lack a first")?;
        require(self.picture_fits(), "its picture does not fit")?;
        require(self.openings_fit(), "an opening is not in the outer wall")?;
        require(self.locks.len() <= MAX_KEYS, "it has more than 99 locks")?;
        require(self.locks_fit(), "a key is outside it, or a door has no passage of its own")?;
        require(self.stairs_fit(), "stairs lead nowhere")?;
        require(self.crossings_fit(), "a tunnel does not pass under a cell")?;
        require(self.links_fit(), "it has too many cells for stairs or crossings")?;
        require(self.rim_fits(), "its rim does not fit")
    }

    fn mask_fits(&self) -> bool {
        self.inside
            .as_ref()
            .is_none_or(|inside| inside.len() == self.grid.floor_cells() && inside.count() > 0)
    }

    fn joins_fit(&self) -> bool {
        let Some(net) = self.grid.net() else { return true };
        self.inside == net.inside() && self.outline.is_none() && self.crossings.is_empty()
    }

    fn outline_fits(&self) -> bool {
        self.outline.as_ref().is_none_or(|mask| self.inside.is_some() && mask.has_outline_on(self.grid))
    }

    fn holds_marks_and_rooms(&self) -> bool {
        self.marks().iter().chain(&self.rooms).flatten().all(|&cell| self.contains(cell))
    }

    fn other_ends_fit(&self) -> bool {
        [self.start, self.end].into_iter().zip(&self.other_ends).all(|(end, others)| {
            others.is_sorted_by(|a, b| a < b)
                && others.iter().all(|&other| end.is_some_and(|end| end != other))
        })
    }

    fn picture_fits(&self) -> bool {
        self.picture.as_ref().is_none_or(|picture| picture.len() == self.grid.cells())
    }

    fn openings_fit(&self) -> bool {
        let openings = self.openings.as_deref().unwrap_or_default();
        openings.is_sorted_by(|a, b| a < b) && openings.iter().all(|&at| self.is_outer(at))
    }

    fn stairs_fit(&self) -> bool {
        let floor = self.grid.floor_cells();
        let leads_up = |&foot: &Cell| self.contains(foot) && foot as usize + floor < self.grid.cells();
        self.stairs.is_sorted_by(|a, b| a < b) && self.stairs.iter().all(leads_up)
    }

    fn crossings_fit(&self) -> bool {
        self.crossings.is_sorted_by(|a, b| a.cell < b.cell)
            && self.crossings.iter().all(|crossing| self.has_room_for(crossing))
    }

    fn links_fit(&self) -> bool {
        self.links().next().is_none() || self.grid.cells() <= DisjointSets::MAX_LEN
    }

    fn rim_fits(&self) -> bool {
        let (rows, cols) = (self.grid.rows() as usize, self.grid.cols() as usize);
        self.rim
            .iter()
            .zip([rows, cols, cols, rows])
            .all(|(cut, length)| cut.as_ref().is_none_or(|cut| cut.len() == length && self.is_flat_square()))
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
