//! Our own tiles: pixel art in a style's colours, of hedges or of stone, seen from above and a little in front.

use super::autotile::{self, FLOOR, Neighbours, STEPS};
use crate::{Colour, Palette, Style, Theme};

pub(super) const SIDE: i32 = 16;
/// The height of a wall's front.
const FRONT: i32 = 5;
const BLACK: Colour = Colour::hex(0);
const WHITE: Colour = Colour::hex(0xffffff);

/// A square of RGBA pixels.
#[derive(Clone)]
pub(super) struct Tile {
    pub side: u32,
    pub pixels: Vec<[u8; 4]>,
}

/// Textures repeat, and sprites are centred. `+` is lighter, `-` darker, and a space is not painted.
type Pattern = &'static [&'static [u8]];

const LEAVES: Pattern = &[
    b".++..-.....++.-.",
    b"+...-..++.+....-",
    b"...-..+....-..-.",
    b"--...-....-.++..",
    b"..++..--...+...-",
    b".+...-...-.....-",
    b"....-.++..--..-.",
    b"-..-.+...-..++..",
];
const TWIGS: Pattern = &[b".+..-..+", b"...-.-..", b"-.+....-", b".-..+-..", b"..-....-"];
const SLABS: Pattern =
    &[b"+++-++++", b"...-+...", b"...-+...", b"--------", b"+++++++-", b"+......-", b"+......-", b"--------"];
const BRICKS: Pattern = &[b"+++++++-", b".......-", b"--------", b"+++-++++", b"...-...."];
const GRAVEL: Pattern = &[
    b"................",
    b"..-.........+...",
    b"........-.......",
    b"................",
    b".....+..........",
    b".............--.",
    b"................",
    b".+......+.......",
    b"....--..........",
    b"................",
    b"...........-....",
    b"................",
    b".-.....-......+.",
    b"................",
    b"....+......--...",
    b"................",
];
const FLAGSTONE: Pattern = &[
    b"+++++++++++++++-",
    b"+..............-",
    b"+..............-",
    b"+..........-...-",
    b"+..............-",
    b"+..............-",
    b"+..............-",
    b"+...-..........-",
    b"+..............-",
    b"+..............-",
    b"+..............-",
    b"+........-.....-",
    b"+..............-",
    b"+..............-",
    b"+..............-",
    b"----------------",
];
const DOT: Pattern = &[b" ---- ", b"-+...-", b"-....-", b"-....-", b"-....-", b" ---- "];
const DISC: Pattern = &[
    b"   ----   ",
    b" --....-- ",
    b" -.++...- ",
    b"-.+......-",
    b"-.+......-",
    b"-........-",
    b"-........-",
    b" -......- ",
    b" --....-- ",
    b"   ----   ",
];
const STAR: Pattern = &[
    b"     --     ",
    b"    -+.-    ",
    b"    -+.-    ",
    b"----+...----",
    b"-+++.......-",
    b" -........- ",
    b"  -......-  ",
    b"  -......-  ",
    b" -...--...- ",
    b" -..-  -..- ",
    b" ---    --- ",
];
const KEY: Pattern = &[
    b" ----         ",
    b"-+++.-------- ",
    b"-+--.+++++++.-",
    b"-+--.........-",
    b"-....----.-.- ",
    b" ----   -.-.- ",
    b"         - -  ",
];
const DOOR: Pattern = &[
    b"----------------",
    b"-+++-+++-+++-++-",
    b"-+..-+..-+..-+.-",
    b"----------------",
    b"-+..-+..-+..-+.-",
    b"-+..-++++++.-+.-",
    b"-+..-++--++.-+.-",
    b"-+..-++--++.-+.-",
    b"-+..-+++-++.-+.-",
    b"-+..-+++-++.-+.-",
    b"-+..-++++++.-+.-",
    b"-+..-+..-+..-+.-",
    b"----------------",
    b"-+..-+..-+..-+.-",
    b"-+..-+..-+..-+.-",
    b"----------------",
];

pub(super) struct Artist {
    pub palette: Palette,
    is_hedge: bool,
}

impl Artist {
    pub fn new(style: &Style) -> Self {
        let theme = style.theme.unwrap_or(Theme::Hedge);
        Self {
            palette: Style { theme: Some(theme), ..style.clone() }.palette(),
            is_hedge: theme == Theme::Hedge,
        }
    }

    /// A tile of the tileset, by its number.
    pub fn draw(&self, tile: usize) -> Tile {
        let Palette { path, start, end, .. } = self.palette;
        let sprites = [
            (DOT, path),
            (DISC, start),
            (STAR, end),
            (KEY, Colour::hex(0xf2b624)),
            (DOOR, Colour::hex(0x9a6433)),
        ];
        match (autotile::neighbours_of(tile), sprites.get(tile.wrapping_sub(FLOOR + 1))) {
            (Some(neighbours), _) => self.wall(neighbours),
            (_, Some(&(pattern, colour))) => sprite(pattern, colour),
            _ if tile == FLOOR && !self.palette.background.is_transparent => self.floor(),
            _ => painted(|_, _| Colour::TRANSPARENT),
        }
    }

    fn floor(&self) -> Tile {
        let ground = self.palette.background.towards(self.palette.wall, 0.06);
        let texture = if self.is_hedge { GRAVEL } else { FLAGSTONE };
        painted(|x, y| shaded(ground, repeated(texture, x, y), 0.08))
    }

    fn wall(&self, neighbours: Neighbours) -> Tile {
        let wall = self.palette.wall;
        // Most themes' walls are near black, which leaves no room for shadows.
        let (top, textures, grain) = match self.is_hedge {
            true => (brightened(wall, 1.75), [LEAVES, TWIGS], 0.16),
            false => (wall.towards(Colour::hex(0xb0b4ba), 0.62), [SLABS, BRICKS], 0.09),
        };
        let (front, outline) = (top.towards(BLACK, 0.38), top.towards(BLACK, 0.68));
        let is_solid = |x: i32, y: i32| {
            let step = [x, y].map(|at| at.div_euclid(SIDE));
            STEPS.iter().position(|&own| own == step).is_none_or(|bit| neighbours >> bit & 1 == 1)
        };
        let (body, roof) =
            (Area::rounded(is_solid), Area::rounded(|x, y| is_solid(x, y) && is_solid(x, y + FRONT)));
        painted(|x, y| match (body.has(x, y), roof.has(x, y)) {
            (false, _) => Colour::TRANSPARENT,
            _ if body.ends_within(1, x, y) => outline,
            (_, false) => shaded(front, repeated(textures[1], x, y - (SIDE - FRONT)), 0.16),
            _ if roof.ends_within(1, x, y) || body.ends_within(2, x, y) => top.towards(WHITE, 0.2),
            _ => shaded(top, repeated(textures[0], x, y), grain),
        })
    }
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

    fn ends_within(&self, far: i32, x: i32, y: i32) -> bool {
        let is_near = |&&[dx, dy]: &&[i32; 2]| dx == 0 || dy == 0;
        let corners = STEPS.iter().filter(|step| far > 1 && !is_near(step)).map(|&[dx, dy]| [dx, dy]);
        let sides = STEPS.iter().filter(is_near).map(|&[dx, dy]| [far * dx, far * dy]);
        sides.chain(corners).any(|[dx, dy]| !self.has(x + dx, y + dy))
    }
}

fn painted(colour: impl Fn(i32, i32) -> Colour) -> Tile {
    let pixel = |nth: i32| match colour(nth % SIDE, nth / SIDE) {
        Colour { is_transparent: true, .. } => [0; 4],
        Colour { rgb: [red, green, blue], .. } => [red, green, blue, u8::MAX],
    };
    Tile { side: SIDE as u32, pixels: (0..SIDE * SIDE).map(pixel).collect() }
}

fn sprite(pattern: Pattern, colour: Colour) -> Tile {
    let [left, top] = [pattern[0].len(), pattern.len()].map(|length| (SIDE - length as i32) / 2);
    painted(|x, y| {
        let mark = pattern.get((y - top) as usize).and_then(|row| row.get((x - left) as usize));
        shaded(colour, mark.copied().unwrap_or(b' '), 0.45)
    })
}

fn repeated(pattern: Pattern, x: i32, y: i32) -> u8 {
    pattern[y.rem_euclid(pattern.len() as i32) as usize][x as usize % pattern[0].len()]
}

fn shaded(colour: Colour, mark: u8, contrast: f64) -> Colour {
    match mark {
        b'+' => colour.towards(WHITE, contrast),
        b'-' => colour.towards(BLACK, contrast),
        b' ' => Colour::TRANSPARENT,
        _ => colour,
    }
}

/// Lighter and as vivid, as far as the brightest channel has room.
fn brightened(colour: Colour, most: f64) -> Colour {
    let brightest = f64::from(colour.rgb.into_iter().fold(1, u8::max));
    let factor = (200.0 / brightest).clamp(1.0, most);
    Colour { rgb: colour.rgb.map(|channel| (f64::from(channel) * factor) as u8), ..colour }
}
