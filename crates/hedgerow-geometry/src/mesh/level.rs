//! One level as it is being raised: its heights, and the faces that belong to a single cell.

use hedgerow::{Cell, Edge, EdgeKind, Maze, Point};

use super::{
    dimple::Dimple,
    faces::{Corner, Faces, Material, at_height},
    stairs::Spiral,
};
use crate::plane::{heading, moved, right_of};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// Only what can be seen, and what stops a walker.
    Game,
    /// One closed surface.
    Print,
}

pub(super) struct Builder<'a> {
    pub maze: &'a Maze,
    pub faces: Faces<'a>,
    pub nth: u32,
    pub first_cell: Cell,
    pub top: f64,
    pub bottom: f64,
    pub has_underside: bool,
    purpose: Purpose,
    /// The heights of a bridge's underside and of its surface.
    deck: [f64; 2],
}

impl<'a> Builder<'a> {
    pub fn new(maze: &'a Maze, nth: u32, purpose: Purpose, mut faces: Faces<'a>) -> Self {
        let (size, is_print) = (faces.size, purpose == Purpose::Print);
        let deck = [size.rise() - size.scale * if is_print { 0.5 } else { 0.2 }, size.rise()];
        faces.elevation = f64::from(nth) * size.storey();
        faces.cuts = match (is_print, size.has_crossings) {
            (true, true) => vec![-deck[1], 0.0, deck[0], deck[1]],
            (true, false) => vec![0.0],
            (false, _) => Vec::new(),
        };
        Self {
            maze,
            faces,
            nth,
            first_cell: nth * maze.grid().floor_cells() as Cell,
            top: if nth + 1 < maze.grid().levels() { size.storey() - size.depth() } else { size.height },
            bottom: -size.depth(),
            has_underside: is_print || nth > 0,
            purpose,
            deck,
        }
    }

    /// All within a cell's walls: its floor, and any bridge or stairs.
    pub fn floor(&mut self, cell: Cell, rim: &[Point], hub: Option<Point>) {
        let (size, [soffit, deck]) = (self.faces.size, self.deck);
        let spiral = Spiral::in_cell(self.maze, cell, size);
        if let Some(spiral) = spiral.filter(|spiral| spiral.from_below) {
            spiral.floor_with_well(&mut self.faces, rim, self.bottom);
        } else if self.maze.crossing_at(cell).is_some() {
            self.ground(Material::Floor, &at_height(rim, -deck), hub);
            self.faces.polygon(Material::Floor, &at_height(rim, soffit), hub, false);
            self.surface(cell, rim, hub, [soffit, deck]);
        } else {
            self.surface(cell, rim, hub, [-size.base, 0.0]);
            self.underside(&at_height(rim, 0.0), hub);
        }
        if let Some(spiral) = spiral {
            spiral.build(&mut self.faces);
        }
    }

    /// The top of a slab, with the dimple of a start or an end.
    fn surface(&mut self, cell: Cell, rim: &[Point], hub: Option<Point>, slab: [f64; 2]) {
        match Dimple::in_cell(self.maze, cell, self.faces.size) {
            Some(dimple) => dimple.sink(rim, slab, &mut |corners, triangles| {
                self.faces.sheet(Material::Floor, corners, triangles.iter().copied(), true);
            }),
            None => self.faces.polygon(Material::Floor, &at_height(rim, slab[1]), hub, true),
        }
    }

    /// A face that is solid from the level's underside up.
    pub fn ground(&mut self, material: Material, corners: &[Corner], hub: Option<Point>) {
        self.faces.polygon(material, corners, hub, true);
        self.underside(corners, hub);
    }

    fn underside(&mut self, corners: &[Corner], hub: Option<Point>) {
        if self.has_underside {
            let under: Vec<_> = corners.iter().map(|corner| (corner.0, self.bottom)).collect();
            self.faces.polygon(Material::Floor, &under, hub, false);
        }
    }

    /// What one sees of an edge from within the cell.
    pub fn inner_face(&mut self, kind: EdgeKind, ends: [Point; 2], is_crossing: bool) {
        let (from, [soffit, deck]) = (|height| ends.map(|end| (end, height)), self.deck);
        if is_crossing && kind != EdgeKind::Bridge {
            self.faces.wall(from(-deck), soffit);
        }
        match kind {
            EdgeKind::Wall => self.faces.wall(from(if is_crossing { deck } else { 0.0 }), self.top),
            EdgeKind::Bridge => {
                self.faces.upright(Material::Floor, [(ends[1], soffit), (ends[0], soffit)], deck);
                if self.purpose == Purpose::Game {
                    self.parapet(ends);
                }
            }
            _ => {}
        }
    }

    fn parapet(&mut self, [from, to]: [Point; 2]) {
        let size = self.faces.size;
        let inward = |end| moved(end, right_of(heading(from, to)), 0.1 * size.scale / size.cell);
        let heights = [self.deck[1], self.top.min(self.deck[1] + 0.9 * size.scale)];
        self.faces.block(Material::Wall, &[from, to, inward(to), inward(from)], heights);
        self.faces.bar([inward(from), inward(to)], heights);
    }

    /// The heights of an edge's thickness, on the side of `cell` and beyond.
    pub fn strip_heights(&self, cell: Cell, edge: &Edge) -> [f64; 2] {
        let deck_of = |cell| if self.maze.crossing_at(cell).is_some() { self.deck[1] } else { 0.0 };
        match edge.kind {
            EdgeKind::Wall => [self.top; 2],
            EdgeKind::Tunnel => [0.0, -self.deck[1]],
            EdgeKind::Bridge => [-self.deck[1], 0.0],
            _ => [cell, edge.neighbour.unwrap_or(cell)].map(deck_of),
        }
    }

    /// The thickness of an edge from its near face to its far one: a wall's top, or a doorway's floor.
    pub fn strip(&mut self, cell: Cell, edge: &Edge, near: [Point; 2], far: [Point; 2]) {
        let ([inner, outer], is_open) = (self.strip_heights(cell, edge), edge.kind != EdgeKind::Wall);
        let material = if is_open { Material::Floor } else { Material::Wall };
        self.ground(material, &[(near[0], inner), (far[0], outer), (far[1], outer), (near[1], inner)], None);
        if edge.neighbour.is_none() {
            self.faces.upright(material, [(far[1], self.bottom), (far[0], self.bottom)], outer);
            if is_open && edge.across.is_none() {
                self.faces.bar(far, [outer, self.top]);
            }
        }
    }
}
