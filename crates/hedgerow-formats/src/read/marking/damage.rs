//! What a maze's cells do not show: holes in its outer wall, and rows of its text that are cut short.

use std::collections::BTreeSet;

use hedgerow::{Cell, EdgeKind, Maze};

use crate::read::text::line::{Line, lines};

/// A row of a text that is shorter than most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ShortRow {
    /// Counted from one.
    pub line: usize,
    /// Its place among the rows, and their number.
    place: [usize; 2],
}

impl ShortRow {
    /// `rows` are the maze's lines in `text`, each with its width less any spaces at its end.
    pub fn all_in(text: &str, rows: &[(Line, usize)]) -> Vec<Self> {
        let mut widths: Vec<_> = rows.iter().map(|row| row.1).collect();
        let usual = *widths.select_nth_unstable(rows.len() / 2).1;
        let is_boxed = 2 * widths.iter().filter(|&&width| width == usual).count() > rows.len();
        // A top wall of underscores has no corners.
        let is_roof = |nth: usize| nth == 0 && rows[0].0.text.contains('_');
        let short = (0..rows.len()).filter(|&nth| is_boxed && rows[nth].1 < usual && !is_roof(nth));
        let mut whole = lines(text).peekable();
        let is_padded = |whole: &Line, missing| whole.text.len() - whole.text.trim_end().len() >= missing;
        let unpadded = short.filter(|&nth| {
            while whole.next_if(|line| line.number < rows[nth].0.number).is_some() {}
            !whole.peek().is_some_and(|line| is_padded(line, usual - rows[nth].1))
        });
        unpadded.map(|nth| Self { line: rows[nth].0.number, place: [nth, rows.len()] }).collect()
    }

    /// Whether it may only have lost the spaces at its end: those of a door, or of a mask's outside.
    pub(super) fn is_trimmed(&self, maze: &Maze, holes: &[Cell]) -> bool {
        const RIGHT: usize = 3;
        let (grid, [nth, count]) = (maze.grid(), self.place);
        let row = (nth as u64 * u64::from(grid.rows()) / count as u64) as u32;
        let last = grid.row_cells(row).end - 1;
        let is_open = maze.outline(last).iter().any(|edge| edge.side == RIGHT && edge.kind != EdgeKind::Wall);
        let is_masked = maze.parts().inside.is_some() && maze.walls().next().is_some();
        is_masked || is_open && !holes.contains(&last)
    }
}

/// The cells at which the outer wall is open, other than at one of `ends`; a gap that is some blocks wide
/// has a `reach`. Each of the two ends that is not known excuses one.
pub(super) fn holes(maze: &Maze, ends: &[Vec<Cell>; 2], reach: u32) -> Vec<Cell> {
    let (mut doorways, mut newest): (BTreeSet<_>, _) = (ends.concat().into_iter().collect(), ends.concat());
    for _ in 1..2 * reach {
        newest =
            newest.iter().flat_map(|&cell| maze.exits(cell)).filter(|&next| doorways.insert(next)).collect();
    }
    let open = maze.parts().openings.iter().flatten().map(|gap| gap.cell);
    let mut holes: Vec<_> = open.filter(|cell| !doorways.contains(cell)).collect();
    holes.dedup();
    if holes.len() <= ends.iter().filter(|cells| cells.is_empty()).count() { Vec::new() } else { holes }
}

/// A sentence for each end that several cells claim. Four ends are a micromouse's goal.
pub(super) fn spare_marks(maze: &Maze) -> impl Iterator<Item = String> {
    let counts = maze.parts().marks().map(|cells| cells.len()).into_iter().zip(["start", "end"]);
    let spare = counts.filter(|&marks| marks.0 > 1 && marks != (4, "end"));
    spare.map(|(count, end)| format!("{count} cells are marked as the {end}"))
}
