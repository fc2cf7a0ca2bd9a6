//! The shape of each of our wall tiles, seen from above and a little in front.

use once_cell::race::OnceBox;

use super::autotile::{self, FLOOR, Neighbours, STEPS};

pub(super) const SIDE: i32 = 16;
/// The height of a wall's front.
pub(super) const FRONT: i32 = 5;

/// What a pixel of a wall tile shows.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Nothing,
    Outline,
    Front,
    /// The edge of the top, which catches the light.
    Rim,
    Top,
}

/// The part at each pixel of a tile, if that is a wall.
pub(super) fn parts_of(tile: usize) -> Option<&'static [Part]> {
    static SHAPES: OnceBox<[Option<Vec<Part>>; FLOOR]> = OnceBox::new();
    let draw = || std::array::from_fn(|tile| autotile::neighbours_of(tile).map(shape)).into();
    SHAPES.get_or_init(draw).get(tile)?.as_deref()
}

fn shape(neighbours: Neighbours) -> Vec<Part> {
    let mut walls = [[true; 3]; 3];
    for (bit, [dx, dy]) in STEPS.into_iter().enumerate() {
        walls[(1 + dy) as usize][(1 + dx) as usize] = neighbours >> bit & 1 == 1;
    }
    let is_solid = |x: i32, y: i32| walls[((y + SIDE) / SIDE) as usize][((x + SIDE) / SIDE) as usize];
    let (body, top) =
        (Area::rounded(is_solid), Area::rounded(|x, y| is_solid(x, y) && is_solid(x, y + FRONT)));
    let part = |x, y| match (body.has(x, y), top.has(x, y)) {
        (false, _) => Part::Nothing,
        _ if body.ends_within(1, x, y) => Part::Outline,
        (_, false) => Part::Front,
        _ if top.ends_within(1, x, y) || body.ends_within(2, x, y) => Part::Rim,
        _ => Part::Top,
    };
    (0..SIDE * SIDE).map(|nth| part(nth % SIDE, nth / SIDE)).collect()
}

/// Some of the pixels of a tile and of a margin round it.
struct Area(Vec<bool>);

impl Area {
    const MARGIN: i32 = 2;
    const WIDTH: i32 = SIDE + 2 * Self::MARGIN;

    /// A shape less three pixels at each outer corner.
    fn rounded(has: impl Fn(i32, i32) -> bool) -> Self {
        let kept = |[x, y]: [i32; 2]| {
            let depth = |dx, dy| (1..3).find(|far| !has(x + far * dx, y + far * dy)).unwrap_or(3);
            has(x, y) && depth(1, 0).min(depth(-1, 0)) + depth(0, 1).min(depth(0, -1)) > 3
        };
        let pixels = (0..Self::WIDTH * Self::WIDTH).map(|nth| [nth % Self::WIDTH, nth / Self::WIDTH]);
        Self(pixels.map(|at| kept(at.map(|at| at - Self::MARGIN))).collect())
    }

    fn has(&self, x: i32, y: i32) -> bool {
        self.0[((y + Self::MARGIN) * Self::WIDTH + x + Self::MARGIN) as usize]
    }

    /// Whether a pixel that is `far` steps or fewer from this one is not in it.
    fn ends_within(&self, far: i32, x: i32, y: i32) -> bool {
        (-far..=far).any(|dy| (dy.abs() - far..=far - dy.abs()).any(|dx| !self.has(x + dx, y + dy)))
    }
}
