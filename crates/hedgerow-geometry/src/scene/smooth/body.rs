//! The region that a smooth maze fills: its picture, widened wherever a corridor would be pinched.

use std::{collections::BTreeMap, f64::consts::TAU};

use hedgerow::{Cell, Edge, EdgeKind, Grid, Maze, Point};
use i_overlay::{
    core::{fill_rule::FillRule, overlay_rule::OverlayRule},
    float::single::SingleFloatOverlay,
};

use super::shore::{Shore, cell_reach};
use crate::plane::{
    area, between, clearance, cross, crossing, distance, distance_to, dot, heading, middle, minus, moved,
    right_of, sides, turned,
};

/// The lengths, in cells, that decide the region.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// From the picture out to the region's edge.
    pub border: f64,
    /// How deep within the picture the middle of a corridor must lie.
    pub depth: f64,
    /// How far that middle may move from the middle of its cell.
    pub shift: f64,
    /// From the middle of a bridge between two pieces of the picture to the region's edge.
    pub bridge: f64,
    /// The width of the cell for which the shift is reckoned.
    pub width: f64,
}

impl Allowance {
    /// The shift within a cell or a doorway that may be narrower than usual.
    fn shift_within(self, width: f64) -> f64 {
        (self.shift + (width - self.width) / 2.0).min(self.shift).max(0.0)
    }
}

/// Where the middle of each corridor runs, in the cells beside the outline.
#[derive(Default)]
pub(in crate::scene) struct Middles {
    /// With the depth of each within the picture.
    pub centres: BTreeMap<Cell, (Point, f64)>,
    /// By the two cells, in rising order.
    pub doorways: BTreeMap<[Cell; 2], Point>,
}

/// Polygons whose union is the region.
pub(super) struct Body {
    pub middles: Middles,
    pub pieces: Vec<Vec<Point>>,
}

/// What a cell's centre sees of the picture.
struct Surroundings {
    centre: Point,
    is_inside: bool,
    lines: Vec<[Point; 2]>,
}

impl Surroundings {
    /// Negative outside the picture.
    fn depth(&self, point: Point) -> f64 {
        let crossed =
            self.lines.iter().filter(|&&line| crossing(line, [self.centre, point]).is_some()).count();
        let far = self.lines.iter().map(|&line| distance_to(line, point)).fold(f64::MAX, f64::min);
        if self.is_inside == (crossed % 2 == 0) { far } else { -far.min(1.0) }
    }

    /// The first of `places` that is deep enough, or else the deepest.
    fn deepest(&self, places: impl Iterator<Item = Point>, enough: f64) -> (Point, f64) {
        let mut best = (self.centre, f64::MIN);
        for place in places {
            let depth = self.depth(place);
            if depth >= enough {
                return (place, depth);
            } else if depth > best.1 + 1e-3 {
                best = (place, depth);
            }
        }
        best
    }
}

impl Body {
    pub fn new(maze: &Maze, level: u32, picture: &[Vec<Point>], allow: Allowance) -> Self {
        let (grid, shore) = (maze.grid(), Shore::new(picture));
        let pieces = picture.iter().map(|corners| widened(corners, allow.border)).collect();
        let (mut body, mut beside) = (Self { middles: Middles::default(), pieces }, BTreeMap::new());
        let reach = cell_reach(grid) + 0.2;
        // Straight moves come first, since they keep a path straight.
        let ways =
            [0.0, 2.0, 4.0, 6.0, 1.0, 3.0, 5.0, 7.0].map(|eighths| turned([1.0, 0.0], eighths * TAU / 8.0));
        for cell in super::cells_of(maze, level) {
            let centre = grid.centre(cell);
            let lines: Vec<_> = shore.near(centre, reach).map(|nth| shore.lines[nth]).collect();
            let seen = Surroundings { centre, is_inside: shore.encloses(centre), lines };
            let own = seen.depth(centre);
            if own >= reach {
                continue;
            }
            let is_bridge = own < -allow.shift.max(0.1);
            let halves =
                maze.outline(cell).into_iter().map(|edge| distance(centre, middle(&edge, grid.hub())));
            let shift = allow.shift_within(2.0 * halves.fold(f64::MAX, f64::min));
            let moves = [0.0, 0.5, 1.0].into_iter().flat_map(|share| {
                ways.iter()
                    .take(if share == 0.0 { 1 } else { 8 })
                    .map(move |&way| moved(centre, way, share * shift))
            });
            let place = if is_bridge { (centre, own) } else { seen.deepest(moves, 1.4 * allow.depth) };
            body.middles.centres.insert(cell, place);
            beside.insert(cell, (seen, is_bridge));
        }
        for (&cell, (seen, is_bridge)) in &beside {
            let (centre, depth) = body.middles.centres[&cell];
            let radius = if *is_bridge { allow.bridge } else { allow.depth + allow.border };
            let mut is_kept = depth >= allow.depth;
            for edge in maze.outline(cell).iter().filter(|edge| edge.kind != EdgeKind::Wall) {
                let Some(next) = edge.neighbour else { continue };
                let far = body.middles.centres.get(&next).map_or_else(|| grid.centre(next), |place| place.0);
                let doorway =
                    *body.middles.doorways.entry([cell.min(next), cell.max(next)]).or_insert_with(|| {
                        let is_bridge = *is_bridge || beside.get(&next).is_some_and(|next| next.1);
                        doorway(
                            seen,
                            edge,
                            [centre, far],
                            grid,
                            if is_bridge { 0.0 } else { allow.shift_within(distance(edge.from, edge.to)) },
                            allow.depth,
                        )
                    });
                // Most lines are plainly too far away, which is quicker to see.
                let may_pinch = |line| {
                    distance_to(line, between(centre, doorway, 0.5))
                        < allow.depth + distance(centre, doorway) / 2.0
                };
                if depth < allow.depth
                    || seen
                        .lines
                        .iter()
                        .any(|&line| may_pinch(line) && clearance(line, [centre, doorway]) < allow.depth)
                {
                    body.pieces.push(capsule([centre, doorway], radius));
                    is_kept = true;
                }
            }
            if !is_kept {
                body.pieces.push(capsule([centre; 2], radius));
            }
        }
        body
    }

    /// The loops round the pieces, less `cuts`.
    pub fn shore(&self, cuts: &Vec<Vec<Point>>) -> Shore {
        let shapes = self.pieces.overlay(cuts, OverlayRule::Difference, FillRule::Positive);
        // No corner may lie exactly on a cell's side, where it would be neither in the cell nor out.
        let nudged =
            |corners: Vec<Point>| corners.into_iter().map(|[x, y]| [x + 3.1415e-5, y + 1.2345e-5]).collect();
        let loops = shapes.into_iter().flatten().filter(|corners| area(corners).abs() > 0.08).map(nudged);
        Shore::new(&loops.collect::<Vec<_>>())
    }
}

/// A circle has no cells in the corners of its square.
pub(super) fn within_rim(picture: Vec<Vec<Point>>, grid: Grid) -> Vec<Vec<Point>> {
    let Some(hub) = grid.hub() else { return picture };
    let count = (24.0 * hub[0].sqrt()) as u32;
    let corner = |nth| moved(hub, turned([1.0, 0.0], TAU * f64::from(nth) / f64::from(count)), hub[0]);
    let rim: Vec<Vec<Point>> = vec![(0..count).map(corner).collect()];
    picture.overlay(&rim, OverlayRule::Intersect, FillRule::Positive).concat()
}

/// Where the line between two centres passes an edge, or as near to that as has room.
fn doorway(
    seen: &Surroundings,
    edge: &Edge,
    centres: [Point; 2],
    grid: Grid,
    shift: f64,
    enough: f64,
) -> Point {
    let (usual, along) = (middle(edge, grid.hub()), heading(edge.from, edge.to));
    let straight = crossing(centres, [edge.from, edge.to]).filter(|_| grid.hub().is_none());
    let straight = straight.map_or(0.0, |[_, share]| (share - 0.5) * distance(edge.from, edge.to));
    let slides = [straight.max(-shift).min(shift), 0.0, 0.5 * shift, -0.5 * shift, shift, -shift];
    seen.deepest(slides.into_iter().map(|by| moved(usual, along, by)), 1.1 * enough).0
}

/// A loop moved outward. Where that folds it over, the fold winds so that the union drops it.
fn widened(corners: &[Point], by: f64) -> Vec<Point> {
    let outward: Vec<_> = sides(corners).map(|[from, to]| right_of(heading(to, from))).collect();
    let mut wide = Vec::with_capacity(corners.len());
    for (nth, &corner) in corners.iter().enumerate() {
        let (before, after) = (outward[nth.checked_sub(1).unwrap_or(corners.len() - 1)], outward[nth]);
        if dot(before, after) > 0.8 {
            wide.push(moved(corner, moved(before, after, 1.0), by / (1.0 + dot(before, after))));
        } else {
            let tip = heading(minus([0.0; 2], before), after);
            let between = if cross(before, after) > 0.0 { moved(corner, tip, by) } else { corner };
            wide.extend([moved(corner, before, by), between, moved(corner, after, by)]);
        }
    }
    wide
}

/// All within `radius` of a line.
pub(super) fn capsule([from, to]: [Point; 2], radius: f64) -> Vec<Point> {
    let along = if distance(from, to) < 1e-6 { [1.0, 0.0] } else { heading(from, to) };
    let corner = |nth: u8| {
        let (end, twelfths) = (between(to, from, f64::from(nth / 7)), f64::from(nth - nth / 7) - 3.0);
        moved(end, turned(along, twelfths * TAU / 12.0), radius)
    };
    (0..14).map(corner).collect()
}
