//! The ways to a maze.

use hedgerow::{Maze, Recipe, Window, options::Table};
use hedgerow_formats::{
    mask::{MaskOptions, Picture},
    read::{self, Source, read_file},
};

use crate::{
    handles::Handle,
    pointers::{Bytes, Options, Text},
    status::Result,
};

functions! {
    /// Makes a maze. With 0 for `cols` it has as many as rows, or as suit its mask. The options are a
    /// recipe's, such as "shape", "braid", "keys" and "word"; a "seed" among them, which may be any text,
    /// takes the place of `seed`.
    fn hedgerow_generate(rows: u64, cols: u64, seed: u64, options: Options) -> maze: Handle<Maze> {
        let recipe = if cols == 0 { Recipe::with_rows(rows) } else { Recipe::new(rows, cols) }.seed(seed);
        let pairs = options.pairs()?;
        let made = if pairs.is_empty() { recipe.generate() } else { with_options(recipe, pairs)?.generate() };
        maze.set(Handle::new(made?))
    }

    /// Makes one rectangle of a maze whose sides may be up to 2^31, without the rest. Its outer wall is open
    /// where passages lead on.
    fn hedgerow_window(rows: u64, cols: u64, seed: u64, top: u32, left: u32, height: u32, width: u32) -> maze: Handle<Maze> {
        let window = Window { top, left, rows: height, cols: width };
        maze.set(Handle::new(Recipe::new(rows, cols).seed(seed).window(window).generate()?))
    }

    /// Makes the maze that an id names.
    fn hedgerow_from_id(id: Text) -> maze: Handle<Maze> {
        maze.set(Handle::new(Recipe::from_id(id.get("id")?)?.generate()?))
    }

    /// Reads the maze in a file's bytes: .maze, JSON, text or a picture. The options are those of reading,
    /// such as "walls".
    fn hedgerow_read(bytes: Bytes, length: usize, options: Options) -> maze: Handle<Maze> {
        // SAFETY: the header asks for `length` bytes.
        let bytes = unsafe { bytes.get("bytes", length) }?;
        maze.set(Handle::new(Source::read("", bytes, read::Options::of_pairs(options.pairs()?)?)?.into_maze()?))
    }
}

fn with_options(recipe: Recipe, mut pairs: Vec<(&str, &str)>) -> Result<Recipe> {
    let masks = MaskOptions::take(&mut pairs)?;
    let recipe = pairs.into_iter().try_fold(recipe, |recipe, (name, value)| recipe.with(name, value))?;
    Ok(masks.make(|_, path| read_file(path.as_ref()).map(Picture::File))?.onto(recipe))
}
