//! Proposes which of the strokes of one ink make the maze, and tests each proposal as a maze.

use std::cmp::Reverse;

use super::{
    bitmap::{Bitmap, Piece},
    enclosure::{Enclosure, hull, is_round, rectangle},
    ink::Ink,
    likeness::Likeness,
    measure::Widths,
};
use crate::read::{
    lattice::Lattice,
    raster::{Area, Raster},
};

/// So many of the longest strokes are each tried as a part of the maze.
const SEEDS: usize = 6;

/// One way to see a maze in a picture.
#[derive(Clone, Debug)]
pub(super) struct Region {
    pub ink: Ink,
    pub walls: Bitmap,
    /// The least rectangle that holds the walls.
    pub area: Area,
    pub widths: Widths,
    pub enclosure: Enclosure,
    pub likeness: Likeness,
    /// The letters, dots and arrows of the walls' colour that stand in the corridors.
    pub signs: Vec<Piece>,
    /// How many strokes the walls are. Each flaw in a reading breaks off one more.
    pub strokes: usize,
    /// Whether a rectangle stands in for an outer wall.
    pub is_boxed: bool,
    /// The length of wall that it accounts for, less for each way in which it is unlike a maze.
    pub score: f32,
}

/// The strokes of an ink, sorted by what they are at the scale of one of them.
struct Strokes<'a> {
    ink: Ink,
    widths: Widths,
    lines: Vec<&'a Piece>,
    signs: Vec<&'a Piece>,
    /// The pixels of `lines`.
    walls: Bitmap,
    /// Whether they lie on a lattice, so that each is a whole wall and no outline of one.
    is_exact: bool,
}

pub(super) fn proposals(ink: Ink, pixels: &Bitmap) -> Vec<Region> {
    let mut all = pixels.strokes();
    all.sort_by_key(|stroke| Reverse(stroke.outline));
    let (mut regions, mut tried) = (Vec::<Region>::new(), Vec::<(&Piece, Bitmap)>::new());
    for seed in all.iter().take_while(|seed| 12 * seed.outline >= all[0].outline).take(1000) {
        let is_dwarfed = |other: &Region| {
            other.is_flawless() && other.enclosure.length > 6.0 * seed.outline as f32 && !other.has_margin()
        };
        if tried.len() == SEEDS || regions.iter().any(is_dwarfed) {
            break;
        }
        if tried.iter().any(|(other, group)| seed.is_in(group) && !is_about(other, seed)) {
            continue;
        }
        // Lettering may stand close to a maze, so short strokes join it only if it has holes without them.
        let strokes = Strokes::new(ink, pixels, &all, seed);
        let (long, step) = (seed.area.long() / 3, strokes.widths.floor * 7 / 10 + 1);
        let mut group = strokes.group(seed, long, step);
        let mut region = strokes.enclosed_by(&group);
        let wider = strokes.group(seed, 0, step);
        if wider != group
            && let Some(other) = strokes.enclosed_by(&wider)
        {
            let is_better = |own: &Region| match own.enclosure.is_sound() && own.enclosure.gaps.len() <= 2 {
                true => other.fills_out(own),
                false => other.score > own.score,
            };
            if region.as_ref().is_none_or(is_better) {
                (region, group) = (Some(other), wider);
            }
        }
        // Where walls are outlines, their insides pass for the corridors, and the corridors are far wider.
        if tried.len() < 2 && !region.as_ref().is_some_and(Region::is_flawless) {
            let widest = strokes.group(seed, long, 3 * step);
            if widest.count() > group.count() {
                regions.extend(strokes.enclosed_by(&widest).filter(Region::is_flawless));
            }
        }
        let is_long = |it: &Region| it.is_flawless() && it.enclosure.length > 40.0 * it.widths.pitch() as f32;
        if tried.is_empty() && !region.as_ref().is_some_and(is_long) {
            regions.extend(strokes.boxed());
        }
        regions.extend(region);
        tried.push((seed, group));
    }
    regions
}

/// Whether one stroke may go right round another.
fn is_about(outer: &Piece, inner: &Piece) -> bool {
    outer.area.inset(1).holds(&inner.area) && outer.area != inner.area
}

/// The maze that `pixels` draw, if its walls are at exactly even steps with a clear cell between each two.
pub(super) fn exact(ink: Ink, pixels: &Bitmap) -> Option<Region> {
    let all = pixels.strokes();
    let area = bounds(&all)?;
    // A lone post looks like a sign, until the other walls show where the posts are.
    let is_dot = |it: &&Piece| {
        it.area.long() <= it.area.short() + 1 && it.fill() > 0.4 && area.inset(1).holds(&it.area)
    };
    let (mut signs, mut lines): (Vec<_>, Vec<_>) = all.iter().partition(is_dot);
    let lattice = Lattice::exact(&pixels.with_only(lines.iter().copied()).to_raster(), &area, None)?;
    let is_framed =
        [&lattice.down, &lattice.across].iter().all(|axis| axis.0[0] >= 0 && !axis.0.contains(&isize::MAX));
    let wall = is_framed.then(|| lattice.down.0[0] as usize + 1 - area.rows.start)?;
    let widths = Widths {
        wall,
        floor: lattice.pitch[0].min(lattice.pitch[1]).checked_sub(wall).filter(|&floor| floor > 0)?,
    };
    let is_on_post = |Area { rows, cols }: &Area| {
        (rows.start - area.rows.start) % lattice.pitch[0] + (cols.start - area.cols.start) % lattice.pitch[1]
            == 0
    };
    lines.extend(signs.extract_if(.., |it| is_on_post(&it.area)));
    let walls = pixels.with_only(lines.iter().copied());
    let [rows, cols] =
        [&lattice.down, &lattice.across].map(|axis| axis.0.iter().skip(1).step_by(2).map(|&at| at as usize));
    let is_clear = rows.into_iter().all(|y| cols.clone().all(|x| !walls.get([y, x])));
    // A lattice far finer than the corridors fits the ends of lines, not the cells.
    let are_signs = signs.len() <= 2 && signs.iter().all(|sign| 6 * sign.area.long() <= 5 * widths.floor);
    if !is_clear || !are_signs || 3 * widths.pitch() < Widths::finest(&walls).pitch() {
        return None;
    }
    let strokes = Strokes { ink, widths, lines, signs, walls, is_exact: true };
    let closed = strokes.enclosed_by(&strokes.walls).filter(|region| region.enclosure.is_sound());
    closed.or_else(|| strokes.boxed())
}

pub(super) fn bounds<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Option<Area> {
    pieces.into_iter().map(|piece| piece.area.clone()).reduce(|a, b| a.with(&b))
}

impl<'a> Strokes<'a> {
    fn new(ink: Ink, pixels: &Bitmap, all: &'a [Piece], seed: &Piece) -> Self {
        let wall = Widths::of(&pixels.with_only([seed]), &seed.area).wall;
        let slack = if seed.area.short() <= 2 * wall { seed.area.long() } else { 0 };
        let is_speck = |stroke: &Piece, wall: usize| 3 * stroke.area.long() < 2 * wall;
        // Lettering would spoil the measure, but scattered blocks are all that there is to go by.
        let near = || {
            all.iter().filter(|it| {
                it.area.meets(&seed.area, slack) && !is_about(it, seed) && !is_speck(it, wall.min(6))
            })
        };
        let is_long = |stroke: &&Piece| 3 * stroke.area.long() >= seed.area.long();
        let outline = |only_long: bool| {
            near().filter(|it| !only_long || is_long(it)).map(|it| it.outline).sum::<usize>()
        };
        let only_long = 5 * outline(true) >= 3 * outline(false);
        let measured = || near().filter(|it| !only_long || is_long(it));
        let area = bounds(measured().filter(|it| it.outline <= seed.outline || slack > 0))
            .unwrap_or(seed.area.clone());
        let widths @ Widths { wall, floor } = Widths::of(&pixels.with_only(measured()), &area);

        let is_stout = |it: &Piece| 2 * it.area.short() > 3 * wall + 2;
        let is_sign = |it: &&Piece| {
            let (short, long) = (it.area.short(), it.area.long());
            let is_crowded = || pixels.within(it.area.outset((floor / 3).min(wall))).count() > it.count;
            let is_blob = long <= floor + wall && short > 3 * wall && it.fill() > 0.33;
            // A piece that has broken off a wall is neither solid, as a dot is, nor winding, as a letter is.
            let is_shaped = it.fill() > 0.36 || 5 * it.outline > 12 * (short + long);
            is_blob || is_shaped && 3 * short > long && long < floor && (is_stout(it) || is_crowded())
        };
        let (mut signs, mut lines): (Vec<_>, Vec<_>) = all.iter().partition(is_sign);
        let is_within = |sign: &&&Piece| area.holds(&sign.area);
        if signs.iter().filter(is_within).count() > 4 {
            // So many slight ones are the dashes of a broken wall.
            lines.extend(signs.extract_if(.., |sign| !is_stout(sign)));
        }
        lines.retain(|line| !is_speck(line, wall));
        Self { ink, widths, walls: pixels.with_only(lines.iter().copied()), lines, signs, is_exact: false }
    }

    /// The lines of at least some length that lead to `seed` across spaces of at most twice `reach`.
    fn group(&self, seed: &Piece, least: usize, reach: usize) -> Bitmap {
        let (floor, pitch) = (self.widths.floor, self.widths.pitch());
        let is_line = |Piece { area, .. }: &Piece| {
            area.long() >= least.max(2 * floor / 3).max((2 * area.short()).min(2 * pitch))
        };
        let parts = self.lines.iter().copied().filter(|it| is_line(it) && !is_about(it, seed));
        let (parts, own) = (self.walls.with_only(parts.chain([seed])), self.walls.with_only([seed]));
        let blobs = parts.grown(reach).pieces();
        own.with_only(blobs.iter().find(|it| it.area.holds(&seed.area) && it.touches(&own))).and(&parts)
    }

    /// The maze whose outer wall is in `group`, closed as tightly as its gaps allow.
    fn enclosed_by(&self, group: &Bitmap) -> Option<Region> {
        let area = bounds(self.lines.iter().copied().filter(|line| line.is_in(group)))?;
        let close = |outer: &Bitmap, walls: &Bitmap, quarters: usize| {
            let inside = hull(outer, &area, (quarters * self.widths.floor).div_ceil(4));
            // An arrow that stands free in a gap is no wall. It fits a corridor, or sticks out of the maze.
            let beyond = inside.grown(self.widths.floor / 3).inverse();
            let is_arrow = |it: &&Piece| {
                it.area.short() > 3 * self.widths.wall
                    && it.area.long() < 3 * self.widths.pitch()
                    && it.touches(&beyond)
                    && (it.area.short() <= self.widths.floor || !area.outset(1).holds(&it.area))
            };
            let arrows = walls.with_only(self.lines.iter().copied().filter(is_arrow));
            self.region(inside, &walls.clone().without(&arrows), area.clone(), false)
        };
        let (mut best, mut quarters) = (close(group, &self.walls, 3), 3);
        for wider in [6, 14] {
            let is_settled = best.enclosure.is_sound() && best.enclosure.gaps.len() <= 2;
            if is_settled && best.enclosure.gaps.len() == 2 && (wider > 6 || best.likeness.length > 2000.0) {
                break;
            }
            let other = close(group, &self.walls, wider);
            let is_whole = !is_settled && other.enclosure.gaps.len() == 2 && other.score > best.score;
            // A door that is wider than the corridors lets the outside in, and may then seem to be two.
            if other.fills_out(&best) || is_whole || other.score > 1.3 * best.score {
                (best, quarters) = (other, wider);
            }
        }
        let (gaps, is_round) = (best.enclosure.gaps.len(), is_round(&best.enclosure.inside, &area));
        let may_be_stopped = 3 * self.widths.wall <= self.widths.floor || gaps < 2 && !is_round;
        let stoppers = may_be_stopped.then(|| self.stoppers(group, &best.enclosure.inside, &area));
        let opened = stoppers.filter(|stoppers| stoppers.count() > 0).map(|stoppers| {
            close(&group.clone().without(&stoppers), &self.walls.clone().without(&stoppers), quarters)
        });
        let is_better = |it: &Region| {
            let has_doors =
                it.enclosure.gaps.len() == 2 || it.enclosure.gaps.len() == 1 && is_round && gaps == 0;
            has_doors && it.score > 0.9 * best.score
        };
        opened.filter(is_better).or(Some(best))
    }

    /// What may close a gap without being a wall: across a thick wall a thin line, such as the edge of a
    /// screenshot or the axis of a plot; and in a thin wall an arrow or clip art, whether filled or outlined.
    fn stoppers(&self, group: &Bitmap, inside: &Bitmap, area: &Area) -> Bitmap {
        let (Widths { wall, floor }, pitch) = (self.widths, self.widths.pitch());
        if 3 * wall > floor {
            let thin = group.clone().without(&group.opened(wall / 5));
            return thin.without(&inside.opened(pitch).shrunk(wall / 2));
        }
        let body = inside.opened((area.short() / 5).clamp(pitch, 2 * pitch));
        let (beyond, pockets) = (body.grown(floor / 3).inverse(), group.inverse().pieces());
        let filled = group
            .with_only(pockets.iter().filter(|it| it.area.long() < 4 * pitch && it.touches(&beyond)))
            .or(group);
        let blobs = filled.shrunk(wall + 1).pieces();
        let is_arrow = |it: &&Piece| (floor / 3..5 * pitch).contains(&it.area.long()) && it.touches(&beyond);
        // Its points are cut off too, but not the walls that it leans on.
        let arrows = group.with_only(blobs.iter().filter(is_arrow)).grown(wall + 1);
        arrows.grown(wall + 1).without(&body).or(&arrows).and(group)
    }

    /// The maze that has no outer wall, and ends where the picture or the ink does.
    fn boxed(&self) -> Option<Region> {
        let (area, whole) = (bounds(self.lines.iter().copied())?, self.walls.whole());
        // With a margin on every side, a path could go round the outside.
        let is_tight = area.outset(self.widths.pitch()).holds(&whole)
            && !whole.inset(self.widths.floor / 2 + 1).holds(&area);
        let mut region = self.region(
            rectangle(&self.walls, if is_tight { &whole } else { &area }),
            &self.walls,
            area,
            true,
        );
        region.score *= if is_tight { 0.95 } else { 0.6 };
        Some(region)
    }

    fn region(&self, inside: Bitmap, walls: &Bitmap, area: Area, is_boxed: bool) -> Region {
        let is_inside = |stroke: &&&Piece| stroke.touches(&inside);
        let signs = self.signs.iter().filter(is_inside).map(|&sign| sign.clone()).collect();
        let (lines, mut walls) =
            (self.lines.iter().filter(is_inside).copied().collect::<Vec<_>>(), inside.clone().and(walls));
        let (ink, mut widths) = (self.ink, self.widths);
        let mut enclosure = Enclosure::new(inside, &walls, &area, widths);
        if !self.is_exact
            && let Some(solid) = enclosure.solid_walls(&walls, widths)
        {
            (widths, walls) = (Widths::of(&solid, &area), solid);
            enclosure = Enclosure::new(enclosure.inside, &walls, &area, widths);
        }
        let (strokes, likeness) = (lines.len(), Likeness::of(&walls, &lines, &area, widths, &enclosure));
        let Enclosure { length, share, mouths, openness, .. } = enclosure;
        let enclosed = match mouths {
            // A white page, with the outer wall of a dark maze taken for a corridor.
            0 if ink.is_light && widths.wall > 2 * widths.floor => 0.002,
            0 if ink.is_light && likeness.is_framed && 2 * widths.wall > widths.floor => 0.02,
            0 if widths.wall > 2 * widths.floor => 0.3,
            0 => 0.8,
            1 => 0.9,
            more => (1.0 - 0.08 * (more - 2) as f32).max(0.5),
        };
        let soundness = match (enclosure.is_sound(), is_boxed) {
            (true, false) if enclosure.is_flawless() => 1.3,
            (true, _) => 1.0,
            (false, true) => 0.8,
            (false, false) => 0.5,
        };
        // Walls are more often dark than light, and no thicker than the corridors are wide.
        let is_thick = 2 * widths.wall > 3 * widths.floor;
        let custom = if ink.is_light { 0.85 } else { 1.0 } * if is_thick { 0.8 } else { 1.0 };
        let score =
            length * share * enclosed * (1.0 - openness / 2.0) * soundness * likeness.weight() * custom;
        let region =
            Region { ink, walls, area, widths, enclosure, likeness, signs, strokes, is_boxed, score };
        Region { score: if region.is_bare() { 0.3 * score } else { score }, ..region }
    }
}

impl Region {
    /// Where a path may go: the corridors, and any cracks in the walls between them.
    pub fn floor(&self) -> Bitmap {
        let Self { enclosure, widths, walls, .. } = self;
        let reach = if widths.crack() == 0 { 0 } else { widths.crack() + widths.wall / 2 + 1 };
        enclosure.core.grown(reach).and(&enclosure.inside).without(walls)
    }

    /// A lattice much finer than the corridors fits the ends of lines, not the cells.
    pub fn exact_lattice(&self, raster: &Raster) -> Option<Lattice> {
        Lattice::exact(raster, &self.area, None)
            .filter(|lattice| 3 * lattice.pitch[0].min(lattice.pitch[1]) >= self.widths.pitch())
    }

    /// Whether it has more of the maze than `part` has, and no more flaws.
    fn fills_out(&self, part: &Self) -> bool {
        let (own, its) = (&self.enclosure, &part.enclosure);
        let is_as_sound =
            own.is_sound() && (1..=its.mouths).contains(&own.mouths) && own.pieces <= its.pieces;
        is_as_sound
            && part.area.outset(4 * part.widths.pitch() / 3).holds(&self.area)
            && own.total > its.total + self.widths.pitch() as f32
    }

    /// Whether it is the same maze as `torn`, with walls that the other has lost in glare or shadow. A lost
    /// wall passes for a gap, and takes cells away or breaks the walls into more strokes.
    pub fn mends(&self, torn: &Self) -> bool {
        let ([own, its], slack) = ([self, torn].map(|it| &it.enclosure), self.widths.wall + 2);
        let sides = |Area { rows, cols }: &Area| [rows.start, rows.end, cols.start, cols.end];
        // A frame has no side in common with its maze.
        let shared = (0..4).filter(|&nth| sides(&self.area)[nth].abs_diff(sides(&torn.area)[nth]) <= slack);
        let is_same = self.ink.is_light == torn.ink.is_light
            && (0.9..1.6).contains(&(own.total / its.total))
            && self.area.outset(2).holds(&torn.area)
            && shared.count() >= 2;
        let has_more =
            own.total > its.total + 3.0 * self.widths.pitch() as f32 || self.strokes + 2 < torn.strokes;
        is_same && has_more && self.is_sound() && own.pieces <= its.pieces && own.mouths < its.mouths
    }

    /// Whether it fills the picture and is open in many places, as what lies within a maze with no outer wall is.
    fn is_bare(&self) -> bool {
        !self.is_boxed
            && self.enclosure.mouths > 4
            && self.area.outset(self.widths.pitch()).holds(&self.walls.whole())
    }

    /// Whether so much of its outer wall is missing that the gaps are no doors.
    pub fn is_torn(&self) -> bool {
        self.enclosure.openness > 0.2 && self.area.short() > 4 * self.widths.pitch()
    }

    fn has_margin(&self) -> bool {
        self.enclosure.core.shrunk(2 * self.widths.floor).count() > 0
    }

    pub fn is_sound(&self) -> bool {
        self.enclosure.is_sound() && self.likeness.is_even()
    }

    pub fn is_flawless(&self) -> bool {
        !self.is_boxed && self.enclosure.is_flawless()
    }

    /// How many pixels of its floor are outside `area`, and too far from a wall to be in a corridor.
    fn margin_round(&self, area: &Area, widths: Widths) -> usize {
        self.enclosure.core.shrunk(widths.floor).without(&rectangle(&self.walls, area)).count()
    }

    /// Whether it is only the frame, page or margin round `inner`, which is a maze by itself.
    pub fn surrounds(&self, inner: &Self) -> bool {
        let (own, its) = (&self.enclosure, &inner.enclosure);
        let (length, has_margin) = (its.total, || self.margin_round(&inner.area, inner.widths) > 0);
        // The outermost ring of a round maze stands free too, but hugs the rest and has a gap.
        let is_ring =
            |most_gaps| !self.is_boxed && (1..=most_gaps).contains(&own.gaps.len()) && !has_margin();
        // What leaks in several places and reaches the outer wall, or in very many, was only read badly.
        let is_part = self.is_boxed && inner.is_bare()
            || !self.is_boxed && (its.mouths > 8 || its.mouths > 2 && !self.area.inset(1).holds(&inner.area));
        if inner.is_boxed
            || !inner.likeness.is_even()
            || 2 * self.widths.wall < self.widths.floor && inner.widths.wall > inner.widths.floor
        {
            false
        } else if self.ink.is_light == inner.ink.is_light {
            let is_within = self.area.outset(1).holds(&inner.area)
                && (self.is_boxed || !inner.area.outset(inner.widths.wall).holds(&self.area));
            let is_large = its.share >= 0.8 && length > 40.0 * inner.widths.pitch() as f32;
            // A part of the maze may show alone: in a worse light, or round walls that stand free.
            let is_branch = self.is_flawless()
                && length < 0.9 * own.length
                && !self.area.inset(self.widths.floor / 2).holds(&inner.area);
            let is_walled = !is_part && its.is_sound() && (its.gaps.len() <= 2 || its.openness < 0.12);
            is_within
                && is_walled
                && !is_branch
                && (length >= own.length * if self.is_boxed && !has_margin() { 0.6 } else { 0.25 }
                    || is_large && has_margin())
                && !is_ring(if inner.is_flawless() { 1 } else { 2 })
        } else if 2.0 * length < own.length || !self.area.meets(&inner.area, 0) {
            false
        } else if 2 * inner.widths.wall <= inner.widths.floor && self.widths.wall > self.widths.floor {
            // The lines of a drawing, taken for floor.
            its.openness < 0.1 && !self.is_flawless()
                || own.gaps.is_empty() && its.openness < if its.mouths <= 2 { 0.3 } else { 0.15 }
        } else {
            // The floor of a maze, taken for wall, encloses each branch of its walls but for one gap.
            let is_maze =
                its.is_sound() && (its.gaps.len() != 1 || 2 * inner.widths.wall <= inner.widths.floor);
            is_maze && !is_part && self.area.holds(&inner.area) && self.area != inner.area && !is_ring(2)
        }
    }
}
