//! Books.

use hedgerow_formats::book::{Book, parse_count};
use wasm_bindgen::prelude::*;

use crate::{Result, options};

#[wasm_bindgen]
pub fn book(recipe: Vec<String>, mask: Option<Vec<u8>>, count: &str, layout: Vec<String>) -> Result<Vec<u8>> {
    let book = Book::of_pairs(options::pairs(&layout).collect())?;
    Ok(book.of_series(&options::recipe(&recipe, mask.as_deref())?, parse_count(count)?, None)?.pdf)
}
