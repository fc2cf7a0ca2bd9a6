//! Other people's mazes.

use hedgerow::options::Table;
use hedgerow_formats::{
    Format,
    read::{Attempt, Options, Places, Source},
};
use wasm_bindgen::prelude::*;

use crate::{Result, options};

#[wasm_bindgen(getter_with_clone)]
pub struct Solved {
    /// As JSON.
    pub answer: String,
    /// A PNG of a picture, with the path on it.
    pub picture: Option<Vec<u8>>,
    /// A maze file of anything else.
    pub maze: Option<Vec<u8>>,
}

fn source(bytes: &[u8], name: &str, options: &[String]) -> Result<Source> {
    Ok(Source::read(name, bytes, Options::of_pairs(options::pairs(options))?)?)
}

#[wasm_bindgen(js_name = readMaze)]
pub fn read_maze(bytes: &[u8], name: &str, options: Vec<String>) -> Result<Vec<u8>> {
    Ok(options::pack_maze(&source(bytes, name, &options)?.into_maze()?)?)
}

#[wasm_bindgen(js_name = solveFile)]
pub fn solve_file(bytes: &[u8], name: &str, options: Vec<String>) -> Result<Solved> {
    let source = source(bytes, name, &options)?;
    let found = source.solve()?;
    let answer = options::json(&found)?;
    Ok(match source.original_format() {
        Some(Format::Png) => Solved { answer, picture: Some(source.draw_on_original(&found)?), maze: None },
        _ => {
            Solved { answer, picture: None, maze: Some(options::pack_maze(&source.into_maze_for(&found)?)?) }
        }
    })
}

/// As JSON.
#[wasm_bindgen(js_name = compareFile)]
pub fn compare_file(bytes: &[u8], name: &str, options: Vec<String>) -> Result<String> {
    Ok(options::json(&source(bytes, name, &options)?.compare()?)?)
}

/// As JSON.
#[wasm_bindgen(js_name = checkFile)]
pub fn check_file(
    bytes: &[u8],
    name: &str,
    options: Vec<String>,
    require: Vec<String>,
    path: Option<Vec<u8>>,
) -> Result<String> {
    let require = require.iter().map(|name| name.parse()).collect::<hedgerow::Result<Vec<_>>>()?;
    let attempt = path.map(|path| Attempt::read("the path", &path)).transpose()?;
    let entry = source(bytes, name, &options)?.into_entry()?;
    Ok(options::json(&entry.mark(&require, attempt.as_ref(), &Places::default())?)?)
}
