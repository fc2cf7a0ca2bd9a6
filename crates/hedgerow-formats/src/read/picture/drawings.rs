//! Finds the clip art that lies on a maze. Its colours are no marks, and it may hide walls.

use super::{
    bitmap::{Bitmap, Piece},
    canvas::{BINS, Canvas, Rgb, colour_of, distance},
    enclosure::rectangle,
    ink::{ALIKE, median},
    measure::{Widths, sample_lines},
    region::Region,
};

/// In cells, unless the maze is large. A longer patch is a drawn path, a shadow or shading.
const LONGEST: usize = 7;

#[derive(Clone, Debug)]
pub(super) struct Drawing {
    pub patch: Piece,
    /// Whether it has several colours, as a mark has not.
    pub is_motley: bool,
    /// Whether a wall may be under it.
    pub may_hide: bool,
}

pub(super) fn find(canvas: &Canvas, region: &Region) -> Vec<Drawing> {
    if region.widths.floor < 8 || canvas.used.len() <= 2 {
        return Vec::new();
    }
    let strong = region.ink.strong(canvas);
    let [by_tone, by_hue] = tinted(canvas, region);
    let (mut drawings, stains) = among(canvas, region, &strong, by_tone.or(&by_hue));
    // A drawing at the edge of a shadow is one with it, except in hue.
    let found = strong.with_only(drawings.iter().map(|it| &it.patch).chain(&stains));
    drawings.extend(among(canvas, region, &strong, by_hue.without(&found)).0);
    // What hides a wall cuts others short, and then they are no longer drawn exactly.
    if drawings.iter().any(|it| it.may_hide) && region.exact_lattice(&region.walls.to_raster()).is_some() {
        drawings.iter_mut().for_each(|it| it.may_hide = false);
    }
    drawings
}

/// The drawings, and the stains, through which the walls show.
fn among(canvas: &Canvas, region: &Region, strong: &Bitmap, tinted: Bitmap) -> (Vec<Drawing>, Vec<Piece>) {
    let Region { walls, enclosure, widths, area, .. } = region;
    let Widths { wall, floor } = *widths;
    let paint = tinted.without(&strong.grown(1)).opened(1 + floor / 24);
    let stout = paint.shrunk(floor / 7).and(&rectangle(walls, area));
    if stout.count() == 0 {
        return Default::default();
    }
    // Wide enough to span a wall that shows through.
    let span = (wall / 2 + 2).clamp(floor / 5, floor / 2);
    let covered = paint.grown(span).shrunk(span).or(&paint);
    let (mut patches, longest) = (covered.pieces(), (LONGEST * widths.pitch()).max(area.long() / 8));
    patches.retain(|it| (floor / 2..longest).contains(&it.area.long()) && it.touches(&stout));
    if patches.is_empty() {
        return Default::default();
    }

    let (deep, pure) = (covered.shrunk(floor / 4), paint.shrunk(1));
    let body = deep.grown(floor / 4).and(&enclosure.inside).pieces();
    let bulk = walls.with_only(body.iter().filter(|it| it.area.long() > floor + 2));
    let (tiles, bare) = (paint.opened(floor / 3), covered.grown(floor / 4).inverse());
    let lines = strong.clone().without(&walls.opened(wall + 1)).strokes();
    let lines = walls.with_only(lines.iter().filter(|line| line.touches(&bare))).and(&deep);
    // To hide a wall is to open a loop, and the walls within a loop are an island.
    let [shore, islands] = {
        let (outside, strokes) = (enclosure.inside.shrunk(wall + floor / 2).inverse(), walls.strokes());
        let (outer, inner): (Vec<_>, Vec<_>) = strokes.iter().partition(|it| it.touches(&outside));
        let inner = inner.into_iter().filter(|it| it.area.long() > floor / 2).collect();
        [outer, inner].map(|strokes| walls.with_only(strokes).grown(3 + floor / 12))
    };
    let mut counts = vec![0; BINS];
    paint.pieces().iter().flat_map(Piece::pixels).for_each(|at| counts[usize::from(canvas.bin_at(at))] += 1);
    let is_stain = |patch: &mut Piece| {
        let count = |part: &Bitmap| patch.pixels().filter(|&at| part.get(at)).count();
        count(&lines) * widths.pitch() > count(&deep) * wall / 2
    };
    let stains = patches.extract_if(.., is_stain).collect();
    let drawing = |patch: Piece| {
        let count = |part: &Bitmap| patch.pixels().filter(|&at| part.get(at)).count();
        let colours = patch.pixels().filter(|&at| pure.get(at)).map(|at| colour_of(canvas.bin_at(at)));
        let colours: Vec<_> = colours.step_by(patch.count / 2048 + 1).collect();
        let usual = (!colours.is_empty()).then(|| median(colours.clone()))?;
        let odd = colours.iter().filter(|&&colour| distance(colour, usual) > ALIKE).count();
        let is_motley = odd > 12 && 12 * odd > colours.len();
        // A shadow or a path goes on elsewhere, and painted cells are square.
        let is_alike = |bin: &&u16| distance(colour_of(**bin), usual) < ALIKE / 2.0;
        let alike =
            || canvas.used.iter().filter(is_alike).map(|&bin| counts[usize::from(bin)]).sum::<usize>();
        let is_clear = !is_motley && alike() > 3 * count(&paint);
        let is_tiles = count(&tiles) == count(&paint);
        let is_path = 2 * count(&tiles) < count(&paint)
            && patch.area.long() > 2 * widths.pitch()
            && (patch.fill() < 0.45 || patch.area.short() < floor);
        // One that fills a corridor between thin walls, and meets them, may be on the end of another.
        let fills_corridor = 5 * wall < floor && (4 * floor / 5..3 * floor / 2).contains(&patch.area.long());
        let may_hide = patch.touches(&bulk)
            || patch.touches(&shore) && (patch.touches(&islands) || is_motley && fills_corridor);
        (!is_clear && !is_tiles && !is_path).then_some(Drawing { patch, is_motley, may_hide })
    };
    (patches.into_iter().filter_map(drawing).collect(), stains)
}

/// The pixels that differ from the floor by far more than most of the floor does: in any way, and in hue.
fn tinted(canvas: &Canvas, Region { area, enclosure, ink, .. }: &Region) -> [Bitmap; 2] {
    let places = [0, 1].into_iter().flat_map(|axis| sample_lines(area.clone(), axis)).flatten();
    let floor = Vec::from_iter(places.filter(|&at| enclosure.core.get(at)).step_by(7));
    let beyond = |tint: &dyn Fn(Rgb) -> f32, least: f32| {
        let mut all = Vec::from_iter(floor.iter().map(|&at| tint(colour_of(canvas.bin_at(at)))));
        all.sort_by(f32::total_cmp);
        let least = all.get(3 * all.len() / 4).map_or(least, |usual| least.max(2.5 * usual));
        Bitmap::from_values(canvas.width, &canvas.bins, canvas.table(|colour| tint(colour) > least))
    };
    [beyond(&|it| distance(it, ink.floor), 0.4 * ALIKE), beyond(&|it| ink.place(it).1, 0.8 * ALIKE)]
}
