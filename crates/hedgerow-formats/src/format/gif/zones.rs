//! Which pixels belong to each cell, and within it to each of its walls and corners. A frame takes
//! each such zone from the picture in which that wall is as it is now.

use std::collections::HashMap;

use hedgerow::{Cell, Edge, EdgeKind, Maze, Point, Shape};
use hedgerow_geometry::plane::{self, between, distance, dot, heading, minus, moved, right_of};

use crate::writing::Pixels;

/// What a pixel is to the side that is nearest to it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Zone {
    /// The floor, or the wall on that side.
    Floor,
    /// The post at which that side begins, which other walls share.
    Post,
    /// In a weave, where a corridor may lead out on that side.
    Corridor,
    /// In a weave, between corridors.
    Gap,
}

/// Pixels in a row, from the top left of their cell's box.
pub(super) struct Span {
    pub y: u16,
    pub cols: [u16; 2],
    pub side: u8,
    pub zone: Zone,
}

/// The zones of a cell, which all cells of the same form share.
pub(super) struct Stamp {
    pub size: [usize; 2],
    pub spans: Vec<Span>,
}

pub(super) struct Side {
    pub neighbour: Option<Cell>,
    /// What it is in the finished maze.
    pub kind: EdgeKind,
    /// The post at which it begins.
    pub post: u32,
}

#[derive(Default)]
pub(super) struct Zones {
    /// For each cell number, the top left of its box, its stamp, and its first side.
    places: Vec<([u32; 2], u32, u32)>,
    stamps: Vec<Stamp>,
    pub sides: Vec<Side>,
    /// The cells round each post, the last first: a cell, and the place of the entry before.
    round_posts: Vec<(Cell, u32)>,
    last_at_post: Vec<u32>,
}

/// Corners are rounded to this share of a pixel, so that neighbours agree on them and forms repeat.
const FINENESS: f64 = 8.0;

impl Zones {
    pub fn new(maze: &Maze, pixels: &Pixels) -> Self {
        let (mut zones, grid) = (Self::default(), maze.grid());
        let (mut forms, mut posts) = (HashMap::new(), HashMap::new());
        // The edge of a slanted wall is blurred.
        let blur = if grid.shape() == Shape::Square { 0.0 } else { 0.7 };
        let widths = [pixels.widths.wall / 2.0 * pixels.pitch + blur, pixels.widths.inset * pixels.pitch];
        for cell in 0..grid.cells() as Cell {
            let first_side = zones.sides.len() as u32;
            if !maze.parts().contains(cell) {
                zones.places.push(([0; 2], u32::MAX, first_side));
                continue;
            }
            let (mut outline, origin) = (maze.outline(cell), pixels.layout.origin(grid.split(cell).0));
            let fine = |at: Point| {
                moved(origin, at, 1.0).map(|part| (part * pixels.pitch * FINENESS + 0.501) as i32)
            };
            let mut corners = [[0; 2]; 8];
            for (corner, edge) in corners.iter_mut().zip(&outline) {
                *corner = fine(edge.from);
                let post = *posts.entry(*corner).or_insert(zones.last_at_post.len() as u32);
                zones.last_at_post.resize(posts.len(), u32::MAX);
                let before =
                    std::mem::replace(&mut zones.last_at_post[post as usize], zones.round_posts.len() as u32);
                zones.round_posts.push((cell, before));
                let is_joined = edge.across.is_some() && edge.kind == EdgeKind::Gap;
                let kind = if is_joined { EdgeKind::Passage } else { edge.kind };
                zones.sides.push(Side { neighbour: edge.beyond(), kind, post });
            }
            // An arc bulges past its ends.
            let (count, bulge) =
                (outline.len(), if grid.hub().is_some() { (0.2 * pixels.pitch) as i32 + 1 } else { 0 });
            let least =
                |axis: usize| corners[..count].iter().map(|at| at[axis] / FINENESS as i32).min().unwrap_or(0);
            let corner = [0, 1].map(|axis| (least(axis) - bulge).max(0));
            let within = |at: [i32; 2]| [0, 1].map(|axis| at[axis] - corner[axis] * FINENESS as i32);
            corners[..count].iter_mut().for_each(|at| *at = within(*at));
            let hub = grid.hub().map(|hub| within(fine(hub)));
            let stamp = *forms.entry((corners, hub)).or_insert_with(|| {
                let point = |at: [i32; 2]| at.map(|part| f64::from(part) / FINENESS);
                for (nth, edge) in outline.iter_mut().enumerate() {
                    (edge.from, edge.to) = (point(corners[nth]), point(corners[(nth + 1) % count]));
                    edge.radius *= pixels.pitch;
                }
                zones.stamps.push(Stamp::new(&outline, hub.map(point), widths, bulge as usize));
                zones.stamps.len() as u32 - 1
            });
            zones.places.push((corner.map(|part| part as u32), stamp, first_side));
        }
        zones
    }

    /// A cell's stamp and its top left, unless the cell is outside the mask.
    pub fn stamp(&self, cell: Cell) -> Option<(&Stamp, [usize; 2])> {
        let (corner, stamp, _) = self.places[cell as usize];
        Some((self.stamps.get(stamp as usize)?, corner.map(|part| part as usize)))
    }

    /// The places in `sides` of a cell's own, clockwise.
    pub fn sides_of(&self, cell: Cell) -> std::ops::Range<usize> {
        let first = |cell: usize| self.places.get(cell).map_or(self.sides.len(), |place| place.2 as usize);
        first(cell as usize)..first(cell as usize + 1)
    }

    pub fn post_count(&self) -> usize {
        self.last_at_post.len()
    }

    /// Each cell that has a corner at a post, with the place in `sides` of the side that begins there.
    pub fn round(&self, post: u32) -> impl Iterator<Item = (Cell, usize)> + '_ {
        let entry = |side: u32| {
            self.round_posts.get(side as usize).map(|&(cell, before)| (cell, side as usize, before))
        };
        let entries =
            std::iter::successors(entry(self.last_at_post[post as usize]), move |last| entry(last.2));
        entries.map(|(cell, side, _)| (cell, side))
    }
}

impl Stamp {
    /// All is in pixels. `half` is half a wall's width.
    fn new(outline: &[Edge], hub: Option<Point>, [half, inset]: [f64; 2], bulge: usize) -> Self {
        let size = [0, 1].map(|axis| {
            outline.iter().map(|edge| edge.from[axis].ceil() as usize).max().unwrap_or(0) + bulge
        });
        let (count, inner) = (outline.len(), plane::inset(outline, inset, hub));
        let ways: Vec<_> = outline.iter().map(|edge| heading(edge.from, edge.to)).collect();
        let zone_at = |at: Point| {
            let (mut depths, from_hub) = ([f64::MAX; 8], hub.map_or(0.0, |hub| distance(hub, at)));
            for (nth, edge) in outline.iter().enumerate() {
                depths[nth] = match edge.radius {
                    0.0 => dot(minus(at, edge.from), right_of(ways[nth])),
                    radius => radius - radius.signum() * from_hub,
                };
                if depths[nth] < 0.0 {
                    return None;
                }
            }
            // Two arcs of one ring are equally deep everywhere.
            let to_middle = |nth: usize| distance(at, between(outline[nth].from, outline[nth].to, 0.5));
            let is_nearer = |a: usize, b: usize| {
                if depths[a] == depths[b] { to_middle(a) < to_middle(b) } else { depths[a] < depths[b] }
            };
            let side = (1..count).fold(0, |best, nth| if is_nearer(nth, best) { nth } else { best });
            let next = (side + 1) % count;
            let is_post = |&nth: &usize| {
                depths[nth].max(depths[(nth + count - 1) % count]) < half
                    && distance(at, outline[nth].from) < 2.0 * half
            };
            let is_abreast = || {
                dot(minus(at, inner[side]), ways[side]) > 0.0 && dot(minus(at, inner[next]), ways[side]) < 0.0
            };
            Some(match [side, next].into_iter().find(|nth| inset == 0.0 && is_post(nth)) {
                Some(post) => (post, Zone::Post),
                None if depths[side] >= inset => (side, Zone::Floor),
                None => (side, if is_abreast() { Zone::Corridor } else { Zone::Gap }),
            })
        };
        let mut spans: Vec<Span> = Vec::new();
        for (y, x) in (0..size[1] as u16).flat_map(|y| (0..size[0] as u16).map(move |x| (y, x))) {
            // A little off the middle, no pixel lies on the line between two cells.
            let Some((side, zone)) = zone_at([f64::from(x) + 0.513, f64::from(y) + 0.507]) else { continue };
            match spans.last_mut() {
                Some(last) if (last.y, last.cols[1], last.side, last.zone) == (y, x, side as u8, zone) => {
                    last.cols[1] += 1
                }
                _ => spans.push(Span { y, cols: [x, x + 1], side: side as u8, zone }),
            }
        }
        let size = [spans.iter().map(|span| span.cols[1]).max(), spans.last().map(|span| span.y + 1)];
        Self { size: size.map(|side| side.unwrap_or(0).into()), spans }
    }
}
