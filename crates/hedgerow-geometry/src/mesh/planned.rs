//! Raises a level of any shape from its plan: each face to its height, with upright faces between
//! those that differ. Faces meet edge to edge, as a print needs.

use hedgerow::{EdgeKind, Result};

use super::{
    faces::Material,
    floor_plan::{FloorPlan, Post, Side},
    level::Builder,
};
use crate::plane::is_open;

pub(super) fn raise(level: &mut Builder, plan: &FloorPlan) -> Result<()> {
    let stands = standing_posts(level, plan);
    for sides in plan.cells() {
        cell(level, plan, sides, &stands);
        level.faces.hand_over_if_full()?;
    }
    for (post, &stands) in plan.posts.iter().zip(&stands) {
        self::post(level, plan, post, stands);
        level.faces.hand_over_if_full()?;
    }
    Ok(())
}

/// A post with level passages all round it is left out, as in pictures, or rooms would be full of pillars.
fn standing_posts(&Builder { maze, first_cell, .. }: &Builder, plan: &FloorPlan) -> Vec<bool> {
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

fn cell(level: &mut Builder, plan: &FloorPlan, sides: &[Side], stands: &[bool]) {
    let (maze, cell) = (level.maze, level.first_cell + sides[0].cell);
    let is_crossing = maze.crossing_at(cell).is_some();
    let mut rim = Vec::with_capacity(sides.len());
    for (side, edge) in sides.iter().zip(&maze.outline(cell)) {
        let near = plan.along(side, side.near);
        rim.extend_from_slice(&near[1..]);
        near.windows(2).for_each(|ends| level.inner_face(edge.kind, [ends[0], ends[1]], is_crossing));
        if edge.neighbour.is_some_and(|neighbour| neighbour < cell) {
            continue;
        }
        for (near, far) in near.windows(2).zip(plan.along(side, side.far).windows(2)) {
            level.strip(cell, edge, [near[0], near[1]], [far[0], far[1]]);
        }
        let [inner, outer] = level.strip_heights(cell, edge);
        let jambs =
            [[(side.near[0], inner), (side.far[0], outer)], [(side.far[1], outer), (side.near[1], inner)]];
        for (jamb, post) in jambs.into_iter().zip(side.posts) {
            if is_open(edge) && stands[post as usize] {
                level.faces.wall(jamb, level.top);
            }
        }
    }
    let is_curved = sides.iter().any(|side| side.edge.radius != 0.0);
    level.floor(cell, &rim, is_curved.then(|| maze.grid().centre(cell)));
}

fn post(level: &mut Builder, plan: &FloorPlan, Post { centre, corners }: &Post, stands: bool) {
    let corners = &plan.post_corners[corners.clone()];
    let (material, height) = if stands { (Material::Wall, level.top) } else { (Material::Floor, 0.0) };
    let top: Vec<_> = corners.iter().map(|corner| (corner.0, height)).collect();
    level.ground(material, &top, Some(*centre).filter(|_| top.len() > 4));
    for (&(from, looks_out), &(to, _)) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        if looks_out {
            level.faces.upright(Material::Wall, [(to, level.bottom), (from, level.bottom)], level.top);
        }
    }
}
