//! What JavaScript passes to every module.

// Each module uses a part of this.
#![cfg_attr(not(all(feature = "core", feature = "print")), allow(dead_code))]

use hedgerow::{Error, Mask, Maze, Recipe, Result, options::Table};
use hedgerow_formats::{mask::Masks, maze_file};

/// Names and values, by turns.
pub fn pairs(options: &[String]) -> impl Iterator<Item = (&str, &str)> {
    options.chunks_exact(2).map(|pair| (pair[0].as_str(), pair[1].as_str()))
}

/// A mask crosses as its width and its height, a bit a pixel, then the two boxes of its ends if it has
/// them. Numbers take four bytes, and all is lowest first. The studio's links hold this form.
pub fn unpack_mask(bytes: &[u8]) -> Result<Mask> {
    let number = |bytes: &[u8], nth: usize| u32::from_le_bytes(bytes.as_chunks().0[nth]);
    let (size, rest) = bytes.split_at_checked(8).ok_or_else(damaged)?;
    let (width, height) = (number(size, 0), number(size, 1));
    let length =
        usize::try_from((u64::from(width) * u64::from(height)).div_ceil(8)).map_err(|_| damaged())?;
    let (bits, boxes) = rest.split_at_checked(length).ok_or_else(damaged)?;
    let mask = Mask::from_fn(width as usize, height as usize, |x, y| {
        let pixel = y * width as usize + x;
        bits[pixel / 8] >> (pixel % 8) & 1 == 1
    })?;
    match boxes.len() {
        0 => Ok(mask),
        32 => Ok(mask
            .with_end_boxes([[0, 1, 2, 3], [4, 5, 6, 7]].map(|sides| sides.map(|nth| number(boxes, nth))))),
        _ => Err(damaged()),
    }
}

fn damaged() -> Error {
    Error::unreadable("the mask is damaged").about("mask")
}

/// Names and values by turns in one text, each after the character with which it begins. One text
/// crosses much faster than several.
pub fn joined_pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut parts = text.split([text.chars().next().unwrap_or_default()]).skip(1);
    std::iter::from_fn(move || parts.next().zip(parts.next()))
}

pub fn recipe(options: &[String], masks: Option<&[u8]>) -> Result<Recipe> {
    recipe_of(&mut pairs(options), masks)
}

/// `masks` is the length of the outline in four bytes, the outline, and the mask of the solution.
pub fn recipe_of(pairs: &mut dyn Iterator<Item = (&str, &str)>, masks: Option<&[u8]>) -> Result<Recipe> {
    let (length, both) = masks.and_then(<[u8]>::split_first_chunk).unwrap_or((&[0; 4], &[]));
    let parts = both.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or_else(damaged)?;
    let [outline, solution] =
        <[_; 2]>::from(parts).map(|bytes| (!bytes.is_empty()).then(|| unpack_mask(bytes)).transpose());
    Ok(Masks { outline: outline?, solution: solution? }.onto(Recipe::of_pairs(pairs)?))
}

pub fn pack_mask(mask: &Mask) -> Vec<u8> {
    let size = (mask.height() as u64) << 32 | mask.width() as u64;
    let words = std::iter::once(&size).chain(mask.pixels().words());
    let mut bytes = words.map(|word| word.to_le_bytes()).collect::<Vec<_>>().into_flattened();
    bytes.truncate(8 + mask.pixels().len().div_ceil(8));
    bytes.extend(mask.end_boxes().into_iter().flatten().flatten().flat_map(u32::to_le_bytes));
    bytes
}

pub fn unpack_maze(bytes: Vec<u8>) -> Result<Maze> {
    maze_file::read(&bytes)
}

pub fn pack_maze(maze: &Maze) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    maze_file::write(maze, &mut bytes)?;
    Ok(bytes)
}

/// A maze's statistics or an answer, as JSON.
#[cfg(any(feature = "full", feature = "read"))]
pub fn json(value: &impl serde::Serialize) -> Result<String> {
    Ok(serde_json::to_string(value).map_err(std::io::Error::from)?)
}
