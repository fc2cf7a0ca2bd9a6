//! What some walls enclose: its floor, and the gaps by which that meets the outside.

use std::cmp::Reverse;

use super::{
    bitmap::{Bitmap, Piece, apart},
    measure::Widths,
};
use crate::read::raster::Area;

#[derive(Clone, Debug)]
pub(super) struct Enclosure {
    /// The walls and all between them.
    pub inside: Bitmap,
    /// The floor that is not near a wall, without the hollows on the outer side of the outer wall.
    pub core: Bitmap,
    /// The middle of each gap, in reading order.
    pub gaps: Vec<[usize; 2]>,
    /// The middle of each way in to another piece of the floor.
    pub leaks: Vec<[usize; 2]>,
    /// The length of wall along the main floor: the largest piece, and any that has the second gap.
    pub length: f32,
    /// That as a share of the length along all the floor.
    pub share: f32,
    /// The length along all the floor.
    pub total: f32,
    /// The length along the second largest piece.
    pub second: f32,
    pub pieces: usize,
    /// The ways in to any piece of the floor.
    pub mouths: usize,
    /// The share of the outline that they take.
    pub openness: f32,
}

impl Enclosure {
    pub fn new(inside: Bitmap, walls: &Bitmap, area: &Area, widths: Widths) -> Self {
        let deep = inside.shrunk((3 * widths.floor / 4).min(area.short() / 4));
        let mut pieces = inside.clone().without(&walls.grown(widths.crack())).pieces();
        pieces.retain(|piece| piece.touches(&deep));
        pieces.sort_by_key(|piece| Reverse(piece.outline));
        let (core, rim) = (inside.with_only(&pieces), inside.rim());
        let mouths_of = |pieces: &[Piece]| inside.with_only(pieces).and(&rim).strokes();
        let (all, mut main) = (mouths_of(&pieces), mouths_of(&pieces[..pieces.len().min(1)]));
        let outline = |pieces: &[Piece]| pieces.iter().map(|piece| piece.outline).sum::<usize>() as f32;
        let mut length = outline(&pieces[..pieces.len().min(1)]);
        let is_ample = area.short() > 4 * widths.pitch();
        if let ([own], [a, b]) = (&main[..], &all[..])
            && !(is_ample && apart(a.middle(), b.middle()) < 1.5 * widths.pitch() as f32)
        {
            // A maze that is blocked has a gap to each side of the block, unless a mark has split its door.
            let other = inside.with_only([if own.area == a.area { b } else { a }]);
            length += pieces.iter().find(|piece| piece.touches(&other)).map_or(0.0, |it| it.outline as f32);
            main.clone_from(&all);
        } else if all.len() < 2 && pieces.len() <= 3 {
            // Where there are no gaps to go by, the two sides of a block are the two largest pieces.
            length = outline(&pieces[..pieces.len().min(2)]);
            main.clone_from(&all);
        }
        let mut gaps = Vec::<[usize; 2]>::new();
        for gap in main.iter().map(Piece::middle) {
            // An arrow in a gap splits it in two, which meet just behind the arrow.
            let is_same = |&other: &[usize; 2]| {
                let Area { rows, cols } = Area::at(gap).with(&Area::at(other)).outset(widths.pitch());
                let near = core.window([rows.start as isize, cols.start as isize], rows.len(), cols.len());
                let has = |piece: &Piece, [y, x]: [usize; 2]| piece.has([y - rows.start, x - cols.start]);
                near.pieces().iter().any(|piece| has(piece, gap) && has(piece, other))
            };
            let mut close = gaps.iter().filter(|&&other| apart(other, gap) < 1.7 * widths.pitch() as f32);
            if !(is_ample && main.len() <= 6 && close.any(is_same)) {
                gaps.push(gap);
            }
        }
        gaps.sort_unstable();
        let open = |mouths: &[Piece]| mouths.iter().map(|mouth| mouth.count).sum::<usize>() as f32;
        let (total, doors) = (outline(&pieces).max(1.0), inside.with_only(&main));
        Self {
            length: length - open(&main),
            share: length / total,
            total,
            second: outline(pieces.get(1..2).unwrap_or_default()),
            leaks: all.iter().filter(|it| !it.is_in(&doors)).map(Piece::middle).collect(),
            pieces: pieces.len(),
            mouths: all.len() + gaps.len() - main.len(),
            openness: open(&all) / rim.count().max(1) as f32,
            inside,
            core,
            gaps,
        }
    }

    /// The walls filled in, if they are drawn as outlines: one floor runs from gap to gap along every
    /// inner line, and the rest is what lies behind the lines.
    pub fn solid_walls(&self, walls: &Bitmap, widths: Widths) -> Option<Bitmap> {
        let may_be_hollow = self.gaps.len() == 2 && self.pieces > 2 && (0.3..0.9).contains(&self.share);
        let pieces = (may_be_hollow && 2 * widths.wall <= widths.floor).then(|| self.core.pieces())?;
        let floor = walls.with_only(pieces.iter().max_by_key(|piece| piece.outline)).grown(widths.crack());
        let unmet = self.inside.shrunk(widths.wall + 2).and(walls).without(&floor.grown(widths.wall + 2));
        (self.gaps.iter().all(|&gap| floor.get(gap)) && 50 * unmet.count() < walls.count())
            .then(|| self.inside.clone().without(&floor))
    }

    pub fn is_flawless(&self) -> bool {
        self.is_sound() && self.gaps.len() == 2 && self.mouths == 2 && self.pieces == 1
    }

    /// Whether the floor hangs together, within an outer wall that has few gaps.
    pub fn is_sound(&self) -> bool {
        // Beside a long way from gap to gap, the other pieces are the insides of hollow walls.
        let is_through = self.gaps.len() == 2 && self.share > 0.3 && self.openness < 0.08;
        is_through || self.openness < 0.5 && self.gaps.len() <= 6 && self.share >= 0.8
    }
}

/// All that a square, which reaches `radius` from its middle, cannot get to from beyond the walls. It
/// also starts from any space that runs right round them, as that does within a frame.
pub(super) fn hull(walls: &Bitmap, area: &Area, radius: usize) -> Bitmap {
    let margin = radius.min(area.short().div_ceil(2)) + 1;
    let corner = [area.rows.start, area.cols.start].map(|at| at as isize - margin as isize);
    let framed = walls.window(corner, area.rows.len() + 2 * margin, area.cols.len() + 2 * margin);
    let spaces = framed.grown(margin - 1).inverse().pieces();
    let is_large =
        |it: &Piece| 2 * it.area.rows.len() > area.rows.len() && 2 * it.area.cols.len() > area.cols.len();
    let is_round = |space: &&Piece| {
        let is_held = |hole: &Piece| is_large(hole) && space.area.holds(&hole.area);
        is_large(space) && framed.with_only([*space]).inverse().strokes().iter().any(is_held)
    };
    let outside = framed.with_only(spaces.iter().take(1).chain(spaces.iter().skip(1).filter(is_round)));
    outside.grown(margin - 1).inverse().window(corner.map(|at| -at), walls.height, walls.width)
}

/// The pixels of `area`, in a bitmap the size of `like`.
pub(super) fn rectangle(like: &Bitmap, Area { rows, cols }: &Area) -> Bitmap {
    let corner = [rows.start, cols.start].map(|at| -(at as isize));
    Bitmap::new(rows.len(), cols.len()).inverse().window(corner, like.height, like.width)
}

/// Whether the outline of `inside` is a circle, seen from any angle.
pub(super) fn is_round(inside: &Bitmap, area: &Area) -> bool {
    let ([row, col], rim) = (area.middle(), inside.rim());
    let is_on_circle = |&[y, x]: &[usize; 2]| {
        let down = y.abs_diff(row) as f32 / area.rows.len() as f32;
        (0.44..0.55).contains(&down.hypot(x.abs_diff(col) as f32 / area.cols.len() as f32))
    };
    10 * rim.within(area.clone()).filter(is_on_circle).count() > 9 * rim.count()
}
