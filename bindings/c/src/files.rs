//! A maze in any format, in memory or on disk.

use hedgerow::{Error, Maze, options::Table};
use hedgerow_formats::{Format, Style, read::read_file, to_bytes};
use hedgerow_jobs::OutputPlan;

use crate::{
    handles::{Handle, Held},
    pointers::{Letter, Options, Text},
    status::Result,
};

pub struct File {
    name: String,
    bytes: Vec<u8>,
}

impl Held for File {
    const NAME: &str = "file";
}

functions! {
    /// Writes a maze into memory in a format such as "png", "json", "glb" or "tmx". The options are those of
    /// an output, such as "solve", "theme" and "tiles".
    fn hedgerow_write(maze: Handle<Maze>, format: Text, options: Options) -> file: Handle<File> {
        let (maze, format): (_, Format) = (maze.get()?, format.get("format")?.parse()?);
        let bytes = to_bytes(&maze, format, &style_for(format, &options)?)?;
        file.set(Handle::new(File { name: format!("maze.{}", format.extension()), bytes }))
    }

    /// The file that those of a format expect beside them, as a Tiled map does its tileset.
    fn hedgerow_companion(format: Text, options: Options) -> file: Handle<File> {
        let format: Format = format.get("format")?.parse()?;
        let found = format.companion(&style_for(format, &options)?)?;
        let found = found.ok_or_else(|| Error::unsupported(format!("{format} needs no file beside it")))?;
        file.set(Handle::new(File { name: found.name, bytes: found.bytes }))
    }

    /// The content of a file. Text is UTF-8, with no NUL after it.
    fn hedgerow_file_bytes(file: Handle<File>) => bytes: [u8] {
        bytes.fill(&file.get()?.bytes)
    }

    /// The name under which to save a file, and a NUL.
    fn hedgerow_file_name(file: Handle<File>) => name: [Letter] {
        name.fill_text(&file.get()?.name)
    }

    /// Writes a maze to a path, with any file that it needs beside it, whole or not at all. With null for
    /// `format`, the extension names it.
    fn hedgerow_save(maze: Handle<Maze>, path: Text, format: Text, options: Options) {
        let (maze, format) = (maze.get()?, format.optional("format")?.map(str::parse).transpose()?);
        let plan = OutputPlan::new(&[Some(path.get("path")?.into())], format, Style::of_pairs(options.pairs()?)?)?;
        Ok(plan.write(Maze::clone(&maze).into(), None).map(drop)?)
    }
}

fn style_for(format: Format, options: &Options) -> Result<Style> {
    let style = Style::of_pairs(options.pairs()?)?;
    style.check_used(&[format])?;
    Ok(style.load(|path| read_file(path.as_ref()))?)
}
