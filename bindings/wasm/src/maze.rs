//! Making, solving and measuring a maze.

use hedgerow::{BlockGrid, Cell, Error, Recipe, Solver, Step, TextStyle, TileGrid, Tiles, options::Table};
use wasm_bindgen::prelude::*;

use crate::{Result, options};

#[wasm_bindgen]
pub struct Maze(pub(crate) hedgerow::Maze);

/// What a solver found. The path is empty where there is none.
#[wasm_bindgen(getter_with_clone)]
pub struct Search {
    pub path: Vec<u32>,
    pub visited: usize,
    #[wasm_bindgen(js_name = gaveUp)]
    pub gave_up: bool,
}

/// The options of the recipe that an id names.
#[wasm_bindgen(js_name = optionsOfId)]
pub fn options_of_id(id: &str) -> Result<Vec<String>> {
    Ok(Recipe::from_id(id)?.given().into_iter().flat_map(|(name, value)| [name.to_owned(), value]).collect())
}

/// Refuses a recipe whose options are bad or cannot combine, with no work.
#[wasm_bindgen(js_name = checkRecipe)]
pub fn check_recipe(options: Vec<String>, mask: Option<Vec<u8>>) -> Result<()> {
    Ok(options::recipe(&options, mask.as_deref())?.grid().map(drop)?)
}

/// The steps of a recipe's generator, three numbers each: the action and its two cells.
#[wasm_bindgen(js_name = generatorSteps)]
pub fn generator_steps(options: Vec<String>, mask: Option<Vec<u8>>) -> Result<Vec<u32>> {
    Ok(pack_steps(&options::recipe(&options, mask.as_deref())?.steps()?.1))
}

/// A maze file's statistics, as JSON.
#[cfg(feature = "full")]
#[wasm_bindgen]
pub fn stats(maze: Vec<u8>) -> Result<String> {
    Ok(options::json(&options::unpack_maze(maze)?.stats())?)
}

/// A window of a maze file, as another.
#[cfg(feature = "full")]
#[wasm_bindgen(js_name = cutWindow)]
pub fn cut_window(maze: Vec<u8>, window: &str) -> Result<Vec<u8>> {
    Ok(options::pack_maze(&options::unpack_maze(maze)?.window(window.parse()?)?)?)
}

#[cfg(feature = "full")]
#[wasm_bindgen(getter_with_clone)]
pub struct SmallMask {
    pub bytes: Vec<u8>,
    pub exact: bool,
}

#[cfg(feature = "full")]
#[wasm_bindgen(js_name = smallMask)]
pub fn small_mask(
    options: Vec<String>,
    mask: Option<Vec<u8>>,
    side: usize,
    of_solution: bool,
) -> Result<SmallMask> {
    let shrink = if of_solution { Recipe::small_solution_mask } else { Recipe::small_mask };
    let (mask, exact) = shrink(&options::recipe(&options, mask.as_deref())?, side)?;
    Ok(SmallMask { bytes: options::pack_mask(&mask), exact })
}

#[wasm_bindgen(js_name = isDesigned)]
pub fn is_designed(options: Vec<String>) -> Result<bool> {
    let recipe = options::recipe(&options, None)?;
    Ok(recipe.is_designed() || recipe.is_joined())
}

fn pack_steps(steps: &[Step]) -> Vec<u32> {
    steps.iter().flat_map(|step| [step.action as u32, step.from, step.to]).collect()
}

fn solver(method: Option<String>) -> Result<Solver> {
    Ok(method.map(|method| method.parse()).transpose()?.unwrap_or_default())
}

/// The library panics on a cell past the grid, and a panic ends the module.
pub fn cell_of(maze: &hedgerow::Maze, number: f64) -> Result<Cell> {
    let (cell, count) = (number as Cell, maze.grid().cells());
    if f64::from(cell) != number || cell as usize >= count {
        return Err(Error::outside(format!("a cell must be a whole number from 0 to {}", count - 1)).into());
    }
    Ok(maze.cell_at(maze.position(cell))?)
}

#[wasm_bindgen]
impl Maze {
    pub fn generate(options: &str, mask: Option<Vec<u8>>) -> Result<Maze> {
        Ok(Self(options::recipe_of(&mut options::joined_pairs(options), mask.as_deref())?.generate()?))
    }

    pub fn unpack(bytes: Vec<u8>) -> Result<Maze> {
        Ok(Self(options::unpack_maze(bytes)?))
    }

    pub fn pack(&self) -> Result<Vec<u8>> {
        Ok(options::pack_maze(&self.0)?)
    }

    pub fn display(&self) -> String {
        format!("{}\n", self.0)
    }

    /// Straight from the core library: the way in to the writers would bring every one of them here.
    pub fn text(&self, format: &str, method: Option<String>, tiles: Option<String>) -> Result<String> {
        let style = match format {
            "unicode" => TextStyle::Unicode,
            "ascii" => TextStyle::Ascii,
            "blocks" => TextStyle::Blocks,
            "csv" if method.is_none() => TextStyle::Csv,
            "csv" => return Err(Error::unsupported("has no effect on csv").said_of("solve", "").into()),
            _ => return Err(Error::value("format", "one of unicode, ascii, blocks, csv", format).into()),
        };
        let tiles = tiles.map_or(Ok(Tiles::ONE), |tiles| tiles.parse())?;
        if tiles != Tiles::ONE && matches!(style, TextStyle::Unicode | TextStyle::Ascii) {
            return Err(Error::unsupported(format!("has no effect on {format}")).said_of("tiles", "").into());
        }
        let solver = method.map(|method| method.parse()).transpose()?;
        let path = solver.and_then(|solver| self.0.search(solver).path).unwrap_or_default();
        let (blocks, mut text) = (BlockGrid::new(&self.0, &path, style.doors())?, Vec::new());
        let grid = TileGrid::new(&blocks, tiles)?;
        hedgerow::check_memory(|| "the text".into(), 0, 4 * grid.height() as u128 * grid.width() as u128)?;
        style.render(grid, 0..blocks.height(), &mut text);
        Ok(String::from_utf8(text).expect("the text is UTF-8"))
    }

    /// Lines: the id, the shape, the wrap and the surface, which may be empty, and then the names and values
    /// of its recipe if it has one.
    pub fn facts(&self) -> String {
        let (grid, mut facts) = (self.0.grid(), self.0.id().unwrap_or_default());
        facts.reserve(96);
        let mut add = |line: &str| {
            facts.push('\n');
            facts.push_str(line);
        };
        add(grid.shape().name());
        add(grid.wrap().map_or("", |wrap| wrap.name()));
        add(grid.surface().map_or("", |surface| surface.name()));
        for (name, value) in self.0.recipe().map(Recipe::given).unwrap_or_default() {
            add(name);
            add(&value);
        }
        facts
    }

    pub fn rows(&self) -> u32 {
        self.0.grid().rows()
    }

    pub fn cols(&self) -> u32 {
        self.0.grid().cols()
    }

    pub fn levels(&self) -> u32 {
        self.0.grid().levels()
    }

    #[wasm_bindgen(js_name = levelCells)]
    pub fn level_cells(&self) -> usize {
        self.0.grid().floor_cells()
    }

    pub fn width(&self) -> f64 {
        self.0.grid().size()[0]
    }

    pub fn height(&self) -> f64 {
        self.0.grid().size()[1]
    }

    pub fn start(&self) -> Option<u32> {
        self.0.start()
    }

    pub fn end(&self) -> Option<u32> {
        self.0.end()
    }

    #[wasm_bindgen(js_name = hasCrossings)]
    pub fn has_crossings(&self) -> bool {
        !self.0.parts().crossings.is_empty()
    }

    pub fn cells(&self) -> Vec<u32> {
        self.0.cells().collect()
    }

    #[wasm_bindgen(js_name = firstCell)]
    pub fn first_cell(&self) -> u32 {
        self.0.cells().next().unwrap_or_default()
    }

    /// The coordinates of each cell, one after another.
    pub fn positions(&self, cells: &[f64]) -> Result<Vec<u32>> {
        let mut coordinates = Vec::with_capacity(3 * cells.len());
        for &cell in cells {
            coordinates.extend(self.0.position(cell_of(&self.0, cell)?).coordinates());
        }
        Ok(coordinates)
    }

    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, position: &str) -> Result<u32> {
        Ok(self.0.cell_at(position.parse::<hedgerow::Position>()?)?)
    }

    pub fn centre(&self, cell: f64) -> Result<Vec<f64>> {
        Ok(self.0.grid().centre(cell_of(&self.0, cell)?).into())
    }

    pub fn exits(&self, cell: f64) -> Result<Vec<u32>> {
        Ok(self.0.exits(cell_of(&self.0, cell)?))
    }

    pub fn search(
        &self,
        method: Option<String>,
        from: Option<f64>,
        to: Option<f64>,
        held: Option<Vec<usize>>,
    ) -> Result<Search> {
        let end = |given: Option<f64>, own: Option<Cell>| {
            given.map_or(Ok(own), |cell| cell_of(&self.0, cell).map(Some))
        };
        let (solver, ends) = (solver(method)?, end(from, self.0.start())?.zip(end(to, self.0.end())?));
        let unlocked = held.filter(|held| !held.is_empty()).map(|held| self.0.unlocked(&held));
        let maze = unlocked.as_ref().unwrap_or(&self.0);
        let found = ends.map(|(from, to)| maze.search_between(solver, from, to)).unwrap_or_default();
        Ok(Search { path: found.path.unwrap_or_default(), visited: found.visited, gave_up: found.gave_up })
    }

    #[wasm_bindgen(js_name = solverSteps)]
    pub fn solver_steps(&self, method: Option<String>) -> Result<Vec<u32>> {
        Ok(pack_steps(&self.0.search_steps(solver(method)?).1))
    }

    pub fn spots(&self, count: &str) -> Result<Vec<u32>> {
        let count = count.parse().map_err(|_| Error::value("count", "a whole number", count))?;
        Ok(self.0.spots(count)?)
    }

    pub fn distances(&self, from: f64) -> Result<Vec<u32>> {
        Ok(self.0.distances(cell_of(&self.0, from)?))
    }

    /// Three cells each: the key, and the two sides of the door.
    pub fn locks(&self) -> Vec<u32> {
        self.0.locks().iter().flat_map(|lock| [lock.key, lock.door[0], lock.door[1]]).collect()
    }

    pub fn room(&self, nth: usize) -> Option<Vec<u32>> {
        self.0.rooms().get(nth).cloned()
    }

    #[wasm_bindgen(js_name = deadEnds)]
    pub fn dead_ends(&self) -> Vec<u32> {
        self.0.dead_ends()
    }
}
