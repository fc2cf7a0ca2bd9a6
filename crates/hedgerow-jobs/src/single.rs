//! Takes one maze to its outputs: from memory if it fits there easily, and band by band if not.

use std::{io::Write, path::PathBuf};

use hedgerow::{Footprint, IntoProgress, MAX_STREAMED_COLS, Maze, Progress, Result, World};
use hedgerow_formats::{
    Format,
    maze_file::{MazeFile, spool},
    read::Opened,
};

use crate::{destination::is_stream, drafts::Draft, plan::OutputPlan};

/// Mazes with more cells are streamed, where the outputs allow it. Tests set it low.
const MOST_HELD: u64 = if cfg!(test) { 0 } else { 1 << 28 };

/// What a job wrote.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Written {
    /// The maze's id, if it has one.
    pub id: Option<String>,
    /// The maze, unless it was streamed.
    pub maze: Option<Maze>,
    /// Each file, and its size in bytes.
    pub files: Vec<(PathBuf, u64)>,
}

impl OutputPlan {
    /// Writes a maze to each output. What one cannot take is refused before the maze is made, and the
    /// files appear whole and together or not at all.
    pub fn write<'a>(&self, maze: Opened, progress: impl IntoProgress<'a>) -> Result<Written> {
        self.write_one(maze, &mut self.stdout(), progress.into_progress())
    }

    pub(crate) fn write_one(
        &self,
        maze: Opened,
        stdout: &mut dyn Write,
        progress: Progress,
    ) -> Result<Written> {
        if let Some(recipe) = maze.recipe() {
            // A maze too wide to stream may still fit in memory. If it does not, streaming gives the reason.
            let may_stream = |world: &World| {
                !recipe.is_window() && (world.cols() <= MAX_STREAMED_COLS || recipe.grid().is_err())
            };
            match recipe.world().ok().filter(may_stream) {
                Some(world) if self.streams(world.rows(), world.cols())? => {
                    return self.stream_world(&world, stdout, progress);
                }
                _ => recipe.footprint()?.into_iter().try_for_each(|footprint| self.check(footprint))?,
            }
        }
        if let Some(file) = maze.stored().filter(|file| file.is_plain())
            && self.streams(file.rows(), file.cols())?
        {
            return self.stream_file(file, Vec::new(), stdout, progress);
        }
        let maze = maze.into_maze(progress)?;
        self.check(maze.footprint())?;
        let write =
            |format, out: &mut dyn Write| hedgerow_formats::write(&maze, format, &self.style, out, progress);
        Ok(Written { files: self.write_each(Vec::new(), stdout, write)?, id: maze.id(), maze: Some(maze) })
    }

    pub(crate) fn check(&self, maze: Footprint) -> Result<()> {
        self.outputs.iter().try_for_each(|output| hedgerow_formats::check(maze, output.format, &self.style))
    }

    fn streams(&self, rows: u32, cols: u32) -> Result<bool> {
        let is_large = u64::from(rows) * u64::from(cols) > MOST_HELD;
        self.outputs
            .iter()
            .try_fold(is_large, |all, output| Ok(all && output.format.can_stream(rows, cols, &self.style)?))
    }

    fn stream_file(
        &self,
        file: &MazeFile,
        ready: Vec<Draft>,
        stdout: &mut dyn Write,
        progress: Progress,
    ) -> Result<Written> {
        let files =
            self.write_each(ready, stdout, |format, out| format.stream(file, &self.style, out, progress))?;
        Ok(Written { id: file.id(), maze: None, files })
    }

    /// Some walls are settled long after their rows, so every format goes by way of a `.maze` file:
    /// one of the outputs if there is one, or else a temporary one beside them.
    fn stream_world(&self, world: &World, stdout: &mut dyn Write, progress: Progress) -> Result<Written> {
        let files: Vec<_> = self.files()?.into_iter().filter(|(path, _)| !is_stream(path)).collect();
        let kept = files.iter().find(|(_, format)| *format == Format::Maze);
        let place = kept
            .or(files.first())
            .map_or_else(|| std::env::temp_dir().join("hedgerow.maze"), |file| file.0.clone());
        let draft = Draft::new(&place)?;
        spool::write(world, &draft.file, draft.free_bytes()?, progress)
            .map_err(|error| error.in_file(&place))?;
        let file = MazeFile::open(draft.file.try_clone()?)?;
        self.stream_file(&file, Vec::from_iter(kept.map(|_| draft)), stdout, progress)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Under test every maze streams. The last is so large that walls open after their blocks have
    /// reached the disk.
    #[test]
    fn streamed_files_equal_those_from_memory() {
        let folder = tempfile::tempdir().unwrap();
        for names in [&["a.png", "a.maze", "b.maze"][..], &["a.txt"]] {
            let paths: Vec<_> = names.iter().map(|name| Some(folder.path().join(name))).collect();
            let plan = OutputPlan::new(&paths, None, Default::default()).unwrap();
            for (rows, cols) in
                [(1, 1), (1, 700), (900, 1), (257, 3), (4000, 3001)].into_iter().take(2 + names.len())
            {
                let recipe = hedgerow::Recipe::new(rows, cols).seed(1);
                let (maze, written) = (recipe.generate().unwrap(), plan.write(recipe.into(), None).unwrap());
                assert!(
                    written.maze.is_none() && written.id == maze.id() && written.files.len() == names.len()
                );
                for (path, format) in plan.files().unwrap() {
                    let held = hedgerow_formats::to_bytes(&maze, format, &plan.style).unwrap();
                    assert!(std::fs::read(path).unwrap() == held, "{rows} x {cols} as {format}");
                }
            }
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 4);
    }
}
