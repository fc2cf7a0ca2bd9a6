//! A cell's edges, from which every drawing and mesh is made.

use arrayvec::ArrayVec;

use crate::{
    Cell, Crossing, Maze, Opening, Point,
    shape::{Masked, Side, Tiling, Topology, with_tiling},
};

/// A cell's edges, clockwise. Neighbours agree exactly on the points that they share.
pub type Outline = ArrayVec<Edge, 8>;

/// One edge of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// Where it begins.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// Zero if it is straight. Otherwise it is an arc about the centre of a circle maze: positive
    /// where it runs clockwise, on the cell's outer side, and negative on the inner side.
    pub radius: f64,
    /// The cell beyond it on this level, if there is one. On a join there is none: the net ends there.
    pub neighbour: Option<Cell>,
    /// On a join, the side that it meets. It is then a wall or a gap.
    pub across: Option<Opening>,
    /// What stands there.
    pub kind: EdgeKind,
    /// Its place among the cell's sides. On squares: 0 left, 1 top, 2 bottom, 3 right.
    pub side: usize,
}

impl Edge {
    /// The cell that it leads to or walls off, be that its neighbour or across a join.
    pub fn beyond(&self) -> Option<Cell> {
        self.neighbour.or(self.across.map(|met| met.cell))
    }
}

crate::choices! {
    /// What stands on an edge.
    pub enum EdgeKind for "kind" {
        /// A wall, between two cells or on the outside.
        Wall = "wall";
        /// A passage to the neighbour.
        Passage = "passage";
        /// The mouth of a tunnel that goes under the neighbour.
        Tunnel = "tunnel";
        /// The side of a crossing's upper way, with the neighbour's tunnel passing beneath.
        Bridge = "bridge";
        /// The way in to the start or out from the end, in the outer wall.
        Door = "door";
        /// Any other opening in the outer wall, such as where a passage leaves a window or crosses a join.
        Gap = "gap";
    }
}

impl Maze {
    /// The edges of a cell, within its level. O(1), or O(log n) with crossings.
    ///
    /// ```
    /// use hedgerow::EdgeKind::{Door, Passage, Wall};
    /// let maze = hedgerow::Recipe::new(1, 2).generate()?;
    /// let kinds: Vec<_> = maze.outline(0).iter().map(|edge| edge.kind).collect();
    /// assert_eq!(kinds, [Door, Passage, Wall, Wall]);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn outline(&self, cell: Cell) -> Outline {
        let parts = self.parts();
        let (level, on_floor) = parts.grid.split(cell);
        let (corners, sides, floor_walls) = with_tiling!(parts.grid, |tiling| {
            let masked = Masked { tiling, inside: parts.inside.as_ref() };
            (tiling.corners(on_floor), masked.sides(on_floor).collect::<ArrayVec<Side, 8>>(), tiling.walls())
        });
        let mut edges: Outline = (0..corners.len())
            .map(|nth| {
                let (corner, side) = (corners[nth], sides[corners[nth].side]);
                let across = parts.grid.across(Opening { cell, side: corner.side });
                let neighbour = (side.exists && across.is_none()).then(|| side.cell + (cell - on_floor));
                let kind = match neighbour {
                    None if across.is_some() && parts.open.get(side.wall) => EdgeKind::Gap,
                    None if self.leads_on(cell, corner.side) == Some(true) => EdgeKind::Gap,
                    None if self.is_opening(cell, corner.side) => EdgeKind::Gap,
                    None => EdgeKind::Wall,
                    Some(_) if parts.open.get(level as usize * floor_walls + side.wall) => EdgeKind::Passage,
                    Some(next) if self.has_tunnel(next, cell) => EdgeKind::Tunnel,
                    Some(next) if self.has_tunnel(cell, next) => EdgeKind::Bridge,
                    Some(_) => EdgeKind::Wall,
                };
                let to = corners[(nth + 1) % corners.len()].at;
                Edge {
                    from: corner.at,
                    to,
                    radius: corner.radius,
                    neighbour,
                    across,
                    kind,
                    side: corner.side,
                }
            })
            .collect();
        // The way in is the start's highest outer edge, and the way out the end's lowest.
        for (marked, downward) in [(parts.start, -1.0), (parts.end, 1.0)] {
            if marked == Some(cell) {
                let depth = |edge: &Edge| downward * (edge.from[1] + edge.to[1]);
                let doors = edges.iter_mut().filter(|edge| self.may_be_door(cell, edge));
                if let Some(door) = doors.max_by(|a, b| depth(a).total_cmp(&depth(b))) {
                    door.kind = EdgeKind::Door;
                }
            }
        }
        edges
    }

    /// The crossing on top of which `cell` lies. O(log n).
    pub fn crossing_at(&self, cell: Cell) -> Option<Crossing> {
        let crossings = &self.parts().crossings;
        crossings.binary_search_by_key(&cell, |crossing| crossing.cell).ok().map(|nth| crossings[nth])
    }

    fn may_be_door(&self, cell: Cell, edge: &Edge) -> bool {
        let faces_outside = || {
            with_tiling!(self.grid(), |tiling| {
                let filled = Masked { tiling, inside: self.silhouette() };
                filled.sides(self.grid().split(cell).1).nth(edge.side).is_some_and(|side| !side.exists)
            })
        };
        match self.parts().openings {
            Some(_) => self.is_opening(cell, edge.side),
            None => edge.neighbour.is_none() && self.leads_on(cell, edge.side).is_none() && faces_outside(),
        }
    }

    fn is_opening(&self, cell: Cell, side: usize) -> bool {
        let openings = self.parts().openings.as_deref().unwrap_or_default();
        openings.binary_search(&Opening { cell, side }).is_ok()
    }

    /// The doors of the start and the end.
    pub(crate) fn doors(&self) -> impl Iterator<Item = Opening> + '_ {
        self.start().into_iter().chain(self.end()).flat_map(|cell| {
            let doors = self.outline(cell).into_iter().filter(|edge| edge.kind == EdgeKind::Door);
            doors.map(move |edge| Opening { cell, side: edge.side })
        })
    }

    fn has_tunnel(&self, under: Cell, from: Cell) -> bool {
        self.crossing_at(under).is_some_and(|crossing| crossing.tunnel.contains(&from))
    }

    /// Where this side of the cell lies on a window's cut: whether a passage crosses it.
    fn leads_on(&self, cell: Cell, side: usize) -> Option<bool> {
        let cut = self.parts().rim.get(side)?.as_ref()?;
        let (at, grid) = (self.position(cell), self.grid());
        let on_side = [at.col == 0, at.row == 0, at.row + 1 == grid.rows(), at.col + 1 == grid.cols()][side];
        on_side.then(|| cut.get([at.row, at.col, at.col, at.row][side] as usize))
    }
}
