//! What JavaScript passes to every module.

// Each module uses a part of this.
#![cfg_attr(not(all(feature = "core", feature = "print")), allow(dead_code))]

use std::io::Cursor;

use hedgerow::{Error, Mask, Maze, Recipe, Result, options::Table};
use hedgerow_formats::maze_file::{self, MazeFile};

/// Names and values, by turns.
pub fn pairs(options: &[String]) -> impl Iterator<Item = (&str, &str)> {
    options.chunks_exact(2).map(|pair| (pair[0].as_str(), pair[1].as_str()))
}

/// A mask crosses as a bit a pixel, lowest first, after ten numbers of four bytes: its width, its
/// height, and the two boxes of its ends, which are all zero if it has none.
pub fn unpack_mask(bytes: &[u8]) -> Result<Mask> {
    let damaged = || Error::unreadable("the mask is damaged").about("mask");
    let (numbers, bits) = bytes.split_first_chunk::<40>().ok_or_else(damaged)?;
    let number = |nth: usize| u32::from_le_bytes(numbers.as_chunks().0[nth]);
    let (width, height) = (number(0), number(1));
    if (u64::from(width) * u64::from(height)).div_ceil(8) != bits.len() as u64 {
        return Err(damaged());
    }
    let mask = Mask::from_fn(width as usize, height as usize, |x, y| {
        let pixel = y * width as usize + x;
        bits[pixel / 8] >> (pixel % 8) & 1 == 1
    })?;
    let boxes = [[2, 3, 4, 5], [6, 7, 8, 9]].map(|places| places.map(number));
    Ok(if boxes == [[0; 4]; 2] { mask } else { mask.with_end_boxes(boxes) })
}

pub fn recipe(options: &[String], mask: Option<&[u8]>) -> Result<Recipe> {
    let recipe = Recipe::of_pairs(pairs(options))?;
    Ok(match mask {
        Some(mask) => recipe.mask(unpack_mask(mask)?),
        None => recipe,
    })
}

pub fn pack_mask(mask: &Mask) -> Vec<u8> {
    let size = [mask.width() as u32, mask.height() as u32];
    let numbers = size.into_iter().chain(mask.end_boxes().unwrap_or_default().into_iter().flatten());
    let bits = mask.pixels().words().iter().flat_map(|word| word.to_le_bytes());
    numbers.flat_map(u32::to_le_bytes).chain(bits.take(mask.pixels().len().div_ceil(8))).collect()
}

pub fn unpack_maze(bytes: Vec<u8>) -> Result<Maze> {
    MazeFile::open(Cursor::new(bytes))?.load()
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
