//! The library's errors as JavaScript's `HedgerowError`, which words them.

use hedgerow::{Error, Phrase};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Each module's script imports it from `web/src/error.ts`.
    pub type HedgerowError;

    /// A phrase is two strings: an option and its value, or nothing and text.
    #[wasm_bindgen(constructor)]
    fn new(kind: &str, option: Option<&str>, phrases: Vec<String>) -> HedgerowError;
}

pub type Result<T> = std::result::Result<T, HedgerowError>;

impl From<Error> for HedgerowError {
    fn from(error: Error) -> Self {
        let phrases = error.phrases().into_iter().flat_map(|phrase| match phrase {
            Phrase::Text(text) => [String::new(), text],
            Phrase::Option { name, value } => [name.into(), value],
        });
        Self::new(error.kind().name(), error.option(), phrases.collect())
    }
}
