//! All that a maze has besides its walls, as sections of 32-bit words: a tag, a count, and that many words.

use hedgerow::{Bits, Crossing, Grid, Lock, Mask, Opening, Parts, Recipe};

use super::{damaged, little_endian};
use crate::{Error, Result};

const ID: u32 = 1;
const MASK: u32 = 2;
const STAIRS: u32 = 3;
const CROSSINGS: u32 = 4;
const ROOM: u32 = 5;
/// Then the top, the bottom and the right.
const RIM_LEFT: u32 = 6;
const OTHER_STARTS: u32 = 10;
const OTHER_ENDS: u32 = 11;
/// Written even when empty, since that is a closed outer wall.
const OPENINGS: u32 = 12;
const PICTURE: u32 = 13;
const OUTLINE: u32 = 14;
const LOCKS: u32 = 15;
const JOINS: u32 = 16;

pub(super) fn encode(id: Option<String>, parts: Option<&Parts>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut section = |tag: u32, words: &[u32]| {
        if !words.is_empty() || tag == OPENINGS {
            bytes.extend([tag, words.len() as u32].iter().chain(words).flat_map(|word| word.to_le_bytes()));
        }
    };
    let halves =
        |bits: &Bits| (0..bits.len()).step_by(32).map(|at| bits.word_from(at) as u32).collect::<Vec<_>>();
    let id = id.unwrap_or_default();
    section(ID, &id.as_bytes().chunks(4).map(|four| little_endian(four) as u32).collect::<Vec<_>>());
    if let Some(parts) = parts {
        let mask = parts.inside.as_ref().filter(|_| !parts.grid.is_joined());
        section(MASK, &mask.map(halves).unwrap_or_default());
        section(STAIRS, &parts.stairs);
        section(
            CROSSINGS,
            &parts.crossings.iter().flat_map(|c| [c.cell, c.tunnel[0], c.tunnel[1]]).collect::<Vec<_>>(),
        );
        parts.rooms.iter().for_each(|room| section(ROOM, room));
        for (tag, side) in (RIM_LEFT..).zip(&parts.rim) {
            section(tag, &side.as_ref().map(halves).unwrap_or_default());
        }
        (OTHER_STARTS..).zip(&parts.other_ends).for_each(|(tag, others)| section(tag, others));
        if let Some(openings) = &parts.openings {
            section(OPENINGS, &openings.iter().flat_map(|at| [at.cell, at.side as u32]).collect::<Vec<_>>());
        }
        section(PICTURE, &parts.picture.as_ref().map(halves).unwrap_or_default());
        section(OUTLINE, &parts.outline.as_ref().map(|mask| mask.to_changes()).unwrap_or_default());
        section(LOCKS, &parts.locks.iter().flat_map(|l| [l.key, l.door[0], l.door[1]]).collect::<Vec<_>>());
        let way = Grid::WAYS_TO_JOIN.iter().position(|&way| way == (parts.grid.wrap(), parts.grid.surface()));
        section(JOINS, way.map(|way| way as u32).as_slice());
    }
    bytes
}

pub(super) struct Extras {
    pub recipe: Option<Recipe>,
    sections: Vec<(u32, Vec<u32>)>,
}

impl Extras {
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let cut_short = || damaged("its extras are cut short");
        let (mut words, []) = bytes.as_chunks::<4>() else { return Err(cut_short()) };
        let mut extras = Self { recipe: None, sections: Vec::new() };
        while !words.is_empty() {
            let (head, rest) = words.split_first_chunk().ok_or_else(cut_short)?;
            let [tag, count] = head.map(u32::from_le_bytes);
            let payload;
            (payload, words) = rest.split_at_checked(count as usize).ok_or_else(cut_short)?;
            match tag {
                ID => {
                    let id = String::from_utf8_lossy(payload.as_flattened());
                    extras.recipe = Some(Recipe::from_id(id.trim_end_matches('\0'))?);
                }
                MASK..=JOINS => {
                    extras.sections.push((tag, payload.iter().copied().map(u32::from_le_bytes).collect()))
                }
                _ => {
                    return Err(Error::unreadable(
                        "this maze file has a part from a later version of Hedgerow",
                    ));
                }
            }
        }
        Ok(extras)
    }

    pub fn is_plain(&self) -> bool {
        self.sections.is_empty()
    }

    /// The header's grid, with its edges joined as the extras say.
    pub fn joined(&self, grid: Grid) -> Result<Grid> {
        let Some((_, words)) = self.sections.iter().find(|section| section.0 == JOINS) else {
            return Ok(grid);
        };
        let way = if let [way] = words[..] { Grid::WAYS_TO_JOIN.get(way as usize) } else { None };
        let &(wrap, surface) = way.ok_or_else(|| damaged("its edges are joined in an unknown way"))?;
        grid.joined(wrap, surface)
    }

    pub fn add_to(&self, parts: &mut Parts) -> Result<()> {
        let grid = parts.grid;
        for (tag, words) in &self.sections {
            let bits = |len: usize| {
                let pairs = words
                    .chunks(2)
                    .map(|pair| pair.iter().rev().fold(0, |w, &half| w << 32 | u64::from(half)));
                let fits = words.len() == len.div_ceil(32);
                fits.then(|| Bits::from_words(pairs.collect(), len))
                    .ok_or_else(|| damaged("a mask or rim does not fit"))
            };
            match *tag {
                MASK => parts.inside = Some(bits(grid.floor_cells())?),
                PICTURE => parts.picture = Some(bits(grid.cells())?),
                OUTLINE => {
                    let mask =
                        Mask::from_changes(words).ok_or_else(|| damaged("its outline does not fit"))?;
                    parts.outline = Some(mask.into());
                }
                STAIRS => parts.stairs.extend(words),
                CROSSINGS => {
                    let (triples, []) = words.as_chunks() else {
                        return Err(damaged("a crossing is cut short"));
                    };
                    parts
                        .crossings
                        .extend(triples.iter().map(|&[cell, a, b]| Crossing { cell, tunnel: [a, b] }));
                }
                LOCKS => {
                    let (triples, []) = words.as_chunks() else { return Err(damaged("a lock is cut short")) };
                    parts.locks.extend(triples.iter().map(|&[key, a, b]| Lock { key, door: [a, b] }));
                }
                JOINS => {}
                ROOM => parts.rooms.push(words.clone()),
                OTHER_STARTS | OTHER_ENDS => parts.other_ends[(tag - OTHER_STARTS) as usize].extend(words),
                OPENINGS => {
                    let (pairs, []) = words.as_chunks() else {
                        return Err(damaged("an opening is cut short"));
                    };
                    parts.openings = Some(
                        pairs.iter().map(|&[cell, side]| Opening { cell, side: side as usize }).collect(),
                    );
                }
                _ => {
                    let side = (tag - RIM_LEFT) as usize;
                    parts.rim[side] =
                        Some(bits([grid.rows(), grid.cols(), grid.cols(), grid.rows()][side] as usize)?);
                }
            }
        }
        Ok(())
    }
}
