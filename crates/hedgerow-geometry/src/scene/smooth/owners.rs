//! Gives each face to a cell of the maze, and finds the walls.
//!
//! A wall stands wherever two owners meet that have no passage. So the drawing has the maze's passages
//! and no others, whatever the outline is.

use hedgerow::{Cell, DisjointSets, Maze, Point};

use super::Face;
use crate::plane::{between, distance};

/// A part of a cell's side with a face on either hand.
pub(super) struct Seam {
    pub ends: [Point; 2],
    /// What each end touches: a corner of cells, or a loop of the outline.
    pub posts: [Post; 2],
    pub faces: [usize; 2],
}

pub(super) type Post = [u64; 2];

/// `doors` has the middle of each door's edge.
pub(super) fn walls(
    faces: &mut [Face],
    seams: &[Seam],
    maze: &Maze,
    doors: &[(Cell, Point)],
) -> Vec<[Point; 2]> {
    let is_join = share_out(faces, seams, doors);
    let is_open = |a, b| a == b || maze.parts().is_open_between(a, b);
    let (mut standing, mut spare) = (Vec::new(), Vec::new());
    for (seam, _) in seams.iter().zip(is_join).filter(|(_, is_join)| !is_join) {
        let [a, b] = seam.faces.map(|face| &faces[face]);
        match a.owner.zip(b.owner) {
            Some((first, second)) if !is_open(first, second) => standing.push(seam),
            Some(_) if !(a.is_main && b.is_main) => spare.push(seam),
            _ => {}
        }
    }
    let ties = ties(&standing, spare);
    standing.into_iter().chain(ties).map(|seam| seam.ends).collect()
}

/// Kruskal's algorithm again: each spare face joins the neighbour with which it shares the most wall.
/// It says which seams were so opened.
fn share_out(faces: &mut [Face], seams: &[Seam], doors: &[(Cell, Point)]) -> Vec<bool> {
    let weight = |(nth, Seam { ends: [from, to], faces: pair, .. }): (usize, &Seam)| {
        // What lies beyond a door belongs to it.
        let is_door = |&(cell, at): &(Cell, Point)| {
            pair.iter().any(|&face| faces[face].owner == Some(cell))
                && distance(at, between(*from, *to, 0.5)) < 0.4
        };
        (((distance(*from, *to) + 2.0 * f64::from(doors.iter().any(is_door))) * 1e4).round() as u32, nth)
    };
    let has_spare = |(_, seam): &(usize, &Seam)| !seam.faces.iter().all(|&face| faces[face].is_main);
    let mut order: Vec<_> = seams.iter().enumerate().filter(has_spare).map(weight).collect();
    order.sort_unstable();
    let (mut sets, mut is_join) = (DisjointSets::new(faces.len()), vec![false; seams.len()]);
    for &(_, nth) in order.iter().rev() {
        let pair @ [a, b] = seams[nth].faces;
        let owners = pair.map(|face| faces[sets.find(face)].owner);
        if owners.contains(&None) {
            is_join[nth] = sets.union(a, b);
            faces[sets.find(a)].owner = owners[0].or(owners[1]);
        }
    }
    for face in 0..faces.len() {
        faces[face].owner = faces[sets.find(face)].owner;
    }
    is_join
}

/// The `spare` seams that must stand too, or a wall would be an island with a second way round it.
fn ties<'a>(standing: &[&Seam], mut spare: Vec<&'a Seam>) -> Vec<&'a Seam> {
    let mut posts: Vec<Post> = standing.iter().chain(&spare).flat_map(|seam| seam.posts).collect();
    posts.sort_unstable();
    posts.dedup();
    let numbers = |seam: &Seam| seam.posts.map(|post| posts.partition_point(|&other| other < post));
    let mut sets = DisjointSets::new(posts.len());
    let mut meeting: Vec<u32> = posts.iter().map(|post| u32::from(post[0] == u64::MAX)).collect();
    let mut stand = |seam: &Seam, must: bool| {
        let ends @ [a, b] = numbers(seam);
        let stands = sets.union(a, b) || must;
        ends.into_iter().for_each(|end| meeting[end] += u32::from(stands));
        stands
    };
    standing.iter().for_each(|seam| _ = stand(seam, true));
    spare.sort_by(|a, b| distance(a.ends[0], a.ends[1]).total_cmp(&distance(b.ends[0], b.ends[1])));
    spare.retain(|seam| stand(seam, false));
    // One with a loose end ties nothing.
    loop {
        let count = spare.len();
        spare.retain(|seam| {
            let is_loose = numbers(seam).iter().any(|&end| meeting[end] == 1);
            numbers(seam).into_iter().for_each(|end| meeting[end] -= u32::from(is_loose));
            !is_loose
        });
        if spare.len() == count {
            return spare;
        }
    }
}

pub(super) fn corner_post(at: Point) -> Post {
    at.map(f64::to_bits)
}

/// Of the loop that begins at this place.
pub(super) fn loop_post(start: f64) -> Post {
    [u64::MAX, start.to_bits()]
}
