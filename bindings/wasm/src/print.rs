//! Books and races.

use hedgerow::{Error, options::Table};
use hedgerow_formats::{
    Style,
    book::{Book, Keys, Manuscript, parse_count},
    write_race,
};
use wasm_bindgen::prelude::*;

use crate::{Result, options};

#[wasm_bindgen]
pub fn book(recipe: Vec<String>, mask: Option<Vec<u8>>, count: &str, layout: Vec<String>) -> Result<Vec<u8>> {
    let book = Book::of_pairs(options::pairs(&layout).collect())?;
    Ok(book.of_series(&options::recipe(&recipe, mask.as_deref())?, parse_count(count)?, None)?.pdf)
}

const POINTS_AN_INCH: f64 = 72.0;

/// Keys and their values: those of the top, the cover, the words and then each section.
type Tables = Vec<Vec<(String, Vec<String>)>>;

/// Adds tables to those of a manuscript.
fn extended(mut manuscript: Manuscript, json: &str) -> hedgerow::Result<Manuscript> {
    let added = |keys: Keys, entries: Vec<(String, Vec<String>)>| {
        entries.into_iter().fold(keys, |keys, (key, values)| keys.with(&key, values))
    };
    let mut tables = serde_json::from_str::<Tables>(json).map_err(Error::unreadable)?.into_iter();
    for (keys, entries) in
        [&mut manuscript.top, &mut manuscript.cover, &mut manuscript.words].into_iter().zip(&mut tables)
    {
        *keys = added(std::mem::take(keys), entries);
    }
    manuscript.sections.extend(tables.map(|entries| added(Keys::default(), entries)));
    Ok(manuscript)
}

#[wasm_bindgen(js_name = readBook)]
pub fn read_book(text: &str) -> Result<String> {
    let manuscript = Manuscript::parse("book.toml", text)?;
    manuscript.check_keys()?;
    let all = [&manuscript.top, &manuscript.cover, &manuscript.words].into_iter().chain(&manuscript.sections);
    Ok(serde_json::json!(all.map(|keys| keys.iter().collect()).collect::<Vec<Vec<_>>>()).to_string())
}

#[wasm_bindgen(js_name = writeBook)]
pub fn write_book(tables: &str) -> Result<String> {
    Ok(extended(Manuscript::default(), tables)?.to_string())
}

#[wasm_bindgen(getter_with_clone)]
pub struct Bound {
    pub pdf: Vec<u8>,
    pub cover: Option<Vec<u8>>,
    /// The rest of the volume, as JSON.
    pub facts: String,
}

/// `seed` serves if the book has none. The files that it names lie one after another in `contents`.
#[wasm_bindgen(js_name = bookFrom)]
pub fn book_from(
    text: Option<String>,
    tables: &str,
    seed: &str,
    has_cover: bool,
    names: Vec<String>,
    lengths: &[u32],
    contents: &[u8],
) -> Result<Bound> {
    let manuscript = text.map(|text| Manuscript::parse("book.toml", &text)).transpose()?;
    let manuscript = extended(manuscript.unwrap_or_default(), tables)?;
    let read = |name: &str| {
        let nth = names.iter().position(|given| given == name);
        let nth =
            nth.ok_or_else(|| Error::unreadable("this file was not given with the book").in_file(name))?;
        Ok(contents[lengths[..nth].iter().sum::<u32>() as usize..][..lengths[nth] as usize].to_vec())
    };
    let (mut book, seed) = (manuscript.book(&read)?, manuscript.seed()?.unwrap_or(seed.into()));
    book.cover = has_cover.then(|| book.cover.take().unwrap_or_default());
    let volume = book.of_manuscript(&manuscript, seed, &read, None)?;
    let facts = serde_json::json!({
        "mazes": volume.mazes, "pages": volume.pages, "sections": volume.sections, "summary": volume.to_string(),
        "gutter": volume.gutter / POINTS_AN_INCH, "spine": volume.spine / POINTS_AN_INCH, "seed": seed.0.to_string(),
    });
    Ok(Bound { pdf: volume.pdf, cover: volume.cover, facts: facts.to_string() })
}

#[wasm_bindgen]
pub fn race(maze: Vec<u8>, format: &str, style: Vec<String>) -> Result<Vec<u8>> {
    let (style, mut bytes) = (Style::of_pairs(options::pairs(&style))?, Vec::new());
    write_race(&options::unpack_maze(maze)?, format.parse()?, &style, &mut bytes, None)?;
    Ok(bytes)
}
