//! A second look at an answer, which does not rely on the outer wall as it was read. Clip art on that wall
//! passes for a gap and lets the outside in, and a mark or a door that is then outside is overlooked.

use super::{
    Picture,
    bitmap::{Bitmap, Piece, apart},
    enclosure::{Enclosure, hull, is_round},
    ink::ALIKE,
    region::Region,
};

/// More dots than this are things to collect, or a dotted path.
const MOST_DOTS: usize = 3;
/// In pixels. Compression leaves smaller spots of colour beside the walls.
const LEAST_DOT: usize = 6;

impl Picture {
    /// A dot, a gap or a round maze's centre that is as likely an end as one of those that were taken.
    pub(super) fn rival(&self, ends: [[usize; 2]; 2]) -> Option<[usize; 2]> {
        let Region { walls, widths, area, .. } = &self.region;
        let art = self.art_on_walls();
        let is_on_art =
            |&[y, x]: &[usize; 2]| art.iter().any(|it| it.area.outset(widths.floor).contains(y, x));
        if self.marks.iter().all(|mark| matches!(&mark.places[..], [at] if !is_on_art(at))) {
            return None;
        }
        let (dots, pitch) = (self.dots(), widths.pitch() as f32);
        let dotted = ends.iter().filter(|&&end| dots.iter().any(|&dot| apart(dot, end) < pitch)).count();
        let has_twin = dotted == 1 && dots.len() == 2;
        if dotted == 2 || art.is_empty() && !has_twin {
            return None;
        }
        let mended = walls.with_only(art.iter().copied()).grown(widths.wall + 2).or(walls);
        let near = hull(&mended, area, area.long()).grown(widths.floor / 2);
        let mut places = Vec::from_iter(dots.into_iter().filter(|&dot| near.get(dot)));
        if places.len() > MOST_DOTS {
            places.clear();
        }
        if !art.is_empty() {
            let Enclosure { gaps, leaks, inside, core, mouths, .. } =
                Enclosure::new(hull(&mended, area, 3 * widths.floor / 2), &mended, area, *widths);
            places.extend((mouths == 1 && is_round(&inside, area)).then(|| area.middle()));
            // A way in to floor that meets the art is a door. Any other is a notch in the outline.
            let (rooms, beside) = (core.pieces(), walls.with_only(art).grown(widths.floor));
            let is_door = |&gap: &[usize; 2]| rooms.iter().any(|room| room.has(gap) && room.touches(&beside));
            places.extend(gaps.into_iter().chain(leaks).filter(is_door));
        }
        places.into_iter().find(|&place| ends.iter().all(|&end| apart(place, end) > 1.5 * pitch))
    }

    /// The clip art that has opened the outer wall, if a frame was taken for that wall and the path goes
    /// round the outside.
    pub(super) fn breach(&self, path: &[[usize; 2]]) -> Option<&Piece> {
        let (Region { walls, widths, area, .. }, art) = (&self.region, *self.art_on_walls().first()?);
        // Its two sides are all its outline: no wall branches off it.
        let is_frame = |it: &Piece| it.area == *area && 2 * it.outline < 9 * (area.short() + area.long());
        let frame = walls.strokes().into_iter().find(is_frame)?;
        let maze = hull(&walls.clone().without(&walls.with_only([&frame])), area, area.long());
        let near = maze.grown(widths.floor / 4);
        (3 * path.iter().filter(|&&at| !near.get(at)).count() > path.len()).then_some(art)
    }

    /// The drawings that are too large for a corridor and touch a wall. A slender one is a part of a path.
    fn art_on_walls(&self) -> Vec<&Piece> {
        let Region { walls, widths, .. } = &self.region;
        let is_art = |it: &&Piece| 5 * it.area.long() > 4 * widths.floor && it.fill() > 0.4;
        let drawings = self.drawings.iter().filter(|it| it.is_motley || it.may_hide);
        let mut art = Vec::from_iter(drawings.map(|it| &it.patch).filter(is_art));
        if !art.is_empty() {
            let beside = walls.grown(3 + widths.floor / 12);
            art.retain(|it| it.touches(&beside));
        }
        art
    }

    /// The middles of the small, solid patches of paint in the maze's rectangle.
    fn dots(&self) -> Vec<[usize; 2]> {
        let (Region { ink, walls, widths, area, .. }, canvas) = (&self.region, &self.canvas);
        let is_vivid = canvas.table(|colour| ink.place(colour).1 > 0.7 * ALIKE);
        if !canvas.used.iter().any(|&bin| is_vivid(bin)) {
            return Vec::new();
        }
        let mut dots = Bitmap::from_values(canvas.width, &canvas.bins, is_vivid).opened(1).pieces();
        dots.retain(|it| {
            let (short, long) = (it.area.short(), it.area.long());
            let stands_free = || long < 2 * widths.floor && walls.within(it.area.clone()).next().is_none();
            area.outset(widths.floor / 2).holds(&it.area)
                && long >= LEAST_DOT.max(widths.floor / 5)
                && 3 * short > 2 * long
                && it.fill() > 0.6
                && (5 * long < 4 * widths.floor || stands_free())
        });
        let most = dots.iter().map(|dot| dot.count).max().unwrap_or(0);
        dots.iter().filter(|dot| 3 * dot.count > most).map(Piece::middle).collect()
    }
}
