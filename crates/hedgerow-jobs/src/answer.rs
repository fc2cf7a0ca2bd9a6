//! Drawing the answer to someone's maze.

use std::io::Write;

use hedgerow::{Error, IntoProgress, Result, options::Table};
use hedgerow_formats::{
    Format, check_race,
    read::{Answer, Source},
    write_race,
};

use crate::{plan::OutputPlan, single::Written};

impl OutputPlan {
    /// Draws a race of all the solvers to each output, on the source's cells.
    ///
    /// # Errors
    /// As [`check_race`] and [`write`](Self::write).
    pub fn write_race<'a>(&self, source: Source, progress: impl IntoProgress<'a>) -> Result<Written> {
        let (answer, progress) = (source.solve()?, progress.into_progress());
        let maze = source.into_maze_for(&answer)?;
        self.outputs
            .iter()
            .try_for_each(|output| check_race(maze.footprint(), output.format, &self.style))?;
        let write = |format, out: &mut dyn Write| write_race(&maze, format, &self.style, out, progress);
        Ok(Written { files: self.write_each(Vec::new(), &mut self.stdout(), write)?, ..Written::default() })
    }

    /// Draws one of a source's answers to each output: on the original in its
    /// [own format](Source::original_format), and on its cells in any other, with the style's solver.
    ///
    /// # Errors
    /// As [`write`](Self::write); also if all is drawn on the original, where a look has no effect.
    pub fn write_answer<'a>(
        mut self,
        source: Source,
        answer: &Answer,
        progress: impl IntoProgress<'a>,
    ) -> Result<Written> {
        let (own, progress) = (source.original_format(), progress.into_progress());
        // Unless a format is named, the text of a grid of blocks is that grid.
        for output in self.outputs.iter_mut().filter(|output| output.format == Format::default()) {
            output.format = own.filter(|own| !own.is_binary() && !self.names_format).unwrap_or(output.format);
        }
        let (on_original, on_cells): (Vec<_>, Vec<_>) =
            self.outputs.iter().map(|output| output.format).partition(|&format| Some(format) == own);
        let look = self.style.given_rows().map(|row| row.spec.name).find(|&name| name != "solve");
        if let Some(option) = look.filter(|_| on_cells.is_empty()) {
            let error =
                Error::unsupported("has no effect, since the path goes on the original").said_of(option, "");
            return Err(error.remedy_with("use draw with {} to draw the maze afresh", &[("solve", "")]));
        }
        let original =
            on_original.first().map(|_| source.draw_on_original(answer)).transpose()?.unwrap_or_default();
        let maze = on_cells.first().map(|_| source.into_maze_for(answer)).transpose()?;
        for (maze, &format) in maze.iter().cycle().zip(&on_cells) {
            hedgerow_formats::check(maze.footprint(), format, &self.style)?;
        }
        let write = |format, out: &mut dyn Write| match maze.as_ref().filter(|_| Some(format) != own) {
            Some(maze) => hedgerow_formats::write(maze, format, &self.style, out, progress),
            None => Ok(out.write_all(&original)?),
        };
        Ok(Written { files: self.write_each(Vec::new(), &mut self.stdout(), write)?, ..Written::default() })
    }
}
