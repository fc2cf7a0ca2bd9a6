//! Writing straight from the wall bits, a strip at a time, which need not hold the maze.

use std::ops::Range;

use hedgerow::{BlockGrid, Doors, Error, Maze, Progress, Result, Window};

use super::in_order::in_order;

/// About how many bytes one thread works on at a time. Tests set it low.
const STRIP_BYTES: usize = if cfg!(test) { 1 << 7 } else { 1 << 19 };

/// Refuses a maze of which a whole line of blocks is too much to hold.
pub(crate) fn check_width(cols: u32) -> Result<()> {
    const MAX_COLS: u32 = 1 << 25;
    if cols > MAX_COLS {
        let cause = format!("text, PNG and maps may be {MAX_COLS} cells wide, and this maze is {cols}");
        return Err(Error::unsupported(cause)
            .about("format")
            .remedy_with("use {}, or {}", &[("window", ""), ("format", "maze")]));
    }
    Ok(())
}

/// A square maze's blocks: in memory, or in a file that gives its windows.
pub(crate) enum Strips<'a> {
    Held(&'a Maze, BlockGrid<'a>),
    Stored {
        size: (u32, u32),
        #[cfg_attr(not(feature = "png"), allow(dead_code))]
        ends: [Option<u64>; 2],
        window: &'a (dyn Fn(Window) -> Result<Maze> + Sync),
        doors: Doors,
    },
}

impl Strips<'_> {
    /// The rows and columns of cells.
    pub fn size(&self) -> (u32, u32) {
        match self {
            Self::Held(maze, _) => (maze.grid().rows(), maze.grid().cols()),
            Self::Stored { size, .. } => *size,
        }
    }

    /// The numbers of the start's cell and the end's.
    #[cfg(feature = "png")]
    pub fn ends(&self) -> [Option<u64>; 2] {
        match self {
            Self::Held(maze, _) => [maze.start(), maze.end()].map(|end| end.map(u64::from)),
            Self::Stored { ends, .. } => *ends,
        }
    }

    /// Renders the lines in strips on all threads, and hands the results over in order. `render`
    /// may also look at the line before its strip and the line after. The strips depend only on the
    /// size and `row_bytes`, so the output is the same from memory, from a file and on any threads.
    pub fn render<T: Send>(
        &self,
        row_bytes: usize,
        progress: Progress,
        render: impl Fn(&BlockGrid, Range<usize>) -> T + Sync,
        take: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        self.render_placed(row_bytes, progress, |blocks, lines, _| render(blocks, lines), take)
    }

    /// As [`render`](Self::render), which is also told how many of the maze's lines lie above its blocks.
    pub fn render_placed<T: Send>(
        &self,
        row_bytes: usize,
        progress: Progress,
        render: impl Fn(&BlockGrid, Range<usize>, usize) -> T + Sync,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let (rows, cols) = self.size();
        let strip_rows = (STRIP_BYTES / row_bytes).clamp(1, rows as usize) as u32;
        let strip = |nth: usize| {
            let top = nth as u32 * strip_rows;
            let bottom = rows.min(top.saturating_add(strip_rows));
            let lines = |from: u32| {
                2 * (top - from) as usize..2 * (bottom - from) as usize + usize::from(bottom == rows)
            };
            match self {
                Self::Held(_, blocks) => Ok(render(blocks, lines(0), 0)),
                Self::Stored { window, doors, .. } => {
                    let from = top.saturating_sub(1);
                    let band = window(Window { top: from, left: 0, rows: bottom - from, cols })?;
                    Ok(render(&BlockGrid::new(&band, &[], *doors)?, lines(from), 2 * from as usize))
                }
            }
        };
        in_order(rows.div_ceil(strip_rows) as usize, progress, strip, &mut take)
    }
}
