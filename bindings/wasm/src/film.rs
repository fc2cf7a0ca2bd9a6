//! A generator or a solver at work, a frame at a time, and the solvers compared.

use hedgerow_formats::{Colour, Comparison, film};
use wasm_bindgen::prelude::*;

use crate::{Result, options};

#[wasm_bindgen]
pub struct Film(film::Film);

#[wasm_bindgen]
impl Film {
    #[wasm_bindgen(js_name = ofGenerator)]
    pub fn of_generator(options: Vec<String>, mask: Option<Vec<u8>>) -> Result<Film> {
        Ok(Self(film::Film::of_generator(&options::recipe(&options, mask.as_deref())?)?))
    }

    #[wasm_bindgen(js_name = ofSolver)]
    pub fn of_solver(maze: Vec<u8>, method: &str) -> Result<Film> {
        Ok(Self(film::Film::of_solver(&options::unpack_maze(maze)?, method.parse()?)))
    }

    pub fn name(&self) -> String {
        self.0.name().into()
    }

    pub fn length(&self) -> usize {
        self.0.steps().len()
    }

    /// As JSON.
    pub fn frame(&mut self, done: usize) -> Result<String> {
        self.0.seek(done);
        Ok(options::json(&self.0.frame())?)
    }

    /// As JSON.
    #[wasm_bindgen(js_name = raceLegend)]
    pub fn race_legend(&self) -> Result<String> {
        Ok(options::json(&film::Key::of_race())?)
    }

    pub fn colours(&self, floor: &str, wall: &str) -> Result<Vec<String>> {
        let colours =
            film::Tint::colours(Colour::parse("background", floor)?, Colour::parse("wall_colour", wall)?);
        Ok(colours.iter().map(Colour::to_string).collect())
    }
}

/// How each solver does on a maze file, as JSON.
#[wasm_bindgen]
pub fn compare(maze: Vec<u8>) -> Result<String> {
    Ok(options::json(&Comparison::of(&options::unpack_maze(maze)?)?)?)
}
