//! Raises the plan of one level: each face to its height, with upright faces between those that differ.

use hedgerow::{Cell, EdgeKind, Maze, Point, Result};

use super::{
    Barrier, Dimensions, Level,
    faces::{Corner, Faces, Material, at_height},
    floor_plan::{FloorPlan, Post, Side},
    stairs::Spiral,
};
use crate::plane::{heading, is_open, moved, right_of};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// Only what can be seen, and what stops a walker.
    Game,
    /// One closed surface.
    Print,
}

struct Builder<'a> {
    maze: &'a Maze,
    plan: &'a FloorPlan,
    faces: Faces<'a>,
    purpose: Purpose,
    first_cell: Cell,
    top: f64,
    /// The heights of a bridge's underside and of its surface.
    deck: [f64; 2],
    bottom: f64,
    has_underside: bool,
    /// Whether each post stands.
    stands: Vec<bool>,
}

/// `after_part` may take the triangles so far, each time that a cell or a post is done.
pub(super) fn build(
    maze: &Maze,
    plan: &FloorPlan,
    nth: u32,
    size: Dimensions,
    purpose: Purpose,
    barriers: Option<&mut Vec<Barrier>>,
    after_part: &mut dyn FnMut(&mut Level) -> Result<()>,
) -> Result<Level> {
    let (rise, is_print) = (size.rise(), purpose == Purpose::Print);
    let deck = [rise - size.scale * if is_print { 0.5 } else { 0.2 }, rise];
    let cuts = match (is_print, size.has_crossings) {
        (true, true) => vec![-rise, 0.0, deck[0], deck[1]],
        (true, false) => vec![0.0],
        (false, _) => Vec::new(),
    };
    let elevation = f64::from(nth) * size.storey();
    let first_cell = nth * maze.grid().floor_cells() as Cell;
    let mut builder = Builder {
        maze,
        plan,
        faces: Faces { level: Level::default(), size, elevation, cuts, barriers },
        purpose,
        first_cell,
        top: if nth + 1 < maze.grid().levels() { size.storey() - size.depth() } else { size.height },
        deck,
        bottom: -size.depth(),
        has_underside: is_print || nth > 0,
        stands: standing_posts(maze, plan, first_cell),
    };
    for sides in plan.cells() {
        builder.cell(sides);
        after_part(&mut builder.faces.level)?;
    }
    for nth in 0..plan.posts.len() {
        builder.post(nth);
        after_part(&mut builder.faces.level)?;
    }
    Ok(builder.faces.level)
}

/// A post with level passages all round it is left out, as in pictures, or rooms would be full of pillars.
fn standing_posts(maze: &Maze, plan: &FloorPlan, first_cell: Cell) -> Vec<bool> {
    let mut stands = vec![false; plan.posts.len()];
    for sides in plan.cells() {
        let cell = first_cell + sides[0].cell;
        for (side, edge) in sides.iter().zip(maze.outline(cell)) {
            if edge.kind != EdgeKind::Passage || maze.crossing_at(cell).is_some() {
                side.posts.iter().for_each(|&post| stands[post as usize] = true);
            }
        }
    }
    stands
}

impl Builder<'_> {
    fn cell(&mut self, sides: &[Side]) {
        let cell = self.first_cell + sides[0].cell;
        let is_crossing = self.maze.crossing_at(cell).is_some();
        let mut rim = Vec::with_capacity(sides.len());
        for (side, &edge) in sides.iter().zip(&self.maze.outline(cell)) {
            let side = Side { edge, cell, ..*side };
            let near = self.plan.along(&side, side.near);
            rim.extend_from_slice(&near[1..]);
            near.windows(2).for_each(|ends| self.inner_face(edge.kind, [ends[0], ends[1]], is_crossing));
            if edge.neighbour.is_none_or(|neighbour| neighbour > cell) {
                self.strip(&side, &near);
            }
        }
        let is_curved = sides.iter().any(|side| side.edge.radius != 0.0);
        let hub = is_curved.then(|| self.maze.grid().centre(cell));
        let spiral = Spiral::in_cell(self.maze, cell, self.faces.size);
        match spiral.filter(|spiral| spiral.from_below) {
            Some(spiral) => spiral.floor_with_well(&mut self.faces, &rim, self.bottom),
            None => self.ground(
                Material::Floor,
                &at_height(&rim, if is_crossing { -self.deck[1] } else { 0.0 }),
                hub,
            ),
        }
        if is_crossing {
            self.faces.polygon(Material::Floor, &at_height(&rim, self.deck[0]), hub, false);
            self.faces.polygon(Material::Floor, &at_height(&rim, self.deck[1]), hub, true);
        }
        if let Some(spiral) = spiral {
            spiral.build(&mut self.faces);
        }
    }

    /// A face that is solid from the level's underside up.
    fn ground(&mut self, material: Material, corners: &[Corner], hub: Option<Point>) {
        self.faces.polygon(material, corners, hub, true);
        if self.has_underside {
            let under: Vec<_> = corners.iter().map(|corner| (corner.0, self.bottom)).collect();
            self.faces.polygon(Material::Floor, &under, hub, false);
        }
    }

    /// What one sees of an edge from within the cell.
    fn inner_face(&mut self, kind: EdgeKind, ends: [Point; 2], is_crossing: bool) {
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

    /// The thickness of an edge: the top of a wall, or a doorway's floor between its two jambs.
    fn strip(&mut self, side: &Side, near: &[Point]) {
        let (edge, far) = (side.edge, self.plan.along(side, side.far));
        let deck_of = |cell| if self.maze.crossing_at(cell).is_some() { self.deck[1] } else { 0.0 };
        let [inner, outer] = match edge.kind {
            EdgeKind::Wall => [self.top; 2],
            EdgeKind::Tunnel => [0.0, -self.deck[1]],
            EdgeKind::Bridge => [-self.deck[1], 0.0],
            _ => [side.cell, edge.neighbour.unwrap_or(side.cell)].map(deck_of),
        };
        let material = if is_open(&edge) { Material::Floor } else { Material::Wall };
        for (near, far) in near.windows(2).zip(far.windows(2)) {
            self.ground(
                material,
                &[(near[0], inner), (far[0], outer), (far[1], outer), (near[1], inner)],
                None,
            );
            if edge.neighbour.is_none() {
                self.faces.upright(material, [(far[1], self.bottom), (far[0], self.bottom)], outer);
                if is_open(&edge) {
                    self.faces.bar([far[0], far[1]], [outer, self.top]);
                }
            }
        }
        let jambs =
            [[(side.near[0], inner), (side.far[0], outer)], [(side.far[1], outer), (side.near[1], inner)]];
        for (jamb, post) in jambs.into_iter().zip(side.posts) {
            if is_open(&edge) && self.stands[post as usize] {
                self.faces.wall(jamb, self.top);
            }
        }
    }

    fn post(&mut self, nth: usize) {
        let Post { centre, corners } = &self.plan.posts[nth];
        let corners = &self.plan.post_corners[corners.clone()];
        let (material, height) =
            if self.stands[nth] { (Material::Wall, self.top) } else { (Material::Floor, 0.0) };
        let top: Vec<_> = corners.iter().map(|corner| (corner.0, height)).collect();
        self.ground(material, &top, Some(*centre).filter(|_| top.len() > 4));
        for (&(from, looks_out), &(to, _)) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if looks_out {
                self.faces.upright(Material::Wall, [(to, self.bottom), (from, self.bottom)], self.top);
            }
        }
    }
}
