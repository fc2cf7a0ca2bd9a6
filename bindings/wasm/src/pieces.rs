//! A file on its way to JavaScript. One growing `Vec` would be copied each time it doubled, and
//! WebAssembly's memory would keep every hole that this left.

use std::io::{self, Write};

use wasm_bindgen::prelude::*;

const LEAST_PIECE: usize = 1 << 16;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Uint8Array")]
    pub type Uint8Array;

    #[wasm_bindgen(constructor, catch)]
    fn new(length: usize) -> Result<Uint8Array, JsValue>;

    #[wasm_bindgen(method)]
    fn set(this: &Uint8Array, bytes: &[u8], at: usize);
}

#[derive(Default)]
pub struct Pieces {
    full: Vec<Vec<u8>>,
    last: Vec<u8>,
    length: usize,
}

impl Pieces {
    pub fn join(self) -> hedgerow::Result<Uint8Array> {
        let (whole, mut at) = (Uint8Array::new(self.length).map_err(|_| too_large())?, 0);
        for piece in self.full.iter().chain([&self.last]) {
            whole.set(piece, at);
            at += piece.len();
        }
        Ok(whole)
    }
}

impl Write for Pieces {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.last.len() == self.last.capacity() {
            self.full.push(std::mem::take(&mut self.last));
            self.last.try_reserve_exact(LEAST_PIECE.max(self.length / 4)).map_err(|_| too_large())?;
        }
        let fitting = bytes.len().min(self.last.capacity() - self.last.len());
        self.length += fitting;
        self.last.write(&bytes[..fitting])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn too_large() -> io::Error {
    io::Error::new(io::ErrorKind::OutOfMemory, "the file does not fit in memory")
}
