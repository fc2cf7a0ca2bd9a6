//! Turns lines of blocks into line-drawing characters, several blocks at a time.

use fearless_simd::{Level, dispatch};

use crate::{Block, TextStyle};

/// The text of every pair of a narrow block and the wide one to its right.
pub(super) struct Glyphs {
    /// At 8 times the narrow block's number plus the wide one's. The narrow block is a post, by its arms,
    /// or else 16 plus its kind. The wide block is a kind, or `NOTHING`.
    pairs: Texts,
    /// Two [usual pairs](usual_pairs) together, which halves the copies: on lines with posts, and on the others.
    twos: [Texts; 2],
}

/// A text for each number that a byte holds.
struct Texts {
    /// Padded, so that copying one is a move of a fixed size.
    texts: Box<[[u8; 32]; 256]>,
    lengths: [u8; 256],
    longest: u8,
}

/// How many texts are gathered before they are added to the rest.
const RUN: usize = 128;
pub(super) type Piece = [u8; 32 * RUN + 32];

const NOTHING: u8 = 7;
const KINDS: [Block; 6] = [Block::Open, Block::Wall, Block::Outside, Block::Path, Block::Start, Block::End];

impl Glyphs {
    pub(super) fn new(style: TextStyle) -> Self {
        let is_ascii = style == TextStyle::Ascii;
        let paint = |colour: u8, mark: char| match style {
            TextStyle::UnicodeColour => format!("\x1b[1;{colour}m{mark}\x1b[m"),
            _ => mark.to_string(),
        };
        let mark = |kind| match kind {
            Block::Path => paint(36, if is_ascii { '.' } else { '•' }),
            Block::Start => paint(32, 'S'),
            Block::End => paint(31, 'E'),
            _ => " ".to_owned(),
        };
        let (posts, upright, level) = if is_ascii {
            ("++++++++++++++++", "|", "---")
        } else {
            (" ╵╷│╴┘┐┤╶└┌├─┴┬┼", "│", "───")
        };
        let narrow = posts.chars().map(String::from);
        let narrow =
            narrow.chain(KINDS.map(|kind| if kind == Block::Wall { upright.to_owned() } else { mark(kind) }));
        let mut pairs = Texts::new();
        for (nth, narrow) in narrow.enumerate() {
            let wide = KINDS.map(|kind| match (kind, style) {
                (Block::Wall, TextStyle::Compact) => "─".to_owned(),
                (_, TextStyle::Compact) => " ".to_owned(),
                (Block::Wall, _) => level.to_owned(),
                _ => format!(" {} ", mark(kind)),
            });
            for (kind, wide) in wide.into_iter().enumerate().chain([(NOTHING.into(), String::new())]) {
                pairs.set((8 * nth + kind) as u8, [narrow.as_bytes(), wide.as_bytes()]);
            }
        }
        let twos = [true, false].map(|has_posts| {
            let (mut twos, text) =
                (Texts::new(), |bits: u8| pairs.get(usual_pairs(has_posts, bits.into()) as u8));
            (0..=u8::MAX).for_each(|number| twos.set(number, [text(number % 16), text(number / 16)]));
            twos
        });
        Self { pairs, twos }
    }

    /// `pairs` and `piece` are scratch space.
    pub(super) fn draw(
        &self,
        y: usize,
        lines: [&[Block]; 3],
        pairs: &mut Vec<u8>,
        piece: &mut Piece,
        text: &mut Vec<u8>,
    ) {
        dispatch!(Level::new(), _ => number_pairs(y, lines, pairs));
        // The last pair has no wide block.
        let count = if cfg!(feature = "compact") { 0 } else { (pairs.len() - 2) / 4 };
        let ((twos, rest), mut numbers) = (pairs.split_at(4 * count), [[0; 2]; RUN]);
        for run in twos.as_chunks().0.chunks(RUN) {
            if dispatch!(Level::new(), _ => number_twos(y.is_multiple_of(2), run, &mut numbers)) {
                self.twos[y % 2].copy(numbers[..run.len()].as_flattened(), piece, text);
            } else {
                self.pairs.copy(run.as_flattened(), piece, text);
            }
        }
        self.pairs.copy(rest, piece, text);
    }
}

impl Texts {
    fn new() -> Self {
        Self { texts: Box::new([[0; 32]; 256]), lengths: [0; 256], longest: 0 }
    }

    fn get(&self, number: u8) -> &[u8] {
        &self.texts[usize::from(number)][..self.lengths[usize::from(number)].into()]
    }

    fn set(&mut self, number: u8, [first, second]: [&[u8]; 2]) {
        let (text, length) = (&mut self.texts[usize::from(number)], first.len() + second.len());
        text[..first.len()].copy_from_slice(first);
        text[first.len()..length].copy_from_slice(second);
        self.lengths[usize::from(number)] = length as u8;
        self.longest = self.longest.max(length as u8);
    }

    /// Appends the text of the number at each even place.
    fn copy(&self, numbers: &[u8], piece: &mut Piece, text: &mut Vec<u8>) {
        for run in numbers.as_chunks().0.chunks(RUN) {
            let length = match self.longest {
                ..=8 => self.gather::<8>(run, piece),
                9..=16 => self.gather::<16>(run, piece),
                _ => self.gather::<32>(run, piece),
            };
            text.extend_from_slice(&piece[..length]);
        }
    }

    fn gather<const WIDTH: usize>(&self, run: &[[u8; 2]], piece: &mut Piece) -> usize {
        let mut length = 0;
        let mut put = |&[number, _]: &[u8; 2]| {
            piece[length % (32 * RUN)..][..WIDTH].copy_from_slice(&self.texts[usize::from(number)][..WIDTH]);
            length += usize::from(self.lengths[usize::from(number)]);
        };
        // Eight at a time, the loop's own work no longer counts.
        let (eights, rest) = run.as_chunks::<8>();
        eights.iter().for_each(|eight| eight.iter().for_each(&mut put));
        rest.iter().for_each(put);
        length
    }
}

/// The lowest bit of each half of a word that holds two pairs.
const BOTH: u32 = 0x1_0001;

/// The pairs that most of a line consists of, by four bits each. Where there are posts, they are a post with
/// these arms and what its right one joins. Elsewhere they are a wall or a passage, and an unmarked cell.
#[inline(always)]
fn usual_pairs(has_posts: bool, bits: u32) -> u32 {
    if has_posts { bits << 3 | bits >> 3 & BOTH } else { ((16 * BOTH) | bits & BOTH) << 3 }
}

/// Numbers the pairs two at a time, and says whether all are usual ones.
#[inline(always)]
fn number_twos(has_posts: bool, twos: &[[u8; 4]], numbers: &mut [[u8; 2]; RUN]) -> bool {
    let mut unusual = 0;
    for (number, &two) in numbers.iter_mut().zip(twos) {
        let two = u32::from_le_bytes(two) & (0xff * BOTH);
        let bits = two >> 3 & (15 * BOTH);
        unusual |= two ^ usual_pairs(has_posts, bits);
        *number = ((bits | bits >> 12) as u16).to_le_bytes();
    }
    unusual == 0
}

/// At each even place, the number in [`Glyphs`] of the pair of blocks there. Filling the odd places
/// too makes one pass that vectorises.
#[inline(always)]
fn number_pairs(y: usize, [above, line, below]: [&[Block]; 3], pairs: &mut Vec<u8>) {
    let (last, has_posts) = (line.len() - 1, y.is_multiple_of(2));
    let number = |narrow: Block, [up, down, left]: [Block; 3], wide: u8| {
        let stands = |block: u8, arm: u8| if block == Block::Wall as u8 { arm } else { 0 };
        let arms = stands(up as u8, 1) | stands(down as u8, 2) | stands(left as u8, 4) | stands(wide, 8);
        let narrow = if has_posts & (narrow == Block::Wall) { arms } else { 16 | narrow as u8 };
        narrow << 3 | wide
    };
    pairs.resize(last + 2, 0);
    pairs[0] = number(line[0], [above[0], below[0], Block::Outside], line[1] as u8);
    pairs[last] = number(line[last], [above[last], below[last], line[last - 1]], NOTHING);
    let sides = above[1..].iter().zip(&below[1..]).zip(line.iter().zip(&line[2..]));
    for ((pair, &narrow), ((&up, &down), (&left, &right))) in pairs[1..].iter_mut().zip(&line[1..]).zip(sides)
    {
        *pair = number(narrow, [up, down, left], right as u8);
    }
}
