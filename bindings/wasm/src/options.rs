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

/// A mask crosses as its width in four bytes, its height in four, then a bit a pixel; all lowest first.
pub fn unpack_mask(bytes: &[u8]) -> Result<Mask> {
    let damaged = || Error::unreadable("the mask is damaged").about("mask");
    let (size, bits) = bytes.split_first_chunk::<8>().ok_or_else(damaged)?;
    let size = u64::from_le_bytes(*size);
    let (width, height) = (size & u64::from(u32::MAX), size >> 32);
    if (width * height).div_ceil(8) != bits.len() as u64 {
        return Err(damaged());
    }
    Mask::from_fn(width as usize, height as usize, |x, y| {
        let pixel = y * width as usize + x;
        bits[pixel / 8] >> (pixel % 8) & 1 == 1
    })
}

pub fn recipe(options: &[String], mask: Option<&[u8]>) -> Result<Recipe> {
    let recipe = Recipe::of_pairs(pairs(options))?;
    Ok(match mask {
        Some(mask) => recipe.mask(unpack_mask(mask)?),
        None => recipe,
    })
}

pub fn pack_mask(mask: &Mask) -> Vec<u8> {
    let size = [mask.width(), mask.height()].map(|side| (side as u32).to_le_bytes());
    let bits = mask.pixels().words().iter().flat_map(|word| word.to_le_bytes());
    size.into_iter().flatten().chain(bits.take(mask.pixels().len().div_ceil(8))).collect()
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
