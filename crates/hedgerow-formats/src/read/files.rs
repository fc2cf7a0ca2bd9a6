//! Mazes from paths, pipes and ids.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::Path,
};

use hedgerow::{IntoProgress, Maze, Recipe, Result};

use super::{MAX_BYTES, Options, Source, check_bytes, named};
use crate::maze_file::{MAGIC, MazeFile};

/// A maze that has been found, but not made or loaded if it is a recipe or a `.maze` file.
///
/// ```
/// use hedgerow_formats::read::{Opened, Options};
/// let id = hedgerow::Recipe::new(1, 5).generate()?.id().unwrap();
/// let source = Opened::new(id.as_ref(), Options::default())?.into_source(None)?;
/// assert_eq!(source.solve()?.steps(), Some(4));
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub struct Opened {
    name: String,
    content: Content,
    /// Those that are still to be applied.
    options: Options,
}

#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
enum Content {
    Recipe(Recipe),
    Stored(MazeFile),
    Held(Maze),
    Read(Source),
}

impl Opened {
    /// Opens a maze id, a file or pipe of any kind, or `-` for standard input. Of a `.maze` file it
    /// reads only the header, and the window if the options give one.
    pub fn new(source: &Path, options: Options) -> Result<Self> {
        let (name, content) =
            match source.to_str().filter(|text| Recipe::looks_like_id(text) && !source.exists()) {
                Some(id) => (
                    String::new(),
                    Content::Recipe(options.window.into_iter().fold(id.parse()?, Recipe::window)),
                ),
                None => (
                    name_of(source),
                    Content::open(source, &options).map_err(|error| error.in_file(name_of(source)))?,
                ),
            };
        if !matches!(content, Content::Read(_)) {
            options.refuse_walls()?;
        }
        Ok(Self { name, content, options: Options { window: None, ..options } })
    }

    /// The recipe, if the maze is just what that makes.
    pub fn recipe(&self) -> Option<&Recipe> {
        if let Content::Recipe(recipe) = self.unchanged()? { Some(recipe) } else { None }
    }

    /// The `.maze` file, if the maze is just what that holds.
    pub fn stored(&self) -> Option<&MazeFile> {
        if let Content::Stored(file) = self.unchanged()? { Some(file) } else { None }
    }

    fn unchanged(&self) -> Option<&Content> {
        self.options.start.or(self.options.end).is_none().then_some(&self.content)
    }

    /// The maze in memory, in its own terms.
    pub fn into_source<'a>(self, progress: impl IntoProgress<'a>) -> Result<Source> {
        let maze = match self.content {
            Content::Recipe(recipe) => recipe.generate_with(progress.into_progress())?,
            Content::Stored(file) => file.load().map_err(|error| named(error, &self.name))?,
            Content::Held(maze) => maze,
            Content::Read(source) => return Ok(source),
        };
        Source::from_maze(maze, self.options)
    }

    /// The maze's cells, in memory.
    pub fn into_maze<'a>(self, progress: impl IntoProgress<'a>) -> Result<Maze> {
        self.into_source(progress)?.into_maze()
    }

    fn of(content: Content) -> Self {
        Self { name: String::new(), content, options: Options::default() }
    }
}

impl From<Recipe> for Opened {
    fn from(recipe: Recipe) -> Self {
        Self::of(Content::Recipe(recipe))
    }
}

impl From<Maze> for Opened {
    fn from(maze: Maze) -> Self {
        Self::of(Content::Held(maze))
    }
}

impl From<Source> for Opened {
    fn from(source: Source) -> Self {
        Self::of(Content::Read(source))
    }
}

impl Content {
    fn open(path: &Path, options: &Options) -> Result<Self> {
        let (mut input, mut bytes) = (Reader::open(path)?, Vec::new());
        input.stream().take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
        if bytes != MAGIC {
            return Source::read(&name_of(path), &input.finish(bytes)?, options.clone()).map(Self::Read);
        }
        let file = match input {
            Reader::Plain(file, _) => MazeFile::open(file)?,
            Reader::Pipe(mut pipe) => {
                pipe.read_to_end(&mut bytes)?;
                MazeFile::open(Cursor::new(bytes))?
            }
        };
        Ok(match options.window {
            Some(window) => Self::Held(file.window(window)?),
            None => Self::Stored(file),
        })
    }
}

/// All of a file, or of standard input for `-`, up to [`MAX_BYTES`]. An error names the file.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let bytes = Reader::open(path).map_err(Into::into).and_then(|input| input.finish(Vec::new()));
    bytes.map_err(|error| error.in_file(name_of(path)))
}

fn name_of(path: &Path) -> String {
    if path.as_os_str() == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

enum Reader {
    /// A file that can be read in any order, and its length.
    Plain(File, u64),
    Pipe(Box<dyn Read>),
}

impl Reader {
    fn open(path: &Path) -> io::Result<Self> {
        if path.as_os_str() == "-" {
            return Ok(Self::Pipe(Box::new(io::stdin())));
        }
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        Ok(if metadata.is_file() { Self::Plain(file, metadata.len()) } else { Self::Pipe(Box::new(file)) })
    }

    fn stream(&mut self) -> &mut dyn Read {
        match self {
            Self::Plain(file, _) => file,
            Self::Pipe(pipe) => pipe,
        }
    }

    /// Adds the rest to the bytes that were read before.
    fn finish(mut self, mut bytes: Vec<u8>) -> Result<Vec<u8>> {
        if let Self::Plain(_, length) = self {
            check_bytes(length)?;
            bytes.reserve(length as usize);
        }
        self.stream().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        check_bytes(bytes.len() as u64).map(|()| bytes)
    }
}

impl Source {
    /// As [`scenarios`](Self::scenarios), from a file or `-` for standard input.
    pub fn scenarios_in(&self, path: &Path) -> Result<super::Lengths> {
        self.scenarios(&name_of(path), &read_file(path)?)
    }
}
