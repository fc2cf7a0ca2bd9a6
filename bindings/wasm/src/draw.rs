//! Pictures, models and maps.

use hedgerow::options::Table;
use hedgerow_formats::{Companion, Format, Style};
use wasm_bindgen::prelude::*;

use crate::{
    Result, options,
    pieces::{Pieces, Uint8Array},
};

/// A maze file in another format. The recipe is for animations: a file holds none with a mask.
#[wasm_bindgen]
pub fn write(
    maze: Vec<u8>,
    format: &str,
    style: Vec<String>,
    recipe: Option<Vec<String>>,
    mask: Option<Vec<u8>>,
) -> Result<Uint8Array> {
    let recipe = recipe.map(|recipe| options::recipe(&recipe, mask.as_deref())).transpose()?;
    let maze = options::unpack_maze(maze)?.made_from(recipe);
    let format = format.parse()?;
    let style = Style::of_pairs(options::pairs(&style))?;
    style.check_used(&[format])?;
    let mut file = Pieces::default();
    hedgerow_formats::write(&maze, format, &style, &mut file, None)?;
    Ok(file.join()?)
}

#[wasm_bindgen(getter_with_clone)]
pub struct CompanionFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The file that a format's files expect beside them, if there is one.
#[wasm_bindgen]
pub fn companion(format: &str, style: Vec<String>) -> Result<Option<CompanionFile>> {
    let file = format.parse::<Format>()?.companion(&Style::of_pairs(options::pairs(&style))?)?;
    Ok(file.map(|Companion { name, bytes, .. }| CompanionFile { name, bytes }))
}
