//! Masks from lettering or a picture, as far as the module has fonts or decoders.

use hedgerow::options::Table;
use hedgerow_formats::mask::{MaskOptions, Picture};
use wasm_bindgen::prelude::*;

use crate::{Result, options};

/// The options ask for one mask. Its picture is a file, or else a mask that was made before.
#[wasm_bindgen(js_name = makeMask)]
pub fn make_mask(options: Vec<String>, mut picture: Vec<u8>, is_file: bool) -> Result<Option<Vec<u8>>> {
    let fetch = |option: &str, _: &str| match is_file {
        _ if option == "font" => Err(hedgerow::Error::unreadable("a font must be given as its file's bytes")),
        true => Ok(Picture::File(std::mem::take(&mut picture))),
        false => options::unpack_mask(&picture).map(Picture::Mask),
    };
    let masks = MaskOptions::of_pairs(options::pairs(&options))?.make(fetch)?;
    Ok(masks.outline.or(masks.solution).as_ref().map(options::pack_mask))
}
