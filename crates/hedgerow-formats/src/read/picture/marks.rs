//! Finds what marks the ends: patches of paint, signs in the corridors, or a round maze's centre.

use super::{
    bitmap::{Bitmap, Piece, apart, nearest},
    canvas::{BINS, Canvas, Rgb, against_line, colour_of, distance, mean},
    drawings::Drawing,
    enclosure::{is_round, rectangle},
    ink::ALIKE,
    measure::Widths,
    region::Region,
};
use crate::read::raster::Area;

/// More patches than this of one colour are a pattern or a dotted path.
const MOST_PATCHES: usize = 6;

pub(super) const CENTRE: &str = "the centre";

/// The places that stand for one end, and what they are.
#[derive(Clone, Debug, Default)]
pub(super) struct Mark {
    pub places: Vec<[usize; 2]>,
    pub name: &'static str,
}

/// The patches of one colour.
struct Paint {
    colour: Rgb,
    /// Each patch's middle, or the gap beside which all of them lie.
    places: Vec<[usize; 2]>,
    is_outside: bool,
}

/// How far a colour is from grey.
fn spread([red, green, blue]: Rgb) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

fn is_green([red, green, blue]: Rgb) -> bool {
    green > red + 30.0 && green > blue + 15.0
}

fn is_red([red, green, blue]: Rgb) -> bool {
    red > green + 70.0 && red > blue + 50.0 && 2.0 * green < red + blue + 30.0
}

/// The start's mark and the end's, either of which may have no places.
pub(super) fn find(canvas: &Canvas, region: &Region, drawings: &[Drawing]) -> [Mark; 2] {
    let (gaps, pitch) = (&region.enclosure.gaps, region.widths.pitch() as f32);
    let is_by = |places: &[[usize; 2]], at| places.iter().any(|&place| apart(place, at) <= 1.2 * pitch);
    let is_large = |it: &Drawing| it.may_hide && it.patch.area.short() as f32 > pitch;
    let mut art = Vec::from_iter(drawings.iter().filter(|it| it.is_motley));
    art.retain(|it| is_large(it) || !is_by(gaps, it.patch.middle()));
    // Clip art is an end only where the marks and the gaps are too few.
    let plain = beside(canvas, region, &art, false);
    let marked = Vec::from_iter(plain.iter().filter_map(|mark| mark.places.first().copied()));
    if art.is_empty() || marked.len() + gaps.iter().filter(|&&gap| !is_by(&marked, gap)).count() >= 2 {
        return plain;
    }
    art.retain(|it| is_large(it));
    beside(canvas, region, &art, true)
}

/// The marks, with no regard to the colours and details of `art`. If `are_ends`, each drawing is one mark.
fn beside(canvas: &Canvas, region: &Region, art: &[&Drawing], are_ends: bool) -> [Mark; 2] {
    let (gaps, pitch) = (&region.enclosure.gaps, region.widths.pitch() as f32);
    let covered = region.walls.with_only(art.iter().map(|it| &it.patch)).grown(region.widths.floor / 4);
    let (mut paints, red_lines) = paints(canvas, region, &covered);
    for Drawing { patch, .. } in art.iter().filter(|_| are_ends) {
        paints.push(Paint { colour: [0.0; 3], places: vec![patch.middle()], is_outside: false });
    }
    // Several colours in the centre of a round maze are one picture, whose green is no start.
    let goal = (gaps.len() == 1).then(|| centre(region)).flatten();
    let is_on_goal = |it: &Paint| {
        !it.is_outside && goal.is_some_and(|goal| it.places.iter().all(|&at| apart(at, goal) < 0.75 * pitch))
    };
    let has_picture = paints.iter().filter(|it| is_on_goal(it)).count() > 1;
    paints.retain(|it| !(has_picture && is_on_goal(it)));
    // Marks are few, so many patches in many colours are decoration.
    if paints.iter().filter(|paint| paint.places.len() > 1).count() > 2 {
        paints.clear();
    }
    // So are many colours outside. Beyond a wide hole, a mark may stand among walls that were missed.
    let is_vague = paints.iter().filter(|it| it.is_outside).count() > 2
        || region.enclosure.openness > 0.2
        || !region.enclosure.leaks.is_empty();
    paints.retain(|paint| !(paint.places.is_empty() || paint.is_outside && is_vague));
    // The stub of a path may stick out of the gap by which a mark stands.
    let within: Vec<_> = paints.iter().filter(|it| !it.is_outside).flat_map(|it| it.places.clone()).collect();
    paints.retain(|it| !it.is_outside || within.iter().all(|&mark| apart(mark, it.places[0]) > 1.2 * pitch));
    paints.sort_by_key(|paint| (paint.is_outside, -spread(paint.colour) as i32));
    // Greens and reds in several places each are a scale of colours, such as one along a path.
    let is_scattered = |is_own: fn(Rgb) -> bool| {
        let own: Vec<_> = paints.iter().filter(|it| !it.is_outside && is_own(it.colour)).collect();
        own.iter().any(|it| apart(it.places[0], own[0].places[0]) > 0.85 * pitch)
    };
    if is_scattered(is_green) && is_scattered(is_red) {
        paints.clear();
    }
    let mut ends =
        [(is_green as fn(Rgb) -> bool, "the green mark"), (is_red, "the red mark")].map(|(is_own, name)| {
            let own =
                paints.extract_if(.., |paint| is_own(paint.colour)).collect::<Vec<_>>().into_iter().next();
            Mark { places: own.map(|paint| paint.places).unwrap_or_default(), name }
        });
    // A red arrow or label outside the one gap of a round maze points the way in.
    if goal.is_some() && ends[0].places.is_empty() && ends[1].places == *gaps {
        ends[1].places.clear();
    }
    if let Some(goal) = goal.filter(|_| has_picture && ends[1].places.is_empty()) {
        ends[1] = Mark { places: vec![goal], name: CENTRE };
    }

    let is_at_gap = |at: &[usize; 2]| gaps.iter().any(|&gap| apart(gap, *at) <= 1.2 * pitch);
    let is_new =
        |at: &[usize; 2]| ends.iter().flat_map(|end| &end.places).all(|end| apart(*end, *at) > 0.85 * pitch);

    let mut others: Vec<_> =
        paints.iter().filter(|it| !it.is_outside).flat_map(|it| it.places.clone()).filter(is_new).collect();
    others.sort_unstable();
    // Where the maze has doors enough, a lone patch is more often shading than an end.
    if let [lone] = others[..]
        && !region.is_boxed
        && (gaps.len() > 2 || gaps.len() == 2 && gaps.iter().all(|&gap| apart(gap, lone) > 0.8 * pitch))
    {
        others.clear();
    }
    let mut name = "a coloured mark";
    if others.is_empty() {
        // A disc or a square is a start, beside a star or a diamond.
        let is_own_ink =
            |sign: &Piece| matches!(region.ink.place(canvas.mean(sign.pixels())), (0.7.., ..40.0));
        let rooms = if region.signs.is_empty() { Vec::new() } else { region.floor().pieces() };
        // What is shut in a small room is a detail of some clip art.
        let is_on_floor = |sign: &Piece| {
            let near = Area::at(sign.middle()).outset(2 * region.widths.pitch());
            let is_ample =
                |room: &Piece| !near.holds(&room.area) || 2 * room.area.long() > region.area.long();
            rooms.iter().any(|room| is_ample(room) && room.has(sign.middle()))
        };
        let mut signs: Vec<_> = region
            .signs
            .iter()
            .filter(|it| 3 * it.area.long() >= region.widths.floor && is_own_ink(it) && is_on_floor(it))
            .collect();
        signs.retain(|sign| !sign.touches(&covered));
        let is_solid =
            |it: &Piece| it.fill() >= 0.66 && 4 * it.outline < 9 * (it.area.short() + it.area.long());
        signs.sort_by_key(|sign| (!is_solid(sign), sign.middle()));
        (others, name) =
            (signs.iter().map(|sign| sign.middle()).filter(is_new).collect(), "a sign in a corridor");
        if region.is_flawless() && !others.iter().all(is_at_gap) {
            others.clear();
        }
    }
    // A line across a mark cuts it in two.
    ends.iter_mut().for_each(|end| end.places.dedup_by(|a, b| apart(*a, *b) < 0.85 * pitch));
    // Red that is hard by the start is the page, seen through its door.
    let [start, end] = &mut ends;
    end.places.retain(|&at| start.places.iter().all(|&mark| apart(at, mark) > 0.7 * pitch));
    others.dedup_by(|a, b| apart(*a, *b) < 0.7 * pitch);
    let mark = |at| Mark { places: vec![at], name };
    match (ends.each_ref().map(|end| end.places.len()), &others[..]) {
        ([0, 0], &[start, end]) => ends = [mark(start), mark(end)],
        ([0, 0], &[end]) if gaps.len() == 1 && !is_at_gap(&end) => ends[1] = mark(end),
        ([0, (1..)], &[start]) => ends[0] = mark(start),
        ([(1..), 0], &[end]) => ends[1] = mark(end),
        ([2, 0] | [0, 2], []) if gaps.len() != 1 => {
            let Mark { places, name } = ends[usize::from(ends[0].places.is_empty())].clone();
            ends = [0, 1].map(|nth| Mark { places: vec![places[nth]], name });
        }
        _ => {}
    }
    // Many of one colour, with none at either gap, are things to collect.
    if let [[], many @ [_, _, _, ..]] | [many @ [_, _, _, ..], []] =
        ends.each_ref().map(|end| &end.places[..])
        && gaps.len() == 2
        && !many.iter().any(is_at_gap)
    {
        ends = Default::default();
    }
    // Two patches side by side, far from both gaps, are parts of one drawing.
    if let [[start], [end]] = ends.each_ref().map(|end| &end.places[..])
        && gaps.len() == 2
        && apart(*start, *end) < 1.8 * pitch
        && !(is_at_gap(start) || is_at_gap(end))
    {
        ends = Default::default();
    }
    if let Some(centre) = goal
        && ends[1].places.is_empty()
        && ends[0].places.iter().all(is_at_gap)
        // Where the start is marked, the end is too, though perhaps under the end of a path.
        && (ends_at(&red_lines, centre, region.widths.pitch()) || others.is_empty() && ends[0].places.iter().all(|at| gaps.contains(at)))
    {
        ends[1] = Mark { places: vec![centre], name: CENTRE };
    }
    ends
}

/// Whether a mark makes a bay in a maze of blocks that has no other, so that it is on what was taken
/// for wall.
pub(super) fn stand_in_walls(marks: &[Mark; 2], region: &Region) -> bool {
    let Widths { wall, floor } = region.widths;
    if 4 * wall < 3 * floor || 4 * floor < 3 * wall || marks.iter().any(|it| it.places.len() != 1) {
        return false;
    }
    let bays = region.floor().shrunk(5 * floor / 6).pieces();
    let is_at = |bay: &Piece, mark: &Mark| bay.area.outset(floor).holds(&Area::at(mark.places[0]));
    !bays.is_empty()
        && bays.iter().all(|bay| bay.area.short() < floor && marks.iter().any(|mark| is_at(bay, mark)))
}

/// The colours on the floor and near the gaps, from the most striking; and the long red strokes.
fn paints(canvas: &Canvas, region: &Region, art: &Bitmap) -> (Vec<Paint>, Bitmap) {
    let Region { ink, walls, enclosure, widths, .. } = region;
    let (reach, mut red_lines) = (3 * widths.pitch(), walls.with_only([]));
    let is_paint = canvas.table(|colour| distance(colour, ink.floor).min(distance(colour, ink.wall)) > ALIKE);
    if !canvas.used.iter().any(|&bin| is_paint(bin)) {
        return (Vec::new(), red_lines);
    }
    let is_vivid = canvas.table(|colour| ink.place(colour).1 > 0.6 * ALIKE);
    // A blend of wall and floor is paint only within the maze, and clear of the walls' soft edges.
    let clear = enclosure
        .core
        .clone()
        .without(&walls.with_only(&region.signs).grown(2).or(&walls.grown(widths.floor.min(6) / 3)));
    let near = enclosure.inside.grown(reach).without(walls);
    let vivid = Bitmap::from_values(canvas.width, &canvas.bins, is_vivid).and(&near);
    let painted =
        Bitmap::from_values(canvas.width, &canvas.bins, is_paint).and(&vivid.or(&clear)).without(art);
    let is_tinted = canvas.table(|colour| distance(colour, ink.floor) > 0.5 * ALIKE);
    let tinted = Bitmap::from_values(canvas.width, &canvas.bins, is_tinted).and(&clear);
    let (is_floor_painted, by_wall) = (3 * tinted.count() > clear.count(), walls.grown(2));

    // Blur and compression give a lone dot many colours, of which the most vivid are its own.
    let dots = painted.strokes();
    let is_dot = |it: &&Piece| it.count > 8 && 5 * it.area.long() <= 6 * widths.floor;
    let core = |dot: &Piece| {
        let mut colours: Vec<_> = dot.pixels().map(|at| colour_of(canvas.bin_at(at))).collect();
        colours.sort_by_cached_key(|&colour| ink.place(colour).1 as u32);
        mean(colours.into_iter().skip(dot.count / 2))
    };
    let canvas = &canvas.repainted(dots.iter().filter(is_dot).map(|dot| (dot, core(dot))));
    let colours = main_colours(canvas, region, &painted);
    let nearest_colour = canvas.table(|own| {
        let apart = colours.iter().map(|&colour| distance(own, colour).to_bits());
        apart.zip(0..).min().filter(|&(apart, _)| f32::from_bits(apart) < 1.3 * ALIKE).map(|(_, nth)| nth)
    });
    let labels: Vec<Option<u8>> = canvas.bins.iter().map(|&bin| nearest_colour(bin)).collect();
    // The inside of an outlined arrow or ornament is no part of the floor, even where it leans on the wall.
    let mut rooms = region.floor().pieces();
    let edge = enclosure.inside.shrunk(widths.wall + widths.floor).inverse();
    rooms.retain(|room| room.area.long() > 2 * widths.pitch() || room.fill() > 0.9 || !room.touches(&edge));
    let (floor, mut paints, mut has_lines) = (walls.with_only(&rooms), Vec::new(), false);
    for (nth, &colour) in (0..).zip(&colours) {
        let all = Bitmap::from_values(canvas.width, &labels, |label| label == Some(nth));
        let own = all.clone().and(&painted);
        let mut patches = own.strokes();
        let most = patches.iter().map(|patch| patch.count).max().unwrap_or(0);
        patches.retain(|it| it.count >= (widths.floor.pow(2) / 36).min(widths.floor) && 8 * it.count >= most);
        let is_inside = |it: &Piece| 2 * it.pixels().filter(|&at| floor.get(at)).count() > it.count;
        let (mut inside, outside): (Vec<_>, Vec<_>) = patches.into_iter().partition(is_inside);
        let is_line = |it: &mut Piece| {
            let is_solid = it.fill() > 0.5
                && 2 * it.area.short() > it.area.long()
                && 4 * it.area.long() < region.area.long()
                && (is_red(colour) || is_green(colour) || it.area.long() < 3 * widths.pitch());
            2 * it.area.long() > 3 * widths.pitch() && !is_solid
        };
        let lines: Vec<_> = inside.extract_if(.., is_line).collect();
        has_lines |= !lines.is_empty();
        // A mark of the path's own colour is a bulge in it.
        if let [line] = &lines[..]
            && inside.is_empty()
            && ink.place(colour).1 > 0.6 * ALIKE
            && let Some(bulge) = bulge(&own, line, widths.floor)
        {
            paints.push(Paint { colour, places: vec![bulge], is_outside: false });
        }
        if is_red(colour) {
            red_lines = red_lines.or(&own.with_only(&lines).grown(widths.crack()));
        }
        // Where cells are shaded by distance, a shade may be on one cell alone.
        let spread = spread(colour);
        let is_shading = |it: &Piece| {
            let leaning = || it.pixels().filter(|&at| by_wall.get(at)).count();
            is_floor_painted && spread < 160.0 && 2 * leaning() > it.outline
        };
        // A thin mark is a bar across a gap, or a letter; any other thin patch is an edge.
        let thick = own.shrunk(usize::from(widths.floor >= 12));
        let is_bold = |it: &Piece| {
            // With no gaps to go by, there must be marks, however slight.
            let is_slight =
                enclosure.gaps.is_empty() && !is_floor_painted && ink.place(colour).1 > 0.8 * ALIKE;
            let is_long = if is_slight { 4 } else { 2 } * it.area.long() >= widths.floor;
            let is_bar = is_long && !it.pixels().all(|at| by_wall.get(at));
            it.touches(&thick) || !has_lines && (is_slight || spread > 100.0) && is_bar
        };
        // Shadows and shading are blends of wall and floor too, so such a mark counts for less.
        let is_neat = || {
            !is_floor_painted
                && region.signs.is_empty()
                && enclosure.gaps.len() != 2
                && inside.iter().all(|it| it.fill() > 0.7)
        };
        // Two gaps are the ends already, so a blemish must not pass for a mark.
        let is_strong = |it: &Piece| {
            let least = if is_floor_painted { 160.0 } else { 100.0 };
            enclosure.gaps.len() < 2
                || is_green(colour)
                || is_red(colour)
                || spread > least && 8 * it.count > widths.floor.pow(2) && it.fill() > 0.35
        };
        let is_plain = lines.is_empty()
            && inside.len() <= MOST_PATCHES
            && (ink.place(colour).1 > 0.6 * ALIKE || is_neat());
        inside.retain(|patch| {
            is_plain
                && is_strong(patch)
                && is_bold(patch)
                && !is_shading(patch)
                && stands_out(canvas, region, &own, patch)
        });
        let most = inside.iter().map(|patch| patch.count).max().unwrap_or(0);
        inside.retain(|patch| 4 * patch.count >= most);
        if is_floor_painted && inside.len() > 1 {
            continue;
        }
        // A mark's colour is found nowhere else on the floor.
        let in_walls = all.shrunk(1).and(walls).and(&enclosure.inside);
        let is_alike = canvas.table(|other| distance(other, colour) < 0.7 * ALIKE);
        let elsewhere = Bitmap::from_values(canvas.width, &canvas.bins, is_alike)
            .or(&own)
            .and(&clear)
            .or(&if distance(colour, ink.wall) > 2.0 * ALIKE { in_walls } else { own.with_only([]) })
            .without(&own.with_only(inside.iter().chain(&outside)).or(art))
            .count();
        if 2 * elsewhere > inside.iter().chain(&outside).map(|patch| patch.count).sum() {
            continue;
        }
        if !inside.is_empty() {
            paints.push(Paint {
                colour,
                places: inside.iter().map(Piece::middle).collect(),
                is_outside: false,
            });
        } else if let Some(first) = outside.iter().find(|patch| stands_out(canvas, region, &own, patch)) {
            let is_beside = |&[y, x]: &[usize; 2]| {
                outside.iter().all(|it| it.area.outset(reach).contains(y, x) && it.area.long() <= 2 * reach)
            };
            let gap = nearest(enclosure.gaps.iter().copied().filter(is_beside), first.middle());
            paints.push(Paint { colour, places: Vec::from_iter(gap), is_outside: true });
        }
    }
    (paints, red_lines)
}

/// The one place where a line is much thicker than elsewhere.
fn bulge(paint: &Bitmap, line: &Piece, floor: usize) -> Option<[usize; 2]> {
    let width = 2 * line.count / line.outline;
    let bulges = paint.with_only([line]).shrunk(3 * width / 4 + 1).strokes();
    matches!(&bulges[..], [only] if only.area.long() < 4 * width && 2 * width < floor)
        .then(|| bulges[0].middle())
}

fn main_colours(canvas: &Canvas, region: &Region, painted: &Bitmap) -> Vec<Rgb> {
    let mut counts = vec![0u32; BINS];
    painted
        .pieces()
        .iter()
        .flat_map(Piece::pixels)
        .for_each(|at| counts[usize::from(canvas.bin_at(at))] += 1);
    let weighed = |&bin: &u16| {
        let (colour, count) = (colour_of(bin), counts[usize::from(bin)]);
        (count > 0).then(|| (colour, (count as f32).sqrt() * (region.ink.place(colour).1 + 20.0).powi(3)))
    };
    let (mut left, mut colours): (Vec<_>, Vec<_>) =
        (canvas.used.iter().filter_map(weighed).collect(), Vec::new());
    while colours.len() < 12
        && let Some(&(colour, _)) = left.iter().max_by(|a, b| a.1.total_cmp(&b.1))
    {
        left.retain(|other| distance(other.0, colour) > 1.3 * ALIKE);
        colours.push(colour);
    }
    colours.sort_by_key(|&colour| std::cmp::Reverse(region.ink.place(colour).1 as u32));
    colours
}

/// Whether a patch differs sharply from what is round it, and is not the soft edge of something else.
fn stands_out(canvas: &Canvas, region: &Region, paint: &Bitmap, patch: &Piece) -> bool {
    let (own, ink) = (canvas.mean(patch.pixels()), &region.ink);
    // The next few pixels in each direction from each of its own.
    let rays = || {
        let round = |[y, x]: [usize; 2]| {
            [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|[down, across]| {
                [1, 2, 3, 4].map(|by| [y.wrapping_add_signed(by * down), x.wrapping_add_signed(by * across)])
            })
        };
        let rays = patch.pixels().step_by(patch.count / 4096 + 1).flat_map(round);
        rays.filter(|&[.., [y, x]]| region.walls.whole().contains(y, x))
    };
    let colour = |at| colour_of(canvas.bin_at(at));
    let is_stronger = |at: &[usize; 2]| {
        let is_blend = |from| matches!(against_line(own, from, colour(*at)), (0.1..0.8, ..28.0));
        ink.place(colour(*at)).1 > ink.place(own).1 + 25.0 && (is_blend(ink.floor) || is_blend(ink.wall))
    };
    let is_fringe = 12 * rays().map(|ray| ray[1]).filter(is_stronger).count() > rays().count();
    // A shade runs on along its corridor, whatever lies behind the walls.
    let is_open = |ray: &[[usize; 2]; 4]| ray.iter().all(|&at| !paint.get(at) && !region.walls.get(at));
    let ring = || rays().filter(is_open).map(|ray| ray[2]);
    !is_fringe && 4 * ring().filter(|&at| distance(colour(at), own) < 0.7 * ALIKE).count() <= ring().count()
}

/// Whether a line comes to a place, and does not go on from it.
fn ends_at(lines: &Bitmap, at: [usize; 2], pitch: usize) -> bool {
    let arms = || lines.clone().without(&rectangle(lines, &Area::at(at).outset(pitch))).strokes();
    lines.get(at) && arms().iter().filter(|arm| 2 * arm.area.long() > pitch).count() <= 1
}

/// The floor at the centre of a round maze.
fn centre(Region { enclosure, area, widths, .. }: &Region) -> Option<[usize; 2]> {
    let near = enclosure.core.within(Area::at(area.middle()).outset(widths.pitch()));
    nearest(near, area.middle()).filter(|_| is_round(&enclosure.inside, area))
}
