//! What stands between the best reading of a picture and an answer.

use super::{
    Picture,
    bitmap::{Bitmap, Piece, apart},
    canvas::{BINS, Canvas, bin_of, distance},
    choice::may_cross,
    enclosure::rectangle,
    ink::ALIKE,
    likeness::Likeness,
    measure::sample_lines,
    region::{Region, bounds},
};
use crate::{Error, Result, read::raster::Area};

/// In cells' sides: with less wall than the first, almost any drawing passes for a maze, and with less
/// than the second, many do.
pub(super) const SLIGHT: f32 = 30.0;
const AMPLE: f32 = 120.0;

impl Picture {
    /// An error unless the picture is clearly of a maze, or the user has said enough to go by.
    pub(super) fn check_is_maze(&self, has_given_ends: bool) -> Result<()> {
        let Region { likeness, enclosure, ink, .. } = &self.region;
        let is_plausible = self.is_even() || !ink.is_light && enclosure.is_sound();
        if self.is_told || has_given_ends && is_plausible || self.is_clearly_maze() {
            return Ok(());
        }
        let is_drawn_neatly = likeness.regularity > 0.7 && likeness.cohesion > 0.8 && likeness.length > AMPLE;
        Err(if is_drawn_neatly && enclosure.pieces >= 8 {
            may_cross(enclosure.pieces)
        } else {
            too_few_corridors()
        })
    }

    fn is_even(&self) -> bool {
        self.region.likeness.is_even() && self.region.enclosure.share > 0.3
    }

    /// The less there is of it, the more exactly it must be drawn.
    fn is_clearly_maze(&self) -> bool {
        let Region { likeness, enclosure, ink, walls, widths, strokes, area, is_boxed, .. } = &self.region;
        let Likeness { length, regularity, cohesion, .. } = *likeness;
        let is_marked = self.marks.iter().all(|mark| mark.places.len() == 1);
        // Any two lines make a corridor, and a patch of a white page makes thick, light walls.
        let is_corridor = area.short() < 2 * widths.pitch() || length < 10.0;
        let is_patch = ink.is_light
            && (2 * widths.wall > widths.floor && length < AMPLE || widths.wall > 4 * widths.floor);
        let is_sketch = self.is_alone && !is_boxed && !ink.is_light && 5 * widths.wall < widths.floor;
        if !is_marked && (is_corridor && !is_sketch || is_patch && !self.is_alone) {
            return false;
        }
        // Anything passes for neat in a blurred thumbnail, or in the grain of a photograph.
        let is_legible = self.is_flat || widths.pitch() * self.scale >= 8;
        let is_neat = self.is_even() && is_legible && regularity > 0.58;
        let is_long =
            length > AMPLE.max(4.0 * *strokes as f32) && regularity > if cohesion > 0.8 { 0.4 } else { 0.55 };
        let least = if self.region.is_flawless() { SLIGHT / 2.0 } else { 2.0 * SLIGHT };
        let is_whole = length > least && enclosure.pieces == 1 && *strokes <= 4;
        // Oblong cells, as in a plot whose axes differ in scale, make half of the corridors seem wide.
        let is_stretched = likeness.evenness > 0.5 && likeness.density > 0.6 && regularity > 0.7;
        let has_purpose = is_marked || self.region.is_flawless() && length > AMPLE;
        let is_grid = || {
            let has_cells = |maze: hedgerow::Maze| maze.cell_count() > 2 || enclosure.is_flawless();
            (length > 12.0 || enclosure.pieces == 1)
                && self.marked_maze(None).is_ok_and(|read| has_cells(read.maze))
        };
        self.is_even()
            && (is_long && (is_legible || enclosure.is_sound()) || is_whole && is_legible && has_purpose)
            || is_stretched && is_legible && is_long && is_marked && enclosure.pieces <= 2
            || is_neat
                && length > SLIGHT.max(*strokes as f32)
                && enclosure.is_sound()
                && enclosure.pieces <= 2
            || is_neat && widths.pitch() > 2 && (self.is_flat || !is_boxed) && is_grid()
            || self.is_flat && self.as_blocks(&walls.to_raster()).is_some() && is_grid()
    }

    /// An error if an end that was found may be none.
    pub(super) fn check_ends(
        &self,
        ends: [[usize; 2]; 2],
        is_gap: [bool; 2],
        is_one_given: bool,
    ) -> Result<()> {
        if (0..2).any(|nth| is_gap[nth] && self.is_odd_gap(ends[nth])) {
            return Err(unclear_ends(
                "a gap in the outer wall is far from a corridor's width, and may not be an end",
            ));
        }
        if !is_one_given && let Some([y, x]) = self.rival(ends).map(|at| self.in_file(at)) {
            return Err(unclear_ends(&format!(
                "there are more than two likely ends, one of them at {y},{x}"
            )));
        }
        Ok(())
    }

    /// An error if the path runs over what may be a wall that was not read as one, or round the outside.
    pub(super) fn check_path(&self, path: &[[usize; 2]]) -> Result<()> {
        let Region { walls, widths, ink, .. } = &self.region;
        let is_by_end =
            |at| [path[0], path[path.len() - 1]].iter().any(|&end| apart(end, at) < widths.pitch() as f32);
        let mut between = path.iter().copied().filter(|&at| !is_by_end(at));
        if self.is_leaky() {
            // Labels beside the gaps may have been taken for a part of the outer wall.
            let area = bounds(walls.strokes().iter().filter(|it| it.area.long() >= widths.floor));
            if area.is_some_and(|area| between.clone().any(|[y, x]| !area.contains(y, x))) {
                return Err(leaks());
            }
        }
        if !self.is_told
            && let Some(art) = self.breach(path)
        {
            return Err(self.hidden_by(art));
        }
        let lining = (!self.is_told).then(|| lining(&self.canvas, &self.region)).flatten();
        // A line that the path follows for long is an answer that was drawn in.
        let is_followed =
            |lining: &Bitmap| 4 * path.iter().filter(|&&at| lining.get(at)).count() > path.len();
        let crossing = lining
            .filter(|lining| !is_followed(lining))
            .and_then(|lining| between.find(|&at| lining.get(at)));
        let Some([y, x]) = crossing.map(|at| self.in_file(at)) else { return Ok(()) };
        let error = Error::unreadable(format!("the path would cross a line at {y},{x}, which may be a wall"));
        Err(error.about("walls").remedy_with("if it is none, pass {}", &[("walls", ink.tone())]))
    }

    /// The drawings that may hide walls, unless the user has said what the walls are.
    pub(super) fn covers(&self) -> impl Iterator<Item = &Piece> {
        self.drawings.iter().filter(|it| it.may_hide && !self.is_told).map(|it| &it.patch)
    }

    /// An error if a drawing on the outer wall has let the outside in, and with it false gaps.
    pub(super) fn check_outer_wall(&self) -> Result<()> {
        let Region { walls, enclosure, widths, area, .. } = &self.region;
        let is_breach = |patch: &&Piece| {
            let ([y, x], near) = (patch.middle(), patch.area.outset(widths.floor / 2));
            area.contains(y, x)
                && !enclosure.inside.get([y, x])
                && walls.within(patch.area.outset(3)).next().is_some()
                && !enclosure.gaps.iter().any(|&[y, x]| near.contains(y, x))
        };
        let mut art = self.drawings.iter().filter(|it| it.is_motley && !self.is_told).map(|it| &it.patch);
        art.find(is_breach).map_or(Ok(()), |patch| Err(self.hidden_by(patch)))
    }

    /// Clip art in the walls' own ink, solid or outlined, to which the floor leads from one of the `ends`.
    pub(super) fn blot_near(&self, ends: [[usize; 2]; 2]) -> Option<Piece> {
        let Region { walls, enclosure, widths, .. } = &self.region;
        if self.is_told || widths.floor < 8 || self.region.exact_lattice(&walls.to_raster()).is_some() {
            return None;
        }
        let (own, pockets): (Vec<_>, Vec<_>) =
            enclosure.core.pieces().into_iter().partition(|it| ends.iter().any(|&end| it.has(end)));
        let pockets = walls.with_only(pockets.iter().filter(|it| it.area.long() < 3 * widths.pitch()));
        let solid = walls.opened((2 * widths.wall / 3 + 2).max(widths.floor / 6));
        let sides = walls.with_only(&own);
        let blots = solid.or(&pockets).grown(widths.floor / 2).pieces();
        blots.into_iter().find(|blot| blot.touches(&sides))
    }

    pub(super) fn hidden_by(&self, cover: &Piece) -> Error {
        let [y, x] = self.in_file(cover.middle());
        let error = Error::unreadable(format!("a drawing at {y},{x} may hide walls")).about("walls");
        error.remedy_with("if it hides none, pass {}", &[("walls", self.region.ink.tone())])
    }

    /// Whether a path between two gaps is so short that they are more likely one, with clip art in it.
    pub(super) fn joins_halves_of_gap(&self, path: &[[usize; 2]]) -> bool {
        let (side, pitch) = (self.region.area.short(), self.region.widths.pitch());
        side > 6 * pitch && path.len() < side && apart(path[0], path[path.len() - 1]) < 4.0 * pitch as f32
    }

    /// Whether a gap is far within an outer wall that is straight and partly faint. Some of that wall was
    /// missed, and has let the outside in.
    pub(super) fn is_false_gap(&self, gap: [usize; 2]) -> bool {
        let Region { walls, area, widths, .. } = &self.region;
        self.faint.is_some() && {
            let whole = rectangle(walls, area);
            whole.shrunk(3 * widths.pitch() / 2).get(gap)
                && 2 * whole.rim().and(walls).count() > whole.rim().count()
        }
    }

    /// Whether a gap in a photograph is far narrower or wider than a corridor, as where glare has taken some
    /// of the outer wall.
    fn is_odd_gap(&self, gap: [usize; 2]) -> bool {
        let Region { walls, widths, .. } = &self.region;
        let has_wall_within = |reach: usize| {
            walls.within(Area::at(gap).outset(reach)).any(|wall| apart(wall, gap) <= reach as f32)
        };
        !self.is_flat
            && !self.is_told
            && self.faint.is_some()
            && 4 * widths.wall < widths.floor
            && (has_wall_within(widths.floor / 5) || !has_wall_within(widths.pitch()))
    }

    /// Whether it is drawn in lines, and its outer wall has more openings than a way in and a way out.
    pub(super) fn is_leaky(&self) -> bool {
        let Region { enclosure, widths, .. } = &self.region;
        !self.is_told && 2 * widths.wall < widths.floor && (enclosure.mouths > 2 || self.region.is_torn())
    }

    /// An error if it is a small part of some other drawing, such as a letter in a logo.
    pub(super) fn check_stands_alone(&self) -> Result<()> {
        let is_alone = self.is_told || self.is_alone || self.region.likeness.length > SLIGHT;
        is_alone.then_some(()).ok_or_else(too_few_corridors)
    }
}

/// The lines that grow from the walls, in colours that are hardly found except beside them: the soft
/// edge or the outline of a wall has these, and so has a wall that was missed.
fn lining(
    canvas: &Canvas,
    Region { ink, walls, area, widths, enclosure, signs, .. }: &Region,
) -> Option<Bitmap> {
    if canvas.used.len() <= 2 || widths.floor < 8 {
        return None;
    }
    let (beside, mut votes) = (walls.grown(widths.floor / 4), vec![0; BINS]);
    let places = [0, 1].into_iter().flat_map(|axis| sample_lines(area.clone(), axis)).flatten();
    for at in places.filter(|&at| enclosure.inside.get(at) && !walls.get(at)) {
        votes[usize::from(canvas.bin_at(at))] += if beside.get(at) { 1 } else { -6 };
    }
    let is_lining = canvas
        .table(|colour| distance(colour, ink.floor) > 1.25 * ALIKE && votes[usize::from(bin_of(colour))] > 2);
    let lining = Bitmap::from_values(canvas.width, &canvas.bins, is_lining).and(&enclosure.inside);
    let lines = lining.without(&walls.with_only(signs).grown(2));
    // The sample may have met a tinted stretch of floor only along its walls.
    let broad = lines.shrunk((widths.floor / 4).max(widths.wall));
    Some(walls.with_only(lines.strokes().iter().filter(|it| it.touches(&beside) && !it.touches(&broad))))
}

pub(super) fn leaks() -> Error {
    Error::unsupported(
        "no path stays within the outer wall, whose gaps may lead to one another, as in a maze that wraps",
    )
    .remedy("read such a maze from its id, or from JSON or .maze")
}

pub(super) fn unclear_ends(cause: &str) -> Error {
    let options = [("start", "ROW,COL"), ("end", "ROW,COL")];
    Error::unsupported(cause).about("start").remedy_with("pass {} and {}, in pixels from 0", &options)
}

fn too_few_corridors() -> Error {
    let error = Error::unreadable("this picture has too few even corridors to be taken for a maze");
    error.about("walls").remedy_with("if it is one, pass {} or {}", &[("walls", "dark"), ("walls", "light")])
}
