//! Our own tiles: pixel art in a style's colours, of hedges or of stone.

use super::{
    autotile::FLOOR,
    wall_shape::{self, FRONT, SIDE},
};
use crate::{Colour, Palette, Style, Theme};

const BLACK: Colour = Colour::hex(0);
const WHITE: Colour = Colour::hex(0xffffff);
const STONE: Colour = Colour::hex(0xb0b4ba);
const GOLD: Colour = Colour::hex(0xf2b624);
const WOOD: Colour = Colour::hex(0x9a6433);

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
    /// A whole tile of each [`Part`](wall_shape::Part) of a wall.
    wall_parts: [Tile; 5],
}

impl Artist {
    pub fn new(style: &Style) -> Self {
        let theme = style.theme.unwrap_or(Theme::Hedge);
        let (palette, is_hedge) =
            (Style { theme: Some(theme), ..style.clone() }.palette(), theme == Theme::Hedge);
        Self { palette, is_hedge, wall_parts: wall_parts(palette.wall, is_hedge) }
    }

    /// A tile of the tileset, by its number.
    pub fn draw(&self, tile: usize) -> Tile {
        let Palette { path, start, end, .. } = self.palette;
        let sprites = [(DOT, path), (DISC, start), (STAR, end), (KEY, GOLD), (DOOR, WOOD)];
        match (wall_shape::parts_of(tile), sprites.get(tile.wrapping_sub(FLOOR + 1))) {
            (Some(parts), _) => {
                let pixels =
                    parts.iter().enumerate().map(|(nth, &part)| self.wall_parts[part as usize].pixels[nth]);
                Tile { side: SIDE as u32, pixels: pixels.collect() }
            }
            (_, Some(&(pattern, colour))) => sprite(pattern, colour),
            _ if tile == FLOOR && !self.palette.background.is_transparent => self.floor(),
            _ => flat(Colour::TRANSPARENT),
        }
    }

    fn floor(&self) -> Tile {
        let ground = self.palette.background.towards(self.palette.wall, 0.06);
        let texture = if self.is_hedge { GRAVEL } else { FLAGSTONE };
        painted(|x, y| shaded(ground, repeated(texture, x, y), 0.08))
    }
}

fn wall_parts(wall: Colour, is_hedge: bool) -> [Tile; 5] {
    // Most themes' walls are near black, which leaves no room for shadows.
    let (top, [above, before], grain) = match is_hedge {
        true => (brightened(wall, 1.75), [LEAVES, TWIGS], 0.16),
        false => (wall.towards(STONE, 0.62), [SLABS, BRICKS], 0.09),
    };
    let front = top.towards(BLACK, 0.38);
    [
        flat(Colour::TRANSPARENT),
        flat(top.towards(BLACK, 0.68)),
        painted(|x, y| shaded(front, repeated(before, x, y - (SIDE - FRONT)), 0.16)),
        flat(top.towards(WHITE, 0.2)),
        painted(|x, y| shaded(top, repeated(above, x, y), grain)),
    ]
}

fn flat(colour: Colour) -> Tile {
    painted(|_, _| colour)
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
