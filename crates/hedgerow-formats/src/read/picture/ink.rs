//! Proposes which colour the walls are, and which pixels have it.

use super::{
    bitmap::{Bitmap, Piece},
    canvas::{Canvas, Rgb, Stripe, against_line, brightest, distance, mean, without_valleys},
    measure::Widths,
};

/// Colours nearer than this are one.
pub(super) const ALIKE: f32 = 56.0;

/// A guess at the colours of the walls and the floor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ink {
    pub wall: Rgb,
    pub floor: Rgb,
    pub is_light: bool,
}

impl Ink {
    /// The commonest colours of the light or the dark stripes, from the likeliest. A patterned table may have
    /// far more stripes than the maze on it, so the commonest in the middle is always among them.
    pub fn proposals(canvas: &Canvas, is_light: bool) -> Vec<Self> {
        let stripes = || canvas.stripes.iter().filter(|stripe| stripe.is_light == is_light);
        let mut inks = Self::commonest(stripes().collect(), 3);
        let central = Self::commonest(stripes().filter(|stripe| stripe.is_central).collect(), 1);
        let is_new = |own: &Self| inks.iter().all(|other| distance(own.wall, other.wall) > ALIKE);
        let central = central.into_iter().find(is_new);
        inks.extend(central);
        inks
    }

    fn commonest(stripes: Vec<&Stripe>, count: usize) -> Vec<Self> {
        let mut left: Vec<_> = stripes.iter().copied().step_by(stripes.len() / 2048 * 2 + 1).collect();
        let (mut inks, mut most) = (Vec::new(), 0.0);
        while inks.len() < count {
            let like = |own: Rgb| left.iter().filter(move |other| distance(other.colour, own) < ALIKE);
            let weigh =
                |own: &&Stripe| (own.colour, like(own.colour).map(|it| distance(it.colour, it.beside)).sum());
            let weighed = left.iter().step_by(left.len() / 48 + 1).map(weigh);
            let Some((colour, weight)) = weighed.max_by(|a: &(Rgb, f32), b| a.1.total_cmp(&b.1)) else {
                break;
            };
            most = weight.max(most);
            if 8.0 * weight < most {
                break;
            }
            let floor = median(like(colour).map(|stripe| stripe.beside).collect());
            inks.push(Self {
                wall: mean(like(colour).map(|stripe| stripe.colour)),
                floor,
                is_light: left[0].is_light,
            });
            left.retain(|stripe| distance(stripe.colour, colour) > 1.5 * ALIKE);
        }
        inks
    }

    /// Walls of a colour that the user names.
    pub fn named(canvas: &Canvas, wall: Rgb, within: f32) -> Option<Self> {
        let like: Vec<_> = canvas.stripes.iter().filter(|it| distance(it.colour, wall) < within).collect();
        let is_light = 2 * like.iter().filter(|stripe| stripe.is_light).count() > like.len();
        let beside = || like.iter().map(|stripe| stripe.beside).collect();
        (!like.is_empty()).then(|| Self { wall, floor: median(beside()), is_light })
    }

    pub fn tone(&self) -> &'static str {
        if self.is_light { "light" } else { "dark" }
    }

    /// How far a colour is from the floor's to the walls', with 1 at the walls', and how far from any
    /// blend of the two.
    pub fn place(&self, colour: Rgb) -> (f32, f32) {
        against_line(colour, self.floor, self.wall)
    }

    /// The pixels that are plainly of the walls' colour.
    pub fn strong(&self, canvas: &Canvas) -> Bitmap {
        let contrast = distance(self.wall, self.floor).max(200.0);
        let is_wall = canvas.table(|colour| {
            let (along, off) = self.place(colour);
            (1.0 - along).max(along - 2.0).max(0.0) + 2.5 * (off - 12.0).max(0.0) / contrast < 0.43
        });
        Bitmap::from_values(canvas.width, &canvas.bins, is_wall)
    }

    /// The lines of other tones that grow from the `strong` ones, and so may be walls too. A line is
    /// judged against what lies on both sides of it, so the edge of a shadow is none.
    pub fn faint(&self, canvas: &Canvas, strong: &Bitmap, Widths { wall, floor }: Widths) -> Bitmap {
        let shade = canvas.table(|colour| {
            let (along, off) = self.place(colour);
            (200.0 - 140.0 * along - 0.3 * off) as u8
        });
        let shades: Vec<_> = canvas.bins.iter().map(|&bin| shade(bin)).collect();
        let mut depths = without_valleys(shades.clone(), canvas.width, wall + 1);
        depths.iter_mut().zip(shades).for_each(|(brim, shade)| *brim = brim.saturating_sub(shade));
        let mut noise: Vec<_> = depths.iter().copied().step_by(depths.len() / 999 + 1).collect();
        noise.sort_unstable();
        let least = noise[noise.len() / 3].saturating_mul(4).max(24);
        let valleys = Bitmap::from_values(canvas.width, &depths, |depth| depth > least).without(strong);

        // Coloured patches are the marks or a path between them, unless there are many and they are lines.
        let (edge, strokes) = (1 + wall / 2, strong.strokes());
        let walls = strong.with_only(strokes.iter().filter(|it| it.area.long() > floor));
        let is_vivid = canvas
            .table(|colour| self.place(colour).1 > (0.7 * ALIKE).max(0.3 * distance(colour, self.floor)));
        let vivid = Bitmap::from_values(canvas.width, &canvas.bins, is_vivid);
        let (mut lines, apart, near) =
            (vivid.clone().and(&valleys).strokes(), strong.grown(edge).inverse(), walls.grown(3));
        lines.retain(|it| 2 * it.area.long() > floor && it.touches(&apart) && it.touches(&near));
        let few = strong.with_only(lines.iter().filter(|_| lines.len() <= 3));
        let paint = if 2 * wall > floor { vivid } else { vivid.opened(wall / 2 + 1).or(&few) };
        let valleys = valleys.without(&paint.grown(2));

        // The soft edge of a wall is no line of its own.
        let mut lines = valleys.clone().without(&strong.grown(edge)).strokes();
        lines.retain(|line| line.area.long() >= (floor.saturating_sub(2 * edge) / 2).max(2));
        let (lines, walls) = (strong.with_only(&lines).grown(edge).and(&valleys).strokes(), walls.grown(1));
        let lines = strong.with_only(lines.iter().filter(|line| line.touches(&walls)));

        // A thin wall fades here and there, and falls into more strokes than it was drawn in.
        if strokes.len() < 2 || 2 * wall > floor {
            return lines;
        }
        let mut crests = brightest(depths.clone(), canvas.width, edge);
        crests.iter_mut().zip(&depths).for_each(|(peak, &depth)| *peak = u8::from(depth > *peak / 2));
        let crests = Bitmap::from_values(canvas.width, &crests, |is_crest| is_crest == 1);
        let mended = crests.and(&valleys).and(&strong.grown(edge + floor / 4)).or(&lines);
        let count =
            |more: &Bitmap| more.clone().or(strong).strokes().iter().filter(|it| it.touches(strong)).count();
        if count(&mended) < count(&lines) { mended } else { lines }
    }
}

pub(super) fn median(mut colours: Vec<Rgb>) -> Rgb {
    colours.sort_by(|a, b| a.iter().sum::<f32>().total_cmp(&b.iter().sum()));
    colours[colours.len() / 2]
}

/// Without the thin rules of a grid, if they cut the walls or the floor into tiles.
pub(super) fn without_rules(ink: Bitmap, Widths { wall, floor }: Widths) -> Bitmap {
    let (rule, tile) = (wall.min(floor), wall.max(floor));
    if tile < 3 * rule {
        return ink;
    }
    let pieces = if wall > floor { ink.pieces() } else { ink.inverse().pieces() };
    let is_tile =
        |it: &&Piece| it.fill() > 0.8 && 2 * it.area.long() < 3 * tile && 3 * it.area.short() > 2 * tile;
    let [tiles, all] = [true, false]
        .map(|only| pieces.iter().filter(|it| !only || is_tile(it)).map(|it| it.outline).sum::<usize>());
    if 2 * tiles < all || pieces.len() < 9 {
        return ink;
    }
    let reach = rule / 2 + 1;
    ink.opened(reach).inverse().opened(reach).inverse()
}
